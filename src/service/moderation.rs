//! Bans, mutes and unlisting: imposing and lifting them, and finding those that cover a visitor.

use std::collections::BTreeSet;
use std::net::IpAddr;
use std::time::Duration;

use ipnet::IpNet;
use jiff::Timestamp;

use super::Service;
use super::operator::{Result, ensure};
use crate::accounts::name;
use crate::limits::Origin;
use crate::protocol::{
    Complaint, Identity, Kind, MAX_REASON_CHARS, Me, Player, PlayerId, Profile, Ruling, Sanction,
    SanctionNotice, Sighting, plain_text,
};
use crate::store::{
    self, Db, account, browsers, codes, complaints, guests, players, profile, rushes, sanctions,
    talk, tournament_chat,
};
use crate::support::steady_time;

const NOT_IN_FORCE: &str = "no such sanction is in force; `balda admin bans` lists them";

/// A sanction as the operator sees it.
pub struct InForce {
    pub sanction: Sanction,
    pub ruling: Ruling,
    /// The player whom it names, unless that account has been deleted.
    pub player: Option<Player>,
}

/// All that the operator can know of a player.
pub struct Dossier {
    pub me: Me,
    pub profile: Profile,
    pub joined_at: Option<Timestamp>,
    pub sightings: Vec<Sighting>,
    /// This includes the sanctions on the player's keys and addresses.
    pub sanctions: Vec<InForce>,
    pub complaints: Vec<Complaint>,
}

/// `#7` stands for player 7, who may have no name, or one that has passed to someone else.
fn id_in(name: &str) -> Option<PlayerId> {
    name.strip_prefix('#')?.parse().ok().map(PlayerId)
}

impl Service {
    fn notice(&self, who: Identity, kind: fn(&Sanction) -> bool) -> Option<Box<SanctionNotice>> {
        let moderation = self.moderation.borrow();
        let (ruling, until) = moderation.ruling_on(who, kind)?;
        let reason = ruling.reason.clone();
        Some(Box::new(SanctionNotice { until, reason, contact: self.site.now().contact.clone() }))
    }

    pub(super) fn ban_on(&self, who: Identity) -> Option<Box<SanctionNotice>> {
        self.notice(who, Sanction::is_a_ban)
    }

    pub(super) fn mute_on(&self, who: Identity) -> Option<Box<SanctionNotice>> {
        self.notice(who, |sanction| matches!(sanction, Sanction::Mute(_)))
    }

    pub fn ban_on_address(&self, address: IpAddr) -> Option<Box<SanctionNotice>> {
        self.ban_on(Identity::of_address(address))
    }

    /// Finds a player for the operator, by name or as `#ID`.
    pub async fn find_player(&self, name: &str) -> Result<Player> {
        match id_in(name) {
            Some(id) => Ok(self.store.read(move |db| players::by_id(db, id)).await?),
            None => Ok(self.player_named(name).await?),
        }
    }

    /// Replaces an earlier ruling on the same sanction. With no `time`, it stands until lifted.
    pub async fn impose(
        &self,
        sanction: Sanction,
        time: Option<Duration>,
        reason: Option<&str>,
    ) -> Result<InForce> {
        let reason =
            reason.map(|text| plain_text(text, usize::MAX)).filter(|text| !text.is_empty());
        ensure(
            reason.as_ref().is_none_or(|text| text.chars().count() <= MAX_REASON_CHARS),
            format!("a reason has at most {MAX_REASON_CHARS} characters"),
        )?;
        let player = match sanction.player() {
            Some(id) => Some(self.store.read(move |db| players::by_id(db, id)).await?),
            None => None,
        };
        let guest_networks = match &player {
            Some(guest)
                if guest.kind == Kind::Guest && !matches!(sanction, Sanction::Unlist(_)) =>
            {
                self.networks_of(guest.id).await?
            }
            _ => Vec::new(),
        };
        let now = Timestamp::now();
        let until = time.and_then(|time| now.checked_add(time).ok());
        let ruling =
            Ruling { since: Some(now), until, reason, guest_networks, ..Ruling::default() };
        let stored_sanction = sanction.clone();
        let stored_ruling = ruling.clone();
        self.change_sanctions(move |db| sanctions::impose(db, &stored_sanction, &stored_ruling))
            .await?;
        if let Sanction::BanAccount(player) = sanction {
            self.lobby.expel_from_tournaments(player).await?;
        }
        Ok(InForce { sanction, ruling, player })
    }

    /// Those that the lobby remembers, and those that the sanctions on the player already hold.
    async fn networks_of(&self, player: PlayerId) -> Result<Vec<IpNet>> {
        let mut seen = self.lobby.sightings(player).await?;
        // The unknown address stands for everyone behind a proxy that names nobody, so it is left
        // out.
        seen.retain(|seen| seen.address != Origin::UNKNOWN.address);
        let mut networks = BTreeSet::from_iter(
            seen.iter().filter_map(|seen| Origin::new(seen.address, &[]).limited_as()),
        );
        for (sanction, ruling) in &self.moderation.borrow().sanctions {
            if sanction.player() == Some(player) {
                networks.extend(&ruling.guest_networks);
            }
        }
        Ok(networks.into_iter().collect())
    }

