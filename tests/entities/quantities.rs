use super::check;

#[test]
fn calendar_dates() {
    check(&[
        "It shut on [Tuesday|date] and opens on [Sept. 8|date].",
        "It opened on [3 March 2027|date], not on [March 3, 2026|date] or the [2nd of June|date].",
        "They met on [Friday, 22 July 2022|date] and again in [mid-May|date].",
        "The files are dated [2027-03-14|date], [14/3/27|date] and [14.03.2027|date].",
        "Sales fell in [1998|date], in [2026-27|date] and through the [1990s|date].",
        "The mill dates from the [19th century|date], and shut on [Christmas Eve|date].",
        "The fair runs [June 8-10|date], as it did in [March of 2019|date].",
    ]);
}

#[test]
fn relative_dates() {
    check(&[
        "It rained [last week|date], [yesterday|date] and [three years ago|date].",
        "It was sold [a year ago|date], and shuts [next Friday|date].",
        "[This year|date]'s crop beat [last summer|date]'s.",
    ]);
}

#[test]
fn a_part_of_day_is_apart_from_its_day() {
    check(&["They left on [Saturday|date] [afternoon|time] and came back [last night|time]."]);
}

#[test]
fn times() {
    check(&[
        "The alarm rang at [09:12 GMT|time], [9.30pm|time] and [six o'clock|time].",
        "It ran from [noon|time] to [5 p.m.|time] and again at [1400 GMT|time].",
    ]);
}

#[test]
fn money() {
    check(&[
        "It cost [£8.2m|money], [40 billion yen|money], [dlrs 5 million|money] or [RM300|money].",
        "They paid [US$4.5 billion|money], [Rs. 500 crore|money] and [R120 000|money].",
        "Fares rose from [50p|money] to [five euros|money], or [12 €|money].",
        "He owes [2 million Hong Kong dollars|money] and [5 million pounds|money].",
        "It lost [tens of millions of dollars|money], not [$5-10 million|money].",
    ]);
}

#[test]
fn percentages() {
    check(&[
        "Rents rose [4%|percent], [12 per cent|percent] and [twenty-five percent|percent].",
        "The rate fell [2.5 percentage points|percent] to [3 1/2 percent|percent].",
    ]);
}

#[test]
fn look_alikes_are_left_alone() {
    check(&[
        "Repairs may take five months, and workers will march for 20 minutes.",
        "The calf weighed 90 pounds, and the plant recalled 2 million pounds of beef.",
        "About 2000 workers and 1500 visitors left.",
        "Of those, 12 won prizes on the last day of the show.",
        "May we leave the room?",
        "A man in his 70s won 3-1.",
    ]);
}

#[test]
fn a_sum_may_open_with_an_article() {
    check(&[
        "It cost [a million dollars|money], not [half a billion euros|money], for a million people.",
    ]);
}

#[test]
fn a_month_before_a_surname_is_a_given_name() {
    check(&[
        "Police said [May Chen|person] was hurt.",
        "It may rain, said [April Jones|person], who farms there.",
        "In [April|date] [Jones|person] said he would go.",
    ]);
}
