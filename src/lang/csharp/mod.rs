//! C#, with the .NET SDK or with Mono.

mod driver;
mod grammar;
mod leetcode;
mod toolchain;

use super::harness::{Harnesses, harnesses};
use super::outline::Outline;
use super::scan::{captured, pattern};
use super::{Blueprint, Spec, java};
use crate::message::{Message, build as say};
use crate::model::{ErrorPatterns, MB, Style, Thrown};
use crate::sys;

/// What both compilers are given, after the words that start each.
const COMPILE: [&str; 4] = ["-optimize+", "-unsafe", "-warn:0", "-nologo"];

pub static SPEC: Spec = Spec {
    id: "csharp",
    name: "C#",
    extensions: &["cs"],
    skeletons: (include_str!("program.skeleton"), Some(include_str!("function.skeleton"))),
    tools: &["dotnet", "mcs"],
    sample: "class Program { static void Main() { System.Console.Write(NUMBER); } }\n",
    install: || say::install_csharp("apt install mono-mcs", "brew install dotnet"),
    winget: Some("Microsoft.DotNet.SDK.8"),
    build: &["{flags}", "-out:{dir}/solver.exe", "{source}"],
    run: &["{dir}/solver.exe"],
    overhead: 64 * MB,
    error_patterns: ErrorPatterns {
        out_of_memory: &["System.OutOfMemoryException", "Out of memory."],
        thrown,
    },
    inspect: toolchain::inspect,
    harnesses: Some(&HARNESSES),
    refine,
    blames_toolchain: toolchain::too_old,
    compiles_together: true,
    ..Spec::PLAIN
};

static HARNESSES: Harnesses = harnesses!(&grammar::GRAMMAR);

fn refine(blueprint: &mut Blueprint, wanted: Option<Style>) -> Result<(), Message> {
    let outline = Outline::of_program(&grammar::GRAMMAR, &blueprint.sources);
    if let Some(feature) = toolchain::lacked_syntax(&blueprint.toolchain, &outline) {
        blueprint.skip(say::old_csharp(feature));
        return Ok(());
    }
    let target = outline.target(blueprint, wanted)?;
    toolchain::prepare(&mut blueprint.recipe, &blueprint.toolchain, "solver");
    blueprint.cold.env.extend(toolchain::environment(&blueprint.toolchain));
    blueprint.cold.argv.splice(..0, toolchain::runtime(&blueprint.toolchain));
    let Some(target) = target else {
        leetcode::imply_usings(blueprint, &outline, false);
        driver::attach(blueprint, &outline, &[]);
        // There only the driver can give a program a large stack, and streams in UTF-8.
        if let Some(warm) = blueprint.warm.clone().filter(|_| sys::STACK_IS_IN_PROGRAM) {
            blueprint.cold = warm.launch;
        }
        return Ok(());
    };
    let interface = blueprint.describe(&outline, &target);
    // A library needs no `Main`, and only a program may have statements outside its classes.
    if !grammar::has_statements(&outline) {
        blueprint.recipe.steps[0].push("-target:library".into());
    }
    leetcode::supply_nodes(blueprint, &outline, &interface);
    leetcode::imply_usings(blueprint, &outline, true);
    let call = java::driver::call_words(blueprint, &interface, &target.entry().owner.join("+"));
    blueprint.cold = driver::attach(blueprint, &outline, &call);
    Ok(())
}

/// The first line is alike in .NET, in Mono and in the driver. A frame ends in `:line 3` or `:3`.
fn thrown(stderr: &str, file: &str) -> Option<Thrown> {
    let found =
        pattern!(r"Unhandled [Ee]xception[.:]\s+([^\n]+)|(Stack overflow)\.").captures(stderr)?;
    let what = found.get(1).or(found.get(2))?;
    let frames = stderr[what.end()..].split(file).skip(1);
    let line = |rest| captured(pattern!(r"\A:(?:line )?(\d+)"), rest).next()?.parse().ok();
    Some(Thrown {
        what: what.as_str().trim_start_matches("System.").trim_end().to_owned(),
        line: frames.filter_map(line).next(),
    })
}
