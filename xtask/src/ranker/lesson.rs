//! An example read once, with the share of its references that hold each word and pair.

use std::collections::HashMap;

use anyhow::Result;
use gistmark::Tables;
use gistmark::article::{Collection, Depth};
use gistmark::methods::Task;
use gistmark::methods::learned::{self, Observer};
use gistmark::select::{Budget, pool};
use gistmark::text::{Kind, TermId, Token};

use super::examples::Example;

pub struct Lesson<'a> {
    pub example: &'a Example,
    pub collection: Collection<'a>,
    /// By term: the share of references that use it at least once, twice and three times.
    words: Vec<[f32; 3]>,
    pairs: HashMap<[TermId; 2], f32>,
}

/// The terms of running text, as the ranker sees them.
pub fn terms(tokens: &[Token]) -> Vec<TermId> {
    tokens.iter().filter(|token| token.kind != Kind::Mark).map(|token| token.term).collect()
}

impl<'a> Lesson<'a> {
    pub fn new(example: &'a Example, tables: &Tables<'a>) -> Result<Self> {
        let mut collection = Collection::read(
            tables,
            &example.inputs,
            &example.known,
            &example.query,
            Depth::Sentences,
        )?;
        let references: Vec<_> = example
            .references
            .iter()
            .map(|reference| terms(&collection.vocabulary.read(reference)))
            .collect();
        let share = 1.0 / references.len() as f32;
        let (mut words, mut pairs) =
            (vec![[0.0; 3]; collection.vocabulary.terms.len()], HashMap::new());
        for reference in &references {
            for (at, term) in reference.iter().enumerate() {
                let earlier = reference[..at].iter().filter(|other| *other == term).count();
                words[term.index()].get_mut(earlier).into_iter().for_each(|held| *held += share);
            }
            for (at, pair) in reference.array_windows().enumerate() {
                if !reference[..=at].array_windows().any(|earlier| earlier == pair) {
                    *pairs.entry(*pair).or_default() += share;
                }
            }
        }
        Ok(Self { example, collection, words, pairs })
    }

    pub fn word(&self, term: TermId) -> [f32; 3] {
        self.words[term.index()]
    }

    pub fn pair(&self, terms: [TermId; 2]) -> f32 {
        self.pairs.get(&terms).copied().unwrap_or(0.0)
    }

    /// How much of a sentence the references repeat, from 0 to 1.
    pub fn sentence(&self, tokens: &[Token]) -> f32 {
        let terms = terms(tokens);
        let use_of = |(at, term): (usize, &TermId)| {
            let earlier = terms[..at].iter().filter(|other| *other == term).count();
            self.word(*term).get(earlier).copied().unwrap_or(0.0)
        };
        let words: f32 = terms.iter().enumerate().map(use_of).sum();
        let pairs: f32 = terms.array_windows().map(|pair| self.pair(*pair)).sum();
        (0.3 * words + 0.7 * pairs) / (terms.len() as f32 + 1.0)
    }

    /// Summarizes with the ranker in `tables`, and returns the chosen sentences.
    pub fn summarize(&self, tables: &Tables, observer: &mut impl Observer) -> Result<Vec<String>> {
        let pool = pool(&self.collection.articles);
        let budget = Budget::new(self.example.length, &pool);
        let task = Task {
            tables,
            collection: &self.collection,
            pool: &pool,
            budget: &budget,
            guide: None,
            explain: false,
        };
        let prose = |&index: &u32| {
            let mut prose = String::new();
            pool[index as usize].write(&mut prose);
            prose
        };
        Ok(learned::choose(&task, observer)?.chosen.iter().map(prose).collect())
    }
}
