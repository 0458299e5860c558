//! Labelled texts, read as the tagger reads them.

use anyhow::Result;
use gistmark::entities::labels::CLASSES;
use gistmark::entities::{EntityKind, Mentions, Tagger};
use gistmark::lexicon::{Lexicon, Vocabulary};
use gistmark::structure::{self, Sentence};
use gistmark::text::{Span, Token};
use serde::Deserialize;

use crate::corpora;

/// The index in [`CLASSES`] of names that are not reported.
pub const OTHER: usize = CLASSES.len() - 1;

#[derive(Deserialize)]
struct Record {
    text: String,
    entities: Vec<RecordLabel>,
}

#[derive(Deserialize)]
struct RecordLabel {
    start: usize,
    end: usize,
    #[serde(rename = "type")]
    kind: String,
    label: String,
}

/// A labelled stretch of bytes.
#[derive(Clone)]
pub struct Label {
    pub span: Span,
    /// None for nationalities, events, products and works.
    pub kind: Option<EntityKind>,
    /// The corpus's own, finer name for it.
    pub original: String,
}

impl Label {
    /// Its index in [`CLASSES`], if it is a name.
    pub fn class(&self) -> Option<usize> {
        CLASSES.iter().position(|&kind| kind == self.kind)
    }
}

pub struct Document {
    pub text: String,
    pub tokens: Vec<Token>,
    pub sentences: Vec<Sentence>,
    /// In order.
    pub labels: Vec<Label>,
}

impl Document {
    pub fn new(lexicon: Lexicon, text: String, labels: Vec<Label>) -> Self {
        let tokens = Vocabulary::new(lexicon, text.len()).read(&text);
        let sentences = structure::read(&text, &tokens, None, structure::MOST_UNITS).sentences;
        Self { text, tokens, sentences, labels }
    }

    /// A list of names as a text, one to a paragraph.
    pub fn of_names(lexicon: Lexicon, names: Vec<(String, Option<EntityKind>)>) -> Self {
        let (mut text, mut labels) = (String::new(), Vec::new());
        for (name, kind) in names {
            let span = Span::new(text.len(), text.len() + name.len());
            labels.push(Label { span, kind, original: String::new() });
            text += &(name + "\n\n");
        }
        Self::new(lexicon, text, labels)
    }

    /// What the tagger finds.
    pub fn tagged(&self, tagger: &mut Tagger) -> Vec<Label> {
        let Mentions { in_text, .. } = tagger.tag(&self.text, &self.tokens, &self.sentences, None);
        let labels = in_text.iter().map(|entity| {
            let tokens = &self.tokens[entity.tokens.range()];
            let span = tokens[0].span.through(tokens[tokens.len() - 1].span);
            Label { span, kind: Some(entity.kind), original: String::new() }
        });
        labels.collect()
    }
}

/// A set under `entities/`, labelled as its makers left it.
pub fn read(name: &str, lexicon: Lexicon) -> Result<Vec<Document>> {
    let records: Vec<Record> = corpora::records(&format!("entities/{name}"))?;
    let document = |Record { text, entities }| {
        let offsets: Vec<usize> = text.char_indices().map(|at| at.0).chain([text.len()]).collect();
        let label = |label: RecordLabel| Label {
            span: Span::new(offsets[label.start], offsets[label.end]),
            kind: kind_named(&label.kind),
            original: label.label,
        };
        let mut labels: Vec<Label> = entities.into_iter().map(label).collect();
        labels.sort_by_key(|label| label.span.start);
        Document::new(lexicon, text, labels)
    };
    Ok(records.into_iter().map(document).collect())
}

fn kind_named(name: &str) -> Option<EntityKind> {
    use EntityKind::*;
    let kinds = [Person, Organization, Location, Date, Time, Money, Percent];
    kinds.into_iter().find(|kind| format!("{kind:?}").eq_ignore_ascii_case(name))
}
