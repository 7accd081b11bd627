//! The home page, which for a player is the lobby.

use super::leaderboard;
use super::prelude::*;
use crate::present::{self, inbox, ladder, lesson, lobby, one_device, tournament, training};
use crate::protocol::{Command, Showcase};
use crate::rules::Format;
use crate::web::parts::layout::logo;
use crate::web::places;

const MOST_ROWS: usize = 8;

/// The home page.
pub struct Home;

pub async fn show(reader: Reader) -> Shown {
    if reader.service().has_to_wait(reader.id()).await {
        return Err(Problem::NoRoom);
    }
    let overview = reader.service().overview(reader.me.as_deref());
    Home.first_sight(&reader, &World { overview, ..reader.world().await? })
}

/// The others are links, or buttons of a form that a visitor with no name can send too.
impl Presenter for Home {
    fn choices(&self, world: &World) -> Vec<Choice> {
        let bots = ladder::choices(Format::usual(world.words()), world);
        [inbox::choices(world), lobby::awaited(world), bots].concat()
    }
}

impl LivePage for Home {
    fn page(&self, reader: &Reader, world: &World) -> Option<Page> {
        let (lang, chat) = (world.lang, &world.overview.chat);
        let main = html! {
            div.columns {
                div.stack {
                    (super::inbox::card(reader, world))
                    (play_now(reader, world))
                    (own_games(reader, world))
                    (card(reader, "lobby-group-train", training::choices(world)))
                    @if reader.me.is_some() { (next_bot(reader, world)) }
                    (card(reader, "lobby-group-you", personal(world)))
                }
                div.stack {
                    @if reader.me.is_none() { (in_a_terminal(reader)) }
                    (leaders(reader, world))
                    (showcase(reader, world.overview.just_played.as_ref()))
                    (going_on(reader, world))
                    @if reader.me.is_some() {
                        @if world.site.chat.in_the_lobby() {
                            (chat::chat(reader, &t!(lang, "lobby-chat"), chat, &[], true))
                        }
                        (in_a_terminal(reader))
                    }
                }
            }
        };
        Some(Page::new(t!(lang, "web-home-title"), main).live(Topic::Lobby))
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Lobby)
    }

    fn say(&self, text: String, _: &World) -> Option<Command> {
        Some(Command::Say(text))
    }
}

/// Nothing if there are no choices.
fn card(reader: &Reader, heading: &str, rows: Vec<Choice>) -> Markup {
    html! {
        @if !rows.is_empty() {
            section.card id=(heading) {
                h2 { (t!(reader.lang, heading)) }
                (choices::rows(reader, &rows))
            }
        }
    }
}

fn play_now(reader: &Reader, world: &World) -> Markup {
    let (lang, [anyone, bot, friend]) = (world.lang, lobby::play(world));
    let link = |choice: Choice, place: Place| {
        html! { a href=(reader.href(&places::path(&place))) { (choice.label) } }
    };
    html! {
        form.card.hero #play method="post" action=(reader.action("/play"))
            data-own[reader.refused.is_some()] {
            @if reader.me.is_none() {
                h1 { (logo(lang)) }
                p.lead { (t!(lang, "welcome-tagline")) }
            } @else {
                h1 { (t!(lang, "lobby-group-play")) }
            }
            @if let Some(motd) = &reader.site.motd[lang] { p.accent { (motd) } }
            (controls::complaint(reader))
            div.fields {
                (controls::name_if_new(reader))
                (controls::words_select(reader, reader.words))
            }
            button.primary.large id=(anyone.id) name="with" value="anyone" { (anyone.label) }
            div.fields {
                button id=(friend.id) name="with" value="friend" { (friend.label) }
                button id=(bot.id) name="with" value="bot" { (bot.label) }
            }
            (choices::button(reader, &one_device::way_in(lang)))
            @if reader.me.is_none() {
                (choices::button(reader, &lesson::offer(world.words(), lang)))
            }
            (controls::needs_script(lang))
            p.row.spread.wrap {
                a href=(reader.href("/play")) { (t!(lang, "web-more-ways")) }
                (link(lobby::join_by_code(lang), Place::JoinByCode))
                small { (lobby::crowd(world)) }
            }
        }
    }
}

