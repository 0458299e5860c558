//! Names, quantities and their links, on invented news.
#![cfg(not(target_arch = "wasm32"))]

mod links;
mod names;
mod properties;
mod quantities;

use gistmark::article::{Article, Depth, Passage, Reader};
use gistmark::entities::EntityKind;
use gistmark::{Input, Tables};

fn read<'a>(input: &'a Input) -> Article<'a> {
    let mut reader = Reader::new(&Tables::bundled(), input.text.len()).unwrap();
    reader.read(input, Depth::Entities).unwrap()
}

/// A passage with its entities written in, as "[Ada Stone|person]".
fn marked(passage: &Passage) -> String {
    let mut text = passage.text.to_owned();
    for entity in passage.entities.iter().rev() {
        let span = passage.bytes_of(entity.tokens);
        let kind = match entity.kind {
            EntityKind::Organization => "org".into(),
            EntityKind::Location => "place".into(),
            kind => format!("{kind:?}").to_lowercase(),
        };
        text.insert_str(span.end as usize, &format!("|{kind}]"));
        text.insert(span.start as usize, '[');
    }
    text
}

fn unmarked(text: &str) -> String {
    text.split(['[', ']']).filter_map(|part| part.split('|').next()).collect()
}

/// Checks that each text, with its marks taken out, gets exactly those marks back.
#[track_caller]
fn check(texts: &[&str]) {
    let found = |text: &str| marked(&read(&Input::from(unmarked(text))).content);
    let wrong: Vec<_> = texts.iter().map(|text| found(text)).zip(texts).collect();
    let wrong: Vec<_> = wrong.into_iter().filter(|(found, wanted)| found != *wanted).collect();
    assert!(wrong.is_empty(), "found, then wanted: {wrong:#?}");
}
