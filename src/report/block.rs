//! The evidence for one failure, in about a screen.

use anstyle::Style;

use super::Options;
use super::diff::{self, Side};
use super::style::{BOLD, DIM, YELLOW, line, name, paint, wrap};
use crate::message::{Locale, Message, report};
use crate::model::{Excerpt, Failure};
use crate::sys;
use crate::text::display::{bytes, pad, safe, truncate, width};

const INDENT: &str = "    ";

/// The rows of a screen, less those of the solver's heading and the case's line.
const SCREEN: usize = 21;
const DIALOGUE_ROWS: usize = 6;
const INPUT_ROWS: usize = 5;
/// What each text gets, however full the screen is.
const FEWEST_ROWS: usize = 3;

/// A failure's message and evidence, as indented lines with colour codes. All of it is safe to
/// show; `anstream::adapter::strip_str` gives the plain text.
pub fn failure_block(message: &Message, failure: &Failure, options: &Options) -> String {
    let locale = options.locale;
    // No label is wider than this one.
    let label_columns = width(&report::expected().render(locale)) + 1;
    let columns = options.width.max(40) - INDENT.len() - label_columns - 2;
    let mut block = Block { rows: Vec::new(), locale, label_columns, columns, full: options.full };
    if !message.is_empty() {
        let message = line(message, locale);
        let rows = wrap(&message, columns + label_columns + 2).into_iter();
        block.rows.extend(rows.map(|row| paint(BOLD, row)));
    }
    if let Some(path) = &failure.input_path {
        block.note(&report::case(), DIM, &[&name(&sys::shown(path))]);
    }
    if let Some(input) = &failure.input {
        let input = labelled(input, &failure.parameters);
        block.excerpt(&report::input(), &input, INPUT_ROWS, LongLines::Cut);
    }
    for (side, row) in failure.difference.iter().flat_map(|d| diff::rows(d, columns)) {
        let label = match side {
            Side::Expected => Some(report::expected()),
            Side::Actual => Some(report::got()),
            Side::Neither => None,
        };
        block.quote(label.as_ref(), &row);
    }

    let hints: Vec<_> = failure.hints.iter().map(|hint| line(hint, locale)).collect();
    let hints: Vec<_> = hints.iter().map(|hint| wrap(hint, columns + 2)).collect();
    let dialogue = failure.dialogue.as_ref().map(last_lines);
    let texts = [
        (report::expected(), &failure.expected, LongLines::Cut),
        (report::dialogue(), &dialogue, LongLines::Cut),
        (report::output(), &failure.output, LongLines::Cut),
        (report::printed(), &failure.printed, LongLines::Cut),
        (report::checker(), &failure.checker, LongLines::Wrap),
        (report::stderr(), &failure.stderr, LongLines::Wrap),
    ];
    // The texts share the rows that are left on the screen.
    let mut texts_left = texts.iter().filter(|(_, text, _)| text.is_some()).count();
    for (label, text, long_lines) in texts {
        let Some(text) = text else { continue };
        let fewest = if label == report::dialogue() { DIALOGUE_ROWS + 1 } else { FEWEST_ROWS };
        let free = SCREEN.saturating_sub(block.rows.len() + hints.concat().len());
        block.excerpt(&label, text, (free / texts_left).max(fewest), long_lines);
        texts_left -= 1;
    }
    for hint in hints {
        block.note(&report::hint(), YELLOW, &hint);
    }
    block.rows.iter().map(|row| format!("{INDENT}{row}\n")).collect()
}

/// The end of a dialogue, which is the part that shows why it failed.
fn last_lines(dialogue: &Excerpt) -> Excerpt {
    let text = if dialogue.omitted > 0 { &dialogue.tail } else { &dialogue.head };
    let lines: Vec<_> = text.lines().collect();
    let start = lines.len().saturating_sub(DIALOGUE_ROWS);
    let gap = (start > 0 || dialogue.omitted > 0).then_some("…");
    Excerpt {
        head: gap.iter().chain(&lines[start..]).map(|line| format!("{line}\n")).collect(),
        ..Excerpt::default()
    }
}

/// Puts the parameter's name before each line, if each line is one argument.
fn labelled(input: &Excerpt, names: &[String]) -> Excerpt {
    if input.omitted > 0 || input.head.lines().count() != names.len() {
        return input.clone();
    }
    let lines =
        names.iter().zip(input.head.lines()).map(|(name, line)| format!("{name} = {line}\n"));
    Excerpt { head: lines.collect(), ..Excerpt::default() }
}

#[derive(Clone, Copy, PartialEq)]
enum LongLines {
    Cut,
    Wrap,
}

struct Block {
    rows: Vec<String>,
    locale: Locale,
    label_columns: usize,
    /// The columns that are left for quoted text.
    columns: usize,
    /// Whether no row and no line is cut.
    full: bool,
}

impl Block {
    fn label(&self, label: Option<&Message>) -> String {
        pad(&label.map(|label| label.render(self.locale)).unwrap_or_default(), self.label_columns)
    }

    /// Adds rows of banrye's own words.
    fn note(&mut self, label: &Message, style: Style, rows: &[&str]) {
        for (i, row) in rows.iter().enumerate() {
            self.rows.push(paint(style, &self.label((i == 0).then_some(label))) + row);
        }
    }

    /// Adds a row of a file's or a program's text, behind a bar so that it cannot pass for banrye's.
    fn quote(&mut self, label: Option<&Message>, row: &str) {
        let gap = if row.is_empty() { "" } else { " " };
        self.rows.push(format!("{}{gap}{row}", paint(DIM, &(self.label(label) + "│"))));
    }

    /// Adds both ends of a text, in at most `limit` rows.
    fn excerpt(&mut self, label: &Message, text: &Excerpt, limit: usize, long_lines: LongLines) {
        let is_prose = long_lines == LongLines::Wrap;
        // Without a limit, a text that was not kept whole has its gap between its two ends.
        let limit = if self.full { usize::MAX } else { limit };
        let fit = |line: &str| -> Vec<String> {
            if self.full {
                return vec![safe(line).into_owned()];
            }
            if !is_prose {
                return vec![truncate(&safe(line), self.columns).into_owned()];
            }
            let line = line.replace('\t', "    ");
            let line = safe(&line);
            let line = truncate(&line, 2 * self.columns);
            wrap(&line, self.columns).into_iter().map(String::from).collect()
        };
        let mut rows: Vec<_> = text.head.lines().flat_map(fit).collect();
        let in_head = rows.len();
        // The tail starts inside a line.
        rows.extend(text.tail.lines().skip(1).flat_map(fit));

        if text.omitted > 0 || rows.len() > limit {
            let in_tail = if text.omitted > 0 { rows.len() - in_head } else { rows.len() };
            let last = (if is_prose { limit / 2 } else { (limit - 1) / 3 }).min(in_tail);
            let first = (limit - 1 - last).min(in_head);
            let gap = if text.omitted > 0 {
                let size = (text.head.len() + text.tail.len()) as u64 + text.omitted;
                report::size_in_all(bytes(size))
            } else {
                report::more_lines(rows.len() - first - last)
            };
            rows.splice(first..rows.len() - last, [paint(DIM, &gap.render(self.locale))]);
        }
        for (i, row) in rows.iter().enumerate() {
            self.quote((i == 0).then_some(label), row);
        }
    }
}
