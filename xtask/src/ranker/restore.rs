//! Turns lower-cased, tokenised text back into something like print, so that the sets that exist
//! only in that form can be read by the code that ships.

use gistmark::lexicon::Lexicon;
use gistmark::text::{Habit, WordKey};

pub fn restore(text: &str, lexicon: &Lexicon) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    let habit = |word: &&str| match lexicon.find(WordKey::of_word(word)) {
        _ if !word.starts_with(char::is_alphabetic) || word.contains(['-', '\'']) => Habit::Common,
        Some((_, entry)) => entry.usage.habit(),
        None => Habit::Unknown,
    };
    let habits: Vec<Habit> = words.iter().map(habit).collect();
    let is_name = |at: usize| matches!(habits.get(at), Some(Habit::Proper | Habit::Unknown));
    let mut restored = String::new();
    let (mut starts_sentence, mut glued, mut open_quotes) = (true, true, Vec::new());
    for (at, &word) in words.iter().enumerate() {
        let is_quote = matches!(word, "\"" | "'");
        let closes_quote = is_quote && open_quotes.last() == Some(&word);
        let is_possessive = word == "'" && !closes_quote && restored.ends_with('s');
        let opens_quote = is_quote && !closes_quote && !is_possessive;
        if closes_quote {
            open_quotes.pop();
        } else if opens_quote {
            open_quotes.push(word);
        }
        let is_ending = matches!(word, "," | "." | ";" | ":" | "?" | "!" | ")" | "%" | "-" | "n't")
            || word.starts_with(['\'', '"']);
        if !glued && (opens_quote || !is_ending) {
            restored.push(' ');
        }
        let is_capital = starts_sentence
            || is_name(at)
            || (habits[at] == Habit::Either && (is_name(at + 1) || is_name(at.wrapping_sub(1))));
        let mut letters = word.chars();
        if is_capital {
            restored.extend(letters.next().into_iter().flat_map(char::to_uppercase));
        }
        restored.push_str(letters.as_str());
        starts_sentence = matches!(word, "." | "?" | "!")
            || (starts_sentence && !word.starts_with(char::is_alphanumeric));
        glued = opens_quote || matches!(word, "(" | "$" | "£" | "-");
    }
    restored
}
