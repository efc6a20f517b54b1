//! Errors that point at a line of a configuration file.

use std::ops::Range;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::text::decode::ReadError;
use crate::text::display::{self, nearest};

pub(super) const BACKSLASH_HELP: &str = "write paths with `/`, also on Windows";

/// A message that is safe for a terminal. It may span lines, and has no leading `error: `.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct ConfigError(String);

impl ConfigError {
    fn new(message: &str) -> Self {
        Self(display::safe_lines(message).into_owned())
    }

    /// Points at some bytes of a file's text.
    pub fn at(file: &Path, text: &str, span: Range<usize>, message: String) -> Self {
        Fault::new(span, message).in_file(file, text)
    }

    pub(super) fn twice(first: &Path, second: &Path) -> Self {
        let (first, second) = (first.min(second).display(), first.max(second).display());
        Self::new(&format!("{first} and {second} differ only in letter case; remove one"))
    }
}

impl From<ReadError> for ConfigError {
    fn from(error: ReadError) -> Self {
        Self::new(&error.to_string())
    }
}

/// What is wrong at some bytes of a file.
#[derive(Debug)]
pub(super) struct Fault {
    span: Range<usize>,
    message: String,
    help: Option<String>,
}

impl Fault {
    pub fn new(span: Range<usize>, message: impl Into<String>) -> Self {
        Self { span, message: message.into(), help: None }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// `word` is not among the `known` ones of its kind.
    pub fn unknown(span: Range<usize>, kind: &str, word: &str, known: &[&str]) -> Self {
        let word: String = word.chars().take(60).collect();
        let help = match nearest(&word, known) {
            Some(nearest) => format!("did you mean `{nearest}`?"),
            None => format!("use one of: {}", known.join(", ")),
        };
        Self::new(span, format!("unknown {kind} `{}`", word.escape_debug())).help(help)
    }

    /// A file that is not TOML, with a hint where the line shows a common slip.
    pub fn syntax(error: &toml::de::Error, text: &str) -> Self {
        let fault = Self::new(error.span().unwrap_or(0..0), error.message());
        let (before, after) = text.split_at(text.floor_char_boundary(fault.span.start));
        let start = before.rfind('\n').map_or(0, |at| at + 1);
        let line = &text[start..before.len() + after.find('\n').unwrap_or(after.len())];
        if line.contains(['“', '”', '‘', '’']) {
            fault.help("replace the curly quotes with straight ones: \"")
        } else if line.contains('\\') {
            fault.help(format!("between double quotes `\\` starts an escape; {BACKSLASH_HELP}"))
        } else if line.contains(|c: char| c.is_whitespace() && !c.is_ascii()) {
            fault.help("this line has a no-break or wide space; type a plain space in its place")
        } else {
            fault
        }
    }

    pub fn in_file(self, file: &Path, text: &str) -> ConfigError {
        let span =
            text.floor_char_boundary(self.span.start)..text.ceil_char_boundary(self.span.end);
        let path = file.to_string_lossy();
        let snippet =
            Snippet::source(text).path(&*path).annotation(AnnotationKind::Primary.span(span));
        let report = Group::with_title(Level::ERROR.primary_title(&self.message))
            .element(snippet)
            .elements(self.help.as_deref().map(|help| Level::HELP.message(help)));
        let rendered = Renderer::plain().render(&[report]);
        ConfigError::new(rendered.strip_prefix("error: ").unwrap_or(&rendered))
    }
}
