//! All that is known of each language: a [`Spec`] of plain data, with a few functions beside it.

mod blueprint;
mod folder;
mod platforms;
mod scan;
mod skeleton;
mod sources;
mod spec;

mod c;
mod cpp;
mod go;
mod java;
mod js;
mod kotlin;
mod native;
mod python;
mod rust;

use std::path::{Path, PathBuf};

use blueprint::words;
pub use blueprint::{Blueprint, Recipe};
pub use native::runtime::without_driver_errors;
pub use skeleton::skeleton;
use spec::Spec;
pub use spec::{Ask, Toolchain};

use crate::model::{Allowance, Dialect, LanguageSettings, Platform, Project, Style};

static KNOWN: [&Spec; 8] = [
    &c::SPEC,
    &cpp::SPEC,
    &python::SPEC,
    &java::SPEC,
    &js::SPEC,
    &rust::SPEC,
    &go::SPEC,
    &kotlin::SPEC,
];

/// The ids of the languages that banrye knows without being told.
pub fn known_ids() -> impl Iterator<Item = &'static str> {
    KNOWN.iter().map(|spec| spec.id)
}

/// The name of the language that `path` is written in, going by its extension.
pub fn name_of(project: &Project, path: &Path) -> Option<String> {
    Language::of(project, path).map(|language| language.name().to_owned())
}

/// The solver at `path`, and the local files that it includes or imports.
pub fn files_of(project: &Project, path: &Path) -> Vec<PathBuf> {
    let Ok(language) = Language::of_program(project, path) else { return vec![path.into()] };
    let mut files = vec![path.to_owned()];
    let sources = language.sources(project, path).into_iter().flatten();
    files.extend(sources.map(|file| file.original).filter(|file| file != path));
    files.extend(language.package_files(path));
    files
}

/// A language, as a project has set it up.
#[derive(Clone, Copy)]
pub struct Language<'a> {
    pub id: &'a str,
    spec: &'static Spec,
    settings: Option<&'a LanguageSettings>,
}

impl<'a> Language<'a> {
    /// Those that the project names come first, so that they can take over an extension.
    pub fn all(project: &'a Project) -> impl Iterator<Item = Self> {
        let named = project.languages.iter().map(|(id, settings)| {
            let spec = KNOWN.into_iter().find(|spec| spec.id == id).unwrap_or(&Spec::PLAIN);
            Self { id, spec, settings: Some(settings) }
        });
        let others = KNOWN.into_iter().filter(|spec| !project.languages.contains_key(spec.id));
        named.chain(others.map(|spec| Self { id: spec.id, spec, settings: None }))
    }

    pub fn of(project: &'a Project, path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?;
        Self::all(project).find(|language| {
            match language.setting(|settings| &settings.extensions) {
                Some(extensions) => {
                    extensions.iter().any(|known| known.eq_ignore_ascii_case(extension))
                }
                None => language
                    .spec
                    .extensions
                    .iter()
                    .any(|known| known.eq_ignore_ascii_case(extension)),
            }
        })
    }

    /// That of a source file or of a folder of them, or why there is none.
    pub fn of_program(project: &'a Project, path: &Path) -> Result<Self, String> {
        if path.is_dir() {
            return folder::language(project, path).map(|(language, _)| language);
        }
        Self::of(project, path).ok_or_else(|| {
            format!("no language has the extension of {}; add one in banrye.toml", path.display())
        })
    }

    /// The solver's file, and the local files that it needs.
    pub fn sources(
        &self,
        project: &Project,
        path: &Path,
    ) -> Result<Vec<sources::SourceFile>, String> {
        if !path.is_dir() {
            return sources::gather(path, &[], self.spec);
        }
        let (_, files) = folder::language(project, path)?;
        sources::gather(&folder::entry(path, &files, self.spec)?, &files, self.spec)
    }

