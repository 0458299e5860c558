//! How likely each word of the shortlisted sentences is to stand in a good summary.

use wide::f32x4;

use super::grams::{GRAM_UNITS, Scored, by_fact, gather, lane_of, larger};
use super::network::{Network, flag, logs, to_probabilities};
use super::observer::{Observer, features};
use super::survey::Tally;

pub(super) type WordNetwork<'a> = Network<'a, { WORD_FEATURES.len() }, { GRAM_UNITS / 4 }>;

/// What the sentence scores, and then the network, add to a term's tally.
#[derive(Clone, Copy, Default)]
pub(super) struct WordChance {
    /// The summed and the best score of the sentences that use it.
    mass: f32,
    best: f32,
    /// Its uses in the shortlist.
    pub listed: u32,
    /// Of being in the summary, and of being there once more.
    pub chance: f32,
    pub again: f32,
}

features! {
    /// The group of each input of the word network.
    WORD_FEATURES,
    fn word_features(terms: &[&Tally; 4], words: &[&WordChance; 4], scored: &Scored) -> f32x4 {
        let [uses, near, in_full, capitals] = by_fact(terms, |term| term.by_use);
        let [articles, early, opening, recency] = by_fact(terms, |term| term.by_article);
        let [idf, content, salience, cue] = by_fact(terms, |term| term.usage);
        let (mass, per_use, per_article) = (gather(words, |word| word.mass), f32x4::ONE / uses, scored.survey.per_article);
        {
            Lead: logs(near * (per_article * 4.0)), early * per_article;
            Topic: logs((uses * scored.survey.scale).fast_min(100.0.into())), idf, content,
                logs(mass * (per_article * 16.0)), gather(words, |word| word.best), mass * per_use;
            Wording: salience, cue;
            Headline: gather(terms, |term| term.headline);
            Names: capitals * per_use, in_full * per_use;
            Spread: articles * per_article, logs(articles.fast_min(12.0.into())), recency * per_article,
                opening * (per_article * flag(per_article < 1.0)), articles * per_use * flag(per_article < 1.0);
            Query: scored.brief.query_shares(terms).simd_gt(f32x4::ZERO) & f32x4::ONE;
            Novelty: scored.brief.known_shares(terms);
        }
    }
}

/// One for each term of the survey. Those that the shortlist lacks have no chance.
#[inline(never)]
pub(super) fn word_chances<O: Observer>(
    scored: &Scored,
    listed: &[u32],
    network: &WordNetwork,
    observer: &mut O,
) -> Vec<WordChance> {
    let survey = scored.survey;
    let mut words = vec![WordChance::default(); survey.terms.len()];
    for (index, &score) in scored.scores.iter().enumerate() {
        for word in survey.words_of(index) {
            let word = &mut words[word.term()];
            (word.mass, word.best) = (word.mass + score, larger(word.best, score));
        }
    }
    words[0] = WordChance::default();
    // The last four are padded with the first term.
    let (mut wanted, mut count) = (vec![0; words.len() + 4], 0);
    for &index in listed {
        for word in survey.words_of(index as usize) {
            let listed = &mut words[word.term()].listed;
            wanted[count] = word.term();
            count += usize::from(*listed == 0);
            *listed += 1;
        }
    }
    wanted[count] = 0;
    let fours = wanted[..count + 3].as_chunks().0;
    let mut logits = Vec::with_capacity(fours.len());
    for &[a, b, c, d] in fours {
        let terms = [&survey.terms[a], &survey.terms[b], &survey.terms[c], &survey.terms[d]];
        let features = word_features(&terms, &[&words[a], &words[b], &words[c], &words[d]], scored);
        for (lane, term) in [a, b, c, d].into_iter().enumerate() {
            if O::IS_WATCHING && words[term].listed > 0 {
                observer.word(&lane_of(&features, lane), terms[lane].id);
            }
        }
        logits.push(network.logits::<2>(&features));
    }
    to_probabilities(logits.as_flattened_mut());
    for (four, [chances, agains]) in fours.iter().zip(&logits) {
        for (lane, &term) in four.iter().enumerate() {
            (words[term].chance, words[term].again) =
                (chances.as_array()[lane], agains.as_array()[lane]);
        }
    }
    words
}
