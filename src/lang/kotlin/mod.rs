//! Kotlin, on the JVM.

use super::scan::{captured, pattern};
use super::{Spec, Toolchain, java};

pub static SPEC: Spec = Spec {
    id: "kotlin",
    name: "Kotlin",
    extensions: &["kt"],
    tools: &["kotlinc", "kotlinc-jvm"],
    install: "install Kotlin (Debian, Ubuntu: apt install kotlin; macOS: brew install kotlin)",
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
    allowance: java::ALLOWANCE,
    dialect: java::DIALECT,
    inspect: |program, ask| {
        let answer = ask(&[program, "-version"])?;
        let version = captured(pattern!(r"(kotlinc[^\n]+)"), &answer).last()?;
        let java = std::env::var("JAVA_HOME")
            .map_or_else(|_| "java".into(), |home| format!("{home}/bin/java"));
        Some(Toolchain::new(program, version).with("java", java))
    },
    refine: |blueprint, _| {
        blueprint.cold.argv.splice(..0, java::JVM.map(String::from));
        Ok(())
    },
    ..Spec::PLAIN
};
