//! Labelled texts, brought to one convention and read as the tagger reads them.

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
        let sentences = structure::read(&text, &tokens, None).sentences;
        Self { text, tokens, sentences, labels }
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

/// A span without a leading "the", or a trailing possessive or full stop.
pub fn trimmed(text: &str, span: Span) -> Span {
    let whole = span.of(text);
    let rest = ["the ", "The ", "THE "].iter().find_map(|the| whole.strip_prefix(the));
    let rest = rest.unwrap_or(whole);
    let endings = ["'s", "’s", "'S", "’S", "'", "’"];
    let kept = endings.iter().find_map(|ending| rest.strip_suffix(ending)).unwrap_or(rest);
    let start = span.end as usize - rest.len();
    Span::new(start, start + kept.trim_end_matches(['.', ' ']).len())
}

/// The Worldwide corpus labels names within names, and its flat form keeps only the inner one whole:
/// "[Bank of] [Ghana]". This puts the outer names together again, and counts buildings as places.
pub fn rejoin_nested_names(document: &mut Document) {
    let text = &document.text;
    let mut joined: Vec<Label> = Vec::new();
    for mut label in std::mem::take(&mut document.labels) {
        if let Some(last) = joined.last_mut()
            && last.span.end <= label.span.start
            && matches!(&text[last.span.end as usize..label.span.start as usize], "" | " ")
        {
            let is_inner = |label: &Label| matches!(&*label.original, "Location" | "NORP");
            let is_outer = |label: &Label| matches!(&*label.original, "Organization" | "Facility");
            let last_word = last.span.of(text).rsplit(' ').next().unwrap_or_default();
            let is_cut = ["of", "the", "for", "in", "de"].contains(&last_word);
            let is_acronym = !label.span.of(text).contains(char::is_lowercase);
            let is_head = is_outer(&label) || label.original == "Misc";
            if is_inner(last)
                && is_head
                && !is_acronym
                && !label.span.of(text).starts_with(['\'', '’'])
            {
                label.span.start = last.span.start;
                *last = label;
                continue;
            }
            if (is_inner(&label) && (is_cut || is_outer(last)))
                || (is_outer(last) && label.original == last.original)
            {
                last.span.end = label.span.end;
                continue;
            }
        }
        joined.push(label);
    }
    for label in joined.iter_mut().filter(|label| label.original == "Facility") {
        label.kind = Some(EntityKind::Location);
    }
    document.labels = joined;
}
