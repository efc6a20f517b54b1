//! The report for programs. Results are written as they come, one a line.

use std::io::{self, Write};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::ser::Formatter;
use serde_json::{Serializer, json};

use super::Reporter;
use crate::message::{Encoded, Message};
use crate::model::{
    Award, CaseReport, Event, Failure, GroupScore, Shard, SolverReport, Status, Summary, Verdict,
    Warning,
};
use crate::sys;
use crate::text::display::is_invisible;

pub(super) const SCHEMA: u32 = 1;
/// How much text is held before it is written.
const HELD: usize = 64 * 1024;

/// A JSON object that holds a message, with that message's `code` and `arguments` added to it.
#[derive(Serialize, Deserialize)]
pub struct Coded<T> {
    #[serde(flatten)]
    pub(super) item: T,
    #[serde(flatten)]
    pub(super) encoded: Option<Encoded>,
}

impl<T> Coded<T> {
    pub fn new(item: T, message: &Message) -> Self {
        Self { item, encoded: (!message.is_empty()).then(|| message.encoded()) }
    }
}

/// A failure, with the code of each of its hints.
#[derive(Serialize, Deserialize)]
pub(super) struct CodedFailure<F> {
    #[serde(flatten)]
    pub failure: F,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hint_codes: Vec<Encoded>,
}

pub struct Json {
    out: Box<dyn Write + Send>,
    results: List,
    /// These lists are small, so they are held until the results have been written.
    solvers: List,
    skipped: List,
    warnings: List,
    shard: Option<Shard>,
}

impl Json {
    pub fn new(out: Box<dyn Write + Send>) -> Self {
        let text = format!("{{\"schema\":{SCHEMA},\n\"results\":[").into_bytes();
        let [solvers, skipped, warnings] = Default::default();
        Self { out, results: List { text, len: 0 }, solvers, skipped, warnings, shard: None }
    }

    /// Writes whole lines only, so that a progress bar never lands inside one.
    fn write_results(&mut self) -> io::Result<()> {
        let text = &mut self.results.text;
        let end = memchr::memrchr(b'\n', text).map_or(0, |at| at + 1);
        self.out.write_all(text.drain(..end).as_slice())?;
        self.out.flush()
    }

    fn finish(&mut self, summary: &Summary) -> io::Result<()> {
        let mut text = std::mem::take(&mut self.results.text);
        let lists =
            [("solvers", &self.solvers), ("skipped", &self.skipped), ("warnings", &self.warnings)];
        for (name, list) in lists {
            write!(text, "],\n\"{name}\":[")?;
            text.extend(&list.text);
        }
        text.extend(b"],\n\"shard\":");
        encode(&mut text, &self.shard)?;
        text.extend(b",\n\"summary\":");
        encode(&mut text, &totals(summary))?;
        writeln!(text, ",\n\"ok\":{}}}", summary.status == Status::Ok)?;
        self.out.write_all(&text)?;
        self.out.flush()
    }
}

impl Reporter for Json {
    fn event(&mut self, event: &Event) -> io::Result<()> {
        if self.results.text.len() >= HELD && self.writes_on(event) {
            self.write_results()?;
        }
        match event {
            Event::Started { shard, .. } => {
                self.shard.clone_from(shard);
                Ok(())
            }
            Event::Progress(_) | Event::SolverStarted(_) => Ok(()),
            Event::Warning(Warning { path, message }) => {
                let warning = json!({"path": sys::shown(path), "message": message});
                self.warnings.push(&Coded::new(warning, message))
            }
            Event::Skipped(skip) => self.skipped.push(&Coded::new(skip, &skip.reason)),
            Event::Judged(case_report) => {
                self.results.push(&Coded::new(Record::of(case_report), &case_report.message))
            }
            Event::SolverFinished(solver_report) => {
                self.solvers.push(&solver(solver_report))?;
                self.write_results()
            }
            Event::Finished(summary) => self.finish(summary),
        }
    }

    fn writes_on(&self, event: &Event) -> bool {
        match event {
            Event::Judged(_) => self.results.text.len() >= HELD,
            event => matches!(event, Event::SolverFinished(_) | Event::Finished(_)),
        }
    }
}

/// The items of an array, one a line.
#[derive(Default)]
struct List {
    text: Vec<u8>,
    len: usize,
}

