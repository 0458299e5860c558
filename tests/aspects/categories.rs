use gistmark::{CategoryChoice, Input};

use crate::{check_all, guide};

#[rustfmt::skip]
const STORIES: &[(&str, &str)] = &[
    ("Accident", "A bus carrying pensioners left the road near Tarnby on Sunday and fell into a ravine, killing nine people. Police said the brakes had failed. Twenty others were taken to hospital."),
    ("Accident", "A fire swept through a furniture warehouse in Velmouth on Monday night. No one was hurt. The roof fell in before crews could bring it under control."),
    ("Accident", "Twelve miners were trapped underground on Friday after a tunnel caved in at the Orsk Hill pit. Rescue teams are drilling a shaft to reach them. Two bodies have been recovered."),
    ("Accident", "The Arle burst its banks on Tuesday after three days of rain, flooding 400 homes in Dunmere. Two people drowned. Soldiers are handing out sandbags."),
    ("Accident", "A gas explosion destroyed an apartment building in Kessel on Tuesday, leaving six people dead and 14 injured. Officials said the blast was caused by a corroded pipe."),
    ("Attack", "A gunman opened fire in a supermarket in Harwick on Saturday, killing four people. Police shot him dead in the car park. His motive is not known."),
    ("Attack", "A man stabbed three commuters on a tram in Velmouth on Monday. One of the victims died. Police arrested the attacker at the next stop."),
    ("Attack", "Armed men hijacked a cargo ship off Port Salo on Thursday and took its crew hostage. They have demanded $2 million. A frigate is following the vessel."),
    ("Health", "Norvale Foods recalled 40,000 jars of peanut butter on Tuesday after 31 people fell ill. Tests found salmonella at its plant. Shoppers were told to throw the jars away."),
    ("Health", "Teenagers who sleep under six hours a night are twice as likely to become obese, a study has found. Researchers followed 4,000 pupils for five years. They advise keeping phones out of bedrooms."),
    ("Health", "Regulators warned on Monday that a popular cot can trap and suffocate babies. Three infants have been injured. The maker has recalled 90,000 of the cots and offered refunds."),
    ("Health", "The painkiller Dolvex raises the risk of kidney failure, doctors reported on Friday. About two million patients take the drug. Its label will carry a new warning."),
    ("Resources", "Only 300 marsh otters remain in the wild, conservationists said on Monday. Their habitat is being drained for farms. A new reserve is planned."),
    ("Resources", "The aquifer under the Senna plain is running dry as farmers pump more water for irrigation. Wells have dropped 30 metres in ten years. Four million people depend on it."),
    ("Resources", "Herring stocks in the Gulf of Orne have fallen by four fifths, scientists say. They blame overfishing. The government has cut quotas and closed the spawning grounds."),
    ("Resources", "Illegal logging destroyed a tenth of the Kalo forest last year. The trees shelter rare birds and hold the soil in place. Rangers say they are outnumbered."),
    ("Investigation", "Former mayor Ilse Brandt was charged with bribery on Monday. Prosecutors say she took $200,000 from a builder. She pleaded not guilty."),
    ("Investigation", "A jury convicted Owen Tarrant of murder on Friday. He poisoned his business partner in 2019. The judge will sentence him next month."),
    ("Investigation", "Regulators have opened an investigation into Calder Bank over allegations that it hid losses from investors. Investigators seized files on Tuesday. The bank denies wrongdoing."),
    ("-", "The prime minister called an election for May 4 on Tuesday. Her party trails in the polls. The opposition attacked her record on tax and promised to fight for every seat."),
    ("-", "Harwick crashed out of the cup on Saturday with a 2-0 defeat at Velmouth. Osei's shot settled the match. The coach blamed his attack."),
    ("-", "Shares in Calder Bank crashed on Monday after it cut its profit forecast. Investors fled the sector. Analysts expect the storm to pass by summer."),
    ("-", "The singer Mara Quill will tour Europe next spring. Her new album topped the charts in June. Tickets go on sale on Friday."),
    ("-", "Norvale unveiled a folding phone on Wednesday. It has a larger battery and costs $900. The company hopes to sell a million by December."),
    ("-", "The council voted on Monday to build a library on the old market site. Work will start in June. The building will cost $4 million."),
    ("-", "Ein Erdbeben hat am Montag die Stadt Velmouth erschüttert. Nach Angaben der Polizei wurden zwölf Menschen verletzt, und ein Tsunami ist nicht zu erwarten. Die Schulen bleiben bis auf Weiteres geschlossen."),
    ("-", "Une explosion a fait trois morts lundi dans une usine de Velmouth. Selon la police, il s'agit d'un accident et non d'une attaque. Les habitants ont été évacués dans la nuit."),
    ("-", ""),
];

#[test]
fn short_articles_get_their_category_and_other_news_gets_none() {
    check_all(STORIES.iter().map(|&(expected, text)| {
        let found = guide(&[text.into()], &[], CategoryChoice::Auto);
        (text, found.map_or("-".into(), |guide| format!("{:?}", guide.category)), expected)
    }));
}

#[test]
fn known_articles_do_not_decide_the_category() {
    let known = [Input::from(STORIES[0].1)];
    assert!(
        guide(
            &["The singer Mara Quill will tour next spring.".into()],
            &known,
            CategoryChoice::Auto
        )
        .is_none()
    );
}
