//! Dates that callers give, and dates found in the text.

use gistmark::structure::Timestamp;
use gistmark::{ErrorCode, Input};

use crate::read;

fn parse(date: &str) -> Timestamp {
    Timestamp::parse(date).unwrap_or_else(|error| panic!("{error}"))
}

#[test]
fn every_ordinary_spelling_gives_the_day_as_written() {
    let spellings = "2026-03-14|2026-3-14|20260314|2026/03/14|2026.03.14|2026-03-14T09:12|2026-03-14T09:12:00Z\
        |2026-03-14t23:59:59.999999-11:00|2026-03-14T00:10+14|20260314T091200Z|2026-03-14 09:12:00 +0100\
        |Sat, 14 Mar 2026 07:15:45 EST|Sat Mar 14 2026 09:12:00 GMT+0100 (Central European Standard Time)\
        |Sat Mar 14 09:12:00 +0000 2026|Sat Mar 14 09:12:00 UTC 2026|14 March 2026|14th of March, 2026\
        |March 14, 2026|Mar. 14th 2026|MARCH 14 2026|Saturday, the fourteenth of March 2026|14-Mar-2026\
        |14MAR2026|2026 March 14|3/14/2026|14/03/2026|14.03.2026|3/14/2026, 9:12:00\u{202F}AM\
        |March 14, 2026 at 9 p.m. ET|9.12am, 14 March 2026|14 March 2026 09.12 GMT|2026年3月14日\
        |\u{FEFF} 14\u{A0}March\u{A0}2026\n|2026-03-14T09:12:00+01:00[Europe/Paris]|March 14, 2026 (Saturday)";
    for spelling in spellings.split('|') {
        assert_eq!(parse(spelling).to_string(), "2026-03-14", "{spelling}");
    }
    assert_eq!(parse("04/04/2026").to_string(), "2026-04-04");
    assert_eq!(parse("Sept. twenty-first, 2026").to_string(), "2026-09-21");
    assert_eq!(parse("29 February 2000").to_string(), "2000-02-29");
}

#[test]
fn a_bad_date_is_an_error_that_says_why() {
    let faults = [
        ("ambiguous", "03/04/2026|3.4.2026|03-04-2026 10:00|14/03/26|14 Mar 26"),
        (
            "impossible",
            "2026-02-30|29 February 1900|2026-13-01|31/31/2026|2026-03-14T25:00|0000-00-00",
        ),
        (
            "cannot be read",
            "yesterday|March 2026|14 March|2026|1773479520|14 Marchish 2026|Invalid Date",
        ),
    ];
    for (reason, dates) in faults {
        for date in dates.split('|') {
            let error = Timestamp::parse(date).unwrap_err();
            assert_eq!(error.code, ErrorCode::InvalidInput);
            assert!(error.message.contains(reason) && error.message.contains(date), "{error}");
        }
    }
}

#[test]
fn order_is_that_of_time() {
    let ascending = [
        "2026-03-13T23:00Z",
        "2026-03-14",
        "14 March 2026 12:30 am",
        "2026-03-13T21:00-05:00",
        "2026-03-14T02:00:00.25Z",
        "2026-03-14T02:00:00.5Z",
        "2026-03-14T09:00+05:30",
        "March 14, 2026, 12:05 p.m.",
        "March 14, 2026, 9am EDT",
    ];
    assert!(ascending.map(parse).is_sorted_by(|earlier, later| earlier < later));
    assert_eq!(parse("2026-03-14T01:00+02:00"), parse("2026-03-13T23:00Z"));
}

#[test]
fn day_numbers_count_real_days() {
    let days = |from, to| parse(to).day_number() - parse(from).day_number();
    assert_eq!(days("2024-02-28", "2024-03-01"), 2);
    assert_eq!(days("2025-12-31", "2026-01-01"), 1);
    assert_eq!(days("1970-01-01", "2000-01-01"), 10_957);
}

#[test]
fn the_date_of_first_publication_is_found() {
    let cases = [
        ("Updated 16 March 2026\nPublished 14 March 2026", Some("2026-03-14")),
        ("Updated March 16, 2026", Some("2026-03-16")),
        ("By Ansa Terrell · Mar 14, 2026 · 4 min read", Some("2026-03-14")),
        ("Velmouth Courier | 14/03/2026", Some("2026-03-14")),
        ("Published\n14 March 2026", Some("2026-03-14")),
        ("Published 03/04/2026", None),
        ("Published 31 February 2026", None),
        ("Crews at work on 2 May 2024. Photo: Joss Reeve", None),
    ];
    for (lines, expected) in cases {
        let input = Input::from(format!(
            "Bridge shut for repairs\n{lines}\n\nThe bridge shut on 1 June 2020."
        ));
        assert_eq!(read(&input).date.map(|date| date.to_string()).as_deref(), expected, "{lines}");
    }
}
