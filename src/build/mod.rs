//! Turns a solver into an [`Artifact`], through a cache that is keyed by content.

mod attempt;
mod blueprint_cache;
mod build_dir;
mod bundle;
mod cache;
mod command;
mod compile_servers;
mod depfile;
mod entry;
mod identity;
mod inputs;
mod observer;
mod records;
mod shortcuts;
mod steps;
mod toolchain;
mod trim;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use build_dir::{BuildDir, Part};
use cache::Cache;
use compile_servers::CompileServers;
use entry::{Entry, Stamps};
pub use observer::has_extension;
use parking_lot::Mutex;
pub use records::Record;
use records::Records;
use toolchain::Toolchains;
pub use toolchain::ask;

use crate::lang::{Calling, Instrumentation, Language, Toolchain};
use crate::message::{Message, build as say, system, text};
use crate::model::{Artifact, MB, Platform, Project, Source};
use crate::sys::{self, Cancel, ToolLimits};

/// The time is generous, since a Cargo package may have dependencies to compile.
const COMPILER_LIMITS: ToolLimits =
    ToolLimits { time: Duration::from_secs(300), memory_kb: 4096 * MB / 1024 };

#[derive(Debug, Clone)]
pub enum BuildError {
    /// The toolchain is not there. The message says what to install.
    Missing(Message),
    /// The compiler refuses the solver, in these words.
    Compile {
        words: String,
        notes: Vec<Message>,
    },
    /// banrye itself refuses the solver, or has stopped its compiler.
    Refused(Message),
    /// The machine is at fault.
    Machine(Message),
    Cancelled,
}

impl From<BuildError> for Message {
    fn from(error: BuildError) -> Self {
        match error {
            BuildError::Missing(why) | BuildError::Refused(why) | BuildError::Machine(why) => why,
            BuildError::Compile { words, notes } => {
                Self::join([Self::verbatim(words)].into_iter().chain(notes), "\n")
            }
            BuildError::Cancelled => system::interrupted(),
        }
    }
}

#[derive(Clone, Copy)]
pub struct BuildRequest<'a> {
    pub source: &'a Source,
    pub project: &'a Project,
    pub calling: Calling<'a>,
    /// The names of the arguments in the problem's cases, where they are known.
    pub parameters: &'a [String],
    pub platform: Option<Platform>,
    /// Whether no language gets extra time or memory.
    pub no_allowances: bool,
    pub sanitize: bool,
    pub instrumentation: Option<Instrumentation>,
    pub cancel: &'a Cancel,
    /// Called before a compiler starts, so not where the cache has the answer.
    pub on_compile: &'a dyn Fn(),
}

/// Tells whether an artifact's files are still what was built.
#[derive(Debug, Default)]
pub struct Provenance {
    /// The key of its recipe and a hash of its other inputs.
    made_from: (String, u64),
    stamps: Stamps,
}

impl Provenance {
    pub fn is_intact(&self) -> bool {
        self.stamps.still_hold()
    }

    pub fn is_same_program(&self, other: &Self) -> bool {
        self.made_from == other.made_from
    }
}

pub struct Built {
    pub artifact: Artifact,
    pub provenance: Provenance,
}

/// Shared by all threads of one run.
pub struct Builder {
    cache: Cache,
    toolchains: Toolchains,
    records: Records,
    servers: CompileServers,
    /// The parts that this run has found whole, by their keys. So each is read once.
    parts: Mutex<HashMap<String, Arc<Part>>>,
    created: Instant,
    /// What each program that was built so far has read outside the cache, by its path.
    inputs: Mutex<HashMap<PathBuf, Vec<Arc<Record>>>>,
}

impl Builder {
    pub fn new() -> Self {
        sys::find_installed_toolchains();
        let cache = Cache::locate();
        let records = Records::new(&cache);
        Self {
            cache,
            toolchains: Toolchains::default(),
            records,
            servers: CompileServers::default(),
            parts: Mutex::default(),
            created: Instant::now(),
            inputs: Mutex::default(),
        }
    }

