//! The characters whose width all terminals agree on.

/// Whether a character takes one column on every terminal, and joins with no neighbour.
pub fn is_narrow(c: char) -> bool {
    matches!(c, ' '..='~' | '\u{ae}'..='\u{24f}' | '\u{400}'..='\u{482}' | '\u{48a}'..='\u{52f}'
        | '\u{2190}'..='\u{21ff}' | '\u{2500}'..='\u{25cf}')
}

#[cfg(test)]
mod tests {
    use unicode_segmentation::UnicodeSegmentation;
    use unicode_width::UnicodeWidthStr;

    use super::*;

    #[test]
    fn a_narrow_character_is_one_column_and_one_grapheme_wherever_it_stands() {
        for c in ('\0'..'\u{3000}').filter(|&c| is_narrow(c)) {
            let text = format!("a{c}{c}a");
            assert_eq!((text.width(), text.graphemes(true).count()), (4, 4), "{c:?}");
        }
    }
}
