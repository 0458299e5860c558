//! Prompts, credits and legal notices. They speak to the reader, or of the page itself, and they
//! report nothing.

use super::reports;
use crate::structure::credits::is_biography;
use crate::structure::view::{View, is_dash};
use crate::structure::word_list::words;
use crate::text::{Kind, Span, Token, key};

/// A word that comes this often within `NEARBY` tokens is the story's subject, not the site's.
const TOPICAL: usize = 5;
const NEARBY: usize = 600;

words! {
    /// Openings that make a sentence a prompt.
    COMMANDS = "click+here tap+here scroll+down read+more subscribe+to subscribe+now subscribe+today
        subscribe+for subscribe+here follow+us email+us contact+us support+our download+our
        share+this skip+to continue+reading story+continues article+continues video+scroll read+also
        also+read unlock+this like+us our+standards "
}

words! {
    /// Openings that make one only with a word from `CONFIRMING` or `DESTINATIONS`.
    DOUBTFUL_COMMANDS = "for+more already+a already+have sent+from thank+you thanks+for"
}

words!(CONFIRMING = "visit click subscriber member account iphone ipad android reading patience");

words! {
    /// Verbs that open a prompt, if it also names something in `DESTINATIONS`.
    VERBS = "sign log get join follow read watch listen download share support contact reach email
        mail learn see view visit check register donate send accept manage enable please subscribe
        click find become stay try create help write keep catch start receive explore discover"
}

words! {
    /// After one of `VERBS`, these show that it is not a noun, as it is in "Share prices fell".
    OBJECTS = "up in to us our the this more here him her them me on now all a an your it out
        full breaking unlimited free exclusive independent local with enable consider subscribe"
}

words! {
    DESTINATIONS = "newsletter newsletters inbox app podcast podcasts twitter facebook instagram x
        youtube tiktok whatsapp subscription subscriber subscribing journalism cookies javascript
        article story stories alerts updates coverage friend briefing comments"
}

words! {
    /// What a site asks of its readers. In the site's own voice, any of these marks a notice.
    SITE_TERMS = "subscribe subscribing subscription subscriber newsletter newsletters cookie
        cookies javascript blocker adblocker journalism browser articles privacy terms inbox
        unsubscribe"
}

words! {
    /// The site's own voice.
    SITE_VOICE = "you+agree you+consent you+accept your+inbox your+browser can+unsubscribe
        free+articles continue+reading this+site this+website we+use our+partners our+newsletter
        our+newsletters our+journalism our+privacy our+cookie our+terms our+use our+free our+daily
        our+weekly our+morning our+site our+website"
}

words! {
    /// Pairs of words that mark a notice wherever they stand.
    FORMULAS = "rights+reserved contributed+reporting click+here"
}

words! {
    /// Pairs that mark a notice in a sentence that also has one from `ITSELF`.
    PUBLISHING = "contributed+to originally+appeared originally+published first+appeared
        first+published been+updated been+corrected was+updated was+amended been+amended
        version+of opinions+expressed views+expressed be+published be+republished be+reproduced
        be+updated"
}

words!(
    ITSELF = "this+story this+article this+report this+commentary this+column this+piece
    this+post this+material this+content expressed+here expressed+are developing+story"
);

words!(READER = "you your you'll you're we our us we'll we're");

/// Whether the sentence with these tokens is a notice. Without a clue, only its opening and its
/// end can make it one.
pub fn is_notice(page: View, tokens: Span, has_clue: bool) -> bool {
    let view = page.part(tokens);
    if view.len() > 70 {
        return false;
    }
    let is_incidental = |word: &Token| {
        let nearby = page.from((tokens.start as usize).saturating_sub(NEARBY)).until(2 * NEARBY);
        nearby.tokens.iter().filter(|token| token.term == word.term).nth(TOPICAL - 1).is_none()
    };
    let is_teaser = view.last().is_mark('»') && !view.has_mark('«');
    let is_worded_so = is_prompt(view, &is_incidental)
        || (has_clue && (is_formula(view) || is_in_site_voice(view, &is_incidental)));
    is_teaser || is_copyright(view) || is_status(view) || (is_worded_so && !reports(view))
}

