//! The order in which a story's chosen sentences are read.

use super::brief::Brief;
use super::stories::Story;
use crate::order::sorted_indices;

/// An opening sentence with this share of the best one's score states the event well enough, and
/// the earliest such reads best.
const GOOD_ENOUGH: f32 = 0.8;

/// Puts `chosen`, indices in the story, in order of time, then moves to the front the sentence that
/// best states the event, with any that lean on it.
pub(super) fn arrange(
    chosen: &[u32],
    story: &Story,
    scores: &[f32],
    leans: impl Fn(u32) -> bool,
    brief: &Brief,
) -> Vec<u32> {
    let sentence = |index: u32| &story.candidates[index as usize];
    let time = |at: usize| (brief.era[sentence(chosen[at]).article_index as usize], chosen[at]);
    let mut order = sorted_indices(chosen.len(), &|a, b| time(a).cmp(&time(b)));
    order.iter_mut().for_each(|at| *at = chosen[*at as usize]);

    let opening_score =
        |index: u32| if sentence(index).position == 0 { scores[index as usize] } else { 0.0 };
    let best = order.iter().map(|&index| opening_score(index)).fold(0.0, f32::max);
    if let Some(start @ 1..) =
        order.iter().position(|&index| opening_score(index) >= best * GOOD_ENOUGH)
    {
        let follows = |pair: &&[u32; 2]| {
            pair[1] == pair[0] + 1 && sentence(pair[1]).position > 0 && leans(pair[1])
        };
        let end = start + 1 + order[start..].array_windows().take_while(follows).count();
        order = [&order[start..end], &order[..start], &order[end..]].concat();
    }
    order
}
