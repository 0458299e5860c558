//! The default method.

use super::Task;
use crate::Result;
use crate::select::Outcome;

pub(super) fn choose(task: &Task) -> Result<Outcome> {
    Ok(super::lead::choose(task))
}
