//! The `wordnet` pack, read in place: the senses of each single word, and the hypernyms of each.

use super::morphology::base_forms;
use crate::Result;
use crate::tables::{Numbers, PerfectHash, Tables, WORDNET_PACK};
use crate::text::{Folded, WordKey};

/// A set of synonyms. They are numbered from 1, in the order of [`PartOfSpeech`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Synset(pub u32);

/// WordNet's four word classes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartOfSpeech {
    /// Has hypernyms.
    Noun,
    /// Has hypernyms.
    Verb,
    /// Has only synonyms.
    Adjective,
    /// Has only synonyms.
    Adverb,
}

/// Many short lists of synsets, end to end. A byte of length for each compresses far better than
/// an offset would, so offsets are kept only for every block of lists.
#[derive(Clone, Copy)]
pub struct Lists<'a> {
    lengths: &'a [u8],
    block_starts: Numbers<'a, 3>,
    items: Numbers<'a, 3>,
}

impl<'a> Lists<'a> {
    /// How many lists share an offset.
    pub const BLOCK: usize = 16;

    fn new(lengths: &'a [u8], block_starts: &'a [u8], items: &'a [u8]) -> Self {
        Self { lengths, block_starts: Numbers::new(block_starts), items: Numbers::new(items) }
    }

    fn get(self, list: usize) -> impl Iterator<Item = Synset> {
        let places = || {
            let block = list / Self::BLOCK;
            let (&length, before) = self.lengths.get(block * Self::BLOCK..=list)?.split_last()?;
            let skipped: usize = before.iter().copied().map(usize::from).sum();
            let start = self.block_starts.get(block)? as usize + skipped;
            Some(start..start + usize::from(length))
        };
        places().unwrap_or_default().filter_map(move |place| self.items.get(place).map(Synset))
    }
}

/// A view of the pack.
#[derive(Clone, Copy)]
pub struct WordNet<'a> {
    words: PerfectHash<'a>,
    senses: Lists<'a>,
    hypernyms: Lists<'a>,
    /// The first synset of each part of speech.
    firsts: Numbers<'a, 3>,
}

impl<'a> WordNet<'a> {
    /// Views the pack. Its last section is WordNet's licence, which must go with every copy.
    pub fn new(tables: &Tables<'a>) -> Result<Self> {
        let sections: [_; 10] = WORDNET_PACK.sections(tables.require_wordnet()?)?;
        let lists = |at: usize| Lists::new(sections[at], sections[at + 1], sections[at + 2]);
        Ok(Self {
            words: PerfectHash::new(sections[0], sections[1]),
            senses: lists(2),
            hypernyms: lists(5),
            firsts: Numbers::new(sections[8]),
        })
    }

    /// Visits each sense of a word as written, and of every word that it is an inflection of.
    pub fn senses(&self, word: &str, visit: &mut dyn FnMut(Synset)) {
        let word = Folded::new(word);
        self.listed_senses(word.key()).for_each(&mut *visit);
        for (part, base) in base_forms(word.bytes()) {
            self.listed_senses(base).filter(|&sense| self.is(part, sense)).for_each(&mut *visit);
        }
    }

    /// The synsets that `synset` is a kind or an instance of.
    pub fn hypernyms(&self, synset: Synset) -> impl Iterator<Item = Synset> {
        self.hypernyms.get(synset.0 as usize)
    }

    fn listed_senses(&self, word: WordKey) -> impl Iterator<Item = Synset> {
        self.words.find(word.0).into_iter().flat_map(|slot| self.senses.get(slot))
    }

    fn is(&self, part: PartOfSpeech, synset: Synset) -> bool {
        self.firsts.iter().filter(|&first| first <= synset.0).count() == part as usize + 1
    }
}
