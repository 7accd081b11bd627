//! What a simulated player reads off the emulated screen.

use balda::internals::dictionary::Lang;
use balda::internals::rules::Board;

/// The 5×5 board under its row of column letters.
pub fn board(screen: &str) -> Option<Board> {
    let lines = Vec::from_iter(screen.lines().map(|line| Vec::from_iter(line.chars())));
    let is_header = |line: &Vec<char>| {
        line.iter().filter(|c| !c.is_whitespace()).take(5).copied().eq('a'..='e')
    };
    let header = lines.iter().position(is_header)?;
    let columns: Vec<usize> = ('a'..='e')
        .map(|name| lines[header].iter().position(|&c| c == name))
        .collect::<Option<_>>()?;
    let row = |number| {
        let line = lines[header..]
            .iter()
            .find(|line| line.iter().find(|c| !c.is_whitespace()) == Some(&number))?;
        Some(String::from_iter(
            columns
                .iter()
                .map(|&at| line.get(at).copied().filter(char::is_ascii_uppercase).unwrap_or('.')),
        ))
    };
    Board::parse(&('1'..='5').map(row).collect::<Option<Vec<_>>>()?.join("/"), Lang::En).ok()
}

/// The start word, which is the middle row.
pub fn start_word(board: &Board) -> String {
    board.rows().swap_remove(2)
}

/// Who made the last move and its word, from a line such as `p17: BRAIN +5`.
pub fn last_move(screen: &str) -> Option<(&str, &str)> {
    screen.lines().rev().find_map(|line| {
        let (name, rest) = line.trim().split_once(": ")?;
        Some((name, rest.split_once(" +")?.0)).filter(|_| !name.contains(' '))
    })
}
