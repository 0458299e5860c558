//! The words that quantities are made of, classed by one look-up.

use crate::text::{WordKey, key};

/// The part that a word can play. Those from [`Word::Numeral`] on can start a quantity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Word {
    Other,
    Currency,
    /// A currency that is also a weight, a verb or a plain noun.
    DoubtfulCurrency,
    Percent,
    Period,
    Season,
    Meridiem,
    Zone,
    /// Tells that a number after it is a year.
    BeforeYear,
    Numeral,
    Scale,
    /// "millions", as in "millions of dollars".
    Multitude,
    CurrencyCode,
    /// A code that is also a word or some other abbreviation.
    DoubtfulCode,
    Month,
    /// Names a month only beside a number.
    ShortMonth,
    Weekday,
    ShortWeekday,
    Day,
    Holiday,
    Hour,
    PartOfDay,
    Relative,
    Ago,
}

const LISTS: [(Word, &str); 24] = [
    (Word::Other, ""),
    (
        Word::Scale,
        "hundred thousand million billion trillion crore crores lakh lakhs bn mn mln bln tn mil",
    ),
    (
        Word::Currency,
        "dollar dollars cent cents euro euros pence yen yuan renminbi rupee rupees rupiah peso pesos
         franc francs ruble rubles rouble roubles baht ringgit dinar dinars dirham dirhams riyal
         riyals rial rials lira lire liras shekel shekels shilling shillings naira rand reais krona
         kronor krone kroner zloty zlotys forint forints hryvnia hryvnias taka kyat kyats dong cedi
         cedis birr kwacha colones bolivars guilders pesetas drachmas escudos deutschemarks tenge
         sterling",
    ),
    (Word::DoubtfulCurrency, "pound pounds won mark marks crowns soles"),
    (Word::Percent, "percent pct pc"),
    (
        Word::Period,
        "day days week weeks weekend fortnight month months quarter year years decade decades
         century centuries",
    ),
    (Word::Season, "spring summer autumn fall winter season"),
    (Word::PartOfDay, "morning afternoon evening night"),
    (Word::Meridiem, "am pm a.m p.m o'clock"),
    (Word::Zone, "gmt utc bst cet cest et est edt ct cst cdt mst mdt pt pst pdt ist aest aedt jst"),
    (Word::Ago, "ago"),
    (Word::BeforeYear, "in since until till from during early late mid fiscal circa"),
    (
        Word::Numeral,
        "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
         sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety
         half several",
    ),
    (Word::Multitude, "tens hundreds thousands millions billions trillions"),
    (
        Word::CurrencyCode,
        "dlrs dlr usd eur gbp jpy cny rmb inr chf aud nzd hkd sgd zar ngn ghs kes ksh shs ugx tzs
         aed dh dhs egp rs rm rp tk krw thb idr myr pkr brl mxn sek nok dkk nis ffr sfr rwf vnd",
    ),
    (Word::DoubtfulCode, "cad php sh sr qr kd bd jd le dm"),
    (
        Word::Month,
        "january february march april may june july august september october november december",
    ),
    (Word::ShortMonth, "jan feb mar apr jun jul aug sep sept oct nov dec"),
    (
        Word::Weekday,
        "monday tuesday wednesday thursday friday saturday sunday mondays tuesdays wednesdays
         thursdays fridays saturdays sundays",
    ),
    (Word::ShortWeekday, "mon tue tues wed thu thur thurs fri sat sun"),
    (Word::Day, "today yesterday tomorrow"),
    (Word::Holiday, "christmas easter thanksgiving halloween ramadan passover diwali"),
    (Word::Hour, "noon midday midnight tonight"),
    (Word::Relative, "last next this"),
];

const SLOTS: usize = 2048;
/// A slot holds a key, with these bits given over to the index of its list.
const LIST_BITS: u32 = 31;

static TABLE: [u32; SLOTS] = {
    const fn insert(table: &mut [u32; SLOTS], word: WordKey, list: usize) {
        let mut slot = word.0 as usize % SLOTS;
        while table[slot] != 0 {
            slot = (slot + 1) % SLOTS;
        }
        table[slot] = word.0 & !LIST_BITS | list as u32;
    }
    let (mut table, mut list) = ([0; SLOTS], 0);
    while list < LISTS.len() {
        let (mut words, mut len) = (LISTS[list].1, 0);
        while !words.is_empty() {
            len += 1;
            if len == words.len() || words.as_bytes()[len].is_ascii_whitespace() {
                let (word, rest) = words.split_at(len);
                insert(&mut table, key(word), list);
                (words, len) = (rest.trim_ascii_start(), 0);
            }
        }
        list += 1;
    }
    table
};

/// The classes alone, so that the lists' text stays out of the binary.
static CLASSES: [Word; LIST_BITS as usize + 1] = {
    let (mut classes, mut list) = ([Word::Other; LIST_BITS as usize + 1], 0);
    while list < LISTS.len() {
        classes[list] = LISTS[list].0;
        list += 1;
    }
    classes
};

/// For each slot, whether a word that can start a quantity hashes there. Few other words do, so a
/// scan by this is free of the mispredicted branches of a full look-up.
static STARTERS: [bool; 2 * SLOTS] = {
    let (mut starters, mut slot) = ([false; 2 * SLOTS], 0);
    while slot < SLOTS {
        let stored = TABLE[slot];
        if CLASSES[(stored & LIST_BITS) as usize] as u8 >= Word::Numeral as u8 {
            starters[(stored >> LIST_BITS.count_ones()) as usize % (2 * SLOTS)] = true;
        }
        slot += 1;
    }
    starters
};

/// False only for a word that starts no quantity.
#[inline]
pub(super) fn may_start(word: WordKey) -> bool {
    STARTERS[(word.0 >> LIST_BITS.count_ones()) as usize % STARTERS.len()]
}

impl Word {
    #[inline]
    pub(super) fn of(word: WordKey) -> Self {
        let mut slot = word.0 as usize % SLOTS;
        loop {
            let stored = TABLE[slot];
            if stored.min((stored ^ word.0) & !LIST_BITS) == 0 {
                return CLASSES[(stored & LIST_BITS) as usize];
            }
            slot = (slot + 1) % SLOTS;
        }
    }
}
