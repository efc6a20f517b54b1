//! Looks at the present state of a build's inputs, and reads each file at most once.

use std::collections::{BTreeSet, HashMap};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use parking_lot::Mutex;
use walkdir::WalkDir;

use super::inputs::Seen;
use crate::lang::Input;
use crate::model::MB;
use crate::sys::FileStamp;

/// The start of a hash.
pub type Hash = u64;

/// An input with more bytes than this is known by its stamp alone.
const MOST_HASHED: u64 = 32 * MB;

/// A tree with more entries than this is not looked at, so a build that reads it is never reused.
const MOST_ENTRIES: usize = 50_000;

pub struct Observer {
    /// It is never part of an input, though it may lie in a folder that is.
    cache_dir: PathBuf,
    contents_by_stamp: Mutex<HashMap<Hash, Hash>>,
    nonce: Hash,
}

/// The regular files of an input.
struct Listing(Vec<(PathBuf, FileStamp, u64)>);

impl Observer {
    pub fn new(cache_dir: &Path) -> Self {
        let contents_by_stamp = Mutex::default();
        Self { cache_dir: cache_dir.to_owned(), contents_by_stamp, nonce: fastrand::u64(..) }
    }

    /// Stands for contents that are unknown. No other run has the same.
    pub fn nonce(&self) -> Hash {
        self.nonce
    }

    /// The state of an input of a build that began at `start`. What was saved since then may have
    /// been read before or after that, so its contents are unknown.
    pub fn see(&self, input: Input, names: &BTreeSet<String>, start: SystemTime) -> Seen {
        let is_recent = |stamp: FileStamp| stamp.may_have_changed_since(start);
        let (stamp, contents) = match &input {
            Input::Variable(name) => (None, Some(hash_variable(name))),
            Input::SearchFolder(dir) => {
                let stamp = FileStamp::of(dir.as_ref());
                let entries = entries_named(dir.as_ref(), |name| is_sought(name, names));
                if stamp.is_some_and(is_recent) {
                    let mut files = entries.iter().filter(|entry| !entry.is_dir());
                    let is_settled = !files.any(|file| FileStamp::of(file).is_some_and(is_recent));
                    (None, is_settled.then(|| hash_paths(&entries)))
                } else {
                    (Some(hash_stamp(stamp)), Some(hash_paths(&entries)))
                }
            }
            Input::File(_) | Input::Tree { .. } => match self.list(&input) {
                Some(listing) => {
                    let contents = self.contents_of(&listing);
                    // This comes after reading, so that a save during that is noticed too.
                    let is_unsettled = |(path, stamp, _): &(PathBuf, FileStamp, u64)| {
                        is_recent(*stamp) || FileStamp::of(path) != Some(*stamp)
                    };
                    if listing.0.iter().any(is_unsettled) {
                        (None, None)
                    } else {
                        (Some(listing.stamp()), Some(contents))
                    }
                }
                None => (None, None),
            },
        };
        Seen { input, stamp, contents }
    }

    /// The contents of an input that was `seen` before. `None` where they cannot be known.
    pub fn contents_now(&self, seen: &Seen, names: &BTreeSet<String>) -> Option<Hash> {
        match &seen.input {
            Input::Variable(name) => Some(hash_variable(name)),
            Input::SearchFolder(dir)
                if seen.stamp == Some(hash_stamp(FileStamp::of(dir.as_ref()))) =>
            {
                seen.contents
            }
            Input::SearchFolder(dir) => {
                Some(hash_paths(&entries_named(dir.as_ref(), |name| is_sought(name, names))))
            }
            Input::File(_) | Input::Tree { .. } => {
                let listing = self.list(&seen.input)?;
                if seen.stamp == Some(listing.stamp()) {
                    seen.contents
                } else {
                    Some(self.contents_of(&listing))
                }
            }
        }
    }

