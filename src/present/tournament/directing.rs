//! What only an organiser is offered: holding the games, letting people in, and order in the chat.

use crate::dictionary::Lang;
use crate::present::{Choice, Menu, Tone, World};
use crate::protocol::{
    ChatLine, Direction, Kind, Mark, Phase, Player, PlayerId, System, TableView, Tournament,
    TournamentCommand, TournamentView, plain_text,
};
use crate::text::describe;

/// A menu names this many players. A command reaches any other.
const MOST_LISTED: usize = 100;
/// A menu shows this much of a line, and the question before deleting it shows it whole.
const QUOTED_CHARS: usize = 30;

fn direct(lang: Lang, label: &'static str, direction: Direction) -> Choice {
    Choice::of(lang, label, TournamentCommand::Direct(direction))
}

fn about(lang: Lang, label: &'static str, player: &Player, direction: Direction) -> Choice {
    let text = t!(lang, label, name = describe::bare_name(lang, player));
    Choice::new(label, text, TournamentCommand::Direct(direction)).about(player.id)
}

fn menu(lang: Lang, label: &'static str, text: String, choices: Vec<Choice>) -> Option<Choice> {
    (!choices.is_empty()).then(|| Choice::of(lang, label, Menu { text, choices }))
}

pub(super) fn choices(view: &TournamentView, world: &World) -> Vec<Choice> {
    if !world.my_id().is_some_and(|me| view.tournament.is_organised_by(me)) {
        return Vec::new();
    }
    let all = [hold(world.lang, view), letting_in(view, world), chat(view, world)];
    all.into_iter().flatten().collect()
}

fn hold(lang: Lang, view: &TournamentView) -> Option<Choice> {
    if view.tournament.held_until.is_some() {
        return Some(direct(lang, "organiser-go-on", Direction::GoOn).tone(Tone::Accent));
    }
    let is_arena = view.tournament.plan.system == System::Arena;
    let label = if is_arena { "organiser-hold-arena" } else { "organiser-hold" };
    view.can_be_held().then(|| direct(lang, label, Direction::Hold))
}

fn letting_in(view: &TournamentView, world: &World) -> Option<Choice> {
    let (lang, tournament) = (world.lang, &view.tournament);
    let let_in = |player: &Player| {
        let may = player.kind != Kind::Deleted && tournament.check_letting_in(player.id).is_ok();
        may.then(|| about(lang, "organiser-let-in", player, Direction::LetIn(player.id)))
    };
    let mut choices = Vec::new();
    for player in tournament.marked(Mark::Asking).filter(|_| !tournament.phase.is_over()) {
        choices.extend(let_in(player));
        choices.push(about(lang, "organiser-decline", player, Direction::Decline(player.id)));
    }
    let out = tournament.competitors.iter().filter(|competitor| !competitor.participation.is_in());
    let others = out.map(|competitor| &competitor.player).chain(tournament.marked(Mark::Declined));
    choices.extend(others.filter_map(let_in).take(MOST_LISTED));
    let way_in = view.code.as_ref().filter(|_| tournament.phase == Phase::Playing);
    let text = match (way_in, tournament.check_room_for(None)) {
        (None, _) => String::new(),
        (Some(_), Err(refusal)) => world.explain(&refusal),
        (Some(_), Ok(())) if tournament.listing().takes_newcomers() => String::new(),
        (Some(code), Ok(())) => {
            let way = world.site.join_link(code).unwrap_or_else(|| world.site.join_line(code));
            t!(lang, "organiser-latecomers-about", way = way)
        }
    };
    let is_of_use = !choices.is_empty() || !text.is_empty();
    let choice = Choice::of(lang, "organiser-latecomers", Menu { text, choices });
    is_of_use.then(|| match tournament.marked(Mark::Asking).count() {
        0 => choice,
        count => choice.detail(count).tone(Tone::Accent),
    })
}

fn chat(view: &TournamentView, world: &World) -> Option<Choice> {
    let (lang, tournament) = (world.lang, &view.tournament);
    let switch = if tournament.plan.no_chat {
        direct(lang, "organiser-chat-on", Direction::ChatOn)
    } else {
        direct(lang, "organiser-chat-off", Direction::ChatOff)
    };
    let delete = |author, text| TournamentCommand::Direct(Direction::DeleteLine(author, text));
    let muting =
        menu(lang, "organiser-muting", t!(lang, "organiser-muting-about"), mutes(lang, view));
    let choices = [deletion(lang, &view.chat, delete), muting, Some(switch)];
    menu(lang, "organiser-chat", String::new(), choices.into_iter().flatten().collect())
}

/// The muted come first, then the latest to have written, and then the other entrants.
fn mutes(lang: Lang, view: &TournamentView) -> Vec<Choice> {
    let tournament = &view.tournament;
    let speakers = view.chat.iter().rev().map(|line| &line.from);
    let entrants = tournament.competitors.iter().map(|competitor| &competitor.player);
    let mut listed: Vec<&Player> = Vec::new();
    for player in tournament.marked(Mark::Muted).chain(speakers).chain(entrants) {
        let is_other = player.kind != Kind::Deleted && !tournament.is_organised_by(player.id);
        if is_other && listed.len() < MOST_LISTED && listed.iter().all(|one| one.id != player.id) {
            listed.push(player);
        }
    }
    listed.into_iter().map(|player| mute(lang, tournament, player)).collect()
}

fn mute(lang: Lang, tournament: &Tournament, player: &Player) -> Choice {
    if tournament.has_mark(player.id, Mark::Muted) {
        about(lang, "organiser-unmute", player, Direction::Unmute(player.id))
    } else {
        about(lang, "organiser-mute", player, Direction::Mute(player.id))
    }
}

/// The way to delete a line of a game's chat, for the organiser of its tournament.
pub fn deletion_at_a_game(table: &TableView, world: &World) -> Option<Choice> {
    table.oversight.organiser.filter(|&organiser| world.is_me(organiser))?;
    deletion(world.lang, &table.chat, TournamentCommand::DeleteGameLine)
}

/// The newest line comes first.
fn deletion(
    lang: Lang,
    lines: &[ChatLine],
    command: impl Fn(PlayerId, String) -> TournamentCommand,
) -> Option<Choice> {
    let mut choices: Vec<Choice> = Vec::new();
    for line in lines.iter().rev() {
        let (name, text) = (describe::bare_name(lang, &line.from), line.text());
        let quoted = plain_text(text, QUOTED_CHARS);
        let label = format!("{name}: {quoted}{}", if quoted == text { "" } else { "…" });
        let choice = Choice::new("delete-line", label, command(line.from.id, text.to_owned()))
            .about(format_args!("{}:{text}", line.from.id))
            .asking(t!(lang, "organiser-delete-question", name = name, text = text));
        if choices.iter().all(|other| other.id != choice.id) {
            choices.push(choice);
        }
    }
    menu(lang, "organiser-delete", String::new(), choices)
}
