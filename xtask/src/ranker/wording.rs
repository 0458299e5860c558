//! The tables of what single words and pairs say: counted on highlights, and shrunk towards zero.

use std::collections::{BTreeMap, HashMap};

use anyhow::Result;
use gistmark::Tables;

use gistmark::lexicon::Lexicon;
use gistmark::methods::learned::{Model, PAIR_SLOTS};
use gistmark::text::WordKey;

use super::examples::Example;
use super::lesson::{Lesson, terms};

/// Evidence that a word must outweigh, in expected uses. More makes the table sparser.
const SALIENCE_PRIOR: f32 = 20.0;
const SALIENCE_STEP: f32 = 0.125;
/// The same for cues, in sentences.
const CUE_PRIOR: f32 = 1500.0;
const CUE_STEP: f32 = 0.001;
const CUE_ROUNDS: usize = 30;

pub struct Wording {
    pub words: Vec<u8>,
    pub pairs: Vec<u8>,
}

/// Whether items are in the reference, against what is usual for their class.
#[derive(Default)]
struct Salience {
    /// Item, class and outcome.
    trials: Vec<(u32, u8, bool)>,
}

impl Salience {
    /// Each item's shift in log-odds, in steps.
    fn fit(&self, items: usize) -> Vec<i8> {
        let mut classes = [(0.0f64, 0.0f64); 256];
        for &(_, class, is_kept) in &self.trials {
            let (kept, all) = &mut classes[usize::from(class)];
            (*kept, *all) = (*kept + f64::from(u8::from(is_kept)), *all + 1.0);
        }
        let mut sums = vec![(0.0, 0.0); items];
        for &(item, class, is_kept) in &self.trials {
            let (kept, all) = classes[usize::from(class)];
            let (observed, expected) = &mut sums[item as usize];
            (*observed, *expected) =
                (*observed + f32::from(u8::from(is_kept)), *expected + (kept / all) as f32);
        }
        let shift = |(observed, expected)| {
            libm::logf((observed + SALIENCE_PRIOR) / (expected + SALIENCE_PRIOR))
        };
        sums.into_iter().map(|sums| steps(shift(sums), SALIENCE_STEP)).collect()
    }
}

fn steps(value: f32, step: f32) -> i8 {
    (value / step).round().clamp(-7.0, 7.0) as i8
}

/// A class for how often an item is used and how early.
fn class(uses: usize, first_sentence: usize) -> u8 {
    (uses.min(6) * 8) as u8 + (first_sentence + 1).ilog2().min(7) as u8
}

#[derive(Default)]
struct Counts {
    /// Stems, numbered in order of appearance.
    stems: HashMap<(WordKey, bool), u32>,
    stem_of_slot: BTreeMap<usize, u32>,
    words: Salience,
    pairs: Salience,
    /// A sentence's stems, its position, and how much more of it was kept than of its article.
    sentences: Vec<(Vec<u32>, usize, f32)>,
}

impl Counts {
    fn add(&mut self, lesson: &Lesson) {
        let (article, vocabulary) = (&lesson.collection.articles[0], &lesson.collection.vocabulary);
        let number = |term: &gistmark::lexicon::Term| {
            let next = self.stems.len() as u32;
            *self.stems.entry((term.key, term.is_stop)).or_insert(next)
        };
        let stems: Vec<u32> = vocabulary.terms.iter().map(number).collect();
        let (mut words, mut pairs, first) =
            (BTreeMap::new(), BTreeMap::new(), self.sentences.len());
        for (position, sentence) in article.body().enumerate() {
            let tokens = article.tokens_in(sentence);
            for token in tokens.iter().filter(|token| token.is_word()) {
                if let (0, _) = *words.entry(token.term).or_insert((0, position))
                    && let Some((slot, _)) = vocabulary.lexicon.find(token.key)
                {
                    self.stem_of_slot.entry(slot).or_insert(stems[token.term.index()]);
                }
                words.entry(token.term).and_modify(|(uses, _)| *uses += 1);
            }
            let terms = terms(tokens);
            // The words have their own table, so a pair is judged only where both were kept.
            for pair in terms
                .array_windows()
                .filter(|pair| pair.iter().all(|&term| lesson.word(term)[0] > 0.0))
            {
                pairs.entry(*pair).or_insert((0, position)).0 += 1;
            }
            self.sentences.push((
                terms.iter().map(|term| stems[term.index()]).collect(),
                position.min(30),
                lesson.sentence(tokens),
            ));
        }
        let own = &mut self.sentences[first..];
        let mean = own.iter().map(|sentence| sentence.2).sum::<f32>() / own.len() as f32;
        own.iter_mut().for_each(|sentence| sentence.2 -= mean);
        for (term, (uses, position)) in words {
            self.words.trials.push((
                stems[term.index()],
                class(uses, position),
                lesson.word(term)[0] > 0.0,
            ));
        }
        for (pair, (uses, position)) in pairs {
            let [a, b] = pair.map(|term| vocabulary.term(term));
            let class = class(uses, position) | u8::from(a.is_stop) << 6 | u8::from(b.is_stop) << 7;
            self.pairs.trials.push((
                Model::pair_slot(a.key, b.key) as u32,
                class,
                lesson.pair(pair) > 0.0,
            ));
        }
    }

    /// Ridge regression of what position leaves unexplained on a sentence's stems, by damped rounds.
    fn cues(&self) -> Vec<i8> {
        let (mut cues, mut by_position) = (vec![0.0f32; self.stems.len()], [0.0f32; 31]);

        for _ in 0..CUE_ROUNDS {
            let (mut stem_errors, mut position_errors) =
                (vec![(0.0, 0.0); cues.len()], [(0.0, 1.0); 31]);
            for (stems, position, kept) in &self.sentences {
                let scale = 24.0 / (stems.len() as f32 + 4.0);
                let error = kept
                    - by_position[*position]
                    - scale * stems.iter().map(|&stem| cues[stem as usize]).sum::<f32>();
                let add = |sums: &mut (f32, f32), scale: f32| {
                    *sums = (sums.0 + error * scale, sums.1 + scale * scale)
                };
                add(&mut position_errors[*position], 1.0);
                stems.iter().for_each(|&stem| add(&mut stem_errors[stem as usize], scale));
            }
            for (mean, (error, count)) in by_position.iter_mut().zip(position_errors) {
                *mean += 0.5 * error / count;
            }
            for (cue, (error, weight)) in cues.iter_mut().zip(stem_errors) {
                *cue += 0.06 * (error - CUE_PRIOR * *cue) / (weight + CUE_PRIOR);
            }
        }
        cues.into_iter().map(|cue| steps(cue, CUE_STEP)).collect()
    }
}

pub fn count(examples: &[Example], tables: &Tables) -> Result<Wording> {
    let mut counts = Counts::default();
    for example in examples {
        counts.add(&Lesson::new(example, tables)?);
    }

    let (salience, cues) = (counts.words.fit(counts.stems.len()), counts.cues());
    let mut words = vec![0; Lexicon::new(tables)?.slots()];
    for (&slot, &stem) in &counts.stem_of_slot {
        words[slot] = (salience[stem as usize] << 4 | cues[stem as usize] & 15).cast_unsigned();
    }
    Ok(Wording {
        words,
        pairs: counts.pairs.fit(PAIR_SLOTS).into_iter().map(i8::cast_unsigned).collect(),
    })
}
