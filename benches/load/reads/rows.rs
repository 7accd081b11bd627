//! The list of what is timed, and the check that it leaves nothing out.

use std::collections::BTreeSet;

use anyhow::{Result, bail, ensure};
use balda::internals::{AdminRequest, PLACES, ssh_commands_and_flags, web_routes};
use clap::Args;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/load/reads/rows.txt");

/// The way by which a row is asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::EnumString, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Way {
    Web,
    Ssh,
    Admin,
    Screen,
}

/// One line of `rows.txt`, which explains the columns.
pub struct Row {
    pub way: Way,
    name: String,
    pub columns: Vec<String>,
}

impl Row {
    pub fn label(&self) -> String {
        let what = match self.way {
            Way::Screen | Way::Admin => &self.name,
            Way::Web | Way::Ssh => &self.columns[0],
        };
        String::from_iter(format!("{} {what}", self.way).chars().take(43))
    }

    fn is_timed(&self) -> bool {
        !self.columns[0].starts_with("untimed:")
    }
}

/// The rows that are timed. Fails unless all that the server offers has a row.
pub fn read() -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    let text = std::fs::read_to_string(FILE)?;
    for line in text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#')) {
        let columns = Vec::from_iter(line.split('|').map(|column| column.trim().to_owned()));
        let [way, name, rest @ ..] = &columns[..] else { bail!("too few columns: {line}") };
        let columns = if rest.is_empty() { vec![name.clone()] } else { rest.to_vec() };
        rows.push(Row { way: way.parse()?, name: name.clone(), columns });
    }
    let listed = BTreeSet::from_iter(rows.iter().map(|row| (row.way, row.name.clone())));
    let offered = all_that_is_offered();
    ensure!(offered.is_subset(&listed), "{FILE} has no row for {:?}", &offered - &listed);
    ensure!(listed.is_subset(&offered), "the server has no {:?}", &listed - &offered);
    rows.retain(Row::is_timed);
    Ok(rows)
}

fn all_that_is_offered() -> BTreeSet<(Way, String)> {
    let admin = AdminRequest::augment_args(clap::Command::new("admin"));
    let admin = admin.get_subcommands().map(|command| (Way::Admin, command.get_name().to_owned()));
    let ssh = ssh_commands_and_flags().into_iter().filter(|name| !name.starts_with("--"));
    let web = web_routes().into_iter().map(|route| (Way::Web, route.to_owned()));
    let screens = PLACES.iter().map(|&place| (Way::Screen, place.to_owned()));
    admin.chain(ssh.map(|name| (Way::Ssh, name))).chain(web).chain(screens).collect()
}
