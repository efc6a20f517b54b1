//! The table of a class or a study group: a row for each author, and a column for each problem.

use std::collections::HashMap;
use std::mem::take;
use std::ops::Range;
use std::sync::Arc;

use super::Options;
use super::style::{BOLD, DIM, GREEN, RED, name, paint};
use crate::message::{Locale, report};
use crate::model::{CaseReport, GroupScore, Skip, SolverReport, Verdict};
use crate::text::display::{pad, truncate, width};

/// The most columns that a name takes.
const WIDEST: usize = 24;
/// The width of the column that counts solved problems.
const SOLVED: usize = 6;

#[derive(Default)]
pub struct BatchTable {
    authors: Vec<String>,
    problems: Vec<Arc<str>>,
    /// The cells, by the indices of their author and their problem.
    cells: HashMap<(usize, usize), Cell>,
    /// The results so far of the solver that is being judged.
    passed: usize,
    judged: usize,
    first_failure: Option<Verdict>,
}

#[derive(serde::Serialize)]
pub struct Cell {
    pub is_solved: bool,
    pub text: String,
}

/// One author's results, with a cell for each problem.
#[derive(serde::Serialize)]
pub struct Row<'a> {
    pub author: &'a str,
    pub solved: usize,
    pub cells: Vec<Option<&'a Cell>>,
}

impl BatchTable {
    pub fn add(&mut self, case_report: &CaseReport) {
        self.judged += usize::from(case_report.case.is_some());
        match case_report.verdict {
            Verdict::Ac => self.passed += 1,
            verdict => _ = self.first_failure.get_or_insert(verdict),
        }
    }

    pub fn close(&mut self, SolverReport { solver_info, groups, .. }: &SolverReport) {
        let (passed, judged) = (take(&mut self.passed), take(&mut self.judged));
        let failure = self.first_failure.take();
        let Some(author) = &solver_info.author else { return };
        let code = failure.unwrap_or(Verdict::Ac).code();
        let text = match GroupScore::total(groups) {
            Some(score) if judged > 0 => format!("{code} {:.0}", score.earned),
            _ if failure.is_some() && judged > 0 => format!("{code} {passed}/{judged}"),
            _ => code.to_owned(),
        };
        let key = (
            index_of(&mut self.authors, author),
            index_of(&mut self.problems, &solver_info.problem),
        );
        // Of two solvers by one author, the one that passes counts.
        if self.cells.get(&key).is_none_or(|cell| !cell.is_solved) {
            self.cells.insert(key, Cell { is_solved: failure.is_none(), text });
        }
    }

    /// Gives a row to an author whose file was not judged. It must come after every verdict.
    pub fn skip(&mut self, skip: &Skip, locale: Locale) {
        let Some(author) = &skip.author else { return };
        let author = index_of(&mut self.authors, author);
        if !skip.problem.is_empty() {
            let key = (author, index_of(&mut self.problems, &skip.problem));
            let text = report::skipped_cell().render(locale);
            self.cells.entry(key).or_insert(Cell { is_solved: false, text });
        }
    }

    /// There are no problems where no solver has an author.
    pub fn problems(&self) -> &[Arc<str>] {
        &self.problems
    }

    /// The rows are sorted by the authors' names.
    pub fn rows(&self) -> Vec<Row<'_>> {
        let row = |at: usize| {
            let cells = (0..self.problems.len()).map(|problem| self.cells.get(&(at, problem)));
            let cells: Vec<_> = cells.collect();
            let solved = cells.iter().flatten().filter(|cell| cell.is_solved).count();
            Row { author: &self.authors[at], solved, cells }
        };
        let mut rows: Vec<_> = (0..self.authors.len()).map(row).collect();
        rows.sort_by_key(|row| row.author);
        rows
    }

    /// Splits the problems over as many tables as it takes to fit the screen.
    pub fn render(&self, options: &Options) -> String {
        let author_columns = self.authors.iter().map(|name| width(&short(name))).max().unwrap_or(0);
        let (rows, mut text) = (self.rows(), String::new());
        let mut start = 0;
        while start < self.problems.len() {
            let mut end = start + 1;
            let mut used = author_columns + SOLVED + 4 + self.columns(start);
            while end < self.problems.len() && used + 2 + self.columns(end) <= options.width {
                used += 2 + self.columns(end);
                end += 1;
            }
            text += &self.table(&rows, start..end, author_columns, options.locale);
            start = end;
        }
        text
    }

    /// The width of a problem's column.
    fn columns(&self, problem: usize) -> usize {
        let cells = (0..self.authors.len()).filter_map(|author| self.cells.get(&(author, problem)));
        cells.map(|cell| width(&cell.text)).fold(width(&short(&self.problems[problem])), usize::max)
    }

    fn table(
        &self,
        rows: &[Row<'_>],
        problems: Range<usize>,
        author_columns: usize,
        locale: Locale,
    ) -> String {
        let shown: Vec<_> = problems.map(|problem| (problem, self.columns(problem))).collect();
        let solved = pad(&report::solved().render(locale), SOLVED);
        let mut heading = format!("{}  {solved}", " ".repeat(author_columns));
        for &(problem, columns) in &shown {
            heading += &format!("  {}", pad(&short(&self.problems[problem]), columns));
        }
        let mut text = paint(BOLD, heading.trim_end());
        for Row { author, solved, cells } in rows {
            let mut row = format!("\n{}  {solved:>SOLVED$}", pad(&short(author), author_columns));
            for &(problem, columns) in &shown {
                let (style, words) = match cells[problem] {
                    Some(cell) => (if cell.is_solved { GREEN } else { RED }, &*cell.text),
                    None => (DIM, "-"),
                };
                row += &format!(
                    "  {}{}",
                    paint(style, words),
                    " ".repeat(columns.saturating_sub(width(words)))
                );
            }
            text += row.trim_end();
        }
        text + "\n\n"
    }
}

fn short(text: &str) -> String {
    truncate(&name(text), WIDEST).into_owned()
}

/// Adds `item` if it is new.
fn index_of<T: PartialEq + Clone>(known: &mut Vec<T>, item: &T) -> usize {
    known.iter().rposition(|other| other == item).unwrap_or_else(|| {
        known.push(item.clone());
        known.len() - 1
    })
}
