//! The weight search.

use gistmark::methods::weighted::{self, PatternSource, Position};
use gistmark::tuning::{Example, TuneOptions, TunedMethod, TunedOptions, Tuner, Tuning};
use gistmark::{ErrorCode, Input, Job, Length, Method, Options, Tables, rouge};
use serde_json::json;

use crate::{assert_near, feature, random_articles, tables, text_of, using};

const METHODS: [TunedMethod; 3] =
    [TunedMethod::Weighted, TunedMethod::Hierarchy, TunedMethod::Synsem];

fn examples() -> Vec<Example> {
    let mut random = fastrand::Rng::with_seed(1);
    let example = |articles| Example {
        input: random_articles(&mut random, articles),
        references: random_articles(&mut random, 2).into_iter().map(|it| it.text.into()).collect(),
        topic: None,
    };
    [1, 3, 2, 1].map(example).into()
}

fn tune(examples: &[Example], options: TuneOptions) -> Tuning {
    Tuner::new(examples.to_vec(), options).unwrap().run(&tables()).unwrap()
}

fn ranges(ranges: &[(&str, [f64; 2])]) -> TuneOptions {
    let ranges = ranges.iter().map(|&(name, range)| (name.into(), range)).collect();
    TuneOptions { ranges, length: Length::Words(20), ..TuneOptions::default() }
}

/// The search's objective, by way of `summarize` and `rouge`.
fn measure(examples: &[Example], options: &Options) -> f64 {
    let words = if let Length::Words(words) = options.length { Some(words) } else { None };
    let score = |example: &Example| {
        let references: Vec<_> = example.references.iter().map(String::as_str).collect();
        let all = rouge(&text_of(&example.input, options), &references, words).unwrap();
        let part = |it: gistmark::tuning::Score| if words.is_some() { it.recall } else { it.f1 };
        (part(all.rouge1) + part(all.rouge2)) / 2.0
    };
    examples.iter().map(score).sum::<f64>() / examples.len() as f64
}

#[test]
fn the_options_give_the_score_that_was_reported() {
    for method in METHODS {
        for length in
            [Length::Words(25), Length::Words(3), Length::Sentences(2), Length::Ratio(0.3)]
        {
            let tuning = tune(&examples(), TuneOptions { method, length, ranges: Vec::new() });
            let measured =
                measure(&examples(), &Options { length, ..using(tuning.options.into()) });
            assert_near(&[tuning.score], &[measured], 1e-12);
        }
    }
}

#[test]
fn the_result_is_repeatable_and_no_worse_than_the_defaults() {
    let tuning = tune(&examples(), ranges(&[]));
    assert_eq!(tuning, tune(&examples(), ranges(&[])));
    let defaults =
        Options { length: Length::Words(20), ..using(Method::Weighted(Default::default())) };
    assert!(tuning.score >= measure(&examples(), &defaults));
}

#[test]
fn it_finds_the_function_that_the_references_call_for() {
    let (first, last) = ("The ferry sank near the pier.", "The crew swam to the shore.");
    let middle = "Insurers expect enormous ferry claims from insurers. Divers are late. ".repeat(2);
    let input = vec![Input::from(format!("{first} {middle}{last}"))];
    let example = [Example { input, references: vec![format!("{first} {last}")], topic: None }];
    let options = TuneOptions { length: Length::Sentences(2), ..TuneOptions::default() };
    let tuning = tune(&example, options.clone());
    let TunedOptions::Weighted { weighted } = tuning.options else { panic!("{tuning:?}") };
    assert_eq!((tuning.score, weighted.position), (1.0, Position::P3));

    let tuner = Tuner::new(example.into(), options).unwrap().with_default_functions();
    let variants =
        tuner.run(&tables()).unwrap().contributions.into_iter().flat_map(|it| it.variant);
    assert_eq!(variants.collect::<Vec<_>>(), ["P1", "L2", "T1", "H2"]);
}

#[test]
fn weights_stay_in_range_and_contributions_are_weight_times_deviation() {
    let asked = [("position", [2.0, 3.0]), ("length", [-0.5, -0.1]), ("tfidf", [0.25, 0.25])];
    let tuning = tune(&examples(), ranges(&asked));
    let weights = &json!(tuning.options)["weighted"]["weights"];
    let options = Options { length: Length::Words(20), ..using(tuning.options.into()) };
    for ((name, [least, greatest]), row) in asked.into_iter().zip(&tuning.contributions) {
        let weight = weights[name].as_f64().unwrap();
        assert!((least..=greatest).contains(&weight), "{name} is {weight}");
        let values: Vec<_> =
            examples().iter().flat_map(|it| feature(name, &it.input, &options)).collect();
        let mean =
            |power| values.iter().map(|it| it.powi(power)).sum::<f64>() / values.len() as f64;
        assert_eq!(row.feature, name);
        assert_near(&[row.contribution], &[weight * (mean(2) - mean(1).powi(2)).sqrt()], 1e-9);
    }
}

