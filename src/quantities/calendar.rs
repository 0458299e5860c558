//! Dates and times of day.
//! Each rule takes the index of a first token and gives the index after the last.

use super::cursor::{Cursor, Figure};
use super::words::Word;
use crate::text::{Gap, Token, key};

fn is_ordinal(figure: Figure) -> bool {
    let endings = const { [key("st"), key("nd"), key("rd"), key("th")] };
    figure.suffix.is_some_and(|suffix| endings.contains(&suffix))
}

impl Cursor<'_> {
    /// The value of a plain number that could be a year.
    pub fn year(&self, at: usize) -> Option<u32> {
        let figure = self.figure(at).filter(|figure| figure.suffix.is_none())?;
        figure.whole.filter(|year| (1000..2200).contains(year))
    }

    /// "8", "8th" or "8-10".
    fn day(&self, at: usize) -> Option<usize> {
        let is_day = |at| {
            self.figure(at).is_some_and(|figure| {
                matches!(figure.whole, Some(1..=31))
                    && (figure.suffix.is_none() || is_ordinal(figure))
            })
        };
        is_day(at).then(|| if self.is_joint(at + 1) && is_day(at + 2) { at + 3 } else { at + 1 })
    }

    fn month(&self, at: usize) -> Option<usize> {
        match self.word(at) {
            _ if !self.is_capitalised(at) => None,
            Word::Month => Some(at + 1),
            Word::ShortMonth => Some(self.skip_mark(at + 1, '.')),
            _ => None,
        }
    }

    /// Takes in ", 2027" if it stands at `at`.
    fn with_year(&self, at: usize) -> usize {
        let year = self.skip_mark(at, ',');
        if self.year(year).is_some() && !self.counts_things(year) { year + 1 } else { at }
    }

    /// "Sept. 8, 2027", "March 2027", "March of 2027".
    pub fn date_from_month(&self, start: usize) -> Option<usize> {
        let next = self.month(start)?;
        if let Some(end) = self.day(next).filter(|&end| self.percent_unit(end).is_none()) {
            return Some(self.with_year(end));
        }
        let year = self.skip(next, const { key("of") });
        self.year(year).map(|_| year + 1)
    }

    /// "3 March 2027", "3rd of March".
    pub fn date_from_day(&self, start: usize) -> Option<usize> {
        let next = self.day(start)?;
        let month = self.skip_joint(self.skip(next, const { key("of") }));
        let end = self.month(month)?;
        let is_hyphenated = self.is_joint(end) && self.year(end + 1).is_some();
        Some(if is_hyphenated { end + 2 } else { self.with_year(end) })
    }

    /// A month's name alone. One that is also a verb or a name needs a word before it.
    pub fn lone_month(&self, at: usize) -> Option<usize> {
        let is_doubtful = self.is(at, const { key("may") }) || self.is(at, const { key("march") });
        let before = self.tokens.get(at.wrapping_sub(1));
        let is_led = self.word(at.wrapping_sub(1)) == Word::BeforeYear
            || self.is_joint(at.wrapping_sub(1))
            || before.is_some_and(|token| token.is_word() && !token.has_capital())
            || self.is(at + 1, const { key("'s") });
        (self.is_capitalised(at) && (!is_doubtful || is_led)).then_some(at + 1)
    }

    /// The calendar date after a weekday, as in "Friday, 22 July".
    pub fn date_after_weekday(&self, weekday: usize) -> Option<usize> {
        let is_short = self.word(weekday) == Word::ShortWeekday;
        let next = if is_short { self.skip_mark(weekday + 1, '.') } else { weekday + 1 };
        let next = self.skip_mark(next, ',');
        self.tokens.get(next).filter(|token| token.gap < Gap::Paragraph)?;
        self.date_from_month(next).or_else(|| self.date_from_day(next))
    }

    /// "2027-03-14", "14/3/27", "14.03.2027".
    pub fn numeric_date(&self, start: usize) -> Option<usize> {
        if let [b'0'..=b'3', _, b'.', b'0' | b'1', _, b'.', b'1' | b'2', _, _, _] =
            self.bytes(start)
        {
            return Some(start + 1);
        }
        let is_slashed = self.is_mark(start + 1, '/') && self.is_mark(start + 3, '/');
        if !(is_slashed || (self.is_joint(start + 1) && self.is_joint(start + 3))) {
            return None;
        }
        let part = |index: usize| self.figure(start + 2 * index)?.whole;
        let is_date = match (part(0)?, part(1)?, part(2)?) {
            (1000..2200, 1..=12, 1..=31) | (1..=31, 1..=31, 1000..2200) => true,
            (1..=31, 1..=31, _) => is_slashed && self.bytes(start + 4).len() == 2,
            _ => false,
        };
        is_date.then_some(start + 5)
    }

    /// "1998", "2026-27", "1990s", "19th century".
    pub fn years(&self, start: usize) -> Option<usize> {
        let figure = self.figure(start)?;
        if is_ordinal(figure) {
            let unit = self.skip_joint(start + 1);
            return self.is(unit, const { key("century") }).then_some(unit + 1);
        }
        if figure.suffix == Some(const { key("s") }) {
            // "the 70s", but not "in his 70s".
            let is_decade =
                |year| year >= 1000 || self.is(start.wrapping_sub(1), const { key("the") });
            return figure
                .whole
                .filter(|&year| year % 10 == 0 && is_decade(year))
                .map(|_| start + 1);
        }
        let year = self.year(start)?;
        let is_led = self.word(start.wrapping_sub(1)) == Word::BeforeYear;
        if !is_led && (!(1800..=2100).contains(&year) || self.counts_things(start)) {
            return None;
        }
        let is_range = (self.is_joint(start + 1) || self.is_mark(start + 1, '/'))
            && self.figure(start + 2).is_some_and(|last| last.whole.is_some());
        Some(if is_range { start + 3 } else { start + 1 })
    }

    /// Tells "2000 workers" from "the 2000 elections": counts this large are round.
    fn counts_things(&self, at: usize) -> bool {
        let is_plural = self.bytes(at + 1).ends_with(b"s")
            || self.is(at + 1, const { key("people") })
            || self.is(at + 1, const { key("feet") });
        let is_noun = |token: &Token| token.is_content() && !token.has_capital();
        is_plural
            && self.bytes(at).ends_with(b"00")
            && self.tokens.get(at + 1).is_some_and(is_noun)
            && !self.is(at.wrapping_sub(1), const { key("the") })
    }

    /// "years ago", after an amount.
    pub fn ago(&self, at: usize) -> Option<usize> {
        let directions = const { [key("ago"), key("earlier"), key("later")] };
        (self.word(at) == Word::Period && directions.iter().any(|&word| self.is(at + 1, word)))
            .then_some(at + 2)
    }

    /// "09:12", "9 a.m.", "9.30pm ET", "1400 GMT", "six o'clock".
    pub fn clock_time(&self, start: usize) -> Option<usize> {
        let figure = self.figure(start);
        let digits = figure.map_or(&[][..], |figure| figure.digits);
        let has_minutes = |separator| match *digits {
            [_, mark, b'0'..=b'5', _] | [b'0'..=b'2', _, mark, b'0'..=b'5', _] => mark == separator,
            [_, _, b':', _, _, b':', _, _] => true,
            _ => false,
        };
        let is_hour = digits.len() <= 2 || has_minutes(b':') || has_minutes(b'.');
        let mut end = start + 1;
        let mut is_time = has_minutes(b':')
            || (is_hour && figure.is_some_and(|figure| figure.suffix_word() == Word::Meridiem));
        if is_hour && self.word(end) == Word::Meridiem {
            let is_dotted = self.bytes(end).contains(&b'.');
            (is_time, end) = (true, if is_dotted { self.skip_mark(end + 1, '.') } else { end + 1 });
        }
        let has_zone = self.word(end) == Word::Zone && self.is_capitalised(end);
        if has_zone && (is_time || matches!(digits.len(), 4 | 5)) {
            return Some(end + 1);
        }
        is_time.then_some(end)
    }
}
