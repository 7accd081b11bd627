//! Suggesting the head starts that make a game between friends even.

use std::sync::Arc;

use super::Result;
use super::caller::Caller;
use crate::dictionary::Lang;
use crate::engine::{Edge, fair_head_starts};
use crate::protocol::{GameId, Occupant, Opponent, PlayerId, Record, Refusal, Slot, Terms};
use crate::rules::{Favour, Format, Seat};
use crate::store::history::{self, Filter};
use crate::store::{self, Db, games, players};

/// People improve, so only this many of their latest games together are looked at.
const GAMES_TO_GO_BY: usize = 5;

impl Caller {
    pub async fn suggest_head_starts(&self, table: GameId) -> Result<()> {
        let presence = self.presence.as_ref().ok_or(Refusal::NeedsAccount)?;
        let agenda = Arc::clone(&presence.agenda.borrow());
        let offer = agenda.offer(table).ok_or(Refusal::NoSuchTable)?;
        let expected = |slot: &Slot| match slot {
            Slot::Open => None,
            Slot::Invited(player) => {
                Some(Occupant::Player { player: player.clone(), rating: None })
            }
            Slot::Taken(occupant) => Some(occupant.clone()),
        };
        let seats = offer.slots.iter().map(expected).collect();
        let favour = self.fair_favour(offer.terms.format, seats).await?;
        self.service.lobby.grant(self.player()?, table, favour).await
    }

    pub async fn offer_a_fair_rematch(&self) -> Result<GameId> {
        let of = self.finished_game().await?;
        if !of.is_among_friends() {
            return Err(Refusal::BadTerms);
        }
        self.ensure_rematch_is_welcome(&of).await?;
        let seats = of.seats.iter().cloned().map(Some).collect();
        let favour = self.fair_favour(of.game.format(), seats).await?;
        let kindness = of.terms().kindness.with(favour).ok_or(Refusal::BadTerms)?;
        let terms = Terms { kindness, ..of.terms() };
        self.service.lobby.rematch(self.entrant().await?, terms, of).await
    }

    /// Each seat is compared with the caller's. One of which nothing is known counts as its equal.
    async fn fair_favour(&self, format: Format, seats: Vec<Option<Occupant>>) -> Result<Favour> {
        let me = self.player()?;
        let own = seats.iter().flatten().find(|seat| seat.id() == Some(me));
        let own = own.cloned().ok_or(Refusal::NotSeated)?;
        let edges = self.service.store.read(move |db| {
            let of_seat = |seat: &Option<Occupant>| match seat {
                Some(other) if *other != own => edge_over(db, format.lang, other, &own, me),
                _ => Ok(None),
            };
            seats.iter().map(of_seat).collect::<store::Result<Vec<_>>>()
        });
        let edges = edges.await?;
        if edges.iter().all(Option::is_none) {
            return Err(Refusal::NothingToCompare);
        }
        let edges = Vec::from_iter(edges.into_iter().map(Option::unwrap_or_default));
        Ok(Favour::HeadStarts(fair_head_starts(format, &edges)))
    }
}

/// How much better `other` plays than `own`, whose seat the player `me` holds. Their games together
/// say more than their ratings do, and guests and the people at one device have nothing else.
fn edge_over(
    db: &Db,
    lang: Lang,
    other: &Occupant,
    own: &Occupant,
    me: PlayerId,
) -> store::Result<Option<Edge>> {
    let records = games_with(db, lang, other, me)?;
    let meetings = records
        .iter()
        .filter_map(|record| Some((&record.game, seat_of(other, record)?, seat_of(own, record)?)));
    if let Some(edge) = Edge::by_games(meetings) {
        return Ok(Some(edge));
    }
    let ratings = rating_of(db, lang, other)?.zip(rating_of(db, lang, own)?);
    Ok(ratings.map(|(other, own)| Edge::by_ratings(lang, other, own)))
}

fn games_with(db: &Db, lang: Lang, other: &Occupant, me: PlayerId) -> store::Result<Vec<Record>> {
    let opponent = match other {
        Occupant::Bot(level) => Opponent::Bot(*level),
        Occupant::Player { player, .. } | Occupant::Sharer { player, .. } => {
            Opponent::Player(player.clone())
        }
    };
    let filter =
        Filter { opponent: Some(&opponent), lang: Some(lang), ..Filter::all(me, Some(me)) };
    let latest = history::page(db, filter, None, GAMES_TO_GO_BY)?;
    let loaded = latest.iter().map(|game| games::load(db, game.id));
    loaded.filter(|game| !matches!(game, Err(store::Error::Damaged(_)))).collect()
}

/// Someone at a shared device is known again by their name.
fn seat_of(who: &Occupant, record: &Record) -> Option<Seat> {
    record.seats.iter().position(|seat| match (who, seat) {
        (Occupant::Player { .. }, Occupant::Player { .. }) => who.id() == seat.id(),
        (Occupant::Sharer { name, .. }, Occupant::Sharer { name: earlier, .. }) => {
            who.id() == seat.id() && name == earlier
        }
        _ => who == seat,
    })
}

fn rating_of(db: &Db, lang: Lang, who: &Occupant) -> store::Result<Option<f64>> {
    Ok(match who {
        Occupant::Bot(level) => Some(level.rating().into()),
        Occupant::Sharer { .. } => None,
        Occupant::Player { player, .. } => {
            let rating = players::entrant(db, player.id)?.ratings[lang];
            (!rating.is_unrated()).then_some(rating.value)
        }
    })
}
