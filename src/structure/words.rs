//! The closed classes of words that decide where a sentence ends.
use super::word_list::words;

words! {
    /// Abbreviations that always have something after them.
    pub NEVER_LAST = "mr mrs ms mx messrs mme mlle prof e.g i.e eg cf viz vs v approx
        sra srta dra dott sig hr bzw z.b vgl ggf sog mohd smt ee"
}

words! {
    /// Abbreviations that come before a name.
    pub TITLES = "dr drs gen gov govs sen sens rep reps lt lieut col sgt capt cpl pvt pfc spc maj
        adm cmdr cdr brig rev revd hon msgr fr pres supt det insp atty amb asst assoc dist sec st
        ste mt ft pt rt sr jr"
}

words! {
    /// Abbreviations, some of them also words, that come before a number.
    pub BEFORE_NUMBERS = "no nos nr sec fig figs pp vol vols art ch chap para eq ex ext tel op ca
        est rs ksh prop rte hwy apt pg ref min max avg jan feb mar apr jun jul aug sep sept oct nov
        dec mon tue tues wed thu thur thurs fri sat sun"
}

words! {
    /// Abbreviations that end a name or phrase, and so may end a sentence too.
    pub SUFFIXES = "co cos corp inc ltd plc bros dept univ assn ave blvd rd etc al esq ph phd govt
        intl jan feb apr aug sep sept oct nov dec oz lb lbs sq yr yrs hrs mins ala ariz calif colo
        conn fla ga ind kan kans ky md mich minn mo mont neb nev okla tenn tex va vt wis wisc wyo
        ont"
}

words! {
    /// Words that start sentences, and are not names.
    pub OPENERS = "the a an this that these those there here it its he she they we i you his her
        their our my your but and yet however meanwhile still so then now also instead although
        though while when where what who why how which if as after before since because despite in
        on at for with by from under during among according some many most more both all each one
        other others another such no not nor neither did do does is are was were last earlier later
        even once only yesterday today mr mrs ms i'm i've we're we've they're don't please to about"
}

words! {
    /// The openers that are still telling when a text has no capitals to go by.
    pub SUBJECTS = "the he she they we it i there this but however meanwhile"
}

words! {
    /// Verbs that attribute a quotation.
    pub SPEECH_VERBS = "said says asked asks added adds wrote writes replied shouted yelled told
        exclaimed tweeted cried screamed wondered joked recalled responded demanded"
}

words! {
    /// What may follow a time of day within its sentence.
    pub AFTER_TIMES = "monday tuesday wednesday thursday friday saturday sunday eastern central
        mountain pacific local jan feb march april may june july aug sept oct nov dec january
        february august september october november december christmas"
}

words! {
    /// Names that end in an exclamation mark.
    pub EXCLAIMED_NAMES = "yahoo jeopardy wham yum e ok"
}

words! {
    /// German words after which a number and a full stop are an ordinal.
    pub BEFORE_ORDINALS = "am im vom zum zur beim der den dem des das die seit ab bis"
}

words! {
    /// Words after which a letter names a kind or a rank.
    pub LETTERED = "war vitamin plan hepatitis type grade class category series serie appendix"
}
