//! A position to solve, as the daily puzzle and every drill show it.

use std::time::Instant;

use super::leaderboard;
use super::prelude::*;
use crate::present::training::{Position, ShownMove, Solving};
use crate::present::{self, Cue, Tone};
use crate::protocol::Leaderboard;
use crate::rules::{Game, Play};
use crate::web::live::messages;
use crate::web::places;

/// What the pages of the daily puzzle and of a drill do not have in common.
pub trait PuzzlePage: Solving {
    fn topic(&self) -> Topic;

    /// Where this page is for words of this language.
    fn place_for(&self, words: Lang) -> Place;

    /// What stands under the page until there is a position.
    fn leaders(&self) -> Option<&Leaderboard> {
        None
    }
}

impl<P: PuzzlePage> LivePage for P {
    fn page(&self, reader: &Reader, world: &World) -> Option<Page> {
        let title = self.title(world.lang);
        let main = match Solving::position(self, world) {
            Some(position) => {
                let mut choices = self.choices(world);
                choices.retain(|choice| !position.is_a_report(choice));
                let play = play(reader, &position, &choices);
                frame(world.lang, &title, position.deadline, play, side(reader, &position))
            }
            None => before_the_start(self, reader, world),
        };
        Some(Page::new(title, main).described(self.about(world)).live(self.topic()))
    }

    fn changes_at(&self, world: &World) -> Option<Instant> {
        Solving::position(self, world)?.deadline
    }

    fn position<'a>(&'a self, world: &'a World) -> Option<&'a Game> {
        let position = Solving::position(self, world)?;
        position.is_open.then_some(position.game)
    }

    fn play(&mut self, play: Play, _: &World) -> Result<Vec<Cue>, Refusal> {
        Ok(vec![Cue::Send(self.answer_with(play).ok_or(Refusal::NoTask)?)])
    }
}

fn before_the_start(page: &impl PuzzlePage, reader: &Reader, world: &World) -> Markup {
    let (lang, path) = (world.lang, |words| places::path(&page.place_for(words)));
    html! {
        div.stack.narrow #start {
            section.card {
                h1 { (page.title(lang)) }
                p { (page.about(world)) }
                nav.tabs aria-label=(t!(lang, "account-words")) {
                    @for words in Lang::ALL {
                        @let is_current = (words == reader.words).then_some("true");
                        a href=(reader.href(&path(words))) aria-current=[is_current] {
                            (describe::language(lang, words))
                        }
                    }
                }
                @if reader.me.is_none() { (controls::welcome_form(reader, &path(reader.words))) }
                @for choice in page.choices(world) { (choices::button(reader, &choice)) }
                (controls::needs_script(lang))
            }
            @if let Some(board) = page.leaders() { (leaders(reader, board)) }
        }
    }
}

/// A board with its title and clock, and what stands beside it.
pub fn frame(
    lang: Lang,
    title: &str,
    deadline: Option<Instant>,
    play: Markup,
    side: Markup,
) -> Markup {
    html! {
        div.game {
            section.play #play {
                div.row.spread #task {
                    h1.small { (title) }
                    @if let Some(deadline) = deadline { (controls::countdown(lang, deadline)) }
                }
                (play)
            }
            div.stack { (side) }
        }
    }
}

fn play(reader: &Reader, position: &Position, choices: &[Choice]) -> Markup {
    let (lang, Position { game, headline, .. }) = (reader.lang, position);
    let marks = position.moves.first().map(|shown| board::Marks::of(shown.play, None));
    let composer = board::Composer {
        game,
        marks: board::Marks::default(),
        turn: messages::position(game),
        prompt: t!(lang, "game-your-word"),
        can_play: true,
        warning: position.warning.clone(),
    };
    let is_won = !position.is_open && headline.tone == Tone::Good;
    html! {
        p.status.result[!position.is_open].won[is_won] #status role="status" {
            b { (headline.text) }
        }
        @if position.is_open {
            (composer.render(lang))
            div.actions #actions { (choices::buttons(reader, choices)) }
        } @else {
            (board::picture(lang, game.board(), marks.unwrap_or_default()))
            div.actions #onward { (choices::buttons(reader, choices)) }
        }
    }
}

fn side(reader: &Reader, position: &Position) -> Markup {
    let (lang, words) = (reader.lang, position.game.format().lang);
    html! {
        @for (index, shown) in position.moves.iter().enumerate() {
            (explained(reader, shown, (index > 0).then_some(position.game)))
        }
        @if !position.figures.is_empty() {
            section.card #figures { (lists::figures(position.figures.clone())) }
        }
        @if let Some(line) = &position.to_share {
            @let link = reader.site.link(&places::path(&Place::Daily(words))).unwrap_or_default();
            section.card {
                p.quiet { (t!(lang, "puzzle-share")) }
                (controls::copyable(&format!("{line} · {link}"), &t!(lang, "web-copy")))
            }
        }
        @if let Some(board) = position.leaders { (leaders(reader, board)) }
        section.card {
            h2 { (t!(lang, "puzzle-played")) }
            p lang=(words) { (position.played_words()) }
        }
    }
}

/// With a game, the move gets a picture of its own.
fn explained(reader: &Reader, shown: &ShownMove, game: Option<&Game>) -> Markup {
    let marks = board::Marks::of(shown.play, None);
    html! {
        section.card {
            h2 { (shown.whose) }
            figure.showcase[game.is_some()] {
                @if let Some(game) = game { (board::picture(reader.lang, game.board(), marks)) }
                figcaption {
                    p { strong { (shown.scored) } }
                    @for note in &shown.notes { p.quiet { (note) } }
                }
            }
            (choices::buttons(reader, &shown.report))
        }
    }
}

fn leaders(reader: &Reader, board: &Leaderboard) -> Markup {
    let lang = reader.lang;
    html! {
        section.card #leaders {
            h2 { (present::leaderboard::title(lang, board)) }
            (leaderboard::table(reader, board))
        }
    }
}
