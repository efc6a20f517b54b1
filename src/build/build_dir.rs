//! Finds the build of a recipe in the cache, or carries the recipe out there.
//!
//! A recipe's key names a folder. What a compiler reads is known only afterwards, so it is recorded
//! in that folder. Where the record no longer holds, the key and the change together name the next
//! folder to try. A build that another run is using is thus never replaced, and undoing an edit
//! finds the earlier build again.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom};
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use super::entry::Stamps;
use super::inputs::Inputs;
use super::records::{self, Record};
use super::{BuildError, BuildRequest, Builder, Entry, MEMORY_LIMIT, bundle, cache, depfile};
use crate::lang::{Recipe, Report, Toolchain, own_steps};
use crate::message::build as say;
use crate::sys::{self, Cancel, FileStamp, Tool, ToolError};
use crate::text::display;

/// The limit is generous, since a Cargo package may have dependencies to compile.
const TIME_LIMIT: Duration = Duration::from_secs(300);

/// How often a build is started while its files keep vanishing from the cache.
const ATTEMPTS: u32 = 3;

pub struct BuildDir<'a> {
    pub builder: &'a Builder,
    pub toolchain: &'a Toolchain,
    pub request: BuildRequest<'a>,
}

/// A recipe that has been carried out, now or before.
pub struct Build {
    pub entry: Entry,
    pub record: Arc<Record>,
    /// The files that were built, or the compiler's words.
    pub outcome: Result<Stamps, String>,
}

/// A build that solvers have in common.
pub struct Part {
    pub entry: Entry,
    pub record: Arc<Record>,
    pub stamps: Stamps,
}

enum Lookup {
    Found(Arc<Record>, Stamps),
    /// What it read has changed. This is the key of the folder to try next.
    Outdated(String),
    Missing,
}

impl BuildDir<'_> {
    pub fn key(&self, recipe: &Recipe) -> String {
        let everything =
            serde_json::to_vec(&(recipe, self.toolchain)).expect("these are only strings");
        cache::name(blake3::Hasher::new().update(&everything))
    }

    /// A failure here is no fault of the solver.
    pub fn part(&self, recipe: &Recipe) -> Result<Part, BuildError> {
        let Build { entry, record, outcome } = self.build(recipe, self.key(recipe))?;
        match outcome {
            Ok(stamps) => Ok(Part { entry, record, stamps }),
            Err(words) => {
                let first_error =
                    words.lines().find(|line| line.contains("error")).unwrap_or(&words);
                Err(BuildError::Machine(say::own_files_fail(&self.toolchain.program, first_error)))
            }
        }
    }

    /// Builds `recipe`, whose key is `key`, unless that is done, here or by another run meanwhile.
    pub fn build(&self, recipe: &Recipe, mut key: String) -> Result<Build, BuildError> {
        let mut attempts = 0;
        loop {
            let entry = self.builder.cache.entry(&key)?;
            let mut lookup = self.look_up(&entry, &key);
            if matches!(lookup, Lookup::Missing) {
                let _turn = match entry.take_turn(self.request.cancel) {
                    Err(BuildError::Machine(_)) if entry.is_removed() => continue,
                    turn => turn?,
                };
                lookup = self.look_up(&entry, &key);
                if matches!(lookup, Lookup::Missing) {
                    attempts += 1;
                    match self.carry_out(&entry, recipe) {
                        Ok(Some((record, outcome))) => return Ok(Build { entry, record, outcome }),
                        Err(error) if !entry.is_removed() => return Err(error),
                        _ if attempts == ATTEMPTS => return Err(self.builder.cache.disturbed()),
                        _ => {}
                    }
                }
            }
            match lookup {
                Lookup::Found(record, stamps) => {
                    return Ok(Build { entry, record, outcome: Ok(stamps) });
                }
                Lookup::Outdated(next) => key = next,
                Lookup::Missing => {}
            }
        }
    }

    fn look_up(&self, entry: &Entry, key: &str) -> Lookup {
        let records = &self.builder.records;
        let Some(record) = records.read(&entry.inputs_file()) else { return Lookup::Missing };
        if let Some(change) = records.change(&record) {
            let mut hasher = blake3::Hasher::new();
            hasher.update(key.as_bytes()).update(&change.to_le_bytes());
            return Lookup::Outdated(cache::name(&hasher));
        }
        entry.verify().map_or(Lookup::Missing, |stamps| Lookup::Found(record, stamps))
    }

    /// `None` where the cache was damaged meanwhile, so that the compiler's result cannot be trusted.
    fn carry_out(&self, entry: &Entry, recipe: &Recipe) -> Result<Option<Carried>, BuildError> {
        let Builder { cache, records, .. } = self.builder;
        (self.request.on_compile)();
        let parts = recipe.parts.iter().map(|(name, part)| Ok((name.as_str(), self.part(part)?)));
        let parts = parts.collect::<Result<Vec<_>, BuildError>>()?;
        let shared = recipe.shared.as_ref().map(|name| cache.entry(name)).transpose()?;
        let turn = shared.as_ref().map(|shared| shared.take_turn(self.request.cancel));
        let _shared_turn = turn.transpose()?;
        let mut folders = vec![("dir", entry.dir())];
        folders.extend(parts.iter().map(|(name, part)| (*name, part.entry.dir())));
        folders.extend(shared.as_ref().map(|shared| ("shared", shared.dir())));

        entry.stage(recipe)?;
        let start = self.start_time();
        let dir = Path::new(entry.dir());
        let failure = match self.run_steps(recipe, dir, &folders) {
            Ok(()) => None,
            Err(BuildError::Compile { words, .. }) => Some(words),
            Err(other) => return Err(other),
        };
        // A cache that cannot be trimmed still works.
        let _ = cache.count(dir);

        if (!recipe.may_move_files && entry.has_lost_files(recipe))
            || entry.is_removed()
            || shared.as_ref().is_some_and(Entry::is_removed)
            || parts.iter().any(|(_, part)| !part.stamps.still_hold())
        {
            return Ok(None);
        }
        let reported = depfile::take_reported(dir);
        if let Some(words) = failure {
            let inputs = Inputs::record_failure(recipe, reported, start, &records.observer);
            return Ok(Some((records.add(inputs), Err(words))));
        }
        let of_parts: Vec<_> = parts.iter().map(|(_, part)| &part.record.inputs).collect();
        let inputs = Inputs::record(recipe, reported, &of_parts, start, &records.observer);
        let stamps = entry.seal(&records::stored_form(&inputs))?;
        Ok(Some((records.add(inputs), Ok(stamps))))
    }

    /// The time at which a build starts. Files that were saved before this run have an earlier one.
    fn start_time(&self) -> SystemTime {
        std::thread::sleep(FileStamp::TICK.saturating_sub(self.builder.created.elapsed()));
        SystemTime::now()
    }

    /// `{name}` in a step stands for the folder of that name in `folders`.
    fn run_steps(
        &self,
        recipe: &Recipe,
        dir: &Path,
        folders: &[(&str, &str)],
    ) -> Result<(), BuildError> {
        for step in &recipe.steps {
            let mut argv = step.clone();
            for (name, folder) in folders {
                let placeholder = format!("{{{name}}}");
                argv.iter_mut().for_each(|word| *word = word.replace(&placeholder, folder));
            }
            match do_own_step(&argv) {
                Some(done) => done.map_err(|error| cache::unusable(dir, &error))?,
                None => compile(argv, &recipe.env, dir, self.request.cancel)?,
            }
        }
        let bundled = recipe.bundle.as_ref().map_or(Ok(()), |it| bundle::add(it, dir));
        bundled.map_err(|error| BuildError::Machine(say::bad_class_path(error)))
    }
}

