//! Imports run one way. The order is read from the table of modules in `docs/architecture.md`.

#![allow(clippy::unwrap_used, reason = "a test may panic")]

#[path = "imports/circles.rs"]
mod circles;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

const ARCHITECTURE: &str = include_str!("../docs/architecture.md");
const FRONT_ENDS: [&str; 4] = ["ui", "ssh", "admin", "web"];
/// A front end gets at these only through the service.
const BEHIND_THE_SERVICE: [&str; 4] = ["store", "lobby", "accounts", "rusqlite"];

/// The row of each module in the table.
fn rows() -> BTreeMap<&'static str, usize> {
    let (_, section) = ARCHITECTURE.split_once("## Modules").unwrap();
    let lines = section.lines().take_while(|line| !line.starts_with("## "));
    let mut rows = BTreeMap::new();
    for (row, line) in lines.filter(|line| line.starts_with("| `")).enumerate() {
        let first_cell = line.split('|').nth(1).unwrap();
        for name in first_cell.split(',') {
            rows.insert(name.trim().trim_matches('`'), row);
        }
    }
    rows
}

/// The top-level modules that some code names, and `rusqlite` if it names that. Tokens are read
/// instead of `use` lines, so that a path inside an expression or a macro counts too.
///
/// `depth` is how many times `super` must be repeated there to reach the root of the crate.
fn imports(code: TokenStream, depth: usize) -> BTreeSet<String> {
    let tokens = Vec::from_iter(code);
    let word = |place: usize| match tokens.get(place) {
        Some(TokenTree::Ident(word)) => word.to_string(),
        _ => String::new(),
    };
    // A segment of a path takes three tokens: its name and two colons.
    let is_segment = |place: usize, name: &str| {
        word(place) == name && tokens.get(place + 1).is_some_and(|next| is_mark(next, ':'))
    };
    let mut found = BTreeSet::new();
    for (place, token) in tokens.iter().enumerate() {
        if let TokenTree::Group(group) = token {
            let is_module =
                group.delimiter() == Delimiter::Brace && place >= 2 && word(place - 2) == "mod";
            found.extend(imports(group.stream(), depth + usize::from(is_module)));
        } else if word(place) == "rusqlite" {
            found.insert(word(place));
        } else if is_segment(place, "crate") {
            found.extend(first_segments(&tokens[place + 3]));
        } else if (0..depth).all(|step| is_segment(place + 3 * step, "super")) {
            found.extend(first_segments(&tokens[place + 3 * depth]));
        }
    }
    found
}

/// `a` for `a::b`, and `a` and `c` for `{a::b, c}`.
fn first_segments(token: &TokenTree) -> Vec<String> {
    let TokenTree::Group(list) = token else { return vec![token.to_string()] };
    let list = Vec::from_iter(list.stream());
    let paths = list.split(|token| is_mark(token, ','));
    paths.filter_map(<[_]>::first).flat_map(first_segments).collect()
}

fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(found) if found.as_char() == mark)
}

/// The path of the module in a file: `["lobby", "table"]` for `lobby/table/mod.rs`.
fn module_path(file: &str) -> Vec<&str> {
    file.trim_end_matches(".rs").trim_end_matches("/mod").split('/').collect()
}

/// What one file under `src` imports and may not.
fn forbidden_imports(file: &str, code: &str) -> Vec<String> {
    let rows = rows();
    let path = module_path(file);
    let module = path[0];
    let is_allowed = |import: &str| {
        if FRONT_ENDS.contains(&module) && BEHIND_THE_SERVICE.contains(&import) {
            return false;
        }
        let is_above = rows.get(import).is_some_and(|row| *row < rows[module]);
        is_above || import == module || import == "rusqlite"
    };
    let imports = imports(code.parse().unwrap(), path.len());
    imports.into_iter().filter(|import| !is_allowed(import)).collect()
}

/// The name under `src` and the text of each file, but for the two that only join the modules.
fn source_files() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut files = Vec::new();
    let mut unread: Vec<PathBuf> = vec![root.clone()];
    while let Some(path) = unread.pop() {
        let name = path.strip_prefix(&root).unwrap().to_str().unwrap();
        if path.is_dir() {
            unread.extend(fs::read_dir(&path).unwrap().map(|entry| entry.unwrap().path()));
        } else if name.ends_with(".rs") && name != "lib.rs" && name != "main.rs" {
            files.push((name.to_owned(), fs::read_to_string(&path).unwrap()));
        }
    }
    files
}

#[test]
fn the_table_lists_exactly_the_modules_that_there_are() {
    let files = source_files();
    let modules = BTreeSet::from_iter(files.iter().map(|(file, _)| module_path(file)[0]));
    assert_eq!(modules, rows().into_keys().collect());
}

#[test]
fn modules_import_only_from_rows_above_and_front_ends_go_through_the_service() {
    let mut faults = Vec::new();
    for (file, code) in source_files() {
        for import in forbidden_imports(&file, &code) {
            faults.push(format!("src/{file} may not import {import}"));
        }
    }
    assert!(faults.is_empty(), "see docs/architecture.md:\n{}", faults.join("\n"));
}

#[test]
fn the_terminal_knows_nothing_of_the_game() {
    let rows = rows();
    let allowed = Vec::from_iter(rows.keys().filter(|&name| rows[name] < rows["terminal"]));
    assert_eq!(allowed, [&"support"]);
}

#[test]
fn a_forbidden_import_is_found_however_it_is_written() {
    let cases: [(&str, &str, &[&str]); 10] = [
        ("rules/game.rs", "use crate::engine::Level;", &["engine"]),
        (
            "rules/game.rs",
            "use crate::{dictionary::Word, store::{self, Db}, ui};",
            &["store", "ui"],
        ),
        ("rules/game.rs", "fn f() { assert!(crate::lobby::is_open()) }", &["lobby"]),
        ("rules/game.rs", "use super::super::service;", &["service"]),
        ("rules/mod.rs", "use super::*;", &["*"]),
        ("rules/mod.rs", "mod tests { use super::Game; use super::super::ui; }", &["ui"]),
        ("admin/mod.rs", "use crate::ssh::Gate;", &["ssh"]),
        ("ssh/api.rs", "use crate::{accounts, lobby, service};", &["accounts", "lobby"]),
        (
            "ui/app.rs",
            "fn f(db: &rusqlite::Connection, _: crate::store::Db) {}",
            &["rusqlite", "store"],
        ),
        ("ui/app.rs", "/// [crate::store]\npub(crate) const A: &str = \"crate::ssh\";", &[]),
    ];
    for (file, code, forbidden) in cases {
        assert_eq!(forbidden_imports(file, code), forbidden, "{file}: {code}");
    }
}