impl List {
    fn push(&mut self, item: &impl Serialize) -> io::Result<()> {
        self.text.extend(if self.len == 0 { "\n" } else { ",\n" }.as_bytes());
        self.len += 1;
        encode(&mut self.text, item)
    }
}

#[derive(Serialize)]
struct Record<'a> {
    problem: &'a str,
    solver: &'a str,
    case: Option<&'a str>,
    verdict: Verdict,
    expected: bool,
    cached: bool,
    cpu_ms: f64,
    wall_ms: f64,
    memory_kb: u64,
    message: &'a crate::message::Message,
    #[serde(skip_serializing_if = "Option::is_none")]
    award: Option<Award>,
    #[serde(skip_serializing_if = "Option::is_none")]
    failure: Option<CodedFailure<&'a Failure>>,
}

impl<'a> Record<'a> {
    fn of(case_report: &'a CaseReport) -> Self {
        Self {
            problem: &case_report.solver_info.problem,
            solver: &case_report.solver_info.solver,
            case: case_report.case.as_deref(),
            verdict: case_report.verdict,
            expected: case_report.is_expected(),
            cached: case_report.is_cached,
            cpu_ms: milliseconds(case_report.usage.cpu),
            wall_ms: milliseconds(case_report.usage.wall),
            memory_kb: case_report.usage.memory_kb,
            message: &case_report.message,
            award: case_report.award,
            failure: case_report.failure.as_deref().map(|failure| CodedFailure {
                failure,
                hint_codes: failure.hints.iter().map(Message::encoded).collect(),
            }),
        }
    }
}

fn solver(
    SolverReport { solver_info, outcome, cases, groups }: &SolverReport,
) -> serde_json::Value {
    let total = GroupScore::total(groups);
    json!({
        "problem": solver_info.problem,
        "title": solver_info.title,
        "solver": solver_info.solver,
        "path": solver_info.path.as_deref().map(sys::shown),
        "expectation": solver_info.expectation,
        "outcome": outcome,
        "author": solver_info.author,
        "cases": cases,
        "score": total.map(|score| score.earned),
        "max_score": total.and_then(|score| score.most),
        "groups": groups,
        "time_limit_ms": milliseconds(solver_info.limits.time),
        "memory_limit_kb": solver_info.limits.memory / 1024,
        "output_limit_bytes": solver_info.limits.output,
    })
}

fn totals(summary: &Summary) -> serde_json::Value {
    json!({
        "exit_status": summary.status as u8,
        "problems": summary.problems,
        "solvers": summary.solvers,
        "failed_solvers": summary.failed_solvers,
        "skipped": summary.skipped,
        "verdicts": summary.verdicts,
        "expected_failures": summary.expected_failures,
        "cached": summary.cached,
        "not_run": summary.not_run,
        "elapsed_ms": milliseconds(summary.elapsed),
        "rerun": summary.rerun,
        "debug": summary.debug,
        "profile": summary.profile,
    })
}

pub(super) fn milliseconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1000.0
}

/// Writes a whole document, safe for a terminal as the report is.
pub fn write_json(out: &mut impl Write, document: &impl Serialize) -> io::Result<()> {
    let mut text = Vec::new();
    encode(&mut text, document)?;
    text.push(b'\n');
    out.write_all(&text)
}

fn encode(text: &mut Vec<u8>, value: &impl Serialize) -> io::Result<()> {
    Ok(value.serialize(&mut Serializer::with_formatter(text, Escaping))?)
}

/// Also escapes DEL, C1 and bidi controls, which JSON allows but a terminal would obey, and `##[`,
/// which would start a command in the log of GitHub Actions.
struct Escaping;

impl Formatter for Escaping {
    fn write_string_fragment<W>(&mut self, out: &mut W, text: &str) -> io::Result<()>
    where
        W: ?Sized + Write,
    {
        let defused;
        let mut text = text;
        if text.contains("##[") {
            defused = text.replace("##[", r"##\u005b");
            text = &defused;
        }
        while let Some((at, hidden)) = text.match_indices(is_invisible).next() {
            out.write_all(&text.as_bytes()[..at])?;
            hidden.encode_utf16().try_for_each(|unit| write!(out, "\\u{unit:04x}"))?;
            text = &text[at + hidden.len()..];
        }
        out.write_all(text.as_bytes())
    }
}
