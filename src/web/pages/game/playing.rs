//! A game in play: what is going on, the board, and what a player can do.

use super::Scene;
use crate::protocol::{Action, Alert};
use crate::rules::Seat;
use crate::text::hint::{Hint, Step};
use crate::web::pages::prelude::*;

pub fn board(scene: Scene) -> Markup {
    let (lang, view) = (scene.reader.lang, scene.view);
    let seat = view.playing_seat().filter(|_| !view.is_held_elsewhere());
    html! {
        (status(scene))
        (alert(scene))
        @if let Some(seat) = seat {
            (composer(scene, seat))
            (actions(scene))
        } @else {
            (board::picture(lang, view.game().board(), scene.last_move()))
        }
    }
}

/// A screen reader speaks it at each move.
fn status(Scene { reader, view, notes, .. }: Scene) -> Markup {
    let lang = reader.lang;
    let news = match &notes.hint {
        Some(hint) => hint.text(lang, &view.table.dictionary),
        // What the terminal says before the first move is about typing.
        None if view.game().moves().is_empty() => t!(lang, "game-begun"),
        None => text::game::last_event(lang, view),
    };
    let turn = if view.is_to_move() {
        Some(t!(lang, "web-your-move"))
    } else {
        text::game::turn(lang, view)
    };
    html! { p.status #status role="status" { span { (news) } " " b.accent[view.is_to_move()] { (turn.unwrap_or_default()) } } }
}

fn button(Scene { reader, view, .. }: Scene, action: Action) -> Markup {
    let (label, question) = text::game::action(reader.lang, view, &action);
    ask_after(&Ask::Act(action), &label, question)
}

fn answers_an_alert(action: &Action) -> bool {
    matches!(action, Action::Claim | Action::AcceptDraw | Action::DeclineDraw)
}

fn alert(scene: Scene) -> Markup {
    let (lang, view) = (scene.reader.lang, scene.view);
    html! {
        div.alert #alert role="alert" {
            @match view.alert() {
                None => {}
                Some(Alert::AppealToAnswer(appeal)) => {
                    span { (text::game::appeal_request(lang, view, appeal)) }
                    @for allow in [true, false] { (button(scene, Action::AnswerAppeal { word: appeal.play.word.clone(), allow })) }
                }
                Some(alert @ Alert::HeldElsewhere) => {
                    span { (text::game::alert(lang, view, alert)) }
                    (primary_ask(&Ask::TakeSeat, &t!(lang, "web-play-here")))
                }
                Some(alert) => {
                    span { (text::game::alert(lang, view, alert)) }
                    @for action in view.actions().into_iter().filter(answers_an_alert) { (button(scene, action)) }
                }
            }
        }
    }
}

pub fn hint_marks(hint: &Hint) -> board::Marks<'_> {
    let whole = board::Marks::of(&hint.play, None);
    match hint.step {
        Step::Cell => board::Marks { cell: Some(hint.play.cell), ..board::Marks::default() },
        Step::Letter => board::Marks { path: &[], ..whole },
        Step::Word => whole,
    }
}

fn composer(scene: Scene, seat: Seat) -> Markup {
    let (lang, view) = (scene.reader.lang, scene.view);
    let own_words = view.game().plays().filter(|&(mover, _)| mover == seat).count();
    let prompt = text::game::turn(lang, view).filter(|_| view.is_to_move());
    let composer = board::Composer {
        game: view.game(),
        marks: scene.notes.hint.as_ref().map_or(scene.last_move(), hint_marks),
        turn: format!("{}/{own_words}", view.table.record.id),
        prompt: prompt.unwrap_or_else(|| t!(lang, "game-draft")),
        can_play: view.is_to_move(),
        warning: None,
    };
    composer.render(lang)
}

fn actions(scene: Scene) -> Markup {
    let Scene { reader, view, agenda, notes, .. } = scene;
    let (lang, id) = (reader.lang, view.table.record.id);
    html! {
        div.row.wrap.actions #actions {
            @if let Some(play) = &notes.refused {
                @if view.may_appeal() { (button(scene, Action::Appeal { ply: view.game().moves().len(), play: play.clone() })) }
                @let question = t!(lang, "words-report-missing-question", word = text::game::capitals(play));
                (ask_after(&Ask::ReportRefusedWord, &t!(lang, "menu-report-missing"), Some(question)))
            }
            @for action in view.actions().into_iter().filter(|action| !answers_an_alert(action)) { (button(scene, action)) }
            @if let Some(next) = reader.id().and_then(|me| agenda.next_slow_game(me, Some(id))) {
                a.button href=(reader.href(&format!("/game/{next}"))) { (t!(lang, "result-next-game")) }
            }
        }
    }
}
