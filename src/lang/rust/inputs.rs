//! Has rustc or Cargo report the files and the variables that it reads.

use std::path::{Path, PathBuf};

use super::{cargo, crates};
use crate::lang::flags::NamedPath;
use crate::lang::inputs::{self, Input, Report, Tracking};
use crate::lang::scan::{captured, pattern};
use crate::lang::{Blueprint, own_steps, words};
use crate::sys;

pub const TRACKING: Tracking = Tracking {
    folder_options: &["-L", "--sysroot"],
    variables: &[
        "RUSTC_BOOTSTRAP",
        "RUSTC_WRAPPER",
        "RUSTFLAGS",
        "CARGO_BUILD_RUSTFLAGS",
        "CARGO_ENCODED_RUSTFLAGS",
    ],
    path_variables: &["LIBRARY_PATH"],
    extensions: &["rs", "rlib", "a", "so", "dylib", "o"],
    track,
};

fn track(blueprint: &mut Blueprint, named: &[NamedPath]) {
    // rustc's report leaves out the libraries that it links.
    inputs::declare_whole(blueprint, named, &["rlib", "a", "so", "dylib"]);
    link_embedded_files(blueprint);
    match cargo::Bin::at(&blueprint.path) {
        Some(bin) => track_package(blueprint, &bin.name),
        None if blueprint.recipe.shared.is_some() => track_package(blueprint, crates::BINARY),
        None => {
            let flag = format!("--emit=link,dep-info={}", Report::Depfile.file_name());
            blueprint.recipe.steps[0].push(flag);
        }
    }
}

fn track_package(blueprint: &mut Blueprint, binary: &str) {
    let recipe = &mut blueprint.recipe;
    // Cargo rewrites its lock file.
    recipe.may_move_files = true;
    // Cargo chooses the other flags itself.
    let defines = blueprint.flags.iter().filter(|flag| flag.starts_with("--cfg="));
    recipe.steps[0].extend(defines.cloned());
    recipe.steps.push(words(&[
        own_steps::COPY,
        &format!("{}.d", cargo::built_path(binary)),
        &Report::Depfile.path(),
    ]));

    // Cargo's report has no variables.
    let variable = pattern!(r#"(?:env!\s*\(\s*"|rerun-if-env-changed=)(\w+)"#);
    let sources = blueprint.sources.iter().filter(|file| file.text.contains("env"));
    let names = sources.flat_map(|file| captured(variable, &file.text));
    recipe.declared.inputs.extend(names.map(|name| Input::Variable(name.into())));

    let usual_home = || Some(std::env::home_dir()?.join(".cargo"));
    let home = std::env::var_os("CARGO_HOME").map(PathBuf::from).or_else(usual_home);
    recipe.declared.inputs.extend(home.map(|home| Input::file(&home.join("config.toml"))));
}

/// Links to the files that the sources embed, where there is no copy or a copy of text will not do.
fn link_embedded_files(blueprint: &mut Blueprint) {
    let embedding = pattern!(r#"include(_str|_bytes)?!\s*\(\s*"([^"\n]+)""#);
    let is_copied = |path: &Path| {
        blueprint.sources.iter().any(|file| sys::place(&file.original) == sys::place(path))
    };
    let mut links = Vec::new();
    for file in blueprint.sources.iter().filter(|file| file.text.contains("include")) {
        for found in embedding.captures_iter(&file.text) {
            let original = file.original.with_file_name(&found[2]);
            let is_bytes = found.get(1).is_some_and(|kind| kind.as_str() == "_bytes");
            if is_bytes || !is_copied(&original) {
                links.push((Path::new(&file.copy).with_file_name(&found[2]), original));
            }
        }
    }
    for (place, original) in links {
        blueprint.link(&place, &original);
    }
}
