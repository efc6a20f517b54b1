//! Builds a source file, with other flags if the first fail, and makes an artifact of the result.

use std::path::Path;
use std::sync::Arc;

use super::build_dir::{Build, BuildDir};
use super::{BuildError, BuildRequest, Built, Entry, Provenance, Record, cache};
use crate::lang::{self, Blueprint, BuildOptions, Language};
use crate::model::{Artifact, Launch, LeftOut, Style};
use crate::sys;

/// What came of building with one set of flags.
pub struct BuildAttempt {
    pub built: Result<Built, BuildError>,
    /// `None` where no compiler was reached.
    pub record: Option<Arc<Record>>,
}

impl BuildAttempt {
    /// Whether it failed in a way that other flags could change.
    fn may_pass_with_other_flags(&self) -> bool {
        match &self.built {
            Err(BuildError::Compile { .. }) => true,
            // A compiler may know a standard for which it cannot precompile the library.
            Err(BuildError::Machine(_)) => true,
            Ok(_)
            | Err(BuildError::Missing(_) | BuildError::Refused(_) | BuildError::Cancelled) => false,
        }
    }
}

/// Builds with the first of the language's sets of flags that works. If none does, the failure
/// is that of the first.
pub fn try_flag_sets(
    path: &Path,
    language: &Language<'_>,
    build_dir: &BuildDir<'_>,
) -> Result<BuildAttempt, BuildError> {
    let BuildRequest { project, platform, calling, sanitize, .. } = build_dir.request;
    let sanitizers = if sanitize { language.sanitizer_flags() } else { Vec::new() };
    let plan = |flags: &[String]| {
        let flags = &[flags, &sanitizers].concat();
        let options = BuildOptions {
            toolchain: build_dir.toolchain,
            flags,
            platform,
            calling,
            instrumentation: build_dir.request.instrumentation,
            cache: &build_dir.builder.cache,
        };
        let blueprint = language.blueprint(project, path, options).map_err(BuildError::Refused)?;
        if let Some(why) = blueprint.reason_to_skip() {
            return Err(BuildError::Missing(why));
        }
        Ok((build_dir.key(&blueprint.recipe), blueprint))
    };
    // A failure that more flags can mend is tried again with them.
    let attempt = |flags: &mut Vec<String>, planned| {
        let attempt = build_once(planned, language, build_dir);
        let Err(BuildError::Compile { words, .. }) = &attempt.built else { return Ok(attempt) };
        let Some(more) = language.flags_to_retry(words) else { return Ok(attempt) };
        flags.extend(more);
        Ok(build_once(plan(flags)?, language, build_dir))
    };

    let mut sets = language.flag_sets(platform, build_dir.toolchain).into_iter();
    let mut flags = sets.next().unwrap_or_default();
    let planned = plan(&flags)?;
    // A failed build is not kept, so this note spares later runs the failures.
    let note = build_dir.builder.cache.note(&format!("flags-{}", planned.0));
    if let Some(known) = cache::recall::<Vec<String>>(&note) {
        let attempt = build_once(plan(&known)?, language, build_dir);
        if !attempt.may_pass_with_other_flags() {
            return Ok(attempt);
        }
    }
    let first = attempt(&mut flags, planned)?;
    if !first.may_pass_with_other_flags() {
        return Ok(first);
    }
    for mut flags in sets {
        let planned = plan(&flags)?;
        let next = attempt(&mut flags, planned)?;
        if next.built.is_ok() {
            cache::remember(&note, &flags);
        }
        if !next.may_pass_with_other_flags() {
            return Ok(next);
        }
    }
    Ok(first)
}

fn build_once(
    (key, blueprint): (String, Blueprint),
    language: &Language<'_>,
    build_dir: &BuildDir<'_>,
) -> BuildAttempt {
    match build_dir.build(&blueprint.recipe, key.clone()) {
        Ok(build) => BuildAttempt {
            record: Some(Arc::clone(&build.record)),
            built: assemble(blueprint, key, build, language, build_dir),
        },
        Err(error) => BuildAttempt { built: Err(error), record: None },
    }
}

