//! Telling English from other languages, whose words the English tables would misjudge.

use crate::lexicon::Vocabulary;
use crate::text::{Case, Gap, Habit, Kind, Token, Usage, fold, word_set};

/// About this many tokens, spread over the text, decide its language.
const SAMPLE: usize = 64;
/// With fewer words than this to go by, a text is taken for English.
const FEWEST_WORDS: usize = 6;

word_set! {
    /// Function words of widely written languages that are too long for the rule on length.
    LONG_FUNCTION_WORDS = "
        para como pero este esta estos estas entre sobre desde hasta donde cuando tambien porque
        segun
        unos unas sido fueron habia dijo pelo pela mais seus suas foram disse
        dans pour avec sont cette elle elles nous vous leur leurs mais plus comme etre avait etait
        apres selon aussi dont tout tous ete qu'il d'un d'une
        eine einer einem einen eines nicht sich auch nach sind wird werden wurde wurden dass oder
        aber
        uber noch haben hatte sein seine durch diese sagte
        della delle dello degli alla alle nella nelle sono anche come questo questa stato stata dopo
        voor niet zijn door naar maar worden wordt heeft hebben deze
        jest oraz przez yang untuk dengan dari pada icin olarak
        было были была будет этот также после чтобы которые
        على إلى التي الذي هذا هذه
        的 了 是 在 和 与 也 将 为 对 等 有 这 其 并 已 被"
}

/// Whether a text is English. If not, marks its function words as such in `tokens` and
/// `vocabulary`.
pub(super) fn adapt(text: &str, tokens: &mut [Token], vocabulary: &mut Vocabulary) -> bool {
    if is_english(text, tokens) {
        return true;
    }
    for index in 0..tokens.len() {
        let token = tokens[index];
        let starts_sentence = index == 0 || !tokens[index - 1].is_word() || token.gap >= Gap::Line;
        let may_be_name = token.has_capital()
            && !(starts_sentence && (token.case == Case::Title || token.span.len() == 1));
        if token.is_content() && !may_be_name && is_function_word(text, &token) {
            // A term of its own, so that English articles in the same call keep "die" and "war".
            tokens[index].term = vocabulary.as_stop_word(token.term);
            tokens[index].usage = Usage::new(Habit::Common, true);
        }
    }
    false
}

/// A text is English unless most of its words are not, and some look like another language's.
/// Names say nothing either way.
fn is_english(text: &str, tokens: &[Token]) -> bool {
    let sample = || tokens.iter().step_by((tokens.len() / SAMPLE) | 1);
    let stops = sample().filter(|token| token.usage.is_stop()).count();
    if stops * 4 > sample().len() {
        return true;
    }
    let (mut words, mut english, mut has_foreign_word) = (0, 0, false);
    for token in sample().filter(|token| matches!(token.kind, Kind::Word | Kind::Unspaced)) {
        let (word, habit) = (token.span.of(text), token.usage.habit());
        let is_latin = word.starts_with(|first| first < '\u{250}');
        if is_latin && (token.case == Case::Title || habit == Habit::Proper) {
            continue;
        }
        let is_known = token.usage.is_stop() || (habit != Habit::Unknown && word.len() > 2);
        words += if is_latin { 1 } else { 2 };
        english += usize::from(is_known);
        has_foreign_word |= !is_latin
            || (!is_known
                && !token.has_capital()
                && (!word.is_ascii() || is_function_word(text, token)));
    }
    words < FEWEST_WORDS || english * 2 > words || stops * 3 > words || !has_foreign_word
}

/// In every language the commonest words are the shortest.
fn is_function_word(text: &str, token: &Token) -> bool {
    let word = token.span.of(text);
    let longest = match word.chars().next().unwrap_or(' ') {
        _ if !matches!(token.kind, Kind::Word | Kind::Unspaced) => 0,
        // Hebrew and Arabic leave out vowels.
        '\u{590}'..='\u{6FF}' => 2,
        ..='\u{DFF}' | '\u{1E00}'..='\u{1FFF}' => 3,
        // Japanese writes its particles and endings in hiragana.
        '\u{3041}'..='\u{3096}' => 2,
        _ => 0,
    };
    word.chars().filter_map(fold).nth(longest).is_none() || LONG_FUNCTION_WORDS.has(token.key)
}
