//! A game in play, for a player or a spectator.

mod course;
mod drawing;
mod hints;
mod layout;
mod lesson;
mod menu;
mod played;
mod puzzle;
mod result;
mod review;
mod scores;
mod status;
mod study;
mod talk;
mod warning;
mod words;

use super::prelude::*;
use crate::present::game::Playing;
use crate::protocol::TableView;
use crate::rules::Seat;
use crate::ui::widgets::composer::Composer;
use crate::ui::widgets::{chat, list};
pub use course::CourseScreen;
pub use lesson::Lesson;
pub use puzzle::PuzzleScreen;
use result::ResultScreen;
pub use review::Stepper;
pub use study::{open_analysis, open_retry};
use talk::Talk;

/// Reports the word that was just refused or, where there is none, leads to the played ones.
const REPORT: Key = Key::Ctrl('f');

/// The screen of a game in play, for its players and its spectators.
#[derive(Default)]
pub struct GameScreen {
    playing: Playing,
    composer: Composer,
    talk: Talk,
    alert: Option<Notice>,
    /// The number of moves, and whose turn it was, when the table was last seen.
    seen: Option<(usize, Option<Seat>)>,
    was_urgent: bool,
    /// How many moves had been taken back at the last look.
    taken_back: usize,
}

impl GameScreen {
    fn compose(&mut self, act: Act, table: &TableView, world: &World, out: &mut Effects) {
        let before = self.composer.surroundings();
        let play = self.composer.act(act, &table.record.game);
        let has_other_choices = self.playing.note_draft(self.composer.word());
        match play {
            Some(Ok(play)) => {
                choices::follow_cues(vec![self.playing.play(play, table, world)], out)
            }
            Some(Err(foul)) => out.notify(world.explain(&foul.into()), BAD),
            None if has_other_choices || self.playing.hint.is_some() => {}
            None if self.composer.surroundings() == before => out.add(Effect::Redraft),
            None => {}
        }
    }
}

impl Screen for GameScreen {
    fn presenter(&mut self) -> Option<&mut dyn Presenter> {
        Some(&mut self.playing)
    }

    fn role(&self) -> Role {
        Role::Table
    }

    fn letters(&self, _: &World) -> Letters {
        if self.talk.is_open() { Letters::Text } else { Letters::Word }
    }

    fn title(&self, world: &World) -> String {
        world
            .table
            .as_ref()
            .map(|table| describe::format(world.lang, table.record.game.format()))
            .unwrap_or_default()
    }

    fn corner(&self, world: &World) -> Option<String> {
        let table = world.table.as_ref()?;
        let spectators = (table.spectators > 0)
            .then(|| t!(world.lang, "game-spectators", count = table.spectators));
        let id = (!table.record.private).then(|| format!("#{}", table.record.id));
        Some(Vec::from_iter(spectators.into_iter().chain(id)).join(" · "))
    }

    fn is_urgent(&self, world: &World) -> bool {
        status::hurry_from(world).is_some_and(|time| time <= world.now)
    }

    fn draw(&self, frame: &mut Frame, area: Rect, world: &World) {
        let Some(table) = &world.table else { return };
        if let Some(time) = status::hurry_from(world).filter(|&time| world.now < time) {
            frame.redraw_at(time);
        }
        let lapse = self.playing.warning_lapses_at(table);
        lapse.into_iter().for_each(|time| frame.redraw_at(time));
        if area.width >= WIDE {
            self.draw_wide(frame, area, table, world)
        } else {
            self.draw_narrow(frame, area, table, world)
        }
    }

    fn draw_draft(&self, frame: &mut Frame, mut area: Rect, world: &World) {
        let Some(table) = &world.table else { return };
        self.draw_input(frame, area.cut_bottom(1), table, world);
        self.board(table, world).draw_tiles(frame, area);
    }

    fn status(&self, world: &World) -> Option<Notice> {
        let table = world.table.as_ref()?;
        let hint = self.playing.hint.as_ref();
        let held_up = table.pause.is_some() || world.viewpoint(table).is_held_elsewhere();
        let advice = hints::advice(&self.composer, hint, &table.dictionary, world.lang);
        let pressing = advice.filter(|_| !held_up).or_else(|| status::alert(table, world));
        Some(pressing.unwrap_or_else(|| status::last_event(table, world)))
    }

