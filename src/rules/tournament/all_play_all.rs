//! Everyone meets everyone once, by the circle method.

use super::Pairing;

/// With an odd number of players, each sits out one round.
pub fn rounds_for_all(players: usize) -> u32 {
    players.next_multiple_of(2).saturating_sub(1) as u32
}

/// One round for the entrants numbered below `players`. Over all the rounds, each moves first as
/// often as second, give or take one game.
pub fn all_play_all(players: usize, round: u32) -> Vec<Pairing> {
    let circle = rounds_for_all(players) as usize;
    if !(1..=circle).contains(&(round as usize)) {
        return Vec::new();
    }
    // All but one stand in a circle and face each other across it. The one left over in the circle
    // meets the one outside it, who with an odd number of players is nobody.
    let left_over = round as usize - 1;
    let outside = if round.is_multiple_of(2) { [circle, left_over] } else { [left_over, circle] };
    let across = (1..=circle / 2).map(|step| {
        let (ahead, behind) = ((left_over + step) % circle, (left_over + circle - step) % circle);
        if step.is_multiple_of(2) { [ahead, behind] } else { [behind, ahead] }
    });
    let pairs = (circle < players).then_some(outside).into_iter().chain(across);
    pairs.map(|pair| Pairing::new(round, pair)).collect()
}
