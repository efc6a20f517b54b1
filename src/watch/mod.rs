//! Tells when files that a plan depends on have been saved.

mod folders;
mod inputs;
mod session;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use folders::Folders;
use inputs::BuildInputs;
use notify::RecursiveMode;
pub use session::Session;

use crate::config;
use crate::judge::RunContext;
use crate::message::{Message, cli};
use crate::plan::{self, Changes, Plan};
use crate::sys;

/// A save is often several steps, such as a write and a rename. It counts as finished
/// once no event has come for this long.
const SETTLE_TIME: Duration = Duration::from_millis(15);

/// How often to look for the changes of which the system sends no event.
const POLL: Duration = Duration::from_millis(100);

impl From<notify::Error> for Message {
    fn from(error: notify::Error) -> Self {
        cli::cannot_watch(error.to_string())
    }
}

struct Watcher {
    folders: Folders,
    inputs: BuildInputs,
    next_poll: Instant,
}

impl Watcher {
    fn new(always_polls: bool) -> Result<Self, Message> {
        Ok(Self {
            folders: Folders::new(always_polls)?,
            inputs: BuildInputs::new(),
            next_poll: Instant::now(),
        })
    }

    /// Folders are watched, never files: an editor that saves by renaming replaces the file.
    fn watch_sources(&mut self, paths: &[PathBuf], plan: Option<&Plan>) -> Result<(), Message> {
        let jobs = plan.into_iter().flat_map(|plan| &plan.jobs);
        let given = paths
            .iter()
            .map(|path| if path.is_dir() { path.clone() } else { config::folder_of(path) });
        for dir in given.chain(jobs.clone().map(|job| job.problem.existing_dir().into())) {
            self.folders.add(&dir, RecursiveMode::Recursive)?;
        }
        for job in jobs {
            let beside = plan::sources(job)
                .into_iter()
                .map(|file| config::folder_of(&sys::real_path(&file).unwrap_or(file)));
            beside
                .chain([job.problem.project.dir.clone()])
                .try_for_each(|dir| self.folders.add(&dir, RecursiveMode::NonRecursive))?;
        }
        Ok(())
    }

    /// Also watches what the builds of a run have read, such as headers on an include path.
    fn watch_build_inputs(&mut self, context: &RunContext) {
        self.inputs.update(context);
    }

    /// Waits up to `timeout` for a save, adds its files to `changes`, and tells whether there was one.
    fn wait(&mut self, timeout: Duration, changes: &mut Changes) -> Result<bool, Message> {
        let mut has_changed = self.poll(changes)?;
        // The loop is bounded, so that a file that is written without end cannot block it.
        for _ in 0..100_000 {
            let Some(path) = self.folders.next(if has_changed { SETTLE_TIME } else { timeout })
            else {
                break;
            };
            if !is_scratch(&path) {
                insert_tree(changes, &path, usize::MAX);
                has_changed = true;
            }
        }
        Ok(has_changed)
    }

    fn poll(&mut self, changes: &mut Changes) -> Result<bool, Message> {
        let start = Instant::now();
        if start < self.next_poll {
            return Ok(false);
        }
        let replaced = self.folders.recover()?;
        for (dir, mode) in &replaced {
            let depth = if *mode == RecursiveMode::Recursive { usize::MAX } else { 1 };
            insert_tree(changes, dir, depth);
        }
        let outdated = self.inputs.take_outdated();
        outdated.iter().for_each(|program| changes.insert(program));
        // However many files there are, looking at them takes a small share of the time.
        self.next_poll = Instant::now() + POLL.max(start.elapsed() * 30);
        Ok(!replaced.is_empty() || !outdated.is_empty())
    }
}

/// Adds `path` and, for a folder, what lies up to `depth` levels below it.
fn insert_tree(changes: &mut Changes, path: &Path, depth: usize) {
    changes.insert(path);
    let below = walkdir::WalkDir::new(path).min_depth(1).max_depth(depth).into_iter();
    below.flatten().for_each(|entry| changes.insert(entry.path()));
}

/// Whether this is a temporary file of an editor or a tool.
fn is_scratch(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let in_tools_folder = path.iter().any(|part| part == ".git" || part == "__pycache__");
    in_tools_folder
        || name.starts_with(['.', '#'])
        || name.ends_with('~')
        || name.ends_with(".tmp")
        // JetBrains editors save through NAME___jb_tmp___.
        || name.ends_with("___")
        // Vim tries whether it may write here.
        || name == "4913"
}
