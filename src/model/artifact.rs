//! A solver that is ready to run.

use std::fs::File;
use std::path::{MAIN_SEPARATOR_STR, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::{CallRules, Excerpt, Interface, LeftOut, Limits, MB, NamedFiles, Style};
use crate::message::Message;
use crate::sys::{self, SandboxPolicy};

#[derive(Debug)]
pub struct Artifact {
    pub style: Style,
    /// Runs one case in a fresh process.
    pub cold: Launch,
    pub warm: Option<WarmLaunch>,
    /// Starts the runtime and does nothing, to learn what a start costs.
    pub idle: Option<Launch>,
    /// Whether its driver needs the shape of the expected value to read a result.
    pub wants_shape: bool,
    /// Whether its driver says when the solver's own code runs, so that only that is measured.
    pub can_meter: bool,
    /// Whether its driver writes the function's first argument beside the length that it returns.
    pub returns_length: bool,
    /// For each of the function's parameters, which argument of a case it gets. `None` where the
    /// arguments are passed as they stand.
    pub argument_order: Option<Vec<usize>>,
    /// `None` for a whole program, and for a function that is built into the running program.
    pub interface: Option<Interface>,
    pub call_rules: CallRules,
    pub named_files: NamedFiles,
    /// The function that is called, or the class whose `main` is started.
    pub entry: Option<EntryPoint>,
    /// The folders outside the cache from which it loads libraries.
    pub libraries: Vec<PathBuf>,
    /// The parts of the user's file that its copy lacks.
    pub left_out: Vec<LeftOut>,
    /// Whether a build with sanitizers would tell more about a crash.
    pub can_sanitize: bool,
    /// The size of its code and global data, where that is known.
    pub loaded_bytes: u64,
    pub allowance: Allowance,
    pub error_patterns: ErrorPatterns,
    /// The paths of copies in the cache, each with the user's path that messages should show.
    /// The solver's own file comes first.
    pub aliases: Vec<(String, String)>,
    /// `None` where it is not contained.
    pub sandbox: Option<SandboxPolicy>,
    /// Locks that keep its files in the cache while it is in use.
    pub _leases: Vec<Arc<File>>,
}

impl Artifact {
    /// A command of which nothing more is known.
    pub fn plain(cold: Launch, style: Style) -> Self {
        Self {
            style,
            cold,
            warm: None,
            idle: None,
            wants_shape: false,
            can_meter: false,
            returns_length: false,
            argument_order: None,
            interface: None,
            call_rules: CallRules::default(),
            named_files: NamedFiles::default(),
            entry: None,
            libraries: Vec::new(),
            left_out: Vec::new(),
            can_sanitize: false,
            loaded_bytes: 0,
            allowance: Allowance::NONE,
            error_patterns: ErrorPatterns::UNKNOWN,
            aliases: Vec::new(),
            sandbox: None,
            _leases: Vec::new(),
        }
    }

    /// Whether its warm runs are forks, which are measured exactly.
    pub fn forks(&self) -> bool {
        self.warm.as_ref().is_some_and(|warm| warm.isolation == Isolation::Fork)
    }

    /// The path of the solver's own file, as the user knows it.
    pub fn original(&self) -> &str {
        self.aliases.first().map_or("", |(_, original)| original)
    }

    /// `message`, speaking of the user's files in place of their copies.
    pub fn remap_message(&self, message: &Message) -> Message {
        message.map_texts(&|text| self.remap_paths(text))
    }

    /// The same for what a program wrote.
    pub fn remap_excerpt(&self, Excerpt { head, omitted, tail }: &Excerpt) -> Excerpt {
        Excerpt { head: self.remap_paths(head), omitted: *omitted, tail: self.remap_paths(tail) }
    }

    /// `text`, speaking of the user's files in place of their copies.
    pub fn remap_paths(&self, text: &str) -> String {
        let name = |path: &'_ str| path.rsplit('/').next().unwrap_or_default().to_owned();
        let mut text = text.to_owned();
        for (copy, original) in &self.aliases {
            // On Windows, some tools turn the separators one way and some the other.
            let mut spellings = vec![
                copy.replace('/', MAIN_SEPARATOR_STR),
                copy.clone(),
                copy.replace(MAIN_SEPARATOR_STR, "/"),
            ];
            spellings.dedup();
            spellings.iter().for_each(|spelling| text = text.replace(spelling, original));
        }
        // Some runtimes give only the file's name, as in `(Main.java:3)`.
        match self.aliases.first().map(|(copy, original)| (name(copy), name(original))) {
            Some((copy, original)) if !original.ends_with(&copy) => {
                text.replace(&format!("{copy}:"), &format!("{original}:"))
            }
            _ => text,
        }
    }
}

/// Where a solver's own code begins, for a debugger to stop at.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct EntryPoint {
    /// As the language's debugger spells it.
    pub name: String,
    pub line: usize,
}

