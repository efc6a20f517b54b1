//! The C files that are linked into C, C++ and Rust solvers, each built once.

use crate::lang::{Blueprint, Recipe, words};
use crate::model::{Isolation, WarmLaunch};
use crate::sys;

/// The folder of a driver's files beside a solver, by which a compiler's words about them are known.
pub const FOLDER: &str = "_banrye";

pub type File = (&'static str, &'static str);

/// Files of the `driver` folder beside the calling module.
macro_rules! driver_files {
    ($($name:literal),+) => {
        [$(($name, include_str!(concat!("driver/", $name)))),+]
    };
}
pub(crate) use driver_files;

const SERVER: [File; 2] = driver_files!("system.h", "serve.c");
const VALUES: [File; 7] =
    driver_files!("system.h", "wire.h", "inner.h", "read.c", "write.c", "nodes.c", "meter.c");
const CALLS: &[File] = match sys::CAN_FORK {
    true => &driver_files!("calls.c", "output.c", "snapshot.c"),
    false => &driver_files!("one_call.c"),
};
const TRACE: [File; 1] = driver_files!("trace.c");
const SAMPLE: [File; 2] = match sys::HAS_POSIX_LIBRARIES {
    true => driver_files!("system.h", "sample.c"),
    false => driver_files!("system.h", "sample_windows.c"),
};
pub const WIRE: [File; 1] = driver_files!("wire.h");
pub const MAIN: [File; 1] = driver_files!("main.c");

pub fn owned(files: &[File]) -> Vec<(String, String)> {
    files.iter().map(|&(name, text)| (name.to_owned(), text.to_owned())).collect()
}

/// Makes the solver a warm worker, where it can fork. Returns the objects to link.
pub fn server(blueprint: &mut Blueprint, compiler: &str) -> Vec<String> {
    if !sys::CAN_FORK {
        return Vec::new();
    }
    blueprint.warm = Some(WarmLaunch::new(blueprint.cold.clone(), Isolation::Fork));
    objects(blueprint, compiler, "server", &SERVER)
}

/// What calls a function, with a language's `own` files. Returns the objects to link.
pub fn calls(blueprint: &mut Blueprint, compiler: &str, own: &[File]) -> Vec<String> {
    objects(blueprint, compiler, "calls", &[&VALUES, CALLS, own].concat())
}

/// What a build with the compiler's coverage calls needs. Returns the objects to link.
pub fn tracer(blueprint: &mut Blueprint, compiler: &str) -> Vec<String> {
    objects(blueprint, compiler, "tracer", &TRACE)
}

/// What samples the solver's stack. Returns the objects to link.
pub fn sampler(blueprint: &mut Blueprint, compiler: &str) -> Vec<String> {
    objects(blueprint, compiler, "sampler", &SAMPLE)
}

fn objects(
    blueprint: &mut Blueprint,
    compiler: &str,
    part: &'static str,
    files: &[File],
) -> Vec<String> {
    let stems = || files.iter().filter_map(|(name, _)| name.strip_suffix(".c"));
    let mut step = words(&[compiler, "-std=gnu11", "-O2", "-c"]);
    step.extend(sys::HAS_POSIX_LIBRARIES.then(|| "-fPIE".into()));
    // Of the solver's flags, only the choice of machine must be the same.
    step.extend(
        blueprint.flags.iter().filter(|flag| matches!(&flag[..], "-m32" | "-m64")).cloned(),
    );
    // g++ heeds `-x c` for one file only.
    step.extend(stems().flat_map(|stem| words(&["-x", "c", &format!("{stem}.c")])));
    let recipe = Recipe { files: owned(files), steps: vec![step], ..Recipe::default() };
    blueprint.recipe.parts.push((part.into(), recipe));
    stems().map(|stem| format!("{{{part}}}/{stem}.o")).collect()
}

/// A compiler's words, up to where it turns to the driver: those errors follow from the solver's.
pub fn without_driver_errors(words: &str) -> &str {
    let Some(mention) = words.find(&format!("{FOLDER}/")) else { return words };
    let mut kept = &words[..words[..mention].rfind('\n').unwrap_or(0)];
    // rustc names the file on a line after the message, and GCC says first what included it.
    let is_rustc = words[kept.len()..].trim_start().starts_with("-->");
    if let Some((rest, last)) = kept.rsplit_once('\n')
        && (is_rustc || last.starts_with("In file included"))
    {
        kept = rest;
    }
    if kept.contains('\n') && kept.contains("error") {
        return kept.trim_end();
    }
    // The driver's own message, about a type of the solver's, says all.
    words.lines().next().filter(|first| first.contains("banrye cannot")).unwrap_or(words)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn errors_in_the_driver_are_shown_only_when_they_stand_alone() {
        let (own, driver) = ("error: a\n --> a.rs:1:2", "error: b\n --> /c/_banrye/call.rs:3:4");
        assert_eq!(without_driver_errors(&format!("{own}\n\n{driver}")), own);
        assert_eq!(without_driver_errors(driver), driver);
    }
}
