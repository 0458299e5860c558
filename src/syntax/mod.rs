//! Part-of-speech tags and dependency trees.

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
    _pack: &'a [u8],
}

impl<'a> Parser<'a> {
    /// Views the pack.
    pub fn new(tables: &Tables<'a>) -> Result<Self> {
        Ok(Self { _pack: tables.require_syntax()? })
    }

    /// The tree of one sentence.
    pub fn parse(&mut self, _text: &str, _tokens: &[Token]) -> Vec<Node> {
        Vec::new()
    }
}
