//! One move of a review: the word on its board, and what the coach says of it.

use super::{Show, Spot, finished, turning_point};
use crate::engine::{self, Assessment, Grade, Reason};
use crate::present::game::name;
use crate::present::{Remark, Tone, World};
use crate::protocol::TableView;
use crate::rules::{Board, Play, Seat};
use crate::text::{coach, describe};

/// Other good words are listed for as long as a move has fewer lines than this.
const MOST_LINES: usize = 5;

/// The move that was made, or a word that the coach names beside it.
pub struct Line<'a> {
    pub spot: Spot,
    /// The word with its points.
    pub label: String,
    /// What the word is to the move, in a word or two.
    pub role: String,
    play: Option<&'a Play>,
}

/// One move of the review, with one word on its board. With no judgement it is a plain replay.
pub struct Shown<'a> {
    pub number: usize,
    pub seat: Seat,
    /// The move comes first, and then the better word, the reply and other good ones.
    pub lines: Vec<Line<'a>>,
    /// The place in `lines` of the word that is on the board.
    pub selected: usize,
    judged: Option<&'a Assessment>,
    table: &'a TableView,
    world: &'a World,
}

fn judgement(ply: usize, world: &World) -> Option<&Assessment> {
    world.review.as_ref()?.moves.get(ply)?.assessment.as_ref()
}

pub fn tone(grade: Grade) -> Tone {
    match grade {
        Grade::Best | Grade::Good => Tone::Good,
        Grade::Inaccuracy => Tone::Accent,
        Grade::Mistake | Grade::Blunder => Tone::Bad,
    }
}

/// A move's grade in a list: a tick for a fine move, or else chess's sign and the points it cost.
pub fn mark(ply: usize, world: &World) -> Option<Remark> {
    let judged = judgement(ply, world)?;
    let lost = |sign| format!("{sign} −{}", judged.loss.round());
    let text = match judged.grade {
        Grade::Best | Grade::Good => "✓".to_owned(),
        Grade::Inaccuracy => lost("?!"),
        Grade::Mistake => lost("?"),
        Grade::Blunder => lost("??"),
    };
    Some(Remark::new(text, tone(judged.grade)))
}

