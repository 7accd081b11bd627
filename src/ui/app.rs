//! One visitor's interface: a stack of screens, and where input and answers go.

mod calls;
mod drawing;

use std::collections::VecDeque;
use std::time::Instant;

use ratatui::layout::Rect;

use super::guard::{Guard, Passage};
use super::input::{Act, Input, Key};
use super::screen::{Effect, Effects, Letters, Notice, Role, Screen};
use super::world::World;
use super::{palette, screens};
use crate::dictionary::Lang;
use crate::engine::Level;
use crate::protocol::{
    Agenda, Answer, Code, Command, Drill, GameId, LobbyCommand, Reply, TrainingCommand,
};
use crate::rules::{Clock, Format, Players, Size, Variant};
use crate::text::describe;
pub use drawing::Stale;

/// No path through the screens is this deep; the cap only bounds what a script can pile up.
const MAX_DEPTH: usize = 16;

/// What the visitor asked for on the command line.
#[derive(Debug, Clone)]
pub enum Intent {
    Play {
        lang: Option<Lang>,
        variant: Variant,
        size: Size,
        players: Players,
        bot: Option<Level>,
        rated: bool,
    },
    Invite {
        lang: Option<Lang>,
        variant: Variant,
        size: Size,
        players: Players,
        bot: Option<Level>,
    },
    Train(Option<Lang>),
    Join(Code),
    Watch(GameId),
    Tournament(crate::protocol::TournamentId),
}

pub struct App {
    pub world: World,
    /// Never empty: the lobby or the welcome screen is at the bottom.
    stack: Vec<Layer>,
    last_layer: u64,
    /// The layer that waits for the answer to the command under way.
    asker: Option<u64>,
    once_welcomed: Option<Box<dyn Screen>>,
    notice: Option<Notice>,
    commands: VecDeque<(Command, Option<u64>)>,
    intent: Option<Intent>,
    seen: Seen,
    guard: Guard,
    /// What letters meant at the last look, and `screen_changes` as it was then.
    focus: (Letters, usize),
    screen_changes: usize,
    stale: Stale,
    /// What can be clicked in the frame that the player sees.
    targets: Vec<(Rect, Act)>,
    draft_area: Option<Rect>,
    asks_for_utf8: bool,
    bell: bool,
    clipboard: Option<String>,
    quit: bool,
}

/// A screen, and a number by which the answers to its commands find it.
struct Layer {
    id: u64,
    screen: Box<dyn Screen>,
}

/// A game with no clock that was in play a moment ago, and so was probably cut off.
fn interrupted_game(agenda: &Agenda) -> Option<GameId> {
    let recently = crate::steady_time::now() - jiff::SignedDuration::from_mins(10);
    let untimed = agenda
        .slow_games
        .iter()
        .filter(|game| game.clock == Clock::None && game.last_event > recently);
    untimed.max_by_key(|game| game.last_event).map(|game| game.id)
}

/// What of the world has been acted on, so that each change is acted on once.
#[derive(Default)]
struct Seen {
    player: bool,
    seeking: bool,
    announced: Option<Instant>,
    live_game: Option<GameId>,
    newest_invitation: Option<GameId>,
    calls: calls::Calls,
    table_needed: bool,
    tournament_needed: bool,
    /// The language of the last training summary asked for, and `screen_changes` as it was then.
    training: Option<(Lang, usize)>,
    /// A game is being opened that the player did not ask for just now.
    summoned: bool,
}

impl App {
    /// `suggested_name` is for the welcome screen, which a known player does not see.
    pub fn new(world: World, suggested_name: &str, intent: Option<Intent>) -> Self {
        let code = if let Some(Intent::Join(code)) = &intent { Some(code.clone()) } else { None };
        let stack =
            vec![Layer { id: 0, screen: Box::new(screens::Welcome::new(suggested_name, code)) }];
        let intent = intent.or(world.agenda.current_tournament.map(Intent::Tournament));
        let intent = intent.or_else(|| interrupted_game(&world.agenda).map(Intent::Watch));
        let (commands, seen) = (VecDeque::new(), Seen::default());
        let mut app = Self {
            world,
            stack,
            last_layer: 0,
            asker: None,
            once_welcomed: None,
            notice: None,
            commands,
            intent,
            seen,
            guard: Guard::default(),
            focus: (Letters::Text, 0),
            screen_changes: 0,
            stale: Stale::Whole,
            targets: Vec::new(),
            draft_area: None,
            asks_for_utf8: false,
            bell: false,
            clipboard: None,
            quit: false,
        };
        app.follow_world();
        app
    }

