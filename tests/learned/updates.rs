use super::*;

fn news_in(text: &str, known: &str) -> Vec<String> {
    chosen(&[text.into()], &Options { known: &[known.into()], ..Options::default() })
}

#[test]
fn an_article_already_read_gives_an_empty_summary() {
    assert_eq!(news_in(BRIDGE, BRIDGE), [""; 0]);
}

#[test]
fn rewording_is_not_news() {
    let pairs = [
        (
            "A landslide closed the Norrby coast road on Monday, police said.",
            "Police said a landslide shut the Norrby coast road on Monday.",
        ),
        (
            "The blaze at the Hallin sawmill injured 12 workers.",
            "Twelve employees were hurt in the fire at the Hallin sawmill.",
        ),
        (
            "Repairs to the bridge will take five months and cost £8.2m.",
            "The bridge repairs will cost £8.2m.",
        ),
    ];
    for (known, text) in pairs {
        assert_eq!(news_in(text, known), [""; 0]);
    }
}

#[test]
fn a_changed_figure_or_outcome_is_news() {
    let known = "The Dunmarrow county council approved the plan for 40 homes beside the old canal basin on Monday.";
    let changes = [
        ("40", "55"),
        ("approved", "rejected"),
        ("approved", "shelved"),
        ("approved", "has not approved"),
        ("Monday", "Friday"),
    ];
    for (old, new) in changes {
        let text = known.replace(old, new);
        assert_eq!(news_in(&text, known), [text]);
    }
    let swapped = "The fire killed 15 people and injured 12 in Oakby.";
    assert_eq!(news_in(swapped, "The fire killed 12 people and injured 15 in Oakby."), [swapped]);
    let (planned, done) = (
        "The Kelder Pass road will reopen to lorries.",
        "The Kelder Pass road has reopened to lorries.",
    );
    assert_eq!(news_in(done, planned), [done]);
}

#[test]
fn only_the_new_sentence_is_kept_even_if_it_leans_on_a_known_one() {
    for new in [
        "A temporary footbridge was ordered from the army.",
        "It also ordered a temporary footbridge from the army.",
    ] {
        assert_eq!(news_in(&format!("{BRIDGE} {new}"), BRIDGE), [new]);
    }
}

#[test]
fn a_known_sentence_is_found_among_thousands_with_its_words() {
    let words = [
        "storm", "harbour", "council", "bridge", "ferry", "school", "budget", "strike", "river",
        "market",
    ];
    let sentence = |number: usize| {
        let [a, b, c, d] = [1, 10, 100, 1000].map(|place| words[number / place % 10]);
        format!("The {a} report linked the {b} inquiry with the {c} vote and the {d} plan. ")
    };
    let known: String = (0..3000).map(sentence).collect();
    assert_eq!(news_in(&sentence(123), &known), [""; 0]);
    let known = known + "A landslide closed the Norrby coast road on Monday, police said.";
    assert_eq!(news_in("Police said a landslide shut the Norrby road on Monday.", &known), [""; 0]);
}