    pub fn build(&self, request: BuildRequest<'_>) -> Result<Built, BuildError> {
        let artifact = match request.source {
            Source::File(path) => return self.build_file(path, request),
            Source::Command { argv, dir } => command::declared(argv, dir)?,
            Source::Builtin(name) => command::builtin(name)?,
        };
        Ok(Built { artifact, provenance: Provenance::default() })
    }

    /// The error for a program whose files keep vanishing from the cache.
    pub fn cache_disturbed(&self) -> BuildError {
        self.cache.disturbed()
    }

    pub fn cache_dir(&self) -> &Path {
        self.cache.dir()
    }

    /// Fails where nothing can be written to the cache.
    pub fn try_cache(&self) -> Result<(), BuildError> {
        cache::replace(&self.cache.note("writable"), b"yes")
            .map_err(|error| cache::unusable(self.cache.dir(), &error))
    }

    pub fn toolchain(
        &self,
        language: &Language<'_>,
        project: &Project,
        solver: Option<&Path>,
        cancel: &Cancel,
    ) -> Result<Toolchain, BuildError> {
        self.toolchains.find(language, &language.tools(project, solver), &self.cache, cancel)
    }

    /// What the builds of the program at `path` have read in this run, also where they failed.
    pub fn inputs_of(&self, path: &Path) -> Vec<Arc<Record>> {
        self.inputs.lock().get(path).cloned().unwrap_or_default()
    }

    /// The same for all programs.
    pub fn all_inputs(&self) -> HashMap<PathBuf, Vec<Arc<Record>>> {
        self.inputs.lock().clone()
    }

    fn note_inputs(&self, path: &Path, record: Arc<Record>) {
        let mut inputs = self.inputs.lock();
        let records = inputs.entry(path.to_owned()).or_default();
        if !records.iter().any(|known| known.id == record.id) {
            records.push(record);
        }
    }

    fn build_file(&self, path: &Path, request: BuildRequest<'_>) -> Result<Built, BuildError> {
        if path.exists() && !path.is_file() && !path.is_dir() {
            return Err(BuildError::Machine(text::not_a_file(path)));
        }
        let language = Language::of_program(request.project, path).map_err(BuildError::Missing)?;
        let toolchain = self.toolchain(&language, request.project, Some(path), request.cancel)?;
        let build_with = |toolchain: &Toolchain| {
            attempt::try_flag_sets(path, &language, &BuildDir { builder: self, toolchain, request })
        };
        let mut attempt = build_with(&toolchain)?;
        if request.platform == Some(Platform::Leetcode)
            && let Err(BuildError::Compile { words, .. }) = &attempt.built
            && let Some(tool) = language.leetcode_tool(words)
        {
            if which::which(tool).is_err() {
                return Err(BuildError::Missing(say::needs_leetcode_tool(tool)));
            }
            let tools = [tool.to_owned()];
            attempt = build_with(&self.toolchains.find(
                &language,
                &tools,
                &self.cache,
                request.cancel,
            )?)?;
        }
        if let Some(record) = attempt.record.filter(|record| !record.inputs.is_empty()) {
            self.note_inputs(path, record);
        }
        let mut built = attempt.built?;
        let artifact = &mut built.artifact;
        match (language.sanitizer_flags().is_empty(), request.sanitize) {
            (true, _) => {}
            (false, false) => {
                artifact.can_sanitize = true;
                artifact.loaded_bytes = sys::loaded_size(&artifact.cold.argv[0]).unwrap_or(0);
            }
            // What the sanitizers cost is not the solver's doing.
            (false, true) => {
                let allowance = &mut artifact.allowance;
                allowance.time_factor *= 4.0;
                allowance.memory_factor *= 3.0;
                allowance.overhead += 300 * MB;
            }
        }
        Ok(built)
    }
}
