//! Names, and the entities that they and quantities refer to.

mod entity;

pub use entity::{Entity, EntityId, EntityKind};

use crate::structure::Sentence;
use crate::text::Token;
use crate::{Result, Tables};

/// Finds the entities in articles. One serves a whole call.
pub struct Tagger<'a> {
    _table: &'a [u8],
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
        Ok(Self { _table: tables.entities })
    }

    /// Tags an article's text, and its headline with the text's help.
    pub fn tag(
        &mut self,
        _text: &str,
        _tokens: &[Token],
        _sentences: &[Sentence],
        _headline: Option<(&str, &[Token])>,
    ) -> Mentions {
        Mentions::default()
    }
}
