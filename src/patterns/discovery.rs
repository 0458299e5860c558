//! The job of finding patterns: retrieve, parse, then count.
//!
//! Most sub-trees occur once. Parsing notes them all in a small sieve, and counting then keeps a
//! record only of those that may have come twice.

use super::copies::Copies;
use super::index::Sieve;
use super::retrieval::{self, Profile};
use super::tally::Tally;
use super::{Pattern, Patterns, SubTrees};
use crate::article::{Depth, Input, Reader, check_size};
use crate::lexicon::Lexicon;
use crate::stored::PATTERNS;
use crate::structure::Role;
use crate::syntax::Parser;
use crate::text::Span;
use crate::{Job, Progress, Result, Tables};

/// A longer article is read in pieces, so that no step is long.
const PIECE_BYTES: usize = 32_000;
/// A step ends once it has been through this much text.
const STEP_BYTES: usize = 12_000;
/// News has about one sub-tree for every so many bytes.
const BYTES_PER_SUB_TREE: usize = 4;
/// And one run of units for every so many.
const BYTES_PER_RUN: usize = 12;

/// A part of an article, and its sentences once parsed.
struct Piece {
    article: usize,
    span: Span,
    /// Indices into all the sentences.
    sentences: Span,
}

/// A sentence that is not a mere copy.
struct Parsed {
    trees: SubTrees,
    /// The mask of its units that are in no copied passage.
    original: u64,
    piece: u32,
    /// Its bytes in the piece.
    span: Span,
}

/// The job of finding patterns.
#[derive(Default)]
pub struct Discovery {
    articles: Vec<Input<'static>>,
    like: Option<Input<'static>>,
    profile: Option<Profile>,
    similarities: Vec<f32>,
    retrieved: Option<Vec<u32>>,
    pieces: Vec<Piece>,
    copies: Copies,
    sentences: Vec<Parsed>,
    sieve: Sieve,
    tally: Tally,
    done: usize,
}

impl Discovery {
    /// Learns from `articles`, or with `like` from those of them that resemble it.
    pub fn new(articles: Vec<Input<'static>>, like: Option<Input<'static>>) -> Result<Self> {
        check_size(&[&articles], like.as_ref().map_or("", |like| &like.text))?;
        let mut pieces = Vec::new();
        for (article, Input { text, .. }) in articles.iter().enumerate() {
            let mut start = 0;
            while start < text.len() {
                let end = start + retrieval::opening(&text[start..], PIECE_BYTES).len();
                pieces.push(Piece {
                    article,
                    span: Span::new(start, end),
                    sentences: Span::default(),
                });
                start = end;
            }
        }
        let bytes: usize = pieces.iter().map(|piece| piece.span.len()).sum();
        let sieve = Sieve::new(bytes / BYTES_PER_SUB_TREE);
        let copies = Copies::with_capacity(if like.is_some() { 0 } else { bytes / BYTES_PER_RUN });
        Ok(Self { articles, like, pieces, sieve, copies, ..Self::default() })
    }

    fn text_of(&self, piece: usize) -> &str {
        let Piece { article, span, .. } = self.pieces[piece];
        span.of(&self.articles[article].text)
    }

    /// Each of these three does one unit of work, and says how many bytes of parsing it was worth.
    fn compare(&mut self, lexicon: Lexicon, article: usize) -> usize {
        let Some(like) = &self.like else { return 0 };
        let wanted = self.profile.get_or_insert_with(|| Profile::new(lexicon, like));
        let profile = Profile::new(lexicon, &self.articles[article]);
        self.similarities.push(wanted.similarity(&profile));
        if article + 1 == self.articles.len() {
            self.retrieved = Some(retrieval::most_alike(&self.similarities));
        }
        profile.bytes / 16
    }

    fn parse(&mut self, tables: &Tables, parser: &mut Parser, piece: usize) -> Result<usize> {
        let Piece { article, span, .. } = self.pieces[piece];
        if self.retrieved.as_ref().is_some_and(|wanted| !wanted.contains(&(article as u32))) {
            return Ok(0);
        }
        let Input { text, headline, .. } = &self.articles[article];
        let headline = headline.as_deref().filter(|_| span.start == 0);
        let headline = headline.map(|headline| retrieval::opening(headline, PIECE_BYTES).into());
        let input = Input { headline, ..span.of(text).into() };
        let mut reader = Reader::new(tables, span.len())?;
        let article = reader.read(&input, Depth::Entities)?;
        let has_body = article.body().next().is_some();
        let first = self.sentences.len();
        for sentence in article.sentences.iter().filter(|it| it.role == Role::Body || !has_body) {
            let trees = SubTrees::of(parser, &reader.vocabulary, &article, sentence);
            let original = self.copies.original_units(&trees);
            if original != 0 {
                trees.each(&mut |tree| self.sieve.add(tree.key));
                self.sentences.push(Parsed {
                    trees,
                    original,
                    piece: piece as u32,
                    span: sentence.span,
                });
            }
        }
        self.pieces[piece].sentences = Span::new(first, self.sentences.len());
        Ok(span.len())
    }

    fn count(&mut self, piece: usize) -> usize {
        let mut bytes = 0;
        for number in self.pieces[piece].sentences.range() {
            let Parsed { trees, original, span, .. } = &self.sentences[number];
            self.tally.add(number as u32, trees, &|tree| {
                tree.members & original != 0 && self.sieve.may_repeat(tree.key)
            });
            bytes += span.len();
        }
        bytes / 4
    }
}

impl Job for Discovery {
    type Output = Patterns;

    fn step(&mut self, tables: &Tables) -> Result<Progress> {
        let (mut parser, lexicon) = (Parser::new(tables)?, Lexicon::new(tables)?);
        let parsing_from = if self.like.is_some() { self.articles.len() } else { 0 };
        let counting_from = parsing_from + self.pieces.len();
        let total = counting_from + self.pieces.len();
        let mut spent = 0;
        while self.done < total && spent < STEP_BYTES {
            spent += match self.done {
                unit if unit < parsing_from => self.compare(lexicon, unit),
                unit if unit < counting_from => {
                    self.parse(tables, &mut parser, unit - parsing_from)?
                }
                unit => self.count(unit - counting_from),
            };
            // Even an empty article costs something.
            spent += 10;
            self.done += 1;
        }
        Ok(Progress { done: self.done, total })
    }

    fn finish(self, _tables: &Tables) -> Result<Patterns> {
        let mut patterns = Vec::new();
        for found in self.tally.best() {
            let Parsed { trees, piece, span, .. } = &self.sentences[found.first_sentence as usize];
            patterns.push(Pattern::new(found, trees, *span, self.text_of(*piece as usize)));
        }
        let retrieved = self.like.map(|_| self.retrieved.unwrap_or_default());
        Ok(Patterns { kind: PATTERNS.kind.into(), format: PATTERNS.format, patterns, retrieved })
    }
}
