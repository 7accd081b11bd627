//! A flood of clicks that stays within the limits, and what it does to another visitor's keys.

use std::time::{Duration, Instant};

use anyhow::Result;
use tokio::task::JoinSet;
use tokio::time::{interval, sleep};

use crate::Options;
use crate::meter::{Samples, Usage};
use crate::report::{compare, heading};
use crate::server::{self, Server};
use crate::visitor::Visitor;

const CLICKERS: u32 = 16;
/// Four clicks in each packet make 660 a second, which is just under the limit on input.
const CLICKS: &str = "\x1b[<0;9;9M\x1b[<0;9;9M\x1b[<0;9;9M\x1b[<0;9;9M";
const PACKET_GAP: Duration = Duration::from_micros(6060);
const KEYS: u32 = 400;
const KEY_GAP: Duration = Duration::from_millis(40);

pub async fn run(options: &Options) -> Result<()> {
    let data = server::data_directory()?;
    let server = Server::balda(&options.server, &data)?;
    let enter_chat = async |number| -> Result<Visitor> {
        let size = (options.columns, options.rows);
        let mut visitor = Visitor::arrive(server.port, number, size, "").await?;
        visitor.press("\rc").await?;
        visitor.until_next_shown(&["Say: █"]).await?;
        Ok(visitor)
    };
    let mut clickers = Vec::new();
    for number in 0..CLICKERS {
        let visitor = enter_chat(number).await?;
        visitor.press(&format!("{}\r", "a long line of chat ".repeat(10)).repeat(3)).await?;
        clickers.push(visitor);
    }
    let mut typist = enter_chat(CLICKERS).await?;
    typist.read_during(sleep(Duration::from_secs(3)), drop).await?;
    let (quiet_ms, quiet_cpu) = type_keys(&mut typist, &server).await?;
    let mut flood = JoinSet::from_iter(clickers.into_iter().map(click));
    let (flooded_ms, flooded_cpu) = type_keys(&mut typist, &server).await?;
    flood.try_join_next().transpose()?.transpose()?;
    heading("Sixteen floods of clicks", "before", "with");
    compare("Key to frame p50, ms", quiet_ms.percentile(50), flooded_ms.percentile(50));
    compare("Key to frame p99, ms", quiet_ms.percentile(99), flooded_ms.percentile(99));
    compare("Server CPU, % of a core", quiet_cpu, flooded_cpu);
    Ok(())
}

async fn click(mut visitor: Visitor) -> Result<()> {
    let mut packets = interval(PACKET_GAP);
    loop {
        visitor.read_during(async { _ = packets.tick().await }, drop).await?;
        visitor.press(CLICKS).await?;
    }
}

/// Returns how long each key took, and the server's CPU meanwhile.
async fn type_keys(typist: &mut Visitor, server: &Server) -> Result<(Samples, f64)> {
    let before = Usage::of(server.pid())?;
    let began = Instant::now();
    let mut times = Samples::default();
    for (key, _) in ["a", "\x7f"].into_iter().cycle().zip(0..KEYS) {
        typist.read_during(sleep(KEY_GAP), drop).await?;
        let pressed = Instant::now();
        typist.press(key).await?;
        typist.until_echoed().await?;
        times.add_ms_since(pressed);
    }
    let cpu_seconds = Usage::of(server.pid())?.cpu_seconds - before.cpu_seconds;
    Ok((times, 100.0 * cpu_seconds / began.elapsed().as_secs_f64()))
}
