//! Turns a solver into an [`Artifact`], through a cache that is keyed by content.

mod cache;
mod command;
mod elf;
mod entry;
mod identity;
mod site;
mod toolchain;
mod trim;

use std::path::Path;

use cache::Cache;
use entry::Entry;
use site::Site;
use toolchain::Toolchains;

use crate::lang::{self, Language, Toolchain};
use crate::model::{Artifact, Launch, MB, Platform, Project, Source, Style};
use crate::sys::Cancel;

/// For a compiler.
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
    pub platform: Option<Platform>,
    pub sanitize: bool,
    pub is_checker: bool,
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
        cancel: &Cancel,
    ) -> Result<Toolchain, BuildError> {
        self.toolchains.find(language, &self.cache, cancel)
    }

    fn build_file(&self, path: &Path, order: Order<'_>) -> Result<Artifact, BuildError> {
        let language = Language::of_program(order.project, path).map_err(BuildError::Missing)?;
        let toolchain = self.toolchain(&language, order.cancel)?;
        let site = Site { cache: &self.cache, toolchain: &toolchain, order };
        let sanitizers = if order.sanitize { language.sanitizer_flags() } else { Vec::new() };
        let flags = [language.flags(order.platform), sanitizers].concat();
        let mut artifact = match Self::build_with(path, &language, flags.clone(), &site) {
            Err(BuildError::Compile(words)) if let Some(more) = language.flags_to_retry(&words) => {
                Self::build_with(path, &language, [flags, more].concat(), &site)
            }
            built => built,
        }?;
        match (language.sanitizer_flags().is_empty(), order.sanitize) {
            (true, _) => {}
            (false, false) => {
                artifact.can_sanitize = true;
                artifact.loaded_bytes = elf::loaded_size(&artifact.cold.argv[0]).unwrap_or(0);
            }
            // What the sanitizers cost is not the solver's doing.
            (false, true) => {
                let allowance = &mut artifact.allowance;
                allowance.time_factor *= 4.0;
                allowance.memory_factor *= 3.0;
                allowance.overhead += 300 * MB;
            }
        }
        Ok(artifact)
    }

    fn build_with(
        path: &Path,
        language: &Language<'_>,
        flags: Vec<String>,
        site: &Site<'_>,
    ) -> Result<Artifact, BuildError> {
        let blueprint = language
            .blueprint(
                site.order.project,
                path,
                site.toolchain,
                flags,
                site.order.style,
                site.order.is_checker,
            )
            .map_err(BuildError::Compile)?;
        let entry = site.entry(&blueprint.recipe)?;
        let copy = |file: &str| format!("{}/{file}", entry.dir());
        let mut artifact = Artifact {
            warm: blueprint.warm,
            forks: blueprint.forks,
            idle: blueprint.idle,
            wants_shape: blueprint.wants_shape,
            allowance: language.allowance(site.order.platform),
            dialect: language.dialect(),
            aliases: (blueprint.sources.iter())
                .map(|file| (copy(&file.copy), file.original.display().to_string()))
                .collect(),
            ..Artifact::plain(blueprint.cold, blueprint.style)
        };
        site.ensure(&entry, &blueprint.recipe).map_err(|error| match error {
            BuildError::Compile(words) => BuildError::Compile(artifact.localize(&with_full_paths(
                lang::without_driver_errors(&words),
                entry.dir(),
                &blueprint.sources[0].copy,
            ))),
            other => other,
        })?;
        for (name, part) in &blueprint.recipe.parts {
            let placeholder = format!("{{{name}}}");
            let is_needed =
                |launch: &mut Launch| launch.argv.iter().any(|word| word.contains(&placeholder));
            if launches(&mut artifact).any(is_needed) {
                settle(&mut artifact, &placeholder, site.part(part)?);
            }
        }
        settle(&mut artifact, "{dir}", entry);
        Ok(artifact)
    }
}

fn launches(artifact: &mut Artifact) -> impl Iterator<Item = &mut Launch> {
    [Some(&mut artifact.cold), artifact.warm.as_mut(), artifact.idle.as_mut()].into_iter().flatten()
}

/// Points `placeholder` at `entry`, and keeps that in the cache for as long as the artifact lives.
fn settle(artifact: &mut Artifact, placeholder: &str, entry: Entry) {
    launches(artifact)
        .for_each(|launch| *launch = launch.map(|word| word.replace(placeholder, entry.dir())));
    artifact._leases.push(entry.into_lease());
}

/// Go and Kotlin name a file from the folder that they run in, and only full paths have aliases.
fn with_full_paths(words: &str, dir: &str, file: &str) -> String {
    let place = format!("{file}:");
    let line = |line: &str| match line.trim_start_matches("./").strip_prefix(&place) {
        Some(rest) => format!("{dir}/{place}{rest}"),
        None => line.to_owned(),
    };
    words.split_inclusive('\n').map(line).collect()
}
