//! Turns the match of a rule into the span that answers its question.

use super::Category;
use super::ballot::Finding;
use super::cues::Cue;
use super::grammar::*;
use super::rules::{Need, Question, Shape};
use super::story::{Line, Story};
use super::tolls::is_harm;
use crate::entities::EntityKind;
use crate::text::{Kind, Span, key, word_set};

word_set!(
    NOT_A_PARTY = "judge justice prosecutor prosecutors attorney lawyer lawyers jury court police"
);
word_set!(VAGUE = "he she it they this that these those his her their them who which what there");

/// What the rules for one question find, in the order of the story's lines.
pub(super) fn findings(story: &Story, question: Question) -> Vec<Finding> {
    let is_of_facts = !matches!(story.category, Category::Health | Category::Resources)
        && question != Question::Countermeasures;
    let mut findings = Vec::new();
    for (index, line) in story.lines.iter().enumerate() {
        for cue in line.cues.iter().filter(|cue| cue.rule.question == question) {
            let (start, end) = (cue.tokens.start as usize, cue.tokens.end as usize);
            let is_event = |at| line.event_at(at).is_some();
            let is_met = match cue.rule.need {
                Need::Nothing => true,
                Need::Topic => line.is_on_topic,
                Need::EventBefore => {
                    (clause_start(line.tokens, start).saturating_sub(3)..start).any(is_event)
                }
                Need::EventAfter => (end..end + 5).any(is_event),
            };
            // "Pleaded not guilty" and "no damage" are answers; "was not caused by" is none.
            let is_negated = cue.tokens.len() > 2
                && question != Question::Plea
                && is_denied(line.tokens, end - 1, is_of_facts);
            if !is_met
                || is_negated
                || is_denied(line.tokens, start, is_of_facts)
                || story.is_background(line, start)
            {
                continue;
            }
            let Some((tokens, fit)) = span(line, cue) else { continue };
            let words = &line.tokens[tokens.range()];
            let is_circular = question == Question::Why
                && cue.rule.shape != Shape::Clause
                && words[0].key == const { key("the") }
                && tokens.range().take(3).any(is_event);
            if words.iter().any(|token| token.is_content()) && !is_circular {
                let relevance = if line.is_on_topic || line.position < 4 { 1.0 } else { 0.7 };
                let weight = line.weight * relevance * fit * f32::from(cue.rule.tenths) / 10.0;
                findings.push(Finding { line: index, tokens, weight });
            }
        }
    }
    findings
}

/// The span that a cue points to, and from 0 to 1 how well formed it is.
fn span(line: &Line, cue: &Cue) -> Option<(Span, f32)> {
    let (tokens, start, end) = (line.tokens, cue.tokens.start as usize, cue.tokens.end as usize);
    let (before, after) = (key_at(tokens, start.wrapping_sub(1)), key_at(tokens, end));
    let rest = phrase_end(tokens, end);
    let plain = |span: Span| (!VAGUE.has(tokens[span.start as usize].key)).then_some(span);
    let whole = |start: usize, end: usize| (start < end).then(|| (Span::new(start, end), 1.0));
    match cue.rule.shape {
        Shape::Match => whole(start, end),
        Shape::Noun => noun_phrase(line, start, end),
        Shape::Happening => {
            let doer = plain(subject(tokens, start)?)?;
            let is_short = end - (doer.start as usize) < 12;
            let first =
                doer.start as usize + usize::from(ARTICLES.has(tokens[doer.start as usize].key));
            whole(first, end).filter(|_| is_short)
        }
        Shape::After => whole(end, rest).filter(|found| plain(found.0).is_some() || rest - end > 2),
        Shape::Onward => {
            let is_active = !AUXILIARIES.has(before)
                || !is_past_verb(line.text, &tokens[start])
                || HAVE.has(before);
            let is_verb = !ARTICLES.has(before) && after != const { key("by") };
            whole(start, rest).filter(|_| rest > end && is_active && is_verb)
        }
        Shape::Deed => whole(start, rest.max(end)),
        Shape::Before => Some((plain(subject(tokens, start)?)?, 1.0)),
        Shape::Clause => {
            let first = plain(subject(tokens, start)?)?.start as usize;
            whole(first, rest.max(end)).filter(|found| found.0.len() <= 22)
        }
        Shape::PartyBefore => {
            let is_active = cue.rule.question == Question::Who
                && !AUXILIARIES.has(before)
                && tokens
                    .get(end)
                    .is_some_and(|next| next.has_capital() && !PREPOSITIONS.has(next.key));
            party(line, subject(tokens, start).filter(|_| !is_active)?, cue.rule.question)
        }
        Shape::PartyAfter => {
            let is_passive = PREPOSITIONS.has(after)
                || (AUXILIARIES.has(before) && !HAVE.has(before) && end == start + 1);
            let object_end = (end + 1..rest).find(|&at| {
                PREPOSITIONS.has(tokens[at].key)
                    || is_past_verb(line.text, &tokens[at])
                    || AUXILIARIES.has(tokens[at].key)
            });
            (rest > end && !is_passive).then(|| {
                party(line, Span::new(end, object_end.unwrap_or(rest)), cue.rule.question)
            })?
        }
    }
}

