//! The game's screens through the decoder, the painter and an emulated terminal.

use anstyle::RgbColor;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use ratatui::layout::{Rect, Size};

use super::frames::{paint_draft, paint_whole};
use crate::dictionary::Lang;
use crate::protocol::{Kind, is_visible};
use crate::rules::testing::{balda, seeded};
use crate::terminal::testing::{Client, decode, hostile_bytes};
use crate::terminal::{Colouring, Decoded, Key};
use crate::ui::tests::{Stage, scenes};
use crate::ui::theme::{Depth, Theme};
use crate::ui::{Frame, Freshness, Stale, area_in};

impl Client<Theme> {
    fn dark(depth: Depth) -> Self {
        Self::new(Theme::new(depth).on(RgbColor(0, 0, 0)))
    }

    fn show_stage(&mut self, stage: &mut Stage) -> String {
        let mut bytes = String::new();
        paint_whole(&mut stage.app, &mut self.painter, area_in(stage.size), &mut bytes);
        self.take(stage, bytes)
    }

    fn take(&mut self, stage: &Stage, bytes: String) -> String {
        let [rows, columns] = [stage.size.height, stage.size.width].map(|n| n.try_into().unwrap());
        self.emulator.set_size(rows, columns);
        self.emulator.process(bytes.as_bytes());
        bytes
    }

    fn show_part(&mut self, area: Rect, draw: impl FnOnce(&mut Frame)) -> String {
        let mut bytes = String::new();
        Frame::lend(area, |mut frame| {
            draw(&mut frame);
            self.painter.paint_part(frame.buffer, frame.regions, frame.marks.cursor, &mut bytes);
        });
        self.emulator.process(bytes.as_bytes());
        bytes
    }

    /// Paints as little as a session would after a key.
    fn show_change(&mut self, stage: &mut Stage) -> String {
        let Stale::Draft(area) = stage.app.stale() else { return self.show_stage(stage) };
        let mut bytes = String::new();
        paint_draft(&mut stage.app, &mut self.painter, area_in(stage.size), area, &mut bytes);
        self.take(stage, bytes)
    }

