//! Invitations' QR codes, read from a picture of the terminal.

use std::sync::Arc;

use anstyle::RgbColor;
use ratatui::layout::Size;

use super::friends::{called, hosting};
use super::stage::{LARGE, PHONE, SMALLEST, Stage, USUAL};
use super::tournaments::organising;
use crate::dictionary::Lang;
use crate::protocol::Kind;
use crate::support::camera::{self, DARK_TERMINAL, LIGHT_TERMINAL};
use crate::terminal::testing::Client;
use crate::ui::theme::{Depth, Theme};

const SITE: &str = "https://balda.example.org";
const LINK: &str = "https://balda.example.org/join/ABCDEFGHJK";

fn at(address: &str, size: Size, stage: Stage) -> Stage {
    let stage = Stage { size, ..stage };
    stage.change(|world| Arc::make_mut(&mut world.site).web_address = Some(address.to_owned()))
}

fn table() -> Stage {
    hosting(Lang::En, Kind::Account)
}

fn opened(stage: Stage) -> Stage {
    stage.typing("k").wait(1)
}

fn scan_on(stage: &Stage, mut client: Client<Theme>, own: (RgbColor, RgbColor)) -> Vec<String> {
    client.show(&stage.draw().0, None, None);
    camera::scan(client.emulator.screen(), (stage.size.width, stage.size.height), own)
}

fn scan(stage: &Stage) -> Vec<String> {
    scan_on(stage, Client::new(Theme::new(Depth::True)), DARK_TERMINAL)
}

#[test]
fn a_tables_code_scans_at_80_by_24_in_every_depth_and_on_every_background() {
    let stage = opened(at(SITE, USUAL, table()));
    for depth in [Depth::None, Depth::Basic, Depth::Indexed, Depth::True] {
        for own in [DARK_TERMINAL, LIGHT_TERMINAL] {
            for tells_its_background in [false, true] {
                let mut client = Client::new(Theme::new(depth));
                if tells_its_background {
                    client.painter.set_background(own.1);
                }
                let scanned = scan_on(&stage, client, own);
                assert_eq!(scanned, [LINK], "{depth:?} {own:?} {tells_its_background}");
            }
        }
    }
}

#[test]
fn a_code_is_shown_outright_where_there_is_room_and_otherwise_on_a_key() {
    let tournament = || organising(Lang::En);
    for size in [LARGE, Size::new(120, 30), Size::new(100, 30)] {
        assert_eq!(scan(&at(SITE, size, table())), [LINK], "{size}");
    }
    let code = tournament().app.world.tournament.unwrap().code.clone().unwrap();
    let link = format!("{SITE}/join/{}", code.reveal());
    assert_eq!(scan(&at(SITE, LARGE, tournament())), [link.as_str()]);
    assert!(scan(&at(SITE, USUAL, tournament())).is_empty());
    assert_eq!(scan(&opened(at(SITE, USUAL, tournament()))), [link]);
}

#[test]
fn a_narrow_margin_makes_room_on_a_phone_and_for_a_long_address() {
    assert_eq!(scan(&opened(at(SITE, PHONE, table()))), [LINK]);
    let site = format!("https://{}.example.org", "school".repeat(11));
    assert_eq!(scan(&opened(at(&site, USUAL, table()))), [format!("{site}/join/ABCDEFGHJK")]);
}

#[test]
fn a_window_that_is_too_small_is_told_a_size_that_will_do() {
    let stage = opened(at(SITE, SMALLEST, table())).shows("35×20");
    assert_eq!(scan(&Stage { size: Size::new(35, 20), ..stage }), [LINK]);
}

#[test]
fn with_the_web_off_the_code_holds_the_line() {
    let stage = opened(table()).shows("no website");
    assert_eq!(scan(&stage), ["ssh -t balda.example.org join ABCDEFGHJK"]);
}

#[test]
fn the_code_gives_way_when_the_friend_has_come() {
    assert!(scan(&called(opened(table())).shows("I am ready")).is_empty());
}
