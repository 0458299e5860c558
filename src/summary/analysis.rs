//! An article's analysis, as callers see it. Offsets count bytes.

use std::borrow::Cow;
use std::slice;

use serde::Serialize;

use super::Source;
use crate::article::{Depth, Input, Reader, check_size};
use crate::entities::{Entity, EntityKind};
use crate::structure::{Role, Sentence};
use crate::syntax::{Node, Parser};
use crate::text::Span;
use crate::{Result, Tables};

/// How far [`analyze`] goes.
#[derive(Clone, Copy, Debug, Default)]
pub struct AnalyzeOptions {
    /// Adds tags and trees, from the `syntax` pack.
    pub syntax: bool,
}

/// What gistmark sees in an article.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Analysis<'a> {
    /// As given, else as found.
    pub headline: Option<Cow<'a, str>>,
    /// As YYYY-MM-DD.
    pub date: Option<String>,
    /// Each non-space character lies in exactly one of these.
    pub sentences: Vec<AnalyzedSentence<'a>>,
}

/// A sentence, or a line that stands alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct AnalyzedSentence<'a> {
    /// Exactly as in the input.
    pub text: &'a str,
    /// Where it starts.
    pub start: u32,
    /// Where it ends.
    pub end: u32,
    /// What it does on the page.
    pub role: Role,
    /// In order.
    pub entities: Vec<AnalyzedEntity<'a>>,
    /// Present with `syntax`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tokens: Option<Vec<AnalyzedToken<'a>>>,
}

/// A mention of an entity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct AnalyzedEntity<'a> {
    /// Exactly as in the input.
    pub text: &'a str,
    /// Where it starts in the article's text.
    pub start: u32,
    /// Where it ends.
    pub end: u32,
    /// What it names.
    #[serde(rename = "type")]
    pub kind: EntityKind,
}

/// A word in a sentence's tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct AnalyzedToken<'a> {
    /// Exactly as in the input.
    pub text: &'a str,
    /// Where it starts in the article's text.
    pub start: u32,
    /// Where it ends.
    pub end: u32,
    /// Its universal part-of-speech tag.
    pub pos: &'static str,
    /// The index among the sentence's tokens of the one that it depends on; `None` for the root.
    pub head: Option<u32>,
    /// Its Universal Dependencies relation to its head.
    pub relation: &'static str,
}

/// Finds an article's sentences, roles, entities, headline and date.
pub fn analyze<'a>(
    tables: &Tables,
    input: &'a Input,
    options: AnalyzeOptions,
) -> Result<Analysis<'a>> {
    check_size(&[slice::from_ref(input)], "")?;
    let mut parser = options.syntax.then(|| Parser::new(tables)).transpose()?;
    let article = Reader::new(tables, input.text.len())?.read(input, Depth::Entities)?;
    let text = article.content.text;
    let entity = |entity: &Entity| {
        let span @ Span { start, end } = article.content.bytes_of(entity.tokens);
        AnalyzedEntity { text: span.of(text), start, end, kind: entity.kind }
    };
    let token = |Node { span, pos, head, relation }| AnalyzedToken {
        text: span.of(text),
        start: span.start,
        end: span.end,
        pos,
        head,
        relation,
    };
    let describe = |sentence: &Sentence| AnalyzedSentence {
        text: sentence.span.of(text),
        start: sentence.span.start,
        end: sentence.span.end,
        role: sentence.role,
        entities: article.entities_in(sentence).iter().map(entity).collect(),
        tokens: parser.as_mut().map(|parser| {
            parser
                .parse_covering(text, article.tokens_in(sentence), sentence.span)
                .into_iter()
                .map(token)
                .collect()
        }),
    };
    let Source { headline, date, .. } = Source::new(input, &article);
    Ok(Analysis { headline, date, sentences: article.sentences.iter().map(describe).collect() })
}
