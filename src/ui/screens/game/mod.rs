//! A game in play, for a player or a spectator.

mod appeal;
mod commands;
mod drawing;
mod hints;
mod layout;
mod lesson;
mod played;
mod puzzle;
mod result;
mod review;
mod scores;
mod status;
mod talk;
mod words;

use super::prelude::*;
use crate::protocol::{Action, Appeal, Refusal, Report, TableView};
use crate::rules::{Foul, Play, Seat};
use crate::ui::widgets::composer::Composer;
use crate::ui::widgets::{chat, list};
use hints::Hint;
pub use lesson::Lesson;
pub use puzzle::PuzzleScreen;
use result::Outcome;
use talk::Talk;

/// Reports the word that was just refused or, where there is none, leads to the played ones.
const REPORT: Key = Key::Ctrl('f');

#[derive(Default)]
pub struct GameScreen {
    composer: Composer,
    talk: Talk,
    alert: Option<Notice>,
    hint: Option<Hint>,
    /// The last move that was sent.
    sent: Option<Play>,
    /// The last move whose word the dictionary did not have.
    refused: Option<Play>,
    /// The open appeal, as it was last seen.
    appeal: Option<Appeal>,
    /// The number of moves, and whose turn it was, when the table was last seen.
    seen: Option<(usize, Option<Seat>)>,
    was_urgent: bool,
}

impl GameScreen {
    /// The refused move, for as long as its word stands in the input line.
    fn refused_play(&self) -> Option<&Play> {
        self.refused.as_ref().filter(|play| play.word == *self.composer.word())
    }

    fn missing_word(&self, table: &TableView) -> Option<Report> {
        let word = self.refused_play()?.word.clone();
        Some(Report { lang: table.record.game.format().lang, word, missing: true })
    }

    fn compose(
        &mut self,
        act: Act,
        seat: Seat,
        table: &TableView,
        world: &World,
        out: &mut Effects,
    ) {
        let game = &table.record.game;
        let before = self.composer.surroundings();
        let Some(play) = self.composer.act(act, game) else {
            if self.composer.surroundings() == before
                && self.hint.is_none()
                && self.refused.is_none()
            {
                out.add(Effect::Redraft);
            }
            return;
        };
        match play.and_then(|play| game.check_turn(seat).map(|()| play)) {
            Ok(play) => {
                self.sent = Some(play.clone());
                out.send(Command::Act(Action::Move { ply: game.moves().len(), play }))
            }
            Err(Foul::NotYourTurn) => out.notify(t!(world.lang, "game-prepared"), QUIET),
            Err(foul) => out.notify(world.explain(&foul.into()), BAD),
        }
    }
}

impl Screen for GameScreen {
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
        if area.width >= WIDE {
            self.draw_wide(frame, area, table, world)
        } else {
            self.draw_narrow(frame, area, table, world)
        }
    }

    fn draw_draft(&self, frame: &mut Frame, mut area: Rect, world: &World) {
        let Some(table) = &world.table else { return };
        self.draw_input(frame, area.cut_bottom(1), table, world);
        frame.render_widget(&self.board(table, world), area);
    }

    fn status(&self, world: &World) -> Option<Notice> {
        let table = world.table.as_ref()?;
        let hint = self.hint.as_ref();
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
        if self.missing_word(table).is_some() {
            keys = vec![hint(REPORT, "does-report-missing"), hint(Key::Backspace, "does-undo")];
        }
        if appeal::item(self.refused_play(), table, world).is_some() {
            keys.insert(0, hint(appeal::KEY, "does-let-count"));
        }
        keys.extend(
            seat.filter(|_| table.record.allows_hints()).map(|_| hint(hints::KEY, "does-hint")),
        );
        keys.extend(
            commands::next_game(table, world).map(|_| hint(Key::Ctrl('n'), "does-next-game")),
        );
        keys.extend(
            seat.filter(|&seat| table.record.game.to_move() == Some(seat))
                .map(|_| hint(Key::Ctrl('p'), "does-pass")),
        );
        keys.extend(world.me.as_ref().map(|_| hint(chat::KEY, "does-chat")));
        keys.push(hint(Key::Esc, "does-menu"));
        keys
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        let Some(table) = &world.table else { return };
        if self.talk.act(act, world, out) {
            return;
        }
        if let (Act::Key(hints::KEY), Some(hint)) = (act, &mut self.hint) {
            return hints::reveal_more(hint, &mut self.composer, &table.record.game);
        }
        let command = match act {
            Act::Key(hints::KEY) => return out.send(Command::Hint),
            Act::Key(REPORT) => {
                return match self.missing_word(table) {
                    Some(report) => out.send(Command::Report(report)),
                    None => out.push(words::Words::default()),
                };
            }
            Act::Key(appeal::KEY) => appeal::item(self.refused_play(), table, world),
            ESC => return out.push(commands::menu(self.refused_play().cloned(), world)),
            ENTER if world.viewpoint(table).is_held_elsewhere() => {
                return out.send(Command::TakeSeat);
            }
            Act::Key(Key::Ctrl(_)) => list::by_key(act, commands::available(table, world)),
            _ => None,
        };
        match (command, world.viewpoint(table).playing_seat()) {
            (Some(item), _) => item.carry_out(act, out),
            (None, Some(seat)) => self.compose(act, seat, table, world, out),
            (None, None) => {}
        }
    }

    fn answer(&mut self, answer: Answer, _: &World, _: &mut Effects) -> Option<Answer> {
        match &answer {
            Ok(Reply::Hint(play)) => self.hint = Some(Hint::new(play.clone())),
            Err(Refusal::Foul(Foul::NotAWord(_))) => self.refused = self.sent.take(),
            _ => {}
        }
        (!self.talk.answer(&answer)).then_some(answer)
    }

    fn refresh(&mut self, world: &World, out: &mut Effects) {
        let Some(table) = &world.table else { return out.close() };
        let (game, me) = (&table.record.game, world.my_seat());
        let now = (game.moves().len(), game.to_move());
        let before = self.seen.replace(now);
        if let Some((moves, turn)) = before.filter(|&before| before != now) {
            let fresh = game.moves().get(moves..).unwrap_or_default();
            if fresh.iter().any(|entry| Some(entry.seat) == me && entry.play.is_some()) {
                self.composer.clear();
                self.refused = None;
            }
            self.composer.follow(game);
            self.hint = None;
            // Advice on a word being prepared would otherwise hide what just happened.
            let news = (!self.composer.is_empty() && game.ending().is_none())
                .then(|| status::last_event(table, world));
            out.add(news.map_or(Effect::ClearNotice, Effect::Notify));
            if me.is_some() && game.to_move() == me && turn != me {
                out.add(Effect::Bell);
            }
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
        let earlier = std::mem::replace(&mut self.appeal, table.appeal.clone());
        appeal::announce(earlier.as_ref(), table, world, out);
        if game.ending().is_some() {
            out.send(Command::Review);
            out.replace(Outcome::new(std::mem::take(&mut self.talk)));
        }
    }
}
