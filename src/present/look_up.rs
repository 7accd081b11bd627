//! What a word means, and whether it can be played.

use super::{Choice, Remark, Tone, World};
use crate::dictionary::{Lang, Word};
use crate::protocol::{Command, Definition};
use crate::rules::Foul;
use crate::text::describe;

/// Whether the word can be played, then its meaning and who wrote that, if it has one.
pub fn lines(found: &Definition, world: &World) -> Vec<Remark> {
    let (verdict, tone) = match found.absence.clone() {
        None => (t!(world.lang, "shell-playable"), Tone::Good),
        Some(absence) => (world.explain(&Foul::NotAWord(absence).into()), Tone::Bad),
    };
    let mut lines = vec![Remark::new(format!("{}. {verdict}", found.listed.to_uppercase()), tone)];
    if let Some((meaning, source)) = &found.meaning {
        lines.push(Remark::new(meaning.clone(), Tone::Plain));
        lines.push(Remark::new(describe::source(world.lang, *source), Tone::Quiet));
    }
    lines
}

/// Tells the operator that a word's meaning is wrong or missing, which takes a name.
pub fn report(words: Lang, word: &Word, world: &World) -> Option<Choice> {
    let report = Command::ReportMeaning(words, word.clone());
    world.me.as_ref().map(|_| Choice::of(world.lang, "look-up-report", report).about(word))
}
