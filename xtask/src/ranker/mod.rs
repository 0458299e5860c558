//! Trains the default method into `tables/ranker.bin`, and validates its design.

mod examples;
mod lesson;
mod network;
mod restore;
mod training;
mod validation;
mod wording;

use anyhow::{Result, bail};
use gistmark::lexicon::Lexicon;
use gistmark::methods::learned::Group;

use crate::store;
use examples::Example;
use lesson::Lesson;

pub fn run(arguments: &[String]) -> Result<()> {
    let left_out: Option<Vec<Option<Group>>> = match arguments {
        [] => None,
        [mode] if mode == "validate" => Some(vec![None]),
        [mode] if mode == "ablate" => {
            Some([None].into_iter().chain(Group::ALL.map(Some)).collect())
        }
        _ => bail!("usage: cargo xtask ranker [validate | ablate]"),
    };
    let tables = store::tables();
    let lexicon = Lexicon::new(&tables)?;
    let (examples, for_words) = examples::training(&lexicon)?;
    let development = examples::development(&lexicon)?;
    let wording = wording::count(&for_words, &tables)?;
    let read = |examples: &'static [Example]| {
        examples.iter().map(|example| Lesson::new(example, &tables)).collect::<Result<Vec<_>>>()
    };
    let (lessons, development) = (read(examples.leak())?, read(development.leak())?);
    match left_out {
        Some(left_out) => validation::report(&lessons, &development, &wording, &tables, &left_out),
        None => {
            let all: Vec<&Lesson> = lessons.iter().chain(&development).collect();
            store::save("ranker.bin", &training::train(&all, &wording, &tables, None)?)
        }
    }
}
