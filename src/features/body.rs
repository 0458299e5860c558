//! The part of an article that is scored.

use crate::article::Article;
use crate::structure::Sentence;
use crate::text::Token;

/// The sentences of one article that a summary may draw on. Positions and term frequencies count
/// these alone, so that a byline or a menu in the paste changes no score.
pub struct Body<'a> {
    /// The whole article.
    pub article: &'a Article<'a>,
    /// In order.
    pub sentences: Vec<&'a Sentence>,
}

impl<'a> Body<'a> {
    /// Each sentence's tokens.
    pub fn tokens(&self) -> impl Iterator<Item = &'a [Token]> {
        self.sentences.iter().map(|sentence| self.article.tokens_in(sentence))
    }
}
