//! Native tools that build the tables and train the models. Nothing here ships.

mod aspects;
mod corpora;
mod entities;
mod lexicon;
mod perfect_hash;
mod ranker;
mod store;
mod syntax;
mod weights;
mod wordnet;

use anyhow::{Result, bail};

type Command = fn(&[String]) -> Result<()>;

/// In the order of a full rebuild: each may read the tables of those before it.
const COMMANDS: [(&str, Command); 7] = [
    ("lexicon", lexicon::run),
    ("entities", entities::run),
    ("syntax", syntax::run),
    ("wordnet", wordnet::run),
    ("weights", weights::run),
    ("aspects", aspects::run),
    ("ranker", ranker::run),
];

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let asked = arguments.first().map(String::as_str);
    match COMMANDS.iter().find(|command| Some(command.0) == asked) {
        Some((_, run)) => run(&arguments[1..]),
        None => bail!("usage: cargo xtask <{}>", COMMANDS.map(|command| command.0).join(" | ")),
    }
}
