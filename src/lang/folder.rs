//! A program that is a folder of files.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::scan::pattern;
use super::sources::{self, MOST_FILES};
use super::{Language, Spec, Toolchain};
use crate::message::{Message, build as say};
use crate::model::Project;
use crate::sys::{place, scripts};

const SCRIPT_NAMES: [&str; 2] = ["build", "run"];

/// A folder that builds and runs itself, as the ICPC package format allows.
static SCRIPTS: Spec = Spec {
    id: "scripts",
    name: "shell",
    tools: &[scripts::NAME],
    install: say::install_shell,
    build: &["{tool}", "-c", scripts::BUILD_FOLDER],
    run: &["{tool}", "-c", scripts::RUN_SCRIPT, "{dir}/run"],
    inspect: |program, _| Some(Toolchain::new(program, "")),
    refine: |blueprint, _| {
        let script = blueprint.source();
        script.copy = script.original.file_name().unwrap_or_default().to_string_lossy().into();
        Ok(())
    },
    ..Spec::PLAIN
};

/// All files at any depth, but hidden ones. It stops just past the most that a program may have.
fn files(dir: &Path) -> Vec<PathBuf> {
    let entries = WalkDir::new(dir).follow_links(true).into_iter().filter_entry(|entry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    });
    let files = entries.flatten().filter(|entry| entry.file_type().is_file());
    let mut files: Vec<_> = files.take(MOST_FILES + 1).map(|entry| entry.into_path()).collect();
    files.sort();
    files
}

fn script(dir: &Path) -> Option<PathBuf> {
    SCRIPT_NAMES.iter().map(|name| dir.join(name)).find(|script| script.is_file())
}

/// The one language of a folder's files, and those files.
pub fn language<'a>(
    project: &'a Project,
    dir: &Path,
) -> Result<(Language<'a>, Vec<PathBuf>), Message> {
    if script(dir).is_some() {
        return Ok((Language { id: SCRIPTS.id, spec: &SCRIPTS, settings: None }, files(dir)));
    }
    let known = |file: PathBuf| Some((Language::of(project, &file)?, file));
    let (languages, files): (Vec<_>, _) = files(dir).into_iter().filter_map(known).unzip();
    let Some(&first) = languages.first() else {
        return Err(say::folder_without_language(dir));
    };
    match languages.iter().find(|other| other.id != first.id) {
        Some(other) => Err(say::folder_mixes_languages(dir, first.name(), other.name())),
        None => Ok((first, files)),
    }
}

/// The one of a folder's `files` that the program starts in.
pub fn entry(dir: &Path, files: &[PathBuf], spec: &Spec) -> Result<PathBuf, Message> {
    let named = |stem: &str| {
        let has_stem =
            |file: &Path| file.file_stem().is_some_and(|it| it.eq_ignore_ascii_case(stem));
        files.iter().find(|file| file.parent() == Some(dir) && has_stem(file)).cloned()
    };
    let has_main = |file: &&PathBuf| {
        let main = pattern!(
            r"\b(?:int|void|fn|fun|func)\s+main\s*\(|\b(?:int|void|Task)\s+Main\s*\(|(?m)^if __name__\s*=="
        );
        sources::read(file).is_ok_and(|file| main.is_match(&file.text))
    };
    let only = |files: Vec<&PathBuf>| (files.len() == 1).then(|| files[0].clone());
    script(dir)
        .or_else(|| named("__main__"))
        .or_else(|| named("main"))
        .or_else(|| only(files.iter().collect()))
        .or_else(|| only(not_imported(files, spec)))
        .or_else(|| only(files.iter().filter(has_main).collect()))
        .or_else(|| {
            files
                .first()
                .filter(|_| spec.compiles_together && files.iter().all(|file| !has_main(&file)))
                .cloned()
        })
        .ok_or_else(|| say::folder_without_start(dir))
}

/// The files that no other one imports or includes. A program never starts in an `__init__.py`.
fn not_imported<'a>(files: &'a [PathBuf], spec: &Spec) -> Vec<&'a PathBuf> {
    let mut imported = HashSet::new();
    for file in files {
        let Ok(source) = sources::read(file) else { continue };
        let needed = (spec.local_files)(file, &source.text).into_iter().map(|path| place(&path));
        // A file called `heapq.py` that imports the library's module seems to import itself.
        imported.extend(needed.filter(|path| *path != place(file)));
    }
    let could_start = |file: &&PathBuf| !file.ends_with("__init__.py");
    files.iter().filter(could_start).filter(|file| !imported.contains(&place(file))).collect()
}
