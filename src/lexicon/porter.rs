//! Porter's stemmer (1980), in place on bytes. ROUGE is defined with it, and the lexicon shares it.

type Rules = &'static [(&'static str, &'static str)];

#[rustfmt::skip]
const DOUBLE_SUFFIXES: Rules = &[
    ("ational", "ate"), ("tional", "tion"), ("enci", "ence"), ("anci", "ance"), ("izer", "ize"),
    ("bli", "ble"), ("alli", "al"), ("entli", "ent"), ("eli", "e"), ("ousli", "ous"),
    ("ization", "ize"), ("ation", "ate"), ("ator", "ate"), ("alism", "al"), ("iveness", "ive"),
    ("fulness", "ful"), ("ousness", "ous"), ("aliti", "al"), ("iviti", "ive"), ("biliti", "ble"),
    ("logi", "log"),
];
#[rustfmt::skip]
const DERIVATIONS: Rules = &[
    ("icate", "ic"), ("ative", ""), ("alize", "al"), ("iciti", "ic"), ("ical", "ic"), ("ful", ""),
    ("ness", ""),
];
#[rustfmt::skip]
const ENDINGS: Rules = &[
    ("al", ""), ("ance", ""), ("ence", ""), ("er", ""), ("ic", ""), ("able", ""), ("ible", ""),
    ("ant", ""), ("ement", ""), ("ment", ""), ("ent", ""), ("ou", ""), ("ism", ""), ("ate", ""),
    ("iti", ""), ("ous", ""), ("ive", ""), ("ize", ""),
];

/// Stems a lower-case word, and returns the stem's length. Words of up to three letters, of over
/// 64, or with letters beyond ASCII are left alone.
pub fn stem(word: &mut [u8]) -> usize {
    let len = word.len();
    if !(4..=64).contains(&len) || !word.is_ascii() {
        return len;
    }
    let mut word = Word { bytes: word, len };
    word.strip_inflection();
    // Most words that come here are names, which end as no suffix does.
    const TAILS: [u32; 32] = tails(&[DOUBLE_SUFFIXES, DERIVATIONS, ENDINGS, &[("ion", "")]]);
    if let [.., before, last] = word.bytes[..word.len]
        && TAILS[usize::from(last % 32)] >> (before % 32) & 1 == 0
    {
        word.tidy();
        return word.len;
    }
    word.apply(DOUBLE_SUFFIXES, 0);
    word.apply(DERIVATIONS, 0);
    if word.ends("sion") || word.ends("tion") {
        word.apply(&[("ion", "")], 1);
    } else {
        word.apply(ENDINGS, 1);
    }
    word.tidy();
    word.len
}

/// For each last letter of a suffix, a bit for each letter that comes before it in one.
const fn tails(mut steps: &[Rules]) -> [u32; 32] {
    let mut tails = [0; 32];
    while let [step, later @ ..] = steps {
        let mut rules = *step;
        while let [(suffix, _), rest @ ..] = rules {
            if let [.., before, last] = *suffix.as_bytes() {
                tails[last as usize % 32] |= 1 << (before % 32);
            }
            rules = rest;
        }
        steps = later;
    }
    tails
}

struct Word<'a> {
    bytes: &'a mut [u8],
    len: usize,
}

impl Word<'_> {
    #[inline]
    fn ends(&self, suffix: &str) -> bool {
        let letters = self.bytes[..self.len].iter().rev();
        suffix.len() <= self.len && suffix.bytes().rev().zip(letters).all(|(a, &b)| a == b)
    }

    /// One bit for each vowel among the first `len` letters. A y after a consonant is a vowel.
    fn vowels(&self, len: usize) -> u64 {
        let (mut vowels, mut after_consonant) = (0, false);
        for (at, letter) in self.bytes[..len].iter().enumerate() {
            let is_vowel = matches!(letter, b'a' | b'e' | b'i' | b'o' | b'u')
                | ((*letter == b'y') & after_consonant);
            vowels |= u64::from(is_vowel) << at;
            after_consonant = !is_vowel;
        }
        vowels
    }

    /// Porter's m: how often a consonant follows a vowel in the first `len` letters.
    fn measure(&self, len: usize) -> u32 {
        let vowels = self.vowels(len);
        let inside = u64::MAX.checked_shr(64 - len as u32).unwrap_or(0);
        (vowels << 1 & !vowels & inside).count_ones()
    }

    fn ends_in_short_syllable(&self, len: usize) -> bool {
        len >= 3
            && self.vowels(len) >> (len - 3) == 0b010
            && !matches!(self.bytes[len - 1], b'w'..=b'y')
    }

    fn replace(&mut self, removed: usize, ending: &str) {
        let kept = self.len - removed;
        self.len = kept + ending.len();
        self.bytes[kept..self.len].copy_from_slice(ending.as_bytes());
    }

    /// Applies the first rule that matches, if what it leaves measures more than `least`.
    fn apply(&mut self, rules: Rules, least: u32) {
        let tail = self.bytes[..self.len].last_chunk::<2>();
        let matches = |suffix: &str| suffix.as_bytes().last_chunk() == tail && self.ends(suffix);
        if let Some((suffix, ending)) = rules.iter().find(|rule| matches(rule.0))
            && self.measure(self.len - suffix.len()) > least
        {
            self.replace(suffix.len(), ending);
        }
    }

    fn strip_inflection(&mut self) {
        if self.ends("sses") || self.ends("ies") {
            self.len -= 2;
        } else if self.ends("s") && !self.ends("ss") {
            self.len -= 1;
        }
        if self.ends("eed") {
            self.apply(&[("eed", "ee")], 0);
        } else if let Some(suffix) = ["ed", "ing"].iter().find(|suffix| self.ends(suffix))
            && self.vowels(self.len - suffix.len()) != 0
        {
            self.len -= suffix.len();
            self.repair_verb();
        }
        if self.ends("y") && self.vowels(self.len - 1) != 0 {
            self.replace(1, "i");
        }
    }

    fn repair_verb(&mut self) {
        let len = self.len;
        let is_doubled = len >= 2
            && self.bytes[len - 1] == self.bytes[len - 2]
            && self.vowels(len) >> (len - 1) == 0;
        if is_doubled {
            self.len -= usize::from(!matches!(self.bytes[len - 1], b'l' | b's' | b'z'));
        } else if ["at", "bl", "iz"].iter().any(|end| self.ends(end))
            || (self.measure(len) == 1 && self.ends_in_short_syllable(len))
        {
            self.replace(0, "e");
        }
    }

    fn tidy(&mut self) {
        if self.ends("e") {
            let measure = self.measure(self.len - 1);
            self.len -= usize::from(
                measure > 1 || (measure == 1 && !self.ends_in_short_syllable(self.len - 1)),
            );
        }
        if self.ends("ll") && self.measure(self.len) > 1 {
            self.len -= 1;
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_step_gives_the_published_stems() {
        let cases = "caresses:caress ponies:poni cats:cat feed:feed agreed:agre bled:bled \
            motoring:motor sing:sing conflated:conflat sized:size hopping:hop falling:fall \
            filing:file happy:happi relational:relat vietnamization:vietnam hopefulness:hope \
            sensibility:sensibl electrical:electr adoption:adopt replacement:replac rate:rate \
            cease:ceas controlling:control generalizations:gener was:was";
        for (word, expected) in cases.split(' ').filter_map(|case| case.split_once(':')) {
            let mut bytes = word.as_bytes().to_vec();
            let len = super::stem(&mut bytes);
            assert_eq!(str::from_utf8(&bytes[..len]), Ok(expected));
        }
    }
}
