//! The default method. For each story among the articles it scores every sentence cheaply, values
//! the words and phrases of the best few, and searches for the readable set that covers the most.

mod arrangement;
mod brief;
mod cohesion;
mod copies;
mod coverage;
mod explanation;
mod figures;
mod grams;
mod likeness;
mod model;
mod network;
mod novelty;
mod observer;
mod pair_chances;
mod pairs;
mod pasted;
mod scores;
mod search;
mod senses;
mod shares;
mod shortlist;
mod steering;
mod stories;
mod survey;
mod telling;
mod tolls;
mod word_chances;

pub use grams::GRAM_UNITS;
pub use model::{Genre, Model, PAIR_SLOTS};
pub use network::{CONTEXT, OUTPUTS, sigmoid};
pub use observer::{Group, Observer};
pub use pair_chances::PAIR_FEATURES;
pub use scores::{SENTENCE_FEATURES, SENTENCE_UNITS};
pub use word_chances::WORD_FEATURES;

use super::Task;
use crate::Result;
use crate::order::sorted_indices;
use crate::select::{Outcome, Skip};
use brief::Brief;
use shares::Shares;
use stories::Story;
use telling::Teller;

/// Chooses the summary, showing `observer` every input of the networks.
pub fn choose(task: &Task, observer: &mut impl Observer) -> Result<Outcome> {
    let brief = Brief::new(task)?;
    let is_known = match brief.known {
        Some(_) => novelty::already_said(task.collection, task.pool, &brief.senses),
        None => Vec::new(),
    };
    let stories = Story::all(&brief);
    let mut shares = Shares::new(&stories, &is_known, &brief);
    let mut teller = Teller::new(&brief, &is_known);
    let mut told = vec![None; stories.len()];
    while let Some((story, limit)) = shares.next(&stories, &task.budget.costs) {
        let chosen = teller.tell(&stories[story], limit, observer)?;
        shares.room -= chosen.iter().map(|&index| task.budget.costs[index as usize]).sum::<u32>();
        told[story] = Some(chosen);
    }
    let chosen: Vec<u32> = told.iter().flatten().flatten().copied().collect();
    if task.explain || chosen.is_empty() {
        for (story, _) in stories.iter().zip(&told).filter(|(_, chosen)| chosen.is_none()) {
            teller.tell(story, 0, observer)?;
        }
    }
    let mut outcome = Outcome { chosen, verdicts: teller.verdicts, ..Outcome::default() };
    if outcome.chosen.is_empty() {
        outcome.chosen.extend(last_resort(task, &outcome));
    }
    rank(&mut outcome, task.explain);
    if let Some(explanation) = teller.explanation {
        let (features, contributions) = explanation.finish(|name| match name {
            "spread" => stories.iter().any(|story| story.articles > 1),
            "query" => !brief.query.is_empty(),
            "novelty" => brief.known.is_some(),
            "aspects" => task.guide.is_some(),
            _ => true,
        });
        (outcome.features, outcome.contributions) = (features, Some(contributions));
    }
    Ok(outcome)
}

/// The best new sentence: one that fits and opens its article, as far as there is one.
#[cold]
fn last_resort(task: &Task, outcome: &Outcome) -> Option<u32> {
    let verdicts = &outcome.verdicts;
    let standing = |index: usize| {
        (task.budget.costs[index] <= task.budget.limit, task.pool[index].position == 0)
    };
    let new = (0..verdicts.len())
        .filter(|&index| !matches!(verdicts[index].skipped, Some(Skip::Known | Skip::Stale)));
    let best = new.rev().max_by(|&a, &b| {
        standing(a).cmp(&standing(b)).then(verdicts[a].score.total_cmp(&verdicts[b].score))
    });
    best.map(|index| index as u32)
}

/// Ranks the chosen sentences by score, and after them, if asked, the other new ones.
fn rank(outcome: &mut Outcome, all: bool) {
    let (chosen, verdicts) = (&outcome.chosen, &mut outcome.verdicts);
    let by_score = sorted_indices(chosen.len(), &|a, b| {
        verdicts[chosen[b] as usize].score.total_cmp(&verdicts[chosen[a] as usize].score)
    });
    for (rank, at) in (1..).zip(by_score) {
        let verdict = &mut verdicts[chosen[at as usize] as usize];
        (verdict.rank, verdict.skipped) = (Some(rank), None);
    }
    if all {
        let mut rank = chosen.len() as u32;
        for index in
            sorted_indices(verdicts.len(), &|a, b| verdicts[b].score.total_cmp(&verdicts[a].score))
        {
            let verdict = &mut verdicts[index as usize];
            if verdict.rank.is_none() && verdict.skipped != Some(Skip::Known) {
                rank += 1;
                verdict.rank = Some(rank);
            }
        }
    }
}
