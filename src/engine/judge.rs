//! Judges one solver on one case at a time: feeds it, runs it, and checks what it wrote.

use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::Arc;

use super::Trial;
use crate::check::{self, Mismatch};
use crate::model::{
    Artifact, Case, Entrant, Excerpt, Execution, Failure, Judgement, Limits, Mode, Settings, Style,
    Usage, Verdict,
};
use crate::run::{Room, RunError, Worker};
use crate::sys::{Cancel, Spool};
use crate::text::value::Value;

/// A verdict with its evidence, not yet tied to names.
#[derive(Debug, Clone)]
pub struct Ruling {
    pub verdict: Verdict,
    pub usage: Usage,
    pub message: String,
    pub failure: Option<Box<Failure>>,
}

impl Ruling {
    pub fn accepted() -> Self {
        Self {
            verdict: Verdict::Ac,
            usage: Usage::default(),
            message: String::new(),
            failure: None,
        }
    }

    pub fn failed(verdict: Verdict, message: String, failure: Failure) -> Self {
        Self { verdict, usage: Usage::default(), message, failure: Some(Box::new(failure)) }
    }

    pub fn judge_error(message: String) -> Self {
        Self::failed(Verdict::Je, message, Failure::default())
    }

    pub fn into_judgement(self, entrant: &Arc<Entrant>, case: Option<&Case>) -> Judgement {
        let Self { verdict, usage, message, mut failure } = self;
        if let Some(failure) = &mut failure {
            failure.input_path = case.map(|case| case.input.clone());
        }
        let (entrant, case) = (Arc::clone(entrant), case.map(|case| Arc::clone(&case.id)));
        Judgement { entrant, case, verdict, usage, message, failure }
    }

    fn checked(mismatch: Option<Mismatch>) -> Self {
        mismatch.map_or_else(Self::accepted, |Mismatch { verdict, message, difference, hints }| {
            Self::failed(
                verdict,
                message,
                Failure { difference: Some(difference), hints, ..Failure::default() },
            )
        })
    }
}

/// Why there is no verdict on the solver.
enum Trouble {
    Cancelled,
    Judge(String),
}

impl From<String> for Trouble {
    fn from(message: String) -> Self {
        Self::Judge(message)
    }
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        Self::Judge(error.to_string())
    }
}

impl From<RunError> for Trouble {
    fn from(error: RunError) -> Self {
        match error {
            RunError::Cancelled => Self::Cancelled,
            RunError::Io(error) => error.into(),
        }
    }
}

/// Belongs to one thread.
pub struct Judge<'a> {
    artifact: Arc<Artifact>,
    settings: &'a Settings,
    limits: Limits,
    cancel: &'a Cancel,
    worker: Option<(Room, Worker)>,
}

impl<'a> Judge<'a> {
    /// `limits` include the language's allowance.
    pub fn new(
        artifact: Arc<Artifact>,
        settings: &'a Settings,
        limits: Limits,
        cancel: &'a Cancel,
    ) -> Self {
        Self { artifact, settings, limits, cancel, worker: None }
    }

    /// `None` if it was cancelled.
    pub fn judge(&mut self, trial: &mut Trial) -> Option<Ruling> {
        match self.attempt(trial) {
            Ok(ruling) => Some(ruling),
            Err(Trouble::Cancelled) => None,
            Err(Trouble::Judge(message)) => Some(Ruling::judge_error(message)),
        }
    }

