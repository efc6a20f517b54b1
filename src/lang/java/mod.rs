//! Java.

pub mod compile_server;
pub mod driver;
mod grammar;
pub mod inputs;
mod junit;
pub mod leetcode;
mod overflow;
pub mod profiler;

use std::path::Path;

use super::harness::{Harnesses, harnesses};
use super::outline::Outline;
use super::scan::{self, captured, pattern};
use super::{Ask, Blueprint, Debugger, Debugging, Spec, Toolchain};
use crate::message::{Message, build as say};
use crate::model::{ErrorPatterns, MB, Omission, Style, Thrown};

pub const OVERHEAD: u64 = 64 * MB;
pub const ERROR_PATTERNS: ErrorPatterns =
    ErrorPatterns { out_of_memory: &["java.lang.OutOfMemoryError"], thrown };

/// What every JVM is started with. The serial collector starts fastest, and uses one core.
pub const JVM: [&str; 10] = [
    "{java}",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    // It would print them among the solver's output.
    "-XX:-PrintWarnings",
    "-Xmx{memory_mb}m",
    "-Xss{stack_kb}k",
    "-Dfile.encoding=UTF-8",
    // From JDK 18 on, these two would follow the system's code page.
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    // It ignores TMPDIR, and may not write to /tmp.
    "-Djava.io.tmpdir=.",
];

/// Joins strings without generating code at run time, which costs more than a small case does.
const PLAIN_CONCAT: &str = "-XDstringConcat=inline";

pub static SPEC: Spec = Spec {
    id: "java",
    name: "Java",
    extensions: &["java"],
    skeletons: (include_str!("program.skeleton"), Some(include_str!("function.skeleton"))),
    tools: &["javac"],
    sample: "class Main { public static void main(String[] a) { System.out.print(NUMBER); } }",
    install: || say::install_jdk("apt install default-jdk-headless", "brew install openjdk"),
    winget: Some("EclipseAdoptium.Temurin.21.JDK"),
    build: &[
        "{tool}",
        compile_server::JVM_OPTIONS[0],
        compile_server::JVM_OPTIONS[1],
        "-encoding",
        "UTF-8",
        "-proc:none",
        PLAIN_CONCAT,
        "{flags}",
        "-cp",
        "{dir}/classes",
        "-d",
        "{dir}/classes",
        "{source}",
    ],
    run: &["-cp", "{dir}/classes", "{main}"],
    overhead: OVERHEAD,
    error_patterns: ERROR_PATTERNS,
    inspect,
    harnesses: Some(&HARNESSES),
    refine,
    check_overflow: Some(overflow::add_checks),
    profiler: Some(&profiler::JAVA),
    debugging: Some(&Debugging {
        instrument: |blueprint| blueprint.recipe.steps[0].push("-g".into()),
        debuggers: &[Debugger::Jdb],
    }),
    compiles_together: true,
    tracking: inputs::JAVA,
    ..Spec::PLAIN
};

static HARNESSES: Harnesses = harnesses!(&grammar::GRAMMAR);

/// Takes the `java` that belongs to this `javac`, not the first on the path.
pub fn inspect(program: &str, ask: Ask<'_>) -> Option<Toolchain> {
    let answer = ask(&[program, "-J-XshowSettings:properties", "-version"])?;
    let home = Path::new(captured(pattern!(r"java\.home = ([^\n]+)"), &answer).next()?);
    let version = answer.lines().rfind(|line| line.starts_with("javac "))?;
    let java = home.join("bin/java");
    let toolchain = Toolchain::new(program, version).with("java", java.to_string_lossy());
    Some(if compile_server::is_script(program) { toolchain.with("script", "") } else { toolchain })
}

