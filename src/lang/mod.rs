//! All that is known of each language: a [`Spec`] of plain data, with a few functions beside it.

mod blueprint;
mod dependencies;
mod devices;
mod flags;
mod folder;
mod harness;
mod inputs;
mod interface;
mod markers;
mod named_files;
mod outline;
pub mod own_steps;
mod platforms;
mod profiler;
mod scan;
mod skeleton;
mod sources;
mod spec;
mod surroundings;
mod traps;

mod c;
mod cpp;
mod csharp;
mod go;
mod java;
mod js;
mod kotlin;
mod native;
mod python;
mod ruby;
mod rust;
mod ts;

use std::path::{Path, PathBuf};

use blueprint::words;
pub use blueprint::{
    Blueprint, BlueprintCache, Bundle, Calling, CompileServer, Recipe, Shortcut, fill_command,
};
pub use dependencies::{Dependencies, dependencies};
use flags::{NamedPath, Resolver};
use inputs::Tracking;
pub use inputs::{Input, Report};
pub use native::runtime::without_driver_errors;
pub use profiler::{Frame, Profiler, Sample};
pub use skeleton::skeleton;
pub use sources::SourceFile;
pub use spec::{Ask, Debugger, Instrumentation, Toolchain};
use spec::{Debugging, Instrument, Spec};

use crate::message::{Message, build as say};
use crate::model::{
    Allowance, ErrorPatterns, LanguageSettings, NamedFiles, Platform, Project, Style,
};
use crate::sys;

static KNOWN: [&Spec; 11] = [
    &c::SPEC,
    &cpp::SPEC,
    &python::SPEC,
    &java::SPEC,
    &js::SPEC,
    &rust::SPEC,
    &go::SPEC,
    &kotlin::SPEC,
    &ts::SPEC,
    &csharp::SPEC,
    &ruby::SPEC,
];

/// The ids of the languages that banrye knows without being told.
pub fn known_ids() -> impl Iterator<Item = &'static str> {
    KNOWN.iter().map(|spec| spec.id)
}

/// The name of the language that `path` is written in, going by its extension.
pub fn name_of(project: &Project, path: &Path) -> Option<String> {
    Language::of(project, path).map(|language| language.name().to_owned())
}

