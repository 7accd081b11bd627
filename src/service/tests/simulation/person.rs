//! The kinds of visitor, and how each comes back as the same player.

use std::time::Duration;

use super::memory::Memory;
use super::witness::Witness;
use crate::dictionary::Lang;
use crate::limits::Origin;
use crate::protocol::{AccountCommand, Code, Daily, PlayerId, Reply, Settings, SshKey, Task};
use crate::service::tests::Venue;
use crate::service::{Attention, Credential, Session, Token, Visitor, WayIn};

/// A page counts as looked at for this long after it was last heard from.
pub const PING: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
pub enum Kind {
    Account,
    Guest,
    Browser,
}

impl Kind {
    /// People are dealt these in turn.
    pub const ALL: &[Self] = &[Self::Account, Self::Browser, Self::Account, Self::Guest];
}

/// What a person keeps between visits.
enum WayBack {
    Key(SshKey),
    ResumeCode(Code),
    Cookie(Token),
}

/// What has become of a person's screens, if they have any.
#[derive(Clone, Copy, PartialEq)]
pub enum Sight {
    InView,
    Hidden,
    /// Their network has gone, and the server has yet to notice.
    Dead,
}

pub struct Person {
    pub id: PlayerId,
    pub name: String,
    pub screens: Vec<Screen>,
    pub sight: Sight,
    pub memory: Memory,
    way_back: WayBack,
}

/// A session, and what its front end remembers of the replies.
pub struct Screen {
    pub session: Session,
    pub task: Option<Task>,
    pub daily: Option<Daily>,
}

impl Person {
    pub async fn register(venue: &Venue, kind: Kind, name: String) -> Self {
        let key = SshKey { fingerprint: format!("SHA256:{name}"), algorithm: "test".into() };
        let mut session = match kind {
            Kind::Account => venue.visit(Credential::Key(key.clone())).await,
            Kind::Guest | Kind::Browser => venue.visit(Credential::None).await,
        };
        let settings = Settings::in_language(Lang::En);
        session.execute(AccountCommand::Register { name, settings }.into()).await.unwrap();
        let me = session.me().unwrap();
        let way_back = match kind {
            Kind::Account => WayBack::Key(key),
            Kind::Guest => WayBack::ResumeCode(me.resume_code.clone().unwrap()),
            Kind::Browser => WayBack::Cookie(session.issue_cookie().await.unwrap()),
        };
        let (id, name) = (me.player.id, me.player.name.clone());
        let memory = Memory::default();
        Self { id, name, screens: Vec::new(), sight: Sight::InView, memory, way_back }
    }

    pub fn is_looking(&self) -> bool {
        self.sight == Sight::InView && !self.screens.is_empty()
    }

    pub fn is_in_a_browser(&self) -> bool {
        matches!(self.way_back, WayBack::Cookie(_))
    }

    fn sign_of_life(&self) -> Attention {
        if self.is_in_a_browser() { Attention::ShownFor(PING) } else { Attention::Focused }
    }

    /// Every front end draws what has changed, whether or not anyone is there to see it.
    pub fn take_in_what_is_shown(&mut self, witness: &mut Witness) {
        let sign_of_life = self.sign_of_life();
        for Screen { session, .. } in &mut self.screens {
            witness.overhear(session);
            session.note_shown();
            if self.sight == Sight::InView {
                self.memory.look_at(session);
                session.note_attention(sign_of_life);
            }
        }
    }

    /// Opens one more screen.
    pub async fn connect(&mut self, venue: &Venue) {
        let (credential, way_in) = match &self.way_back {
            WayBack::Key(key) => (Credential::Key(key.clone()), WayIn::Credential),
            WayBack::ResumeCode(code) => (Credential::None, WayIn::Resume(code.clone())),
            WayBack::Cookie(token) => {
                (venue.service.recognise(token).await.unwrap().0, WayIn::Credential)
            }
        };
        let origin = Origin::new([192, 0, 2, 1].into(), &[]);
        let visitor = Visitor { origin, name: String::new(), credential };
        let mut session = Session::open(venue.service.clone(), visitor, way_in).await.unwrap();
        let me = session.me().expect("a person has been forgotten");
        assert_eq!((me.player.id, &me.player.name), (self.id, &self.name));
        session.note_attention(self.sign_of_life());
        self.screens.push(Screen { session, task: None, daily: None });
    }
}

impl Screen {
    pub fn take_up(&mut self, reply: Reply) {
        match reply {
            Reply::Task(task) => self.task = Some(*task),
            Reply::Solution(solution) => self.task = solution.next,
            Reply::Daily(daily) => self.daily = Some(*daily),
            _ => {}
        }
    }
}
