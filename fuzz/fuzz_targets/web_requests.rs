//! What a browser sends: its forwarded address, its origin, and the messages of a live connection.
#![no_main]

use std::collections::HashSet;

use balda::internals::dictionary::{Dictionary, Lang};
use balda::internals::rules::{Clock, Format, Game, Setup, Start};
use balda::internals::{Ask, Networks, Topic, is_from_own_page, position};
use http::{HeaderMap, HeaderValue};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(value) = HeaderValue::from_bytes(bytes) {
        check_forwarding(value.clone());
        check_origin(value);
    }
    if let Ok(ask) = serde_json::from_slice(bytes) {
        check_ask(ask);
    }
    if let Ok(topic) = serde_json::from_slice::<Topic>(bytes) {
        assert_eq!(
            serde_json::from_str::<Topic>(&serde_json::to_string(&topic).unwrap()).unwrap(),
            topic
        );
    }
});

/// Nothing that a visitor writes can change the address that their proxy adds.
fn check_forwarding(value: HeaderValue) {
    let networks = Networks { trusted: Vec::new(), proxies: vec!["10.0.0.0/8".parse().unwrap()] };
    let (proxy, visitor) = ([10, 0, 0, 1].into(), [192, 0, 2, 7].into());
    let mut headers = HeaderMap::new();
    headers.append("x-forwarded-for", value);
    networks.origin_of_request(proxy, &headers);
    assert_eq!(networks.origin_of_request(visitor, &headers).unwrap().address, visitor);
    headers.append("x-forwarded-for", HeaderValue::from_static("192.0.2.7"));
    assert_eq!(networks.origin_of_request(proxy, &headers).unwrap().address, visitor);
}

fn check_origin(value: HeaderValue) {
    let is_own = value == "https://a.test";
    let headers =
        HeaderMap::from_iter([(http::header::ORIGIN, value.clone()), (http::header::HOST, value)]);
    assert_eq!(is_from_own_page(&headers, "https://a.test"), is_own);
}

/// Any sketch can be shown, and a move that the rules take from it has a sound path.
fn check_ask(ask: Ask) {
    let (Ask::Preview(sketch) | Ask::Play { sketch, .. }) = ask else { return };
    let start = Start { word: "балда".parse().unwrap(), row: 2 };
    let game = Game::new(Setup::new(Format::usual(Lang::Ru), start, Clock::None));
    sketch.preview(&game, Lang::En);
    if let Ok(play) = sketch.play(&position(&game), &game)
        && game.check(0, &play, &Dictionary::built_in(Lang::Ru)).is_ok()
    {
        assert!(game.board().letter(play.cell).is_none() && play.path.contains(&play.cell));
        assert_eq!(HashSet::<_>::from_iter(&play.path).len(), play.word.len());
    }
}
