//! The driver, which calls a function by reflection, and is the warm worker.

use super::toolchain;
use crate::lang::outline::Outline;
use crate::lang::scan::pattern;
use crate::lang::{Blueprint, Recipe, words};
use crate::model::{Isolation, Launch, WarmLaunch};

macro_rules! sources {
    ($($name:literal),+) => {
        [$((concat!($name, ".cs"), include_str!(concat!("driver/", $name, ".cs")))),+]
    };
}

const SOURCES: [(&str, &str); 10] = sources!(
    "Arguments",
    "Calls",
    "Channel",
    "Driver",
    "Json",
    "Mismatch",
    "Nodes",
    "Results",
    "Server",
    "Solver"
);

/// Sets the warm and the idle launch, and gives the driver's. `call` is empty for a whole program.
pub fn attach(blueprint: &mut Blueprint, outline: &Outline, call: &[String]) -> Launch {
    let mut compile = words(&["-out:{dir}/driver.exe"]);
    compile.extend(SOURCES.map(|(name, _)| name.to_owned()));
    let files = SOURCES.map(|(name, text)| (name.to_owned(), text.to_owned())).into();
    let mut recipe = Recipe { files, steps: vec![compile], ..Recipe::default() };
    toolchain::prepare(&mut recipe, &blueprint.toolchain, "driver");
    blueprint.recipe.parts.push(("driver".into(), recipe));

    let mut driven = blueprint.launch(&["{driver}/driver.exe"]);
    driven.argv.splice(..0, toolchain::runtime(&blueprint.toolchain));
    blueprint.idle = Some(driven.clone());
    driven.argv.extend(words(&["{stack_kb}", "{dir}/solver.exe"]));
    driven.argv.extend_from_slice(call);
    if !needs_own_process(outline) {
        blueprint.warm = Some(WarmLaunch::new(driven.clone(), Isolation::Reload));
    }
    driven
}

/// Whether the solver could change the runtime for later cases, or leave work running.
fn needs_own_process(outline: &Outline) -> bool {
    outline.any_file_has(pattern!(
        r"\b(?:Exit|ExitCode|FailFast|SetEnvironmentVariable|\w*CurrentDirectory|Process\s*\.|Process(?:StartInfo|\s*\(\s*\)\s*[;{])|App(?:Domain|Context)|Thread\w*|Task\s*[.<]|async|Parallel|AsParallel|Timer|\w*Current(?:UI)?Culture|(?:In|Out)putEncoding|DllImport|LibraryImport|Marshal|Reflection|GetType|ArrayPool|Intern|IsInterned|GCSettings|SafeFileHandle)\b|~\s*\w+\s*\(\s*\)\s*[{=]"
    ))
}
