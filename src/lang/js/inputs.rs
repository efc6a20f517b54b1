//! Tells whether a JavaScript solver loads more than its copied files, and lets it find its packages.

use super::libraries;
use crate::lang::flags::NamedPath;
use crate::lang::inputs::{self, Tracking};
use crate::lang::scan::pattern;
use crate::lang::{Blueprint, surroundings};

const EXTENSIONS: &[&str] = &["js", "ts", "cjs", "mjs", "json", "node"];

pub const TRACKING: Tracking = Tracking {
    folder_options: &[],
    variables: &[],
    path_variables: &[],
    extensions: EXTENSIONS,
    track,
};

/// The modules of Node.js that solvers name without `node:`.
const BUILT_IN: [&str; 14] = [
    "assert",
    "buffer",
    "console",
    "crypto",
    "events",
    "fs",
    "os",
    "path",
    "perf_hooks",
    "process",
    "readline",
    "stream",
    "util",
    "worker_threads",
];

fn track(blueprint: &mut Blueprint, named: &[NamedPath]) {
    inputs::declare_whole(blueprint, named, EXTENSIONS);
    // Node.js finds modules only while it runs, and what it finds may load others.
    let loads_others = blueprint.toolchain.has(libraries::NEEDED)
        || blueprint.sources.iter().any(|file| loads_from_elsewhere(&file.text));
    blueprint.recipe.declared.is_incomplete = !named.is_empty() || loads_others;
    if loads_others {
        link_packages(blueprint);
    }
}

/// The copy lies in the cache, from where Node.js would not find the project's `node_modules`.
fn link_packages(blueprint: &mut Blueprint) {
    let above = surroundings::folders_above(&blueprint.path);
    let Some(packages) = above.iter().map(|dir| dir.join("node_modules")).find(|dir| dir.is_dir())
    else {
        return;
    };
    blueprint.recipe.links.insert("node_modules".into(), packages.display().to_string());
    blueprint.libraries.push(packages);
}

fn loads_from_elsewhere(text: &str) -> bool {
    let load = pattern!(
        r#"\b(?:require|import)\s*\(\s*(?:["'`]([^"'`$\n]*)["'`]\s*\))?|\b(?:from|import)\s*["']([^"'\n]*)["']"#
    );
    load.captures_iter(text).any(|found| match found.get(1).or(found.get(2)) {
        Some(name) => !is_copied_or_built_in(name.as_str()),
        None => true,
    })
}

fn is_copied_or_built_in(name: &str) -> bool {
    let first = name.split('/').next().unwrap_or(name);
    matches!(first, "." | "..") || first.starts_with("node:") || BUILT_IN.contains(&first)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_package_an_absolute_path_and_a_computed_name_are_elsewhere() {
        let local = "require('fs'); require( \"./a\" ); import b from 'readline/promises'";
        assert!(!loads_from_elsewhere(local));
        for text in ["require('lodash')", "import '/lib/a.js'", "require('./' + a)", "import(a)"] {
            assert!(loads_from_elsewhere(text), "{text}");
        }
    }
}
