//! The end of a game: places, ratings, the best word missed, and what to do next.

use super::review::Stepper;
use super::talk::{self, Talk};
use super::{commands, layout};
use crate::protocol::{GameId, Offer, Record, TableView};
use crate::rules::{Exit, Seat};
use crate::ui::screens::prelude::*;
use crate::ui::widgets::board::BoardView;

pub struct Outcome {
    list: List,
    talk: Talk,
    /// The offer of a rematch that this player made or accepted.
    rematch: Option<GameId>,
}

fn rematch_offer<'a>(record: &Record, world: &'a World) -> Option<&'a Offer> {
    world.agenda.offers.iter().find(|offer| offer.rematch_of == Some(record.id))
}

/// Leaving the screen takes back or declines a live rematch, so that nobody waits in vain.
fn leave(record: &Record, world: &World) -> impl FnOnce(&mut Effects) + use<> {
    let offer = rematch_offer(record, world)
        .filter(|offer| offer.terms.clock.is_live())
        .map(|offer| offer.id);
    move |out| {
        offer.into_iter().for_each(|id| out.lobby(LobbyCommand::Withdraw(id)));
        out.close();
    }
}

impl Outcome {
    pub fn new(talk: Talk) -> Self {
        Self { list: List::default(), talk, rematch: None }
    }

    /// Their keys are digits, since someone may be typing a word as the game ends.
    fn items(&self, table: &TableView, world: &World) -> Vec<Item> {
        let (lang, record) = (world.lang, &table.record);
        let mut items = Vec::new();
        // A game from a profile has no table, and nobody at it to play again.
        if world.my_seat().is_some_and(|seat| table.seats[seat].screen.is_some()) {
            let label = match rematch_offer(record, world) {
                None => "result-rematch",
                Some(offer) if world.my_id().is_some_and(|me| offer.invites(me)) => {
                    "result-accept-rematch"
                }
                Some(_) => "result-rematch-offered",
            };
            let format = record.game.format();
            items.push(
                Item::new(t!(lang, label), |out| out.lobby(LobbyCommand::Rematch))
                    .hotkey('1')
                    .weighty(),
            );
            items.push(
                Item::new(t!(lang, "result-new-opponent"), move |out| {
                    out.lobby(LobbyCommand::Seek(format))
                })
                .hotkey('2')
                .weighty(),
            );
        }
        if let Some(review) = world.review.clone().filter(|review| !review.moves.is_empty()) {
            items.push(
                Item::new(t!(lang, "result-review"), |out| out.push(Stepper::new(review)))
                    .hotkey('3'),
            );
        }
        items.push(commands::look_up(world).hotkey('4'));
        items.extend(commands::next_game(table, world).map(|item| item.hotkey('5')));
        items.extend(commands::block(table, world).map(|item| item.hotkey('8')));
        items.push(Item::new(t!(lang, "result-leave"), leave(record, world)).hotkey('0'));
        items
    }

    fn missed(&self, table: &TableView, world: &World) -> Option<String> {
        let best = &world.review.as_ref()?.best_missed(world.my_seat()?)?.play;
        Some(t!(
            world.lang,
            "result-missed",
            word = table.dictionary.listed(&best.word).to_uppercase(),
            points = best.points()
        ))
    }
}

fn headline(record: &Record, world: &World) -> Span<'static> {
    let (lang, winners, me) = (world.lang, record.game.winners(), world.my_seat());
    let (text, style) = match winners[..] {
        [] => (t!(lang, "result-aborted"), STRONG),
        [winner] if Some(winner) == me => (t!(lang, "result-you-win"), GOOD),
        [winner] => {
            (t!(lang, "result-winner", name = describe::seat(lang, &record.seats, winner)), STRONG)
        }
        _ => (t!(lang, "result-draw"), STRONG),
    };
    Span::styled(text, style)
}

fn draw_place(
    canvas: &mut Canvas,
    mut row: Rect,
    record: &Record,
    seat: Seat,
    place: Option<u8>,
    world: &World,
) {
    canvas.text(
        row.cut_left(3),
        &place.map(|place| format!("{place}.")).unwrap_or_default(),
        QUIET,
    );
    if let Some(change) = record.rating_changes.get(seat) {
        let gain = change.after.rounded() - change.before.rounded();
        let spans = [
            Span::styled(format!("{} ", change.after), QUIET),
            Span::styled(format!("{gain:+}"), if gain < 0 { BAD } else { GOOD }),
        ];
        canvas.line(row.cut_right(11), Line::from(spans.to_vec()).right_aligned());
    }
    canvas.text_at_right(
        row.cut_right(4),
        &record.game.standings()[seat].score.to_string(),
        STRONG,
    );
    canvas.text(
        row,
        &describe::seat(world.lang, &record.seats, seat),
        palette::seat_text(seat).bold(),
    );
}

