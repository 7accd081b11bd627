//! One open page: what it is shown, and what becomes of what it asks.

use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::Duration;

use maud::Markup;
use tokio::time::Instant;

use super::LivePage;
use super::messages::{Ask, Placement, Push, Topic};
use super::page::StillPage;
use crate::present::tournament::{Cancellations, TournamentList, TournamentPage};
use crate::present::training::Drilling;
use crate::present::{Choice, Cue, Place, Remark, Step, World, calls, look_up, people, queue};
use crate::protocol::{Command, GameId, LobbyCommand, Refusal, Reply, TournamentCommand};
use crate::service::{Attention, Change, Session, WayIn};
use crate::text::describe;
use crate::web::pages::game::AtTable;
use crate::web::parts::banner;
use crate::web::problem::Problem;
use crate::web::reader::Reader;
use crate::web::{pages, places};

/// A tournament changes with every move on every board, so its page is sent no oftener than this.
const TOURNAMENT_REST: Duration = Duration::from_millis(500);

/// A page counts as looked at until its answer to a ping is this late.
const LATE_ANSWER: Duration = Duration::from_secs(5);

/// The server's side of one open tab: its session, and the page that it shows.
pub struct Tab {
    pub session: Session,
    pub reader: Reader,
    world: World,
    page: Box<dyn LivePage>,
    /// What the page has last said of being in view.
    is_shown: bool,
    /// A drill is taken from the screen that has it, so it is not opened until it is in view.
    waits_to_be_shown: bool,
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

/// Opens the page that a topic names, and has the session follow what that page shows.
async fn open_page(
    topic: Topic,
    reader: &Reader,
    session: &mut Session,
) -> Result<Box<dyn LivePage>, Refusal> {
    Ok(match topic {
        Topic::Banner => Box::new(StillPage(Vec::new())),
        Topic::Word(words, word) => {
            Box::new(StillPage(Vec::from_iter(look_up::report(words, &word, &reader.bare_world()))))
        }
        Topic::Queue(format) => {
            let agenda = session.agenda();
            if agenda.seeking.is_none() && agenda.live_game.is_none() {
                return Ok(Box::new(pages::queue::LostQueue(format)));
            }
            session.follow_overview(true);
            Box::new(pages::queue::Queue)
        }
        Topic::Bots(format) => {
            session.refresh_training(format.lang);
            Box::new(pages::bots::Bots(format))
        }
        Topic::Lobby => {
            session.follow_overview(true);
            session.refresh_training(reader.words);
            Box::new(pages::home::Home)
        }
        Topic::Game(id, spot) => {
            AtTable::open(id, reader, session).await?;
            Box::new(AtTable::new(id, spot))
        }
        Topic::Analysis(id, line) => pages::study::open_analysis(id, &line, session).await?,
        Topic::Retry(id, progress) => pages::study::open_retry(id, progress, session).await?,
        Topic::Tournament(id) => {
            session.execute(TournamentCommand::Open(id).into()).await?;
            Box::new(TournamentPage::new(id))
        }
        Topic::Tournaments => Box::<TournamentList>::default(),
        Topic::Profile(id) => pages::player::open(id, session).await?,
        Topic::People => {
            session.follow_overview(true);
            Box::new(pages::people::People)
        }
        Topic::Inbox => Box::new(pages::inbox::Inbox),
        Topic::Friends => pages::people::open_friends(session).await?,
        Topic::Account => Box::new(pages::account::AccountPage),
        Topic::Daily => Box::new(pages::daily::open(reader).await?),
        Topic::Drill { drill, shows_an_answer } => {
            Box::new(Drilling::new(reader.words, drill, shows_an_answer))
        }
        Topic::Course(bookmark) => Box::new(pages::course::open(reader, bookmark).await?),
        Topic::Lesson(own_moves) => Box::new(pages::lesson::open(reader, own_moves).await?),
    })
}

/// The attention of a page that has just been heard from.
fn attention(is_shown: bool, reader: &Reader) -> Attention {
    let next_ping = reader.service().limits.now().keepalive_time.get();
    if is_shown {
        Attention::ShownFor(next_ping.saturating_add(LATE_ANSWER))
    } else {
        Attention::Away
    }
}

impl Tab {
    pub async fn open(reader: Reader, topic: Topic, is_shown: bool) -> Result<Self, Refusal> {
        let service = Arc::clone(reader.service());
        let mut session = Session::open(service, reader.visitor.clone(), WayIn::Credential).await?;
        session.note_attention(attention(is_shown, &reader));
        let waits_to_be_shown = !is_shown && matches!(topic, Topic::Drill { .. });
        // The queue's own page says this for itself.
        let has_lost_the_queue = session.has_lost_the_queue() && !matches!(topic, Topic::Queue(_));
        let notice = has_lost_the_queue.then(|| Push::Notice { text: queue::lost(reader.lang) });
        let page = open_page(topic, &reader, &mut session).await?;
        // Someone who waits on this page is called even by a game that began before it connected.
        let agenda = session.agenda();
        let waits_here = page.is_waited_on(&agenda);
        Ok(Self {
            live_game: agenda.live_game.filter(|_| !waits_here),
            cancellations: Cancellations::after(&agenda),
            due_at: Some(Instant::now()),
            banner: Part::default(),
            main: Part::default(),
            outbox: Vec::from_iter(notice),
            world: World { session: Some(session.id), ..reader.bare_world() },
            session,
            reader,
            page,
            is_shown,
            waits_to_be_shown,
        })
    }