word_set!(HAVE = "has have had also");

/// An event or a body of people with its modifiers: "suspected car bomb", "Hurricane Odile".
fn noun_phrase(line: &Line, start: usize, end: usize) -> Option<(Span, f32)> {
    let tokens = line.tokens;
    let mut first = modifiers_start(line.text, tokens, start);
    // Dates, counts and tolls answer other questions.
    let is_apart = |&at: &usize| {
        line.entity_at(at)
            .is_some_and(|entity| matches!(entity.0, EntityKind::Date | EntityKind::Time))
            || is_harm(tokens[at].key)
    };
    first = (first..start).rfind(is_apart).map_or(first, |at| at + 1);
    let is_named = |at: usize| {
        tokens[start].has_capital()
            && tokens.get(at).is_some_and(|next| next.has_capital() && next.is_content())
    };
    let mut last = end + usize::from(is_named(end));
    // "earthquake of magnitude 7.1"
    if key_at(tokens, last + 1) == const { key("magnitude") }
        && tokens.get(last + 2).is_some_and(|next| next.kind == Kind::Number)
    {
        last += 3;
    }
    while first < start && !tokens[first].is_word() {
        first += 1;
    }
    let is_modifier = line.event_at(last).is_some_and(|next| next.rule.shape == Shape::Noun)
        || is_joint(tokens, last);
    let fit = if last - first > 1 { 1.0 } else { 0.75 };
    (!is_modifier).then_some((Span::new(first, last), fit))
}

/// The person or body that a phrase names, or else the phrase.
fn party(line: &Line, phrase: Span, question: Question) -> Option<(Span, f32)> {
    let tokens = line.tokens;
    let start = phrase.start as usize;
    let is_preposition =
        |&at: &usize| PREPOSITIONS.has(tokens[at].key) && line.entity_at(at).is_none();
    let head =
        start..(start + 1..phrase.end as usize).find(is_preposition).unwrap_or(phrase.end as usize);
    let is_official = tokens[head.clone()].iter().any(|token| {
        NOT_A_PARTY.has(token.key) && key_at(tokens, head.end - 1) != const { key("officer") }
    });
    if (is_official && question == Question::Who) || is_preposition(&start) {
        return None;
    }
    match line.entity_at(head.end - 1).or_else(|| {
        line.entity_at(head.end.wrapping_sub(2)).filter(|_| tokens[head.end - 1].is_mark('.'))
    }) {
        Some((EntityKind::Person | EntityKind::Organization, name)) if name.len() < 10 => {
            // "Ana Reyes and Tom Hale"
            let partner = line.entity_at((name.start as usize).wrapping_sub(2)).filter(|other| {
                other.1.start >= phrase.start
                    && key_at(tokens, name.start as usize - 1) == const { key("and") }
            });
            Some((
                partner.map_or(name, |other| other.1.through(name)),
                if name.len() > 1 { 1.0 } else { 0.7 },
            ))
        }
        Some((EntityKind::Date | EntityKind::Time, _)) => None,
        _ => {
            let is_vague = VAGUE.has(tokens[start].key)
                || (tokens[start].key == const { key("the") }
                    && head.len() < 3
                    && !tokens[head.end - 1].has_capital());
            let has_verb = tokens[head.clone()].iter().any(|token| AUXILIARIES.has(token.key));
            (!is_vague && !has_verb && head.len() < 9).then_some((Span::new(start, head.end), 0.5))
        }
    }
}
