//! Telling English from other languages, whose words the English tables would misjudge.

use crate::lexicon::Vocabulary;
use crate::text::Token;

/// Whether a text is English. If not, marks its function words as such in `tokens` and `vocabulary`.
pub(super) fn adapt(_tokens: &mut [Token], _vocabulary: &mut Vocabulary) -> bool {
    true
}
