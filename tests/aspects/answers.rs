use gistmark::Category::{self, Accident, Attack, Health, Investigation, Resources};
use gistmark::{CategoryChoice, Input};

use crate::{answer, answers, check_all, guide};

const FERRY: &str = "A passenger ferry capsized near Port Salo on Monday, killing 14 people and \
    injuring 30, officials said on Tuesday. The accident was caused by a shifting cargo of timber. \
    The wreck destroyed two fishing boats. The navy sent three rescue teams.";

#[rustfmt::skip]
const WHOLE: &[(Category, &str, &str)] = &[
    (Accident, FERRY,
     "what: passenger ferry capsized | when: Monday | where: Port Salo | why: a shifting cargo of timber | casualties: killing 14 people and injuring 30 | damages: destroyed two fishing boats | countermeasures: sent three rescue teams"),
    (Attack, "A car bomb exploded outside a courthouse in Redfield, Colo., on Friday. The blast killed 13 people and damaged 20 shops. The Northern Front claimed responsibility, saying it acted in revenge for the arrest of its leader. The governor imposed a curfew.",
     "what: car bomb | when: Friday | where: Redfield, Colo. | perpetrators: Northern Front | why: revenge for the arrest of its leader | casualties: killed 13 people | damages: damaged 20 shops | countermeasures: imposed a curfew"),
    (Health, "An outbreak of listeria has sickened 42 people in three states. The listeria was traced to soft cheese from one dairy. Listeria causes fever and stiff muscles. The dairy recalled all its cheese on Monday.",
     "what: listeria | affected: 42 people | how: fever and stiff muscles | why: soft cheese from one dairy | countermeasures: recalled all its cheese"),
    (Resources, "The coral reefs of the Senna Islands are dying, biologists said. The coral reefs are home to 600 kinds of fish. They are threatened by dredging, sewage and warmer seas. The government has banned trawling.",
     "what: coral reefs | importance: home to 600 kinds of fish | threats: dredging, sewage and warmer seas | countermeasures: banned trawling"),
    (Investigation, "Martin Ashby, a former treasurer, was sentenced to six years in prison on Monday. Ashby was accused of stealing $2 million from a pension fund. He was charged with fraud and money laundering after an investigation by the FBI. He pleaded guilty.",
     "who: Martin Ashby | investigators: FBI | why: stealing $2 million from a pension fund | charges: fraud and money laundering | plea: pleaded guilty | sentence: sentenced to six years in prison"),
];

#[test]
fn each_category_answers_its_aspects_in_order() {
    check_all(WHOLE.iter().map(|&(category, text, expected)| {
        let found = answers(&[text.into()], category);
        let found: Vec<_> = found.iter().map(|(name, text)| format!("{name}: {text}")).collect();
        (text, found.join(" | "), expected)
    }));
}

