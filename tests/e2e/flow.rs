//! Output reaches the client whole and in order, however little of it the client takes at a time.

use russh::ChannelMsg;
use russh::client::Config;

use crate::support::{PATIENCE, Server, raw};

/// The answer to a key takes a shortcut past russh's queue. With a window this small, earlier
/// frames are nearly always still waiting when a key comes.
#[tokio::test]
async fn keys_that_come_while_frames_wait_for_the_window_leave_the_screen_right() {
    let server = Server::start();
    let mut screens = Vec::new();
    for window_size in [1 << 20, 64] {
        let config = Config { window_size, ..Config::default() };
        let connection = raw::sign_in(raw::connect_with(&server, config).await, "typist").await;
        let (mut reader, writer) = raw::open_terminal(&connection, 80, 24).await.split();
        let typing = async {
            // Each arrow changes the language of the whole screen.
            let keys = ["a", "\x7f", "\x1b[C", "\x1b[C", "\x0c", "\x1b[C"];
            for key in keys.iter().cycle().take(10 * keys.len()).chain(&["\x15", "zebedee"]) {
                writer.data_bytes(*key).await.unwrap();
                tokio::task::yield_now().await;
            }
        };
        let reading = async {
            let mut emulator = vt100::Parser::default();
            // One more letter shows that the whole of the frame before it has come.
            for (name, next_key) in [("zebedee", "x"), ("zebedeex", "")] {
                while !emulator.screen().contents().contains(name) {
                    let message = tokio::time::timeout(PATIENCE, reader.wait()).await;
                    if let ChannelMsg::Data { data } = message.unwrap().unwrap() {
                        emulator.process(&data);
                    }
                }
                writer.data_bytes(next_key).await.unwrap();
            }
            emulator.screen().contents()
        };
        screens.push(tokio::join!(typing, reading).1);
    }
    assert_eq!(screens[0], screens[1]);
}
