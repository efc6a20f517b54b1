//! Annotations and the step summary of GitHub Actions.

use std::fs::OpenOptions;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use regex_lite::Regex;

use super::document::{Document, Run, title};
use super::markdown::{MOST_BYTES, Markdown};
use super::style::line;
use super::workflow::defuse;
use super::{Options, warn};
use crate::message::report;
use crate::model::{CaseReport, Summary, Verdict, Warning};
use crate::sys;
use crate::text::display::safe;

/// GitHub shows so many annotations of each level for a step.
const MOST_ANNOTATIONS: usize = 10;
const MOST_CHARACTERS: usize = 4096;
const MOST_IN_TITLE: usize = 255;

/// Its text is the annotations. The summary goes to the file that the runner names.
pub struct Github {
    pub options: Options,
}

#[derive(Default)]
struct Annotation {
    file: Option<String>,
    line: Option<u32>,
    title: String,
    message: String,
}

impl Document for Github {
    fn write(&mut self, run: &Run, summary: &Summary, out: &mut dyn Write) -> io::Result<()> {
        if let Some(path) = variable("GITHUB_STEP_SUMMARY")
            && let Err(error) = self.append_summary(&path, run, summary)
        {
            let message = report::no_step_summary(&path, error);
            warn(&Warning { path, message }, &self.options);
        }
        let failures = run.solvers.iter().filter_map(|solver| {
            let (title, message) = solver.failure_text(&self.options)?;
            let path = solver.solver_info.path.as_deref();
            let line = path
                .zip(solver.unexpected())
                .and_then(|(path, case_report)| line_in(path, case_report));
            Some(Annotation { file: path.and_then(in_workspace), line, title, message })
        });
        let skips = |fatal| {
            run.skips.iter().filter(move |skip| skip.fatal == fatal).map(|skip| Annotation {
                file: skip.solver.as_ref().and(skip.path.as_deref()).and_then(in_workspace),
                title: title(&skip.problem, skip.solver.as_deref()),
                message: line(&skip.reason, self.options.locale),
                ..Annotation::default()
            })
        };
        let warnings = run.warnings.iter().map(|warning| Annotation {
            file: in_workspace(&warning.path),
            line: None,
            title: "banrye".into(),
            message: line(&warning.message, self.options.locale),
        });
        let errors = self.commands("error", failures.chain(skips(true)).collect());
        let warnings = self.commands("warning", skips(false).chain(warnings).collect());
        out.write_all((errors + &warnings).as_bytes())
    }
}

impl Github {
    /// Earlier commands of the step may have used some of its room.
    fn append_summary(&self, path: &Path, run: &Run, summary: &Summary) -> io::Result<()> {
        let mut file = OpenOptions::new().create(true).append(true).open(path)?;
        let room = MOST_BYTES.saturating_sub(file.metadata()?.len() as usize);
        Markdown { options: self.options, room }.write(run, summary, &mut file)
    }

    fn commands(&self, level: &str, mut annotations: Vec<Annotation>) -> String {
        if annotations.len() > MOST_ANNOTATIONS {
            let left = annotations.drain(MOST_ANNOTATIONS - 1..).count();
            let message = report::more_in_log(left).render(self.options.locale);
            annotations.push(Annotation {
                title: "banrye".into(),
                message,
                ..Annotation::default()
            });
        }
        annotations.iter().map(|annotation| annotation.command(level)).collect()
    }
}

impl Annotation {
    fn command(&self, level: &str) -> String {
        let data = |text: &str| text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A");
        let property = |text: &str| data(text).replace(':', "%3A").replace(',', "%2C");
        let mut place = String::new();
        if let Some(file) = &self.file {
            place += &format!("file={},", property(&defuse(&safe(file))));
            place.extend(self.line.map(|line| format!("line={line},")));
        }
        let title = property(&cut(defuse(&self.title), MOST_IN_TITLE));
        format!(
            "::{level} {place}title={title}::{}\n",
            data(&cut(defuse(&self.message), MOST_CHARACTERS))
        )
    }
}

/// Shortens `text` to `most` UTF-16 units, which is how the runner counts.
fn cut(text: String, most: usize) -> String {
    let mut units = 0;
    let end = text.char_indices().find(|(_, c)| {
        units += c.len_utf16();
        units >= most
    });
    end.map(|(at, _)| format!("{}…", &text[..at])).unwrap_or(text)
}

fn variable(name: &str) -> Option<PathBuf> {
    std::env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

/// The path from the root of the checkout, or `None` for a file outside it.
fn in_workspace(path: &Path) -> Option<String> {
    // The file need not exist: `merge` may run without a checkout.
    let whole = |path: &Path| sys::real_path(path).or_else(|_| std::path::absolute(path)).ok();
    let root = whole(&variable("GITHUB_WORKSPACE").unwrap_or_else(|| ".".into()))?;
    Some(sys::shown(whole(path)?.strip_prefix(root).ok()?)).filter(|path| !path.is_empty())
}

/// The line of the solver's file that a compiler's error or a crash names.
fn line_in(path: &Path, case_report: &CaseReport) -> Option<u32> {
    if !matches!(case_report.verdict, Verdict::Ce | Verdict::Re) {
        return None;
    }
    let file = regex_lite::escape(&path.file_name()?.to_string_lossy());
    let pattern = Regex::new(&format!(r#"(?:^|[\s/("]){file}(?::|"?,? line )(\d+)"#)).ok()?;
    let number = |text: &str| pattern.captures(text)?[1].parse().ok();
    number(&case_report.message.to_string()).or_else(|| {
        let stderr = case_report.failure.as_ref()?.stderr.as_ref()?;
        let lines = || stderr.head.lines().chain(stderr.tail.lines());
        // Python alone lists the innermost call last, and a compiler may warn before its error.
        if path.extension().is_some_and(|extension| extension == "py") {
            return lines().rev().find_map(number);
        }
        lines().filter(|line| line.contains("error")).chain(lines()).find_map(number)
    })
}
