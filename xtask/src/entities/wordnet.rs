//! What WordNet knows: that "envoy" is a person, "lagoon" a place and "Gujarati" no name.
//! Its manual pages wndb(5) and lexnames(5) give the formats and the numbers of its files.

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use gistmark::entities::EntityKind;
use gistmark::lexicon::Lexicon;
use gistmark::text::WordKey;

const GROUP: u8 = 14;
const LOCATION: u8 = 15;
const OBJECT: u8 = 17;
const PERSON: u8 = 18;

/// The first sense of a word in one part of speech.
struct Sense {
    /// As WordNet capitalises it, with spaces.
    lemma: String,
    part: &'static str,
    /// The lexicographers' file, such as noun.person.
    file: u8,
    is_instance: bool,
    /// How many of the word's senses are attested, which shows its usual part of speech.
    attested: u8,
}

impl Sense {
    fn is_proper(&self) -> bool {
        self.lemma.starts_with(char::is_uppercase)
    }

    /// A number below `features::SENSES`. Unlisted words have 0.
    fn class(&self) -> u8 {
        match (self.part, self.file) {
            _ if self.is_instance => 0,
            ("adj", _) | ("noun", PERSON) if self.is_proper() => 1,
            _ if self.is_proper() => 0,
            ("noun", PERSON) => 2,
            ("noun", GROUP) => 3,
            ("noun", LOCATION | OBJECT) => 4,
            // Artifacts; acts and events; communications.
            ("noun", 6) => 5,
            ("noun", 4 | 11) => 6,
            ("noun", 10) => 7,
            ("noun", _) => 8,
            ("verb", _) => 9,
            ("adj", _) => 10,
            _ => 11,
        }
    }

    /// The lemma and its regular inflections, some of which are no words.
    fn forms(&self) -> Vec<String> {
        let endings: &[&str] = match self.part {
            "noun" => &["", "s", "es"],
            "verb" => &["", "s", "es", "ed", "ing"],
            _ => &[""],
        };
        let stem = |ending: &str| match (self.lemma.strip_suffix('e'), self.lemma.strip_suffix('y'))
        {
            (Some(stem), _) if ending.len() > 1 => stem.to_owned(),
            (_, Some(stem)) if ending.starts_with('e') => format!("{stem}i"),
            _ => self.lemma.clone(),
        };
        endings.iter().map(|ending| stem(ending) + ending).collect()
    }
}

pub struct WordNet(Vec<Sense>);

impl WordNet {
    /// Reads the folder that `WNSEARCHDIR` names.
    pub fn read() -> Result<Self> {
        let folder = std::env::var_os("WNSEARCHDIR").map(PathBuf::from);
        let folder = folder.context("set WNSEARCHDIR to the folder with WordNet's data.noun")?;
        let mut senses = Vec::new();
        for part in ["noun", "verb", "adj", "adv"] {
            let read = |kind: &str| {
                let path = folder.join(format!("{kind}.{part}"));
                fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))
            };
            let data = read("data")?;
            for line in read("index")?.lines().filter(|line| !line.starts_with(' ')) {
                senses.push(first_sense(line, &data, part).context(format!("cannot read {line}"))?);
            }
        }
        Ok(Self(senses))
    }

    /// The class of each of the lexicon's slots.
    pub fn classes(&self, lexicon: Lexicon) -> Vec<u8> {
        let mut best = HashMap::new();
        for sense in &self.0 {
            for form in sense.forms() {
                if let Some((slot, _)) = lexicon.find(WordKey::of_word(&form)) {
                    let rank = (form == sense.lemma, sense.attested);
                    let known = best.entry(slot).or_insert((rank, sense.class()));
                    if rank > known.0 {
                        *known = (rank, sense.class());
                    }
                }
            }
        }
        (0..lexicon.slots()).map(|slot| best.get(&slot).map_or(0, |known| known.1)).collect()
    }

    /// Its capitalised entries, each with its kind, if it is a name.
    pub fn names(&self) -> Vec<(String, Option<EntityKind>)> {
        let mut names = Vec::new();
        for sense in self.0.iter().filter(|sense| sense.is_proper()) {
            let kind = match (sense.file, sense.is_instance) {
                (PERSON, true) => Some(EntityKind::Person),
                (LOCATION | OBJECT, true) => Some(EntityKind::Location),
                // The capitalised groups of one word are mostly peoples and faiths.
                (GROUP, _) if sense.lemma.contains(' ') => Some(EntityKind::Organization),
                _ if sense.class() == 1 => None,
                _ => continue,
            };
            let forms = sense.forms().into_iter().take(if kind.is_none() { 2 } else { 1 });
            names.extend(forms.map(|form| (form, kind)));
        }
        names
    }
}

fn first_sense(index_line: &str, data: &str, part: &'static str) -> Option<Sense> {
    let fields: Vec<_> = index_line.split_whitespace().collect();
    let offsets = fields.len().checked_sub(fields.get(2)?.parse().ok()?)?;
    let synset = data.get(fields[offsets].parse::<usize>().ok()?..)?.split('|').next()?;
    // An adjective may carry a marker such as "(p)".
    let lemma =
        synset.split([' ', '(']).skip(4).find(|word| word.eq_ignore_ascii_case(fields[0]))?;
    Some(Sense {
        lemma: lemma.replace('_', " "),
        part,
        file: synset.split(' ').nth(1)?.parse().ok()?,
        is_instance: synset.contains(" @i "),
        attested: fields[offsets - 1].parse().ok()?,
    })
}
