//! The driver that Java and Kotlin share.

use std::path::Path;

use super::{JVM, compile_server};
use crate::lang::{Blueprint, Recipe, own_steps, words};
use crate::model::{Interface, Isolation, Launch, WarmLaunch};

macro_rules! sources {
    ($($name:literal),+) => {
        [$((concat!($name, ".java"), include_str!(concat!("banrye/", $name, ".java")))),+]
    };
}

const SOURCES: [(&str, &str); 16] = sources!(
    "Arguments",
    "Call",
    "Calls",
    "ClassFile",
    "Classes",
    "Driver",
    "Json",
    "Meter",
    "Nested",
    "Nodes",
    "Program",
    "Results",
    "Sampler",
    "Server",
    "Streams",
    "Mismatch"
);

/// `--add-opens` on the command line would slow every start.
const MANIFEST: &str = "Manifest-Version: 1.0\nMain-Class: banrye.Driver\nPremain-Class: banrye.Sampler\nAdd-Opens: java.base/java.io\n";

/// Starts the sampler beside a solver.
pub const AGENT: &str = "-javaagent:{driver}/driver.jar";

/// Otherwise newer JVMs generate code to call each fresh class.
const PLAIN_REFLECTION: &str = "-Djdk.reflect.useNativeAccessorOnly=true";

/// The words that tell a driver which works by reflection what to call. `Calls.java` reads them.
pub fn call_words(blueprint: &Blueprint, interface: &Interface, class: &str) -> Vec<String> {
    let answer = match (&interface.class, blueprint.returns_length) {
        (Some(_), _) => "sequence",
        (None, true) => "with-argument",
        (None, false) => "result",
    };
    let mut all = words(&[class, &interface.methods[0].name, answer]);
    all.extend(interface.nodes.iter().map(|node| {
        let fields = Vec::from_iter(node.shape.fields().iter().map(|&(name, _)| name));
        format!("{}:{}", node.name, fields.join(","))
    }));
    all
}

/// Makes the driver call what `interface` describes, in `class` of the folder or jar `place`.
pub fn attach_calls(blueprint: &mut Blueprint, interface: &Interface, place: &str, class: &str) {
    let call = call_words(blueprint, interface, class);
    let target = Vec::from_iter([place].into_iter().chain(call.iter().map(String::as_str)));
    blueprint.cold = attach(blueprint, &target);
}

/// Sets the warm and the idle launch, and gives the former. `Driver.java` says what `target` is.
pub fn attach(blueprint: &mut Blueprint, target: &[&str]) -> Launch {
    let java = Path::new(&blueprint.toolchain.facts["java"]);
    let javac = java.with_file_name("javac").display().to_string();
    let mut compile = compile_server::start_of_step(&javac);
    compile.extend(words(&["-proc:none", super::PLAIN_CONCAT, "-d", "{dir}"]));
    compile.extend(SOURCES.map(|(name, _)| format!("{{dir}}/{name}")));
    let pack = words(&[own_steps::PACK_JAR, "{dir}", "{dir}/driver.jar"]);
    let files = SOURCES.into_iter().chain([("META-INF/MANIFEST.MF", MANIFEST)]);
    let files = files.map(|(name, text)| (name.to_owned(), text.to_owned())).collect();
    let server = Some(compile_server::for_java(&javac));
    let recipe = Recipe { files, steps: vec![compile, pack], server, ..Recipe::default() };
    blueprint.recipe.parts.push(("driver".into(), recipe));

    let start = [&JVM[..], &[PLAIN_REFLECTION, "-jar", "{driver}/driver.jar"]].concat();
    let driven = blueprint.launch(&[&start, target].concat());
    blueprint.idle = Some(blueprint.launch(&start));
    let (launch, solver_words) = (driven.clone(), target.len());
    blueprint.warm = Some(WarmLaunch { launch, isolation: Isolation::Reload, solver_words });
    driven
}
