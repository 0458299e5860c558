//! One story from end to end: survey, score, shortlist, value, search, arrange.

use super::arrangement::arrange;
use super::brief::Brief;
use super::cohesion::Cohesion;
use super::copies::rule_out_copies;
use super::coverage::Coverage;
use super::explanation::Explanation;
use super::grams::Scored;
use super::model::Model;
use super::network::{Network, sigmoid};
use super::observer::Observer;
use super::scores::{INPUTS, SentenceNetwork, describe};
use super::search::Search;
use super::shortlist::{Entry, Shortlist};
use super::steering::Steering;
use super::stories::Story;
use super::survey::Survey;
use super::tolls::Currency;
use crate::Result;
use crate::select::{Skip, Verdict};

// In the units of coverage, where an ordinary sentence is worth about 5 and a lead about 10.
/// What each sentence costs, so that scraps are not used to fill the budget.
const SENTENCE_PRICE: f32 = 0.3;
/// What each word costs where the budget counts sentences. At 0 the longest sentences win.
const WORD_PRICE: f32 = 0.22;
/// Where the budget counts sentences, one more always adds at least this, so that the count is met.
const SENTENCE_REWARD: f32 = 8.0;
/// The search takes one step for this many words of the story. Far more steps find little more.
const WORDS_PER_STEP: usize = 2;
/// What a bare surname costs in one article, and in several, where it is more often a household name.
const SURNAME_PRICES: [f32; 2] = [1.0, 0.3];
/// More than any sentence is worth.
const FLAW_PRICE: f32 = 1000.0;

/// Summarizes the stories of a call, and keeps the verdicts on their sentences.
pub(super) struct Teller<'a> {
    brief: &'a Brief<'a>,
    is_known: &'a [bool],
    /// Scratch space for [`Survey::new`].
    local_terms: Vec<u32>,
    pub verdicts: Vec<Verdict>,
    pub explanation: Option<Explanation>,
}

impl<'a> Teller<'a> {
    pub fn new(brief: &'a Brief, is_known: &'a [bool]) -> Self {
        let task = brief.task;
        Self {
            brief,
            is_known,
            local_terms: vec![0; task.collection.vocabulary.terms.len()],
            verdicts: vec![Verdict::default(); task.pool.len()],
            explanation: task.explain.then(|| Explanation::new(task.pool.len())),
        }
    }

    /// The pool indices of the story's summary, in reading order.
    pub fn tell(
        &mut self,
        story: &Story,
        limit: u32,
        observer: &mut impl Observer,
    ) -> Result<Vec<u32>> {
        let brief = self.brief;
        let survey = Survey::new(story, brief, &mut self.local_terms);
        let (genre, context) = (brief.genre(story.articles), &survey.context);
        let [sentences, words, pairs] = brief.model.networks(genre);
        let (Some(sentences), Some(words), Some(pairs)) = (
            Network::new(sentences, context),
            Network::new(words, context),
            Network::new(pairs, context),
        ) else {
            return Err(Model::FORMAT.damaged());
        };
        observer.story(context, genre);

        let steering = Steering::new(story, &survey, brief, limit);
        let scores = self.score(story, &survey, &sentences, &steering, observer);
        let scored = Scored { story, survey: &survey, brief, scores: &scores };
        let shortlist = Shortlist::new(&scored, &steering, self.ruled_out(story, &steering), limit);
        let listed: Vec<u32> = shortlist.entries.iter().map(|entry| entry.index).collect();
        let mut coverage = scored.value(&listed, (&words, &pairs), &steering, observer);
        self.charge(&mut coverage, &shortlist.entries, story);

        let mut search = Search::new(&shortlist.entries, coverage, limit);
        let steps = survey.words.len().clamp(700, 20_000) / WORDS_PER_STEP;
        search.fill(brief.words_per_unit, steps, SURNAME_PRICES[usize::from(story.articles > 1)]);
        self.top_up(&mut search, &shortlist.entries, limit);
        self.give_reasons(story, &shortlist, &search);

        let chosen: Vec<u32> = listed
            .iter()
            .zip(&search.chosen)
            .filter(|(_, is_chosen)| **is_chosen)
            .map(|(&index, _)| index)
            .collect();
        let leans =
            |index| Cohesion::of(&story.candidates[index as usize], index as usize, &survey).leans;
        Ok(arrange(&chosen, story, &scores, leans, brief)
            .into_iter()
            .map(|index| story.members[index as usize])
            .collect())
    }

