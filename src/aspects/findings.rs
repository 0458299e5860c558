//! Applies the rules for one question, and keeps the spans that make sense as its answer.

use super::Category;
use super::ballot::Finding;
use super::cues::Cue;
use super::grammar::{clause_start, is_denied, key_at};
use super::rules::{Need, Question, Shape};
use super::shapes::{self, is_date};
use super::story::{Line, Story};
use super::word_list::word_list;
use crate::entities::EntityKind;
use crate::text::{Kind, Span, Token, key};

word_list!(
    PROPERTY = "home homes house houses building buildings village villages town towns road
    roads bridge bridges car cars vehicles shops stores businesses school schools hotel windows roof
    roofs crops farmland acres hectares structures property lines trees damage homeless power
    electricity warehouse factory church mosque station boats wall walls offices market"
);
word_list!(
    PEOPLE = "people children women men adults patients infants babies americans residents
    students workers teenagers teens smokers elderly girls boys users consumers customers passengers
    persons guests pupils mothers"
);
word_list!(
    HAZARDS = "hunting poaching poachers loss development pollution warming climate logging
    deforestation fishing overfishing disease drought farming agriculture mining dams destruction
    erosion sewage runoff trade pesticides invasive human bleaching"
);
word_list!(
    CRIMES = "murder manslaughter homicide fraud corruption bribery conspiracy assault rape
    theft robbery larceny embezzlement laundering perjury obstruction terrorism kidnapping
    molestation abuse drug gun weapons trafficking smuggling racketeering espionage treason evasion
    crimes genocide negligence arson battery trading"
);
word_list!(
    /// These cause other disasters, and news rarely says what caused them.
    FORCES = "earthquake earthquakes quake tremor temblor hurricane typhoon cyclone storm storms
    blizzard snowstorm eruption wave");
word_list!(
    NOT_A_CAUSE = "not unknown unclear under still being takeoff taking leaving departing
    midnight dawn dark"
);
word_list!(INTERVALS = "shortly soon just minutes hours days seconds moments weeks");

/// What the rules for `question` find, in the order of the story's lines. `chief` holds the answer
/// to the category's first aspect, which says what or whom the others must be about.
pub(super) fn of(story: &Story, question: Question, chief: &[Token]) -> Vec<Finding> {
    let is_of_facts = !matches!(story.category, Category::Health | Category::Resources)
        && question != Question::Countermeasures;
    let mut findings = Vec::new();
    for (index, line) in story.lines.iter().enumerate() {
        for cue in line.cues.iter().filter(|cue| cue.rule.question == question) {
            let (start, end) = (cue.tokens.start as usize, cue.tokens.end as usize);
            // "Pleaded not guilty" and "no damage" are answers; "was not destroyed" is none.
            let checked = if cue.rule.shape == Shape::Match { start } else { end - 1 };
            if !is_met(story, line, cue)
                || is_denied(line.tokens, checked, is_of_facts)
                || story.is_background(line, start)
            {
                continue;
            }
            let Some((tokens, form)) = shapes::span(line, cue) else { continue };
            let fit =
                form * sense(story, line, cue, tokens, chief) * concern(story, index, cue, chief);
            let weight = line.weight * fit * f32::from(cue.rule.tenths) / 10.0;
            if weight > 0.0 {
                findings.push(Finding { line: index, tokens, weight });
            }
        }
    }
    findings
}

fn is_met(story: &Story, line: &Line, cue: &Cue) -> bool {
    let (start, end) = (cue.tokens.start as usize, cue.tokens.end as usize);
    let names_it = |at| story.names_matter(line, at);
    match cue.rule.need {
        Need::Nothing => true,
        Need::Topic => line.is_on_topic,
        // The first sentences of a report on a disease or species are about it, named or not.
        Need::MatterBefore
            if line.position < 3
                && story.collection.articles.len() < 3
                && matches!(story.category, Category::Health | Category::Resources) =>
        {
            true
        }
        Need::MatterBefore => {
            (clause_start(line.tokens, start).saturating_sub(3)..end).any(names_it)
        }
        Need::MatterAfter => (end..end + 5).any(names_it),
    }
}

/// From 0 to about 1: how far the words of a span are of the kind that the question asks for.
fn sense(story: &Story, line: &Line, cue: &Cue, span: Span, chief: &[Token]) -> f32 {
    let words = &line.tokens[span.range()];
    let has = |test: &dyn Fn(&Token) -> bool| words.iter().any(test);
    let is_chief = |token: &Token| chief.iter().any(|word| word.term == token.term);
    let has_figure = has(&|token| token.kind == Kind::Number);
    let is_sound = has(&|token| token.is_content() && !is_chief(token))
        && match cue.rule.question {
            Question::Damages => {
                has_figure
                    || (cue.rule.shape == Shape::Clause && line.position < 6)
                    || has(&|token| PROPERTY.has(token.key))
            }
            Question::Affected => {
                let names_people = words.iter().take(7).any(|token| PEOPLE.has(token.key));
                names_people && (words.len() > 1 || words[0].key != const { key("people") })
            }
            // The risk of the disease itself is not how it harms.
            Question::How
                if chief.last().is_some_and(|head| has(&|token| token.term == head.term)) =>
            {
                false
            }
            Question::Charges if cue.tokens.len() == 1 => has(&|token| CRIMES.has(token.key)),
            Question::Why if story.category == Category::Accident => {
                let names_chief =
                    chief.last().is_some_and(|head| has(&|token| token.term == head.term));
                !chief.iter().any(|word| FORCES.has(word.key))
                    && !names_chief
                    && !NOT_A_CAUSE.has(words[0].key)
                    && !is_date(line, span.start as usize)
                    && !INTERVALS
                        .has(key_at(line.tokens, (cue.tokens.end as usize).wrapping_sub(2)))
            }
            Question::Why | Question::How | Question::Threats => {
                let last = words[words.len() - 1].span.of(line.text);
                let is_bare_verb = words.len() == 1
                    && story.category == Category::Investigation
                    && (last.ends_with("ing") || last.ends_with("ed"));
                !last.ends_with("ly") && !is_bare_verb
            }
            _ => true,
        };
    let is_expected = match cue.rule.question {
        Question::Who => has(&|token| story.topic.holds(token)),
        Question::Threats => has(&|token| HAZARDS.has(token.key)),
        _ => true,
    };
    f32::from(is_sound) * if is_expected { 1.0 } else { 0.55 }
}

/// From 0 to 1: how surely a line is about the matter in hand, and not another that it mentions.
fn concern(story: &Story, index: usize, cue: &Cue, chief: &[Token]) -> f32 {
    let line = &story.lines[index];
    if story.category != Category::Investigation {
        return if line.is_on_topic || line.position < 4 { 1.0 } else { 0.7 };
    }
    let is_named = chief.last().is_some_and(Token::has_capital);
    if !is_named || cue.rule.question == Question::Investigators {
        return 1.0;
    }
    let start = cue.tokens.start as usize;
    let names_accused = |tokens: &[Token]| {
        tokens
            .iter()
            .take(80)
            .any(|token| token.is_content() && chief.iter().any(|word| word.term == token.term))
    };
    let is_person = |&at: &usize| matches!(line.entity_at(at), Some((EntityKind::Person, _)));
    let nearest = (start.saturating_sub(25)..start).rfind(is_person);
    let is_personal = matches!(cue.rule.question, Question::Plea | Question::Sentence);
    match nearest {
        Some(at) if names_accused(&line.tokens[at..=at]) => 1.0,
        _ if names_accused(&line.tokens[cue.tokens.range()]) => 1.0,
        Some(_) if is_personal => 0.0,
        // "A Leeds man pleaded guilty to threatening Reyes".
        None if is_personal
            && key_at(line.tokens, 0) == const { key("a") }
            && names_accused(&line.tokens[start..]) =>
        {
            0.0
        }
        _ if names_accused(line.tokens) || line.position == 0 => 0.9,
        Some(_) => 0.3,
        None if line.position < 4 || names_accused(story.lines[index - 1].tokens) => 0.8,
        None => 0.4,
    }
}

/// A surname with its first name, unless the articles give it to several people.
pub(super) fn in_full(story: &Story, name: Finding) -> Finding {
    let &[surname] = story.words(&name) else { return name };
    let mut fuller = None;
    for (index, line) in story.lines.iter().enumerate() {
        for (kind, tokens) in line.entities() {
            if let (EntityKind::Person, [first, .., last]) = (kind, &line.tokens[tokens.range()])
                && last.key == surname.key
                && tokens.len() < 6
                && fuller.get_or_insert((first.key, Finding { line: index, tokens, ..name })).0
                    != first.key
            {
                return name;
            }
        }
    }
    fuller.map_or(name, |found| found.1)
}
