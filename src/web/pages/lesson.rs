//! The guided first game, which needs no name.

use std::time::Instant;

use super::game::hint_marks;
use super::prelude::*;
use super::puzzle;
use crate::present::Cue;
use crate::present::lesson::{BY_TOUCH, Lesson, PUPIL};
use crate::rules::{Game, Play};
use crate::web::reader::{INVITATION, with_parameter};

/// `own_moves` are those that the page had made when it lost its connection.
pub async fn open(reader: &Reader, own_moves: Vec<Play>) -> Result<Lesson, Refusal> {
    let mut lesson = Lesson::new(reader.words, reader.service().dictionary(reader.words).await?);
    lesson.is_invited = reader.invitation().is_some();
    lesson.catch_up(own_moves, Instant::now());
    Ok(lesson)
}

pub async fn show(reader: Reader) -> Shown {
    open(&reader, Vec::new()).await?.first_sight(&reader, &reader.bare_world())
}

/// The way into the guided game from an invitation, to which it leads back.
pub fn link_from_invitation(reader: &Reader, words: Lang, code: &str) -> Markup {
    let path = with_parameter(&crate::web::places::path(&Place::Lesson(words)), INVITATION, code);
    html! { a.button href=(reader.href(&path)) { (t!(reader.lang, "lesson-offer")) } }
}

impl LivePage for Lesson {
    fn page(&self, reader: &Reader, world: &World) -> Option<Page> {
        let (lang, title) = (world.lang, self.title(world.lang));
        let hint = self.hint.as_ref().map(|hint| hint.text(lang, &self.dictionary));
        let play = html! {
            p.status.lesson #status role="status" {
                b { (hint.unwrap_or_else(|| self.instruction(BY_TOUCH, lang))) }
            }
            (board(self, lang))
            @match reader.invitation().filter(|_| self.is_over()) {
                Some(code) => {
                    a.button.primary href=(reader.href(&format!("/join/{}", code.reveal()))) {
                        (t!(lang, "lesson-go-on"))
                    }
                }
                None => div.actions #actions { (choices::buttons(reader, &self.choices(world))) },
            }
        };
        let side = html! {
            section.card {
                (lists::figures(self.scores(lang)))
                @if let Some((_, last_move)) = self.last_move(lang) { p { (last_move) } }
            }
        };
        let main = puzzle::frame(lang, &title, None, play, side);
        Some(Page::new(title, main).live(Topic::Lesson(self.own_moves())))
    }

    fn changes_at(&self, _: &World) -> Option<Instant> {
        self.coach_moves_at
    }

    fn position<'a>(&'a self, _: &'a World) -> Option<&'a Game> {
        (!self.is_over()).then_some(&self.game)
    }

    fn play(&mut self, play: Play, world: &World) -> Result<Vec<Cue>, Refusal> {
        Lesson::play(self, play, world.now)?;
        Ok(Vec::new())
    }
}

fn board(lesson: &Lesson, lang: Lang) -> Markup {
    let last_move = lesson.game.plays().next_back();
    let last_move = last_move.map(|(seat, play)| board::Marks::of(play, Some(seat)));
    let cell = lesson.given_move().map(|play| play.cell);
    let marks = board::Marks { cell, ..last_move.unwrap_or_default() };
    if lesson.is_over() {
        return board::picture(lang, lesson.game.board(), marks);
    }
    let composer = board::Composer {
        game: &lesson.game,
        marks: lesson.hint.as_ref().map_or(marks, hint_marks),
        turn: format!("lesson/{}", lesson.game.standings()[PUPIL].score),
        prompt: lesson.prompt(lang),
        can_play: lesson.is_pupils_turn(),
        warning: None,
    };
    composer.render(lang)
}
