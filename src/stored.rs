//! The label on the JSON that users store, which says what a file is and which layout it has.

use serde::{Deserialize, Deserializer};

use crate::{Error, ErrorCode, Result};

/// One kind of stored file.
#[derive(Clone, Copy)]
pub struct Stored {
    /// Its `kind` field.
    pub kind: &'static str,
    /// The layout that this release writes. It reads every layout from 1 up to this.
    pub format: u32,
    /// The call that makes one.
    pub maker: &'static str,
}

/// What `discoverPatterns` gives.
pub const PATTERNS: Stored = Stored { kind: "patterns", format: 1, maker: "discoverPatterns" };
/// What `countFrequencies` gives.
pub const FREQUENCIES: Stored =
    Stored { kind: "frequencies", format: 1, maker: "countFrequencies" };
/// What `tune` gives.
pub const TUNING: Stored = Stored { kind: "tuning", format: 1, maker: "tune" };

#[derive(Deserialize)]
struct Label {
    kind: String,
    format: u32,
}

impl Stored {
    /// Deserializes a file, which `open` supplies twice. The label is read alone first, since the
    /// other fields of a newer file may be anything.
    pub fn read<'de, File: Deserialize<'de>, Source: Deserializer<'de>>(
        &self,
        open: impl Fn() -> Source,
    ) -> Result<File> {
        let label = Label::deserialize(open())
            .map_err(|_| self.damaged("it is not an object with a kind and a format number"))?;
        self.check(&label.kind, label.format)?;
        File::deserialize(open()).map_err(|_| self.damaged("a field is missing or of a wrong type"))
    }

    /// Refuses the label of another kind of file, or of a layout that this release does not know.
    pub fn check(&self, kind: &str, format: u32) -> Result<()> {
        let Self { kind: wanted, format: newest, maker } = *self;
        let message = if kind != wanted {
            format!("The {wanted} file has the kind \"{kind}\". Pass what {maker} returned.")
        } else if format > newest {
            format!(
                "The {wanted} file has format {format}, from a newer gistmark; this release reads \
                 up to format {newest}. Upgrade gistmark, or make the file again with {maker}."
            )
        } else if format == 0 {
            return Err(self.damaged("its format is 0"));
        } else {
            return Ok(());
        };
        Err(ErrorCode::InvalidOption.because(message))
    }

    /// The error for a file whose contents make no sense. `fault` is a clause.
    #[cold]
    pub fn damaged(&self, fault: &str) -> Error {
        let Self { kind, maker, .. } = *self;
        ErrorCode::InvalidOption
            .because(format!("The {kind} file is damaged: {fault}. Make it again with {maker}."))
    }
}
