//! One open page: what it is shown, and what becomes of what it asks.

use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::Duration;

use maud::Markup;
use tokio::time::Instant;

use super::LivePage;
use super::messages::{Ask, Placement, Push, Topic};
use super::training::Training;
use crate::present::tournament::{Cancellations, TournamentList, TournamentPage};
use crate::present::{Choice, Cue, Remark, Step, World, people};
use crate::protocol::{Agenda, Command, GameId, LobbyCommand, Refusal, Reply, TournamentCommand};
use crate::service::{Change, Session, WayIn};
use crate::text::describe;
use crate::web::pages::game::AtTable;
use crate::web::parts::{banner, layout::Page};
use crate::web::problem::Problem;
use crate::web::reader::Reader;
use crate::web::{pages, places};

/// A tournament changes with every move on every board, so its page is sent no oftener than this.
const TOURNAMENT_REST: Duration = Duration::from_millis(500);

pub struct Tab {
    pub session: Session,
    pub reader: Reader,
    world: World,
    subject: Subject,
    /// The player's live game at the last look, so that each new one calls once.
    live_game: Option<GameId>,
    cancellations: Cancellations,
    /// When the page is next brought up to date, if anything may have changed.
    due_at: Option<Instant>,
    banner: Part,
    main: Part,
    outbox: Vec<Push>,
}

/// Remembers a part of the page by its hash, so that it is sent only when it has changed.
#[derive(Default)]
struct Part {
    hasher: RandomState,
    shown: u64,
}

impl Part {
    fn update(&mut self, fresh: Markup) -> Option<Push> {
        let html = fresh.into_string();
        let hash = self.hasher.hash_one(&html);
        if hash == self.shown {
            return None;
        }
        self.shown = hash;
        Some(Push::Part { html })
    }
}

enum Subject {
    Page(Box<dyn LivePage>),
    Banner,
    Lobby,
    Queue,
    Training(Training),
}

impl Subject {
    /// Whether this is the page on which the player waits for their next game.
    fn is_waited_on(&self, agenda: &Agenda) -> bool {
        match self {
            Self::Queue => true,
            Self::Page(page) => page.is_waited_on(agenda),
            _ => false,
        }
    }
}

/// What is left to do for an ask that has been carried out.
pub enum Sequel {
    Nothing,
    Show(Placement),
    GoTo(GameId),
}

impl Tab {
    pub async fn open(reader: Reader, topic: Topic) -> Result<Self, Refusal> {
        let service = Arc::clone(reader.service());
        let mut session = Session::open(service, reader.visitor.clone(), WayIn::Credential).await?;
        let subject = match topic {
            Topic::Banner => Subject::Banner,
            Topic::Queue => Subject::Queue,
            Topic::Lobby => {
                session.follow_overview(true);
                session.refresh_training(reader.words);
                Subject::Lobby
            }
            Topic::Game(id, spot) => {
                AtTable::open(id, &reader, &mut session).await?;
                Subject::Page(Box::new(AtTable::new(id, spot)))
            }
            Topic::Tournament(id) => {
                session.execute(TournamentCommand::Open(id).into()).await?;
                Subject::Page(Box::new(TournamentPage::new(id)))
            }
            Topic::Tournaments => Subject::Page(Box::<TournamentList>::default()),
            Topic::Profile(id) => Subject::Page(pages::player::open(id, &mut session).await?),
            Topic::People => {
                session.follow_overview(true);
                Subject::Page(Box::new(pages::people::People))
            }
            Topic::Friends => Subject::Page(pages::people::open_friends(&mut session).await?),
            Topic::Account => Subject::Page(Box::new(pages::account::AccountPage)),
            Topic::Daily => Subject::Training(Training::daily(reader.words, &mut session).await?),
            Topic::Drill(drill) => {
                Subject::Training(Training::drill(reader.words, drill, &mut session).await)
            }
        };
        // Someone who waits on this page is called even by a game that began before it connected.
        let agenda = session.agenda();
        let waits_here = subject.is_waited_on(&agenda);
        Ok(Self {
            live_game: agenda.live_game.filter(|_| !waits_here),
            cancellations: Cancellations::after(&agenda),
            due_at: Some(Instant::now()),
            banner: Part::default(),
            main: Part::default(),
            outbox: Vec::new(),
            world: World { session: Some(session.id), ..reader.bare_world() },
            session,
            reader,
            subject,
        })
    }

    /// Leaves the table at once, so that the others see who is gone, and keeps the place in the lobby.
    pub async fn leave(mut self) -> Session {
        self.session.execute(Command::Close).await.ok();
        self.session
    }

    pub fn redraw_at(&self) -> Option<Instant> {
        self.due_at
    }

    fn redraw_by(&mut self, time: Instant) {
        self.due_at = Some(self.due_at.map_or(time, |earlier| earlier.min(time)));
    }

