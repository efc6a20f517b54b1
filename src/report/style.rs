//! Colours, and the fitting of text to a terminal.

use anstyle::{AnsiColor, Style};

use super::Options;
use crate::message::{Locale, Message};
use crate::model::Status;
use crate::text::display::{char_width, safe, width};

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GREEN: Style = AnsiColor::Green.on_default();
pub const RED: Style = AnsiColor::Red.on_default();
pub const YELLOW: Style = AnsiColor::Yellow.on_default();

pub fn paint(style: Style, text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("{style}{text}{style:#}") }
}

/// The word that sums up a run, in the colour of its status.
pub fn paint_status(status: Status, word: &str) -> String {
    let style = match status {
        Status::Ok => GREEN,
        Status::Failed | Status::Error => RED,
        Status::Interrupted => YELLOW,
    };
    paint(style.bold(), word)
}

/// A name, safe to show. Some tools put unusual spaces into names, and those pass as spaces.
pub fn name(text: &str) -> String {
    safe(&text.replace(|c: char| c.is_whitespace() && !c.is_control(), " ")).into_owned()
}

/// A message in the user's language, on one line and safe to show.
pub fn line(message: &Message, locale: Locale) -> String {
    safe(&message.render(locale)).into_owned()
}

/// A message in rows that fit the terminal, each after `indent`.
pub fn paragraph(message: &Message, indent: &str, options: &Options) -> String {
    let text = line(message, options.locale);
    let rows = wrap(&text, options.width - indent.len());
    rows.iter().map(|row| format!("{indent}{row}\n")).collect()
}

/// The end of a safe text in at most `columns`, starting with `…` where it is cut.
pub fn keep_end(text: &str, columns: usize) -> String {
    if width(text) <= columns {
        return text.to_owned();
    }
    let (mut used, mut start) = (1, text.len());
    for (at, c) in text.char_indices().rev().filter(|&(_, c)| char_width(c) > 0) {
        used += char_width(c);
        if used > columns {
            break;
        }
        start = at;
    }
    format!("…{}", &text[start..])
}

/// A safe text in rows of at most `columns`, broken at spaces where it has them.
pub fn wrap(mut text: &str, columns: usize) -> Vec<&str> {
    let mut rows = Vec::new();
    loop {
        let mut used = 0;
        let overflow = text.char_indices().find(|&(at, c)| {
            used += char_width(c);
            used > columns && at > 0
        });
        let Some((end, c)) = overflow else {
            rows.push(text);
            return rows;
        };
        let space = text[..end + c.len_utf8()].rfind(' ').filter(|&at| at > end / 2);
        rows.push(&text[..space.unwrap_or(end)]);
        text = &text[space.map_or(end, |at| at + 1)..];
    }
}
