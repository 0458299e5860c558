//! A method's outcome, as callers see it. Offsets count bytes.

use std::borrow::Cow;

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::article::{Article, Input, Passage};
use crate::aspects::{Answer, Category};
use crate::methods::Task;
use crate::select::{Outcome, Table, Verdict};
use crate::text::{Span, needs_space_after};

/// A summary.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Summary<'a> {
    /// The sentences in reading order, as prose.
    pub text: String,
    /// Its length.
    pub words: u32,
    /// True only when no sentence fits, and the best one is returned anyway.
    pub over_budget: bool,
    /// In reading order.
    pub sentences: Vec<SummarySentence<'a>>,
    /// One for each input.
    pub articles: Vec<Source<'a>>,
    /// As given, or as found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub category: Option<Category>,
    /// Present with `category`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub aspects: Option<Vec<Aspect<'a>>>,
    /// Present with `explain`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub candidates: Option<Explanation>,
}

/// A chosen sentence.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct SummarySentence<'a> {
    /// Exactly as in the input.
    pub text: &'a str,
    /// The index of its article.
    pub article: u32,
    /// Where it starts in that article's text.
    pub start: u32,
    /// Where it ends.
    pub end: u32,
    /// On the method's own scale.
    pub score: f64,
    /// Its place in the method's order, from 1.
    pub rank: u32,
}

/// What is known of an article: as given, else as found.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Source<'a> {
    /// Its title.
    pub headline: Option<Cow<'a, str>>,
    /// As YYYY-MM-DD.
    pub date: Option<String>,
    /// As given.
    pub id: Option<&'a str>,
    /// As given.
    pub source: Option<&'a str>,
    /// As given.
    pub url: Option<&'a str>,
}

/// One of a category's questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Aspect<'a> {
    /// Such as `where` or `casualties`.
    pub name: &'static str,
    /// `None` where the articles do not clearly say.
    pub answer: Option<AspectAnswer<'a>>,
}

/// The shortest span that states an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct AspectAnswer<'a> {
    /// Exactly as in the input.
    pub text: &'a str,
    /// The index of its article.
    pub article: u32,
    /// Where it starts in that article's text.
    pub start: u32,
    /// Where it ends.
    pub end: u32,
}

/// The reasons for every candidate, in input order and in parallel columns. It serializes as one
/// record per candidate.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    /// Each one's article, and its bytes there.
    pub places: Vec<(u32, Span)>,
    /// Whether it is in the summary.
    pub chosen: Vec<bool>,
    /// Its score and rank, and why it won or lost.
    pub verdicts: Vec<Verdict>,
    /// Its unweighted scores.
    pub features: Table,
    /// The parts that sum to its score, where the score is a sum.
    pub contributions: Option<Table>,
}

impl<'a> Summary<'a> {
    pub(super) fn new(inputs: &'a [Input], task: &Task, outcome: Outcome) -> Self {
        let slice = |article: u32, span: Span| span.of(&inputs[article as usize].text);
        let (mut text, mut words) = (String::new(), 0);
        let mut sentences = Vec::with_capacity(outcome.chosen.len());
        for &index in &outcome.chosen {
            let (candidate, verdict) =
                (&task.pool[index as usize], outcome.verdicts[index as usize]);
            if needs_space_after(&text) {
                text.push(' ');
            }
            candidate.write(&mut text);
            words += candidate.sentence.words;
            let (article, span) = (candidate.article_index, candidate.sentence.span);
            sentences.push(SummarySentence {
                text: slice(article, span),
                article,
                start: span.start,
                end: span.end,
                score: verdict.score,
                rank: verdict.rank.unwrap_or(1),
            });
        }
        let quote = |Answer { article, span, .. }| AspectAnswer {
            text: slice(article, span),
            article,
            start: span.start,
            end: span.end,
        };
        let aspect =
            |&(name, answer): &(_, Option<Answer>)| Aspect { name, answer: answer.map(quote) };
        Self {
            text,
            words,
            over_budget: task.budget.is_exceeded_by(&outcome.chosen),
            sentences,
            articles: inputs
                .iter()
                .zip(&task.collection.articles)
                .map(|(input, article)| Source::new(input, article))
                .collect(),
            category: task.guide.map(|guide| guide.category),
            aspects: task.guide.map(|guide| guide.aspects.iter().map(aspect).collect()),
            candidates: task.explain.then(|| Explanation::new(task, outcome)),
        }
    }
}

impl<'a> Source<'a> {
    pub(super) fn new(input: &'a Input, article: &Article) -> Self {
        let given = input.headline.as_deref().filter(|headline| !headline.trim().is_empty());
        Self {
            headline: given
                .map(Cow::from)
                .or_else(|| article.headline.as_ref().map(Passage::prose).map(Cow::from)),
            date: article.date.map(|date| date.to_string()),
            id: input.id.as_deref(),
            source: input.source.as_deref(),
            url: input.url.as_deref(),
        }
    }
}

impl Explanation {
    fn new(task: &Task, outcome: Outcome) -> Self {
        let mut chosen = vec![false; task.pool.len()];
        for &index in &outcome.chosen {
            chosen[index as usize] = true;
        }
        Self {
            places: task
                .pool
                .iter()
                .map(|candidate| (candidate.article_index, candidate.sentence.span))
                .collect(),
            chosen,
            verdicts: outcome.verdicts,
            features: outcome.features,
            contributions: outcome.contributions,
        }
    }
}

impl Serialize for Explanation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((0..self.places.len()).map(|index| Row(self, index)))
    }
}

struct Row<'a, Columns>(&'a Columns, usize);

impl Serialize for Row<'_, Table> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.names.iter().zip(self.0.row(self.1)))
    }
}

impl Serialize for Row<'_, Explanation> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let &Row(all, index) = self;
        let ((article, span), verdict) = (all.places[index], all.verdicts[index]);
        let mut record = serializer.serialize_map(None)?;
        record.serialize_entry("article", &article)?;
        record.serialize_entry("start", &span.start)?;
        record.serialize_entry("end", &span.end)?;
        record.serialize_entry("score", &verdict.score)?;
        record.serialize_entry("rank", &verdict.rank)?;
        record.serialize_entry("chosen", &all.chosen[index])?;
        record.serialize_entry("features", &Row(&all.features, index))?;
        if let Some(contributions) = &all.contributions {
            record.serialize_entry("contributions", &Row(contributions, index))?;
        }
        if let Some(level) = verdict.decided_by {
            record.serialize_entry("decidedBy", &level)?;
        }
        if let Some(reason) = verdict.skipped {
            record.serialize_entry("skipped", &reason)?;
        }
        record.end()
    }
}
