//! Made-up players and games for the tests of any module.

use super::*;
use crate::dictionary::{Lang, PerLang};
use crate::engine::Level;
use crate::rules::testing::PER_TURN;
use crate::rules::{Format, Game, Rating, Source};

/// A rated game of ten words, with a fault for each ten points of accuracy that it lacks.
pub fn performance(game: i64, accuracy: u32) -> super::Performance {
    use crate::engine::Reason::{GaveAwayACell, LongerWord, OpenedAWord};
    let faults = [OpenedAWord, LongerWord, OpenedAWord, GaveAwayACell].into_iter().cycle();
    super::Performance {
        game: GameId(game),
        rating: Some(1500),
        accuracy,
        faults: faults.take(10 - accuracy as usize / 10).collect(),
        words: 10,
        rare_words: 1,
        pace: None,
    }
}

/// An account. The first four have names.
pub fn player(id: i64) -> Player {
    let name = ["olena", "taras", "Мирослава", "sixteen_letters_"].get(id as usize - 1);
    Player {
        id: PlayerId(id),
        name: name.map_or(format!("player{id}"), |&name| name.into()),
        kind: Kind::Account,
    }
}

pub fn occupant(id: i64) -> Occupant {
    Occupant::Player { player: player(id), rating: Some(Rating::default()) }
}

/// A rated public game in which players 1, 2 and so on hold the seats.
pub fn record(id: i64, game: Game) -> Record {
    Record {
        id: GameId(id),
        seats: (1..=game.standings().len() as i64).map(occupant).collect(),
        source: Source::Queue,
        rated: true,
        private: false,
        chosen_start: false,
        code: None,
        rematch_of: None,
        events: game.moves().len() as u32,
        game,
        clock_since: "2026-01-15T12:00:00Z".parse().unwrap(),
        rating_changes: Vec::new(),
        shortfalls: Vec::new(),
    }
}

pub fn site() -> Site {
    Site {
        ssh_target: "balda.example.org".into(),
        web_address: None,
        ssh_port: 22,
        has_public_host: true,
        has_public_url: false,
        push_hosts: Vec::new(),
        default_lang: Lang::En,
        time_zone: jiff::tz::TimeZone::UTC,
        usual_clock: PER_TURN,
        lookup: PerLang::from_fn(|lang| format!("https://{lang}.example.org/{{word}}")),
        bot_offer: std::time::Duration::from_secs(10),
        motd: Default::default(),
        contact: None,
        access: Default::default(),
        chat: Default::default(),
    }
}

pub fn me(id: i64) -> Me {
    Me {
        player: player(id),
        settings: Settings::in_language(Lang::En),
        has_password: false,
        has_recovery_code: false,
        resume_code: None,
        keys: Vec::new(),
        ratings: Default::default(),
        next_rung: PerLang::from_fn(|_| Level::Novice),
        blocked: Vec::new(),
        follows: Default::default(),
    }
}

/// A public tournament in English that starts on its organiser's word.
pub fn plan(system: System, length: u32) -> Plan {
    Plan {
        name: String::new(),
        system,
        length,
        format: Format::usual(Lang::En),
        clock: PER_TURN,
        private: false,
        no_chat: false,
        starts_at: None,
    }
}

/// A subscription with the keys of the browser in the example of RFC 8291.
pub fn subscription(endpoint: &str) -> super::Subscription {
    let public_key =
        "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4";
    let auth = "BTBZMqHH6r4Tts7J_aSIgg";
    super::Subscription::read(endpoint, public_key, auth, "https://balda.test").unwrap()
}
