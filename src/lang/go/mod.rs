//! Go.

mod function;
mod grammar;
mod imports;
mod inputs;
mod version;

use super::harness::{Harnesses, harnesses};
use super::outline::Outline;
use super::scan::{self, pattern};
use super::{Blueprint, Spec, Toolchain};
use crate::message::{Message, build as say};
use crate::model::{ErrorPatterns, Style, Thrown};

pub static SPEC: Spec = Spec {
    id: "go",
    name: "Go",
    extensions: &["go"],
    skeletons: (include_str!("program.skeleton"), Some(include_str!("function.skeleton"))),
    tools: &["go"],
    sample: "package main\nimport \"fmt\"\nfunc main() { fmt.Println(NUMBER) }\n",
    install: || say::install("Go", "apt install golang-go", "brew install go"),
    winget: Some("GoLang.Go"),
    build: &["{tool}", "build", "{flags}", "-o", "{binary}", "{source}"],
    env: &[
        // Without this, the collector lets the heap grow to twice what is in use.
        ("GOMEMLIMIT", "{memory_mb}MiB"),
        // A concurrent collector falls behind on a busy machine, and garbage then counts as memory.
        ("GODEBUG", "gcstoptheworld=1"),
        ("GOMAXPROCS", "2"),
    ],
    error_patterns: ErrorPatterns {
        out_of_memory: &["runtime: out of memory", "runtime: cannot allocate memory"],
        thrown,
    },
    inspect: |program, ask| Some(Toolchain::new(program, &ask(&[program, "version"])?)),
    harnesses: Some(&HARNESSES),
    refine,
    blames_toolchain: version::too_old,
    compiles_together: true,
    tracking: inputs::TRACKING,
    ..Spec::PLAIN
};

static HARNESSES: Harnesses = harnesses!(&grammar::GRAMMAR);

fn refine(blueprint: &mut Blueprint, wanted: Option<Style>) -> Result<(), Message> {
    // Go passes over files whose names start with an underscore.
    blueprint.source().copy = "solver.go".into();
    blueprint.recipe.env.push(("GO111MODULE".into(), "off".into()));
    let outline = Outline::of_program(&grammar::GRAMMAR, &blueprint.sources);
    if let Some(target) = outline.target(blueprint, wanted)? {
        function::attach_driver(blueprint, &outline, target);
    }
    Ok(())
}

fn thrown(stderr: &str, file: &str) -> Option<Thrown> {
    let found = pattern!(r"(?m)^(?:panic|fatal error): [^\n]+").find(stderr)?;
    Some(Thrown {
        what: found.as_str().to_owned(),
        line: scan::line_in(&stderr[found.end()..], file),
    })
}
