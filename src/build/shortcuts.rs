//! Decides when a [`Shortcut`] is worth building, from how many builds have lacked it.
//!
//! A note in the cache has a byte for each such build, so the count carries over between runs.

use std::fs::{self, OpenOptions};
use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use super::build_dir::{BuildDir, Part};
use crate::lang::Shortcut;

#[derive(Default)]
pub struct Choice<'a> {
    /// The best shortcut that there is, with its build.
    pub taken: Option<(&'a Shortcut, Arc<Part>)>,
    /// The notes of those that would have been better.
    missed: Vec<PathBuf>,
}

impl<'a> Choice<'a> {
    /// Builds the best of `shortcuts` that has been missed often enough, unless that is done.
    pub fn among(shortcuts: &'a [Shortcut], build_dir: &BuildDir<'_>) -> Self {
        let mut choice = Self::default();
        for shortcut in shortcuts {
            let key = build_dir.key(&shortcut.recipe);
            let note = build_dir.builder.cache.note(&format!("missed-{key}"));
            let times_missed = fs::metadata(&note).map_or(0, |facts| facts.len());
            if times_missed < shortcut.repaid_after {
                choice.missed.push(note);
                continue;
            }
            // Going without it is quicker than waiting for another thread to finish it.
            if build_dir.builder.cache.entry(&key).is_ok_and(|entry| entry.is_being_built()) {
                continue;
            }
            match build_dir.part(&shortcut.recipe) {
                Ok(part) => return Self { taken: Some((shortcut, part)), ..choice },
                // The count starts again, so that not every build pays for the failure.
                Err(_) => _ = fs::remove_file(note),
            }
        }
        choice
    }

    /// The words with which a step takes the shortcut.
    pub fn words(&self) -> Vec<String> {
        let Some((shortcut, part)) = &self.taken else { return Vec::new() };
        shortcut.words.iter().map(|word| word.replace("{dir}", part.entry.dir())).collect()
    }

    /// Call it once the build has succeeded. A count that cannot be written only costs time.
    pub fn count_misses(&self) {
        for note in &self.missed {
            let file = OpenOptions::new().create(true).append(true).open(note);
            let _ = file.and_then(|mut file| file.write_all(b"."));
        }
    }
}
