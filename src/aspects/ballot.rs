//! Chooses among an aspect's findings: the articles vote for the words that they share.

use super::story::Story;
use crate::text::Span;

/// The least score for what, when, where and who, which a story nearly always states.
pub(super) const LOW_BAR: f32 = 0.2;
/// Only a trusted wording in the lead of a typical article weighs this much.
pub(super) const SELF_EVIDENT: f32 = 0.95;

/// A span that may answer an aspect.
#[derive(Clone, Copy)]
pub(super) struct Finding {
    /// An index into the story's lines.
    pub line: usize,
    pub tokens: Span,
    /// From 0 to about 1.
    pub weight: f32,
}

/// The votes for one term. An article votes once, with its strongest finding.
#[derive(Clone, Copy, Default)]
struct Tally {
    total: f32,
    article: u32,
    from_article: f32,
}

/// The best of `findings`, which are in the order of the story's lines, if it scores above `bar`
/// and is borne out. The lines that state it are marked.
pub(super) fn vote(story: &Story, findings: &[Finding], bar: f32) -> Option<Finding> {
    let words = |finding: &Finding| story.words(finding).iter().filter(|token| token.is_content());
    let mut tallies = vec![Tally::default(); story.collection.vocabulary.terms.len()];
    for finding in findings {
        let article = story.lines[finding.line].article;
        for token in words(finding) {
            let tally = &mut tallies[token.term.index()];
            let before = if tally.article == article { tally.from_article } else { 0.0 };
            let from_article = before.max(finding.weight);
            *tally = Tally { total: tally.total + from_article - before, article, from_article };
        }
    }
    let (mut answer, mut highest, mut size) = (None, bar, 0);
    for finding in findings {
        let (mut support, mut count) = (0.0, 0);
        for token in words(finding) {
            // Any two findings may share the topic's words, which shows no agreement.
            if bar == LOW_BAR || !story.topic.holds(token) {
                support += (tallies[token.term.index()].total - finding.weight).max(0.0);
            }
            count += 1;
        }
        // The root lets a second word that others share count, and a word that none shares cost.
        let score = finding.weight * (1.0 + support / (count.max(1) as f32).sqrt());
        if score > highest {
            (answer, highest, size) = (Some(*finding), score, count);
        }
    }
    let answer = answer?;
    let mut is_borne_out = story.is_small() || answer.weight >= SELF_EVIDENT;
    for finding in findings {
        let (mut shared, mut count) = (0, 0);
        for token in words(finding) {
            shared += usize::from(words(&answer).any(|other| other.term == token.term));
            count += 1;
        }
        // One word in common is chance, unless it is all that one of the two says.
        if shared * 2 >= size && shared >= size.min(count).min(2) || finding.line == answer.line {
            let line = &story.lines[finding.line];
            line.states_answer.set(true);
            is_borne_out |= line.article != story.lines[answer.line].article;
        }
    }
    is_borne_out.then_some(answer)
}
