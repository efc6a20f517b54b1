//! Kotlin, on the JVM.

use super::scan::{captured, pattern};
use super::{Spec, Toolchain, java};
use crate::message::build as say;

pub static SPEC: Spec = Spec {
    id: "kotlin",
    name: "Kotlin",
    extensions: &["kt"],
    skeletons: (include_str!("program.skeleton"), None),
    tools: &["kotlinc", "kotlinc-jvm"],
    sample: "fun main(args: Array<String>) { println(NUMBER) }\n",
    install: || say::install("Kotlin", "apt install kotlin", "brew install kotlin"),
    build: &[
        "{tool}",
        "-J-XX:TieredStopAtLevel=1",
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
        let toolchain = Toolchain::new(program, version);
        // Kotlin runs without a JDK, but the driver is not built without one.
        Some(match java::inspect(&format!("{bin}javac"), ask).filter(java::can_drive) {
            Some(jdk) => toolchain.with("java", &jdk.facts["java"]).with("jdk", jdk.version),
            None => toolchain.with("java", format!("{bin}java")),
        })
    },
    refine: |blueprint, _| {
        blueprint.cold.argv.splice(..0, java::JVM.map(String::from));
        if blueprint.toolchain.has("jdk") {
            java::driver::attach(blueprint, &["{dir}/solver.jar"]);
        }
        Ok(())
    },
    profiler: Some(&java::profiler::KOTLIN),
    compiles_together: true,
    tracking: java::inputs::KOTLIN,
    ..Spec::PLAIN
};
