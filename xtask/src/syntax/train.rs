//! Trains the tagger, the attacher and the labeller.

use anyhow::Result;
use gistmark::syntax::transitions::{MOVES, Move, State};
use gistmark::syntax::{Tree, Weights, Word, labels, tags};

use super::learner::{Learner, Settings};
use super::treebank::Gold;

const TAGGER: Settings =
    Settings { weights: 500_000, epochs: 10, margin: 30.0, dropout: 0.2, step: 1.4 };
const ATTACHER: Settings =
    Settings { weights: 1_500_000, epochs: 20, margin: 150.0, dropout: 0.15, step: 3.8 };
const LABELLER: Settings =
    Settings { weights: 200_000, epochs: 6, margin: 25.0, dropout: 0.15, step: 1.8 };
const FOLDS: usize = 4;
/// From this epoch on, the attacher follows its own mistakes and learns to make the best of them.
const EXPLORING_FROM: usize = 1;

/// A sentence, and its words as the models see them.
pub struct Example<'a> {
    pub gold: &'a Gold,
    pub words: Vec<Word>,
}

pub fn tagger(examples: &[&Example]) -> Vec<u8> {
    let mut learner = Learner::<{ tags::COUNT }>::new(TAGGER);
    for (_, index) in learner.schedule(examples.len()) {
        let Example { gold, words } = examples[index];
        tags::assign(&mut words.clone(), |word, features| {
            learner.learn(features, |_| true, |tag| tag == gold.tags[word]).0
        });
    }
    learner.finish()
}

/// Tags each sentence with a tagger that never saw it, so that the later models train on tags
/// as faulty as those they will meet.
pub fn jackknife(examples: &mut [Example]) -> Result<()> {
    // Runs of sentences keep most documents, and their rare words, within one fold.
    let fold_of = |index: usize| index / 200 % FOLDS;
    for fold in 0..FOLDS {
        let others = examples.iter().enumerate().filter(|(index, _)| fold_of(*index) != fold);
        let section = tagger(&others.map(|(_, example)| example).collect::<Vec<_>>());
        let model = Weights::new(&section)?;
        for (_, example) in
            examples.iter_mut().enumerate().filter(|(index, _)| fold_of(*index) == fold)
        {
            tags::assign(&mut example.words, |_, features| model.best::<{ tags::COUNT }>(features));
        }
    }
    Ok(())
}

pub fn attacher(examples: &[Example]) -> Vec<u8> {
    let mut learner = Learner::<{ MOVES.len() }>::new(ATTACHER);
    for (epoch, index) in learner.schedule(examples.len()) {
        let Example { gold, words } = &examples[index];
        let mut state = State::new(words);
        while state.next < words.len() {
            if !state.has_choice() {
                state.apply(Move::Shift);
                continue;
            }
            let costs =
                MOVES.map(|step| state.allows(step).then(|| cost(&state, step, &gold.heads)));
            // The least is not always 0: some gold trees have crossing arcs.
            let least = costs.into_iter().flatten().min();
            let (chosen, right) = learner.learn(
                &state.features(),
                |step| costs[step].is_some(),
                |step| costs[step] == least,
            );
            state.apply(MOVES[if epoch >= EXPLORING_FROM { chosen } else { right }]);
        }
    }
    learner.finish()
}

/// How many gold arcs a legal move puts out of reach: the dynamic oracle of Goldberg and Nivre.
fn cost(state: &State, step: Move, heads: &[Option<usize>]) -> usize {
    let (next, stack) = (state.next, &state.stack);
    let (&top, beneath) = stack.split_last().expect("there is a choice only with a stack");
    let orphans = heads[next..].iter().filter(|&&head| head == Some(top)).count();
    match step {
        Move::Shift => {
            let dependents = stack.iter().filter(|&&word| heads[word] == Some(next)).count();
            // The root must end at the bottom of the stack.
            dependents + usize::from(heads[next].is_none_or(|head| beneath.contains(&head)))
        }
        Move::Left => {
            let has_better_head = match heads[top] {
                Some(head) => head > next || beneath.last() == Some(&head),
                None => beneath.is_empty(),
            };
            orphans + usize::from(has_better_head)
        }
        Move::Right => orphans + usize::from(heads[top].is_some_and(|head| head >= next)),
    }
}

pub fn labeller(examples: &[Example]) -> Vec<u8> {
    let mut arcs = Vec::new();
    for Example { gold, words } in examples {
        let mut tree = Tree::new(words.len());
        let mut order: Vec<(usize, usize)> =
            (0..words.len()).filter_map(|word| Some((gold.heads[word]?, word))).collect();
        // As the attacher links them: the deepest words first, and the nearest of those.
        let depth = |word| std::iter::successors(Some(word), |&word| gold.heads[word]).count();
        order.sort_by_key(|&(head, word)| (std::cmp::Reverse(depth(word)), head.abs_diff(word)));
        order.iter().for_each(|&(head, word)| tree.link(words, head, word));
        let arc = |&(_, word)| (labels::features(words, &tree, word), gold.relation_class(word));
        arcs.extend(order.iter().map(arc));
    }
    let mut learner = Learner::<{ labels::COUNT }>::new(LABELLER);
    for (_, index) in learner.schedule(arcs.len()) {
        let (features, relation) = &arcs[index];
        learner.learn(features, |_| true, |class| class == *relation);
    }
    learner.finish()
}
