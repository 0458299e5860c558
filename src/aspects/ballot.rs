//! Chooses among an aspect's findings: the articles vote for the words that they share.

use super::story::Story;

use crate::text::{Span, Token};

/// How readily an aspect is answered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bar {
    /// For what, when, where and who, which a story nearly always states.
    Low,
    /// For the others, where no answer is better than a guess.
    High,
}

impl Bar {
    /// The least score that makes an answer.
    pub fn least(self, story: &Story) -> f32 {
        match self {
            Self::Low => 0.2,
            // More articles hold more stray matches, and repeat what is true.
            Self::High => 0.26 + 0.018 * story.collection.articles.len().min(10) as f32,
        }
    }
}

/// A span that may answer an aspect.
#[derive(Clone, Copy)]
pub(super) struct Finding {
    /// An index into the story's lines.
    pub line: usize,
    pub tokens: Span,
    /// From 0 to about 1.
    pub weight: f32,
}

pub(super) struct Verdict {
    pub answer: Finding,
    /// The lines that state it.
    pub lines: Vec<usize>,
}

/// The votes for one term. An article votes once, with its strongest finding.
#[derive(Clone, Copy, Default)]
struct Tally {
    total: f32,
    article: u32,
    from_article: f32,
}

/// The best of `findings`, which are in the order of the story's lines.
pub(super) fn vote(story: &Story, findings: &[Finding], bar: Bar) -> Option<Verdict> {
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
    let (mut answer, mut highest) = (None, bar.least(story));
    for finding in findings {
        let (mut support, mut count) = (0.0, 0.0f32);
        for token in words(finding) {
            let total = tallies[token.term.index()].total;
            // Any two findings may share the topic's words, which shows no agreement.
            if bar == Bar::Low || !story.topic.holds(token) {
                support += (total - finding.weight).max(0.0);
            }
            count += 1.0;
        }
        // The root lets a second word that others share count, and a word that none shares cost.
        let score = finding.weight * (1.0 + support / count.max(1.0).sqrt());
        if score > highest {
            (answer, highest) = (Some(*finding), score);
        }
    }
    let answer = answer?;
    let size = words(&answer).count();
    let agrees = |finding: &&Finding| {
        let is_shared = |token: &&Token| words(&answer).any(|other| other.term == token.term);
        words(finding).filter(is_shared).count() * 2 >= size.max(1) || finding.line == answer.line
    };
    let mut lines = Vec::new();
    for finding in findings.iter().filter(agrees) {
        lines.push(finding.line);
    }
    Some(Verdict { answer, lines })
}
