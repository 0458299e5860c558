//! Finds where rules' patterns match, at one look-up for most tokens.

use super::grammar::{is_pause, key_at};
use super::rules::Rule;
use crate::lexicon::IdMap;
use crate::text::{Span, Token, WordKey};

/// How many tokens a `~` in a pattern may pass over.
const GAP: usize = 4;

/// A match of a rule's pattern.
pub(super) struct Cue {
    pub rule: &'static Rule,
    pub tokens: Span,
}

pub(super) struct Matcher {
    /// Each rule, with how many places it has, and two bits for each that count the `~` before it.
    rules: Vec<(&'static Rule, usize, usize)>,
    /// For each word and place, a bit for every rule in which the word may fill that place.
    fillers: IdMap<u32>,
}

fn filler(word: WordKey, place: usize) -> u32 {
    word.0 ^ (place as u32) << 24
}

impl Matcher {
    /// Takes at most 32 rules.
    pub fn new(sets: [&'static [Rule]; 2]) -> Self {
        let mut matcher = Self { rules: Vec::new(), fillers: IdMap::with_capacity(1024) };
        for set in sets {
            for rule in set {
                let (mut gaps, mut place, mut start) = (0, 0, 0);
                for end in 0..=rule.pattern.len() {
                    match rule.pattern.as_bytes().get(end).unwrap_or(&b',') {
                        b'~' => gaps += 1 << (2 * place),
                        &byte @ (b' ' | b',') if start < end => {
                            let key = filler(WordKey::of_word(&rule.pattern[start..end]), place);
                            *matcher.fillers.get_or_insert_with(key, || 0) |=
                                1 << matcher.rules.len();
                            place += usize::from(byte == b',');
                        }
                        b' ' | b',' => {}
                        _ => continue,
                    }
                    start = end + 1;
                }
                matcher.rules.push((rule, place, gaps));
            }
        }
        matcher
    }

    /// The matches in a sentence, in order of their first tokens.
    pub fn find(&self, tokens: &[Token]) -> Vec<Cue> {
        let mut cues = Vec::new();
        let rules_with = |word, place| self.fillers.get(filler(word, place)).unwrap_or(0);
        for (start, token) in tokens.iter().enumerate() {
            let mut bits = rules_with(token.key, 0);
            while bits != 0 {
                let bit = bits.trailing_zeros();
                bits &= bits - 1;
                let (rule, places, gaps) = self.rules[bit as usize];
                let end = (1..places).try_fold(start + 1, |next, place| {
                    let slack = (gaps >> (2 * place) & 3) * GAP;
                    let mut reach =
                        (next..next + slack + 1).take_while(|&at| !is_pause(tokens, at));
                    Some(
                        reach.find(|&at| rules_with(key_at(tokens, at), place) >> bit & 1 == 1)?
                            + 1,
                    )
                });
                if let Some(end) = end {
                    cues.push(Cue { rule, tokens: Span::new(start, end) });
                }
            }
        }
        cues
    }
}
