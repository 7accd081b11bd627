//! Keys, names and passwords: who a visitor is. Knows nothing of screens.

mod admissions;
mod browsers;
mod guesses;
mod likeness;
pub mod name;
mod password;
mod recovery;
mod reserved;
mod token;

use std::hash::{BuildHasher, RandomState};

use ipnet::IpNet;

use crate::dictionary::Lang;
use crate::limits::{Limits, Origin, Throttle, throttle};
use crate::protocol::{
    Browser, BrowserId, Code, Kind, Me, Password, Player, PlayerId, RecoveryCode, Refusal, Setting,
    Settings, Site, SshKey,
};
use crate::store::{self, Db, Store, account, friends, players};
use crate::support::reloadable::Reloadable;
use crate::support::workers::Workers;
pub use admissions::{Newcomer, Obstacle};
pub use token::Token;

/// What a visitor showed on the way in.
#[derive(Clone)]
pub enum Credential {
    None,
    Key(SshKey),
    Secret(Proof),
    Browser(Browser),
    /// A password that opened no account, and why. The visitor is a guest.
    Refused(Refusal),
}

impl Credential {
    pub fn key(&self) -> Option<&SshKey> {
        match self {
            Self::Key(key) => Some(key),
            _ => None,
        }
    }

    pub fn browser(&self) -> Option<&Browser> {
        match self {
            Self::Browser(browser) => Some(browser),
            _ => None,
        }
    }

    /// The key that was shown, or the one that signed this browser in.
    pub fn key_behind(&self) -> Option<&SshKey> {
        self.key().or_else(|| self.browser()?.key.as_ref())
    }
}

/// Shows that someone knew a player's password, or a guest's code. It is good until a password is
/// set.
#[derive(Clone)]
pub struct Proof {
    pub player: PlayerId,
    hash: Option<String>,
}

/// Makes players, signs them in and changes them, within the limits on each.
pub struct Accounts {
    store: Store,
    site: Reloadable<Site>,
    /// Gives each name that nobody has a counter of guesses of its own.
    decoys: RandomState,
    hasher: password::Hasher,
    new_players: Throttle<IpNet>,
    guesses: guesses::Guesses,
    /// A right password is no guess, but it costs a hash too, so it counts as a command.
    sign_ins: Throttle<IpNet>,
}

fn attempt(admitted: bool) -> Result<(), Refusal> {
    if admitted { Ok(()) } else { Err(Refusal::TooManyAttempts) }
}

impl Accounts {
    pub fn new(
        store: Store,
        workers: Workers,
        limits: &Reloadable<Limits>,
        site: &Reloadable<Site>,
    ) -> Self {
        Self {
            store,
            site: site.clone(),
            decoys: RandomState::new(),
            hasher: password::Hasher(workers),
            new_players: throttle!(limits.new_players_per_address),
            guesses: guesses::Guesses::new(limits),
            sign_ins: throttle!(limits.commands_per_address),
        }
    }

    /// The account that a credential opens, if there is one. A closed server knows no guests.
    pub async fn identify(&self, credential: &Credential) -> Result<Option<Me>, Refusal> {
        let credential = credential.clone();
        let find = move |db: &Db| {
            let player = match credential {
                Credential::Key(key) => players::by_key(db, &key)?,
                Credential::Secret(Proof { player, hash }) => {
                    (players::password_of(db, player)? == hash).then_some(player)
                }
                Credential::Browser(browser) => {
                    store::browsers::is_signed_in(db, &browser)?.then_some(browser.player)
                }
                Credential::None | Credential::Refused(_) => None,
            };
            player.map(|id| account::me(db, id)).transpose()
        };
        Ok(self.store.read(find).await?.filter(|me| self.lets_in(me)))
    }

    fn lets_in(&self, me: &Me) -> bool {
        !self.site.now().shuts_out(Some(&me.player))
    }

    /// Refuses what only an open server does.
    fn ensure_open(&self) -> Result<(), Refusal> {
        let site = self.site.now();
        if site.is_closed() { Err(site.not_invited()) } else { Ok(()) }
    }

