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
    /// Indexed by term.
    holders: Vec<Holders>,
    words: TermCounts,
    tally: Tally,
}

/// The known sentences that hold one term.
#[derive(Clone, Default)]
struct Holders {
    /// In rising order.
    numbers: Vec<u32>,
    /// For each, a bit for each of its words. Copied here so that a scan reads memory in order.
    sketches: Vec<u64>,
}

impl Holders {
    fn include(&self, sentence: u32) -> bool {
        self.numbers.binary_search(&sentence).is_ok()
    }
}

/// The known sentences that may yet cover the one in hand.
struct Tally {
    contenders: Vec<u32>,
    /// For each known sentence: 0 if it is no contender, else 1 more than the words it shares.
    shared: Vec<u32>,
}

impl KnownIndex {
    /// Indexes the bodies of the known articles. `None` if they have no sentence.
    pub fn new(collection: &Collection) -> Option<Self> {
        if collection.known.iter().all(|article| article.sentences.is_empty()) {
            return None;
        }
        let mut holders = vec![Holders::default(); collection.vocabulary.terms.len()];
        let mut words = TermCounts::new(&collection.vocabulary);
        let (mut by_sketch, mut count) = (IdMap::<u32>::default(), 0);
        for article in &collection.known {
            let has_body = article.body().next().is_some();
            for sentence in article.sentences.iter().filter(|it| it.role == Role::Body || !has_body)
            {
                let terms = words.distinct_content(article.tokens_in(sentence));
                let sketch = terms.iter().fold(0, |sketch, &term| sketch | bit(term));
                // Wire copy repeats whole sentences, and a repeat adds nothing to the index.
                let twin = *by_sketch.get_or_insert_with((mix(sketch) >> 32) as u32 | 1, || count);
                if twin == count || !terms.iter().all(|term| holders[term.index()].include(twin)) {
                    for term in terms {
                        holders[term.index()].numbers.push(count);
                        holders[term.index()].sketches.push(sketch);
                    }
                    count += 1;
                }
            }
        }
        let tally = Tally { contenders: Vec::new(), shared: vec![0; count as usize] };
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
        let holders = |index: usize| &self.holders[terms[index].index()];
        let frequency = |index: usize| holders(index).numbers.len();
        let rarest_first = sorted_indices(terms.len(), &|a, b| frequency(a).cmp(&frequency(b)));
        let mut words: Vec<_> = rarest_first.iter().map(|&it| (holders(it as usize), 0)).collect();
        let mut onward = 0;
        for (word, &index) in words.iter_mut().zip(&rarest_first).rev() {
            onward |= bit(terms[index as usize]);
            word.1 = onward;
        }
        let tally = &mut self.tally;
        let is_covered = tally.nominate(&words, needed) || tally.count(&words, needed);
        tally.contenders.drain(..).for_each(|known| tally.shared[known as usize] = 0);
        is_covered
    }
}

/// A word of the sentence in hand: its holders, and the sketch of it and all the commoner words.
type Word<'a> = (&'a Holders, u64);

impl Tally {
    /// Finds the contenders among the holders of the rare words. True if it chances on a winner.
    fn nominate(&mut self, words: &[Word], needed: usize) -> bool {
        for (&(holders, onward), may_lack) in words.iter().zip((0..=words.len() - needed).rev()) {
            let before = self.contenders.len();
            for (&sketch, &known) in holders.sketches.iter().zip(&holders.numbers) {
                let lacks = (onward & !sketch).count_ones() as usize;
                if lacks > may_lack || self.shared[known as usize] > 0 {
                    continue;
                }
                self.shared[known as usize] = 1;
                self.contenders.push(known);
                // Formulaic text makes long lists of near twins, where any is as good as the rest.
                if self.contenders.len() == before + 1
                    && holders.numbers.len() > SEARCH_COST * words.len()
                    && words.iter().filter(|word| word.0.include(known)).count() >= needed
                {
                    return true;
                }
            }
        }
        false
    }

    /// Counts the contenders' shared words, dropping those that fall short. True if any is left.
    fn count(&mut self, words: &[Word], needed: usize) -> bool {
        let Self { shared, contenders } = self;
        for ((holders, _), left) in words.iter().zip((0..words.len()).rev()) {
            if holders.numbers.len() < SEARCH_COST * contenders.len() {
                for &known in &holders.numbers {
                    shared[known as usize] += u32::from(shared[known as usize] > 0);
                }
            } else {
                for &known in contenders.iter() {
                    shared[known as usize] += u32::from(holders.include(known));
                }
            }
            if left < needed {
                contenders.retain(|&known| {
                    let can_reach = shared[known as usize] as usize + left > needed;
                    shared[known as usize] *= u32::from(can_reach);
                    can_reach
                });
            }
        }
        !contenders.is_empty()
    }
}

fn bit(term: TermId) -> u64 {
    1 << (mix(term.0.into()) >> 58)
}

fn mix(value: u64) -> u64 {
    (value ^ value >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}
