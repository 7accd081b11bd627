//! The list of tournaments, and the form for a new one.

use std::time::Instant;

use super::prelude::*;
use crate::present::tournament::{self, TournamentList};
use crate::protocol::{Plan, System};

pub async fn show(reader: Reader) -> Shown {
    let views = reader.service().tournaments(reader.me.as_deref()).await?;
    let list = TournamentList::of(views.iter().map(|view| view.tournament.listing()).collect());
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
                (choices::rows(reader, &self.rows(world)))
            }
        };
        Some(Page::new(title, main).followed_by(new_tournament(reader)).live(Topic::Tournaments))
    }

    fn changes_at(&self, _: &World) -> Option<Instant> {
        self.refreshes_at()
    }
}

fn new_tournament(reader: &Reader) -> Markup {
    let needs_an_account = describe::refusal(reader.lang, &Refusal::NeedsAccount, None);
    html! {
        section.card.medium.below #new aria-labelledby="planning" {
            h2 #planning { (t!(reader.lang, "tournaments-new")) }
            @if reader.has_account() {
                (form(reader))
            } @else {
                p { a href=(reader.href("/account")) { (needs_an_account) } }
            }
        }
    }
}

fn form(reader: &Reader) -> Markup {
    let lang = reader.lang;
    let systems =
        [System::Rounds, System::Arena].map(|system| (system, tournament::system(lang, system)));
    let usual_clock = Plan::usual_clock(reader.site.usual_clock);
    let starts = Plan::START_DELAYS.map(|minutes| (minutes, tournament::start(lang, minutes)));
    let about_private = t!(lang, "tournament-form-private-about");
    html! {
        form.stack #plan method="post" action=(reader.action("/tournaments")) {
            div.fields {
                label.field {
                    span { (t!(lang, "tournament-form-name")) }
                    input name="title" maxlength=(Plan::MAX_NAME_CHARS) autocomplete="off";
                }
                @let label = t!(lang, "tournament-form-system");
                (controls::select(&label, "system", systems, System::Rounds))
                (length_select(lang, "rounds", System::Rounds, System::Rounds.lengths()))
                (length_select(lang, "minutes", System::Arena, Plan::ARENA_MINUTES))
                (controls::board_selects(reader))
                (controls::clock_select(lang, &reader.site.tournament_clocks(), usual_clock))
                (controls::select(&t!(lang, "tournament-form-start"), "delay", starts, 0))
            }
            (controls::checkbox(&t!(lang, "form-private"), &about_private, "private", false))
            button.primary { (t!(lang, "tournament-form-submit")) }
        }
    }
}

fn length_select(
    lang: Lang,
    name: &str,
    system: System,
    lengths: impl IntoIterator<Item = u32>,
) -> Markup {
    let options = lengths.into_iter().map(|count| (count, tournament::length(lang, system, count)));
    controls::select(&t!(lang, "tournament-form-length"), name, options, system.usual_length())
}
