//! What can be known of a solver without building it, and small notes that save work.

use std::fs;
use std::sync::LazyLock;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Builder, cache};
use crate::lang::Language;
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
        static BANRYE: LazyLock<Option<u64>> =
            LazyLock::new(|| Some(fs::metadata(sys::own_program().ok()?).ok()?.len()));
        hasher.update(env!("CARGO_PKG_VERSION").as_bytes()).update(&(*BANRYE)?.to_le_bytes());
        let Source::File(path) = source else {
            return matches!(source, Source::Builtin(_)).then_some(Allowance::NONE);
        };
        let language = Language::of_program(project, path).ok()?;
        let toolchain = self.toolchain(&language, &Cancel::default()).ok()?;
        hasher.update(
            format!("{:?}", (language.id, toolchain, project.languages.get(language.id)))
                .as_bytes(),
        );
        let mut add = |bytes: &[u8]| _ = hasher.update(&bytes.len().to_le_bytes()).update(bytes);
        language.sources(project, path).ok()?.iter().for_each(|file| add(file.text.as_bytes()));
        for file in language.package_files(path) {
            add(&fs::read(file).ok()?);
        }
        Some(language.allowance(platform))
    }

    /// `None` where the note is missing or damaged.
    pub fn recall<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        cache::recall(&self.note(name))
    }

    pub fn remember(&self, name: &str, note: &impl Serialize) {
        cache::remember(&self.note(name), note);
    }

    fn note(&self, name: &str) -> std::path::PathBuf {
        self.cache.note(&cache::name(blake3::Hasher::new().update(name.as_bytes())))
    }
}
