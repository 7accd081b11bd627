//! Playing games through sessions.

use super::*;
use crate::rules::testing::Style;

/// Asks for a seat, and returns the id of its offer or game.
pub async fn seat(session: &mut Session, command: LobbyCommand) -> GameId {
    match session.execute(Command::Lobby(command)).await {
        Ok(Reply::Seated(id)) => id,
        other => panic!("{other:?}"),
    }
}

/// Asks for a seat in a game that starts at once, and goes to its board.
pub async fn start(session: &mut Session, command: LobbyCommand) {
    let id = seat(session, command).await;
    session.execute(Command::Open(id)).await.unwrap();
}

pub async fn rematch([one, other]: &mut [Session; 2]) {
    let id = seat(one, LobbyCommand::Rematch).await;
    start(other, LobbyCommand::Rematch).await;
    one.execute(Command::Open(id)).await.unwrap();
}

pub fn record(session: &mut Session) -> Arc<Record> {
    Arc::clone(&session.table().unwrap().record)
}

pub fn own_seat(session: &mut Session) -> usize {
    record(session).seat_of(session.me().unwrap().player.id).unwrap()
}

/// Plays on, each session in its own style, until the game ends or has this many moves.
pub async fn play_until(sessions: &mut [Session], styles: &[Style], moves: usize) -> Arc<Record> {
    loop {
        let view = sessions[0].table().unwrap();
        let (game, ply) = (&view.record.game, view.record.game.moves().len());
        let Some(seat) = game.to_move().filter(|_| ply < moves) else {
            return Arc::clone(&view.record);
        };
        let Some(mover) = sessions.iter_mut().position(|session| own_seat(session) == seat) else {
            // A bot is thinking.
            sessions[0].changed().await;
            continue;
        };
        let play = styles[mover](game.legal_moves(&view.dictionary));
        let action = play.map_or(Action::Pass { ply }, |play| Action::Move { ply, play });
        sessions[mover].execute(Command::Act(action)).await.unwrap();
    }
}

pub async fn play_out(sessions: &mut [Session], styles: &[Style]) -> Arc<Record> {
    play_until(sessions, styles, usize::MAX).await
}

pub async fn resign(session: &mut Session) -> Arc<Record> {
    session.execute(Command::Act(Action::Resign)).await.unwrap();
    record(session)
}

/// Waits until it is this session's move.
pub async fn await_turn(session: &mut Session) {
    while record(session).game.to_move() != Some(own_seat(session)) {
        session.changed().await;
    }
}
