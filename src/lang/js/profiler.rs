//! Where a JavaScript solver's time goes, and why.

use crate::lang::Blueprint;
use crate::lang::profiler::{Profiler, read_stacks};
use crate::lang::traps::Trap;
use crate::message::traps as say;

pub static PROFILER: Profiler =
    Profiler { instrument, read: |text, _, _| Ok(read_stacks(text)), traps: &TRAPS };

static TRAPS: [Trap; 7] = [
    Trap::new(r"\.shift\(\)", say::js_shift)
        .when(|site, _| !site.file_has(r"(?m)^\s*shift\s*\(\)\s*\{", "")),
    Trap::new(r"\.unshift\(", say::js_unshift),
    Trap::new(r"\.(?:includes|indexOf|lastIndexOf)\(", say::js_array_search),
    Trap::new(r"\.splice\(", say::js_splice),
    Trap::new(r"\bconsole\.log\(", say::js_print).in_loop(),
    Trap::new(r"\.sort\(", say::sort_in_loop).in_loop(),
    Trap::new(r"\.slice\(", say::slice_in_loop).in_loop(),
];

fn instrument(blueprint: &mut Blueprint) {
    // The profiler would charge the built-ins that an inlined function calls to its caller's line.
    let options = ["--no-turbo-inlining", "--require={driver}/sample.js"];
    blueprint.cold.argv.splice(1..1, options.map(String::from));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lang::traps::assert_hints;

    #[test]
    fn traps_are_told_from_their_harmless_likes() {
        assert_hints(
            &PROFILER,
            &[
                ("const a = queue.shift();", Some("js_shift")),
                ("class Queue {\n  shift() {}\n}\nqueue.shift();", None),
                ("queue.unshift(a);", Some("js_unshift")),
                ("if (seen.includes(a)) {", Some("js_array_search")),
                ("if (seen.has(a)) { // not seen.includes(a)", None),
                ("a.splice(i, 1);", Some("js_splice")),
                ("a.forEach((b) => {\n  console.log(b);", Some("js_print")),
                ("console.log(a);", None),
                ("while (a) {\n  a.sort();", Some("sort_in_loop")),
                ("while (a) {\n  a = a.slice(1);", Some("slice_in_loop")),
            ],
        );
    }
}
