//! Publication dates.

use std::fmt;

use crate::{ErrorCode, Result};

/// A day, and perhaps a time. The order is that of time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timestamp {
    year: u16,
    month: u8,
    day: u8,
}

impl Timestamp {
    /// Reads a date that a caller gave.
    pub fn parse(date: &str) -> Result<Self> {
        let read = || {
            Some(Self {
                year: date.get(..4)?.parse().ok()?,
                month: date.get(5..7)?.parse().ok()?,
                day: date.get(8..10)?.parse().ok()?,
            })
        };
        read().ok_or_else(|| {
            ErrorCode::InvalidInput
                .because(format!("Cannot read the date \"{date}\". Write it as YYYY-MM-DD."))
        })
    }

    /// The number of its day, counted from a fixed day long ago.
    pub fn day_number(self) -> i32 {
        i32::from(self.year) * 372 + i32::from(self.month) * 31 + i32::from(self.day)
    }
}

/// As YYYY-MM-DD.
impl fmt::Display for Timestamp {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}