/// How the game ended, and by whose leaving if it was one player's.
fn cause(record: &Record, world: &World) -> String {
    let (lang, game) = (world.lang, &record.game);
    let ending = game.ending().map(|ending| describe::ending(lang, ending)).unwrap_or_default();
    let exits = (0..record.seats.len()).filter_map(|seat| Some((seat, game.exit(seat)?)));
    match Vec::from_iter(exits)[..] {
        [(seat, exit)] if game.places().is_some() || exit != Exit::Resigned => {
            let name = describe::seat(lang, &record.seats, seat);
            format!("{ending} · {name}: {}", describe::exit(lang, exit))
        }
        _ => ending,
    }
}

impl Screen for Outcome {
    fn role(&self) -> Role {
        Role::Table
    }

    fn letters(&self, _: &World) -> Letters {
        if self.talk.is_open() { Letters::Text } else { Letters::Hotkeys }
    }

    fn title(&self, world: &World) -> String {
        t!(world.lang, "result-title")
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, world: &World) {
        let Some(table) = &world.table else { return };
        let (record, items) = (&table.record, self.items(table, world));
        if self.talk.is_open() {
            self.talk.draw_input(canvas, area.cut_bottom(1), world);
        }
        let board = BoardView::with_last_move(&record.game);
        let mut panel = layout::board_and_panel(
            canvas,
            area,
            &board,
            (record.seats.len() + items.len() + 4) as u16,
        );
        let gap = u16::from(area.width >= WIDE);
        canvas.row(&mut panel, headline(record, world));
        panel.cut_top(gap);
        let places = record.game.places();
        let mut seats = Vec::from_iter(
            (0..record.seats.len()).map(|seat| (places.as_ref().map(|places| places[seat]), seat)),
        );
        seats.sort_unstable();
        for (place, seat) in seats {
            draw_place(canvas, panel.cut_top(1), record, seat, place, world);
        }
        panel.cut_top(gap);
        canvas.paragraph(
            &mut panel.cut_top(2),
            &self.missed(table, world).unwrap_or_default(),
            PLAIN,
        );
        self.list.draw(canvas, panel.cut_top(items.len() as u16 + gap), &items);
        if !table.chat.is_empty() && panel.height > 1 {
            talk::draw_log(canvas, panel, table, world);
        }
    }

    fn status(&self, world: &World) -> Option<Notice> {
        let record = &world.table.as_ref()?.record;
        Some(match rematch_offer(record, world).filter(|offer| Some(offer.id) != self.rematch) {
            Some(offer) if !world.is_me(offer.host) => {
                Notice::new(describe::invitation(world.lang, offer), ACCENT)
            }
            _ => Notice::quiet(cause(record, world)),
        })
    }

    fn keys(&self, world: &World) -> Vec<KeyHint> {
        self.talk.keys().unwrap_or_else(|| {
            let mut keys = list_keys();
            keys.splice(2..2, world.me.as_ref().map(|_| hint(talk::KEY, "does-chat")));
            keys
        })
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        let Some(table) = &world.table else { return };
        if self.talk.act(act, world, out) {
            return;
        }
        if act == ESC {
            leave(&table.record, world)(out)
        } else {
            self.list.act(act, self.items(table, world), out)
        }
    }

    fn answer(&mut self, answer: Answer, _: &World, _: &mut Effects) -> Option<Answer> {
        let Ok(Reply::Seated(offer)) = answer else {
            return (!self.talk.answer(&answer)).then_some(answer);
        };
        self.rematch = Some(offer);
        None
    }

    fn refresh(&mut self, world: &World, out: &mut Effects) {
        let Some(id) = self.rematch.take_if(|&mut id| world.agenda.offer(id).is_none()) else {
            return;
        };
        if world.agenda.has_game(id) {
            out.send(Command::Open(id));
        } else if world.agenda.seeking.is_none() && world.agenda.live_game.is_none() {
            out.notify(t!(world.lang, "result-rematch-declined"), BAD);
        }
    }
}
