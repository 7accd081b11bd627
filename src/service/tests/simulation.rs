//! People who play, train and enter tournaments at random, on a server that keeps crashing.
//! They leave at any moment, and must lose nothing unawares.
//!
//! The seed fixes the dice that they throw. The server draws its own start words and puzzles.

mod absence;
mod memory;
mod person;
mod whims;
mod witness;

use rand::seq::IndexedMutRandom;
use rand::{Rng, RngExt};
use tokio::time::sleep;

use super::*;
use crate::limits::Rate;
use crate::rules::testing::rng;
use person::{Kind, Person};
use witness::Witness;

const PEOPLE: usize = 10;
/// The order in which the server's tasks run varies, so a run goes on past the fewest until
/// enough has been tried.
const FEWEST_CRASHES: usize = 6;
const MOST_CRASHES: usize = 30;
const ACTIONS_BETWEEN_CRASHES: usize = 700;

struct Simulation<R> {
    people: Vec<Person>,
    witness: Witness,
    rng: R,
}

impl<R: Rng> Simulation<R> {
    /// Starts a server, which must still have all that the servers before it showed.
    async fn start_server(&mut self, directory: TempDir) -> Venue {
        let venue = Venue::on(Store::open(directory.path()).unwrap(), directory).await;
        venue.service.stock.never_restock();
        // Rates follow the real clock, by which these people are far too quick.
        let any = Rate::new(1_000_000, 1);
        venue.service.limits.replace(Limits {
            codes_per_address: any,
            offers_per_player: any,
            new_tournaments_per_player: any,
            puzzles_per_player: any,
            chat_per_player: any,
            new_players_per_address: any,
            ..Limits::default()
        });
        venue.service.lobby.assert_consistent().await;
        self.witness.assert_all_is_stored(&venue).await;
        for number in self.people.len()..PEOPLE {
            let kind = Kind::ALL[number % Kind::ALL.len()];
            self.people.push(Person::register(&venue, kind, format!("person{number}")).await);
        }
        venue
    }

    async fn act_at_random(&mut self, venue: &Venue) {
        let rng = &mut self.rng;
        let person = self.people.choose_mut(rng).unwrap();
        match rng.random_range(0..400) {
            0..12 => sleep(Duration::from_secs(rng.random_range(1..20))).await,
            12 => tokio::time::advance(Duration::from_secs(3600 * rng.random_range(1..4))).await,
            13..16 => absence::try_to_take_the_name_of(person, venue).await,
            roll if !person.is_looking() => {
                if roll % 2 == 0 {
                    absence::come_back(person, venue, &mut self.witness, rng).await;
                }
            }
            16..36 => absence::leave(person, venue, &self.witness, rng).await,
            36..40 if person.screens.len() == 1 => person.connect(venue).await,
            36..44 => {
                person.screens.remove(0);
                person.connect(venue).await;
            }
            _ => {
                let screen = person.screens.choose_mut(rng).unwrap();
                let command = whims::next_command(screen, &self.witness, rng);
                if let Ok(reply) = screen.session.execute(command.clone()).await {
                    self.witness.hear(person.id, &command, &reply);
                    screen.take_up(reply);
                }
            }
        }
        absence::let_the_server_rest(venue).await;
        self.look_at_every_screen();
        for person in &mut self.people {
            person.take_in_what_is_shown(&mut self.witness);
        }
        venue.service.lobby.assert_consistent().await;
    }

    fn look_at_every_screen(&mut self) {
        for screen in self.people.iter_mut().flat_map(|person| &mut person.screens) {
            self.witness.look_at(&mut screen.session);
        }
    }

    /// The disk stops while everyone is doing something. Returns what had reached it.
    async fn crash(&mut self, venue: &Venue) -> TempDir {
        for person in &mut self.people {
            absence::time_out_dead_screens(person).await;
        }
        absence::let_the_server_rest(venue).await;
        let _stall = venue.stall_the_disk();
        for screen in self.people.iter_mut().flat_map(|person| &mut person.screens) {
            let command = whims::next_command(screen, &self.witness, &mut self.rng);
            screen.session.begin(command);
        }
        // Whatever is shown from now on was shown before it was stored, and will be missed.
        for _ in 0..100 {
            tokio::time::advance(Duration::from_millis(10)).await;
            self.look_at_every_screen();
        }
        self.people.iter_mut().for_each(|person| person.screens.clear());
        venue.copy_of_the_database()
    }
}

#[test]
fn crashes_lose_nothing_shown_nobody_is_in_two_places_and_no_game_starts_twice() {
    let mut simulation =
        Simulation { people: Vec::new(), witness: Witness::default(), rng: rng(7) };
    let (mut directory, mut time) = (tempfile::tempdir().unwrap(), Instant::now());
    let mut crashes = 0;
    while crashes < FEWEST_CRASHES || !simulation.witness.seldom_seen().is_empty() {
        assert!(crashes < MOST_CRASHES, "too few of {:?}", simulation.witness.seldom_seen());
        crashes += 1;
        (directory, time) = as_one_process(time, async {
            let venue = simulation.start_server(directory).await;
            for _ in 0..ACTIONS_BETWEEN_CRASHES {
                simulation.act_at_random(&venue).await;
            }
            (simulation.crash(&venue).await, Instant::now())
        });
    }
    as_one_process(time, async {
        let venue = simulation.start_server(directory).await;
        sleep(Duration::from_secs(3600)).await;
        simulation.witness.assert_all_is_stored(&venue).await;
        let Simulation { people, witness, rng } = &mut simulation;
        for person in people {
            absence::come_back(person, &venue, witness, rng).await;
        }
        assert_eq!(venue.count("tournaments WHERE phase = 'playing'"), 0, "a tournament stalled");
        let unpaired = "games WHERE source = 'tournament'
                        AND (SELECT count(*) FROM fixtures WHERE game = id) != 1";
        assert_eq!(venue.count(unpaired), 0);
        assert_eq!(venue.service.status().await.unwrap().set_aside, [""; 0]);
    });
}

/// Runs a server from this moment of the paused clock, and then ends all its tasks at once.
fn as_one_process<T>(from: Instant, server: impl Future<Output = T>) -> T {
    let mut builder = tokio::runtime::Builder::new_current_thread();
    builder.enable_time().start_paused(true).build().unwrap().block_on(async {
        tokio::time::sleep_until(from).await;
        server.await
    })
}
