//! A game in play, for a player or a spectator.

mod commands;
mod layout;
mod panel;
mod result;
mod review;
mod status;
mod talk;

use super::prelude::*;
use crate::protocol::{Action, TableView};
use crate::rules::{Foul, Seat};
use crate::ui::widgets::composer::{self, Composer};
use result::Outcome;
use talk::Talk;

#[derive(Default)]
pub struct Play {
    composer: Composer,
    talk: Talk,
    /// The number of moves, and whose turn it was, when the table was last seen.
    seen: Option<(usize, Option<Seat>)>,
}

fn playing_seat(table: &TableView, world: &World) -> Option<Seat> {
    world.my_seat().filter(|&seat| table.record.game.is_playing(seat))
}

impl Play {
    fn draw_input(&self, canvas: &mut Canvas, area: Rect, table: &TableView, world: &World) {
        let prompt = status::prompt(table, world);
        if self.talk.draw_input(canvas, area, world) {
        } else if playing_seat(table, world).is_some() {
            self.composer.draw_input(canvas, area, &table.record.game, prompt);
        } else {
            canvas.line(area, prompt);
        }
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
        let Some(play) = self.composer.act(act, game) else { return };
        match play.and_then(|play| game.check_turn(seat).map(|()| play)) {
            Ok(play) => out.send(Command::Act(Action::Move { ply: game.moves().len(), play })),
            Err(Foul::NotYourTurn) => out.notify(t!(world.lang, "game-prepared"), QUIET),
            Err(foul) => out.notify(describe::refusal_in(world, &foul.into()), BAD),
        }
    }
}

impl Screen for Play {
    fn role(&self) -> Role {
        Role::Table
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
        let code = world
            .me
            .as_ref()
            .and_then(|me| me.resume_code.as_ref())
            .filter(|_| world.my_seat().is_some());
        let spectators = (table.spectators > 0)
            .then(|| t!(world.lang, "game-spectators", count = table.spectators));
        let code = code.map(|code| format!("resume {}", code.reveal()));
        let id = (code.is_none() && !table.record.private).then(|| format!("#{}", table.record.id));
        Some(Vec::from_iter(spectators.into_iter().chain(code).chain(id)).join(" · "))
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, world: &World) {
        let Some(table) = &world.table else { return };
        let (game, playing) = (&table.record.game, playing_seat(table, world).is_some());
        let board = self.composer.board(game);
        self.draw_input(canvas, area.cut_bottom(1), table, world);
        let Some((left, mut side)) = layout::side_by_side(area, &board) else {
            panel::draw_players(canvas, &mut area, table, world);
            if self.talk.is_open() {
                return talk::draw_log(canvas, area, table, world);
            }
            // The board comes first where there is no room for both.
            if playing && area.height > u16::from(game.format().size.get()) + 2 {
                composer::draw_alphabet(canvas, &mut area, game.format().lang);
            }
            return board.draw(canvas, area);
        };
        board.draw(canvas, left);
        panel::draw_players(canvas, &mut side, table, world);
        side.cut_top(1);
        if playing {
            composer::draw_alphabet(canvas, &mut side, game.format().lang);
            side.cut_bottom(1);
        }
        let silent = table.chat_for(world.my_id()).next().is_none() && !self.talk.is_open();
        if !silent {
            talk::draw_log(canvas, side.cut_bottom(side.height / 2), table, world);
        }
        panel::draw_words(canvas, side, table, world);
    }

    fn status(&self, world: &World) -> Option<Notice> {
        let table = world.table.as_ref()?;
        let advice = || self.composer.advice(&table.record.game, world.lang).map(Notice::quiet);
        let held_up = table.pause.is_some() || status::held_elsewhere(table, world);
        let first = if held_up { None } else { advice() };
        Some(
            first
                .or_else(|| status::alert(table, world))
                .unwrap_or_else(|| status::last_event(table, world)),
        )
    }

    fn keys(&self, world: &World) -> Vec<KeyHint> {
        let Some(table) = &world.table else { return Vec::new() };
        let seat = playing_seat(table, world);
        let mut keys = match self.talk.keys() {
            Some(keys) => return keys,
            None if status::held_elsewhere(table, world) => {
                vec![hint(Key::Enter, "does-take-seat")]
            }
            None => seat.map(|_| self.composer.keys(&table.record.game)).unwrap_or_default(),
        };
        keys.extend(
            commands::next_game(table, world).map(|_| hint(Key::Ctrl('n'), "does-next-game")),
        );
        keys.extend(
            seat.filter(|&seat| table.record.game.to_move() == Some(seat))
                .map(|_| hint(Key::Ctrl('p'), "does-pass")),
        );
        keys.extend(world.me.as_ref().map(|_| hint(talk::KEY, "does-chat")));
        keys.push(hint(Key::Esc, "does-menu"));
        keys
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        let Some(table) = &world.table else { return };
        if self.talk.act(act, world, out) {
            return;
        }
        let command = match act {
            ESC => return out.push(commands::menu(world)),
            ENTER if status::held_elsewhere(table, world) => return out.send(Command::TakeSeat),
            Act::Key(Key::Ctrl(c)) => {
                List::default().choose(Act::Key(Key::Char(c)), commands::available(table, world))
            }
            _ => None,
        };
        match (command, playing_seat(table, world)) {
            (Some(item), _) => (item.effect)(out),
            (None, Some(seat)) => self.compose(act, seat, table, world, out),
            (None, None) => {}
        }
    }

    fn answer(&mut self, answer: Answer, _: &World, _: &mut Effects) -> Option<Answer> {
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
            }
            self.composer.follow(game);
            // Advice on a word being prepared would otherwise hide what just happened.
            let news = (!self.composer.is_empty() && game.ending().is_none())
                .then(|| status::last_event(table, world));
            out.add(news.map_or(Effect::ClearNotice, Effect::Notify));
            if me.is_some() && game.to_move() == me && turn != me {
                out.add(Effect::Bell);
            }
        }
        if game.ending().is_some() {
            let interrupted = !self.composer.is_empty();
            out.replace(Outcome::new(std::mem::take(&mut self.talk), interrupted, world));
            out.send(Command::Review);
        }
    }
}
