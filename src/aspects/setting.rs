//! When and where the event happened: the dates and places that are attached to it.

use super::ballot::Finding;
use super::grammar::{
    ARTICLES, PREPOSITIONS, SPEECH, clause_start, is_joint, is_past_verb, is_year, key_at,
};
use super::rules::Shape;
use super::story::{Line, MONTHS, Story};
use super::tolls::is_harm;
use super::word_list::word_list;
use crate::entities::EntityKind;
use crate::structure::Timestamp;
use crate::text::{Span, key};

word_list!(
    HAPPENS = "struck hit hits ripped tore swept shook rocked rattled jolted slammed occurred
    happened broke began landfall lashed battered pounded devastated destroyed gutted roared
    plunged raged triggered stormed targeted damaged flooded burst blew went rolled veered skidded"
);
word_list!(pub(super) WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday");
word_list!(RELATIVE_DAYS = "yesterday today tonight overnight last ago");
word_list!(NOT_WHEN = "since until by before after through next till");
word_list!(AT_PLACE = "in near at off outside across throughout along above");
word_list!(BEARINGS = "north south east west northeast northwest southeast southwest");
word_list!(SETTLEMENTS = "town city village resort port suburb island capital district province");
word_list!(NOT_WHERE = "from to for with by against bound");
word_list!(
    QUARTERS = "northern southern eastern western central northeastern northwestern
    southeastern southwestern downtown suburban"
);

/// How firmly the words at `span` belong to the event rather than to a statement or a later deed.
fn attachment(line: &Line, span: Span) -> f32 {
    let (tokens, start, end) = (line.tokens, span.start as usize, span.end as usize);
    let is_noun = |at| line.event_at(at).is_some_and(|cue| cue.rule.shape == Shape::Noun);
    let is_verb = |at: usize| {
        let before = key_at(tokens, at.wrapping_sub(1));
        is_past_verb(line.text, &tokens[at])
            && !ARTICLES.has(before)
            && !PREPOSITIONS.has(before)
            && !is_joint(tokens, at.wrapping_sub(1))
    };
    let tells_event = |at: usize| {
        let word = key_at(tokens, at);
        let is_outcome =
            is_harm(word) && word != const { key("toll") } && word != const { key("death") };
        let is_adjective = is_past_verb(line.text, &tokens[at]) && !is_verb(at);
        !is_noun(at)
            && !is_adjective
            && (line.event_at(at).is_some() || HAPPENS.has(word) || is_outcome)
    };
    let is_other_verb = |at: usize| SPEECH.has(key_at(tokens, at)) || is_verb(at);
    // "Monday's crash", "the Sept. 2 bombing".
    let mut modified = (end..tokens.len()).take(4).take_while(|&at| {
        tokens[at].is_content() && !is_other_verb(at)
            || (at == end && key_at(tokens, at) == const { key("'s") })
    });
    if modified.any(is_noun) {
        return 1.0;
    }
    let mut passed_noun = false;
    for at in (start.saturating_sub(25)..start).rev() {
        passed_noun |= is_noun(at);
        if tells_event(at) {
            // People also die in hospital, days later.
            let is_outcome = is_harm(key_at(tokens, at)) && !passed_noun;
            return if !is_outcome {
                1.0
            } else if line.position == 0 {
                0.85
            } else {
                0.5
            };
        } else if is_other_verb(at) {
            // In "the storm cut power on Monday", the event is the subject.
            let is_doer = !SPEECH.has(key_at(tokens, at))
                && (clause_start(tokens, at)..at).take(4).any(is_noun);
            return if is_doer || passed_noun { 0.7 } else { 0.0 };
        }
    }
    // Nothing before it governs it, so the verb that follows does.
    match (end..tokens.len()).take(30).find(|&at| tells_event(at) || is_other_verb(at)) {
        Some(at) if tells_event(at) => 0.9,
        Some(at) if at == end && SPEECH.has(key_at(tokens, at)) => 0.0,
        _ if passed_noun => 0.7,
        _ => 0.0,
    }
}

/// The dates that may be the event's.
pub(super) fn dates(story: &Story) -> Vec<Finding> {
    let mut findings = Vec::new();
    let day_of = |line: &Line| {
        story.collection.articles[line.article as usize].date.map(Timestamp::day_number)
    };
    let first_report = story.lines.iter().find(|line| line.weight > 0.9).and_then(day_of);
    for (index, line) in story.lines.iter().enumerate() {
        for (_, mut span) in
            line.entities().filter(|entity| matches!(entity.0, EntityKind::Date | EntityKind::Time))
        {
            span.end -= u32::from(span.len() > 1 && !line.tokens[span.end as usize - 1].is_word());
            let words = &line.tokens[span.range()];
            let weekday = words.iter().find_map(|token| WEEKDAYS.position(token.key));
            let precision = if MONTHS.is_in(words) {
                if words.len() > 1 { 1.1 } else { 0.5 }
            } else if let Some(weekday) = weekday {
                // Nothing happens after it has been reported. Day 6 was a Monday.
                let named = day_of(line).map(|day| day - (day + 1 - weekday as i32) % 7);
                if first_report.is_some() && named > first_report { 0.25 } else { 1.0 }
            } else if RELATIVE_DAYS.is_in(words) || is_year(line.text, &words[0]) {
                0.6
            } else {
                continue;
            };
            let start = span.start as usize;
            let before = key_at(line.tokens, start.wrapping_sub(1));
            if NOT_WHEN.has(before) || span.len() > 12 {
                continue;
            }
            // Away from the lead, a far date needs other articles to bear it out.
            let is_far = story.is_background(line, start);
            let trust = if before == const { key("a") } && line.position > 0 {
                0.0
            } else if !is_far {
                1.0
            } else if before == const { key("the") } {
                0.25
            } else {
                0.12
            };
            let weight = line.weight * precision * trust * attachment(line, span);
            if weight > 0.0 {
                findings.push(Finding { line: index, tokens: span, weight });
            }
        }
    }
    findings
}

/// The places that may be the event's.
pub(super) fn places(story: &Story) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (index, line) in story.lines.iter().enumerate() {
        let mut taken = 0;
        for (kind, name) in line.entities().filter(|entity| entity.1.len() < 10) {
            let first = name.start as usize;
            let start =
                first - usize::from(QUARTERS.has(key_at(line.tokens, first.wrapping_sub(1))));
            let fit = fit_as_place(line, kind, Span::new(start, name.end as usize));
            if fit == 0.0 || first < taken {
                continue;
            }
            taken = with_region(line, name.end as usize);
            let least = if line.position == 0 && line.is_on_topic { 0.35 } else { 0.0 };
            let attached = attachment(line, name).max(least);
            if attached > 0.0 && !story.is_background(line, start) {
                let is_topical = story.topic.holds(&line.tokens[first]);
                let weight = line.weight * attached * if is_topical { fit + 0.25 } else { fit };
                findings.push(Finding { line: index, tokens: Span::new(start, taken), weight });
            }
        }
    }
    findings
}

