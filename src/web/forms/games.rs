//! The forms that lead to a game, or follow an invitation.

use std::num::NonZeroU8;

use axum::body::Bytes;
use axum::extract::Path;
use axum::response::{IntoResponse, Redirect, Response};
use serde::Deserialize;

use super::kindness::read_kindness;
use super::newcomer::let_in;
use super::{Stay, read};
use crate::dictionary::{Lang, Word};
use crate::engine::Level;
use crate::protocol::{
    AccountChange, Code, Command, LobbyCommand, Password, Refusal, Reply, Setting, Terms,
};
use crate::rules::{Clock, Format, Kindness, Players, Size, Start, Variant};
use crate::service::{Lead, Session};
use crate::web::parts::controls::clock_value;
use crate::web::problem::Problem;
use crate::web::reader::{INVITATION, Reader};

/// The fields of every form that names a kind of game.
pub fn read_format(body: &[u8], reader: &Reader) -> Result<Format, Problem> {
    #[derive(Deserialize)]
    struct Fields {
        words: Option<Lang>,
        variant: Option<Variant>,
        size: Option<Size>,
        players: Option<Players>,
    }
    let fields: Fields = read(body)?;
    Ok(Format {
        lang: fields.words.unwrap_or(reader.words),
        variant: fields.variant.unwrap_or_default(),
        size: fields.size.unwrap_or(Size::USUAL),
        players: fields.players.unwrap_or(Players::TWO),
    })
}

pub(super) fn read_clock(value: &str, offered: &[Clock]) -> Result<Clock, Problem> {
    let values = Vec::from_iter(offered.iter().copied().map(clock_value));
    let place = values.iter().position(|known| known == value);
    place.map(|place| offered[place]).ok_or_else(|| Problem::unknown_value(value, &values))
}

/// The button that was pressed.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Company {
    Anyone,
    Bot,
    Ladder,
    Friend,
    Table,
}

#[derive(Deserialize)]
struct GameFields {
    with: Company,
    /// A form sends it empty for the player's next bot in the game's language.
    #[serde(default, with = "serde_with::As::<serde_with::NoneAsEmptyString>")]
    bot: Option<Level>,
    /// The language of play that the form was shown with.
    was_words: Option<Lang>,
    #[serde(default)]
    clock: String,
    #[serde(default)]
    rated: bool,
    #[serde(default)]
    private: bool,
    #[serde(default)]
    start: String,
    /// The start word's row, counted from 1. A form sends it empty for the middle one.
    #[serde(default, with = "serde_with::As::<serde_with::NoneAsEmptyString>")]
    row: Option<NonZeroU8>,
    /// Makes a table a challenge.
    #[serde(default)]
    opponent: String,
    /// It has fields for each seat, which are read apart.
    #[serde(skip)]
    kindness: Kindness,
}

impl GameFields {
    fn command(self, format: Format, reader: &Reader) -> Result<LobbyCommand, Problem> {
        let next_rung = reader.me.as_ref().map_or(Level::FIRST, |me| me.next_rung[format.lang]);
        Ok(match self.with {
            Company::Anyone => LobbyCommand::Seek(format),
            Company::Bot => LobbyCommand::PlayBot(format, self.bot.unwrap_or(next_rung)),
            Company::Ladder => LobbyCommand::PlayRated(format, self.bot.unwrap_or(next_rung)),
            // The home page's form has no terms.
            Company::Friend if self.clock.is_empty() => LobbyCommand::Invite(format, None),
            Company::Friend => {
                // A guest's form has no box for this, and the service rates no guest's game.
                let rated = self.rated || !reader.has_account();
                let terms = Terms { private: true, rated, ..self.terms(format, reader)? };
                let is_usual = terms.clock == reader.site.usual_clock
                    && terms.start.is_none()
                    && terms.kindness.is_none();
                if is_usual && rated && self.opponent.trim().is_empty() {
                    LobbyCommand::Invite(format, None)
                } else {
                    self.table(terms)?
                }
            }
            Company::Table => self.table(self.terms(format, reader)?)?,
        })
    }

