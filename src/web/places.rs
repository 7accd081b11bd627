//! The address of each place that a choice can lead to.

use super::pages::{bots, drill, study};
use super::parts::lists::escaped;
use crate::present::Place;
use crate::protocol::Period;

pub fn path(place: &Place) -> String {
    match place {
        Place::Lobby => "/".to_owned(),
        Place::Inbox => "/inbox".to_owned(),
        Place::Rules => "/rules".to_owned(),
        Place::Queue => "/queue".to_owned(),
        Place::NewTable => "/play".to_owned(),
        Place::AtOneDevice => "/play/here".to_owned(),
        Place::JoinByCode | Place::OpenSeat(_, None) => "/join".to_owned(),
        Place::OpenSeat(_, Some(code)) => format!("/join/{}", code.reveal()),
        Place::NextBot(format) | Place::AllBots(format) => bots::path(*format),
        Place::Lesson(words) => format!("/learn?words={words}"),
        Place::Course(words) => format!("/lessons?words={words}"),
        Place::Daily(words) => format!("/puzzle?words={words}"),
        Place::PastDailies(words) => format!("/puzzle/past?words={words}"),
        Place::Drill(words, kind) => format!("/train/{}?words={words}", drill::name(*kind)),
        Place::LookUp(words) => format!("/word?words={words}"),

        Place::Back => "/".to_owned(),
        Place::Game(id) => format!("/game/{id}"),
        Place::Review(id, spot) => {
            let query = serde_urlencoded::to_string(spot).unwrap_or_default();
            format!("/game/{id}?{query}").trim_end_matches('?').to_owned()
        }
        Place::Analysis(id, ply) => study::analysis_path(*id, &study::LineQuery::at(*ply)),
        Place::Retry(id) => study::retry_path(*id, Default::default()),

        Place::Tournament(id) => format!("/tournament/{id}"),
        Place::TournamentOf(game) => format!("/game/{game}/tournament"),
        Place::Tournaments => "/tournaments".to_owned(),
        Place::NewTournament => "/tournaments#new".to_owned(),

        Place::Leaderboard(query) => {
            let by = query.measure.map(|measure| format!("by={measure}"));
            let words = (!query.any_lang).then(|| format!("words={}", query.lang));
            let week = (query.period == Period::Week).then(|| "week".to_owned());
            let parameters = Vec::from_iter([by, words, week].into_iter().flatten());
            format!("/leaderboard?{}", parameters.join("&")).trim_end_matches('?').to_owned()
        }
        Place::Profile(player) => format!("/player/{}", escaped(&player.name)),
        Place::History(query) => super::pages::history::path(query),
        Place::Export => "/account/export".to_owned(),
        Place::People => "/people".to_owned(),
        Place::Friends => "/friends".to_owned(),
        Place::LiveGames => "/#now".to_owned(),
        Place::Challenge(name) => format!("/play?opponent={}", escaped(name)),
        // With an empty `then`, the way back is to the page that has the link.
        Place::SetPassword | Place::SignIn => "/account?then=".to_owned(),
        Place::WayBack => "/account#way-back".to_owned(),
        Place::NewRecoveryCode => "/account#recovery".to_owned(),
        Place::Notifications => "/account#notifications".to_owned(),
        Place::Rename | Place::DeleteAccount => "/account".to_owned(),
    }
}
