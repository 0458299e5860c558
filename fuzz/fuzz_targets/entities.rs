//! The entity tagger, on any text and headline.

#![no_main]

use std::collections::BTreeSet;

use gistmark::article::{Depth, Passage, Reader};
use gistmark::text::Span;
use gistmark::{Input, Tables};
use gistmark_fuzz::{Request, checks, mutate_words};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

fuzz_target!(|data: &[u8]| {
    let text = String::from_utf8_lossy(data);
    let mut reader = Reader::new(&Tables::bundled(), text.len()).unwrap();
    for input in Request::from(&*text).articles {
        let input = Input { date: None, ..input };
        let article = reader.read(&input, Depth::Entities).unwrap();
        for sentence in &article.sentences {
            let mentions = article.entities_in(sentence).iter().map(|entity| entity.tokens);
            checks::ordered_within(sentence.tokens, mentions);
        }
        let passages = || article.headline.iter().chain([&article.content]);
        passages().for_each(check_mentions);
        let entities = passages().flat_map(|passage| &passage.entities);
        let ids: BTreeSet<u32> = entities.map(|entity| entity.id.0).collect();
        assert!(ids.iter().copied().eq(0..ids.len() as u32), "ids with gaps: {ids:?}");
    }
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate_words(data, size, max_size, seed)
});

fn check_mentions(passage: &Passage) {
    let mentions = || passage.entities.iter().map(|entity| entity.tokens);
    checks::ordered_within(Span::new(0, passage.tokens.len()), mentions());
    for tokens in mentions() {
        let words = passage.bytes_of(tokens).of(passage.text);
        assert!(!words.is_empty() && words == words.trim(), "{words:?}");
    }
}
