//! Whether a full stop, question mark or exclamation mark ends its sentence.

use super::quotes;
use super::view::{View, is_closer, is_dash, is_full_stop, is_terminator};
use super::words::{
    AFTER_TIMES, BEFORE_NUMBERS, BEFORE_ORDINALS, EXCLAIMED_NAMES, LETTERED, NEVER_LAST, OPENERS,
    SPEECH_VERBS, SUBJECTS, SUFFIXES, TITLES,
};
use crate::text::{Case, Habit, Kind, key};

/// A run of terminators, with the closing marks after it.
pub struct Stop<'a> {
    block: View<'a>,
    /// The first token of the sentence.
    start: usize,
    /// The first terminator.
    at: usize,
    /// The token after the last terminator.
    closers: usize,
    /// The token after the last closing mark.
    pub end: usize,
}

impl<'a> Stop<'a> {
    /// `is_quoted` says whether a quotation is open at the terminator `at`.
    pub fn new(block: View<'a>, start: usize, at: usize, mut is_quoted: bool) -> Self {
        let mut closers = at + 1;
        // ".5" and ".com" open with a stop of their own.
        while is_terminator(block.mark(closers))
            && (block.touches(closers)
                || !block.touches(closers + 1)
                || !block.at(closers + 1).is_word())
        {
            closers += 1;
        }
        let mut end = closers;
        while !block.at(end).is_word() && end < block.len() {
            let mark = block.mark(end);
            let is_free = !block.touches(end + 1) || !block.at(end + 1).is_word();
            end += match quotes::opens(block, end, is_quoted) {
                Some(true) => break,
                Some(false) => {
                    is_quoted = false;
                    1
                }
                None if matches!(mark, ')' | ']' | '）' | '】') || is_emoji(mark) => 1,
                None if is_closer(mark)
                    && is_free
                    && (block.touches(end) || mark == '\'')
                    && !block.at(end).is_mark('‘') =>
                {
                    // In tokenised text, a lone apostrophe may as well open the next sentence.
                    if !block.touches(end) && block.touches(end + 1) { break } else { 1 }
                }
                // A footnote's number.
                None if mark == '['
                    && block.mark(end + 2) == ']'
                    && (block.touches(end) || block.number(end + 1).is_some()) =>
                {
                    3
                }
                None => break,
            };
        }
        end += usize::from(block.touches(end) && block.is_raised_number(end));
        Self { block, start, at, closers, end }
    }

    /// Where the next sentence starts, if this one ends here.
    pub fn boundary(&self) -> Option<usize> {
        let Self { block, at, end, .. } = *self;
        let next = block.word_from(end);
        if matches!(block.mark(end), ',' | ';' | ':' | '、' | '，' | '%')
            || block.at(end).kind == Kind::Clitic
        {
            return None;
        }
        if is_full_stop(block.mark(self.closers - 1)) {
            // Japanese goes on after a quotation with a particle.
            let is_cited =
                end > self.closers && block.written(end).starts_with(['と', 'っ', 'の', 'を']);
            let is_decimal = block.mark(at) == '．' && block.at(end).kind == Kind::Number;
            return (!is_cited && !is_decimal).then_some(end);
        }
        if !block.at(next).is_word() || block.word_from(self.start) > at {
            return None;
        }
        if block.touches(end) && !self.lacks_only_a_space(next) {
            return None;
        }
        let ends = match self.dots() {
            0 => self.ends_after_exclamation(next),
            1 => self.ends_after_full_stop(next),
            _ if matches!(block.mark(at.wrapping_sub(1)), '[' | '(') => false,
            2 => !block.is_lower(next) || self.is_uncased(next),
            3 => {
                self.is_opener(next)
                    && block.at(next).key != const { key("i") }
                    && !self.is_uncased(next)
            }
            _ if block.is_lower(next) && !self.is_uncased(next) => false,
            // A full stop, and then an ellipsis that opens the next sentence.
            _ if block.touches(at) && self.closers - at == 4 && end == self.closers => {
                return Some(at + 1);
            }
            _ => true,
        };
        ends.then_some(end)
    }

