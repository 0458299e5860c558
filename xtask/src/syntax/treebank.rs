//! Reads CoNLL-U treebanks.

use std::io::BufRead;

use anyhow::{Context, Result};
use gistmark::syntax::labels::RELATIONS;
use gistmark::syntax::tags::TAGS;
use gistmark::syntax::{Word, WordClasses};
use gistmark::text::Span;

use crate::corpora;

/// A sentence as its annotators left it.
#[derive(Default)]
pub struct Gold {
    /// Its words, each followed by a space.
    pub text: String,
    pub spans: Vec<Span>,
    /// Indices of fine tags.
    pub tags: Vec<usize>,
    pub heads: Vec<Option<usize>>,
    pub relations: Vec<String>,
}

impl Gold {
    /// Its words, untagged.
    pub fn words(&self, classes: &WordClasses) -> Vec<Word> {
        self.spans.iter().map(|span| Word::new(span.of(&self.text), classes)).collect()
    }

    /// The labeller's class for a word. A subtype that it lacks counts as its main type.
    pub fn relation_class(&self, word: usize) -> usize {
        let find = |name: &str| RELATIONS.iter().position(|&relation| relation == name);
        let relation = &self.relations[word];
        find(relation).or_else(|| find(main_type(relation))).unwrap_or(0)
    }

    fn push(&mut self, form: &str, tag: usize, head: usize, relation: &str) {
        self.spans.push(Span::new(self.text.len(), self.text.len() + form.len()));
        self.text.extend([form, " "]);
        self.tags.push(tag);
        self.heads.push(head.checked_sub(1));
        self.relations.push(relation.into());
    }
}

/// `nsubj` for `nsubj:pass`.
pub fn main_type(relation: &str) -> &str {
    relation.split_once(':').map_or(relation, |(main, _)| main)
}

/// The sentences of a treebank such as `ewt-dev`.
pub fn read(name: &str) -> Result<Vec<Gold>> {
    let (mut sentences, mut sentence) = (Vec::new(), Gold::default());
    for line in corpora::open(&format!("treebanks/{name}.conllu"))?.lines() {
        let line = line?;
        match line.split('\t').collect::<Vec<_>>()[..] {
            [""] if !sentence.spans.is_empty() => sentences.push(std::mem::take(&mut sentence)),
            // Ranges such as 3-4 and empty nodes such as 8.1 are no words of the tree.
            [id, form, _, universal, penn, _, head, relation, ..] if id.parse::<u32>().is_ok() => {
                let tag = fine_tag(universal, penn).with_context(|| format!("no tag in {line}"))?;
                sentence.push(form, tag, head.parse()?, relation);
            }
            _ => {}
        }
    }
    Ok(sentences)
}

fn fine_tag(universal: &str, penn: &str) -> Option<usize> {
    TAGS.iter().position(|&(name, narrowed)| {
        name == universal && (narrowed.is_empty() || narrowed.split(' ').any(|tag| tag == penn))
    })
}
