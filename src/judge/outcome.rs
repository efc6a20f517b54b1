//! What comes of judging one case.

use std::io;
use std::sync::Arc;

use super::{Program, compile_error, missing_library};
use crate::build::BuildError;
use crate::check::{self, Mismatch};
use crate::message::{Message, system};
use crate::model::{
    Award, Case, CaseReport, Excerpt, Execution, Failure, SolverInfo, Usage, Verdict,
};
use crate::run::RunError;

/// A verdict with its evidence, not yet tied to names.
#[derive(Debug, Clone)]
pub struct Outcome {
    pub verdict: Verdict,
    pub usage: Usage,
    pub message: Message,
    /// The score that the checker gave.
    pub award: Option<Award>,
    pub failure: Option<Box<Failure>>,
    /// The solver's whole output, where the case asked for it.
    pub answer: Option<Vec<u8>>,
}

impl Outcome {
    pub fn accepted() -> Self {
        Self {
            verdict: Verdict::Ac,
            usage: Usage::default(),
            message: Message::default(),
            award: None,
            failure: None,
            answer: None,
        }
    }

    pub fn failed(verdict: Verdict, message: Message) -> Self {
        Self { verdict, message, failure: Some(Box::default()), ..Self::accepted() }
    }

    pub fn judge_error(message: Message) -> Self {
        Self::failed(Verdict::Je, message)
    }

    /// The verdict on a run that broke a limit or crashed. `None` where it ended well.
    pub fn of_fault(execution: &Execution, program: &Program) -> Option<Self> {
        let (verdict, message) = check::fault(execution, program.limits, &program.artifact)?;
        Some(Self::failed(verdict, program.artifact.remap_message(&message)))
    }

    /// CE where the solver is at fault, and else JE.
    pub fn of_build_error(error: BuildError) -> Self {
        Self::of_build_error_with(error, Excerpt::END)
    }

    /// The same with `end` bytes of each end of the compiler's words.
    pub fn of_build_error_with(error: BuildError, end: usize) -> Self {
        match error {
            BuildError::Compile { words, notes } => {
                let words = compile_error::without_noise(&words);
                let mut outcome = Self::failed(Verdict::Ce, compile_error::headline(&words));
                if words.trim() != outcome.message.to_string() {
                    outcome.evidence().stderr =
                        Excerpt::read_ends(io::Cursor::new(&words), end).ok().flatten();
                }
                outcome.evidence().hints = notes;
                outcome.evidence().hints.extend(missing_library::hint(&words, None));
                outcome
            }
            BuildError::Refused(why) => Self::failed(Verdict::Ce, why),
            other => Self::judge_error(other.into()),
        }
    }

    pub fn checked(mismatch: Option<Mismatch>) -> Self {
        mismatch.map_or_else(Self::accepted, |Mismatch { verdict, message, difference, hints }| {
            let failure = Failure { difference: Some(difference), hints, ..Failure::default() };
            Self { failure: Some(Box::new(failure)), ..Self::failed(verdict, message) }
        })
    }

    pub fn evidence(&mut self) -> &mut Failure {
        self.failure.get_or_insert_default()
    }

    pub fn with_hint(mut self, hint: Message) -> Self {
        self.evidence().hints.push(hint);
        self
    }

    pub fn into_report(self, solver_info: &Arc<SolverInfo>, case: Option<&Case>) -> CaseReport {
        let Self { verdict, usage, message, award, mut failure, .. } = self;
        if let Some(failure) = &mut failure {
            failure.input_path = case.map(|case| case.input.clone());
        }
        let (solver_info, case) = (Arc::clone(solver_info), case.map(|case| Arc::clone(&case.id)));
        CaseReport { solver_info, case, verdict, usage, message, award, failure, is_cached: false }
    }
}

/// What came of running a solver on an input for which no answer is known.
pub enum Solved {
    Answer(Vec<u8>),
    Failure(Box<Outcome>),
}

/// Why there is no verdict on the solver.
#[derive(Debug)]
pub enum JudgeError {
    Cancelled,
    /// The message of a JE.
    Failed(Message),
}

impl From<Message> for JudgeError {
    fn from(why: Message) -> Self {
        Self::Failed(why)
    }
}

impl From<io::Error> for JudgeError {
    fn from(error: io::Error) -> Self {
        Self::Failed(error.into())
    }
}

impl From<RunError> for JudgeError {
    fn from(error: RunError) -> Self {
        match error {
            RunError::Cancelled => Self::Cancelled,
            RunError::Io(error) => error.into(),
        }
    }
}

impl From<BuildError> for JudgeError {
    fn from(error: BuildError) -> Self {
        match error {
            BuildError::Cancelled => Self::Cancelled,
            other => Self::Failed(other.into()),
        }
    }
}

impl From<JudgeError> for Message {
    fn from(error: JudgeError) -> Self {
        match error {
            JudgeError::Cancelled => system::interrupted(),
            JudgeError::Failed(why) => why,
        }
    }
}
