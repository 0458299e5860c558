//! What the caller asked for, worked out once for all the stories of a call.

use wide::f32x4;

use super::model::{Genre, Model};
use super::novelty::Known;
use super::senses::Senses;
use super::survey::Tally;
use crate::Result;
use crate::article::Article;
use crate::methods::Task;
use crate::select::Length;
use crate::text::TermId;

/// A summary sentence has about this many words.
pub(super) const SENTENCE_WORDS: f32 = 20.0;
/// A word and its space have about this many characters.
const WORD_CHARACTERS: f32 = 6.2;

pub(super) struct Brief<'a> {
    pub task: &'a Task<'a>,
    pub model: Model<'a>,
    pub senses: Senses,
    pub known: Option<Known>,
    pub newest_known: Option<&'a Article<'a>>,
    /// Each term's share of the query, by idf. Empty without a query.
    pub query: Vec<f32>,
    /// Each article's place in time, from 0.
    pub era: Vec<u32>,
    /// About how many words one unit of the budget buys.
    pub words_per_unit: f32,
}

impl<'a> Brief<'a> {
    pub fn new(task: &'a Task<'a>) -> Result<Self> {
        let collection = task.collection;
        let mut era = vec![0; collection.articles.len()];
        if era.len() > 1 {
            for (place, article) in (0..).zip(collection.in_order_of_time()) {
                era[article as usize] = place;
            }
        }
        let senses = Senses::new(collection);
        Ok(Self {
            task,
            model: Model::new(task.tables.ranker, &collection.vocabulary.lexicon)?,
            known: Known::new(collection),
            newest_known: collection.known.iter().max_by_key(|article| article.date),
            senses,
            query: query_shares(task),
            era,
            words_per_unit: match task.budget.length {
                Length::Words(_) | Length::Ratio(_) => 1.0,
                Length::Sentences(_) => SENTENCE_WORDS,
                Length::Characters(_) => 1.0 / WORD_CHARACTERS,
            },
        })
    }

    /// From -0.5 for the oldest article to 0.5 for the newest.
    #[inline]
    pub fn recency(&self, article: u32) -> f32 {
        (self.era[article as usize] as f32 + 0.5) / self.era.len() as f32 - 0.5
    }

    #[inline]
    pub fn query_share(&self, term: TermId) -> f32 {
        self.query.get(term.index()).copied().unwrap_or(0.0)
    }

    /// Four terms' shares of the query.
    #[inline(always)]
    pub fn query_shares(&self, terms: &[&Tally; 4]) -> f32x4 {
        if self.query.is_empty() {
            f32x4::ZERO
        } else {
            each(terms, &|term| self.query_share(term))
        }
    }

    /// For four terms, the share of the known articles that use each.
    #[inline(always)]
    pub fn known_shares(&self, terms: &[&Tally; 4]) -> f32x4 {
        self.known.as_ref().map_or(f32x4::ZERO, |known| each(terms, &|term| known.share(term)))
    }

    /// From 0 for an abstract of 100 words or more to 1 for a few highlights, which keep less.
    pub fn brevity(&self) -> f32 {
        ((100.0 - self.task.budget.limit as f32 * self.words_per_unit) / 40.0).clamp(0.0, 1.0)
    }

    pub fn genre(&self, articles: usize) -> Genre {
        match articles {
            2.. => Genre::Digest,
            _ if self.brevity() > 0.75 => Genre::Highlights,
            _ => Genre::Abstract,
        }
    }

    pub fn counts_sentences(&self) -> bool {
        matches!(self.task.budget.length, Length::Sentences(_))
    }
}

#[inline(never)]
fn each(terms: &[&Tally; 4], share: &dyn Fn(TermId) -> f32) -> f32x4 {
    f32x4::from(terms.map(|term| share(term.id)))
}

fn query_shares(task: &Task) -> Vec<f32> {
    let (query, vocabulary) = (&task.collection.query, &task.collection.vocabulary);
    let mut shares = vec![0.0; if query.is_empty() { 0 } else { vocabulary.terms.len() }];
    let weight = |term: TermId| 1.0 + vocabulary.term(term).idf;
    let total: f32 = query.iter().map(|&term| weight(term)).sum();
    for &term in query {
        shares[term.index()] += weight(term) / total;
    }
    shares
}
