//! The sentences that a summary may draw on.

use crate::article::Article;
use crate::structure::{Role, Sentence};
use crate::text::{Token, write_prose};

/// A sentence on offer.
#[derive(Clone, Copy)]
pub struct Candidate<'a> {
    /// Its article.
    pub article: &'a Article<'a>,
    /// The sentence.
    pub sentence: &'a Sentence,
    /// The article's index in the input.
    pub article_index: u32,
    /// The sentence's index among all of the article's.
    pub sentence_index: u32,
    /// Its place among the article's candidates, from 0.
    pub position: u32,
}

impl<'a> Candidate<'a> {
    /// Its tokens.
    #[inline]
    pub fn tokens(&self) -> &'a [Token] {
        self.article.tokens_in(self.sentence)
    }

    /// Appends it as it would read in a summary.
    pub fn write(&self, prose: &mut String) {
        write_prose(self.article.content.text, self.tokens(), prose);
    }
}

/// Every body sentence in input order, or every sentence where no article has a body.
pub fn pool<'a>(articles: &'a [Article]) -> Vec<Candidate<'a>> {
    let has_body = articles.iter().any(|article| article.body().next().is_some());
    let mut pool = Vec::with_capacity(articles.iter().map(|article| article.sentences.len()).sum());
    for (article_index, article) in (0..).zip(articles) {
        let offered = (0..).zip(&article.sentences).filter(|(_, sentence)| {
            (sentence.role == Role::Body || !has_body) && !sentence.tokens.is_empty()
        });
        pool.extend((0..).zip(offered).map(|(position, (sentence_index, sentence))| Candidate {
            article,
            sentence,
            article_index,
            sentence_index,
            position,
        }));
    }
    pool
}
