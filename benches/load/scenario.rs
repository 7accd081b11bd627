//! The course of a run with a crowd: the floor first, and then Balda.

use std::time::{Duration, Instant};

use anyhow::Result;
use tokio::time::sleep;

use crate::crowd::{Crowd, Stretch};
use crate::meter::{self, Usage};
use crate::report::{compare, heading, state};
use crate::roles::{Role, Venue};
use crate::server::{self, Server};
use crate::{Options, Part};

/// Two rounds of keepalives.
const STILL_SECONDS: u64 = 30;

/// The most that any stretch lasts but Balda's steady one, which also shows whether memory is flat.
const SHORT_SECONDS: u64 = 60;

const MASTER_GAMES: u32 = 200;

/// What is measured on both servers.
struct Figures {
    arrival_seconds: f64,
    idle_kib: f64,
    still: Stretch,
    setting_out: Stretch,
    steady: Stretch,
}

pub async fn run(options: &Options) -> Result<()> {
    let sessions = options.sessions;
    let size = (options.columns, options.rows);
    let short = options.seconds.min(SHORT_SECONDS);
    let floor = {
        let server = Server::floor()?;
        let venue = Venue { is_floor: true, ..Venue::new(server.port, size) };
        play(&mut Crowd::new("floor", server.pid(), venue), &server, sessions, short).await?
    };
    let data = server::data_directory()?;
    let commit_ms = meter::disk_commits(data.path())?.percentile(99);
    let server = Server::balda(&options.server, &data)?;
    let crowd_on =
        |server: &Server| Crowd::new("balda", server.pid(), Venue::new(server.port, size));
    let mut crowd = crowd_on(&server);
    let balda = play(&mut crowd, &server, sessions, options.seconds).await?;
    let memory = |stretch: &Stretch| (stretch.resident_kib - balda.idle_kib) / f64::from(sessions);
    heading(&format!("{sessions} sessions at {}×{}", size.0, size.1), "floor", "balda");
    report_steady_play(&floor, &balda, sessions.into(), commit_ms);

    let mut present = 0..sessions;
    let mut quiet_ms = balda.steady.tally.key_ms.percentile(99);
    if options.only.contains(&Part::Wave) {
        crowd = crowd_on(&server);
        crowd.measure("leaving", 5).await?;
        present = sessions..2 * sessions;
        crowd
            .admit(present.clone().map(|number| (number, Role::in_a_crowd(number - sessions))))
            .await?;
        crowd.open().await?;
        let second = crowd.measure("playing", short).await?;
        heading("A second wave", "first", "second");
        compare("Memory a session, KiB", memory(&balda.steady), memory(&second));
        quiet_ms = second.tally.key_ms.percentile(99);
    }
    if options.only.contains(&Part::Busy) {
        add_bots_and_passwords(&mut crowd, 2 * sessions, short, quiet_ms).await?;
    }
    if options.only.contains(&Part::Restart) {
        drop((server, crowd));
        sleep(Duration::from_secs(2)).await;
        let began = Instant::now();
        let server = Server::balda(&options.server, &data)?;
        let mut crowd = crowd_on(&server);
        crowd.admit(present.map(|number| (number, Role::Returning))).await?;
        heading("A restart", "floor", "balda");
        compare("Everyone is back, s", floor.arrival_seconds, began.elapsed().as_secs_f64());
        state("Of those, at a board", crowd.venue.meter.take().back_at_a_board as f64);
    }
    Ok(())
}

async fn play(crowd: &mut Crowd, server: &Server, sessions: u32, seconds: u64) -> Result<Figures> {
    // What the server builds at start-up is not a cost of any session.
    sleep(Duration::from_secs(2)).await;
    Ok(Figures {
        idle_kib: Usage::of(server.pid())?.resident_kib,
        arrival_seconds: crowd.admit((0..sessions).map(|n| (n, Role::in_a_crowd(n)))).await?,
        still: crowd.measure("sitting still", STILL_SECONDS.min(seconds)).await?,
        setting_out: crowd.open().await?,
        steady: crowd.measure("playing", seconds).await?,
    })
}

fn report_steady_play(floor: &Figures, balda: &Figures, sessions: f64, commit_ms: f64) {
    let both =
        |label, figure: &dyn Fn(&Figures) -> f64| compare(label, figure(floor), figure(balda));
    let memory = |of: &Figures, stretch: &Stretch| (stretch.resident_kib - of.idle_kib) / sessions;
    both("Everyone has arrived, s", &|of| of.arrival_seconds);
    both("Still screens: server CPU, % of a core", &|of| of.still.server_cpu);
    state("Still screens: bytes of output", balda.still.tally.still_bytes as f64);
    both("Memory a session when still, KiB", &|of| memory(of, &of.still));
    both("Memory a session as play begins, KiB", &|of| memory(of, &of.setting_out));
    both("Memory a session at the end, KiB", &|of| memory(of, &of.steady));
    both("Server CPU, % of a core", &|of| of.steady.server_cpu);
    both("Generator CPU, % of a core", &|of| of.steady.generator_cpu);
    both("Letters typed a second", &|of| of.steady.tally.key_ms.count() / of.steady.seconds);
    both("Key to frame p50, ms", &|of| of.steady.tally.key_ms.percentile(50));
    both("Key to frame p99, ms", &|of| of.steady.tally.key_ms.percentile(99));
    let Stretch { tally, seconds, .. } = &balda.steady;
    state("Moves a second", tally.move_ms.count() / seconds);
    state("Disk commit p99, ms", commit_ms);
    state("Move to the opponent p50, ms", tally.move_ms.percentile(50));
    let allowed_ms = 2.0 * floor.steady.tally.key_ms.percentile(99) + 2.0 * commit_ms;
    compare("Move p99, to 2 keys and 2 commits, ms", allowed_ms, tally.move_ms.percentile(99));
    state("Ticks seen between letters, a second", tally.tick_bytes.count() / seconds);
    state("Bytes for a tick p99", tally.tick_bytes.percentile(99));
    state("Bytes for a letter p50", tally.key_bytes.percentile(50));
    state("Bytes for a letter p99", tally.key_bytes.percentile(99));
    state("Letters under 100 bytes, %", tally.key_bytes.percent_under(100.0));
}

async fn add_bots_and_passwords(
    crowd: &mut Crowd,
    first_number: u32,
    seconds: u64,
    quiet_ms: f64,
) -> Result<()> {
    let role = |place| if place < MASTER_GAMES { Role::PlayingTheMaster } else { Role::SigningIn };
    crowd.admit((0..MASTER_GAMES + 2).map(|place| (first_number + place, role(place)))).await?;
    crowd.open().await?;
    let Stretch { tally, seconds, server_cpu, .. } = crowd.measure("with bots", seconds).await?;
    heading("With master bots and password sign-ins", "before", "with");
    compare("Key to frame p99, ms", quiet_ms, tally.key_ms.percentile(99));
    state("Server CPU, % of a core", server_cpu);
    state("Bot moves a second", tally.bot_answer_ms.count() / seconds);
    state("A bot's answer p99, ms", tally.bot_answer_ms.percentile(99));
    state("Sign-ins a second", tally.sign_in_ms.count() / seconds);
    state("A sign-in p99, ms", tally.sign_in_ms.percentile(99));
    Ok(())
}