#[rustfmt::skip]
const SINGLE: &[(Category, &str, &str, &str)] = &[
    (Attack, "perpetrators", "Russia", "An airstrike killed four people in Dunmere on Friday. Russia claimed responsibility."),
    (Accident, "what", "ferry that sank", "The death toll from a ferry that sank off Port Salo rose to 31."),
    (Attack, "what", "suicide bomber", "A suicide bomber killed 23 people in Dunmere on Friday. The Northern Front said it acted in revenge for an army raid."),
    (Attack, "why", "revenge for an army raid", "A suicide bomber killed 23 people in Dunmere on Friday. The Northern Front said it acted in revenge for an army raid."),
    (Accident, "when", "Monday", "Officials said Tuesday that an earthquake struck Dunmere on Monday."),
    (Accident, "when", "Sunday", "Rescuers searched Tuesday for survivors of Sunday's landslide in Dunmere."),
    (Accident, "when", "March 3", "A freight train derailed near Dunmere on March 3. The line reopened on Friday."),
    (Accident, "when", "Monday", "On Monday, a gas explosion tore through a bakery in Dunmere."),
    (Accident, "when", "-", "The death toll from the earthquake rose to 40 on Thursday, officials said."),
    (Accident, "when", "-", "A bridge collapsed in Dunmere, police said Tuesday."),
    (Accident, "when", "-", "An earthquake shook Dunmere. A 1995 quake killed 6,000 people."),
    (Accident, "where", "Dunmere", "LONDON (AP) - A bus from Leeds crashed in Dunmere on Monday, officials in Paris said."),
    (Accident, "where", "Velmouth", "A magnitude 6.1 earthquake struck Velmouth on Monday. Japan offered help."),
    (Accident, "where", "Tarnby", "Floods swept through the village of Tarnby on Monday."),
    (Accident, "where", "-", "A bus crashed on Monday. The driver is from Spain."),
    (Accident, "what", "magnitude 6.1 earthquake", "A magnitude 6.1 earthquake struck Velmouth on Monday."),
    (Accident, "what", "Hurricane Odile", "Hurricane Odile battered Port Salo on Monday."),
    (Accident, "why", "-", "A warehouse fire broke out on Monday. The fire was not caused by faulty wiring."),
    (Accident, "why", "-", "A jet crashed on Monday shortly after takeoff. The cause was not known."),
    (Accident, "why", "A gas leak", "An explosion wrecked a bakery on Monday. A gas leak caused the explosion."),
    (Accident, "why", "faulty wiring", "A fire gutted a school on Monday. Investigators blamed the fire on faulty wiring."),
    (Accident, "why", "hitting a truck", "A train derailed on Monday after hitting a truck."),
    (Accident, "damages", "About 200 homes were destroyed", "A tornado hit Dunmere on Monday. About 200 homes were destroyed."),
    (Accident, "damages", "-", "A storm is nearing Dunmere. It could leave thousands homeless, and homes may be destroyed."),
    (Accident, "casualties", "No one was hurt", "A crane collapsed in Dunmere on Monday. No one was hurt."),
    (Accident, "casualties", "No one was hurt", "A quake shook Dunmere on Monday. No one was hurt. A 1995 quake killed 6,000 people."),
    (Accident, "casualties", "-", "A quake shook Dunmere on Monday. In 1995, a quake there killed 6,000 people."),
    (Accident, "casualties", "-", "A quake shook Dunmere on Monday. A stronger one could kill thousands, and would leave 500 dead."),
    (Accident, "casualties", "-", "A bus crashed in Dunmere on Monday. A similar crash killed 20 people."),
    (Accident, "casualties", "killed 12 people", "A quake, the strongest since 1995, killed 12 people in Dunmere."),
    (Accident, "casualties", "Nine people died", "Earlier reports said 14 people were killed in the crash. Nine people died, the coroner found."),
    (Accident, "casualties", "-", "Hurricane Odile battered Port Salo on Monday. Hurricane Bram killed 900 people there."),
    (Accident, "damages", "destroyed at least 200 homes", "A fire destroyed at least 200 homes in Dunmere."),
    (Accident, "what", "Hurricane Odile", "The National Hurricane Center said Hurricane Odile was nearing land."),
    (Investigation, "charges", "arson", "Anna Reyes pleaded not guilty on Monday to two counts of arson."),
    (Accident, "casualties", "killing the pilot and two passengers", "A small plane crashed on Friday, killing the pilot and two passengers."),
    (Attack, "when", "Monday", "A bomber blew himself up at a crowded market in Qarsan on Monday."),
    (Investigation, "charges", "securities fraud", "Prosecutors charged Victor Lang, a former banker, with securities fraud."),
    (Accident, "why", "its brakes had failed", "A tram derailed on Monday because its brakes had failed."),
    (Accident, "why", "ropes that had worn thin snapped", "A crane collapsed because ropes that had worn thin snapped."),
    (Attack, "casualties", "-", "A bomb exploded in Harwick on Monday. The rebels denied killing 30 villagers."),
    (Attack, "perpetrators", "-", "A bomb exploded in Harwick on Monday. No group has claimed responsibility."),
    (Attack, "perpetrators", "Daniel Voss", "A shooting left two dead on Monday. Police identified the gunman as Daniel Voss, 31."),
    (Attack, "what", "gunman opened fire", "A gunman opened fire at a school in Harwick on Monday."),
    (Investigation, "plea", "pleaded not guilty", "Anna Reyes pleaded not guilty to fraud on Monday."),
    (Investigation, "who", "Owen Tarrant", "A jury convicted Owen Tarrant of murder on Friday. Judge Helen Marsh thanked the jurors."),
    (Investigation, "charges", "murder", "A jury convicted Owen Tarrant of murder on Friday."),
    (Investigation, "sentence", "-", "Anna Reyes was charged with fraud on Monday. If convicted, she could be sentenced to ten years."),
    (Investigation, "plea", "-", "Anna Reyes was charged with fraud on Monday. Reyes is in custody. Her clerk, Tom Hale, pleaded guilty."),
    (Investigation, "plea", "-", "Anna Reyes was charged with fraud on Monday. A Leeds man pleaded guilty to threatening Reyes."),
    (Investigation, "why", "-", "Anna Reyes was charged on Monday. Reyes accused Tom Hale of forging her signature."),
    (Investigation, "who", "-", "After being publicly accused of fraud, he resigned."),
    (Investigation, "who", "Anna Reyes", "Anna Reyes was found not guilty of arson on Monday."),
    (Investigation, "investigators", "-", "Former police officer Owen Tarrant was convicted of murder."),
    (Investigation, "charges", "second- and third-degree murder", "Owen Tarrant was convicted of second- and third-degree murder."),
    (Investigation, "charges", "-", "Anna Reyes pleaded not guilty to the charges."),
    (Investigation, "sentence", "to life in prison", "A judge sentenced Owen Tarrant, 52, to life in prison."),
    (Accident, "countermeasures", "300 residents were evacuated", "A fire broke out in Dunmere. Some time later, 300 residents were evacuated."),
    (Health, "what", "Harlow's disease", "Harlow's disease is spreading in Dunmere. Harlow's disease has no cure."),
];