impl<'a> Shown<'a> {
    pub(super) fn new(spot: Spot, world: &'a World) -> Option<Self> {
        let table = world.table.as_deref().filter(|table| table.record.game.ending().is_some())?;
        let (lang, number) = (world.lang, spot.move_number(world)?);
        let entry = table.record.game.moves().get(number.checked_sub(1)?)?;
        let (judged, played) = (judgement(number - 1, world), entry.play.as_ref());
        let scored = |play| describe::scored_word(play, &table.dictionary);
        let line = |show, word, role, play: Option<&'a Play>| Line {
            spot: Spot { number: Some(number), word, show },
            label: play.map_or_else(|| t!(lang, "game-pass-entry"), scored),
            role: t!(lang, role),
            play,
        };
        let mut lines = vec![line(None, None, "review-played", played)];
        if let Some(judged) = judged {
            let advice = judged.advice.as_ref().map(|advice| &advice.play);
            let reply = |play| line(Some(Show::Reply), None, "review-reply", Some(play));
            let better = |play| line(Some(Show::Better), None, "review-better", Some(play));
            lines.extend(advice.map(better));
            lines.extend(judged.punishment.as_ref().map(reply));
            let is_new = |(_, other): &(usize, &engine::Line)| {
                played.into_iter().chain(advice).all(|listed| listed.word != other.play.word)
            };
            for (word, other) in judged.alternatives.iter().enumerate().filter(is_new) {
                let role = if other.is_familiar { "review-other" } else { "review-rare" };
                lines.push(line(None, Some(word), role, Some(&other.play)));
            }
            lines.truncate(MOST_LINES);
        }
        let selected = lines.iter().position(|line| line.spot == spot).unwrap_or(0);
        Some(Self { number, seat: entry.seat, lines, selected, judged, table, world })
    }

    pub fn line(&self) -> &Line<'a> {
        &self.lines[self.selected]
    }

    /// The word on the board. A pass has none.
    pub fn play(&self) -> Option<&'a Play> {
        self.line().play
    }

    /// The colour of whoever played the word on the board. One that is only named has none.
    pub fn colour(&self) -> Option<usize> {
        (self.selected == 0).then(|| self.world.colour(self.seat))
    }

    /// The board that the word is drawn on, which lacks the word's own letter.
    pub fn board(&self) -> Board {
        let game = &self.table.record.game;
        let made = self.number - usize::from(self.line().spot.show != Some(Show::Reply));
        let mut board = game.setup().board();
        for play in game.moves()[..made].iter().filter_map(|entry| entry.play.as_ref()) {
            board.place(play.cell, play.letter);
        }
        board
    }

    pub fn title(&self) -> String {
        let count = self.table.record.game.moves().len();
        t!(self.world.lang, "review-title", number = self.number, count = count)
    }

    pub fn is_turning_point(&self) -> bool {
        turning_point(self.world) == Some(self.number)
    }

    /// What stands before the word on the board: who played it, or that it is only the coach's.
    pub fn caption(&self) -> String {
        let id = match self.line().spot {
            Spot { show: Some(Show::Reply), .. } => "review-reply-caption",
            Spot { show: Some(Show::Better), .. } => "review-better-caption",
            Spot { word: Some(_), .. } => "review-other-caption",
            _ => return name(self.seat, self.table, self.world),
        };
        t!(self.world.lang, id)
    }

    /// The grade and the cost, while the move itself is on the board.
    pub fn verdict(&self) -> Option<Remark> {
        let judged = self.judged.filter(|_| self.selected == 0)?;
        Some(Remark::new(coach::verdict(self.world.lang, judged), tone(judged.grade)))
    }

    /// The one sentence that explains the word on the board.
    pub fn reason(&self) -> Option<String> {
        let (lang, dictionary) = (self.world.lang, &self.table.dictionary);
        let Some(judged) = self.judged else {
            let had_no_word = self.play().is_none() && finished(self.world).is_some();
            return had_no_word.then(|| t!(lang, "review-no-word"));
        };
        let is_about_the_reply =
            matches!(judged.reason, Some(Reason::OpenedAWord | Reason::GaveAwayACell));
        match self.line().spot {
            Spot { show: Some(Show::Better), .. } => self.promise(judged, judged.advice.as_ref()?),
            Spot { word: Some(word), .. } => self.promise(judged, judged.alternatives.get(word)?),
            Spot { show: Some(Show::Reply), .. } if !is_about_the_reply => {
                Some(t!(lang, "review-shorter-reply"))
            }
            _ => coach::reason(lang, judged, dictionary),
        }
    }

    /// What a word would have done in place of the move.
    fn promise(&self, judged: &Assessment, line: &engine::Line) -> Option<String> {
        let lang = self.world.lang;
        let prepares =
            judged.reason == Some(Reason::MissedFollowUp) && judged.advice.as_ref() == Some(line);
        if let Some(second) = line.reply.as_ref().filter(|_| prepares) {
            let word = describe::scored_word(second, &self.table.dictionary);
            return Some(t!(lang, "review-prepares", word = word));
        }
        let gain = (judged.loss - (judged.best.value - line.value)).round() as i32;
        let id = match gain {
            1.. => "review-gains",
            0 => return Some(t!(lang, "review-as-good")),
            _ => "review-loses",
        };
        Some(t!(lang, id, points = gain.abs()))
    }

    /// What to have played, while the move itself is on the board.
    pub fn advice(&self) -> Option<String> {
        let judged = self.judged.filter(|_| self.selected == 0)?;
        coach::advice(self.world.lang, judged, &self.table.dictionary)
    }

    pub fn certainty(&self) -> Option<String> {
        coach::certainty(self.world.lang, self.judged?.certainty)
    }

    /// Says so if the move's word counted only because the players let it.
    pub fn let_count(&self) -> Option<String> {
        let word = &self.play().filter(|_| self.selected == 0)?.word;
        self.table.record.game.was_allowed(word).then(|| t!(self.world.lang, "review-let-count"))
    }

    /// What the word on the board means.
    pub fn meaning(&self) -> Option<String> {
        describe::meaning(&self.play()?.word, &self.table.dictionary)
    }
}
