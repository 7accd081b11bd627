//! The one screen between a newcomer and the lobby: a language, a name, and what the game is.

use super::invitation::Invitation;
use super::prelude::*;
use super::{Lesson, account, news, returning, rules};
use crate::dictionary::Lang;
use crate::present::tournament;
use crate::protocol::{Code, Offer, Refusal, Settings};
use crate::ui::widgets::field::Field;
use crate::ui::widgets::tile::{self, Scale};
use crate::ui::widgets::{cycled, tabs};

const COLUMNS: u16 = 46;
const EXAMPLE_COLUMNS: u16 = 30;

/// The screen on which a newcomer chooses a name and a language.
pub struct Welcome {
    name: Field,
    /// While the field still holds this, a made-up name follows the language.
    suggested_name: String,
    list: Chooser,
    /// The code that the visitor came with, until the server has been asked about it.
    code: Option<Code>,
    invitation: Option<Result<Box<Offer>, Refusal>>,
    /// The visitor came with a code, and neither they nor its invitation has chosen a language.
    awaits_a_language: bool,
}

impl Welcome {
    pub fn new(suggested_name: &str, code: Option<Code>) -> Self {
        let name = account::name_field().suggesting(suggested_name);
        let suggested_name = suggested_name.to_owned();
        let (list, awaits_a_language) = (Chooser::default(), code.is_some());
        Self { name, suggested_name, list, code, invitation: None, awaits_a_language }
    }

    fn speak(&mut self, lang: Lang, out: &mut Effects) {
        self.awaits_a_language = false;
        out.add(Effect::Speak(lang));
        if self.name.text() == self.suggested_name {
            out.send(Command::SuggestName(lang));
        }
    }

    fn offer(&self) -> Option<&Offer> {
        self.invitation.as_ref()?.as_deref().ok()
    }

    /// The language of the table or the tournament to which the visitor is invited.
    fn language_of_play(&self, world: &World) -> Option<Lang> {
        let tournament = world.tournament.as_ref().map(|view| view.tournament.plan.format);
        Some(self.offer().map(|offer| offer.terms.format).or(tournament)?.lang)
    }

    /// Who invites the visitor and to what, or why their code is of no use, or what the game is.
    fn tagline(&self, columns: u16, world: &World) -> Vec<Line<'static>> {
        let listing = world.tournament.as_ref().map(|view| view.tournament.listing());
        let paragraphs = match (&self.invitation, listing) {
            (None, Some(listing)) => {
                let mut lines = vec![
                    (tournament::invitation(world.lang, &listing), ACCENT),
                    (tournament::terms(world.lang, &listing.plan), PLAIN),
                ];
                let start = tournament::starts(world.lang, &listing, &world.site.time_zone);
                lines.extend(start.map(|start| (start, PLAIN)));
                lines
            }
            (None, None) => vec![(t!(world.lang, "welcome-tagline"), PLAIN)],
            (Some(Ok(offer)), _) => {
                let has_an_account = world.key.is_some() || offer.needs_an_account();
                vec![
                    (text::offer::headline(world.lang, offer), ACCENT),
                    (describe::offer(world.lang, offer, has_an_account), PLAIN),
                ]
            }
            (Some(Err(refusal)), _) => vec![(world.explain(refusal), BAD)],
        };
        let lines = |(text, style): (String, _)| {
            wrap(&text, columns).into_iter().map(move |line| Line::styled(line, style).centered())
        };
        paragraphs.into_iter().flat_map(lines).collect()
    }

    fn items(&self, world: &World) -> Vec<Item> {
        let (lang, guest) = (world.lang, world.key.is_none());
        let register = AccountCommand::Register {
            name: self.name.text().to_owned(),
            settings: Settings::in_language(lang),
        };
        let label = match self.offer() {
            Some(offer) => text::offer::acceptance(offer, guest),
            None if guest => "welcome-start-guest",
            None => "welcome-start",
        };
        let (start, invitation) = (register.clone(), self.invitation.clone());
        let mut items = vec![
            Item::new(t!(lang, label), move |out| {
                out.account(start);
                match invitation {
                    Some(Ok(offer)) => out.once_welcomed(Invitation::accepted(offer)),
                    Some(Err(dead)) => out.notify(describe::refusal(lang, &dead, None), BAD),
                    None => {}
                }
            }),
            Item::new(t!(lang, "lesson-offer"), move |out| out.send(Command::Lesson(lang))),
            Item::new(t!(lang, "account-sign-in"), |out| out.push(account::sign_in())),
        ];
        if guest {
            items.push(Item::new(t!(lang, "guest-resume"), |out| {
                out.push(returning::resume("guest-resume", "guest-resume-about"))
            }));
            items.push(Item::new(t!(lang, "account-keep-name"), |out| {
                out.account(register);
                out.once_welcomed(account::set_password(false));
            }));
        }
        items
    }
}

