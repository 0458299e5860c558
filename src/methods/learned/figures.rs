//! Figures that change as a story develops.

use super::senses::Senses;
use crate::aspects::Harm;
use crate::select::Candidate;
use crate::text::{Kind, Span, Token, WordKey, word_set};

word_set! {
    NUMBER_WORDS = "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
        sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety"
}

/// A number, and what it counts or measures.
#[derive(Clone, Copy, PartialEq)]
struct Figure {
    value: WordKey,
    unit: WordKey,
    digits: Span,
}

/// Whether two sentences give different figures for one thing.
pub(super) fn disagree(first: &[Token], second: &[Token], senses: &Senses) -> bool {
    let lacks =
        |tokens, figure: Figure| figures(tokens, senses).all(|other| other.value != figure.value);
    figures(first, senses).filter(|&figure| lacks(second, figure)).any(|figure| {
        figures(second, senses).any(|other| other.unit == figure.unit && lacks(first, other))
    })
}

/// Whether `new` counts something that `old` counts too, but never with the same result.
pub(super) fn recounts(new: &[Token], old: &[Token], senses: &Senses) -> bool {
    figures(new, senses).any(|figure| {
        let mut earlier = figures(old, senses).filter(|other| other.unit == figure.unit).peekable();
        earlier.peek().is_some() && earlier.all(|other| other.value != figure.value)
    })
}

/// A figure's unit is the next word, or failing that the word before: "40 homes", "rose to 12".
/// Ages, dates and the numbers in names have neither.
fn figures<'a>(tokens: &'a [Token], senses: &'a Senses) -> impl Iterator<Item = Figure> + 'a {
    tokens.iter().enumerate().filter_map(move |(at, token)| {
        let is_year = token.span.len() == 4
            && token.kind == Kind::Number
            && tokens[..at].last()?.usage.is_stop()
            && tokens.get(at + 1).is_none_or(|next| !next.is_content());
        let is_number = token.kind == Kind::Number || NUMBER_WORDS.has(token.key);
        let before = tokens[..at].last();
        if !is_number || is_year || before.is_some_and(|before| at > 1 && before.has_capital()) {
            return None;
        }
        let next = tokens.get(at + 1).filter(|next| next.is_content() && !next.has_capital());
        let earlier = || {
            tokens[..at]
                .iter()
                .rev()
                .take(3)
                .take_while(|token| !token.is_mark(',') && !token.is_mark('.'))
                .find(|token| token.is_content())
        };
        Some(Figure {
            digits: token.span,
            value: senses.of(token)?,
            unit: senses.of(next.or_else(earlier)?)?,
        })
    })
}

/// The large figures and latest tolls of recently listed sentences. Two sentences that give the same
/// one report the same fact, however they word it: "about 140 people", "142 people on board".
#[derive(Default)]
pub(super) struct Ledger {
    /// A unit, an amount, and the entry that gives them.
    stored: Vec<(u32, u32, u32)>,
    in_hand: Vec<(u32, u32)>,
}

impl Ledger {
    /// Smaller figures agree by chance too often.
    const LEAST: u32 = 21;
    const REMEMBERED: usize = 128;

    /// Takes a sentence in hand, and adds to `repeats` the entries that share a figure with it.
    #[inline(never)]
    pub fn compare(
        &mut self,
        sentence: &Candidate,
        toll: Option<Harm>,
        senses: &Senses,
        repeats: &mut Vec<u32>,
    ) {
        let amount = |figure: Figure| {
            let mut digits = figure
                .digits
                .of(sentence.article.content.text)
                .chars()
                .filter(|&digit| digit != ',');
            let amount = digits.try_fold(0u32, |sum, digit| {
                sum.checked_mul(10)?.checked_add(digit.to_digit(10)?)
            })?;
            (amount >= Self::LEAST).then_some((figure.unit.0, amount))
        };
        self.in_hand.clear();
        self.in_hand.extend(
            figures(sentence.tokens(), senses)
                .filter_map(amount)
                .chain(toll.map(|harm| (harm as u32, 0))),
        );
        for &(unit, amount, entry) in self.stored.iter().rev().take(Self::REMEMBERED) {
            let is_same = |own: &(u32, u32)| own.0 == unit && own.1.abs_diff(amount) <= amount / 40;
            if self.in_hand.iter().any(is_same) && !repeats.contains(&entry) {
                repeats.push(entry);
            }
        }
    }

    pub fn store(&mut self, entry: u32) {
        self.stored.extend(self.in_hand.drain(..).map(|(unit, amount)| (unit, amount, entry)));
    }
}
