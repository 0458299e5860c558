//! The words of one call. Each distinct form meets the lexicon once; after that a token costs one
//! look-up in a small table.

use super::table::Probe;
use super::{Entry, IdMap, Lexicon, StemRule, stem};
use crate::text::{Case, Folded, Kind, TermId, Token, Usage, WordKey, key, tokenize};

/// Tokens are looked up this many at a time, so that a byte can index them.
const BATCH: usize = 256;

/// A stem, shared by all its forms in a call.
#[derive(Clone, Copy, Debug)]
pub struct Term {
    /// The stem's key, which is the same in every call.
    pub key: WordKey,
    /// ln(DN / df).
    pub idf: f32,
    /// The lexicon slot of one of its forms, or [`Term::UNLISTED`].
    pub slot: u16,
    /// Whether it is a function word. These are not stemmed.
    pub is_stop: bool,
}

impl Term {
    /// The slot of a term none of whose forms is in the lexicon.
    pub const UNLISTED: u16 = u16::MAX;
    /// What stands for all marks.
    const NONE: Self = Self { key: WordKey(0), idf: 0.0, slot: Self::UNLISTED, is_stop: true };

    /// "willing" has the stem "will", but is not that stop word.
    #[inline(always)]
    fn identity(&self) -> u32 {
        self.key.0 ^ u32::from(self.is_stop)
    }
}

/// Numbers the stems of all the texts in a call.
pub struct Vocabulary<'a> {
    /// The table behind it.
    pub lexicon: Lexicon<'a>,
    /// Indexed by [`TermId`]. The first stands for all marks.
    pub terms: Vec<Term>,
    /// Each form's index in `facts`.
    forms: IdMap<u32>,
    facts: Vec<(TermId, Usage)>,
    stems: IdMap<TermId>,
}

impl<'a> Vocabulary<'a> {
    /// An empty vocabulary with room for texts of about `bytes` in all.
    pub fn new(lexicon: Lexicon<'a>, bytes: usize) -> Self {
        // Distinct words grow far more slowly than text does; the maps grow if this is too few.
        let expected = (bytes.isqrt() * 8).min(bytes / 4);
        let mut terms = Vec::with_capacity(expected + 1);
        terms.push(Term::NONE);
        let mut stems = IdMap::with_capacity(expected + BATCH);
        stems.get_or_insert(Term::NONE.identity(), TermId::NONE);
        Self {
            lexicon,
            terms,
            forms: IdMap::with_capacity(expected + BATCH),
            facts: Vec::with_capacity(expected),
            stems,
        }
    }

    /// The facts of a term.
    #[inline]
    pub fn term(&self, id: TermId) -> &Term {
        &self.terms[id.index()]
    }

    /// The term that stands for `id` where it is a function word of another language.
    pub fn as_stop_word(&mut self, id: TermId) -> TermId {
        let term = Term { idf: 0.0, slot: Term::UNLISTED, is_stop: true, ..*self.term(id) };
        *self.stems.get_or_insert_with(term.identity(), || {
            self.terms.push(term);
            TermId(self.terms.len() as u32 - 1)
        })
    }

    /// Tokenizes `text`, and gives each token its term and usage.
    pub fn read(&mut self, text: &str) -> Vec<Token> {
        let lexicon = self.lexicon;
        let mut tokens = tokenize(text, &|form| lexicon.find(form).is_some());
        let (mut new, mut probes) = ([0; BATCH], Vec::with_capacity(tokens.len().min(BATCH)));
        // Each step is a small loop of its own. Their waits for memory overlap, a wrong guess at a
        // branch costs little, and their values stay in registers.
        for batch in tokens.chunks_mut(BATCH) {
            self.forms.reserve(batch.len());
            let count = number_forms(&mut self.forms, batch, &mut new);
            probe_forms(&lexicon, batch, &new[..count], &mut probes);
            // The new forms' terms go on the end, and those met before are then taken out again.
            let (known_terms, known_forms) = (self.terms.len(), self.facts.len());
            self.terms.resize(known_terms + count, Term::NONE);
            self.facts.resize(known_forms + count, (TermId::NONE, Usage::NONE));
            let (terms, facts) = (&mut self.terms[known_terms..], &mut self.facts[known_forms..]);
            for at in 0..count {
                let token = &batch[usize::from(new[at])];
                if token.is_word() {
                    (terms[at], facts[at].1) = describe(&lexicon, probes[at].found(), token, text);
                }
            }
            self.stems.reserve(count);
            number_terms(&mut self.stems, &mut self.terms, facts);
            self.terms.truncate(self.stems.len());
            let facts = &self.facts[..];
            for token in batch {
                (token.term, token.usage) = facts[token.term.index()];
            }
        }
        tokens
    }
}