/// Makes an artifact of a finished build, and builds the parts that it needs in order to run.
fn assemble(
    blueprint: Blueprint,
    key: String,
    Build { entry, record, outcome }: Build,
    language: &Language<'_>,
    build_dir: &BuildDir<'_>,
) -> Result<Built, BuildError> {
    let copy = |file: &str| format!("{}/{file}", entry.dir());
    let mut artifact = Artifact {
        warm: blueprint.warm,
        idle: blueprint.idle,
        wants_shape: blueprint.wants_shape,
        can_meter: blueprint.style == Style::Function,
        returns_length: blueprint.style == Style::Function
            && build_dir.request.calling.returns_length,
        argument_order: argument_order(build_dir.request.parameters, &blueprint.parameters),
        interface: blueprint.interface,
        named_files: blueprint.named_files,
        entry: blueprint.entry,
        libraries: blueprint.libraries,
        left_out: blueprint.left_out,
        allowance: language.allowance(build_dir.request.platform, build_dir.request.no_allowances),
        error_patterns: language.error_patterns(),
        aliases: (blueprint.sources.iter())
            .map(|file| (copy(&file.copy), sys::shown(&file.original)))
            .collect(),
        ..Artifact::plain(blueprint.cold, blueprint.style)
    };
    let mut stamps = outcome.map_err(|words| {
        if let Some(why) = language.blames_toolchain(&words, build_dir.toolchain) {
            return BuildError::Missing(why);
        }
        let words = lang::without_driver_errors(&words);
        let words = with_full_paths(words, entry.dir(), &blueprint.sources[0].copy);
        let notes = LeftOut::notes(&artifact.left_out, artifact.original());
        BuildError::Compile { words: artifact.remap_paths(&words), notes }
    })?;
    for (name, part) in &blueprint.recipe.parts {
        let placeholder = format!("{{{name}}}");
        let is_needed =
            |launch: &mut Launch| launch.argv.iter().any(|word| word.contains(&placeholder));
        if launches(&mut artifact).any(is_needed) {
            let part = build_dir.part(part)?;
            stamps.extend(&part.stamps);
            point_at(&mut artifact, &placeholder, &part.entry);
        }
    }
    point_at(&mut artifact, "{dir}", &entry);
    let provenance = Provenance { made_from: (key, record.inputs.fingerprint()), stamps };
    Ok(Built { artifact, provenance })
}

/// For each parameter, the place of the argument of its name. `None` unless the two lists have the
/// same names in another order. Letter case and `_` do not count.
fn argument_order(arguments: &[String], parameters: &[String]) -> Option<Vec<usize>> {
    let plain = |name: &String| name.to_lowercase().replace('_', "");
    let arguments: Vec<_> = arguments.iter().map(plain).collect();
    let place = |parameter| arguments.iter().position(|argument| *argument == plain(parameter));
    let order: Vec<_> = parameters.iter().map(place).collect::<Option<_>>()?;
    let has_each = order.len() == arguments.len() && (0..order.len()).all(|at| order.contains(&at));
    (has_each && !order.is_sorted()).then_some(order)
}

fn launches(artifact: &mut Artifact) -> impl Iterator<Item = &mut Launch> {
    let warm = artifact.warm.as_mut().map(|warm| &mut warm.launch);
    [Some(&mut artifact.cold), warm, artifact.idle.as_mut()].into_iter().flatten()
}

/// Points `placeholder` at `entry`, and keeps that in the cache for as long as the artifact lives.
fn point_at(artifact: &mut Artifact, placeholder: &str, entry: &Entry) {
    launches(artifact)
        .for_each(|launch| *launch = launch.map(|word| word.replace(placeholder, entry.dir())));
    artifact._leases.push(entry.lease());
}

/// Go and Kotlin name a file from the folder that they run in, and only full paths have aliases.
fn with_full_paths(words: &str, dir: &str, file: &str) -> String {
    let place = format!("{file}:");
    let line = |line: &str| match line
        .trim_start_matches("./")
        .trim_start_matches(r".\")
        .strip_prefix(&place)
    {
        Some(rest) => format!("{dir}/{place}{rest}"),
        None => line.to_owned(),
    };
    words.split_inclusive('\n').map(line).collect()
}
