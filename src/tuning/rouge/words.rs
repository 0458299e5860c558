//! Words as ROUGE sees them, which is more crudely than the rest of the crate does.

use crate::lexicon::stem;
use crate::text::{Folded, WordKey, count_words, fold, is_unspaced, tokenize};

/// The stems of the runs of letters and digits in `text`, stop words included. In a script without
/// spaces each letter stands alone.
pub fn rouge_words(text: &str) -> Vec<WordKey> {
    let mut words = Vec::new();
    let mut add = |run: &str| {
        let mut word = Folded::new(run);
        if !word.bytes().is_empty() {
            word.shorten(stem);
            words.push(word.key());
        }
    };
    let mut start = 0;
    for (at, character) in text.char_indices() {
        if is_unspaced(character) || !is_within_word(character) {
            add(&text[start..at]);
            start = at + character.len_utf8();
            if character.is_alphanumeric() {
                add(&text[at..start]);
            }
        }
    }
    add(&text[start..]);
    words
}

/// Accents and invisible characters, which folding removes, do not end a word.
fn is_within_word(character: char) -> bool {
    let can_be_ignored = !character.is_ascii() && !character.is_whitespace() && character != '‐';
    character.is_alphanumeric() || (can_be_ignored && fold(character).is_none())
}

/// `text` up to the end of its first `words`, counted as budgets count them; all of it for `None`.
pub fn first_words(text: &str, words: Option<u32>) -> &str {
    let Some(words) = words else { return text };
    let tokens = tokenize(text, &|_| false);
    let (mut fitting, mut too_many) = (0, tokens.len() + 1);
    while fitting + 1 < too_many {
        let middle = fitting.midpoint(too_many);
        if count_words(&tokens[..middle]) <= words { fitting = middle } else { too_many = middle }
    }
    tokens.get(fitting).map_or(text, |next| &text[..next.span.start as usize])
}

/// The words of each reference, after cutting.
pub(super) fn of_each(references: &[&str], words: Option<u32>) -> Vec<Vec<WordKey>> {
    references.iter().map(|text| rouge_words(first_words(text, words))).collect()
}