    /// On a closed server names are secret, so a guess at one that opens nothing is counted as if
    /// it were an account's. Returns whether that was so.
    fn count_decoy(&self, origin: Origin, name: &str) -> Result<bool, Refusal> {
        if !self.site.now().is_closed() {
            return Ok(false);
        }
        // No player has a negative id.
        let decoy = PlayerId(self.decoys.hash_one(name::key(name)).cast_signed() | i64::MIN);
        self.guesses.count(origin, decoy).map(|_| true)
    }

    pub async fn by_name(&self, name: &str) -> Result<Player, Refusal> {
        let key = name::key(name);
        Ok(self.store.read(move |db| players::by_name(db, &key)).await?)
    }

    pub async fn is_a_guests_name(&self, name: &str) -> bool {
        let Ok(name) = name::parse(name) else { return false };
        let holder = self.store.read(move |db| players::holder_of(db, &name, None)).await;
        matches!(holder, Ok(Some(Kind::Guest)))
    }

    /// The SSH user name if it will do as a name and is free, else a made-up one.
    pub async fn suggest_name(&self, user: &str, lang: Lang) -> Result<String, Refusal> {
        let mut name = name::parse(user).unwrap_or_else(|_| name::made_up(lang));
        let suggestion = self.store.read(move |db| {
            while players::holder_of(db, &name, None)?.is_some() {
                name = name::made_up(lang);
            }
            Ok(name.shown)
        });
        Ok(suggestion.await?)
    }

    /// Makes a player of `kind`, entered by `key` if there is one.
    pub async fn register(
        &self,
        origin: Origin,
        kind: Kind,
        key: Option<SshKey>,
        name: &str,
        settings: Settings,
    ) -> Result<Me, Refusal> {
        self.ensure_open()?;
        let name = name::parse(name)?;
        attempt(self.new_players.admits_from(origin))?;
        let me = self.store.write(move |db| {
            // The same new key may have registered a moment ago on another screen.
            if let Some(known) =
                key.as_ref().map(|key| players::by_key(db, key)).transpose()?.flatten()
            {
                return account::me(db, known);
            }
            if players::holder_of(db, &name, None)? == Some(Kind::Guest) {
                return Err(Refusal::GuestsName.into());
            }
            let id = players::create(db, &name, kind, settings)?;
            key.iter().try_for_each(|key| players::add_key(db, id, key))?;
            account::me(db, id)
        });
        Ok(me.await?)
    }

    /// Checks a name and a password that came with a connection, and gives the credential that they
    /// earn.
    pub async fn credential_of(
        &self,
        origin: Origin,
        name: &str,
        password: Password,
    ) -> Credential {
        if password.reveal().is_empty() {
            return Credential::None;
        }
        let proof = self.check_password(origin, name, password).await;
        proof.map_or_else(Credential::Refused, Credential::Secret)
    }

    pub async fn has_password(&self, name: &str) -> bool {
        self.stored_password(name).await.is_ok()
    }

    pub async fn check_password(
        &self,
        origin: Origin,
        name: &str,
        password: Password,
    ) -> Result<Proof, Refusal> {
        attempt(self.sign_ins.admits_from(origin))?;
        let stored = self.stored_password(name).await;
        // Only where names are public may an unknown one be answered sooner.
        if matches!(stored, Err(Refusal::WrongPassword)) && self.count_decoy(origin, name)? {
            self.hasher.hash(Password::new("takes as long as a check")).await?;
        }
        let stored = stored?;
        let guess = self.guesses.count(origin, stored.player)?;
        let verified = self.hasher.verify(password, stored.hash.clone().unwrap_or_default()).await;
        if verified != Err(Refusal::WrongPassword) {
            self.guesses.give_back(guess);
        }
        verified.map(|()| stored)
    }

    async fn stored_password(&self, name: &str) -> Result<Proof, Refusal> {
        let player = match self.by_name(name).await {
            Err(Refusal::NoSuchPlayer) => return Err(Refusal::WrongPassword),
            found => found?.id,
        };
        let hash = self.store.read(move |db| players::password_of(db, player)).await?;
        hash.is_some().then_some(Proof { player, hash }).ok_or(Refusal::WrongPassword)
    }

