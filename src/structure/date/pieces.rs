//! A written date taken apart: its time of day, and the numbers and words that remain.

use crate::structure::word_list::words;
use crate::text::{WordKey, is_invisible, key, keys};

/// No date is written with more pieces than this.
const MOST_PIECES: usize = 40;

static MONTHS: [WordKey; 25] = keys(
    "january february march april may june july august september october november december
    jan feb mar apr may jun jul aug sep oct nov dec sept",
);
static ORDINALS: [WordKey; 20] = keys(
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
    fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth",
);
static ZONES: [WordKey; 30] = keys(
    "est edt et cst cdt ct mst mdt mt pst pdt pt akst akdt hst
    bst cet cest eet eest msk ist sgt hkt jst kst aest aedt nzst nzdt",
);
/// Half hours ahead of UTC, for each of [`ZONES`].
static ZONE_OFFSETS: [i8; 30] = [
    -10, -8, -10, -12, -10, -12, -14, -12, -14, -16, -14, -16, -18, -16, -20, //
    2, 2, 4, 4, 6, 6, 11, 16, 16, 18, 18, 20, 22, 24, 26,
];

words!(
    FILLERS = "the of at on in st nd rd th t z ut utc gmt ad monday tuesday wednesday thursday
    friday saturday sunday mon tue tues wed weds thu thur thurs fri sat sun"
);
words!(CLOCK_WORDS = "am pm a.m p.m noon midnight");

/// The number of the month that a word names or abbreviates.
#[inline(never)]
pub fn month(word: WordKey) -> Option<u32> {
    let index = MONTHS.iter().position(|&month| month == word)? as u32;
    Some(if index == 24 { 9 } else { index % 12 + 1 })
}

/// Whether a word can be part of a written date and time.
#[inline(never)]
pub fn is_date_word(word: WordKey) -> bool {
    FILLERS.has(word) || CLOCK_WORDS.has(word) || month(word).is_some() || ZONES.contains(&word)
}

#[derive(Clone, Copy)]
pub enum Piece {
    Number { value: u32, digits: usize },
    Month(u32),
    Other,
}

/// What a text says, without its punctuation, weekday and other fillers.
pub struct Reading {
    pub pieces: Vec<Piece>,
    /// Its first time of day, as milliseconds after midnight in UTC.
    pub time: i32,
    pub has_impossible_time: bool,
}

impl Reading {
    pub fn new(text: &str) -> Self {
        let (mut pieces, mut time, mut has_impossible_time) = (Vec::new(), None, false);
        let (mut rest, mut tens) = (Cursor(text), 0);
        // JavaScript and RFC 9557 end with the zone's name in brackets, after the last digit.
        let last_digit = text.bytes().rposition(|byte| byte.is_ascii_digit());
        let ends_in_bracket = text.trim_end().ends_with([')', ']']);
        while pieces.len() < MOST_PIECES {
            let is_after_t = rest.0.starts_with(|next: char| next.is_ascii_digit())
                && matches!(
                    text.as_bytes()[..text.len() - rest.0.len()],
                    [.., b'0'..=b'9', b'T' | b't']
                );
            let is_after_stop = matches!(rest.0.as_bytes(), [b'.', b'0'..=b'9', ..]);
            rest.take_while(|next| {
                !(next.is_alphanumeric() || next == '(' || next == '[') || "年月日".contains(next)
            });
            if rest.0.is_empty() {
                break;
            } else if rest.take("(") || rest.take("[") {
                if time.is_some() && ends_in_bracket && last_digit < Some(text.len() - rest.0.len())
                {
                    break;
                }
            } else if let Some((clock, is_possible)) =
                rest.attempt(|rest| rest.clock(is_after_t, is_after_stop))
            {
                time = time.or(Some(clock - rest.zone() * 60_000));
                has_impossible_time |= !is_possible;
            } else if let Some(value) = rest.attempt(Cursor::year_against_time) {
                pieces.push(Piece::Number { value, digits: 4 });
            } else if let Some((value, digits)) = rest.number() {
                pieces.push(Piece::Number { value, digits });
            } else {
                let word = WordKey::of_word(rest.word());
                let day = |value| Piece::Number { value, digits: 2 };
                match ORDINALS.iter().position(|&ordinal| ordinal == word) {
                    _ if word == const { key("twenty") } => tens = 20,
                    _ if word == const { key("thirty") } => tens = 30,
                    _ if word == const { key("thirtieth") } => pieces.push(day(30)),
                    _ if word == const { key("noon") } => time = time.or(Some(12 * 3_600_000)),
                    Some(index) => pieces.push(day(tens + index as u32 + 1)),
                    _ if month(word).is_none() && is_date_word(word) => {}
                    _ => pieces.push(month(word).map_or(Piece::Other, Piece::Month)),
                }
            }
        }
        Self { pieces, time: time.unwrap_or(0), has_impossible_time }
    }
}

/// The text still to be read.
#[derive(Clone, Copy)]
struct Cursor<'a>(&'a str);

impl<'a> Cursor<'a> {
    /// Moves on only if `read` succeeds.
    fn attempt<Value>(&mut self, read: impl FnOnce(&mut Self) -> Option<Value>) -> Option<Value> {
        let mut copy = *self;
        read(&mut copy).inspect(|_| *self = copy)
    }

