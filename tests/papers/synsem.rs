//! SynSem's three scores, against WordNet's own entries and graphs solved on paper.

use gistmark::{Input, Method, Options, Tables, summarize};

use crate::{assert_near, feature, titled, using};

const SECTIONS: &str = "# Harbour plan approved\n\n\
    The vote was close. It came late. Few people stayed.\n\n\
    ## Dogs\n\nThey were mostly puppies. Nobody minded them.";

fn synsem() -> Options<'static> {
    using(Method::Synsem(Default::default()))
}

#[test]
fn position_starts_again_under_each_heading() {
    assert_eq!(feature("position", &[SECTIONS.into()], &synsem()), [1.0, 0.5, 1.0 / 3.0, 1.0, 0.5]);
}

#[test]
fn closeness_halves_with_each_link() {
    for (name, headline, word, expected) in [
        ("the same stem, not in WordNet", "Zorblings", "zorbling", 1.0),
        ("synonym", "Car", "automobile", 1.0),
        ("synonym of an adjective", "Big", "larger", 1.0),
        ("hypernym", "Dog", "canine", 0.5),
        ("hyponym", "Dog", "puppy", 0.5),
        ("instance", "River", "Nile", 0.5),
        ("two hypernyms up", "Dog", "carnivore", 0.25),
        ("two hyponyms down", "Carnivore", "dog", 0.25),
        ("sister", "Dog", "jackal", 0.25),
        ("three links", "Poodle", "carnivore", 0.0),
        ("unrelated", "Dog", "theorem", 0.0),
        ("regular plurals", "Cars", "automobiles", 1.0),
        ("irregular plural", "Goose", "geese", 1.0),
        ("irregular and regular verbs", "Bought", "purchasing", 1.0),
        ("a verb's ending does not lead to a noun", "Automobile", "cared", 0.0),
    ] {
        let text = format!("It was the {word}.");
        assert_eq!(feature("wordnet", &[titled(headline, &text)], &synsem()), [expected], "{name}");
    }
}

#[test]
fn a_sentence_sums_the_closeness_of_its_words() {
    let input = titled("Dog", "The dog, a puppy and a jackal were there.");
    assert_eq!(feature("wordnet", &[input], &synsem()), [1.75]);
}

#[test]
fn headings_give_priority_words_too() {
    assert_eq!(feature("wordnet", &[SECTIONS.into()], &synsem())[3], 0.5);
}

#[test]
fn without_a_headline_the_top_five_keywords_stand_in() {
    // The five linked words outrank the two that stand alone.
    let text = "A dog, zib, zab, zob and zub were there. It was a puppy. It was a theorem.";
    assert_eq!(feature("wordnet", &[text.into()], &synsem()), [5.0, 0.5, 0.0]);
}

#[test]
fn textrank_solves_a_star() {
    // hub = 0.15 + 0.85 × 3 × leaf, and leaf = 0.15 + 0.85 × hub / 3. A lone word has 0.15.
    let (hub, leaf) = (1.918919, 0.693694);
    let text = "The otters eat. An otter will swim. Then otters dive. It was winter. So it is.";
    let expected = [hub + leaf, hub + leaf, hub + leaf, 0.15, 0.0];
    assert_near(&feature("textrank", &[text.into()], &synsem()), &expected, 1e-3);
}

#[test]
fn textrank_weighs_an_edge_by_its_uses() {
    // hub = 0.15 + 0.85 × (a + b), a = 0.15 + 0.85 × 2/3 × hub, b = 0.15 + 0.85 × 1/3 × hub
    let (hub, a, b) = (1.459459, 0.977027, 0.563514);
    let input = Input::from("The otters will eat. So the otters eat. Then the otters dive.");
    assert_near(&feature("textrank", &[input], &synsem()), &[hub + a, hub + a, hub + b], 1e-3);
}

#[test]
fn the_pack_is_whole_and_required() {
    assert!(Tables::bundled().with_wordnet(crate::tables().wordnet.unwrap()).is_ok());
    let error = summarize(&Tables::bundled(), &[], &synsem()).unwrap_err();
    assert_eq!(error.missing_pack, Some("wordnet"));
}
