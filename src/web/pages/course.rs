//! The lessons on what wins, which need no name.

use super::game::hint_marks;
use super::prelude::*;
use super::puzzle;
use crate::present::Cue;
use crate::present::course::{Bookmark, Course, Task};
use crate::rules::{Game, Play};
use crate::web::live::messages;

/// `bookmark` is where the page was when it lost its connection.
pub async fn open(reader: &Reader, bookmark: Option<Bookmark>) -> Result<Course, Refusal> {
    let mut course = Course::new(reader.words, reader.service().dictionary(reader.words).await?);
    bookmark.into_iter().for_each(|bookmark| course.catch_up(bookmark));
    Ok(course)
}

pub async fn show(reader: Reader) -> Shown {
    open(&reader, None).await?.first_sight(&reader, &reader.bare_world())
}

impl LivePage for Course {
    fn page(&self, reader: &Reader, world: &World) -> Option<Page> {
        let (lang, title) = (world.lang, self.title(world.lang));
        let buttons = choices::buttons(reader, &self.choices(world));
        let main = match &self.task {
            Some(task) => {
                let word = task.shown_word(&self.dictionary);
                let side = html! {
                    section.card {
                        p { (task.moral(lang)) }
                        (lists::figures(task.scores(lang)))
                        @if let Some(word) = word { p.quiet { (word) } }
                    }
                };
                puzzle::frame(lang, &title, None, board(self, task, buttons, lang), side)
            }
            None => html! {
                section.card.narrow #lessons {
                    h1 { (title) }
                    p { (self.about(lang)) }
                    (buttons)
                    (controls::needs_script(lang))
                }
            },
        };
        Some(
            Page::new(title, main).described(self.about(lang)).live(Topic::Course(self.bookmark())),
        )
    }

    fn position<'a>(&'a self, _: &'a World) -> Option<&'a Game> {
        Course::position(self)
    }

    fn play(&mut self, play: Play, _: &World) -> Result<Vec<Cue>, Refusal> {
        Course::play(self, play)?;
        Ok(Vec::new())
    }
}

fn board(course: &Course, task: &Task, buttons: Markup, lang: Lang) -> Markup {
    let remark = task.remark(lang, &course.dictionary);
    let hint = task.hint.as_ref().map(|hint| hint.text(lang, &course.dictionary));
    let composer = board::Composer {
        game: task.game(),
        marks: task.hint.as_ref().map(hint_marks).unwrap_or_default(),
        turn: format!("{}/{}", messages::position(task.game()), course.tasks_set),
        prompt: t!(lang, "game-your-word"),
        can_play: true,
        warning: None,
    };
    html! {
        p.status.lesson #status role="status" {
            b class=[choices::class(remark.tone)] { (hint.unwrap_or(remark.text)) }
        }
        @if let Some((seat, play)) = task.shown_move() {
            (board::picture(lang, task.game().board(), board::Marks::of(play, Some(seat))))
            div.actions #onward { (buttons) }
        } @else {
            (composer.render(lang))
            div.actions #actions { (buttons) }
        }
    }
}
