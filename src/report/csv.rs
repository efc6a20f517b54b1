//! A gradebook: a row for each solver and problem.

use std::io::{self, Write};

use super::document::{Document, Run};
use super::style::name;
use super::workflow::defuse;
use crate::model::{Summary, Verdict};

const COLUMNS: [&str; 11] = [
    "author",
    "problem",
    "solver",
    "verdict",
    "expected",
    "passed",
    "cases",
    "score",
    "max_score",
    "cpu_ms",
    "memory_kb",
];

pub struct Csv;

impl Document for Csv {
    fn write(&mut self, run: &Run, _: &Summary, out: &mut dyn Write) -> io::Result<()> {
        // Without a byte order mark, Excel reads the file in the system's code page.
        out.write_all("\u{feff}".as_bytes())?;
        let mut table =
            csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(out);
        table.write_record(COLUMNS)?;
        for solver in &run.solvers {
            let (solver_info, score) = (&solver.solver_info, solver.score());
            table.write_record([
                cell(solver_info.author.as_deref().unwrap_or_default()),
                cell(&solver_info.problem),
                cell(&solver_info.solver),
                solver.verdict().map_or("", Verdict::code).to_owned(),
                solver_info.expectation.folder().to_owned(),
                solver.passed.to_string(),
                solver.cases().to_string(),
                score.map(|score| score.earned.to_string()).unwrap_or_default(),
                score.and_then(|score| score.most).map(|most| most.to_string()).unwrap_or_default(),
                format!("{:.1}", solver.peak.cpu.as_secs_f64() * 1000.0),
                solver.peak.memory_kb.to_string(),
            ])?;
        }
        for skip in &run.skips {
            let mut row = vec![
                cell(skip.author.as_deref().unwrap_or_default()),
                cell(&skip.problem),
                cell(skip.solver.as_deref().unwrap_or_default()),
                "skipped".into(),
            ];
            row.resize(COLUMNS.len(), String::new());
            table.write_record(row)?;
        }
        table.flush()
    }
}

/// Puts an apostrophe wherever a formula could start: at the front, and after a `;` or a `,`,
/// where a spreadsheet that expects another separator splits the cell.
fn cell(text: &str) -> String {
    let mut cell = String::new();
    let mut is_start = true;
    for c in defuse(&name(text)).chars() {
        if is_start && "=+-@＝＋－＠".contains(c) {
            cell.push('\'');
        }
        is_start = matches!(c, ';' | ',') || (is_start && matches!(c, ' ' | '"'));
        cell.push(c);
    }
    cell
}
