//! The class path of Java and Kotlin.

use std::fs;
use std::path::{Path, PathBuf};

use crate::lang::blueprint::Bundle;
use crate::lang::flags::NamedPath;
use crate::lang::inputs::{self, Input, Tracking};
use crate::lang::{Blueprint, words};
use crate::sys::LIST_SEPARATOR;

/// `-sourcepath` and the like come after those of the class path.
const OPTIONS: [&str; 5] = ["-cp", "-classpath", "--class-path", "-sourcepath", "--source-path"];
const EXTENSIONS: &[&str] = &["java", "kt", "class", "jar"];

pub const JAVA: Tracking = Tracking {
    folder_options: &OPTIONS,
    variables: &["JAVA_TOOL_OPTIONS", "JDK_JAVAC_OPTIONS", "_JAVA_OPTIONS", "JAVA_OPTS"],
    path_variables: &[],
    extensions: EXTENSIONS,
    track: |blueprint, named| track(blueprint, named, "classes"),
};

pub const KOTLIN: Tracking =
    Tracking { track: |blueprint, named| track(blueprint, named, "solver.jar"), ..JAVA };

/// Libraries are added to `output`, the solver's own classes. A warm worker then resets their
/// static state too, and a run reads nothing outside the cache.
fn track(blueprint: &mut Blueprint, named: &[NamedPath], output: &'static str) {
    let class_path_options = &OPTIONS[..3];
    let (class_path, others): (Vec<_>, Vec<_>) = (named.iter().cloned())
        .partition(|it| it.option.is_some_and(|option| class_path_options.contains(&option)));
    inputs::declare_whole(blueprint, &others, EXTENSIONS);

    let mut libraries = Vec::new();
    for NamedPath { path, .. } in class_path {
        // `lib/*` stands for the jars in `lib`.
        let wildcard_folder = path.parent().filter(|_| path.ends_with("*"));
        let input = Input::at(wildcard_folder.unwrap_or(&path), EXTENSIONS);
        blueprint.recipe.declared.inputs.push(input);
        libraries.extend(wildcard_folder.map_or_else(|| vec![path.clone()], jars_in));
    }
    if libraries.is_empty() {
        return;
    }
    let libraries: Vec<_> = libraries.iter().map(|path| path.display().to_string()).collect();
    // The compiler is given the class path once, in full: it heeds only the last.
    remove_options(&mut blueprint.flags, class_path_options);
    let step = &mut blueprint.recipe.steps[0];
    let whole = libraries.join(LIST_SEPARATOR);
    match step.iter().position(|word| word == "-cp") {
        Some(at) => step[at + 1] += &format!("{LIST_SEPARATOR}{whole}"),
        None => step.extend(words(&["-cp", &whole])),
    }
    blueprint.recipe.bundle = Some(Bundle { libraries, output: output.into() });
}

fn jars_in(folder: &Path) -> Vec<PathBuf> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut jars: Vec<_> =
        files.filter(|file| file.extension().is_some_and(|it| it == "jar")).collect();
    jars.sort();
    jars
}

/// Removes each of `options` with its value.
fn remove_options(flags: &mut Vec<String>, options: &[&str]) {
    let mut is_value = false;
    flags.retain(|flag| {
        let is_dropped = is_value || options.contains(&flag.split('=').next().unwrap_or(flag));
        is_value = options.contains(&flag.as_str());
        !is_dropped
    });
}
