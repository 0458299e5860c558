//! Other languages, beside English.

use gistmark::article::{Article, Depth, Reader};
use gistmark::{Input, Tables};

use crate::read;

const GERMAN: &str =
    "Die Brücke war seit Montag gesperrt, weil die Pfeiler nicht mehr sicher sind.";

fn content_words<'a>(article: &Article<'a>) -> Vec<&'a str> {
    let words = article.content.tokens.iter().filter(|token| token.is_content());
    words.map(|token| token.span.of(article.content.text)).collect()
}

#[test]
fn other_languages_are_not_english() {
    let texts = [
        GERMAN,
        "El puerto cerró el lunes por las fuertes olas y no abrirá hasta mayo.",
        "Le port a fermé lundi à cause de la tempête, et les travaux vont durer trois mois.",
        "Il porto è stato chiuso lunedì a causa del maltempo e non riaprirà prima di maggio.",
        "O porto fechou na segunda-feira por causa das ondas e só reabre em maio.",
        "De haven is sinds maandag dicht, want de storm was te zwaar voor de oude kade.",
        "Порт закрыли в понедельник.",
        "ПОРТ ЗАКРЫТ ДО МАЯ",
        "港口周一关闭。",
        "항구는 월요일에 폐쇄되었다.",
        "أغلق الميناء يوم الاثنين.",
    ];
    for text in texts {
        assert!(!read(&text.into()).is_english, "{text}");
    }
}

#[test]
fn short_or_odd_english_is_english() {
    let texts = [
        "",
        "Velmouth 3, Harwick 1",
        "The otters eat. So otters eat. Then otters dive.",
        "Zoë Märklund, Åsby, Tessick, Odile Pranker, Dunmarrow, Ilsa Brandwick, Orlen",
        "BRIDGE SHUT AFTER CRACKS FOUND IN TWO PIERS",
        "odile pranker met ilsa brandwick in tessick on monday",
        "Phosphorylation of tropomyosin modulates actomyosin kinetics in the sarcomere.",
        "The sign read 港口关闭 in red paint, and the crew turned back.",
    ];
    for text in texts {
        assert!(read(&text.into()).is_english, "{text}");
    }
}

#[test]
fn their_function_words_are_not_content() {
    let spanish = Input::from("El puerto de Velmar cerró para que la ONU revise los muelles.");
    assert_eq!(
        content_words(&read(&spanish)),
        ["puerto", "Velmar", "cerró", "ONU", "revise", "muelles"]
    );
    assert_eq!(content_words(&read(&"フェリーは港から出る。".into())), ["フェリー", "港", "出"]);
}

#[test]
fn english_in_the_same_call_keeps_its_words() {
    let (german, english) = (Input::from(GERMAN), Input::from("Many die in a war."));
    let mut reader = Reader::new(&Tables::bundled(), 0).unwrap();
    let german = reader.read(&german, Depth::Sentences).unwrap();
    let english = reader.read(&english, Depth::Sentences).unwrap();
    assert_eq!(content_words(&english), ["die", "war"]);
    let war =
        |article: &Article, at: usize| *reader.vocabulary.term(article.content.tokens[at].term);
    assert!(war(&german, 2).is_stop && war(&german, 2).idf == 0.0);
    assert!(!war(&english, 4).is_stop && war(&english, 4).idf > 1.0);
}
