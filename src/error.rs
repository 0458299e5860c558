//! The one error type.

use std::fmt;

/// What kind of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorCode {
    /// An article cannot be used.
    InvalidInput,
    /// An option has a wrong value, or does not go with another.
    InvalidOption,
    /// The input is past a stated limit.
    InputTooLarge,
    /// The call needs a pack that is absent from [`Tables`](crate::Tables).
    PackNotLoaded,
    /// A table or pack is damaged, or from another release.
    LoadFailed,
}

impl ErrorCode {
    /// The name that JavaScript callers see.
    pub fn name(self) -> &'static str {
        match self {
            Self::InvalidInput => "INVALID_INPUT",
            Self::InvalidOption => "INVALID_OPTION",
            Self::InputTooLarge => "INPUT_TOO_LARGE",
            Self::PackNotLoaded => "PACK_NOT_LOADED",
            Self::LoadFailed => "LOAD_FAILED",
        }
    }

    /// An error of this kind. The message should name the value and the mend.
    #[cold]
    pub fn because(self, message: impl Into<String>) -> Error {
        Error { code: self, message: message.into(), missing_pack: None }
    }
}

/// A refused call.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// The kind, for programs.
    pub code: ErrorCode,
    /// The offending value and the mend, for people.
    pub message: String,
    /// With [`ErrorCode::PackNotLoaded`], the pack to load before calling again.
    pub missing_pack: Option<&'static str>,
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// The result of any call that can be refused.
pub type Result<T> = std::result::Result<T, Error>;
