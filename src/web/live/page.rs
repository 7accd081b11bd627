//! What a page needs beside its presenter to be kept live.

use std::time::Instant;

use crate::present::{Cue, Presenter, World};
use crate::protocol::{Agenda, Command, Refusal};
use crate::rules::{Game, Play};
use crate::web::parts::layout::Page;
use crate::web::reader::Reader;

/// A page that a live connection draws again whenever its world has changed.
pub trait LivePage: Presenter {
    /// Nothing leaves the page as it was last drawn.
    fn page(&self, reader: &Reader, world: &World) -> Option<Page>;

    /// When the page changes with no word from the server.
    fn changes_at(&self, _world: &World) -> Option<Instant> {
        None
    }

    /// Whether the player waits on this page for their next game.
    fn is_waited_on(&self, _agenda: &Agenda) -> bool {
        false
    }

    /// The position in which the reader can make a move.
    fn position<'a>(&'a self, _world: &'a World) -> Option<&'a Game> {
        None
    }

    /// Takes a move that was made in that position.
    fn play(&mut self, _play: Play, _world: &World) -> Result<Vec<Cue>, Refusal> {
        Err(Refusal::NoTask)
    }

    /// The command that says something in the page's chat, if it has one.
    fn say(&self, _text: String, _world: &World) -> Option<Command> {
        None
    }
}
