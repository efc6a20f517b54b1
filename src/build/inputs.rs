//! The state in which a build found its inputs, and whether that state still holds.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::depfile::Reported;
use super::observer::{Hash, Observer, entries_named};
use crate::lang::{Input, Recipe};
use crate::sys;

/// All that a build read outside its own folder.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Inputs {
    seen: Vec<Seen>,
    /// The names that the compiler looked for. A new file of such a name in a search folder may
    /// take the place of the one that it read.
    names: BTreeSet<String>,
    is_incomplete: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Seen {
    pub input: Input,
    /// An unchanged stamp means unchanged contents. It is `None` where it cannot prove that.
    pub stamp: Option<Hash>,
    /// This is `None` where the contents are unknown, as for a file that was saved during the
    /// build.
    pub contents: Option<Hash>,
}

impl Inputs {
    /// Looks at the inputs of a build of `recipe` that began at `start`.
    pub fn record(
        recipe: &Recipe,
        reported: Reported,
        parts: &[&Self],
        start: SystemTime,
        observer: &Observer,
    ) -> Self {
        // A file that was read and is gone again has no contents to record.
        let is_gone =
            |input: &Input| matches!(input, Input::File(path) if !Path::new(path).exists());
        let gone: Vec<_> = reported.read.iter().filter(|input| is_gone(input)).cloned().collect();
        let mut inputs = BTreeSet::from_iter(reported.read.into_iter().chain(reported.looked_at));
        inputs.extend(recipe.declared.inputs.iter().cloned());
        // Where a part is older than one of its inputs, its record and not the disk tells what was read.
        let of_parts = parts.iter().flat_map(|part| &part.seen);
        let (part_folders, mut seen): (Vec<_>, Vec<_>) =
            of_parts.cloned().partition(|seen| matches!(seen.input, Input::SearchFolder(_)));
        inputs.extend(part_folders.into_iter().map(|seen| seen.input));

        seen.extend(gone.into_iter().map(|input| Seen { input, stamp: None, contents: None }));

        let mut names = BTreeSet::new();
        if !recipe.declared.usual_folders.is_empty() {
            inputs.extend(recipe.declared.usual_folders.iter().cloned().map(Input::SearchFolder));
            names = names_sought(recipe, &inputs);
            names.extend(parts.iter().flat_map(|part| part.names.iter().cloned()));
            let searched = search_folders(&inputs, &names);
            inputs.extend(searched);
        }
        for known in &seen {
            inputs.remove(&known.input);
        }
        seen.extend(inputs.into_iter().map(|input| observer.see(input, &names, start)));
        Self { seen, names, is_incomplete: recipe.declared.is_incomplete }
    }

