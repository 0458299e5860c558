//! Each category's aspects, and the wordings that answer them.

use super::Category;
use Need::*;
use Question::*;
use Shape::*;

/// What an aspect asks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Question {
    /// What happened.
    Event,
    /// What disease, product or resource the articles are about.
    Subject,
    When,
    Where,
    Why,
    Casualties,
    Damages,
    Countermeasures,
    Perpetrators,
    Affected,
    How,
    Importance,
    Threats,
    Who,
    Investigators,
    Charges,
    Plea,
    Sentence,
}

/// Which words around a match make the answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    /// The match alone.
    Match,
    /// The match, a noun, with its modifiers.
    Noun,
    /// The match, a verb, with its subject.
    Happening,
    /// The phrase after the match.
    After,
    /// The match, an active verb, with its object.
    Onward,
    /// The match and the rest of its phrase, if there is any.
    Deed,
    /// The subject of the match.
    Before,
    /// The person or body that is the subject of the match.
    PartyBefore,
    /// The person or body that follows the match.
    PartyAfter,
}

/// What else the sentence must hold.
#[derive(Clone, Copy)]
pub(super) enum Need {
    Nothing,
    /// A word for the event or the main subject.
    Topic,
    /// Such a word shortly before the match.
    MatterBefore,
    /// Such a word shortly after it.
    MatterAfter,
    /// "Charged" or "sentenced" before it, beyond an aside.
    Ruling,
}

pub(super) struct Rule {
    pub question: Question,
    pub shape: Shape,
    pub need: Need,
    /// How far a match can be trusted.
    pub tenths: u8,
    /// Places with commas between them. Each lists the words that may fill it, or is `~`, which
    /// passes over a few words.
    pub pattern: &'static str,
}

/// A category's aspects in order, by name.
pub(super) fn aspects(category: Category) -> &'static [(&'static str, Question)] {
    const MEASURES: (&str, Question) = ("countermeasures", Countermeasures);
    match category {
        Category::Accident => &[
            ("what", Event),
            ("when", When),
            ("where", Where),
            ("why", Why),
            ("casualties", Casualties),
            ("damages", Damages),
            MEASURES,
        ],
        Category::Attack => &[
            ("what", Event),
            ("when", When),
            ("where", Where),
            ("perpetrators", Perpetrators),
            ("why", Why),
            ("casualties", Casualties),
            ("damages", Damages),
            MEASURES,
        ],
        Category::Health => {
            &[("what", Subject), ("affected", Affected), ("how", How), ("why", Why), MEASURES]
        }
        Category::Resources => {
            &[("what", Subject), ("importance", Importance), ("threats", Threats), MEASURES]
        }
        Category::Investigation => &[
            ("who", Who),
            ("investigators", Investigators),
            ("why", Why),
            ("charges", Charges),
            ("plea", Plea),
            ("sentence", Sentence),
        ],
    }
}

/// A category's own rules, and those that it shares.
pub(super) fn rules(category: Category) -> [&'static [Rule]; 2] {
    match category {
        Category::Accident => [ACCIDENT, DAMAGE],
        Category::Attack => [ATTACK, DAMAGE],
        Category::Health => [HEALTH, POLICY],
        Category::Resources => [RESOURCES, POLICY],
        Category::Investigation => [INVESTIGATION, &[]],
    }
}

const fn rule(
    question: Question,
    shape: Shape,
    need: Need,
    tenths: u8,
    pattern: &'static str,
) -> Rule {
    Rule { question, shape, need, tenths, pattern }
}

#[rustfmt::skip]
const ACCIDENT: &[Rule] = &[
    rule(Event, Noun, Nothing, 10, "earthquake earthquakes quake tsunami hurricane typhoon cyclone tornado tornadoes flood floods flooding landslide landslides mudslide mudslides avalanche avalanches wildfire wildfires bushfire bushfires eruption blizzard snowstorm crash collision derailment collapse explosion explosions spill stampede sinking shipwreck blackout drought pileup"),
    rule(Event, Noun, Nothing, 8, "fire fires blaze blast storm storms leak wreck tremor temblor outage"),
    rule(Event, Noun, Nothing, 7, "heat tidal cold, wave waves snap"),
    rule(Event, Noun, Nothing, 4, "accident accidents disaster slide rain rains"),
    rule(Event, Happening, Nothing, 10, "crashed derailed collided capsized sank collapsed exploded erupted overturned"),
    rule(Event, Happening, Nothing, 10, "caught ran, fire aground"),
    rule(Why, After, MatterBefore, 10, "caused triggered sparked started ignited spawned, by"),
    rule(Why, After, MatterBefore, 7, "due because, to of"),
    rule(Why, After, Topic, 9, "blamed blame blames attributed, ~, on to"),
    rule(Why, After, Nothing, 9, "cause, ~, was"),
    rule(Why, After, Nothing, 7, "crashed derailed collided capsized sank collapsed overturned exploded, ~, after when because"),
    rule(Why, Before, MatterAfter, 9, "caused triggered sparked ignited started"),
    rule(Why, Before, Nothing, 9, "was were is, ~, blame"),
    rule(Why, Before, MatterAfter, 9, "blamed, for"),
    rule(Countermeasures, Happening, Nothing, 10, "was were been, evacuated deployed dispatched"),
    rule(Countermeasures, Onward, Nothing, 9, "evacuated evacuating deployed dispatched"),
    rule(Countermeasures, Deed, Nothing, 10, "declared ordered issued, ~, emergency evacuation evacuations inspections"),
    rule(Countermeasures, Deed, Nothing, 9, "sent sending pledged opened distributed, ~, aid troops soldiers teams rescuers helicopters supplies shelters shelter tents food"),
];