/// The record and the outcome of a [`Build`].
type Carried = (Arc<Record>, Result<Stamps, String>);

/// `None` where the step is a program to start.
fn do_own_step(step: &[String]) -> Option<io::Result<()>> {
    let [name, from, to] = step else { return None };
    match name.as_str() {
        own_steps::COPY => Some(fs::copy(from, to).map(drop)),
        own_steps::COPY_WITH_LARGE_STACK => {
            Some(sys::copy_with_large_stack(from.as_ref(), to.as_ref()))
        }
        own_steps::PACK_JAR => Some(bundle::pack(from.as_ref(), to.as_ref())),
        _ => None,
    }
}

fn compile(
    mut argv: Vec<String>,
    env: &[(String, String)],
    dir: &Path,
    cancel: &Cancel,
) -> Result<(), BuildError> {
    // Hangul in file and class names needs a UTF-8 locale.
    let env = &[env, &[("LC_ALL".into(), "C.UTF-8".into())]].concat();
    let report = Report::take_captured(&mut argv).map(|name| open_at_end(&dir.join(name)));
    let report = report.transpose().map_err(|error| cache::unusable(dir, &error))?;
    let (stdout, memory_kb) = (report.as_ref(), MEMORY_LIMIT / 1024);
    match (Tool { argv, env, dir, stdout, timeout: TIME_LIMIT, memory_kb }).run(cancel) {
        Ok(_) => Ok(()),
        Err(ToolError::Failed(words)) if tells_of_full_disk(&words) => {
            Err(cache::unusable(dir, &io::ErrorKind::StorageFull.into()))
        }
        Err(ToolError::Failed(words)) => Err(BuildError::Compile { words, notes: Vec::new() }),
        Err(ToolError::TooLong) => Err(over_limit(&display::duration(TIME_LIMIT))),
        Err(ToolError::TooLarge) => Err(over_limit(&display::bytes(MEMORY_LIMIT))),
        Err(ToolError::Cancelled) => Err(BuildError::Cancelled),
        Err(ToolError::Io(error)) => Err(BuildError::Machine(error.into())),
    }
}

/// Some runtimes on Windows cannot write to a file that was opened only for appending.
fn open_at_end(path: &Path) -> io::Result<File> {
    let mut file = File::options().write(true).create(true).truncate(false).open(path)?;
    file.seek(SeekFrom::End(0)).map(|_| file)
}

/// Go writes these in lower case.
fn tells_of_full_disk(words: &str) -> bool {
    let words = words.to_lowercase();
    words.contains("no space left on device") || words.contains("disk quota exceeded")
}

fn over_limit(limit: &str) -> BuildError {
    BuildError::Refused(say::compiler_stopped(limit))
}