impl Screen for Welcome {
    fn letters(&self, _: &World) -> Letters {
        Letters::Text
    }

    fn title(&self, world: &World) -> String {
        t!(world.lang, "welcome-title")
    }

    fn draw(&self, frame: &mut Frame, mut area: Rect, world: &World) {
        let (lang, items) = (world.lang, self.items(world));
        let tagline = self.tagline(area.width.min(COLUMNS), world);
        // The languages, the name and the menu come first, and the rest as there is room.
        let (gap, least) = (u16::from(area.height > 12), 2 + items.len() as u16);
        let spare_rows = area.height.saturating_sub(least + 3 * gap);
        news::draw_motd(frame, &mut area, spare_rows, world);
        let with_tagline = least + tagline.len() as u16 + 3 * gap;
        let with_example = with_tagline + 4;
        let title = [Scale::LARGE, Scale::MEDIUM].into_iter().find(|scale| {
            with_example + scale.height + 2 * u16::from(*scale == Scale::LARGE) <= area.height
                && scale.span(5) <= area.width
        });
        let title_rows = title.map_or(0, |scale| scale.height + u16::from(scale == Scale::LARGE));
        let has_example = with_example <= area.height;
        let mut area = area
            .middle(area.width, title_rows + if has_example { with_example } else { with_tagline });
        if let Some(scale) = title {
            tile::draw_name(frame, &mut area.cut_top(title_rows), scale, lang, 0);
        }
        let mut area = area.middle(COLUMNS, area.height);
        for line in tagline.into_iter().take(area.height.saturating_sub(least).into()) {
            frame.row(&mut area, line);
        }
        area.cut_top(gap);
        if has_example {
            rules::draw_example(frame, &mut area.cut_top(4).middle(EXAMPLE_COLUMNS, 4), lang);
        }
        let names = Lang::ALL.map(describe::own_name);
        let row = area.cut_top(1).middle(names.iter().map(|name| width(name) + 2).sum(), 1);
        tabs::draw(frame, row, &names, lang as usize);
        area.cut_top(gap);
        let (mut row, label) = (area.cut_top(1), format!("  {}: ", t!(lang, "field-name")));
        frame.line(row.cut_left(width(&label)), label);
        self.name.draw(frame, row, true);
        area.cut_top(gap);
        self.list.draw(frame, area, &items);
    }

    fn keys(&self, _: &World) -> Vec<KeyHint> {
        vec![
            hint(Key::Enter, "does-choose"),
            hint(Key::Char('/'), "does-language"),
            hint(Key::Down, "does-move"),
            hint(Key::Ctrl('q'), "does-quit"),
        ]
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        if let Some(lang) = tabs::choose(act, &Lang::ALL, world.lang) {
            self.speak(lang, out);
        } else if act == Act::Key(Key::Char('/')) {
            // No name has a slash, and a phone has no arrows.
            self.speak(cycled(&Lang::ALL, world.lang, true), out);
        } else if matches!(act, Act::Key(Key::Ctrl('q' | 'd'))) {
            out.add(Effect::Quit);
        } else if !self.name.edit(act) {
            self.list.act(act, self.items(world), out);
        }
    }

    fn answer(&mut self, answer: Answer, _: &World, out: &mut Effects) -> Option<Answer> {
        // Whoever comes back from the guided game is one Enter from going on.
        if matches!(answer, Ok(Reply::Lesson(..))) {
            self.list = Chooser::default();
        }
        match answer {
            Ok(Reply::Lesson(lang, words)) if self.offer().is_some() => {
                out.push(Lesson::new(lang, words).before_a_game())
            }
            Ok(Reply::SuggestedName(name)) => {
                self.name = account::name_field().suggesting(&name);
                self.suggested_name = name;
            }
            Err(Refusal::GuestsName) => {
                out.push(returning::resume("guest-is-it-you", "guest-is-it-you-about"))
            }
            Ok(Reply::Invitation(offer)) => self.invitation = Some(Ok(offer)),
            Err(dead @ (Refusal::NoSuchTable | Refusal::TableClosed | Refusal::TableExpired)) => {
                self.invitation = Some(Err(dead));
                out.add(Effect::ForgetIntent);
            }
            // The code is tried again once the visitor has a name, since they may sign in as one
            // of those whom it still lets in.
            Err(
                closed @ (Refusal::TableFull
                | Refusal::PrivateGameOver
                | Refusal::TournamentStarted
                | Refusal::TournamentFull
                | Refusal::TournamentOver),
            ) => self.invitation = Some(Err(closed)),
            other => return Some(other),
        }
        None
    }

    fn refresh(&mut self, world: &World, out: &mut Effects) {
        if self.awaits_a_language
            && world.lang_is_a_guess
            && let Some(lang) = self.language_of_play(world).filter(|&lang| lang != world.lang)
        {
            self.speak(lang, out);
        }
        self.code.take().into_iter().for_each(|code| out.send(Command::ReadInvitation(code)));
    }
}
