//! Rust: a single file, or a binary of a Cargo package.

mod call;
mod cargo;
mod class;
mod crates;
mod grammar;
mod inputs;
mod nodes;

use std::env::consts::EXE_EXTENSION;
use std::path::{Path, PathBuf};

use super::harness::{Harnesses, harnesses};
use super::native::runtime::{self, FOLDER, File, driver_files};
use super::outline::Outline;
use super::scan::{self, captured, pattern};
use super::{
    Ask, Blueprint, Debugger, Debugging, Recipe, SourceFile, Spec, Toolchain, native, words,
};
use crate::message::{Message, build as say};
use crate::model::{ErrorPatterns, Style, Thrown};
use crate::sys;

const DRIVER: [File; 7] = driver_files!(
    "lib.rs",
    "wire.rs",
    "values.rs",
    "nodes.rs",
    "boxes.rs",
    "classes.rs",
    "leetcode.rs"
);

static HARNESSES: Harnesses = harnesses!(&grammar::GRAMMAR);

/// The fact that names the compiler for the C part of the driver.
const C_COMPILER: &str = "{cc}";

pub static SPEC: Spec = Spec {
    id: "rust",
    name: "Rust",
    extensions: &["rs"],
    skeletons: (include_str!("program.skeleton"), Some(include_str!("function.skeleton"))),
    tools: &["rustc"],
    sample: "fn main() { println!(\"NUMBER\"); }\n",
    install: say::install_rust,
    winget: Some("Rustlang.Rustup"),
    build: &[
        "{tool}",
        "{flags}",
        "--crate-name=solver",
        "-Cstrip=debuginfo",
        "-Awarnings",
        "-o",
        "{binary}",
        "{source}",
    ],
    error_patterns: ErrorPatterns { out_of_memory: &["memory allocation of"], thrown },
    inspect,
    local_files,
    package_files: |path| {
        cargo::Bin::at(path).map(|bin| bin.files().into_iter().collect()).unwrap_or_default()
    },
    harnesses: Some(&HARNESSES),
    refine,
    check_overflow: Some(|blueprint| native::add_flags(blueprint, &["-Coverflow-checks=on"])),
    trace: Some(trace),
    lacks_tool,
    debugging: Some(&Debugging {
        instrument: for_debugging,
        debuggers: &[Debugger::Gdb, Debugger::Lldb],
    }),
    tracking: inputs::TRACKING,
    ..Spec::PLAIN
};

fn inspect(program: &str, ask: Ask<'_>) -> Option<Toolchain> {
    let sysroot = PathBuf::from(ask(&[program, "--print", "sysroot"])?.lines().last()?);
    let real = |name: &str, otherwise: &str| {
        let path = sysroot.join("bin").join(name).with_extension(EXE_EXTENSION);
        if path.is_file() { path.to_string_lossy().into_owned() } else { otherwise.to_owned() }
    };
    let rustc = real("rustc", program);
    let about = ask(&[&rustc, "--version", "--verbose"])?;
    let machine = captured(pattern!(r"host: (\S+)"), &about).next().unwrap_or_default();
    // Elsewhere than on Windows, rustc links with `cc`, so that is there.
    let c_compiler = match machine {
        _ if sys::HAS_POSIX_LIBRARIES => "cc",
        _ if machine.ends_with("msvc") => "clang",
        _ => "gcc",
    };
    let mut toolchain = Toolchain::new(&rustc, &about).with("cargo", real("cargo", "cargo"));
    toolchain = toolchain.with("cc", c_compiler);
    if let Some(flag) = sys::stack_flag(|| machine.into()) {
        // Microsoft's linker is started without a compiler before it.
        let is_direct = machine.ends_with("msvc");
        toolchain =
            toolchain.with("stack", if is_direct { flag.replace("-Wl,", "") } else { flag });
    }
    let is_static = about.contains("-linux-gnu")
        && native::has_archives(c_compiler, ask, &["libc.a", "libm.a", "libgcc_eh.a"]);
    Some(if is_static { toolchain.with("static", "") } else { toolchain })
}

