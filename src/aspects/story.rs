//! The sentences that may hold answers, oldest first, and how far each can be trusted.

use std::cell::Cell;

use super::ballot::Finding;
use super::cues::{Cue, Matcher};
use super::grammar::{is_year, key_at};
use super::rules::{self, Question};
use super::topic::Topic;
use super::word_list::word_list;
use super::{Answer, Category};
use crate::article::Collection;
use crate::entities::{Entity, EntityKind};
use crate::structure::Role;
use crate::text::{Span, Token, WordKey, key};

/// A body sentence. Token indices count from its first token.
pub(super) struct Line<'a> {
    pub article: u32,
    pub sentence: u32,
    /// How many body sentences come before it in its article.
    pub position: u32,
    pub text: &'a str,
    pub tokens: &'a [Token],
    /// From 0 to 1: high near the top of an article that is typical of the collection.
    pub weight: f32,
    /// Where the category's rules match.
    pub cues: Vec<Cue>,
    /// Whether it names the event or the main subject.
    pub is_on_topic: bool,
    /// Whether it states the answer to the aspect in hand.
    pub states_answer: Cell<bool>,
    entities: &'a [Entity],
    first_token: u32,
}

impl Line<'_> {
    pub fn entities(&self) -> impl Iterator<Item = (EntityKind, Span)> {
        self.entities.iter().map(|Entity { kind, tokens, .. }| {
            (
                *kind,
                Span { start: tokens.start - self.first_token, end: tokens.end - self.first_token },
            )
        })
    }

    /// The entity that a token is part of.
    #[inline(never)]
    pub fn entity_at(&self, at: usize) -> Option<(EntityKind, Span)> {
        let index = self
            .entities
            .partition_point(|entity| (entity.tokens.end - self.first_token) as usize <= at);
        let Entity { kind, tokens, .. } = self.entities.get(index)?;
        let span =
            Span { start: tokens.start - self.first_token, end: tokens.end - self.first_token };
        (span.start as usize <= at).then_some((*kind, span))
    }

    /// The cue that names an event at this token.
    #[inline(never)]
    pub fn event_at(&self, at: usize) -> Option<&Cue> {
        let first = self.cues.partition_point(|cue| (cue.tokens.start as usize) < at);
        let mut here = self.cues[first..].iter().take_while(|cue| cue.tokens.start as usize == at);
        here.find(|cue| cue.rule.question == Question::Event)
    }

    pub fn answer(&self, tokens: Span) -> Answer {
        let end = tokens.end as usize;
        let span = self.tokens[tokens.start as usize].span.through(self.tokens[end - 1].span);
        Answer { article: self.article, sentence: self.sentence, span }
    }
}

pub(super) struct Story<'a> {
    pub collection: &'a Collection<'a>,
    pub category: Category,
    pub topic: &'a Topic,
    pub lines: Vec<Line<'a>>,
    /// The year and month of the first report, the month both in full and abbreviated.
    reported: Option<[WordKey; 3]>,
    /// The answer to "when", once it is known.
    pub when: &'a [Token],
}

