//! The binary tables, which are read in place: nothing is parsed or copied at start-up.

mod container;
mod perfect_hash;

pub use container::{Format, Numbers, checksum};
pub use perfect_hash::PerfectHash;

use crate::{Error, ErrorCode, Result};

/// The container of the `syntax` pack.
pub const SYNTAX_PACK: Format = Format { name: "syntax", magic: *b"GMSY", version: 1 };
/// The container of the `wordnet` pack.
pub const WORDNET_PACK: Format = Format { name: "wordnet", magic: *b"GMWN", version: 1 };

/// The bytes of every table and pack that a call may read.
#[derive(Clone, Copy, Default)]
pub struct Tables<'a> {
    /// Stems, document frequencies and habits of words.
    pub lexicon: &'a [u8],
    /// The gazetteer and the name model.
    pub entities: &'a [u8],
    /// The default method's model.
    pub ranker: &'a [u8],
    /// The category model.
    pub aspects: &'a [u8],
    /// The tagger and parser, if loaded.
    pub syntax: Option<&'a [u8]>,
    /// WordNet, if loaded.
    pub wordnet: Option<&'a [u8]>,
}

impl<'a> Tables<'a> {
    /// The embedded tables, with no packs.
    #[cfg(feature = "bundled")]
    pub fn bundled() -> Self {
        Self {
            lexicon: include_bytes!("../../tables/lexicon.bin"),
            entities: include_bytes!("../../tables/entities.bin"),
            ranker: include_bytes!("../../tables/ranker.bin"),
            aspects: include_bytes!("../../tables/aspects.bin"),
            syntax: None,
            wordnet: None,
        }
    }

    /// Adds the `syntax` pack, after checking that it is whole.
    pub fn with_syntax(self, pack: &'a [u8]) -> Result<Self> {
        SYNTAX_PACK.verify(pack)?;
        Ok(Self { syntax: Some(pack), ..self })
    }

    /// Adds the `wordnet` pack, after checking that it is whole.
    pub fn with_wordnet(self, pack: &'a [u8]) -> Result<Self> {
        WORDNET_PACK.verify(pack)?;
        Ok(Self { wordnet: Some(pack), ..self })
    }

    /// The `syntax` pack, or an error that says how to load it.
    pub fn require_syntax(&self) -> Result<&'a [u8]> {
        require(self.syntax, SYNTAX_PACK.name)
    }

    /// The `wordnet` pack, or an error that says how to load it.
    pub fn require_wordnet(&self) -> Result<&'a [u8]> {
        require(self.wordnet, WORDNET_PACK.name)
    }
}

fn require<'a>(pack: Option<&'a [u8]>, name: &'static str) -> Result<&'a [u8]> {
    pack.ok_or_else(|| Error {
        code: ErrorCode::PackNotLoaded,
        message: format!("This call needs the \"{name}\" pack. Name it when loading: load({{ packs: [\"{name}\"] }})."),
        missing_pack: Some(name),
    })
}
