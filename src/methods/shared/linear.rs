//! The weighted sum of scores, which three methods use: TotalScore(S) = Σ weight(j) × Score(j, S).

use super::{Column, Screening, choose};
use crate::methods::Task;
use crate::select::{Outcome, Table};
use crate::{ErrorCode, Result};

/// Only the ratios of weights matter, and this bound keeps every sum finite.
const MAX_WEIGHT: f64 = 1e12;

/// Each sentence's total score.
pub fn sums<'a>(sentences: usize, terms: impl Iterator<Item = (f64, &'a Column)>) -> Vec<f64> {
    let mut sums = vec![0.0; sentences];
    for (weight, column) in terms {
        sums.iter_mut().zip(column).for_each(|(sum, score)| *sum += weight * score);
    }
    sums
}

/// Ranks sentences by their total score, and fills the budget.
pub fn choose_by_sum(
    task: &Task,
    screening: &Screening,
    names: &[&'static str],
    columns: &[Column],
    weights: &[f64],
) -> Outcome {
    let scores = sums(task.pool.len(), weights.iter().copied().zip(columns));
    let mut outcome = choose(task, screening, &screening.rank_by_score(&scores));
    outcome.verdicts.iter_mut().zip(scores).for_each(|(verdict, score)| verdict.score = score);
    if task.explain {
        outcome.features = table(names, columns);
        let mut parts = outcome.features.clone();
        for (part, weight) in parts.values.iter_mut().zip(weights.iter().cycle()) {
            // Adding zero turns -0 into 0.
            *part = weight * *part + 0.0;
        }
        outcome.contributions = Some(parts);
    }
    outcome
}

/// Columns as `explain` reports them.
pub fn table(names: &[&'static str], columns: &[Column]) -> Table {
    let mut values = Vec::new();
    for row in 0..columns.first().map_or(0, Vec::len) {
        values.extend(columns.iter().map(|column| column[row]));
    }
    Table { names: names.to_vec(), values }
}

/// The weights that were given, and the defaults of the others.
pub fn weights_or(given: &[Option<f64>], defaults: &[f64]) -> Vec<f64> {
    given.iter().zip(defaults).map(|(given, &default)| given.unwrap_or(default)).collect()
}

/// Refuses any weight that [`check_weight`] would. `path` leads to them in the options.
pub fn check_weights(path: &str, names: &[&str], given: &[Option<f64>]) -> Result<()> {
    let check =
        |(name, weight): (&&str, &Option<f64>)| check_weight(path, name, weight.unwrap_or(0.0));
    names.iter().zip(given).try_for_each(check)
}

/// Refuses a weight that is not a number, or is too large to sum.
pub fn check_weight(path: &str, name: &str, weight: f64) -> Result<()> {
    if weight.abs() <= MAX_WEIGHT {
        return Ok(());
    }
    Err(ErrorCode::InvalidOption.because(format!(
        "{path}.{name} has the value {}. Give a number from -1e12 to 1e12.",
        describe(weight)
    )))
}

/// A number to six decimal places, for a message. Formatting floats would add 10 kB to the download.
#[cold]
pub fn describe(number: f64) -> String {
    let (sign, size) = (if number < 0.0 { "-" } else { "" }, number.abs());
    if size.is_nan() {
        "NaN".into()
    } else if size.is_infinite() {
        format!("{sign}Infinity")
    } else if size > MAX_WEIGHT {
        format!("beyond {sign}1e12")
    } else {
        let millionths = (size * 1e6 + 0.5) as u64;
        let digits = format!("{sign}{}.{:06}", millionths / 1_000_000, millionths % 1_000_000);
        digits.trim_end_matches('0').trim_end_matches('.').into()
    }
}
