//! Barrera and Verma's levels, tie-breaks and quote elimination.

use gistmark::methods::hierarchy::{self, Combine, Weights};
use gistmark::select::{Level, Skip};
use gistmark::{Input, Length, Method, Options, Tables, summarize};

use crate::{dated, explain, feature, random_articles, refusal, tables, text_of, using};

fn with(edit: impl FnOnce(&mut hierarchy::Options)) -> Options<'static> {
    let mut options = hierarchy::Options::default();
    edit(&mut options);
    using(Method::Hierarchy(options))
}

fn faithful() -> Options<'static> {
    with(|_| {})
}

/// Each sentence's rank, and the level that set it above the next.
fn decisions(inputs: &[Input], options: &Options) -> Vec<(u32, Option<Level>)> {
    explain(inputs, options).verdicts.iter().map(|it| (it.rank.unwrap(), it.decided_by)).collect()
}

#[test]
fn the_papers_example() {
    let s0 =
        ["John had a friend Bob who had lunch with John on a Saturday afternoon in Seattle."
            .into()];
    assert_eq!(feature("entityTypes", &s0, &faithful()), [3.0]);
    assert_eq!(feature("entityDensity", &s0, &faithful()), [5.0 / 16.0]);
}

#[test]
fn times_and_percentages_count_at_no_level() {
    let input = ["Fares rose 12 percent to $40 at 9:30 a.m. in the end.".into()];
    assert_eq!(feature("entityTypes", &input, &faithful()), [1.0]);
    assert_eq!(feature("entityDensity", &input, &faithful()), [1.0 / 12.0]);
}

#[test]
fn the_date_pyramid() {
    // Days of a month, with 0 for an undated article.
    let cases: [(&str, &[u8], &[u8]); 8] = [
        ("ten", &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10], &[1, 2, 3, 4, 5, 4, 3, 2, 1, 1]),
        ("odd", &[1, 2, 3, 4, 5], &[1, 2, 3, 2, 1]),
        ("two", &[1, 2], &[1, 1]),
        ("shuffled", &[20, 3, 28, 1, 9], &[2, 2, 1, 1, 3]),
        ("ties share the best", &[1, 1, 3, 3, 5], &[2, 2, 3, 3, 1]),
        ("one date", &[7, 7, 7], &[2, 2, 2]),
        ("undated", &[0, 1, 0, 2, 3, 0], &[1, 1, 1, 2, 1, 1]),
        ("none dated", &[0, 0, 0], &[1, 1, 1]),
    ];
    let known = [dated("2031-01-01", "Owls hunt voles."), dated("2031-01-02", "Owls hunt mice.")];
    for (name, days, expected) in cases {
        let article = |&day: &u8| Input {
            date: (day > 0).then(|| format!("2031-03-{day:02}").into()),
            .."The dam held.".into()
        };
        let inputs: Vec<_> = days.iter().map(article).collect();
        let found = feature("date", &inputs, &Options { known: &known, ..faithful() });
        assert_eq!(
            found,
            expected.iter().map(|&rank| f64::from(rank)).collect::<Vec<_>>(),
            "{name}"
        );
    }
}

#[test]
fn a_time_of_day_orders_the_pyramid() {
    let inputs = ["2031-03-01T21:00Z", "2031-03-01T06:00Z", "2031-03-01T12:00Z"];
    let inputs = inputs.map(|date| dated(date, "The dam held."));
    assert_eq!(feature("date", &inputs, &faithful()), [1.0, 1.0, 2.0]);
}

#[test]
fn each_level_breaks_the_ties_of_the_one_before() {
    let inputs = [
        dated("2031-03-01", "It cost $5. The long overdue repairs cost them $900 on Monday."),
        dated("2031-03-02", "The ferry that they sold in the end went for $70."),
        dated("2031-03-03", "The dam held. The pier fell."),
        dated("2031-03-04", "The dam held. The pier fell."),
    ];
    let (types, date, density) = (Level::EntityTypes, Level::Date, Level::EntityDensity);
    assert_eq!(
        decisions(&inputs, &faithful()),
        [
            (3, Some(types)),
            (1, Some(types)),
            (2, Some(date)),
            (4, None),
            (6, None),
            (5, Some(Level::Synsem)),
            (7, None)
        ]
    );
    let pair = ["The old ferry went for $70. It cost $5.".into()];
    assert_eq!(decisions(&pair, &faithful()), [(2, None), (1, Some(density))]);
    let reversed = with(|it| it.levels = Some(vec![Level::Synsem, density]));
    assert_eq!(decisions(&pair, &reversed), [(1, Some(Level::Synsem)), (2, None)]);
    assert_eq!(explain(&pair, &reversed).features.names, ["synsem", "entityDensity"]);
}

#[test]
fn level_four_is_the_synsem_method() {
    let inputs = random_articles(&mut fastrand::Rng::with_seed(1), 4);
    let alone = explain(&inputs, &using(Method::Synsem(Default::default())));
    let scores: Vec<_> = alone.verdicts.iter().map(|verdict| verdict.score).collect();
    assert_eq!(feature("synsem", &inputs, &faithful()), scores);
}

