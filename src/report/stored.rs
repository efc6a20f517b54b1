//! Reads a run's JSON report back. Whatever a release has added to it must have a default here.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;

use super::json::{Coded, CodedFailure, SCHEMA};
use crate::message::{Encoded, Message, report};
use crate::model::{
    Award, CaseReport, Expectation, Failure, GroupScore, Limits, Shard, Skip, SolverInfo,
    SolverOutcome, SolverReport, Status, Summary, Usage, Verdict, Warning,
};

pub struct Stored {
    pub shard: Option<Shard>,
    pub results: Vec<CaseReport>,
    pub solvers: Vec<SolverReport>,
    pub skipped: Vec<Skip>,
    pub warnings: Vec<Warning>,
    /// Only what cannot be worked out from the rest.
    pub summary: Summary,
}

#[derive(Deserialize)]
struct Document {
    schema: u32,
    shard: Option<Shard>,
    results: Vec<Record>,
    solvers: Vec<Solver>,
    skipped: Vec<Coded<Skip>>,
    warnings: Vec<Coded<Warning>>,
    summary: Totals,
}

#[derive(Deserialize)]
struct Record {
    problem: Arc<str>,
    solver: Arc<str>,
    case: Option<Arc<str>>,
    verdict: Verdict,
    cpu_ms: f64,
    wall_ms: f64,
    memory_kb: u32,
    message: Message,
    #[serde(flatten)]
    encoded: Option<Encoded>,
    award: Option<Award>,
    #[serde(default)]
    cached: bool,
    failure: Option<Box<CodedFailure<Failure>>>,
}

#[derive(Deserialize)]
struct Solver {
    problem: Arc<str>,
    title: Option<String>,
    solver: Arc<str>,
    author: Option<String>,
    path: Option<PathBuf>,
    expectation: Expectation,
    outcome: SolverOutcome,
    cases: Option<usize>,
    #[serde(default)]
    groups: Vec<GroupScore>,
    time_limit_ms: f64,
    memory_limit_kb: u64,
    output_limit_bytes: u64,
}

#[derive(Deserialize)]
struct Totals {
    exit_status: u8,
    not_run: u32,
    elapsed_ms: f64,
    rerun: Option<Vec<String>>,
    debug: Option<Vec<String>>,
    profile: Option<Vec<String>>,
}

impl Stored {
    pub fn parse(text: &str) -> Result<Self, Message> {
        let Document { schema, shard, results, solvers, skipped, warnings, summary } =
            serde_json::from_str(text).map_err(|error| Message::verbatim(error.to_string()))?;
        if schema != SCHEMA {
            return Err(report::unknown_schema(schema, SCHEMA));
        }
        let solvers: Vec<_> = solvers.into_iter().map(Solver::into_report).collect();
        let infos = solvers.iter().map(|report| &report.solver_info);
        let infos: HashMap<_, _> =
            infos.map(|info| ((&info.problem, &info.solver), info)).collect();
        let read = |record: Record| match infos.get(&(&record.problem, &record.solver)) {
            Some(&info) => Ok(record.into_report(Arc::clone(info))),
            None => Err(report::unknown_solver(&record.solver)),
        };
        let results = results.into_iter().map(read).collect::<Result<_, _>>()?;
        let skipped = skipped.into_iter().map(decoded_skip).collect();
        let warnings = warnings
            .into_iter()
            .map(|Coded { item, encoded }| Warning {
                message: decoded(encoded, item.message),
                ..item
            })
            .collect();
        let statuses = [Status::Ok, Status::Failed, Status::Interrupted];
        let summary = Summary {
            status: statuses
                .into_iter()
                .find(|&status| status as u8 == summary.exit_status)
                .unwrap_or(Status::Error),
            not_run: summary.not_run as usize,
            elapsed: time(summary.elapsed_ms),
            rerun: summary.rerun,
            debug: summary.debug,
            profile: summary.profile,
            ..Summary::default()
        };
        Ok(Self { shard, results, solvers, skipped, warnings, summary })
    }
}

/// The message that has this code. A report without codes, or from a later release with other
/// codes, falls back on its English text.
pub(super) fn decoded(encoded: Option<Encoded>, english: Message) -> Message {
    encoded.and_then(|encoded| encoded.decode()).unwrap_or(english)
}

pub(super) fn decoded_skip(Coded { item, encoded }: Coded<Skip>) -> Skip {
    Skip { reason: decoded(encoded, item.reason), ..item }
}

pub(super) fn decoded_failure(coded: CodedFailure<Failure>) -> Failure {
    let mut codes = coded.hint_codes.into_iter();
    let hints = coded.failure.hints.into_iter().map(|hint| decoded(codes.next(), hint));
    Failure { hints: hints.collect(), ..coded.failure }
}

impl Record {
    fn into_report(self, solver_info: Arc<SolverInfo>) -> CaseReport {
        let failure = self.failure.map(|coded| Box::new(decoded_failure(*coded)));
        let (cpu, wall) = (time(self.cpu_ms), time(self.wall_ms));
        CaseReport {
            solver_info,
            case: self.case,
            verdict: self.verdict,
            usage: Usage { cpu, wall, memory_kb: self.memory_kb.into() },
            message: decoded(self.encoded, self.message),
            award: self.award,
            failure,
            is_cached: self.cached,
        }
    }
}

impl Solver {
    fn into_report(self) -> SolverReport {
        let Self {
            problem, title, solver, author, path, expectation, outcome, cases, groups, ..
        } = self;
        let limits = Limits {
            time: time(self.time_limit_ms),
            memory: self.memory_limit_kb.saturating_mul(1024),
            output: self.output_limit_bytes,
        };
        SolverReport {
            solver_info: Arc::new(SolverInfo {
                problem,
                title,
                solver,
                author,
                path,
                expectation,
                limits,
            }),
            outcome,
            cases,
            groups,
        }
    }
}

fn time(milliseconds: f64) -> Duration {
    Duration::from_micros((milliseconds * 1000.0).round() as u64)
}