    fn table(&self, terms: Terms) -> Result<LobbyCommand, Problem> {
        match self.opponent.trim() {
            "" => Ok(LobbyCommand::Host { terms, bots: Vec::new() }),
            _ if terms.format.players != Players::TWO => {
                Err(Problem::Mistake("form-challenge-is-for-two"))
            }
            name => Ok(LobbyCommand::Challenge { terms, name: name.to_owned() }),
        }
    }

    fn terms(&self, format: Format, reader: &Reader) -> Result<Terms, Problem> {
        let start = match self.start.trim() {
            "" => None,
            typed => {
                let word = Word::parse_typed(typed, format.lang).map_err(Refusal::from)?;
                let row = self.row.map_or(format.size.middle_row(), |row| row.get() - 1);
                Some(Start { word, row })
            }
        };
        let clock = read_clock(&self.clock, &reader.site.table_clocks())?;
        let Self { rated, private, kindness, .. } = *self;
        Ok(Terms { format, clock, rated, private, start, kindness })
    }
}

pub async fn play(mut reader: Reader, body: Bytes) -> Result<Response, Problem> {
    let format = read_format(&body, &reader)?;
    let fields = GameFields { kindness: read_kindness(&body, format.players)?, ..read(&body)? };
    let chosen_words = (fields.was_words != Some(format.lang)).then_some(format.lang);
    let command = fields.command(format, &reader)?;
    reader.words = format.lang;
    if let Some(answer) = let_in(&reader, &body).await? {
        return Ok(answer);
    }
    let mut stay = Stay::open(&reader).await?;
    let path = start_playing(&mut stay.session, chosen_words, command).await;
    Ok(stay.lead_to(path, &reader))
}

async fn start_playing(
    session: &mut Session,
    chosen_words: Option<Lang>,
    command: LobbyCommand,
) -> Result<String, Refusal> {
    if let Some(words) = chosen_words
        && session.me().is_some_and(|me| me.settings.words != words)
    {
        session.execute(AccountChange::Set(Setting::Words(words)).into()).await?;
    }
    session.execute(Command::Lobby(command)).await.map(path_after)
}

pub(super) fn path_after(reply: Reply) -> String {
    match reply {
        Reply::Seated(id) => format!("/game/{id}"),
        Reply::TournamentOpened(id) => format!("/tournament/{id}"),
        _ => "/queue".to_owned(),
    }
}

pub async fn join(
    reader: Reader,
    Path(code): Path<String>,
    body: Bytes,
) -> Result<Response, Problem> {
    #[derive(Deserialize)]
    struct Fields {
        /// For a correspondence game, which takes an account.
        password: Option<String>,
    }
    let password = read::<Fields>(&body)?.password.as_deref().map(Password::new);
    let code = Code::find(&code);
    // The code is tried first, so that a dead one makes no guest.
    let command =
        match reader.service().follow_code(reader.visitor.origin, code.clone(), reader.id()).await?
        {
            Lead::Table(_) => Command::Lobby(LobbyCommand::JoinByCode(code.clone())),
            Lead::Tournament(_) | Lead::OwnTournament(_) => Command::ReadInvitation(code.clone()),
            Lead::Game(id) => {
                return Ok(Redirect::to(&reader.href(&format!("/game/{id}"))).into_response());
            }
        };
    if let Some(answer) = let_in(&reader, &body).await? {
        return Ok(answer);
    }
    let mut stay = Stay::open(&reader).await?;
    let mut new_code = None;
    let path = async {
        if let Some(new) = password {
            let change = AccountChange::SetPassword { current: None, new };
            new_code = Some(stay.session.execute(change.into()).await?);
        }
        Ok(match stay.session.execute(command).await? {
            // The seat goes with the connection until the game starts, and the code leads back to
            // it.
            Reply::Seated(id) => format!("/game/{id}?{INVITATION}={}", code.reveal()),
            reply => path_after(reply),
        })
    };
    let mut path = path.await;
    if let Some(reply) = new_code {
        // If the seat has gone meanwhile, the invitation says so after the code has been shown.
        let onward = path.unwrap_or_else(|_| format!("/join/{}", code.reveal()));
        path = Ok(stay.show_code(reply, "password", Some(&onward), &reader));
    }
    Ok(stay.lead_to(path, &reader))
}
