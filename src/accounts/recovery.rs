//! The code that replaces a forgotten password.

use super::{Accounts, Token, attempt};
use crate::limits::Origin;
use crate::protocol::{Me, Password, Player, PlayerId, RecoveryCode, Refusal};
use crate::store::{self, Db, browsers, players};

/// Like a token, a code is too long to guess, so it is hashed in the same quick way.
pub(super) fn hash(code: &RecoveryCode) -> String {
    Token::read(&code.reveal()).hash()
}

impl Accounts {
    /// The player whose name and code these are. A wrong code counts as a wrong password.
    pub async fn check_recovery_code(
        &self,
        origin: Origin,
        name: &str,
        code: &RecoveryCode,
    ) -> Result<Player, Refusal> {
        attempt(self.sign_ins.admits_from(origin))?;
        let player = match self.by_name(name).await {
            Err(Refusal::NoSuchPlayer) => None,
            found => Some(found?),
        };
        // An account with no password is counted as a decoy when its password is guessed. It has no
        // recovery code either, and another counter here would give it away.
        let is_a_decoy = self.site.now().is_closed() && !self.has_password(name).await;
        let Some(player) = player.filter(|_| !is_a_decoy) else {
            self.count_decoy(origin, name)?;
            return Err(Refusal::WrongRecoveryCode);
        };
        let guess = self.guesses.count(origin, player.id)?;
        let (id, hash) = (player.id, hash(code));
        if !self.store.read(move |db| players::has_recovery_hash(db, id, &hash)).await? {
            return Err(Refusal::WrongRecoveryCode);
        }
        self.guesses.give_back(guess);
        Ok(player)
    }

    /// Uses a code up, sets the password and signs out every browser. One write does it all, so
    /// that two visitors cannot share a code.
    pub async fn recover(
        &self,
        origin: Origin,
        id: PlayerId,
        code: &RecoveryCode,
        password: Password,
    ) -> Result<(Me, RecoveryCode), Refusal> {
        self.guesses.count_new_password(origin)?;
        let (used, password_hash) = (hash(code), self.hasher.hash(password).await?);
        self.change_with_a_new_code(id, move |db| {
            if !players::has_recovery_hash(db, id, &used)? {
                return Err(Refusal::WrongRecoveryCode.into());
            }
            browsers::remove_all(db, id, None)?;
            players::set_password(db, id, &password_hash)
        })
        .await
    }

    pub async fn replace_recovery_code(
        &self,
        origin: Origin,
        id: PlayerId,
    ) -> Result<(Me, RecoveryCode), Refusal> {
        self.guesses.count_new_password(origin)?;
        self.change_with_a_new_code(id, |_| Ok(())).await
    }

    /// Makes a change, and in the same write gives the account a new code.
    pub(super) async fn change_with_a_new_code(
        &self,
        id: PlayerId,
        change: impl FnOnce(&Db) -> store::Result<()> + Send + 'static,
    ) -> Result<(Me, RecoveryCode), Refusal> {
        let code = RecoveryCode::random();
        let hash = hash(&code);
        let both =
            move |db: &Db| change(db).and_then(|()| players::set_recovery_hash(db, id, &hash));
        Ok((self.change(id, both).await?, code))
    }
}