#[test]
fn each_topic_learns_its_own_patterns() {
    let mut examples = examples();
    for (example, topic) in examples.iter_mut().zip(["dams", "ferries", "dams", ""]) {
        example.topic = Some(topic.into());
    }
    let auto = weighted::Options { patterns: Some(PatternSource::Auto), ..Default::default() };
    let scores =
        |inputs: &[Input]| feature("patterns", inputs, &using(Method::Weighted(auto.clone())));
    let mut values = scores(&[&examples[0].input[..], &examples[2].input].concat());
    values.extend(scores(&examples[1].input));
    values.extend(scores(&examples[3].input).iter().map(|_| 0.0));
    let mean = |power| values.iter().map(|it| it.powi(power)).sum::<f64>() / values.len() as f64;
    assert!(mean(1) > 0.0);
    let tuning = tune(&examples, ranges(&[("patterns", [1.0, 1.0])]));
    assert_near(
        &[tuning.contributions[4].contribution],
        &[(mean(2) - mean(1).powi(2)).sqrt()],
        1e-9,
    );

    let missing = |examples: &[Example], options| {
        let error =
            Tuner::new(examples.to_vec(), options).unwrap().run(&Tables::bundled()).err()?;
        Some(error.missing_pack)
    };
    assert_eq!(missing(&examples, ranges(&[])), Some(Some("syntax")));
    assert_eq!(missing(&examples, ranges(&[("patterns", [0.0, 0.0])])), None);
    assert_eq!(missing(&examples[3..], ranges(&[])), None);
}

#[test]
fn progress_rises_in_several_steps_to_a_fixed_total() {
    let examples = [examples(), examples(), examples()].concat();
    let mut tuner = Tuner::new(examples.clone(), ranges(&[])).unwrap();
    let mut reports = vec![tuner.step(&tables()).unwrap()];
    while reports.last().is_some_and(|last| last.done < last.total) {
        reports.push(tuner.step(&tables()).unwrap());
    }
    assert!(reports.len() > examples.len() + 1);
    assert!(reports.windows(2).all(|it| it[0].done < it[1].done && it[0].total == it[1].total));
}

#[test]
fn the_stored_options_have_no_nulls_and_no_patterns() {
    let stored = |method| json!(tune(&examples(), TuneOptions { method, ..ranges(&[]) }).options);
    for (method, name) in METHODS.into_iter().zip(["weighted", "hierarchy", "synsem"]) {
        let options = stored(method);
        assert_eq!(options["method"], name);
        assert!(options[name]["weights"].is_object() && options[name].get("patterns").is_none());
        assert!(!options.to_string().contains("null"), "{options}");
    }
}

#[test]
fn a_format_1_tuning_still_opens() {
    let file: serde_json::Value =
        serde_json::from_str(include_str!("fixtures/tuning-1.json")).unwrap();
    let tuning: Tuning = gistmark::stored::TUNING.read(|| &file).unwrap();
    assert_eq!(json!(tuning), file);
    let options = Options { length: Length::Sentences(1), ..using(tuning.options.into()) };
    let inputs = ["The dam held. Nobody had thought that it would. The town stayed dry.".into()];
    assert_eq!(text_of(&inputs, &options), "The town stayed dry.");
}

#[test]
fn wrong_ranges_and_examples_are_refused() {
    use ErrorCode::{InvalidInput, InvalidOption};
    let spoiled = |spoil: fn(&mut Example)| {
        let mut examples = examples();
        spoil(&mut examples[2]);
        examples
    };
    let unrelated = vec![Example { references: vec!["Owls".into()], ..examples().remove(0) }];
    for (examples, asked, code, expected) in [
        (examples(), ("wordnet", [0.0, 1.0]), InvalidOption, "\"wordnet\", which is no weight"),
        (examples(), ("tfidf", [1.5, 0.0]), InvalidOption, "ranges.tfidf is [1.5, 0]"),
        (examples(), ("tfidf", [0.0, f64::NAN]), InvalidOption, "ranges.tfidf has the value NaN"),
        (Vec::new(), ("tfidf", [0.0, 1.0]), InvalidInput, "examples is empty"),
        (
            spoiled(|it| it.references.clear()),
            ("tfidf", [0.0, 1.0]),
            InvalidInput,
            "examples[2].ref",
        ),
        (
            spoiled(|it| it.input[0].date = Some("soon".into())),
            ("tfidf", [0.0, 1.0]),
            InvalidInput,
            "examples[2]: ",
        ),
        (unrelated, ("tfidf", [0.0, 1.0]), InvalidInput, "nothing to fit"),
    ] {
        let error =
            Tuner::new(examples, ranges(&[asked])).and_then(|it| it.run(&tables())).unwrap_err();
        assert!(error.code == code && error.message.contains(expected), "{error}");
    }
}
