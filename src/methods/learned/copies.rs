//! Sentences that several articles print word for word.

use super::brief::Brief;
use super::stories::Story;
use crate::lexicon::IdMap;
use crate::select::Skip;

/// Keeps the copy that stands highest in its article, and of those the earliest, so that a summary
/// of reprints follows one of them instead of hopping between them.
#[inline(never)]
pub(super) fn rule_out_copies(story: &Story, brief: &Brief, skips: &mut [Option<Skip>]) {
    let sentences = &story.candidates;
    let keys = |index: usize| sentences[index].tokens().iter().map(|token| token.key.0);
    let standing = |index: usize| {
        (sentences[index].position, brief.era[sentences[index].article_index as usize])
    };
    let mut kept = IdMap::with_capacity(sentences.len());
    for index in 0..sentences.len() {
        let hash = keys(index)
            .fold(0u32, |hash, key| (hash.rotate_left(5) ^ key).wrapping_mul(0x9E37_79B1));
        let best = kept.get_or_insert_with(hash | 1, || index as u32);
        let other = *best as usize;
        if other != index && keys(index).eq(keys(other)) {
            let (winner, loser) =
                if standing(index) < standing(other) { (index, other) } else { (other, index) };
            *best = winner as u32;
            skips[loser].get_or_insert(Skip::Repeat);
        }
    }
}
