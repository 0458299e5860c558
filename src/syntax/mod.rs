//! Part-of-speech tags and dependency trees.
//!
//! A sentence is split into words, tagged, attached and labelled, each by one greedy pass. The
//! stages are public so that training sees the very features that ship.

mod atoms;
pub mod labels;
mod pack;
mod split;
pub mod tags;
pub mod transitions;
mod tree;
mod word;

pub use pack::{Weights, WordClass, WordClasses, window_start};
pub use split::split;
pub use tree::Tree;
pub use word::Word;

use crate::tables::SYNTAX_PACK;
use crate::text::{Span, Token};
use crate::{Result, Tables};

/// A word in a dependency tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    /// Its bytes in the text.
    pub span: Span,
    /// Its universal part-of-speech tag.
    pub pos: &'static str,
    /// The index of the node that it depends on; `None` for the root.
    pub head: Option<u32>,
    /// Its Universal Dependencies relation to its head.
    pub relation: &'static str,
}

/// The tagger and parser of the `syntax` pack.
pub struct Parser<'a> {
    classes: WordClasses<'a>,
    tagger: Weights<'a>,
    attacher: Weights<'a>,
    labeller: Weights<'a>,
}

impl<'a> Parser<'a> {
    /// Views the pack.
    pub fn new(tables: &Tables<'a>) -> Result<Self> {
        let [pilots, fingerprints, classes, tagger, attacher, labeller] =
            SYNTAX_PACK.sections(tables.require_syntax()?)?;
        Ok(Self {
            classes: WordClasses::new(pilots, fingerprints, classes),
            tagger: Weights::new(tagger)?,
            attacher: Weights::new(attacher)?,
            labeller: Weights::new(labeller)?,
        })
    }

    /// The tree of one sentence.
    pub fn parse(&mut self, text: &str, tokens: &[Token]) -> Vec<Node> {
        self.parse_words(text, &split(text, tokens))
    }

    /// The tree of the sentence at `span`, with any invisible characters at its ends inside a node.
    pub fn parse_covering(&mut self, text: &str, tokens: &[Token], span: Span) -> Vec<Node> {
        let mut nodes = self.parse(text, tokens);
        let Some(last) = nodes.last_mut() else { return self.parse_words(text, &[span]) };
        last.span.end = span.end;
        nodes[0].span.start = span.start;
        nodes
    }

    /// The tree of a sentence that is already split into words.
    pub fn parse_words(&self, text: &str, spans: &[Span]) -> Vec<Node> {
        let mut words: Vec<Word> =
            spans.iter().map(|span| Word::new(span.of(text), &self.classes)).collect();
        tags::assign(&mut words, |_, features| self.tagger.best::<{ tags::COUNT }>(features));
        let tree = transitions::attach(&words, &self.attacher);
        let node = |(index, &span): (usize, &Span)| {
            let head = tree.head(index);
            let relation = head.map_or("root", |_| {
                let features = labels::features(&words, &tree, index);
                labels::RELATIONS[self.labeller.best::<{ labels::COUNT }>(&features)]
            });
            let head = head.map(|head| head as u32);
            Node { span, pos: tags::universal(words[index].tag), head, relation }
        };
        spans.iter().enumerate().map(node).collect()
    }
}
