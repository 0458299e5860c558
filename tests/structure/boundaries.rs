//! Where sentences end, and how they stand to quotations.

use gistmark::Input;

use crate::{read, sentences};

/// `¦` marks each boundary.
fn check(cases: &[&str]) {
    for case in cases {
        let expected: Vec<&str> = case.split('¦').map(str::trim).collect();
        assert_eq!(sentences(&case.replace('¦', "")), expected);
    }
}

#[test]
fn abbreviations_end_a_sentence_only_before_a_new_one() {
    check(&[
        "Lt. Col. Voss met Sen. Marrow in St. Alder on Sept. 8. ¦They talked for an hour.",
        "He joined Brannock Inc. in May. ¦She left Brannock Inc. ¦The firm had no comment.",
        "Brannock Corp. Chairman Pell Marrow resigned.",
        "The ship left for the U.K. ¦Officials gave no reason.",
        "The U.N. Security Council met at 9 a.m. Tuesday. ¦It rose at 4 p.m. ¦Voss left early.",
        "J. A. Welbeck and Dale R. Osgood Jr. chose Plan B. ¦It failed.",
        "The vote was held in Alder, Calif. ¦Marrow won.",
        "The vote was held in Alder, Calif. on Monday.",
        "She is No. 1 now. ¦He said no. ¦Nobody minded.",
        "Voss v. Marrow was settled. ¦So was Arden vs. Bexley.",
        "He holds a Ph.D. in geology. ¦She has a Ph.D. ¦Both teach.",
        "They live on Alder St. ¦The house is old.",
        "He worked for AT&T. ¦Marrow did not.",
        "She was a sales rep. ¦Marrow was her boss.",
        "It weighs 5 kg. ¦Marrow carried it.",
        "Rates rose 0.5 points to 4.25%. ¦12 banks followed.",
        "See harwick.example/a.b?c=1. ¦Or write to a.voss@harwick.example. ¦We reply fast.",
    ]);
}

#[test]
fn closing_marks_stay_with_their_sentence() {
    check(&[
        "'We are ready.' ¦Voss smiled. ¦'Are you?' she asked.",
        "\"He said 'go.'\" ¦Nobody moved.",
        "“Is it safe?” Ansa Terrell asked. ¦“It is!” ¦The crowd cheered.",
        "She called it \"a mess\". ¦He agreed.",
        "The pier reopened. ¦(It had been shut since May.) ¦Boats returned.",
        "The pier was built in 1931.[4] ¦It burned down. [5] [6] ¦Nothing is left.",
        "« Nous partons. » ¦Il ferme la porte.",
        "We won! 🎉 ¦Thanks to all who came.",
        "彼は「行きます。」と言った。¦雨が降った。",
    ]);
}

#[test]
fn ellipses_and_missing_spaces() {
    check(&[
        "We waited… and waited… ¦Then it came.",
        "The tide turned.¦Boats left at once.",
        "The tide turned.\u{200B}¦Boats left at once.",
        "The tide turned.\u{A0}¦Boats left.\u{2003}¦Gulls followed.",
        "It runs on Node.js and ASP.NET at Harwick.com today.",
    ]);
}

#[test]
fn text_in_one_case() {
    check(&[
        "the pier shut at 5 p.m. on monday. ¦dr. voss was there. ¦was it safe? ¦nobody knew.",
        "MR. VOSS FLEW TO THE U.S. ON MONDAY. ¦HE RETURNS IN MAY. ¦WHY? ¦NOBODY KNOWS.",
        "he said : ' we won . ' ¦she did n't agree .",
    ]);
}

#[test]
fn a_line_break_ends_only_what_is_complete() {
    check(&[
        "The council met on Tuesday evening with Councillor\nEdda Voss and her deputy.",
        "The board said that the pier would stay shut until Dec.\n1. ¦It gave no reason for the delay or\nfor the cost of the work.",
        "Bridge shut after cracks are found in two piers\n¦The council closed it on Friday.",
        "The ferry will run every twenty minutes from the\n\u{C}north quay until the bridge reopens.",
        "Bring these:\n¦• tyre chains\n¦• a blanket",
        "1) Open the gate ¦2) Close it again",
    ]);
}

#[test]
fn unpunctuated_text_is_cut_before_a_clause() {
    let text = "the harbour will be closed for six weeks from the start of april while the basin is \
        dredged and we have found moorings for the crab boats at the north quay for as long as the work lasts but \
        they will have to pay the usual fees to the harbour office every month";
    let units = sentences(text);
    assert!(units[1].starts_with("and we have found"), "{units:?}");
}

/// For each sentence: whether it starts inside a quotation, whether it ends inside one, and how
/// many of its tokens are quoted.
fn quoting(text: &str) -> Vec<(bool, bool, u16)> {
    let input = Input::from(text);
    let quoting = read(&input).sentences.into_iter().map(|sentence| sentence.quoting);
    quoting.map(|each| (each.starts_inside, each.ends_inside, each.quoted_tokens)).collect()
}

#[test]
fn quotations_of_every_style_span_sentences() {
    for (open, close) in
        [("\"", "\""), ("“", "”"), ("``", "''"), ("''", "''"), ("„", "“"), ("«", "»")]
    {
        let text = format!("{open}We ran. We hid,{close} she said. It rained.");
        assert_eq!(
            quoting(&text),
            [(false, true, 3), (true, false, 3), (false, false, 0)],
            "{text}"
        );
    }
}

#[test]
fn a_quotation_reopens_in_the_next_paragraph() {
    let expected = [(false, true, 3), (true, true, 3), (true, false, 3), (false, false, 0)];
    assert_eq!(quoting("\"We ran. We hid.\n\n\"We lived.\"\n\nIt rained."), expected);
}

#[test]
fn an_unbalanced_mark_stops_with_its_sentence() {
    let found = quoting("He called it \"odd. It rained. She said \"no\" twice. A 5\" nail fell.");
    assert_eq!(found[1..], [(false, false, 0), (false, false, 1), (false, false, 0)]);
}

#[test]
fn a_letter_that_is_no_initial_ends_its_sentence() {
    check(&[
        "It was the worst flood since World War I. ¦Thousands fled.",
        "Take vitamin D. ¦Doctors advise it.",
        "She posted the clip on X. ¦Marrow replied.",
        "He backed the plan J. A. Welbeck drew up.",
        "Police held Mohd. Arif on Monday.",
        "El ministro llegó a EE. UU. el lunes.",
    ]);
}

#[test]
fn raised_footnote_numbers_and_names_in_small_letters() {
    check(&[
        "The study was flawed.¹ ¦Others disagreed.¹² ¦It covers 40 m² of land.",
        "The mayor resigned. ¦al-Rashid took over.",
    ]);
}
