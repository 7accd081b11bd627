//! A profile: results, the rating over time, training and past games.

use super::prelude::*;
use crate::protocol::{Career, Friend, Occupant, Player, Profile};
use crate::web::parts::controls::ask_and_reload;

const MAX_TROPHY_CHARS: usize = 200;

pub async fn find(name: &str, reader: &Reader) -> Result<Profile, Refusal> {
    let service = reader.service();
    service.profile(service.player_named(name).await?.id, reader.id()).await
}

pub async fn show(reader: Reader, Path(name): Path<String>) -> Shown {
    let (lang, profile) = (reader.lang, find(&name, &reader).await?);
    let name = describe::player(lang, &profile.player);
    let is_own = reader.id() == Some(profile.player.id);
    let friends =
        if is_own { reader.service().friends(profile.player.id).await? } else { Vec::new() };
    let main = html! {
        div.columns {
            div.stack {
                section.card {
                    h1 { (name) }
                    @if profile.trophies.count > 0 { p.accent { (text::tournament::trophies(lang, &profile.trophies, MAX_TROPHY_CHARS)) } }
                    @if let Some(tally) = profile.head_to_head { (lists::figures([(t!(lang, "profile-against"), describe::tally(lang, tally))])) }
                    @if is_own { a.button href=(reader.href("/account")) { (t!(lang, "profile-settings")) } }
                    @else { (actions(&reader, &profile.player)) }
                }
                @for career in &profile.careers { (results(lang, &profile, career)) }
                @for progress in &profile.training {
                    section.card {
                        h2 { (t!(lang, "lobby-group-train")) " · " (describe::language(lang, progress.lang)) }
                        (lists::figures(text::training::progress(lang, progress)))
                    }
                }
            }
            div.stack {
                @if !friends.is_empty() { (friend_list(&reader, &friends)) }
                section.card {
                    h2 { (t!(lang, "profile-games")) }
                    @if profile.games.is_empty() { p.quiet { (t!(lang, "profile-no-games")) } }
                    ul.rows { @for game in &profile.games { (lists::game_row(&reader, game)) } }
                }
            }
        }
    };
    let description = profile.careers.first().map(|career| {
        Vec::from_iter(
            describe::career(lang, career).map(|(label, value)| format!("{label}: {value}")),
        )
        .join(" · ")
    });
    let description = description.unwrap_or_else(|| t!(lang, "profile-no-games"));
    Ok(Page::new(name, main).described(description).render(&reader))
}

fn actions(reader: &Reader, player: &Player) -> Markup {
    let lang = reader.lang;
    html! {
        div.row.wrap {
            a.button.primary href=(reader.href(&format!("/play?opponent={}", lists::escaped(&player.name)))) { (t!(lang, "profile-challenge")) }
            @if let Some(me) = &reader.me {
                @let (follows, blocks) = (me.follows.contains(&player.id), me.blocks(player.id));
                @if me.may_follow(player) {
                    (ask_and_reload(&Ask::Follow(player.id, !follows), &t!(lang, if follows { "friends-unfollow" } else { "friends-follow" })))
                }
                @let label = t!(lang, if blocks { "profile-unblock" } else { "profile-block" }, name = &player.name);
                (ask_and_reload(&Ask::Block(player.id, !blocks), &label))
            }
        }
        @if reader.me.is_some() { (chat::report(reader, player)) }
    }
}

fn results(lang: Lang, profile: &Profile, career: &Career) -> Markup {
    let different = (t!(lang, "profile-different-words"), career.different_words.to_string());
    let bots = profile.bots.iter().filter(|record| record.lang == career.lang);
    let bots = bots.map(|record| {
        (
            describe::occupant(lang, &Occupant::Bot(record.level)),
            describe::tally(lang, record.tally),
        )
    });
    html! {
        section.card {
            h2 { (describe::language(lang, career.lang)) }
            @if let [first, later @ ..] = &career.history[..] {
                @if !later.is_empty() { (chart::line(&t!(lang, "measure-rating"), *first, later, None)) }
            }
            (lists::figures(describe::career(lang, career).into_iter().chain([different]).chain(bots)))
        }
    }
}

fn friend_list(reader: &Reader, friends: &[Friend]) -> Markup {
    let lang = reader.lang;
    html! {
        section.card {
            h2 { (t!(lang, "lobby-friends")) }
            ul.rows {
                @for Friend { player, score, is_online, .. } in friends {
                    @let name = if *is_online { format!("{} · {}", player.name, t!(lang, "friends-online")) } else { player.name.clone() };
                    (lists::row(reader, &format!("/player/{}", lists::escaped(&player.name)), &name, &describe::tally(lang, *score)))
                }
            }
        }
    }
}