    pub fn note_a_sign_of_life(&mut self) {
        self.session.note_attention(attention(self.is_shown, &self.reader));
    }

    /// Leaves the table at once, so that the others see who is gone. The place in the lobby is
    /// kept.
    pub async fn leave(mut self) -> Session {
        self.session.note_attention(Attention::Away);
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
            self.session.note_shown();
        }
        pushes.append(&mut self.outbox);
        pushes
    }

    fn go(&mut self, place: &Place, is_a_call: bool) {
        if self.page.game().map(Place::Game).as_ref() != Some(place) {
            let address = self.reader.href(&places::path(place));
            self.outbox.push(Push::Go { address, is_a_call });
        }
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
                Cue::Ring => self.outbox.push(Push::Ring),
                Cue::Go(place) => self.go(&place, false),
                Cue::Send(command) => cues.extend(self.send(command).await?),
            }
        }
        Ok(())
    }

    async fn send(&mut self, command: Command) -> Result<Vec<Cue>, Refusal> {
        let seeks = matches!(command, Command::Lobby(LobbyCommand::Seek(_)));
        let answer = self.session.execute(command).await;
        self.catch_up();
        let mut cues = match self.page.answer(&answer, &self.world) {
            Some(cues) => cues,
            None => match answer? {
                Reply::Seated(id) => vec![Cue::Go(Place::Game(id))],
                _ if seeks => vec![Cue::Go(Place::Queue)],
                reply => Vec::from_iter(Remark::on(&reply, self.world.lang).map(Cue::Tell)),
            },
        };
        cues.extend(self.page.follow(&self.world));
        Ok(cues)
    }

    /// Carries out an ask. Only a preview has an answer beyond its success.
    async fn take(&mut self, ask: Ask) -> Result<Option<Placement>, Refusal> {
        let (page, world) = (&mut self.page, &self.world);
        let cues = match ask {
            Ask::Choose(id) => {
                let mut choices = [page.choices(world), people::in_sight(world)].concat();
                choices.extend(calls::all(world).into_iter().filter_map(|call| call.choice(world)));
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
                return Ok(Some(placement));
            }
            Ask::Shown(is_shown) => {
                let was_shown = std::mem::replace(&mut self.is_shown, is_shown);
                // A tab that was never in view does not speak for the screen in use.
                let looks_elsewhere = |me| self.session.service.is_looking(me);
                let is_no_news =
                    !is_shown && !was_shown && world.my_id().is_some_and(looks_elsewhere);
                let cues =
                    if is_no_news { Vec::new() } else { page.note_attention(is_shown, world) };
                let opens = is_shown && std::mem::take(&mut self.waits_to_be_shown);
                if opens || !cues.is_empty() {
                    self.redraw_by(Instant::now());
                }
                cues
            }
            Ask::Pick(spot) => {
                page.pick(spot);
                Vec::new()
            }
            Ask::Play { position, sketch } => {
                let play = sketch.play(&position, page.position(world).ok_or(Refusal::NoTask)?)?;
                page.play(play, world)?
            }
            Ask::Say(text) => vec![Cue::Send(page.say(text, world).ok_or(Refusal::NoSuchGame)?)],
        };
        self.follow_cues(cues).await.map(|()| None)
    }

    /// Takes the page to wherever its player is wanted.
    async fn follow(&mut self) {
        self.catch_up();
        let mut cues = self.cancellations.follow(&self.world);
        if !self.waits_to_be_shown {
            cues.extend(self.page.follow(&self.world));
        }
        // Nobody asked for these, so there is nobody to tell of a refusal.
        self.follow_cues(cues).await.ok();
        let live_game = self.world.agenda.live_game;
        let is_new = std::mem::replace(&mut self.live_game, live_game) != live_game;
        if let Some(id) = live_game.filter(|_| is_new) {
            self.go(&Place::Game(id), !self.page.is_waited_on(&self.world.agenda));
        }
    }

    fn render(&mut self) -> Vec<Push> {
        let (reader, world) = (&self.reader, &self.world);
        let banner = banner::banner(reader, world, self.page.place().as_ref());
        let page = self.page.page(reader, world).filter(|_| !self.waits_to_be_shown);
        let main = page.map(|page| page.main_part(reader));
        let main = main.and_then(|main| self.main.update(main));
        let announced = world.announcement.as_ref().map(|announcement| announcement.until);
        let changes = announced.into_iter().chain(self.page.changes_at(world));
        if let Some(next) = changes.filter(|&time| time > world.now).min() {
            self.redraw_by(next.into());
        }
        self.banner.update(banner).into_iter().chain(main).collect()
    }

    pub async fn obey(&mut self, message: &str) {
        let lang = self.reader.lang;
        let ask = serde_json::from_str::<Ask>(message);
        // A preview is asked for at each key, and changes nothing else on the page. Nor, as a
        // rule, does being shown or hidden.
        if !matches!(ask, Ok(Ask::Preview(_) | Ask::Shown(_)) | Err(_)) {
            self.redraw_by(Instant::now());
        }
        let done = match ask {
            Ok(ask) => self.take(ask).await.map_err(|refusal| {
                let table = self.session.table_unread();
                describe::refusal(lang, &refusal, table.as_ref().map(|table| &*table.record))
            }),
            Err(error) => Err(Problem::Unreadable(error.to_string()).text(lang)),
        };
        self.outbox.push(match done {
            Ok(placement) => Push::Answer { refusal: None, placement },
            Err(refusal) => Push::Answer { refusal: Some(refusal), placement: None },
        });
    }
}
