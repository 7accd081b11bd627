//! `balda licenses`: the notices of everything that the binary holds.

use std::io::{self, Write};

const NOTICES: [(&str, &str); 5] = [
    ("Balda", include_str!("../../LICENSE")),
    ("The Ukrainian word list", include_str!("../../dictionaries/uk/LICENSE")),
    ("The Russian word list", include_str!("../../dictionaries/ru/LICENSE")),
    ("The English word list", include_str!("../../dictionaries/en/LICENSE")),
    ("The crates", include_str!("../../packaging/crate-licenses.txt")),
];

pub fn print(out: &mut impl Write) -> io::Result<()> {
    let rule = "#".repeat(80);
    NOTICES
        .iter()
        .try_for_each(|(title, text)| writeln!(out, "{rule}\n# {title}\n{rule}\n\n{text}"))
}
