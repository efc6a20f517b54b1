//! One JVM that compiles many solvers, for Java and for Kotlin.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::lang::{CompileServer, words};
use crate::sys;

const SOURCE: (&str, &str) = ("CompileServer.java", include_str!("CompileServer.java"));

/// A compiler's JVM lives for seconds, and so gains nothing from the slower of its two JITs. `-J`
/// makes javac and kotlinc pass an option on to their JVM. A server takes only a step that has
/// these right after the compiler's name.
pub const JVM_OPTIONS: [&str; 2] = ["-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1"];

/// The first words of a step that starts `compiler`, which is javac or kotlinc.
pub fn start_of_step(compiler: &str) -> Vec<String> {
    words(&[&[compiler], &JVM_OPTIONS[..]].concat())
}

/// It does the steps that start `javac`, which has to be that of the JDK in use.
pub fn for_java(javac: &str) -> CompileServer {
    server(javac, &[SOURCE.0])
}

/// `home` is the folder of the Kotlin installation.
pub fn for_kotlin(home: &str) -> CompileServer {
    let (home_option, jar) = (format!("-Dkotlin.home={home}"), format!("{home}/{KOTLIN_JAR}"));
    let keeps_libraries_open = "-Dkotlin.environment.keepalive=true";
    server("{tool}", &["-Xmx1g", &home_option, keeps_libraries_open, SOURCE.0, &jar])
}

const KOTLIN_JAR: &str = "lib/kotlin-compiler.jar";

/// The installation that `kotlinc` starts. `None` for a program that only wraps another.
pub fn kotlin_home(kotlinc: &str) -> Option<String> {
    let real = sys::real_path(kotlinc.as_ref()).ok()?;
    let home = real.parent()?.parent()?;
    home.join(KOTLIN_JAR).is_file().then(|| home.display().to_string())
}

/// Whether `program` is a script, which may do more than start the JDK's javac.
pub fn is_script(program: &str) -> bool {
    let extension = Path::new(program).extension().unwrap_or_default();
    let mut start = [0; 2];
    let is_read = File::open(program).and_then(|mut file| file.read_exact(&mut start)).is_ok();
    ["bat", "cmd"].iter().any(|it| extension.eq_ignore_ascii_case(it))
        || !is_read
        || start == *b"#!"
}

fn server(compiler: &str, arguments: &[&str]) -> CompileServer {
    let options = JVM_OPTIONS.map(|option| option.trim_start_matches("-J"));
    CompileServer {
        // The JVM would print its warnings among the replies.
        command: words(&[&["{java}", "-XX:-PrintWarnings"], &options[..], arguments].concat()),
        files: vec![(SOURCE.0.into(), SOURCE.1.into())],
        replaces: start_of_step(compiler),
    }
}
