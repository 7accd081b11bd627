//! Making text from outside safe to show and to log.

use unicode_general_category::{GeneralCategory, get_general_category};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// A base letter and two marks: enough for any accent, too few to climb over other lines.
const MAX_CHARS_PER_CELL: usize = 3;

/// Text with no control, direction or invisible characters, and at most `max` characters.
pub fn plain_text(text: &str, max: usize) -> String {
    // Nearly all text is made of these, each of which is visible and joins with no neighbour.
    if text.chars().all(|c| matches!(c, ' '..='~' | '\u{400}'..='\u{481}' | 'Ґ' | 'ґ')) {
        return text.trim().chars().take(max).collect();
    }
    let spaced = text.chars().map(|c| if c.is_whitespace() { ' ' } else { c });
    // Composing comes last, since an invisible character may have kept a letter from its accent.
    let visible: String = spaced.filter(|&c| is_visible(c)).nfc().collect();
    let cells = visible.trim().graphemes(true);
    cells.flat_map(|cell| cell.chars().take(MAX_CHARS_PER_CELL)).take(max).collect()
}

pub fn is_visible(c: char) -> bool {
    use GeneralCategory::{Control, Format, LineSeparator, ParagraphSeparator, PrivateUse};
    // Terminals disagree on how wide a variation selector makes the character before it.
    let selector = matches!(c, '\u{fe00}'..='\u{fe0f}');
    // These are letters, marks or symbols by their category, but draw nothing.
    let blank = matches!(c, '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
        | '\u{180b}'..='\u{180f}' | '\u{2065}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}'
        | '\u{fff0}'..='\u{fffc}' | '\u{1d159}' | '\u{e0000}'..='\u{e0fff}');
    let category = get_general_category(c);
    !selector
        && !blank
        && !matches!(category, Control | Format | LineSeparator | ParagraphSeparator | PrivateUse)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escape_and_direction_controls_are_dropped() {
        assert_eq!(plain_text("\x1b[2Ja\u{202e}b\u{9b}c\r\nd\u{200b}", 99), "[2Jabc  d");
    }

    #[test]
    fn a_letter_is_composed_across_a_character_that_is_dropped() {
        assert_eq!(plain_text("и\u{200b}\u{306}", 99), "й");
    }

    #[test]
    fn a_tower_of_combining_marks_is_cut_down_and_wide_characters_stay() {
        let tower = format!("ж{}界", "\u{301}".repeat(50));
        assert_eq!(plain_text(&tower, 99), "ж\u{301}\u{301}界");
    }
}
