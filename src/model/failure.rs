//! The evidence for a verdict other than AC. All of it is small, however large the case was.

use std::io::{self, Read, Seek, SeekFrom};
use std::path::PathBuf;

use serde::{Deserialize, Serialize, Serializer};

use crate::message::Message;
use crate::sys;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Failure {
    /// The case's input file, where it has one.
    #[serde(serialize_with = "lossy")]
    pub input_path: Option<PathBuf>,
    pub input: Option<Excerpt>,
    /// The names of the values in `input`, where they are known.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub parameters: Vec<String>,
    /// Where the output left the expected one (WA, PE).
    pub difference: Option<Difference>,
    /// What the solver wrote, where there is no difference to show (NA, RE, OLE).
    pub output: Option<Excerpt>,
    /// The expected output, where a checker has compared and there is no one place to show.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub expected: Option<Excerpt>,
    /// What a checker or an interactor said, where that is more than the message.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub checker: Option<Excerpt>,
    /// The end of what a solver and an interactor said to each other.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dialogue: Option<Excerpt>,
    /// What a function printed. It is never compared.
    pub printed: Option<Excerpt>,
    /// The solver's standard error, or the compiler's words (CE).
    pub stderr: Option<Excerpt>,
    /// What the user might do about it, a sentence each.
    pub hints: Vec<Message>,
}

/// A text, or the two ends of a long one. It is raw: a reporter makes it safe to show.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Excerpt {
    pub head: String,
    /// How many bytes are left out between `head` and `tail`.
    pub omitted: u64,
    /// It is empty where nothing is left out.
    pub tail: String,
}

impl Excerpt {
    /// The most bytes that either end keeps.
    pub const END: usize = 2048;

    /// Takes the first and the last bytes of a text of `len` bytes. An empty text gives `None`.
    pub fn from_ends(head: &[u8], tail: &[u8], len: u64) -> Option<Self> {
        let omitted = len.saturating_sub((head.len() + tail.len()) as u64);
        if omitted == 0 {
            let head = String::from_utf8_lossy(&[head, tail].concat()).into_owned();
            return (len > 0).then(|| Self { head, ..Self::default() });
        }
        // A cut may have fallen inside a character.
        let whole = |end: &[u8]| String::from_utf8_lossy(end).trim_matches('\u{fffd}').to_owned();
        Some(Self { head: whole(head), omitted, tail: whole(tail) })
    }

    /// Reads only the two ends of `text`, which must stand at its start.
    pub fn read(text: impl Read + Seek) -> io::Result<Option<Self>> {
        Self::read_ends(text, Self::END)
    }

    /// Reads `end` bytes of each end of `text`.
    pub fn read_ends(mut text: impl Read + Seek, end: usize) -> io::Result<Option<Self>> {
        let (mut head, mut tail) = (Vec::new(), Vec::new());
        (&mut text).take(end as u64).read_to_end(&mut head)?;
        let len = text.seek(SeekFrom::End(0))?;
        text.seek(SeekFrom::Start(len.saturating_sub(end as u64).max(head.len() as u64)))?;
        text.take(end as u64).read_to_end(&mut tail)?;
        Ok(Self::from_ends(&head, &tail, len))
    }

    pub fn of(text: &[u8]) -> Option<Self> {
        let (head, rest) = text.split_at(text.len().min(Self::END));
        Self::from_ends(head, &rest[rest.len().saturating_sub(Self::END)..], text.len() as u64)
    }
}

/// The first place at which an output differs from the expected one.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Difference {
    pub place: Place,
    pub expected: Window,
    pub actual: Window,
    /// Whether the texts may differ elsewhere and still be right there, as under a tolerance.
    pub loose: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Place {
    /// Both count from 1, the column in characters.
    Text { line: u64, column: u64 },
    /// The path leads into a value, as `result[3]` does.
    Value { path: String },
}

/// A few lines around a difference. They are raw, but for a `…` where a long one is cut.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Window {
    /// The number of the line of `focus`.
    pub line: u64,
    pub before: Vec<String>,
    /// `None` where the text has ended before this line.
    pub focus: Option<Focus>,
    pub after: Vec<String>,
    /// Whether more lines follow `after`.
    pub more: bool,
}

/// A line, split where the difference begins.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Focus {
    pub lead: String,
    pub rest: String,
}

/// Not every path is UTF-8, and a report must be written all the same.
pub(super) fn lossy<S: Serializer>(
    path: &Option<PathBuf>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    path.as_ref().map(sys::shown).serialize(serializer)
}
