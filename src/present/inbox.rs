//! The inbox: each notice in words, where it leads, and which notices are worth an alert.

use jiff::Timestamp;

use super::{Choice, Place, Tone, World, tournament};
use crate::dictionary::Lang;
use crate::protocol::{
    Command, GameId, GameOutcome, Listing, News, Notice, Subject, TournamentId, TournamentNews,
    Verdict,
};
use crate::text::describe;

/// A notice as one sentence that can stand alone, as in a notification.
pub fn text(lang: Lang, notice: &Notice) -> String {
    let names = notice.others.iter().map(|other| describe::occupant(lang, other));
    let name = Vec::from_iter(names).join(", ");
    let about_them = |id| t!(lang, id, name = &name);
    match &notice.news {
        News::Move { .. } => about_them("inbox-move"),
        News::GameIsOn => about_them("inbox-game-is-on"),
        News::LowClock(lost_at) => {
            let left = span(lang, Timestamp::now(), *lost_at);
            t!(lang, "inbox-low-clock", name = &name, left = left)
        }
        News::Challenge { is_rematch: true } => about_them("invited-rematch"),
        News::Challenge { is_rematch: false } => about_them("invited-challenge"),
        News::FriendSeated => about_them("inbox-friend-seated"),
        News::FriendWaits => about_them("inbox-friend-waits"),
        News::TableClosed if notice.others.is_empty() => t!(lang, "inbox-table-expired"),
        News::TableClosed => about_them("inbox-table-closed"),
        News::SeatLost => t!(lang, "inbox-seat-lost"),
        News::DrawOffered => about_them("inbox-draw-offered"),
        News::Result(outcome) => format!("{} · {name}", result(lang, outcome)),
        News::Message(message) => format!("{name}: {message}"),
        News::Tournament(listing, news) => of_tournament(lang, listing, *news),
    }
}

fn result(lang: Lang, GameOutcome { verdict, scores, rating_gain }: &GameOutcome) -> String {
    let verdict = match verdict {
        Verdict::Won => "inbox-won",
        Verdict::Drawn => "result-draw",
        Verdict::Lost => "inbox-lost",
        Verdict::LostOnTime => "inbox-lost-on-time",
        Verdict::LostByAbsence => "inbox-lost-by-absence",
        Verdict::Finished => "here-finished",
        Verdict::Aborted => "ending-aborted",
    };
    let mut text = t!(lang, verdict);
    if !scores.is_empty() {
        text += &format!(" {}", Vec::from_iter(scores.iter().map(u32::to_string)).join(":"));
    }
    match rating_gain {
        Some(gain) => t!(lang, "inbox-with-rating", result = text, change = format!("{gain:+}")),
        None => text,
    }
}

fn of_tournament(lang: Lang, listing: &Listing, news: TournamentNews) -> String {
    let what = match news {
        TournamentNews::StartsSoon => t!(lang, "inbox-starts-soon"),
        TournamentNews::IsOn => t!(lang, "inbox-is-on"),
        TournamentNews::Paired => t!(lang, "inbox-paired"),
        TournamentNews::Forfeited => t!(lang, "inbox-forfeited"),
        TournamentNews::Withdrawn => t!(lang, "inbox-withdrawn"),
        TournamentNews::Removed => t!(lang, "inbox-removed"),
        TournamentNews::Cancelled => tournament::cancelled(lang, listing.cancellation),
        TournamentNews::Finished { rank } => t!(lang, "inbox-finished", rank = rank),
    };
    format!("{what} · {}", tournament::title(lang, listing))
}

/// A length of time in its largest unit, and never less than a minute.
fn span(lang: Lang, from: Timestamp, to: Timestamp) -> String {
    match to.duration_since(from).as_mins() {
        minutes @ ..60 => t!(lang, "inbox-minutes", count = minutes.max(1)),
        minutes @ ..2880 => t!(lang, "inbox-hours", count = minutes / 60),
        minutes => t!(lang, "inbox-days", count = minutes / 1440),
    }
}

