//! Where a visitor is taken as soon as they have a name.

use super::App;
use crate::dictionary::Lang;
use crate::engine::Level;
use crate::present::{Place, one_device};
use crate::protocol::{
    Agenda, Code, Command, DeviceGame, Drill, EntryCode, GameId, LobbyCommand, OtherSeat,
    TournamentId, TrainingCommand,
};
use crate::rules::{Format, Kindness, Players, Size, Variant};
use crate::ui::screen::{Effect, Effects};
use crate::ui::screens::{account, door};

/// What the visitor asked for on the command line.
#[derive(Debug, Clone)]
pub enum Intent {
    Play {
        lang: Option<Lang>,
        variant: Variant,
        size: Size,
        players: Players,
        bot: Option<Level>,
        rated: bool,
    },
    Invite {
        lang: Option<Lang>,
        variant: Variant,
        size: Size,
        players: Players,
        bot: Option<Level>,
    },
    /// A game at this keyboard. Those of its people who have no name here are given one.
    PlayHere {
        lang: Option<Lang>,
        variant: Variant,
        size: Size,
        people: Players,
        names: Vec<String>,
        others: Vec<OtherSeat>,
    },
    Train(Option<Lang>),
    /// Goes back to a rush that a lost connection or a restart has cut off.
    Rush(Lang),
    /// Has come by the operator's invitation, which has signed them in unless it is for anyone.
    Enter(EntryCode),
    Join(Code),
    Watch(GameId),
    Tournament(TournamentId),
}

/// Where a player who has asked for nothing is taken.
pub fn where_they_left_off(agenda: &Agenda) -> Option<Intent> {
    let tournament = agenda.current_tournament.map(Intent::Tournament);
    tournament.or_else(|| interrupted_game(agenda).map(Intent::Watch))
}

/// A game with no clock that was in play a moment ago, and so was probably cut off.
fn interrupted_game(agenda: &Agenda) -> Option<GameId> {
    let recently = crate::support::steady_time::now() - jiff::SignedDuration::from_mins(10);
    let untimed =
        agenda.slow_games.iter().filter(|game| game.can_wait() && game.last_event > recently);
    untimed.max_by_key(|game| game.last_event).map(|game| game.id)
}

impl App {
    pub(super) fn follow_intent(&mut self, out: &mut Effects) {
        let ready = |intent: &mut Intent| {
            let needs_no_name = match intent {
                Intent::Watch(_) => !self.world.is_shut_out(),
                Intent::Enter(_) => true,
                _ => false,
            };
            self.stack.len() == 1 && (self.world.me.is_some() || needs_no_name)
        };
        match self.intent.take_if(ready) {
            Some(Intent::Play { lang, variant, size, players, bot, rated }) => {
                let format = Format {
                    lang: lang.unwrap_or(self.world.settings().words),
                    variant,
                    size,
                    players,
                };
                out.lobby(match bot {
                    Some(level) if rated => LobbyCommand::PlayRated(format, level),
                    _ => LobbyCommand::play(format, bot),
                });
            }
            Some(Intent::Invite { lang, variant, size, players, bot }) => {
                let lang = lang.unwrap_or(self.world.settings().words);
                out.lobby(LobbyCommand::Invite(Format { lang, variant, size, players }, bot));
            }
            Some(Intent::PlayHere { lang, variant, size, people, mut names, others }) => {
                if names.is_empty() {
                    names.extend(self.world.me.as_ref().map(|me| me.player.name.clone()));
                }
                let nameless = names.len()..people.get();
                names.extend(nameless.map(|place| one_device::numbered(place, self.world.lang)));
                let (lang, kindness) = (lang.unwrap_or(self.world.words()), Kindness::default());
                let device_game = DeviceGame { lang, variant, size, names, others, kindness };
                out.lobby(LobbyCommand::PlayHere(device_game.into()));
            }
            Some(Intent::Train(lang)) => {
                let lang = lang.unwrap_or(self.world.settings().words);
                out.send(TrainingCommand::Start(lang, Drill::Puzzles).into())
            }
            Some(Intent::Rush(lang)) => out.add(Effect::Go(Place::Drill(lang, Drill::Rush))),
            Some(Intent::Enter(code)) if self.world.me.is_none() => {
                out.push(door::enrol(code, &self.world))
            }
            Some(Intent::Enter(_)) => {
                self.intent = where_they_left_off(&self.world.agenda);
                match self.world.unlinked_key() {
                    Some(_) => account::after_signing_in(&self.world, out),
                    None => self.follow_intent(out),
                }
            }
            Some(Intent::Join(code)) => out.send(Command::ReadInvitation(code)),
            Some(Intent::Tournament(id)) => out.add(Effect::Go(Place::Tournament(id))),
            Some(Intent::Watch(id)) => out.send(Command::Open(id)),
            None => {}
        }
    }
}
