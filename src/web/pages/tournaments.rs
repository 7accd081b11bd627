//! The list of tournaments, and the form for a new one.

use std::time::Instant;

use jiff::tz::TimeZone;

use super::prelude::*;
use crate::present::tournament::{self, TournamentList};
use crate::protocol::{Listing, Plan, System, plain_text};
use crate::web::places;
use crate::web::reader::with_then;

pub async fn show(reader: Reader) -> Shown {
    let list = TournamentList::of(reader.service().tournaments(reader.me.as_deref()).await?);
    Ok(list.page(&reader, &reader.world().await?).ok_or(Refusal::Busy)?.render(&reader))
}

impl LivePage for TournamentList {
    fn page(&self, reader: &Reader, world: &World) -> Option<Page> {
        let (title, about) = (t!(world.lang, "tournaments-title"), self.about(world)?);
        let main = html! {
            section.card.medium {
                h1 { (title) }
                p.quiet { (about) }
                (choices::buttons(reader, &Self::actions(world)))
                (rows(reader, self.listings(), world))
            }
        };
        Some(Page::new(title, main).followed_by(new_tournament(reader)).live(Topic::Tournaments))
    }

    fn changes_at(&self, _: &World) -> Option<Instant> {
        self.refreshes_at()
    }
}

/// Tournaments as the lines of a list. One that has a set start gives its day and hour.
pub fn rows<'a>(
    reader: &Reader,
    listings: impl IntoIterator<Item = &'a Listing>,
    world: &World,
) -> Markup {
    html! { ul.rows.tournaments { @for listing in listings { (row(reader, listing, world)) } } }
}

fn row(reader: &Reader, listing: &Listing, world: &World) -> Markup {
    let choice = tournament::listed(listing, world);
    let entrants = t!(world.lang, "tournament-entrants", count = listing.entrants);
    html! {
        li {
            a href=(reader.href(&places::path(&Place::Tournament(listing.id)))) {
                span class=[choices::class(choice.tone)] { (choice.label) }
                " "
                small {
                    @if let Some(start) = tournament::coming_start(listing) {
                        (listing.plan.format.lang) " · " (controls::moment(reader, start))
                        @if listing.entrants > 0 { " · " (entrants) }
                    } @else {
                        (choice.detail)
                    }
                }
            }
        }
    }
}

fn new_tournament(reader: &Reader) -> Markup {
    let needs_an_account = describe::refusal(reader.lang, &Refusal::NeedsAccount, None);
    html! {
        section.card.medium.below #new aria-labelledby="planning" {
            h2 #planning { (t!(reader.lang, "tournaments-new")) }
            (controls::complaint(reader))
            @if reader.has_account() {
                (form(reader))
            } @else {
                @let address = with_then("/account", "/tournaments");
                p { a href=(reader.href(&address)) { (needs_an_account) } }
            }
        }
    }
}

fn form(reader: &Reader) -> Markup {
    let lang = reader.lang;
    let systems =
        [System::Rounds, System::Arena].map(|system| (system, tournament::system(lang, system)));
    let usual_clock = Plan::usual_clock(reader.site.usual_clock);
    let title = reader.typed("title").map(|title| plain_text(title, Plan::MAX_NAME_CHARS));
    let private = t!(lang, "form-private");
    let about_private = t!(lang, "tournament-form-private-about");
    let no_chat = t!(lang, "tournament-form-no-chat");
    let about_no_chat = t!(lang, "tournament-form-no-chat-about");
    html! {
        form.stack #plan method="post" action=(reader.action("/tournaments")) {
            div.fields {
                label.field {
                    span { (t!(lang, "tournament-form-name")) }
                    input name="title" value=[title] maxlength=(Plan::MAX_NAME_CHARS)
                        autocomplete="off";
                }
                @let label = t!(lang, "tournament-form-system");
                (controls::select(reader, &label, "system", systems, System::Rounds))
                (length_select(reader, "rounds", System::Rounds, System::Rounds.lengths()))
                (length_select(reader, "minutes", System::Arena, Plan::ARENA_MINUTES))
                (controls::board_selects(reader))
                (controls::clock_select(reader, &reader.site.tournament_clocks(), usual_clock))
            }
            (start_field(reader))
            (controls::checkbox(reader, &private, &about_private, "private", false))
            (controls::checkbox(reader, &no_chat, &about_no_chat, "no_chat", false))
            button.primary { (t!(lang, "tournament-form-submit")) }
        }
    }
}

/// The script changes the zone to the browser's own, unless a time has been sent in this one.
fn start_field(reader: &Reader) -> Markup {
    let sent = reader.typed("zone").filter(|zone| TimeZone::get(zone).is_ok());
    let zone = sent.unwrap_or(tournament::zone_name(&reader.site.time_zone));
    html! {
        label.field {
            span { (t!(reader.lang, "tournament-form-start")) " (" span #zone { (zone) } ")" }
            input type="datetime-local" name="start" value=[reader.typed("start")];
            small { (t!(reader.lang, "tournament-form-start-about")) }
        }
        input type="hidden" name="zone" value=(zone) data-suggested[reader.refused.is_none()];
    }
}

fn length_select(
    reader: &Reader,
    name: &str,
    system: System,
    lengths: impl IntoIterator<Item = u32>,
) -> Markup {
    let lang = reader.lang;
    let options = lengths.into_iter().map(|count| (count, tournament::length(lang, system, count)));
    controls::select(
        reader,
        &t!(lang, "tournament-form-length"),
        name,
        options,
        system.usual_length(),
    )
}