#[rustfmt::skip]
const ATTACK: &[Rule] = &[
    rule(Event, Noun, Nothing, 10, "bombing bombings bomb bombs shooting shootings massacre rampage hijacking kidnapping kidnappings abduction assassination stabbing stabbings ambush airstrike airstrikes shelling arson siege"),
    rule(Event, Noun, Nothing, 8, "attack attacks explosion explosions blast blasts murder murders slaying slayings killings raid assault gunfire shootout"),
    rule(Event, Noun, Nothing, 7, "suicide, bomber bombers"),
    rule(Event, Happening, Nothing, 9, "opened, fire"),
    rule(Event, Happening, Nothing, 9, "blew, himself herself themselves, up"),
    rule(Event, Onward, Nothing, 6, "hijacked kidnapped abducted assassinated stabbed ambushed attacked bombed detonated shot"),
    rule(Event, Happening, Nothing, 7, "was were been, hijacked kidnapped abducted assassinated stabbed ambushed attacked bombed murdered shot beaten"),
    rule(Perpetrators, PartyBefore, Nothing, 14, "claimed claims took admitted, responsibility"),
    rule(Perpetrators, PartyAfter, Topic, 10, "blamed blame, ~, on"),
    rule(Perpetrators, PartyAfter, Nothing, 11, "carried claimed, ~, by"),
    rule(Perpetrators, PartyAfter, Nothing, 14, "gunman gunmen shooter attacker attackers bomber bombers suspect suspects killer assailant, ~, as"),
    rule(Perpetrators, PartyBefore, Nothing, 9, "opened blew carried, fire himself herself out"),
    rule(Perpetrators, PartyBefore, Topic, 8, "was were been, arrested charged, ~, with in for"),
    rule(Perpetrators, Noun, Nothing, 4, "gunman gunmen bomber bombers militants insurgents rebels guerrillas extremists separatists pirates hijackers sniper"),
    rule(Why, Deed, Nothing, 10, "retaliation revenge reprisal retribution, for against"),
    rule(Why, After, Nothing, 8, "motivated, by"),
    rule(Why, After, Nothing, 8, "motive, was"),
    rule(Why, Deed, MatterBefore, 8, "to, avenge protest punish derail"),
    rule(Countermeasures, Deed, Nothing, 10, "tightened increased stepped boosted imposed declared launched, ~, security patrols curfew emergency manhunt"),
    rule(Countermeasures, Happening, Nothing, 8, "was were been, evacuated deployed tightened"),
];

#[rustfmt::skip]
const DAMAGE: &[Rule] = &[
    rule(Damages, Onward, Nothing, 10, "destroyed destroying damaged damaging flattened flattening toppled toppling wrecked gutted demolished leveled levelled shattered shattering submerged inundated"),
    rule(Damages, Onward, Nothing, 9, "washed swept knocked blew, away out"),
    rule(Damages, Happening, Nothing, 10, "was were been, ~, destroyed damaged flattened wrecked gutted demolished shattered submerged flooded"),
    rule(Damages, Deed, Nothing, 10, "caused causing, ~, damage"),
    rule(Damages, Deed, Nothing, 10, "damage damages losses, ~, estimated"),
    rule(Damages, Deed, Nothing, 8, "left leaving, ~, homeless power electricity"),
    rule(Damages, Match, Nothing, 7, "no, ~, damage"),
];

#[rustfmt::skip]
const HEALTH: &[Rule] = &[
    rule(Affected, After, Nothing, 10, "affects affect affecting afflicts afflicting sickened sickening infected infects strikes"),
    rule(Affected, Before, Nothing, 10, "were been are, ~, infected sickened diagnosed affected hospitalized hospitalised poisoned"),
    rule(Affected, Before, Nothing, 10, "fell fallen became become, ill sick"),
    rule(Affected, Before, Nothing, 8, "are, ~, risk vulnerable susceptible"),
    rule(How, After, MatterBefore, 9, "causes cause causing"),
    rule(How, After, Nothing, 11, "symptoms effects, ~, include included including"),
    rule(How, Deed, Nothing, 10, "increase increases increased raise raises raised double doubles doubled higher, ~, risk risks, of for"),
    rule(Why, After, MatterBefore, 10, "caused, by"),
    rule(Why, After, MatterBefore, 9, "traced blamed attributed, ~, to on"),
    rule(Why, After, Nothing, 9, "outbreak illnesses cases infections, ~, linked tied, to"),
    rule(Why, Deed, Nothing, 8, "spread spreads transmitted contaminated tainted, by through with"),
    rule(Countermeasures, Onward, Nothing, 10, "recalled recalling withdrew"),
    rule(Countermeasures, Happening, Nothing, 8, "was were been, recalled withdrawn vaccinated quarantined"),
    rule(Countermeasures, Deed, Topic, 7, "urged urging advised told, ~, to, avoid get stop wash throw discard return"),
];

