//! Choosing the set of sentences that covers the most within the budget. A long summary is filled
//! greedily until little is left, and that remainder is searched as a whole.

use std::collections::BinaryHeap;

use super::coverage::Coverage;
use super::shortlist::{Entry, LONGEST_RUN, MOST_SEARCHED, highest_first};
use crate::select::Skip;

/// The search as a whole takes over with this many words to go.
const SEARCHED_WORDS: f32 = 130.0;
/// A branch is followed only if it might beat the best set by this factor. Its bound is generous.
const GOOD_ENOUGH: f32 = 1.01;

pub(super) struct Search<'a> {
    entries: &'a [Entry],
    coverage: Coverage,
    pub chosen: Vec<bool>,
    /// Entries that repeat a chosen one.
    pub blocked: Vec<bool>,
    /// What is left of the budget.
    pub room: u32,
    introduced: u64,
}

/// A sentence with the unchosen ones that it leans on. Sets are bits over the searched entries.
#[derive(Clone, Copy, Default)]
struct Run {
    members: u64,
    excludes: u64,
    cost: u32,

    introduces: u64,
    assumes: u64,
}

impl<'a> Search<'a> {
    pub fn new(entries: &'a [Entry], coverage: Coverage, room: u32) -> Self {
        let blocked = entries.iter().map(|entry| entry.flaw == Some(Skip::Stale)).collect();
        Self { entries, coverage, chosen: vec![false; entries.len()], blocked, room, introduced: 0 }
    }

    /// `steps` bounds the search as a whole. Each person that it calls by a bare surname, and never
    /// introduces, costs a set `surname_price`.
    pub fn fill(&mut self, words_per_unit: f32, steps: usize, surname_price: f32) {
        self.fill_greedily((SEARCHED_WORDS / words_per_unit) as u32);
        let densities: Vec<f32> =
            (0..self.entries.len()).map(|entry| self.density(entry)).collect();
        let mut order = highest_first(&densities);
        order.retain(|&entry| densities[entry as usize] > 0.0);
        let (searched, runs) = self.runs(&order);
        let mut open = Vec::with_capacity(8 * runs.len());
        open.extend((0..).zip(&runs).map(|(index, run)| Open {
            run: index,
            cost: run.cost as f32,
            density: 0.0,
        }));
        let mut tree = Tree {
            runs: &runs,
            searched: &searched,
            coverage: &mut self.coverage,
            ends: open.len(),
            open,
            steps,
            surname_price,
            best: (0.0, 0),
        };
        tree.explore(
            0,
            &Run { cost: self.room, introduces: self.introduced, ..Run::default() },
            0.0,
        );
        for bit in bits(tree.best.1) {
            self.choose(searched[bit]);
        }
    }

    /// Adds an entry, if it is free to be chosen and fits.
    pub fn try_choose(&mut self, entry: usize) {
        let Entry { needs, cost, .. } = self.entries[entry];
        if !self.chosen[entry]
            && !self.blocked[entry]
            && cost <= self.room
            && needs.is_none_or(|before| self.chosen[before as usize])
        {
            self.choose(entry);
        }
    }

    fn choose(&mut self, entry: usize) {
        let Entry { cost, cohesion, ref repeats, .. } = self.entries[entry];
        self.coverage.add(entry);
        self.chosen[entry] = true;
        self.room -= cost;
        self.introduced |= cohesion.introduces;
        for &other in repeats {
            self.blocked[other as usize] = true;
        }
    }

    /// An entry and, going back, the unchosen ones that it leans on: at most one too many.
    fn run(&self, entry: usize) -> impl Iterator<Item = usize> + use<'a, '_> {
        let back = std::iter::successors(Some(entry), |&entry| {
            self.entries[entry].needs.map(|before| before as usize)
        });
        back.take_while(|&entry| !self.chosen[entry]).take(LONGEST_RUN + 1)
    }

    /// What an entry's run would add per unit of cost, or 0 if it cannot be chosen.
    fn density(&mut self, entry: usize) -> f32 {
        let (mut members, mut length, mut cost) = ([0; LONGEST_RUN + 1], 0, 0);
        for member in self.run(entry) {
            let repeats_run = self.entries[member]
                .repeats
                .iter()
                .any(|&other| members[..length].contains(&(other as usize)));
            (members[length], length, cost) =
                (member, length + 1, cost + self.entries[member].cost);
            if self.blocked[member] || repeats_run || cost > self.room || length > LONGEST_RUN {
                return 0.0;
            }
        }
        let mark = self.coverage.mark();
        let gain: f32 = members[..length].iter().map(|&member| self.coverage.add(member)).sum();
        self.coverage.undo(mark);
        (gain / cost.max(1) as f32).max(0.0)
    }

    /// Densities only fall, so an entry needs a fresh look only when it comes to the top.
    fn fill_greedily(&mut self, leave: u32) {
        if self.room <= leave {
            return;
        }
        let key = |density: f32, entry: usize| {
            u64::from(density.to_bits()) << 32 | u64::from(!(entry as u32))
        };
        let mut queue: BinaryHeap<u64> =
            (0..self.entries.len()).map(|entry| key(self.density(entry), entry)).collect();
        while let Some(top) = queue.pop().filter(|_| self.room > leave) {
            let entry = !(top as u32) as usize;
            let density = self.density(entry);
            // Without this slack, near-equal sentences would take turns at the top for a long time.
            if density > 0.0 && queue.peek().is_some_and(|&next| key(density * 1.02, entry) < next)
            {
                queue.push(key(density, entry));
            } else if density > 0.0 {
                for member in self.run(entry).collect::<Vec<_>>() {
                    self.choose(member);
                }
            }
        }
    }

