//! ROUGE-1 and ROUGE-2 of many selections from the same sentences, as a search or training needs.

use super::grams::{GramId, Grams, pair};
use super::{Score, bigrams, rouge_words, unigrams, words};
use crate::text::WordKey;

/// Reference summaries, counted once.
///
/// ```
/// use gistmark::tuning::References;
///
/// let mut references = References::new(&["The dam burst at night."], None);
/// let sentences = ["A dam burst.", "Nobody was hurt."].map(|text| references.prepare(text));
/// let [rouge1, rouge2] = references.score(&sentences);
/// assert_eq!((rouge1.recall, rouge2.recall), (0.4, 0.25));
/// ```
#[derive(Clone)]
pub struct References {
    unigrams: Grams,
    bigrams: Grams,
    /// Kept so that scoring allocates nothing.
    scratch: [Vec<GramId>; 2],
}

/// A sentence, reduced to what it shares with one set of [`References`].
#[derive(Clone, Debug, Default)]
pub struct Prepared {
    unigrams: Vec<GramId>,
    bigrams: Vec<GramId>,
    /// Its first and last words, which make pairs with its neighbours'.
    ends: Option<(WordKey, WordKey)>,
    len: usize,
}

impl References {
    /// Counts `references`, each cut at `words` if that is given.
    pub fn new(references: &[&str], words: Option<u32>) -> Self {
        let references = words::of_each(references, words);
        Self {
            unigrams: Grams::new(&references, unigrams),
            bigrams: Grams::new(&references, bigrams),
            scratch: Default::default(),
        }
    }

    /// Tokenizes a sentence, for scoring by these references only.
    pub fn prepare(&self, sentence: &str) -> Prepared {
        let words = rouge_words(sentence);
        let shared = |table: &Grams, grams: Vec<u32>| {
            grams.iter().map(|&gram| table.id(gram)).filter(|&id| id != GramId::ABSENT).collect()
        };
        Prepared {
            unigrams: shared(&self.unigrams, unigrams(&words)),
            bigrams: shared(&self.bigrams, bigrams(&words)),
            ends: words.first().copied().zip(words.last().copied()),
            len: words.len(),
        }
    }

    /// ROUGE-1 and ROUGE-2 of `sentences` joined in this order, and not cut.
    pub fn score<'a>(&mut self, sentences: impl IntoIterator<Item = &'a Prepared>) -> [Score; 2] {
        let [unigrams, bigrams] = &mut self.scratch;
        unigrams.clear();
        bigrams.clear();
        let (mut len, mut previous) = (0, None);
        for sentence in sentences {
            let Some((first, last)) = sentence.ends else { continue };
            unigrams.extend_from_slice(&sentence.unigrams);
            bigrams.extend_from_slice(&sentence.bigrams);
            if let Some(previous) = previous.replace(last) {
                bigrams.push(self.bigrams.id(pair(previous, first)));
            }
            len += sentence.len;
        }
        [self.unigrams.score(unigrams, len), self.bigrams.score(bigrams, len.saturating_sub(1))]
    }
}
