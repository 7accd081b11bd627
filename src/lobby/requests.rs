//! What the service asks of the lobby. Each request runs inside the actor, and the caller waits.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;

use super::{LobbyHandle, Table};
use crate::dictionary::{Dictionary, Lang, PerLang};
use crate::engine::Level;
use crate::protocol::{
    Agenda, Census, ChatLine, Code, Dismissal, Entrant, Friend, GameId, Leaderboard, Me, Player,
    PlayerId, Record, Refusal, SessionId, Sighting, Terms, Visit,
};
use crate::rules::{Format, Game, Size};
use crate::store::talk::Talk;

/// Whoever left less than this long ago has only lost their connection, or is between two pages.
const A_MOMENT: Duration = Duration::from_secs(300);

/// One session's stay in the lobby, which ends when this is dropped.
pub struct Presence {
    pub agenda: watch::Receiver<Arc<Agenda>>,
    /// The player's last connection ended while they were in the queue.
    pub has_lost_the_queue: bool,
    player: PlayerId,
    session: SessionId,
    lobby: LobbyHandle,
}

impl Drop for Presence {
    fn drop(&mut self) {
        let player = self.player;
        let session = self.session;
        self.lobby.send_now(move |lobby| lobby.leave(player, session));
    }
}

type Result<T> = std::result::Result<T, Refusal>;

impl LobbyHandle {
    pub async fn enter(&self, me: Me, visit: Visit) -> Result<Presence> {
        // The `Presence` is made inside the actor, so that it is dropped, and the player leaves,
        // even if the caller has stopped waiting.
        let entering = self.ask(|lobby| {
            let (player, session) = (me.player.id, visit.session);
            let agenda = lobby.enter(me, visit);
            let has_lost_the_queue = lobby.dropouts.take(player);
            let presence = Presence {
                agenda,
                has_lost_the_queue,
                player,
                session,
                lobby: lobby.handle.clone(),
            };
            Ok((presence, lobby.read_unseen(player)))
        });
        let (presence, reading) = entering.await?;
        reading.await;
        Ok(presence)
    }

    /// Brings a changed account to each of its screens, and a new name to wherever it is shown.
    pub async fn account_changed(&self, me: Me) -> Result<()> {
        self.tell(move |lobby| lobby.account_changed(me)).await
    }

    /// Ends the sessions, offers and games of a deleted account.
    pub async fn account_deleted(&self, id: PlayerId) -> Result<()> {
        self.tell(move |lobby| lobby.account_deleted(id)).await?;
        self.forget_messages_of(id).await
    }

    /// Applies a change in a player's blocks to the queue, their offers and their inbox.
    pub async fn blocks_changed(&self, entrant: Entrant) -> Result<()> {
        let player = entrant.player.id;
        self.tell(move |lobby| lobby.blocks_changed(entrant)).await?;
        self.refresh_unseen(player).await
    }

    pub async fn seek(&self, entrant: Entrant, format: Format) -> Result<()> {
        self.ask(move |lobby| lobby.seek(entrant, format)).await
    }

    pub async fn stop_seeking(&self, player: PlayerId) -> Result<()> {
        self.tell(move |lobby| lobby.stop_seeking(player)).await
    }

    pub async fn play_bot(&self, entrant: Entrant, format: Format, level: Level) -> Result<GameId> {
        self.ask(move |lobby| lobby.play_bot(&entrant, format, level)).await
    }

    pub async fn play_on(&self, entrant: Entrant, position: Game, level: Level) -> Result<GameId> {
        self.ask(move |lobby| lobby.play_on(&entrant, &position, level)).await
    }

    pub async fn play_rated(
        &self,
        entrant: Entrant,
        format: Format,
        level: Level,
    ) -> Result<GameId> {
        self.ask(move |lobby| lobby.play_rated(&entrant, format, level)).await
    }

    pub async fn host(&self, entrant: Entrant, terms: Terms, bots: Vec<Level>) -> Result<GameId> {
        self.ask(move |lobby| lobby.host(&entrant, terms, &bots)).await
    }

    pub async fn challenge(&self, entrant: Entrant, terms: Terms, other: Player) -> Result<GameId> {
        self.ask(move |lobby| lobby.challenge(&entrant, terms, other)).await
    }

    pub async fn rematch(&self, entrant: Entrant, terms: Terms, of: Arc<Record>) -> Result<GameId> {
        self.ask(move |lobby| lobby.rematch(&entrant, terms, &of)).await
    }

    pub async fn join(&self, entrant: Entrant, id: GameId) -> Result<GameId> {
        self.ask(move |lobby| lobby.join(&entrant, id)).await
    }

    pub async fn join_by_code(&self, entrant: Entrant, code: Code) -> Result<GameId> {
        self.ask(move |lobby| lobby.join_by_code(&entrant, &code)).await
    }

    pub async fn add_bot(&self, host: PlayerId, id: GameId, level: Level) -> Result<GameId> {
        self.ask(move |lobby| lobby.add_bot(host, id, level)).await
    }

