//! One case before one solver: what the solver is fed, and what its run amounts to.

use std::fmt::Write as _;
use std::io::{self, Read, Seek, SeekFrom, Write};

use super::ruling::{Ruling, Trouble};
use super::{Trial, denial};
use crate::check;
use crate::model::{Artifact, Excerpt, Execution, Failure, Mode, Settings, Style, Verdict};
use crate::run::Worker;
use crate::sys::Spool;
use crate::text::value::Value;

/// How a driver's line starts where the arguments do not fit the function.
pub const MISFIT: &str = "!misfit ";

pub struct Hearing<'a> {
    trial: &'a mut Trial,
    settings: &'a Settings,
    /// For a function, the line that asks its driver for the call.
    call: Option<String>,
    /// Whether the answer is a value, as it also is for a program on a function problem.
    has_values: bool,
    expected_value: Option<Value>,
}

impl<'a> Hearing<'a> {
    pub fn new(
        trial: &'a mut Trial,
        artifact: &Artifact,
        settings: &'a Settings,
    ) -> Result<Self, Trouble> {
        let is_function = artifact.style == Style::Function;
        let has_values = is_function || settings.style == Some(Style::Function);
        let arguments = is_function.then(|| trial.arguments()).transpose()?;
        let expected_value = if has_values { trial.expected_value()? } else { None };
        let call = arguments.map(|arguments| {
            let mut line = String::new();
            call(&mut line, &arguments, expected_value.as_ref(), artifact);
            line
        });
        Ok(Self { trial, settings, call, has_values, expected_value })
    }

    pub fn bytes(&self) -> u64 {
        self.trial.bytes()
    }

    pub fn feed(&mut self, stdin: &mut impl Write) -> io::Result<()> {
        if let Some(call) = &self.call {
            return stdin.write_all(call.as_bytes());
        }
        let input = &mut self.trial.input.contents;
        io::copy(&mut input.reader()?, stdin)?;
        if self.settings.checker.mode != Mode::Exact && input.lacks_last_newline()? {
            stdin.write_all(b"\n")?;
        }
        Ok(())
    }

    pub fn rule(&mut self, worker: &Worker, execution: &Execution) -> Result<Ruling, Trouble> {
        let artifact = &worker.setup.artifact;
        let answer = self.answer(worker);
        let mut ruling = match check::fault(execution, worker.setup.limits, artifact) {
            Some((verdict, message)) => Ruling::failed(verdict, artifact.localize(&message)),
            None => self.check(answer.reader())?,
        };
        ruling.answer = self.trial.keeps_answer.then(|| answer.bytes()).transpose()?;
        ruling.usage = execution.usage;
        if let Some(failure) = &mut ruling.failure {
            self.add_evidence(failure, worker, execution)?;
        }
        Ok(ruling)
    }

    fn answer<'w>(&self, worker: &'w Worker) -> &'w Spool {
        if self.call.is_some() { &worker.results } else { &worker.stdout }
    }

    /// The checker's word on the output of a run that ended well.
    pub fn check(&mut self, mut answer: impl Read + Seek) -> Result<Ruling, Trouble> {
        match &mut self.trial.expected {
            _ if self.has_values => self.check_value(answer),
            Some(expected) => {
                let checker = &self.settings.checker;
                Ok(Ruling::checked(check::streams(
                    checker,
                    &mut expected.contents.reader()?,
                    &mut answer,
                )?))
            }
            None => Ok(self.no_answer()),
        }
    }

    fn check_value(&self, mut answer: impl Read) -> Result<Ruling, Trouble> {
        let mut bytes = Vec::new();
        answer.read_to_end(&mut bytes)?;
        let text = String::from_utf8_lossy(&bytes);
        if self.call.is_some() {
            if let Some(why) = text.strip_prefix(MISFIT) {
                return Err(
                    format!("{}: {}", self.trial.input.name.display(), why.trim_end()).into()
                );
            }
            if let Some(why) = text.strip_prefix("!result ") {
                return Ok(Ruling::failed(Verdict::Wa, why.trim_end().to_owned()));
            }
            if text.is_empty() {
                return Ok(Ruling::failed(
                    Verdict::Re,
                    "the program exited before the function returned".into(),
                ));
            }
        }
        Ok(match (Value::parse(&text), &self.expected_value) {
            (Ok(actual), Some(expected)) => {
                Ruling::checked(check::values(&self.settings.checker, expected, &actual))
            }
            (Ok(_), None) => self.no_answer(),
            (Err(error), _) => {
                Ruling::failed(Verdict::Wa, format!("the output is not a value: {}", error.cause))
            }
        })
    }

    fn no_answer(&self) -> Ruling {
        Ruling::failed(Verdict::Na, "no expected output yet".into()).with_hint(
            "`banrye bless` writes it from the reference or, with --solver, from this solver."
                .into(),
        )
    }

    fn add_evidence(
        &mut self,
        failure: &mut Failure,
        worker: &Worker,
        execution: &Execution,
    ) -> io::Result<()> {
        let is_function = self.call.is_some();
        failure.input = excerpt(self.trial.input.contents.reader()?)?;
        if is_function {
            failure.parameters.clone_from(&self.settings.parameters);
            failure.printed = excerpt(worker.stdout.reader())?;
        }
        if failure.difference.is_none() {
            let output = excerpt(self.answer(worker).reader())?;
            failure.output = output.filter(|output| !(is_function && output.head.starts_with('!')));
        }
        failure.hints.extend(denial::hint(&worker.setup.artifact, execution.stderr.as_ref()));
        let localize = |text: &str| worker.setup.artifact.localize(text);
        failure.stderr = (execution.stderr.as_ref()).map(|stderr| Excerpt {
            head: localize(&stderr.head),
            tail: localize(&stderr.tail),
            ..*stderr
        });
        Ok(())
    }
}

/// Adds the line that asks a driver for one call.
pub fn call(
    calls: &mut String,
    arguments: &[Value],
    expected: Option<&Value>,
    artifact: &Artifact,
) {
    let shape = artifact.wants_shape.then(|| expected.map_or(Value::Null, shape));
    calls.push('[');
    for (at, argument) in arguments.iter().chain(&shape).enumerate() {
        let _ = write!(calls, "{}{argument}", if at > 0 { "," } else { "" });
    }
    calls.push_str("]\n");
}

/// The lengths of a value's lists, and nothing of the answer.
fn shape(value: &Value) -> Value {
    value.as_list().map_or(Value::from(0), |list| Value::List(list.iter().map(shape).collect()))
}

fn excerpt(mut text: impl Read + Seek) -> io::Result<Option<Excerpt>> {
    let (mut head, mut tail) = (Vec::new(), Vec::new());
    (&mut text).take(Excerpt::END as u64).read_to_end(&mut head)?;
    let len = text.seek(SeekFrom::End(0))?;
    text.seek(SeekFrom::Start(len.saturating_sub(Excerpt::END as u64).max(head.len() as u64)))?;
    text.take(Excerpt::END as u64).read_to_end(&mut tail)?;
    Ok(Excerpt::from_ends(&head, &tail, len))
}
