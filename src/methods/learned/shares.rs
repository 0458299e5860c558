//! Dividing the budget among unrelated stories.

use super::brief::Brief;
use super::stories::Story;
use crate::order::sorted_indices;

/// A story needs about this many words to be told at all.
const LEAST_WORDS: f32 = 16.0;

/// The stories that get a share, in the order in which they spend it: smallest first, so that what
/// they leave goes to the largest.
pub(super) struct Shares {
    /// The last is next. Each has its portion of what will be left when its turn comes.
    waiting: Vec<(usize, f32)>,
    least: u32,
    /// What is left of the budget.
    pub room: u32,
}

impl Shares {
    /// Leaves out stories with nothing new, those that miss a query that others match, and the
    /// smallest if there are too many.
    pub fn new(stories: &[Story], is_known: &[bool], brief: &Brief) -> Self {
        let room = brief.task.budget.limit;
        let least = ((LEAST_WORDS / brief.words_per_unit) as u32).max(1);
        let interest: Vec<f32> =
            stories.iter().map(|story| interest(story, is_known, brief)).collect();
        let most = interest.iter().copied().fold(0.0, f32::max);
        let by_size =
            sorted_indices(stories.len(), &|a, b| stories[b].articles.cmp(&stories[a].articles));
        let told = by_size
            .iter()
            .map(|&story| story as usize)
            .filter(|&story| interest[story] > most / 2.0);
        let affordable = if brief.counts_sentences() { room } else { room / (least + least / 4) };
        let mut total = 0.0;
        let portion = |story: usize| {
            let weight = (stories[story].articles as f32).sqrt();
            total += weight;
            (story, weight / total)
        };
        let waiting = told.take(affordable.max(1) as usize).map(portion).collect();
        Self { waiting, least, room }
    }

    /// The next story and its limit, which stretches to hold one of its opening sentences.
    pub fn next(&mut self, stories: &[Story], costs: &[u32]) -> Option<(usize, u32)> {
        let (story, portion) = self.waiting.pop()?;
        let spare = self.room.saturating_sub(self.least * self.waiting.len() as u32);
        let sentences = stories[story].candidates.iter().zip(&stories[story].members);
        let opening = sentences
            .filter(|(sentence, _)| sentence.position == 0)
            .map(|(_, &member)| costs[member as usize])
            .min();
        let fair = (f64::from(self.room) * f64::from(portion)) as u32;
        Some((story, fair.max(opening.unwrap_or(0)).min(spare)))
    }
}

/// 0 for a story with nothing new; otherwise more, the more of the query its best sentence holds.
fn interest(story: &Story, is_known: &[bool], brief: &Brief) -> f32 {
    let new = story.members.iter().filter(|&&member| is_known.get(member as usize) != Some(&true));
    let asked = |&member: &u32| {
        let tokens =
            if brief.query.is_empty() { &[] } else { brief.task.pool[member as usize].tokens() };
        0.01 + tokens.iter().map(|token| brief.query_share(token.term)).sum::<f32>().min(1.0)
    };
    new.map(asked).fold(0.0, f32::max)
}
