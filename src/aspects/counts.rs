//! Numbers of people: "at least 13 miners", "two dozen", "no one".

use super::grammar::{is_joint, is_past_verb, is_year, key_at};
use super::tolls::is_harm;
use super::word_list::word_list;
use crate::text::{Case, Kind, Token, WordKey, key};

/// A number, with the words that qualify it and name those counted.
#[derive(Clone, Copy)]
pub(super) struct Count {
    pub value: u32,
    pub is_exact: bool,
    /// The noun, unless it is as general as "people".
    pub group: Option<WordKey>,
    /// The index of the token after it.
    pub end: usize,
}

word_list!(
    QUALIFIERS = "at least more than about nearly almost up to some all an estimated as many
    over around roughly another only"
);
word_list!(
    QUALIFIER_OPENERS = "at more about nearly almost up some all an as over around roughly
    another only"
);
word_list!(ANYONE = "people persons person others other more one");
word_list!(
    PERSONS = "man woman child boy girl baby teenager person student teacher officer policeman
    soldier guard driver pilot passenger worker firefighter civilian bystander resident tourist"
);
word_list!(
    pub(super) NOT_PEOPLE = "percent per year years month months week weeks day days hour hours minutes
    times miles kilometers kilometres km feet meters metres a.m p.m cattle cows sheep birds chickens
    pigs animals horses dogs fish whales trees homes houses buildings cars jobs counts magnitude dollars cents"
);
word_list!(OF_NONE = "one immediate reports report word of other serious major people");

word_list!(SMALL = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety");
word_list!(SCALES = "dozen hundred thousand million");
word_list!(VAGUE = "several tens dozens scores hundreds thousands");

fn scale(word: WordKey) -> Option<u32> {
    [12, 100, 1000, 1_000_000].get(SCALES.position(word)?).copied()
}

/// The least that a vague number can mean.
fn vague(word: WordKey) -> Option<u32> {
    [3, 20, 24, 40, 200, 2000].get(VAGUE.position(word)?).copied()
}

fn small(word: WordKey) -> Option<u32> {
    let index = SMALL.position(word)? as u32;
    Some(if index < 20 { index + 1 } else { (index - 17) * 10 })
}

/// The count that starts at token `start`.
pub(super) fn count_at(text: &str, tokens: &[Token], start: usize) -> Option<Count> {
    let word = |at| key_at(tokens, at);
    let skip = |from: usize, passes: &dyn Fn(WordKey) -> bool| {
        (from..from + 4).find(|&at| !passes(word(at))).unwrap_or(from + 4)
    };
    if word(start) == const { key("no") } || word(start) == const { key("nobody") } {
        let end = skip(start + 1, &|word| OF_NONE.has(word));
        return Some(Count { value: 0, is_exact: true, group: None, end });
    }
    let is_qualified = QUALIFIER_OPENERS.has(word(start));
    let at = if is_qualified { skip(start, &|word| QUALIFIERS.has(word)) } else { start };
    let first = tokens.get(at)?;
    let is_article = first.key == const { key("a") } || first.key == const { key("the") };
    let (mut end, mut is_exact, mut divisor) = (at + 1, true, 1);
    let mut value = if first.kind == Kind::Number {
        let is_date = is_year(text, first) && (!is_qualified && !ANYONE.has(word(end)));
        let follows_name =
            at > 0 && tokens[at - 1].case == Case::Title && tokens[at - 1].is_content();
        let before = word(at.wrapping_sub(1));
        if is_date || (follows_name && !is_qualified && !is_harm(before) && !TIMES.has(before)) {
            return None;
        }
        let written = first.span.of(text);
        let (whole, decimals) = written.split_once('.').unwrap_or((written, ""));
        let mut digits = whole.chars().chain(decimals.chars()).filter(|&digit| digit != ',');
        divisor = 10u32.checked_pow(decimals.len() as u32)?;
        digits.try_fold(0u32, |sum, digit| sum.checked_mul(10)?.checked_add(digit.to_digit(10)?))?
    } else if let Some(least) = vague(first.key) {
        is_exact = false;
        end += usize::from(word(end) == const { key("of") });
        vague(word(end)).map_or(least, |larger| {
            end += 1 + usize::from(word(end + 1) == const { key("of") });
            least * larger / 2
        })
    } else if is_article {
        1
    } else {
        small(first.key)?
    };
    if is_joint(tokens, end) && !is_article {
        value = value.saturating_add(small(word(end + 1))?);
        end += 2;
    } else if is_joint(tokens, at.wrapping_sub(1)) {
        return None;
    }
    if let Some(scale) = scale(word(end)) {
        (value, end) = (value.saturating_mul(scale / divisor), end + 1);
    } else if divisor > 1 {
        return None;
    }
    let nouns = end;
    let names_them = |at: usize| {
        tokens.get(at).is_some_and(|token| {
            let is_noun = token.is_content() && !is_harm(token.key) && !is_past_verb(text, token);
            (is_noun && !TIMES.has(token.key)) || ANYONE.has(token.key) || is_joint(tokens, at)
        })
    };
    while end < nouns + 7 && names_them(end) {
        if NOT_PEOPLE.has(word(end)) && !is_article {
            return None;
        }
        end += 1;
        if PERSONS.has(word(end - 1)) && value == 1 || word(end - 1) == const { key("people") } {
            break;
        }
    }
    let noun = word(end - 1);
    let group = (end > nouns && !ANYONE.has(noun)).then_some(noun);
    (!is_article || value > 1 || PERSONS.has(noun)).then_some(Count { value, is_exact, group, end })
}

word_list!(
    pub(super) TIMES = "monday tuesday wednesday thursday friday saturday sunday yesterday today last
    early late earlier overnight near aboard inside outside including remain remains instantly according due"
);

impl Count {
    /// Adds the second half of "12 students and a teacher", if `may_follow` the word after it.
    pub fn with_conjunct(
        self,
        text: &str,
        tokens: &[Token],
        may_follow: fn(WordKey) -> bool,
    ) -> Self {
        if key_at(tokens, self.end) == const { key("and") }
            && self.group.is_some()
            && let Some(second) = count_at(text, tokens, self.end + 1)
            && may_follow(key_at(tokens, second.end))
        {
            let value = self.value.saturating_add(second.value);
            return Self { value, group: None, end: second.end, ..self };
        }
        self
    }
}
