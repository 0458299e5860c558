//! Several articles, known articles, the query, the category and the budget, in every method.

use gistmark::methods::hierarchy::{self, Combine};
use gistmark::select::Skip;
use gistmark::{Category, CategoryChoice, Input, Length, Method, Options, summarize};

use crate::{dated, explain, random_articles, tables, text_of, using};

const STORY: &str = "The ferry sank near the pier. A passing barge picked up the whole crew and \
    took them to the port. Divers are late. Insurers expect a large claim.";

fn methods() -> [Options<'static>; 5] {
    let linear = hierarchy::Options { combine: Some(Combine::Linear), ..Default::default() };
    [
        Method::Lead,
        Method::Weighted(Default::default()),
        Method::Synsem(Default::default()),
        Method::Hierarchy(Default::default()),
        Method::Hierarchy(linear),
    ]
    .map(using)
}

#[test]
fn lead_stops_at_a_sentence_that_does_not_fit_and_the_others_pass_over_it() {
    for options in methods() {
        let is_lead = matches!(options.method, Method::Lead);
        let text = text_of(&[STORY.into()], &Options { length: Length::Words(9), ..options });
        let rest = if is_lead { "" } else { " Divers are late." };
        assert_eq!(text, format!("The ferry sank near the pier.{rest}"));
    }
}

#[test]
fn no_method_goes_over_budget_while_a_sentence_fits() {
    for options in methods() {
        let options = Options { length: Length::Words(4), ..options };
        assert_eq!(text_of(&[STORY.into()], &options), "Divers are late.");
    }
}

#[test]
fn when_nothing_fits_the_best_sentence_is_returned() {
    let inputs = [STORY.into()];
    for options in methods() {
        let summary =
            summarize(&tables(), &inputs, &Options { length: Length::Words(2), ..options });
        let summary = summary.unwrap();
        assert!(summary.over_budget);
        assert_eq!(summary.sentences.iter().map(|it| it.rank).collect::<Vec<_>>(), [1]);
    }
}

#[test]
fn lead_reads_the_newest_first_and_the_others_the_oldest() {
    let inputs = [
        "Nobody knows when.".into(),
        dated("2031-03-02", "The dam burst."),
        dated("2031-03-01", "The dam leaked."),
        dated("2031-03-02", "The town fled."),
    ];
    for options in methods() {
        let expected = match options.method {
            Method::Lead => "The dam burst. The town fled. The dam leaked. Nobody knows when.",
            _ => "The dam leaked. The dam burst. The town fled. Nobody knows when.",
        };
        assert_eq!(text_of(&inputs, &options), expected);
    }
}

#[test]
fn a_sentence_that_matches_the_query_goes_first() {
    for options in methods() {
        let options = Options { length: Length::Sentences(1), ..options };
        let text = |query| text_of(&[STORY.into()], &Options { query, ..options.clone() });
        assert_eq!(text("what of the insurance?"), "Insurers expect a large claim.");
        assert_eq!(text("the volcano"), text(""));
    }
}

#[test]
fn sentences_that_answer_an_aspect_rank_ahead_of_the_rest() {
    let inputs = ["A ferry sank off Mombasa, Kenya, on Monday. The harbour is a busy one. Its \
        cafes are well liked. The sinking killed 13 people. Gulls nest on the pier."
        .into()];
    for options in methods() {
        let category = Some(CategoryChoice::Given(Category::Accident));
        let options = Options { category, length: Length::Sentences(2), ..options };
        assert_eq!(
            text_of(&inputs, &options),
            "A ferry sank off Mombasa, Kenya, on Monday. The sinking killed 13 people."
        );
    }
}

#[test]
fn what_is_known_is_left_out_even_if_that_leaves_nothing() {
    let inputs = [Input::from(format!("{STORY} Salvage starts at dawn."))];
    for options in methods() {
        let text = |known| text_of(&inputs, &Options { known, query: "ferry", ..options.clone() });
        let story = [STORY.into()];
        assert_eq!(text(&story), "Salvage starts at dawn.");
        assert_eq!(text(&inputs), "");
    }
}

#[test]
fn blank_input_gives_an_empty_summary() {
    for options in methods() {
        assert_eq!(text_of(&[], &options), "");
        assert!(explain(&["".into(), " \n".into()], &options).verdicts.is_empty());
    }
}

#[test]
fn the_explanation_accounts_for_the_summary() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..20 {
        let (inputs, limit) = (random_articles(&mut random, 4), random.u32(12..70));
        for options in &methods()[1..] {
            let all =
                explain(&inputs, &Options { length: Length::Words(limit), ..options.clone() });
            let mut order: Vec<_> = (0..all.verdicts.len()).collect();
            order.retain(|&index| all.verdicts[index].rank.is_some());
            order.sort_by(|&a, &b| all.verdicts[b].score.total_cmp(&all.verdicts[a].score));
            let last_chosen = order.iter().rposition(|&index| all.chosen[index]).unwrap();
            let mut left = limit as usize;
            for (place, &index) in order.iter().enumerate() {
                let (verdict, (article, span)) = (all.verdicts[index], all.places[index]);
                let words = span.of(&inputs[article as usize].text).split(' ').count();
                let fits = words <= left;
                left -= if fits { words } else { 0 };
                assert_eq!((verdict.rank, all.chosen[index]), (Some(place as u32 + 1), fits));
                assert_eq!(verdict.skipped, (!fits && place < last_chosen).then_some(Skip::Budget));
                if let Some(parts) = &all.contributions {
                    assert_eq!(parts.names, all.features.names);
                    assert_eq!(parts.row(index).iter().sum::<f64>(), verdict.score);
                }
            }
        }
    }
}
