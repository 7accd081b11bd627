//! What a simulated player reads off the emulated screen.

use balda::internals::dictionary::{Dictionary, Lang};
use balda::internals::rules::{Board, Variant, legal_moves};

pub const LOBBY: &str = "Quick match";
pub const WELCOME: &str = "Welcome";
pub const NO_ROOM: &str = "Press Enter to sign in";
pub const RULES: &str = "Royal Square";
pub const BOARD: &str = "Esc menu";
pub const MY_TURN: &str = "Your word: █";
pub const GAME_OVER: &str = "Leave the table";

/// The longest legal word that is not on the screen already, as those that were played are.
pub fn word_to_play(screen: &str) -> Option<String> {
    longest_word(&board(screen)?, |word| screen.contains(&format!(" {word} ")))
}

pub fn longest_word(board: &Board, was_played: impl Fn(&str) -> bool) -> Option<String> {
    let start_word = board.rows()[2].parse().ok()?;
    let dictionary = Dictionary::built_in(Lang::En);
    let moves = legal_moves(board, Variant::Classic, &dictionary, [&start_word]);
    moves.into_iter().map(|play| play.word.to_string()).find(|word| !was_played(word))
}

/// The 5×5 board under its row of column letters.
fn board(screen: &str) -> Option<Board> {
    let lines = Vec::from_iter(screen.lines().map(|line| Vec::from_iter(line.chars())));
    let is_header = |line: &Vec<char>| {
        line.iter().filter(|c| !c.is_whitespace()).take(5).copied().eq('a'..='e')
    };
    let header = lines.iter().position(is_header)?;
    let columns: Vec<usize> = ('a'..='e')
        .map(|name| lines[header].iter().position(|&c| c == name))
        .collect::<Option<_>>()?;
    let row = |number| {
        let is_numbered =
            |line: &Vec<char>| line.iter().find(|c| !c.is_whitespace()) == Some(&number);
        let middle = header + lines[header..].iter().position(is_numbered)?;
        let letter = |row: usize, at: usize| {
            lines.get(row)?.get(at).copied().filter(char::is_ascii_uppercase)
        };
        // A large tile has its letter in a corner.
        let is_large = columns[1] - columns[0] > 7;
        let cell =
            |&at: &usize| if is_large { letter(middle + 1, at + 4) } else { letter(middle, at) };
        Some(String::from_iter(columns.iter().map(|at| cell(at).unwrap_or('.'))))
    };
    Board::parse(&('1'..='5').map(row).collect::<Option<Vec<_>>>()?.join("/"), Lang::En).ok()
}

/// Who made the last move, from a line such as `player17: BRAIN +5`.
pub fn last_mover(screen: &str) -> Option<&str> {
    screen.lines().rev().find_map(|line| {
        let (name, rest) = line.trim().split_once(": ")?;
        (rest.contains(" +") && !name.contains(' ')).then_some(name)
    })
}

/// The number in the corner, such as `#17`.
pub fn game_number(screen: &str) -> Option<u32> {
    screen.split_once('#')?.1.split_whitespace().next()?.parse().ok()
}
