//! Paragraphs, sentences, quotations, roles, and an article's headline and date.
//!
//! Lines are grouped into `blocks`, which are `split` into sentences, which are given `roles`.

mod blocks;
mod boundary;
mod credits;
mod cut;
mod date;
mod dateline;
mod lines;
mod lists;
mod quotes;
mod roles;
mod sentence;
mod split;
mod view;
mod word_list;
mod words;

pub use cut::MOST_TOKENS;
pub use date::Timestamp;
pub use sentence::{Quoting, Role, Sentence};

use crate::text::{Span, Token};
use view::View;

/// The most lines, sentences or quotation marks worth finding in one call. No real text within the
/// input limit comes near it, and it bounds the memory that others take.
pub const MOST_UNITS: usize = 500_000;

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
/// Past `most` lines, sentences or quotation marks, the rest of the text is only cut to length.
pub fn read(
    text: &str,
    tokens: &[Token],
    given_headline: Option<&[Token]>,
    most: usize,
) -> Structure {
    let page = View { text, tokens };
    let blocks = blocks::find(page, most);
    let sentences = split::sentences(page, &blocks, most);
    let mut structure = roles::assign(page, &blocks, sentences, given_headline);
    cover_invisibles(text, &mut structure.sentences);
    structure
}

/// Widens the sentences over the characters between them that are neither tokens nor, to
/// JavaScript, white space.
fn cover_invisibles(text: &str, sentences: &mut Vec<Sentence>) {
    let is_space = |next: char| (next.is_whitespace() && next != '\u{85}') || next == '\u{FEFF}';
    let start = (text.len() - text.trim_start_matches(is_space).len()) as u32;
    if sentences.is_empty() && (start as usize) < text.len() {
        sentences.push(Sentence {
            span: Span { start, end: start },
            tokens: Span::default(),
            words: 0,
            paragraph: 0,
            role: Role::Boilerplate,
            quoting: Quoting::default(),
        });
    }
    let mut limit = text.len();
    for (index, Sentence { span, .. }) in sentences.iter_mut().enumerate().rev() {
        let after = &text[span.end as usize..limit];
        if !after.is_ascii() {
            span.end += after.trim_end_matches(is_space).len() as u32;
        }
        limit = span.start as usize;
        if index == 0 {
            span.start = start;
        }
    }
}