    /// `None` for a tree that is too large.
    fn list(&self, input: &Input) -> Option<Listing> {
        let mut paths = Vec::new();
        match input {
            Input::File(path) => match fs::metadata(path) {
                Ok(facts) if facts.is_file() => {
                    let stamp = FileStamp::with_metadata(path.as_ref(), &facts)?;
                    return Some(Listing(vec![(path.into(), stamp, facts.len())]));
                }
                // A folder has appeared where there was nothing.
                Ok(facts) if facts.is_dir() => paths = self.files_below(path, &[])?,
                _ => {}
            },
            Input::Tree { dir, extensions } => paths = self.files_below(dir, extensions)?,
            Input::SearchFolder(_) | Input::Variable(_) => {}
        }
        let regular = |path: PathBuf| {
            let facts = fs::metadata(&path).ok().filter(|facts| facts.is_file())?;
            let stamp = FileStamp::with_metadata(&path, &facts)?;
            Some((path, stamp, facts.len()))
        };
        Some(Listing(paths.into_iter().filter_map(regular).collect()))
    }

    fn files_below(&self, dir: &str, extensions: &[String]) -> Option<Vec<PathBuf>> {
        let walk = WalkDir::new(dir).follow_links(true).sort_by_file_name().into_iter();
        let entries = walk.filter_entry(|entry| {
            let name = entry.file_name().to_string_lossy();
            let is_scratch = name.starts_with('.') || name == "__pycache__";
            entry.depth() == 0 || !(is_scratch || entry.path() == self.cache_dir)
        });
        let entries: Vec<_> = entries.take(MOST_ENTRIES + 1).collect();
        if entries.len() > MOST_ENTRIES {
            return None;
        }
        let paths = entries.into_iter().flatten().map(|entry| entry.into_path());
        Some(paths.filter(|path| has_extension(path, extensions)).collect())
    }

    fn contents_of(&self, listing: &Listing) -> Hash {
        let stamp = listing.stamp();
        if listing.0.iter().map(|(_, _, len)| len).sum::<u64>() > MOST_HASHED {
            return stamp;
        }
        if let Some(known) = self.contents_by_stamp.lock().get(&stamp) {
            return *known;
        }
        let mut hasher = blake3::Hasher::new();
        for (path, _, len) in &listing.0 {
            hasher.update(path.as_os_str().as_encoded_bytes()).update(&len.to_le_bytes());
            // What cannot be read here could not be read by the compiler.
            let _ = File::open(path).and_then(|file| hasher.update_reader(file).map(drop));
        }
        let contents = finish(&hasher);
        self.contents_by_stamp.lock().insert(stamp, contents);
        contents
    }
}

impl Listing {
    fn stamp(&self) -> Hash {
        let mut hasher = blake3::Hasher::new();
        for (path, stamp, _) in &self.0 {
            hasher.update(path.as_os_str().as_encoded_bytes()).update(&stamp.to_bytes());
        }
        finish(&hasher)
    }
}

/// The entries of `dir` whose names are wanted, in order.
pub fn entries_named(dir: &Path, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let entries = fs::read_dir(dir).into_iter().flatten().flatten();
    let wanted = entries.filter(|entry| is_wanted(&entry.file_name().to_string_lossy()));
    let mut paths: Vec<_> = wanted.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

/// An empty list of extensions matches every file.
pub fn has_extension(path: &Path, extensions: &[impl AsRef<str>]) -> bool {
    let own = path.extension().unwrap_or_default();
    extensions.is_empty() || extensions.iter().any(|extension| own == extension.as_ref())
}

/// GCC takes `NAME.gch` for `NAME`.
fn is_sought(name: &str, names: &BTreeSet<String>) -> bool {
    names.contains(name.trim_end_matches(".gch"))
}

fn hash_variable(name: &str) -> Hash {
    finish(blake3::Hasher::new().update(format!("{:?}", std::env::var_os(name)).as_bytes()))
}

fn hash_stamp(stamp: Option<FileStamp>) -> Hash {
    finish(blake3::Hasher::new().update(&stamp.map(FileStamp::to_bytes).unwrap_or_default()))
}

fn hash_paths(paths: &[PathBuf]) -> Hash {
    finish(blake3::Hasher::new().update(format!("{paths:?}").as_bytes()))
}

pub fn finish(hasher: &blake3::Hasher) -> Hash {
    hasher.finalize().as_bytes()[..8].iter().fold(0, |hash, &byte| hash << 8 | u64::from(byte))
}
