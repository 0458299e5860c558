//! Paragraphs, sentences, quotations, roles, and an article's headline and date.

mod date;
mod sentence;

pub use date::Timestamp;
pub use sentence::{Quoting, Role, Sentence};

use crate::text::{Gap, Span, Token, count_words};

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
pub fn read(_text: &str, tokens: &[Token], _given_headline: Option<&[Token]>) -> Structure {
    let (mut sentences, mut first, mut paragraph) = (Vec::new(), 0, 0);
    for end in 1..=tokens.len() {
        let stops = |at: usize| matches!(tokens[at].mark(), Some('.' | '?' | '!'));
        let ends = tokens.get(end).is_none_or(|next| {
            next.gap == Gap::Paragraph
                || (next.gap >= Gap::Space
                    && end - first > 2
                    && (next.has_capital() || !next.is_word())
                    && ((stops(end - 1)
                        && !(tokens[end - 2].has_capital() && tokens[end - 2].span.len() < 4))
                        || (stops(end - 2) && !tokens[end - 1].is_word())))
        });
        if ends {
            paragraph += u32::from(first > 0 && tokens[first].gap == Gap::Paragraph);
            sentences.push(Sentence {
                span: tokens[first].span.through(tokens[end - 1].span),
                tokens: Span::new(first, end),
                words: count_words(&tokens[first..end]),
                paragraph,
                role: Role::Body,
                quoting: Quoting::default(),
            });
            first = end;
        }
    }
    Structure { sentences, headline: None, date: None }
}
