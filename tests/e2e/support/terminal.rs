use std::io::{Read, Write};
use std::process::{Child, Command, ExitStatus};
use std::sync::{Arc, Condvar, Mutex};

use pty_process::Size;
use pty_process::blocking::Pty;

use super::{PATIENCE, eventually};

/// A client on a real pty, and the emulated screen that it draws on.
pub struct Terminal {
    pub name: String,
    process: Child,
    pty: Arc<Pty>,
    display: Arc<(Mutex<Display>, Condvar)>,
}

pub struct Display {
    pub emulator: vt100::Parser,
    pub bytes: Vec<u8>,
}

impl Display {
    /// What a person sees, with a block for the cursor where there is nothing under it.
    fn text(&self) -> String {
        let screen = self.emulator.screen();
        let (cursor_row, cursor_column) = screen.cursor_position();
        if screen.hide_cursor() || !screen.alternate_screen() {
            return screen.contents();
        }
        let mut rows = Vec::from_iter(screen.rows(0, u16::MAX));
        let row = &mut rows[usize::from(cursor_row)];
        let mut cells =
            Vec::from_iter(format!("{row:<0$}", usize::from(cursor_column) + 1).chars());
        if cells[usize::from(cursor_column)] == ' ' {
            cells[usize::from(cursor_column)] = '█';
        }
        *row = String::from_iter(cells);
        rows.join("\n")
    }
}

impl Terminal {
    pub fn open(name: &str, client: &Command) -> Self {
        let (pty, pts) = pty_process::blocking::open().unwrap();
        pty.resize(Size::new(24, 80)).unwrap();
        let variables = client.get_envs().filter_map(|(name, value)| Some((name, value?)));
        let command = pty_process::blocking::Command::new(client.get_program());
        let process =
            command.args(client.get_args()).env_clear().envs(variables).spawn(pts).unwrap();
        let emulator = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        let display =
            Arc::new((Mutex::new(Display { emulator, bytes: Vec::new() }), Condvar::new()));
        let pty = Arc::new(pty);
        let (reader, shown) = (Arc::clone(&pty), Arc::clone(&display));
        std::thread::spawn(move || {
            let mut bytes = [0; 65536];
            while let Ok(count @ 1..) = (&*reader).read(&mut bytes) {
                let Ok(mut display) = shown.0.lock() else { return };
                display.emulator.process(&bytes[..count]);
                display.bytes.extend(&bytes[..count]);
                shown.1.notify_all();
            }
        });
        Self { name: name.to_owned(), process, pty, display }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.press_bytes(keys.as_bytes())
    }

    pub fn press_bytes(&mut self, bytes: &[u8]) -> &mut Self {
        (&*self.pty).write_all(bytes).unwrap();
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.display().emulator.set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        self.pty.resize(Size::new(rows, columns)).unwrap();
        self
    }

    pub fn display(&self) -> std::sync::MutexGuard<'_, Display> {
        self.display.0.lock().unwrap()
    }

    pub fn screen(&self) -> String {
        self.display().text()
    }

    #[track_caller]
    pub fn wait_for(&mut self, what: &str, test: impl Fn(&str) -> bool) -> &mut Self {
        let pending = |display: &mut Display| !test(&display.text());
        let timed_out = self
            .display
            .1
            .wait_timeout_while(self.display(), PATIENCE, pending)
            .unwrap()
            .1
            .timed_out();
        assert!(!timed_out, "{} waited in vain for {what}:\n{}", self.name, self.screen());
        self
    }

    #[track_caller]
    pub fn see(&mut self, text: &str) -> &mut Self {
        self.see_any(&[text])
    }

    #[track_caller]
    pub fn see_any(&mut self, texts: &[&str]) -> &mut Self {
        self.wait_for(&format!("{texts:?}"), |screen| {
            texts.iter().any(|text| screen.contains(text))
        })
    }

    #[track_caller]
    pub fn lose(&mut self, text: &str) -> &mut Self {
        self.wait_for(&format!("{text:?} to go"), |screen| !screen.contains(text))
    }

    /// The code that follows some text on the screen.
    #[track_caller]
    pub fn code_after(&mut self, text: &str) -> String {
        let code = |screen: &str| {
            Some(screen.split_once(text)?.1.split_whitespace().next()?.to_owned())
                .filter(|code| code.len() == 10)
        };
        code(&self.wait_for("a code", |screen| code(screen).is_some()).screen()).unwrap()
    }

    /// Clicks the first place where the text stands.
    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        let rows = Vec::from_iter(self.see(text).display().emulator.screen().rows(0, 80));
        let place = |(row, line): (usize, &String)| {
            Some((line[..line.find(text)?].chars().count() + 1, row + 1))
        };
        let (column, row) = rows.iter().enumerate().find_map(place).unwrap();
        self.press(&format!("\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m"))
    }

    #[track_caller]
    pub fn exit(&mut self) -> ExitStatus {
        eventually("the client to exit", || self.process.try_wait().unwrap())
    }

    /// Stops the client with its socket open, as a laptop that goes to sleep does.
    pub fn freeze(&self) {
        use rustix::process::{Pid, Signal, kill_process};
        kill_process(Pid::from_child(&self.process), Signal::STOP).unwrap();
    }

    /// Whether the terminal is as a shell expects it.
    pub fn is_restored(&self) -> bool {
        let display = self.display();
        let screen = display.emulator.screen();
        let no_mouse = screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None;
        no_mouse && !screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste()
    }
}

/// Dropping a terminal is a lost connection: the client gets no chance to say goodbye.
impl Drop for Terminal {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
