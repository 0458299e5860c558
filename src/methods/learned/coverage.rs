//! What a set of sentences is worth together: each word or phrase counts less every time it returns.

use crate::text::Span;

/// Uses are summed this many at a time.
const GROUP: usize = 4;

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

/// A shortlisted sentence.
#[derive(Clone, Copy, Default)]
struct Sentence {
    /// Its place in [`Coverage::uses`].
    uses: Span,
    /// The worth that is its alone.
    own: f32,
}

/// The grams of each shortlisted sentence, and what they are still worth.
pub(super) struct Coverage {
    grams: Vec<Gram>,
    /// The shared grams of one sentence after another, and room for more. Each sentence's are padded
    /// to whole groups with the last gram, which is worth nothing.
    uses: Vec<u32>,
    /// Parallel to `uses`: what each gram was worth when its sentence was counted in.
    earlier: Vec<f32>,
    sentences: Vec<Sentence>,
    /// The sentence being described.
    open: Sentence,
    /// The uses of the sentences counted in, for [`Coverage::undo`].
    trail: Vec<Span>,
}

impl Coverage {
    pub fn new(mut grams: Vec<Gram>, sentence_count: usize, use_count: usize) -> Self {
        let room = use_count + GROUP * (sentence_count + 1);
        grams.push(Gram::default());
        Self {
            grams,
            uses: vec![0; room],
            earlier: vec![0.0; room],
            sentences: Vec::with_capacity(sentence_count),
            open: Sentence::default(),
            trail: Vec::with_capacity(sentence_count),
        }
    }

    /// Adds grams to the sentence being described.
    #[inline]
    pub fn extend(&mut self, grams: impl Iterator<Item = u32>) {
        let (mut own, mut used) = (0.0, self.open.uses.end);
        for id in grams {
            let gram = self.grams[id as usize];
            self.uses[used as usize] = id;
            used += u32::from(gram.is_shared);
            own += gram.worth * f32::from(u8::from(!gram.is_shared));
        }
        self.open.uses.end = used;
        self.open.own += own;
    }

    pub fn end_sentence(&mut self) {
        let used = self.open.uses.end as usize;
        self.uses[used..][..GROUP].fill(self.grams.len() as u32 - 1);
        self.sentences.push(self.open);
        let next = used.next_multiple_of(GROUP);
        self.open = Sentence { uses: Span::new(next, next), own: 0.0 };
    }

    /// Adds to what a sentence is worth whatever else is chosen.
    pub fn adjust(&mut self, sentence: usize, change: f32) {
        self.sentences[sentence].own += change;
    }

    /// Counts in a sentence that is not in yet, and returns what it adds.
    #[inline(never)]
    pub fn add(&mut self, sentence: usize) -> f32 {
        let Sentence { uses, own: mut gain } = self.sentences[sentence];
        self.trail.push(uses);
        let grams = &mut self.grams[..];
        for (&id, earlier) in self.uses[uses.range()].iter().zip(&mut self.earlier[uses.range()]) {
            let gram = &mut grams[id as usize];
            *earlier = gram.worth;
            gain += gram.worth;
            gram.worth *= gram.again;
        }
        gain
    }

    /// No less than what a sentence would add, and quicker to find.
    #[inline(always)]
    pub fn at_most(&self, sentence: usize) -> f32 {
        let Sentence { uses, own: mut most } = self.sentences[sentence];
        let padded = &self.uses[uses.start as usize..uses.end as usize + GROUP - 1];
        for &[a, b, c, d] in padded.as_chunks::<GROUP>().0 {
            let worth = |id: u32| self.grams[id as usize].worth;
            most = most + worth(a) + worth(b) + worth(c) + worth(d);
        }
        most
    }

    /// The state to pass to [`Coverage::undo`].
    #[inline]
    pub fn mark(&self) -> usize {
        self.trail.len()
    }

    /// Takes back every sentence added since `mark`.
    #[inline(never)]
    pub fn undo(&mut self, mark: usize) {
        let grams = &mut self.grams[..];
        for uses in self.trail[mark..].iter().rev() {
            let earlier = self.uses[uses.range()].iter().zip(&self.earlier[uses.range()]);
            for (&id, &worth) in earlier.rev() {
                grams[id as usize].worth = worth;
            }
        }
        self.trail.truncate(mark);
    }
}
