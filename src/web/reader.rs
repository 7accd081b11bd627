//! Who a page is for, and in which languages.

use std::collections::HashMap;
use std::sync::Arc;

use axum::BoxError;
use axum::body::Body;
use axum::extract::{FromRequestParts, Request};
use axum::http::request::Parts;
use axum::http::{HeaderMap, Uri, header};
use futures_util::{Stream, StreamExt, stream};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::opened::Opened;
use super::problem::Problem;
use super::refused::Refused;
use super::{Web, routes, source};
use crate::dictionary::Lang;
use crate::limits::Origin;
use crate::present::World;
use crate::protocol::{Code, Kind, Me, PlayerId, Refusal, Site};
use crate::service::{Credential, Service, Visitor, on_behalf_of};

/// The parameter that holds the code by which a player came to a table.
pub const INVITATION: &str = "invitation";
/// The parameter that holds the id of the player to whom a form was shown.
const SHOWN_TO: &str = "player";

/// Who asks for a page, and in which language they read it.
#[derive(Clone)]
pub struct Reader {
    pub(super) web: Arc<Web>,
    /// With the links and `ssh` lines that suit this reader, and no other.
    pub site: Arc<Site>,
    opened: Option<Opened>,
    pub visitor: Visitor,
    pub me: Option<Arc<Me>>,
    /// The language of the page.
    pub lang: Lang,
    /// The language of new games, training and leaderboards.
    pub words: Lang,
    /// The languages that the address names, which win over the player's settings.
    asked: Asked<Lang>,
    /// The browser has asked for no language that the server speaks.
    lang_is_a_guess: bool,
    pub uri: Uri,
    /// The form that this page is drawn again for.
    pub refused: Option<Arc<Refused>>,
}

#[derive(Clone, Deserialize)]
struct Asked<T> {
    lang: Option<T>,
    words: Option<T>,
}

fn language(tag: &str) -> Option<Lang> {
    Lang::of_locale(&tag.to_ascii_lowercase())
}

impl Reader {
    /// A reader who has shown no cookie yet.
    pub(super) fn new(
        web: &Arc<Web>,
        origin: Origin,
        opened: Option<Opened>,
        request: &Request,
    ) -> Self {
        let site = web.service.site.now();
        let accepted =
            request.headers().get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
        let preferred = accept_language::parse_with_quality(accepted.unwrap_or_default());
        // A quality of zero says that the language is not wanted.
        let mut wanted = preferred.iter().filter(|(_, quality)| *quality > 0.0);
        let own_lang = wanted.find_map(|(tag, _)| language(tag));
        let lang = own_lang.unwrap_or(site.default_lang);
        let mut reader = Self {
            web: Arc::clone(web),
            visitor: Visitor { origin, name: String::new(), credential: Credential::None },
            me: None,
            asked: Asked { lang: None, words: None },
            lang_is_a_guess: own_lang.is_none(),
            uri: request.uri().clone(),
            refused: None,
            words: lang,
            lang,
            site,
            opened,
        };
        reader.refresh_site();
        if let Ok(Asked::<String> { lang, words }) = reader.query() {
            reader.asked.lang = lang.as_deref().and_then(language);
            reader.asked.words = words.as_deref().and_then(language);
        }
        reader.set_player(None);
        reader
    }

    /// Takes up the settings that are in force now.
    pub fn refresh_site(&mut self) {
        let site = self.web.service.site.now();
        self.site = match &self.opened {
            Some(opened) => Arc::new(opened.complete(&site)),
            None => site,
        };
    }

    /// Whether a page at the address in the settings sent the request. With no `public_url`, a
    /// page at the address that the request was sent to will do as well.
    pub fn sent_from_own_page(&self, headers: &HeaderMap) -> bool {
        let site = self.web.service.site.now();
        let opened = self.opened.as_ref().filter(|_| !site.has_public_url);
        let mut own = site.web_address.iter().chain(opened.map(|opened| &opened.address));
        own.any(|address| source::is_from_own_page(headers, address))
    }

    /// Refuses a form that was shown to another player than the one who is signed in now.
    pub fn check_player_of_form(&self) -> Result<(), Problem> {
        match (self.parameter(SHOWN_TO), self.id()) {
            (Some(shown_to), Some(id)) if shown_to != id.to_string() => Err(Problem::OtherPlayer),
            (Some(_), None) if self.uri.path() != routes::SIGN_OUT => Err(Problem::SignedOut),
            _ => Ok(()),
        }
    }

    /// Refuses an address that names a language which the server does not have.
    pub fn check_languages(&self) -> Result<(), Problem> {
        let Asked::<String> { lang, words } = self.query()?;
        match lang.into_iter().chain(words).find(|tag| language(tag).is_none()) {
            Some(tag) => Err(Problem::unknown_value(&tag, &Lang::ALL)),
            None => Ok(()),
        }
    }

    pub fn set_player(&mut self, me: Option<Arc<Me>>) {
        let settings = me.as_ref().map(|me| me.settings);
        self.lang = self.asked.lang.or(settings.map(|set| set.interface)).unwrap_or(self.lang);
        self.words = self.asked.words.or(settings.map(|set| set.words)).unwrap_or(self.lang);
        self.me = me;
    }

    /// Speaks an invitation's language to a newcomer whose own is unknown. It counts as asked for,
    /// so the page's links and forms carry it on, and it becomes the new player's setting.
    pub fn welcome_in(&mut self, lang: Lang) {
        if self.lang_is_a_guess && self.me.is_none() && self.asked.lang.is_none() {
            self.asked.lang = Some(lang);
            self.set_player(None);
        }
    }

