//! The sequences that set a client's terminal up, ask it about itself, and put it back.

use termina::OneBased;
use termina::escape::csi::{
    Csi, Cursor, DecPrivateMode, DecPrivateModeCode as Code, Mode, Sgr, Window,
};
use termina::escape::osc::{ColorOrQuery, DynamicColorNumber, Osc, Selection};

/// With these, clicks, drags, pastes and changes of focus are reported.
const REPORTS: [Code; 5] = [
    Code::MouseTracking,
    Code::ButtonEventMouse,
    Code::SGRMouse,
    Code::BracketedPaste,
    Code::FocusTracking,
];

pub(super) fn switch(code: Code, on: bool) -> Csi {
    let mode = DecPrivateMode::Code(code);
    Csi::Mode(if on { Mode::SetDecPrivateMode(mode) } else { Mode::ResetDecPrivateMode(mode) })
}

/// Goes to the alternate screen, saves the title, and asks for the background and the encoding.
pub fn set_up() -> String {
    let screen = switch(Code::ClearAndEnableAlternateScreen, true);
    let title = Csi::Window(Box::new(Window::PushWindowTitle));
    format!("{screen}{title}{}{}", full_screen_modes(true), ask_for_encoding())
}

/// Switches the reports on and wrapping off, or the other way. Sending it twice does no harm.
pub fn full_screen_modes(on: bool) -> String {
    let modes =
        REPORTS.map(|code| switch(code, on)).into_iter().chain([switch(Code::AutoWrap, !on)]);
    let question = Osc::ChangeDynamicColors(
        DynamicColorNumber::TextBackgroundColor,
        vec![ColorOrQuery::Query],
    );
    // The background is asked for each time, so Ctrl-L follows a terminal that has changed its own.
    modes.map(|mode| mode.to_string()).chain(on.then(|| question.to_string())).collect()
}

/// Prints a character of three bytes on row 2, and asks where the cursor is. A terminal that does
/// not read UTF-8 has moved it by more than one column.
fn ask_for_encoding() -> String {
    let [line, col] = [1, 0].map(OneBased::from_zero_based);
    let go = Cursor::Position { line, col };
    let ask = Cursor::RequestActivePositionReport;
    format!("{}▸{}", Csi::Cursor(go), Csi::Cursor(ask))
}

/// Puts text on the clipboard of the client's machine, in terminals that allow it.
pub fn copy_to_clipboard(text: &str) -> String {
    Osc::SetSelection(Selection::CLIPBOARD, text).to_string()
}

/// Undoes [`set_up`], and leaves the terminal as it was found.
pub fn restore() -> String {
    [
        Csi::Sgr(Sgr::Reset).to_string(),
        full_screen_modes(false),
        Osc::SetWindowTitle("").to_string(),
        Csi::Window(Box::new(Window::PopWindowTitle)).to_string(),
        switch(Code::ClearAndEnableAlternateScreen, false).to_string(),
        switch(Code::ShowCursor, true).to_string(),
    ]
    .concat()
}