#[test]
fn an_answer_is_of_this_event_or_there_is_none() {
    check_all(SINGLE.iter().map(|&(category, aspect, expected, text)| {
        (text, answer(&[text.into()], category, aspect), expected)
    }));
}

#[test]
fn the_articles_outvote_one_that_differs() {
    let articles = ["Tarnby", "Dunmere", "Dunmere"]
        .map(|town| Input::from(format!("A train derailed in {town} on Monday.")));
    assert_eq!(answer(&articles, Accident, "where"), "Dunmere");
}

#[test]
fn among_many_articles_an_answer_needs_a_second_or_a_plain_lead() {
    const BARE: &str = "A train derailed in Dunmere on Monday.";
    const CAUSE: &str = "A train derailed in Dunmere. The derailment was caused by a cracked rail.";
    const TOLL: &str = "A train derailed in Dunmere. The derailment killed 12 people.";
    const LEAD: &str = "A train derailed in Dunmere on Monday, killing 12 people.";
    let rows: [(&str, &[&str], &str); 6] = [
        ("why", &[CAUSE, BARE, BARE], "a cracked rail"),
        ("why", &[CAUSE, BARE, BARE, BARE], "-"),
        ("why", &[CAUSE, CAUSE, BARE, BARE], "a cracked rail"),
        ("casualties", &[TOLL, BARE, BARE, BARE], "-"),
        ("casualties", &[TOLL, TOLL, BARE, BARE], "killed 12 people"),
        ("casualties", &[LEAD, BARE, BARE, BARE], "killing 12 people"),
    ];
    check_all(rows.map(|(aspect, texts, expected)| {
        let articles: Vec<Input> = texts.iter().map(|&text| text.into()).collect();
        (aspect, answer(&articles, Accident, aspect), expected)
    }));
}

#[test]
fn an_event_is_no_later_than_its_first_report() {
    let dated = |text, date: &'static str| Input { date: Some(date.into()), ..Input::from(text) };
    // 5 May 2031 is a Monday.
    let first = dated("Gunmen kidnapped a reporter in Qarsan on Monday.", "2031-05-05");
    let later = dated("A video showed the reporter kidnapped in Qarsan on Tuesday.", "2031-05-06");
    assert_eq!(answer(&[first, later.clone(), later], Attack, "when"), "Monday");
}

#[test]
fn neither_known_articles_nor_captions_give_answers() {
    let text = "A crane collapsed on Monday.\n\nPhoto: The crash that killed 8 people in Leeds. (AP Photo/Jo Lin)\n\nThe site is closed.";
    let guide = guide(&[text.into()], &[FERRY.into()], CategoryChoice::Given(Accident)).unwrap();
    let answered: Vec<_> = guide.aspects.iter().filter(|aspect| aspect.1.is_some()).collect();
    assert_eq!(answered.iter().map(|aspect| aspect.0).collect::<Vec<_>>(), ["what", "when"]);
}

#[test]
fn every_sentence_that_states_an_answer_is_marked() {
    let second = "The mayor thanked volunteers. The sinking killed 14 people.";
    let articles = [FERRY.into(), second.into()];
    let guide = guide(&articles, &[], CategoryChoice::Given(Accident)).unwrap();
    const CASUALTIES: u8 = 1 << 4;
    assert_eq!(guide.answered_by(0, 0), 0b111 | CASUALTIES);
    assert_eq!(guide.answered_by(0, 1), 1 << 3);
    assert_eq!(guide.answered_by(1, 0), 0);
    assert_eq!(guide.answered_by(1, 1), CASUALTIES);
    assert_eq!(guide.answered_by(7, 7), 0);
}

#[test]
fn any_jumble_of_cue_words_gives_spans_inside_their_sentences() {
    let texts = WHOLE.iter().map(|row| row.1).chain(SINGLE.iter().map(|row| row.3));
    let marks = [",", ".", "-", "\"", "'s", "and", "of", "99999999999", "million", "é", "who"];
    let words: Vec<_> = texts.flat_map(str::split_whitespace).chain(marks.repeat(15)).collect();
    let mut random = fastrand::Rng::with_seed(6);
    let mut answered = 0;
    for _ in 0..1500 {
        let mut text = String::new();
        for _ in 0..random.usize(1..14) {
            let start = random.usize(..words.len() - 4);
            text += &words[start..start + random.usize(1..5)].join(" ");
            text += [" ", " ", " ", " the ", "-", ", "][random.usize(..6)];
        }
        let articles = [Input::from(text.as_str())];
        let sentences =
            gistmark::analyze(&gistmark::Tables::bundled(), &articles[0], Default::default())
                .unwrap()
                .sentences;
        for category in Category::ALL {
            let guide = guide(&articles, &[], CategoryChoice::Given(category)).unwrap();
            for answer in guide.aspects.iter().filter_map(|aspect| aspect.1) {
                let (quoted, sentence) =
                    (answer.span.of(&text), &sentences[answer.sentence as usize]);
                assert!(!quoted.is_empty() && sentence.text.contains(quoted), "{text}");
                answered += 1;
            }
        }
    }
    assert!(answered > 1000, "only {answered} answers were checked");
}
