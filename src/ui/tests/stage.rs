//! An interface with a made-up world behind it.

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use ratatui::buffer::{Buffer, CellWidth};
use ratatui::layout::{Position, Size};

use crate::dictionary::{Dictionary, Lang};
use crate::present::World;
use crate::protocol::testing::{self, player};
use crate::protocol::*;
use crate::rules::Game;
use crate::ui::{App, Frame, Input, Key, Marks, area_in};

pub const USUAL: Size = Size::new(80, 24);
pub const PHONE: Size = Size::new(40, 20);

/// What a phone has left above its keyboard.
pub const SMALLEST: Size = Size::new(32, 12);
pub const LARGE: Size = Size::new(140, 45);

pub struct Stage {
    pub app: App,
    pub size: Size,
}

pub fn date() -> Timestamp {
    "2026-01-15T12:00:00Z".parse().unwrap()
}

impl Stage {
    pub fn newcomer(lang: Lang) -> Self {
        let world =
            World { session: Some(SessionId(1)), ..World::new(Arc::new(testing::site()), lang) };
        Self { app: App::new(world, "olena", None), size: USUAL }
    }

    /// Player 1 in the lobby.
    pub fn member(lang: Lang, kind: Kind) -> Self {
        let key = SshKey {
            fingerprint: "SHA256:nThbg6kXUpJWGl7E1IGOCspRomTxdCARLviKw6E5SY8".into(),
            algorithm: "ssh-ed25519".into(),
        };
        let guest = kind == Kind::Guest;
        Self::newcomer(lang).change(|world| {
            world.key = Some(key.clone()).filter(|_| !guest);
            world.me = Some(Arc::new(Me {
                player: Player { kind, ..player(1) },
                settings: Settings::in_language(lang),
                resume_code: guest.then(|| Code::read("K7MQ2XW9RT")),
                keys: Vec::from_iter((!guest).then_some((key, date()))),
                ..testing::me(1)
            }));
        })
    }

    /// A newcomer who has chosen the guided game.
    pub fn lesson(lang: Lang) -> Self {
        let mut stage = Self::newcomer(lang).press(&[Key::Down, Key::Enter]);
        assert_eq!(stage.commands(), [Command::Lesson(lang)]);
        stage.answer(Ok(Reply::Lesson(lang, Dictionary::built_in(lang))))
    }

    /// Plays the guided game's own word, and waits for the coach.
    pub fn take_the_hint(self) -> Self {
        self.press(&[Key::Ctrl('g'); 3]).press(&[Key::Enter]).wait(2)
    }

    pub fn wait(self, seconds: u64) -> Self {
        self.change(|world| world.now += Duration::from_secs(seconds))
    }

    pub fn change(mut self, change: impl FnOnce(&mut World)) -> Self {
        change(&mut self.app.world);
        self.app.refresh();
        self
    }

    pub fn agenda(self, change: impl FnOnce(&mut Agenda)) -> Self {
        self.change(|world| change(Arc::make_mut(&mut world.agenda)))
    }

    pub fn table(self, change: impl FnOnce(&mut TableView)) -> Self {
        self.change(|world| change(Arc::make_mut(world.table.as_mut().unwrap())))
    }

    /// Opens a game in which players 1, 2 and so on hold the seats.
    pub fn at(mut self, game: Game) -> Self {
        let dictionary = Dictionary::built_in(game.format().lang);
        let mut view = TableView::at_rest(Arc::new(testing::record(7, game)), dictionary);
        view.seats[0].screen = self.app.world.session;
        view.deadline = Some(self.app.world.now + Duration::from_secs(72));
        self.app.world.table = Some(Arc::new(view));
        self.app.answer(Ok(Reply::Opened));
        self
    }

    /// Answers whatever was asked.
    pub fn answer(mut self, answer: Answer) -> Self {
        self.commands();
        self.app.answer(answer);
        self
    }

    pub fn press(mut self, keys: &[Key]) -> Self {
        keys.iter().for_each(|&key| self.app.input(Input::Key(key)));
        self
    }

    pub fn typing(self, text: &str) -> Self {
        self.press(&Vec::from_iter(
            text.chars().map(|c| if c == '\n' { Key::Enter } else { Key::Char(c) }),
        ))
    }

    /// Presses the key that stands before a label in a menu.
    pub fn choosing(self, label: &str) -> Self {
        let at = self.find(label);
        let key = self.frame()[(at.x - 2, at.y)].symbol().to_owned();
        self.typing(&key)
    }

    pub fn point(mut self, input: fn(Position) -> Input, at: Position) -> Self {
        let (_, marks) = self.draw();
        self.app.shown(&marks);
        self.app.input(input(at));
        self
    }

    pub fn commands(&mut self) -> Vec<Command> {
        std::iter::from_fn(|| self.app.next_command()).collect()
    }

    pub fn draw(&self) -> (Buffer, Marks) {
        Frame::lend(area_in(self.size), |mut frame| {
            self.app.draw(&mut frame);
            (frame.buffer.clone(), frame.marks)
        })
    }

    /// The frame, with a block where the terminal's cursor is.
    pub fn frame(&self) -> Buffer {
        let (mut buffer, marks) = self.draw();
        if let Some(at) = marks.cursor {
            buffer[at].set_char('█');
        }
        buffer
    }

    pub fn text(&self) -> String {
        let frame = self.frame();
        let row = |cells: &[ratatui::buffer::Cell]| {
            let covered = |index: usize| index > 0 && cells[index - 1].cell_width() > 1;
            let symbols = (0..cells.len())
                .filter(|&index| !covered(index))
                .map(|index| cells[index].symbol());
            symbols.collect::<String>().trim_end().to_owned()
        };
        Vec::from_iter(frame.content.chunks(frame.area.width.into()).map(row)).join("\n")
    }

    #[track_caller]
    pub fn shows(self, text: &str) -> Self {
        assert!(self.text().contains(text), "no {text:?} in:\n{}", self.text());
        self
    }

    /// Where the last occurrence of the text begins.
    pub fn find(&self, text: &str) -> Position {
        let place = |(y, line): (u16, &str)| {
            Some(Position::new(line[..line.rfind(text)?].chars().count() as u16, y))
        };
        (0..).zip(self.text().lines()).filter_map(place).last().unwrap()
    }
}
