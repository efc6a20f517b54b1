//! Finds the build of a recipe in the cache, or carries the recipe out there.
//!
//! A recipe's key names a folder. What a compiler reads is known only afterwards, so it is recorded
//! in that folder. Where the record no longer holds, the key and the change together name the next
//! folder to try. A build that another run is using is thus never replaced, and undoing an edit
//! finds the earlier build again.

use std::path::Path;
use std::sync::Arc;
use std::time::SystemTime;

use super::entry::Stamps;
use super::inputs::Inputs;
use super::records::{self, Record};
use super::steps::Steps;
use super::{BuildError, BuildRequest, Builder, Entry, cache, depfile, shortcuts};
use crate::lang::{Recipe, Toolchain};
use crate::message::build as say;
use crate::sys::FileStamp;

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
    pub fn part(&self, recipe: &Recipe) -> Result<Arc<Part>, BuildError> {
        let key = self.key(recipe);
        let known = self.builder.parts.lock().get(&key).cloned();
        if let Some(part) = known.filter(|part| part.stamps.still_hold()) {
            return Ok(part);
        }
        let Build { entry, record, outcome } = self.build(recipe, key.clone())?;
        match outcome {
            Ok(stamps) => {
                let part = Arc::new(Part { entry, record, stamps });
                self.builder.parts.lock().insert(key, Arc::clone(&part));
                Ok(part)
            }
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
        let Builder { cache, records, servers, .. } = self.builder;
        (self.request.on_compile)();
        let servers = recipe.server.as_ref().map(|server| servers.for_build(server, &recipe.env));
        let parts = recipe.parts.iter().map(|(name, part)| Ok((name.as_str(), self.part(part)?)));
        let parts = parts.collect::<Result<Vec<_>, BuildError>>()?;
        let mut choice = shortcuts::Choice::among(&recipe.shortcuts, self);
        let shared = recipe.shared.as_ref().map(|name| cache.entry(name)).transpose()?;
        let turn = shared.as_ref().map(|shared| shared.take_turn(self.request.cancel));
        let _shared_turn = turn.transpose()?;
        let mut folders = vec![("dir", entry.dir())];
        folders.extend(parts.iter().map(|(name, part)| (*name, part.entry.dir())));
        folders.extend(shared.as_ref().map(|shared| ("shared", shared.dir())));

        let start = self.start_time();
        let dir = Path::new(entry.dir());
        let (servers, cancel) = (servers.as_deref(), self.request.cancel);
        let steps = Steps { recipe, dir, folders: &folders, shortcut: &[], servers, cancel };
        let run = |shortcut: &[String]| {
            entry.stage(recipe)?;
            match (Steps { shortcut, ..steps }).run() {
                Ok(()) => Ok(None),
                Err(BuildError::Compile { words, .. }) => Ok(Some(words)),
                Err(other) => Err(other),
            }
        };
        let mut failure = run(&choice.words())?;
        // A compile error must not depend on which shortcuts the cache happens to hold.
        if failure.is_some() && choice.taken.is_some() {
            choice.taken = None;
            failure = run(&[])?;
        }
        let shortcut = choice.taken.as_ref().map(|(_, part)| part);
        let parts: Vec<_> = parts.iter().map(|(_, part)| part).chain(shortcut).collect();
        // A cache that cannot be trimmed still works.
        let _ = cache.count(dir);

        if (!recipe.may_move_files && entry.has_lost_files(recipe))
            || entry.is_removed()
            || shared.as_ref().is_some_and(Entry::is_removed)
            || parts.iter().any(|part| !part.stamps.still_hold())
        {
            return Ok(None);
        }
        let reported = depfile::take_reported(dir);
        if let Some(words) = failure {
            let inputs = Inputs::record_failure(recipe, reported, start, &records.observer);
            return Ok(Some((records.add(inputs), Err(words))));
        }
        choice.count_misses();
        let of_parts: Vec<_> = parts.iter().map(|part| &part.record.inputs).collect();
        let inputs = Inputs::record(recipe, reported, &of_parts, start, &records.observer);
        let stamps = entry.seal(&records::stored_form(&inputs))?;
        Ok(Some((records.add(inputs), Ok(stamps))))
    }

    /// The time at which a build starts. Files that were saved before this run have an earlier one.
    fn start_time(&self) -> SystemTime {
        std::thread::sleep(FileStamp::TICK.saturating_sub(self.builder.created.elapsed()));
        SystemTime::now()
    }
}

/// The record and the outcome of a [`Build`].
type Carried = (Arc<Record>, Result<Stamps, String>);
