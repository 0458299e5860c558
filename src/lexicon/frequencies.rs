//! A user's own document frequencies.
//!
//! Counts are per stem, but a stored file lists the words that were seen and never a stem. Loading
//! stems them afresh, so the file outlives any change to the stemmer.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{IdMap, Lexicon, Term, Vocabulary};
use crate::order::sorted_indices;
use crate::stored::FREQUENCIES;
use crate::text::{Case, Kind, Token, write_prose};
use crate::{ErrorCode, Result, Tables};

/// Longer runs of letters are data, not words.
const MAX_WORD_BYTES: usize = 96;

/// Document frequencies as users store them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frequencies {
    /// Always `"frequencies"`.
    pub kind: String,
    /// The version of this layout.
    pub format: u32,
    /// How many articles were counted: the paper's DN.
    pub documents: u32,
    /// The commonest first.
    pub terms: Vec<TermFrequency>,
}

/// The forms of one word, such as "flood", "floods" and "flooded".
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TermFrequency {
    /// Each in lower case, unless it was first seen in capitals.
    pub words: Vec<String>,
    /// How many articles hold any of them: the paper's df.
    pub documents: u32,
}

/// [`Frequencies`] made ready for look-up, to reuse across calls.
pub struct FrequencyTable {
    documents: u32,
    by_term: IdMap<u32>,
    lowest: u32,
}

impl FrequencyTable {
    /// Checks and converts stored frequencies.
    pub fn new(tables: &Tables, stored: &Frequencies) -> Result<Self> {
        FREQUENCIES.check(&stored.kind, stored.format)?;
        let lowest = stored.terms.iter().map(|term| term.documents).min();
        let lowest = lowest.ok_or_else(|| FREQUENCIES.damaged("it lists no terms"))?;
        let mut vocabulary = Vocabulary::new(Lexicon::new(tables)?, 0);
        let mut by_term = IdMap::with_capacity(stored.terms.len());
        for (index, TermFrequency { words, documents }) in stored.terms.iter().enumerate() {
            if words.is_empty() || !(1..=stored.documents).contains(documents) {
                return Err(FREQUENCIES.damaged(&format!(
                    "terms[{index}] has {} words, in {documents} of {} documents",
                    words.len(),
                    stored.documents
                )));
            }
            for word in words {
                if let Some(token) = vocabulary.read(word).iter().find(|token| token.is_word()) {
                    let count = by_term.get_or_insert_with(id(vocabulary.term(token.term)), || 0);
                    *count = (*count).max(*documents);
                }
            }
        }
        Ok(Self { documents: stored.documents, by_term, lowest })
    }

    /// ln(DN / df). A term that is not in the table takes the table's lowest df.
    pub fn idf(&self, term: &Term) -> f64 {
        // The function words of other languages are counted as plain words.
        let count = self.by_term.get(id(term)).or_else(|| self.by_term.get(term.key.0));
        libm::log(f64::from(self.documents) / f64::from(count.unwrap_or(self.lowest)))
    }
}

impl fmt::Debug for FrequencyTable {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "FrequencyTable({} documents)", self.documents)
    }
}

/// Tells terms apart across calls. "willing" has the stem "will", but is not that stop word.
fn id(term: &Term) -> u32 {
    term.key.0 ^ u32::from(term.is_stop)
}

/// Counts a corpus one article at a time, so that it need not fit in memory.
#[derive(Default)]
pub struct FrequencyCounter {
    documents: u32,
    terms: Vec<TermFrequency>,
    /// Parallel to `terms`: the number of the last document that held each.
    last_seen: Vec<u32>,
    index_of_term: IdMap<u32>,
    /// Used as a set.
    listed_forms: IdMap<u32>,
}

impl FrequencyCounter {
    /// Counts one article. One without words is not a document.
    pub fn add(&mut self, tables: &Tables, headline: Option<&str>, text: &str) -> Result<()> {
        let mut vocabulary = Vocabulary::new(Lexicon::new(tables)?, text.len());
        let document = self.documents + 1;
        for text in [headline.unwrap_or(""), text] {
            for token in &vocabulary.read(text) {
                if token.is_word() && token.kind != Kind::Link && token.span.len() <= MAX_WORD_BYTES
                {
                    self.documents = document;
                    self.see(text, token, id(vocabulary.term(token.term)));
                }
            }
        }
        Ok(())
    }

    fn see(&mut self, text: &str, token: &Token, term: u32) {
        let index = *self.index_of_term.get_or_insert_with(term, || {
            self.terms.push(TermFrequency { words: Vec::new(), documents: 0 });
            self.last_seen.push(0);
            self.terms.len() as u32 - 1
        }) as usize;
        if std::mem::replace(&mut self.last_seen[index], self.documents) != self.documents {
            self.terms[index].documents += 1;
        }
        // "us" and "US" have one key and two terms.
        let form = (token.key.0 ^ term.rotate_left(11)).max(1);
        self.listed_forms.get_or_insert_with(form, || {
            self.terms[index].words.push(spelling(text, token));
            0
        });
    }

    /// The counts.
    pub fn finish(mut self) -> Result<Frequencies> {
        if self.documents == 0 {
            return Err(ErrorCode::InvalidInput
                .because("The articles hold no words to count. Give at least one with text."));
        }
        let documents = |index: usize| self.terms[index].documents;
        let order = sorted_indices(self.terms.len(), &|a, b| documents(b).cmp(&documents(a)));
        let take = |&index: &u32| {
            let term = &mut self.terms[index as usize];
            TermFrequency { words: std::mem::take(&mut term.words), documents: term.documents }
        };
        Ok(Frequencies {
            kind: FREQUENCIES.kind.into(),
            format: FREQUENCIES.format,
            documents: self.documents,
            terms: order.iter().map(take).collect(),
        })
    }
}

fn spelling(text: &str, token: &Token) -> String {
    let mut word = String::new();
    write_prose(text, std::slice::from_ref(token), &mut word);
    if token.case == Case::Upper {
        word
    } else {
        word.chars().flat_map(char::to_lowercase).collect()
    }
}