    /// Returns the network's own scores, and records those that callers see.
    fn score(
        &mut self,
        story: &Story,
        survey: &Survey,
        network: &SentenceNetwork,
        steering: &Steering,
        observer: &mut impl Observer,
    ) -> Vec<f32> {
        let (mut scores, mut average) = (Vec::with_capacity(story.members.len()), [0.0; INPUTS]);
        let per_sentence = 1.0 / story.members.len() as f32;
        describe(story, survey, self.brief, &mut |candidate, features| {
            observer.sentence(features, candidate);
            scores.push(network.first_logit(features));
            average
                .iter_mut()
                .zip(features)
                .for_each(|(mean, value)| *mean += value * per_sentence);
        });
        scores.iter_mut().for_each(|score| *score = sigmoid(*score));
        let ordinary = sigmoid(network.first_logit(&average));
        for (index, (&member, score)) in story.members.iter().zip(&scores).enumerate() {
            let [query, aspects] = steering.lifts(index);
            self.verdicts[member as usize].score = f64::from(score - ordinary + query + aspects);
        }
        if let Some(explanation) = &mut self.explanation {
            let mut members = story.members.iter().enumerate();
            describe(story, survey, self.brief, &mut |_, features| {
                if let Some((index, &member)) = members.next() {
                    let score = self.verdicts[member as usize].score;
                    explanation.record(
                        member as usize,
                        network,
                        [features, &average],
                        steering.lifts(index),
                        score,
                    );
                }
            });
        }
        scores
    }

    fn ruled_out(&self, story: &Story, steering: &Steering) -> Vec<Option<Skip>> {
        let reason = |(index, &member): (usize, &u32)| match self.is_known.get(member as usize) {
            Some(true) => Some(Skip::Known),
            _ => (steering.currency(index) == Currency::Stale).then_some(Skip::Stale),
        };
        let mut skips: Vec<_> = story.members.iter().enumerate().map(reason).collect();
        if story.articles > 1 {
            rule_out_copies(story, self.brief, &mut skips);
        }
        skips
    }

    fn charge(&self, coverage: &mut Coverage, entries: &[Entry], story: &Story) {
        for (place, entry) in entries.iter().enumerate() {
            let words = story.candidates[entry.index as usize].sentence.words as f32;
            coverage.adjust(
                place,
                match entry.flaw {
                    Some(_) => -FLAW_PRICE,
                    None if self.brief.counts_sentences() => SENTENCE_REWARD - WORD_PRICE * words,
                    None => -SENTENCE_PRICE,
                },
            );
        }
    }

    /// Falls back on flawed sentences only where a reader would miss them: when a count of sentences
    /// is not met, when most of the budget is unspent, or when everything fits.
    fn top_up(&self, search: &mut Search, entries: &[Entry], limit: u32) {
        let left_out = || {
            entries
                .iter()
                .enumerate()
                .filter(|(place, _)| !search.chosen[*place] && !search.blocked[*place])
        };
        let all_fit = left_out().map(|(_, entry)| entry.cost).sum::<u32>() <= search.room;
        if self.brief.counts_sentences() || all_fit || search.room > limit - limit / 3 {
            for flawed in [false, true] {
                (0..entries.len())
                    .filter(|&place| flawed || entries[place].flaw.is_none())
                    .for_each(|place| search.try_choose(place));
            }
        }
    }

    fn give_reasons(&mut self, story: &Story, shortlist: &Shortlist, search: &Search) {
        let mut explain =
            |index: usize, reason| self.verdicts[story.members[index] as usize].skipped = reason;
        shortlist.skips.iter().enumerate().for_each(|(index, &reason)| explain(index, reason));
        for (place, entry) in shortlist.entries.iter().enumerate() {
            let is_unsupported = entry.needs.is_some_and(|before| !search.chosen[before as usize]);
            explain(
                entry.index as usize,
                match entry.flaw {
                    Some(Skip::Stale) => entry.flaw,
                    _ if search.blocked[place] => Some(Skip::Repeat),
                    Some(_) => entry.flaw,
                    None if is_unsupported => Some(Skip::Dangling),
                    None => (entry.cost > search.room).then_some(Skip::Budget),
                },
            );
        }
    }
}