    /// The language of words that the address asks for by either of its parameters.
    pub fn asked_words(&self) -> Option<Lang> {
        self.asked.words.or(self.asked.lang)
    }

    /// The server as this reader sees it, before anything has been looked up for their page.
    pub fn bare_world(&self) -> World {
        World {
            key: self.visitor.credential.key_behind().cloned(),
            me: self.me.clone(),
            asked_words: Some(self.words),
            ..World::new(Arc::clone(&self.site), self.lang)
        }
    }

    /// The same with the player's agenda, which most pages need.
    pub async fn world(&self) -> Result<World, Refusal> {
        let mut world = self.bare_world();
        if let Some(me) = &self.me {
            world.agenda = Arc::new(self.service().agenda(Me::clone(me)).await?);
        }
        Ok(world)
    }

    /// A body that is made piece by piece. That goes on after the request's handler has returned,
    /// and has to take its turns at the store just the same.
    pub fn streamed<E: Into<BoxError> + Send + 'static>(
        &self,
        pieces: impl Stream<Item = Result<String, E>> + Send + 'static,
    ) -> Body {
        let origin = self.visitor.origin;
        Body::from_stream(stream::unfold(pieces.boxed(), move |mut rest| {
            on_behalf_of(origin, async { rest.next().await.map(|piece| (piece, rest)) })
        }))
    }

    pub fn service(&self) -> &Arc<Service> {
        &self.web.service
    }

    pub fn id(&self) -> Option<PlayerId> {
        self.me.as_ref().map(|me| me.player.id)
    }

    pub fn has_account(&self) -> bool {
        self.me.as_ref().is_some_and(|me| me.player.kind == Kind::Account)
    }

    pub fn public_address(&self) -> &str {
        self.site.web_address.as_deref().unwrap_or_default()
    }

    pub fn query<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        Ok(serde_urlencoded::from_str(self.uri.query().unwrap_or_default())?)
    }

    pub fn parameter(&self, name: &str) -> Option<String> {
        self.query::<HashMap<String, String>>().ok()?.remove(name)
    }

    /// Where to go after signing in.
    pub fn then(&self) -> Option<String> {
        self.parameter("then").filter(|path| is_a_plain_path(path))
    }

    /// An address with no query, to which is added where to go after signing in.
    pub fn keeping_then(&self, path: &str) -> String {
        self.then().map_or_else(|| path.to_owned(), |then| with_then(path, &then))
    }

    /// The reader for a page whose forms sign them in and then lead back to this address.
    pub fn coming_back_here(&self) -> Self {
        let path = self.uri.path();
        let uri = with_then(path, path).parse().unwrap_or_default();
        Self { uri, ..self.clone() }
    }

    /// What a field of the refused form held.
    pub fn typed(&self, field: &str) -> Option<&str> {
        self.refused.as_ref()?.fields.get(field).map(String::as_str)
    }

    /// The reader for one form of a page that has several, so that only the refused one is filled.
    pub fn for_form(&self, path: &str) -> Self {
        let refused = self.refused.clone().filter(|refused| refused.path == path);
        Self { refused, ..self.clone() }
    }

    pub fn invitation(&self) -> Option<Code> {
        self.parameter(INVITATION).map(|code| Code::find(&code))
    }

    /// An address on this site, which keeps the language that this page was asked for in.
    pub fn href(&self, path: &str) -> String {
        match self.asked.lang {
            Some(lang) => with_parameter(path, "lang", lang),
            None => path.to_owned(),
        }
    }

    /// Where a form that acts for the reader is sent. It names the reader, since the browser may be
    /// signed out, or in as someone else, by the time that it is sent.
    pub fn action(&self, path: &str) -> String {
        match self.id() {
            Some(id) => with_parameter(&self.href(path), SHOWN_TO, id),
            None => self.href(path),
        }
    }

    /// This page's own address, with one parameter set.
    pub fn here_with(&self, name: &str, value: impl ToString) -> String {
        let mut pairs: Vec<(String, String)> = self.query().unwrap_or_default();
        pairs.retain(|(other, _)| other != name);
        pairs.push((name.to_owned(), value.to_string()));
        format!("?{}", serde_urlencoded::to_string(pairs).unwrap_or_default())
    }
}

/// Whether a visitor may be sent to an address that they gave. Anything more could lead to another
/// site.
pub fn is_a_plain_path(text: &str) -> bool {
    text.starts_with('/')
        && !text.starts_with("//")
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "/?=&-_.%+".contains(c))
}

/// An address with no query, to which is added where to go after signing in.
pub fn with_then(path: &str, then: &str) -> String {
    format!("{path}?{}", serde_urlencoded::to_string([("then", then)]).unwrap_or_default())
}

/// For a value that needs no escaping.
pub fn with_parameter(path: &str, name: &str, value: impl std::fmt::Display) -> String {
    let (path, fragment) = path.split_at(path.find('#').unwrap_or(path.len()));
    let separator = if path.contains('?') { '&' } else { '?' };
    format!("{path}{separator}{name}={value}{fragment}")
}

/// The guard has put it there.
impl<S: Sync> FromRequestParts<S> for Reader {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        Ok(parts.extensions.get::<Self>().ok_or(Refusal::Internal)?.clone())
    }
}
