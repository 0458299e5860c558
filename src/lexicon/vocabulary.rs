//! The words of one call. Each distinct form meets the lexicon once; after that a token costs one
//! look-up in a small table.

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
        terms.push(Term { key: WordKey::default(), idf: 0.0, slot: Term::UNLISTED, is_stop: true });
        Self {
            lexicon,
            terms,
            forms: IdMap::with_capacity(expected + BATCH),
            facts: Vec::with_capacity(expected),
            stems: IdMap::with_capacity(expected),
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
        *self.stems.get_or_insert_with(term.key.0 ^ 1, || {
            self.terms.push(term);
            TermId(self.terms.len() as u32 - 1)
        })
    }

    /// Tokenizes `text`, and gives each token its term and usage.
    pub fn read(&mut self, text: &str) -> Vec<Token> {
        let Self { lexicon, terms, forms, facts, stems } = self;
        let mut tokens = tokenize(text, &|form| lexicon.find(form).is_some());
        let mut listed = Vec::with_capacity(tokens.len().min(BATCH));
        // Whether a form is new is a toss-up, so the new ones are gathered without a branch.
        for batch in tokens.chunks_mut(BATCH) {
            let (mut new, mut count) = ([0u8; BATCH], 0);
            forms.reserve(batch.len());
            for (index, token) in batch.iter_mut().enumerate() {
                let next = (facts.len() + count) as u32;
                token.term = TermId(forms.get_or_insert(form_of(token).0, next));
                new[count % BATCH] = index as u8;
                count += usize::from(token.term.0 == next);
            }
            // In a loop of their own, the waits for the table's memory overlap.
            listed.clear();
            listed.extend(
                new[..count]
                    .iter()
                    .map(|&index| lexicon.find_inline(form_of(&batch[usize::from(index)]))),
            );
            facts.extend(new.iter().zip(&listed).map(|(&index, &listed)| {
                admit(lexicon, terms, stems, listed, &batch[usize::from(index)], text)
            }));
            for token in batch {
                (token.term, token.usage) = facts[token.term.index()];
            }
        }
        tokens
    }
}

/// The country is among the commonest subjects of news, and must not pass for a pronoun.
#[inline]
fn form_of(token: &Token) -> WordKey {
    let is_country = (token.key == const { key("us") }) & (token.case == Case::Upper);
    if is_country { const { key("u.s") } } else { token.key }
}

/// Finds or makes the term of a form that is new to the call.
#[inline(always)]
fn admit(
    lexicon: &Lexicon,
    terms: &mut Vec<Term>,
    stems: &mut IdMap<TermId>,
    listed: Option<(usize, Entry)>,
    token: &Token,
    text: &str,
) -> (TermId, Usage) {
    if !token.is_word() {
        return (TermId::NONE, Usage::default());
    }

    let (rule, usage) = listed
        .map_or((StemRule::IRREGULAR, Usage::default()), |(_, entry)| (entry.rule, entry.usage));
    let key = stem_key(form_of(token), rule, token, text);
    let (slot, idf) =
        match listed.or_else(|| lexicon.find(key).filter(|(_, entry)| is_content_stem(entry))) {
            Some((slot, entry)) => (slot as u16, entry.idf),
            None => (Term::UNLISTED, lexicon.highest_idf),
        };
    let term = Term { key, idf, slot, is_stop: usage.is_stop() };
    // "willing" has the stem "will", but is not that stop word.
    let id = *stems.get_or_insert_with(key.0 ^ u32::from(term.is_stop), || {
        terms.push(term);
        TermId(terms.len() as u32 - 1)
    });
    if terms[id.index()].slot == Term::UNLISTED {
        terms[id.index()] = term;
    }
    (id, usage)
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
        && let Some(&block) = text.as_bytes()[token.span.start as usize..].first_chunk()
        && WordKey::of_ascii(block, len) == form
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
