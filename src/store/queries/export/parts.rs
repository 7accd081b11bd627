//! What an export holds, and what it leaves out. A test checks both lists against the schema.

use Column::{Day, Flag, Json, Name, Plain, Query, Time};

/// A player's rows in one table, which become one list of the export.
pub struct Part {
    /// What the export calls the list.
    pub name: &'static str,
    pub table: &'static str,
    /// The condition on the rows of player `?1`. An index must serve it.
    pub rows: &'static str,
    pub columns: &'static [Column],
}

/// A column, by how the export writes it. One that is not listed is never read.
#[derive(Clone, Copy)]
pub enum Column {
    /// A number or a text, as it is stored.
    Plain(&'static str),
    /// True or false.
    Flag(&'static str),
    /// Milliseconds, written in RFC 3339.
    Time(&'static str),
    /// Days since 1970, written as a date.
    Day(&'static str),
    Json(&'static str),
    /// A player's id, written as their name.
    Name(&'static str),
    /// A field that is no column, with the SQL that gives its JSON.
    Query(&'static str, &'static str),
}

impl Part {
    /// The rows whose `player` is the player, under the name of their table.
    const fn of(table: &'static str, columns: &'static [Column]) -> Self {
        Self { name: table, table, rows: "player = ?1", columns }
    }

    const fn named(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    const fn rows(self, rows: &'static str) -> Self {
        Self { rows, ..self }
    }
}

const HAS_PASSWORD: &str = "iif(password IS NULL, 'false', 'true')";

/// The host of a subscription's address, which follows `https://`.
const PUSH_SERVICE: &str = "json_quote(substr(endpoint, 9, instr(substr(endpoint, 9), '/') - 1))";

const TOURNAMENT_PLAN: &str = "SELECT plan FROM tournaments WHERE id = competitors.tournament";

const PAIRINGS: &str = "
    SELECT json_group_array(json_object(
        'round', round, 'seat', iif(first = competitors.number, 0, 1), 'game', game,
        'bye', json(iif(second IS NULL, 'true', 'false')), 'result', outcome))
    FROM fixtures
    WHERE tournament = competitors.tournament AND competitors.number IN (first, second)";

const SANCTIONED: &str = "sanction IN (
    VALUES (json_object('mute', ?1)), (json_object('ban_account', ?1)), (json_object('unlist', ?1))
    UNION ALL SELECT json_object('ban_key', fingerprint) FROM keys WHERE player = ?1)";

/// The player's own row, which the export has as an object.
#[rustfmt::skip]
pub const PLAYER: Part = Part::of("players", &[
    Plain("id"), Plain("name"), Plain("kind"), Plain("interface"), Plain("words"), Flag("bell"),
    Time("created_at"), Flag("present"), Time("prune_at"), Query("has_password", HAS_PASSWORD),
    Time("seen_at"), Flag("unclaimed"),
    Plain("silenced"), Flag("warns"), Flag("friends_only"),
]).named("player").rows("id = ?1");

#[rustfmt::skip]
pub const PARTS: &[Part] = &[
    Part::of("keys", &[Plain("fingerprint"), Plain("algorithm"), Time("added_at")]),
    Part::of("browsers", &[
        Plain("id"), Plain("key"), Flag("is_link"), Flag("over_tls"), Time("expires_at"),
    ]),
    Part::of("subscriptions", &[Plain("browser"), Plain("site"), Query("service", PUSH_SERVICE)])
        .rows("browser IN (SELECT id FROM browsers WHERE player = ?1)"),
    Part::of("admissions", &[Plain("id"), Time("expires_at"), Plain("uses")]).named("invitations"),
    Part::of("blocks", &[Name("blocked")]),
    Part::of("follows", &[Name("followed")]),
    Part::of("notices", &[
        Plain("event"), Plain("subject"), Time("at"), Name("sender"), Plain("detail"),
    ]),
    Part::of("game_lines", &[
        Plain("id"), Plain("game"), Flag("from_the_stands"), Plain("text"), Time("expires_at"),
    ]),
    Part::of("tournament_lines", &[
        Plain("id"), Plain("tournament"), Plain("text"), Time("said_at"),
    ]),
    Part::of("tournament_marks", &[Plain("id"), Plain("tournament"), Plain("mark")]),
    Part::of("rushes", &[
        Plain("lang"), Plain("solved"), Plain("missed"), Plain("best_before"), Plain("time_left"),
        Time("noted_at"), Flag("interrupted"),
    ]),
    Part::of("standings", &[
        Plain("lang"), Plain("period"), Flag("listed"), Plain("wins"), Plain("draws"),
        Plain("losses"), Plain("points"), Plain("best_game"), Plain("word"), Plain("word_length"),
        Json("rating"), Time("rated_at"), Plain("next_rung"), Plain("bot_tests"),
        Plain("puzzle_points"), Plain("rush_best"),
    ]),
    Part::of("bot_records", &[
        Plain("lang"), Plain("bot"), Plain("wins"), Plain("draws"), Plain("losses"),
    ]),
    Part::of("performances", &[
        Plain("game"), Plain("lang"), Flag("private"), Time("ended_at"), Plain("rating"),
        Plain("accuracy"), Json("faults"), Plain("words"), Plain("rare_words"), Plain("move_ms"),
        Plain("time_spread"),
    ]),
    Part::of("puzzle_tries", &[Plain("lang"), Day("day"), Json("play"), Plain("streak")]),
    Part::of("daily_clocks", &[Plain("lang"), Day("day"), Time("opened_at"), Time("answered_at")]),
    Part::of("solved_days", &[Plain("lang"), Day("day")]),
    Part::of("puzzle_records", &[
        Plain("lang"), Json("rating"), Plain("tried"), Plain("solved"), Plain("streak"),
        Plain("best_streak"),
    ]),
    Part::of("missed_words", &[
        Plain("lang"), Plain("word"), Plain("game"), Plain("misses"), Time("due_at"),
        Json("exercise"),
    ]),
    Part::of("reports", &[Plain("lang"), Plain("word"), Plain("fault")]).named("word_reports"),
    Part::of("complaints", &[
        Plain("id"), Time("made_at"), Name("accused"), Plain("grievance"), Plain("game"),
    ]).rows("reporter = ?1"),
    Part::of("complaint_lines", &[
        Plain("complaint"), Plain("number"), Plain("game"), Plain("text"),
    ]).rows("player = ?1 AND (SELECT reporter FROM complaints WHERE id = complaint) = ?1"),
    Part::of("sanctions", &[
        Json("sanction"), Time("since"), Time("until"), Plain("reason"), Plain("guest_networks"),
    ]).rows(SANCTIONED),
    Part::of("tournaments", &[
        Plain("id"), Json("plan"), Flag("private"), Plain("phase"), Time("since"), Plain("field"),
        Plain("cancellation"), Time("held_until"),
    ]).named("tournaments_organised").rows("organiser = ?1"),
    Part::of("competitors", &[
        Plain("tournament"), Plain("number"), Plain("rating"), Plain("participation"), Flag("won"),
        Plain("score"), Plain("word_count"), Plain("words"),
        Query("plan", TOURNAMENT_PLAN), Query("pairings", PAIRINGS),
    ]).named("tournaments_entered"),
    Part::of("seats", &[
        Plain("game"), Plain("seat"), Json("rating_before"), Json("rating_after"), Plain("score"),
        Plain("place"), Plain("shortfall"), Time("paid_at"), Flag("unstudied"), Plain("sharer"),
    ]),
];

/// Each table or `table.column` that no export has, and why. For a column that refers to a player,
/// what is left out are the rows in which it names the one who exports.
#[cfg(test)]
pub const LEFT_OUT: &[(&str, &str)] = &[
    ("players.password", "It is a secret."),
    ("players.resume_code", "It is a secret."),
    ("players.recovery_hash", "It is the hash of a secret."),
    ("players.name_key", "It is worked out from the name."),
    ("admissions.code_hash", "It is the hash of a secret."),
    ("browsers.token_hash", "It is a secret."),
    ("subscriptions.endpoint", "It is a secret. Its host is exported."),
    ("subscriptions.public_key", "It is a secret."),
    ("subscriptions.auth", "It is a secret."),
    ("tournaments.code", "It is a secret."),
    ("blocks.blocked", "Who blocks a player is the blocker's own matter."),
    ("follows.followed", "Who follows a player is the follower's own matter."),
    ("complaints.accused", "Even its time, its game or its lines would tell who has reported."),
    ("puzzle_records.exercise", "It holds the answer to a rated puzzle that is still open."),
    ("rushes.exercise", "It holds the answer to a puzzle that is still open."),
    ("notices.sender", "It would tell what others have yet to read. The lines are exported."),
    ("standings.rating_order", "It is worked out from the rating."),
    ("standings.reorder_at", "It is worked out from the rating."),
    ("standings.puzzle_order", "It is worked out from the puzzle rating."),
    ("seats.bot", "It is null in a player's seat."),
    ("tournaments.entrants", "It only counts the entrants."),
    ("history", "It is only an index of the games."),
    ("career_games", "It is only an index of the games."),
    ("rivalries", "It only adds up the results of the games."),
];
