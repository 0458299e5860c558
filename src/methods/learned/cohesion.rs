//! What a sentence needs around it to be understood.

use super::survey::Survey;
use crate::select::Candidate;
use crate::text::{Habit, Token, WordKey, key, word_set};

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
    /// A lone name after one of these is no surname.
    BEFORE_THINGS = "the a in at from across"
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
    /// One bit, by its last word, for each person that it names in full.
    pub introduces: u64,
    /// The same for each that it calls by surname alone, after an introduction elsewhere.
    pub assumes: u64,
}

impl Cohesion {
    /// `index` is the candidate's place in the survey.
    pub fn of(candidate: &Candidate, index: usize, survey: &Survey) -> Self {
        let (tokens, words) = (candidate.tokens(), survey.words_of(index));
        let (mut introduces, mut assumes) = (0, 0);
        for (at, word) in words.iter().enumerate().filter(|(_, word)| word.is_name()) {
            let [uses, _, in_full, capitalised] = survey.terms[word.term()].by_use.to_array();
            let is_last = words.get(at + 1).is_none_or(|next| !next.continues_name());
            let bit =
                u64::from(is_last && in_full > 0.0 && capitalised == uses) << (word.term() % 64);
            let is_thing = || at > 0 && BEFORE_THINGS.has(survey.terms[words[at - 1].term()].key);
            if word.continues_name() {
                introduces |= bit;
            } else if bit != 0 && !is_thing() {
                assumes |= bit;
            }
        }
        let leans = candidate.sentence.quoting.starts_inside
            || opens_with_reference(tokens)
            || opens_with_link(tokens)
            || (PRONOUNS.has_any(tokens) && has_unnamed_subject(tokens));
        Self { leans, introduces, assumes: assumes & !introduces }
    }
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

/// Whether a pronoun speaks, or follows an opening phrase, before anyone is named.
fn has_unnamed_subject(tokens: &[Token]) -> bool {
    let is_name = |token: &Token| token.has_capital() && token.usage.habit() != Habit::Common;
    let is_quote = |token: &Token| matches!(token.mark(), Some('"' | '”' | '\'' | '’'));
    tokens.array_windows().enumerate().any(|(at, [before, pronoun, next])| {
        if before.is_word() | !pronoun.usage.is_stop() || !PRONOUNS.has(pronoun.key) {
            return false;
        }
        let earlier = &tokens[..at];
        // The names in a quotation, or in "According to …", are not the subject's.
        let is_unnamed = is_quote(before)
            || tokens[0].key == const { key("according") }
            || !earlier.iter().any(is_name);
        let ends_opening =
            before.is_mark(',') && at < 7 && !earlier.iter().any(|token| token.is_mark(','));
        is_unnamed && (ends_opening || SPEECH.has(next.key))
    })
}
