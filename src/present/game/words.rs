//! Telling the operator of a word in a game.

use crate::dictionary::Word;
use crate::present::{Choice, World};
use crate::protocol::{Command, Report, TableView};

fn report(
    names: [&'static str; 2],
    missing: bool,
    word: &Word,
    table: &TableView,
    world: &World,
) -> Choice {
    let [label, question] = names;
    let report = Report { lang: table.record.game.format().lang, word: word.clone(), missing };
    Choice::of(world.lang, label, Command::Report(report)).about(word).asking(t!(
        world.lang,
        question,
        word = word.to_string().to_uppercase()
    ))
}

/// For a word that the dictionary has refused.
pub(super) fn report_missing(word: &Word, table: &TableView, world: &World) -> Choice {
    report(["menu-report-missing", "words-report-missing-question"], true, word, table, world)
}

/// For a word that has been played: that it is no word, and that its meaning is wrong.
pub fn reports(word: &Word, table: &TableView, world: &World) -> Vec<Choice> {
    if world.me.is_none() {
        return Vec::new();
    }
    let no_word = report(["words-report", "words-report-junk-question"], false, word, table, world);
    let meaning = Command::ReportMeaning(table.record.game.format().lang, word.clone());
    vec![no_word, Choice::of(world.lang, "words-report-meaning", meaning).about(word)]
}
