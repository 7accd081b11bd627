//! No two parts of a folder import each other, directly or through others of it. In such a circle
//! a reader cannot tell which part owns what, or begin with any one of them.
//!
//! A part is a file, or a folder with all that is in it. A parent and its own children may import
//! each other. Tests may import anything.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use super::{is_mark, module_path, source_files};

/// Screens lead to each other, and so do pages, so circles are in the nature of these.
const EXEMPT: [&str; 4] = ["ui", "web", "present", "text"];

/// A path from the root of the crate, or as it is written.
type Path = Vec<String>;

/// Every path that some code names, with `a::{b, c}` spelled out as two.
fn paths(code: TokenStream) -> Vec<Path> {
    let mut found = Vec::new();
    let mut path = Path::new();
    let mut colons = 0;
    let mut tokens = code.into_iter();
    while let Some(token) = tokens.next() {
        if is_mark(&token, ':') {
            colons += 1;
            continue;
        }
        let goes_on = std::mem::take(&mut colons) == 2;
        if !goes_on {
            found.push(std::mem::take(&mut path));
        }
        match token {
            TokenTree::Ident(name) => path.push(name.to_string()),
            TokenTree::Group(group) if group.to_string().replace(' ', "") == "[cfg(test)]" => {
                tokens.find(ends_an_item);
            }
            TokenTree::Group(group) => {
                let prefix = std::mem::take(&mut path);
                let inner = paths(group.stream()).into_iter();
                found.extend(inner.map(|rest| [prefix.clone(), rest].concat()));
            }
            _ => {}
        }
    }
    found.push(path);
    found.retain(|path| !path.is_empty());
    found
}

fn ends_an_item(token: &TokenTree) -> bool {
    is_mark(token, ';')
        || matches!(token, TokenTree::Group(body) if body.delimiter() == Delimiter::Brace)
}

/// The paths that each module names, from the root of the crate.
struct Modules(BTreeMap<Path, Vec<Path>>);

impl Modules {
    fn read(files: &[(String, String)]) -> Self {
        let own = |file: &str| Path::from_iter(module_path(file).into_iter().map(String::from));
        let is_test = |module: &Path| module.iter().any(|name| name.starts_with("test"));
        let known = BTreeSet::from_iter(files.iter().map(|(file, _)| own(file)));
        let from_the_root = |module: &Path, path: Path| {
            let ups = path.iter().take_while(|name| *name == "super").count();
            let child = [module, &path[..1]].concat();
            match path[0].as_str() {
                "crate" => Some(path[1..].to_vec()),
                "super" => Some([&module[..module.len().checked_sub(ups)?], &path[ups..]].concat()),
                _ => {
                    (path.len() > 1 && known.contains(&child)).then(|| [module, &path[..]].concat())
                }
            }
        };
        let named = files.iter().map(|(file, code)| {
            let module = own(file);
            let written = paths(code.parse().unwrap()).into_iter();
            let named = Vec::from_iter(written.filter_map(|path| from_the_root(&module, path)));
            (module, named)
        });
        Self(named.filter(|(module, _)| !is_test(module)).collect())
    }

    /// The module that a path leads into. A name that a parent only passes on counts as the
    /// child's, or a re-export could hide a circle.
    fn home<'a>(&'a self, path: &'a [String]) -> &'a [String] {
        let is_module = |&length: &usize| self.0.contains_key(&path[..length]);
        let Some(length) = (1..=path.len()).rfind(is_module) else { return &[] };
        let (module, name) = (&path[..length], path.get(length));
        let is_passed_on = |other: &&Path| {
            other.last() == name
                && other.starts_with(module)
                && other.get(..=length).is_some_and(|child| self.0.contains_key(child))
        };
        self.0[module].iter().find(is_passed_on).map_or(module, |other| self.home(other))
    }

    /// For each part of a folder, the other parts of that folder that it imports.
    fn imports_among_siblings(&self) -> BTreeMap<String, BTreeSet<String>> {
        let mut imports: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
        for (module, named) in &self.0 {
            for home in named.iter().map(|path| self.home(path)) {
                let fork = module.iter().zip(home).position(|(ours, theirs)| ours != theirs);
                if let Some(fork @ 1..) = fork {
                    let [from, to] = [module, home].map(|path| path[..=fork].join("::"));
                    imports.entry(from).or_default().insert(to);
                }
            }
        }
        imports
    }
}

/// Each import that is a step of some circle.
fn circles(files: &[(String, String)]) -> Vec<String> {
    let imports = Modules::read(files).imports_among_siblings();
    let leads = |from: &String, to: &String| {
        let (mut seen, mut ahead) = (BTreeSet::new(), vec![from]);
        while let Some(part) = ahead.pop() {
            ahead.extend(imports.get(part).into_iter().flatten().filter(|next| seen.insert(*next)));
        }
        seen.contains(to)
    };
    let steps = imports.iter().flat_map(|(from, all)| all.iter().map(move |to| (from, to)));
    steps.filter(|(from, to)| leads(to, from)).map(|(from, to)| format!("{from} -> {to}")).collect()
}

#[test]
fn no_parts_of_a_folder_import_each_other_in_a_circle() {
    let mut files = source_files();
    files.retain(|(file, _)| !EXEMPT.contains(&module_path(file)[0]));
    let steps = circles(&files);
    assert!(steps.is_empty(), "move what they share below them:\n{}", steps.join("\n"));
}

#[test]
fn a_circle_is_found_however_it_is_written_and_parents_and_tests_make_none() {
    let steps_with = |code: &str| {
        let files = [
            ("a/mod.rs", "pub use one::One; pub struct Parent(two::Two);"),
            ("a/one.rs", "use super::two::inner::Inner;"),
            ("a/two/mod.rs", ""),
            ("a/two/inner.rs", code),
            ("a/three.rs", "use super::one;"),
        ];
        circles(&files.map(|(file, code)| (file.to_owned(), code.to_owned()))).len()
    };
    assert_eq!(steps_with("use crate::a::{Parent, one::{self, One}};"), 2);
    assert_eq!(steps_with("use super::super::One;"), 2);
    assert_eq!(steps_with("fn f() { assert!(crate::a::three::is_open()) }"), 3);
    assert_eq!(steps_with("use crate::a::Parent; use super::Two;"), 0);
    assert_eq!(steps_with("#[cfg(test)] mod tests { use crate::a::One; }"), 0);
}