/// From 0 to about 1: how far the words before a name make it the scene of something.
fn fit_as_place(line: &Line, kind: EntityKind, name: Span) -> f32 {
    let back = |steps: usize| key_at(line.tokens, (name.start as usize).wrapping_sub(steps));
    let steps = 1 + usize::from(back(1) == const { key("the") });
    let (opener, is_of) = (back(steps), back(steps) == const { key("of") });
    let is_settlement = is_of && SETTLEMENTS.has(back(steps + 1));
    // "east of the capital" gives only a landmark.
    let is_landmark =
        (2..6).any(|steps| BEARINGS.has(back(steps)) && back(steps - 1) == const { key("of") });
    let is_owner = key_at(line.tokens, name.end as usize) == const { key("'s") };
    match kind {
        _ if NOT_WHERE.has(opener) => 0.0,
        EntityKind::Location if is_landmark => 0.6,
        EntityKind::Location | EntityKind::Person | EntityKind::Organization if is_settlement => {
            1.15
        }
        EntityKind::Location if is_owner => 0.45,
        EntityKind::Location if AT_PLACE.has(opener) || HAPPENS.has(opener) => 1.0,
        EntityKind::Location if is_of => 0.6,
        EntityKind::Location => 0.3,
        // A tagger that has never met a town may take it for any other name.
        EntityKind::Person | EntityKind::Organization if AT_PLACE.has(opener) && !is_owner => 0.7,
        _ => 0.0,
    }
}

/// `end`, moved past the region in "Redfield, Colo.", unless the names are a list.
fn with_region(line: &Line, end: usize) -> usize {
    let place_end = |at| match line.entity_at(at) {
        Some((EntityKind::Location, name)) if name.len() < 6 => Some(name.end as usize),
        _ => None,
    };
    let region_end = match &line.tokens[end..] {
        [comma, ..] if !comma.is_mark(',') => None,
        [_, short, stop, comma, ..]
            if short.has_capital() && stop.is_mark('.') && comma.is_mark(',') =>
        {
            Some(end + 3)
        }
        _ => place_end(end + 1),
    };
    let stands_alone = |&end: &usize| {
        let next = key_at(line.tokens, end);
        next != const { key("and") } && next != const { key("'s") } && place_end(end + 1).is_none()
    };
    region_end.filter(stands_alone).unwrap_or(end)
}