fn refine(blueprint: &mut Blueprint, style: Option<Style>) -> Result<(), Message> {
    let package = cargo::Bin::at(&blueprint.path);
    let outline = native::outline(blueprint, &grammar::GRAMMAR, style);
    let target = match &outline {
        Some(outline) => outline.target(blueprint, style)?,
        None => None,
    };
    let uses_cargo = match &package {
        Some(bin) => {
            bin.refine(blueprint)?;
            true
        }
        None => {
            let code = |file: &SourceFile| Outline::parse(&grammar::GRAMMAR, &file.text).code;
            let code: String = blueprint.sources.iter().map(code).collect();
            crates::refine(blueprint, &code)
        }
    };

    let mut objects = runtime::server(blueprint, C_COMPILER);
    if let Some((outline, target)) = outline.as_ref().zip(target) {
        objects.extend(runtime::calls(blueprint, C_COMPILER, &[]));
        let items = call::prepare(blueprint, outline, target);
        add_call(blueprint, items);
    }
    objects.extend(blueprint.toolchain.facts.get("stack").cloned());
    // A package may depend on libraries that cannot be linked statically.
    if blueprint.toolchain.has("static")
        && !uses_cargo
        && !native::has_flag(blueprint, "-Zsanitizer")
    {
        native::add_flags(
            blueprint,
            &["-Ctarget-feature=+crt-static", "-Crelocation-model=static"],
        );
        // The objects come last, where GNU ld no longer looks into the libraries before them.
        objects.push("-Wl,-Bstatic,--start-group,-lc,-lgcc,-lgcc_eh,--end-group".into());
    }
    blueprint.recipe.steps[0].extend(objects.iter().map(|object| format!("-Clink-arg={object}")));
    Ok(())
}

fn lacks_tool(blueprint: &Blueprint) -> Option<Message> {
    let may_lack = blueprint.style == Style::Function && !sys::HAS_POSIX_LIBRARIES;
    let c_compiler = blueprint.toolchain.facts.get("cc").filter(|_| may_lack)?;
    which::which(c_compiler).is_err().then(|| say::rust_needs_c_compiler(c_compiler))
}

fn for_debugging(blueprint: &mut Blueprint) {
    let original = sys::place(&blueprint.source().original);
    // Cargo names a file from its package's folder, and rustc alone by its whole path.
    let copy = blueprint.source().copy.clone();
    let in_package = copy.find("src/").map_or(&*copy, |at| &copy[at..]);
    for name in [&format!("{{dir}}/{copy}"), in_package] {
        native::add_flags(
            blueprint,
            &[&format!("--remap-path-prefix={name}={}", original.display())],
        );
    }
    blueprint.flags.retain(|flag| flag != "-O");
    native::add_flags(
        blueprint,
        &[
            "-Cdebuginfo=2",
            "-Copt-level=0",
            "-Cstrip=none",
            "-Coverflow-checks=off",
            "-Cdebug-assertions=off",
        ],
    );
}

fn trace(blueprint: &mut Blueprint) {
    let objects = runtime::tracer(blueprint, C_COMPILER);
    blueprint.recipe.steps[0].extend(objects.iter().map(|object| format!("-Clink-arg={object}")));
    let coverage = [
        "-Cpasses=sancov-module",
        "-Cllvm-args=-sanitizer-coverage-level=3",
        "-Cllvm-args=-sanitizer-coverage-trace-pc",
        "-Cllvm-args=-sanitizer-coverage-trace-compares",
    ];
    native::add_flags(blueprint, &coverage);
}

fn add_call(blueprint: &mut Blueprint, items: String) {
    let name = format!("{FOLDER}/call.rs");
    let source = blueprint.source();
    source.text += &format!("\ninclude!({name:?});\n");
    let beside = Path::new(&source.copy).with_file_name(name).display().to_string();
    blueprint.recipe.files.push((beside, items));

    let step =
        ["{tool}", "--edition=2021", "-O", "--crate-type=rlib", "--crate-name=banrye", "lib.rs"];
    let files = runtime::owned(&DRIVER);
    let recipe = Recipe { files, steps: vec![words(&step)], ..Recipe::default() };
    blueprint.recipe.parts.push(("driver".into(), recipe));
    native::add_flags(blueprint, &["--extern=banrye={driver}/libbanrye.rlib"]);
}

fn local_files(path: &Path, text: &str) -> Vec<PathBuf> {
    let named =
        captured(pattern!(r#"(?:include(?:_str|_bytes)?!\s*\(|#\[path\s*=)\s*"([^"\n]+)""#), text);
    let mut files: Vec<_> = named.map(|name| path.with_file_name(name)).collect();
    for module in captured(pattern!(r"\bmod\s+(\w+)\s*;"), text) {
        for dir in [path.with_file_name(""), path.with_extension("")] {
            files.extend([dir.join(format!("{module}.rs")), dir.join(module).join("mod.rs")]);
        }
    }
    files
}

fn thrown(stderr: &str, file: &str) -> Option<Thrown> {
    let found = pattern!(r"panicked at ([^\n]+):\n([^\n]*)").captures(stderr)?;
    Some(Thrown { what: format!("panic: {}", &found[2]), line: scan::line_in(&found[1], file) })
}
