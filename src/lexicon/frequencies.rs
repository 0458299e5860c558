//! A user's own document frequencies.

use serde::{Deserialize, Serialize};

use crate::{ErrorCode, Result, Tables};

/// Document frequencies as users store them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frequencies {
    /// Always `"frequencies"`.
    pub kind: String,
    /// The version of this layout.
    pub format: u32,
}

/// [`Frequencies`] made ready for look-up, to reuse across calls.
#[derive(Debug)]
pub struct FrequencyTable {}

impl FrequencyTable {
    /// Checks and converts stored frequencies.
    pub fn new(_tables: &Tables, _stored: &Frequencies) -> Result<Self> {
        Err(ErrorCode::InvalidOption.because("Frequencies are not built yet."))
    }
}

/// Counts a corpus one article at a time, so that it need not fit in memory.
#[derive(Default)]
pub struct FrequencyCounter {}

impl FrequencyCounter {
    /// Counts one article.
    pub fn add(&mut self, _tables: &Tables, _headline: Option<&str>, _text: &str) -> Result<()> {
        Err(ErrorCode::InvalidOption.because("Frequencies are not built yet."))
    }

    /// The counts.
    pub fn finish(self) -> Result<Frequencies> {
        Err(ErrorCode::InvalidOption.because("Frequencies are not built yet."))
    }
}
