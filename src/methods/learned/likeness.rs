//! Finding the stored sentences that resemble a new one, without comparing it with them all.

use super::senses::Senses;
use crate::lexicon::{IdMap, Vocabulary};
use crate::text::Token;

/// Only this many of the latest sentences with a word are visited, which keeps a search's cost fixed.
const DEPTH: usize = 24;

/// A stored sentence that shares content with the one in hand. Weights are sums of idf.
#[derive(Clone, Copy)]
pub(super) struct Match {
    pub sentence: u32,
    pub shared: f32,
    /// The stored sentence's whole weight.
    pub weight: f32,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    /// Its latest posting; 0 for none.
    latest: u32,
    /// The last search whose sentence held it.
    search: u32,
}

#[derive(Clone, Copy, Default)]
struct Posting {
    sentence: u32,
    before: u32,
    entry: u32,
    weight: f32,
}

#[derive(Clone, Copy)]
struct Stored {
    postings: (u32, u32),
    weight: f32,
    votes: f32,
}

pub(super) struct SentenceIndex {
    ids: IdMap<u32>,
    entries: Vec<Entry>,
    postings: Vec<Posting>,
    stored: Vec<Stored>,
    /// In a large index most words are too common to lead anywhere, but pairs of them still do.
    posts_pairs: bool,
    searches: u32,
    /// The entry and weight of each distinct sense of the sentence in hand. Pairs weigh nothing.
    in_hand: Vec<(u32, f32)>,
    /// The weight of the sentence in hand.
    pub weight: f32,
    pub matches: Vec<Match>,
}

impl SentenceIndex {
    /// An index for about this many sentences.
    pub fn new(sentences: usize) -> Self {
        let room = sentences.min(2048) * 16;
        let mut postings = Vec::with_capacity(room);
        postings.push(Posting::default());
        Self {
            ids: IdMap::with_capacity(room),
            entries: Vec::with_capacity(room),
            postings,
            stored: Vec::with_capacity(sentences),
            posts_pairs: sentences > 8 * DEPTH,
            searches: 0,
            in_hand: Vec::with_capacity(64),
            weight: 0.0,
            matches: Vec::with_capacity(32),
        }
    }

    /// Takes a sentence in hand. One made only of function words is known by those.
    pub fn take(&mut self, tokens: &[Token], senses: &Senses, vocabulary: &Vocabulary) {
        self.searches += 1;
        self.in_hand.clear();
        self.weight = 0.0;
        let mut previous = 0u32;
        for token in tokens {
            let Some(sense) = senses.of(token) else { continue };
            self.hold(sense.0, 1.0 + vocabulary.term(token.term).idf);
            if self.posts_pairs {
                self.hold((previous.rotate_left(11) ^ sense.0).wrapping_mul(0x9E37_79B1) | 1, 0.0);
                previous = sense.0;
            }
        }
        if self.in_hand.is_empty() {
            for token in tokens {
                self.hold(token.key.0, 1.0);
            }
        }
    }

    #[inline]
    fn hold(&mut self, key: u32, weight: f32) {
        let entries = &mut self.entries;
        let id = *self.ids.get_or_insert_with(key, || {
            entries.push(Entry::default());
            entries.len() as u32 - 1
        });
        if std::mem::replace(&mut entries[id as usize].search, self.searches) != self.searches {
            self.in_hand.push((id, weight));
            self.weight += weight;
        }
    }

    /// Fills `matches` with the stored sentences that share a fair part of the one in hand.
    pub fn search(&mut self) {
        self.matches.clear();
        for &(entry, weight) in &self.in_hand {
            let mut at = self.entries[entry as usize].latest;
            for _ in 0..DEPTH {
                if at == 0 {
                    break;
                }
                let posting = self.postings[at as usize];
                let stored = &mut self.stored[posting.sentence as usize];
                if stored.votes == 0.0 {
                    self.matches.push(Match {
                        sentence: posting.sentence,
                        shared: 0.0,
                        weight: stored.weight,
                    });
                }
                stored.votes += if weight == 0.0 { self.weight / 8.0 } else { weight };
                at = posting.before;
            }
        }
        self.matches.retain_mut(|found| {
            let stored = &mut self.stored[found.sentence as usize];
            if std::mem::take(&mut stored.votes) * 5.0 < self.weight.min(stored.weight) {
                return false;
            }
            let postings = &self.postings[stored.postings.0 as usize..stored.postings.1 as usize];
            let shared = postings
                .iter()
                .filter(|posting| self.entries[posting.entry as usize].search == self.searches);
            found.shared = shared.map(|posting| posting.weight).sum();
            true
        });
    }

    /// The weight of the senses in hand that no stored sentence has.
    pub fn unseen(&self) -> f32 {
        let unseen =
            self.in_hand.iter().filter(|(entry, _)| self.entries[*entry as usize].latest == 0);
        unseen.map(|(_, weight)| weight).sum()
    }

    /// Stores the sentence in hand. Sentences are numbered from 0 in this order.
    pub fn store(&mut self) {
        let (sentence, start) = (self.stored.len() as u32, self.postings.len() as u32);
        for &(entry, weight) in &self.in_hand {
            let before = std::mem::replace(
                &mut self.entries[entry as usize].latest,
                self.postings.len() as u32,
            );
            self.postings.push(Posting { sentence, before, entry, weight });
        }
        self.stored.push(Stored {
            postings: (start, self.postings.len() as u32),
            weight: self.weight,
            votes: 0.0,
        });
    }
}
