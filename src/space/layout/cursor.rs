//! A place in a program's input, which moves by words and by lines.

use crate::message::{Message, space};

/// White space that does not end a line.
fn is_gap(c: char) -> bool {
    c != '\n' && c.is_whitespace()
}

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub rest: &'a str,
    /// Whether nothing of this line has been read.
    is_line_start: bool,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, is_line_start: true }
    }

    /// What is left, from the next word of this line on.
    pub fn ahead(&self) -> &'a str {
        self.rest.trim_start_matches(is_gap)
    }

    pub fn is_line_start(&self) -> bool {
        self.is_line_start
    }

    pub fn is_at_end(&self) -> bool {
        self.rest.trim_start().is_empty()
    }

    pub fn is_at_line_end(&self) -> bool {
        self.ahead().chars().next().is_none_or(|next| next == '\n')
    }

    /// At the start of a line, goes on to the next one that has a word.
    pub fn skip_blank_lines(&mut self) {
        while self.is_line_start
            && let Some(next) = self.ahead().strip_prefix('\n')
        {
            self.rest = next;
        }
    }

    /// Skips only the lines that are empty, and so stops at a line of spaces.
    pub fn skip_empty_lines(&mut self) {
        if self.is_line_start {
            self.rest = self.rest.trim_start_matches(['\r', '\n']);
        }
    }

    /// Reads the first `len` bytes of [`Self::ahead`].
    pub fn take(&mut self, len: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.ahead().split_at(len);
        self.is_line_start &= len == 0;
        taken
    }

    /// The word is empty at the end of a line.
    pub fn word(&mut self) -> &'a str {
        let ahead = self.ahead();
        self.take(ahead.find(char::is_whitespace).unwrap_or(ahead.len()))
    }

    /// The rest of the line without its last `after` words, and without the space before those.
    pub fn line(&self, after: usize) -> &'a str {
        let line = self.rest.lines().next().unwrap_or_default();
        (0..after).fold(line, |line, _| {
            line.trim_end().rsplit_once(char::is_whitespace).map_or("", |(before, _)| before)
        })
    }

    /// Reads [`Self::line`] with its spaces, but for the one that follows an earlier word.
    pub fn take_line(&mut self, after: usize) -> &'a str {
        let line = self.line(after);
        self.rest = &self.rest[line.len()..];
        let text = if self.is_line_start { line } else { line.strip_prefix(' ').unwrap_or(line) };
        self.is_line_start &= line.is_empty();
        text
    }

    /// Whether the next line that is not blank has just these words.
    pub fn is_at_line(mut self, words: &str) -> bool {
        self.skip_blank_lines();
        self.line(0).split_whitespace().eq(words.split(' '))
    }

    /// A line on which there was nothing to read may be missing.
    pub fn end_line(&mut self) -> Result<(), Message> {
        if self.is_at_line_end() {
            self.rest = self.ahead().strip_prefix('\n').unwrap_or_default();
            self.is_line_start = true;
        } else if !self.is_line_start {
            return Err(space::line_too_long(format!("{:.20}", self.word())));
        }
        Ok(())
    }
}
