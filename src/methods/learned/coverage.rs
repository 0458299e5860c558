//! What a set of sentences is worth together: each word or phrase counts less every time it returns.

/// Something that a summary gains by holding.
#[derive(Clone, Copy, Default)]
pub(super) struct Gram {
    /// What its next use adds.
    pub worth: f32,
    /// What each use multiplies `worth` by.
    pub again: f32,
    /// Whether the shortlist uses it more than once. If not, it is folded into its sentence's value.
    pub is_shared: bool,
}

/// The grams of each shortlisted sentence, and what they are still worth.
pub(super) struct Coverage {
    grams: Vec<Gram>,
    /// The shared grams of one sentence after another, and room for more.
    uses: Vec<u32>,
    /// For each sentence and one more: where its uses start, and the worth that is its alone.
    sentences: Vec<(u32, f32)>,
    used: usize,
    /// Earlier worths, for [`Coverage::undo`].
    trail: Vec<(u32, f32)>,
}

impl Coverage {
    pub fn new(grams: Vec<Gram>, sentence_count: usize, use_count: usize) -> Self {
        let mut sentences = Vec::with_capacity(sentence_count + 1);
        sentences.push((0, 0.0));
        Self {
            grams,
            uses: vec![0; use_count + 1],
            sentences,
            used: 0,
            trail: Vec::with_capacity(256),
        }
    }

    /// Adds grams to the sentence being described.
    #[inline]
    pub fn extend(&mut self, grams: impl Iterator<Item = u32>) {
        let (mut own, mut used) = (0.0, self.used);
        for id in grams {
            let gram = self.grams[id as usize];
            self.uses[used] = id;
            used += usize::from(gram.is_shared);
            own += gram.worth * f32::from(u8::from(!gram.is_shared));
        }
        self.used = used;
        self.adjust(self.sentences.len() - 1, own);
    }

    pub fn end_sentence(&mut self) {
        self.sentences.push((self.used as u32, 0.0));
    }

    /// Adds to what a sentence is worth whatever else is chosen.
    pub fn adjust(&mut self, sentence: usize, change: f32) {
        self.sentences[sentence].1 += change;
    }

    /// Counts a sentence in, and returns what it adds.
    #[inline(always)]
    pub fn add(&mut self, sentence: usize) -> f32 {
        let ((start, mut gain), (end, _)) =
            (self.sentences[sentence], self.sentences[sentence + 1]);
        self.trail.extend(self.uses[start as usize..end as usize].iter().map(|&id| {
            let gram = &mut self.grams[id as usize];
            let before = gram.worth;
            gain += before;
            gram.worth *= gram.again;
            (id, before)
        }));
        gain
    }

    /// No less than what a sentence would add, and quicker to find.
    #[inline(always)]
    pub fn at_most(&self, sentence: usize) -> f32 {
        let ((start, own), (end, _)) = (self.sentences[sentence], self.sentences[sentence + 1]);
        self.uses[start as usize..end as usize]
            .iter()
            .fold(own, |sum, &id| sum + self.grams[id as usize].worth)
    }

    /// The state to pass to [`Coverage::undo`].
    #[inline]
    pub fn mark(&self) -> usize {
        self.trail.len()
    }

    /// Takes back every sentence added since `mark`.
    #[inline(always)]
    pub fn undo(&mut self, mark: usize) {
        for &(id, worth) in self.trail[mark..].iter().rev() {
            self.grams[id as usize].worth = worth;
        }
        self.trail.truncate(mark);
    }
}
