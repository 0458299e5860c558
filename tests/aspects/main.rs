//! Guided summaries: categories, answers and casualty figures. Every event here is invented.
#![cfg(not(target_arch = "wasm32"))]

mod answers;
mod categories;
mod figures;

use gistmark::article::{Collection, Depth};
use gistmark::aspects::Guide;
use gistmark::{Category, CategoryChoice, Input, Tables};

fn guide(articles: &[Input], known: &[Input], choice: CategoryChoice) -> Option<Guide> {
    let tables = Tables::bundled();
    let collection = Collection::read(&tables, articles, known, "", Depth::Entities).unwrap();
    Guide::new(&tables, &collection, choice).unwrap()
}

/// Each aspect's name, with the text of its answer or "-".
fn answers(articles: &[Input], category: Category) -> Vec<(&'static str, String)> {
    let guide = guide(articles, &[], CategoryChoice::Given(category)).unwrap();
    let aspects = guide.aspects.into_iter().map(|(name, answer)| {
        let text = answer.map_or("-", |at| at.span.of(&articles[at.article as usize].text));
        (name, text.to_owned())
    });
    aspects.collect()
}

fn answer(articles: &[Input], category: Category, aspect: &str) -> String {
    answers(articles, category).into_iter().find(|pair| pair.0 == aspect).unwrap().1
}

/// Checks every row before it fails, so that one run shows all that is wrong.
fn check_all<'a>(rows: impl IntoIterator<Item = (&'a str, String, &'a str)>) {
    let wrong = rows.into_iter().filter(|(_, found, expected)| found != expected);
    let wrong: Vec<_> = wrong
        .map(|(case, found, expected)| format!("{case}\n    {found:?}, not {expected:?}"))
        .collect();
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}
