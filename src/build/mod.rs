//! Turns a solver into an [`Artifact`], through a cache that is keyed by content.

mod cache;
mod command;
mod entry;
mod toolchain;

use std::io;
use std::path::Path;
use std::time::Duration;

use cache::Cache;
use entry::Entry;
use toolchain::Toolchains;

use crate::lang::{Language, Recipe, Toolchain};
use crate::model::{Artifact, Project, Source, Style};
use crate::sys::{Cancel, Tool, ToolError};
use crate::text::display;

/// Generous, since a Cargo package may have dependencies to compile.
const TIME_LIMIT: Duration = Duration::from_secs(300);
const MEMORY_LIMIT: u64 = 4 << 30;

#[derive(Debug, Clone, thiserror::Error)]
pub enum BuildError {
    /// The toolchain is not there. With what to install.
    #[error("{0}")]
    Missing(String),
    /// The solver is at fault. With the compiler's words.
    #[error("{0}")]
    Compile(String),
    /// The machine is at fault.
    #[error("{0}")]
    Machine(String),
    #[error("interrupted")]
    Cancelled,
}

#[derive(Clone, Copy)]
pub struct Order<'a> {
    pub source: &'a Source,
    pub project: &'a Project,
    /// `None` to infer it.
    pub style: Option<Style>,
    pub cancel: &'a Cancel,
    /// Called before a compiler starts, so not where the cache has the answer.
    pub on_compile: &'a dyn Fn(),
}

/// Shared by all threads.
pub struct Builder {
    cache: Cache,
    toolchains: Toolchains,
}

impl Builder {
    pub fn new() -> Self {
        Self { cache: Cache::locate(), toolchains: Toolchains::default() }
    }

    pub fn build(&self, order: Order<'_>) -> Result<Artifact, BuildError> {
        match order.source {
            Source::File(path) => self.build_file(path, order),
            Source::Command { argv, dir } => command::declared(argv, dir),
            Source::Builtin(name) => command::builtin(name),
        }
    }

    pub fn toolchain(
        &self,
        language: &Language<'_>,
        cancel: &Cancel,
    ) -> Result<Toolchain, BuildError> {
        self.toolchains.find(language, &self.cache, cancel)
    }

    fn build_file(&self, path: &Path, order: Order<'_>) -> Result<Artifact, BuildError> {
        let unknown = || {
            format!("no language has the extension of {}; add one in banrye.toml", path.display())
        };
        let language =
            Language::of(order.project, path).ok_or_else(|| BuildError::Missing(unknown()))?;
        let toolchain = self.toolchain(&language, order.cancel)?;
        let blueprint =
            language.blueprint(path, &toolchain, order.style).map_err(BuildError::Compile)?;

        let entry = self.cache.entry(&key(&blueprint.recipe, &toolchain))?;
        let aliases: Vec<_> = (blueprint.sources.iter())
            .map(|file| {
                (format!("{}/{}", entry.dir(), file.copy), file.original.display().to_string())
            })
            .collect();
        let artifact = Artifact {
            style: blueprint.style,
            cold: blueprint.cold.map(|word| word.replace("{dir}", entry.dir())),
            allowance: language.allowance(),
            dialect: language.dialect(),
            aliases,
            _leases: Vec::new(),
        };
        match self.ensure(&entry, &blueprint.recipe, order) {
            Ok(()) => Ok(Artifact { _leases: vec![entry.into_lease()], ..artifact }),
            Err(BuildError::Compile(words)) => Err(BuildError::Compile(artifact.localize(&words))),
            Err(other) => Err(other),
        }
    }

    /// Builds `recipe` in `entry`, unless that is done, here or by another run meanwhile.
    fn ensure(&self, entry: &Entry, recipe: &Recipe, order: Order<'_>) -> Result<(), BuildError> {
        if entry.is_whole() {
            return Ok(());
        }
        let _turn = entry.take_turn(order.cancel)?;
        if entry.is_whole() {
            return Ok(());
        }
        (order.on_compile)();
        let shared = recipe.shared.map(|name| self.cache.entry(name)).transpose()?;
        let _shared_turn =
            shared.as_ref().map(|shared| shared.take_turn(order.cancel)).transpose()?;
        entry.stage(&recipe.files)?;
        for step in &recipe.steps {
            let fill = |word: &String| {
                word.replace("{dir}", entry.dir())
                    .replace("{shared}", shared.as_ref().map_or("", Entry::dir))
            };
            compile(
                step.iter().map(fill).collect(),
                &recipe.env,
                Path::new(entry.dir()),
                order.cancel,
            )?;
        }
        entry.seal()
    }
}

fn compile(
    argv: Vec<String>,
    env: &[(String, String)],
    dir: &Path,
    cancel: &Cancel,
) -> Result<(), BuildError> {
    // Hangul in file and class names needs a UTF-8 locale.
    let env = &[env, &[("LC_ALL".into(), "C.UTF-8".into())]].concat();
    match (Tool { argv, env, dir, timeout: TIME_LIMIT, memory_kb: MEMORY_LIMIT / 1024 }).run(cancel)
    {
        Ok(_) => Ok(()),
        Err(ToolError::Failed(words)) if words.contains("No space left on device") => {
            Err(cache::unusable(dir, &io::ErrorKind::StorageFull.into()))
        }
        Err(ToolError::Failed(words)) => Err(BuildError::Compile(words)),
        Err(ToolError::TooLong) => Err(over_limit(&display::duration(TIME_LIMIT))),
        Err(ToolError::TooLarge) => Err(over_limit(&display::bytes(MEMORY_LIMIT))),
        Err(ToolError::Cancelled) => Err(BuildError::Cancelled),
        Err(ToolError::Io(error)) => Err(BuildError::Machine(error.to_string())),
    }
}

fn over_limit(limit: &str) -> BuildError {
    BuildError::Compile(format!("the compiler was stopped at its limit of {limit}"))
}

fn key(recipe: &Recipe, toolchain: &Toolchain) -> String {
    let mut hasher = blake3::Hasher::new();
    let everything = (&recipe.files, &recipe.steps, &recipe.env, toolchain);
    serde_json::to_writer(&mut hasher, &everything)
        .expect("strings serialize, and a hasher takes any bytes");
    cache::name(&hasher)
}
