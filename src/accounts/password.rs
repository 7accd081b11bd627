//! Argon2id, on worker threads.

use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use argon2::{Algorithm, Argon2, Params, Version};

use crate::protocol::{Password, Refusal};
use crate::support::workers::{Urgency, Workers};

// OWASP's minimum for Argon2id: 19 MiB, two passes, one lane.
const MEMORY_KIB: u32 = 19 * 1024;
const PASSES: u32 = 2;
const LANES: u32 = 1;

/// Hashes and checks passwords on the workers, since each takes too long for an async thread.
pub struct Hasher(pub Workers);

impl Hasher {
    pub async fn hash(&self, password: Password) -> Result<String, Refusal> {
        password.check_length()?;
        let hash = self.0.run(Urgency::SignIn, move |_| {
            let params = Params::new(MEMORY_KIB, PASSES, LANES, None).ok()?;
            let argon2 = Argon2::new(Algorithm::Argon2id, Version::V0x13, params);
            Some(argon2.hash_password(password.reveal().as_bytes()).ok()?.to_string())
        });
        hash.await?.ok_or(Refusal::Internal)
    }

    pub async fn verify(&self, password: Password, hash: String) -> Result<(), Refusal> {
        let matches = self.0.run(Urgency::SignIn, move |_| {
            let verify =
                |hash| Argon2::default().verify_password(password.reveal().as_bytes(), &hash);
            PasswordHash::new(&hash).is_ok_and(|hash: PasswordHash| verify(hash).is_ok())
        });
        if matches.await? { Ok(()) } else { Err(Refusal::WrongPassword) }
    }
}
