//! The secret by which a browser is known.

use data_encoding::HEXLOWER;
use sha2::{Digest, Sha256};

/// The secret in a browser's cookie or in a sign-in link. It has no `Debug`, so that it cannot
/// reach a log.
#[derive(Clone)]
pub struct Token(String);

impl Token {
    /// 192 bits, in characters that any terminal takes for part of a link.
    pub(super) fn random() -> Self {
        Self(HEXLOWER.encode(&rand::random::<[u8; 24]>()))
    }

    /// Takes whatever a visitor shows as a token. Only the store can tell whether it is right.
    pub fn read(text: &str) -> Self {
        Self(text.to_owned())
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }

    /// A token is too long to guess, so a quick hash with no salt is enough.
    pub(crate) fn hash(&self) -> String {
        HEXLOWER.encode(&Sha256::digest(&self.0))
    }
}
