//! Reads WordNet's database files, whose format its manual page wndb(5) gives.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

/// The files' suffixes, in the order of `PartOfSpeech`.
const PARTS: [&str; 4] = ["noun", "verb", "adj", "adv"];

/// What the pack keeps of WordNet. Synsets are numbered from 1 in the order of the files.
#[derive(Default)]
pub struct Database {
    /// The synsets of each single word and irregular inflection.
    pub senses: BTreeMap<String, BTreeSet<u32>>,
    /// Indexed by synset.
    pub hypernyms: Vec<Vec<u32>>,
    /// The first synset of each part of speech.
    pub firsts: Vec<u32>,
    /// The licence at the head of each data file.
    pub notice: String,
}

impl Database {
    pub fn read(folder: &Path) -> Result<Self> {
        let mut database = Self { hypernyms: vec![Vec::new()], ..Self::default() };
        for part in PARTS {
            let read = |name: String| {
                let path = folder.join(name);
                fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))
            };
            database
                .add_part(&read(format!("data.{part}"))?, &read(format!("{part}.exc"))?)
                .with_context(|| format!("in data.{part}"))?;
        }
        ensure!(database.notice.contains("WordNet 3.0"), "these files are not WordNet 3.0");
        Ok(database)
    }

    fn add_part(&mut self, data: &str, exceptions: &str) -> Result<()> {
        let (notice, lines): (Vec<_>, Vec<_>) =
            data.lines().partition(|line| line.starts_with(' '));
        let unnumbered =
            |line: &&str| line.trim().trim_start_matches(char::is_numeric).trim().to_owned();
        self.notice = notice.iter().map(|line| unnumbered(line) + "\n").collect();

        let first = self.hypernyms.len() as u32;
        self.firsts.push(first);
        let records: Vec<_> = lines.into_iter().map(Record::parse).collect::<Result<_>>()?;
        let by_offset: HashMap<_, _> = records.iter().map(|it| it.offset).zip(first..).collect();
        let mut lemmas = BTreeMap::<String, Vec<u32>>::new();
        for (record, synset) in records.iter().zip(first..) {
            let number = |offset| by_offset.get(offset).copied().context("a link leads nowhere");
            self.hypernyms.push(record.hypernyms.iter().map(number).collect::<Result<_>>()?);
            for word in &record.words {
                lemmas.entry(word.to_lowercase()).or_default().push(synset);
            }
        }

        let irregular = exceptions.lines().filter_map(|line| line.split_once(' '));
        let irregular =
            irregular.flat_map(|(form, bases)| bases.split(' ').map(move |base| (form, base)));
        for (form, base) in lemmas.keys().map(|lemma| (&lemma[..], &lemma[..])).chain(irregular) {
            // Phrases and compounds are several tokens, so no look-up could reach them.
            if let Some(synsets) = lemmas.get(base)
                && form.bytes().all(|byte| byte.is_ascii_lowercase())
            {
                self.senses.entry(form.into()).or_default().extend(synsets);
            }
        }
        Ok(())
    }
}

/// One line of a data file.
struct Record<'a> {
    offset: &'a str,
    words: Vec<&'a str>,
    /// Offsets, of both plain and instance hypernyms.
    hypernyms: Vec<&'a str>,
}

impl<'a> Record<'a> {
    fn parse(line: &'a str) -> Result<Self> {
        let fields: Vec<_> = line.split(' ').collect();
        let read = || {
            let [offset, _file, _type, count, rest @ ..] = &fields[..] else { return None };
            let (words, rest) =
                rest.split_at_checked(2 * usize::from_str_radix(count, 16).ok()?)?;
            let (count, rest) = rest.split_first()?;
            let pointers = rest.get(..4 * count.parse::<usize>().ok()?)?.chunks(4);
            Some(Self {
                offset,
                // An adjective may carry a marker such as "(p)".
                words: words.iter().step_by(2).filter_map(|word| word.split('(').next()).collect(),
                hypernyms: pointers
                    .filter(|it| matches!(it[0], "@" | "@i"))
                    .map(|it| it[1])
                    .collect(),
            })
        };
        read().with_context(|| format!("cannot read the synset: {line}"))
    }
}
