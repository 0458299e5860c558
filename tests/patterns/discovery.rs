//! Which patterns are found, and from which articles.

use gistmark::patterns::Discovery;
use gistmark::{ErrorCode, Job, Tables};

use crate::{QUAKES, discover, find, inputs, tables};

const MATCHES: [&str; 2] = [
    "The striker scored a goal in the final. The referee stopped the match.",
    "A defender scored two goals. The rain stopped the match.",
];

#[test]
fn a_pattern_shows_the_first_sentence_that_held_it() {
    let found = discover(&QUAKES);
    assert_eq!(
        find(&found, "destroyed houses").unwrap().example,
        "The storm destroyed the houses."
    );
}

#[test]
fn negations_and_particles_stay_with_their_verb() {
    let found = discover(&[
        "The driver didn't survive. A fire broke out.",
        "Sadly the driver did not survive. Then another fire broke out.",
    ]);
    let mut texts: Vec<&str> = found.patterns.iter().map(|it| it.text.as_str()).collect();
    texts.sort();
    assert_eq!(texts, ["driver not survive", "fire broke out"]);
}

#[test]
fn a_name_for_a_thing_is_no_event() {
    let found = discover(&["They sold junk bonds.", "The junk bonds were worthless."]);
    assert_eq!(found.patterns, []);
}

#[test]
fn copies_of_a_story_add_nothing() {
    let story = "Angry farmers blocked the northern highway with old tractors and burning tyres";
    let mut texts = QUAKES.map(String::from).to_vec();
    texts.extend(QUAKES.map(|text| text.replace(' ', "  ")));
    texts.extend([", police said.", " on Monday.", " again."].map(|end| format!("{story}{end}")));
    assert_eq!(discover(&texts), discover(&QUAKES));
}

#[test]
fn like_learns_from_the_similar_articles_alone() {
    let mixed = inputs(&[MATCHES[0], QUAKES[0], QUAKES[1], MATCHES[1], QUAKES[2]]);
    let like = |text: &'static str| {
        Discovery::new(mixed.clone(), Some(text.into())).unwrap().run(&tables()).unwrap()
    };
    let quakes = like("A second earthquake has destroyed the school.");
    assert!(find(&quakes, "earthquake in LOCATION").is_some());
    assert!(find(&quakes, "scored goal").is_none());
    let mut retrieved = quakes.retrieved.unwrap();
    retrieved.sort();
    assert_eq!(retrieved, [1, 2, 4]);

    let matches = like("The referee allowed the goal, and the match went on.");
    assert_eq!(matches.retrieved, Some(vec![0, 3]));
    assert_eq!(matches.patterns, discover(&MATCHES).patterns);

    let unlike = like("Knead the dough.");
    assert_eq!((unlike.retrieved, unlike.patterns), (Some(vec![]), vec![]));
}

#[test]
fn a_long_article_is_counted_exactly_in_many_steps() {
    let paragraph = |number| format!("The crew rescued {number} sailors.\n\n");
    let text: String = (2..3_002).map(paragraph).collect();
    let mut job = Discovery::new(inputs(&[text]), None).unwrap();
    let mut steps = vec![job.step(&tables()).unwrap()];
    while let Some(&last) = steps.last().filter(|last| last.done < last.total) {
        let next = job.step(&tables()).unwrap();
        assert!(next.done > last.done && next.total == last.total);
        steps.push(next);
    }
    assert!(steps.len() > 3);
    assert_eq!(find(&job.finish(&tables()).unwrap(), "crew rescued").unwrap().frequency, 3_000);
}

#[test]
fn text_without_english_prose_gives_no_patterns() {
    let odd =
        ["", " \n", &"é".repeat(40_000), &". ".repeat(500), "地震が町を襲った。地震が村を襲った。"];
    assert_eq!(discover(&odd).patterns, []);
    assert_eq!(discover(&[""; 0]).patterns, []);
}

#[test]
fn a_missing_pack_and_too_many_articles_are_refused() {
    let job = Discovery::new(inputs(&QUAKES), None).unwrap();
    assert_eq!(job.run(&Tables::bundled()).unwrap_err().code, ErrorCode::PackNotLoaded);
    let refusal = Discovery::new(inputs(&["a"; 10_001]), None).err();
    assert_eq!(refusal.map(|error| error.code), Some(ErrorCode::InputTooLarge));
}
