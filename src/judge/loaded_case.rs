//! A case whose files are open.

use std::borrow::Cow;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Input;
use crate::message::{Message, judge as say};
use crate::model::{Case, Checker, Mode, Settings};
use crate::text::contents::Contents;
use crate::text::decode;
use crate::text::value::{Value, ValueError};

pub struct LoadedCase {
    pub input: CaseFile,
    pub expected: Option<CaseFile>,
    /// In place of the problem's.
    pub own_checker: Option<Arc<Checker>>,
    /// Whether its files are passed on byte for byte.
    pub untouched: bool,
    /// Whether it is a case of the problem, and not an input that was just made.
    pub is_stored: bool,
    /// Whether a function's arguments are known to be canonical JSON, one a line.
    pub is_canonical: bool,
    /// Whether the outcome is to hold the solver's whole output.
    pub keeps_answer: bool,
}

/// The input or the expected output.
pub struct CaseFile {
    /// For messages.
    pub name: PathBuf,
    pub contents: Contents,
}

impl LoadedCase {
    pub fn open(case: &Case, settings: &Settings) -> Result<Self, Message> {
        let untouched = settings.checker.mode == Mode::Exact;
        let open = |path: &Path| {
            Contents::open(path, untouched).map(|contents| CaseFile { name: path.into(), contents })
        };
        Ok(Self {
            input: open(&case.input)?,
            expected: case.expected.as_deref().map(open).transpose()?,
            own_checker: case.checker.clone(),
            untouched,
            is_stored: true,
            is_canonical: false,
            keeps_answer: false,
        })
    }

    /// Of an input that is in no file.
    pub fn of(input: &Input, expected: Option<&[u8]>) -> Self {
        let part = |name: &str, bytes: &[u8]| CaseFile {
            name: name.into(),
            contents: bytes.to_vec().into(),
        };
        let expected = expected.map(|expected| part("reference.out", expected));
        Self {
            input: part("input.in", input.text.as_bytes()),
            expected,
            own_checker: None,
            untouched: false,
            is_stored: false,
            is_canonical: input.is_canonical(),
            keeps_answer: true,
        }
    }

    pub fn bytes(&self) -> u64 {
        self.input.contents.len()
            + self.expected.as_ref().map_or(0, |expected| expected.contents.len())
    }

    pub fn checker<'a>(&self, settings: &'a Settings) -> Cow<'a, Checker> {
        self.own_checker.as_deref().cloned().map_or(Cow::Borrowed(&settings.checker), Cow::Owned)
    }

    /// As a program gets it.
    pub fn write_input(&mut self, to: &mut impl Write) -> io::Result<()> {
        self.input.write(to, self.untouched)
    }

    /// Nothing where there is none.
    pub fn write_expected(&mut self, to: &mut impl Write) -> io::Result<()> {
        self.expected.as_mut().map_or(Ok(()), |expected| expected.write(to, self.untouched))
    }

    pub fn arguments(&mut self) -> Result<Vec<Value>, Message> {
        self.input.parse(Value::parse_all)
    }

    pub fn expected_value(&mut self) -> Result<Option<Value>, Message> {
        self.expected.as_mut().map(|expected| expected.parse(Value::parse)).transpose()
    }
}

impl CaseFile {
    fn write(&mut self, to: &mut impl Write, untouched: bool) -> io::Result<()> {
        io::copy(&mut self.contents.reader()?, to)?;
        if !untouched && self.contents.lacks_last_newline()? { to.write_all(b"\n") } else { Ok(()) }
    }

    fn parse<T>(&mut self, parse: fn(&str) -> Result<T, ValueError>) -> Result<T, Message> {
        let name = &self.name;
        let bytes = self.contents.bytes().map_err(|error| say::cannot_read(name, error))?;
        // Values are never compared as bytes, so they are cleaned even under `exact`.
        let text = decode::decode(&bytes).map_err(|error| say::in_file(name, error))?;
        parse(&text).map_err(|error| say::in_file(name, Message::from(error)))
    }
}
