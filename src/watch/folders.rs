//! Gets the system's events for a set of folders, also after one of them was replaced.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use notify::event::ModifyKind;
use notify::{
    Config, Event, EventKind, PollWatcher, RecommendedWatcher, RecursiveMode, Watcher as _,
};

use crate::sys::{self, FileStamp};

/// Looking at a file takes about a millisecond on a Windows drive under WSL.
const POLL_INTERVAL: Duration = Duration::from_millis(300);

pub struct Folders {
    watcher: RecommendedWatcher,
    /// It watches the folders of which the system sends no events, and is started for the first one.
    poller: Option<PollWatcher>,
    always_polls: bool,
    sender: Sender<Notice>,
    notices: Receiver<Notice>,
    /// The folders to watch, by the absolute path under which each was asked for.
    wanted: BTreeMap<PathBuf, Folder>,
    /// What `watcher` has been told, by real path.
    watched: BTreeMap<PathBuf, RecursiveMode>,
}

struct Folder {
    mode: RecursiveMode,
    /// Its identity when it was last looked at, or `None` while it does not exist.
    stamp: Option<FileStamp>,
    /// Whether events may have been missed although the stamp is unchanged. A folder that is made
    /// right after another was removed often gets the same identity.
    may_have_missed: bool,
}

enum Notice {
    Changed(PathBuf),
    /// The system has dropped events.
    Overflow,
}

impl Folders {
    pub fn new(always_polls: bool) -> notify::Result<Self> {
        let (sender, notices) = mpsc::channel();
        let watcher = start(sender.clone())?;
        Ok(Self {
            watcher,
            poller: None,
            always_polls,
            sender,
            notices,
            wanted: BTreeMap::new(),
            watched: BTreeMap::new(),
        })
    }

    pub fn add(&mut self, dir: &Path, mode: RecursiveMode) -> notify::Result<()> {
        let dir = sys::place(dir);
        let is_enough =
            |known: &Folder| known.mode == RecursiveMode::Recursive || known.mode == mode;
        if self.wanted.get(&dir).is_some_and(is_enough) || !dir.is_dir() {
            return Ok(());
        }
        let folder = Folder { mode, stamp: FileStamp::of(&dir), may_have_missed: false };
        self.wanted.insert(dir.clone(), folder);
        self.watch(&dir, mode)
    }

    /// The next path that changed, if one does within `timeout`.
    pub fn next(&mut self, timeout: Duration) -> Option<PathBuf> {
        match self.notices.recv_timeout(timeout).ok()? {
            Notice::Changed(path) => {
                if self.watched.contains_key(&path) || self.wanted.contains_key(&path) {
                    let is_it = |dir: &Path| dir == path || sys::identity(dir) == path;
                    let same = self.wanted.iter_mut().filter(|(dir, _)| is_it(dir));
                    same.for_each(|(_, folder)| folder.may_have_missed = true);
                }
                Some(path)
            }
            Notice::Overflow => {
                self.wanted.values_mut().for_each(|folder| folder.may_have_missed = true);
                None
            }
        }
    }

    /// A watch stays with a folder that is moved away, and ends with one that is removed. This
    /// starts anew where that has happened, and returns the folders that may have changed unseen.
    pub fn recover(&mut self) -> notify::Result<Vec<(PathBuf, RecursiveMode)>> {
        let mut replaced = Vec::new();
        for (dir, folder) in &mut self.wanted {
            let stamp = FileStamp::of(dir);
            let is_same = match (stamp, folder.stamp) {
                (Some(now), Some(then)) => now.is_same_file(&then) && !folder.may_have_missed,
                (now, then) => now == then,
            };
            (folder.stamp, folder.may_have_missed) = (stamp, false);
            if !is_same && stamp.is_some() {
                replaced.push((dir.clone(), folder.mode));
            }
        }
        if !replaced.is_empty() {
            sys::reenter_current_folder();
            // The old watcher is dropped last, so that no event of another folder is missed.
            let _old = std::mem::replace(&mut self.watcher, start(self.sender.clone())?);
            let _old_poller = self.poller.take();
            self.watched.clear();
            let wanted: Vec<_> =
                self.wanted.iter().map(|(dir, it)| (dir.clone(), it.mode)).collect();
            wanted.iter().try_for_each(|(dir, mode)| self.watch(dir, *mode))?;
        }
        Ok(replaced)
    }

    fn watch(&mut self, dir: &Path, mode: RecursiveMode) -> notify::Result<()> {
        let Ok(real) = sys::real_path(dir) else { return Ok(()) };
        let is_covered = real
            .ancestors()
            .any(|above| self.watched.get(above) == Some(&RecursiveMode::Recursive));
        if is_covered || self.watched.insert(real.clone(), mode) == Some(mode) {
            return Ok(());
        }
        let outcome = if self.always_polls || sys::sends_no_events(&real) {
            let poller =
                self.poller.take().map_or_else(|| start_polling(self.sender.clone()), Ok)?;
            self.poller.insert(poller).watch(&real, mode)
        } else {
            self.watcher.watch(&real, mode)
        };
        match outcome {
            // It is being replaced right now, so the next look tries again.
            Err(error) if is_gone(&error) => {
                self.wanted
                    .entry(dir.to_owned())
                    .and_modify(|folder| folder.may_have_missed = true);
                Ok(())
            }
            other => other,
        }
    }
}

fn start(sender: Sender<Notice>) -> notify::Result<RecommendedWatcher> {
    notify::recommended_watcher(move |event: notify::Result<Event>| {
        let Ok(event) = event else { return };
        if event.need_rescan() {
            let _ = sender.send(Notice::Overflow);
        }
        // Judging reads files, which must not start it again.
        if !matches!(event.kind, EventKind::Access(_) | EventKind::Modify(ModifyKind::Metadata(_)))
        {
            send_paths(event, &sender);
        }
    })
}

fn start_polling(sender: Sender<Notice>) -> notify::Result<PollWatcher> {
    // To a poller, a save is a change of a file's time.
    let handle = move |event: notify::Result<Event>| {
        if let Ok(event) = event {
            send_paths(event, &sender);
        }
    };
    PollWatcher::new(handle, Config::default().with_poll_interval(POLL_INTERVAL))
}

fn send_paths(event: Event, sender: &Sender<Notice>) {
    for path in event.paths {
        // A folder counts as modified when a file in it is, and that file has an event of its own.
        let is_renamed = matches!(event.kind, EventKind::Modify(ModifyKind::Name(_)));
        if !event.kind.is_modify() || is_renamed || !path.is_dir() {
            let _ = sender.send(Notice::Changed(path));
        }
    }
}

fn is_gone(error: &notify::Error) -> bool {
    match &error.kind {
        notify::ErrorKind::Io(cause) => cause.kind() == std::io::ErrorKind::NotFound,
        other => matches!(other, notify::ErrorKind::PathNotFound),
    }
}
