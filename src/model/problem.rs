//! What discovery finds: problems, their cases and their solvers.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Checker, Expectation, Project, Settings, Skip};
use crate::message::Message;

/// A folder that holds cases or a `problem.toml`.
#[derive(Debug, Clone)]
pub struct Problem {
    /// The path from the root that was given, with `/`, in NFC.
    pub id: Arc<str>,
    /// The folder, spelled so that a user can type it from the current one.
    pub dir: PathBuf,
    /// `problem.toml` on top of the defaults in `banrye.toml`.
    pub settings: Settings,
    pub project: Arc<Project>,
    /// The cases are in natural order.
    pub cases: Vec<Case>,
    pub solvers: Vec<Solver>,
    /// The topmost folder that was walked to find it.
    pub root: PathBuf,
    /// Whether the user named some of its cases, so that `cases` may lack others.
    pub partial: bool,
    /// Source files that are not solvers, each with the reason.
    pub ignored: Vec<(PathBuf, Message)>,
    pub unjudged: Vec<Unjudged>,
}

impl Problem {
    /// Whether the case lies in the problem's folder, and not beside it.
    pub fn holds(&self, case: &Case) -> bool {
        case.input.starts_with(&self.dir) && !case.input.starts_with(self.dir.join(".."))
    }

    /// Its folder or, where a lone file has none yet, the folder of that file.
    pub fn existing_dir(&self) -> &Path {
        let above = self.dir.parent().filter(|above| !above.as_os_str().is_empty());
        if self.dir.exists() { &self.dir } else { above.unwrap_or(Path::new(".")) }
    }
}

/// Something that the user may expect to be judged, and that cannot be. A run reports it as skipped.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Unjudged {
    /// The solver's file, or the problem's folder.
    pub path: PathBuf,
    /// This is the id that it would have as a solver, or `None` for a problem or some of its cases.
    pub solver: Option<Arc<str>>,
    /// Whose it is, in a batch.
    pub author: Option<String>,
    /// The cause and the fix.
    pub reason: Message,
}

impl Unjudged {
    pub fn file(path: PathBuf, id: impl Into<Arc<str>>, reason: impl Into<Message>) -> Self {
        Self { path, solver: Some(id.into()), author: None, reason: reason.into() }
    }

    pub fn problem(dir: &Path, reason: impl Into<Message>) -> Self {
        Self { path: dir.into(), solver: None, author: None, reason: reason.into() }
    }

    /// `problem` is empty for a file that belongs to none.
    pub fn into_skip(self, problem: &str) -> Skip {
        let Self { path, solver, author, reason } = self;
        Skip { problem: problem.into(), solver, author, path: Some(path), reason, fatal: false }
    }
}

/// An input and the output that is expected for it. Paths start as [`Problem::dir`] does.
#[derive(Debug, Clone, PartialEq)]
pub struct Case {
    /// The path from the problem, without the extension, in NFC.
    pub id: Arc<str>,
    pub input: PathBuf,
    pub expected: Option<PathBuf>,
    /// In place of the problem's, where the case's group has settings of its own.
    pub checker: Option<Arc<Checker>>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Solver {
    pub id: Arc<str>,
    pub source: Source,
    pub expectation: Expectation,
    pub origin: Origin,
}

/// What a solver is made from.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Source {
    /// A source file, whose extension names its language, or a folder of such files.
    File(PathBuf),
    /// A program and its arguments. Those that name files are relative to `dir`.
    Command { argv: Vec<String>, dir: PathBuf },
    /// The solver of this name inside the running program: banrye's own, or a test's function.
    Builtin(String),
}

impl Source {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            Self::Command { .. } | Self::Builtin(_) => None,
        }
    }
}

/// Why a solver matched its problem.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Origin {
    /// It lies in the problem's folder.
    Beside,
    /// It lies in this folder of the problem, such as `solutions` or `wrong_answer`.
    Folder(String),
    /// It lies beside the problem's folder, and is named after it.
    Namesake,
    /// It is a binary of the Cargo package in the problem's folder.
    CargoBin,
    /// A `[[solver]]` entry declares it.
    Entry,
    /// This pattern of `banrye.toml` finds it, and may name its author.
    Pattern { pattern: String, author: Option<String> },
    /// It is built in, and has the folder's name.
    Builtin,
    /// The user asked for it by name, so it may not be skipped.
    Named,
    /// A folder or a pattern that the user named holds it, under this author.
    Batch(String),
}

impl Origin {
    pub fn author(&self) -> Option<String> {
        match self {
            Self::Batch(author) => Some(author.clone()),
            Self::Pattern { author, .. } => author.clone(),
            _ => None,
        }
    }
}
