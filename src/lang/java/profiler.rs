//! Where the time of a solver on the JVM goes, and why.

use super::driver;
use crate::lang::profiler::{Profiler, read_stacks};
use crate::lang::traps::{Site, Trap};
use crate::lang::{Blueprint, words};
use crate::message::traps as say;

pub static JAVA: Profiler = Profiler { traps: &TRAPS, ..KOTLIN };
pub const KOTLIN: Profiler =
    Profiler { instrument, read: |text, _, _| Ok(read_stacks(text)), traps: &[] };

/// A stack can be taken only at a safepoint. These put one at the end of each call and into each
/// loop, so that a sample is not put off to a later line.
const SAFEPOINTS: [&str; 4] = [
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:-Inline",
    "-XX:+UseCountedLoopSafepoints",
    "-XX:LoopStripMiningIter=1000",
];

static TRAPS: [Trap; 9] = [
    Trap::new(r"(\w+)(?:\[[^=]*\])?\s*\+=", say::java_string_concat).when(is_string),
    Trap::new(r"(\w+)\s*=[^=].*\+", say::java_string_concat).when(|site, name| {
        let words = site.code.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        is_string(site, name) && words.filter(|word| *word == name).count() > 1
    }),
    Trap::new(r"(\w+)\.(?:next|hasNext)\w*\(", say::java_scanner)
        .when(|site, name| is_declared(site, name, "Scanner")),
    Trap::new(r"(\w+)\.(?:contains|indexOf|lastIndexOf)\(", say::java_list_search)
        .when(|site, name| is_declared(site, name, r"(?:\w*List|Vector|Stack|\w*Queue|\w*Deque)")),
    Trap::new(r"(\w+)\.(?:remove\(\s*0\s*\)|add\(\s*0\s*,)", say::java_list_front).when(
        |site, name| {
            is_declared(site, name, "(?:Array)?List") && !is_declared(site, name, "LinkedList")
        },
    ),
    Trap::new(r"(\w+)\.get\(", say::java_linked_get)
        .when(|site, name| is_declared(site, name, "LinkedList")),
    Trap::new(r"\bSystem\.out\.print", say::java_print).in_loop(),
    Trap::new(r"\.sort\(", say::sort_in_loop).in_loop(),
    Trap::new(r"\.(?:substring|copyOfRange)\(", say::slice_in_loop).in_loop(),
];

fn is_string(site: &Site<'_>, name: &str) -> bool {
    is_declared(site, name, "String") || site.file_has(r#"NAME\s*=\s*""#, name)
}

/// Whether the variable has a type that `class` matches, or is given a new object of one.
fn is_declared(site: &Site<'_>, name: &str, class: &str) -> bool {
    let typed = format!(r"\b{class}(?:<[^=;()]*>)?(?:\[\])*\s+NAME");
    site.file_has(&format!(r"{typed}|NAME\s*=\s*new\s+(?:\w+\.)*{class}\b"), name)
}

/// The driver's jar is the agent too. Where no JDK could build that, there are no samples.
fn instrument(blueprint: &mut Blueprint) {
    if blueprint.warm.is_some() {
        blueprint.cold.argv.splice(1..1, words(&[&SAFEPOINTS[..], &[driver::AGENT]].concat()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lang::traps::assert_hints;

    #[test]
    fn traps_are_told_from_their_harmless_likes() {
        assert_hints(
            &JAVA,
            &[
                ("String s = f();\ns += a;", Some("java_string_concat")),
                ("var s = \"\";\ns = a + s;", Some("java_string_concat")),
                ("String s = a + b;", None),
                ("long s = 0;\ns += a;", None),
                ("Scanner in = f();\nint a = in.nextInt();", Some("java_scanner")),
                ("FastScanner in = new FastScanner();\nint a = in.nextInt();", None),
                ("List<List<Long>> a;\nif (a.contains(b)) {", Some("java_list_search")),
                ("Set<Long> a;\nif (a.contains(b)) {", None),
                ("var a = new ArrayList<Long>();\na.remove(0);", Some("java_list_front")),
                ("List<Long> a = new LinkedList<>();\na.remove(0);", None),
                ("List<Long> a = new LinkedList<>();\nb += a.get(i);", Some("java_linked_get")),
                ("List<Long> a = new ArrayList<>();\nb += a.get(i);", None),
                ("while (a) {\n  System.out.println(a);", Some("java_print")),
                ("System.out.println(a);", None),
                ("while (a) {\n  Collections.sort(b);", Some("sort_in_loop")),
                ("while (a) {\n  f(b.substring(1));", Some("slice_in_loop")),
            ],
        );
    }
}
