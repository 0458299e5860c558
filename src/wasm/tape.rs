//! A result as a run of numbers, which JavaScript reads in place. Building objects from here would
//! cost several calls across the boundary for every field.
//!
//! The tape opens with the address and size of its strings.

use serde::Serialize;

use super::offsets::count_units;
use super::to_js;
use crate::aspects::Category;
use crate::entities::EntityKind;
use crate::select::{Level, Skip};
use crate::structure::Role;

const HEADER: usize = 2;
/// Stands for any absent value. Counts, offsets and indices are never negative.
const NONE: f64 = -1.0;

/// A word from a fixed set. Each crosses once, and is an index from then on.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Name {
    Role(Role),
    Entity(EntityKind),
    Level(Level),
    Skip(Skip),
    Category(Category),
    Label(&'static str),
}

#[derive(Default)]
pub struct Tape {
    numbers: Vec<f64>,
    /// Every string of the result, end to end, so that one call decodes them all.
    strings: String,
    names: Vec<Name>,
    /// Parallel to `names`, and shared with JavaScript.
    pub spellings: js_sys::Array,
}

impl Tape {
    /// Records what `write` writes, and gives its address.
    pub fn record(&mut self, write: impl FnOnce(&mut Self)) -> *const f64 {
        self.strings.clear();
        self.numbers.clear();
        self.numbers.extend([0.0; HEADER]);
        write(self);
        let header = [self.strings.as_ptr() as usize, self.strings.len()];
        self.numbers[..HEADER].copy_from_slice(&header.map(|number| number as f64));
        self.numbers.as_ptr()
    }

    pub fn floats(&mut self, numbers: &[f64]) {
        self.numbers.extend_from_slice(numbers);
    }

    pub fn integer(&mut self, integer: impl Into<Option<u32>>) {
        self.floats(&[integer.into().map_or(NONE, f64::from)]);
    }

    pub fn flag(&mut self, flag: bool) {
        self.integer(u32::from(flag));
    }

    pub fn string(&mut self, string: Option<&str>) {
        self.integer(string.map(|string| count_units(string.as_bytes())));
        self.strings.push_str(string.unwrap_or_default());
    }

    pub fn name(&mut self, name: Option<Name>) {
        let index = name.map(|name| self.index_of(name));
        self.integer(index);
    }

    /// The number of items, then each of them.
    pub fn list<T>(&mut self, items: Option<&[T]>, mut write: impl FnMut(&mut Self, &T)) {
        self.integer(items.map(|items| items.len() as u32));
        for item in items.unwrap_or_default() {
            write(self, item);
        }
    }

    fn index_of(&mut self, name: Name) -> u32 {
        let index = self.names.iter().position(|&known| known == name).unwrap_or_else(|| {
            self.spellings.push(&to_js(&name));
            self.names.push(name);
            self.names.len() - 1
        });
        index as u32
    }
}
