//! What scripts rely on. A change that makes one of these fail breaks them: only add.

use serde_json::{Value, json};

use crate::support::*;

const REFERENCE: &str = include_str!("../../docs/reference.md");

fn field_names(value: &Value) -> Vec<String> {
    match value {
        Value::Array(items) => items.iter().flat_map(field_names).collect(),
        Value::Object(fields) => fields
            .iter()
            .flat_map(|(name, value)| field_names(value).into_iter().chain([name.clone()]))
            .collect(),
        _ => Vec::new(),
    }
}

#[track_caller]
fn assert_documented(names: impl IntoIterator<Item = String>) {
    let absent = Vec::from_iter(names.into_iter().filter(|name| {
        !["`", "`balda ", "[", "ban ", "words ", "moves "]
            .iter()
            .any(|before| REFERENCE.contains(&format!("{before}{name}")))
    }));
    assert_eq!(absent, [""; 0]);
}

#[test]
fn the_json_keeps_its_shape_and_each_field_is_documented() {
    let server = Server::restored_from(
        &std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1.db"),
    );
    let printed = json!({
        "game": server.json("game 1"),
        "leaderboard": server.json("leaderboard --by word --lang uk"),
        "player": server.json("player taras"),
    });
    insta::assert_snapshot!(serde_json::to_string_pretty(&printed).unwrap());
    assert_documented(printed.as_object().unwrap().values().flat_map(field_names));
}

#[test]
fn each_command_flag_and_setting_is_documented() {
    let settings: toml::Table = include_str!("../../config.toml").parse().unwrap();
    assert_documented(field_names(&serde_json::to_value(settings).unwrap()));
    for arguments in
        [&["--help"][..], &["admin", "--help"], &["moves", "--help"], &["admin", "ban", "--help"]]
    {
        let help = stdout(balda().args(arguments).output().unwrap());
        let entries =
            help.lines().filter(|line| line.starts_with("  ") && !line.starts_with("       "));
        assert_documented(
            entries
                .filter_map(|line| line.split_whitespace().find(|word| !word.ends_with(',')))
                .filter(|word| !word.starts_with('<'))
                .map(String::from),
        );
    }
}