    pub fn note(&mut self, change: &Change) {
        let rest =
            if matches!(change, Change::Tournament) { TOURNAMENT_REST } else { Duration::ZERO };
        self.redraw_by(Instant::now() + rest + self.session.lag_for(change));
    }

    /// All that is due to the page. An answer comes after the change that it made.
    pub async fn pushes(&mut self) -> Vec<Push> {
        let mut pushes = Vec::new();
        if self.due_at.take_if(|time| *time <= Instant::now()).is_some() {
            Box::pin(self.follow()).await;
            pushes = self.render();
        }
        pushes.append(&mut self.outbox);
        pushes
    }

    fn go(&mut self, path: &str, is_a_call: bool) {
        self.outbox.push(Push::Go { address: self.reader.href(path), is_a_call });
    }

    fn game_here(&self) -> Option<GameId> {
        if let Subject::Page(page) = &self.subject { page.game() } else { None }
    }

    /// Brings the world up to date with the session.
    fn catch_up(&mut self) {
        self.reader.set_player(self.session.me());
        self.reader.refresh_site();
        let session = &mut self.session;
        self.world = World {
            session: Some(session.id),
            agenda: session.agenda(),
            overview: session.overview(),
            table: session.table(),
            review: session.review(),
            tournament: session.tournament(),
            announcement: session.announcement(),
            series: std::mem::take(&mut self.world.series),
            training: session.training(),
            now: Instant::now().into_std(),
            ..self.reader.bare_world()
        };
        self.world.count_series();
    }

    /// Does what the presenter has asked for, and what follows from that, up to the first refusal.
    async fn follow_cues(&mut self, cues: Vec<Cue>) -> Result<(), Refusal> {
        let mut cues = VecDeque::from(cues);
        while let Some(cue) = cues.pop_front() {
            match cue {
                Cue::Tell(remark) => self.outbox.push(Push::Notice { text: remark.text }),
                // A page calls its reader by its title.
                Cue::Ring => {}
                Cue::Go(place) => self.go(&places::path(&place), false),
                Cue::Send(command) => cues.extend(self.send(command).await?),
            }
        }
        Ok(())
    }

    async fn send(&mut self, command: Command) -> Result<Vec<Cue>, Refusal> {
        let answer = self.session.execute(command).await;
        self.catch_up();
        let Subject::Page(page) = &mut self.subject else { return Err(Refusal::NoTask) };
        let mut cues = match page.answer(&answer, &self.world) {
            Some(cues) => cues,
            None => match answer? {
                Reply::Seated(id) => vec![Cue::Go(crate::present::Place::Game(id))],
                reply => Vec::from_iter(Remark::on(&reply, self.world.lang).map(Cue::Tell)),
            },
        };
        cues.extend(page.follow(&self.world));
        Ok(cues)
    }

    /// What a page's ask comes to, for a page that has a presenter.
    async fn take(&mut self, ask: Ask) -> Result<Sequel, Refusal> {
        let Subject::Page(page) = &mut self.subject else { return Err(Refusal::NoTask) };
        let world = &self.world;
        let cues = match ask {
            Ask::Choose(id) => {
                let choices = [page.choices(world), people::in_sight(world)].concat();
                let mut open = choices.iter().flat_map(Choice::with_nested);
                let choice = open.find(|choice| choice.id.to_string() == id);
                let Choice { id, step, .. } = choice.ok_or(Refusal::StalePly)?;
                match step.clone() {
                    Step::Send(command) => vec![Cue::Send(command)],
                    Step::Go(place) => vec![Cue::Go(place)],
                    Step::Here => page.take(id, world),
                    Step::Open(_) => Vec::new(),
                }
            }
            Ask::Preview(sketch) => {
                let game = page.position(world).ok_or(Refusal::NoTask)?;
                let placement = sketch.preview(game, world.lang);
                if page.note_draft(&placement.word) {
                    self.redraw_by(Instant::now());
                }
                return Ok(Sequel::Show(placement));
            }
            Ask::Shown(is_shown) => page.note_attention(is_shown, world),
            Ask::Pick(spot) => {
                page.pick(spot);
                Vec::new()
            }
            Ask::Play { position, sketch } => {
                let play = sketch.play(&position, page.position(world).ok_or(Refusal::NoTask)?)?;
                page.play(play, world)?
            }
            Ask::Say(text) => vec![Cue::Send(page.say(text, world).ok_or(Refusal::NoSuchGame)?)],
            _ => return Err(Refusal::NoTask),
        };
        self.follow_cues(cues).await.map(|()| Sequel::Nothing)
    }

