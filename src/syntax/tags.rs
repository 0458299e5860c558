//! Part-of-speech tagging, from left to right.

use super::Word;
use super::atoms::Atoms;

/// How many fine tags there are.
pub const COUNT: usize = 32;

/// Each fine tag is a universal tag, narrowed to some Penn Treebank tags where the difference tells
/// the parser something. An empty list takes all the rest.
pub const TAGS: [(&str, &str); COUNT] = [
    ("PUNCT", ""),
    ("ADJ", "JJR JJS"),
    ("ADJ", ""),
    ("ADP", "RP"),
    ("ADP", ""),
    ("ADV", "WRB"),
    ("ADV", ""),
    ("AUX", "MD"),
    ("AUX", "VB VBG VBN"),
    ("AUX", ""),
    ("CCONJ", ""),
    ("DET", "WDT PDT"),
    ("DET", ""),
    ("INTJ", ""),
    ("NOUN", "NNS"),
    ("NOUN", ""),
    ("NUM", ""),
    ("PART", "TO"),
    ("PART", "POS"),
    ("PART", ""),
    ("PRON", "PRP$ WP$"),
    ("PRON", "WP WDT"),
    ("PRON", ""),
    ("PROPN", ""),
    ("SCONJ", ""),
    ("SYM", ""),
    ("VERB", "VB"),
    ("VERB", "VBD"),
    ("VERB", "VBG"),
    ("VERB", "VBN"),
    ("VERB", ""),
    ("X", ""),
];

pub(super) const PUNCTUATION: usize = 0;

/// The universal tag of a fine one.
pub fn universal(tag: u8) -> &'static str {
    TAGS[usize::from(tag) % COUNT].0
}

/// Whether a fine tag is that of a verb or an auxiliary.
pub(super) fn is_verbal(tag: u8) -> bool {
    matches!(tag, 7..=9 | 26..=30)
}

/// Tags each word with what `choose` makes of its index and features.
pub fn assign(words: &mut [Word], mut choose: impl FnMut(usize, &[u32]) -> usize) {
    // Capitals say little in a title, where most words have them.
    let capitals = words.iter().filter(|word| word.has_capital).count();
    let style = u32::from(capitals > 0) + u32::from(capitals * 2 > words.len());
    let mut last_verb = usize::MAX;
    for index in 0..words.len() {
        let tag = choose(index, &features(words, index, last_verb, style));
        words[index].set_tag(tag);
        if is_verbal(tag as u8) {
            last_verb = index;
        }
    }
}

#[rustfmt::skip]
fn features(words: &[Word], index: usize, last_verb: usize, style: u32) -> [u32; 45] {
    let mut atoms = Atoms::default();
    let second_last = atoms.slot(words, index.wrapping_sub(2));
    let last = atoms.slot(words, index.wrapping_sub(1));
    let this = atoms.slot(words, index);
    let next = atoms.slot(words, index + 1);
    let second = atoms.slot(words, index + 2);
    let third = atoms.slot(words, index + 3);
    let verb = atoms.slot(words, last_verb);
    let word = &words[index];
    let following = words.get(index + 1).unwrap_or(&Word::ABSENT);
    let capitals = atoms.of(word.class.capitals.into());
    let setting = atoms.of(style * 2 + u32::from(index == 0));
    let suffix_1 = atoms.of(word.ending & 0xFF);
    let suffix_2 = atoms.of(word.ending & 0xFFFF);
    let suffix_3 = atoms.of(word.ending & 0xFF_FFFF);
    let prefix_2 = atoms.of(word.beginning & 0xFFFF);
    let prefix_4 = atoms.of(word.beginning);
    let next_suffix = atoms.of(following.ending & 0xFFFF);
    [
        this.word, this.narrow, this.broad, this.shape, this.word ^ this.shape,
        suffix_1, suffix_2, suffix_3, this.ending, prefix_2, prefix_4,
        this.shape ^ capitals ^ setting, this.shape ^ this.broad, this.broad ^ suffix_2,
        last.shape ^ this.shape ^ next.shape,
        // To the left
        last.tag, last.tag ^ second_last.tag, last.word, last.narrow, second_last.word,
        last.tag ^ this.word, last.tag ^ this.broad, last.tag ^ suffix_2, last.word ^ this.word,
        verb.tag ^ last.tag, verb.word ^ suffix_2, verb.tag ^ this.broad,
        // To the right
        next.word, next.narrow, next_suffix, next.shape, second.word, second.broad,
        this.word ^ next.word, this.word ^ next.broad, this.word ^ second.broad,
        this.word ^ third.broad, this.broad ^ next.broad, next.broad ^ second.broad,
        last.tag ^ next.broad, last.tag ^ next.word, this.word ^ next_suffix,
        this.word ^ verb.tag, this.narrow ^ last.tag, this.shape ^ last.tag,
    ]
}
