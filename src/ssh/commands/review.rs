//! `ssh HOST review ID`: the coach's review of a finished game.

use std::sync::Arc;

use super::reading::headline;
use super::to_json;
use crate::dictionary::{Dictionary, Lang};
use crate::engine::{Certainty, Review, ReviewedMove};
use crate::protocol::{GameId, Record, Refusal, json};
use crate::service::{Service, Visitor};
use crate::text::{coach, describe};

pub async fn answer(
    service: &Arc<Service>,
    visitor: &Visitor,
    id: GameId,
    json: bool,
    lang: Lang,
) -> Result<String, Refusal> {
    let me = service.identify(&visitor.credential).await?;
    let (record, review) = service.finished_review(visitor.asker(me.as_ref()), id).await?;
    if json {
        return to_json(json::Review::new(&record, &review));
    }
    let dictionary = service.dictionary(record.game.format().lang).await?;
    Ok(text(&record, &review, &dictionary, lang))
}

fn text(record: &Record, review: &Review, dictionary: &Dictionary, lang: Lang) -> String {
    let name = |seat| describe::seat(lang, &record.seats, seat);
    let mut lines = vec![headline(record, lang), String::new()];
    let mut certainty = Certainty::Estimate;
    for (number, entry) in (1..).zip(&review.moves) {
        let judged = entry.assessment.as_ref();
        // How sure the coach is gets a line only where it changes.
        if let Some(judged) = judged.filter(|judged| judged.certainty != certainty) {
            certainty = judged.certainty;
            let usual = || t!(lang, "shell-review-estimate");
            lines.push(coach::certainty(lang, certainty).unwrap_or_else(usual));
        }
        let verdict = judged.map(|judged| coach::verdict(lang, judged)).unwrap_or_default();
        let (mover, made) = (name(entry.seat), made(entry, dictionary, lang));
        lines.push(format!("{number:>3}. {mover:<16} {made:<18} {verdict}"));
        let remarks = judged.into_iter().flat_map(|judged| {
            [coach::reason(lang, judged, dictionary), coach::advice(lang, judged, dictionary)]
        });
        lines.extend(remarks.flatten().map(|remark| format!("       {remark}")));
    }
    let accuracy = |seat| Some(format!("{} {}%", name(seat), review.accuracy(seat)?));
    let accuracies = Vec::from_iter((0..record.seats.len()).filter_map(accuracy));
    if !accuracies.is_empty() {
        lines.push(format!("\n{}: {}", t!(lang, "review-accuracy"), accuracies.join(", ")));
    }
    let turning_point = review.turning_point(None);
    lines.extend(turning_point.map(|ply| t!(lang, "review-turned-at", number = ply + 1)));
    lines.join("\n")
}

fn made(entry: &ReviewedMove, dictionary: &Dictionary, lang: Lang) -> String {
    match &entry.played {
        Some(play) => format!("{} {}", play.cell, describe::scored_word(play, dictionary)),
        None => t!(lang, "game-pass-entry"),
    }
}
