//! Markdown, as in a step summary. Users' text stands only in code spans and code blocks.

use std::io::{self, Write};

use super::batch_table::{BatchTable, Cell};
use super::document::{Document, Run, SolverResults, title};
use super::human::summary::{headline, scope, verdicts};
use super::style::{line, name};
use super::workflow::defuse;
use super::{Options, verdict_name};
use crate::message::{Message, report};
use crate::model::{Status, Summary, Verdict};
use crate::text::display::{bytes, duration};
use crate::text::shell::shell_words;

/// The most that GitHub takes as a step's summary.
pub const MOST_BYTES: usize = 1 << 20;
/// Failures beyond these are only in the table.
const FAILURES: usize = 50;

pub struct Markdown {
    pub options: Options,
    /// The most bytes that the text may take.
    pub room: usize,
}

impl Document for Markdown {
    fn write(&mut self, run: &Run, summary: &Summary, out: &mut dyn Write) -> io::Result<()> {
        let locale = self.options.locale;
        let mark = match summary.status {
            Status::Ok if summary.skipped > 0 => "⚠️",
            Status::Ok => "✅",
            _ => "❌",
        };
        let mut parts = vec![format!(
            "## {mark} banrye: {}\n\n{}. {}.\n\n",
            headline(summary, locale),
            scope(summary, locale),
            verdicts(summary, locale)
        )];
        parts.extend(self.authors(&run.authors));
        if let Some(words) = &summary.rerun {
            let label = report::rerun().render(locale);
            parts.push(format!("{label}\n\n{}", block(&shell_words(words))));
        }
        let complaints = run.solvers.iter().filter_map(|solver| solver.failure_text(&self.options));
        parts.extend(
            complaints
                .take(FAILURES)
                .map(|(heading, text)| format!("### {}\n\n{}", code(&heading), block(&text))),
        );
        parts.extend(run.skips.iter().map(|skip| {
            let title = code(&title(&skip.problem, skip.solver.as_deref()));
            format!(
                "**{}** {title}: {}\n\n",
                report::skipped().render(locale),
                code(&line(&skip.reason, locale))
            )
        }));
        if !run.solvers.is_empty() {
            let heads = report::columns().render(locale);
            parts.push(format!("| | {heads} |\n|---|---|---|---|--:|--:|--:|--:|\n"));
            let (failed, others): (Vec<_>, Vec<_>) =
                run.solvers.iter().partition(|solver| solver.has_failed());
            parts.extend(failed.into_iter().chain(others).map(|solver| self.row(solver)));
            parts.push("\n".into());
        }

        let cut = format!("\n{}\n\n", report::rest_left_out().render(locale));
        let mut text = String::new();
        let Some(room) = self.room.checked_sub(cut.len()) else { return Ok(()) };
        for part in parts.iter().map(|part| defuse(part)) {
            if text.len() + part.len() > room {
                text += &cut;
                break;
            }
            text += &part;
        }
        out.write_all(text.as_bytes())
    }
}

impl Markdown {
    /// The lines of the table that has a row for each author.
    fn authors(&self, table: &BatchTable) -> Vec<String> {
        let problems = table.problems();
        if problems.is_empty() {
            return Vec::new();
        }
        let heads: Vec<_> = problems.iter().map(|problem| cell(problem)).collect();
        let solved = report::solved().render(self.options.locale);
        let mut lines = vec![format!(
            "| | {solved} | {} |\n|---|--:|{}\n",
            heads.join(" | "),
            "---|".repeat(heads.len())
        )];
        for row in table.rows() {
            let shown =
                |it: &Cell| format!("{} {}", if it.is_solved { "✅" } else { "❌" }, it.text);
            let cells: Vec<_> = row.cells.iter().map(|it| it.map_or("-".into(), shown)).collect();
            lines.push(format!(
                "| {} | {} | {} |\n",
                cell(row.author),
                row.solved,
                cells.join(" | ")
            ));
        }
        lines.push("\n".into());
        lines
    }

    fn row(&self, solver: &SolverResults) -> String {
        let locale = self.options.locale;
        let has_failed = solver.has_failed();
        let verdict = match (solver.verdict(), has_failed) {
            (None, _) => Message::default(),
            (Some(Verdict::Ac), true) => report::should_fail(report::accepted()),
            (Some(verdict @ Verdict::Ac), false) | (Some(verdict), true) => verdict_name(verdict),
            (Some(verdict), false) => report::as_expected(verdict_name(verdict)),
        };
        format!(
            "| {} | {} | {} | {} | {} / {} | {} | {} | {} |\n",
            if has_failed { "❌" } else { "✅" },
            cell(&solver.solver_info.problem),
            cell(&solver.solver_info.solver),
            verdict.render(locale),
            solver.passed,
            solver.cases(),
            solver.score().map(|score| score.to_string()).unwrap_or_default(),
            duration(solver.peak.cpu),
            bytes(solver.peak.memory_kb * 1024),
        )
    }
}

fn cell(text: &str) -> String {
    code(&name(text)).replace('|', r"\|")
}

/// More backticks than `text` has in a row.
fn fence(text: &str, fewest: usize) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(fewest.max(longest + 1))
}

fn code(text: &str) -> String {
    let (fence, gap) = (fence(text, 1), if text.contains('`') { " " } else { "" });
    format!("{fence}{gap}{text}{gap}{fence}")
}

fn block(text: &str) -> String {
    let fence = fence(text, 3);
    format!("{fence}text\n{text}\n{fence}\n\n")
}
