//! The labels that the model scores, and the best division of a run into names.

use super::EntityKind;
use super::candidates::{Cell, RUN_ROOM};
use crate::text::Span;

/// What a name can be. The last is for nationalities, events, products and works: the model learns
/// them so as to keep them apart from the rest, and they are not reported.
pub const CLASSES: [Option<EntityKind>; 4] =
    [Some(EntityKind::Person), Some(EntityKind::Organization), Some(EntityKind::Location), None];

/// A token's place in a name.
#[derive(Clone, Copy)]
pub enum Place {
    /// The whole name.
    Only,
    /// The first of several tokens.
    First,
    /// Neither first nor last.
    Inside,
    /// The last of several.
    Last,
}

impl Place {
    /// The label for this place in a name of the class with that index.
    pub const fn label(self, class: usize) -> usize {
        self as usize * CLASSES.len() + class
    }
}

/// Each place in each class.
pub const LABELS: usize = 4 * CLASSES.len();

/// A token's score for each label. Being in no name scores 0.
pub(super) type Scores = [i32; LABELS];

/// Below any real score, with room for a run's worth of additions.
const IMPOSSIBLE: i64 = i64::MIN / 2;
/// A path is one integer, so that the best of several is found without branches: its score, above
/// the start and class of its last name in these low bits.
const TRAIL: i64 = 0xFFFF;

/// Reports the names in a run, last first, by Viterbi's algorithm.
pub(super) fn decode(cells: &[Cell], scores: &[Scores], mut report: impl FnMut(Span, EntityKind)) {
    let mut trails = [0u16; RUN_ROOM];
    // The best path that leaves no name open, and the best with one open in each class.
    let (mut closed, mut open) = (0, [IMPOSSIBLE; CLASSES.len()]);
    for (at, ((cell, scores), trail)) in cells.iter().zip(scores).zip(&mut trails).enumerate() {
        let starting = |class: usize| closed + (at * CLASSES.len() + class) as i64;
        // A token in no name is traced as an unreported name of its own.
        let mut best = starting(CLASSES.len() - 1);
        for (class, open) in open.iter_mut().enumerate() {
            let score = |place: Place| i64::from(scores[place.label(class)]) * (TRAIL + 1);
            let so_far = *open;
            *open += score(Place::Inside);
            // A name neither starts nor ends on a mark.
            if cell.token.is_word() {
                best = best.max(starting(class) + score(Place::Only));
                best = best.max(so_far + score(Place::Last));
                *open = (*open).max(starting(class) + score(Place::First));
            }
        }
        (closed, *trail) = (best & !TRAIL, best as u16);
    }
    let mut end = cells.len();
    while end > 0 {
        let trail = usize::from(trails[end - 1]);
        let start = trail / CLASSES.len();
        if let Some(kind) = CLASSES[trail % CLASSES.len()] {
            report(Span::new(start, end), kind);
        }
        end = start;
    }
}
