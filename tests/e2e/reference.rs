//! What scripts rely on. A change that makes one of these fail breaks them: only add.

use serde_json::{Value, json};

use crate::support::*;

const REFERENCE: &str = include_str!("../../docs/reference.md");

pub fn field_names(value: &Value) -> Vec<String> {
    match value {
        Value::Array(items) => items.iter().flat_map(field_names).collect(),
        Value::Object(fields) => fields
            .iter()
            .flat_map(|(name, value)| field_names(value).into_iter().chain([name.clone()]))
            .collect(),
        _ => Vec::new(),
    }
}

/// The words that the reference sets as code.
fn documented() -> Vec<&'static str> {
    let code =
        REFERENCE.split("```").step_by(2).flat_map(|prose| prose.split('`').skip(1).step_by(2));
    code.flat_map(words).collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && !"-_".contains(c))
}

#[track_caller]
pub fn assert_documented(names: impl IntoIterator<Item = String>) {
    let documented = documented();
    assert_eq!(
        Vec::from_iter(names.into_iter().filter(|name| !documented.contains(&name.as_str()))),
        [""; 0]
    );
}

/// The commands and the long flags in a help text, and in those of its commands.
fn names_in_help(path: &[&str], help_of: &dyn Fn(&[&str]) -> String) -> Vec<String> {
    let help = help_of(path);
    let mut names =
        Vec::from_iter(words(&help).filter(|word| word.starts_with("--")).map(String::from));
    let listed = help
        .split_once("Commands:\n")
        .map_or("", |(_, rest)| rest)
        .lines()
        .take_while(|line| !line.is_empty());
    for command in listed
        .filter_map(|line| line.split_whitespace().next())
        .filter(|&command| command != "help")
    {
        names.push(command.to_owned());
        names.extend(names_in_help(&[path, &[command]].concat(), help_of));
    }
    names
}

fn names_of_the_binary() -> Vec<String> {
    let names =
        names_in_help(&[], &|path| stdout(balda().args(path).arg("--help").output().unwrap()));
    assert!(
        ["dismiss", "--used", "network"].iter().all(|deep| names.iter().any(|name| name == deep))
    );
    names
}

#[test]
fn the_json_keeps_its_shape_and_each_field_is_documented() {
    let server = Server::restored_from(&fixture("format-1.db"));
    let printed = json!({
        "game": server.json("game 1"),
        "leaderboard": server.json("leaderboard --by word --lang uk"),
        "player": server.json("player taras"),
    });
    insta::assert_snapshot!(serde_json::to_string_pretty(&printed).unwrap());
    assert_documented(printed.as_object().unwrap().values().flat_map(field_names));
    assert_documented(
        ["bots", "define cat", "tournaments"]
            .iter()
            .flat_map(|line| field_names(&server.json(line))),
    );
}

#[test]
fn each_command_flag_and_setting_is_documented() {
    // Settings with no default are in the file as comments.
    let settings = include_str!("../../config.toml")
        .lines()
        .filter_map(|line| line.trim_start_matches("# ").split_once(" = "));
    assert_documented(settings.map(|(name, _)| name.to_owned()));
    assert_documented(names_of_the_binary());
    assert_documented(balda::internals::ssh_commands_and_flags());
}

#[test]
fn the_manual_pages_and_the_completions_know_every_command_and_flag() {
    let pages = tempfile::tempdir().unwrap();
    stdout(balda().arg("man").arg(pages.path()).output().unwrap());
    let manual = String::from_iter(
        pages
            .path()
            .read_dir()
            .unwrap()
            .map(|page| std::fs::read_to_string(page.unwrap().path()).unwrap()),
    );
    let completions = ["bash", "zsh", "fish"]
        .map(|shell| stdout(balda().args(["completions", shell]).output().unwrap()));
    for name in names_of_the_binary() {
        for text in completions.iter().chain([&manual.replace("\\-", "-")]) {
            assert!(text.contains(name.trim_start_matches('-')), "{name}");
        }
    }
}
