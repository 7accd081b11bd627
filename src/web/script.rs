//! Joins the script's modules into one file, so that a page needs one request for all of them.
//!
//! Each module becomes a function that returns its exports. Only these forms are understood, each
//! at the start of one line, and the linter or the tests below refuse all others:
//!
//! ```text
//! import { a, b } from "./other.js";    import * as other from "./other.js";
//! export function a(                    export class B {
//! ```

/// A module's file name without `.js`, and its text.
type Module = (&'static str, &'static str);

/// It is no module, since it has its work to do when the modules have not come.
pub const RETRY: &str = include_str!("assets/retry.js");

const ON_EVERY_PAGE: [Module; 5] = [
    ("touches", include_str!("assets/touches.js")),
    ("forms", include_str!("assets/forms.js")),
    ("copy", include_str!("assets/copy.js")),
    ("times", include_str!("assets/times.js")),
    ("push", include_str!("assets/push.js")),
];

/// Each comes after those that it imports.
const ON_LIVE_PAGES: [Module; 8] = [
    ("sounds", include_str!("assets/sounds.js")),
    ("signs", include_str!("assets/signs.js")),
    ("morph", include_str!("assets/morph.js")),
    ("clocks", include_str!("assets/clocks.js")),
    ("board", include_str!("assets/board.js")),
    ("connection", include_str!("assets/connection.js")),
    ("composer", include_str!("assets/composer.js")),
    ("main", include_str!("assets/main.js")),
];

pub fn joined() -> String {
    format!(
        "const modules = {{}};\n{}if (document.querySelector(\"[data-live]\")) {{\n{}}}\n",
        ON_EVERY_PAGE.map(wrap).concat(),
        ON_LIVE_PAGES.map(wrap).concat(),
    )
}

fn wrap((name, text): Module) -> String {
    let mut body = String::new();
    let mut exports = Vec::new();
    for line in text.lines() {
        if let Some((names, other)) = read_import(line) {
            body += &format!("const {names} = modules.{other};");
        } else if let Some(declaration) = line.strip_prefix("export ") {
            exports.extend(declaration.split([' ', '(']).nth(1));
            body += declaration;
        } else {
            body += line;
        }
        body.push('\n');
    }
    format!("modules.{name} = (() => {{\n{body}return {{ {} }};\n}})();\n", exports.join(", "))
}

/// The names that a line imports, and the module that they come from.
fn read_import(line: &str) -> Option<(&str, &str)> {
    let inner = line.strip_prefix("import ")?.strip_suffix(".js\";")?;
    inner.trim_start_matches("* as ").split_once(" from \"./")
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_module_keeps_its_own_names_and_returns_its_exports() {
        let text = "import * as b from \"./b.js\";\nimport { c, d } from \"./e.js\";\n\
                    const own = 1;\nexport function f(x) {}\nexport class G {}";
        let wrapped = "modules.a = (() => {\nconst b = modules.b;\nconst { c, d } = modules.e;\n\
                       const own = 1;\nfunction f(x) {}\nclass G {}\nreturn { f, G };\n})();\n";
        assert_eq!(wrap(("a", text)), wrapped);
    }

    #[test]
    fn every_module_is_joined_after_those_that_it_imports() {
        let mut joined = BTreeSet::from(["retry".to_owned()]);
        for (name, text) in ON_EVERY_PAGE.into_iter().chain(ON_LIVE_PAGES) {
            for line in text.lines().filter(|line| line.starts_with("import")) {
                let is_known = read_import(line).is_some_and(|(_, other)| joined.contains(other));
                let renames = line.contains('{') && line.contains(" as ");
                assert!(is_known && !renames, "{name}: {line}");
            }
            joined.insert(name.to_owned());
        }
        let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/web/assets"));
        let on_disk = files.unwrap().filter_map(|file| {
            Some(file.unwrap().file_name().to_str()?.strip_suffix(".js")?.to_owned())
        });
        assert_eq!(joined, on_disk.collect());
    }
}