/// How long ago a notice came.
pub fn age(lang: Lang, notice: &Notice) -> String {
    t!(lang, "inbox-ago", time = span(lang, notice.at, Timestamp::now()))
}

pub fn place(notice: &Notice) -> Place {
    match (&notice.news, notice.subject) {
        (News::TableClosed | News::SeatLost | News::Tournament(_, TournamentNews::Removed), _) => {
            Place::Inbox
        }
        (_, Subject::Game(id)) => Place::Game(id),
        (_, Subject::Tournament(id)) => Place::Tournament(id),
    }
}

/// A notice as a row of a list. One that leads nowhere is removed by choosing it.
pub fn row(lang: Lang, notice: &Notice) -> Choice {
    let tone = match &notice.news {
        News::LowClock(_) => Tone::Bad,
        _ if notice.is_waiting() && notice.is_worth_a_call() => Tone::Accent,
        _ => Tone::Plain,
    };
    let text = text(lang, notice);
    let choice = match place(notice) {
        Place::Inbox => {
            Choice::new("notice", text, Command::ClearInbox(Some(notice.subject), notice.at))
        }
        place => Choice::new("notice", text, place),
    };
    let (Subject::Game(GameId(id)) | Subject::Tournament(TournamentId(id))) = notice.subject;
    // One game can have two notices, and one tournament three.
    let subject = format!("{}-{id}-{}", notice.kind(), notice.at.as_millisecond());
    choice.about(subject).detail(age(lang, notice)).tone(tone)
}

pub fn rows(world: &World) -> Vec<Choice> {
    world.inbox().iter().map(|notice| row(world.lang, notice)).collect()
}

/// Removes what has happened, up to the newest notice that the player can see.
pub fn clear(world: &World) -> Option<Choice> {
    let newest = world.agenda.unseen.first()?.at;
    let clear = Choice::of(world.lang, "inbox-clear", Command::ClearInbox(None, newest));
    Some(clear.about(format!("until-{}", newest.as_millisecond())))
}

/// All that the inbox's own screen offers.
pub fn choices(world: &World) -> Vec<Choice> {
    rows(world).into_iter().chain(clear(world)).collect()
}

/// The way to the inbox, with the number of its notices unless there are none.
pub fn way_in(world: &World) -> Choice {
    let choice = Choice::of(world.lang, "inbox-title", Place::Inbox);
    match world.inbox().len() {
        0 => choice,
        count => choice.detail(count).tone(Tone::Accent),
    }
}

/// Finds the notices that are new since the last look, for a screen that can alert its player.
#[derive(Default)]
pub struct Arrivals {
    /// This is `None` before the first look, since what was there already is no news.
    known: Option<Vec<Notice>>,
    /// The player's live game, and whether it was their turn.
    live: Option<(GameId, bool)>,
}

impl Arrivals {
    /// The new notices that are worth a call, newest first.
    pub fn since_the_last_look(&mut self, world: &World) -> Vec<Notice> {
        let inbox = world.inbox();
        let is_new =
            |notice: &&Notice| self.known.as_ref().is_some_and(|known| !known.contains(notice));
        let mut arrivals = Vec::from_iter(inbox.iter().filter(is_new).cloned());
        arrivals.splice(..0, self.of_the_live_game(world));
        arrivals.retain(Notice::is_worth_a_call);
        self.known = Some(inbox);
        arrivals
    }

    /// A live game is in no inbox, but its start and the player's turn are news all the same.
    fn of_the_live_game(&mut self, world: &World) -> Option<Notice> {
        let record = &world.table.as_ref()?.record;
        let seat = world.my_seat().filter(|_| world.agenda.live_game == Some(record.id))?;
        let is_my_turn = record.game.to_move() == Some(seat);
        let is_news = match self.live.replace((record.id, is_my_turn)) {
            Some((game, was_my_turn)) if game == record.id => is_my_turn && !was_my_turn,
            _ => true,
        };
        is_news.then(|| Notice::of_game(&record.summary(), world.my_id()?))?
    }
}
