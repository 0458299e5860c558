//! The first, cheap look at every sentence: what share of it would a good summary repeat?

use wide::f32x4;

use super::brief::Brief;
use super::cohesion::opens_with_reference;
use super::grams::{by_fact, gather};
use super::network::{Network, flag, log, logs};
use super::observer::features;
use super::stories::{Story, by_article};
use super::survey::{Shape, Survey, nearness, quoted_share};

use crate::select::Candidate;

pub(super) const INPUTS: usize = SENTENCE_FEATURES.len();
/// The width of the sentence network's hidden layer.
pub const SENTENCE_UNITS: usize = 16;
pub(super) type SentenceNetwork<'a> = Network<'a, INPUTS, { SENTENCE_UNITS / 4 }>;

/// Twelve facts of a term, or their sums over a sentence, in three vectors.
type Facts = [f32x4; 3];

/// A sentence's words, summed up.
#[derive(Clone, Copy, Default)]
pub(super) struct Sums {
    all: Facts,
    /// The first vector again, over the terms that the article uses here first.
    introduced: f32x4,
    words: f32,
}

impl Sums {
    /// How much the story dwells on the sentence's words, on average.
    #[inline]
    fn centrality(&self) -> f32 {
        self.all[0].to_array()[0] / (self.words + 4.0)
    }
}

/// The facts of each term, and perhaps a few over.
#[inline(never)]
fn facts(survey: &Survey, brief: &Brief) -> Vec<Facts> {
    let (per_article, scale) = (f32x4::splat(survey.per_article), f32x4::splat(survey.scale));
    let mut facts = Vec::with_capacity(survey.terms.len() + 3);
    for four in survey.terms.chunks(4) {
        let term = |lane: usize| &four[lane.min(four.len() - 1)];
        let terms = &[term(0), term(1), term(2), term(3)];
        let [uses, near, _, capitals] = by_fact(terms, |term| term.by_use);
        let [articles, early, opening, _] = by_fact(terms, |term| term.by_article);
        let [idf, content, salience, cue] = by_fact(terms, |term| term.usage);
        let repeats = logs((uses - 1.0) * scale);
        let topic = f32x4::transpose([
            content * (idf * repeats),
            content * repeats,
            content,
            content * ((articles - 1.0) * per_article),
        ]);
        let place = f32x4::transpose([
            content * (logs(near * per_article) + early * per_article),
            content * (idf * opening * per_article),
            content * (idf * gather(terms, |term| term.headline)),
            content * (capitals / uses),
        ]);
        let known = content * brief.known_shares(terms);
        let rest = f32x4::transpose([salience, cue, brief.query_shares(terms), known]);
        for lane in 0..4 {
            facts.push([topic[lane], place[lane], rest[lane]]);
        }
    }
    facts
}

/// A sentence in its article.
pub(super) struct Setting<'a> {
    candidate: &'a Candidate<'a>,
    shape: Shape,

    /// The sentence before, this one and the one after.
    sums: [&'a Sums; 3],
    sentences: f32,
    words_before: f32,
    opens_paragraph: bool,
    /// The article's mean centrality, and that mean against the story's.
    centrality: (f32, f32),
    recency: f32,
}

features! {
    /// The group of each input of the sentence network.
    SENTENCE_FEATURES,
    fn sentence_features(at: &Setting) -> f32 {
        let [before, own, after] = at.sums;
        let (position, sentence) = (at.candidate.position, at.candidate.sentence);
        let per_word = 1.0 / (own.words + 4.0);
        let mean = |sum: f32x4| (sum * f32x4::splat(per_word)).to_array();
        let [central, repeated, content, spread] = mean(own.all[0]);
        let [early, opening, headline, capitals] = mean(own.all[1]);
        let [salience, cue, query, known] = mean(own.all[2]);
        let [new_central, new_repeated, new_content, new_spread] = mean(own.introduced);

        let tokens = at.candidate.tokens();
        let last = tokens[tokens.len() - 1];
        {
            Lead: nearness(at.candidate), flag(position == 0), flag(position == 1), flag(position == 2),
                log(position.min(40) as f32), log(at.words_before.min(1000.0) / 20.0),
                position as f32 / at.sentences, flag(at.opens_paragraph), early, opening, new_content,
                new_central, new_repeated;
            Topic: central, repeated,
                central / (at.centrality.0 + 0.2), before.centrality(), after.centrality(),
                before.introduced.to_array()[0] / (before.words + 4.0),
                after.introduced.to_array()[0] / (after.words + 4.0);
            Wording: salience, cue, before.all[2].to_array()[1] / (before.words + 4.0),
                after.all[2].to_array()[1] / (after.words + 4.0);
            Headline: headline;
            Names: log(at.shape.names.into()), log(at.shape.further_name_words.into()), capitals,
                f32::from(at.shape.numbers) * per_word;
            Style: log(own.words.min(80.0)), per_word, content, f32::from(at.shape.marks.min(20)) * per_word,
                quoted_share(at.candidate), flag(sentence.quoting.has_mark), flag(last.is_mark('?')),
                flag(last.is_word() || last.is_mark(':')), flag(opens_with_reference(tokens));
            Spread: spread, new_spread, at.centrality.1, at.recency;
            Query: query;
            Novelty: known;
        }
    }
}

/// Shows `visit` each of the story's sentences in turn, with its features.
#[inline(never)]
pub(super) fn describe(
    story: &Story,
    survey: &Survey,
    brief: &Brief,
    visit: &mut dyn FnMut(&Candidate, &[f32; INPUTS]),
) {
    let facts = facts(survey, brief);
    let total = survey
        .terms
        .iter()
        .zip(&facts)
        .map(|(term, facts)| term.by_use.to_array()[0] * facts[0].to_array()[0]);
    let story_centrality =
        if story.articles > 1 { total.sum::<f32>() / (survey.words.len() + 1) as f32 } else { 0.0 };
    let (mut sums, mut first) = (Vec::new(), 0);
    for article in by_article(&story.candidates) {
        sums.clear();
        sums.reserve(article.len() + 2);
        sums.push(Sums::default());
        sums.extend((first..first + article.len()).map(|index| sum_up(survey, index, &facts)));
        sums.push(Sums::default());
        let mean = sums.iter().map(Sums::centrality).sum::<f32>() / article.len() as f32;
        let against_story = if story.articles > 1 { mean / (story_centrality + 0.2) } else { 0.0 };
        let (mut words_before, mut paragraph) = (0.0, None);
        for (place, candidate) in article.iter().enumerate() {
            let setting = Setting {
                candidate,
                shape: survey.shapes[first + place + 1],

                sums: [&sums[place], &sums[place + 1], &sums[place + 2]],
                sentences: article.len() as f32,
                words_before,
                opens_paragraph: paragraph.replace(candidate.sentence.paragraph)
                    != Some(candidate.sentence.paragraph),
                centrality: (mean, against_story),
                recency: brief.recency(candidate.article_index),
            };
            visit(candidate, &sentence_features(&setting));
            words_before += sums[place + 1].words;
        }
        first += article.len();
    }
}

#[inline(always)]
fn sum_up(survey: &Survey, index: usize, facts: &[Facts]) -> Sums {
    let words = survey.words_of(index);
    let mut sums = Sums { words: words.len() as f32, ..Sums::default() };
    for word in words {
        let facts = &facts[word.term()];
        for (sum, fact) in sums.all.iter_mut().zip(facts) {
            *sum += *fact;
        }
        sums.introduced += facts[0] * f32x4::splat(flag(word.is_first_use()));
    }
    sums
}
