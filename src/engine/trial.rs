//! A case whose files are open.

use std::path::{Path, PathBuf};

use super::Input;
use crate::model::{Case, Mode, Settings};
use crate::text::contents::Contents;
use crate::text::decode::{self, ReadError};
use crate::text::value::{Value, ValueError};

pub struct Trial {
    pub input: Part,
    pub expected: Option<Part>,
    /// Whether the ruling is to hold the solver's whole output.
    pub keeps_answer: bool,
}

/// The input or the expected output.
pub struct Part {
    /// For messages.
    pub name: PathBuf,
    pub contents: Contents,
}

impl Trial {
    pub fn open(case: &Case, settings: &Settings) -> Result<Self, ReadError> {
        let untouched = settings.checker.mode == Mode::Exact;
        let open = |path: &Path| {
            Contents::open(path, untouched).map(|contents| Part { name: path.into(), contents })
        };
        Ok(Self {
            input: open(&case.input)?,
            expected: case.expected.as_deref().map(open).transpose()?,
            keeps_answer: false,
        })
    }

    /// Of an input that is in no file.
    pub fn of(input: &Input, expected: Option<&[u8]>) -> Self {
        let part =
            |name: &str, bytes: &[u8]| Part { name: name.into(), contents: bytes.to_vec().into() };
        let expected = expected.map(|expected| part("the reference's answer", expected));
        Self { input: part("the input", input.text.as_bytes()), expected, keeps_answer: true }
    }

    pub fn bytes(&self) -> u64 {
        self.input.contents.len()
            + self.expected.as_ref().map_or(0, |expected| expected.contents.len())
    }

    pub fn arguments(&mut self) -> Result<Vec<Value>, String> {
        self.input.parse(Value::parse_all)
    }

    pub fn expected_value(&mut self) -> Result<Option<Value>, String> {
        self.expected.as_mut().map(|expected| expected.parse(Value::parse)).transpose()
    }
}

impl Part {
    fn parse<T>(&mut self, parse: fn(&str) -> Result<T, ValueError>) -> Result<T, String> {
        let name = self.name.display();
        let bytes =
            self.contents.bytes().map_err(|error| format!("cannot read {name}: {error}"))?;
        // Values are never compared as bytes, so they are cleaned even under `exact`.
        let text = decode::decode(&bytes).map_err(|error| format!("{name}: {error}"))?;
        parse(&text).map_err(|error| format!("{name}: {error}"))
    }
}
