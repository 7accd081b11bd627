//! ratatui over a stream of bytes, for a server with thousands of terminals at once.
//!
//! This module knows nothing of the game, of SSH or of sockets. It takes the bytes that a
//! terminal sent, and gives the bytes to send back:
//!
//! ```text
//! bytes ─▶ Decoder ─▶ Input ─▶ your state ─▶ widgets in a Frame ─▶ Painter ─▶ bytes
//! ```
//!
//! - The [`Decoder`] finds keys, clicks and pastes, however the network has split or joined them.
//! - A [`Frame`] is borrowed for one drawing, so all the sessions of a thread share one buffer.
//! - The [`Painter`] remembers what the terminal shows, and writes only the cells that differ.
//!   It takes a [`Colouring`], which fits the colours to that terminal.
//! - [`Frame::region`] skips the drawing and the painting of a part that has not changed.
//! - [`Pace`] limits how often whole frames are drawn, and [`modes`] has the sequences that set a
//!   terminal up and put it back.
//!
//! # Example
//!
//! A counter that the up arrow raises:
//!
//! ```
//! use balda::internals::terminal::{
//!     AsDrawn, Decoded, Decoder, Frame, Input, InputLimits, Key, Painter,
//! };
//! use ratatui::layout::Rect;
//!
//! let mut decoder = Decoder::new(InputLimits::default());
//! let mut painter = Painter::new(AsDrawn, true);
//! let mut show = |count: u32| {
//!     let mut bytes = String::new();
//!     Frame::<()>::lend(Rect::new(0, 0, 80, 24), |mut frame| {
//!         frame.render_widget(format!("Count: {count}"), frame.area());
//!         painter.paint(frame.buffer, frame.regions, None, None, &mut bytes);
//!     });
//!     bytes
//! };
//!
//! // The first frame clears the screen and paints everything.
//! let mut count = 0;
//! assert!(show(count).contains("Count: 0"));
//!
//! // An arrow is three bytes, and here they come in two packets.
//! decoder.feed(b"\x1b[");
//! assert_eq!(decoder.pop(), None);
//! decoder.feed(b"A");
//! while let Some(decoded) = decoder.pop() {
//!     if decoded == Decoded::Input(Input::Key(Key::Up)) {
//!         count += 1;
//!     }
//! }
//!
//! // The next frame goes to column 8 and writes one digit. A frame with no change sends nothing.
//! assert_eq!(show(count), "\x1b[8G1");
//! assert_eq!(show(count), "");
//! ```
//!
//! A real session also sends [`modes::set_up`] first and [`modes::restore`] last. While it waits
//! for input it wakes at [`Decoder::deadline`] to call [`Decoder::expire`], since only a silence
//! tells the Esc key from the start of a sequence.

mod ansi_writer;
mod decoder;
mod frame;
mod input;
mod look;
pub mod modes;
mod notification;
mod pace;
mod painter;
mod regions;
#[cfg(test)]
pub mod testing;
mod width;

pub use decoder::{Decoded, Decoder, Excess, InputLimits};
pub use frame::Frame;
pub use input::{Input, Key};
#[cfg(any(test, feature = "internals"))]
pub use look::AsDrawn;
pub use look::{Colouring, Look};
pub use notification::Notifier;
pub use pace::Pace;
pub use painter::{Hyperlink, Painter};
pub use width::is_narrow;