    #[track_caller]
    fn assert_shows_stage(&self, stage: &Stage) {
        let ((buffer, marks), screen) = (stage.draw(), self.emulator.screen());
        self.assert_shows(&buffer);
        let cursor = (!screen.hide_cursor()).then(|| screen.cursor_position());
        assert_eq!(cursor, marks.cursor.map(|at| (at.y, at.x)));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_draft_painted_alone_gives_the_whole_frame(
        keys in proptest::collection::vec(select(&[
            Key::Char('ф'), Key::Char('а'), Key::Char('л'), Key::Char('д'), Key::Char(' '),
            Key::Tab, Key::Backspace, Key::Up, Key::Left, Key::Enter,
        ][..]), 1..12),
        size in select(&[(80, 24), (140, 45)][..]),
    ) {
        let mut stage = Stage::member(Lang::Uk, Kind::Account).at(balda());
        stage.size = size.into();
        let mut client = Client::dark(Depth::True);
        client.show_stage(&mut stage);
        for key in keys {
            stage = stage.press(&[key]);
            client.show_change(&mut stage);
        }
        client.assert_shows_stage(&stage);
    }
}

#[test]
fn every_screen_is_painted_exactly_over_the_one_before() {
    let mut client = Client::dark(Depth::True);
    for (_, mut stage) in scenes(Lang::Uk) {
        client.show_stage(&mut stage);
        client.assert_shows_stage(&stage);
    }
}

/// The keys open and close dialogs, move selections and type, so regions are kept, changed and
/// covered.
#[test]
fn a_screen_with_regions_kept_from_the_frame_before_is_the_same_as_one_drawn_anew() {
    use Key::{Char, Ctrl, Down, Esc, Right};
    for size in [(32, 12), (40, 20), (80, 24), (140, 45)] {
        let mut client = Client::dark(Depth::True);
        for (_, mut stage) in scenes(Lang::Uk) {
            stage.size = size.into();
            client.show_stage(&mut stage);
            for key in [Down, Char('а'), Char('л'), Right, Ctrl('t'), Esc, Esc, Down, Esc] {
                client.show_stage(&mut stage);
                client.assert_shows_stage(&stage);
                stage = stage.press(&[key]);
                client.show_change(&mut stage);
                client.assert_shows_stage(&stage);
            }
        }
    }
}

#[test]
fn a_letter_draws_only_the_tiles_that_it_changes() {
    let mut stage = Stage::member(Lang::Uk, Kind::Account).at(balda()).typing("фал");
    let mut client = Client::dark(Depth::True);
    client.show_stage(&mut stage);
    stage = stage.typing("д");
    let Stale::Draft(area) = stage.app.stale() else { panic!("the letter needs a whole frame") };
    let drawn = Frame::lend(area, |mut frame| {
        frame.regions = client.painter.regions(area_in(stage.size));
        stage.app.draw_draft(&mut frame);
        let board = frame.buffer.content.split_at((area.width * (area.height - 1)).into()).0;
        String::from_iter(board.iter().flat_map(|cell| cell.symbol().matches(char::is_uppercase)))
    });
    assert_eq!(drawn, "ЛД");
}

#[test]
fn a_frame_that_has_not_changed_sends_nothing() {
    let (mut client, mut stage) = (Client::dark(Depth::True), Stage::newcomer(Lang::Uk));
    client.show_stage(&mut stage);
    assert_eq!(client.show_stage(&mut stage), "");
}

#[test]
fn a_clock_painted_alone_gives_the_whole_frame_of_that_time_in_under_100_bytes() {
    for (name, mut stage) in scenes(Lang::Uk) {
        let mut client = Client::dark(Depth::True);
        client.show_stage(&mut stage);
        let Freshness { countdown, stale_at } = stage.draw().1.freshness;
        assert!(countdown.is_some() || name != "game");
        let Some(countdown) = countdown else { continue };
        let is_fresh = |&tick: &_| stale_at.is_none_or(|stale_at| tick < stale_at);
        while let Some(tick) = countdown.next_tick(stage.app.world.now).filter(is_fresh) {
            stage.app.world.now = tick;
            let bytes = client.show_part(countdown.area, |frame| countdown.draw(frame, tick));
            client.assert_shows_stage(&stage);
            assert!((1..100).contains(&bytes.len()), "{name}: {bytes:?}");
        }
    }
}

#[test]
fn a_letter_that_leaves_the_preview_in_place_is_a_draft_of_under_150_bytes() {
    let mut stage = Stage::member(Lang::Uk, Kind::Account).at(balda()).typing("фа");
    let mut client = Client::dark(Depth::Indexed);
    client.show_stage(&mut stage);
    for letter in ["л", "д", "а"] {
        stage = stage.typing(letter);
        assert!(matches!(stage.app.stale(), Stale::Draft(_)));
        let bytes = client.show_change(&mut stage);
        assert!(bytes.len() < 150, "{bytes:?}");
    }
}

#[test]
fn colours_follow_the_clients_terminal() {
    let painted = |term, colorterm, no_color| {
        let mut client = Client::dark(Depth::of(term, colorterm, no_color));
        let mut stage = Stage::newcomer(Lang::En);
        client.show_stage(&mut stage);
        let at = stage.find("BALDA");
        let cell = client.emulator.screen().cell(at.y, at.x).unwrap();
        (cell.bgcolor(), cell.inverse())
    };
    use vt100::Color::{Default, Idx, Rgb};
    assert_eq!(painted("xterm-256color", "truecolor", ""), (Rgb(240, 220, 180), false));
    assert_eq!(painted("xterm-256color", "", ""), (Idx(223), false));
    assert_eq!(painted("xterm", "", ""), (Idx(223), false));
    assert_eq!(painted("linux", "", ""), (Idx(7), false));
    assert_eq!(painted("xterm-256color", "truecolor", "1"), (Default, true));
    assert_eq!(painted("vt100", "", ""), (Default, true));
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn any_bytes_at_any_size_leave_every_screen_drawable(
        lang in select(&Lang::ALL[..]),
        streams in proptest::collection::vec(
            (hostile_bytes(), 1..9_usize, 1..130_u16, 1..45_u16, any::<Index>()),
            scenes(Lang::En).len(),
        ),
    ) {
        for ((name, mut stage), stream) in scenes(lang).into_iter().zip(streams) {
            let (bytes, split, columns, rows, resize_at) = stream;
            let decoded = decode(bytes.chunks(split));
            let resize_at = resize_at.index(decoded.len() + 1);
            for (number, decoded) in decoded.into_iter().enumerate() {
                if number == resize_at {
                    stage.size = Size::new(columns, rows);
                }
                if let Decoded::Input(input) = decoded {
                    stage.app.input(input);
                }
            }
            let text = stage.text();
            prop_assert!(text.chars().all(|c| c == '\n' || is_visible(c)), "{}: {:?}", name, text);
            prop_assert!(!text.trim().is_empty(), "{} is blank at {}", name, stage.size);
        }
    }
}
