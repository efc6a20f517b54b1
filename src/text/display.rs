//! Text that is safe to show on a terminal, and lines up there.

use std::borrow::Cow;
use std::fmt::Write;
use std::path::Path;
use std::time::Duration;

use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;

use crate::sys;

/// Whether `c` would act on a terminal, show nothing, or pass for a plain space.
pub fn is_invisible(c: char) -> bool {
    c.is_control()
        || matches!(c,
            '\u{a0}' | '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{1680}' | '\u{180e}'
            | '\u{2000}'..='\u{200f}' | '\u{2028}'..='\u{202f}' | '\u{205f}'..='\u{206f}'
            | '\u{3000}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}' | '\u{fff9}'..='\u{fffb}'
            | '\u{e0000}'..='\u{e007f}')
}

/// `text` on one line, with each invisible character as an escape: `\t`, `\x1b`, `\u{a0}`.
pub fn safe(text: &str) -> Cow<'_, str> {
    escape(text, is_invisible)
}

/// Makes a path [`safe`]. BaekjoonHub's U+2005 is shown as the space that a user may type for it.
pub fn safe_path(path: &Path) -> String {
    safe(&sys::shown(path).replace('\u{2005}', " ")).into_owned()
}

/// A name as a keyboard gives it: composed, and with plain spaces.
pub fn as_typed(name: &str) -> String {
    name.nfc().map(|c| if c.is_whitespace() && !c.is_control() { ' ' } else { c }).collect()
}

/// Escapes what [`safe`] does, except line breaks.
pub fn safe_lines(text: &str) -> Cow<'_, str> {
    escape(text, |c| c != '\n' && is_invisible(c))
}

fn escape(text: &str, hidden: impl Fn(char) -> bool) -> Cow<'_, str> {
    if !text.contains(&hidden) {
        return text.into();
    }
    let mut shown = String::with_capacity(text.len() + 8);
    for c in text.chars() {
        match c {
            c if !hidden(c) => shown.push(c),
            '\t' | '\n' | '\r' | '\u{80}'.. => shown.extend(c.escape_default()),
            c => _ = write!(shown, "\\x{:02x}", u32::from(c)),
        }
    }
    shown.into()
}

/// The columns that `c` takes. In decomposed Hangul, the first letter takes the syllable's two.
pub fn char_width(c: char) -> usize {
    c.width().unwrap_or(0)
}

/// The columns that a safe text takes.
pub fn width(text: &str) -> usize {
    text.chars().map(char_width).sum()
}

/// `text`, with spaces after it up to `columns`.
pub fn pad(text: &str, columns: usize) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(width(text)))
}

/// `text` in at most `columns`, ending in `…` where it is cut.
pub fn truncate(text: &str, columns: usize) -> Cow<'_, str> {
    let (mut used, mut cut) = (0, 0);
    for (at, c) in text.char_indices() {
        used += char_width(c);
        if used > columns {
            return format!("{}{}", &text[..cut], if columns > 0 { "…" } else { "" }).into();
        }
        if used < columns {
            cut = at + c.len_utf8();
        }
    }
    text.into()
}

/// A size in judges' units, where a KB is 1,024 bytes: "64 MB", "8.9 MB", "512 B".
pub fn bytes(count: u64) -> String {
    match count {
        0..0x400 => format!("{count} B"),
        0x400..0x10_0000 => format!("{} KB", decimal(count as f64 / 1024.0, 1)),
        _ => format!("{} MB", decimal(count as f64 / 1024.0 / 1024.0, 1)),
    }
}

/// A time as people write it: "0.4 ms", "200 ms", "1.5 s".
pub fn duration(time: Duration) -> String {
    let ms = time.as_secs_f64() * 1000.0;
    match ms {
        ..999.5 => format!("{} ms", decimal(ms, usize::from(ms < 10.0))),
        _ => format!("{} s", decimal(ms / 1000.0, 2)),
    }
}

/// Writes an estimated time, which has two digits at most and may be hours: "12 s", "3.5 h".
pub fn long_duration(time: Duration) -> String {
    let two_digits = |x: f64| decimal(x, usize::from(x < 10.0));
    match time.as_secs_f64() {
        ..1.0 => duration(time),
        seconds @ ..120.0 => format!("{} s", two_digits(seconds)),
        seconds @ ..7200.0 => format!("{} min", two_digits(seconds / 60.0)),
        seconds @ ..360_000.0 => format!("{} h", two_digits(seconds / 3600.0)),
        _ => "100+ h".into(),
    }
}

/// Rounds to this many decimals, and drops the zeros at the end.
fn decimal(x: f64, decimals: usize) -> String {
    let text = format!("{x:.decimals$}");
    if decimals == 0 { text } else { text.trim_end_matches('0').trim_end_matches('.').to_owned() }
}

/// Groups the digits, as in "352,715".
pub fn thousands(count: u64) -> String {
    indicatif::HumanCount(count).to_string()
}

/// The known word that `word` is most likely a slip for.
pub fn nearest<'a>(word: &str, known: &[&'a str]) -> Option<&'a str> {
    let word = word.to_lowercase();
    let scored = known.iter().map(|known| (strsim::jaro_winkler(&word, known), *known));
    scored.filter(|(score, _)| *score > 0.78).max_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn invisible_characters_become_escapes() {
        let text = "한\x1b[2J\t\r\n\x7f\u{9b}\u{202e}\u{a0}";
        assert_eq!(safe(text), r"한\x1b[2J\t\r\n\x7f\u{9b}\u{202e}\u{a0}");
        assert_eq!(safe_lines("a\r\nb"), "a\\r\nb");
    }

    #[test]
    fn hangul_takes_two_columns_in_either_form() {
        for text in ["양궁대회".to_owned(), "양궁대회".nfd().collect()] {
            assert_eq!(pad(&text, 10), format!("{text}  "));
            assert_eq!(truncate(&text, 8), text);
            for columns in [5, 6] {
                assert_eq!(truncate(&text, columns).nfc().collect::<String>(), "양궁…");
            }
        }
    }

    #[test]
    fn sizes_and_times_are_short() {
        assert_eq!(
            [0, 1536, 9120 << 10, 100 << 20].map(bytes),
            ["0 B", "1.5 KB", "8.9 MB", "100 MB"]
        );
        let times = [0, 420, 200_000, 999_900, 1_500_000, 10_000_000].map(Duration::from_micros);
        assert_eq!(times.map(duration), ["0 ms", "0.4 ms", "200 ms", "1 s", "1.5 s", "10 s"]);
    }
}