    /// Takes the page to wherever its player is wanted.
    async fn follow(&mut self) {
        self.catch_up();
        let news = self.cancellations.follow(&self.world);
        self.follow_cues(news).await.ok();
        if let Subject::Page(page) = &mut self.subject {
            let cues = page.follow(&self.world);
            // Nobody asked for these, so there is nobody to tell of a refusal.
            self.follow_cues(cues).await.ok();
        }
        let agenda = Arc::clone(&self.world.agenda);
        let is_new = self.live_game != agenda.live_game;
        self.live_game = agenda.live_game;
        let waits_here = self.subject.is_waited_on(&agenda);
        match agenda.live_game {
            Some(id) if is_new && Some(id) != self.game_here() => {
                self.go(&format!("/game/{id}"), !waits_here)
            }
            None if matches!(self.subject, Subject::Queue) && agenda.seeking.is_none() => {
                self.go("/", false)
            }
            _ => {}
        }
    }

    fn render(&mut self) -> Vec<Push> {
        let agenda = self.session.agenda();
        let now = Instant::now().into_std();
        let announcement =
            self.session.announcement().filter(|announcement| announcement.until > now);
        let drill_ends = match &self.subject {
            Subject::Training(training) => training.deadline(),
            Subject::Page(page) => page.changes_at(&self.world),
            _ => None,
        };
        let ends = announcement.iter().map(|announcement| announcement.until).chain(drill_ends);
        let bot_offer = agenda.seeking.map(|(_, since)| since + self.reader.site.bot_offer);
        if let Some(end) = ends.chain(bot_offer).filter(|&end| end > now).min() {
            self.redraw_by(end.into());
        }
        let here = banner::Here {
            game: self.game_here(),
            is_queue: matches!(self.subject, Subject::Queue),
        };
        let banner = banner::banner(&self.reader, &agenda, announcement.as_ref(), here);
        let main = self.page(&agenda).map(|page| page.main_part(&self.reader));
        let main = main.and_then(|main| self.main.update(main));
        self.banner.update(banner).into_iter().chain(main).collect()
    }

    fn page(&mut self, agenda: &Agenda) -> Option<Page> {
        let (reader, session) = (&self.reader, &mut self.session);
        match &self.subject {
            Subject::Page(page) => page.page(reader, &self.world),
            Subject::Banner => None,
            Subject::Lobby => Some(pages::home::page(
                reader,
                &session.overview(),
                agenda,
                session.training().as_deref(),
            )),
            Subject::Queue => pages::queue::page(reader, agenda),
            Subject::Training(training) => Some(training.page(reader)),
        }
    }

    pub async fn obey(&mut self, message: &str) {
        let lang = self.reader.lang;
        let ask = serde_json::from_str::<Ask>(message);
        // A preview is asked for at each key, and changes nothing else on the page.
        if !matches!(ask, Ok(Ask::Preview(_)) | Err(_)) {
            self.redraw_by(Instant::now());
        }
        let done = match ask {
            Ok(ask) => self.carry_out(ask).await.map_err(|refusal| {
                let table = self.session.table_unread();
                describe::refusal(lang, &refusal, table.as_ref().map(|table| &*table.record))
            }),
            Err(error) => Err(Problem::Unreadable(error.to_string()).text(lang)),
        };
        let answer = match done {
            Ok(Sequel::Show(placement)) => {
                Push::Answer { refusal: None, placement: Some(placement) }
            }
            Ok(sequel) => {
                self.carry_on(sequel);
                Push::Answer { refusal: None, placement: None }
            }
            Err(refusal) => Push::Answer { refusal: Some(refusal), placement: None },
        };
        self.outbox.push(answer);
    }

    fn carry_on(&mut self, sequel: Sequel) {
        match sequel {
            Sequel::GoTo(id) if Some(id) != self.game_here() => {
                self.go(&format!("/game/{id}"), false)
            }
            Sequel::GoTo(_) | Sequel::Show(_) | Sequel::Nothing => {}
        }
    }

    async fn carry_out(&mut self, ask: Ask) -> Result<Sequel, Refusal> {
        let lang = self.reader.lang;
        let command = match (ask, &mut self.subject) {
            (
                ask @ (Ask::Choose(_)
                | Ask::Preview(_)
                | Ask::Play { .. }
                | Ask::Say(_)
                | Ask::Pick(_)
                | Ask::Shown(_)),
                Subject::Page(_),
            ) => {
                return self.take(ask).await;
            }
            (Ask::Say(text), _) => Command::Say(text),
            (Ask::StopSeeking, _) => Command::Lobby(LobbyCommand::StopSeeking),
            (Ask::Join(id), _) => Command::Lobby(LobbyCommand::Join(id)),
            (ask, Subject::Training(training)) => {
                return training.carry_out(ask, &mut self.session, lang).await;
            }
            _ => return Err(Refusal::NotSeated),
        };
        Ok(match self.session.execute(command).await? {
            Reply::Seated(id) => Sequel::GoTo(id),
            _ => Sequel::Nothing,
        })
    }
}
