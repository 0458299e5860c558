//! Whole pastes. Each `pastes/NAME.txt` is read as `pastes/NAME.read` shows.
//! `UPDATE_SNAPSHOTS=1 cargo test --test structure` rewrites those.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use gistmark::Input;
use gistmark::text::write_prose;

use crate::read;

fn pastes() -> Vec<(PathBuf, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/structure/pastes");
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let texts = paths.filter(|path| path.extension().is_some_and(|ending| ending == "txt"));
    let pastes: Vec<_> =
        texts.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect();
    assert!(!pastes.is_empty());
    pastes
}

fn describe(text: &str) -> String {
    let input = Input::from(text);
    let article = read(&input);
    let headline = article.headline.as_ref().map_or("none".into(), |headline| headline.prose());
    let date = article.date.map_or("none".into(), |date| date.to_string());
    let mut description = format!("Headline: {headline}\nDate: {date}\n\n");
    for sentence in &article.sentences {
        let mut prose = String::new();
        write_prose(text, article.tokens_in(sentence), &mut prose);
        writeln!(description, "{:12}{prose}", format!("{:?}", sentence.role).to_lowercase())
            .unwrap();
    }
    description
}

#[test]
fn pastes_are_read_as_recorded() {
    for (path, text) in pastes() {
        let snapshot = path.with_extension("read");
        if env::var_os("UPDATE_SNAPSHOTS").is_some() {
            fs::write(&snapshot, describe(&text)).unwrap();
        }
        assert_eq!(describe(&text), fs::read_to_string(snapshot).unwrap(), "{}", path.display());
    }
}

#[test]
fn line_ends_and_odd_spaces_change_nothing() {
    for (path, text) in pastes() {
        let variants = [
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.replace('\n', "\u{2028}"),
            text.replace('\n', " \t\n"),
            text.replace(' ', "\u{A0}"),
            format!("\u{FEFF}\n\n{text}\n\n"),
        ];
        for (index, variant) in variants.iter().enumerate() {
            assert_eq!(describe(variant), describe(&text), "{}, variant {index}", path.display());
        }
    }
}
