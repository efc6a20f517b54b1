//! Tells when files that a plan depends on have been saved.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use notify::event::ModifyKind;
use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::config;
use crate::plan::{self, Changes, Plan};

/// A save is often several steps, such as a write and a rename. They are over after this much calm.
const CALM: Duration = Duration::from_millis(15);

#[derive(Debug, thiserror::Error)]
#[error(
    "cannot watch for changes: {0}; name a smaller folder, or raise fs.inotify.max_user_watches"
)]
pub struct WatchError(#[from] notify::Error);

pub struct Watcher {
    watcher: RecommendedWatcher,
    saved: Receiver<PathBuf>,
    folders: HashMap<PathBuf, RecursiveMode>,
}

impl Watcher {
    pub fn new() -> Result<Self, WatchError> {
        let (sender, saved) = mpsc::channel();
        let watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            // Judging reads files, which must not start it again.
            let is_change = |event: &notify::Event| {
                !matches!(
                    event.kind,
                    EventKind::Access(_) | EventKind::Modify(ModifyKind::Metadata(_))
                )
            };
            for path in event.into_iter().filter(is_change).flat_map(|event| event.paths) {
                if !is_scratch(&path) {
                    let _ = sender.send(path);
                }
            }
        })?;
        Ok(Self { watcher, saved, folders: HashMap::new() })
    }

    /// Folders are watched, never files: an editor that saves by renaming replaces the file.
    pub fn cover(&mut self, paths: &[PathBuf], plan: Option<&Plan>) -> Result<(), WatchError> {
        let jobs = plan.into_iter().flat_map(|plan| &plan.jobs);
        let given = paths
            .iter()
            .map(|path| if path.is_dir() { path.clone() } else { config::folder_of(path) });
        for dir in given.chain(jobs.clone().map(|job| job.problem.dir.clone())) {
            self.add(&dir, RecursiveMode::Recursive)?;
        }
        for job in jobs {
            let beside = plan::sources(job)
                .into_iter()
                .map(|file| config::folder_of(&file.canonicalize().unwrap_or(file)));
            beside
                .chain([job.problem.project.dir.clone()])
                .try_for_each(|dir| self.add(&dir, RecursiveMode::NonRecursive))?;
        }
        Ok(())
    }

    fn add(&mut self, dir: &Path, mode: RecursiveMode) -> Result<(), WatchError> {
        let Ok(dir) = dir.canonicalize() else { return Ok(()) };
        let is_covered =
            dir.ancestors().any(|above| self.folders.get(above) == Some(&RecursiveMode::Recursive));
        if !is_covered && self.folders.insert(dir.clone(), mode) != Some(mode) {
            self.watcher.watch(&dir, mode)?;
        }
        Ok(())
    }

    /// Waits up to `patience` for a save, adds its files to `changes`, and tells whether there was one.
    pub fn wait(&self, patience: Duration, changes: &mut Changes) -> bool {
        let mut wait = patience;
        let mut has_any = false;
        // The bound is for a file that is written without end.
        for _ in 0..100_000 {
            match self.saved.recv_timeout(wait) {
                Ok(path) if path.is_dir() => walkdir::WalkDir::new(&path)
                    .into_iter()
                    .flatten()
                    .for_each(|entry| changes.insert(entry.path())),
                Ok(path) => changes.insert(&path),
                Err(RecvTimeoutError::Timeout | RecvTimeoutError::Disconnected) => break,
            }
            (wait, has_any) = (CALM, true);
        }
        has_any
    }
}

/// What editors and tools write on the side.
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
