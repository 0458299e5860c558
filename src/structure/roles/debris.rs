//! Buttons, menus and labelled links: the debris that is not made of sentences.

use crate::structure::view::View;
use crate::structure::word_list::words;
use crate::text::{Case, Gap, Kind, Token, key};

words! {
    /// What buttons, slots and menus are labelled with.
    CONTROLS = "advertisement advertisements advert ad ads advertising sponsored promoted feedback
        supported share shares sharing save saved print email mail copy copied link comment comments
        like likes reply replies retweets repost reposts views tweet facebook twitter x whatsapp
        linkedin reddit pinterest flipboard telegram instagram bluesky threads messenger menu
        navigation search home homepage skip main content close loading subscribe sign log login
        register account newsletter newsletters follow listen play watch video videos audio gift min
        mins minute minutes read reading page continue continues continued scroll back top story
        stories article articles full show hide view expand toggle enlarge size text font accept
        reject manage cookies cookie settings preferences privacy policy terms conditions contact
        accessibility help live published updated ends end highlights tags bookmark panel fullscreen
        image images gallery use promotion past leave enter played ai assisted generated summary"
}

words! {
    /// What lists of links to other stories are headed with.
    ELSEWHERE = "related recommended trending popular topics more most also next latest editor's
        picks viewed explore elsewhere promoted sponsored"
}

words! {
    /// What may stand beside those.
    LINK_WORDS = "news coverage links internet posts see you might may like watched shared e"
}

words! {
    /// A colon after one of these, alone or with the words above, introduces no part of the story.
    LABELS = "related more also read watch listen video videos photos gallery recommended
        contributing source sources tags topics correction clarification newsletter subscribe
        sponsored advertisement ireport disclosure disclaimer previously next trending see"
}

pub fn is_control(token: &Token) -> bool {
    CONTROLS.has(token.key)
}

/// Whether a line is a button, a menu, a page number or a rule.
pub fn is_furniture(line: View) -> bool {
    if line.len() < 60 && !line.at(line.word_from(0)).is_word() && !line.any(Token::is_word) {
        return true;
    }
    if line.is_terminated() {
        words!(PLACEHOLDERS = "advertisement loading");
        return line.len() == 2 && PLACEHOLDERS.has(line.at(0).key);
    }
    let is_separator = |token: &Token| {
        matches!(token.mark(), Some('|' | '·' | '›' | '>')) && token.gap > Gap::None
    };
    let separators = line.from(1).count(is_separator);
    let is_link = line.mark(line.word_from(0).wrapping_sub(1)) == '[' && line.last().is_mark(')');
    let is_aside = line.mark(0) == '(' && line.last().is_mark(')') && line.len() <= 8;
    let is_control = |token: &Token| is_control(token) || ELSEWHERE.has(token.key);
    let is_filler = |token: &Token| {
        !token.is_content()
            || LINK_WORDS.has(token.key)
            || matches!(token.kind, Kind::Number | Kind::Link)
    };
    (separators >= 2 && line.len() < separators * 6 && line.mark(0) != '>')
        || is_link
        || is_aside
        || line.last().is_mark('»') && !line.has_mark('«') && line.len() < 30 && !line.has_mark('.')
        || (line.len() <= if line.last().is_mark(':') { 4 } else { 20 }
            && !line.any(|token| !is_control(token) && !is_filler(token))
            && (line.any(is_control) || !line.any(|token| token.kind == Kind::Word)))
}

/// Whether a line heads a list of links: "Related stories", "Most read", "More from Velmouth".
pub fn heads_links(line: View) -> bool {
    words!(POINTERS = "more+from more+on more+in read+more related+stories also+on most+read");
    let first = line.word_from(0);
    line.len() <= 8
        && !line.is_terminated()
        && ((line.has_any(&ELSEWHERE) && is_furniture(line))
            || POINTERS.has_pair(line.at(first).key, line.at(first + 1).key)
            || line.at(first).key == const { key("related") })
}

/// "Read more: …", "Editor's note: …", and a teaser whose label lost the space after it.
pub fn is_labelled(view: View) -> bool {
    let first = view.word_from(0);
    let is_colon = |token: &Token| token.is_mark(':') | token.is_mark('|');
    let Some(colon) = view.from(first + 1).until(9).tokens.iter().position(is_colon) else {
        return false;
    };
    let colon = first + 1 + colon;
    let label = view.until(colon);
    let is_note = colon <= first + 3
        && label.last().key == const { key("note") }
        && view.written(first).get(1..5).is_some_and(|rest| rest.eq_ignore_ascii_case("dito"));
    let is_known = |token: &Token| {
        !token.is_content()
            || token.case == Case::Upper
            || LABELS.has(token.key)
            || is_control(token)
            || LINK_WORDS.has(token.key)
    };
    let is_link = LABELS.has(view.at(first).key)
        && colon <= first + 4
        && !label.any(|token| !is_known(token));
    // "Next: the council votes." is a sentence. A teaser is a title, so has a capital or no stop.
    let is_title = !view.is_lower(colon + 1) || !view.is_terminated() || view.is_lower(first);
    let is_glued = view.touches(colon + 1)
        && view.at(view.word_from(colon)).has_capital()
        && !view.at(colon + 1).is_mark('*')
        && view.final_mark() != '.';
    is_note || (is_link && is_title && view.len() < 70) || (is_glued && view.len() < 45)
}

/// "PUBLISHED:." and "|. UPDATED:.", which some archives set apart from their dates.
pub fn is_stamp_label(view: View) -> bool {
    let word = view.at(view.word_from(0)).key;
    view.len() <= 5
        && (word == const { key("published") } || word == const { key("updated") })
        && view.count(Token::is_word) == 1
}
