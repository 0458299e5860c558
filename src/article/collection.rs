//! Reading the articles of a call, with one vocabulary among them.

use super::{Article, Input, Passage, check_size, language};
use crate::entities::Tagger;
use crate::lexicon::{Lexicon, Vocabulary};
use crate::order::sorted_indices;
use crate::structure::{self, MOST_UNITS, Timestamp};
use crate::text::TermId;
use crate::{Result, Tables};

/// The sentences that an article may still have when those before it have used up [`MOST_UNITS`].
const ASSURED_UNITS: usize = 64;

/// How much analysis an article gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// Tokens, sentences and roles.
    Sentences,
    /// Entities too.
    Entities,
}

/// Analyses articles one at a time.
pub struct Reader<'a> {
    /// The terms of all that it has read.
    pub vocabulary: Vocabulary<'a>,
    tagger: Tagger<'a>,
    /// What is left of [`MOST_UNITS`], which the articles of a collection share.
    spare_units: usize,
}

impl<'a> Reader<'a> {
    /// A reader that expects about `bytes` of text in all.
    pub fn new(tables: &Tables<'a>, bytes: usize) -> Result<Self> {
        Ok(Self {
            vocabulary: Vocabulary::new(Lexicon::new(tables)?, bytes),
            tagger: Tagger::new(tables)?,
            spare_units: MOST_UNITS,
        })
    }

    /// Analyses one article. Fails only on a date that cannot be read.
    pub fn read<'t>(&mut self, input: &'t Input, depth: Depth) -> Result<Article<'t>> {
        let given_date = filled(input.date.as_deref()).map(Timestamp::parse).transpose()?;
        let mut content = self.passage(&input.text);
        let is_english = language::adapt(content.text, &mut content.tokens, &mut self.vocabulary);
        let given_headline = filled(input.headline.as_deref()).map(|text| self.passage(text));
        let given_tokens = given_headline.as_ref().map(|headline| &headline.tokens[..]);
        let most = self.spare_units.max(ASSURED_UNITS);
        let layout = structure::read(content.text, &content.tokens, given_tokens, most);
        let mut headline =
            given_headline.or_else(|| Some(self.passage(layout.headline?.of(&input.text))));
        if depth == Depth::Entities {
            let title = headline.as_ref().map(|headline| (headline.text, &headline.tokens[..]));
            let mentions = self.tagger.tag(content.text, &content.tokens, &layout.sentences, title);
            content.entities = mentions.in_text;
            if let Some(headline) = &mut headline {
                headline.entities = mentions.in_headline;
            }
        }
        Ok(Article {
            content,
            sentences: layout.sentences,
            headline,
            date: given_date.or(layout.date),
            is_english,
        })
    }

    fn passage<'t>(&mut self, text: &'t str) -> Passage<'t> {
        Passage { text, tokens: self.vocabulary.read(text), entities: Vec::new() }
    }

    /// `name` is what an error calls each of `inputs`.
    fn read_all<'t>(
        &mut self,
        inputs: &'t [Input],
        depth: Depth,
        name: &str,
    ) -> Result<Vec<Article<'t>>> {
        let mut articles = Vec::with_capacity(inputs.len());
        for (index, input) in inputs.iter().enumerate() {
            let article = self.read(input, depth).map_err(|error| match (name, inputs.len()) {
                ("input", 1) => error,
                _ => error.code.because(format!("{name}[{index}]: {}", error.message)),
            })?;
            self.spare_units = self.spare_units.saturating_sub(article.sentences.len());
            articles.push(article);
        }
        Ok(articles)
    }
}

/// Forms send an empty field as an empty string, which means that there is no value.
fn filled(field: Option<&str>) -> Option<&str> {
    field.filter(|text| !text.trim().is_empty())
}

/// Everything that one call was given to read.
pub struct Collection<'a> {
    /// The articles to summarize.
    pub articles: Vec<Article<'a>>,
    /// Those already read, to [`Depth::Sentences`].
    pub known: Vec<Article<'a>>,
    /// The query's content words in order, with any repeats.
    pub query: Vec<TermId>,
    /// The terms of all three.
    pub vocabulary: Vocabulary<'a>,
}

impl<'a> Collection<'a> {
    /// Checks the limits, then analyses everything.
    pub fn read(
        tables: &Tables<'a>,
        inputs: &'a [Input],
        known: &'a [Input],
        query: &str,
        depth: Depth,
    ) -> Result<Self> {
        check_size(&[inputs, known], query)?;
        let bytes = inputs.iter().chain(known).map(|input| input.text.len()).sum();
        let mut reader = Reader::new(tables, bytes)?;
        let articles = reader.read_all(inputs, depth, "input")?;
        let known = reader.read_all(known, Depth::Sentences, "known")?;
        let mut vocabulary = reader.vocabulary;
        let asked = vocabulary.read(query);
        let terms = asked.iter().map(|token| token.term);
        let query = terms.filter(|&term| !vocabulary.term(term).is_stop).collect();
        Ok(Self { articles, known, query, vocabulary })
    }

    /// Indices of the articles, oldest first. Input order breaks ties, and undated ones come last.
    pub fn in_order_of_time(&self) -> Vec<u32> {
        sorted_indices(self.articles.len(), &|a, b| {
            let date =
                |index: usize| (self.articles[index].date.is_none(), self.articles[index].date);
            date(a).cmp(&date(b))
        })
    }
}
