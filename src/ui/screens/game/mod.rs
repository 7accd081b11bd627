//! A game in play, for a player or a spectator.

mod commands;
mod hints;
mod layout;
mod lesson;
mod panel;
mod puzzle;
mod result;
mod review;
mod status;
mod talk;
mod words;

use super::prelude::*;
use crate::dictionary::Word;
use crate::protocol::{Action, Refusal, Report, TableView};
use crate::rules::{Foul, Seat};
use crate::ui::widgets::composer::{self, Composer};
use hints::Hint;
pub use lesson::Lesson;
pub use puzzle::DailyScreen;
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
    /// The last word that the dictionary did not have.
    refused: Option<Word>,
    /// The number of moves, and whose turn it was, when the table was last seen.
    seen: Option<(usize, Option<Seat>)>,
}

fn playing_seat(table: &TableView, world: &World) -> Option<Seat> {
    world.my_seat().filter(|&seat| table.record.game.is_playing(seat))
}

impl GameScreen {
    fn draw_input(&self, canvas: &mut Canvas, area: Rect, table: &TableView, world: &World) {
        let prompt = status::prompt(table, world, !self.composer.is_empty());
        if self.talk.draw_input(canvas, area, world) {
        } else if playing_seat(table, world).is_some() {
            self.composer.draw_input(canvas, area, &table.record.game, prompt, world.lang);
        } else {
            canvas.line(area, prompt);
        }
    }

    /// The report on a refused word, for as long as that word stands in the input line.
    fn missing_word(&self, table: &TableView) -> Option<Report> {
        let word =
            self.refused.clone().filter(|word| *word == self.composer.word(&table.record.game))?;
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
        let Some(play) = self.composer.act(act, game) else { return };
        match play.and_then(|play| game.check_turn(seat).map(|()| play)) {
            Ok(play) => out.send(Command::Act(Action::Move { ply: game.moves().len(), play })),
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
        let resume = world.my_seat().and_then(|_| world.resume_command());
        let spectators = (table.spectators > 0)
            .then(|| t!(world.lang, "game-spectators", count = table.spectators));
        let id =
            (resume.is_none() && !table.record.private).then(|| format!("#{}", table.record.id));
        Some(Vec::from_iter(spectators.into_iter().chain(resume).chain(id)).join(" · "))
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, world: &World) {
        let Some(table) = &world.table else { return };
        let (game, playing) = (&table.record.game, playing_seat(table, world).is_some());
        let board = hints::board(game, &self.composer, self.hint.as_ref());
        self.draw_input(canvas, area.cut_bottom(1), table, world);
        let Some((left, mut side)) = layout::side_by_side(area, &board) else {
            panel::draw_players(canvas, &mut area, table, world);
            if self.talk.is_open() {
                return talk::draw_log(canvas, area, table, world);
            }
            if let Some(line) = table.chat.last() {
                let latest = canvas.text(
                    area.cut_bottom(1),
                    &format!("{}: {}", line.from.name, line.text()),
                    QUIET,
                );
                canvas.clickable(latest, Act::Key(talk::KEY));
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
        let silent = table.chat.is_empty() && !self.talk.is_open();
        if !silent {
            talk::draw_log(canvas, side.cut_bottom(side.height / 2), table, world);
        }
        panel::draw_words(canvas, side, table, world);
    }

    fn status(&self, world: &World) -> Option<Notice> {
        let table = world.table.as_ref()?;
        let (game, hint) = (&table.record.game, self.hint.as_ref());
        let held_up = table.pause.is_some() || status::held_elsewhere(table, world);
        let advice = hints::advice(game, &self.composer, hint, &table.dictionary, world.lang);
        let pressing = advice.filter(|_| !held_up).or_else(|| status::alert(table, world));
        Some(pressing.unwrap_or_else(|| status::last_event(table, world)))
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
        if self.missing_word(table).is_some() {
            keys = vec![hint(REPORT, "does-report-missing"), hint(Key::Backspace, "does-undo")];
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
        keys.extend(world.me.as_ref().map(|_| hint(talk::KEY, "does-chat")));
        keys.push(hint(Key::Esc, "does-menu"));
        keys
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        let Some(table) = &world.table else { return };
        if self.talk.act(act, world, out) {
            return;
        }
        if let (Act::Key(hints::KEY), Some(hint)) = (act, &mut self.hint) {
            return hint.reveal_more(&mut self.composer);
        }
        let command = match act {
            Act::Key(hints::KEY) => return out.send(Command::Hint),
            Act::Key(REPORT) => {
                return match self.missing_word(table) {
                    Some(report) => out.send(Command::Report(report)),
                    None => out.push(words::Words::default()),
                };
            }
            ESC => return out.push(commands::menu(self.missing_word(table), world)),
            ENTER if status::held_elsewhere(table, world) => return out.send(Command::TakeSeat),
            Act::Key(Key::Ctrl(c)) => {
                commands::available(table, world).into_iter().find(|item| item.shortcut == Some(c))
            }
            _ => None,
        };
        match (command, playing_seat(table, world)) {
            (Some(item), _) => (item.effect)(out),
            (None, Some(seat)) => self.compose(act, seat, table, world, out),
            (None, None) => {}
        }
    }

    fn answer(&mut self, answer: Answer, world: &World, _: &mut Effects) -> Option<Answer> {
        match &answer {
            Ok(Reply::Hint(play)) => self.hint = Some(Hint::new(play.clone())),
            Err(Refusal::Foul(Foul::NotAWord(_))) => {
                self.refused =
                    world.table.as_ref().map(|table| self.composer.word(&table.record.game));
            }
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
            out.send(Command::Review);
            out.replace(Outcome::new(std::mem::take(&mut self.talk)));
        }
    }
}
