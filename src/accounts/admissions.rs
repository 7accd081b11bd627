//! The operator's invitations: making them, and coming in by one.

use jiff::Timestamp;

use super::{Accounts, Proof, Token, attempt, name, recovery};
use crate::dictionary::Lang;
use crate::limits::Origin;
use crate::protocol::{
    Admission, EntryCode, Kind, Me, Password, PlayerId, RecoveryCode, Refusal, Setting, Settings,
    SshKey,
};
use crate::store::players::Name;
use crate::store::{self, Db, account, admissions, browsers, players};

/// Why a name in the operator's list cannot be invited.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Obstacle {
    Unfit(Refusal),
    /// This earlier name of the list looks the same.
    Repeats(String),
    /// The name is that of an account which an earlier invitation made.
    InvitedBefore,
    /// The name is that of a player who came by themselves.
    Taken,
}

/// An invitation for each name, or else each name that stands in the way.
pub type Invited = Result<Vec<(Admission, EntryCode)>, Vec<(String, Obstacle)>>;

/// Someone who has an invitation for anyone, and the account that they want.
pub struct Newcomer {
    pub name: String,
    pub key: Option<SshKey>,
    pub password: Option<Password>,
    pub settings: Settings,
}

/// Like a token, a code is too long to guess, so it is hashed in the same quick way.
fn hash(code: &EntryCode) -> String {
    Token::read(&code.reveal()).hash()
}

fn issue(
    db: &Db,
    owner: Option<PlayerId>,
    until: Timestamp,
) -> store::Result<(Admission, EntryCode)> {
    let code = EntryCode::random();
    Ok((admissions::add(db, owner, &hash(&code), until)?, code))
}

/// The account that has the name, if it may be invited again, or nothing if the name is free.
fn account_for(
    db: &Db,
    name: &Name,
    again: bool,
) -> store::Result<Result<Option<PlayerId>, Obstacle>> {
    if players::holder_of(db, name, None)?.is_none() {
        return Ok(Ok(None));
    }
    let holder = players::by_name(db, &name.key)?.id;
    Ok(match admissions::has_made(db, holder)? {
        true if again => Ok(Some(holder)),
        true => Err(Obstacle::InvitedBefore),
        false => Err(Obstacle::Taken),
    })
}

impl Accounts {
    /// Makes an account and an invitation for each name, or for none of them. With `again`, one who
    /// was invited before gets a new code. With no names, the one invitation is for anyone.
    pub async fn invite(
        &self,
        names: Vec<String>,
        until: Timestamp,
        again: bool,
    ) -> Result<Invited, Refusal> {
        let settings = Settings::in_language(self.site.now().default_lang);
        let invited = self.store.write(move |db| {
            if names.is_empty() {
                return Ok(Ok(vec![issue(db, None, until)?]));
            }
            let (mut fit, mut obstacles) = (Vec::<(Name, Option<PlayerId>)>::new(), Vec::new());
            for typed in names {
                let found = match name::parse(&typed) {
                    Err(refusal) => Err(Obstacle::Unfit(refusal)),
                    Ok(name) => match fit.iter().find(|(earlier, _)| earlier.key == name.key) {
                        Some((earlier, _)) => Err(Obstacle::Repeats(earlier.shown.clone())),
                        None => account_for(db, &name, again)?.map(|account| (name, account)),
                    },
                };
                match found {
                    Ok(found) => fit.push(found),
                    Err(obstacle) => obstacles.push((typed, obstacle)),
                }
            }
            if !obstacles.is_empty() {
                return Ok(Err(obstacles));
            }
            let invite = |(name, account): (Name, Option<PlayerId>)| {
                let create = || players::create(db, &name, Kind::Account, settings);
                issue(db, Some(account.map_or_else(create, Ok)?), until)
            };
            fit.into_iter().map(invite).collect::<store::Result<_>>().map(Ok)
        });
        Ok(invited.await?)
    }

    /// Looking does not use an invitation. A wrong code counts as a wrong password.
    pub async fn admission(&self, origin: Origin, code: &EntryCode) -> Result<Admission, Refusal> {
        let (guess, hash) = (self.guesses.count_entry_code(origin)?, hash(code));
        let found = self.store.read(move |db| admissions::find(db, &hash, Timestamp::now())).await;
        let found = found.map_err(Refusal::from);
        if found != Err(Refusal::DeadInvitation) {
            self.guesses.give_back(guess);
        }
        found
    }

    /// Uses an invitation that has an owner. It stays good, so that they can come back by it.
    pub async fn enter(&self, code: &EntryCode, lang: Lang) -> Result<Proof, Refusal> {
        let (hash, default_lang) = (hash(code), self.site.now().default_lang);
        let proof = self.store.write(move |db| {
            let admission = admissions::find(db, &hash, Timestamp::now())?;
            let player = admission.owner.as_ref().ok_or(Refusal::NeedsName)?.id;
            // The account was made before anyone knew which language its owner reads.
            if admission.uses == 0 && account::me(db, player)?.settings.interface == default_lang {
                players::set(db, player, Setting::Interface(lang))?;
            }
            admissions::count_use(db, &admission)?;
            Ok(Proof { player, hash: players::password_of(db, player)? })
        });
        Ok(proof.await?)
    }

    /// Makes an account by an invitation for anyone. One with a password gets a recovery code.
    pub async fn enrol(
        &self,
        origin: Origin,
        code: &EntryCode,
        Newcomer { name, key, password, settings }: Newcomer,
    ) -> Result<(Me, Option<RecoveryCode>), Refusal> {
        // The code comes first, so that only its holder learns whether a name is taken.
        if self.admission(origin, code).await?.owner.is_some() {
            return Err(Refusal::DeadInvitation);
        }
        let (name, code_hash) = (name::parse(&name)?, hash(code));
        attempt(self.new_players.admits_from(origin))?;
        let password_hash = match password {
            Some(password) => Some(self.hasher.hash(password).await?),
            None if key.is_some() => None,
            None => return Err(Refusal::PasswordLength),
        };
        let enrolled = self.store.write(move |db| {
            admissions::count_use(db, &admissions::find(db, &code_hash, Timestamp::now())?)?;
            let id = players::create(db, &name, Kind::Account, settings)?;
            key.iter().try_for_each(|key| players::add_key(db, id, key))?;
            let Some(password_hash) = password_hash else {
                return Ok((account::me(db, id)?, None));
            };
            let code = RecoveryCode::random();
            players::set_password(db, id, &password_hash)?;
            players::set_recovery_hash(db, id, &recovery::hash(&code))?;
            Ok((account::me(db, id)?, Some(code)))
        });
        Ok(enrolled.await?)
    }

    /// Ends an invitation, and signs its owner's browsers out.
    pub async fn withdraw(&self, admission: Admission) -> Result<(), Refusal> {
        let withdrawn = self.store.write(move |db| {
            admissions::end(db, admission.id)?;
            admission.owner.map_or(Ok(()), |owner| browsers::remove_all(db, owner.id, None))
        });
        Ok(withdrawn.await?)
    }
}
