//! Names, and the entities that they and quantities refer to.

pub mod candidates;
mod casing;
mod entity;
pub mod features;
pub mod labels;
mod linking;
pub mod model;
mod names;
mod setting;
mod words;

pub use entity::{Entity, EntityId, EntityKind};

use model::Model;
use words::{ABBREVIATIONS, BEFORE_MONTHS, NAMING_MONTHS, STATES};

use crate::quantities::{self, Measure, Quantity};
use crate::structure::Sentence;
use crate::text::{Case, Gap, Kind, Span, Token};
use crate::{Result, Tables};

/// Finds the entities in articles. One serves a whole call.
pub struct Tagger<'a> {
    model: Model<'a>,
}

/// The mentions in one article, each list in text order and without overlaps.
#[derive(Default)]
pub struct Mentions {
    /// Those in the text. None crosses a sentence's end.
    pub in_text: Vec<Entity>,
    /// Those in the headline, with the same ids.
    pub in_headline: Vec<Entity>,
}

impl<'a> Tagger<'a> {
    /// Views the model.
    pub fn new(tables: &Tables<'a>) -> Result<Self> {
        Ok(Self { model: Model::new(tables)? })
    }

    /// Tags an article's text, and its headline with the text's help.
    pub fn tag(
        &mut self,
        text: &str,
        tokens: &[Token],
        sentences: &[Sentence],
        headline: Option<(&str, &[Token])>,
    ) -> Mentions {
        let (title, title_tokens) = headline.unwrap_or_default();
        let [names, title_names] = self.names([text, title], tokens, sentences, title_tokens);
        let mut in_text = Vec::with_capacity(names.len() * 3 / 2);
        let mut rest = &names[..];
        for sentence in sentences {
            let count = rest.iter().take_while(|name| name.tokens.end <= sentence.tokens.end);
            let own;
            (own, rest) = rest.split_at(count.count());
            merge(text, tokens, sentence.tokens, own, &mut in_text);
        }
        let mut in_headline = Vec::new();
        merge(
            title,
            title_tokens,
            Span::new(0, title_tokens.len()),
            &title_names,
            &mut in_headline,
        );
        linking::link([(text, tokens, &mut in_text), (title, title_tokens, &mut in_headline)]);
        Mentions { in_text, in_headline }
    }

    /// The names in the text and those in the headline.
    fn names(
        &self,
        texts: [&str; 2],
        tokens: &[Token],
        sentences: &[Sentence],
        headline: &[Token],
    ) -> [Vec<Entity>; 2] {
        let mut names = [Vec::with_capacity(tokens.len() / 8), Vec::new()];
        candidates::batches(tokens, sentences, headline, &mut |batch| {
            names::read(batch, &mut self.model.score(batch, texts), &mut names);
        });
        names
    }
}

/// Appends a sentence's names and quantities in order. Where two overlap, a quantity with a figure
/// in it wins ("US$5", "May 3"), and otherwise the name does ("Theresa May", "Sunday Courier").
#[inline(never)]
fn merge(text: &str, tokens: &[Token], sentence: Span, names: &[Entity], out: &mut Vec<Entity>) {
    let (tokens, from) = (&tokens[..sentence.end as usize], out.len());
    let mut names = names
        .iter()
        .enumerate()
        .map(|(at, name)| {
            let room = names.get(at + 1).map_or(tokens.len(), |next| next.tokens.start as usize);
            with_full_stop(text, tokens, with_syllable(&tokens[..room], *name))
        })
        .peekable();
    quantities::find(text, &tokens[sentence.range()], &mut |Quantity { tokens: span, measure }| {
        let quantity = Entity::new(span, sentence.start, measure.into());
        let Span { start, end } = quantity.tokens;
        while let Some(name) = names.next_if(|name| name.tokens.end <= start) {
            out.push(name);
        }
        let is_figure = |token: &Token| matches!(token.kind, Kind::Number | Kind::Code);
        if tokens[quantity.tokens.range()].iter().any(is_figure) {
            while names.next_if(|name| name.tokens.start < end).is_some() {}
        }
        match names.peek_mut() {
            Some(name) if name.tokens.start < end => {}
            Some(name) if is_given_name(tokens, quantity.tokens, name) => name.tokens.start = start,
            _ => out.push(quantity),
        }
    });
    out.extend(names);
    let mut kept = from;
    for at in from..out.len() {
        let next = out[at];
        if kept == from || !joins_at_initial(tokens, &mut out[kept - 1], &next) {
            (out[kept], kept) = (next, kept + 1);
        }
    }
    out.truncate(kept);
}

/// Extends "Dale R" over "Osgood", where only the initial's full stop divides them.
fn joins_at_initial(tokens: &[Token], first: &mut Entity, rest: &Entity) -> bool {
    let between = &tokens[first.tokens.end as usize - 1..rest.tokens.start as usize];
    let joins = rest.kind == EntityKind::Person
        && first.kind <= EntityKind::Location
        && first.tokens.len() > 1
        && matches!(between, [initial, stop] if initial.span.len() == 1 && initial.has_capital() && stop.is_mark('.'));
    if joins {
        (first.tokens.end, first.kind) = (rest.tokens.end, rest.kind);
    }
    joins
}

/// Tells "said April Voss" from "in April Voss left".
fn is_given_name(tokens: &[Token], date: Span, name: &Entity) -> bool {
    let at = date.start as usize;
    name.tokens == Span::new(at + 1, at + 2)
        && name.kind == EntityKind::Person
        && NAMING_MONTHS.has(tokens[at].key)
        && !tokens.get(at.wrapping_sub(1)).is_some_and(|before| BEFORE_MONTHS.has(before.key))
}

/// Takes the "-ho" of "Park Dae-ho" into a full name, but not the "-led" of "Ada Stone-led".
fn with_syllable(tokens: &[Token], mut name: Entity) -> Entity {
    if let [hyphen, syllable, ..] = &tokens[name.tokens.end as usize..]
        && name.kind == EntityKind::Person
        && name.tokens.len() > 1
        && hyphen.is_mark('-')
        && hyphen.span.len() == 1
        && (hyphen.gap, syllable.gap) == (Gap::None, Gap::None)
        && (syllable.kind, syllable.case) == (Kind::Word, Case::Lower)
        && syllable.span.len() == 2
    {
        name.tokens.end += 2;
    }
    name
}

/// Takes the full stop of "U.S.", "Co." or "Colo." into the name.
fn with_full_stop(text: &str, tokens: &[Token], mut name: Entity) -> Entity {
    if let [last, stop, ..] = &tokens[name.tokens.end as usize - 1..]
        && stop.is_mark('.')
        && stop.gap == Gap::None
        && stop.span.len() == 1
        && (ABBREVIATIONS.has(last.key)
            || (STATES.has(last.key) && name.kind == EntityKind::Location)
            || (last.case == Case::Upper && last.span.of(text).contains('.')))
    {
        name.tokens.end += 1;
    }
    name
}

impl From<Measure> for EntityKind {
    fn from(measure: Measure) -> Self {
        match measure {
            Measure::Date => Self::Date,
            Measure::Time => Self::Time,
            Measure::Money => Self::Money,
            Measure::Percent => Self::Percent,
        }
    }
}
