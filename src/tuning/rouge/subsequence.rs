//! ROUGE-L: the longest common subsequence of the whole summary and each whole reference.

use super::Score;
use crate::lexicon::IdMap;
use crate::text::WordKey;

pub fn score(summary: &[WordKey], references: &[Vec<WordKey>]) -> Score {
    let mut numbers = IdMap::<u32>::default();
    let mut number = |words: &[WordKey]| -> Vec<u32> {
        let number_of = |word: &WordKey| {
            let next = numbers.len() as u32;
            *numbers.get_or_insert_with(word.0, || next)
        };
        words.iter().map(number_of).collect()
    };
    let summary = number(summary);
    let references: Vec<_> = references.iter().map(|words| number(words)).collect();
    let mut places = vec![0; numbers.len()];
    let hits = references.iter().map(|words| common_length(words, &summary, &mut places)).sum();
    Score::pooled(hits, references.iter().map(Vec::len).sum(), summary.len(), references.len())
}

/// The bit-vector method of Crochemore and others (2001), which fills 64 cells of the usual table
/// at once and keeps only one row of carries. `places` is all zeros before and after.
fn common_length(first: &[u32], second: &[u32], places: &mut [u64]) -> usize {
    let mut carries = vec![false; second.len()];
    let mut length = 0;
    for block in first.chunks(64) {
        for (bit, &word) in block.iter().enumerate() {
            places[word as usize] |= 1 << bit;
        }
        let mut unmatched = u64::MAX;
        for (&word, carry) in second.iter().zip(&mut carries) {
            let here = places[word as usize];
            let (sum, first_carry) = unmatched.overflowing_add(unmatched & here);
            let (sum, second_carry) = sum.overflowing_add(u64::from(*carry));
            (unmatched, *carry) = (sum | (unmatched & !here), first_carry | second_carry);
        }
        length += unmatched.count_zeros() as usize;
        block.iter().for_each(|&word| places[word as usize] = 0);
    }
    length
}