/// Puts each token's form number in its `term`, lists the tokens whose forms are new, and returns
/// how many they are. Whether a form is new is a toss-up, so there is no branch on it.
#[inline(never)]
fn number_forms(forms: &mut IdMap<u32>, batch: &mut [Token], new: &mut [u8; BATCH]) -> usize {
    let before = forms.len();
    for (index, token) in batch.iter_mut().enumerate() {
        new[(forms.len() - before) % BATCH] = index as u8;
        token.term = TermId(forms.get_or_insert(form_of(token).0, forms.len() as u32));
    }
    forms.len() - before
}

#[inline(never)]
fn probe_forms(lexicon: &Lexicon, batch: &[Token], new: &[u8], probes: &mut Vec<Probe>) {
    probes.resize(new.len(), Probe::default());
    for (probe, &index) in probes.iter_mut().zip(new) {
        *probe = lexicon.probe(form_of(&batch[usize::from(index)]));
    }
}

/// Numbers the terms that are not yet in `stems`, one for each of `facts`, and closes up those that
/// are new.
#[inline(never)]
fn number_terms(stems: &mut IdMap<TermId>, terms: &mut [Term], facts: &mut [(TermId, Usage)]) {
    let first = stems.len();
    for (at, (id, _)) in facts.iter_mut().enumerate() {
        let (term, next) = (terms[first + at], stems.len());
        terms[next] = term;
        *id = stems.get_or_insert(term.identity(), TermId(next as u32));
        if (id.index() != next) & (terms[id.index()].slot == Term::UNLISTED) {
            terms[id.index()] = term;
        }
    }
}

/// The country is among the commonest subjects of news, and must not pass for a pronoun.
#[inline]
fn form_of(token: &Token) -> WordKey {
    let is_country = (token.key == const { key("us") }) & (token.case == Case::Upper);
    if is_country { const { key("u.s") } } else { token.key }
}

/// The term and usage of a word.
#[inline(always)]
fn describe(
    lexicon: &Lexicon,
    listed: Option<(usize, Entry)>,
    token: &Token,
    text: &str,
) -> (Term, Usage) {
    let Some((slot, Entry { rule, idf, usage })) = listed else {
        return (unlisted_term(lexicon, token, text), Usage::NONE);
    };
    let key = stem_key(form_of(token), rule, token, text);
    (Term { key, idf, slot: slot as u16, is_stop: usage.is_stop() }, usage)
}

/// The term of a form that the lexicon lacks, though it may have the stem.
#[inline(never)]
fn unlisted_term(lexicon: &Lexicon, token: &Token, text: &str) -> Term {
    let key = stem_key(form_of(token), StemRule::IRREGULAR, token, text);
    let (slot, idf) = match lexicon.find(key).filter(|(_, entry)| is_content_stem(entry)) {
        Some((slot, entry)) => (slot as u16, entry.idf),
        None => (Term::UNLISTED, lexicon.highest_idf),
    };
    Term { key, idf, slot, is_stop: false }
}

fn is_content_stem(entry: &Entry) -> bool {
    entry.rule == StemRule::SAME && !entry.usage.is_stop()
}

#[inline(always)]
fn stem_key(form: WordKey, rule: StemRule, token: &Token, text: &str) -> WordKey {
    let len = token.span.len();
    // The rule that changes nothing goes this way too, which saves a branch that no one can predict.
    if rule != StemRule::IRREGULAR
        && token.kind == Kind::Word
        && let Some(block) = text.as_bytes()[token.span.start as usize..].first_chunk()
        && WordKey::of_ascii(*block, len) == form
    {
        return rule.apply(block, len);
    }
    if rule == StemRule::SAME || token.kind != Kind::Word {
        return form;
    }
    run_stemmer(token.span.of(text))
}

#[inline(never)]
fn run_stemmer(word: &str) -> WordKey {
    let mut word = Folded::new(word);
    word.shorten(stem);
    word.key()
}
