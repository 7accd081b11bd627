//! Every screen and dialog, in every language.

use std::sync::Arc;
use std::time::Duration;

use super::stage::{Stage, date};
use super::training::{self, rush, solution, task};
use crate::dictionary::{Dictionary, Lang};
use crate::engine::{Level, Review};
use crate::protocol::testing::{occupant, player, record};
use crate::protocol::*;
use crate::rules::testing::*;
use crate::rules::{Clock, Event, Format, Game, Rating, Variant};
use crate::ui::Key::{Ctrl, Down, Esc, Right};

pub fn under_way() -> Game {
    let mut game = balda();
    for (at, text) in [("b2", "фалда"), ("b4", "лак"), ("c4", "лук"), ("e2", "дар")] {
        make(&mut game, at, text);
    }
    game
}

fn by_correspondence() -> Game {
    game(Format::usual(Lang::Ru), "балда", Clock::correspondence(1))
}

fn largest() -> Game {
    let mut game = game(
        format(Lang::Uk, Variant::Royal, 9, 4),
        "математик",
        Clock::Bank { seconds: 900, increment: 15 },
    );
    for (at, text) in [("h4", "тим"), ("h6", "кіт"), ("f4", "сам"), ("d6", "сет")] {
        make(&mut game, at, text);
    }
    game
}

pub fn offer(id: i64, host: i64, slots: Vec<Slot>) -> Offer {
    let format = format(Lang::Uk, Variant::Royal, 7, slots.len());
    let terms = Terms::usual(format, Clock::correspondence(3));
    Offer {
        id: GameId(id),
        host: PlayerId(host),
        terms,
        slots,
        code: None,
        rematch_of: None,
        readiness: Default::default(),
        made_at: date(),
    }
}

/// A message, a loss and a table that has expired, some hours old.
pub fn unseen_notices() -> Arc<[Notice]> {
    let loss =
        GameOutcome { verdict: Verdict::LostOnTime, scores: vec![31, 28], rating_gain: Some(-109) };
    let notices = [
        (7, vec![occupant(2)], News::Message("<b>good game</b>".into())),
        (7, vec![occupant(2)], News::Result(loss)),
        (9, Vec::new(), News::TableClosed),
    ];
    let notices = (1..).zip(notices).map(|(hours, (id, others, news))| {
        let at = jiff::Timestamp::now() - Duration::from_secs(hours * 3600 + 60);
        Notice { at, subject: Subject::Game(GameId(id)), others, news }
    });
    notices.collect()
}

fn chat() -> Vec<ChatLine> {
    [(2, "гарне слово"), (3, "界界 wide and e\u{301}\u{323} combining text, long enough to wrap")]
        .map(|(id, text)| ChatLine::new(player(id), text).unwrap())
        .into()
}

pub fn busy_lobby(lang: Lang) -> Stage {
    let Reply::Leaderboard(mut leaders) = leaderboard() else { unreachable!() };
    leaders.rows.truncate(10);
    Stage::member(lang, Kind::Account).change(|world| {
        world.overview = Arc::new(Overview {
            online_count: 3,
            online: (1..=3).map(player).collect(),
            open_tables: vec![offer(9, 2, vec![Slot::Taken(occupant(2)), Slot::Open, Slot::Open])],
            live_game_count: 1,
            live_games: vec![record(7, under_way()).summary()],
            chat: chat(),
            next_tournament: Some(super::tournaments::next_arena()),
            just_played: Some(Showcase {
                record: record(6, under_way()).into(),
                dictionary: Dictionary::built_in(Lang::Ru),
            }),
            leaders: Arc::new(crate::dictionary::PerLang::from_fn(|_| Some(leaders.clone()))),
            ..Overview::default()
        });
        world.training = Some(training::summary(lang).into());
    })
}

pub fn finished(lang: Lang, mut game: Game) -> Stage {
    (1..game.standings().len()).for_each(|seat| apply(&mut game, Event::Resign { seat }));
    let review = Review::of(
        &game,
        &Dictionary::of(&["фалда", "лак", "лук", "дар", "балык", "кулак", "удар"]),
    );
    let before = vec![Rating::default(); game.standings().len()];
    let after = Rating::after_game(&before, &game.places().unwrap());
    let changes =
        before.into_iter().zip(after).map(|(before, after)| RatingChange { before, after });
    let stage = Stage::member(lang, Kind::Account)
        .at(game)
        .change(|world| world.review = Some(review.into()));
    stage.table(|table| Arc::make_mut(&mut table.record).rating_changes = changes.collect())
}

pub fn leaderboard() -> Reply {
    let row = |rank: u32, id| Ranked {
        rank: Some(rank),
        player: player(id),
        value: 1900 - i64::from(rank),
        provisional: rank > 3,
        word: None,
        games: 9,
    };
    let rows = (1..=30).map(|rank| row(rank, i64::from(rank) + 1)).chain([row(214, 1)]).collect();
    Reply::Leaderboard(Leaderboard {
        measure: Measure::Rating,
        lang: Lang::Uk,
        period: Period::AllTime,
        rows,
    })
}

