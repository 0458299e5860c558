//! Turns the match of a rule into the span that it points to.

use super::cues::Cue;
use super::grammar::*;
use super::rules::{Question, Shape};
use super::story::Line;
use super::tolls::is_harm;
use super::word_list::word_list;
use crate::entities::EntityKind;
use crate::text::{Kind, Span, Token, key};

word_list!(OFFICIALS = "judge justice prosecutor prosecutors attorney lawyer lawyers jury court");
word_list!(
    VAGUE = "he she it they this that these those him his her their them who which what there"
);
word_list!(
    INSTITUTIONS = "center centre control brigade department service officials crews season squad
    officer officers chief"
);
word_list!(NUMBERS = "one two three four five six dozen first second third");
word_list!(
    PARTIES = "man men woman women suspects teenager soldier soldiers officer officers executives
    company group gunman gunmen bomber militants rebels separatists police prosecutors authorities
    regulators committee commission"
);
word_list!(OWNING = "from of");
word_list!(HAVE = "has have had also");

/// The span that a cue points to, and from 0 to 1 how well formed it is.
pub(super) fn span(line: &Line, cue: &Cue) -> Option<(Span, f32)> {
    let (tokens, start, end) = (line.tokens, cue.tokens.start as usize, cue.tokens.end as usize);
    let (before, after) = (key_at(tokens, start.wrapping_sub(1)), key_at(tokens, end));
    let rest = complement_end(line, end);
    let whole = |start: usize, end: usize| (start < end).then(|| (Span::new(start, end), 1.0));
    let doer = subject(line.text, tokens, start)
        .filter(|span| !VAGUE.has(key_at(tokens, span.start as usize)));
    let has_object = rest > end
        && (!PREPOSITIONS.has(after) || opens_count(tokens, end))
        && after != const { key("and") };
    let is_vague = VAGUE.has(after) && rest < end + 3;
    let is_past = is_past_verb(line.text, &tokens[start]);
    let is_passive = is_past && AUXILIARIES.has(before) && !HAVE.has(before);
    match cue.rule.shape {
        Shape::Match => whole(start, end),
        Shape::Noun => noun_phrase(line, start, end),
        Shape::Happening => {
            let first = doer?.start as usize;
            // In "the toll from a ferry that sank", it is the ferry that sank.
            let opens_owner = |&at: &usize| {
                RELATIVES.has(before)
                    && OWNING.has(key_at(tokens, at - 1))
                    && ARTICLES.has(key_at(tokens, at))
            };
            let first = (first + 1..start).find(opens_owner).unwrap_or(first);
            let first = first + usize::from(ARTICLES.has(key_at(tokens, first)));
            let is_plain = end - first < 11 && !(first..start).any(|at| is_pause(tokens, at));
            // In "a plane in Dunmere, Ohio crashed", the subject has been missed.
            let is_place = matches!(line.entity_at(first), Some((EntityKind::Location, name)) if name.end as usize == start);
            whole(first, end).filter(|_| is_plain && !is_place)
        }
        Shape::After => whole(end, rest).filter(|_| has_object && !is_vague),
        Shape::Onward => {
            // After these, the word is an adjective: "the damaged homes".
            let is_adjective = ARTICLES.has(before) || (PREPOSITIONS.has(before) && is_past);
            whole(start, rest).filter(|_| has_object && !is_adjective && !is_passive && !is_vague)
        }
        Shape::Deed => whole(start, rest.max(end)).filter(|found| found.0.len() > 1),
        Shape::Before => Some((doer?, 1.0)),
        Shape::PartyBefore => {
            // In "a jury convicted Reyes", the subject is not the accused.
            let is_active = cue.rule.question == Question::Who
                && end == start + 1
                && !is_passive
                && has_object
                && !is_date(line, end)
                && !tokens[start].span.of(line.text).starts_with("ple");
            party(line, doer.filter(|_| !is_active)?, cue.rule.question)
        }
        Shape::PartyAfter => {
            let is_verb =
                |&at: &usize| is_past_verb(line.text, &tokens[at]) && !is_joint(tokens, at - 1);
            let object = Span::new(end, (end + 1..rest).find(is_verb).unwrap_or(rest).max(end));
            party(
                line,
                Some(object).filter(|_| has_object && (!is_passive || end > start + 1))?,
                cue.rule.question,
            )
        }
    }
}

#[inline(never)]
pub(super) fn is_date(line: &Line, at: usize) -> bool {
    matches!(line.entity_at(at), Some((EntityKind::Date | EntityKind::Time, _)))
}

word_list!(TAKES_CLAUSE = "because when after that");
word_list!(CIRCUMSTANCE = "in at near on during for outside");

