//! The readers of the two packs, on the real files after the fuzzer's edits.

#![no_main]

use gistmark::methods::weighted::{self, PatternSource};
use gistmark::tables::{SYNTAX_PACK, WORDNET_PACK};
use gistmark::{AnalyzeOptions, ErrorCode, Input, Method, Options, Result, Tables};
use gistmark_fuzz::{SAMPLE, SYNTAX, WORDNET, checks};
use libfuzzer_sys::fuzz_target;

/// Which part, where in it, how many bytes, and what to fill them with. No filling removes them.
type Edit = (u8, u32, u32, Vec<u8>);

fuzz_target!(|case: (bool, bool, Vec<Edit>)| {
    let (is_syntax, is_sealed, edits) = case;
    let (format, real, sections) = if is_syntax {
        (SYNTAX_PACK, SYNTAX, SYNTAX_PACK.sections::<6>(SYNTAX).unwrap().to_vec())
    } else {
        (WORDNET_PACK, WORDNET, WORDNET_PACK.sections::<10>(WORDNET).unwrap().to_vec())
    };
    // A sealed file has the right lengths and checksum, so its contents reach the readers.
    let pack = if is_sealed {
        let sections = edited(&sections, &edits);
        format.write(&sections.iter().map(Vec::as_slice).collect::<Vec<_>>())
    } else {
        let body = sections.iter().map(|section| section.len()).sum::<usize>();
        edited(&<[_; 2]>::from(real.split_at(real.len() - body)), &edits).concat()
    };

    let bare = Tables::bundled();
    let (loaded, used) = if is_syntax {
        (bare.with_syntax(&pack), parse(&Tables { syntax: Some(&pack), ..bare }))
    } else {
        let synsem = Method::Synsem(Default::default());
        (bare.with_wordnet(&pack), summarize(&Tables { wordnet: Some(&pack), ..bare }, synsem))
    };
    assert_eq!(loaded.is_ok(), is_sealed || pack == real);
    for error in [loaded.err(), used.err()].into_iter().flatten() {
        assert_eq!(error.code, ErrorCode::LoadFailed);
    }
});

fn edited(parts: &[&[u8]], edits: &[Edit]) -> Vec<Vec<u8>> {
    let mut edited: Vec<Vec<u8>> = parts.iter().map(|part| part.to_vec()).collect();
    for (part, start, length, filling) in edits.iter().take(4) {
        let part = &mut edited[usize::from(*part) % parts.len()];
        let start = *start as usize % (part.len() + 1);
        let length = (*length as usize).min(part.len() - start);
        if filling.is_empty() {
            part.drain(start..start + length);
        } else {
            let run = filling.repeat(length.div_ceil(filling.len()));
            part[start..][..length].copy_from_slice(&run[..length]);
        }
    }
    edited
}

fn parse(tables: &Tables) -> Result<()> {
    let input = Input::from(SAMPLE);
    checks::analysis(SAMPLE, &gistmark::analyze(tables, &input, AnalyzeOptions { syntax: true })?);
    let patterns = Some(PatternSource::Auto);
    summarize(tables, Method::Weighted(weighted::Options { patterns, ..Default::default() }))
}

fn summarize(tables: &Tables, method: Method) -> Result<()> {
    let inputs = [Input::from(SAMPLE)];
    let options = Options { method, explain: true, ..Options::default() };
    checks::summary(&inputs, options.length, &gistmark::summarize(tables, &inputs, &options)?);
    Ok(())
}
