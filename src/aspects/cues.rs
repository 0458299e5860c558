//! Finds where rules' patterns match, at one look-up for most tokens.

use super::grammar::{is_pause, key_at};
use super::rules::Rule;
use crate::lexicon::IdMap;
use crate::text::{Span, Token, WordKey, key};

/// How many tokens a `~` in a pattern may pass over.
const GAP: usize = 4;

/// A match of a rule's pattern.
pub(super) struct Cue {
    pub rule: &'static Rule,
    pub tokens: Span,
}

/// One place in a pattern.
struct Slot {
    words: Vec<WordKey>,
    /// How many tokens may come before it.
    slack: usize,
}

pub(super) struct Matcher {
    /// Each rule with the slots after its first.
    rules: Vec<(&'static Rule, Vec<Slot>)>,
    /// For each word, a bit for every rule that starts with it.
    openers: IdMap<u32>,
}

impl Matcher {
    /// Takes at most 32 rules.
    pub fn new(rules: impl Iterator<Item = &'static Rule>) -> Self {
        let mut matcher = Self { rules: Vec::new(), openers: IdMap::with_capacity(1024) };
        for (bit, rule) in rules.enumerate() {
            let (mut slots, mut slack) = (Vec::new(), 0);
            for (index, part) in rule.pattern.split(',').enumerate() {
                let words = part.split_ascii_whitespace().map(key);
                if index == 0 {
                    words.for_each(|word| {
                        *matcher.openers.get_or_insert_with(word.0, || 0) |= 1 << bit
                    });
                } else if part == " ~" {
                    slack = GAP;
                } else {
                    slots.push(Slot { words: words.collect(), slack: std::mem::take(&mut slack) });
                }
            }
            matcher.rules.push((rule, slots));
        }
        matcher
    }

    /// The matches in a sentence, in order of their first tokens.
    pub fn find(&self, tokens: &[Token]) -> Vec<Cue> {
        let mut cues = Vec::new();
        for (start, token) in tokens.iter().enumerate() {
            let mut bits = self.openers.get(token.key.0).unwrap_or(0);
            while bits != 0 {
                let (rule, slots) = &self.rules[bits.trailing_zeros() as usize];
                bits &= bits - 1;
                let end = slots.iter().try_fold(start + 1, |next, slot| {
                    let mut reach =
                        (next..=next + slot.slack).take_while(|&at| !is_pause(tokens, at));
                    Some(reach.find(|&at| slot.words.contains(&key_at(tokens, at)))? + 1)
                });
                cues.extend(end.map(|end| Cue { rule, tokens: Span::new(start, end) }));
            }
        }
        cues
    }
}
