//! Paragraphs, sentences, quotations, roles, and an article's headline and date.

mod blocks;
mod boundary;
mod cut;
mod date;
mod dateline;
mod lists;
mod quotes;
mod sentence;
mod split;
mod view;
mod words;

pub use date::Timestamp;
pub use sentence::{Quoting, Role, Sentence};

use crate::text::{Span, Token};
use view::View;

/// How a text is laid out.
pub struct Structure {
    /// Every token lies in exactly one of these.
    pub sentences: Vec<Sentence>,
    /// The bytes of the headline, if the text has one.
    pub headline: Option<Span>,
    /// The publication date, if the text states one.
    pub date: Option<Timestamp>,
}

/// Splits a text into sentences and gives each its role. `given_headline` is the caller's.
pub fn read(text: &str, tokens: &[Token], _given_headline: Option<&[Token]>) -> Structure {
    let page = View { text, tokens };
    let blocks = blocks::find(page);
    let mut sentences = split::sentences(page, &blocks);
    for sentence in &mut sentences {
        if sentence.role == Role::Body
            && sentence.words < 12
            && tokens.len() > 40
            && !page.part(sentence.tokens).is_terminated()
        {
            sentence.role = Role::Boilerplate;
        }
    }
    Structure { sentences, headline: None, date: None }
}
