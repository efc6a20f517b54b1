//! What can be known of a solver without building it, and small notes that save work.

use std::fs;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Builder, cache};
use crate::lang::{self, Language};
use crate::model::{Allowance, Platform, Project, Source};
use crate::sys::{self, Cancel};

impl Builder {
    /// Adds all that the program depends on to `hasher`. `None` where that cannot be known, as
    /// for a `[[solver]]` command.
    pub fn identify(
        &self,
        source: &Source,
        project: &Project,
        platform: Option<Platform>,
        hasher: &mut blake3::Hasher,
    ) -> Option<Allowance> {
        let banrye = fs::metadata(sys::own_program().ok()?).ok()?.len();
        hasher.update(format!("{} {banrye}", env!("CARGO_PKG_VERSION")).as_bytes());
        let Source::File(path) = source else {
            return matches!(source, Source::Builtin(_)).then_some(Allowance::NONE);
        };
        let language = Language::of_program(project, path).ok()?;
        let toolchain = self.toolchain(&language, &Cancel::default()).ok()?;
        hasher.update(
            format!("{:?}", (language.id, toolchain, project.languages.get(language.id)))
                .as_bytes(),
        );
        for file in lang::files_of(project, path).iter().filter(|file| !file.is_dir()) {
            hasher.update(blake3::hash(&fs::read(file).ok()?).as_bytes());
        }
        Some(language.allowance(platform))
    }

    /// `None` where the note is missing or damaged.
    pub fn recall<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        serde_json::from_slice(&fs::read(self.note(name)).ok()?).ok()
    }

    /// A note that cannot be written only costs the work that it would have saved.
    pub fn remember(&self, name: &str, note: &impl Serialize) {
        let _ = serde_json::to_vec(note).map(|bytes| cache::replace(&self.note(name), &bytes));
    }

    fn note(&self, name: &str) -> std::path::PathBuf {
        self.cache.note(&cache::name(blake3::Hasher::new().update(name.as_bytes())))
    }
}