fn own_games(reader: &Reader, world: &World) -> Markup {
    let tournament = tournament::own(&world.agenda).map(Place::Tournament);
    let tournament = tournament.map(|place| Choice::of(world.lang, "tournaments-yours", place));
    let rows = [lobby::awaited(world), Vec::from_iter(tournament), lobby::own_games(world)];
    card(reader, "lobby-games", rows.concat())
}

fn personal(world: &World) -> Vec<Choice> {
    let lesson = lesson::offer(world.words(), world.lang);
    let rest = Vec::from_iter(present::account::way_back(world).into_iter().chain([lesson]));
    let own = [vec![inbox::way_in(world)], lobby::personal(world), rest];
    if world.me.is_some() { own.concat() } else { Vec::new() }
}

fn next_bot(reader: &Reader, world: &World) -> Markup {
    let (lang, words) = (world.lang, world.words());
    html! {
        section.card #ladder {
            h2 { (t!(lang, "bot-ladder")) " · " (describe::language(lang, words)) }
            p.quiet { (ladder::progress(words, world)) }
            @for choice in ladder::choices(Format::usual(words), world) {
                (choices::button(reader, &choice))
            }
        }
    }
}

fn leaders(reader: &Reader, world: &World) -> Markup {
    html! {
        section.card #leaders {
            @if let Some(board) = lobby::leaders(world) {
                h2 { (present::leaderboard::title(world.lang, board)) }
                (leaderboard::table(reader, board))
            }
            (choices::button(reader, &lobby::leaderboard(world)))
        }
    }
}

fn in_a_terminal(reader: &Reader) -> Markup {
    let (lang, line) = (reader.lang, format!("ssh {}", reader.site.ssh_target));
    html! {
        section.card #terminal {
            h2 { (t!(lang, "web-in-a-terminal")) }
            (controls::copyable(&line, &t!(lang, "web-copy")))
            p.quiet { (t!(lang, "web-host-key")) " " code { (reader.web.host_key) } }
        }
    }
}

/// The last public game, or on a new server a picture of a move.
fn showcase(reader: &Reader, just_played: Option<&Showcase>) -> Markup {
    let lang = reader.lang;
    let Some(Showcase { record, dictionary }) = just_played else {
        return html! {
            section.card #showcase {
                h2 { (t!(lang, "lobby-example")) }
                (board::example(lang))
            }
        };
    };
    let longest = record.game.plays().map(|(_, play)| play).max_by_key(|play| play.points());
    let marks = longest.map(|play| board::Marks::of(play, None)).unwrap_or_default();
    let address = reader.href(&places::path(&Place::Game(record.id)));
    html! {
        section.card #showcase {
            h2 { (t!(lang, "lobby-just-played")) }
            figure.showcase {
                (board::picture(lang, record.game.board(), marks))
                figcaption {
                    p { a href=(address) { (describe::scoreline(lang, &record.summary())) } }
                    @if let Some(play) = longest {
                        p { (lists::explained(play, dictionary, record.game.format().lang)) }
                    }
                }
            }
        }
    }
}

fn going_on(reader: &Reader, world: &World) -> Markup {
    let (lang, overview) = (world.lang, &world.overview);
    html! {
        (card(reader, "lobby-tables", lobby::open_tables(world).take(MOST_ROWS).collect()))
        section.card #now {
            h2 { (t!(lang, "lobby-playing-now")) }
            @if overview.live_games.is_empty() { p.quiet { (t!(lang, "watch-empty")) } }
            (choices::rows(reader, &Vec::from_iter(lobby::live_games(world).take(MOST_ROWS))))
            @if let Some(listing) = &overview.next_tournament {
                h2 { (t!(lang, "tournament-title")) }
                (super::tournaments::rows(reader, [listing], &reader.bare_world()))
            }
            @if reader.me.is_some() {
                h2 { (t!(lang, "lobby-online")) }
                p.names {
                    @for player in overview.online.iter().take(3 * MOST_ROWS) {
                        (lists::player_link(reader, player, &player.name)) " "
                    }
                }
            }
        }
    }
}
