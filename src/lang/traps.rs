//! Recognises well-known causes of slowness in a line that a profiler has found to be hot.
//!
//! The text is only matched, not parsed. That is enough, since the line is known to be slow.

use regex_lite::Regex;

use super::scan::pattern;
use crate::message::Message;

pub struct Trap {
    /// A regular expression for the line. Its first group, if any, is a variable's name.
    pub pattern: &'static str,
    /// What else must hold, given that name.
    pub when: fn(&Site<'_>, name: &str) -> bool,
    pub hint: fn() -> Message,
}

impl Trap {
    pub const fn new(pattern: &'static str, hint: fn() -> Message) -> Self {
        Self { pattern, when: |_, _| true, hint }
    }

    pub const fn when(self, when: fn(&Site<'_>, &str) -> bool) -> Self {
        Self { when, ..self }
    }

    /// For what is slow only when it is done again and again.
    pub const fn in_loop(self) -> Self {
        self.when(|site, _| site.is_repeated())
    }

    pub(super) fn is_at(&self, site: &Site<'_>) -> bool {
        let Ok(pattern) = Regex::new(self.pattern) else { return false };
        let mut matches = pattern.captures_iter(&site.code);
        matches.any(|found| (self.when)(site, found.get(1).map_or("", |name| name.as_str())))
    }
}

/// A line in its file.
pub struct Site<'a> {
    pub source: &'a str,
    /// The line without its comment, and with its strings emptied.
    pub code: String,
    above: Vec<&'a str>,
}

impl<'a> Site<'a> {
    pub(super) fn new(source: &'a str, number: u32) -> Option<Self> {
        let mut above: Vec<_> = source.lines().take(number as usize).collect();
        let line = above.pop().filter(|_| above.len() + 1 == number as usize)?;
        let code = pattern!(r#""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"#).replace_all(line, "\"\"");
        // Python divides with `//`, so that starts a comment only where a statement has ended.
        let code = pattern!(r"#.*|([;{})])\s*//\s*[^\s\d].*").replace(&code, "$1").into_owned();
        Some(Self { source, code, above })
    }

    /// Whether the file matches `pattern`, in which `NAME` stands for `name`.
    pub fn file_has(&self, pattern: &str, name: &str) -> bool {
        let pattern = pattern.replace("NAME", &format!(r"\b{}\b", regex_lite::escape(name)));
        Regex::new(&pattern).is_ok_and(|pattern| pattern.is_match(self.source))
    }

    /// Whether it has a loop of its own, or lies in one.
    pub fn is_repeated(&self) -> bool {
        is_loop(&self.code) || self.is_in_loop()
    }

    /// A function that a loop or the function itself calls counts as a loop.
    pub fn is_in_loop(&self) -> bool {
        let mut around = around(&self.code, &self.above).into_iter();
        around.any(|line| is_loop(line) || self.is_called_often(line))
    }

    /// Whether `header` starts a function that is called from a loop or from itself.
    fn is_called_often(&self, header: &str) -> bool {
        let found = pattern!(r"^\s*(?:\S+\s+)+?[*&]?(\w+)\s*(?:=\s*)?\(").captures(header);
        let Some(name) = found.and_then(|found| found.get(1)) else { return false };
        let Ok(call) = Regex::new(&format!(r"\b{}\(", name.as_str())) else { return false };
        let lines: Vec<_> = self.source.lines().collect();
        let mut calls =
            (0..lines.len()).filter(|&at| lines[at] != header && call.is_match(lines[at]));
        calls.any(|at| {
            let mut around = around(lines[at], &lines[..at]).into_iter();
            is_loop(lines[at]) || around.any(|line| line == header || is_loop(line))
        })
    }
}

fn is_loop(line: &str) -> bool {
    pattern!(r#"\b(?:for|while|do|forEach)\b|\.on\(\s*["']line"#).is_match(line)
}

/// The lines that open the blocks around `line`, going by indentation.
fn around<'a>(line: &str, above: &[&'a str]) -> Vec<&'a str> {
    let indentation = |line: &str| line.len() - line.trim_start().len();
    let mut depth = indentation(line);
    let mut openers = Vec::new();
    for &line in above.iter().rev().filter(|line| !matches!(line.trim(), "" | "{")) {
        let is_comment = line.trim_start().starts_with(['#', '/']);
        if indentation(line) < depth && !is_comment {
            depth = indentation(line);
            openers.push(line);
        }
    }
    openers
}

/// Checks the hint for the last line of each source, by its code without the area.
#[cfg(test)]
pub(super) fn assert_hints(profiler: &super::Profiler, rows: &[(&str, Option<&str>)]) {
    for trap in profiler.traps {
        Regex::new(trap.pattern).unwrap();
    }
    for &(source, expected) in rows {
        let hint = profiler.hint(source, source.lines().count() as u32);
        let code = hint.map(|hint| hint.encoded().code);
        assert_eq!(code, expected.map(|name| format!("traps.{name}")), "{source}");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_repeated_by_a_loop_around_it_or_around_a_call_of_its_function() {
        for (source, line, expected) in [
            ("for a in b:\n    if a:\n\n        f()", 4, true),
            ("for a in b:\n    g()\nf()", 3, false),
            ("while (a)\n{\n    f();\n}", 3, true),
            ("def g():\n    f()\ng()", 2, false),
            ("def g():\n    f()\nwhile a:\n    g()", 2, true),
            ("int g(int n) {\n    f();\n    g(n - 1);\n}", 2, true),
            ("f('for')  # for", 1, false),
        ] {
            assert_eq!(Site::new(source, line).unwrap().is_repeated(), expected, "{source}");
        }
    }

    #[test]
    fn there_is_no_line_outside_the_file() {
        assert!(Site::new("a\n", 0).is_none() && Site::new("a\n", 2).is_none());
    }
}
