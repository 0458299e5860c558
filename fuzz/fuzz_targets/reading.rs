//! Any text through `analyze` and `summarize`. The last four bytes choose the options.

#![no_main]

use gistmark::methods::hierarchy::{self, Combine};
use gistmark::methods::weighted::{self, Headline, PatternSource, Position, TfIdf};
use gistmark::structure::Timestamp;
use gistmark::{AnalyzeOptions, Category, CategoryChoice, Length, Method, Options};
use gistmark_fuzz::{Request, checks, mutate_words, tables};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

fuzz_target!(|data: &[u8]| {
    let Some((text, &[way, topic, size, flags])) = data.split_last_chunk() else { return };
    let text = String::from_utf8_lossy(text);
    let Request { mut articles, known, query } = Request::from(&*text);
    for article in &mut articles {
        article.date.take_if(|date| Timestamp::parse(date).is_err());
    }
    let syntax = flags & 6 == 6;
    let analysis = gistmark::analyze(&tables(), &articles[0], AnalyzeOptions { syntax }).unwrap();
    checks::analysis(&articles[0].text, &analysis);

    let options = Options {
        length: length(size),
        method: method(way),
        known: &known,
        query,
        category: category(topic),
        explain: flags & 1 == 1,
    };
    let summary = gistmark::summarize(&tables(), &articles, &options).unwrap();
    checks::summary(&articles, options.length, &summary);
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate_words(data, size, max_size, seed)
});

fn method(byte: u8) -> Method {
    let variant = usize::from(byte / 8);
    match byte % 8 {
        0 => Method::Lead,
        1 => Method::Synsem(Default::default()),
        2 => Method::Hierarchy(hierarchy::Options {
            combine: Some([Combine::Tiebreak, Combine::Linear][variant % 2]),
            drop_quotes: Some(variant % 3 == 0),
            ..Default::default()
        }),
        3 | 4 => Method::Weighted(weighted::Options {
            position: Some([Position::P1, Position::P2, Position::P3][variant % 3]),
            length: Some([weighted::Length::L1, weighted::Length::L2][variant % 2]),
            tfidf: Some([TfIdf::T1, TfIdf::T2, TfIdf::T3][variant / 3 % 3]),
            headline: Some([Headline::H1, Headline::H2][variant / 2 % 2]),
            patterns: (byte % 8 == 4).then_some(PatternSource::Auto),
            ..Default::default()
        }),
        _ => Method::Learned,
    }
}

fn category(byte: u8) -> Option<CategoryChoice> {
    match usize::from(byte % 8) {
        5 => Some(CategoryChoice::Auto),
        index => Category::ALL.get(index).copied().map(CategoryChoice::Given),
    }
}

fn length(byte: u8) -> Length {
    let size = u32::from(byte / 4) % 16 + 1;
    let scaled = |step: u32| if size == 16 { u32::MAX } else { size * step };
    match byte % 4 {
        0 => Length::Words(scaled(size)),
        1 => Length::Sentences(scaled(1)),
        2 => Length::Characters(scaled(3 * size)),
        _ => Length::Ratio(f64::from(size) / 16.0),
    }
}
