//! What `ssh HOST inbox` prints.

use super::to_json;
use crate::dictionary::Lang;
use crate::present::inbox::{age, text};
use crate::protocol::{Notice, Refusal, Subject, json};

pub fn print(inbox: &[Notice], as_json: bool, lang: Lang) -> Result<String, Refusal> {
    if as_json {
        let notices = inbox.iter().map(|notice| json::Notice::new(notice, text(lang, notice)));
        return to_json(Vec::from_iter(notices));
    }
    if inbox.is_empty() {
        return Ok(t!(lang, "inbox-empty"));
    }
    let line = |notice: &Notice| {
        let id = match notice.subject {
            Subject::Game(id) => format!("#{id}"),
            Subject::Tournament(id) => format!("T{id}"),
        };
        format!("{id:<8} {}  ({})", text(lang, notice), age(lang, notice))
    };
    Ok(Vec::from_iter(inbox.iter().map(line)).join("\n"))
}
