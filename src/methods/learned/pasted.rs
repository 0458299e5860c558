//! Unrelated articles pasted into one text, each under its own headline.

use super::brief::Brief;
use crate::select::Candidate;
use crate::structure::Role;
use crate::text::Token;

/// Words with a lower idf turn up in any story.
const TELLING_IDF: f32 = 2.5;

/// Where in one article's candidates another story starts. A section counts as one when its heading
/// sums up its first sentence, as a headline does, and it never returns to the text's opening.
pub(super) fn story_starts(candidates: &[Candidate], brief: &Brief) -> Vec<usize> {
    let (first, vocabulary) = (&candidates[0], &brief.task.collection.vocabulary);
    let (Some(headline), article) = (&first.article.headline, first.article) else {
        return Vec::new();
    };
    let holds = |tokens: &[Token], word: &Token| tokens.iter().any(|token| token.term == word.term);
    let is_headlined = |pair: &[Candidate; 2]| {
        let between = &article.sentences
            [pair[0].sentence_index as usize + 1..pair[1].sentence_index as usize];
        between
            .iter()
            .filter(|sentence| matches!(sentence.role, Role::Heading | Role::Headline))
            .any(|heading| {
                let words = article.tokens_in(heading).iter().filter(|word| word.is_content());
                words.filter(|word| holds(pair[1].tokens(), word)).count() >= 2
            })
    };
    let starts: Vec<usize> = (1..)
        .zip(candidates.array_windows())
        .filter(|(_, pair)| is_headlined(pair))
        .map(|(at, _)| at)
        .collect();
    let Some(&second) = starts.first() else { return starts };

    let mut is_opening = vec![false; vocabulary.terms.len()];
    for word in headline.tokens.iter().chain(first.tokens()) {
        is_opening[word.term.index()] = vocabulary.term(word.term).idf >= TELLING_IDF;
    }
    let (mut words, mut returns) = (0, 0);
    for token in candidates[second..].iter().flat_map(Candidate::tokens) {
        (words, returns) = (words + 1, returns + usize::from(is_opening[token.term.index()]));
    }
    if returns * 200 <= words { starts } else { Vec::new() }
}
