//! The labels that the model scores, and the best division of a run into names.

use super::EntityKind;
use super::candidates::Cell;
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

/// The best reading of the tokens so far that leaves no name open.
#[derive(Clone, Copy, Default)]
pub(super) struct Step {
    /// Where its last name starts, and its class, if one ends here.
    name: Option<(usize, usize)>,
}

/// Reports the names in a run, last first, by Viterbi's algorithm. `steps` is scratch space.
pub(super) fn decode(
    cells: &[Cell],
    scores: &[Scores],
    steps: &mut Vec<Step>,
    mut report: impl FnMut(Span, EntityKind),
) {
    const IMPOSSIBLE: i64 = i64::MIN / 2;
    let mut closed = 0;
    let mut open = [(IMPOSSIBLE, 0); CLASSES.len()];
    steps.clear();
    for (at, (cell, scores)) in cells.iter().zip(scores).enumerate() {
        let mut best = (closed, Step::default());
        for (class, open) in open.iter_mut().enumerate() {
            let score = |place: Place| i64::from(scores[place.label(class)]);
            let (so_far, start) = *open;
            open.0 += score(Place::Inside);
            // A name neither starts nor ends on a mark.
            if cell.token.is_word() {
                for (total, start) in
                    [(closed + score(Place::Only), at), (so_far + score(Place::Last), start)]
                {
                    if total > best.0 {
                        best = (total, Step { name: Some((start, class)) });
                    }
                }
                *open = (*open).max((closed + score(Place::First), at));
            }
        }
        closed = best.0;
        steps.push(best.1);
    }
    let mut end = steps.len();
    while end > 0 {
        let (start, class) = steps[end - 1].name.unwrap_or((end - 1, CLASSES.len() - 1));
        if let Some(kind) = CLASSES[class] {
            report(Span::new(start, end), kind);
        }
        end = start;
    }
}
