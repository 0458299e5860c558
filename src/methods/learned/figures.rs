//! Figures that change as a story develops.

use super::senses::Senses;
use crate::text::{Kind, Token, WordKey, word_set};

word_set! {
    NUMBER_WORDS = "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
        sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety"
}

/// A number, and what it counts or measures.
#[derive(Clone, Copy, PartialEq)]
struct Figure {
    value: WordKey,
    unit: WordKey,
}

/// Whether two sentences give different figures for one thing.
pub(super) fn disagree(first: &[Token], second: &[Token], senses: &Senses) -> bool {
    let lacks =
        |tokens, figure: Figure| figures(tokens, senses).all(|other| other.value != figure.value);
    figures(first, senses).filter(|&figure| lacks(second, figure)).any(|figure| {
        figures(second, senses).any(|other| other.unit == figure.unit && lacks(first, other))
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
        Some(Figure { value: senses.of(token)?, unit: senses.of(next.or_else(earlier)?)? })
    })
}
