//! The driver that Java and Kotlin share.

use std::path::Path;

use super::JVM;
use crate::lang::{Blueprint, Recipe, words};
use crate::model::Launch;

macro_rules! sources {
    ($($name:literal),+) => {
        [$((concat!($name, ".java"), include_str!(concat!("banrye/", $name, ".java")))),+]
    };
}

const SOURCES: [(&str, &str); 14] = sources!(
    "Arguments",
    "Calls",
    "ClassFile",
    "Classes",
    "Driver",
    "Json",
    "Meter",
    "Nodes",
    "Program",
    "Results",
    "Sampler",
    "Server",
    "Streams",
    "Mismatch"
);

/// `--add-opens` on the command line would slow every start.
const MANIFEST: &str =
    "Main-Class: banrye.Driver\nPremain-Class: banrye.Sampler\nAdd-Opens: java.base/java.io\n";

/// Starts the sampler beside a solver.
pub const AGENT: &str = "-javaagent:{driver}/driver.jar";

/// Otherwise newer JVMs generate code to call each fresh class.
const PLAIN_REFLECTION: &str = "-Djdk.reflect.useNativeAccessorOnly=true";

/// Sets the warm and the idle launch, and gives the former. `Driver.java` says what `target` is.
pub fn attach(blueprint: &mut Blueprint, target: &[&str]) -> Launch {
    let java = Path::new(&blueprint.toolchain.facts["java"]);
    let tool = |name| java.with_file_name(name).to_string_lossy().into_owned();
    let mut compile = words(&[&tool("javac"), "-J-XX:TieredStopAtLevel=1", "-proc:none"]);
    compile.extend(words(&[super::PLAIN_CONCAT, "-d", "{dir}"]));
    compile.extend(SOURCES.map(|(name, _)| name.to_owned()));
    let pack = words(&[&tool("jar"), "cfm0", "driver.jar", "manifest", "banrye"]);
    let files = SOURCES.into_iter().chain([("manifest", MANIFEST)]);
    let files = files.map(|(name, text)| (name.to_owned(), text.to_owned())).collect();
    let recipe = Recipe { files, steps: vec![compile, pack], ..Recipe::default() };
    blueprint.recipe.parts.push(("driver".into(), recipe));

    let start = [&JVM[..], &[PLAIN_REFLECTION, "-jar", "{driver}/driver.jar"]].concat();
    let driven = blueprint.launch(&[&start, target].concat());
    blueprint.idle = Some(blueprint.launch(&start));
    blueprint.warm = Some(driven.clone());
    driven
}
