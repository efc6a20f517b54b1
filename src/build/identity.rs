//! What can be known of a solver without building it, and small notes that save work.

use std::fs;
use std::sync::LazyLock;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Builder, Record, cache, records};
use crate::lang::Language;
use crate::model::{Allowance, Problem, Source};
use crate::sys::{self, Cancel};

impl Builder {
    /// Adds the program's sources, toolchain and settings to `hasher`. What else it reads is in the
    /// [`Record`] of its build. `None` where that cannot be known, as for a `[[solver]]` command.
    pub fn identify(
        &self,
        source: &Source,
        problem: &Problem,
        hasher: &mut blake3::Hasher,
    ) -> Option<Allowance> {
        static BANRYE: LazyLock<Option<u64>> =
            LazyLock::new(|| Some(fs::metadata(sys::own_program().ok()?).ok()?.len()));
        hasher.update(env!("CARGO_PKG_VERSION").as_bytes()).update(&(*BANRYE)?.to_le_bytes());
        let Source::File(path) = source else {
            return matches!(source, Source::Builtin(_)).then_some(Allowance::NONE);
        };
        let Problem { project, settings, .. } = problem;
        let language = Language::of_program(project, path).ok()?;
        let toolchain = self.toolchain(&language, project, Some(path), &Cancel::default()).ok()?;
        let mut add = |bytes: &[u8]| _ = hasher.update(&bytes.len().to_le_bytes()).update(bytes);
        let setup = (project.languages.get(language.id), language.named_paths(project));
        add(format!("{:?}", (language.id, toolchain, setup, language.environment())).as_bytes());
        for file in language.sources(project, path).ok()? {
            add(file.copy.as_bytes());
            add(file.text.as_bytes());
        }
        for file in language.package_files(path) {
            add(file.as_os_str().as_encoded_bytes());
            add(&fs::read(file).ok()?);
        }
        Some(language.allowance(settings.platform, settings.no_allowances))
    }

    /// Stores `record`, so that a later run can ask [`Self::still_holds`] with its id.
    pub fn keep_record(&self, record: &Record) {
        let note = self.cache.note(&record.id);
        let stored = records::stored_form(&record.inputs);
        if !fs::read(&note).is_ok_and(|bytes| bytes == stored) {
            // Without the note, what depends on it is only done again.
            let _ = cache::replace(&note, &stored);
        }
    }

    /// Whether all in the record with this id is unchanged.
    pub fn still_holds(&self, id: &str) -> bool {
        let record = self.records.known(id).or_else(|| self.records.read(&self.cache.note(id)));
        record.is_some_and(|record| record.id == id && self.records.change(&record).is_none())
    }

    /// Whether anything in `record` has changed. Unlike [`Self::still_holds`], it looks each time.
    pub fn has_changed(&self, record: &Record) -> bool {
        record.inputs.is_known_to_have_changed(&self.records.observer)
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