/// How a program is to be built, beyond what its sources and its language's settings say.
#[derive(Clone, Copy)]
pub struct BuildOptions<'a> {
    pub toolchain: &'a Toolchain,
    /// One of [`Language::flag_sets`], perhaps with more.
    pub flags: &'a [String],
    pub platform: Option<Platform>,
    pub calling: Calling<'a>,
    pub instrumentation: Option<Instrumentation>,
    pub cache: &'a dyn BlueprintCache,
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
    pub fn of_program(project: &'a Project, path: &Path) -> Result<Self, Message> {
        if path.is_dir() {
            return folder::language(project, path).map(|(language, _)| language);
        }
        Self::of(project, path).ok_or_else(|| say::unknown_extension(path))
    }

    /// The solver's file, and the local files that it needs.
    pub fn sources(
        &self,
        project: &Project,
        path: &Path,
    ) -> Result<Vec<sources::SourceFile>, Message> {
        // Nearly every solver is a file, so the system is asked about a folder only after a failure.
        let of_file = sources::gather(path, &[], self.spec);
        if of_file.is_ok() || !path.is_dir() {
            return of_file;
        }
        let (_, files) = folder::language(project, path)?;
        sources::gather(&folder::entry(path, &files, self.spec)?, &files, self.spec)
    }

    pub fn name(&self) -> &'a str {
        let usual = if self.spec.name.is_empty() { self.id } else { self.spec.name };
        self.setting(|settings| &settings.name).map_or(usual, String::as_str)
    }

    /// The compiler or interpreter, by each name that it may have, the likeliest first.
    /// Empty for a language whose files run by themselves. Unless the settings name one, that of the
    /// project around `solver` comes first.
    pub fn tools(&self, project: &Project, solver: Option<&Path>) -> Vec<String> {
        let names = self.tool_names();
        let own = solver.filter(|_| names == self.spec.tools).and_then(self.spec.own_tool);
        let named = names.iter().map(|name| flags::program_path(name, &project.dir));
        own.map(|path| path.display().to_string()).into_iter().chain(named).collect()
    }

    fn tool_names(&self) -> Vec<&'a str> {
        if let Some(tool) = self.setting(|settings| &settings.tool) {
            return vec![tool];
        }
        let own = self.setting(|settings| &settings.build);
        let own =
            own.or(self.setting(|settings| &settings.run).filter(|_| self.spec.build.is_empty()));
        match own.and_then(|command| command.first()) {
            Some(program) if !program.replace("{project}", "").contains('{') => vec![program],
            _ => self.spec.tools.to_vec(),
        }
    }

    /// Learns what `program`, one of [`Self::tools`], is and can do. `None` if it does not work.
    pub fn inspect(&self, program: &str, ask: Ask<'_>) -> Option<Toolchain> {
        let known = (self.spec.inspect)(program, ask);
        known.or_else(|| self.has_own_commands().then(|| Toolchain::new(program, "")))
    }

    /// What to tell a user who lacks the toolchain.
    pub fn install_hint(&self) -> Message {
        match (self.setting(|settings| &settings.install), &self.tool_names()[..]) {
            (Some(hint), _) => Message::verbatim(hint),
            (None, [tool]) if !self.spec.tools.contains(tool) => say::install_own_tool(tool),
            (None, _) => match self.spec.winget.filter(|_| sys::HAS_WINGET) {
                Some(package) => say::install_with_winget(self.name(), package),
                None => (self.spec.install)(),
            },
        }
    }

    /// What it gets on top of the limits of a problem on `platform`. With `is_denied`, that is only
    /// what its runtime holds beside the heap.
    pub fn allowance(&self, platform: Option<Platform>, is_denied: bool) -> Allowance {
        let overhead = self.spec.overhead;
        if is_denied {
            return Allowance { overhead, ..Allowance::NONE };
        }
        let usual = platforms::allowance(platform, self.id);
        let own = self.settings.cloned().unwrap_or_default();
        Allowance {
            time_factor: own.time_factor.unwrap_or(usual.time_factor),
            extra_time: own.extra_time.unwrap_or(usual.extra_time),
            memory_factor: own.memory_factor.unwrap_or(usual.memory_factor),
            extra_memory: own.extra_memory.unwrap_or(usual.extra_memory),
            overhead,
        }
    }

    /// The flags to build with. Where a build fails with one set, the next is tried.
    pub fn flag_sets(&self, platform: Option<Platform>, toolchain: &Toolchain) -> Vec<Vec<String>> {
        if let Some(own) = self.setting(|settings| &settings.flags) {
            return vec![own.clone()];
        }
        let mut sets = platforms::flag_sets(platform, self.id, toolchain).unwrap_or(vec![vec![]]);
        let own_build = self.setting(|settings| &settings.build);
        if own_build.is_some_and(|build| !build.iter().any(|word| word == "{flags}")) {
            sets.truncate(1);
        }
        sets
    }

    /// The variables of the environment that its compiler heeds, as far as they are set.
    pub fn environment(&self) -> Vec<(String, String)> {
        self.spec.tracking.environment()
    }

    /// Empty where sanitizers would add nothing.
    pub fn sanitizer_flags(&self) -> Vec<String> {
        if self.has_own_commands() { Vec::new() } else { words(self.spec.sanitize) }
    }

    pub fn supports(&self, instrumentation: Instrumentation) -> bool {
        self.instrument(instrumentation).is_some()
    }

    pub fn profiler(&self) -> Option<&'static Profiler> {
        self.spec.profiler.filter(|_| !self.has_own_commands())
    }

    /// The usual one comes first.
    pub fn debuggers(&self) -> &'static [Debugger] {
        self.spec.debugging.filter(|_| !self.has_own_commands()).map_or(&[], |it| it.debuggers)
    }

    fn instrument(&self, wanted: Instrumentation) -> Option<Instrument> {
        let instrument = match wanted {
            Instrumentation::OverflowChecks => self.spec.check_overflow,
            Instrumentation::Tracing => self.spec.trace,
            Instrumentation::Sampling => self.spec.profiler.map(|it| it.instrument),
            Instrumentation::Debugging => self.spec.debugging.map(|it| it.instrument),
        };
        instrument.filter(|_| !self.has_own_commands())
    }

    /// More flags, with which a build that failed in these words may yet succeed.
    pub fn flags_to_retry(&self, failure: &str) -> Option<Vec<String>> {
        (self.spec.flags_to_retry)(failure).map(words)
    }

    /// Why a build that failed in these words is no fault of the solver's.
    pub fn blames_toolchain(&self, failure: &str, toolchain: &Toolchain) -> Option<Message> {
        (self.spec.blames_toolchain)(failure, toolchain)
    }

    /// LeetCode's compiler, where only that one can mend a build that failed in these words. A tool
    /// that the settings name is never replaced.
    pub fn leetcode_tool(&self, failure: &str) -> Option<&'static str> {
        (self.spec.leetcode_tool)(failure).filter(|_| self.tool_names() == self.spec.tools)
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

    /// The files that a whole program made of `sources` opens.
    pub fn named_files(&self, sources: &[SourceFile]) -> NamedFiles {
        let texts = sources.iter().map(|file| file.text.as_str());
        named_files::in_sources(texts, self.spec.has_hash_comments)
    }

    /// The further files of the package that the solver at `path` is built with.
    pub fn package_files(&self, path: &Path) -> Vec<PathBuf> {
        (self.spec.package_files)(path)
    }

    pub fn error_patterns(&self) -> ErrorPatterns {
        self.spec.error_patterns
    }

    /// How to build and run the solver at `path`. An error is the solver's, as a compiler's is.
    pub fn blueprint(
        &self,
        project: &Project,
        path: &Path,
        options: BuildOptions<'_>,
    ) -> Result<Blueprint, Message> {
        let BuildOptions { toolchain, flags, platform, calling, instrumentation, cache } = options;
        let Calling { style, is_checker, is_validator, returns_length, class, node, .. } = calling;
        let sources = self.sources(project, path)?;
        let flags = [flags, &(self.spec.library_flags)(path, &sources)].concat();
        let Commands { flags, build, run, named } = self.commands(project, &flags);
        let mut blueprint =
            Blueprint::new(&sources[0].original.clone(), sources, toolchain.clone(), flags);
        let mentioned = self.mentioned_in(&blueprint.sources);
        blueprint.recipe.declared.inputs.extend(mentioned);
        blueprint
            .recipe
            .steps
            .extend((!self.spec.build.is_empty()).then(|| words(self.spec.build)));
        blueprint.cold.argv = words(self.spec.run);
        blueprint.cold.env =
            self.spec.env.iter().map(|&(name, value)| (name.into(), value.into())).collect();
        blueprint.is_checker = is_checker && !self.has_own_commands();
        blueprint.is_validator = is_validator && !self.has_own_commands();
        blueprint.returns_length = returns_length;
        (blueprint.class, blueprint.node) = (class.map(String::from), node);
        blueprint.is_leetcode = platform == Some(Platform::Leetcode);
        // The drivers count on the usual commands.
        let style = if self.has_own_commands() { Some(Style::Stdio) } else { style };
        let may_be_function = style != Some(Style::Stdio);
        if may_be_function {
            blueprint.is_leetcode |= markers::keep_submitted_code(&mut blueprint, calling.problem);
            harness::add_own(&mut blueprint, self.spec, calling.harnesses)?;
        }
        let refine = |blueprint: &mut Blueprint| {
            if let Some(harnesses) = self.spec.harnesses.filter(|_| may_be_function) {
                harness::add_built_in(blueprint, harnesses);
            }
            blueprint.named_files = self.named_files(&blueprint.sources);
            (self.spec.refine)(blueprint, style)
                .or_else(|why| harness::skip_unknown_class(blueprint, why))?;
            devices::serve(blueprint);
            Ok(())
        };
        if self.package_files(&blueprint.path).is_empty() {
            blueprint = cache.get_or_refine(blueprint, self.id, style, &refine)?;
        } else {
            // The package's other files have a say, and the cache does not know of them.
            refine(&mut blueprint)?;
        }

        // This can change while the solver does not, so it is no part of what is cached.
        if let Some(why) = (self.spec.lacks_tool)(&blueprint) {
            blueprint.skip(why);
        }
        match build {
            Some(build) => use_own_build(&mut blueprint, build, &named),
            None => (self.spec.tracking.track)(&mut blueprint, &named),
        }
        if self.spec.compiles_together && self.setting(|settings| &settings.build).is_none() {
            blueprint.compile_members();
        }
        if let Some(instrument) = instrumentation.and_then(|it| self.instrument(it)) {
            instrument(&mut blueprint);
        }
        if let Some(run) = run {
            blueprint.cold.argv = run;
        }
        if self.has_own_commands() {
            (blueprint.warm, blueprint.idle) = (None, None);
        }
        blueprint.set_jvm_properties(platforms::jvm_properties(platform));
        let environment = self.environment();
        for part in blueprint.recipe.inner_recipes() {
            part.env.extend(environment.clone());
        }
        blueprint.recipe.env.extend(environment);
        Ok(blueprint.finish())
    }

    /// The files and folders that its settings and its compiler's variables name.
    pub fn named_paths(&self, project: &Project) -> Vec<PathBuf> {
        let flags = self.setting(|settings| &settings.flags).map_or(&[][..], Vec::as_slice);
        self.commands(project, flags).named.into_iter().map(|named| named.path).collect()
    }

    fn commands(&self, project: &Project, flags: &[String]) -> Commands {
        let tracking = &self.spec.tracking;
        let mut in_flags = Resolver::new(&project.dir, tracking.folder_options);
        let flags = in_flags.flags(flags);
        // The user's commands may start any compiler.
        let mut in_commands = Resolver::new(&project.dir, Tracking::PLAIN.folder_options);
        let build = self.setting(|settings| &settings.build).map(|it| in_commands.command(it));
        let run = self.setting(|settings| &settings.run).map(|it| in_commands.command(it));
        if let Some(tool) = self.setting(|settings| &settings.tool) {
            in_commands.command(std::slice::from_ref(tool));
        }
        let mut named = [in_flags.named, in_commands.named].concat();
        let searched = |path| NamedPath { path, option: Some(flags::FROM_ENVIRONMENT) };
        named.extend(tracking.folders_in_environment().map(searched));
        Commands { flags, build, run, named }
    }

    /// What `sources` name by an absolute path.
    fn mentioned_in(&self, sources: &[sources::SourceFile]) -> Vec<Input> {
        let paths = sources.iter().flat_map(|file| inputs::absolute_paths(&file.text));
        paths.map(|path| Input::at(&path, self.spec.tracking.extensions)).collect()
    }

    fn has_own_commands(&self) -> bool {
        self.settings.is_some_and(|settings| settings.build.is_some() || settings.run.is_some())
    }

    fn setting<T>(&self, key: impl FnOnce(&'a LanguageSettings) -> &'a Option<T>) -> Option<&'a T> {
        self.settings.and_then(|settings| key(settings).as_ref())
    }
}

/// A language's flags and its commands from `banrye.toml`, with absolute paths.
struct Commands {
    flags: Vec<String>,
    build: Option<Vec<String>>,
    run: Option<Vec<String>>,
    named: Vec<NamedPath>,
}

fn use_own_build(blueprint: &mut Blueprint, build: Vec<String>, named: &[NamedPath]) {
    inputs::track_unknown_build(blueprint, named);
    blueprint.define("depfile", Report::Depfile.path());
    blueprint.recipe.steps = Vec::from_iter((!build.is_empty()).then_some(build));
    blueprint.recipe.parts.clear();
    blueprint.recipe.shortcuts.clear();
    blueprint.recipe.server = None;
}
