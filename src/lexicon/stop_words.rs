//! English function words. The lexicon table holds a copy of this flag: rebuild it after a change.

use crate::text::word_set;

word_set! {
    /// Words that say nothing of a text's subject.
    pub STOP_WORDS = "
        a an the this that these those some any each every either neither both all such other another
        no not nor own same few more most much many
        i me my mine myself we us our ours ourselves you your yours yourself yourselves he him his
        himself she her hers herself it its itself they them their theirs themselves
        who whom whose which what when where why how whether
        am is are was were be been being have has had having do does did doing
        will would shall should can could may might must cannot
        i'm i've i'd i'll we're we've we'd we'll you're you've you'd you'll he'd he'll she'd she'll
        they're they've they'd they'll isn't aren't wasn't weren't hasn't haven't hadn't don't
        doesn't didn't won't wouldn't shouldn't can't couldn't
        about above across after against along among around as at before behind below between by down
        during for from in into of off on onto out over per since through to toward towards under
        until up upon via with within without
        and or but so yet if than then because although though while unless however
        also again just only too very even still here there now once ever
        said say says mr mrs ms"
}