    pub fn input(&mut self, input: Input) {
        if self.asks_for_utf8 {
            self.stale = Stale::Whole;
            self.asks_for_utf8 = !matches!(input, Input::Key(Key::Enter | Key::Esc));
            return;
        }
        if matches!(input, Input::Pasted(_)) && self.letters() == Letters::Hotkeys {
            self.guard.drop_text(self.world.now);
        }
        let Some(act) = self.act_of(input) else { return };
        let key = if let Act::Key(key) = act { Some(key) } else { None };
        let had_more_to_show = self.notice.take().is_some() || self.guard.holds_until().is_some();
        let before = std::mem::replace(&mut self.stale, Stale::Whole);
        match self.guard.check(key, self.letters(), self.world.now) {
            Passage::Deliver => {
                let effects = self.deliver(act);
                if let ([Effect::Redraft], Some(area)) = (&effects.0[..], self.draft_area)
                    && before != Stale::Whole
                    && !had_more_to_show
                {
                    self.stale = Stale::Draft(area);
                    return;
                }
                self.apply(effects, self.stack.len());
            }
            Passage::Release(effects) => self.apply(effects, self.stack.len()),
            Passage::Drop => {}
        }
        if self.guard.drops_text(self.world.now) {
            self.notice = Some(Notice::quiet(t!(self.world.lang, "text-dropped")));
        }
        self.follow_world();
    }

    fn act_of(&self, input: Input) -> Option<Act> {
        let under =
            |pointer| Some(self.targets.iter().rfind(|(area, _)| area.contains(pointer))?.1);
        let top = &self.stack.last()?.screen;
        let is_command =
            !self.guard.drops_text(self.world.now) && self.guard.holds_until().is_none();
        match input {
            // Phones have no Esc. A slash in the middle of dropped text is only more text.
            Input::Key(Key::Char('/'))
                if self.letters() != Letters::Text && !self.guard.drops_text(self.world.now) =>
            {
                Some(Act::Key(Key::Esc))
            }
            Input::Key(key) if is_command && top.reads_digits_as_arrows(&self.world) => {
                Some(Act::Key(key.digit_as_arrow()))
            }
            Input::Key(key) => Some(Act::Key(key)),
            Input::Pasted(c) => Some(Act::Key(Key::Char(c))),
            Input::Click(pointer) => under(pointer),
            Input::Drag(pointer) => match under(pointer)? {
                Act::Cell(cell) => Some(Act::DragOver(cell)),
                _ => None,
            },
        }
    }

    fn deliver(&mut self, act: Act) -> Effects {
        let (mut out, world) = (Effects::default(), &self.world);
        if let Some(Layer { screen, .. }) = self.stack.last_mut() {
            let among_hotkeys = screen.letters(world) == Letters::Hotkeys;
            screen.act(act, world, &mut out);
            let is_hinted = |c| screen.keys(world).iter().any(|hint| hint.key == Key::Char(c));
            if among_hotkeys && out.0.is_empty() && act.hotkey().is_some_and(|c| !is_hinted(c)) {
                out.add(Effect::DropText);
            }
        }
        out
    }

    fn letters(&self) -> Letters {
        self.stack.last().map_or(Letters::Hotkeys, |top| top.screen.letters(&self.world))
    }

