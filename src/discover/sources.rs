//! Tells which files are source code, and which of those nobody expects to be judged.

use std::path::Path;

use super::names;
use crate::lang;
use crate::message::{Message, discover};
use crate::model::Project;

/// The extensions of languages that online judges take, and that banrye only runs once it is told how.
const OTHER_LANGUAGES: &str = "ada adb aheui asm awk bas bash bf c++ cbl cjs clj cob coffee cpy cr \
    cs cxx d dart dpr el elm erl ex exs f f03 f08 f90 f95 for fs fsx groovy gs hs hx ipynb jl jsx \
    kts lhs lisp lua m mjs ml mojo nim odin pas php pl pp ps1 purs py2 py3 pyw pyx r raku rb rkt sc \
    scala scm sh sml sql st swift tcl ts tsx v vb zig";

const BUILD_SCRIPTS: [&str; 6] = ["build", "compile", "make", "run", "test", "judge"];

/// Whether `path` is source code, in a language that the project knows or not.
pub fn is_source(project: &Project, path: &Path) -> bool {
    let is_in_a_language = |path: &Path| {
        lang::name_of(project, path).is_some()
            // A project can take an extension away from a known language.
            || lang::name_of(&Project::default(), path).is_some()
            || OTHER_LANGUAGES.split(' ').any(|extension| names::has_extension(path, extension))
    };
    is_in_a_language(path)
        || (names::has_extension(path, "txt") && is_in_a_language(&path.with_extension("")))
}

/// Whether a file that `pattern` matches is meant as a solver. It is if the pattern spells its extension.
pub fn is_meant_by(pattern: &str, project: &Project, path: &Path) -> bool {
    let name = pattern.rsplit('/').next().unwrap_or(pattern);
    let extension = name.rsplit_once('.').map(|(_, extension)| extension);
    extension.is_some_and(|it| !it.contains(['*', '?']) && !it.contains("{problem}"))
        || is_source(project, path)
}

/// Why a source file cannot be built, if its language is not known.
pub fn unknown_language(project: &Project, path: &Path) -> Option<Message> {
    if lang::name_of(project, path).is_some() {
        return None;
    }
    if names::has_extension(path, "txt") {
        return Some(discover::solver_saved_as_text());
    }
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    if names::has_extension(path, "swift") {
        return Some(discover::swift_unsupported());
    }
    Some(discover::no_language(extension))
}

/// Whether `ignore` lists `path`, or a folder above it. A pattern that also lists `named`, the
/// folder that the user asked for, does not count.
pub fn is_ignored(project: &Project, path: &Path, named: &Path) -> bool {
    if project.ignore.is_empty() {
        return false;
    }
    let way = |path: &Path| names::loose(&names::id(&names::relative(&project.dir, path)));
    let (path, named) = (way(path), way(named));
    project.ignore.iter().any(|pattern| {
        let lists = |way: &str| {
            let mut upwards = Path::new(way).ancestors();
            upwards.any(|part| part.file_name().is_some() && pattern.is_match(part))
        };
        lists(&path) && !lists(&named)
    })
}

/// Says why a file is no solver, if it is named like a checker, a generator or the like.
pub fn helper_role(path: &Path) -> Option<Message> {
    let stem = names::stem(path).to_lowercase();
    let words: Vec<_> =
        stem.split(|c: char| !c.is_alphabetic()).filter(|w| !w.is_empty()).collect();
    match words[..] {
        ["check" | "checker"] | ["output", "checker"] => Some(discover::named_like_checker()),
        ["interactor"] => Some(discover::named_like_interactor()),
        ["gen" | "generator", ..] => Some(discover::named_like_generator()),
        ["validator" | "verifier"] | ["input" | "output", "validator"] => {
            Some(discover::named_like_validator())
        }
        _ if stem == "__init__" => Some(discover::python_package_file()),
        _ => None,
    }
}

/// Whether a file that banrye cannot run is a shell script for building or testing the others.
pub fn is_build_script(path: &Path) -> bool {
    names::has_extension(path, "sh") && names::is_any(&names::stem(path), &BUILD_SCRIPTS)
}
