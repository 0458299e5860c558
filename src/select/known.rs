//! Barrera and Verma's update rule: a sentence is already known when one known sentence holds
//! enough of its content words.
//!
//! The answer is exact, but not every pair is compared. To hold k of a sentence's n words, a known
//! sentence must hold one of its n - k + 1 rarest, and an index lists those that do. A 64-bit sketch
//! of each one's words rules out most of them, and only the rest have their shared words counted.

use crate::article::Collection;
use crate::features::TermCounts;
use crate::lexicon::IdMap;
use crate::order::sorted_indices;
use crate::structure::Role;
use crate::text::{TermId, Token};

/// About how many entries of a list can be read in the time of one binary search.
const SEARCH_COST: usize = 16;

/// The known sentences, as sets of stemmed content words.
pub struct KnownIndex {
    /// For each term, the sentences that hold it, in rising order.
    holders: Vec<Vec<u32>>,
    words: TermCounts,
    tally: Tally,
}

/// A word of the sentence in hand.
struct Word<'a> {
    holders: &'a [u32],
    /// The sketch of this word and all the commoner ones.
    onward: u64,
}

#[derive(Default)]
struct Tally {
    /// For each known sentence, one bit for each of its words.
    sketches: Vec<u64>,
    /// For each, how many words it shares with the sentence in hand; 0 between look-ups.
    shared: Vec<u32>,
    /// Those whose count is not 0.
    contenders: Vec<u32>,
}

impl KnownIndex {
    /// Indexes the bodies of the known articles. `None` if they have no sentence.
    pub fn new(collection: &Collection) -> Option<Self> {
        if collection.known.iter().all(|article| article.sentences.is_empty()) {
            return None;
        }
        let mut holders = vec![Vec::new(); collection.vocabulary.terms.len()];
        let mut words = TermCounts::new(&collection.vocabulary);
        let (mut by_sketch, mut tally) = (IdMap::<u32>::default(), Tally::default());
        for article in &collection.known {
            let has_body = article.body().next().is_some();
            for sentence in article.sentences.iter().filter(|it| it.role == Role::Body || !has_body)
            {
                let terms = words.distinct_content(article.tokens_in(sentence));
                let sketch = terms.iter().fold(0, |sketch, &term| sketch | bit(term));
                let number = tally.sketches.len() as u32;
                // Wire copy repeats whole sentences, and a repeat adds nothing to the index.
                let twin = *by_sketch.get_or_insert_with((mix(sketch) >> 32) as u32 | 1, || number);
                if twin == number || !terms.iter().all(|term| holds(&holders[term.index()], twin)) {
                    terms.iter().for_each(|term| holders[term.index()].push(number));
                    tally.sketches.push(sketch);
                    tally.shared.push(0);
                }
            }
        }
        Some(Self { holders, words, tally })
    }

    /// Whether one known sentence holds `share` or more of the distinct content words of
    /// `sentence`, or it has none.
    pub fn covers(&mut self, sentence: &[Token], share: f64) -> bool {
        let terms = self.words.distinct_content(sentence);
        if terms.is_empty() {
            return true;
        }
        // 0.28 x 25 is just over 7 in floating point.
        let needed = ((share * terms.len() as f64 - 1e-9).ceil() as usize).clamp(1, terms.len());
        let holders = |index: usize| &self.holders[terms[index].index()][..];
        let commonest_first =
            sorted_indices(terms.len(), &|a, b| holders(b).len().cmp(&holders(a).len()));
        let mut onward = 0;
        let word = |&index: &u32| {
            onward |= bit(terms[index as usize]);
            Word { holders: holders(index as usize), onward }
        };
        let mut words: Vec<_> = commonest_first.iter().map(word).collect();
        words.reverse();

        let tally = &mut self.tally;
        let is_covered = tally.count_rare(&words, needed) || tally.count_common(&words, needed);
        tally.contenders.drain(..).for_each(|known| tally.shared[known as usize] = 0);
        is_covered
    }
}

impl Tally {
    /// Finds the contenders among the holders of the rare words. True if it chances on a winner.
    fn count_rare(&mut self, words: &[Word], needed: usize) -> bool {
        for (word, may_lack) in words.iter().zip((0..=words.len() - needed).rev()) {
            // Formulaic text makes long lists of near twins, where the first is as good as any.
            if word.holders.len() > SEARCH_COST * words.len()
                && words.iter().filter(|it| holds(it.holders, word.holders[0])).count() >= needed
            {
                return true;
            }
            for &known in word.holders {
                let lacks = (word.onward & !self.sketches[known as usize]).count_ones() as usize;
                let shared = &mut self.shared[known as usize];
                if *shared > 0 {
                    *shared += 1;
                } else if lacks <= may_lack {
                    *shared = 1;
                    self.contenders.push(known);
                }
            }
        }
        false
    }

    /// Counts the other words, dropping contenders as they fall short. True if any is left.
    fn count_common(&mut self, words: &[Word], needed: usize) -> bool {
        let Self { shared, contenders, .. } = self;
        for (Word { holders, .. }, at_least) in words[words.len() - needed + 1..].iter().zip(2..) {
            if holders.len() < SEARCH_COST * contenders.len() {
                for &known in *holders {
                    shared[known as usize] += u32::from(shared[known as usize] > 0);
                }
            } else {
                for &known in contenders.iter() {
                    shared[known as usize] += u32::from(holds(holders, known));
                }
            }
            contenders.retain(|&known| {
                let can_reach = shared[known as usize] >= at_least;
                shared[known as usize] *= u32::from(can_reach);
                can_reach
            });
        }
        !contenders.is_empty()
    }
}

fn holds(holders: &[u32], sentence: u32) -> bool {
    holders.binary_search(&sentence).is_ok()
}

fn bit(term: TermId) -> u64 {
    1 << (mix(term.0.into()) >> 58)
}

fn mix(value: u64) -> u64 {
    (value ^ value >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}