/// A page in the middle of the games of player 1.
pub fn history() -> History {
    let Reply::Profile(Profile { player, games, .. }) = profile(1) else { unreachable!() };
    let query = HistoryQuery { before: Some(GameId(20)), ..HistoryQuery::of(player) };
    History { query, opponent: None, games, has_older: true }
}

fn trend() -> Trend {
    let games = (1..).zip([52, 61, 48, 70, 66, 81]);
    let games = games.map(|(id, accuracy)| crate::protocol::testing::performance(id, accuracy));
    Trend { lang: Lang::Uk, games: games.collect() }
}

pub fn profile(id: i64) -> Reply {
    let tally = Tally { wins: 21, draws: 2, losses: 5 };
    let history = vec![1662, 1580, 1640, 1700, 1690, 1734];
    let rating = Some(Rating { value: 1734.0, deviation: 90.0, ..Rating::default() });
    let career = Career {
        lang: Lang::Uk,
        rating,
        history,
        tally,
        points: 1210,
        best_game: Some(61),
        longest_word: Some("подвір'я".into()),
        different_words: 214,
    };
    let ended = |places: [u8; 2]| Summary {
        places: Some(places.into()),
        format: Format::usual(Lang::Uk),
        ..record(7, under_way()).summary()
    };
    let games = [[1, 2], [2, 1], [1, 1], [1, 2]].map(ended).into();
    Reply::Profile(Profile {
        player: player(id),
        careers: vec![career],
        bots: vec![BotRecord { lang: Lang::Uk, level: Level::Novice, tally }],
        training: vec![training::progress(Lang::Uk)],
        trends: Vec::from_iter((id == 2).then(trend)),
        trophies: Trophies { count: usize::from(id == 2), latest: Vec::new() },
        head_to_head: (id != 1).then_some(tally),
        games,
    })
}

pub fn daily(tried: Option<Try>) -> Reply {
    let (game, dictionary) = (under_way(), Dictionary::built_in(Lang::Ru));
    Reply::Daily(Box::new(Daily {
        day: Day::of(date()),
        best_points: 4,
        deadline: None,
        game,
        tried,
        dictionary,
    }))
}

fn muted() -> Refusal {
    let (reason, contact) = (Some("Insults in the lobby".into()), Some("op@example.org".into()));
    Refusal::Muted(Box::new(SanctionNotice { until: Some(date()), reason, contact }))
}

fn with_news(stage: Stage) -> Stage {
    let news = "The autumn cup begins on Friday at 19:00. The server restarts an hour before that.";
    let motd = crate::dictionary::PerLang::from_fn(|_| Some(news.to_owned()));
    stage.change(|world| Arc::make_mut(&mut world.site).motd = motd)
}

fn at_the_door(lang: Lang) -> Stage {
    let contact = Some("olena@example.org".into());
    let site = Site { access: Access::Invited, contact, ..crate::protocol::testing::site() };
    let world = crate::present::World::new(Arc::new(site), lang);
    Stage { app: crate::ui::App::new(world, "", None), ..Stage::newcomer(lang) }
}

