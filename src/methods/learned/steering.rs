//! What a summary should do besides cover the likeliest words: answer the query and the aspects,
//! state the event, give the latest toll and news, and reach every part of a long text.

use super::brief::Brief;
use super::coverage::Gram;
use super::stories::Story;
use super::survey::{Survey, Tally};
use super::tolls::{Currency, currencies};
use crate::structure::Role;

// In the units of coverage, where an ordinary sentence is worth about 5 and a lead about 10.
/// A query of one word. A longer one shares out a smaller sum, since it names the whole topic.
const QUERY_WORTH: f32 = 40.0;
/// What is left of that for each further sentence with the word.
const QUERY_AGAIN: f32 = 0.6;
const ASPECT_WORTH: f32 = 3.0;
const OPENING_WORTH: f32 = 0.6;
const LATEST_TOLL_WORTH: f32 = 1.0;
const LATEST_NEWS_WORTH: f32 = 1.5;
const ZONE_WORTH: f32 = 8.0;
/// A long summary takes a sentence from each stretch of the text that earns this many of its words.
const WORDS_PER_ZONE: f32 = 45.0;

const ASPECTS: u32 = 8;
const OPENING: u32 = ASPECTS;
const LATEST_TOLL: u32 = OPENING + 1;
const LATEST_NEWS: u32 = LATEST_TOLL + 1;
const FIRST_ZONE: u32 = LATEST_NEWS + 1;

pub(super) struct Steering<'a> {
    story: &'a Story<'a>,
    survey: &'a Survey,
    brief: &'a Brief<'a>,
    /// 0 unless both the text and the summary are long.
    pub zones: u32,
    currencies: Vec<Currency>,
    /// The first sentence of the newest article, in a story whose toll is still changing.
    newest_opening: Option<usize>,
}

impl<'a> Steering<'a> {
    /// The most goals that one sentence can meet.
    pub const MOST_GOALS: usize = FIRST_ZONE as usize + 1;

    pub fn new(story: &'a Story, survey: &'a Survey, brief: &'a Brief, limit: u32) -> Self {
        let (asked, words) = (limit as f32 * brief.words_per_unit, survey.words.len() as f32);
        let headings = || {
            story.candidates[0]
                .article
                .sentences
                .iter()
                .filter(|sentence| sentence.role == Role::Heading)
                .count()
        };
        let is_long = story.articles == 1
            && asked > 100.0
            && words > 2.0 * asked
            && (words > 900.0 || headings() > 2);
        let zones = if is_long && brief.query.is_empty() {
            (asked / WORDS_PER_ZONE).max(3.0) as u32
        } else {
            0
        };
        let currencies = currencies(story, brief);
        let dated_openings = story.candidates.iter().enumerate().filter(|(_, sentence)| {
            !currencies.is_empty() && sentence.position == 0 && sentence.article.date.is_some()
        });
        let newest =
            dated_openings.max_by_key(|(_, sentence)| brief.era[sentence.article_index as usize]);
        Self {
            story,
            survey,
            brief,
            zones,
            newest_opening: newest.map(|(index, _)| index),
            currencies,
        }
    }

    pub fn currency(&self, index: usize) -> Currency {
        self.currencies.get(index).copied().unwrap_or_default()
    }

    /// Makes the query's words worth more, the fewer sentences offer them. `grams` are the terms'.
    pub fn steer_words(&self, grams: &mut [Gram]) {
        if self.brief.query.is_empty() {
            return;
        }
        for (gram, term) in grams
            .iter_mut()
            .zip(&self.survey.terms)
            .filter(|(_, term)| self.brief.query_share(term.id) > 0.0)
        {
            let pull = self.query_pull(term);
            gram.again =
                (gram.worth * gram.again + pull * QUERY_AGAIN) / (gram.worth + pull).max(1e-6);
            gram.worth += pull;
        }
    }

    fn query_pull(&self, term: &Tally) -> f32 {
        let rarity = 1.0 - term.by_use.to_array()[0] / (self.story.candidates.len() as f32 + 1.0);
        let words = self.brief.task.collection.query.len().min(1000);
        let breadth = (words.max(3) * words.max(8)) as f32 / 24.0;
        QUERY_WORTH * self.brief.query_share(term.id) * rarity.max(0.0) / breadth
    }

    /// What the query and the aspects add to a sentence's score, which is a worth per word.
    pub fn lifts(&self, index: usize) -> [f32; 2] {
        const SCORE_PER_WORTH: f32 = 1.0 / 25.0;
        if self.brief.query.is_empty() && self.brief.task.guide.is_none() {
            return [0.0; 2];
        }
        let words = if self.brief.query.is_empty() { &[] } else { self.survey.words_of(index) };
        let query: f32 =
            words.iter().map(|word| self.query_pull(&self.survey.terms[word.term()])).sum();
        [query.min(QUERY_WORTH / 2.0), self.aspects(index).count_ones() as f32 * ASPECT_WORTH]
            .map(|worth| worth * SCORE_PER_WORTH)
    }

    fn aspects(&self, index: usize) -> u8 {
        let candidate = &self.story.candidates[index];
        self.brief
            .task
            .guide
            .map_or(0, |guide| guide.answered_by(candidate.article_index, candidate.sentence_index))
    }

    /// Which stretch of the text a sentence starts in.
    pub fn zone(&self, index: usize) -> u32 {
        (u64::from(self.survey.shapes[index].end) * u64::from(self.zones)
            / (self.survey.words.len() as u64 + 1)) as u32
    }

    /// Each goal as a gram that pays once.
    pub fn goals(&self) -> impl Iterator<Item = Gram> {
        (0..FIRST_ZONE + self.zones).map(|goal| Gram {
            worth: match goal {
                ..ASPECTS => ASPECT_WORTH,
                OPENING => OPENING_WORTH,
                LATEST_TOLL => LATEST_TOLL_WORTH,
                LATEST_NEWS => LATEST_NEWS_WORTH,
                _ => ZONE_WORTH,
            },
            again: 0.0,
            is_shared: true,
        })
    }

    pub fn goals_met(&self, index: usize) -> impl Iterator<Item = u32> {
        let mut met = u32::from(self.aspects(index))
            | u32::from(self.story.candidates[index].position == 0) << OPENING
            | u32::from(matches!(self.currency(index), Currency::Latest(_))) << LATEST_TOLL
            | u32::from(self.newest_opening == Some(index)) << LATEST_NEWS;
        let mut zone = (self.zones > 0).then(|| FIRST_ZONE + self.zone(index));
        std::iter::from_fn(move || {
            if met == 0 {
                return zone.take();
            }
            let goal = met.trailing_zeros();
            met &= met - 1;
            Some(goal)
        })
    }
}
