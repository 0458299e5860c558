//! A hash map for integer keys. The standard one costs several times as much per token, and its
//! random seed is of no use in wasm.

/// Maps non-zero 32-bit keys to small values.
#[derive(Clone)]
pub struct IdMap<Value> {
    slots: Vec<(u32, Value)>,
    len: usize,
    shift: u32,
}

impl<Value: Copy + Default> Default for IdMap<Value> {
    fn default() -> Self {
        Self::with_capacity(0)
    }
}

impl<Value: Copy + Default> IdMap<Value> {
    /// A map that holds `capacity` keys before it grows.
    pub fn with_capacity(capacity: usize) -> Self {
        let slots = (capacity * 2).next_power_of_two().max(16);
        Self { slots: vec![(0, Value::default()); slots], len: 0, shift: 32 - slots.ilog2() }
    }

    /// How many keys it holds.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether it holds none.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The value of `key`.
    #[inline(always)]
    pub fn get(&self, key: u32) -> Option<Value> {
        let (stored, value) = self.slots[self.slot(key)];
        (stored != 0).then_some(value)
    }

    /// The value of `key`, to change.
    #[inline]
    pub fn get_mut(&mut self, key: u32) -> Option<&mut Value> {
        let slot = self.slot(key);
        let (stored, value) = &mut self.slots[slot];
        (*stored != 0).then_some(value)
    }

    /// The value of `key`, which `make` supplies the first time.
    #[inline]
    pub fn get_or_insert_with(&mut self, key: u32, make: impl FnOnce() -> Value) -> &mut Value {
        let mut slot = self.slot(key);
        if self.slots[slot].0 == 0 {
            if self.len * 2 >= self.slots.len() {
                self.grow();
                slot = self.slot(key);
            }
            self.slots[slot] = (key, make());
            self.len += 1;
        }
        &mut self.slots[slot].1
    }

    /// Makes room for `more` keys.
    pub fn reserve(&mut self, more: usize) {
        while (self.len + more) * 2 > self.slots.len() {
            self.grow();
        }
    }

    /// The value of `key`, which is `value` the first time. It has no branch on which of the two
    /// it is, and needs room from [`reserve`](Self::reserve).
    #[inline(always)]
    pub fn get_or_insert(&mut self, key: u32, value: Value) -> Value {
        let slot = self.slot(key);
        let (stored, old) = self.slots[slot];
        let value = std::hint::select_unpredictable(stored == 0, value, old);
        self.slots[slot] = (key, value);
        self.len += usize::from(stored == 0);
        value
    }

    /// Where `key` is, or would go.
    #[inline(always)]
    fn slot(&self, key: u32) -> usize {
        let mut slot = (key.wrapping_mul(0x9E37_79B1) >> self.shift) as usize;
        loop {
            let stored = self.slots[slot].0;
            // One test for both ends of the search, which predicts better than two.
            if stored.min(stored ^ key) == 0 {
                return slot;
            }
            slot = (slot + 1) & (self.slots.len() - 1);
        }
    }

    #[cold]
    fn grow(&mut self) {
        let old = std::mem::replace(self, Self::with_capacity(self.slots.len()));
        self.len = old.len;
        for entry in old.slots.into_iter().filter(|entry| entry.0 != 0) {
            let slot = self.slot(entry.0);
            self.slots[slot] = entry;
        }
    }
}
