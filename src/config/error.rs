//! Errors that point at a line of a configuration file.

use std::ops::Range;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::message::{Message, config};
use crate::sys;
use crate::text::display::nearest;

/// `message`, followed by the lines of `text` that hold the bytes of `span`.
pub fn error_at(file: &Path, text: &str, span: Range<usize>, message: Message) -> Message {
    Fault::new(span, message).in_file(file, text)
}

/// What is wrong at some bytes of a file.
#[derive(Debug)]
pub(super) struct Fault {
    span: Range<usize>,
    message: Message,
    help: Option<Message>,
}

impl Fault {
    pub fn new(span: Range<usize>, message: Message) -> Self {
        Self { span, message, help: None }
    }

    pub fn help(self, help: Message) -> Self {
        Self { help: Some(help), ..self }
    }

    /// Suggests the known word that is nearest to `word`, or else lists them all.
    pub fn suggest(self, word: &str, known: &[&str]) -> Self {
        self.help(match nearest(&format!("{word:.60}"), known) {
            Some(nearest) => config::did_you_mean(nearest),
            None => config::use_one_of(known.join(", ")),
        })
    }

    /// A file that is not TOML, with a hint where the line shows a common slip.
    pub fn syntax(error: &toml::de::Error, text: &str) -> Self {
        let fault = Self::new(error.span().unwrap_or(0..0), config::not_toml(error.message()));
        let (before, after) = text.split_at(text.floor_char_boundary(fault.span.start));
        let start = before.rfind('\n').map_or(0, |at| at + 1);
        let line = &text[start..before.len() + after.find('\n').unwrap_or(after.len())];
        if line.contains(['“', '”', '‘', '’']) {
            fault.help(config::straighten_quotes())
        } else if line.contains('\\') {
            fault.help(config::backslash_escapes())
        } else if line.contains(|c: char| c.is_whitespace() && !c.is_ascii()) {
            fault.help(config::use_plain_space())
        } else {
            fault
        }
    }

    pub fn in_file(self, file: &Path, text: &str) -> Message {
        let span =
            text.floor_char_boundary(self.span.start)..text.ceil_char_boundary(self.span.end);
        let path = sys::shown(file);
        let snippet =
            Snippet::source(text).path(&*path).annotation(AnnotationKind::Primary.span(span));
        // The title and the help are left empty, since they are worded only when they are shown.
        let report = Group::with_title(Level::ERROR.primary_title(""))
            .element(snippet)
            .elements(self.help.is_some().then(|| Level::HELP.message("")));
        let rendered = Renderer::plain().render(&[report]);
        let mut lines = &rendered[rendered.find('\n').unwrap_or(0)..];
        if self.help.is_some() {
            lines = lines.trim_end().trim_end_matches("help:");
        }
        let parts = [self.message, Message::verbatim(lines)];
        Message::join(parts.into_iter().chain(self.help.map(config::help)), "")
    }
}
