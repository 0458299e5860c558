//! The sentences worth a closer look, and what binds them: which repeat each other, and which
//! lean on the one before.

use super::brief::SENTENCE_WORDS;
use super::cohesion::{Cohesion, is_fragment, is_prose};
use super::figures::{Ledger, disagree};
use super::grams::Scored;
use super::likeness::SentenceIndex;
use super::network::flag;
use super::steering::Steering;
use super::tolls::Currency;
use crate::order::sorted_indices;
use crate::select::Skip;

/// The shortlist could fill the budget this many times.
const BUDGETS: f32 = 2.8;
/// Past this many times, a sentence is chosen only to fill a gap, so it must cost at most this share.
const BUDGETS_OF_ANY_LENGTH: f32 = 2.0;
const FILLER: f32 = 0.2;
/// It also takes one in this many of a story's sentences, up to what the search can hold.
const ONE_IN: usize = 3;
pub(super) const MOST_SEARCHED: usize = u64::BITS as usize;
/// The most sentences in a run where each leans on the one before.
pub(super) const LONGEST_RUN: usize = 3;
/// Copies of one statement past this many would only crowd out other statements.
const MOST_COPIES: usize = 4;

/// Two sentences repeat each other when they share this much of the lighter one's content.
const REPEAT_ACROSS_ARTICLES: f32 = 0.55;
const REPEAT_WITHIN_ARTICLE: f32 = 0.62;
/// With room for everything, an article loses only what it says twice in nearly the same words.
const REPEAT_WHERE_ALL_FITS: f32 = 0.95;
/// From this much, different figures are taken to be of one thing.
const SAME_SUBJECT: f32 = 0.4;

pub(super) struct Entry {
    /// The sentence's index in the story.
    pub index: u32,
    pub cost: u32,
    pub cohesion: Cohesion,
    /// The entry that must come with it.
    pub needs: Option<u32>,
    /// The entries that must not.
    pub repeats: Vec<u32>,
    /// Why it is a last resort, or, if stale, out of the question.
    pub flaw: Option<Skip>,
}

pub(super) struct Shortlist<'a> {
    pub entries: Vec<Entry>,
    /// For each of the story's sentences, why it is not listed, where there is a reason.
    pub skips: Vec<Option<Skip>>,
    scored: &'a Scored<'a>,
    /// For each of the story's sentences, its entry.
    places: Vec<Option<u32>>,
    index: SentenceIndex,
    /// The figures of the latest entries.
    ledger: Ledger,
    steering: &'a Steering<'a>,
    is_prose: bool,
    repeat_within_article: f32,
}

impl<'a> Shortlist<'a> {
    /// Lists the best sentences that `skips` does not rule out.
    pub fn new(
        scored: &'a Scored,
        steering: &'a Steering,
        skips: Vec<Option<Skip>>,
        limit: u32,
    ) -> Self {
        let (story, budget) = (scored.story, scored.brief.task.budget);
        let count = story.candidates.len();
        let wanted_count = (count / ONE_IN).min(MOST_SEARCHED);
        let in_budgets = limit as f32 * BUDGETS * scored.brief.words_per_unit / SENTENCE_WORDS;
        let expected = wanted_count.max(in_budgets as usize).min(count) + 2;
        let whole: u32 = story.members.iter().map(|&member| budget.costs[member as usize]).sum();

        let mut list = Self {
            entries: Vec::with_capacity(expected),
            skips,
            scored,
            places: vec![None; count],
            is_prose: is_prose(&story.candidates),
            repeat_within_article: if whole <= limit {
                REPEAT_WHERE_ALL_FITS
            } else {
                REPEAT_WITHIN_ARTICLE
            },
            index: SentenceIndex::new(expected),
            ledger: Ledger::default(),
            steering,
        };
        list.fill(limit, wanted_count);
        list
    }

    fn fill(&mut self, limit: u32, wanted_count: usize) {
        let Scored { story, brief, .. } = self.scored;
        let (mut budgets, mut count) = (0.0, 0);
        for index in priorities(self.scored, self.steering, self.is_prose) {
            let has_enough = count >= wanted_count;
            if has_enough && budgets >= BUDGETS {
                break;
            }
            let (index, before) = (index as usize, self.entries.len());
            let cost = brief.task.budget.costs[story.members[index] as usize];
            let is_filler = cost as f32 <= limit as f32 * FILLER || brief.counts_sentences();
            if cost > limit {
                self.skips[index].get_or_insert(Skip::Budget);
            } else if !has_enough || budgets < BUDGETS_OF_ANY_LENGTH || is_filler {
                self.admit(index, LONGEST_RUN);
            }
            for entry in &self.entries[before..] {
                count += 1;
                budgets +=
                    if entry.repeats.is_empty() { entry.cost as f32 / limit as f32 } else { 0.0 };
            }
        }
    }

