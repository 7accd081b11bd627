//! The page of other players, and what one player can do about another, wherever they meet.

use super::{Choice, Menu, Place, World};
use crate::protocol::{
    AccountChange, ChatLine, Command, Grievance, LeaderboardQuery, Player, others_in,
};
use crate::text::describe;

/// A terminal has no more digits to choose a player by.
const MOST_OTHERS: usize = 9;

/// The ways from the page of people to others.
pub fn ways(world: &World) -> Vec<Choice> {
    let lang = world.lang;
    let friends = match world.agenda.friends_online.len() {
        0 => String::new(),
        count => t!(lang, "lobby-friends-online", count = count),
    };
    let games = Some(world.overview.live_game_count).filter(|&count| count > 0);
    let leaders = LeaderboardQuery::usual(world.words());
    vec![
        Choice::of(lang, "lobby-friends", Place::Friends).detail(friends),
        Choice::of(lang, "lobby-watch", Place::LiveGames)
            .detail(games.map(|count| count.to_string()).unwrap_or_default()),
        Choice::of(lang, "lobby-leaderboard", Place::Leaderboard(leaders)),
    ]
}

pub fn challenge_by_name(world: &World) -> Choice {
    Choice::of(world.lang, "online-challenge", Place::Challenge(String::new()))
}

/// The way to the profile of each other player who is connected.
pub fn online(world: &World) -> Vec<Choice> {
    let others = world.overview.online.iter().filter(|other| !world.is_me(other.id));
    let profile = |player: &Player| {
        let name = describe::player(world.lang, player);
        Choice::new("profile-open", name, Place::Profile(player.clone())).about(player.id)
    };
    others.map(profile).collect()
}

/// Follows or unfollows. There is no such choice where either of the two has no account.
pub fn follow(player: &Player, world: &World) -> Option<Choice> {
    let me = world.me.as_ref().filter(|me| me.may_follow(player) && !me.blocks(player.id))?;
    let followed = !me.follows.contains(&player.id);
    let label = if followed { "friends-follow" } else { "friends-unfollow" };
    let change = AccountChange::Follow { player: player.id, followed };
    Some(Choice::of(world.lang, label, change).about(player.id))
}

/// Blocks a player, or lets them back.
pub fn block(player: &Player, world: &World) -> Option<Choice> {
    let (lang, blocked) = (world.lang, !world.me.as_ref()?.blocks(player.id));
    let name = if blocked { "profile-block" } else { "profile-unblock" };
    let change = AccountChange::Block { player: player.id, blocked };
    let choice = Choice::new(name, t!(lang, name, name = &player.name), change).about(player.id);
    Some(if blocked { choice.asking(t!(lang, "profile-block-question")) } else { choice })
}

/// Reports a player to the operator, for one of the usual reasons.
pub fn report(player: &Player, world: &World) -> Option<Choice> {
    let lang = world.me.as_ref().map(|_| world.lang)?;
    let reason = |grievance| {
        let label = describe::grievance(lang, grievance);
        Choice::new("grievance", label, Command::Complain(player.id, grievance))
            .about(format!("{} {grievance}", player.id))
    };
    let menu =
        Menu { text: t!(lang, "complaint-question"), choices: Grievance::ALL.map(reason).into() };
    let label = t!(lang, "complaint-about", name = &player.name);
    Some(Choice::new("complaint-about", label, menu).about(player.id))
}

/// Blocking and reporting the opponents, and whoever has spoken in a chat, even if they have left.
pub fn moderation(opponents: &[&Player], chat: &[ChatLine], world: &World) -> Vec<Choice> {
    let others = others_in(opponents.iter().copied(), chat, world.my_id());
    let one_of = |name, choice_for: fn(&Player, &World) -> Option<Choice>| {
        let choices = others.iter().take(MOST_OTHERS).filter_map(|other| choice_for(other, world));
        let mut choices = Vec::from_iter(choices);
        let mut choice = match choices.len() {
            0 | 1 => choices.pop()?,
            _ => Choice::of(world.lang, name, Menu { text: String::new(), choices }),
        };
        // It keeps its key however many people there are.
        choice.id.subject = format!("{} {}", choice.id.name, choice.id.subject);
        choice.id.name = name;
        Some(choice)
    };
    [one_of("menu-block", block), one_of("complaint-someone", report)]
        .into_iter()
        .flatten()
        .collect()
}

/// The same for every table and chat that the visitor has in sight.
pub fn in_sight(world: &World) -> Vec<Choice> {
    let at_the_table = world.table.iter().flat_map(|table| super::game::moderation(table, world));
    let chats =
        world.tournament.iter().map(|view| &view.chat[..]).chain([&world.overview.chat[..]]);
    at_the_table.chain(chats.flat_map(|chat| moderation(&[], chat, world))).collect()
}
