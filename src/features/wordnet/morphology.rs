//! WordNet's rules of detachment, which undo regular inflections. The pack itself lists the
//! irregular forms.

use super::PartOfSpeech::{self, Adjective, Noun, Verb};
use crate::text::WordKey;

#[rustfmt::skip]
const RULES: [(PartOfSpeech, &str, &str); 19] = [
    (Noun, "s", ""), (Noun, "ses", "s"), (Noun, "xes", "x"), (Noun, "zes", "z"),
    (Noun, "ches", "ch"), (Noun, "shes", "sh"), (Noun, "men", "man"), (Noun, "ies", "y"),
    (Verb, "s", ""), (Verb, "ies", "y"), (Verb, "es", ""),
    (Verb, "ed", "e"), (Verb, "ed", ""), (Verb, "ing", "e"), (Verb, "ing", ""),
    (Adjective, "er", ""), (Adjective, "est", ""), (Adjective, "er", "e"), (Adjective, "est", "e"),
];

/// What a folded word might be an inflection of, and as which part of speech.
pub fn base_forms(word: &[u8]) -> impl Iterator<Item = (PartOfSpeech, WordKey)> {
    RULES.iter().filter_map(move |&(part, suffix, ending)| {
        // "boss" is no plural, and "bed" no past tense of "be".
        let root = word.strip_suffix(suffix.as_bytes()).filter(|_| !word.ends_with(b"ss"))?;
        (root.len() > 1).then(|| (part, WordKey::of_bytes(&[root, ending.as_bytes()].concat())))
    })
}
