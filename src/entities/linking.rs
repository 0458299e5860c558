//! One id for all the mentions of a thing. Each name files a few hashed aliases, so the work is
//! linear in the number of mentions.

use super::words::SUFFIXES;
use super::{Entity, EntityId, EntityKind};
use crate::lexicon::IdMap;
use crate::text::{Case, Habit, Token, WordKey, fold, key};

/// Names of one place that no initials connect.
const SAME_PLACE: [(u32, u32); 5] = {
    let states = chain(key("united").0, key("states"));
    let kingdom = chain(key("united").0, key("kingdom"));
    [
        (key("us").0, states),
        (key("usa").0, states),
        (chain(states, key("america")), states),
        (key("uk").0, kingdom),
        (key("britain").0, kingdom),
    ]
};

/// Extends the hash of a name by a word. That of one word is its key.
const fn chain(hash: u32, word: WordKey) -> u32 {
    hash.wrapping_mul(0x9E37_79B1).rotate_left(15) ^ word.0
}

/// The hashes by which a mention may be known. A missing one is 0.
#[derive(Clone, Copy, Default)]
struct Forms {
    /// The whole, less suffixes such as "Inc." and a person's middle names.
    whole: u32,
    /// A surname, or the initials of anything else.
    short: u32,
    /// The first word of several.
    first: u32,
    is_one_word: bool,
    is_acronym: bool,
    /// Whether its last word is not in the lexicon.
    is_rare: bool,
}

impl Forms {
    #[inline(never)]
    fn new(text: &str, tokens: &[Token], entity: &Entity) -> Self {
        let tokens = &tokens[entity.tokens.range()];
        let is_name = entity.kind <= EntityKind::Location;
        let counts = |&(at, token): &(usize, &Token)| {
            let is_part = token.is_content() || token.has_capital();
            !is_name || at == 0 || (is_part && !SUFFIXES.has(token.key))
        };
        let (mut forms, mut words, mut last) = (Self::default(), 0, WordKey::default());
        for (_, token) in tokens.iter().enumerate().filter(counts) {
            let is_dotted = token.case == Case::Upper && token.span.of(text).contains('.');
            last = if is_dotted { initials(token.span.of(text).chars()) } else { token.key };
            forms.whole = chain(forms.whole, last);
            if words == 0 {
                (forms.first, forms.is_acronym) = (last.0, token.case == Case::Upper);
            }
            words += 1;
            forms.is_rare = token.usage.habit() == Habit::Unknown;
        }
        if words == 1 || !is_name {
            (forms.first, forms.is_one_word) = (0, is_name);
        } else if entity.kind == EntityKind::Person {
            (forms.whole, forms.short) = (chain(forms.first, last), last.0);
        } else {
            let capitalised = tokens.iter().filter(|token| token.has_capital());
            forms.short = initials(capitalised.filter_map(|t| t.span.of(text).chars().next())).0;
        }
        // "New York" is not "New", as "Brannock Oil" is "Brannock".
        if entity.kind == EntityKind::Location {
            forms.first = 0;
            let same = SAME_PLACE.iter().find(|pair| pair.0 == forms.whole);
            forms.whole = same.map_or(forms.whole, |pair| pair.1);
        }
        forms
    }
}

/// The key of the word that these letters spell.
fn initials(letters: impl Iterator<Item = char>) -> WordKey {
    let (mut block, mut len) = ([0; 16], 0);
    for letter in letters.filter_map(fold).filter(char::is_ascii_alphabetic).take(15) {
        block[len] = letter as u8;
        len += 1;
    }
    WordKey::of_ascii(block, len)
}

/// The names of one article.
struct Register {
    /// From a whole form to the id of its entity.
    ids: IdMap<EntityId>,
    /// From a shorter form to the whole that it stands for.
    aliases: IdMap<u32>,
}

/// Keeps the forms of each kind apart, and the key from being 0.
fn filed(form: u32, kind: EntityKind) -> u32 {
    form.wrapping_add(kind as u32) | 1 << 31
}

impl Register {
    /// Files a full name under its short forms. A surname means whoever was last named in full,
    /// and outranks another's given name.
    #[inline(never)]
    fn file(&mut self, forms: &Forms, kind: EntityKind, is_latest: bool) {
        for (form, replaces) in [(forms.short, is_latest), (forms.first, false)] {
            if form != 0 {
                let whole = self.aliases.get_or_insert_with(filed(form, kind), || forms.whole);
                *whole = if replaces { forms.whole } else { *whole };
            }
        }
    }

    #[inline(never)]
    fn resolve(&mut self, forms: &Forms, entity: &mut Entity) {
        let mut whole = forms.whole;
        if forms.is_one_word {
            // What the text spells out knows better than the model what an acronym or a rare word is.
            let otherwise = match entity.kind {
                EntityKind::Person if forms.is_acronym => EntityKind::Organization,
                _ if forms.is_rare && !forms.is_acronym => EntityKind::Person,
                kind => kind,
            };
            let full = |kind| Some((self.aliases.get(filed(forms.whole, kind))?, kind));
            (whole, entity.kind) =
                full(entity.kind).or_else(|| full(otherwise)).unwrap_or((whole, entity.kind));
        }
        let next = EntityId(self.ids.len() as u32);
        entity.id = *self.ids.get_or_insert_with(filed(whole, entity.kind), || next);
    }
}

/// A text or headline, with its tokens and mentions.
pub(super) type Passage<'a> = (&'a str, &'a [Token], &'a mut [Entity]);

/// Several unknown words may pass for a place, until the last of them acts alone as a person.
fn correct_by_surnames((_, tokens, entities): &mut Passage) {
    let mut surnames = IdMap::default();
    for person in entities
        .iter()
        .filter(|entity| entity.kind == EntityKind::Person && entity.tokens.len() == 1)
    {
        surnames.get_or_insert_with(tokens[person.tokens.start as usize].key.0, || 0u32);
    }
    for place in entities.iter_mut().filter(|entity| entity.kind == EntityKind::Location) {
        let words = &tokens[place.tokens.range()];
        if let [_, .., last] = words
            && words.iter().all(|word| word.usage.habit() == Habit::Unknown)
            && surnames.get(last.key.0).is_some()
        {
            place.kind = EntityKind::Person;
        }
    }
}

/// Gives every mention its id.
pub(super) fn link(mut passages: [Passage; 2]) {
    correct_by_surnames(&mut passages[0]);
    let count = passages[0].2.len() + passages[1].2.len();
    let mut register =
        Register { ids: IdMap::with_capacity(count), aliases: IdMap::with_capacity(count) };
    let mut all_forms = Vec::with_capacity(count);
    for (text, tokens, entities) in &passages {
        for entity in entities.iter() {
            let forms = Forms::new(text, tokens, entity);
            register.file(&forms, entity.kind, false);
            all_forms.push(forms);
        }
    }
    let mut all_forms = all_forms.iter();
    for (_, _, entities) in passages {
        for (entity, forms) in entities.iter_mut().zip(&mut all_forms) {
            register.file(forms, entity.kind, true);
            register.resolve(forms, entity);
        }
    }
}
