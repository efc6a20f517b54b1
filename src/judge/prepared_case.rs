//! A case in the form in which one solver takes it.

use std::io::{self, Cursor, Read, Seek, SeekFrom, Write};

use super::{JudgeError, LoadedCase, call};
use crate::message::{Message, judge as say};
use crate::model::{Artifact, Case, Settings, Style};
use crate::run::{Attempt, InputSize, Run, RunInput, Runner, Worker};
use crate::sys::ScratchReader;
use crate::text::value::Value;

pub struct PreparedCase<'a> {
    pub loaded: &'a mut LoadedCase,
    /// For a function, what its driver is asked.
    pub call: Option<call::Request>,
    /// Whether the answer is a value, as it also is for a whole program on a function problem.
    pub has_values: bool,
    pub expected_value: Option<Value>,
}

impl<'a> PreparedCase<'a> {
    pub fn new(
        loaded: &'a mut LoadedCase,
        artifact: &Artifact,
        settings: &Settings,
    ) -> Result<Self, JudgeError> {
        let is_function = artifact.style == Style::Function;
        let has_values = is_function || settings.style == Some(Style::Function);
        let explain = |why: Message| {
            if settings.style.is_none() { say::taken_for_a_function(why) } else { why }
        };
        // Parsed values take many times the memory of their text, so they are made only if need be.
        let must_parse = is_function && !loaded.is_canonical;
        let arguments = if must_parse { loaded.arguments().map_err(explain)? } else { Vec::new() };
        let expected_value =
            if has_values { loaded.expected_value().map_err(explain)? } else { None };
        let expected = expected_value.as_ref();
        let name = loaded.input.name.clone();
        let in_file = |why| say::in_file(&name, why);
        let call = if must_parse {
            Some(call::request(&arguments, expected, artifact).map_err(in_file)?)
        } else if is_function {
            let bytes = loaded.input.contents.bytes()?;
            let text = String::from_utf8_lossy(&bytes);
            Some(
                call::request(&Vec::from_iter(text.lines()), expected, artifact)
                    .map_err(in_file)?,
            )
        } else {
            None
        };
        Ok(Self { loaded, call, has_values, expected_value })
    }

    pub fn is_call(&self) -> bool {
        self.call.is_some()
    }

    pub fn run<'r>(
        &mut self,
        runner: &'r mut Runner<'_>,
        attempt: Attempt,
    ) -> Result<Run<'r>, JudgeError> {
        let size = InputSize::Case(self.loaded.bytes());
        let mut input = RunInput {
            feed: &mut |stdin, _| match &self.call {
                Some(call) => stdin.write_all(call.line.as_bytes()),
                None => self.loaded.write_input(stdin),
            },
            arguments: &[],
            size,
        };
        Ok(runner.run(attempt, &mut input)?)
    }

    /// What the solver gave in the latest run of `worker`.
    pub fn answer<'w>(
        &self,
        worker: &'w Worker,
        artifact: &Artifact,
    ) -> io::Result<GivenAnswer<'w>> {
        Ok(match &self.call {
            Some(call) => GivenAnswer::Returned(Cursor::new(
                call.answer(worker.outputs.results.bytes()?, artifact),
            )),
            None => GivenAnswer::Printed(worker.outputs.stdout.reader()),
        })
    }
}

/// What a solver gets on its standard input for a stored case.
pub fn standard_input(
    case: &Case,
    settings: &Settings,
    artifact: &Artifact,
) -> Result<Vec<u8>, Message> {
    let mut loaded = LoadedCase::open(case, settings)?;
    if let Some(call) = PreparedCase::new(&mut loaded, artifact, settings)?.call {
        return Ok(call.line.into_bytes());
    }
    let mut input = Vec::new();
    loaded.write_input(&mut input)?;
    Ok(input)
}

/// A solver's answer, to be read. A program's output may be large, and stays in its file.
pub enum GivenAnswer<'w> {
    Returned(Cursor<Vec<u8>>),
    Printed(ScratchReader<'w>),
}

impl GivenAnswer<'_> {
    pub fn into_bytes(mut self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.rewind()?;
        self.read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

impl Read for GivenAnswer<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Returned(line) => line.read(buffer),
            Self::Printed(file) => file.read(buffer),
        }
    }
}

impl Seek for GivenAnswer<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        match self {
            Self::Returned(line) => line.seek(to),
            Self::Printed(file) => file.seek(to),
        }
    }
}
