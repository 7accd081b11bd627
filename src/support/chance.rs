//! The server's one source of chance in play, so that a test can fix all of it with one seed.
//!
//! Secrets such as codes and keys do not come from here, and are random even in a test.

use std::fmt::Display;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use sha2::{Digest, Sha256};

/// Gives each purpose a seed of its own. A seed does not depend on which others were asked for
/// first, and tells nothing about them.
#[derive(Clone)]
pub struct Chance {
    secret: [u8; 32],
}

impl Chance {
    /// Nobody can foresee this chance, unless a test has set `BALDA_TEST_SEED`. Only the builds
    /// that tests and benchmarks make look at that variable.
    pub fn for_a_server() -> Self {
        match std::env::var("BALDA_TEST_SEED") {
            Ok(seed) if cfg!(feature = "internals") => Self::fixed(&seed),
            _ => Self { secret: rand::random() },
        }
    }

    pub fn fixed(seed: &str) -> Self {
        Self { secret: Sha256::digest(seed).into() }
    }

    /// The same purpose always gets the same seed, so name it by all that should change it.
    pub fn seed_for(&self, purpose: impl Display) -> u64 {
        let hash = Sha256::new().chain_update(self.secret).chain_update(purpose.to_string());
        hash.finalize().iter().take(8).fold(0, |seed, &byte| seed << 8 | u64::from(byte))
    }

    pub fn rng_for(&self, purpose: impl Display) -> Xoshiro256PlusPlus {
        Xoshiro256PlusPlus::seed_from_u64(self.seed_for(purpose))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_follows_from_the_secret_and_the_purpose_alone() {
        let seed = Chance::fixed("a").seed_for("bot");
        assert_eq!(Chance::fixed("a").seed_for("bot"), seed);
        assert_ne!(Chance::fixed("b").seed_for("bot"), seed);
        assert_ne!(Chance::fixed("a").seed_for("puzzle"), seed);
        assert_ne!(Chance::for_a_server().seed_for("bot"), Chance::for_a_server().seed_for("bot"));
    }
}
