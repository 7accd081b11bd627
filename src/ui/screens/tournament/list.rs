//! The list of tournaments, and the lobby's ways into them.

use std::time::Duration;

use jiff::Timestamp;

use super::form::NewTournament;
use crate::protocol::{Listing, Phase, TournamentCommand, TournamentId};
use crate::text::tournament as words;
use crate::ui::measure::shortened;
use crate::ui::screens::menu::Menu;
use crate::ui::screens::prelude::*;
use crate::ui::screens::{account, lists, news};

const KEY: char = 'u';

/// Leaves room for the rest of a row of the list at 80 columns.
const TITLE_COLUMNS: u16 = 34;

pub fn open(id: TournamentId) -> Command {
    TournamentCommand::Open(id).into()
}

/// For someone whose tournament is at hand, the lobby leads straight back to it.
pub fn lobby_items(world: &World) -> Vec<Item> {
    let (lang, entered) = (world.lang, world.agenda.tournaments.len());
    let all =
        Item::new(t!(lang, "tournaments-title"), |out| out.send(TournamentCommand::List.into()))
            .hotkey(KEY);
    let own = world.agenda.current_tournament.map(|id| {
        Item::new(t!(lang, "tournaments-yours"), move |out| out.send(open(id)))
            .hotkey('y')
            .style(ACCENT)
    });
    own.into_iter().chain([all.count(entered)]).collect()
}

/// The next tournament as a row of the lobby's news, cut off the top of the area.
pub fn draw_next(frame: &mut Frame, area: &mut Rect, world: &World) {
    let Some(next) = &world.overview.next_tournament else { return };
    let now = Timestamp::now();
    if let Some(start) = next.plan.starts_at.filter(|_| next.phase == Phase::Open) {
        let minutes = if start.duration_since(now).as_hours() < 2 { 1 } else { 10 };
        frame.redraw_at(world.now + Duration::from_secs(60 * minutes));
    }
    let title = if next.plan.name.is_empty() {
        words::kind(world.lang, next.plan.system)
    } else {
        next.plan.name.clone()
    };
    news::draw_reminder(frame, area, KEY, title, words::state(world.lang, next, now));
}

pub fn list(listings: Vec<Listing>, world: &World) -> Menu {
    Menu::page(
        t!(world.lang, "tournaments-title"),
        t!(world.lang, "tournaments-about"),
        move |world| {
            let lang = world.lang;
            let (form, is_guest) = (NewTournament::new(world), world.is_guest());
            let new = move |out: &mut Effects| {
                if is_guest { account::offer_to_a_guest(lang, out) } else { out.push(form) }
            };
            let item = |listing: &Listing| {
                let (id, title) = (listing.id, words::title(lang, listing));
                let style = match listing.phase {
                    _ if world.agenda.tournaments.contains(&id) => ACCENT,
                    Phase::Finished | Phase::Cancelled => QUIET,
                    Phase::Open | Phase::Playing => PLAIN,
                };
                let detail = format!(
                    "{} · {}",
                    listing.plan.format.lang,
                    words::state(lang, listing, Timestamp::now())
                );
                Item::new(shortened(&title, TITLE_COLUMNS).into(), move |out| out.send(open(id)))
                    .identity(id.0)
                    .style(style)
                    .detail(detail)
            };
            let others = [
                Item::new(t!(lang, "tournaments-new"), new).hotkey('n'),
                lists::join_by_code(lang),
            ];
            others.into_iter().chain(listings.iter().map(item)).collect()
        },
    )
}
