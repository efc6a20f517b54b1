//! Finds a language's compiler, and remembers what it said of itself.
//!
//! Asking takes up to seconds, so the answer is kept for as long as nothing that could change it
//! has changed: the executable, and what version managers choose by.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use std::{env, fs};

use parking_lot::Mutex;

use super::{BuildError, COMPILER_LIMITS, Cache, cache};
use crate::lang::{Language, Toolchain};
use crate::message::build as say;
use crate::sys::{self, Cancel, FileStamp, Supervisor, Tool, ToolLimits};

const CHOOSING_VARIABLES: [&str; 4] =
    ["PYENV_VERSION", "RUSTUP_TOOLCHAIN", "JAVA_HOME", "NODENV_VERSION"];
/// These files choose a toolchain where they lie in the current folder or in one above it.
const CHOOSING_FILES: [&str; 7] = [
    ".python-version",
    ".node-version",
    ".java-version",
    "rust-toolchain",
    "rust-toolchain.toml",
    ".tool-versions",
    "mise.toml",
];
const CHOOSING_HOME_FILES: [&str; 4] =
    [".pyenv/version", ".rustup/settings.toml", ".tool-versions", ".config/mise/config.toml"];

/// A toolchain is asked again after this long, since not every change of it can be seen.
const MOST_AGE: Duration = Duration::from_secs(24 * 60 * 60);

type Answer = Arc<OnceLock<Result<Toolchain, BuildError>>>;

#[derive(Default)]
pub struct Toolchains(Mutex<HashMap<String, Answer>>);

impl Toolchains {
    pub fn find(
        &self,
        language: &Language<'_>,
        tools: &[String],
        cache: &Cache,
        cancel: &Cancel,
    ) -> Result<Toolchain, BuildError> {
        let question = format!("{} {tools:?}", language.id);
        let answer = Arc::clone(self.0.lock().entry(question).or_default());
        // The answer serves other solvers too, so only an interrupt may cut it short.
        let found = answer.get_or_init(|| find(language, tools, cache)).clone();
        if cancel.is_set() { Err(BuildError::Cancelled) } else { found }
    }
}

fn find(language: &Language<'_>, tools: &[String], cache: &Cache) -> Result<Toolchain, BuildError> {
    let Some(usual) = tools.first() else { return Ok(Toolchain::default()) };
    let mut cause = say::tool_not_found(usual);
    for program in tools.iter().filter_map(|tool| which::which(tool).ok()) {
        match recall_or_ask(language, &program, cache) {
            Some(toolchain) => return Ok(toolchain),
            None => {
                // Where no program at all can be started, this one is not to blame.
                Supervisor::start().map_err(|error| BuildError::Machine(error.into()))?;
                cause = say::tool_does_not_work(&program);
            }
        }
    }
    Err(BuildError::Missing(say::cause_and_fix(cause, language.install_hint())))
}

fn recall_or_ask(language: &Language<'_>, program: &Path, cache: &Cache) -> Option<Toolchain> {
    let note = cache.note(&circumstances(language, program));
    let recall = || {
        let age = fs::metadata(&note).ok()?.modified().ok()?.elapsed().ok()?;
        let (toolchain, then): (Toolchain, String) = cache::recall(&note)?;
        (age < MOST_AGE && then == stamp(Path::new(&toolchain.program))).then_some(toolchain)
    };
    recall().or_else(|| {
        let mut toolchain = language.inspect(program.to_str()?, &ask)?;
        let now = stamp(Path::new(&toolchain.program));
        if toolchain.version.is_empty() {
            // Builds are keyed by the toolchain, so a new one must look different.
            toolchain.facts.insert("stamp".into(), now.clone());
        }
        cache::remember(&note, &(&toolchain, now));
        Some(toolchain)
    })
}

/// Runs one of a toolchain's programs, and gives its output if it succeeds.
pub fn ask(command: &[&str]) -> Option<String> {
    let argv = command.iter().map(|&word| word.to_owned()).collect();
    let tool = Tool {
        argv,
        env: &[],
        dir: Path::new("."),
        stdout: None,
        limits: ToolLimits { time: Duration::from_secs(60), ..COMPILER_LIMITS },
    };
    tool.run(&Cancel::default()).ok()
}

fn circumstances(language: &Language<'_>, program: &Path) -> String {
    let here = env::current_dir().unwrap_or_default();
    let home = env::home_dir().unwrap_or_default();
    let mut files: Vec<PathBuf> = vec![program.to_owned(), sys::own_program().unwrap_or_default()];
    files.extend(here.ancestors().flat_map(|dir| CHOOSING_FILES.map(|name| dir.join(name))));
    files.extend(CHOOSING_HOME_FILES.map(|name| home.join(name)));

    let mut hasher = blake3::Hasher::new();
    hasher.update(
        format!("{} {program:?} {:?}", language.id, CHOOSING_VARIABLES.map(env::var_os)).as_bytes(),
    );
    for file in files {
        hasher.update(stamp(&file).as_bytes());
    }
    cache::name(&hasher)
}

/// Changes whenever the file does. Empty for one that is not there.
pub(super) fn stamp(path: &Path) -> String {
    FileStamp::of(path).map(|stamp| format!("{stamp:?}")).unwrap_or_default()
}
