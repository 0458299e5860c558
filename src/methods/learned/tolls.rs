//! Casualty figures that a later report has overtaken.

use super::brief::Brief;
use super::stories::{Story, by_article};
use crate::article::Article;
use crate::aspects::{Harm, Toll, tolls};
use crate::order::sorted_indices;
use crate::select::Candidate;
use crate::text::Token;

/// An article gives its own event's toll within this many sentences. Later ones tend to be history.
const OPENING_SENTENCES: usize = 6;
/// Reports further apart than this are taken to count different events.
const MOST_DAYS: i32 = 60;
/// Above this, a capitalised word is a name, and not a weekday or a title.
const RARE_IDF: f32 = 3.0;

/// How a sentence stands to the story's tolls.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Currency {
    #[default]
    Unaffected,
    /// It gives a figure that a later article has changed.
    Stale,
    /// It gives the changed figure.
    Latest(Harm),
}

/// A toll, and the day of the article that leads with it.
#[derive(Clone, Copy)]
struct Report {
    toll: Toll,
    day: Option<i32>,
}

impl Report {
    fn is_changed_by(&self, later: &Report) -> bool {
        let (old, new) = (self.toll, later.toll);
        let is_close = self.day.zip(later.day).is_none_or(|(old, new)| new - old <= MOST_DAYS);
        let counts_the_same = old.group == new.group
            || (old.group.is_some() != new.group.is_some() && new.value > old.value);
        old.value != new.value && is_close && counts_the_same
    }
}

/// One for each of the story's sentences, or none at all where no toll changes.
#[inline(never)]
pub(super) fn currencies(story: &Story, brief: &Brief) -> Vec<Currency> {
    if story.articles < 2 && brief.known.is_none() {
        return Vec::new();
    }
    let stated = |sentence: &Candidate| tolls(sentence.article.content.text, sentence.tokens());
    let articles: Vec<&[Candidate]> = by_article(&story.candidates).collect();
    let era = |article: usize| brief.era[articles[article][0].article_index as usize];
    // By kind of harm: the newest figure, whether it changed one, and each article's outdated figure.
    let (mut latest, mut is_change) = ([None::<Report>; 3], [false; 3]);
    let mut outdated = vec![[None; 3]; articles.len()];
    // The reader may have seen a later report than any of these.
    if let Some(article) = later_known(&articles, brief) {
        let day = article.date.map(|date| date.day_number());
        let opening = article.body().take(OPENING_SENTENCES);
        for toll in
            opening.flat_map(|sentence| tolls(article.content.text, article.tokens_in(sentence)))
        {
            latest[toll.harm as usize].get_or_insert(Report { toll, day });
        }
    }
    for article in sorted_indices(articles.len(), &|a, b| era(b).cmp(&era(a))) {
        let (sentences, mut is_seen) = (articles[article as usize], [false; 3]);
        let day = sentences[0].article.date.map(|date| date.day_number());
        for toll in
            sentences.iter().take(OPENING_SENTENCES).flat_map(stated).filter(|toll| toll.is_exact)
        {
            let (harm, report) = (toll.harm as usize, Report { toll, day });
            if !std::mem::replace(&mut is_seen[harm], true)
                && report.is_changed_by(latest[harm].get_or_insert(report))
            {
                (outdated[article as usize][harm], is_change[harm]) = (Some(toll.value), true);
            }
        }
    }
    if is_change == [false; 3] {
        return Vec::new();
    }
    let mut currencies = Vec::with_capacity(story.candidates.len());
    for (sentences, outdated) in articles.iter().zip(outdated) {
        currencies.extend(sentences.iter().map(|sentence| {
            let tolls = stated(sentence);
            let is_latest = |toll: &Toll| {
                is_change[toll.harm as usize]
                    && latest[toll.harm as usize]
                        .is_some_and(|report| report.toll.value == toll.value)
            };
            if tolls.iter().any(|toll| outdated[toll.harm as usize] == Some(toll.value)) {
                Currency::Stale
            } else {
                tolls
                    .into_iter()
                    .find(is_latest)
                    .map_or(Currency::Unaffected, |toll| Currency::Latest(toll.harm))
            }
        }));
    }
    currencies
}

/// The newest known article, if it is newer than all of the story's and opens with one of its names.
fn later_known<'a>(articles: &[&[Candidate]], brief: &Brief<'a>) -> Option<&'a Article<'a>> {
    let known = brief.newest_known?;
    let opening = known.tokens_in(known.body().next()?);
    let is_shared_name = |word: &Token| {
        word.has_capital()
            && brief.task.collection.vocabulary.term(word.term).idf > RARE_IDF
            && opening.iter().any(|other| other.term == word.term)
    };
    let is_later = articles
        .iter()
        .all(|sentences| sentences[0].article.date.is_some_and(|date| Some(date) < known.date));
    (is_later && articles.iter().any(|sentences| sentences[0].tokens().iter().any(is_shared_name)))
        .then_some(known)
}
