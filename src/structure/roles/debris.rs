//! Menus, prompts and notices. They speak to the reader, or of the page itself, and report nothing.

use super::reports;
use crate::structure::view::{View, is_dash};
use crate::text::{Case, Kind, Token, key, word_set};

word_set! {
    /// What buttons, slots and menus are labelled with.
    CONTROLS = "advertisement advertisements advert ad ads advertising sponsored promoted feedback
        supported share shares sharing save saved print email mail copy copied link comment comments
        like likes reply replies retweets repost reposts views tweet facebook twitter x whatsapp
        linkedin reddit pinterest flipboard telegram instagram bluesky threads messenger
        menu navigation search home homepage skip main content close loading subscribe sign log login
        register account newsletter newsletters follow listen play watch video videos audio gift
        min mins minute minutes read reading page continue continues continued scroll back top
        story stories article articles full show hide view expand toggle enlarge size text font
        accept reject manage cookies cookie settings preferences privacy policy terms conditions
        contact accessibility help live published updated ends end highlights tags bookmark
        panel fullscreen image images gallery use promotion past"
}

word_set! {
    /// What lists of links to other stories are headed with.
    ELSEWHERE = "related recommended trending popular topics more most also next latest editor's picks
        viewed explore elsewhere promoted sponsored"
}

word_set! {
    /// What may stand beside those.
    LINK_WORDS = "news coverage links internet posts see you might may like watched shared e"
}

word_set! {
    /// A colon after one of these, alone or with the words above, introduces no part of the story.
    LABELS = "related more also read watch listen video videos photos gallery recommended contributing
        source sources tags topics correction clarification newsletter subscribe sponsored
        advertisement ireport disclosure disclaimer previously next trending see"
}

word_set! {
    /// Openings that make a sentence a prompt.
    COMMANDS = "click+here tap+here scroll+down read+more subscribe+to subscribe+now subscribe+today
        subscribe+for subscribe+here follow+us email+us contact+us support+our download+our
        share+this skip+to continue+reading story+continues article+continues sent+from 
        already+a video+scroll for+more read+also also+read unlock+this our+standards story+highlights thank+you thanks+for"
}

word_set! {
    /// Verbs that open a prompt, if it also names something in `DESTINATIONS`.
    VERBS = "sign log get join follow read watch listen download share support contact reach email
        mail learn see view visit check register donate send accept manage enable please subscribe
        click find become stay try create help write keep catch start receive explore discover"
}

word_set! {
    /// After one of `VERBS`, these show that it is not a noun, as it is in "Share prices fell".
    OBJECTS = "up in to us our the this more here him her them me on now all a an your it out
        full breaking unlimited free exclusive with enable consider subscribe"
}

word_set! {
    DESTINATIONS = "newsletter newsletters inbox app podcast podcasts twitter facebook instagram x
        youtube tiktok whatsapp subscription subscriber subscribing journalism cookies javascript
        article story stories alerts updates coverage friend briefing comments"
}

word_set! {
    /// Pairs of words that mark a notice wherever they stand.
    NOTICES = "rights+reserved contributed+reporting use+cookies uses+cookies our+newsletter
        our+newsletters your+inbox our+journalism our+privacy our+cookie click+here can+unsubscribe
        enable+javascript browser+does browser+is"
}

word_set! {
    /// Pairs that mark a notice in a sentence that also speaks of the text itself.
    ABOUT_ITSELF = "contributed+to originally+appeared originally+published first+appeared
        first+published been+updated been+corrected was+updated was+amended been+amended
        earlier+version previous+version version+of opinions+expressed views+expressed be+published
        be+republished be+reproduced"
}

word_set!(
    ITSELF = "this+story this+article this+report this+commentary this+column this+piece
    this+post this+material expressed+here expressed+are this+content"
);

word_set!(READER = "you your you'll you're we our us we'll we're");

/// Whether a line is a button, a menu, a page number or a rule.
pub fn is_furniture(line: View) -> bool {
    if line.len() < 60 && !line.at(line.word_from(0)).is_word() && !line.any(Token::is_word) {
        return true;
    }
    if line.is_terminated() {
        return false;
    }
    let is_separator = |token: &Token| {
        matches!(token.mark(), Some('|' | '·' | '›' | '>')) && token.gap > crate::text::Gap::None
    };
    let separators = line.from(1).count(is_separator);
    let is_link = line.mark(line.word_from(0).wrapping_sub(1)) == '[' && line.last().is_mark(')');
    let is_aside = line.mark(0) == '(' && line.last().is_mark(')') && line.len() <= 8;
    let is_control = |token: &Token| CONTROLS.has(token.key) || ELSEWHERE.has(token.key);
    let is_filler = |token: &Token| {
        !token.is_content()
            || LINK_WORDS.has(token.key)
            || matches!(token.kind, Kind::Number | Kind::Link)
    };
    (separators >= 2 && line.len() < separators * 6 && line.mark(0) != '>')
        || is_link
        || is_aside
        || line.last().is_mark('»')
            && !line.any(|token| token.is_mark('«'))
            && line.len() < 30
            && !line.any(|token| token.is_mark('.'))
        || (line.len() <= 20
            && !line.any(|token| !is_control(token) && !is_filler(token))
            && (line.any(is_control) || !line.any(|token| token.kind == Kind::Word)))
}

/// Whether a line heads a list of links: "Related stories", "Most read", "More from Velmouth".
pub fn heads_links(line: View) -> bool {
    word_set!(POINTERS = "more+from more+on more+in read+more related+stories also+on most+read");
    let first = line.word_from(0);
    line.len() <= 8
        && !line.is_terminated()
        && ((line.any(|token| ELSEWHERE.has(token.key)) && is_furniture(line))
            || POINTERS.has_pair(line.at(first).key, line.at(first + 1).key)
            || line.at(first).key == const { key("related") })
}

