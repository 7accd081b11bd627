//! Who a page is for, and in which languages.

use std::collections::HashMap;
use std::sync::Arc;

use axum::extract::{FromRequestParts, Request};
use axum::http::request::Parts;
use axum::http::{Uri, header};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::Web;
use super::problem::Problem;
use crate::dictionary::Lang;
use crate::limits::Origin;
use crate::protocol::{Code, Kind, Me, PlayerId, Refusal, Site};
use crate::service::{Credential, Service, Visitor};

/// The parameter that holds the code by which a player came to a table.
pub const INVITATION: &str = "invitation";

#[derive(Clone)]
pub struct Reader {
    pub(super) web: Arc<Web>,
    pub site: Arc<Site>,
    pub visitor: Visitor,
    pub me: Option<Arc<Me>>,
    /// The language of the page.
    pub lang: Lang,
    /// The language of new games, training and leaderboards.
    pub words: Lang,
    /// The languages that the address names, which win over the player's settings.
    asked: Asked<Lang>,
    pub uri: Uri,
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
    pub(super) fn new(web: &Arc<Web>, origin: Origin, request: &Request) -> Self {
        let site = web.service.site.now();
        let accepted =
            request.headers().get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
        let preferred = accept_language::parse(accepted.unwrap_or_default());
        let lang = preferred.iter().find_map(|tag| language(tag)).unwrap_or(site.default_lang);
        let mut reader = Self {
            web: Arc::clone(web),
            visitor: Visitor { origin, name: String::new(), credential: Credential::None },
            me: None,
            asked: Asked { lang: None, words: None },
            uri: request.uri().clone(),
            words: lang,
            lang,
            site,
        };
        if let Ok(Asked::<String> { lang, words }) = reader.query() {
            reader.asked.lang = lang.as_deref().and_then(language);
            reader.asked.words = words.as_deref().and_then(language);
        }
        reader.set_player(None);
        reader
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

    /// The language of words that the address asks for by either of its parameters.
    pub fn asked_words(&self) -> Option<Lang> {
        self.asked.words.or(self.asked.lang)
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

    /// This page's own address, with one parameter set.
    pub fn here_with(&self, name: &str, value: impl ToString) -> String {
        let mut pairs: Vec<(String, String)> = self.query().unwrap_or_default();
        pairs.retain(|(other, _)| other != name);
        pairs.push((name.to_owned(), value.to_string()));
        format!("?{}", serde_urlencoded::to_string(pairs).unwrap_or_default())
    }
}

/// Whether a visitor may be sent to an address that they gave. Anything more could lead to another site.
pub fn is_a_plain_path(text: &str) -> bool {
    text.starts_with('/')
        && !text.starts_with("//")
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "/?=&-".contains(c))
}

/// For a value that needs no escaping.
pub fn with_parameter(path: &str, name: &str, value: impl std::fmt::Display) -> String {
    let separator = if path.contains('?') { '&' } else { '?' };
    format!("{path}{separator}{name}={value}")
}

/// The guard has put it there.
impl<S: Sync> FromRequestParts<S> for Reader {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        Ok(parts.extensions.get::<Self>().ok_or(Refusal::Busy)?.clone())
    }
}
