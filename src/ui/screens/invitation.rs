//! What a friend's line leads to: who invites the visitor and to what, before any clock runs.

use super::prelude::*;
use super::{Lesson, account, room};
use crate::protocol::Offer;

/// The screen that shows a visitor what they are invited to, before they accept.
pub struct Invitation {
    offer: Box<Offer>,
    list: Chooser,
    /// The visitor has said yes, and gets a seat as soon as they can have one.
    accepted: bool,
    is_new: bool,
}

impl Invitation {
    pub fn new(offer: Box<Offer>) -> Self {
        Self { offer, list: Chooser::default(), accepted: false, is_new: true }
    }

    /// For a newcomer who has said yes on the welcome screen.
    pub fn accepted(offer: Box<Offer>) -> Self {
        Self { accepted: true, ..Self::new(offer) }
    }

    fn awaits_a_password(&self, world: &World) -> bool {
        world.is_guest() && self.offer.needs_an_account()
    }

    fn items(&self, world: &World) -> Vec<Item> {
        let (lang, words) = (world.lang, self.offer.terms.format.lang);
        let accepted = Self::accepted(self.offer.clone());
        vec![
            Item::new(t!(lang, text::offer::acceptance(&self.offer, world.is_guest())), |out| {
                out.replace(accepted)
            })
            .hotkey('a')
            .weighty(),
            Item::new(t!(lang, "lesson-offer"), move |out| out.send(Command::Lesson(words)))
                .hotkey('l'),
            Item::new(t!(lang, "invitation-not-now"), decline).hotkey('d').weighty(),
        ]
    }
}

fn decline(out: &mut Effects) {
    out.close();
    out.send(Command::DropInvitation);
}

impl Screen for Invitation {
    fn title(&self, world: &World) -> String {
        t!(world.lang, "invitation-title")
    }

    fn draw(&self, frame: &mut Frame, mut area: Rect, world: &World) {
        let (lang, items, gap) = (world.lang, self.items(world), u16::from(area.height > 16));
        let menu = area.cut_bottom(items.len() as u16);
        area.cut_top(gap);
        frame.paragraph(&mut area, &text::offer::headline(lang, &self.offer), ACCENT);
        area.cut_top(gap);
        frame.paragraph(&mut area, &describe::offer(lang, &self.offer, !world.is_guest()), STRONG);
        area.cut_top(gap);
        for line in room::seat_lines(&self.offer, lang) {
            frame.row(&mut area, line);
        }
        area.cut_top(gap);
        self.list.draw(frame, area.union(menu), &items);
    }

    fn status(&self, world: &World) -> Option<Notice> {
        self.offer
            .terms
            .clock
            .is_live()
            .then(|| Notice::quiet(t!(world.lang, "invitation-no-hurry")))
    }

    fn keys(&self, _: &World) -> Vec<KeyHint> {
        list_keys()
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        if act == ESC { decline(out) } else { self.list.act(act, self.items(world), out) }
    }

    fn answer(&mut self, answer: Answer, _: &World, out: &mut Effects) -> Option<Answer> {
        let Ok(Reply::Lesson(lang, words)) = answer else { return Some(answer) };
        self.list = Chooser::default();
        out.push(Lesson::new(lang, words).before_a_game());
        None
    }

    fn refresh(&mut self, world: &World, out: &mut Effects) {
        if std::mem::take(&mut self.is_new) {
            out.add(Effect::ForgetIntent);
            if self.accepted && self.awaits_a_password(world) {
                out.push(account::set_password(false));
            }
        }
        if !self.awaits_a_password(world) && std::mem::take(&mut self.accepted) {
            self.offer
                .code
                .iter()
                .for_each(|code| out.lobby(LobbyCommand::JoinByCode(code.clone())));
        }
    }
}