    /// Takes the answer to the last command, after the world has been brought up to date.
    pub fn answer(&mut self, answer: Answer) {
        self.stale = Stale::Whole;

        self.admit_player();
        let follow_up = self.once_welcomed.take().filter(|_| answer.is_ok());
        let unhandled = self.hand_to_its_asker(answer);
        let mut out = Effects(Vec::from_iter(follow_up.map(Effect::Push)));
        match unhandled {
            Some(Ok(Reply::Opened)) => self.show_table(&mut out),
            Some(Ok(Reply::Seated(id))) => {
                out.add(Effect::Home);
                out.push(screens::Room::new(id));
            }
            Some(Ok(Reply::Tournaments(listings))) => {
                out.push(screens::tournament::list(listings, &self.world))
            }
            Some(Ok(Reply::TournamentOpened(_))) => {
                out.add(Effect::Home);
                out.push(screens::tournament::TournamentScreen::default());
            }
            Some(Ok(Reply::Leaderboard(board))) => out.push(screens::Leaders::new(board)),
            Some(Ok(Reply::Profile(profile))) => {
                out.push(screens::PlayerPage::new(profile, &self.world))
            }
            Some(Err(refusal)) => match screens::moderation::sanction(&refusal, &self.world) {
                Some(dialog) => out.push(dialog),
                None => out.notify(self.world.explain(&refusal), palette::BAD),
            },
            Some(Ok(Reply::Lesson(lang, words))) => out.push(screens::Lesson::new(lang, words)),
            Some(Ok(Reply::Daily(daily))) => out.push(screens::DailyScreen::new(*daily)),
            Some(Ok(Reply::Reported(report))) => {
                let id =
                    if report.missing { "words-reported-missing" } else { "words-reported-junk" };
                let word = report.word.to_string().to_uppercase();
                out.notify(t!(self.world.lang, id, word = word), palette::GOOD);
            }
            Some(Ok(Reply::MeaningReported(word))) => {
                let word = word.to_string().to_uppercase();
                out.notify(
                    t!(self.world.lang, "words-reported-meaning", word = word),
                    palette::GOOD,
                );
            }
            Some(Ok(Reply::Complained)) => {
                out.notify(t!(self.world.lang, "complaint-sent"), palette::GOOD)
            }
            Some(Ok(Reply::Invitation(offer))) => out.push(screens::Invitation::new(offer)),
            Some(Ok(Reply::Friends(friends))) => out.push(screens::Friends::new(friends)),
            Some(Ok(Reply::Task(task))) => out.push(screens::DrillScreen::new(*task)),
            Some(Ok(Reply::PastDailies(lang, days))) => {
                out.push(screens::training::past_dailies(lang, days, &self.world))
            }
            Some(Ok(
                Reply::Done
                | Reply::Hint(_)
                | Reply::Training(_)
                | Reply::Solution(_)
                | Reply::Definition(_),
            ))
            | None => {}
        }
        self.apply(out, self.stack.len());
        // A game that the lobby has started is opened by a command, but not at the player's key.
        if std::mem::take(&mut self.seen.summoned) { self.refresh() } else { self.follow_world() }
    }

    /// Returns the answer if the screen that asked is gone, or leaves it to the usual treatment.
    fn hand_to_its_asker(&mut self, answer: Answer) -> Option<Answer> {
        let asker = self.asker.take();
        let Some(level) = self.stack.iter().position(|layer| Some(layer.id) == asker) else {
            return Some(answer);
        };
        let mut out = Effects::default();
        let unhandled = self.stack[level].screen.answer(answer, &self.world, &mut out);
        self.apply(out, level + 1);
        unhandled
    }

    /// Reacts to a change in the world that was not the player's doing.
    pub fn refresh(&mut self) {
        self.stale = Stale::Whole;
        if let Some(effects) = self.guard.release(self.world.now) {
            self.notice = None;
            self.apply(effects, self.stack.len());
            self.follow_world();
        }
        let before = self.focus;
        self.follow_world();
        if self.focus != before {
            self.guard.note_interruption(before.0, self.focus.0, self.world.now);
        }
    }