pub fn scenes(lang: Lang) -> Vec<(&'static str, Stage)> {
    let (lobby, guest) = (|| busy_lobby(lang), || Stage::member(lang, Kind::Guest));
    let own = || lobby().answer(Ok(profile(1)));
    let private = Offer {
        code: Some(Code::read("K7MQ2XW9RT")),
        ..offer(
            9,
            1,
            vec![Slot::Taken(occupant(1)), Slot::Taken(occupant(4)), Slot::Open, Slot::Open],
        )
    };
    let awaited = || {
        lobby().agenda(|agenda| {
            agenda.offers =
                vec![offer(9, 2, vec![Slot::Taken(occupant(2)), Slot::Invited(player(1))])];
            agenda.slow_games = vec![record(7, under_way()).summary()];
        })
    };
    let queue = lobby().change(|world| {
        Arc::make_mut(&mut world.agenda).seeking = Some((Format::usual(lang), world.now));
        world.now += Duration::from_secs(12);
    });
    let playing = || lobby().at(under_way()).table(|table| table.chat = Arc::new(chat()));
    let mut scenes = vec![
        ("welcome", Stage::newcomer(lang)),
        ("sign_in", Stage::newcomer(lang).press(&[Down, Down]).typing("\nolena\nsecret")),
        ("door", at_the_door(lang)),
        ("door_code", at_the_door(lang).typing("\nabcde")),
        ("door_enrol", at_the_door(lang).typing("\nabcde\n").answer(Err(Refusal::NeedsName))),
        (
            "lobby_without_chat",
            lobby().change(|world| Arc::make_mut(&mut world.site).chat = ChatPolicy::Off),
        ),
        ("lesson", Stage::lesson(lang)),
        ("lesson_second_move", Stage::lesson(lang).take_the_hint()),
        ("lesson_third_move", Stage::lesson(lang).take_the_hint().take_the_hint()),
        ("lesson_done", Stage::lesson(lang).take_the_hint().take_the_hint().take_the_hint()),
        ("lobby", lobby()),
        ("lobby_of_a_guest", guest()),
        ("lobby_with_games_waiting", awaited()),
        ("inbox", lobby().agenda(|agenda| agenda.unseen = unseen_notices()).typing("!")),
        ("set_password", guest().typing("k")),
        ("queue", queue),
        ("training", lobby().typing("a")),
        ("bots", lobby().typing("b")),
        ("ladder", lobby().typing("bl")),
        ("my_games", awaited().typing("g")),
        ("invitation", awaited().typing("g\n")),
        ("tables", lobby().typing("t")),
        ("join_by_code", lobby().typing("tj")),
        (
            "new_table",
            lobby().typing("n").press(&[Down, Right, Down, Down, Right, Right, Down, Right, Right]),
        ),
        ("challenge", lobby().typing("ontaras")),
        (
            "room",
            lobby()
                .agenda(|agenda| agenda.offers = vec![private])
                .answer(Ok(Reply::Seated(GameId(9)))),
        ),
        ("watch", lobby().typing("w")),
        ("online", lobby().typing("o")),
        ("chat", lobby().typing("cпривіт")),
        ("report_someone", lobby().typing("c").press(&[Ctrl('r')])),
        ("report", lobby().answer(Ok(profile(2))).typing("r")),
        ("muted", lobby().typing("cпривіт\n").answer(Err(muted()))),
        ("welcome_with_news", with_news(Stage::newcomer(lang))),
        ("lobby_with_news", with_news(lobby())),
        ("rules", lobby().typing("h")),
        ("rules_of_the_keys", lobby().typing("h").press(&[Right])),
        ("game", playing().typing("лафа")),
        ("game_of_a_guest", guest().at(balda())),
        ("game_by_correspondence", lobby().at(by_correspondence())),
        ("game_for_four", lobby().at(largest())),
        ("game_chat", playing().press(&[Ctrl('t')]).typing("дякую")),
        ("game_menu", guest().at(under_way()).press(&[Esc])),
        (
            "hint",
            lobby().at(under_way()).press(&[Ctrl('g')]).answer(Ok(Reply::Hint(play_at(
                &under_way(),
                "a2",
                "лафа",
            )))),
        ),
        ("words", playing().press(&[Ctrl('e')])),
        (
            "look_up",
            lobby().typing("eузус\n").answer(Ok(Reply::Definition(Definition::of(
                word("узус"),
                Lang::Ru,
                &Dictionary::built_in(Lang::Ru),
            )))),
        ),
        ("drill", lobby().answer(task(training::puzzles()))),
        (
            "drill_missed",
            lobby()
                .answer(task(training::puzzles()))
                .typing("0y")
                .answer(solution(training::puzzles(), None)),
        ),
        ("before_a_rush", lobby().typing("r")),
        ("rush", rush(lobby())),
        ("rush_over", rush(lobby()).wait(180).wait(3)),
        ("before_the_puzzle", lobby().typing("d")),
        ("game_in_a_hurry", playing().wait(65)),
        ("puzzle", lobby().answer(Ok(daily(None)))),
        (
            "puzzle_tried",
            lobby().answer(Ok(daily(Some(Try {
                took: None,
                play: play_at(&under_way(), "d2", "яд"),
                streak: 3,
            })))),
        ),
        ("resign", playing().press(&[Ctrl('r')])),
        ("result", finished(lang, under_way())),
        ("result_for_four", finished(lang, largest())),
        ("leaderboard", lobby().answer(Ok(leaderboard()))),
        ("profile", lobby().answer(Ok(profile(2)))),
        ("accuracy", lobby().answer(Ok(profile(2))).press(&[Right, Right, Right])),
        ("past_games", own().press(&[Right])),
        ("history", own().answer(Ok(Reply::History(history().into())))),
        ("history_opponents", own().answer(Ok(Reply::History(history().into()))).typing("o")),
        (
            "export",
            own().press(&[Right; 3]).press(&[crate::ui::Key::End, crate::ui::Key::Up]).typing("\n"),
        ),
        ("bot_records", own().press(&[Right; 2])),
        ("settings", own().press(&[Right; 3])),
        ("notifications", own().press(&[Right; 3]).press(&[Down; 5]).typing("\n")),
        ("delete_account", own().press(&[Right, Right, Right, crate::ui::Key::End]).typing("\n")),
        ("keys", own().press(&[Right; 4])),
    ];
    scenes.extend(super::kindness::scenes(lang));
    scenes.extend(super::device::scenes(lang));
    scenes.extend(super::friends::scenes(lang));
    scenes.extend(super::practice::scenes(lang));
    scenes.extend(super::returning::scenes(lang));
    scenes.extend(super::reviews::scenes(lang));
    scenes.extend(super::study::scenes(lang));
    scenes.extend(super::tournaments::scenes(lang));
    scenes
}
