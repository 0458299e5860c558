//! Dates, times, money and percentages in running text, found by rule.

mod amounts;
mod calendar;
mod cursor;
mod words;

use amounts::is_currency_symbol;
use cursor::Cursor;
use words::Word;

use crate::text::{Case, Kind, Span, Token, key};

/// What a quantity measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// A day or longer period, placed in time. A bare duration is none.
    Date,
    /// A time of day.
    Time,
    /// A sum with its currency.
    Money,
    /// A percentage.
    Percent,
}

/// One quantity in a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quantity {
    /// Its indices in the sentence's tokens.
    pub tokens: Span,
    /// What it measures.
    pub measure: Measure,
}

/// Reports the quantities of one sentence, in order and without overlaps.
pub fn find(text: &str, tokens: &[Token], report: &mut dyn FnMut(Quantity)) {
    let cursor = Cursor { text, tokens };
    let may_start = |token: &Token| {
        words::may_start(token.key)
            | matches!(token.kind, Kind::Number | Kind::Code)
            | is_currency_symbol(token)
    };
    let (mut free, mut next) = (0, 0);
    while let Some(at) = tokens[next..].iter().position(may_start).map(|ahead| next + ahead) {
        next = at + 1;
        if let Some((end, measure)) = cursor.quantity(at) {
            let start = cursor.with_lead_in(at, measure).max(free);
            report(Quantity { tokens: Span::new(start, end), measure });
            (free, next) = (end, end);
        }
    }
}

type Found = Option<(usize, Measure)>;

fn date(end: Option<usize>) -> Found {
    Some((end?, Measure::Date))
}

fn money(end: Option<usize>) -> Found {
    Some((end?, Measure::Money))
}

impl Cursor<'_> {
    /// The end and measure of the quantity that starts at a token.
    #[inline(never)]
    fn quantity(&self, at: usize) -> Found {
        let token = &self.tokens[at];
        match self.word(at) {
            _ if token.kind == Kind::Number => self.numbered(at),
            _ if token.kind == Kind::Code => money(self.joined_sum(at)),
            _ if is_currency_symbol(token) => money(self.sum(at + 1)),
            Word::Numeral => self.numbered(at),
            Word::Scale if self.is(at.wrapping_sub(1), const { key("a") }) => {
                money(self.currency_unit(at, at + 1))
            }
            Word::Multitude => money(self.vague_sum(at)),
            Word::CurrencyCode | Word::DoubtfulCode => money(self.coded_sum(at)),
            Word::Month => date(self.date_from_month(at).or_else(|| self.lone_month(at))),
            Word::ShortMonth => date(self.date_from_month(at)),
            Word::Weekday => date(self.date_after_weekday(at).or(Some(at + 1))),
            Word::ShortWeekday if token.has_capital() => date(self.date_after_weekday(at)),
            Word::Day => date(Some(at + 1)),
            Word::Holiday => {
                let end = self.skip(at + 1, const { key("eve") });
                date(Some(self.skip(end, const { key("day") })))
            }
            Word::Hour => Some((at + 1, Measure::Time)),
            Word::Relative => self.relative(at),
            Word::PartOfDay => {
                let follows_day =
                    matches!(self.word(at.wrapping_sub(1)), Word::Weekday | Word::Day);
                follows_day.then_some((at + 1, Measure::Time))
            }
            Word::Ago => {
                let has_period = self.word(at.wrapping_sub(1)) == Word::Period;
                date(has_period.then_some(at + 1))
            }
            _ => None,
        }
    }

    fn numbered(&self, at: usize) -> Found {
        let end = self.amount(at)?;
        if let Some(figure) = self.figure(end - 1) {
            let is_pence = figure.suffix == Some(const { key("p") }) && figure.digits.len() <= 2;
            match figure.suffix_word() {
                Word::Percent => return Some((end, Measure::Percent)),
                Word::CurrencyCode | Word::Currency => return money(Some(end)),
                _ if is_pence => return money(Some(end)),
                _ => {}
            }
        }
        (self.percent_unit(end).map(|end| (end, Measure::Percent)))
            .or_else(|| date(self.date_from_day(at).or_else(|| self.numeric_date(at))))
            .or_else(|| Some((self.clock_time(at)?, Measure::Time)))
            .or_else(|| money(self.currency_unit(at, end)))
            .or_else(|| date(self.ago(end).or_else(|| self.years(at))))
    }

    /// "last week", "next Friday", "this morning".
    fn relative(&self, at: usize) -> Found {
        let before = at.wrapping_sub(1);
        // "The last day of the trial" and "his next year in office" place nothing in time.
        let determiners = const { [key("the"), key("his"), key("her"), key("its"), key("their")] };
        if determiners.iter().any(|&word| self.is(before, word)) {
            return None;
        }
        match self.word(at + 1) {
            Word::Period if self.is(at + 1, const { key("day") }) => None,
            Word::Period | Word::Season => date(Some(at + 2)),
            Word::PartOfDay => Some((at + 2, Measure::Time)),
            Word::Weekday | Word::Month if self.is_capitalised(at + 1) => self.quantity(at + 1),
            _ => None,
        }
    }

    /// Where a quantity starts, with the "US" of "US$5", the "mid" of "mid-May" or "a year" ago.
    fn with_lead_in(&self, at: usize, measure: Measure) -> usize {
        let back = |steps: usize| at.wrapping_sub(steps);
        let is_prefix = |token: &Token| token.case == Case::Upper && token.span.len() <= 3;
        let steps = match measure {
            Measure::Money if is_currency_symbol(&self.tokens[at]) && self.touches(at) => {
                let steps = 1 + usize::from(self.is_mark(back(1), '.'));
                if self.tokens.get(back(steps)).is_some_and(is_prefix) { steps } else { 0 }
            }
            Measure::Money if self.word(at) == Word::Scale => {
                1 + usize::from(self.is(back(2), const { key("half") }))
            }
            Measure::Date if self.word(at) == Word::Ago => {
                1 + usize::from(self.is(back(2), const { key("a") }))
            }
            Measure::Date if self.is_joint(back(1)) && self.is(back(2), const { key("mid") }) => 2,
            _ => 0,
        };
        at - steps
    }
}
