//! Section 2.5 of Sekine and Nobata: PatScore(S) = Σ F(P) × Σ ln(DN / df(w)) / |P|.

use gistmark::lexicon::Lexicon;
use gistmark::patterns::{PatternSet, SubTrees};
use gistmark::text::WordKey;

use crate::{QUAKES, discover, sub_trees, tables};

fn idf(word: &str) -> f64 {
    Lexicon::new(&tables()).unwrap().find(WordKey::of_word(word)).unwrap().1.idf.into()
}

/// Everything that recurs in `QUAKES`, counted by reading it.
fn expected() -> [(&'static str, u32, f64); 4] {
    [
        ("earthquake in LOCATION", 3, 3.0 * (idf("earthquake") + idf("in")) / 2.0),
        ("destroyed houses", 2, 2.0 * (idf("destroyed") + idf("houses")) / 2.0),
        ("killed people", 2, 2.0 * (idf("killed") + idf("people")) / 2.0),
        ("killed NUMBER people", 2, 2.0 * (idf("killed") + idf("people")) / 2.0),
    ]
}

fn learned_and_stored() -> [PatternSet; 2] {
    let sentences: Vec<SubTrees> = QUAKES.into_iter().flat_map(sub_trees).collect();
    let learned = PatternSet::learn(&sentences.iter().collect::<Vec<_>>());
    [learned, PatternSet::new(&tables(), &discover(&QUAKES)).unwrap()]
}

#[test]
fn a_pattern_scores_its_frequency_times_the_mean_idf_of_its_words() {
    let found = discover(&QUAKES).patterns;
    let found: Vec<_> = found.iter().map(|it| (it.text.as_str(), it.frequency, it.score)).collect();
    assert_eq!(found, expected());
}

#[test]
fn a_sentence_totals_the_patterns_that_match_it() {
    let [quake, houses, people, number] = expected().map(|pattern| pattern.2);
    for (sentence, total) in [
        ("An earthquake in Italy killed 9 people.", quake + people + number),
        ("Floods often destroy houses.", houses),
        ("A tall wave killed several poor people.", people),
        // The same words in another tree
        ("People killed the snake.", 0.0),
        ("The earthquake near Italy was weak.", 0.0),
        ("The floods didn't destroy houses.", 0.0),
        // A pattern matches or it does not.
        ("The fire destroyed a house, and the flood destroyed the other houses.", houses),
    ] {
        for set in learned_and_stored() {
            assert_eq!(set.matching_total(&sub_trees(sentence)[0]), total, "{sentence}");
        }
    }
}