#[rustfmt::skip]
const RESOURCES: &[Rule] = &[
    rule(Importance, Deed, MatterBefore, 10, "vital essential crucial important critical, to for"),
    rule(Importance, Deed, MatterBefore, 9, "home, to"),
    rule(Importance, Onward, MatterBefore, 8, "provides provide supports supplies pollinate"),
    rule(Threats, After, Nothing, 11, "threatened endangered destroyed damaged decimated depleted degraded, by"),
    rule(Threats, After, Nothing, 10, "threat threats risk pressure danger, from include including"),
    rule(Threats, After, MatterBefore, 7, "due because, to of"),
    rule(Threats, Before, MatterAfter, 9, "threaten threatens threatening endanger endangers destroying decimated"),
    rule(Threats, Noun, Nothing, 6, "poaching overfishing logging deforestation pollution"),
    rule(Threats, Match, Nothing, 6, "habitat climate global, loss destruction change warming"),
    rule(Countermeasures, Deed, Nothing, 10, "established created set establish create designated, ~, reserve reserves sanctuary sanctuaries park parks protected"),
    rule(Countermeasures, Deed, Topic, 8, "plan plans program programme project law, to, protect save restore preserve conserve reintroduce breed"),
];

#[rustfmt::skip]
const POLICY: &[Rule] = &[
    rule(Countermeasures, Onward, Nothing, 9, "banned banning outlawed restricted"),
    rule(Countermeasures, Happening, Topic, 8, "was were been, banned outlawed"),
    rule(Countermeasures, Deed, Nothing, 9, "launched announced imposed introduced ordered passed, ~, ban campaign program programme plan restrictions limits quotas law rules recall moratorium"),
];

#[rustfmt::skip]
const INVESTIGATION: &[Rule] = &[
    rule(Who, PartyBefore, Nothing, 10, "charged indicted convicted sentenced arrested acquitted accused jailed arraigned extradited sued fined investigated pleaded pleads pled"),
    rule(Who, PartyBefore, Nothing, 10, "found went goes stand stands faces under on, guilty trial charges investigation"),
    rule(Who, PartyBefore, Nothing, 10, "found, not, guilty"),
    rule(Who, PartyAfter, Nothing, 9, "charged indicted convicted sentenced arrested acquitted accused jailed sued fined investigating"),
    rule(Who, PartyAfter, Nothing, 10, "trial retrial arrest extradition indictment prosecution conviction, of"),
    rule(Who, PartyAfter, Nothing, 10, "charges case lawsuit indictment allegations suit, against"),
    rule(Investigators, PartyBefore, Nothing, 14, "investigating probing"),
    rule(Investigators, PartyBefore, Nothing, 14, "opened launched began filed brought, ~, investigation inquiry probe charges"),
    rule(Investigators, PartyAfter, Nothing, 12, "investigation inquiry probe investigated prosecuted, by"),
    rule(Investigators, Noun, Nothing, 5, "prosecutors fbi detectives"),
    rule(Investigators, Noun, Nothing, 3, "police"),
    rule(Investigators, Match, Nothing, 5, "justice district, department attorney"),
    rule(Why, After, Nothing, 10, "accused suspected, ~, of"),
    rule(Why, After, Nothing, 8, "allegations accusations suspicion, of that"),
    rule(Why, After, Nothing, 5, "investigation inquiry probe, into"),
    rule(Why, After, Nothing, 7, "arrested sentenced jailed convicted sued fined trial prison, ~, for over"),
    rule(Why, After, Nothing, 7, "connection, with"),
    rule(Charges, After, Nothing, 10, "charged, ~, with"),
    rule(Charges, After, Nothing, 10, "charges charge counts count, of including"),
    rule(Charges, After, Nothing, 9, "convicted guilty acquitted indicted, of to"),
    rule(Charges, After, Nothing, 7, "convicted acquitted, ~, of"),
    rule(Charges, After, Ruling, 7, "with"),
    rule(Charges, Noun, Nothing, 7, "charges charge"),
    rule(Plea, Match, Nothing, 15, "pleaded pleads pled pleading, ~, guilty innocent contest"),
    rule(Plea, Match, Nothing, 10, "guilty, plea pleas"),
    rule(Plea, Match, Nothing, 7, "denied denies deny, ~, charges charge counts wrongdoing allegations accusations involvement"),
    rule(Plea, Match, Nothing, 7, "maintained maintains, ~, innocence"),
    rule(Sentence, Deed, Nothing, 14, "sentenced jailed, ~, ~, to for, ~, years year months life death prison probation"),
    rule(Sentence, Deed, Ruling, 8, "to, ~, life years months"),
    rule(Sentence, Deed, Nothing, 9, "received given, ~, sentence"),
    rule(Sentence, Deed, Nothing, 7, "fined"),
];
