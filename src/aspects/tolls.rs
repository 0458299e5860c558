//! The casualty figures that a sentence states.

use super::counts::{Count, NOT_PEOPLE, TIMES, count_at};
use super::grammar::{is_denied, key_at};
use super::word_list::word_list;
use crate::text::{Span, Token, WordKey, key, word_set};

/// What befell the people counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Harm {
    /// Killed.
    Dead,
    /// Injured, wounded or in hospital.
    Injured,
    /// Missing, trapped or feared dead.
    Missing,
}

/// One casualty figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Toll {
    /// What it counts.
    pub harm: Harm,
    /// How many: 0 for "no one", and the least that a word such as "dozens" can mean.
    pub value: u32,
    /// Whether it is a figure, unlike "dozens" or "several".
    pub is_exact: bool,
    /// The word for those counted, unless it is as general as "people".
    pub group: Option<WordKey>,
    /// The tokens that state it, counted from the sentence's first.
    pub tokens: Span,
}

word_set!(
    DEAD = "killed killing kills dead died die death deaths fatalities drowned perished slain
    lives bodies murdered murdering massacred toll"
);
word_set!(
    INJURED = "injured injuring injures wounded wounding wounds hurt hurting injuries
    casualties hospitalized hospitalised"
);
word_set!(MISSING = "missing unaccounted trapped");
word_list!(
    TAKES_OBJECT = "killed killing kills murdered murdering massacred injured injuring injures
    wounded wounding wounds hurt hurting"
);
word_list!(PASSIVE = "was were been are is be being");
word_list!(
    LINKS = "was were been are is have has had remain remained remains still now also later
    reported reportedly confirmed believed feared presumed known said to be found left shot and
    seriously critically badly slightly lost their burned stabbed crushed listed as "
);
word_list!(LEAVES = "left leaving leaves claimed claiming took shot");
word_list!(
    REACHES = "to at reached reaches reaching hit is was of passed topped surpassed exceeded
    now past above"
);

/// The casualty figures in one sentence's `tokens`, which point into `text`, in order. Figures
/// that are denied or only supposed are left out; those of other events are not.
pub fn tolls(text: &str, tokens: &[Token]) -> Vec<Toll> {
    let mut found: Vec<Toll> = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let Some(harm) = harm_of(token.key) else { continue };
        let free = found.last().map_or(0, |toll| toll.tokens.end as usize);
        if at < free {
            continue;
        }
        let stated = count_after(text, tokens, at).or_else(|| count_before(text, tokens, free, at));
        if let Some((count, span)) = stated
            && !is_denied(tokens, span.start as usize, true)
        {
            let is_feared = tokens[span.range()].iter().any(|t| t.key == const { key("feared") });
            let harm = if is_feared { Harm::Missing } else { harm };
            let Count { value, is_exact, group, .. } = count;
            found.push(Toll { harm, value, is_exact, group, tokens: span });
        }
    }
    found
}

/// "killed 13 people", "the deaths of two pilots", "the death toll rose to 40".
fn count_after(text: &str, tokens: &[Token], at: usize) -> Option<(Count, Span)> {
    let (word, before) = (key_at(tokens, at), key_at(tokens, at.wrapping_sub(1)));
    let after_death = word == const { key("toll") } && before == const { key("death") };
    let is_number_of = before == const { key("of") }
        && key_at(tokens, at.wrapping_sub(2)) == const { key("number") };
    let count = if word == const { key("toll") } || is_number_of {
        let reach = if after_death || word != const { key("toll") } { 16 } else { 4 };
        (at + 1..tokens.len().min(at + reach))
            .filter(|&link| REACHES.has(key_at(tokens, link)) && !is_denied(tokens, link, true))
            .find_map(|link| count_at(text, tokens, link + 1).filter(|count| count.value > 1))?
    } else if key_at(tokens, at + 1) == const { key("of") } && harm_of(word) == Some(Harm::Dead) {
        count_at(text, tokens, at + 2)?
    } else if (TAKES_OBJECT.has(word) && !PASSIVE.has(before)) || before == const { key("shot") } {
        count_at(text, tokens, at + 1)?
    } else {
        return None;
    };
    // In "killed 13 and 20 were hurt", the second figure belongs to a verb of its own.
    let count = if PASSIVE.has(key_at(tokens, count.end)) || is_harm(key_at(tokens, count.end)) {
        count
    } else {
        count.with_conjunct(text, tokens, |next| {
            !LINKS.has(next) && !is_harm(next) || next == const { key("and") }
        })
    };
    let start = at
        - 2 * usize::from(is_number_of)
        - usize::from(after_death || before == const { key("shot") });
    Some((count, Span::new(start, count.end)))
}

/// "13 people were killed", "left 40 dead", "no injuries". No token before `free` is used.
fn count_before(text: &str, tokens: &[Token], free: usize, at: usize) -> Option<(Count, Span)> {
    let (word, next) = (key_at(tokens, at), tokens.get(at + 1));
    if NEVER_LAST.has(word)
        || NOT_PEOPLE.has(key_at(tokens, at + 1))
        || (word == const { key("death") } && next.is_some_and(Token::is_content))
    {
        return None;
    }
    let has_object = TAKES_OBJECT.has(word)
        && !PASSIVE.has(key_at(tokens, at.wrapping_sub(1)))
        && next.is_some_and(|next| {
            (next.has_capital() && !TIMES.has(next.key)) || OBJECT_OPENERS.has(next.key)
        });
    (free.max(at.saturating_sub(20))..at).filter(|_| !has_object).find_map(|start| {
        let count =
            count_at(text, &tokens[..at], start)?.with_conjunct(text, &tokens[..at], |_| true);
        let mut rest = &tokens[count.end..at];
        // An aside: "Nine people, including two children, died".
        if let [comma, aside @ ..] = rest
            && comma.is_mark(',')
        {
            rest = &aside[aside.iter().position(|token| token.is_mark(','))? + 1..];
        }
        // "brought to 10 the number of people killed"
        if key_at(rest, 1) == const { key("number") } && rest.len() < 5 {
            rest = &[];
        }
        let opener = key_at(tokens, start.wrapping_sub(1));
        let is_share = opener == const { key("including") } || opener == const { key("among") };
        let is_linked = rest.iter().all(|token| LINKS.has(token.key))
            && rest.first().is_none_or(|token| token.key != const { key("and") });
        let start = start - usize::from(start > free && LEAVES.has(opener));
        let is_lost = word != const { key("lives") }
            || LEAVES.has(opener)
            || !rest.is_empty()
            || key_at(tokens, at + 2) == const { key("lost") };
        (is_linked && is_lost && !is_share).then_some((count, Span::new(start, at + 1)))
    })
}

word_list!(NEVER_LAST = "toll killing kills murdering injuring injures wounding wounds hurting");
word_list!(OBJECT_OPENERS = "a an the his her their him them himself herself themselves");

#[inline(never)]
fn harm_of(word: WordKey) -> Option<Harm> {
    match word {
        _ if DEAD.has(word) => Some(Harm::Dead),
        _ if INJURED.has(word) => Some(Harm::Injured),
        _ => MISSING.has(word).then_some(Harm::Missing),
    }
}

pub(super) fn is_harm(word: WordKey) -> bool {
    harm_of(word).is_some()
}