    /// How many dots the terminators are, or 0 if any is something else.
    fn dots(&self) -> usize {
        let each = (self.at..self.closers).map(|at| match self.block.mark(at) {
            '.' => Some(self.block.at(at).span.len()),
            '…' => Some(3),
            _ => None,
        });
        each.sum::<Option<usize>>().unwrap_or(0)
    }

    /// Whether the text is all in one case here, so that the next word's says nothing.
    fn is_uncased(&self, next: usize) -> bool {
        let block = self.block;
        if block.is_lower(next) {
            let first = (self.start..self.at).take(8).find(|&at| block.at(at).kind == Kind::Word);
            return first.map_or(!block.touches(self.at), |first| block.is_lower(first));
        }
        let nearby = self.at.saturating_sub(4)..next + 3;
        block.at(next).case == Case::Upper && !nearby.into_iter().any(|at| block.is_lower(at))
    }

    fn is_opener(&self, next: usize) -> bool {
        let (block, word) = (self.block, self.block.at(next));
        if self.is_uncased(next) {
            return SUBJECTS.has(word.key);
        }
        let is_initial = word.span.len() == 1 && block.mark(next + 1) == '.';
        let is_acronym = word.case == Case::Upper && word.span.len() > 1;
        word.has_capital() && OPENERS.has(word.key) && !is_initial && !is_acronym
    }

    /// Tells "world.Today" from "example.com" and "System.Console".
    fn lacks_only_a_space(&self, next: usize) -> bool {
        let (block, word) = (self.block, self.block.at(next));
        let previous = block.before(self.at, 1);
        if word.kind == Kind::Unspaced {
            return block.mark(self.at) != '.' || previous.kind == Kind::Unspaced;
        }
        let is_capitalised = word.case == Case::Title
            || (word.case == Case::Upper && word.span.len() == 1 && !block.touches(next + 1));
        let is_name_part = block.touches(next + 1)
            && matches!(block.mark(next + 1), '.' | '(' | '/' | '_')
            && !NEVER_LAST.has(word.key);
        let follows_prose = !previous.has_capital() || previous.usage.habit() != Habit::Unknown;
        is_capitalised
            && !is_name_part
            && !matches!(block.written(next), "Com" | "Net" | "Org")
            && (OPENERS.has(word.key)
                || next > self.closers
                || (follows_prose && previous.span.len() > 1))
    }

    fn ends_after_exclamation(&self, next: usize) -> bool {
        let (block, previous) = (self.block, self.block.before(self.at, 1));
        let is_closed = self.end > self.closers;
        if EXCLAIMED_NAMES.has(previous.key) && block.mark(self.at) == '!' {
            return self.is_opener(next);
        }
        if is_closed {
            // "Why?" Ansa Terrell asked.
            let is_name = |&at: &usize| {
                block.at(at).has_capital()
                    || (at == next && block.at(at).is_word())
                    || (block.mark(at) == '.' && block.before(at, 1).span.len() <= 3)
            };
            let verb = next + (next..next + 4).take_while(is_name).count();
            let is_tag = SPEECH_VERBS.has(block.at(verb).key) && block.mark(verb + 1) != ':';
            if (is_tag && next == self.end)
                || SPEECH_VERBS.has(block.at(next).key)
                || block.mark(self.end) == '('
                || is_dash(block.mark(self.end))
            {
                return false;
            }
        }
        !block.is_lower(next)
            || (self.is_uncased(next) && (!is_closed || next > self.end || self.is_opener(next)))
    }

