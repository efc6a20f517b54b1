//! The report for a person at a terminal.

mod solver;
mod summary;

use std::io::{self, Write};

use super::matrix::Matrix;
use super::style::{YELLOW, paint};
use super::{Options, Reporter, Verbosity};
use crate::model::{Event, Skip, Standing, Warning};
use crate::text::display::safe;
use solver::Table;

pub struct Human {
    options: Options,
    out: Box<dyn Write + Send>,
    /// A solver's lines are held until its last, since they fold and line up together.
    table: Option<Table>,
    matrix: Matrix,
    skips: Vec<Skip>,
}

impl Human {
    pub fn new(options: Options, out: Box<dyn Write + Send>) -> Self {
        // The matrix shows the passes.
        let is_brief = options.matrix && options.verbosity == Verbosity::Normal;
        let verbosity = if is_brief { Verbosity::Quiet } else { options.verbosity };
        let options = Options { width: options.width.max(40), verbosity, ..options };
        Self { options, out, table: None, matrix: Matrix::default(), skips: Vec::new() }
    }

    fn write(&mut self, text: &str) -> io::Result<()> {
        self.out.write_all(text.as_bytes())?;
        self.out.flush()
    }

    fn close_matrix(&mut self) -> io::Result<()> {
        let text = std::mem::take(&mut self.matrix).render(&self.options);
        self.write(&text)
    }

    fn close_table(&mut self, standing: Option<&Standing>) -> io::Result<()> {
        self.table.take().map_or(Ok(()), |table| self.write(&table.render(standing)))
    }
}

impl Reporter for Human {
    fn event(&mut self, event: &Event) -> io::Result<()> {
        match event {
            Event::Started { .. } | Event::Progress(_) => {}
            Event::Warning(warning) => warn(warning, &self.options),
            Event::Skipped(skip) => self.skips.push(skip.clone()),
            Event::SolverStarted(entrant) => {
                if !self.matrix.is_of(&entrant.problem) {
                    self.close_matrix()?;
                }
                self.table = Some(Table::new(entrant, self.options));
            }
            Event::Judged(judgement) => {
                if self.options.matrix {
                    self.matrix.add(judgement);
                }
                let new = || Table::new(&judgement.entrant, self.options);
                self.table.get_or_insert_with(new).add(judgement);
            }
            Event::SolverFinished(standing) => self.close_table(Some(standing))?,
            Event::Finished(summary) => {
                self.close_table(None)?;
                self.close_matrix()?;
                self.write(&summary::render(summary, &self.skips, &self.options))?;
            }
        }
        Ok(())
    }
}

/// Writes to standard error.
pub fn warn(warning: &Warning, options: &Options) {
    let label = paint(YELLOW.bold(), options.locale.pick("warning:", "경고:"));
    let line = format!("{label} {}\n", safe(&warning.message));
    // A closed standard error is no reason to stop judging.
    _ = anstream::stderr().write_all(line.as_bytes());
}
