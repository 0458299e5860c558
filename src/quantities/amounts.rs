//! Numbers, and the sums of money and percentages made of them.
//! Each rule takes the index of a first token and gives the index after the last.

use super::cursor::{Cursor, Figure};
use super::words::Word;
use crate::text::{Token, WordKey, key};

/// No number runs to more words than this, which keeps the work linear.
const LONGEST_NUMBER: usize = 12;

#[inline]
pub(super) fn is_currency_symbol(token: &Token) -> bool {
    // Asked of every token, so it compares keys and does not branch.
    let within = |first: char, last: char| {
        token.key.0.wrapping_sub(WordKey::of_mark(first).0) <= last as u32 - first as u32
    };
    token.is_mark('$') | within('¢', '¥') | within('₠', '₿')
}

/// Whether a number of so many tokens, starting with `figure`, is written as thousands or more.
fn is_large(figure: Figure, tokens: usize) -> bool {
    tokens > 1
        || figure.digits.contains(&b',')
        || figure.suffix == Some(const { key("m") })
        || figure.suffix_word() == Word::Scale
}

impl Cursor<'_> {
    /// "41,000", "8.2 million", "twenty-five", "3 1/2", "12 000".
    pub fn number(&self, start: usize) -> Option<usize> {
        let is_figure = self.figure(start).is_some();
        if !is_figure && self.word(start) != Word::Numeral {
            return None;
        }
        Some(self.number_end(start, is_figure))
    }

    #[inline(never)]
    fn number_end(&self, start: usize, is_figure: bool) -> usize {
        let mut end = start + 1;
        while end < start + LONGEST_NUMBER {
            let next = self.skip_joint(end);
            let is_group = |figure: Figure| figure.whole.is_some() && figure.digits.len() == 3;
            end = match self.word(next) {
                Word::Scale => next + 1,
                Word::Numeral if !is_figure => next + 1,
                _ if self.figure(end).is_none() || !is_figure => break,
                _ if self.is_mark(end + 1, '/') && self.figure(end + 2).is_some() => end + 3,
                _ if self.year(end - 1).is_none() && self.figure(end).is_some_and(is_group) => {
                    end + 1
                }
                _ => break,
            };
        }
        end
    }

    /// A number, or two with a dash between: "5-10 million".
    pub fn amount(&self, start: usize) -> Option<usize> {
        let end = self.number(start)?;
        Some(self.is_joint(end).then(|| self.number(end + 1)).flatten().unwrap_or(end))
    }

    /// "%", "per cent" or "percentage points", after an amount.
    pub fn percent_unit(&self, at: usize) -> Option<usize> {
        if self.is_mark(at, '%') {
            return Some(at + 1);
        }
        let at = self.skip_joint(at);
        let next = self.skip_joint(at + 1);
        let is_points = self.is(at, const { key("percentage") })
            && (self.is(next, const { key("point") }) || self.is(next, const { key("points") }));
        if is_points || (self.is(at, const { key("per") }) && self.is(next, const { key("cent") }))
        {
            return Some(next + 1);
        }
        (self.word(at) == Word::Percent).then_some(at + 1)
    }

    /// The currency after the amount from `start` to `end`: "yen", "Canadian dollars", "USD", "€".
    pub fn currency_unit(&self, start: usize, end: usize) -> Option<usize> {
        let first = self.skip_joint(end);
        if self.tokens.get(first).is_some_and(is_currency_symbol) {
            return self.figure(first + 1).is_none().then_some(first + 1);
        }
        let has_scale = self.word(end - 1) == Word::Scale
            || self.figure(start).is_some_and(|figure| figure.suffix.is_some());
        let mut at = first;
        loop {
            match self.word(at) {
                Word::Currency if !self.is_capitalised(at) || has_scale || at > first => break,
                Word::Currency if !self.is_capitalised(at + 1) && self.year(start).is_none() => {
                    break;
                }
                Word::DoubtfulCurrency if self.is_sum(at, has_scale || at > first) => break,
                Word::CurrencyCode if at == first && self.is_code_after_amount(at) => break,
                // Up to two words say whose currency it is: "Hong Kong dollars".
                _ if self.is_capitalised(at) && at < first + 2 && self.year(start).is_none() => {
                    at = self.skip_mark(at + 1, '.');
                }
                _ => return None,
            }
        }
        Some(self.skip(at + 1, const { key("sterling") }))
    }

    /// Tells "5 million pounds" from "5 pounds" and "5 million pounds of beef".
    fn is_sum(&self, unit: usize, is_likely: bool) -> bool {
        let is_weight = self.is(unit + 1, const { key("of") });
        let is_won = self.is(unit, const { key("won") });
        self.is(unit + 1, const { key("sterling") })
            || if is_won {
                self.word(unit - 1) == Word::Scale || self.bytes(unit - 1).ends_with(b"00")
            } else {
                is_likely && !is_weight && !self.is_capitalised(unit)
            }
    }

    fn is_code_after_amount(&self, at: usize) -> bool {
        self.bytes(at).len() > 2 && self.figure(at + 1).is_none()
    }

    /// The amount after a currency's symbol or code, with any name that repeats it.
    pub fn sum(&self, start: usize) -> Option<usize> {
        self.figure(start)?;
        let end = self.amount(start)?;
        Some(end + usize::from(self.word(end) == Word::Currency && !self.is_capitalised(end)))
    }

    /// "Rs. 500", "dlrs 5 million".
    pub fn coded_sum(&self, code: usize) -> Option<usize> {
        let start = self.skip_mark(code + 1, '.');
        let end = self.sum(start)?;
        let is_code = self.is_capitalised(code) || self.bytes(code).starts_with(b"dlr");
        let is_certain = self.word(code) == Word::CurrencyCode;
        (is_code && (is_certain || is_large(self.figure(start)?, end - start))).then_some(end)
    }

    /// "RM300", "N5 billion": a code and a figure in one token.
    pub fn joined_sum(&self, at: usize) -> Option<usize> {
        let bytes = self.bytes(at);
        let (code, rest) = bytes.split_at(bytes.iter().position(u8::is_ascii_digit)?);
        let end = self.number_end(at, true);
        // Other letters more often number a road, a mask or an aircraft.
        let is_money = Word::of(WordKey::of_word(str::from_utf8(code).ok()?)) == Word::CurrencyCode
            || (code.len() <= 3
                && self.is_capitalised(at)
                && is_large(Figure::new(rest), end - at));
        is_money.then_some(end)
    }

    /// "tens of millions of dollars".
    pub fn vague_sum(&self, start: usize) -> Option<usize> {
        let after_of = |at| self.is(at + 1, const { key("of") }).then_some(at + 2);
        let mut at = after_of(start)?;
        if self.word(at) == Word::Multitude {
            at = after_of(at)?;
        }
        let is_money = self.word(at) == Word::Currency
            || (self.is(at, const { key("pounds") }) && self.is_sum(at, true));
        is_money.then_some(at + 1)
    }
}
