//! What holds for any text at all.

use gistmark::structure::{MOST_TOKENS, Timestamp};
use gistmark::text::write_prose;
use gistmark::{Input, Options, Tables, summarize};

use crate::read;

const PIECES: &str = "the ¦The ¦bridge ¦closed¦Velmouth ¦NATO¦said ¦Mr¦U.S¦By ¦by¦I¦a¦ ¦ ¦ ¦. ¦. ¦.¦...¦…¦?¦!¦, ¦:¦;\
    ¦\"¦“¦”¦'¦’¦``¦''¦«¦»¦(¦)¦[¦]¦-¦ -- ¦—¦_¦*¦# ¦```¦---¦|¦>¦•¦/¦@¦©¦=¦{¦1¦2¦14 ¦2026¦09:12¦T¦March ¦(AP)\
    ¦Photo¦Read more¦Related¦Subject¦title¦Page ¦https://a.example¦\n¦\n¦\n\n¦\r\n¦\t¦\u{C}¦\u{A0}¦\u{85}\
    ¦\u{200B}¦\u{AD}¦\u{2060}¦\u{FEFF}¦\u{301}¦\0¦é¦İ¦٣¦½¦🎉¦।";
const UNSPACED: &str = "¦港¦は¦。¦「¦」¦年¦ท่า";

fn random_texts(pieces: &str) -> impl Iterator<Item = String> {
    let pieces: Vec<&str> = pieces.split('¦').collect();
    let mut random = fastrand::Rng::with_seed(3);
    (0..6000).map(move |round| {
        // A few kinds of piece at a time make the long runs that a uniform choice would not.
        let kinds: Vec<&str> =
            (0..2 + round % 40).map(|_| pieces[random.usize(..pieces.len())]).collect();
        let length = random.usize(..if round % 20 == 0 { 600 } else { 40 });
        (0..length).map(|_| kinds[random.usize(..kinds.len())]).collect()
    })
}

/// What `\s` matches in JavaScript.
fn is_space(character: char) -> bool {
    (character.is_whitespace() && character != '\u{85}') || character == '\u{FEFF}'
}

#[test]
fn every_non_space_character_lies_in_exactly_one_sentence() {
    for text in random_texts(&format!("{PIECES}{UNSPACED}")) {
        let (mut covered, mut tokens) = (0, 0);
        let input = Input::from(text.as_str());
        let article = read(&input);
        for sentence in &article.sentences {
            let own = sentence.span.of(&text);
            assert!(text[covered..sentence.span.start as usize].chars().all(is_space), "{text:?}");
            assert!(!own.is_empty() && own == own.trim_matches(is_space), "{text:?}");
            assert!(
                sentence.tokens.start == tokens && sentence.tokens.len() <= MOST_TOKENS,
                "{text:?}"
            );
            (covered, tokens) = (sentence.span.end as usize, sentence.tokens.end);
        }
        assert!(text[covered..].chars().all(is_space), "{text:?}");
        assert_eq!(tokens as usize, article.content.tokens.len());
    }
}

#[test]
fn a_sentence_has_as_many_words_as_its_prose() {
    for text in random_texts(PIECES) {
        let input = Input::from(text.as_str());
        let article = read(&input);
        for sentence in &article.sentences {
            let mut prose = String::new();
            write_prose(&text, article.tokens_in(sentence), &mut prose);
            let words = prose.split(is_space).filter(|word| !word.is_empty()).count();
            assert_eq!(sentence.words as usize, words, "{prose:?} in {text:?}");
        }
    }
}

#[test]
fn any_date_is_read_or_refused() {
    let pieces = "2026¦03¦14¦9¦99999999999¦-¦:¦.¦/¦T¦Z¦+¦ ¦(¦)¦pm¦March¦twenty¦first¦GMT¦年¦٣¦é";
    let days: Vec<Timestamp> =
        random_texts(pieces).filter_map(|date| Timestamp::parse(&date).ok()).collect();
    assert!(!days.is_empty());
    for day in days {
        assert_eq!(Timestamp::parse(&day.to_string()).unwrap().day_number(), day.day_number());
    }
}

#[test]
fn invisible_characters_alone_give_an_empty_summary() {
    let input = [Input::from("\u{FEFF}\u{200B} \u{AD}\n\u{2060}")];
    let summary = summarize(&Tables::bundled(), &input, &Options::default()).unwrap();
    assert_eq!((summary.text.as_str(), summary.sentences.len()), ("", 0));
}
