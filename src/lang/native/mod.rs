//! What C and C++ have in common, and share with Rust.

pub mod crash;
pub mod grammar;
mod inputs;
pub mod libraries;
pub mod nodes;
mod profiler;
pub mod runtime;
pub mod standards;
pub mod types;

use std::fs;
use std::path::{Path, PathBuf};

use runtime::{FOLDER, File};

use super::outline::{Function, Grammar, Outline, blank};
use super::scan::{captured, pattern};
use super::{Ask, Blueprint, Debugger, Debugging, Spec, Toolchain, words};
use crate::model::Style;
use crate::sys;

pub const C_FAMILY: Spec = Spec {
    winget: Some("BrechtSanders.WinLibs.POSIX.UCRT"),
    build: &["{tool}", "{flags}", "-o", "{binary}", "{source}", "-lm", "-pthread"],
    error_patterns: crash::ERROR_PATTERNS,
    sanitize: crash::SANITIZE,
    trace: Some(trace),
    profiler: Some(&profiler::PROFILER),
    flags_to_retry: crash::flags_to_retry,
    local_files,
    library_flags: libraries::flags,
    debugging: Some(&DEBUGGING),
    tracking: inputs::TRACKING,
    compiles_together: true,
    ..Spec::PLAIN
};

static DEBUGGING: Debugging = Debugging {
    instrument: |blueprint| {
        // The debugger then shows the user's own file, and an editor's breakpoints hold.
        let original = sys::place(&blueprint.source().original).display().to_string();
        let quoted = original.replace('\\', r"\\").replace('"', "\\\"").replace('\n', r"\n");
        blueprint.source().text.insert_str(0, &format!("#line 1 \"{quoted}\"\n"));
        add_flags(blueprint, &["-g", "-O0"]);
    },
    debuggers: &[Debugger::Gdb, Debugger::Lldb],
};

/// `archives` are the static libraries that a static link needs.
pub fn inspect(program: &str, ask: Ask<'_>, archives: &[&str]) -> Option<Toolchain> {
    let mut toolchain = Toolchain::new(program, &ask(&[program, "--version"])?);
    // A program that needs MinGW's DLLs may get those of another version from the `PATH`.
    let archives = if sys::HAS_POSIX_LIBRARIES { archives } else { &["libmingw32.a"] };
    let is_static = has_archives(program, ask, archives);
    if let Some(flag) = sys::stack_flag(|| ask(&[program, "-dumpmachine"]).unwrap_or_default()) {
        toolchain = toolchain.with("stack", flag);
    }
    if is_static {
        toolchain = toolchain.with("static", "");
    }
    let linker = quick_linker(program, ask, is_static);
    if inputs::linker_reports(program, linker.as_deref(), ask) {
        toolchain = toolchain.with(inputs::LINKER_REPORTS, "");
    }
    Some(match linker {
        Some(flag) => toolchain.with("linker", flag),
        None => toolchain,
    })
}

pub fn has_archives(compiler: &str, ask: Ask<'_>, archives: &[&str]) -> bool {
    archives.iter().all(|archive| {
        ask(&[compiler, &format!("-print-file-name={archive}")])
            .is_some_and(|at| Path::new(&at).is_absolute())
    })
}

/// The flag for the quickest linker that makes a program that runs.
fn quick_linker(compiler: &str, ask: Ask<'_>, is_static: bool) -> Option<String> {
    let dir = tempfile::tempdir().ok()?;
    let (source, binary) = (dir.path().join("probe.c"), dir.path().join("probe"));
    fs::write(&source, "#include <stdio.h>\nint main(void) { return puts(\"ok\") < 0; }\n").ok()?;
    let (source, binary) = (source.to_str()?, binary.to_str()?);
    let installed =
        ["mold", "lld", "gold"].into_iter().filter(|it| which::which(format!("ld.{it}")).is_ok());
    installed.map(|linker| format!("-fuse-ld={linker}")).find(|flag| {
        let mut link = vec![compiler, flag, "-o", binary, source];
        link.extend(is_static.then_some("-static"));
        ask(&link).and_then(|_| ask(&[binary])).is_some()
    })
}

