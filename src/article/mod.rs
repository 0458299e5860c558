//! The analysed article that every method reads, built once per call.

mod collection;
mod input;
mod language;

pub use collection::{Collection, Depth, Reader};
pub use input::{Input, MAX_ARTICLES, MAX_UNITS, check_size};

use crate::entities::Entity;
use crate::structure::{Role, Sentence, Timestamp};
use crate::text::{Span, Token, write_prose};

/// A text with its tokens and entities.
pub struct Passage<'a> {
    /// As the caller gave it.
    pub text: &'a str,
    /// In order.
    pub tokens: Vec<Token>,
    /// In order. Empty unless read to [`Depth::Entities`].
    pub entities: Vec<Entity>,
}

impl Passage<'_> {
    /// The bytes that a non-empty range of tokens covers.
    #[inline]
    pub fn bytes_of(&self, tokens: Span) -> Span {
        self.tokens[tokens.start as usize].span.through(self.tokens[tokens.end as usize - 1].span)
    }

    /// The whole passage, with white space folded.
    pub fn prose(&self) -> String {
        let mut prose = String::new();
        write_prose(self.text, &self.tokens, &mut prose);
        prose
    }
}

/// An article, analysed.
pub struct Article<'a> {
    /// Its whole text, debris included.
    pub content: Passage<'a>,
    /// The sentences of `content`.
    pub sentences: Vec<Sentence>,
    /// As given, else as found.
    pub headline: Option<Passage<'a>>,
    /// As given, else as found.
    pub date: Option<Timestamp>,
    /// Whether the English tables and models apply to it.
    pub is_english: bool,
}

impl Article<'_> {
    /// A sentence's tokens.
    #[inline]
    pub fn tokens_in(&self, sentence: &Sentence) -> &[Token] {
        &self.content.tokens[sentence.tokens.range()]
    }

    /// A sentence's entities, whose token indices count from the start of the article.
    pub fn entities_in(&self, sentence: &Sentence) -> &[Entity] {
        let entities = &self.content.entities;
        let before = |token| entities.partition_point(|entity| entity.tokens.start < token);
        &entities[before(sentence.tokens.start)..before(sentence.tokens.end)]
    }

    /// The sentences of its own prose.
    pub fn body(&self) -> impl Iterator<Item = &Sentence> {
        self.sentences.iter().filter(|sentence| sentence.role == Role::Body)
    }
}
