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
    erosion sewage runoff trade pesticides invasive bleaching"
);
word_list!(
    CRIMES = "murder manslaughter homicide fraud corruption bribery conspiracy assault rape
    theft robbery larceny embezzlement laundering perjury obstruction terrorism kidnapping
    molestation abuse drug gun weapons trafficking smuggling racketeering espionage treason evasion
    humanity war genocide negligence arson battery trading"
);
word_list!(
    /// These cause other disasters, and news rarely says what caused them.
    FORCES = "earthquake earthquakes quake tremor temblor hurricane typhoon cyclone storm storms
    blizzard snowstorm eruption wave");
word_list!(
    NOT_A_CAUSE = "not unknown unclear under still being takeoff taking leaving departing
    midnight dawn dark"
);
word_list!(BARE_CHARGES = "charge charges counts crimes offences offenses");
word_list!(MOTIVES = "revenge retaliation reprisal retribution avenge");
word_list!(RULINGS = "charged sentenced");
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
            if !makes_sense(line, cue, tokens, chief) {
                continue;
            }
            let is_stranger =
                question == Question::Who && !story.topic.is_named_in(&line.tokens[tokens.range()]);
            let fit = form * if is_stranger { 0.55 } else { concern(story, line, cue, chief) };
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
                && story.is_small()
                && matches!(story.category, Category::Health | Category::Resources) =>
        {
            true
        }
        Need::MatterBefore => {
            (clause_start(line.tokens, start).saturating_sub(3)..end).any(names_it)
        }
        Need::Ruling => {
            let before = &line.tokens[start.saturating_sub(20)..start];
            before.last().is_some_and(|last| last.is_mark(',')) && RULINGS.is_in(before)
        }
        Need::MatterAfter => (end..end + 5).any(names_it),
    }
}

/// Whether the words of a span are of the kind that the question asks for.
fn makes_sense(line: &Line, cue: &Cue, span: Span, chief: &[Token]) -> bool {
    let words = &line.tokens[span.range()];
    let is_chief = |token: &Token| chief.iter().any(|word| word.term == token.term);
    // A disease is not its own effect, nor a crash its own cause.
    let is_circular = chief.last().is_some_and(|head| words.iter().any(|t| t.term == head.term));
    words.iter().any(|token| token.is_content() && !is_chief(token))
        && match cue.rule.question {
            // What an attack avenges is another event.
            Question::Event => {
                let start = span.start as usize;
                !MOTIVES.is_in(&line.tokens[start.saturating_sub(4)..start])
            }
            Question::Damages => {
                PROPERTY.is_in(words) || words.iter().any(|token| token.kind == Kind::Number)
            }
            Question::Affected => PEOPLE.is_in(words) && words[0].key != const { key("people") },
            Question::How => !is_circular,
            Question::Threats => cue.rule.tenths > 9 || HAZARDS.is_in(words),
            Question::Charges => {
                CRIMES.is_in(words) || (cue.tokens.len() > 1 && !BARE_CHARGES.is_in(words))
            }
            Question::Why => {
                let before_link = key_at(line.tokens, (cue.tokens.end as usize).wrapping_sub(2));
                !is_circular
                    && !FORCES.is_in(chief)
                    && !NOT_A_CAUSE.has(words[0].key)
                    && !is_date(line, span.start as usize)
                    && !INTERVALS.has(before_link)
            }
            _ => true,
        }
}

/// From 0 to 1: how surely a line is about the matter in hand, and not another that it mentions.
fn concern(story: &Story, line: &Line, cue: &Cue, chief: &[Token]) -> f32 {
    let is_of_accused =
        matches!(cue.rule.question, Question::Charges | Question::Plea | Question::Sentence)
            || (cue.rule.question == Question::Why && story.category == Category::Investigation);
    if is_of_accused && chief.last().is_some_and(Token::has_capital) {
        // The last person named up to the end of the cue is the one that it speaks of.
        let end = cue.tokens.end as usize;
        let mut fit = if line.position < 4 { 0.85 } else { 0.5 };
        let is_personal = matches!(cue.rule.question, Question::Plea | Question::Sentence);
        for at in end.saturating_sub(30)..line.tokens.len().min(end + 20) {
            let token = &line.tokens[at];
            let is_accused =
                token.has_capital() && chief.iter().any(|word| word.term == token.term);
            if at >= end {
                // "A Leeds man pleaded guilty to threatening Reyes".
                if is_accused && is_personal && fit < 1.0 {
                    fit = 0.0;
                }
            } else if is_accused {
                fit = 1.0;
            } else if matches!(line.entity_at(at), Some((EntityKind::Person, _))) {
                fit = if is_personal || at > cue.tokens.start as usize { 0.0 } else { 0.5 };
            }
        }
        return fit;
    }
    if line.is_on_topic || line.position < 4 { 1.0 } else { 0.7 }
}
