//! Sorting articles into stories, so that unrelated ones are each summarized on their own terms.

use super::brief::Brief;
use super::network::log;
use crate::order::sorted_indices;
use crate::select::Candidate;

/// Two articles are on one story from this cosine up. Higher splits broad topics; lower joins
/// stories that share only a beat.
const SAME_STORY: f32 = 0.07;
/// An article is compared through this many of its keywords, with this many earlier users of each.
const KEYWORDS: usize = 64;
const NEIGHBOURS: usize = 16;

/// The sentences of the articles on one event or topic, in input order.
pub(super) struct Story<'a> {
    pub candidates: Vec<Candidate<'a>>,
    /// The index in the pool of each candidate.
    pub members: Vec<u32>,
    pub articles: usize,
    /// From its first article to its last.
    pub days: u32,
}

impl<'a> Story<'a> {
    /// The stories of a call, in order of their first articles.
    pub fn all(brief: &Brief<'a>) -> Vec<Self> {
        let pool = brief.task.pool;
        let articles: Vec<&[Candidate]> = pool.chunk_by(|_, next| next.position > 0).collect();
        let labels =
            if articles.len() > 1 { label(&articles, brief) } else { vec![0; articles.len()] };
        let mut groups: Vec<Vec<u32>> = vec![Vec::new(); articles.len()];
        let mut start = 0;
        for (article, &label) in articles.iter().zip(&labels) {
            groups[label as usize].extend(start..start + article.len() as u32);
            start += article.len() as u32;
        }
        groups
            .into_iter()
            .filter(|members| !members.is_empty())
            .map(|members| Self::new(members, pool))
            .collect()
    }

    fn new(members: Vec<u32>, pool: &'a [Candidate<'a>]) -> Self {
        let candidates: Vec<Candidate> =
            members.iter().map(|&index| pool[index as usize]).collect();
        let (mut articles, mut first, mut last) = (0, i32::MAX, i32::MIN);
        for opening in candidates.iter().filter(|candidate| candidate.position == 0) {
            articles += 1;
            if let Some(date) = opening.article.date {
                (first, last) = (first.min(date.day_number()), last.max(date.day_number()));
            }
        }
        Self { candidates, members, articles, days: last.saturating_sub(first).max(0) as u32 }
    }
}

/// For each article, the first article that a chain of similar ones links it to.
fn label(articles: &[&[Candidate]], brief: &Brief) -> Vec<u32> {
    let term_count = brief.task.collection.vocabulary.terms.len();
    let (mut counts, mut latest) = (vec![0.0; term_count], vec![0; term_count]);
    // (article, weight, the posting before) for each keyword; 0 ends a list.
    let mut postings = vec![(0, 0.0, 0)];
    let (mut labels, mut cosines) = (Vec::new(), vec![0.0; articles.len()]);
    for (article, sentences) in (0..).zip(articles) {
        labels.push(article);
        let mut met = Vec::new();
        for (term, weight) in keywords(sentences, brief, &mut counts) {
            let mut at = latest[term];
            postings.push((article, weight, at));
            latest[term] = postings.len() - 1;
            for _ in 0..NEIGHBOURS {
                let (other, other_weight, before) = postings[at];
                if at == 0 {
                    break;
                }
                cosines[other as usize] += weight * other_weight;
                met.push(other);
                at = before;
            }
        }
        for other in met {
            if std::mem::take(&mut cosines[other as usize]) >= super::knob("STORY", SAME_STORY) {
                let (a, b) = (root(&mut labels, article), root(&mut labels, other));
                labels[a.max(b) as usize] = a.min(b);
            }
        }
    }
    (0..labels.len() as u32).map(|article| root(&mut labels, article)).collect()
}

fn root(labels: &mut [u32], mut article: u32) -> u32 {
    while labels[article as usize] != article {
        labels[article as usize] = labels[labels[article as usize] as usize];
        article = labels[article as usize];
    }
    article
}

/// An article's strongest terms, as a vector of length 1. `counts` is all zeros, and is left so.
fn keywords(sentences: &[Candidate], brief: &Brief, counts: &mut [f32]) -> Vec<(usize, f32)> {
    let headline =
        sentences[0].article.headline.as_ref().map_or(&[][..], |headline| &headline.tokens);
    let parts = sentences
        .iter()
        .map(|candidate| (candidate.tokens(), if candidate.position == 0 { 2.0 } else { 1.0 }));
    let mut terms = Vec::new();
    for (tokens, weight) in parts.chain([(headline, 2.0)]) {
        for token in tokens.iter().filter(|token| token.is_content()) {
            if counts[token.term.index()] == 0.0 {
                terms.push((token.term.index(), 0.0));
            }
            counts[token.term.index()] += weight;
        }
    }
    for (term, weight) in &mut terms {
        *weight = log(std::mem::take(&mut counts[*term]))
            * brief.task.collection.vocabulary.terms[*term].idf.max(0.1);
    }
    let order = sorted_indices(terms.len(), &|a, b| terms[b].1.total_cmp(&terms[a].1));
    let strongest = || order.iter().take(KEYWORDS).map(|&index| terms[index as usize]);
    let length = strongest().map(|(_, weight)| weight * weight).sum::<f32>().sqrt();
    strongest().map(|(term, weight)| (term, weight / length)).collect()
}
