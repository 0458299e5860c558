//! The probability of each label at each token of a run, over all its divisions into names.

use gistmark::entities::labels::{CLASSES, LABELS, Place};

use super::examples::{OUTSIDE, Target};

/// The weight of all paths that have no name open, and of those with one open in each class.
#[derive(Clone, Copy, Default)]
struct State {
    closed: f64,
    open: [f64; CLASSES.len()],
}

/// Adds `sign` times the marginals to `gradient`, among the paths that `allowed` permits.
/// `odds` are the exponentials of the scores. Gives false if there is no such path.
pub fn add_marginals(
    run: &[Target],
    odds: &[[f32; LABELS]],
    allowed: impl Fn(&Target) -> u32,
    sign: f64,
    gradient: &mut [[f32; LABELS]],
) -> bool {
    let weight = |at: usize, place: Place, class: usize| {
        let label = place.label(class);
        let fits = run[at].is_word || matches!(place, Place::Inside);
        if fits && allowed(&run[at]) >> label & 1 == 1 { f64::from(odds[at][label]) } else { 0.0 }
    };
    let outside = |at: usize| f64::from(allowed(&run[at]) & OUTSIDE != 0);

    let mut forward = Vec::with_capacity(run.len());
    let mut state = State { closed: 1.0, ..State::default() };
    for at in 0..run.len() {
        forward.push(state);
        let State { closed, open } = state;
        state.closed = closed * outside(at);
        for (class, open) in open.into_iter().enumerate() {
            let weight = |place| weight(at, place, class);
            state.closed += closed * weight(Place::Only) + open * weight(Place::Last);
            state.open[class] = closed * weight(Place::First) + open * weight(Place::Inside);
        }
    }
    if !state.closed.is_normal() {
        return false;
    }

    let mut after = State { closed: sign / state.closed, ..State::default() };
    for (at, before) in forward.iter().enumerate().rev() {
        let mut next = State { closed: after.closed * outside(at), ..State::default() };
        for class in 0..CLASSES.len() {
            let mut step = |place: Place, from: f64, to: f64| {
                let onward = weight(at, place, class) * to;
                gradient[at][place.label(class)] += (from * onward) as f32;
                onward
            };
            next.closed += step(Place::Only, before.closed, after.closed)
                + step(Place::First, before.closed, after.open[class]);
            next.open[class] = step(Place::Last, before.open[class], after.closed)
                + step(Place::Inside, before.open[class], after.open[class]);
        }
        after = next;
    }
    true
}
