//! Trains the `syntax` pack, or with `evaluate TREEBANK...` scores it.

mod classes;
mod evaluate;
mod k_means;
mod learner;
mod train;
mod treebank;

use anyhow::{Result, bail};
use gistmark::syntax::WordClasses;
use gistmark::tables::SYNTAX_PACK;

use crate::store;
use train::Example;

const TRAINING: [&str; 2] = ["ewt-train", "gum-train"];
const DEVELOPMENT: [&str; 2] = ["ewt-dev", "gum-dev"];

pub fn run(arguments: &[String]) -> Result<()> {
    match arguments {
        [] => build(),
        [command, names @ ..] if command == "evaluate" && !names.is_empty() => {
            names.iter().try_for_each(|name| evaluate::report(&store::tables(), name))
        }
        _ => bail!("usage: cargo xtask syntax [evaluate TREEBANK...]"),
    }
}

fn build() -> Result<()> {
    let [pilots, fingerprints, word_classes] = classes::build(&store::tables())?;
    let classes = WordClasses::new(&pilots, &fingerprints, &word_classes);
    let mut sentences = Vec::new();
    for name in TRAINING {
        sentences.extend(treebank::read(name)?);
    }
    let mut examples: Vec<Example> =
        sentences.iter().map(|gold| Example { gold, words: gold.words(&classes) }).collect();
    let tagger = train::tagger(&examples.iter().collect::<Vec<_>>());
    train::jackknife(&mut examples)?;
    let (attacher, labeller) = (train::attacher(&examples), train::labeller(&examples));
    let sections = [pilots, fingerprints, word_classes, tagger, attacher, labeller];
    store::save("syntax.pack", &SYNTAX_PACK.write(&sections.each_ref().map(Vec::as_slice)))?;
    DEVELOPMENT.iter().try_for_each(|name| evaluate::report(&store::tables(), name))
}