    fn follow_world(&mut self) {
        self.admit_player();
        if let (Some(table), Some(seat)) = (&self.world.table, self.world.my_seat())
            && table.seats[seat].screen.is_some()
        {
            self.world.series.count(&table.record, seat);
        }
        let mut level = 0;
        while let Some(Layer { screen, .. }) = self.stack.get_mut(level) {
            let mut out = Effects::default();
            screen.refresh(&self.world, &mut out);
            level += 1;
            self.apply(out, level);
        }
        let mut out = Effects::default();
        self.follow_agenda(&mut out);
        self.follow_intent(&mut out);
        self.apply(out, 0);
        let table_needed = self.stack.iter().any(|layer| layer.screen.role() == Role::Table);
        if std::mem::replace(&mut self.seen.table_needed, table_needed) && !table_needed {
            // Ahead of the rest, which may open another game.
            self.commands.push_front((Command::Close, None));
        }
        let tournament_needed =
            self.stack.iter().any(|layer| layer.screen.role() == Role::Tournament)
                || (table_needed && self.seen.tournament_needed);
        if std::mem::replace(&mut self.seen.tournament_needed, tournament_needed)
            && !tournament_needed
        {
            self.commands.push_front((crate::protocol::TournamentCommand::Close.into(), None));
        }
        self.focus = (self.letters(), self.screen_changes);
    }

    /// Puts the lobby in the place of the welcome screen.
    fn admit_player(&mut self) {
        if let Some(me) = &self.world.me {
            self.world.lang = me.settings.interface;
            if !std::mem::replace(&mut self.seen.player, true) {
                self.stack[0] = self.layer(Box::new(screens::Lobby::new(&self.world)));
                let own_tournament = self.world.agenda.current_tournament.map(Intent::Tournament);
                self.intent = self.intent.take().or(own_tournament);
            }
        }
    }

    fn follow_agenda(&mut self, out: &mut Effects) {
        let (world, seen) = (&self.world, &mut self.seen);
        let seeking = world.agenda.seeking.is_some();
        let began = !std::mem::replace(&mut seen.seeking, seeking);
        if seeking && (began || self.stack.len() == 1) {
            out.add(Effect::Home);
            out.push(screens::Queue::default());
        }
        let announced = world.announcement.as_ref().map(|announcement| announcement.until);
        if std::mem::replace(&mut seen.announced, announced) != announced {
            out.add(Effect::ClearNotice);
        }
        let live_game = world.agenda.live_game;
        if std::mem::replace(&mut seen.live_game, live_game) != live_game
            && let Some(id) = live_game
        {
            self.intent = None;
            seen.summoned = true;
            out.add(Effect::Bell);
            out.send(Command::Open(id));
        }
        seen.calls.follow(world, out);
        let sees_tournament =
            self.stack.last().is_some_and(|top| top.screen.role() == Role::Tournament);
        seen.calls.follow_tournament(world, sees_tournament || self.intent.is_some(), out);
        // A challenge waits for the end of a live game before it makes itself heard.
        let newest =
            world.invitations().max_by_key(|offer| offer.id).filter(|_| live_game.is_none());
        if let Some(offer) = newest.filter(|offer| Some(offer.id) > seen.newest_invitation) {
            seen.newest_invitation = Some(offer.id);
            out.add(Effect::Bell);
            out.notify(describe::invitation(world.lang, offer), palette::ACCENT);
        }
    }

    fn follow_intent(&mut self, out: &mut Effects) {
        let ready = |intent: &mut Intent| {
            self.stack.len() == 1 && (self.world.me.is_some() || matches!(intent, Intent::Watch(_)))
        };
        match self.intent.take_if(ready) {
            Some(Intent::Play { lang, variant, size, players, bot, rated }) => {
                let format = Format {
                    lang: lang.unwrap_or(self.world.settings().words),
                    variant,
                    size,
                    players,
                };
                out.lobby(match bot {
                    Some(level) if rated => LobbyCommand::PlayRated(format, level),
                    _ => LobbyCommand::play(format, bot),
                });
            }
            Some(Intent::Invite { lang, variant, size, players, bot }) => {
                let lang = lang.unwrap_or(self.world.settings().words);
                out.lobby(LobbyCommand::Invite(Format { lang, variant, size, players }, bot));
            }
            Some(Intent::Train(lang)) => {
                let lang = lang.unwrap_or(self.world.settings().words);
                out.send(TrainingCommand::Start(lang, Drill::Puzzles).into())
            }
            Some(Intent::Join(code)) => out.send(Command::ReadInvitation(code)),
            Some(Intent::Tournament(id)) => out.send(screens::tournament::open(id)),
            Some(Intent::Watch(id)) => out.send(Command::Open(id)),
            None => {}
        }
    }

