//! Words that reporters swap for one another, so that a reworded sentence is seen to say the same.

use crate::article::Collection;
use crate::lexicon::IdMap;
use crate::text::{Token, WordKey, key, word_set};

/// Stems, with commas between groups.
const SYNONYMS: &str = "kill die di dead death fatal perish,injur hurt wound injuri,close shut closur,\
    home hous,peopl person,resid local villag,offici author,start begin began begun,\
    end finish conclud,bui buy bought acquir purchas,sell sold sale,rise rose risen increas climb grew,\
    fall fell fallen drop declin decreas,hit strike struck,fire blaze,explos blast,quak earthquak,\
    arrest detain,resign quit,repair fix mend,find found discov,destroi wreck,win won,lose lost,\
    worker staff employe,compani firm,car vehicl,ship vessel boat,plane aircraft jet,\
    probe investig inquiri,deal agreement,postpon delai,approv back pass,reject refus,expect predict,\
    told announc report state confirm accord ad,big larg huge,near nearli almost roughli,take took taken,\
    two 2,three 3,four 4,five 5,six 6,seven 7,eight 8,nine 9,ten 10,eleven 11,twelv 12,thirteen 13,\
    fourteen 14,fifteen 15,sixteen 16,seventeen 17,eighteen 18,nineteen 19,twenti 20,thirti 30,\
    forti 40,fifti 50,sixti 60,seventi 70,eighti 80,nineti 90";

word_set! {
    NEGATIONS = "not no never neither nor cannot isn't aren't wasn't weren't hasn't haven't hadn't
        don't doesn't didn't won't wouldn't shouldn't can't couldn't"
}

/// Stands for any word of denial.
pub(super) const NEGATION: WordKey = key("not");

/// The sense of each term of a call: its stem's key, or that of the first of its synonyms.
pub(super) struct Senses(Vec<WordKey>);

impl Senses {
    /// One article does not reword itself, so alone it gets no table.
    pub fn new(collection: &Collection) -> Self {
        let terms = collection.vocabulary.terms.iter();
        if collection.articles.len() + collection.known.len() < 2 {
            return Self(
                terms
                    .map(|term| if term.is_stop { WordKey::default() } else { term.key })
                    .collect(),
            );
        }
        let mut synonyms = IdMap::with_capacity(256);
        for group in SYNONYMS.split(',') {
            let mut sense = None;
            for stem in group.split(' ').map(key) {
                synonyms.get_or_insert_with(stem.0, || *sense.get_or_insert(stem));
            }
        }
        let senses = terms.map(|term| match term.is_stop {
            true if NEGATIONS.has(term.key) => NEGATION,
            true => WordKey::default(),
            false => synonyms.get(term.key.0).unwrap_or(term.key),
        });
        Self(senses.collect())
    }

    /// `None` for a word that carries no content.
    #[inline]
    pub fn of(&self, token: &Token) -> Option<WordKey> {
        Some(self.0[token.term.index()]).filter(|&sense| sense != WordKey::default())
    }
}