fn local_files(path: &Path, text: &str) -> Vec<PathBuf> {
    let include = pattern!(r#"^[ \t]*#[ \t]*include[ \t]*"([^"]+)""#);
    // The pattern is slow, and `--cached` comes here for every solver.
    let lines = text.lines().filter(|line| line.contains('"') && line.contains("include"));
    let includes = lines.flat_map(|line| captured(include, line));
    includes.map(|name| path.with_file_name(name)).collect()
}

/// The outline of a solver that may be a function. There is none where it has to be a program, or
/// where its brackets do not match: the compiler's words about that are clearer without a call.
pub fn outline(
    blueprint: &Blueprint,
    grammar: &'static Grammar,
    style: Option<Style>,
) -> Option<Outline> {
    let outline =
        (style != Some(Style::Stdio)).then(|| Outline::of_program(grammar, &blueprint.sources));
    outline.filter(Outline::is_balanced)
}

pub fn has_flag(blueprint: &Blueprint, start: &str) -> bool {
    blueprint.flags.iter().any(|flag| flag.starts_with(start))
}

pub fn add_flags(blueprint: &mut Blueprint, flags: &[&str]) {
    blueprint.recipe.steps[0].extend(words(flags));
}

/// Links in the warm worker, and statically where that is possible: it halves the time that a
/// tiny case takes.
pub fn link(blueprint: &mut Blueprint) {
    let is_sanitized = has_flag(blueprint, "-fsanitize");
    if is_sanitized {
        blueprint.cold.env.extend(crash::OPTIONS.map(|(name, value)| (name.into(), value.into())));
    }
    let objects = runtime::server(blueprint, "{tool}");
    blueprint.recipe.steps[0].extend(objects);
    if blueprint.toolchain.has("stack") {
        add_flags(blueprint, &["{stack}"]);
    }
    if !sys::HAS_POSIX_LIBRARIES {
        fit_to_windows(blueprint);
    }
    if !has_usual_link(blueprint) {
        return;
    }
    add_flags(blueprint, static_flags(blueprint));
    if blueprint.toolchain.has("linker") && !has_flag(blueprint, "-fuse-ld") {
        add_flags(blueprint, &["{linker}"]);
    }
}

fn fit_to_windows(blueprint: &mut Blueprint) {
    // A compiler there links both libraries unasked, or lacks them.
    for command in blueprint.recipe.commands() {
        command.retain(|word| word != "-lm" && word != "-pthread");
    }
    // Or a validator would demand CRLF of the cases.
    if blueprint.sources.iter().any(|file| file.text.contains("testlib.h")) {
        add_flags(blueprint, &["-DFOR_LINUX"]);
    }
}

/// The static C library is not built for a larger code model, and sanitizers bring their own.
fn has_usual_link(blueprint: &Blueprint) -> bool {
    !has_flag(blueprint, "-fsanitize") && !has_flag(blueprint, "-mcmodel")
}

/// A precompiled header needs them too, since Clang refuses one that was made for another link.
pub fn static_flags(blueprint: &Blueprint) -> &'static [&'static str] {
    if has_usual_link(blueprint) && blueprint.toolchain.has("static") { &["-static"] } else { &[] }
}

fn trace(blueprint: &mut Blueprint) {
    let objects = runtime::tracer(blueprint, "{tool}");
    blueprint.recipe.steps[0].extend(objects);
    add_flags(blueprint, &["-fsanitize-coverage=trace-pc,trace-cmp"]);
}

/// Puts `files` beside the solver, and the first of them before its first line.
pub fn include(blueprint: &mut Blueprint, files: &[(&str, &str)]) {
    let placed = files.iter().map(|&(name, text)| (format!("{FOLDER}/{name}"), text.to_owned()));
    blueprint.recipe.files.extend(placed);
    add_flags(blueprint, &["-include", &format!("{{dir}}/{FOLDER}/{}", files[0].0)]);
}

/// What stands above the function `harness` is for the solver to use, so it has to come first.
pub fn hoist_harness(blueprint: &mut Blueprint, harness: &Function) {
    let Some(start) = blueprint.harness_start.filter(|&start| start < harness.range.start) else {
        return;
    };
    let above = start..harness.range.start;
    let text = blueprint.source().text[above.clone()].to_owned();
    blank(&mut blueprint.source().text, above, "", "");
    include(blueprint, &[("harness.h", &text)]);
}

/// Adds `call`, which defines `banrye_call`, after the solver's last line, and starts from there.
/// `own` are the language's files for the prebuilt part of the driver.
pub fn add_call(blueprint: &mut Blueprint, outline: &Outline, call: &str, own: &[File]) {
    blueprint.style = Style::Function;
    blueprint.source().text += &format!("\n\n#line 1 \"{FOLDER}/call\"\n{call}\n");
    let objects = runtime::calls(blueprint, "{tool}", &[&runtime::MAIN, own].concat());
    blueprint.recipe.steps[0].extend(objects);
    // Once renamed, a `main` without `return` would get a warning that it does not deserve.
    if outline.has_main() {
        // Not with `-D`, which would make GCC pass over the precompiled header.
        include(blueprint, &[("own_main.h", "#define main banrye_own_main\n")]);
        add_flags(blueprint, &["-Wno-return-type"]);
    }
}
