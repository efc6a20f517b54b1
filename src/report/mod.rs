//! Turns the stream of events into reports. A format is a [`Reporter`] and a line in [`reporter`].

mod batch_table;
mod block;
mod csv;
mod diff;
mod document;
mod github;
mod html;
mod human;
mod json;
mod junit;
mod live;
mod markdown;
mod marks;
mod matrix;
mod progress;
mod searches;
mod spool;
mod stored;
mod stored_searches;
pub mod style;
#[cfg(test)]
mod tests;
mod words;
pub mod workflow;

use std::io::{self, Write};
use std::path::Path;

pub use block::failure_block;
pub use document::title;
pub use human::summary::{command_lines, skip_lines};
pub use human::warn;
pub use json::{Coded, write_json};
pub use live::LiveCount;
pub use progress::progress;
pub use searches::{SearchCounts, SearchSummary, undecided_label};
pub use stored::Stored;
pub use stored_searches::{SearchOutcome, StoredSearch, StoredSearches};
pub use words::{status_name, verdict_name};

use crate::message::Locale;
use crate::model::Event;

pub trait Reporter: Send {
    fn event(&mut self, event: &Event) -> io::Result<()>;

    /// Whether `event` may write, so that a progress bar must make way for it.
    fn writes_on(&self, event: &Event) -> bool {
        !matches!(event, Event::Progress(_) | Event::Judged(_))
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Format {
    #[default]
    Human,
    Json,
    Junit,
    Github,
    Markdown,
    Html,
    Csv,
}

/// `--report` picks a format by the extension of its file.
const EXTENSIONS: &[(&str, Format)] = &[
    ("txt", Format::Human),
    ("json", Format::Json),
    ("xml", Format::Junit),
    ("md", Format::Markdown),
    ("html", Format::Html),
    ("csv", Format::Csv),
];

impl Format {
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        EXTENSIONS
            .iter()
            .find(|(known, _)| extension.eq_ignore_ascii_case(known))
            .map(|&(_, format)| format)
    }

    pub fn extensions() -> String {
        EXTENSIONS.iter().map(|(known, _)| format!(".{known}")).collect::<Vec<_>>().join(", ")
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Verbosity {
    /// Failures and the summary.
    Quiet,
    #[default]
    Normal,
    /// Every case.
    Verbose,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Options {
    pub locale: Locale,
    pub verbosity: Verbosity,
    /// Whether each problem ends with a table of its solvers against its cases.
    pub matrix: bool,
    /// Whether every case with evidence shows all of it.
    pub full: bool,
    /// Whether warnings go to standard error. Only one reporter of a run should send them there.
    pub shows_warnings: bool,
    /// The terminal's columns.
    pub width: usize,
}

/// The human format always writes colour codes, for `out` to keep or strip.
/// The GitHub format writes only the annotations, which the caller puts after a log.
pub fn reporter(
    format: Format,
    options: &Options,
    out: Box<dyn Write + Send>,
) -> Box<dyn Reporter> {
    match format {
        Format::Human => Box::new(human::Human::new(*options, out)),
        Format::Json => Box::new(json::Json::new(out)),
        Format::Junit => document::reporter(junit::Junit::new(*options), options.locale, out),
        Format::Github => {
            document::reporter(github::Github { options: *options }, options.locale, out)
        }
        Format::Markdown => document::reporter(
            markdown::Markdown { options: *options, room: markdown::MOST_BYTES },
            options.locale,
            out,
        ),
        Format::Html => document::reporter(html::Html::new(options.locale), options.locale, out),
        Format::Csv => document::reporter(csv::Csv, options.locale, out),
    }
}
