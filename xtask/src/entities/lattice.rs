//! The probability of each label at each token of a run, over all its divisions into names.

use gistmark::entities::labels::{CLASSES, LABELS, Place};

use super::examples::{ANY, Example, OUTSIDE, Target};

/// The weight of all paths that have no name open, and of those with one open in each class.
#[derive(Clone, Copy, Default)]
struct State {
    closed: f64,
    open: [f64; CLASSES.len()],
}

/// The gradient, by each score, of minus the log of the chance that the annotation is met.
/// `odds` are the exponentials of the scores.
pub fn gradient(example: &Example, odds: &[[f32; LABELS]]) -> Vec<[f32; LABELS]> {
    let mut gradient = vec![[0.0; LABELS]; odds.len()];
    for span in &example.runs {
        let (run, odds) = (&example.targets[span.range()], &odds[span.range()]);
        let slopes = &mut gradient[span.range()];
        if add_marginals(run, odds, |target| target.allowed, -1.0, slopes) {
            add_marginals(run, odds, |_| ANY, 1.0, slopes);
        }
    }
    gradient
}

/// Adds `sign` times the marginals to `gradient`, among the paths that `allowed` permits.
/// Gives false if there is no such path.
fn add_marginals(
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marginals_agree_with_counting_paths() {
        // With all odds at 1, two words have 5 x 5 readings apart and 4 as one name.
        let target = |cell| Target { cell, allowed: ANY, is_word: true, pool: 0, is_pooled: true };
        let mut marginals = [[0.0; LABELS]; 2];
        add_marginals(&[target(0), target(1)], &[[1.0; LABELS]; 2], |_| ANY, 1.0, &mut marginals);
        let paths = |at: usize, place: Place| (marginals[at][place.label(0)] * 29.0).round();
        let places = [Place::Only, Place::First, Place::Inside, Place::Last];
        assert_eq!(places.map(|place| paths(0, place)), [5.0, 1.0, 0.0, 0.0]);
        assert_eq!(places.map(|place| paths(1, place)), [5.0, 0.0, 0.0, 1.0]);
    }
}
