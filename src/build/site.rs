//! Carries out a recipe in its folder of the cache.

use std::io;
use std::path::Path;
use std::time::Duration;

use super::{BuildError, Cache, Entry, MEMORY_LIMIT, Order, cache};
use crate::lang::{Recipe, Toolchain};
use crate::sys::{Cancel, Tool, ToolError};
use crate::text::display;

/// Generous, since a Cargo package may have dependencies to compile.
const TIME_LIMIT: Duration = Duration::from_secs(300);

pub struct Site<'a> {
    pub cache: &'a Cache,
    pub toolchain: &'a Toolchain,
    pub order: Order<'a>,
}

impl Site<'_> {
    /// The folder for `recipe`, built or not.
    pub fn entry(&self, recipe: &Recipe) -> Result<Entry, BuildError> {
        let mut hasher = blake3::Hasher::new();
        let everything =
            serde_json::to_vec(&(recipe, self.toolchain)).expect("these are only strings");
        self.cache.entry(&cache::name(hasher.update(&everything)))
    }

    /// Builds what solvers have in common. A failure there is no fault of the solver.
    pub fn part(&self, recipe: &Recipe) -> Result<Entry, BuildError> {
        let entry = self.entry(recipe)?;
        match self.ensure(&entry, recipe) {
            Err(BuildError::Compile(words)) => Err(BuildError::Machine(format!(
                "{} cannot build banrye's own files; check the language's flags: {}",
                self.toolchain.program,
                words.lines().find(|line| line.contains("error")).unwrap_or(&words)
            ))),
            other => other.map(|()| entry),
        }
    }

    /// Builds `recipe` in `entry`, unless that is done, here or by another run meanwhile.
    pub fn ensure(&self, entry: &Entry, recipe: &Recipe) -> Result<(), BuildError> {
        let cancel = self.order.cancel;
        if entry.is_whole() {
            return Ok(());
        }
        let _turn = entry.take_turn(cancel)?;
        if entry.is_whole() {
            return Ok(());
        }
        (self.order.on_compile)();
        let mut folders = Vec::new();
        for (name, part) in &recipe.parts {
            folders.push((format!("{{{name}}}"), self.part(part)?));
        }
        let shared = recipe.shared.map(|name| self.cache.entry(name)).transpose()?;
        let _shared_turn = shared.as_ref().map(|shared| shared.take_turn(cancel)).transpose()?;
        folders.extend(shared.map(|shared| ("{shared}".to_owned(), shared)));

        entry.stage(&recipe.files)?;
        let fill = |word: &String| {
            let word = word.replace("{dir}", entry.dir());
            folders
                .iter()
                .fold(word, |word, (placeholder, folder)| word.replace(placeholder, folder.dir()))
        };
        let dir = Path::new(entry.dir());
        let built = recipe.steps.iter().try_for_each(|step| {
            compile(step.iter().map(fill).collect(), &recipe.env, dir, cancel)
        });
        // A cache that cannot be trimmed still works.
        let _ = self.cache.count(dir);
        built.and_then(|()| entry.seal())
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
        Err(ToolError::Failed(words)) if tells_of_full_disk(&words) => {
            Err(cache::unusable(dir, &io::ErrorKind::StorageFull.into()))
        }
        Err(ToolError::Failed(words)) => Err(BuildError::Compile(words)),
        Err(ToolError::TooLong) => Err(over_limit(&display::duration(TIME_LIMIT))),
        Err(ToolError::TooLarge) => Err(over_limit(&display::bytes(MEMORY_LIMIT))),
        Err(ToolError::Cancelled) => Err(BuildError::Cancelled),
        Err(ToolError::Io(error)) => Err(BuildError::Machine(error.to_string())),
    }
}

/// Go writes these in lower case.
fn tells_of_full_disk(words: &str) -> bool {
    let words = words.to_lowercase();
    words.contains("no space left on device") || words.contains("disk quota exceeded")
}

fn over_limit(limit: &str) -> BuildError {
    BuildError::Compile(format!("the compiler was stopped at its limit of {limit}"))
}
