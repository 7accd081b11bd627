//! The coach's verdicts put into words.

use super::describe::{scored_word, with_meaning};
use crate::dictionary::{Dictionary, Lang};
use crate::engine::{Assessment, Certainty, Grade, Reason};

/// A grade's name, with a capital letter.
pub fn grade(lang: Lang, grade: Grade) -> String {
    t!(
        lang,
        match grade {
            Grade::Best => "coach-best",
            Grade::Good => "coach-good",
            Grade::Inaccuracy => "coach-inaccuracy",
            Grade::Mistake => "coach-mistake",
            Grade::Blunder => "coach-blunder",
        }
    )
}

/// The grade, and the points that the move cost unless they round to nothing.
pub fn verdict(lang: Lang, judged: &Assessment) -> String {
    match judged.loss.round() as u32 {
        0 => grade(lang, judged.grade),
        points => t!(lang, "coach-cost", grade = grade(lang, judged.grade), points = points),
    }
}

/// Why the move was not the best, in one sentence. It never gives the better word away.
pub fn reason(lang: Lang, judged: &Assessment, dictionary: &Dictionary) -> Option<String> {
    Some(match (judged.reason?, &judged.punishment) {
        (Reason::LongerWord, _) => {
            t!(lang, "coach-longer-word", letters = judged.advice.as_ref()?.play.points())
        }
        (Reason::OpenedAWord, Some(reply)) => {
            t!(lang, "coach-opened", word = scored_word(reply, dictionary))
        }
        (Reason::GaveAwayACell, Some(reply)) => {
            let (cell, word) = (reply.cell.to_string(), scored_word(reply, dictionary));
            t!(lang, "coach-gave-away", cell = cell, word = word)
        }
        (Reason::MissedFollowUp, _) => t!(lang, "coach-follow-up"),
        (Reason::Passed, _) => t!(lang, "coach-passed"),
        (Reason::CostsLater | Reason::OpenedAWord | Reason::GaveAwayACell, _) => {
            t!(lang, "coach-costs-later")
        }
    })
}

/// The better word with its meaning. One that few people know is told as such.
pub fn advice(lang: Lang, judged: &Assessment, dictionary: &Dictionary) -> Option<String> {
    let advice = judged.advice.as_ref()?;
    let id = if advice.is_familiar { "coach-advice" } else { "coach-rare-advice" };
    let text = t!(lang, id, word = scored_word(&advice.play, dictionary));
    Some(with_meaning(text, &advice.play.word, dictionary))
}

/// How far a judgement can be trusted, in a sentence. An ordinary estimate needs none.
pub fn certainty(lang: Lang, certainty: Certainty) -> Option<String> {
    match certainty {
        Certainty::Exact => Some(t!(lang, "coach-exact")),
        Certainty::Estimate => None,
        Certainty::Rough => Some(t!(lang, "coach-rough")),
    }
}

/// A kind of mistake, as a profile names it.
pub fn fault(lang: Lang, reason: Reason) -> String {
    t!(
        lang,
        match reason {
            Reason::LongerWord => "coach-fault-longer-word",
            Reason::OpenedAWord => "coach-fault-opened",
            Reason::GaveAwayACell => "coach-fault-gave-away",
            Reason::MissedFollowUp => "coach-fault-follow-up",
            Reason::CostsLater => "coach-fault-costs-later",
            Reason::Passed => "coach-fault-passed",
        }
    )
}
