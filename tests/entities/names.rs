use gistmark::{ErrorCode, Input, Tables, analyze};

use super::{check, marked, read, unmarked};

#[test]
fn the_second_papers_example() {
    check(&["[John|person] had a friend [Bob|person] who had lunch with [John|person] on a \
             [Saturday|date] [afternoon|time] in [Seattle|place]."]);
}

#[test]
fn unseen_names_are_known_by_their_context() {
    check(&[
        "Milk prices in [Corrow|place] fell, said Fire Chief [Dale R. Osgood|person].",
        "The [Velmouth Water Board|org] sued [Harwick County Council|org].",
        "Dr [Quenby Thrale|person] was born in the village of [Oskerby|place].",
    ]);
}

#[test]
fn names_from_around_the_world() {
    check(&[
        "President [Tariq al-Rashid|person] met [Xiong Weilan|person] in [Kumasi|place].",
        "Mayor [Park Dae-ho|person] thanked [Oluwaseun Adeyemi|person] and [Inês de Souza|person].",
    ]);
}

#[test]
fn an_organization_keeps_the_place_in_its_name() {
    check(&["The [Bank of England|org], the [Ghana Health Service|org] and \
             [Dhaka University|org] agreed."]);
}

#[test]
fn articles_possessives_and_nationalities_stay_outside() {
    check(&[
        "The [Senate|org]'s clerk told French and Nigerian reporters of [Canada|place]’s plan.",
    ]);
}

#[test]
fn an_abbreviation_keeps_its_full_stop() {
    check(&[
        "The [Brannock Oil Co.|org] refinery is the largest in the [U.S.|place]",
        "Snow shut a school in [Littleton|place], [Colo.|place], on [Tuesday|date].",
        "A mill in [Salem|place], [Mass.|place], was sold.",
    ]);
}

#[test]
fn a_name_and_a_quantity_never_share_a_word() {
    check(&["Prime Minister [Theresa May|person] promised [US$5|money] on [May 3|date]."]);
}

#[test]
fn datelines() {
    check(&[
        "[PORT ALDER|place], [Texas|place] ([AP|org]) -- A fire injured nine workers.",
        "[NEW YORK|place] ([Reuters|org]) - A new tax on ferries has passed.",
    ]);
}

#[test]
fn headlines_take_the_bodys_evidence() {
    let body = "Ada Stone resigned from Brannock Oil Corp. after a new row in Velmouth.";
    for wanted in [
        "[Stone|person] Quits [Brannock|org] After [Velmouth|place] Row",
        "[STONE|person] QUITS [BRANNOCK|org] AFTER [VELMOUTH|place] ROW",
        "[Stone|person] quits [Brannock|org] after [Velmouth|place] row",
    ] {
        let given = Input { headline: Some(unmarked(wanted).into()), ..body.into() };
        assert_eq!(marked(&read(&given).headline.unwrap()), wanted);
        let pasted = Input::from(format!("{}\n\n{body}", unmarked(wanted)));
        assert_eq!(marked(&read(&pasted).content).lines().next(), Some(wanted));
    }
}

#[test]
fn a_headlines_ordinary_words_are_no_names() {
    let body = "A falling stone broke a bridge rail, and the bill for repairs is large.";
    let input = Input { headline: Some("Falling Stone Leaves Large Bill".into()), ..body.into() };
    assert_eq!(read(&input).headline.unwrap().entities, []);
}

#[test]
fn a_model_for_another_lexicon_is_refused() {
    let mut lexicon = Tables::bundled().lexicon.to_vec();
    let stamp = 8;
    lexicon[stamp] ^= 1;
    let tables = Tables { lexicon: &lexicon, ..Tables::bundled() };
    let error = analyze(&tables, &"Ada left.".into(), Default::default()).unwrap_err();
    assert_eq!(error.code, ErrorCode::LoadFailed);
    assert!(error.message.contains("\"entities\""), "{}", error.message);
}
