//! A linear model in training: hinge loss, AdaGrad, dropped features and averaged weights.

use fastrand::Rng;
use gistmark::syntax::window_start;

/// How one model is trained and stored.
#[derive(Clone, Copy)]
pub struct Settings {
    /// The number of weights, which is the size of its section.
    pub weights: usize,
    pub epochs: usize,
    /// How far the right class must lead, in first steps of a weight.
    pub margin: f32,
    /// The share of features hidden at each decision, which keeps any from being relied on.
    pub dropout: f32,
    /// What one unit of a stored weight is worth. Coarser steps compress better.
    pub step: f32,
}

#[derive(Clone, Copy, Default)]
struct History {
    updates: f32,
    /// Each change times the moment when it was made, from which the average follows.
    timed_changes: f64,
}

pub struct Learner<const CLASSES: usize> {
    settings: Settings,
    weights: Vec<f32>,
    history: Vec<History>,
    decisions: f64,
    /// The windows of the features last scored.
    active: Vec<usize>,
    pub random: Rng,
}

impl<const CLASSES: usize> Learner<CLASSES> {
    pub fn new(settings: Settings) -> Self {
        Self {
            settings,
            weights: vec![0.0; settings.weights],
            history: vec![History::default(); settings.weights],
            decisions: 0.0,
            active: Vec::new(),
            random: Rng::with_seed(1),
        }
    }

    /// The indices below `len` in a new order for each epoch, with the epoch's number.
    pub fn schedule(&mut self, len: usize) -> Vec<(usize, usize)> {
        let mut schedule = Vec::new();
        for epoch in 0..self.settings.epochs {
            schedule.extend((0..len).map(|index| (epoch, index)));
            self.random.shuffle(&mut schedule[epoch * len..]);
        }
        schedule
    }

    /// Learns from one decision among the `legal` classes, of which some are `right`.
    /// Returns the class that it would have chosen, and the best of the right ones.
    pub fn learn(
        &mut self,
        features: &[u32],
        legal: impl Fn(usize) -> bool,
        right: impl Fn(usize) -> bool,
    ) -> (usize, usize) {
        let scores = self.score(features);
        let best = |wanted: bool| {
            let classes = (0..CLASSES).filter(|&class| legal(class) && right(class) == wanted);
            classes.max_by(|&a, &b| scores[a].total_cmp(&scores[b]))
        };
        self.decisions += 1.0;
        let good = best(true).expect("some legal class is right");
        let Some(bad) = best(false) else { return (good, good) };
        if scores[good] < scores[bad] + self.settings.margin {
            self.nudge(good, 1.0);
            self.nudge(bad, -1.0);
        }
        (if scores[good] > scores[bad] { good } else { bad }, good)
    }

    /// The averaged weights, as a section of the pack.
    pub fn finish(self) -> Vec<u8> {
        let stored = |(&weight, history): (&f32, &History)| {
            let average = weight - (history.timed_changes / self.decisions) as f32;
            ((average / self.settings.step).round() as i8).cast_unsigned()
        };
        self.weights.iter().zip(&self.history).map(stored).collect()
    }

    fn score(&mut self, features: &[u32]) -> [f32; CLASSES] {
        let hidden = (self.settings.dropout * 65536.0) as u16;
        self.active.clear();
        for &feature in features {
            self.active.push(window_start(feature, self.weights.len()));
            self.active.truncate(self.active.len() - usize::from(self.random.u16(..) < hidden));
        }
        let mut scores = [0.0; CLASSES];
        for &start in &self.active {
            for (score, weight) in scores.iter_mut().zip(&self.weights[start..start + CLASSES]) {
                *score += weight;
            }
        }
        scores
    }

    fn nudge(&mut self, class: usize, sign: f32) {
        for &start in &self.active {
            let history = &mut self.history[start + class];
            let change = 2.0 * sign / (history.updates + 4.0).sqrt();
            history.updates += 1.0;
            history.timed_changes += f64::from(change) * self.decisions;
            self.weights[start + class] += change;
        }
    }
}
