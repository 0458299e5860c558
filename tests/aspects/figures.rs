use gistmark::aspects::tolls;
use gistmark::lexicon::{Lexicon, Vocabulary};
use gistmark::{Category, Input, Tables};

use crate::{answer, check_all};

#[rustfmt::skip]
const SENTENCES: &[(&str, &str)] = &[
    ("The blast killed at least 13 people and wounded 20.", "Dead 13, Injured 20"),
    ("Two gunmen killed 12 students and a teacher.", "Dead 13"),
    ("Twenty-three miners were killed and two dozen are still missing.", "Dead 23, Missing 24"),
    ("The storm left 1,200 dead and hundreds injured.", "Dead 1200, Injured 200"),
    ("The death toll rose from 14 to 31 on Monday.", "Dead 31"),
    ("Officials lowered the death toll to 9 from 14.", "Dead 9"),
    ("The number of dead has reached 52.", "Dead 52"),
    ("Nine people, including two children, died.", "Dead 9"),
    ("It killed five workers and 20 others were hurt.", "Dead 5, Injured 20"),
    ("A woman was killed and three men were injured Monday.", "Dead 1, Injured 3"),
    ("The flood claimed 40 lives.", "Dead 40"),
    ("There were no reports of injuries.", "Injured 0"),
    ("Nobody was hurt.", "Injured 0"),
    ("The famine killed 1.5 million people.", "Dead 1500000"),
    ("The crash brought to 10 the number of people killed.", "Dead 10"),
    ("The death toll could rise to 500.", ""),
    ("One of the dead was a pilot.", ""),
    ("He suffered two deep wounds.", ""),
    ("He was killed 10 miles from home.", ""),
    ("The virus killed 400 cattle.", ""),
    ("The crash killed 19-year-old Tom Hale.", ""),
    ("Two soldiers killed the gunman.", ""),
    ("Flight 447 passengers were killed.", ""),
    ("He denied killing 12 people.", ""),
    ("A breach would have killed 3,000 people.", ""),
    ("The toll on the bridge rose to 5 dollars.", ""),
];

#[test]
fn a_sentence_gives_the_figures_that_it_states() {
    let tables = Tables::bundled();
    let mut vocabulary = Vocabulary::new(Lexicon::new(&tables).unwrap(), 0);
    check_all(SENTENCES.iter().map(|&(text, expected)| {
        let found = tolls(text, &vocabulary.read(text));
        let found: Vec<_> =
            found.iter().map(|toll| format!("{:?} {}", toll.harm, toll.value)).collect();
        (text, found.join(", "), expected)
    }));
}

const FIRST: &str = "A train derailed near Dunmere on Monday, killing 14 people and injuring 30.";

#[rustfmt::skip]
const SEQUELS: &[(&str, &str)] = &[
    ("The death toll from the Dunmere derailment rose to 21.", "death toll from the Dunmere derailment rose to 21"),
    ("The derailment killed 21 people, police said.", "killed 21 people"),
    ("Police said nine people died in the derailment, not 14 as first reported.", "nine people died"),
    ("Officials revised the death toll to 3.", "death toll to 3"),
    ("Engineers reopened the line on Friday. Trains ran slowly. Many seats were empty. The mayor laid a wreath. A choir sang. Schools were shut. The derailment killed 17 people.", "killed 17 people"),
    ("Two Danish tourists were killed in the derailment.", "killing 14 people and injuring 30"),
    ("The line reopened after the derailment. A crash there in 1988 killed 60 people.", "killing 14 people and injuring 30"),
    ("Hospitals said 55 people were injured in the derailment.", "killing 14 people"),
];

#[test]
fn the_latest_figure_wins_in_any_input_order() {
    let dated = |text, date: &'static str| Input { date: Some(date.into()), ..Input::from(text) };
    check_all(SEQUELS.iter().flat_map(|&(text, expected)| {
        let (first, later) = (dated(FIRST, "2031-05-05"), dated(text, "2031-05-07"));
        [[first.clone(), later.clone()], [later, first]]
            .map(|articles| (text, answer(&articles, Category::Accident, "casualties"), expected))
    }));
}
