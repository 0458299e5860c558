//! ROUGE (Lin, 2004): how much of some reference summaries a summary reproduces.

mod grams;
mod references;
mod subsequence;
mod words;

pub use references::{Prepared, References};
pub use words::{first_words, rouge_words};

use serde::Serialize;

use crate::text::WordKey;
use crate::{ErrorCode, Length, Result};
use grams::{Grams, pair};

/// The most words in a summary, and in its references together. ROUGE-L takes time in proportion
/// to the product of the two.
pub const MAX_ROUGE_WORDS: usize = 250_000;
/// The most words that may stand between those of a ROUGE-SU4 pair.
const MAX_SKIP: usize = 4;

/// One ROUGE measure. Each part is from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Score {
    /// The share of the references that the summary covers.
    pub recall: f64,
    /// The share of the summary that the references bear out.
    pub precision: f64,
    /// Their harmonic mean.
    pub f1: f64,
}

impl Score {
    /// `hits` and `in_references` are summed over all the `references`.
    fn pooled(hits: usize, in_references: usize, in_summary: usize, references: usize) -> Self {
        if hits == 0 {
            return Self::default();
        }
        let recall = hits as f64 / in_references as f64;
        let precision = hits as f64 / (in_summary as f64 * references as f64);
        Self { recall, precision, f1: 2.0 * recall * precision / (recall + precision) }
    }
}

/// The four measures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Rouge {
    /// Words.
    pub rouge1: Score,
    /// Pairs of adjacent words.
    pub rouge2: Score,
    /// Words, and pairs with up to four words between.
    #[serde(rename = "rougeSU4")]
    pub rouge_su4: Score,
    /// The longest common subsequence.
    #[serde(rename = "rougeL")]
    pub rouge_l: Score,
}

/// Scores a summary against references, all cut at `words` if that is given.
pub fn rouge(summary: &str, references: &[&str], words: Option<u32>) -> Result<Rouge> {
    if let Some(words) = words {
        Length::Words(words).check()?;
    }
    if references.is_empty() {
        return Err(ErrorCode::InvalidInput
            .because("references is empty. Give at least one summary to compare with."));
    }
    let summary = rouge_words(first_words(summary, words));
    let references = words::of_each(references, words);
    let longest = summary.len().max(references.iter().map(Vec::len).sum());
    if longest > MAX_ROUGE_WORDS {
        return Err(ErrorCode::InputTooLarge.because(format!(
            "One side has {longest} words, and rouge takes at most {MAX_ROUGE_WORDS} in the \
             summary and as many in its references. Set words to cut them."
        )));
    }
    let measure = |grams_of: fn(&[WordKey]) -> Vec<u32>| {
        let mut grams = Grams::new(&references, grams_of);
        let ids: Vec<_> = grams_of(&summary).into_iter().map(|gram| grams.id(gram)).collect();
        grams.score(&ids, ids.len())
    };
    Ok(Rouge {
        rouge1: measure(unigrams),
        rouge2: measure(bigrams),
        rouge_su4: measure(unigrams_and_skip_bigrams),
        rouge_l: subsequence::score(&summary, &references),
    })
}

fn unigrams(words: &[WordKey]) -> Vec<u32> {
    words.iter().map(|word| word.0).collect()
}

fn bigrams(words: &[WordKey]) -> Vec<u32> {
    words.windows(2).map(|words| pair(words[0], words[1])).collect()
}

fn unigrams_and_skip_bigrams(words: &[WordKey]) -> Vec<u32> {
    let mut grams = unigrams(words);
    for (at, &first) in words.iter().enumerate() {
        grams.extend(words[at + 1..].iter().take(MAX_SKIP + 1).map(|&last| pair(first, last)));
    }
    grams
}
