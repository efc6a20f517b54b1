//! Where the reports of a run go.

use std::io::{self, BufWriter};
use std::path::PathBuf;

use super::console;
use super::flags::DisplayFlags;
use crate::message::{Message, cli, help};
use crate::model::Event;
use crate::report::workflow::is_github_actions;
use crate::report::{self, Format, Reporter};
use crate::store::Draft;

#[derive(Default, clap::Args)]
#[command(next_help_heading = help::reports_heading())]
pub struct Outputs {
    #[arg(long, value_enum, default_value_t, help = help::format())]
    format: Format,
    #[arg(long = "report", value_name = "FILE", help = help::reports())]
    reports: Vec<PathBuf>,
    #[arg(long, help = help::matrix())]
    matrix: bool,
    #[arg(long, help = help::full())]
    pub full: bool,
}

/// A place for a report that a command writes itself. It must be dropped before the last event.
pub type Sink = (Format, Box<dyn io::Write + Send>);

impl Outputs {
    pub fn new(format: Format, reports: Vec<PathBuf>) -> Self {
        Self { format, reports, ..Self::default() }
    }

    /// The formats that were asked for, as far as they are known ones.
    pub fn formats(&self) -> impl Iterator<Item = Format> {
        self.reports.iter().filter_map(|path| Format::of(path)).chain([self.format])
    }

    /// Opens each report file now, so that one that cannot be written fails before the run.
    pub fn open(&self, display: &DisplayFlags) -> Result<Reporters<'static>, Message> {
        Ok(self.open_except(&[], display)?.0)
    }

    /// Works like [`Self::open`] for a command that writes its `own` formats itself, and returns
    /// the places for those.
    pub fn open_except(
        &self,
        own: &[Format],
        display: &DisplayFlags,
    ) -> Result<(Reporters<'static>, Vec<Sink>), Message> {
        let mut sinks: Vec<Sink> = Vec::new();
        let options = report::Options { matrix: self.matrix, full: self.full, ..display.options() };
        let mut reporters = Reporters::default();
        for path in &self.reports {
            let format = Format::of(path)
                .ok_or_else(|| cli::unknown_report_format(path, Format::extensions()))?;
            let draft = Draft::new(path)?;
            let out: Box<dyn io::Write + Send> = match format {
                Format::Human => Box::new(anstream::StripStream::new(draft.file()?)),
                _ => Box::new(draft.file()?),
            };
            let quiet = report::Options { shows_warnings: false, ..options };
            let out = Box::new(BufWriter::new(out));
            if own.contains(&format) {
                sinks.push((format, out));
            } else {
                reporters.all.push(report::reporter(format, &quiet, out));
            }
            reporters.drafts.push(draft);
        }
        let is_github = self.format == Format::Github || is_github_actions();
        let is_log = matches!(self.format, Format::Human | Format::Github);
        let (format, out) = match is_log {
            true => (Format::Human, console::guarded_stdout(is_github)),
            false => (self.format, console::stdout()),
        };
        if own.contains(&format) {
            sinks.push((format, out));
        } else {
            let reporter = report::reporter(format, &options, out);
            reporters.all.push(report::progress(reporter, options.locale));
        }
        if is_github {
            // A report for programs must stand alone on standard output.
            let out = if is_log { console::stdout() } else { Box::new(io::stderr()) };
            reporters.annotations = Some(report::reporter(Format::Github, &options, out));
        }
        Ok((reporters, sinks))
    }
}

/// Passes each event to several reporters. A file takes its place only when it is whole.
#[derive(Default)]
pub struct Reporters<'a> {
    all: Vec<Box<dyn Reporter>>,
    /// It gets each event last, since workflow commands are turned off until the log has ended.
    annotations: Option<Box<dyn Reporter>>,
    drafts: Vec<Draft>,
    listener: Option<Listener<'a>>,
}

type Listener<'a> = Box<dyn FnMut(&Event) + Send + 'a>;

impl<'a> Reporters<'a> {
    pub fn with_listener(self, listener: impl FnMut(&Event) + Send + 'a) -> Self {
        Self { listener: Some(Box::new(listener)), ..self }
    }

    /// Closes the reports, and puts each file in its place.
    pub fn finish_files(&mut self) -> Result<(), Message> {
        self.all.clear();
        self.drafts.drain(..).try_for_each(Draft::finish)
    }
}

impl Reporter for Reporters<'_> {
    fn event(&mut self, event: &Event) -> io::Result<()> {
        if let Some(listener) = &mut self.listener {
            listener(event);
        }
        self.all.iter_mut().try_for_each(|reporter| reporter.event(event))?;
        if matches!(event, Event::Finished(_)) {
            self.finish_files().map_err(io::Error::other)?;
        }
        self.annotations.iter_mut().try_for_each(|reporter| reporter.event(event))
    }
}