/// "This is a developing story."
fn is_status(view: View) -> bool {
    words!(UNFINISHED = "developing+story breaking+story breaking+news");
    view.at(0).key == const { key("this") } && view.len() <= 7 && view.has_pair(&UNFINISHED)
}

pub fn is_copyright(view: View) -> bool {
    view.tokens.iter().take(3).any(|token| token.is_mark('©'))
        || (view.at(0).key == const { key("copyright") }
            && (view.number(1).is_some() || view.mark(1) == '('))
}

/// Whether a word is one that sites use of themselves.
pub fn is_site_word(token: &Token) -> bool {
    SITE_TERMS.has(token.key) || DESTINATIONS.has(token.key)
}

fn has_address(view: View) -> bool {
    view.any(|token| token.kind == Kind::Link || token.is_mark('@'))
}

fn is_prompt(view: View, is_incidental: &dyn Fn(&Token) -> bool) -> bool {
    words!(FINITE = "was were had has have");
    words!(ACCOUNT = "sign+up sign+in log+in");
    let mut verb = view.word_from(0);
    let is_softened =
        view.at(verb).key == const { key("you") } && view.at(verb + 1).key == const { key("can") };
    if is_softened || (view.at(verb).key == const { key("e") } && is_dash(view.mark(verb + 1))) {
        verb += 2;
    }
    let (word, next) = (view.at(verb).key, view.at(verb + 1));
    let has_destination = || {
        // "Our app" is the site's, however much the story says of apps.
        let is_own =
            view.any(|token| token.key == const { key("our") } || token.key == const { key("us") });
        has_address(view)
            || view
                .from(verb + 1)
                .any(|token| DESTINATIONS.has(token.key) && (is_own || is_incidental(token)))
            || view.last_word().key == const { key("here") }
    };
    if DOUBTFUL_COMMANDS.has_pair(word, next.key) {
        let is_confirmed = view.len() < 16 && view.has_any(&CONFIRMING);
        return view.at(verb + 2).key != const { key("than") }
            && (is_confirmed || has_destination());
    }
    let is_command = || {
        OBJECTS.has(next.key)
            || next.is_mark('@')
            || next.kind == Kind::Link
            || (next.has_capital() && view.len() < 24)
    };
    COMMANDS.has_pair(word, next.key)
        || (VERBS.has(word)
            && is_command()
            && ((ACCOUNT.has_pair(word, next.key) && !is_softened) || has_destination())
            && !view.has_any(&FINITE))
}

fn is_in_site_voice(view: View, is_incidental: &dyn Fn(&Token) -> bool) -> bool {
    let is_term = |token: &Token| SITE_TERMS.has(token.key);
    let is_plea = view.has_word(const { key("please") });
    let is_cookie_notice = view.has_word(const { key("cookies") })
        && view
            .until(3)
            .any(|token| token.key == const { key("we") } || token.key == const { key("this") });
    (is_plea || view.has_pair(&SITE_VOICE))
        && view.any(|token| is_term(token) && (is_cookie_notice || is_incidental(token)))
}

fn is_formula(view: View) -> bool {
    let is_contact = view.has_word(const { key("reached") }) && has_address(view);
    let is_credit = view.last_word().key == const { key("contributed") }
        && view.count(Token::has_capital) >= 3
        && view.count(|token| token.is_content() && !token.has_capital()) <= 3;
    is_contact
        || is_credit
        || view.has_pair(&FORMULAS)
        || (view.has_pair(&PUBLISHING) && view.has_pair(&ITSELF))
}

/// Whether a sentence after a notice is more of the same.
pub fn goes_with_notice(view: View) -> bool {
    (view.len() <= 7 || view.any(|token| READER.has(token.key) || token.kind == Kind::Link))
        && !reports(view)
}

/// Whether a sentence before a notice is its hook.
pub fn leads_to_notice(view: View) -> bool {
    is_biography(view) || ((view.final_mark() == '?' || view.has_any(&READER)) && !reports(view))
}
