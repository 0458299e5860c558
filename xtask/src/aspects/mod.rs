//! Trains the category model. `aspects doubts` lists articles worth labelling, and `aspects show`
//! prints the answers for a set, to be read.

mod examples;
mod review;
mod train;

use anyhow::{Result, bail};

/// The classes, in the order of the model's probabilities.
const CLASSES: [&str; 6] = ["accident", "attack", "health", "resources", "investigation", "other"];

pub fn run(arguments: &[String]) -> Result<()> {
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match arguments[..] {
        [] => train::run(),
        ["doubts"] => review::doubts(),
        ["show", set] => review::show(set, usize::MAX),
        ["show", set, limit] => review::show(set, limit.parse()?),
        _ => bail!("usage: cargo xtask aspects [doubts | show <set> [limit]]"),
    }
}
