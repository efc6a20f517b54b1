//! The form in which a language describes itself.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::harness::Harnesses;
use super::inputs::Tracking;
use super::{Blueprint, Profiler, SourceFile};
use crate::message::Message;
use crate::model::{ErrorPatterns, Style};

/// In commands, `{tool}`, `{flags}`, `{source}`, `{binary}` and `{dir}` are filled in, and so is
/// each of [`Toolchain::facts`].
pub struct Spec {
    pub id: &'static str,
    pub name: &'static str,
    /// The solver's copy gets the first.
    pub extensions: &'static [&'static str],
    /// What `banrye init` writes: a whole program and, if the language has them, a function.
    pub skeletons: (&'static str, Option<&'static str>),
    pub tools: &'static [&'static str],
    /// What to tell a user who lacks the toolchain.
    pub install: fn() -> Message,
    /// The package that Windows's own installer has for it.
    pub winget: Option<&'static str>,
    pub build: &'static [&'static str],
    pub run: &'static [&'static str],
    pub env: &'static [(&'static str, &'static str)],
    /// Whether its comments start with `#`, and not as those of C do.
    pub has_hash_comments: bool,
    /// Whether the compiler must be given each file of a folder, since it does not look for them.
    pub compiles_together: bool,
    /// Bytes that the runtime holds beside the heap.
    pub overhead: u64,
    /// The flags for a build with sanitizers, where the language needs one to explain a crash.
    pub sanitize: &'static [&'static str],
    /// These three give a build an [`Instrumentation`], where the language has it.
    pub check_overflow: Option<Instrument>,
    pub trace: Option<Instrument>,
    pub profiler: Option<&'static Profiler>,
    pub debugging: Option<&'static Debugging>,
    /// The compiler or interpreter that the project around this solver has of its own.
    pub own_tool: fn(path: &Path) -> Option<PathBuf>,
    /// The flags for the libraries that lie around this solver, and that its sources use.
    pub library_flags: fn(path: &Path, sources: &[SourceFile]) -> Vec<String>,
    /// Flags with which a build that failed in these words may yet succeed.
    pub flags_to_retry: fn(words: &str) -> Option<&'static [&'static str]>,
    /// Why a build that failed in these words is the fault of the toolchain, as of one that is too old.
    pub blames_toolchain: fn(words: &str, toolchain: &Toolchain) -> Option<Message>,
    /// LeetCode's compiler, where a build that failed in these words uses what only that one has.
    pub leetcode_tool: fn(words: &str) -> Option<&'static str>,
    /// Says so where this solver needs a further program that is not installed.
    pub lacks_tool: fn(&Blueprint) -> Option<Message>,
    /// A whole program that prints `NUMBER`, for `banrye doctor`.
    pub sample: &'static str,
    /// A solver that has one of these words needs the system's shared memory.
    pub shared_memory: &'static [&'static str],
    pub error_patterns: ErrorPatterns,
    pub inspect: fn(program: &str, ask: Ask<'_>) -> Option<Toolchain>,
    /// The user's other files that this one may need. Those that do not exist are passed over.
    pub local_files: fn(path: &Path, text: &str) -> Vec<PathBuf>,
    /// Likewise, the files of the package that a solver is built with.
    pub package_files: fn(path: &Path) -> Vec<PathBuf>,
    pub tracking: Tracking,
    pub harnesses: Option<&'static Harnesses>,
    /// Fits the commands above to one solver. The style is `None` where it is to be inferred.
    pub refine: fn(&mut Blueprint, Option<Style>) -> Result<(), Message>,
}

impl Spec {
    /// A language of which nothing is known beyond what `banrye.toml` says.
    pub const PLAIN: Self = Self {
        id: "",
        name: "",
        extensions: &[],
        skeletons: ("", None),
        tools: &[],
        install: Message::default,
        winget: None,
        build: &[],
        run: &["{binary}"],
        env: &[],
        has_hash_comments: false,
        compiles_together: false,
        overhead: 0,
        sanitize: &[],
        check_overflow: None,
        trace: None,
        profiler: None,
        debugging: None,
        own_tool: |_| None,
        library_flags: |_, _| Vec::new(),
        flags_to_retry: |_| None,
        blames_toolchain: |_, _| None,
        leetcode_tool: |_| None,
        lacks_tool: |_| None,
        sample: "",
        shared_memory: &[],
        error_patterns: ErrorPatterns::UNKNOWN,
        inspect: |_, _| None,
        local_files: |_, _| Vec::new(),
        package_files: |_| Vec::new(),
        tracking: Tracking::PLAIN,
        harnesses: None,
        refine: |_, _| Ok(()),
    };
}

/// What a search for counterexamples, a profile or a debugger can have added to a build.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Instrumentation {
    /// Integer arithmetic that overflows ends the program.
    OverflowChecks,
    /// The program records its branches and comparisons. `docs/drivers.md` says how.
    Tracing,
    /// The program records its stack every few milliseconds.
    Sampling,
    /// The program is not optimized, and its lines are those of the user's file.
    Debugging,
}

/// How a language's solvers are debugged.
pub struct Debugging {
    pub(super) instrument: Instrument,
    /// The usual one comes first.
    pub debuggers: &'static [Debugger],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Debugger {
    Gdb,
    Lldb,
    Pdb,
    Jdb,
    Node,
}

impl Debugger {
    pub fn name(self) -> &'static str {
        match self {
            Self::Gdb => "gdb",
            Self::Lldb => "lldb",
            Self::Pdb => "pdb",
            Self::Jdb => "jdb",
            Self::Node => "node",
        }
    }
}

/// Changes a blueprint that is otherwise complete.
pub type Instrument = fn(&mut Blueprint);

/// Runs a command, and gives its output if it succeeds.
pub type Ask<'a> = &'a dyn Fn(&[&str]) -> Option<String>;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Toolchain {
    /// The real executable, past any shim of a version manager, which would slow every start.
    pub program: String,
    pub version: String,
    pub facts: BTreeMap<String, String>,
}

impl Toolchain {
    /// Keeps the first line of `version`.
    pub fn new(program: &str, version: &str) -> Self {
        let version = version.lines().next().unwrap_or_default().trim().to_owned();
        Self { program: program.to_owned(), version, facts: BTreeMap::new() }
    }

    /// From an answer whose last two lines are the real executable and the version.
    pub(super) fn from_own_words(answer: &str) -> Option<Self> {
        let mut lines = answer.lines().rev();
        let version = lines.next()?;
        Some(Self::new(lines.next()?, version))
    }

    pub(super) fn with(mut self, fact: &str, value: impl Into<String>) -> Self {
        self.facts.insert(fact.to_owned(), value.into());
        self
    }

    pub(super) fn has(&self, fact: &str) -> bool {
        self.facts.contains_key(fact)
    }
}
