//! Blocks into sentences.

use super::blocks::{Block, Form};
use super::boundary::Stop;
use super::lists::{is_bullet, marker};
use super::quotes::{self, QuoteMark};
use super::view::{View, is_terminator};
use super::{Quoting, Role, Sentence, cut, dateline};
use crate::text::{Kind, Span, count_words};

/// A dateline of a doubtful form is believed only among this many sentences of prose.
const LEAD_SENTENCES: usize = 4;

/// Splits every block. Datelines and code get their roles, and the rest is body for now.
pub fn sentences(page: View, blocks: &[Block], most: usize) -> Vec<Sentence> {
    let mut splitter = Splitter {
        page,
        sentences: Vec::with_capacity(page.len() / 16 + 4),
        marks: Vec::with_capacity(page.len() / 24),
        paragraph: 0,
        prose_seen: 0,
        most,
    };
    for block in blocks {
        match block.form {
            Form::Code => splitter.push(block.tokens, Role::Code),
            Form::Heading(_) | Form::FrontMatter => splitter.push(block.tokens, Role::Body),
            Form::Plain | Form::Item => splitter.split(block.tokens),
        }
        splitter.paragraph += 1;
    }
    let Splitter { mut sentences, mut marks, .. } = splitter;
    let mut sentence = 0;
    for mark in &mut marks {
        while sentences[sentence].tokens.end <= mark.at {
            sentence += 1;
        }
        mark.sentence = sentence as u32;
    }
    quotes::assign(&marks, &mut sentences);
    sentences
}

struct Splitter<'a> {
    page: View<'a>,
    sentences: Vec<Sentence>,
    marks: Vec<QuoteMark>,
    paragraph: u32,
    prose_seen: usize,
    /// How many sentences, or quotation marks, are looked for.
    most: usize,
}

impl Splitter<'_> {
    fn split(&mut self, tokens: Span) {
        let (block, offset) = (self.page.part(tokens), tokens.start as usize);
        let (mut start, mut is_quoted, mut next_item) = (0, false, None);
        if let Some(length) = dateline::label_length(block) {
            self.push(Span::new(offset, offset + length), Role::Boilerplate);
            start = length;
        }
        while start < block.len() {
            let is_lead = self.prose_seen < LEAD_SENTENCES;
            let (end, role) = match dateline::length(block.from(start), is_lead) {
                _ if self.sentences.len().max(self.marks.len()) >= self.most => {
                    (block.len(), Role::Body)
                }
                Some(length) => (start + length, Role::Dateline),
                None => (
                    self.sentence_end(block, offset, start, &mut is_quoted, &mut next_item),
                    Role::Body,
                ),
            };
            self.prose_seen +=
                if role == Role::Dateline { LEAD_SENTENCES } else { usize::from(end - start > 14) };
            self.push(Span::new(offset + start, offset + end), role);
            start = end;
        }
    }

    /// `next_item` is the number that would continue a list written within one line.
    fn sentence_end(
        &mut self,
        block: View,
        offset: usize,
        start: usize,
        is_quoted: &mut bool,
        next_item: &mut Option<u32>,
    ) -> usize {
        let item = marker(block, start);
        if let Some(ordinal) = item.and_then(|item| item.ordinal) {
            *next_item = Some(ordinal + 1);
        }
        let first = start + item.map_or(0, |item| item.len);
        // Terminators before `judged` are part of a stop already found not to end the sentence.
        let (mut end, mut judged, mut at) = (block.len(), first, first);
        while let Some(skipped) = block.tokens[at..end].iter().position(is_notable) {
            at += skipped;
            let mark = block.mark(at);
            if mark != '.'
                && let Some(opens) = quotes::opens(block, at, *is_quoted)
            {
                if self.marks.len() < self.most {
                    self.marks.push(QuoteMark { at: (offset + at) as u32, sentence: 0, opens });
                }
                *is_quoted = opens;
            } else if at >= judged {
                if at > first + 1
                    && let Some(item) = next_inline_item(block, start, at, *next_item)
                {
                    return item;
                }
                if at + 1 < block.len() && is_terminator(mark) {
                    let stop = Stop::new(block, first, at, *is_quoted);
                    judged = stop.end;
                    end = stop.boundary().unwrap_or(end);
                }
            }
            at += 1;
        }
        end
    }

    fn push(&mut self, mut tokens: Span, role: Role) {
        let whole = self.page.part(tokens);
        let must_cut = if role == Role::Code {
            whole.len() > cut::MOST_TOKENS
        } else {
            cut::is_too_long(whole)
        };
        while !tokens.is_empty() {
            let rest = self.page.part(tokens);
            let unit = if must_cut { rest.until(cut::first_unit(rest)) } else { rest };
            let end = tokens.start + unit.len() as u32;
            self.sentences.push(Sentence {
                span: unit.span(),
                tokens: Span { start: tokens.start, end },
                words: count_words(unit.tokens),
                paragraph: self.paragraph,
                role,
                quoting: Quoting::default(),
            });
            tokens.start = end;
        }
    }
}

fn is_notable(token: &crate::text::Token) -> bool {
    (token.kind == Kind::Mark) & !token.is_mark(',') & !token.is_mark('-')
}

/// The start of the list item whose bullet, stop or bracket is at `at`.
fn next_inline_item(block: View, start: usize, at: usize, expected: Option<u32>) -> Option<usize> {
    if is_bullet(block.mark(at)) {
        return (is_bullet(block.mark(start)) || block.before(at, 1).is_mark(':')).then_some(at);
    }
    let expected = expected?;
    let item = marker(block, at - 1).filter(|item| item.ordinal == Some(expected))?;
    (!block.touches(at - 1) && block.at(at - 1 + item.len).has_capital()).then_some(at - 1)
}
