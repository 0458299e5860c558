//! SynSem's WordNet score: how close a sentence's words are to the article's priority words.
//!
//! The priority words are the content words of the headline and headings or, failing those, the
//! article's top keywords. A word scores 1 if it is one of them or a synonym, 1/2 if it is one
//! hypernym or hyponym link away, and 1/4 at two links, which includes sister terms. A sentence
//! scores the sum over its content words.

mod morphology;
mod pack;

pub use pack::{Lists, PartOfSpeech, Synset, WordNet};

use super::Body;
use super::textrank::WordRanks;
use crate::lexicon::IdMap;
use crate::structure::Role;
use crate::text::{Kind, Token};

/// Words further apart than this are unrelated.
const MAX_LINKS: u32 = 2;
const UNRELATED: u32 = MAX_LINKS + 1;
/// How many keywords stand in for a missing headline: about as many as one has.
const KEYWORDS: usize = 5;

/// Scores the sentences of `body`.
pub fn scores(wordnet: &WordNet, body: &Body, ranks: &WordRanks) -> Vec<f64> {
    // A word of another language that is spelled like an English one is seldom that word.
    let wordnet = body.article.is_english.then_some(wordnet);
    let mut priorities = Priorities { wordnet, terms: IdMap::default(), synsets: IdMap::default() };
    priorities.gather(body, ranks);

    let mut links_by_form = IdMap::<u32>::default();
    let mut closeness = |word: &Token| {
        let links = || priorities.links_to(body.article.content.text, word);
        match *links_by_form.get_or_insert_with(word.key.0, links) {
            UNRELATED => 0.0,
            links => 1.0 / f64::from(1 << links),
        }
    };
    body.tokens()
        .map(|tokens| content(tokens).fold(0.0, |sum, word| sum + closeness(word)))
        .collect()
}

/// The priority words, and the synsets at or above them.
struct Priorities<'a> {
    wordnet: Option<&'a WordNet<'a>>,
    /// Used as a set.
    terms: IdMap<u32>,
    /// How many links each lies above the nearest priority word.
    synsets: IdMap<u32>,
}

impl Priorities<'_> {
    fn gather(&mut self, body: &Body, ranks: &WordRanks) {
        let (article, text) = (body.article, body.article.content.text);
        if let Some(headline) = &article.headline {
            content(&headline.tokens).for_each(|word| self.add(headline.text, word));
        }
        for heading in article.sentences.iter().filter(|sentence| sentence.role == Role::Heading) {
            content(article.tokens_in(heading)).for_each(|word| self.add(text, word));
        }
        if self.terms.is_empty() {
            for keyword in ranks.keywords(KEYWORDS) {
                if let Some(word) = body.tokens().flatten().find(|token| token.term == keyword) {
                    self.add(text, word);
                }
            }
        }
    }

    fn add(&mut self, text: &str, word: &Token) {
        self.terms.get_or_insert_with(word.term.0, || 0);
        climb_from(self.wordnet, text, word, &mut |synset, links| {
            let nearest = self.synsets.get_or_insert_with(synset.0, || links);
            *nearest = links.min(*nearest);
        });
    }

    /// Two words are as far apart as the shortest path through a synset at or above both.
    fn links_to(&self, text: &str, word: &Token) -> u32 {
        if self.terms.get(word.term.0).is_some() {
            return 0;
        }
        let mut shortest = UNRELATED;
        climb_from(self.wordnet, text, word, &mut |synset, up| {
            shortest = shortest.min(up + self.synsets.get(synset.0).unwrap_or(UNRELATED));
        });
        shortest
    }
}

/// Called with a synset, and the number of hypernym links that led to it.
type Visit<'a> = &'a mut dyn FnMut(Synset, u32);

fn climb_from(wordnet: Option<&WordNet>, text: &str, word: &Token, visit: Visit) {
    if let Some(wordnet) = wordnet
        && word.kind == Kind::Word
    {
        wordnet.senses(word.span.of(text), &mut |sense| climb(wordnet, sense, 0, visit));
    }
}

fn climb(wordnet: &WordNet, synset: Synset, links: u32, visit: Visit) {
    visit(synset, links);
    if links < MAX_LINKS {
        wordnet.hypernyms(synset).for_each(|above| climb(wordnet, above, links + 1, visit));
    }
}

fn content(tokens: &[Token]) -> impl Iterator<Item = &Token> {
    tokens.iter().filter(|token| token.is_content())
}