fn refine(blueprint: &mut Blueprint, wanted: Option<Style>) -> Result<(), Message> {
    let mut outline = Outline::of_program(&grammar::GRAMMAR, &blueprint.sources);
    if outline.target(blueprint, wanted)?.is_some() {
        leave_out_tests_and_attempts(blueprint, &mut outline);
    }
    let file_name = file_name(&outline);
    blueprint.source().copy = format!("{file_name}.java");
    // Java 8 does not make this folder by itself.
    blueprint.recipe.files.push(("classes/.keep".into(), String::new()));
    blueprint.cold.argv.splice(..0, JVM.map(String::from));
    if can_drive(&blueprint.toolchain) && !blueprint.toolchain.has("script") {
        blueprint.recipe.server = Some(compile_server::for_java("{tool}"));
    }

    let Some(target) = outline.target(blueprint, wanted)? else {
        let class = binary_name(&outline, main_class(&outline));
        blueprint.enter_at(&format!("{class}.main"), 0);
        blueprint.define("main", class);
        blueprint.style = Style::Stdio;
        if can_drive(&blueprint.toolchain) {
            driver::attach(blueprint, &["{dir}/classes", "{main}"]);
        }
        return Ok(());
    };
    if !can_drive(&blueprint.toolchain) {
        return Err(say::old_jdk());
    }
    let interface = blueprint.describe(&outline, &target);
    let entry = target.entry();
    let class = binary_name(&outline, &entry.owner);
    let method = if target.class.is_some() { "<init>" } else { &entry.name };
    blueprint.enter_at(&format!("{class}.{method}"), entry.name_offset);
    driver::attach_calls(blueprint, &interface, "{dir}/classes", &class);
    leetcode::supply_nodes(blueprint, &outline, &interface);
    if blueprint.is_leetcode || entry.name != "solution" {
        leetcode::surround(blueprint, &outline);
    }
    Ok(())
}

fn leave_out_tests_and_attempts(blueprint: &mut Blueprint, outline: &mut Outline) {
    for attempt in outline.forget_replaced_classes() {
        blueprint.leave_out(attempt, Omission::EarlierAttempt, ["", ""]);
    }
    for test in junit::tests(outline) {
        blueprint.leave_out(test, Omission::Test, ["", ""]);
    }
    if !blueprint.left_out.is_empty() {
        *outline = Outline::of_program(&grammar::GRAMMAR, &blueprint.sources);
    }
}

/// The name that javac needs the file to have. A public class must lie in a file of its name, and
/// a compact file, whose name becomes that of a class, must not hold another class of that name.
fn file_name(outline: &Outline) -> &str {
    let mut classes = outline.classes.iter();
    if grammar::is_compact(outline) {
        return if classes.any(|class| class.name == "Main") { "CompactMain" } else { "Main" };
    }
    classes
        .find(|class| class.is_public && class.path.len() == 1)
        .map_or("Main", |class| &class.name)
}

/// The path of the class that a judge would start, of those that have a `main`.
fn main_class(outline: &Outline) -> &[String] {
    let mains = outline.functions.iter().filter(|function| function.name == "main");
    let file_name = file_name(outline);
    let owners = mains.map(|main| &main.owner[..]);
    owners
        .min_by_key(|path| (!path.is_empty(), *path != ["Main"], *path != [file_name]))
        .unwrap_or_default()
}

/// A class's name as the JVM has it: `package.Outer$Inner`. An empty path is the file's own class.
fn binary_name(outline: &Outline, path: &[String]) -> String {
    let file_class = (path.is_empty() || grammar::is_compact(outline)).then(|| file_name(outline));
    let classes: Vec<_> = file_class.into_iter().chain(path.iter().map(String::as_str)).collect();
    let package = grammar::package(outline).map(|package| package + ".").unwrap_or_default();
    package + &classes.join("$")
}

/// The driver needs JDK 11. A compiler that the user has put in javac's place has no `java`.
pub fn can_drive(javac: &Toolchain) -> bool {
    let major = captured(pattern!(r"^javac (\d+)"), &javac.version).next();
    javac.has("java") && major.and_then(|major| major.parse::<u32>().ok()) >= Some(11)
}

fn thrown(stderr: &str, file: &str) -> Option<Thrown> {
    // Where a static initializer failed, the cause is what tells.
    let found = pattern!(r#"(?:Exception in thread "[^"\n]*"|Caused by:) ([^\n]+)"#)
        .captures_iter(stderr)
        .last()?;
    let trace = &stderr[found.get(0)?.end()..];
    Some(Thrown {
        what: found[1].trim_start_matches("java.lang.").to_owned(),
        line: scan::line_in(trace, file),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_and_the_class_to_start_are_named_as_javac_needs() {
        for (text, file, class) in [
            (
                "// class Wrong { void main(\npackage 백준.bfs;\nclass Pair<A> { class Inner {} }\n\
                 public final class 미로 { String s = \"}\"; public static void main(String[] a) {} }",
                "미로",
                "백준.bfs.미로",
            ),
            ("public class Pair { int a; }\nvoid main() {}", "Main", "Main"),
            ("class Main { void main() {} }\nvoid main() {}", "CompactMain", "CompactMain"),
        ] {
            let outline = Outline::parse(&grammar::GRAMMAR, text);
            assert_eq!(
                (file_name(&outline), &*binary_name(&outline, main_class(&outline))),
                (file, class)
            );
        }
    }
}
