//! A user's text made safe for a terminal.

/// Characters that a terminal obeys, or that reorder the text around them.
pub(crate) fn is_steering(c: char) -> bool {
    c.is_control() && c != '\n' || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A user's text made safe to show: line breaks stay, and other control characters become `�`.
pub(crate) fn printable(text: &str) -> String {
    text.replace('\t', " ").replace(is_steering, "\u{fffd}")
}

/// Like [`printable`], but a text that quotes something huge loses its middle.
pub(crate) fn abridged(text: &str) -> String {
    const END_BYTES: usize = 1_000;
    if text.len() <= 3 * END_BYTES {
        return printable(text);
    }
    let head = text.floor_char_boundary(END_BYTES);
    let tail = text.ceil_char_boundary(text.len() - END_BYTES);
    printable(&format!("{} ... {}", &text[..head], &text[tail..]))
}

/// Like [`printable`], but every byte keeps its offset so that spans still fit.
pub(crate) fn quotable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            c if is_steering(c) && c != '\t' => safe.push(['?', '¿', '\u{fffd}'][c.len_utf8() - 1]),
            c => safe.push(c),
        }
    }
    safe
}
