//! Sorting articles into stories, so that unrelated ones are each summarized on their own terms.

use super::brief::Brief;
use super::pasted::story_starts;
use crate::order::sorted_indices;
use crate::select::Candidate;

/// Articles are joined from the first cosine up, and the groups that this makes from the second.
/// One low bar would let a single chance likeness join two whole stories. Higher bars split broad
/// topics; lower ones join stories that share only a beat.
const SAME_STORY: [f32; 2] = [0.2, 0.04];
/// A group is compared through this many of its keywords, with this many earlier users of each.
const KEYWORDS: usize = 128;
const NEIGHBOURS: usize = 16;
/// Words as common as this are shared by any two stories.
const EVERYDAY_IDF: f32 = 1.0;

/// The sentences of the articles on one event or topic, in input order.
pub(super) struct Story<'a> {
    pub candidates: Vec<Candidate<'a>>,
    /// The index in the pool of each candidate.
    pub members: Vec<u32>,
    pub articles: usize,
}

impl<'a> Story<'a> {
    /// The stories of a call, in order of their first articles.
    pub fn all(brief: &Brief<'a>) -> Vec<Self> {
        let pool = brief.task.pool;
        let articles: Vec<&[Candidate]> = by_article(pool).collect();
        if articles.len() == 1 {
            return Self::within_one_text(pool, brief);
        }
        let mut groups: Vec<Vec<u32>> =
            (0..articles.len() as u32).map(|article| vec![article]).collect();
        for least in SAME_STORY {
            if groups.len() > 1 {
                groups = join(&groups, &articles, brief, least);
            }
        }
        let mut starts = vec![0];
        articles
            .iter()
            .for_each(|article| starts.push(starts[starts.len() - 1] + article.len() as u32));
        let story = |group: &Vec<u32>| {
            let mut story =
                Self { candidates: Vec::new(), members: Vec::new(), articles: group.len() };
            for at in sorted_indices(group.len(), &|a, b| group[a].cmp(&group[b])) {
                let article = group[at as usize] as usize;
                story.candidates.extend_from_slice(articles[article]);
                story.members.extend(starts[article]..starts[article + 1]);
            }
            story
        };
        groups.iter().map(story).collect()
    }

    fn within_one_text(pool: &[Candidate<'a>], brief: &Brief) -> Vec<Self> {
        let (mut stories, mut start) = (Vec::new(), 0);
        for end in story_starts(pool, brief).into_iter().chain([pool.len()]) {
            let mut candidates = pool[start..end].to_vec();
            candidates.iter_mut().for_each(|candidate| candidate.position -= start as u32);
            stories.push(Self {
                candidates,
                members: (start as u32..end as u32).collect(),
                articles: 1,
            });
            start = end;
        }
        stories
    }
}

/// The candidates of each article in turn.
pub(super) fn by_article<'a, 'b>(
    candidates: &'a [Candidate<'b>],
) -> impl Iterator<Item = &'a [Candidate<'b>]> {
    candidates.chunk_by(|_, next| next.position > 0)
}

/// The latest groups that have one keyword, with its weight in each. They lie side by side, because
/// following links would wait on memory at each step.
#[derive(Clone, Copy, Default)]
struct Users {
    latest: [(u32, f32); NEIGHBOURS],
    count: usize,
}

/// Merges the groups of articles that a chain of cosines of at least `least` links.
#[inline(never)]
fn join(
    groups: &[Vec<u32>],
    articles: &[&[Candidate]],
    brief: &Brief,
    least: f32,
) -> Vec<Vec<u32>> {
    let term_count = brief.task.collection.vocabulary.terms.len();
    let (mut counts, mut places) = (vec![0.0; term_count], vec![0u32; term_count]);
    let (mut all_users, mut met) = (vec![Users::default()], Vec::new());
    let (mut parents, mut cosines) = (Vec::new(), vec![0.0; groups.len()]);
    for (group, members) in (0..).zip(groups) {
        parents.push(group);
        for (term, weight) in keywords(members, articles, brief, &mut counts) {
            if places[term] == 0 {
                places[term] = all_users.len() as u32;
                all_users.push(Users::default());
            }
            let users = &mut all_users[places[term] as usize];
            for &(other, other_weight) in users.latest.iter().take(users.count) {
                cosines[other as usize] += weight * other_weight;
                met.push(other);
            }
            users.latest[users.count % NEIGHBOURS] = (group, weight);
            users.count += 1;
        }
        for other in met.drain(..) {
            if std::mem::take(&mut cosines[other as usize]) >= least {
                let (a, b) = (root(&mut parents, group), root(&mut parents, other));
                parents[a.max(b) as usize] = a.min(b);
            }
        }
    }
    let mut joined = vec![Vec::new(); groups.len()];
    for (group, members) in (0..).zip(groups) {
        joined[root(&mut parents, group) as usize].extend(members);
    }
    joined.retain(|members| !members.is_empty());
    joined
}

fn root(parents: &mut [u32], mut group: u32) -> u32 {
    while parents[group as usize] != group {
        parents[group as usize] = parents[parents[group as usize] as usize];
        group = parents[group as usize];
    }
    group
}

/// A group's strongest terms, as a vector of length 1. `counts` is all zeros, and is left so.
fn keywords(
    members: &[u32],
    articles: &[&[Candidate]],
    brief: &Brief,
    counts: &mut [f32],
) -> Vec<(usize, f32)> {
    let mut terms = Vec::new();
    for sentences in members.iter().map(|&article| articles[article as usize]) {
        let headline =
            sentences[0].article.headline.as_ref().map_or(&[][..], |headline| &headline.tokens);
        let parts = sentences
            .iter()
            .map(|candidate| (candidate.tokens(), if candidate.position == 0 { 2.0 } else { 1.0 }));
        for (tokens, weight) in parts.chain([(headline, 2.0)]) {
            for token in tokens.iter().filter(|token| token.is_content()) {
                if counts[token.term.index()] == 0.0 {
                    terms.push((token.term.index(), 0.0));
                }
                counts[token.term.index()] += weight;
            }
        }
    }
    for (term, weight) in &mut terms {
        let idf = brief.task.collection.vocabulary.terms[*term].idf;
        *weight = std::mem::take(&mut counts[*term]) * (idf - EVERYDAY_IDF).max(0.1);
    }
    let order = sorted_indices(terms.len(), &|a, b| terms[b].1.total_cmp(&terms[a].1));
    let strongest = || order.iter().take(KEYWORDS).map(|&index| terms[index as usize]);
    let length = strongest().map(|(_, weight)| weight * weight).sum::<f32>().sqrt();
    strongest().map(|(term, weight)| (term, weight / length)).collect()
}