    pub async fn lift(&self, sanction: Sanction) -> Result<()> {
        self.lift_where(|found| found.sanction == sanction).await
    }

    /// Lifts one kind of sanction from each player whom `bans` lists under this name. A guest's
    /// name may have passed to someone else since, so the name's present holder would not do.
    pub async fn lift_from(&self, name: &str, kind: fn(PlayerId) -> Sanction) -> Result<()> {
        if let Some(id) = id_in(name) {
            return self.lift(kind(id)).await;
        }
        self.lift_where(|InForce { sanction, player, .. }| {
            player.as_ref().is_some_and(|player| {
                *sanction == kind(player.id) && name::key(&player.name) == name::key(name)
            })
        })
        .await
    }

    async fn lift_where(&self, is_meant: impl Fn(&InForce) -> bool) -> Result<()> {
        let meant = Vec::from_iter(self.sanctions().await?.into_iter().filter(is_meant));
        ensure(!meant.is_empty(), NOT_IN_FORCE)?;
        let lift = move |db: &Db| meant.iter().try_for_each(|it| sanctions::lift(db, &it.sanction));
        Ok(self.change_sanctions(lift).await?)
    }

    /// Stores a change, and then has every session look at the sanctions again.
    async fn change_sanctions(
        &self,
        change: impl FnOnce(&Db) -> store::Result<()> + Send + 'static,
    ) -> store::Result<()> {
        let _in_turn = self.sanctions_lock.lock().await;
        let stored = self.store.write(|db| change(db).and_then(|()| sanctions::all(db))).await?;
        self.moderation.send_modify(|moderation| moderation.sanctions = stored);
        Ok(())
    }

    pub async fn sanctions(&self) -> Result<Vec<InForce>> {
        let named = self.store.read(|db| {
            let all = sanctions::all(db)?.into_iter().filter(|(_, ruling)| ruling.is_in_force());
            Ok(Vec::from_iter(all.map(|(sanction, ruling)| {
                let player = sanction.player().and_then(|id| players::by_id(db, id).ok());
                InForce { sanction, ruling, player }
            })))
        });
        Ok(named.await?)
    }

    pub async fn dossier(&self, id: PlayerId) -> Result<Dossier> {
        let sightings = self.lobby.sightings(id).await?;
        let mut sanctions = self.sanctions().await?;
        let read = self.store.read(move |db| {
            let me = account::me(db, id)?;
            sanctions.retain(|found| concerns(found, &me, &sightings));
            Ok(Dossier {
                profile: profile::load(db, me.player.clone(), Some(id))?,
                joined_at: players::joined_at(db, id)?,
                complaints: complaints::list(db, Some(id))?,
                me,
                sightings,
                sanctions,
            })
        });
        Ok(read.await?)
    }

    /// Removes what is kept only for a time. A sanction has stopped counting before this.
    pub(super) async fn remove_what_has_expired(&self) {
        let now = Timestamp::now();
        self.store.write_behind(move |db| complaints::remove_old(db, now));
        self.store.write_behind(move |db| tournament_chat::remove_old(db, now));
        self.store.write_behind(|db| rushes::remove_old(db, steady_time::now()));
        self.store.write_behind(move |db| talk::remove_old_lines(db, now));
        self.store.write_behind(move |db| codes::remove_old(db, now));
        self.store.write_behind(move |db| browsers::remove_expired(db, now));
        self.store.write_behind(move |db| store::admissions::end_expired(db, now));
        self.store.write_behind(move |db| store::notices::remove_old(db, now));
        self.store.write_behind(move |db| guests::prune(db, now));
        let has_ended = !self.moderation.borrow().sanctions.values().all(Ruling::is_in_force);
        if has_ended
            && let Err(error) =
                self.change_sanctions(move |db| sanctions::remove_ended(db, now)).await
        {
            tracing::warn!(%error, "sanctions that have ended could not be removed");
        }
    }
}

fn concerns(InForce { sanction, ruling, .. }: &InForce, me: &Me, sightings: &[Sighting]) -> bool {
    let covers_address = |&Sighting { address, .. }: &Sighting| {
        let key = me.keys.first().map(|(key, _)| key);
        let is_guest = me.player.kind == Kind::Guest;
        let who = Identity { address, key, player: Some(me.player.id), is_guest };
        sanction.covers_until(ruling, who).is_some()
    };
    match sanction {
        Sanction::BanKey(banned) => me.keys.iter().any(|(key, _)| key.fingerprint == *banned),
        _ => sanction.player() == Some(me.player.id) || sightings.iter().any(covers_address),
    }
}
