//! Changing the kindnesses of a private table while it waits.

use crate::lobby::{Lobby, LobbyHandle};
use crate::protocol::{GameId, Kind, PlayerId, Refusal};
use crate::rules::Favour;

impl LobbyHandle {
    pub async fn grant(&self, host: PlayerId, id: GameId, favour: Favour) -> Result<(), Refusal> {
        self.ask(move |lobby| lobby.grant(host, id, favour)).await
    }
}

impl Lobby {
    fn grant(&mut self, host: PlayerId, id: GameId, favour: Favour) -> Result<(), Refusal> {
        let own = self.offers.get(id).filter(|offer| offer.seats(host));
        let mut offer = own.cloned().ok_or(Refusal::NoSuchTable)?;
        if !offer.takes_favours_from(host) {
            return Err(Refusal::TermsAreSettled);
        }
        let kindness = offer.terms.kindness.with(favour).ok_or(Refusal::BadTerms)?;
        if !kindness.is_possible(offer.terms.format.players) {
            return Err(Refusal::BadTerms);
        }
        if offer.players().any(|seated| seated.kind == Kind::Program) {
            return Err(Refusal::KindnessNeedsPeople);
        }
        if kindness == offer.terms.kindness {
            return Ok(());
        }
        // Each change is a write to the disk, so it counts like a new offer.
        if !self.offer_rate.admits(&host) {
            return Err(Refusal::TooFast);
        }
        offer.terms.kindness = kindness;
        // The others said that they were ready for another game than this.
        for other in offer.players().filter(|player| player.id != host) {
            if self.offers.is_ready(other.id, id) {
                self.offers.clear_ready(other.id);
            }
        }
        self.publish_offer(offer);
        Ok(())
    }
}