    #[inline(never)]
    fn take(&mut self, prefix: &str) -> bool {
        let matches =
            self.0.get(..prefix.len()).is_some_and(|head| head.eq_ignore_ascii_case(prefix));
        self.0 = &self.0[if matches { prefix.len() } else { 0 }..];
        matches
    }

    #[inline(never)]
    fn take_while(&mut self, keep: fn(char) -> bool) -> &'a str {
        let taken;
        (taken, self.0) = self.0.split_at(self.0.find(|next| !keep(next)).unwrap_or(self.0.len()));
        taken
    }

    #[inline(never)]
    fn skip_space(&mut self) {
        self.take_while(|next| next.is_whitespace() || is_invisible(next));
    }

    #[inline(never)]
    fn word(&mut self) -> &'a str {
        self.take_while(|next| next.is_alphanumeric() && !next.is_ascii_digit())
    }

    /// The value of the first nine digits, and how many there are.
    #[inline(never)]
    fn number(&mut self) -> Option<(u32, usize)> {
        let digits = self.take_while(|next| next.is_ascii_digit());
        let value =
            digits.bytes().take(9).fold(0, |value, digit| value * 10 + u32::from(digit - b'0'));
        (!digits.is_empty()).then_some((value, digits.len()))
    }

    /// The year in "20264:12", where a copy lost the space before the time.
    fn year_against_time(&mut self) -> Option<u32> {
        let mut ahead = *self;
        let (_, digits) = ahead.number()?;
        let (year, rest) = self.0.split_at_checked(4)?;
        self.0 = rest;
        year.parse().ok().filter(|_| matches!(digits, 5 | 6) && ahead.take(":"))
    }

    /// Two digits after a colon or a full stop.
    #[inline(never)]
    fn sixtieths(&mut self) -> Option<u32> {
        self.attempt(|rest| {
            let (value, digits) = (rest.take(":") || rest.take(".")).then(|| rest.number())??;
            (digits == 2).then_some(value)
        })
    }

    /// Whether "am" or "pm" follows, in any spelling, and if so whether it is "pm".
    fn meridiem(&mut self) -> Option<bool> {
        self.attempt(|rest| {
            rest.skip_space();
            let is_pm = !rest.take("a") && rest.take("p").then_some(true)?;
            rest.take(".");
            (rest.take("m") && rest.word().is_empty()).then(|| rest.take(".")).map(|_| is_pm)
        })
    }

    /// A time of day in milliseconds, and whether a clock can show it.
    fn clock(&mut self, is_after_t: bool, is_after_stop: bool) -> Option<(i32, bool)> {
        let (mut hour, digits) = self.number()?;
        let (has_colon, mut minute, mut second, mut thousandths) =
            (self.0.starts_with(':'), 0, 0, 0);
        let mut is_time = is_after_t;
        match digits {
            4 if is_after_t => (hour, minute) = (hour / 100, hour % 100),
            6 if is_after_t => {
                (hour, minute, second) = (hour / 10_000, hour / 100 % 100, hour % 100)
            }
            1 | 2 => {
                if let Some(value) = self.sixtieths() {
                    // "09.12" is a time, except in "09.12.2026" and "2026.09.12".
                    is_time |= has_colon || !(is_after_stop || self.0.starts_with('.'));
                    minute = value;
                    second = if has_colon { self.sixtieths().unwrap_or(0) } else { 0 };
                }
            }
            _ => return None,
        }
        if is_time
            && let Some((value, digits)) =
                self.attempt(|rest| rest.take(".").then(|| rest.number())?)
        {
            thousandths = (u64::from(value) * 1000 / 10u64.pow(digits.min(9) as u32)) as u32;
        }
        let is_possible = minute < 60 && second <= 60 && (hour < 24 || (hour, minute) == (24, 0));
        match self.meridiem() {
            Some(is_pm) if hour <= 12 => hour = hour % 12 + 12 * u32::from(is_pm),
            None if !is_time => return None,
            _ => {}
        }
        Some(((((hour * 60 + minute) * 60 + second) * 1000 + thousandths) as i32, is_possible))
    }

    /// The minutes by which the zone that follows is ahead of UTC.
    fn zone(&mut self) -> i32 {
        let named = self.attempt(|rest| {
            rest.skip_space();
            let name = rest.word();
            let key = WordKey::of_word(name);
            let is_zone = name.len() <= 5 && name.ends_with('T') && month(key).is_none();
            let index = ZONES.iter().position(|&zone| zone == key);
            index
                .map(|index| i32::from(ZONE_OFFSETS[index]) * 30)
                .or((is_zone || name == "UTC").then_some(0))
        });
        let offset = self.attempt(|rest| {
            rest.skip_space();
            let sign = if rest.take("+") {
                1
            } else {
                (rest.take("-") || rest.take("−")).then_some(-1)?
            };
            let (hours, minutes) = match rest.number()? {
                (value, 3 | 4) => (value / 100, value % 100),
                (value, _) => (value, rest.sixtieths().unwrap_or(0)),
            };
            (hours < 24 && minutes < 60).then(|| sign * (hours * 60 + minutes) as i32)
        });
        offset.or(named).unwrap_or(0)
    }
}
