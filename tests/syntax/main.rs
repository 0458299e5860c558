//! Tags and trees, as `analyze` gives them.
#![cfg(not(target_arch = "wasm32"))]

use std::fmt::Write;

use gistmark::summary::AnalyzedSentence;
use gistmark::tables::SYNTAX_PACK;
use gistmark::{AnalyzeOptions, ErrorCode, Input, Tables, analyze};

const PACK: &[u8] = include_bytes!("../../tables/syntax.pack");
const SYNTAX: AnalyzeOptions = AnalyzeOptions { syntax: true };

fn parse<'a>(pack: &[u8], input: &'a Input) -> Vec<AnalyzedSentence<'a>> {
    let tables = Tables { syntax: Some(pack), ..Tables::bundled() };
    analyze(&tables, input, SYNTAX).unwrap().sentences
}

/// Each word as `word TAG relation(head)`.
fn outline(text: &str) -> String {
    let (input, mut outline) = (text.into(), String::new());
    for tokens in parse(PACK, &input).into_iter().filter_map(|sentence| sentence.tokens) {
        for token in &tokens {
            let head = token.head.map_or("", |head| tokens[head as usize].text);
            write!(outline, "{} {} {}({head}), ", token.text, token.pos, token.relation).unwrap();
        }
    }
    outline.trim_end_matches(", ").into()
}

fn assert_is_a_covering_tree(sentence: &AnalyzedSentence) {
    let tokens = sentence.tokens.as_ref().unwrap();
    let ink = |text: &str| text.chars().filter(|c| !c.is_whitespace()).collect::<String>();
    let words: String = tokens.iter().map(|token| ink(token.text)).collect();
    assert_eq!(words, ink(sentence.text), "in {:?}", sentence.text);
    assert!(tokens.iter().all(|token| token.start < token.end));
    assert!(tokens.iter().all(|token| token.head.is_none() == (token.relation == "root")));

    let mut dependents = vec![Vec::new(); tokens.len()];
    let mut reached = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        token.head.map_or(&mut reached, |head| &mut dependents[head as usize]).push(index);
    }
    assert_eq!(reached.len(), 1, "roots in {:?}", sentence.text);
    let mut count = 0;
    while let Some(word) = reached.pop() {
        reached.extend(&dependents[word]);
        count += 1;
    }
    assert_eq!(count, tokens.len(), "a cycle in {:?}", sentence.text);
}

#[test]
fn plain_sentences_get_the_trees_of_the_guidelines() {
    assert_eq!(
        outline("A strong earthquake destroyed the bridge on Friday."),
        "A DET det(earthquake), strong ADJ amod(earthquake), earthquake NOUN nsubj(destroyed), \
         destroyed VERB root(), the DET det(bridge), bridge NOUN obj(destroyed), \
         on ADP case(Friday), Friday PROPN obl(destroyed), . PUNCT punct(destroyed)"
    );
    assert_eq!(
        outline("The mayor's car wasn't found."),
        "The DET det(mayor), mayor NOUN nmod:poss(car), 's PART case(mayor), \
         car NOUN nsubj:pass(found), was AUX aux:pass(found), n't PART advmod(found), \
         found VERB root(), . PUNCT punct(found)"
    );
}

#[test]
fn typography_does_not_change_a_tree() {
    let plain = outline("\"We don't know,\" the harbour's owner said - twice.");
    let typeset = outline("“We don’t know,” the harbour’s\nowner  said - twice.");
    assert_eq!(typeset.replace(['“', '”'], "\"").replace('’', "'"), plain);
}

#[test]
fn words_are_split_as_in_universal_dependencies() {
    for (text, words) in [
        ("They don't and can’t.", "They|do|n't|and|ca|n’t|."),
        ("We'll say we cannot.", "We|'ll|say|we|can|not|."),
        ("Dr. O'Dell left the U.S. by sea.", "Dr.|O'Dell|left|the|U.S.|by|sea|."),
        ("The anti-war, two-day march ended.", "The|anti-war|,|two|-|day|march|ended|."),
        ("Half is 1/2 and/or 0.5.", "Half|is|1/2|and|/|or|0.5|."),
        ("It shut at 5pm on the 2nd?!", "It|shut|at|5|pm|on|the|2nd|?!"),
    ] {
        let input = text.into();
        let tokens = parse(PACK, &input).into_iter().flat_map(|sentence| sentence.tokens.unwrap());
        assert_eq!(tokens.map(|token| token.text).collect::<Vec<_>>().join("|"), words);
    }
}

#[test]
fn any_text_gets_one_tree_over_all_of_each_sentence() {
    let parts: Vec<&str> = "the|ferry|sank|in|Velmouth|n't|don’t|N'T|'ll|'s|cannot|U.S.|anti-|5pm|\
        é|東京|😀|.|,|?!|\"|(|-|'| | | | | |\n|\n\n|\u{AD}|\u{200B}|\u{FEFF}|\u{301}|\0|a@b.org"
        .split('|')
        .collect();
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..2_000 {
        let text: String =
            (0..random.usize(..24)).map(|_| parts[random.usize(..parts.len())]).collect();
        parse(PACK, &text.into()).iter().for_each(assert_is_a_covering_tree);
    }
}

#[test]
fn an_endless_sentence_is_still_one_tree() {
    for part in ["the ferry and ", "( ", "x"] {
        parse(PACK, &part.repeat(5_000).into()).iter().for_each(assert_is_a_covering_tree);
    }
}

#[test]
fn a_missing_or_damaged_pack_is_refused() {
    let input = "The ferry sank.".into();
    let code =
        |syntax| analyze(&Tables { syntax, ..Tables::bundled() }, &input, SYNTAX).unwrap_err().code;
    assert_eq!(code(None), ErrorCode::PackNotLoaded);
    assert_eq!(code(Some(&PACK[..PACK.len() - 1])), ErrorCode::LoadFailed);
    let hollow = SYNTAX_PACK.write(&[&[][..]; 6]);
    assert_eq!(code(Some(&hollow)), ErrorCode::LoadFailed);
}

#[test]
fn a_pack_of_noise_still_gives_trees() {
    let input = "The ferry from Velmouth didn't sail on Friday, its owner said.".into();
    let mut random = fastrand::Rng::with_seed(6);
    for round in 0..200 {
        let sections = [0, 0, 0, 49, 49, 49].map(|least| {
            let mut weight = || [127, 128, random.u8(..)][round % 3];
            (0..least + round % 7).map(|_| weight()).collect::<Vec<u8>>()
        });
        let pack = SYNTAX_PACK.write(&sections.each_ref().map(Vec::as_slice));
        parse(&pack, &input).iter().for_each(assert_is_a_covering_tree);
    }
}
