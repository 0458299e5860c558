//! Long calls run in steps, so that a host can report progress and stop between them.

use crate::{Result, Tables};

/// How far a [`Job`] has come. It is over when `done` reaches `total`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Progress {
    /// Units of work finished.
    pub done: usize,
    /// Units of work in all.
    pub total: usize,
}

/// A long computation. To abort one, drop it.
pub trait Job: Sized {
    /// What the job makes.
    type Output;

    /// Does a few milliseconds of work.
    fn step(&mut self, tables: &Tables) -> Result<Progress>;

    /// The result, once [`step`](Job::step) has reported all work done.
    fn finish(self, tables: &Tables) -> Result<Self::Output>;

    /// Takes every step, then finishes.
    fn run(mut self, tables: &Tables) -> Result<Self::Output> {
        loop {
            let progress = self.step(tables)?;
            if progress.done >= progress.total {
                return self.finish(tables);
            }
        }
    }
}
