//! Where the reports of a run go.

use std::io::{self, BufWriter};
use std::path::PathBuf;

use anyhow::Context;

use super::console;
use super::flags::Look;
use crate::model::Event;
use crate::report::workflow::is_github_actions;
use crate::report::{self, Format, Reporter};
use crate::store::Draft;

#[derive(Default, clap::Args)]
#[command(next_help_heading = "Reports")]
pub struct Outputs {
    /// The form of the report on standard output
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Also write a report to this file, in the form that its extension names (repeatable)
    #[arg(long = "report", value_name = "FILE")]
    reports: Vec<PathBuf>,
    /// Show solvers against cases, and where the cases are thin
    #[arg(long)]
    matrix: bool,
}

impl Outputs {
    /// Fails at once for a file that could not be written.
    pub fn open(&self, look: &Look) -> anyhow::Result<Reporters<'static>> {
        let options = report::Options { matrix: self.matrix, ..look.options() };
        let mut reporters = Reporters::default();
        for path in &self.reports {
            let format = Format::of(path).with_context(|| {
                format!(
                    "{} has no report's extension; use one of: {}",
                    path.display(),
                    Format::extensions()
                )
            })?;
            let draft = Draft::new(path)?;
            let out = anstream::StripStream::new(draft.file()?);
            let out: Box<dyn io::Write + Send> =
                if format == Format::Human { Box::new(out) } else { Box::new(out.into_inner()) };
            let quiet = report::Options { shows_warnings: false, ..options };
            reporters.all.push(report::reporter(format, &quiet, Box::new(BufWriter::new(out))));
            reporters.drafts.push(draft);
        }
        let is_github = self.format == Format::Github || is_github_actions();
        let is_log = matches!(self.format, Format::Human | Format::Github);
        let (format, out) = match is_log {
            true => (Format::Human, console::shielded_stdout(is_github)),
            false => (self.format, console::stdout()),
        };
        reporters
            .all
            .push(report::progress(report::reporter(format, &options, out), options.locale));
        if is_github {
            // A report for programs must stand alone on standard output.
            let out = if is_log { console::stdout() } else { Box::new(io::stderr()) };
            reporters.annotations = Some(report::reporter(Format::Github, &options, out));
        }
        Ok(reporters)
    }
}

/// Tells each of several reporters. A file takes its place only when it is whole.
#[derive(Default)]
pub struct Reporters<'a> {
    all: Vec<Box<dyn Reporter>>,
    /// Told last, since commands count only when the log has ended.
    annotations: Option<Box<dyn Reporter>>,
    drafts: Vec<Draft>,
    listener: Option<Listener<'a>>,
}

type Listener<'a> = Box<dyn FnMut(&Event) + Send + 'a>;

impl<'a> Reporters<'a> {
    pub fn telling(self, listener: impl FnMut(&Event) + Send + 'a) -> Self {
        Self { listener: Some(Box::new(listener)), ..self }
    }
}

impl Reporter for Reporters<'_> {
    fn event(&mut self, event: &Event) -> io::Result<()> {
        self.listener.iter_mut().for_each(|listener| listener(event));
        self.all.iter_mut().try_for_each(|reporter| reporter.event(event))?;
        if matches!(event, Event::Finished(_)) {
            self.all.clear();
            self.drafts.drain(..).try_for_each(Draft::finish).map_err(io::Error::other)?;
        }
        self.annotations.iter_mut().try_for_each(|reporter| reporter.event(event))
    }
}
