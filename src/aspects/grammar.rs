//! Phrases and clauses, found from word lists alone. Every search looks a bounded way from where it
//! starts, so that no sentence can make the work more than linear.

use super::word_list::word_list;
use crate::text::{Gap, Kind, Span, Token, WordKey, key};

/// The most tokens in a phrase.
const LONGEST: usize = 16;

word_list!(
    DENIALS = "not no never neither nor cannot didn't doesn't don't wasn't weren't isn't hasn't
    haven't hadn't won't denied denies deny denying dismissed rejected ruled whether if unless
    unclear unlikely false falsely wrongly without rumors rumours drill simulated myth debunked discredited belief"
);
word_list!(
    SUPPOSALS = "could would may might will can should threatened threatening planned plotted
    expected expect feared fear fears faces face facing predicted scenario"
);
word_list!(pub(super) SPEECH = "said says say saying told reported announced confirmed added warned according");
word_list!(
    CLAUSE_OPENERS = "but when while after before because although though which who where as
    that until since whose"
);
word_list!(pub(super) PREPOSITIONS = "in on at near off outside of from to for with by into during over
    across through against about along");
word_list!(pub(super) AUXILIARIES = "is are was were be been being has have had also later already now
    still reportedly allegedly apparently formally immediately then can could may will would");
word_list!(pub(super) FINITE = "is are was were has have had will would should could may might can");
word_list!(
    IRREGULAR_PASTS = "rose began took left found made went came gave held met fled led sent
    spent stood fell hit struck shook swept tore sank blew broke shot set brought lost caught won"
);

/// The key of a token, or one that matches nothing when `at` is out of range.
#[inline(never)]
pub(super) fn key_at(tokens: &[Token], at: usize) -> WordKey {
    tokens.get(at).map_or(WordKey::of_mark(' '), |token| token.key)
}

/// Whether the token is the hyphen inside a compound.
#[inline(never)]
pub(super) fn is_joint(tokens: &[Token], at: usize) -> bool {
    matches!(tokens.get(at..), Some([hyphen, next, ..])
        if hyphen.is_mark('-') && hyphen.span.len() == 1 && hyphen.gap == Gap::None && next.gap < Gap::Space)
}

#[inline(never)]
pub(super) fn is_year(text: &str, token: &Token) -> bool {
    token.kind == Kind::Number
        && matches!(token.span.of(text).as_bytes(), [b'1', b'8' | b'9', _, _] | [b'2', b'0', _, _])
}

#[inline(never)]
pub(super) fn is_past_verb(text: &str, token: &Token) -> bool {
    let is_regular = token.span.len() > 4 && token.span.of(text).ends_with("ed");
    !token.has_capital() && (is_regular || IRREGULAR_PASTS.has(token.key))
}

/// Whether punctuation parts the words on either side of this token.
#[inline(never)]
pub(super) fn is_pause(tokens: &[Token], at: usize) -> bool {
    tokens.get(at).is_none_or(|token| match token.mark() {
        Some('.') => {
            tokens.get(at + 1).is_none_or(|next| next.kind == Kind::Mark && !next.is_mark(','))
        }
        Some('-') => !is_joint(tokens, at),
        Some('$' | '£' | '€' | '%' | '&' | '/') | None => false,
        Some(_) => true,
    })
}

#[inline(never)]
fn parts_clauses(tokens: &[Token], at: usize) -> bool {
    let word = key_at(tokens, at);
    let is_comparison = word == const { key("as") }
        && [at.wrapping_sub(1), at + 1].iter().any(|&near| COMPARING.has(key_at(tokens, near)));
    is_pause(tokens, at) || SPEECH.has(word) || (CLAUSE_OPENERS.has(word) && !is_comparison)
}

/// Whether a preposition only qualifies a number: "at least 20", "about 200".
pub(super) fn opens_count(tokens: &[Token], at: usize) -> bool {
    let is_figure = tokens.get(at + 1).is_some_and(|next| next.kind == Kind::Number);
    key_at(tokens, at + 1) == const { key("least") }
        || (is_figure && ROUGHLY.has(key_at(tokens, at)))
}

word_list!(ROUGHLY = "about over");
word_list!(pub(super) RELATIVES = "who which that");
word_list!(COMPARING = "such many much well known");

/// The first token of the clause that `at` is in.
#[inline(never)]
pub(super) fn clause_start(tokens: &[Token], at: usize) -> usize {
    let floor = at.saturating_sub(LONGEST);
    (floor..at).rfind(|&before| parts_clauses(tokens, before)).map_or(floor, |before| before + 1)
}

/// Whether the words before `at` deny what follows or, if `must_be_fact`, only suppose it.
#[inline(never)]
pub(super) fn is_denied(tokens: &[Token], at: usize, must_be_fact: bool) -> bool {
    let mut start = clause_start(tokens, at);
    // A denial reaches into the clause that it governs: "denied that 40 died".
    if key_at(tokens, start.wrapping_sub(1)) == const { key("that") } {
        start = start.saturating_sub(3);
    }
    (start..at).any(|at| {
        let word = key_at(tokens, at);
        let is_name = at > 0 && tokens[at].has_capital();
        let denies = DENIALS.has(word) && key_at(tokens, at + 1) != const { key("guilty") };
        !is_name && (denies || (must_be_fact && SUPPOSALS.has(word)))
    })
}

/// Where the phrase that runs on from `start` ends. It takes in a list.
#[inline(never)]
pub(super) fn phrase_end(tokens: &[Token], start: usize) -> usize {
    // "second- and third-degree murder"
    let is_hanging = |at: usize| {
        key_at(tokens, at + 1) == const { key("and") }
            && tokens[at].is_mark('-')
            && tokens[at].gap == Gap::None
    };
    let mut end = start;
    while !parts_clauses(tokens, end) || continues_list(tokens, start, end) || is_hanging(end) {
        if end == start + LONGEST {
            let is_seam = |&at: &usize| {
                let word = key_at(tokens, at);
                word == const { key("and") }
                    || (PREPOSITIONS.has(word) && word != const { key("of") })
            };
            end = (start + 2..end).rfind(is_seam).unwrap_or(start);
            break;
        }

        end += 1;
    }
    end
}

/// `end`, moved back over any function words.
#[inline(never)]
pub(super) fn trimmed_end(tokens: &[Token], start: usize, mut end: usize) -> usize {
    while end > start && !tokens[end - 1].is_content() && !tokens[end - 1].is_mark('%') {
        end -= 1;
    }
    end
}

/// Whether the comma at `at` is that of "logging, mining and drought".
#[inline(never)]
fn continues_list(tokens: &[Token], start: usize, at: usize) -> bool {
    let is_comma = |at| key_at(tokens, at) == WordKey::of_mark(',');
    let next_break =
        (at + 1..at + 5).find(|&next| tokens.get(next).is_none_or(|token| !token.is_content()));
    let is_last = at > start + 2
        && key_at(tokens, at + 1) == const { key("and") }
        && tokens.get(at + 2).is_some_and(Token::is_content)
        && (start..at).any(is_comma);
    at > start
        && is_comma(at)
        && (is_last
            || next_break.is_some_and(|next| {
                let is_and = |at| key_at(tokens, at) == const { key("and") };
                next > at + 1
                    && (is_and(next)
                        || (is_comma(next) && is_and(next + 1))
                        || (is_comma(next)
                            && next - start < LONGEST
                            && continues_list(tokens, start, next)))
            }))
}

/// The first of the modifiers before the noun at `head`.
#[inline(never)]
pub(super) fn modifiers_start(text: &str, tokens: &[Token], head: usize) -> usize {
    let mut start = head;
    while start > 0 && head - start < 6 {
        let (token, before) = (&tokens[start - 1], key_at(tokens, start.wrapping_sub(2)));
        let is_verb = (is_past_verb(text, token) || token.span.of(text).ends_with("ing"))
            && !ARTICLES.has(before)
            && !is_joint(tokens, start.wrapping_sub(2));
        let is_modifier = token.is_content() && !is_verb && !SPEECH.has(token.key);
        if !is_modifier && !is_joint(tokens, start - 1) && !is_joint(tokens, start) {
            break;
        }
        start -= 1;
    }
    start
}

word_list!(pub(super) ARTICLES = "a an the");

/// The subject of the verb at `verb`, passing over auxiliaries and asides between commas.
#[inline(never)]
pub(super) fn subject(text: &str, tokens: &[Token], verb: usize) -> Option<Span> {
    let mut end = verb;
    let is_relative = |word| RELATIVES.has(word);
    while verb - end < 5
        && end > 0
        && (AUXILIARIES.has(key_at(tokens, end - 1)) || is_relative(key_at(tokens, end - 1)))
    {
        end -= 1;
    }
    if end > 0 && tokens[end - 1].is_mark(',') {
        let closes_aside = !is_relative(key_at(tokens, end));
        end -= 1;
        let opening =
            |end: usize| (end.saturating_sub(LONGEST)..end).rfind(|&at| tokens[at].is_mark(','));
        if closes_aside {
            end = opening(end)?;
        }
        // An age: "Ana Reyes, 41, of Leeds, was charged".
        if end > 2 && tokens[end - 1].kind == Kind::Number && tokens[end - 2].is_mark(',') {
            end -= 2;
        }
    }
    let mut start = clause_start(tokens, end);
    // Whatever has a verb of its own is another statement, which only an "and" can end.
    let is_verb = |&at: &usize| {
        FINITE.has(key_at(tokens, at))
            || (is_past_verb(text, &tokens[at])
                && (ARTICLES.has(key_at(tokens, at + 1))
                    || key_at(tokens, at + 1) == const { key("and") }))
    };
    if let Some(other) = (start..end).rfind(is_verb) {
        start = (other..end).find(|&at| key_at(tokens, at) == const { key("and") })?;
    }
    start += usize::from(start < end && key_at(tokens, start) == const { key("and") });
    let last = tokens[start..end].last()?;
    let is_phrase = !PREPOSITIONS.has(key_at(tokens, start)) || opens_count(tokens, start);
    (is_phrase && (last.is_content() || last.is_mark('.'))).then(|| Span::new(start, end))
}
