//! What is known of each capitalised word and pair: its usual role in labelled news, and the public
//! lists of names that hold it.

use std::collections::{BTreeMap, HashMap};

use anyhow::Result;
use gistmark::entities::EntityKind;
use gistmark::entities::candidates::Cell;
use gistmark::entities::features::{LISTINGS, pair_key, sense_row, word_key};
use gistmark::lexicon::{Lexicon, Vocabulary};
use gistmark::text::{Case, Token};
use serde::Deserialize;

use super::conventions::trimmed;
use super::corpus::Document;
use super::wordnet::WordNet;
use crate::corpora;

/// Given name, surname, organization, place, and none of these.
const ROLE_COUNT: usize = 5;
const SURNAME: usize = 1;
const PLACE: usize = 3;
const NO_NAME: usize = 4;

/// For each role, in how many documents a word had it. A document's vote is shared among its roles.
pub type Votes = [f32; ROLE_COUNT];

#[derive(Clone, Copy, Default)]
struct Entry {
    votes: Votes,
    is_given_name: bool,
    is_surname: bool,
    /// 0 for no place, 1 for a town, 2 for a large city or a region.
    place: u8,
    /// How likely the lists alone make it that news will use the word, in documents' votes.
    prior: f32,
    is_pair: bool,
}

impl Entry {
    fn add_listing(&mut self, listed: &Listed) {
        let (place, prior) = match &*listed.kind {
            "surname" => {
                self.is_surname |= listed.rank < 30_000.0;
                (0, (4000.0 / listed.rank).min(2.0))
            }
            "male" | "female" => {
                self.is_given_name = true;
                (0, (1500.0 / listed.rank).min(2.0))
            }
            "us_county" => (1, 0.7),
            "" => (1 + u8::from(listed.population > 150_000.0), (listed.population / 9e4).min(5.0)),
            _ => (2, 9.0),
        };
        self.place = self.place.max(place);
        self.prior = self.prior.max(prior);
    }

    /// How much the entry is likely to be used, which decides whether it is kept.
    fn worth(&self, votes: &Votes) -> f32 {
        // A pair adds little unless it names a body or a place: people are known word by word.
        if self.is_pair {
            (votes[2..].iter().sum::<f32>() + self.prior) * 0.4
        } else {
            votes.iter().sum::<f32>() + self.prior
        }
    }

    /// Its commonest role at one of three levels of certainty, and its listing.
    fn class(&self, votes: &Votes) -> u8 {
        let total: f32 = votes.iter().sum();
        let best = (0..ROLE_COUNT).max_by(|&a, &b| votes[a].total_cmp(&votes[b])).unwrap_or(0);
        let person = votes[0] + votes[SURNAME];
        let agreed = if best <= SURNAME { person } else { votes[best] };
        let certainty = match agreed / (total + 0.5) {
            0.85.. => 2,
            0.62.. => 1,
            _ => 0,
        };
        let role = if total < 0.1 { 0 } else { 1 + best * 3 + certainty };
        if self.is_pair {
            let role = if role == 0 && self.place > 0 { 1 + 3 * PLACE + 1 } else { role };
            return (role * LISTINGS) as u8;
        }
        // Lists add nothing to a role that is certain, and would cost bits.
        let listing = self.place * 4 + u8::from(self.is_given_name) * 2 + u8::from(self.is_surname);
        (role * LISTINGS) as u8 + if certainty == 2 { 0 } else { listing }
    }
}

#[derive(Deserialize)]
struct Listed {
    name: String,
    #[serde(default)]
    kind: String,
    #[serde(default)]
    rank: f32,
    #[serde(default)]
    population: f32,
}

pub struct Gazetteer {
    pub lexicon: Lexicon<'static>,
    /// For each of the lexicon's slots.
    pub senses: Vec<u8>,
    entries: HashMap<u32, Entry>,
    /// Entries worth less than this are left out.
    threshold: f32,
}

fn cell(token: Token) -> Cell {
    Cell { token, is_guessed: false, in_headline: false }
}