    fn ends_after_full_stop(&self, next: usize) -> bool {
        let Self { block, at, end, .. } = *self;
        let (word, following) = (block.before(at, 1), block.at(next));
        let is_uncased = self.is_uncased(next);
        if block.is_lower(next) && !is_uncased {
            // Careless writing, unless the word is an abbreviation that no list here holds.
            let is_name = block.mark(next + 1) == '-' && block.at(next + 2).has_capital();
            return next == at + 1
                && (SUBJECTS.has(following.key) || is_name)
                && block.is_common(at.wrapping_sub(1))
                && word.span.len() > 4
                && !NEVER_LAST.has(word.key);
        }
        if !word.is_word() {
            return !(word.is_mark('°') && following.kind == Kind::Number);
        }
        // Tokenised text leaves the stop on an abbreviation, and sets it apart from any other word.
        if !block.touches(at) || (end > self.closers && block.mark(self.closers) != ')') {
            return !(NEVER_LAST.has(word.key) && end == self.closers);
        }
        if word.kind == Kind::Number {
            let is_ordinal = word.span.len() <= 2 && BEFORE_ORDINALS.has(block.before(at, 2).key);
            let numbers_a_section = at == self.start + 1;
            return !numbers_a_section && (!is_ordinal || OPENERS.has(following.key));
        }
        if following.kind == Kind::Number && BEFORE_NUMBERS.has(word.key) {
            return false;
        }
        self.ends_after_word(next, is_uncased)
    }

    /// Whether the letter before the stop is no initial: "World War I", "vitamin D", "posted on X".
    fn is_label(&self, next: usize) -> bool {
        let Self { block, at, .. } = *self;
        let is_site = block.written(at - 1) == "X" && block.is_lower(at.wrapping_sub(2));
        (is_site || LETTERED.has(block.before(at, 2).key)) && block.mark(next + 1) != '.'
    }

    fn ends_after_word(&self, next: usize, is_uncased: bool) -> bool {
        let Self { block, at, start, .. } = *self;
        let (word, following) = (block.before(at, 1), block.at(next));
        if word.span.len() > 12 {
            return true;
        }
        if NEVER_LAST.has(word.key) {
            return word.case == Case::Upper && !is_uncased && self.is_opener(next);
        }
        let is_joined = block.touches(at - 1)
            && matches!(block.mark(at.wrapping_sub(2)), '&' | '°' | '/' | '\'' | '’');
        let is_initials = word.kind == Kind::Word
            && (block.written(at - 1).bytes().any(|byte| byte == b'.')
                || (block.is_letter(at - 1) && !is_joined && !self.is_label(next)));
        let is_title = (word.has_capital() || is_uncased) && TITLES.has(word.key);
        if !is_initials && !is_title && !SUFFIXES.has(word.key) {
            return true;
        }
        let is_time = matches!(
            block.written(at - 1).as_bytes(),
            [b'a' | b'p' | b'A' | b'P', b'.', b'm' | b'M']
        );
        if block.mark(self.end) == '(' || is_dash(block.mark(self.end)) {
            return self.is_opener(next) && block.mark(self.end) == '(';
        }
        if self.is_opener(next) || (next > self.end && following.has_capital() && is_time) {
            // "At 5 a.m. Mr. Voss left" has had no verb yet, nor has "Dr. He".
            return at - start > if is_time { 3 } else { 1 };
        }
        if following.case != Case::Title {
            return false;
        }
        if is_time {
            return at - start > 3 && !AFTER_TIMES.has(following.key);
        }
        // "U.S. Officials said" starts anew, but not "U.S. Ambassador to".
        let is_plain_start = block.is_common(next) && !block.at(next + 1).has_capital();
        if is_initials || is_title {
            let is_long = block.written(at - 1).contains('.');
            return is_plain_start
                && is_long
                && (block.written(next).ends_with(['s', 'y']) || block.mark(next + 1) == ',');
        }
        let is_state =
            block.before(at, 2).is_mark(',') && !matches!(block.written(at - 1), "Inc" | "Ltd");
        is_plain_start
            || is_state
            || block.written(at - 1) == "etc"
            || SPEECH_VERBS.has(block.at(next + 1).key)
    }
}

fn is_emoji(mark: char) -> bool {
    matches!(mark, '\u{2600}'..='\u{27BF}' | '\u{1F000}'..='\u{1FAFF}')
}
