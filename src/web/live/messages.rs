//! What a page and the server say to each other. Only this server's own script speaks it, so it is
//! free to change.

use serde::{Deserialize, Serialize};

use crate::dictionary::keyboard::Typist;
use crate::dictionary::{Lang, Letter, Word};
use crate::present::course::Bookmark;
use crate::present::game::review::Spot;
use crate::protocol::{Drill, GameId, PlayerId, Refusal, TournamentId};
use crate::rules::{Cell, Draft, Format, Game, Play};
use crate::text::preview::Preview;

/// What a page shows that can change.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    /// Only the banner, which every page of a player has.
    Banner,
    Lobby,
    Inbox,
    Queue(Format),
    Game(GameId, Spot),
    Analysis(GameId, crate::web::pages::study::LineQuery),
    Retry(GameId, crate::present::study::Progress),
    Tournament(TournamentId),
    Tournaments,
    Profile(PlayerId),
    People,
    Friends,
    Account,
    Daily,
    /// A page that shows an answer gets it again when it reconnects.
    Drill {
        drill: Drill,
        shows_an_answer: bool,
    },
    Bots(Format),
    /// Holds the pupil's moves so far.
    Lesson(Vec<Play>),
    Course(Option<Bookmark>),
    Word(Lang, Word),
}

/// What a page asks for. Each gets one [`Push::Answer`], in order.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ask {
    /// The id of one of the choices that the page's presenter offers.
    Choose(String),
    Preview(Sketch),
    /// It names the position that it answers, so it is safe to send twice.
    Play {
        position: String,
        sketch: Sketch,
    },
    /// A move in the list of a game's words.
    Pick(Spot),
    /// Whether the page is in view.
    Shown(bool),
    Say(String),
}

/// A move in the making, as the page holds it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sketch {
    pub text: String,
    /// Counts through the places where a typed word fits.
    pub choice: usize,
    /// The cell that has been chosen for the new letter.
    pub cell: Option<Cell>,
    /// With a letter in that cell, the path is the word, and the text is not read.
    pub letter: Option<Letter>,
    pub path: Vec<Cell>,
}

/// Tells one position of a game from any other.
pub fn position(game: &Game) -> String {
    format!("{}:{}", game.moves().len(), game.board().rows().concat())
}

impl Sketch {
    fn draft(&self, game: &Game) -> Draft {
        match self.cell.zip(self.letter) {
            Some((cell, letter)) => Draft::Traced { cell, letter, path: self.path.clone() },
            None => {
                let letters = Typist::of(&self.text).letters(game.format().lang);
                Draft::Typed { letters, choice: self.choice }
            }
        }
    }

    pub fn play(&self, answers: &str, game: &Game) -> Result<Play, Refusal> {
        if answers != position(game) {
            return Err(Refusal::StalePly);
        }
        Ok(self.draft(game).play(game, self.cell)?)
    }

    pub fn preview(&self, game: &Game, lang: Lang) -> Placement {
        let preview = Preview::of(&self.draft(game), self.cell, game);
        let advice = match preview.advice {
            // The terminal's advice names its keys.
            Some("draft-trace") => t!(lang, "web-trace"),
            Some(id) => t!(lang, id),
            None if preview.is_move => {
                format!("{} +{}", preview.word.to_string().to_uppercase(), preview.word.len())
            }
            None => String::new(),
        };
        let places = preview.place.filter(|&(_, count)| count > 1);
        Placement {
            cell: preview.new_letter.map(|(cell, _)| cell),
            letter: preview.new_letter.map(|(_, letter)| letter.to_capital()),
            points: preview.word.len(),
            path: preview.path,
            word: preview.word,
            places: places
                .map(|(index, count)| t!(lang, "web-place", index = index + 1, count = count)),
            advice,
        }
    }
}

/// Where a sketch lies on the board, and what to tell the player about it.
#[derive(Debug, Serialize)]
pub struct Placement {
    cell: Option<Cell>,
    letter: Option<char>,
    path: Vec<Cell>,
    points: usize,
    /// The label of the button that shows the next place, if there is more than one.
    places: Option<String>,
    advice: String,
    #[serde(skip)]
    pub word: Word,
}

/// A message from the server to an open tab.
#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Push {
    /// Replaces the element that has the same id.
    Part {
        html: String,
    },
    Answer {
        refusal: Option<String>,
        placement: Option<Placement>,
    },
    Notice {
        text: String,
    },
    /// `is_a_call` is for a game that has started, which a forgotten tab should leave alone.
    Go {
        address: String,
        is_a_call: bool,
    },
    Ring,
    /// The page is from another version of the server.
    Reload,
    /// The page should take the connection for dead if it hears nothing for this long.
    Beat {
        patience_ms: u128,
    },
    /// What the page waits for is taking long, and the connection is not dead.
    Working,
    /// The page should connect again only when it is next used.
    Rest,
    /// The page should not connect again.
    End {
        text: String,
    },
}

impl Ask {
    /// For an attribute, from which the script sends it.
    pub fn json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}