    /// Runs a search by a table's, a tournament's or a guest's code. Wrong codes are counted, so
    /// that they cannot be guessed in bulk. A right one is not, as a whole class may share it.
    pub async fn try_code<T>(
        &self,
        origin: Origin,
        search: impl Future<Output = Result<T, Refusal>>,
    ) -> Result<T, Refusal> {
        let guess = self.guesses.count_code(origin)?;
        let found = search.await;
        if !matches!(found, Err(Refusal::NoSuchTable | Refusal::NoSuchSeat)) {
            self.guesses.give_back(guess);
        }
        found
    }

    pub async fn resume(&self, origin: Origin, code: Code) -> Result<Proof, Refusal> {
        self.ensure_open()?;
        let search =
            async { Ok(self.store.read(move |db| players::by_resume_code(db, &code)).await?) };
        Ok(Proof { player: self.try_code(origin, search).await?, hash: None })
    }

    /// A password that replaces another signs out every browser but the one that sets it.
    pub async fn set_password(
        &self,
        origin: Origin,
        id: PlayerId,
        password: Password,
        own_browser: Option<BrowserId>,
    ) -> Result<(Me, RecoveryCode), Refusal> {
        self.guesses.count_new_password(origin)?;
        let hash = self.hasher.hash(password).await?;
        self.change_with_a_new_code(id, move |db| {
            if players::password_of(db, id)?.is_some() {
                store::browsers::remove_all(db, id, own_browser)?;
            }
            players::set_password(db, id, &hash)
        })
        .await
    }

    /// Sets a random password, ends every browser and the recovery code, and returns the password.
    pub async fn reset_password(&self, id: PlayerId) -> Result<(Password, Me), Refusal> {
        let password = Password::new(
            &[Code::random(), Code::random()].map(|code| code.reveal().to_lowercase()).join("-"),
        );
        let hash = self.hasher.hash(password.clone()).await?;
        let me = self.change(id, move |db| {
            store::browsers::remove_all(db, id, None)?;
            players::set_password(db, id, &hash)
        });
        Ok((password, me.await?))
    }

    pub async fn rename(&self, id: PlayerId, name: &str) -> Result<Me, Refusal> {
        let name = name::parse(name)?;
        self.change(id, move |db| players::rename(db, id, &name)).await
    }

    pub async fn set(&self, id: PlayerId, setting: Setting) -> Result<Me, Refusal> {
        self.change(id, move |db| players::set(db, id, setting)).await
    }

    pub async fn link_key(&self, id: PlayerId, key: SshKey) -> Result<Me, Refusal> {
        self.change(id, move |db| match players::by_id(db, id)?.kind {
            Kind::Guest => Err(Refusal::NeedsAccount.into()),
            _ => players::add_key(db, id, &key),
        })
        .await
    }

    pub async fn remove_key(&self, id: PlayerId, fingerprint: String) -> Result<Me, Refusal> {
        self.change(id, move |db| account::remove_key(db, id, &fingerprint)).await
    }

    pub async fn block(&self, id: PlayerId, other: PlayerId, blocked: bool) -> Result<Me, Refusal> {
        if id == other {
            return Err(Refusal::Yourself);
        }
        self.change(id, move |db| account::set_blocked(db, id, other, blocked)).await
    }

    pub async fn follow(
        &self,
        id: PlayerId,
        other: PlayerId,
        followed: bool,
    ) -> Result<Me, Refusal> {
        if id == other {
            return Err(Refusal::Yourself);
        }
        self.change(id, move |db| friends::set_followed(db, id, other, followed)).await
    }

    pub async fn delete(&self, id: PlayerId) -> Result<(), Refusal> {
        Ok(self.store.write(move |db| account::delete(db, id)).await?)
    }

    async fn change(
        &self,
        id: PlayerId,
        change: impl FnOnce(&Db) -> store::Result<()> + Send + 'static,
    ) -> Result<Me, Refusal> {
        Ok(self.store.write(move |db| change(db).and_then(|()| account::me(db, id))).await?)
    }
}
