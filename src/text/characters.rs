//! What single characters are, for tokenizing.

/// The unaccented letter under each of U+00C0 to U+021F, or a full stop where there is none.
const LATIN_BASES: &[u8] = b"\
    aaaaaa.ceeeeiiii.nooooo..uuuuy..aaaaaa.ceeeeiiii.nooooo..uuuuy.yaaaaaaccccccccdd\
    ..eeeeeeeeeegggggggghh..iiiiiiiii...jjkk.llllll....nnnnnn...oooooo..rrrrrrssssss\
    sstttt..uuuuuuuuuuuuwwyyyzzzzzz.................................oo.............u\
    u............................aaiioouuuuuuuuuu.aaaa....ggkkoooo..j...gg..nnaa....\
    aaaaeeeeiiiioooorrrruuuusstt..hh";
/// The same for U+1E00 to U+1EFF.
const LATIN_ADDITIONAL_BASES: &[u8] = b"\
    aabbbbbbccddddddddddeeeeeeeeeeffgghhhhhhhhhhiiiikkkkkkllllllllmmmmmmnnnnnnnnoooo\
    oooopppprrrrrrrrssssssssssttttttttuuuuuuuuuuvvvvwwwwwwwwwwxxxxyyzzzzzzhtwy......\
    aaaaaaaaaaaaaaaaaaaaaaaaeeeeeeeeeeeeeeeeiiiioooooooooooooooooooooooouuuuuuuuuuuu\
    uuyyyyyyyy......";

/// A character as keys see it: lower case and unaccented, so that composed and decomposed spellings
/// agree. `None` for one that keys leave out.
#[inline]
pub fn fold(character: char) -> Option<char> {
    match character {
        '-' | '\0'..=' ' => None,
        '!'..='\x7f' => Some(character.to_ascii_lowercase()),
        _ => fold_beyond_ascii(character),
    }
}

#[inline(never)]
fn fold_beyond_ascii(character: char) -> Option<char> {
    let code = character as usize;
    let base = match character {
        '\u{C0}'..='\u{21F}' => LATIN_BASES[code - 0xC0],
        '\u{1E00}'..='\u{1EFF}' => LATIN_ADDITIONAL_BASES[code - 0x1E00],
        '’' | 'ʼ' => b'\'',
        '\u{300}'..='\u{36F}' | '‐' => return None,
        _ if is_invisible(character) || character.is_whitespace() => return None,
        _ => b'.',
    };
    if base != b'.' {
        return Some(base.into());
    }
    Some(match small_letter(character) {
        'ΐ' | 'ί' | 'ϊ' => 'ι',
        'ά' => 'α',
        'έ' => 'ε',
        'ή' => 'η',
        'ΰ' | 'ϋ' | 'ύ' => 'υ',
        'ό' => 'ο',
        'ώ' => 'ω',
        'й' | 'ѝ' => 'и',
        'ѐ' | 'ё' => 'е',
        'ѓ' => 'г',
        'ї' => 'і',
        'ќ' => 'к',
        'ў' => 'у',
        other => other,
    })
}

/// The small form of a capital in the Latin, Greek, Cyrillic and Armenian alphabets of living
/// languages. The standard library's table for all of Unicode would add 5 kB to the download.
fn small_letter(character: char) -> char {
    let code = character as u32;
    let small = match character {
        _ if !character.is_uppercase() => code,
        'À'..='Þ' | 'Α'..='Ϋ' | 'А'..='Я' | 'Ａ'..='Ｚ' => code + 32,
        'Ѐ'..='Џ' => code + 80,
        'Ա'..='Ֆ' => code + 48,
        'Ά' => code + 38,
        'Έ'..='Ί' => code + 37,
        'Ό' => code + 64,
        'Ύ' | 'Ώ' => code + 63,
        'Ə' => 'ə' as u32,
        // In these blocks each capital stands just before its small letter.
        'Ā'..='ž' | 'Ѡ'..='ҿ' | 'Ӂ'..='ԯ' => code + 1,
        _ => code,
    };
    char::from_u32(small).unwrap_or(character)
}

/// Whether a character takes no room: soft hyphens, joiners, direction marks, the byte-order mark.
#[inline(never)]
pub fn is_invisible(character: char) -> bool {
    matches!(character,
        '\u{AD}' | '\u{61C}' | '\u{180E}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}'
        | '\u{2060}'..='\u{2069}' | '\u{FEFF}')
}

/// Whether a character belongs to a script that puts no spaces between words or sentences.
#[inline(never)]
pub fn is_unspaced(character: char) -> bool {
    matches!(character,
        '\u{E00}'..='\u{EFF}' | '\u{1000}'..='\u{109F}' | '\u{1780}'..='\u{17FF}'
        | '\u{3001}'..='\u{30FF}' | '\u{3400}'..='\u{9FFF}' | '\u{F900}'..='\u{FAFF}'
        | '\u{FF01}'..='\u{FF9F}' | '\u{20000}'..='\u{323AF}')
}

/// Whether a character modifies the one before it. The standard library counts most vowel signs as
/// letters already; these are the accents, tone marks and viramas that it does not.
#[inline(never)]
pub(super) fn is_combining(character: char) -> bool {
    let is_indic_sign = ('\u{900}'..='\u{DFF}').contains(&character)
        && matches!(character as u32 & 0x7F, 0x3C | 0x4D);
    is_indic_sign
        || matches!(character,
            '\u{300}'..='\u{36F}' | '\u{483}'..='\u{489}' | '\u{591}'..='\u{5BD}' | '\u{E31}'
            | '\u{E34}'..='\u{E3A}' | '\u{E47}'..='\u{E4E}' | '\u{1AB0}'..='\u{1AFF}'
            | '\u{1DC0}'..='\u{1DFF}' | '\u{20D0}'..='\u{20FF}' | '\u{3099}' | '\u{309A}'
            | '\u{FE00}'..='\u{FE0F}' | '\u{1F3FB}'..='\u{1F3FF}')
}

/// Katakana runs are words, unlike the other unspaced scripts, where each letter stands alone.
pub(super) fn is_katakana(character: char) -> bool {
    matches!(character, '\u{30A1}'..='\u{30FA}' | '\u{30FC}'..='\u{30FF}' | '\u{FF66}'..='\u{FF9F}')
}

/// Whether a character is a letter or digit of a script that uses spaces.
#[inline]
pub(super) fn is_word_character(character: char) -> bool {
    if character.is_ascii() {
        return character.is_ascii_alphanumeric();
    }
    is_word_character_beyond_ascii(character)
}

#[inline(never)]
fn is_word_character_beyond_ascii(character: char) -> bool {
    // General punctuation is by far the commonest case, and the table look-up is slow.
    !('\u{2000}'..='\u{206F}').contains(&character)
        && !is_unspaced(character)
        && character.is_alphanumeric()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn capitals_fold_as_their_small_letters_do() {
        let alphabets = ['À'..='ž', 'Ά'..='ώ', 'Ѐ'..='ҿ', 'Ӂ'..='Ֆ', 'Ḁ'..='ẕ', 'Ạ'..='ỹ'];
        for letter in alphabets.into_iter().flatten() {
            assert_eq!(fold(letter), letter.to_lowercase().next().and_then(fold), "{letter}");
        }
    }
}
