use gistmark::select::Skip;

use super::*;

#[test]
fn contributions_sum_to_the_score_under_plain_names() {
    let (inputs, options) =
        ([BRIDGE.into()], Options { explain: true, query: "ferry", ..sentences(3) });
    let explanation = summarize(&Tables::bundled(), &inputs, &options).unwrap().candidates.unwrap();
    let contributions = explanation.contributions.unwrap();
    assert_eq!(
        contributions.names,
        ["lead", "topic", "wording", "headline", "names", "style", "query"]
    );
    assert_eq!(explanation.features.names, contributions.names);
    for (index, verdict) in explanation.verdicts.iter().enumerate() {
        assert!((contributions.row(index).iter().sum::<f64>() - verdict.score).abs() < 1e-9);
    }
    let (first, last) = (contributions.row(0), contributions.row(11));
    assert!(first[0] > 0.0 && last[0] < first[0], "the first sentence gains most from its place");
    assert!(
        contributions.row(8)[6] > 0.1 && first[6] == 0.0,
        "only the ferry sentence answers the query"
    );
}

#[test]
fn each_sentence_passed_over_has_its_reason() {
    let known =
        ["Ferries will run every 20 minutes from Monday, and will be free for schoolchildren."
            .into()];
    let (inputs, options) =
        ([BRIDGE.into()], Options { explain: true, known: &known, ..sentences(5) });
    let verdicts =
        summarize(&Tables::bundled(), &inputs, &options).unwrap().candidates.unwrap().verdicts;
    assert_eq!((verdicts[8].skipped, verdicts[8].rank), (Some(Skip::Known), None));
    assert_eq!(verdicts[4].skipped, Some(Skip::Fragment));
    assert_eq!(verdicts[7].skipped, Some(Skip::Dangling));
}
