//! One page that needs nothing else. It holds the run as JSON, and its script draws what is asked for.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Value, json};

use super::document::{Document, Run, SolverResults, title};
use super::human::summary::{headline, scope, verdicts};
use super::json::milliseconds;
use super::spool::Spool;
use super::words::group_name;
use super::{verdict_name, write_json};
use crate::message::{Locale, Message, report};
use crate::model::{CaseReport, Failure, Status, Summary};
use crate::text::shell::shell_words;

/// Past this much evidence, only each solver's first failure keeps its own, so the page stays quick.
const MOST_EVIDENCE: usize = 8 << 20;
/// Marks where the data goes, which may be too large to format in memory.
const DATA_PLACE: &str = "\0";

pub struct Html {
    locale: Locale,
    /// The items of a JSON array. Each is a `Row` of page.js.
    rows: Spool,
    /// The hash of the page's data so far.
    hasher: blake3::Hasher,
    /// How many bytes the rows with evidence take.
    evidence: usize,
    /// The last solver with an unexpected failure.
    explained: Option<usize>,
}

impl Html {
    pub fn new(locale: Locale) -> Self {
        Self {
            locale,
            rows: Spool::new(),
            hasher: blake3::Hasher::new(),
            evidence: 0,
            explained: None,
        }
    }

    fn solver(&self, solver: &SolverResults) -> Value {
        let solver_info = &solver.solver_info;
        let groups = solver
            .groups()
            .iter()
            .map(|group| json!([group_name(group).render(self.locale), group.score().to_string()]));
        json!({
            "problem": solver_info.problem,
            "title": solver_info.title,
            "name": solver_info.solver,
            "passed": solver.passed,
            "cases": solver.cases(),
            "score": solver.score().map(|score| score.to_string()),
            "groups": groups.collect::<Value>(),
            "limit": milliseconds(solver_info.limits.time),
            "neverFailed": solver.never_failed(self.locale),
        })
    }
}

/// The messages that the page's script uses, by their codes.
fn words(locale: Locale) -> Value {
    use report::*;
    #[rustfmt::skip]
    let messages = [
        input(), expected(), got(), dialogue(), output(), printed(), checker(), stderr(), cached(),
        build(), details(), ends_here(), bytes_left_out("{0}"), hint_before(), an_expected_failure(),
        evidence_left_out(), score_column(), solver_column(), passed_column(), time_column(),
        previous("{0}"), next("{0}"), problem_pages(), solver_pages(), case_pages(),
        results_shown("{0}", "{1}"), no_result(), search(), only_failed(), skips_and_warnings(),
        theme(), reruns(), solved(),
    ];
    messages.iter().map(|message| (message.code(), message.render(locale))).collect()
}

/// JSON that cannot end the element in which it stands.
fn embedded(value: &impl Serialize) -> io::Result<String> {
    let mut text = Vec::new();
    write_json(&mut text, value)?;
    Ok(String::from_utf8_lossy(&text).trim_end().replace('<', r"\u003c"))
}

impl Document for Html {
    fn add(&mut self, solver: usize, case_report: &CaseReport) -> io::Result<()> {
        let CaseReport { case, verdict, usage, message, failure, is_cached, .. } = case_report;
        let is_expected = case_report.is_expected();
        let is_first = !is_expected && self.explained.replace(solver) != Some(solver);
        let kept = failure.as_ref().filter(|_| is_first || self.evidence < MOST_EVIDENCE);
        let is_cut = failure.is_some() && kept.is_none();
        let worded = |message: &Message| Message::verbatim(message.render(self.locale));
        let kept = kept.map(|failure| Failure {
            hints: failure.hints.iter().map(worded).collect(),
            ..Failure::clone(failure)
        });
        let cpu = milliseconds(usage.cpu);
        let row = embedded(&(
            solver,
            case,
            verdict,
            is_expected,
            cpu,
            usage.memory_kb,
            worded(message),
            is_cached,
            &kept,
            is_cut,
        ))?;
        self.evidence += kept.map_or(0, |_| row.len());
        let is_first_row = self.hasher.count() == 0;
        let row = if is_first_row { row } else { format!(",\n{row}") };
        self.hasher.update(row.as_bytes());
        self.rows.push(&row)
    }

    fn write(&mut self, run: &Run, summary: &Summary, out: &mut dyn Write) -> io::Result<()> {
        let locale = self.locale;
        let skipped = report::skipped().render(locale);
        let skips = run.skips.iter().map(|skip| {
            let title = title(&skip.problem, skip.solver.as_deref());
            format!("{skipped} {title}: {}", skip.reason.render(locale))
        });
        let notes = skips.chain(run.warnings.iter().map(|warning| warning.message.render(locale)));
        let counts = summary
            .verdicts
            .iter()
            .map(|(&verdict, count)| json!([verdict, verdict_name(verdict).render(locale), count]));
        let about = embedded(&json!({
            "ok": summary.status == Status::Ok,
            "status": headline(summary, locale),
            "skipped": summary.skipped,
            "scope": scope(summary, locale),
            "totals": verdicts(summary, locale),
            "verdicts": counts.collect::<Value>(),
            "words": words(locale),
            "rerun": summary.rerun.as_deref().map(shell_words),
            "authors": {"problems": run.authors.problems(), "rows": run.authors.rows()},
            "notes": notes.collect::<Value>(),
            "solvers": run.solvers.iter().map(|solver| self.solver(solver)).collect::<Value>(),
        }))?;
        let page = format!(
            include_str!("page.html"),
            lang = if locale == Locale::Ko { "ko" } else { "en" },
            noscript = report::needs_javascript().render(locale),
            // The data cannot contain its own hash, so no text in it can pass for the page's script.
            nonce = self.hasher.update(about.as_bytes()).finalize(),
            style = include_str!("page.css"),
            script = include_str!("page.js"),
            data = DATA_PLACE,
        );
        let (before, after) = page.split_once(DATA_PLACE).expect("the page has a place for data");
        writeln!(out, "{before}[{about},[")?;
        io::copy(&mut self.rows.reader()?, out)?;
        write!(out, "]]{after}")
    }
}
