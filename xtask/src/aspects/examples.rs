//! The articles that the category model learns from, and their labels.

use std::collections::HashMap;

use anyhow::{Context, Result};
use gistmark::article::{Depth, Reader};
use gistmark::aspects::category::features;
use gistmark::text::{Habit, WordKey};
use gistmark::{Input, Tables};
use serde::Deserialize;

use super::CLASSES;
use crate::corpora;

const SINGLE_SETS: [&str; 6] = [
    "news/allsides",
    "news/bbc",
    "news/realtimeqa",
    "news/wikinews",
    "single/cnndm-train",
    "single/duc2001-train",
];
/// Only an article's opening is used, so the rest need not be analysed.
const OPENING_BYTES: usize = 2500;

pub type Features = Vec<(WordKey, f32)>;

#[derive(Deserialize)]
pub struct Cluster {
    pub id: String,
    pub documents: Vec<Input<'static>>,
}

pub struct Example {
    pub id: String,
    /// The headline and first words, for whoever labels it.
    pub gist: String,
    pub label: Option<usize>,
    pub whole: Features,
    /// Those of its first sentences alone, so that the model also learns short texts.
    pub brief: Features,
}

pub struct Examples {
    pub articles: Vec<Example>,
    /// The class that each seed word's stem points to, and its idf.
    pub seeds: HashMap<u32, (usize, f32)>,
    /// The spelling of each stem that is a common word. Names would tie the model to past events.
    pub common: HashMap<u32, String>,
}

/// The lines of a file of `class: item item …`, as pairs of item and class.
fn by_class(file: &str) -> Result<Vec<(&str, usize)>> {
    let mut pairs = Vec::new();
    for line in file.lines().filter(|line| !line.starts_with('#')) {
        let (name, items) = line.split_once(':').context("a line has no class")?;
        let class = CLASSES.iter().position(|&class| class == name).context("unknown class")?;
        pairs.extend(items.split_whitespace().map(|item| (item, class)));
    }
    Ok(pairs)
}

fn first_bytes(text: &str, bytes: usize) -> &str {
    &text[..text.floor_char_boundary(bytes)]
}

pub fn read(tables: &Tables) -> Result<Examples> {
    let read_list = |name| {
        std::fs::read_to_string(format!("{}/src/aspects/{name}", env!("CARGO_MANIFEST_DIR")))
    };
    let (labels, seed_words) = (read_list("labels.txt")?, read_list("seeds.txt")?);
    let labels: HashMap<_, _> = by_class(&labels)?.into_iter().collect();
    let mut reader = Reader::new(tables, 1 << 24)?;
    let mut examples =
        Examples { articles: Vec::new(), seeds: HashMap::new(), common: HashMap::new() };
    for (word, class) in by_class(&seed_words)? {
        let term = reader.vocabulary.read(word)[0].term;
        let stem = reader.vocabulary.term(term).key.0;
        examples.seeds.insert(stem, (class, reader.vocabulary.term(term).idf));
        examples.common.insert(stem, word.to_owned());
    }
    for set in SINGLE_SETS {
        for input in corpora::articles(set)? {
            let id = input.id.as_deref().unwrap_or_default();
            let whole = Input {
                text: first_bytes(&input.text, OPENING_BYTES).into(),
                date: None,
                ..input.clone()
            };
            let brief = Input::from(first_bytes(&input.text, 300));
            let (article, opening) =
                (reader.read(&whole, Depth::Sentences)?, reader.read(&brief, Depth::Sentences)?);
            for token in
                article.content.tokens.iter().filter(|token| token.usage.habit() == Habit::Common)
            {
                let stem = reader.vocabulary.term(token.term).key.0;
                examples
                    .common
                    .entry(stem)
                    .or_insert_with(|| token.span.of(&whole.text).to_lowercase());
            }
            let stem = |(term, value)| (reader.vocabulary.term(term).key, value);
            let words: Vec<_> = input.text.split_whitespace().take(30).collect();
            // Long ids are hashes, which their first characters identify.
            let id = first_bytes(id, if id.len() == 40 { 12 } else { id.len() });
            examples.articles.push(Example {
                id: id.to_owned(),
                gist: format!("{} | {}", input.headline.as_deref().unwrap_or(""), words.join(" ")),
                label: labels.get(id).copied(),
                whole: features(&article).into_iter().map(stem).collect(),
                brief: features(&opening).into_iter().map(stem).collect(),
            });
        }
    }
    Ok(examples)
}
