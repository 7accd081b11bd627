//! Where a visitor is taken as soon as they have a name.

use super::App;
use crate::dictionary::Lang;
use crate::engine::Level;
use crate::present::Place;
use crate::protocol::{
    Agenda, Code, Command, Drill, GameId, LobbyCommand, TournamentId, TrainingCommand,
};
use crate::rules::{Format, Players, Size, Variant};
use crate::ui::screen::{Effect, Effects};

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
    Train(Option<Lang>),
    /// Goes back to a rush that a lost connection or a restart has cut off.
    Rush(Lang),
    Join(Code),
    Watch(GameId),
    Tournament(TournamentId),
}

/// A game with no clock that was in play a moment ago, and so was probably cut off.
pub fn interrupted_game(agenda: &Agenda) -> Option<GameId> {
    let recently = crate::support::steady_time::now() - jiff::SignedDuration::from_mins(10);
    let untimed =
        agenda.slow_games.iter().filter(|game| game.can_wait() && game.last_event > recently);
    untimed.max_by_key(|game| game.last_event).map(|game| game.id)
}

impl App {
    pub(super) fn follow_intent(&mut self, out: &mut Effects) {
        let ready = |intent: &mut Intent| {
            self.stack.len() == 1 && (self.world.me.is_some() || matches!(intent, Intent::Watch(_)))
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
            Some(Intent::Train(lang)) => {
                let lang = lang.unwrap_or(self.world.settings().words);
                out.send(TrainingCommand::Start(lang, Drill::Puzzles).into())
            }
            Some(Intent::Rush(lang)) => out.add(Effect::Go(Place::Drill(lang, Drill::Rush))),
            Some(Intent::Join(code)) => out.send(Command::ReadInvitation(code)),
            Some(Intent::Tournament(id)) => out.add(Effect::Go(Place::Tournament(id))),
            Some(Intent::Watch(id)) => out.send(Command::Open(id)),
            None => {}
        }
    }
}
