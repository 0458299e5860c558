//! What a sentence needs around it to be understood.

use crate::entities::{Entity, EntityKind};
use crate::select::Candidate;
use crate::text::{Case, Habit, Token, WordKey, key, word_set};

word_set! {
    /// First words that point back to the sentence before.
    REFERRING = "he she they it his her their its him them he'd he'll she'd she'll they're they've they'd
        they'll this that these those such both neither other others another
        but however and also yet still so or nor meanwhile instead then thus therefore hence moreover
        furthermore nevertheless nonetheless besides otherwise consequently similarly likewise
        additionally indeed plus afterward afterwards thereafter conversely accordingly finally
        separately elsewhere"
}

word_set! {
    /// Words that end an opening phrase which does the same: "In addition", "As a result".
    LINKING = "addition result contrast example instance turn response fact so then however though
        hand meantime case instead this that these those latter former later earlier words end"
}

word_set! {
    POINTING = "this that these those them it"
}

word_set! {
    PRONOUNS = "he she they it he'd she'd they'd they're they've"
}

word_set! {
    SPEECH = "said says say added adds told tells wrote writes asked explained continued noted recalled"
}

/// Whether its first word is a pronoun or connective.
#[inline]
pub(super) fn opens_with_reference(tokens: &[Token]) -> bool {
    tokens.iter().find(|token| token.is_word()).is_some_and(|first| REFERRING.has(first.key))
}

/// How a sentence stands on its own.
#[derive(Clone, Copy, Default)]
pub(super) struct Cohesion {
    /// It makes sense only after the sentence before it.
    pub leans: bool,
    /// One bit, by hash of the surname, for each person that it names in full.
    pub introduces: u64,
    /// The same for each that it calls by surname alone, after an introduction elsewhere.
    pub assumes: u64,
}

impl Cohesion {
    pub fn of(candidate: &Candidate, introduced: u64) -> Self {
        let (tokens, entities) =
            (candidate.tokens(), candidate.article.entities_in(candidate.sentence));
        let (introduces, mentions) = people(&candidate.article.content.tokens, entities);
        let first_person = entities.iter().find(|entity| entity.kind == EntityKind::Person);
        let unnamed = first_person.map_or(tokens.len(), |person| {
            (person.tokens.start - candidate.sentence.tokens.start) as usize
        });
        Self {
            leans: candidate.sentence.quoting.starts_inside
                || opens_with_reference(tokens)
                || opens_with_link(tokens)
                || has_unnamed_subject(tokens, unnamed),
            introduces,
            assumes: mentions & !introduces & introduced,
        }
    }
}

/// The people among `entities` who are named in full, and all of them, as bits.
pub(super) fn people(tokens: &[Token], entities: &[Entity]) -> (u64, u64) {
    let (mut in_full, mut all) = (0, 0);
    for person in entities.iter().filter(|entity| entity.kind == EntityKind::Person) {
        let bit = 1 << (tokens[person.tokens.end as usize - 1].key.0 % 64);
        all |= bit;
        in_full |= if person.tokens.len() > 1 { bit } else { 0 };
    }
    (in_full, all)
}

/// Whether it is no whole statement: part of a quotation, a quotation without a speaker, a question,
/// a lead-in, a few words, or an item of a list in a text that otherwise `is_prose`.
#[inline]
pub(super) fn is_fragment(candidate: &Candidate, is_prose: bool) -> bool {
    let (sentence, tokens) = (candidate.sentence, candidate.tokens());
    let (quoting, last) = (sentence.quoting, tokens[tokens.len() - 1]);
    let is_all_quoted = quoting.has_mark && usize::from(quoting.quoted_tokens) + 3 >= tokens.len();
    sentence.words < 4
        || (is_prose && sentence.words < 16 && !is_closed(tokens))
        || quoting.starts_inside
        || quoting.ends_inside
        || is_all_quoted
        || last.is_mark('?')
        || last.is_mark(':')
        || (tokens[0].is_mark('(') && last.is_mark(')'))
}

/// Whether at least a quarter of the words are in sentences that end as sentences do.
pub(super) fn is_prose(candidates: &[Candidate]) -> bool {
    let balance = |candidate: &Candidate| {
        i64::from(candidate.sentence.words) * if is_closed(candidate.tokens()) { 3 } else { -1 }
    };
    candidates.iter().map(balance).sum::<i64>() >= 0
}

fn is_closed(tokens: &[Token]) -> bool {
    let is_stop = |mark| {
        matches!(mark, '.' | '!' | '?' | '…')
            || mark > '\u{500}' && !('\u{2000}'..'\u{2070}').contains(&mark)
    };
    tokens.iter().rev().map_while(Token::mark).any(is_stop)
}

/// "Some of them", "In addition,", "On the other hand,", "At the same time,", "Later,", "The latter".
fn opens_with_link(tokens: &[Token]) -> bool {
    const LATTER: WordKey = key("latter");
    const OF: WordKey = key("of");
    const SAME: WordKey = key("same");
    let comma = tokens.iter().take(5).position(|token| token.is_mark(','));
    let phrase = &tokens[..comma.unwrap_or(0)];
    tokens.get(1).is_some_and(|second| second.key == LATTER)
        || matches!(tokens, [_, of, these, ..] if of.key == OF && POINTING.has(these.key))
        || phrase.last().is_some_and(|last| LINKING.has(last.key))
        || phrase.iter().any(|token| token.key == SAME)
}

/// Whether a pronoun speaks, or follows an opening phrase, with nobody named in the
/// first `unnamed` tokens.
fn has_unnamed_subject(tokens: &[Token], unnamed: usize) -> bool {
    let mut commas = 0;
    let is_name = |token: &Token| token.case != Case::Lower && token.usage.habit() != Habit::Common;
    for (at, token) in tokens.iter().enumerate().take(unnamed).skip(1) {
        commas += usize::from(token.is_mark(','));
        if token.usage.is_stop() && PRONOUNS.has(token.key) {
            let before = &tokens[at - 1];
            let speaks =
                !before.is_word() && tokens.get(at + 1).is_some_and(|next| SPEECH.has(next.key));
            let ends_opening = before.is_mark(',')
                && commas == 1
                && at < 8
                && (tokens[0].key == const { key("according") }
                    || !tokens[1..at].iter().any(is_name));
            if speaks || ends_opening {
                return true;
            }
        }
    }
    false
}
