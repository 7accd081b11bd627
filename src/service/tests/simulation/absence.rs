//! The ways in which people leave, what happens behind their backs, and how they return.

use rand::{Rng, RngExt};
use tokio::time::sleep;

use super::person::{PING, Person, Sight};
use super::whims;
use super::witness::Witness;
use crate::service::tests::*;
use crate::store::guests;

/// Lets all that has begun be stored and shown, so that it is clear who could have seen it.
pub async fn let_the_server_rest(venue: &Venue) {
    sleep(Duration::from_millis(1)).await;
    for _ in 0..2 {
        venue.store.write(|_| Ok(())).await.unwrap();
        venue.service.census().await.unwrap();
    }
}

pub async fn leave(person: &mut Person, venue: &Venue, witness: &Witness, rng: &mut impl Rng) {
    match rng.random_range(0..4) {
        0 => person.screens.clear(),
        1 => {
            let command = whims::next_command(&mut person.screens[0], witness, rng);
            person.memory.allow_for(&command);
            person.screens[0].session.begin(command);
            person.screens.clear();
        }
        2 => {
            person.sight = Sight::Hidden;
            for screen in &mut person.screens {
                screen.session.note_attention(Attention::Away);
            }
        }
        _ => person.sight = Sight::Dead,
    }
    let_the_server_rest(venue).await;
}

/// Ends them as their front ends do.
pub async fn time_out_dead_screens(person: &mut Person) {
    if person.sight != Sight::Dead {
        return;
    }
    if person.is_in_a_browser() {
        sleep(PING).await;
        for screen in &mut person.screens {
            screen.session.note_attention(Attention::Away);
            screen.session.execute(Command::Close).await.unwrap();
        }
    }
    person.screens.clear();
}

/// The person reads their inbox first, and it has to explain all that has changed.
pub async fn come_back(
    person: &mut Person,
    venue: &Venue,
    witness: &mut Witness,
    rng: &mut impl Rng,
) {
    time_out_dead_screens(person).await;
    let_the_server_rest(venue).await;
    if person.screens.is_empty() {
        person.connect(venue).await;
    }
    person.sight = Sight::InView;
    let_the_server_rest(venue).await;
    let session = &mut person.screens[0].session;
    let agenda = session.agenda();
    witness.note_told(&agenda.unseen);
    person.memory.assert_nothing_is_lost(&agenda, witness);
    if let Some(newest) = agenda.unseen.first().filter(|_| rng.random()) {
        session.execute(Command::ClearInbox(None, newest.at)).await.unwrap();
    }
    person.take_in_what_is_shown(witness);
}

/// A stranger asks for the name, just after the server has looked for guests to forget.
pub async fn try_to_take_the_name_of(person: &Person, venue: &Venue) {
    let tomorrow = Timestamp::now() + jiff::SignedDuration::from_hours(24);
    venue.store.write(move |db| guests::prune(db, tomorrow)).await.unwrap();
    let (name, settings) = (person.name.to_uppercase(), Settings::in_language(Lang::En));
    let register = AccountCommand::Register { name, settings };
    let answer = venue.visit(Credential::None).await.execute(register.into()).await;
    assert!(answer.is_err(), "a stranger has taken the name {}", person.name);
}
