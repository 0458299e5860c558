//! Barrera and Verma's update rule: a sentence is already known when one known sentence holds
//! enough of its content words.
//!
//! The answer is exact, but not every pair is compared. To hold k of a sentence's n words, a known
//! sentence must hold one of its n - k + 1 rarest, and an index lists those few.

use crate::article::Collection;
use crate::features::TermCounts;
use crate::lexicon::IdMap;
use crate::order::sorted_indices;
use crate::structure::Role;
use crate::text::Token;

/// About how many entries of a list can be read in the time of one binary search.
const SEARCH_COST: usize = 16;

/// The known sentences, as sets of stemmed content words.
pub struct KnownIndex {
    /// For each term, the sentences that hold it, in rising order.
    holders: Vec<Vec<u32>>,
    words: TermCounts,
    /// For each known sentence, how many words it shares with the one in hand; 0 between look-ups.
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
        let (mut by_hash, mut count) = (IdMap::<u32>::default(), 0);
        for article in &collection.known {
            let has_body = article.body().next().is_some();
            for sentence in article.sentences.iter().filter(|it| it.role == Role::Body || !has_body)
            {
                let terms = words.distinct_content(article.tokens_in(sentence));
                // Wire copy repeats whole sentences, and a repeat adds nothing to the index.
                let hash = terms.iter().fold(0, |hash: u32, term| {
                    (hash.rotate_left(13) ^ term.0).wrapping_mul(0x9E37_79B1)
                });
                let twin = *by_hash.get_or_insert_with(hash.max(1), || count);
                if twin == count || !terms.iter().all(|term| holds(&holders[term.index()], twin)) {
                    terms.iter().for_each(|term| holders[term.index()].push(count));
                    count += 1;
                }
            }
        }
        Some(Self { holders, words, shared: vec![0; count as usize], contenders: Vec::new() })
    }

    /// Whether one known sentence holds `share` or more of the distinct content words of
    /// `sentence`, or it has none.
    pub fn covers(&mut self, sentence: &[Token], share: f64) -> bool {
        let Self { holders, words, shared, contenders } = self;
        let terms = words.distinct_content(sentence);
        if terms.is_empty() {
            return true;
        }
        // 0.28 x 25 is just over 7 in floating point.
        let needed = ((share * terms.len() as f64 - 1e-9).ceil() as usize).clamp(1, terms.len());
        let list = |index: usize| &holders[terms[index].index()][..];
        let rarest_first = sorted_indices(terms.len(), &|a, b| list(a).len().cmp(&list(b).len()));
        let lists: Vec<_> = rarest_first.iter().map(|&index| list(index as usize)).collect();
        let is_covered = is_any_in_enough(&lists, needed, shared, contenders);
        contenders.drain(..).for_each(|known| shared[known as usize] = 0);
        is_covered
    }
}

/// Whether some sentence is in `needed` of the `lists`, which come shortest first.
fn is_any_in_enough(
    lists: &[&[u32]],
    needed: usize,
    shared: &mut [u32],
    contenders: &mut Vec<u32>,
) -> bool {
    let (rare, common) = lists.split_at(lists.len() - needed + 1);
    for list in rare {
        // Formulaic text makes long lists of near twins, where the first is as good as any.
        if list.len() > SEARCH_COST * lists.len()
            && lists.iter().filter(|other| holds(other, list[0])).count() >= needed
        {
            return true;
        }
        for &known in *list {
            let count = &mut shared[known as usize];
            if *count == 0 {
                contenders.push(known);
            }
            *count += 1;
        }
    }
    for (done, list) in common.iter().enumerate() {
        if list.len() < SEARCH_COST * contenders.len() {
            for &known in *list {
                shared[known as usize] += u32::from(shared[known as usize] > 0);
            }
        } else {
            for &known in contenders.iter() {
                shared[known as usize] += u32::from(holds(list, known));
            }
        }
        let left = common.len() - done - 1;
        contenders.retain(|&known| {
            let can_reach = shared[known as usize] as usize + left >= needed;
            shared[known as usize] *= u32::from(can_reach);
            can_reach
        });
    }
    !contenders.is_empty()
}

fn holds(holders: &[u32], sentence: u32) -> bool {
    holders.binary_search(&sentence).is_ok()
}
