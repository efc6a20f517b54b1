//! Has Python report where it finds the modules that are not copied with a solver.

use crate::lang::flags::NamedPath;
use crate::lang::inputs::{self, Report, Tracking};
use crate::lang::{Blueprint, words};

const EXTENSIONS: &[&str] = &["py", "so", "pyd"];

pub const TRACKING: Tracking = Tracking {
    folder_options: &[],
    variables: &[],
    path_variables: &[],
    extensions: EXTENSIONS,
    track,
};

/// A solver that imports only these standard modules is spared the time that asking takes.
const COMMON: &str = "__future__ array bisect cmath collections copy dataclasses datetime decimal \
    enum fractions functools gc heapq io itertools json math operator os queue random re \
    statistics string sys threading time typing";

/// With one of these, a solver decides while it runs where its modules come from.
const DYNAMIC: [&str; 5] = ["sys.path", "importlib", "__import__", "runpy", "addsitedir"];

fn track(blueprint: &mut Blueprint, named: &[NamedPath]) {
    inputs::declare_whole(blueprint, named, EXTENSIONS);
    let texts = || blueprint.sources.iter().map(|file| file.text.as_str());
    blueprint.recipe.declared.is_incomplete =
        texts().any(|text| DYNAMIC.iter().any(|sign| text.contains(sign)));
    if texts().flat_map(str::lines).any(may_import_uncommon_module) {
        // In a folder of its own, the script cannot import one of the user's files by mistake.
        let script = "_banrye/find_modules.py";
        blueprint.recipe.files.push((script.into(), include_str!("find_modules.py").into()));
        // As in a run, the variables that start with PYTHON have no say.
        let mut step = words(&["{tool}", "-E", "-B", "-X", "utf8", script, "{source}"]);
        Report::Paths.capture(&mut step);
        blueprint.recipe.steps.push(step);
    }
}

fn may_import_uncommon_module(line: &str) -> bool {
    if !line.contains("import") {
        return false;
    }
    let is_common = |module: &str| {
        let top = module.trim_start().split(['.', ' ']).next();
        COMMON.split(' ').any(|common| Some(common) == top)
    };
    let is_plain = match line.trim().split_once(' ') {
        Some(("import", modules)) => modules.split(',').all(is_common),
        Some(("from", rest)) => is_common(rest),
        _ => false,
    };
    !is_plain || line.matches("import").count() > 1 || line.ends_with('\\')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_plain_imports_of_common_modules_are_passed_over() {
        for line in ["import sys, os.path as p", "  from math import *", "x = 1"] {
            assert!(!may_import_uncommon_module(line), "{line}");
        }
        for line in ["import sys, lib", "from lib import math", "import sys; import lib"] {
            assert!(may_import_uncommon_module(line), "{line}");
        }
    }
}