    /// Lists a sentence, after any that it leans on.
    fn admit(&mut self, index: usize, run: usize) -> Option<u32> {
        if self.places[index].is_some() || self.skips[index].is_some() {
            return self.places[index];
        }
        let (story, task) = (self.scored.story, self.scored.brief.task);
        let candidate = &story.candidates[index];
        let cohesion = Cohesion::of(candidate, index, self.scored.survey);
        let mut flaw = is_fragment(candidate, self.is_prose).then_some(Skip::Fragment);
        let mut needs = None;
        if cohesion.leans && (candidate.position > 0 || story.articles > 1) {
            let follows = candidate.position > 0
                && story.candidates[index - 1].sentence_index + 1 == candidate.sentence_index;
            if follows {
                needs =
                    if run > 1 { self.admit(index - 1, run - 1) } else { self.places[index - 1] };
            }
            flaw = flaw.or(needs.is_none().then_some(Skip::Dangling));
        }
        let place = self.entries.len() as u32;
        let cost = task.budget.costs[story.members[index] as usize];
        let mut entry =
            Entry { index: index as u32, cost, cohesion, needs, repeats: Vec::new(), flaw };
        self.compare(&mut entry);
        if story.articles > 1 {
            let toll = match self.steering.currency(index) {
                Currency::Latest(harm) => Some(harm),
                _ => None,
            };
            self.ledger.compare(candidate, toll, &self.scored.brief.senses, &mut entry.repeats);
        }
        if entry.repeats.len() >= MOST_COPIES || entry.flaw == Some(Skip::Stale) {
            self.skips[index] =
                Some(if entry.flaw == Some(Skip::Stale) { Skip::Stale } else { Skip::Repeat });
            return None;
        }
        for &other in &entry.repeats {
            self.entries[other as usize].repeats.push(place);
        }
        self.index.store();
        self.ledger.store(place);
        self.entries.push(entry);
        self.places[index] = Some(place);
        Some(place)
    }

    /// Finds the entries that `entry` repeats. Of two that give different figures, the older is stale.
    fn compare(&mut self, entry: &mut Entry) {
        let Scored { story, brief, .. } = self.scored;
        let candidate = &story.candidates[entry.index as usize];
        let weight =
            self.index.take(candidate.tokens(), &brief.senses, &brief.task.collection.vocabulary);
        self.index.search(if story.articles > 1 { 4 } else { 6 });
        for found in &self.index.matches {
            // A few words within a long sentence are not a repeat of it.
            let lighter = found.weight.min(weight).max(0.4 * found.weight.max(weight));
            let overlap = found.shared / lighter;
            if overlap < SAME_SUBJECT {
                continue;
            }
            let listed = &mut self.entries[found.sentence as usize];
            let other = &story.candidates[listed.index as usize];
            let [era, other_era] =
                [candidate, other].map(|sentence| brief.era[sentence.article_index as usize]);
            if era == other_era && overlap < self.repeat_within_article {
                continue;
            }
            match (disagree(candidate.tokens(), other.tokens(), &brief.senses), era.cmp(&other_era))
            {
                (true, std::cmp::Ordering::Less) => entry.flaw = Some(Skip::Stale),
                (true, std::cmp::Ordering::Greater) => listed.flaw = Some(Skip::Stale),
                (true, std::cmp::Ordering::Equal) => {}
                (false, order) => {
                    let least = if order.is_eq() {
                        self.repeat_within_article
                    } else {
                        REPEAT_ACROSS_ARTICLES
                    };
                    if overlap >= least && listed.flaw != Some(Skip::Stale) {
                        entry.repeats.push(found.sentence);
                    }
                }
            }
        }
    }
}

/// The story's sentences by score, with the best of each zone first and fragments last.
fn priorities(scored: &Scored, steering: &Steering, is_prose: bool) -> Vec<u32> {
    let candidates = &scored.story.candidates;
    let priority = |(index, &score): (usize, &f32)| {
        let [query, aspects] = steering.lifts(index);
        let is_latest = matches!(steering.currency(index), Currency::Latest(_));
        let is_last_resort = is_fragment(&candidates[index], is_prose);
        score + query + aspects + 0.1 * flag(is_latest) - 8.0 * flag(is_last_resort)
    };
    let mut priorities: Vec<f32> = scored.scores.iter().enumerate().map(priority).collect();
    if steering.zones > 0 {
        let mut places_left = vec![3u8; steering.zones as usize];
        for index in highest_first(&priorities) {
            let left = &mut places_left[steering.zone(index as usize) as usize];
            priorities[index as usize] += f32::from(*left);
            *left = left.saturating_sub(1);
        }
    }
    highest_first(&priorities)
}

/// The indices of `values` from the highest down, and in their own order where they tie.
#[inline(never)]
pub(super) fn highest_first(values: &[f32]) -> Vec<u32> {
    if values.len() > MOST_SEARCHED {
        return sorted_indices(values.len(), &|a, b| values[b].total_cmp(&values[a]));
    }
    // For a few values, counting those above each is quicker than a sort, since it has no branch.
    let mut keys = [0; MOST_SEARCHED];
    for (at, (key, value)) in keys.iter_mut().zip(values).enumerate() {
        let bits = value.to_bits().cast_signed();
        let in_total_order = bits ^ (bits >> 31 & i32::MAX);
        *key = (i64::from(in_total_order) << 32) - at as i64;
    }
    let (keys, mut order) = (&keys[..values.len()], vec![0; values.len()]);
    for (at, key) in keys.iter().enumerate() {
        order[keys.iter().filter(|&other| other > key).count()] = at as u32;
    }
    order
}
