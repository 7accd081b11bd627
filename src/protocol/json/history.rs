//! The JSON of a player's history, and of what their export takes from the lobby.

use jiff::Timestamp;
use serde::Serialize;

use super::{Clock, Game};
use crate::dictionary::Lang;
use crate::protocol::{GameId, Offer, Record, Status, Terms};
use crate::rules::{Size, Variant};

/// A game with what a history tells of it besides.
#[derive(Serialize)]
pub struct DatedGame<'a> {
    #[serde(flatten)]
    game: Game<'a>,
    private: bool,
    ended_at: Option<Timestamp>,
}

impl<'a> From<&'a Record> for DatedGame<'a> {
    fn from(record: &'a Record) -> Self {
        let ended_at = (record.status() != Status::Playing).then_some(record.clock_since);
        Self { game: record.into(), private: record.private, ended_at }
    }
}

/// A table or a challenge that waits for its players. Its code is a secret, and is not here.
#[derive(Serialize)]
pub struct OpenTable<'a> {
    id: GameId,
    lang: Lang,
    variant: Variant,
    size: Size,
    clock: Clock,
    rated: bool,
    private: bool,
    made_at: Timestamp,
    host: Option<&'a str>,
    players: Vec<&'a str>,
}

impl<'a> From<&'a Offer> for OpenTable<'a> {
    fn from(offer: &'a Offer) -> Self {
        let Terms { format, clock, rated, private, .. } = offer.terms;
        let host = offer.players().find(|player| player.id == offer.host);
        Self {
            id: offer.id,
            lang: format.lang,
            variant: format.variant,
            size: format.size,
            clock: clock.into(),
            rated,
            private,
            made_at: offer.made_at,
            host: host.map(|host| host.name.as_str()),
            players: offer.players().map(|player| player.name.as_str()).collect(),
        }
    }
}
