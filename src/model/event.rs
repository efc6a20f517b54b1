//! The one stream that feeds every reporter.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    Award, Case, Expectation, Failure, GroupScore, Limits, Problem, Solver, Usage, Verdict,
};
use crate::message::Message;

/// `Started` comes first and `Finished` last. Between them, each solver's events stand together,
/// in an order that does not depend on the number of threads. Only `Progress` comes as it happens.
#[derive(Debug, Clone)]
pub enum Event {
    /// `cases` counts the (solver, case) pairs that are planned.
    Started {
        cases: usize,
        shard: Option<Shard>,
    },
    Warning(Warning),
    Progress(Progress),
    Skipped(Skip),
    SolverStarted(Arc<SolverInfo>),
    Judged(CaseReport),
    SolverFinished(SolverReport),
    Finished(Summary),
}

/// Which part of a larger run this is.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shard {
    /// The index counts from 1.
    pub index: u32,
    pub count: u32,
    /// A hash of the names of all pairs, which the shards of one run share.
    pub plan: String,
}

#[derive(Debug, Clone)]
pub enum Progress {
    /// A compiler is at work on this file.
    Building(PathBuf),
    /// This many more pairs are judged or skipped.
    Advanced(usize),
}

/// Something that the user should know, and that changes no verdict.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
pub struct Warning {
    pub path: PathBuf,
    /// Names the path, the cause and the fix.
    pub message: Message,
}

/// A problem, a solver or a source file that was not judged.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skip {
    /// This is empty for a file that belongs to no problem.
    pub problem: Arc<str>,
    pub solver: Option<Arc<str>>,
    /// Whose solver it is, in a batch.
    #[serde(default)]
    pub author: Option<String>,
    /// The solver's file, or the problem's folder.
    #[serde(default, serialize_with = "super::failure::lossy")]
    pub path: Option<PathBuf>,
    /// The cause and the fix.
    pub reason: Message,
    /// Whether it fails the run.
    pub fatal: bool,
}

/// A solver, as entered for one problem.
#[derive(Debug, Clone, PartialEq)]
pub struct SolverInfo {
    pub problem: Arc<str>,
    pub title: Option<String>,
    pub solver: Arc<str>,
    /// Whose it is, in a batch.
    pub author: Option<String>,
    /// The solver's file, where it has one.
    pub path: Option<PathBuf>,
    pub expectation: Expectation,
    pub limits: Limits,
}

impl SolverInfo {
    pub fn new(problem: &Problem, solver: &Solver, limits: Limits) -> Self {
        Self {
            problem: Arc::clone(&problem.id),
            title: problem.settings.title.clone(),
            solver: Arc::clone(&solver.id),
            author: solver.origin.author(),
            path: solver.source.path().map(Into::into),
            expectation: solver.expectation,
            limits,
        }
    }
}

/// The verdict on one solver for one case.
#[derive(Debug, Clone, PartialEq)]
pub struct CaseReport {
    pub solver_info: Arc<SolverInfo>,
    /// This is `None` for a verdict on the solver as a whole, such as CE.
    pub case: Option<Arc<str>>,
    pub verdict: Verdict,
    pub usage: Usage,
    /// This is one line, such as "expected 4, got 5". For AC, it is what a checker said.
    pub message: Message,
    /// The score that the checker gave this case.
    pub award: Option<Award>,
    pub failure: Option<Box<Failure>>,
    /// Whether it is a pass that is remembered, and was not run.
    pub is_cached: bool,
}

impl CaseReport {
    pub fn cached_pass(solver_info: &Arc<SolverInfo>, case: &Case, usage: Usage) -> Self {
        Self {
            solver_info: Arc::clone(solver_info),
            case: Some(Arc::clone(&case.id)),
            verdict: Verdict::Ac,
            usage,
            message: Message::default(),
            award: None,
            failure: None,
            is_cached: true,
        }
    }

    pub fn is_expected(&self) -> bool {
        self.solver_info.expectation.allows(self.verdict)
    }
}

/// How a solver did on all its cases.
#[derive(Debug, Clone, PartialEq)]
pub struct SolverReport {
    pub solver_info: Arc<SolverInfo>,
    pub outcome: SolverOutcome,
    /// This counts the problem's cases. It is `None` where the user named some of them.
    pub cases: Option<usize>,
    /// This is empty where the problem has no groups.
    pub groups: Vec<GroupScore>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SolverOutcome {
    AsExpected,
    /// A case ended in a verdict that the solver's expectation does not allow.
    Failed,
    /// It lies in the folder of a failure, and passed every case.
    NeverFailed,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Summary {
    pub status: Status,
    pub problems: usize,
    pub solvers: usize,
    /// The solvers whose outcome is not as expected.
    pub failed_solvers: usize,
    /// How many problems, solvers and files were not judged.
    pub skipped: usize,
    pub verdicts: BTreeMap<Verdict, usize>,
    /// How many of the verdicts other than AC were expected.
    pub expected_failures: usize,
    /// How many of the passes are remembered ones.
    pub cached: usize,
    /// The pairs that were planned, and left out after `--fail-fast` or an interrupt.
    pub not_run: usize,
    pub elapsed: Duration,
    /// The words of the command that repeats the first failure, not yet quoted for a shell.
    pub rerun: Option<Vec<String>>,
    /// The words of the command that profiles the first solver that is too slow.
    pub profile: Option<Vec<String>>,
    /// The words of the command that runs the first wrong answer or crash on the terminal.
    pub debug: Option<Vec<String>>,
}

/// The exit status, from the best to the worst.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Ok = 0,
    /// A verdict is not as expected.
    Failed = 1,
    /// Wrong usage, bad configuration, a JE, a fatal skip, or nothing was judged.
    Error = 2,
    Interrupted = 130,
}
