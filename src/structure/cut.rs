//! Cutting what is too long to be a sentence, such as a transcript, into units of readable length.

use super::view::{View, is_dash};
use super::word_list::words;
use super::words::{OPENERS, SUBJECTS};
use crate::text::{Gap, Kind};

/// No sentence has more tokens than this, so later stages may take quadratic time in one.
pub const MOST_TOKENS: usize = 200;
/// Nor more than this, when it has next to no punctuation.
const MOST_UNPUNCTUATED: usize = 48;
/// The range and the ideal of a unit's length, in tokens.
const SHORTEST: usize = 10;
const IDEAL: usize = 22;
const LONGEST: usize = 36;

words!(LINKS = "so but and because now then okay well anyway which when if");
words!(INTRODUCERS = "so but and now then okay well because that if when");

/// Whether a stretch without a sentence boundary must be cut.
pub fn is_too_long(run: View) -> bool {
    if run.len() <= MOST_UNPUNCTUATED {
        return false;
    }
    let marks =
        run.until(MOST_TOKENS).tokens.iter().filter(|token| token.kind == Kind::Mark).count();
    let is_bare = match run.is_terminated() {
        true => marks * 40 < run.len() && run.len() > MOST_UNPUNCTUATED * 3 / 2,
        false => marks * 20 < run.len(),
    };
    is_bare || run.len() > MOST_TOKENS
}

/// The length of the first unit of `run`.
pub fn first_unit(run: View) -> usize {
    // A letter of a script without spaces is a token, and says less than a word.
    let scale = if run.at(SHORTEST).kind == Kind::Unspaced { 3 } else { 1 };
    if run.len() <= LONGEST * scale {
        return run.len();
    }
    let places = SHORTEST * scale..=(LONGEST * scale).min(run.len() - SHORTEST / 2);
    let best = places.max_by_key(|&at| merit(run, at) - (at / scale).abs_diff(IDEAL) as i32);
    best.unwrap_or(run.len())
}

/// How good a place it is to start a unit, in tokens' worth of distance from the ideal length.
fn merit(run: View, at: usize) -> i32 {
    let (previous, token) = (run.before(at, 1), run.at(at));
    let is_unspaced = token.kind == Kind::Unspaced;
    let before = run.mark(at - 1);
    let signs = [
        (token.gap < Gap::Space && !is_unspaced, -100),
        (!token.is_word(), -30),
        (token.gap >= Gap::Space && is_unspaced, 30),
        (matches!(before, '.' | ';' | '?' | '!' | '；'), 36),
        (matches!(before, ',' | ':' | '，' | '、' | '،') || is_dash(before), 16),
        (
            token.has_capital()
                && OPENERS.has(token.key)
                && token.span.len() > 1
                && !previous.has_capital(),
            20,
        ),
        (LINKS.has(token.key), 7),
        (INTRODUCERS.has(token.key) && SUBJECTS.has(run.at(at + 1).key), 12),
        (SUBJECTS.has(token.key), if token.span.len() == 3 { 4 } else { 11 }),
        (OPENERS.has(token.key), 2),
        (previous.usage.is_stop(), -14),
    ];
    signs.iter().map(|&(holds, worth)| i32::from(holds) * worth).sum()
}