/// A document's votes, by key, and whether each key is a pair's.
pub fn votes_of(document: &Document) -> BTreeMap<u32, (Votes, bool)> {
    let mut counts: BTreeMap<u32, (Votes, bool)> = BTreeMap::new();
    let names = document.labels.iter();
    let mut names = names
        .filter_map(|label| Some((trimmed(&document.text, label.span), label.class()?)))
        .peekable();
    for (at, token) in document.tokens.iter().enumerate().filter(|(_, token)| token.has_capital()) {
        while names.next_if(|name| name.0.end <= token.span.start).is_some() {}
        let name = names.peek().filter(|name| name.0.start <= token.span.start);
        let role = match name {
            Some(&(span, 0)) => usize::from(span.end <= token.span.end),
            Some(&(_, class)) => class + 1,
            None => NO_NAME,
        };
        counts.entry(word_key(&cell(*token))).or_default().0[role] += 1.0;
        let before = document.tokens[at.saturating_sub(1)];
        if at > 0
            && name.is_some_and(|name| name.0.start <= before.span.start)
            && let Some(pair) = pair_key(&cell(before), &cell(*token))
        {
            counts.entry(pair).or_insert((Votes::default(), true)).0[role] += 1.0;
        }
    }
    for (votes, _) in counts.values_mut() {
        let total: f32 = votes.iter().sum();
        *votes = votes.map(|count| count / total);
    }
    counts
}

impl Gazetteer {
    /// What the public lists say, before any news is counted.
    pub fn from_lists(lexicon: Lexicon<'static>) -> Result<Self> {
        let wordnet = WordNet::read()?;
        let senses = wordnet.classes(lexicon);
        let mut gazetteer = Self { lexicon, senses, entries: HashMap::new(), threshold: 0.0 };
        gazetteer.count(&Document::of_names(lexicon, wordnet.names()), 1.0);
        let companies = corpora::records::<Listed>("gazetteers/us-listed-companies")?.into_iter();
        let companies = companies.map(|listed| (listed.name, Some(EntityKind::Organization)));
        gazetteer.count(&Document::of_names(lexicon, companies.collect()), 0.5);
        let mut vocabulary = Vocabulary::new(lexicon, 0);
        for list in ["census1990-names", "geonames-cities5000", "geonames-regions"] {
            for listed in corpora::records::<Listed>(&format!("gazetteers/{list}"))? {
                let tokens = vocabulary.read(listed.name.trim_end_matches(" County"));
                let title = |token: &Token| cell(Token { case: Case::Title, ..*token });
                let key = match &tokens[..] {
                    [word] => word_key(&title(word)),
                    [first, second] => pair_key(&title(first), &title(second)).unwrap_or_default(),
                    _ => continue,
                };
                let entry = gazetteer.entries.entry(key).or_default();
                entry.is_pair = tokens.len() == 2;
                entry.add_listing(&listed);
            }
        }
        Ok(gazetteer)
    }

    pub fn sense_row(&self, token: &Token) -> usize {
        sense_row(&self.senses, &self.lexicon, token)
    }

    /// Adds a document's votes.
    pub fn count(&mut self, document: &Document, weight: f32) {
        for (key, (votes, is_pair)) in votes_of(document) {
            let entry = self.entries.entry(key).or_default();
            entry.is_pair = is_pair;
            entry.votes = std::array::from_fn(|role| entry.votes[role] + weight * votes[role]);
        }
    }

    /// Keeps about `size` entries, passing over words that have rows of their own, and gives their
    /// keys and classes in order of key.
    pub fn prune(&mut self, size: usize, has_row: impl Fn(u32) -> bool) -> Vec<(u32, u8)> {
        let worth = |entry: &Entry| entry.worth(&entry.votes);
        let mut kept: Vec<_> = self.entries.iter().filter(|(key, _)| !has_row(**key)).collect();
        kept.sort_by(|a, b| worth(b.1).total_cmp(&worth(a.1)).then(a.0.cmp(b.0)));
        kept.truncate(size);
        self.threshold = kept.last().map_or(0.0, |last| worth(last.1));
        kept.sort_by_key(|entry| entry.0);
        kept.iter().map(|(key, entry)| (**key, entry.class(&entry.votes))).collect()
    }

    /// The class that a key would have without one document's votes. Training on this shows the
    /// model the gazetteer as new text will find it.
    pub fn class_without(&self, key: u32, own: Votes) -> u8 {
        let Some(entry) = self.entries.get(&key) else { return 0 };
        let votes = std::array::from_fn(|role| (entry.votes[role] - own[role]).max(0.0));
        if entry.worth(&votes) > self.threshold { entry.class(&votes) } else { 0 }
    }
}