    pub async fn remove_bot(&self, host: PlayerId, id: GameId, slot: usize) -> Result<GameId> {
        self.ask(move |lobby| lobby.remove_bot(host, id, slot)).await
    }

    pub async fn withdraw(&self, player: PlayerId, id: GameId) -> Result<()> {
        self.tell(move |lobby| lobby.decline_or_withdraw(player, id)).await
    }

    pub async fn show_leaders(&self, leaders: PerLang<Option<Leaderboard>>) -> Result<()> {
        self.tell(move |lobby| lobby.overview.show_leaders(leaders)).await
    }

    pub async fn say(&self, line: ChatLine) -> Result<()> {
        self.tell(move |lobby| lobby.overview.say(line)).await
    }

    /// The table of a game that is still being played.
    pub async fn table(&self, id: GameId) -> Result<Option<Table>> {
        self.ask(move |lobby| Ok(lobby.table_of(id))).await
    }

    /// The table of a finished game, for one of its players who has come back.
    pub async fn reopen(&self, record: Record, talk: Talk) -> Result<Table> {
        self.ask(move |lobby| Ok(lobby.reopen(record, talk))).await
    }

    pub async fn is_in_a_live_rated_game(&self, player: PlayerId) -> Result<bool> {
        self.ask(move |lobby| {
            let game = lobby.live_game_of(player).and_then(|id| lobby.games.get(&id));
            Ok(game.is_some_and(|game| is_at_stake(&game.keeping.record())))
        })
        .await
    }

    /// The rated games in play on one kind of board, whether live or slow, public or private.
    pub async fn rated_games_on(&self, lang: Lang, size: Size) -> Result<Vec<Arc<Record>>> {
        self.ask(move |lobby| {
            let games = lobby.games.values().filter(|game| {
                (game.summary.format.lang, game.summary.format.size) == (lang, size)
            });
            Ok(games
                .map(|game| game.keeping.record())
                .filter(|record| is_at_stake(record))
                .collect())
        })
        .await
    }

    /// The newest public games that are being played now.
    pub async fn games_to_watch(&self, most: usize) -> Result<Vec<Arc<Record>>> {
        self.ask(move |lobby| {
            Ok(lobby.games_to_watch().take(most).map(|game| game.keeping.record()).collect())
        })
        .await
    }

    /// Whether the player is here, was a moment ago, or has something here to return to.
    pub async fn expects(&self, player: PlayerId) -> Result<bool> {
        self.ask(move |lobby| {
            let is_recent = |seen: &Sighting| seen.left_ago.is_none_or(|ago| ago < A_MOMENT);
            Ok(lobby.ids_with(player).next().is_some()
                || lobby.tournaments.current_of(player).is_some()
                || lobby.online.sightings(player).iter().any(is_recent))
        })
        .await
    }

    pub async fn agenda(&self, me: Arc<Me>) -> Result<Agenda> {
        self.ask(move |lobby| Ok(lobby.agenda_of(&me))).await
    }

    pub async fn census(&self) -> Result<Census> {
        self.ask(|lobby| {
            Ok(Census {
                players: lobby.online.count(),
                waiting: lobby.queue.len(),
                offers: lobby.offers.len(),
                games: lobby.games.len(),
            })
        })
        .await
    }

    pub async fn visits(&self) -> Result<Vec<(Player, Visit)>> {
        self.ask(|lobby| Ok(lobby.online.visits())).await
    }

    /// Notes which of these friends are online.
    pub async fn mark_online(&self, mut friends: Vec<Friend>) -> Result<Vec<Friend>> {
        self.ask(move |lobby| {
            for friend in &mut friends {
                friend.is_online = lobby.online.contains(friend.player.id);
            }
            Ok(friends)
        })
        .await
    }

    pub async fn sightings(&self, player: PlayerId) -> Result<Vec<Sighting>> {
        self.ask(move |lobby| Ok(lobby.online.sightings(player))).await
    }

    /// Ends those of a player's sessions that are not spared, and returns whether they have any.
    pub async fn dismiss(
        &self,
        player: PlayerId,
        why: Dismissal,
        spared: impl Fn(&Visit) -> bool + Send + 'static,
    ) -> Result<bool> {
        self.ask(move |lobby| Ok(lobby.online.dismiss(player, why, spared))).await
    }

    /// The word list that new games get.
    pub async fn dictionary(&self, lang: Lang) -> Result<Arc<Dictionary>> {
        self.ask(move |lobby| Ok(Arc::clone(&lobby.dictionaries[lang]))).await
    }

    pub async fn set_dictionary(&self, lang: Lang, dictionary: Arc<Dictionary>) -> Result<()> {
        self.tell(move |lobby| lobby.set_dictionary(lang, dictionary)).await
    }

    pub(super) async fn game_changed(&self, record: Arc<Record>) {
        self.send(move |lobby| lobby.game_changed(record)).await;
    }
}

/// A game's players see its end a moment before the lobby hears of it, and ask the coach at once.
fn is_at_stake(record: &Record) -> bool {
    record.rated && record.game.ending().is_none()
}