    fn attempt(&mut self, trial: &mut Trial) -> Result<Ruling, Trouble> {
        let is_function = self.artifact.style == Style::Function;
        let call = is_function.then(|| trial.call()).transpose()?;
        let has_values = is_function || self.settings.style == Some(Style::Function);
        let expected_value = if has_values { trial.expected_value()? } else { None };

        let room = Room::for_case(trial.bytes());
        // Taken out, so that one that fails is not used again.
        let mut worker = match self.worker.take() {
            Some((its_room, worker)) if its_room == room => worker,
            _ => Worker::new(Arc::clone(&self.artifact), self.limits, room)?,
        };
        let is_exact = self.settings.checker.mode == Mode::Exact;
        let execution = worker.run(
            |stdin| match &call {
                Some(call) => stdin.write_all(call.as_bytes()),
                None => {
                    let input = &mut trial.input.contents;
                    io::copy(&mut input.reader()?, stdin)?;
                    if !is_exact && input.lacks_last_newline()? {
                        stdin.write_all(b"\n")
                    } else {
                        Ok(())
                    }
                }
            },
            self.cancel,
        )?;

        let answer = if is_function { &worker.results } else { &worker.stdout };
        let mut ruling =
            match (check::fault(&execution, self.limits, &self.artifact), &mut trial.expected) {
                (Some((verdict, message)), _) => {
                    Ruling::failed(verdict, self.artifact.localize(&message), Failure::default())
                }
                (None, _) if has_values => {
                    self.check_value(answer, expected_value.as_ref(), trial)?
                }
                (None, Some(expected)) => {
                    let checker = &self.settings.checker;
                    Ruling::checked(check::streams(
                        checker,
                        &mut expected.contents.reader()?,
                        &mut answer.reader(),
                    )?)
                }
                (None, None) => no_answer(trial),
            };
        ruling.usage = execution.usage;
        if let Some(failure) = &mut ruling.failure {
            self.add_evidence(failure, trial, &worker, &execution)?;
        }
        self.worker = Some((room, worker));
        Ok(ruling)
    }

    fn check_value(
        &self,
        answer: &Spool,
        expected: Option<&Value>,
        trial: &Trial,
    ) -> Result<Ruling, Trouble> {
        let mut bytes = Vec::new();
        answer.reader().read_to_end(&mut bytes)?;
        let text = String::from_utf8_lossy(&bytes);
        let wrong = |verdict, message| Ok(Ruling::failed(verdict, message, Failure::default()));
        if self.artifact.style == Style::Function {
            if let Some(why) = text.strip_prefix("!misfit ") {
                return Err(format!("{}: {}", trial.input.name.display(), why.trim_end()).into());
            }
            if let Some(why) = text.strip_prefix("!result ") {
                return wrong(Verdict::Wa, why.trim_end().to_owned());
            }
            if text.is_empty() {
                return wrong(
                    Verdict::Re,
                    "the program exited before the function returned".into(),
                );
            }
        }
        match (Value::parse(&text), expected) {
            (Ok(actual), Some(expected)) => {
                Ok(Ruling::checked(check::values(&self.settings.checker, expected, &actual)))
            }
            (Ok(_), None) => Ok(no_answer(trial)),
            (Err(error), _) => {
                wrong(Verdict::Wa, format!("the output is not a value: {}", error.cause))
            }
        }
    }

    fn add_evidence(
        &self,
        failure: &mut Failure,
        trial: &mut Trial,
        worker: &Worker,
        execution: &Execution,
    ) -> io::Result<()> {
        let is_function = self.artifact.style == Style::Function;
        failure.input = excerpt(trial.input.contents.reader()?)?;
        if is_function {
            failure.printed = excerpt(worker.stdout.reader())?;
        }
        if failure.difference.is_none() {
            let output =
                excerpt(if is_function { &worker.results } else { &worker.stdout }.reader())?;
            failure.output = output.filter(|output| !(is_function && output.head.starts_with('!')));
        }
        failure.stderr = execution.stderr.as_ref().map(|stderr| Excerpt {
            head: self.artifact.localize(&stderr.head),
            omitted: stderr.omitted,
            tail: self.artifact.localize(&stderr.tail),
        });
        Ok(())
    }
}

fn no_answer(trial: &Trial) -> Ruling {
    let hint = format!(
        "if this output is right, save it as the expected output beside {}",
        trial.input.name.display()
    );
    Ruling::failed(
        Verdict::Na,
        "no expected output yet".into(),
        Failure { hints: vec![hint], ..Failure::default() },
    )
}

fn excerpt(mut text: impl Read + Seek) -> io::Result<Option<Excerpt>> {
    let (mut head, mut tail) = (Vec::new(), Vec::new());
    (&mut text).take(Excerpt::END as u64).read_to_end(&mut head)?;
    let len = text.seek(SeekFrom::End(0))?;
    text.seek(SeekFrom::Start(len.saturating_sub(Excerpt::END as u64).max(head.len() as u64)))?;
    text.take(Excerpt::END as u64).read_to_end(&mut tail)?;
    Ok(Excerpt::from_ends(&head, &tail, len))
}