#[test]
fn breaking_only_the_ties_that_show_gives_the_same_summary() {
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..60 {
        let mut levels = hierarchy::LEVELS.to_vec();
        random.shuffle(&mut levels);
        let inputs = random_articles(&mut random, 5);
        let query = if random.bool() { "ferry" } else { "" };
        let length = Length::Words(random.u32(1..60));
        let options = Options { length, query, ..with(|it| it.levels = Some(levels)) };
        let run = |explain| summarize(&tables(), &inputs, &Options { explain, ..options.clone() });
        assert_eq!(run(false).unwrap().sentences, run(true).unwrap().sentences);
    }
}

#[test]
fn ranks_and_scores_follow_the_levels() {
    let explanation = explain(&random_articles(&mut fastrand::Rng::with_seed(3), 8), &faithful());
    let verdicts = &explanation.verdicts;
    let mut ranked: Vec<_> =
        (0..verdicts.len()).filter(|&it| verdicts[it].rank.is_some()).collect();
    ranked.sort_by_key(|&index| verdicts[index].rank);
    assert!(ranked.len() > 20);
    for pair in ranked.windows(2) {
        assert!(explanation.features.row(pair[0]) >= explanation.features.row(pair[1]));
        assert!(verdicts[pair[0]].score > verdicts[pair[1]].score);
    }
}

#[test]
fn the_linear_variant_sums_its_levels() {
    let options = with(|it| {
        it.levels = Some(vec![Level::EntityDensity, Level::EntityTypes]);
        it.combine = Some(Combine::Linear);
        (it.weights.entity_types, it.weights.entity_density) = (Some(2.0), Some(-8.0));
    });
    let explanation =
        explain(&["It cost $5 there. They paid $9 on Monday for the boat.".into()], &options);
    assert_eq!(explanation.contributions.unwrap().values, [-2.0, 2.0, -2.0, 4.0]);
    assert_eq!(explanation.verdicts.iter().map(|it| it.score).collect::<Vec<_>>(), [0.0, 2.0]);
}

#[test]
fn quotations_of_every_style_are_dropped() {
    for (open, close) in [("\"", "\""), ("“", "”"), ("„", "“"), ("«", "»"), ("``", "''")]
    {
        let text = format!(
            "The mayor's dam isn't safe. {open}We are worried. The wall is weak. It may fall,{close} \
             she said. The farmers' union agreed."
        );
        let explanation = explain(&[text.into()], &faithful());
        let skipped: Vec<_> = explanation.verdicts.iter().map(|it| it.skipped).collect();
        let quote = Some(Skip::Quote);
        assert_eq!(skipped, [None, quote, quote, quote, None], "{open}");
        assert_eq!(explanation.verdicts[2].rank, None);
    }
}

#[test]
fn quotations_stay_on_request_or_when_nothing_else_is_left() {
    let (quote, plain) = ("\"The wall is weak,\" she said.", "Farmers left the valley.");
    let both = [Input::from(format!("{quote} {plain}"))];
    assert_eq!(text_of(&both, &faithful()), plain);
    assert_eq!(text_of(&both, &with(|it| it.drop_quotes = Some(false))), both[0].text);
    assert_eq!(text_of(&[quote.into()], &faithful()), quote);
    assert_eq!(text_of(&both, &Options { known: &[plain.into()], ..faithful() }), quote);
}

#[test]
fn only_level_four_needs_the_pack() {
    let inputs = ["The dam held. The pier fell.".into()];
    let missing = |options| summarize(&Tables::bundled(), &inputs, &options).err()?.missing_pack;
    assert_eq!(missing(faithful()), Some("wordnet"));
    let first_three = with(|it| it.levels = Some(hierarchy::LEVELS[..3].to_vec()));
    assert!(summarize(&Tables::bundled(), &inputs, &first_three).is_ok());
}

#[test]
fn an_option_that_would_do_nothing_is_refused() {
    let date = |weight| Weights { date: Some(weight), ..Weights::default() };
    let linear = Some(Combine::Linear);
    let only_types = Some(vec![Level::EntityTypes]);
    for (options, expected) in [
        (with(|it| it.levels = Some(vec![])), "levels is empty"),
        (with(|it| it.levels = Some(vec![Level::Date; 2])), "repeats \"date\""),
        (with(|it| it.weights = date(1.0)), "Set hierarchy.combine to \"linear\""),
        (with(|it| (it.combine, it.weights) = (linear, date(f64::NAN))), "date has the value NaN"),
        (
            with(|it| (it.combine, it.levels, it.weights) = (linear, only_types, date(1.0))),
            "leaves out",
        ),
        (with(|it| it.known_overlap = Some(50.0)), "knownOverlap is 50."),
        (with(|it| it.known_overlap = Some(-0.25)), "knownOverlap is -0.25."),
        (with(|it| it.known_overlap = Some(0.0)), "knownOverlap is 0."),
        (with(|it| it.known_overlap = Some(f64::NAN)), "knownOverlap is NaN."),
    ] {
        let message = refusal(options.method);
        assert!(message.contains(expected), "{message}");
    }
}