/// "Read more: …", "Editor's note: …", and a teaser whose label lost the space after it.
pub fn is_labelled(view: View) -> bool {
    let first = view.word_from(0);
    let is_colon = |&at: &usize| matches!(view.mark(at), ':' | '|');
    let Some(colon) = (first + 1..first + 10).find(is_colon) else { return false };
    let label = view.until(colon);
    let is_note = colon <= first + 3
        && label.last().key == const { key("note") }
        && view.written(first).get(1..5).is_some_and(|rest| rest.eq_ignore_ascii_case("dito"));
    let is_known = |token: &Token| {
        !token.is_content()
            || token.case == Case::Upper
            || [LABELS.has(token.key), CONTROLS.has(token.key), LINK_WORDS.has(token.key)]
                .contains(&true)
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

/// Whether a sentence is a prompt, a credit or a legal notice.
pub fn is_notice(view: View) -> bool {
    if view.len() > 70 {
        return false;
    }
    let is_teaser = view.last().is_mark('»') && !view.any(|token| token.is_mark('«'));
    is_teaser || is_copyright(view) || ((is_prompt(view) || has_formula(view)) && !reports(view))
}

pub fn is_copyright(view: View) -> bool {
    view.until(3).any(|token| token.is_mark('©'))
        || (view.at(0).key == const { key("copyright") }
            && (view.number(1).is_some() || view.mark(1) == '('))
}

fn is_prompt(view: View) -> bool {
    let mut verb = view.word_from(0);
    if view.at(verb).key == const { key("you") } && view.at(verb + 1).key == const { key("can") } {
        verb += 2;
    } else if view.at(verb).key == const { key("e") } && is_dash(view.mark(verb + 1)) {
        verb += 2;
    }
    let (word, next) = (view.at(verb).key, view.at(verb + 1));
    let has_address = || view.any(|token| token.kind == Kind::Link || token.is_mark('@'));
    let has_destination = || {
        has_address()
            || view.from(verb + 1).any(|token| DESTINATIONS.has(token.key))
            || view.last_word().key == const { key("here") }
    };
    if COMMANDS.has_pair(word, next.key) {
        // "For more than a year" and "Already a star at 12" open sentences too.
        word_set!(DOUBTFUL = "for already sent thank thanks");
        word_set!(
            CONFIRMING = "visit click subscriber member iphone ipad android reading patience"
        );
        return !DOUBTFUL.has(word)
            || (view.at(verb + 2).key != const { key("than") }
                && (has_destination()
                    || (view.len() < 16 && view.any(|token| CONFIRMING.has(token.key)))));
    }
    word_set!(FINITE = "was were had has have");
    let is_command = OBJECTS.has(next.key)
        || next.is_mark('@')
        || next.kind == Kind::Link
        || (next.has_capital() && view.len() < 24);
    let is_account = matches!(view.written(verb), "Sign" | "Log")
        && matches!(view.written(verb + 1), "up" | "in");
    VERBS.has(word)
        && is_command
        && (is_account || has_destination())
        && !view.any(|token| FINITE.has(token.key))
}

fn has_formula(view: View) -> bool {
    word_set!(
        ENDINGS =
            "reserved reporting cookies newsletter newsletters inbox journalism privacy cookie
        here unsubscribe javascript browser contributed appeared published updated corrected amended
        version expressed republished reproduced reached"
    );
    // One look-up a token rules out nearly every sentence.
    if !view.any_of(&ENDINGS) {
        return false;
    }
    let has = |set: &dyn Fn(&[Token]) -> bool| view.tokens.windows(2).any(set);
    let is_contact =
        has(&|pair| pair[0].key == const { key("be") } && pair[1].key == const { key("reached") })
            && view.any(|token| token.kind == Kind::Link || token.is_mark('@'));
    let is_browser_news = view.any(|token| token.key == const { key("browser") })
        && !view.any(|token| READER.has(token.key));
    is_contact
        || (view.last_word().key == const { key("contributed") }
            && view.count(Token::has_capital) >= 3
            && view.count(|token| token.is_content() && !token.has_capital()) <= 3)
        || (has(&|pair| NOTICES.has_pair(pair[0].key, pair[1].key))
            && !is_browser_news
            && !is_about_cookies(view))
        || (has(&|pair| ABOUT_ITSELF.has_pair(pair[0].key, pair[1].key))
            && has(&|pair| ITSELF.has_pair(pair[0].key, pair[1].key)))
}

/// "Advertisers use cookies" is news, where "We use cookies" and "This site uses cookies" are not.
fn is_about_cookies(view: View) -> bool {
    view.any(|token| token.key == const { key("cookies") })
        && !view.any(|token| READER.has(token.key) || token.key == const { key("this") })
}

/// Whether a sentence after a notice is more of the same.
pub fn goes_with_notice(view: View) -> bool {
    (view.len() <= 7 || view.any(|token| READER.has(token.key) || token.kind == Kind::Link))
        && !reports(view)
}

/// Whether a sentence before a notice is its hook.
pub fn leads_to_notice(view: View) -> bool {
    word_set!(AUTHORS = "reporter correspondent writer editor columnist covers writes");
    let is_biography = view.any(|token| AUTHORS.has(token.key)) && view.at(1).has_capital();
    is_biography
        || ((view.final_mark() == '?' || view.any(|token| READER.has(token.key))) && !reports(view))
}