    /// The runs of the densest entries, as many as 64 bits can hold.
    fn runs(&self, order: &[u32]) -> (Vec<usize>, Vec<Run>) {
        let (mut searched, mut runs) =
            (Vec::with_capacity(64), Vec::with_capacity(order.len().min(64)));
        let mut bit_of = vec![0u64; self.entries.len()];
        for &entry in order {
            let entry = entry as usize;
            if searched.len() + LONGEST_RUN > MOST_SEARCHED {
                break;
            }
            let mut run = Run::default();
            for member in self.run(entry) {
                if bit_of[member] == 0 {
                    bit_of[member] = 1 << searched.len();
                    searched.push(member);
                }
                let Entry { cost, cohesion, .. } = self.entries[member];
                run.members |= bit_of[member];
                run.cost += cost;
                run.introduces |= cohesion.introduces;
                run.assumes |= cohesion.assumes;
            }
            runs.push(run);
        }
        for run in &mut runs {
            let repeats = bits(run.members).flat_map(|bit| &self.entries[searched[bit]].repeats);
            run.excludes =
                repeats.fold(run.members, |excluded, &other| excluded | bit_of[other as usize]);
        }
        (searched, runs)
    }
}

fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (set != 0).then_some(set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(bit)
    })
}

/// A run that is still open at some depth of the search, with the most that it could add there.
#[derive(Clone, Copy, Default)]
struct Open {
    run: u32,
    cost: f32,
    density: f32,
}

/// Branch and bound over runs, densest first.
struct Tree<'a> {
    runs: &'a [Run],
    searched: &'a [usize],
    coverage: &'a mut Coverage,
    /// The open runs of each depth in turn, as far as `ends`.
    open: Vec<Open>,
    ends: usize,
    /// How many more runs may be weighed.
    steps: usize,
    surname_price: f32,
    best: (f32, u64),
}

impl Tree<'_> {
    /// Tries adding each of `open[from..]`. `so_far` is the union of the runs taken, except that its
    /// cost is what is left to spend.
    fn explore(&mut self, from: usize, so_far: &Run, worth: f32) {
        let start = self.ends;
        self.reweigh(from, so_far);
        for at in start..self.ends {
            let (Open { run, cost, density }, room) = (self.open[at], so_far.cost as f32);
            let needed = self.best.0 * GOOD_ENOUGH - worth;
            if self.steps == 0 || room * density <= needed {
                break;
            }
            if cost * density + self.most_from(at + 1, room - cost) <= needed {
                continue;
            }
            let (run, mark) = (&self.runs[run as usize], self.coverage.mark());
            let worth = worth
                + bits(run.members).map(|bit| self.coverage.add(self.searched[bit])).sum::<f32>();
            let next = Run {
                members: so_far.members | run.members,
                excludes: so_far.excludes | run.excludes,
                cost: so_far.cost - run.cost,
                introduces: so_far.introduces | run.introduces,
                assumes: so_far.assumes | run.assumes,
            };
            let net =
                worth - self.surname_price * (next.assumes & !next.introduces).count_ones() as f32;
            if net > self.best.0 {
                self.best = (net, next.members);
            }
            self.explore(at + 1, &next, worth);
            self.coverage.undo(mark);
        }
        self.ends = start;
    }

    /// Appends those of `open[from..]` that can still be taken, in order of what they would now add.
    /// The steps are separate loops, so that no branch waits for a sum.
    #[inline(never)]
    fn reweigh(&mut self, from: usize, so_far: &Run) {
        let (runs, searched, coverage) = (self.runs, self.searched, &*self.coverage);
        let start = self.ends;
        self.open.resize(self.open.len().max(2 * start - from), Open::default());
        let (earlier, room) = self.open.split_at_mut(start);
        let mut count = 0;
        for open in &earlier[from..] {
            let run = &runs[open.run as usize];
            room[count] = *open;
            count += usize::from((run.cost <= so_far.cost) & (run.members & so_far.excludes == 0));
        }
        let open = &mut room[..count];
        for open in &mut *open {
            let members = bits(runs[open.run as usize].members);
            let most: f32 = members.map(|bit| coverage.at_most(searched[bit])).sum();
            open.density = most / open.cost;
        }
        for last in 1..count {
            let (moved, mut place) = (open[last], last);
            while place > 0 && open[place - 1].density < moved.density {
                open[place] = open[place - 1];
                place -= 1;
            }
            open[place] = moved;
        }
        self.steps = self.steps.saturating_sub(count);
        self.ends = start + count;
    }

    /// The most that the open runs from `at` on could add within `whole`, if the last could be cut.
    fn most_from(&self, at: usize, whole: f32) -> f32 {
        let (mut most, mut room) = (0.0, whole);
        for open in self.open[at..self.ends]
            .iter()
            .filter(|open| (open.cost <= whole) & (open.density > 0.0))
        {
            if open.cost >= room {
                return most + room * open.density;
            }
            (most, room) = (most + open.cost * open.density, room - open.cost);
        }
        most
    }
}
