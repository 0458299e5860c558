//! Sentences in Title Case or capitals, where a capital says nothing. Each word gets back the case
//! that the rest of the article gives it, or failing that, the case that news usually does.

use crate::lexicon::IdMap;
use crate::structure::{Role, Sentence};
use crate::text::{Case, Habit, Kind, Token, key};

/// Whether the capitals in these tokens come from a style, not from names.
pub(super) fn is_shouted(tokens: &[Token], role: Role) -> bool {
    // These are mostly names, which the model reads better as written.
    if matches!(role, Role::Dateline | Role::Byline) {
        return false;
    }
    let (mut words, mut ordinary, mut all_upper) = (0, 0, true);
    for token in tokens.iter().filter(|token| token.kind == Kind::Word) {
        // Title Case leaves short words alone, as in "vs." and "de".
        if !token.has_capital() && !token.usage.is_stop() && token.span.len() > 3 {
            return false;
        }
        all_upper &= token.case == Case::Upper;
        let is_ordinary = token.has_capital() && token.usage.habit() == Habit::Common;
        ordinary += usize::from(is_ordinary && words > 0);
        words += 1;
    }
    let is_prose = role == Role::Body && tokens.iter().rev().take(2).any(|last| last.is_mark('.'));
    (all_upper && words > 1) || (!is_prose && ordinary > usize::from(role == Role::Body))
}

/// How an article writes the words of its shouted sentences elsewhere.
#[derive(Default)]
pub(super) struct Evidence(IdMap<Option<Case>>);

impl Evidence {
    /// Asks about the words of a shouted sentence.
    pub fn ask(&mut self, tokens: &[Token]) {
        for token in tokens.iter().filter(|token| token.is_content()) {
            self.0.get_or_insert_with(token.key.0, || None);
        }
    }

    /// Notes the answers in the sentences that are not shouted. A capital outweighs its absence.
    pub fn gather(&mut self, tokens: &[Token], sentences: &[Sentence], shouted: &[bool]) {
        if self.0.is_empty() {
            return;
        }
        for (sentence, _) in sentences.iter().zip(shouted).filter(|(_, shouted)| !**shouted) {
            for (at, token) in tokens[sentence.tokens.range()].iter().enumerate() {
                // Title outweighs Upper too, which may come from a dateline.
                if let Some(None | Some(Case::Lower | Case::Upper)) = self.0.get(token.key.0)
                    && (at > 0 || token.case != Case::Title || is_name_like(token))
                {
                    let case = self.0.get_or_insert_with(token.key.0, || None);
                    if token.has_capital() || case.is_none() {
                        *case = Some(token.case);
                    }
                }
            }
        }
    }

    /// A shouted sentence's tokens in the case that prose would give them, and which are guesses.
    #[cold]
    pub fn recase(&self, tokens: &[Token]) -> (Vec<Token>, Vec<bool>) {
        let (mut recased, mut guesses) = (tokens.to_vec(), vec![false; tokens.len()]);
        for (at, (token, is_guess)) in recased.iter_mut().zip(&mut guesses).enumerate() {
            (token.case, *is_guess) = self.case_of(token, tokens.get(at + 1));
        }
        (recased, guesses)
    }

    fn case_of(&self, token: &Token, next: Option<&Token>) -> (Case, bool) {
        let is_initial = token.span.len() == 1 && token.key != const { key("a") };
        // "a new plan" in the text says nothing of "NEW YORK".
        let may_open_name = token.usage.habit() == Habit::Either
            && next.is_some_and(|next| next.usage.habit() == Habit::Proper);
        let seen = self.0.get(token.key.0).flatten();
        match seen.filter(|&case| case != Case::Lower || !may_open_name) {
            _ if !token.has_capital() || is_initial => (token.case, false),
            _ if token.usage.is_stop() => (Case::Lower, false),
            Some(case) => (case, false),
            None if token.usage.habit() == Habit::Common => (Case::Lower, true),
            None if token.case == Case::Upper && token.span.len() > 3 => (Case::Title, true),
            None => (token.case, true),
        }
    }
}

fn is_name_like(token: &Token) -> bool {
    matches!(token.usage.habit(), Habit::Proper | Habit::Unknown)
}
