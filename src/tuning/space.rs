//! What a search may vary: for each score, its weight and its function.

use super::TunedMethod;
use crate::methods::shared::{check_weight, describe};
use crate::methods::{hierarchy, synsem, weighted};
use crate::{ErrorCode, Result};

/// Scores differ in scale a hundredfold, so weights are tried at roughly even ratios. These are
/// shares of the way from the value in range that is nearest zero to each end of the range.
const STEPS: [f64; 20] = [
    0.0, 0.001, 0.0015, 0.002, 0.003, 0.005, 0.007, 0.01, 0.015, 0.02, 0.03, 0.05, 0.07, 0.1, 0.15,
    0.2, 0.3, 0.5, 0.7, 1.0,
];

/// The functions of each of `weighted`'s scores, the paper's choice first.
const FUNCTIONS: [&[&str]; 4] =
    [&["P1", "P2", "P3"], &["L2", "L1"], &["T1", "T2", "T3"], &["H2", "H1"]];

/// The method's options with the `variant`-th function of each score, in the order of [`FUNCTIONS`].
pub fn weighted_functions(variant: impl Fn(usize) -> usize) -> super::TunedWeighted {
    use weighted::{Headline::*, Length::*, Position::*, TfIdf::*};
    super::TunedWeighted {
        position: [P1, P2, P3][variant(0) % 3],
        length: [L2, L1][variant(1) % 2],
        tfidf: [T1, T2, T3][variant(2) % 3],
        headline: [H2, H1][variant(3) % 2],
        weights: weighted::Weights::default(),
    }
}

/// One score's part in a trial.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Setting {
    /// Which of its functions.
    pub variant: usize,
    pub weight: f64,
}

/// One score, and the settings to try for it.
pub struct Dimension {
    pub name: &'static str,
    /// Empty for a score with one function.
    pub functions: &'static [&'static str],
    /// The method's default weight, or the nearest in range.
    pub default: f64,
    pub weights: Vec<f64>,
}

impl Dimension {
    /// The dimensions of `method`, within a caller's `ranges`.
    pub fn all(method: TunedMethod, ranges: &[(String, [f64; 2])]) -> Result<Vec<Self>> {
        let (names, defaults, functions): (&[_], &[_], &[_]) = match method {
            TunedMethod::Weighted => (&weighted::NAMES, &weighted::DEFAULT_WEIGHTS, &FUNCTIONS),
            TunedMethod::Hierarchy => (&hierarchy::NAMES, &hierarchy::DEFAULT_WEIGHTS, &[]),
            TunedMethod::Synsem => (&synsem::NAMES, &synsem::DEFAULT_WEIGHTS, &[]),
        };
        for (name, range) in ranges {
            check_range(names, name, *range)?;
        }
        let dimension = |(index, &name): (usize, &&'static str)| {
            let given = ranges.iter().find(|range| range.0 == name);
            let [least, greatest] = given.map_or([0.0, 1.0], |range| range.1);
            let within = |weight: f64| weight.max(least).min(greatest);
            let (origin, mut weights) = (within(0.0), Vec::new());
            for end in [greatest, least] {
                for step in STEPS {
                    // Rounded, so that a stored weight reads 0.021 and not 0.020999999999999998.
                    let weight = within(((origin + step * (end - origin)) * 1e9).round() / 1e9);
                    if !weights.contains(&weight) {
                        weights.push(weight);
                    }
                }
            }
            let functions = functions.get(index).copied().unwrap_or_default();
            Self { name, functions, default: within(defaults[index]), weights }
        };
        Ok(names.iter().enumerate().map(dimension).collect())
    }

    /// How many functions it has.
    pub fn variants(&self) -> usize {
        self.functions.len().max(1)
    }

    /// How many settings there are.
    pub fn len(&self) -> usize {
        self.variants() * self.weights.len()
    }

    /// The setting at `index`, which wraps around.
    pub fn setting(&self, index: usize) -> Setting {
        let weights = self.weights.len();
        Setting {
            variant: index / weights % self.variants(),
            weight: self.weights[index % weights],
        }
    }
}

fn check_range(names: &[&str], name: &str, [least, greatest]: [f64; 2]) -> Result<()> {
    if !names.contains(&name) {
        return Err(ErrorCode::InvalidOption.because(format!(
            "ranges has \"{name}\", which is no weight of this method. Use {}.",
            names.join(", ")
        )));
    }
    check_weight("ranges", name, least)?;
    check_weight("ranges", name, greatest)?;
    if least > greatest {
        return Err(ErrorCode::InvalidOption.because(format!(
            "ranges.{name} is [{}, {}]. Put the least value first.",
            describe(least),
            describe(greatest)
        )));
    }
    Ok(())
}