/// A command. `{memory_mb}`, `{memory_hex}` (in bytes) and `{stack_kb}` in it stand for the limits
/// of the run, `{main_stack_kb}` for the part of that stack which the system allows a main thread,
/// and `{seed}` for a number that only `--repeat` changes.
#[derive(Debug, Clone, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Launch {
    pub argv: Vec<String>,
    pub env: Vec<(String, String)>,
}

impl Launch {
    /// With the limits and the seed in place of the words that stand for them.
    pub fn filled(&self, Limits { memory, .. }: Limits, seed: u32) -> Self {
        // A runtime that counts its own stack must run out before the real one does.
        let stack_kb = memory.clamp(2 * MB, 1024 * MB) / 1024 - 512;
        let main_stack_kb = stack_kb.min((sys::most_stack() / 1024).max(1024) - 512);
        self.map(|word| {
            word.replace("{memory_mb}", &(memory / MB).max(8).to_string())
                .replace("{memory_hex}", &format!("{:#x}", memory.max(32 * MB)))
                .replace("{seed}", &seed.to_string())
                .replace("{main_stack_kb}", &main_stack_kb.to_string())
                .replace("{stack_kb}", &stack_kb.to_string())
        })
    }

    /// With `change` applied to each argument and each variable's value.
    pub fn map(&self, change: impl Fn(&str) -> String) -> Self {
        Self {
            argv: self.argv.iter().map(|word| change(word)).collect(),
            env: self.env.iter().map(|(name, value)| (name.clone(), change(value))).collect(),
        }
    }
}

/// Starts a worker that runs many cases. `docs/drivers.md` says how.
#[derive(Debug, Clone, serde::Serialize, serde::Deserialize)]
pub struct WarmLaunch {
    pub launch: Launch,
    pub isolation: Isolation,
    /// How many words at the end of the command name the solver, where a worker that is started
    /// without them can load one solver after another. Otherwise 0.
    pub solver_words: usize,
}

impl WarmLaunch {
    /// For a worker that serves only its own solver.
    pub fn new(launch: Launch, isolation: Isolation) -> Self {
        Self { launch, isolation, solver_words: 0 }
    }
}

/// What keeps one case of a warm worker from the next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Isolation {
    /// Each case is a fork, to which the worker can also pass on arguments.
    Fork,
    /// The worker loads the solver anew in its own process.
    Reload,
    /// One case may affect the next. The worker only screens inputs, and no verdict rests on it.
    Partial,
}

/// What a language gets on top of a problem's limits.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Allowance {
    pub time_factor: f64,
    pub extra_time: Duration,
    pub memory_factor: f64,
    pub extra_memory: u64,
    /// Bytes that the runtime holds beside the heap. They are not held against the limit.
    pub overhead: u64,
}

impl Allowance {
    pub const NONE: Self = Self {
        time_factor: 1.0,
        extra_time: Duration::ZERO,
        memory_factor: 1.0,
        extra_memory: 0,
        overhead: 0,
    };

    pub fn apply(&self, limits: Limits) -> Limits {
        Limits {
            time: limits.time.mul_f64(self.time_factor) + self.extra_time,
            memory: (limits.memory as f64 * self.memory_factor) as u64 + self.extra_memory,
            ..limits
        }
    }
}

/// How to read what a runtime prints on standard error when a program fails.
#[derive(Debug, Clone, Copy)]
pub struct ErrorPatterns {
    /// Any of these says that an allocation failed.
    pub out_of_memory: &'static [&'static str],
    /// Finds an uncaught error in standard error, given the file name of the solver's copy.
    pub thrown: fn(stderr: &str, file: &str) -> Option<Thrown>,
}

impl ErrorPatterns {
    pub const UNKNOWN: Self = Self { out_of_memory: &[], thrown: |_, _| None };
}

/// An exception or a panic.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Thrown {
    pub what: String,
    /// The innermost line of the solver's own file.
    pub line: Option<u32>,
}