word_list!(pub(super) MONTHS = "january february march april may june july august september october november december
    jan feb mar apr may jun jul aug sept oct nov dec");
word_list!(OTHER_EVENT = "separate separately elsewhere similar previous unrelated");
word_list!(
    STANDS_IN = "disease virus illness illnesses outbreak infection drug condition species decline
    population numbers"
);
word_list!(LONG_SPANS = "year month decade summer winter spring autumn fall");
word_list!(NOT_DATING = "since until by built opened born");
word_list!(CARRIES_ON = "when which that killing leaving injuring wounding destroying and");

impl<'a> Story<'a> {
    pub fn new(collection: &'a Collection, topic: &'a Topic, category: Category) -> Self {
        let matcher = Matcher::new(rules::rules(category));
        let (mut lines, mut reported) = (Vec::new(), None);
        for index in collection.in_order_of_time() {
            let article = &collection.articles[index as usize];
            if let Some(date) = article.date.filter(|_| reported.is_none()) {
                let (year, month) = date.year_and_month();
                let name = |offset| MONTHS.0[usize::from(month) - 1 + offset];
                reported = Some([WordKey::of_word(&year.to_string()), name(0), name(12)]);
            }
            let typicality = topic.typicality(article);
            let numbered = article.sentences.iter().zip(0..);
            let body =
                numbered.filter(|(sentence, _)| sentence.role == Role::Body && article.is_english);
            let mut position = 0;
            for (sentence, number) in body {
                let tokens = article.tokens_in(sentence);
                if tokens.iter().rev().take(2).any(|token| token.is_mark('?')) {
                    continue;
                }
                let cues = matcher.find(tokens);
                let is_quoted = usize::from(sentence.quoting.quoted_tokens) * 2 > tokens.len();
                let prominence = 0.25 + 0.75 / (1.0 + position as f32 * 0.5);
                lines.push(Line {
                    article: index,
                    sentence: number,
                    position,
                    text: article.content.text,
                    tokens,
                    weight: prominence * typicality * if is_quoted { 0.4 } else { 1.0 },
                    is_on_topic: topic.is_named_in(tokens)
                        || cues.iter().any(|cue| cue.rule.question == Question::Event),
                    cues,
                    states_answer: Cell::new(false),
                    entities: article.entities_in(sentence),
                    first_token: sentence.tokens.start,
                });
                // A scrap at the top does not take the place of the lead.
                position += u32::from(sentence.words > 3 || position > 0);
            }
        }
        Self { collection, category, topic, lines, reported, when: &[] }
    }

    /// Whether the articles are too few to be expected to repeat one another.
    pub fn is_small(&self) -> bool {
        self.collection.articles.len() < 4
    }

    /// The least score for an aspect that a story may not state. More articles hold more stray
    /// matches, and repeat what is true.
    pub fn high_bar(&self) -> f32 {
        0.26 + 0.018 * self.collection.articles.len().min(10) as f32
    }

    /// Whether the token at `at` names the event or, where there is none, the main subject.
    #[inline(never)]
    pub fn names_matter(&self, line: &Line, at: usize) -> bool {
        match self.category {
            Category::Accident | Category::Attack => line.event_at(at).is_some(),
            _ => line
                .tokens
                .get(at)
                .is_some_and(|token| self.topic.holds(token) || STANDS_IN.has(token.key)),
        }
    }

    /// Where the event is a storm with a name, mutes what is said of other storms.
    pub fn mute_other_storms(&mut self, event: &[Token]) {
        let Some(own) = event.last_chunk().and_then(storm_name) else { return };
        let mut is_of_other = false;
        for line in &mut self.lines {
            // What follows another storm's name is about it, until this one is named again.
            is_of_other &= line.position > 0;
            for (at, token) in line.tokens.iter().enumerate() {
                is_of_other |= line.tokens[at..].first_chunk().and_then(storm_name).is_some();
                is_of_other &= token.key != own;
            }
            if is_of_other {
                line.weight *= 0.2;
            }
        }
    }

    /// The tokens of a finding.
    #[inline(never)]
    pub fn words(&self, finding: &Finding) -> &'a [Token] {
        &self.lines[finding.line].tokens[finding.tokens.range()]
    }

    /// Whether the word at `at` dates something to another time than the event's.
    fn is_distant(&self, line: &Line, at: usize) -> bool {
        let (token, word) = (&line.tokens[at], |at| key_at(line.tokens, at));
        let is_date = is_year(line.text, token)
            || (token.has_capital() && at > 0 && MONTHS.has(token.key))
            || (token.key == const { key("ago") }
                && word(at.wrapping_sub(1)) != const { key("days") })
            || (token.key == const { key("earlier") }
                && word(at.wrapping_sub(1)) == const { key("years") })
            || (token.key == const { key("last") } && LONG_SPANS.has(word(at + 1)));
        let is_limit = || {
            (1..3).any(|back| NOT_DATING.has(word(at.wrapping_sub(back))))
                && !line.tokens[at + 1..]
                    .iter()
                    .take(2)
                    .any(|next| next.is_content() || next.key == const { key("when") })
        };
        is_date
            && !self.reported.is_some_and(|keys| keys.contains(&token.key))
            && !self.when.iter().any(|own| own.key == token.key)
            && !is_limit()
    }

    /// Whether the token at `at` is part of a statement about some other event.
    pub fn is_background(&self, line: &Line, at: usize) -> bool {
        if matches!(self.category, Category::Health | Category::Resources) {
            return false;
        }
        let tokens = line.tokens;
        let is_comma = |&at: &usize| {
            tokens[at].is_mark(',')
                && !tokens.get(at + 1).is_some_and(|next| is_year(line.text, next))
        };
        let part_before = |at: usize| {
            let floor = at.saturating_sub(30);
            (floor..at).rfind(is_comma).map_or(floor, |comma| comma + 1)
        };
        let mut start = part_before(at);
        if start > 0 && CARRIES_ON.has(key_at(tokens, start)) {
            start = part_before(start - 1);
        }
        let ceiling = tokens.len().min(at + 15);
        let end = (at..ceiling)
            .find(|at| is_comma(at) || key_at(tokens, *at) == const { key("after") })
            .unwrap_or(ceiling);
        let opening = (0..start.min(8)).take_while(|at| !is_comma(at));
        // A lead is about its own event, whenever that was.
        let start = if line.position == 0 {
            start.max(
                tokens.iter().take(at.min(30)).position(|token| token.is_mark(',')).unwrap_or(end),
            )
        } else {
            start
        };
        (start..end)
            .chain(opening.filter(|_| line.position > 0))
            .any(|at| OTHER_EVENT.has(key_at(tokens, at)) || self.is_distant(line, at))
    }
}

word_list!(STORMS = "hurricane typhoon cyclone storm");

fn storm_name([kind, name]: &[Token; 2]) -> Option<WordKey> {
    (STORMS.has(kind.key) && name.has_capital() && kind.has_capital()).then_some(name.key)
}
