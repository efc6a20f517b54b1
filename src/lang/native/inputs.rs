//! Has a C or C++ compiler, and its linker, report the files that they read.

use std::path::Path;

use crate::lang::flags::NamedPath;
use crate::lang::inputs::{Input, Report, Tracking};
use crate::lang::scan::pattern;
use crate::lang::{Ask, Blueprint, Recipe, words};

pub const TRACKING: Tracking = Tracking {
    folder_options: &["-I", "-L", "-B", "-F", "-iquote", "-isystem", "-idirafter", "--sysroot"],
    variables: &["GCC_EXEC_PREFIX", "COMPILER_PATH", "SDKROOT", "LD_RUN_PATH"],
    extensions: &["h", "hh", "hpp", "hxx", "inc", "ipp", "tcc", "c", "cc", "cpp", "cxx", "o", "a"],
    track,
    ..Tracking::PLAIN
};

/// The compiler searches these before the system's own, and reads nothing there while they are empty.
const LOCAL_FOLDERS: [&str; 2] = ["/usr/local/include", "/usr/local/lib"];

/// The fact of a toolchain whose linker can write a depfile.
pub const LINKER_REPORTS: &str = "linker_reports";

/// `linker` is the flag that chooses one, if any does.
pub fn linker_reports(compiler: &str, linker: Option<&str>, ask: Ask<'_>) -> bool {
    // The linker refuses an option that it lacks, and otherwise ends before it writes anything.
    let mut command = vec![compiler, "-Wl,--dependency-file=/dev/null/none", "-Wl,--version"];
    command.extend(linker);
    ask(&command).is_some()
}

fn track(blueprint: &mut Blueprint, named: &[NamedPath]) {
    // With this flag the compiler would leave the headers of `-isystem` out of its report.
    blueprint.flags.retain(|flag| flag != "-MMD");
    let libraries = libraries(&blueprint.flags);
    let folders = named.iter().filter(|it| it.option.is_some()).map(|it| it.path.as_path());
    let search: Vec<_> =
        folders.clone().map(|dir| Input::SearchFolder(dir.display().to_string())).collect();
    let files = named.iter().filter(|it| it.option.is_none()).map(|it| Input::at(&it.path, &[]));
    let files: Vec<_> = files.collect();
    // Such a compiler takes the `-` that stands for standard output as a file's name.
    let is_before_gcc_8 = pattern!(r"\) [4-7]\.\d+\.\d+").is_match(&blueprint.toolchain.version);
    let report_headers = |recipe: &mut Recipe| {
        // Each source file would overwrite a named depfile, so all go to standard output.
        if is_before_gcc_8 {
            recipe.env.push(Report::variable_for_gcc());
        } else {
            recipe.steps[0].extend(words(&["-MD", "-MF", "-"]));
            Report::Depfile.capture(&mut recipe.steps[0]);
        }
        recipe.declared.usual_folders = words(&LOCAL_FOLDERS);
        recipe.declared.inputs.extend(search.iter().chain(&files).cloned());
    };

    // A precompiled header is built with the solver's flags, and hides its headers from the solver's report.
    let compile_flags =
        blueprint.flags.iter().filter(|flag| !is_linked_file(flag, &blueprint.flags));
    let compile_flags: Vec<_> = compile_flags.cloned().collect();
    for part in blueprint.recipe.inner_recipes() {
        let Some(step) = part.steps.first_mut() else { continue };
        if let Some(at) = step.iter().position(|word| word == "{flags}") {
            step.splice(at..=at, compile_flags.iter().cloned());
            report_headers(part);
        }
    }

    let has_own_linker = super::has_flag(blueprint, "-fuse-ld");
    let recipe = &mut blueprint.recipe;
    // A linker takes from a library only what the files before it need.
    recipe.steps[0].extend(libraries.iter().cloned());
    for library in libraries.iter().filter_map(|flag| flag.strip_prefix("-l")) {
        let names = match library.strip_prefix(':') {
            Some(exact) => vec![exact.to_owned()],
            None => ["a", "so", "dylib"].map(|ending| format!("lib{library}.{ending}")).into(),
        };
        let candidates = folders.clone().flat_map(|dir| names.iter().map(|name| dir.join(name)));
        recipe.declared.inputs.extend(candidates.map(|path| Input::file(&path)));
        recipe.declared.sought.extend(names);
    }
    if blueprint.toolchain.has(LINKER_REPORTS) && !has_own_linker {
        let flag = format!("-Wl,--dependency-file={}", Report::LinkerDepfile.file_name());
        recipe.steps[0].push(flag);
    }
    report_headers(recipe);
}

/// The libraries among `flags`, as `-lNAME` or as a path.
fn libraries(flags: &[String]) -> Vec<String> {
    let mut libraries = Vec::new();
    let mut flags = flags.iter();
    while let Some(flag) = flags.next() {
        if flag == "-l" {
            libraries.extend(flags.next().map(|name| format!("-l{name}")));
        } else if flag.starts_with("-l") || (Path::new(flag).is_absolute() && flag.ends_with(".a"))
        {
            libraries.push(flag.clone());
        }
    }
    libraries
}

/// Whether `flag` is a further source or object file of the program, and no option's value.
fn is_linked_file(flag: &str, flags: &[String]) -> bool {
    let endings = [".c", ".cc", ".cpp", ".cxx", ".s", ".o", ".a", ".so"];
    let is_included = flags.windows(2).any(|pair| pair[0] == "-include" && pair[1] == flag);
    Path::new(flag).is_absolute()
        && endings.iter().any(|ending| flag.ends_with(ending))
        && !is_included
}
