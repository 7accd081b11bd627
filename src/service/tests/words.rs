//! Looking words up, and reporting their meanings.

use super::playing::*;
use super::*;
use crate::dictionary::Absence;
use crate::dictionary::files::Purpose;
use crate::engine::Level;
use crate::rules::testing::BEST;

async fn define(session: &mut Session, text: &str) -> Result<Definition> {
    match session.execute(Command::Define(Lang::En, text.into())).await? {
        Reply::Definition(found) => Ok(found),
        other => panic!("{other:?}"),
    }
}

#[tokio::test(start_paused = true)]
async fn a_word_is_looked_up_as_it_was_typed() {
    let venue = Venue::open(1).await;
    let mut session = venue.screen(1).await;
    let cat = define(&mut session, " Cat ").await.unwrap();
    assert!(cat.absence.is_none() && cat.meaning.is_some());
    let plural = define(&mut session, "wolves").await.unwrap();
    assert_eq!((plural.absence, plural.meaning), (Some(Absence::FormOf("wolf".into())), None));
    for (text, code) in [("кіт", "spelling"), ("", "foul"), (&"a".repeat(5000), "spelling")] {
        assert_eq!(<&str>::from(define(&mut session, text).await.unwrap_err()), code);
    }
}

#[tokio::test(start_paused = true)]
async fn no_screen_looks_words_up_during_a_live_rated_game() {
    let venue = Venue::open(2).await;
    let mut second_screen = venue.screen(1).await;
    let [mut one, _other] = venue.game(Clock::correspondence(1)).await;
    let practice = LobbyCommand::Host { terms: terms(PER_TURN), bots: vec![Level::FIRST] };
    start(&mut one, practice).await;
    assert!(define(&mut second_screen, "cat").await.is_ok());
    resign(&mut one).await;

    start(&mut one, LobbyCommand::PlayRated(Format::usual(Lang::En), Level::FIRST)).await;
    assert_eq!(define(&mut second_screen, "cat").await, Err(Refusal::NoLookupNow));
    resign(&mut one).await;
    assert!(define(&mut second_screen, "cat").await.is_ok());
}

#[tokio::test(start_paused = true)]
async fn no_word_is_looked_up_until_a_daily_try_is_made_or_late() {
    let venue = Venue::open(2).await;
    let (mut quick, mut slow) = (venue.screen(1).await, venue.screen(2).await);
    slow.execute(Command::Daily(Lang::Uk)).await.unwrap();
    let Ok(Reply::Daily(daily)) = quick.execute(Command::Daily(Lang::En)).await else { panic!() };
    for session in [&mut quick, &mut slow] {
        assert_eq!(define(session, "cat").await, Err(Refusal::NoLookupNow));
    }
    let play = daily.game.legal_moves(&daily.dictionary).remove(0);
    quick.execute(Command::Solve { lang: Lang::En, day: daily.day, play }).await.unwrap();
    assert!(define(&mut quick, "cat").await.is_ok());
    venue.edit("UPDATE daily_clocks SET opened_at = opened_at - 301000").await;
    assert!(define(&mut slow, "cat").await.is_ok());
}

#[tokio::test(start_paused = true)]
async fn a_reported_meaning_is_listed_and_never_adds_or_bans_its_word() {
    let venue = Venue::open(2).await;
    for player in [1, 1, 2] {
        let report = Command::ReportMeaning(Lang::En, word("cat"));
        assert_eq!(
            venue.screen(player).await.execute(report).await,
            Ok(Reply::MeaningReported(word("cat")))
        );
    }
    let listed =
        [(ReportedWord { lang: Lang::En, word: word("cat"), fault: WordFault::Meaning }, 2)];
    assert_eq!(venue.service.word_reports().await.unwrap(), listed);
    let refused = venue.service.accept_reports(Lang::En, "cat").await.unwrap_err();
    assert!(refused.to_string().contains("en.meanings.tsv"));

    let junk = Report { lang: Lang::En, word: word("cat"), missing: false };
    venue.screen(1).await.execute(Command::Report(junk)).await.unwrap();
    assert!(venue.service.accept_reports(Lang::En, "cat").await.unwrap().ends_with("en.ban.txt"));
    assert_eq!(venue.service.word_reports().await.unwrap(), listed);
    venue.service.dismiss_reports(Lang::En, "cat").await.unwrap();
    assert_eq!(venue.service.word_reports().await.unwrap(), []);
}

#[tokio::test(start_paused = true)]
async fn a_stored_game_replays_and_goes_on_when_its_words_leave_the_list() {
    let venue = Venue::open(2).await;
    let before =
        play_until(&mut venue.game(Clock::correspondence(1)).await, &[BEST, BEST], 6).await;
    let venue = venue.after_a_crash().await;
    let files = WordFiles(venue.directory.path().join("words"));
    for word in before.game.played_words() {
        files.append(Lang::En, Purpose::Ban, &word.to_string()).unwrap();
    }
    let (store, directory) = (venue.store, venue.directory);
    let venue = Venue::on(store, directory).await;

    let mut pair = [venue.screen(1).await, venue.screen(2).await];
    for session in &mut pair {
        session.execute(Command::Open(GameId(1))).await.unwrap();
    }
    let view = pair[0].table().unwrap();
    assert!(before.game.played_words().all(|word| !view.dictionary.contains(word)));
    assert_eq!(view.record.game.moves(), before.game.moves());
    let finished = play_out(&mut pair, &[BEST, BEST]).await;
    pair[0].execute(Command::Review).await.unwrap();
    while pair[0].review().is_none() {
        pair[0].changed().await;
    }
    assert_eq!(
        venue.service.game(GameId(1), None).await.unwrap().game.moves(),
        finished.game.moves()
    );
}
