//! What a page needs beside its presenter to be kept live.

use std::time::Instant;

use maud::Markup;

use crate::dictionary::Word;
use crate::present::game::review::Spot;
use crate::present::{Choice, Cue, Place, Presenter, World};
use crate::protocol::{Agenda, Command, GameId, Refusal};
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
        self.game().map(Place::Game)
    }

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

    /// Takes the word that is being made, and returns whether that has changed the page.
    fn note_draft(&mut self, _word: &Word) -> bool {
        false
    }

    /// Takes a move that was made in that position.
    fn play(&mut self, _play: Play, _world: &World) -> Result<Vec<Cue>, Refusal> {
        Err(Refusal::NoTask)
    }

    /// The game or table that the page shows, which then needs no line in the banner.
    fn game(&self) -> Option<GameId> {
        None
    }

    /// Takes the move that the reader has picked among the words of a game.
    fn pick(&mut self, _spot: Spot) {}

    /// Takes the news that the page has been shown or hidden.
    fn note_attention(&self, _is_looking: bool, _world: &World) -> Vec<Cue> {
        Vec::new()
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