    /// For a build that failed, and so may have reported nothing: any file in a folder that the
    /// user named may be the one that mends it.
    pub fn record_failure(
        recipe: &Recipe,
        reported: Reported,
        start: SystemTime,
        observer: &Observer,
    ) -> Self {
        let whole = |input: &Input| match input {
            Input::SearchFolder(dir) => Input::Tree { dir: dir.clone(), extensions: Vec::new() },
            other => other.clone(),
        };
        let inputs = recipe.declared.inputs.iter().map(whole).chain(reported.read);
        let seen = inputs.map(|input| observer.see(input, &BTreeSet::new(), start));
        Self { seen: seen.collect(), ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.seen.is_empty() && !self.is_incomplete
    }

    /// Whether the program may load files of which nothing is known.
    pub fn is_incomplete(&self) -> bool {
        self.is_incomplete
    }

    /// Returns `None` if all is as it was, and otherwise a hash of how things are now.
    pub fn change(&self, observer: &Observer) -> Option<Hash> {
        let mut hasher = blake3::Hasher::new();
        let mut has_changed = false;
        for (index, seen) in self.seen.iter().enumerate() {
            let now = observer.contents_now(seen, &self.names);
            if now.is_none() || now != seen.contents {
                has_changed = true;
                let now = now.unwrap_or(observer.nonce());
                hasher.update(&index.to_le_bytes()).update(&now.to_le_bytes());
            }
        }
        has_changed.then(|| super::observer::finish(&hasher))
    }

    /// Like [`Self::change`], but an input that is too large to look at does not count.
    pub fn is_known_to_have_changed(&self, observer: &Observer) -> bool {
        self.seen.iter().any(|seen| {
            let now = observer.contents_now(seen, &self.names);
            now.is_some() && now != seen.contents
        })
    }

    /// A hash that is equal for two builds which read the same contents, whether they read them
    /// themselves or through a precompiled header.
    pub fn fingerprint(&self) -> Hash {
        let read = self.seen.iter().filter(|seen| !matches!(seen.input, Input::SearchFolder(_)));
        let mut hasher = blake3::Hasher::new();
        for contents in BTreeSet::from_iter(read.map(|seen| seen.contents.unwrap_or_default())) {
            hasher.update(&contents.to_le_bytes());
        }
        super::observer::finish(&hasher)
    }

    /// Whether the build may come out otherwise since one of `changed` was written, made or
    /// removed. The folders in these paths are not links.
    pub fn depend_on_any(&self, changed: &[&Path]) -> bool {
        let is_sought =
            |below: &Path| below.iter().all(|name| self.names.contains(&*name.to_string_lossy()));
        self.seen.iter().any(|seen| {
            let (Input::File(path) | Input::Tree { dir: path, .. } | Input::SearchFolder(path)) =
                &seen.input
            else {
                return false;
            };
            let spellings = [sys::place(path.as_ref()), real(path.as_ref())];
            let is_hit = |path: &Path, changed: &Path| match changed.strip_prefix(path) {
                // A link to a folder, or a submodule, changes with all that is in it.
                Err(_) => path.starts_with(changed),
                Ok(below) => match &seen.input {
                    Input::Tree { extensions, .. } => {
                        changed.is_dir() || super::observer::has_extension(changed, extensions)
                    }
                    _ => is_sought(below),
                },
            };
            spellings.iter().any(|path| changed.iter().any(|changed| is_hit(path, changed)))
        })
    }
}

fn real(path: &Path) -> PathBuf {
    sys::real_path(path).unwrap_or_else(|_| sys::identity(path))
}

fn files(inputs: &BTreeSet<Input>) -> impl Iterator<Item = &Path> {
    inputs.iter().filter_map(|input| match input {
        Input::File(path) => Some(Path::new(path)),
        _ => None,
    })
}

/// Each part of each path that was read, and of each header that `__has_include` asked for.
fn names_sought(recipe: &Recipe, inputs: &BTreeSet<Input>) -> BTreeSet<String> {
    let mut paths = recipe.declared.sought.clone();
    for (_, text) in &recipe.files {
        paths.extend(probed_headers(text.as_bytes()));
    }
    for file in files(inputs) {
        let is_library = file.extension().is_some_and(|it| it == "a" || it == "o" || it == "so");
        if !is_library && file.is_file() {
            paths.extend(probed_headers(&fs::read(file).unwrap_or_default()));
        }
        paths.push(file.display().to_string());
    }
    let names = paths.iter().flat_map(|path| path.split(std::path::is_separator));
    names.filter(|name| !matches!(*name, "" | "." | "..")).map(String::from).collect()
}

fn probed_headers(text: &[u8]) -> Vec<String> {
    let header_after = |at: usize| {
        let line = text[at..].split(|&byte| byte == b'\n' || byte == b')').next()?;
        let name = line.split(|byte| b"<>\"".contains(byte)).nth(1)?;
        Some(String::from_utf8_lossy(name).into_owned())
    };
    memchr::memmem::find_iter(text, "__has_include").filter_map(header_after).collect()
}

/// The folders in which a file of one of `names` could appear: the declared ones, those of the
/// files that were read, and their subfolders of such a name. With them come the precompiled
/// headers there, which GCC reads in place of a header and does not report.
fn search_folders(inputs: &BTreeSet<Input>, names: &BTreeSet<String>) -> Vec<Input> {
    let mut pending: Vec<PathBuf> =
        files(inputs).filter_map(Path::parent).map(Into::into).collect();
    pending.dedup();
    for input in inputs {
        if let Input::SearchFolder(dir) = input {
            pending.push(dir.into());
        }
    }
    let mut visited = HashSet::new();
    let mut found = Vec::new();
    while let Some(dir) = pending.pop() {
        if !visited.insert(real(&dir)) {
            continue;
        }
        let is_wanted = |name: &str| names.contains(name) || name.ends_with(".gch");
        for entry in entries_named(&dir, is_wanted) {
            if entry.extension().is_some_and(|it| it == "gch") {
                found.push(Input::at(&entry, &[]));
            } else if entry.is_dir() {
                pending.push(entry);
            }
        }
        found.push(Input::SearchFolder(dir.display().to_string()));
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn headers_that_are_only_asked_for_are_found() {
        let text = b"#if __has_include(<a/b.h>) && __has_include_next ( \"c.h\" )\n\
            #if defined(__has_include) && 1 < 2\n";
        assert_eq!(probed_headers(text), ["a/b.h", "c.h"]);
    }
}
