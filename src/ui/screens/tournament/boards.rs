//! The boards of the games in play, side by side, for a large terminal or a projector.

use ratatui::layout::Size;

use crate::protocol::{LivePosition, Summary};
use crate::ui::screens::prelude::*;
use crate::ui::widgets::board::{BoardView, Trace};

/// The least room for one game: enough for two names with their scores.
const LEAST_COLUMNS: u16 = 27;
const LEAST_ROWS: u16 = 12;

/// Draws as many of the games as fit, as large as they can be. A click on one is a click on its
/// row of the menu, where the first has this number.
pub fn draw(frame: &mut Frame, area: Rect, games: &[Summary], first_row: usize, world: &World) {
    let Some(first) = games.first() else { return };
    let Some(position) = &first.position else { return };
    let board = board_of(first, position);
    let cell = |across: u16, count: u16| {
        Size::new(area.width / across, area.height / count.div_ceil(across))
    };
    let room = |cell: Size| Size::new(cell.width - 2, cell.height - 2);
    let fits = |cell: Size| {
        cell.width >= LEAST_COLUMNS && cell.height >= LEAST_ROWS && {
            let needed = board.size_in(room(cell));
            needed.width <= room(cell).width && needed.height <= room(cell).height
        }
    };
    let most = (area.width / LEAST_COLUMNS * (area.height / LEAST_ROWS)).min(games.len() as u16);
    let best = (1..=most).rev().find_map(|count| {
        let grids = (1..=count).map(|across| (count, across, cell(across, count)));
        grids
            .filter(|&(.., cell)| fits(cell))
            .max_by_key(|&(.., cell)| board.size_in(room(cell)).height)
    });
    let Some((count, across, cell)) = best else { return };
    for (place, game) in (0..count).zip(games) {
        let (x, y) = (place % across * cell.width, place / across * cell.height);
        let place_of_game = Rect::new(area.x + x, area.y + y, cell.width - 2, cell.height);
        draw_game(frame, place_of_game, game, world);
        frame.clickable(place_of_game, Act::Row(first_row + usize::from(place)));
    }
}

fn board_of<'a>(game: &Summary, position: &'a LivePosition) -> BoardView<'a> {
    let last = position.last_play.as_ref();
    BoardView {
        board: &position.board,
        variant: game.format.variant,
        trace: last.map(|(seat, play)| Trace::of(play, palette::PLAYERS[*seat].tile)),
        draft: None,
        cursor: None,
    }
}

/// The players, with a mark at whoever is to move, and then the board with the last word lit.
fn draw_game(frame: &mut Frame, mut area: Rect, game: &Summary, world: &World) {
    let Some(position) = &game.position else { return };
    let board = board_of(game, position);
    let size = board.size_in(Size::new(area.width, area.height - 2));
    area = area.middle(size.width.max(LEAST_COLUMNS - 2), area.height);
    area.cut_top(u16::from(area.height > size.height + 2));
    for (seat, score) in game.scores.iter().enumerate() {
        let mark = if game.to_move == Some(seat) { '▸' } else { ' ' };
        let name = format!("{mark} {}", describe::seat(world.lang, &game.seats, seat));
        let name = Span::styled(name, palette::PLAYERS[seat].text.bold());
        frame.figure(&mut area, name, score.to_string());
    }
    board.draw_tiles(frame, area.cut_top(size.height).middle(size.width, size.height));
}