    fn keys(&self, world: &World) -> Vec<KeyHint> {
        let Some(table) = &world.table else { return Vec::new() };
        let seat = world.viewpoint(table).playing_seat();
        let mut keys = match self.talk.keys(world) {
            Some(keys) => return keys,
            None if world.viewpoint(table).is_held_elsewhere() => {
                vec![hint(Key::Enter, "does-take-seat")]
            }
            None => seat.map(|_| self.composer.keys(&table.record.game)).unwrap_or_default(),
        };
        if self.playing.has_a_refused_word() {
            keys = vec![hint(REPORT, "does-report-missing"), hint(Key::Backspace, "does-undo")];
        }
        let view = world.viewpoint(table);
        if view.appeal_to_answer().is_some()
            || (self.playing.has_a_refused_word() && view.may_appeal())
        {
            keys.insert(0, hint(Key::Ctrl('y'), "does-let-count"));
        }
        keys.extend(view.may_take_hints().then(|| hint(hints::KEY, "does-hint")));
        let own_move = seat.map(|seat| table.record.seat_to_take_back(seat));
        let own_move = own_move.and_then(|seat| table.record.game.move_to_take_back(seat));
        keys.extend(own_move.map(|_| hint(Key::Ctrl('z'), "does-take-back")));
        let next =
            world.my_id().and_then(|me| world.agenda.next_slow_game(me, Some(table.record.id)));
        keys.extend(next.map(|_| hint(Key::Ctrl('n'), "does-next-game")));
        keys.extend(
            seat.filter(|&seat| table.record.game.to_move() == Some(seat))
                .map(|_| hint(Key::Ctrl('p'), "does-pass")),
        );
        keys.extend(world.may_chat().then(|| hint(chat::KEY, "does-chat")));
        keys.push(hint(Key::Esc, "does-menu"));
        keys
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        let Some(table) = &world.table else { return };
        if self.talk.act(act, world, out) {
            return;
        }
        let view = world.viewpoint(table);
        let item = match act {
            ESC => return out.push(menu::dialog(self.playing.choices(world), world)),
            ENTER if view.is_held_elsewhere() => return out.send(Command::TakeSeat),
            Act::Key(Key::Ctrl(_)) => {
                list::by_key(act, menu::in_play(self.playing.choices(world), table, world))
            }
            _ => None,
        };
        match (item, act) {
            // The key says all that the question would, so it reports at once.
            (Some(_), Act::Key(REPORT)) => {
                let mut choices = self.playing.choices(world);
                choices.retain(|choice| choice.id.name == "menu-report-missing");
                choices
                    .into_iter()
                    .for_each(|choice| choices::choose(Choice { question: None, ..choice }, out));
            }
            (Some(item), _) => item.carry_out(act, out),
            (None, Act::Key(REPORT)) => out.push(words::Words::default()),
            // Where there is no hint to be had, the server's refusal says why.
            (None, Act::Key(hints::KEY)) => out.send(Command::Hint),
            (None, _) if view.playing_seat().is_some() => self.compose(act, table, world, out),
            (None, _) => {}
        }
    }

    fn answer(&mut self, answer: Answer, world: &World, out: &mut Effects) -> Option<Answer> {
        if let Ok(Reply::Warned(held)) = &answer {
            out.push(warning::WarningDialog::new(held, world));
        }
        (!self.talk.answer(&answer)).then_some(answer)
    }

    fn refresh(&mut self, world: &World, out: &mut Effects) {
        let Some(table) = &world.table else { return out.close() };
        let (game, view) = (&table.record.game, world.viewpoint(table));
        let now = (game.moves().len(), game.to_move());
        let before = self.seen.replace(now);
        if std::mem::replace(&mut self.taken_back, self.playing.taken_back) < self.taken_back {
            self.composer.clear();
        }
        if let Some(play) = self.playing.revealed.take() {
            self.composer.take_up(&play, game);
        }
        if let Some((moves, _)) = before.filter(|&before| before != now) {
            let fresh = game.moves().get(moves..).unwrap_or_default();
            // At a shared device even a pass ends the draft, which is not the next person's.
            let mut own = fresh.iter().filter(|entry| view.holds(entry.seat));
            if own.any(|entry| entry.play.is_some() || view.is_shared()) {
                self.composer.clear();
            }
            self.composer.follow(game);
            // Advice on a word being prepared would otherwise hide what just happened.
            let news = (!self.composer.is_empty() && game.ending().is_none())
                .then(|| status::last_event(table, world));
            out.add(news.map_or(Effect::ClearNotice, Effect::Notify));
        }
        let is_urgent = self.is_urgent(world);
        if !std::mem::replace(&mut self.was_urgent, is_urgent) && is_urgent {
            out.add(Effect::Bell);
        }
        // A new alert takes the place of any notice or advice, until the next key.
        let alert = status::alert(table, world);
        if std::mem::replace(&mut self.alert, alert.clone()) != alert {
            out.add(
                alert
                    .filter(|_| game.ending().is_none())
                    .map_or(Effect::ClearNotice, Effect::Notify),
            );
        }
        if game.ending().is_some() {
            ResultScreen::open(std::mem::take(&mut self.talk), world, out);
        }
    }
}