    /// A game in play takes over the screen. An old one is a step from the list it was found in.
    fn show_table(&self, out: &mut Effects) {
        let in_play =
            self.world.table.as_ref().is_some_and(|table| table.record.game.ending().is_none());
        if in_play || self.seen.table_needed {
            out.add(Effect::Home);
        }
        out.push(screens::GameScreen::default());
    }

    fn layer(&mut self, screen: Box<dyn Screen>) -> Layer {
        self.last_layer += 1;
        Layer { id: self.last_layer, screen }
    }

    /// Carries out what the screen at `depth`, counted from 1, asked for. Depth 0 is the app itself.
    fn apply(&mut self, effects: Effects, mut depth: usize) {
        for effect in effects.0 {
            if matches!(effect, Effect::Push(_) | Effect::Close | Effect::Home) {
                self.screen_changes += 1;
                // A click that is on its way was aimed at the screen before.
                self.targets.clear();
            }
            match effect {
                // A game can be asked for twice: by its waiting room, and because it is live.
                Effect::Send(command)
                    if self.commands.iter().any(|(waiting, _)| *waiting == command) => {}
                Effect::Send(command) => {
                    let asker = depth.checked_sub(1).and_then(|level| self.stack.get(level));
                    self.commands.push_back((command, asker.map(|layer| layer.id)));
                }
                Effect::Push(screen) => {
                    self.stack.truncate(MAX_DEPTH - 1);
                    let layer = self.layer(screen);
                    self.stack.push(layer);
                }
                Effect::Close => {
                    depth = depth.saturating_sub(1).max(1);
                    self.stack.truncate(depth);
                }
                Effect::Home => self.stack.truncate(1),
                Effect::Notify(notice) => self.notice = Some(notice),
                Effect::ClearNotice => self.notice = None,
                Effect::Redraft => {}
                Effect::OnceWelcomed(screen) => self.once_welcomed = Some(screen),
                Effect::Press(key) => {
                    let effects = self.deliver(Act::Key(key));
                    self.apply(effects, self.stack.len());
                }
                Effect::Hold(effects) => {
                    self.guard.hold(effects, self.world.now);
                    self.notice = Some(Notice::quiet(t!(self.world.lang, "hotkey-held")));
                }
                // Where letters are text again, they do no harm.
                Effect::DropText if self.letters() != Letters::Hotkeys => {}
                Effect::DropText => self.guard.drop_text(self.world.now),
                Effect::Bell => self.bell |= self.world.settings().bell,
                Effect::Copy(text) => self.clipboard = Some(text),
                Effect::ForgetIntent => self.intent = None,
                Effect::Speak(lang) => self.world.lang = lang,
                Effect::Quit => self.quit = true,
            }
        }
    }

    /// Shows a message from outside the screens, until the next key.
    pub fn warn(&mut self, text: String) {
        (self.notice, self.stale) = (Some(Notice::new(text, palette::BAD)), Stale::Whole);
    }

    /// Covers the screen with a note in plain ASCII, until Enter.
    pub fn ask_for_utf8(&mut self) {
        (self.asks_for_utf8, self.stale) = (true, Stale::Whole);
    }

    /// The next command to carry out. Give it its answer before any more input.
    pub fn next_command(&mut self) -> Option<Command> {
        let command;
        (command, self.asker) = self.commands.pop_front()?;
        Some(command)
    }

    /// The lobby's figures are asked for each time that it comes back into view.
    pub fn training_to_refresh(&mut self) -> Option<Lang> {
        let lang = self.world.me.as_ref().filter(|_| self.stack.len() == 1)?.settings.words;
        let shown = Some((lang, self.screen_changes));
        let is_stale = std::mem::replace(&mut self.seen.training, shown) != shown;
        is_stale.then_some(lang)
    }

    pub fn take_bell(&mut self) -> bool {
        std::mem::take(&mut self.bell)
    }

    pub fn take_clipboard(&mut self) -> Option<String> {
        self.clipboard.take()
    }

    pub fn wants_to_quit(&self) -> bool {
        self.quit
    }
}