    pub fn name(&self) -> &'a str {
        let usual = if self.spec.name.is_empty() { self.id } else { self.spec.name };
        self.setting(|settings| &settings.name).map_or(usual, String::as_str)
    }

    /// The compiler or interpreter, by each name that it may have, the likeliest first.
    /// Empty for a language whose files run by themselves.
    pub fn tools(&self) -> Vec<&'a str> {
        if let Some(tool) = self.setting(|settings| &settings.tool) {
            return vec![tool];
        }
        let own = self.setting(|settings| &settings.build);
        let own =
            own.or(self.setting(|settings| &settings.run).filter(|_| self.spec.build.is_empty()));
        match own.and_then(|command| command.first()) {
            Some(program) if !program.contains('{') => vec![program],
            _ => self.spec.tools.to_vec(),
        }
    }

    /// Learns what `program`, one of [`Self::tools`], is and can do. `None` if it does not work.
    pub fn inspect(&self, program: &str, ask: Ask<'_>) -> Option<Toolchain> {
        let known = (self.spec.inspect)(program, ask);
        known.or_else(|| self.has_own_commands().then(|| Toolchain::new(program, "")))
    }

    /// What to tell a user who lacks the toolchain.
    pub fn install_hint(&self) -> String {
        match (self.setting(|settings| &settings.install), &self.tools()[..]) {
            (Some(hint), _) => hint.clone(),
            (None, [tool]) if !self.spec.tools.contains(tool) => {
                format!("install {tool}, or change banrye.toml")
            }
            (None, _) => self.spec.install.to_owned(),
        }
    }

    pub fn allowance(&self, platform: Option<Platform>) -> Allowance {
        let (usual, habits) = (Allowance::NONE, self.habits(platform));
        let layers = || self.settings.into_iter().chain([&habits]);
        Allowance {
            time_factor: layers().find_map(|layer| layer.time_factor).unwrap_or(usual.time_factor),
            extra_time: layers().find_map(|layer| layer.extra_time).unwrap_or(usual.extra_time),
            memory_factor: layers()
                .find_map(|layer| layer.memory_factor)
                .unwrap_or(usual.memory_factor),
            extra_memory: layers()
                .find_map(|layer| layer.extra_memory)
                .unwrap_or(usual.extra_memory),
            overhead: self.spec.overhead,
        }
    }

    pub fn flags(&self, platform: Option<Platform>) -> Vec<String> {
        let own = self.setting(|settings| &settings.flags).cloned();
        own.or(self.habits(platform).flags).unwrap_or_else(|| words(self.spec.flags))
    }

    /// Empty where sanitizers would add nothing.
    pub fn sanitizer_flags(&self) -> Vec<String> {
        if self.has_own_commands() { Vec::new() } else { words(self.spec.sanitize) }
    }

    /// More flags, with which a build that failed in these words may yet succeed.
    pub fn flags_to_retry(&self, failure: &str) -> Option<Vec<String>> {
        (self.spec.flags_to_retry)(failure).map(words)
    }

    fn habits(&self, platform: Option<Platform>) -> LanguageSettings {
        platform.map(|platform| platforms::habits(platform, self.id)).unwrap_or_default()
    }

    /// The name and the text of a program that prints `number`, where the language is a known one.
    pub fn sample(&self, number: &str) -> Option<(String, String)> {
        let extension = self.spec.extensions.first()?;
        Some((format!("Main.{extension}"), self.spec.sample.replace("NUMBER", number)))
    }

    /// Whether a solver made of these files needs the system's shared memory.
    pub fn shares_memory<'p>(&self, mut files: impl Iterator<Item = &'p Path>) -> bool {
        let words = self.spec.shared_memory;
        let has_one = |text: String| words.iter().any(|word| text.contains(word));
        !words.is_empty() && files.any(|file| std::fs::read_to_string(file).is_ok_and(has_one))
    }

    /// The further files of the package that the solver at `path` is built with.
    pub fn package_files(&self, path: &Path) -> Vec<PathBuf> {
        (self.spec.package_files)(path)
    }

    pub fn dialect(&self) -> Dialect {
        self.spec.dialect
    }

    /// How to build and run the solver at `path`. An error is the solver's, as a compiler's is.
    pub fn blueprint(
        &self,
        project: &Project,
        path: &Path,
        toolchain: &Toolchain,
        flags: Vec<String>,
        style: Option<Style>,
        is_checker: bool,
    ) -> Result<Blueprint, String> {
        let sources = self.sources(project, path)?;
        let mut blueprint =
            Blueprint::new(&sources[0].original.clone(), sources, toolchain.clone(), flags);
        blueprint
            .recipe
            .steps
            .extend((!self.spec.build.is_empty()).then(|| words(self.spec.build)));
        blueprint.cold.argv = words(self.spec.run);
        blueprint.cold.env =
            self.spec.env.iter().map(|&(name, value)| (name.into(), value.into())).collect();
        blueprint.is_checker = is_checker && !self.has_own_commands();
        // The drivers count on the usual commands.
        let style = if self.has_own_commands() { Some(Style::Stdio) } else { style };
        (self.spec.refine)(&mut blueprint, style)?;

        if self.spec.compiles_together {
            blueprint.compile_members();
        }
        if let Some(build) = self.setting(|settings| &settings.build) {
            blueprint.recipe.steps = Vec::from_iter((!build.is_empty()).then(|| build.clone()));
            blueprint.recipe.parts.clear();
        }
        if let Some(run) = self.setting(|settings| &settings.run) {
            blueprint.cold.argv.clone_from(run);
        }
        if self.has_own_commands() {
            (blueprint.warm, blueprint.idle) = (None, None);
        }
        Ok(blueprint.finish())
    }

    fn has_own_commands(&self) -> bool {
        self.settings.is_some_and(|settings| settings.build.is_some() || settings.run.is_some())
    }

    fn setting<T>(&self, key: impl FnOnce(&'a LanguageSettings) -> &'a Option<T>) -> Option<&'a T> {
        self.settings.and_then(|settings| key(settings).as_ref())
    }
}
