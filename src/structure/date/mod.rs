//! Publication dates.

mod pieces;

use std::cmp::Ordering;
use std::fmt;

use crate::{ErrorCode, Result};
use pieces::{Piece, Reading};
pub(super) use pieces::{is_date_word, month};

const MILLISECONDS_A_DAY: i64 = 86_400_000;

/// A day, and perhaps a time. The order is that of time.
///
/// The day is the one that was written, whatever the zone. With no zone a time is in UTC, and with
/// no time a day stands for its start.
#[derive(Clone, Copy, Debug)]
pub struct Timestamp {
    year: u16,
    month: u8,
    day: u8,
    /// Milliseconds after the day began in UTC, which a zone can make negative.
    time: i32,
}

/// Why some words are not a date.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fault {
    Unreadable,
    Ambiguous,
    ShortYear,
    Impossible,
}

impl Timestamp {
    /// Reads a date that a caller gave: ISO 8601, RFC 2822, or an ordinary English spelling.
    pub fn parse(date: &str) -> Result<Self> {
        let reading = Reading::new(date);
        let outcome = match reading.pieces[..] {
            _ if reading.has_impossible_time => Err(Fault::Impossible),
            [Piece::Number { value, digits: 8 }] => {
                Self::new(value / 10_000, value / 100 % 100, value % 100, reading.time)
            }
            [first, second, third] => Self::from_pieces([first, second, third], reading.time),
            _ => Err(Fault::Unreadable),
        };
        outcome.map_err(|fault| {
            let reason = match fault {
                Fault::Unreadable => "cannot be read as a day, a month and a year",
                Fault::Ambiguous => "is ambiguous: the day or the month could come first",
                Fault::ShortYear => "is ambiguous: its year does not have four digits",
                Fault::Impossible => "is impossible: there is no such day or time",
            };
            let shown = date.char_indices().nth(80).map_or(date, |(end, _)| &date[..end]);
            ErrorCode::InvalidInput
                .because(format!("The date \"{shown}\" {reason}. Write it as YYYY-MM-DD."))
        })
    }

    /// The first whole date among other words, unless it is ambiguous.
    pub(super) fn find(line: &str) -> Option<Self> {
        let Reading { pieces, time, .. } = Reading::new(line);
        let mut outcomes =
            pieces.windows(3).map(|at| Self::from_pieces([at[0], at[1], at[2]], time));
        outcomes.find(|outcome| matches!(outcome, Ok(_) | Err(Fault::Ambiguous)))?.ok()
    }

    #[inline(never)]
    fn from_pieces(pieces: [Piece; 3], time: i32) -> std::result::Result<Self, Fault> {
        use Piece::{Month, Number};
        match pieces {
            [
                Number { value: year, digits: 4 },
                Month(month) | Number { value: month, digits: ..=2 },
                Number { value: day, digits: ..=2 },
            ]
            | [
                Number { value: day, digits: ..=2 },
                Month(month),
                Number { value: year, digits: 4 },
            ]
            | [
                Month(month),
                Number { value: day, digits: ..=2 },
                Number { value: year, digits: 4 },
            ] => Self::new(year, month, day, time),
            [
                Number { value: first, digits: ..=2 },
                Number { value: second, digits: ..=2 },
                Number { value: year, digits: 4 },
            ] => {
                match (Self::new(year, first, second, time), Self::new(year, second, first, time)) {
                    (Ok(_), Ok(_)) if first != second => Err(Fault::Ambiguous),
                    (month_first, day_first) => month_first.or(day_first),
                }
            }
            [
                Month(_) | Number { digits: ..=2, .. },
                Month(_) | Number { digits: ..=2, .. },
                Number { digits: 2, .. },
            ] => Err(Fault::ShortYear),
            _ => Err(Fault::Unreadable),
        }
    }

    #[inline(never)]
    fn new(year: u32, month: u32, day: u32, time: i32) -> std::result::Result<Self, Fault> {
        let is_leap =
            year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let days = match month {
            2 => 28 + u32::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            1..=12 => 31,
            _ => 0,
        };
        if year == 0 || !(1..=days).contains(&day) {
            return Err(Fault::Impossible);
        }
        Ok(Self { year: year as u16, month: month as u8, day: day as u8, time })
    }

    /// Its year, and its month from 1 to 12.
    pub fn year_and_month(self) -> (u16, u8) {
        (self.year, self.month)
    }

    /// The number of its day, counted from a fixed day long ago.
    pub fn day_number(self) -> i32 {
        // In a year that starts in March, the leap day comes last.
        let year = i32::from(self.year) - i32::from(self.month < 3);
        let month = (i32::from(self.month) + 9) % 12;
        year * 365 + year / 4 - year / 100
            + year / 400
            + (153 * month + 2) / 5
            + i32::from(self.day)
    }

    fn instant(self) -> i64 {
        i64::from(self.day_number()) * MILLISECONDS_A_DAY + i64::from(self.time)
    }
}

impl Ord for Timestamp {
    fn cmp(&self, other: &Self) -> Ordering {
        self.instant().cmp(&other.instant())
    }
}

impl PartialOrd for Timestamp {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Timestamp {
    fn eq(&self, other: &Self) -> bool {
        self.instant() == other.instant()
    }
}

impl Eq for Timestamp {}

/// As YYYY-MM-DD.
impl fmt::Display for Timestamp {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}