/// Where the words from `start` end, short of what adds only a time, a place or another statement.
fn complement_end(line: &Line, start: usize) -> usize {
    let tokens = line.tokens;
    let is_verb = |at: usize| tokens.get(at).is_some_and(|token| is_past_verb(line.text, token));
    let mut limit = phrase_end(tokens, start);
    // A whole clause keeps its verb, even beyond a relative clause: "because ropes that had worn snapped".
    let is_clause = TAKES_CLAUSE.has(key_at(tokens, start.wrapping_sub(1)));
    if is_clause && RELATIVES.has(key_at(tokens, limit)) && !(start..limit).any(is_verb) {
        limit = phrase_end(tokens, limit + 1);
    }
    let cut = (start..limit).find(|&at| {
        let word = key_at(tokens, at);
        let follows_noun = at >= start + 2 && tokens[at - 1].is_content() && !is_verb(at - 1);
        let is_inside_name =
            line.entity_at(at).is_some_and(|entity| (entity.1.start as usize) < at);
        let is_time = is_date(line, at)
            && tokens[at].kind == Kind::Word
            && (tokens[at].has_capital() || word == const { key("last") });
        !is_inside_name
            && ((FINITE.has(word) && !is_clause)
                || (is_time && at > start)
                || (word == const { key("and") } && is_verb(at + 1))
                || (follows_noun
                    && CIRCUMSTANCE.has(word)
                    && !opens_count(tokens, at)
                    && !is_joint(tokens, at - 1)))
    });
    let end = trimmed_end(tokens, start, cut.unwrap_or(limit));
    // A participle that has lost its own complement: "pasta sold".
    trimmed_end(tokens, start, end - usize::from(!is_clause && end > start + 2 && is_verb(end - 1)))
}

/// An event or a body of people with its modifiers: "suspected car bomb", "Hurricane Odile".
fn noun_phrase(line: &Line, start: usize, end: usize) -> Option<(Span, f32)> {
    let tokens = line.tokens;
    let mut first = modifiers_start(line.text, tokens, start);
    // Dates and tolls answer other questions, and a number may count something else.
    let is_apart = |&at: &usize| {
        let word = key_at(tokens, at);
        is_date(line, at) || is_harm(word) || (NUMBERS.has(word) && !is_joint(tokens, at + 1))
    };
    first = (first..start).rfind(is_apart).map_or(first, |at| at + 1);
    while first < start && !tokens[first].is_word() {
        first += 1;
    }
    let is_capital = |at: usize| {
        tokens
            .get(at)
            .is_some_and(|next| next.has_capital() && next.is_content() && !is_date(line, at))
    };
    let last = end + usize::from(is_capital(start) && is_capital(end));
    let is_modifier = line.event_at(last).is_some_and(|next| next.rule.shape == Shape::Noun)
        || is_joint(tokens, last)
        || INSTITUTIONS.has(key_at(tokens, end))
        || (is_capital(start) && is_capital(last));
    let fit = if last - first > 1 { 1.0 } else { 0.75 };
    (!is_modifier).then_some((Span::new(first, last), fit))
}

/// The person or body that a phrase names, or else the phrase.
fn party(line: &Line, phrase: Span, question: Question) -> Option<(Span, f32)> {
    let (tokens, start) = (line.tokens, phrase.start as usize);
    let is_preposition =
        |&at: &usize| PREPOSITIONS.has(key_at(tokens, at)) && line.entity_at(at).is_none();
    let end = (start + 1..phrase.end as usize).find(is_preposition).unwrap_or(phrase.end as usize);
    let words = &tokens[start..end];
    let last = words.last()?;
    if question == Question::Who && OFFICIALS.is_in(words) {
        return None;
    }
    match line.entity_at(end - 1 - usize::from(last.is_mark('.') && words.len() > 1)) {
        Some((EntityKind::Person | EntityKind::Organization, name)) if name.len() < 10 => {
            // "Ana Reyes and Tom Hale"
            let joint = (name.start as usize).wrapping_sub(1);
            let partner = line.entity_at(joint.wrapping_sub(1)).filter(|other| {
                other.1.start >= phrase.start && key_at(tokens, joint) == const { key("and") }
            });
            Some((
                partner.map_or(name, |other| other.1.through(name)),
                if name.len() > 1 { 1.0 } else { 0.8 },
            ))
        }
        // A state can attack too, and a group may be named like a place.
        Some((EntityKind::Location, name))
            if question == Question::Perpetrators
                && !tokens[start..start.max(name.start as usize)].iter().any(Token::is_content) =>
        {
            Some((name, 0.8))
        }
        // "The gunman" says nothing.
        _ if words.len() == 2 && words[0].key == const { key("the") } => None,
        _ => (PARTIES.has(last.key) && words.len() < 7).then_some((Span::new(start, end), 0.55)),
    }
}
