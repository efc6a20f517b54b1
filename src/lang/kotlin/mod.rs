//! Kotlin, on the JVM.

mod grammar;
mod leetcode;

use super::harness::{Harnesses, harnesses};
use super::outline::Outline;
use super::scan::{captured, pattern};
use super::{Blueprint, Spec, Toolchain, java};
use crate::message::{Message, build as say};
use crate::model::Style;

pub static SPEC: Spec = Spec {
    id: "kotlin",
    name: "Kotlin",
    extensions: &["kt"],
    skeletons: (include_str!("program.skeleton"), Some(include_str!("function.skeleton"))),
    tools: &["kotlinc", "kotlinc-jvm"],
    sample: "fun main(args: Array<String>) { println(NUMBER) }\n",
    install: || say::install("Kotlin", "apt install kotlin", "brew install kotlin"),
    build: &[
        "{tool}",
        java::compile_server::JVM_OPTIONS[0],
        java::compile_server::JVM_OPTIONS[1],
        "{flags}",
        "{source}",
        "-include-runtime",
        "-d",
        "{dir}/solver.jar",
    ],
    run: &["-jar", "{dir}/solver.jar"],
    overhead: java::OVERHEAD,
    error_patterns: java::ERROR_PATTERNS,
    inspect: |program, ask| {
        let answer = ask(&[program, "-version"])?;
        let version = captured(pattern!(r"(kotlinc[^\n]+)"), &answer).last()?;
        let bin = std::env::var("JAVA_HOME").map_or(String::new(), |home| format!("{home}/bin/"));
        let mut toolchain = Toolchain::new(program, version);
        if let Some(home) = java::compile_server::kotlin_home(program) {
            toolchain = toolchain.with("kotlin_home", home);
        }
        // Kotlin runs without a JDK, but the driver is not built without one.
        Some(match java::inspect(&format!("{bin}javac"), ask).filter(java::can_drive) {
            Some(jdk) => toolchain.with("java", &jdk.facts["java"]).with("jdk", jdk.version),
            None => toolchain.with("java", format!("{bin}java")),
        })
    },
    harnesses: Some(&HARNESSES),
    refine,
    profiler: Some(&java::profiler::KOTLIN),
    compiles_together: true,
    tracking: java::inputs::KOTLIN,
    ..Spec::PLAIN
};

static HARNESSES: Harnesses = harnesses!(&grammar::GRAMMAR);

fn refine(blueprint: &mut Blueprint, wanted: Option<Style>) -> Result<(), Message> {
    blueprint.cold.argv.splice(..0, java::JVM.map(String::from));
    let outline = Outline::of_program(&grammar::GRAMMAR, &blueprint.sources);
    let has_jdk = blueprint.toolchain.has("jdk");
    if has_jdk && blueprint.toolchain.has("kotlin_home") {
        blueprint.recipe.server = Some(java::compile_server::for_kotlin("{kotlin_home}"));
    }
    let Some(target) = outline.target(blueprint, wanted)? else {
        if has_jdk {
            java::driver::attach(blueprint, &["{dir}/solver.jar"]);
        }
        return Ok(());
    };
    if !has_jdk {
        return Err(say::old_jdk());
    }
    let interface = blueprint.describe(&outline, &target);
    // A function outside any class is in a class that is named after the file.
    blueprint.source().copy = "Solver.kt".into();
    let owner = &target.entry().owner;
    let class = if owner.is_empty() { "SolverKt".into() } else { owner.join("$") };
    let package = grammar::package(&outline).map(|it| it.replace('`', "") + ".");
    let class = package.unwrap_or_default() + &class;
    java::driver::attach_calls(blueprint, &interface, "{dir}/solver.jar", &class);
    leetcode::supply_nodes(blueprint, &outline, &interface);
    if blueprint.is_leetcode || target.entry().name != "solution" {
        leetcode::imply_imports(blueprint, &outline);
    }
    Ok(())
}
