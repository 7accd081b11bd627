//! What a page needs beside its presenter to be kept live.

use std::time::Instant;

use maud::Markup;

use crate::present::{Choice, Cue, Place, Presenter, World};
use crate::protocol::{Command, Refusal};
use crate::rules::{Game, Play};
use crate::web::parts::layout::Page;
use crate::web::problem::Problem;
use crate::web::reader::Reader;

/// A page that a live connection draws again whenever its world has changed.
pub trait LivePage: Presenter {
    /// Nothing leaves the page as it was last drawn.
    fn page(&self, reader: &Reader, world: &World) -> Option<Page>;

    /// The whole page as a request gets it, before it has connected.
    fn first_sight(&self, reader: &Reader, world: &World) -> Result<Markup, Problem> {
        Ok(self.page(reader, world).ok_or(Problem::NoSuchPage)?.render(reader))
    }

    /// Where the page is, if a call could lead there. Such a call needs no line in the banner.
    fn place(&self) -> Option<Place> {
        None
    }

    /// When the page changes with no word from the server.
    fn changes_at(&self, _world: &World) -> Option<Instant> {
        None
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

/// A page that is never drawn again. Its connection serves its banner and these choices.
pub struct StillPage(pub Vec<Choice>);

impl Presenter for StillPage {
    fn choices(&self, _: &World) -> Vec<Choice> {
        self.0.clone()
    }
}

impl LivePage for StillPage {
    fn page(&self, _: &Reader, _: &World) -> Option<Page> {
        None
    }
}
