//! Tokens, their keys, and the prose that they are written out as.

use gistmark::Input;
use gistmark::text::{Case, WordKey, count_words, key};

use crate::read;

#[test]
fn words_numbers_and_marks_are_told_apart() {
    let cases = [
        ("Voss's boat didn't sail.", "Voss|'s|boat|didn't|sail|."),
        (
            "The U.S. paid £8.2m, or 41,000 each, at 09:12",
            "The|U.S|.|paid|£|8.2m|,|or|41,000|each|,|at|09:12",
        ),
        ("``Well...'' (a well-known G7 line)", "``|Well|...|''|(|a|well|-|known|G7|line|)"),
        (
            "See https://a.example/b?c=1, or a@b.example.",
            "See|https://a.example/b?c=1|,|or|a@b.example|.",
        ),
        ("フェリーは港へ", "フェリー|は|港|へ"),
    ];
    for (text, expected) in cases {
        let input = Input::from(text);
        let tokens: Vec<&str> =
            read(&input).content.tokens.iter().map(|token| token.span.of(text)).collect();
        assert_eq!(tokens.join("|"), expected);
    }
}

#[test]
fn case_is_recorded() {
    let input = Input::from("bridge Harwick NATO McAdam Åsby");
    let cases: Vec<Case> = read(&input).content.tokens.iter().map(|token| token.case).collect();
    assert_eq!(cases, [Case::Lower, Case::Title, Case::Upper, Case::Mixed, Case::Title]);
}

#[test]
fn a_key_ignores_case_accents_and_invisible_characters() {
    for spelling in ["cafe", "CAFÉ", "cafe\u{301}", "ca\u{AD}f\u{200B}é"] {
        assert_eq!(WordKey::of_word(spelling), key("cafe"), "{spelling}");
    }
    assert_eq!(WordKey::of_word("Incomprehensibilities"), key("incomprehensibilities"));
    assert_eq!(WordKey::of_word("Incomprehensible"), key("incomprehensible"));
    assert_eq!(WordKey::of_word("Don’t"), key("don't"));
    assert_ne!(key("cafe"), key("cafes"));
}

#[test]
fn prose_folds_space_and_rejoins_words() {
    let cases = [
        ("two \t\u{A0}words\r\nhere", "two words here", 3),
        ("the measure-\r\nments", "the measurements", 2),
        ("a well-\nknown mid-\nAugust fair", "a well-known mid-August fair", 4),
        ("reser\u{AD}\nvoir", "reservoir", 1),
        ("one -\ntwo", "one - two", 3),
        ("港が\n閉鎖", "港が閉鎖", 4),
    ];
    for (text, prose, words) in cases {
        let input = Input::from(text);
        let content = read(&input).content;
        assert_eq!((content.prose().as_str(), count_words(&content.tokens)), (prose, words));
    }
}
