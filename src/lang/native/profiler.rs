//! Where the time of a solver in C or C++ goes, and why.

use std::collections::{BTreeSet, HashMap};

use super::{add_flags, runtime};
use crate::lang::profiler::{Frame, Profiler, Sample, whole_lines};
use crate::lang::scan::{captured, pattern};
use crate::lang::traps::{Site, Trap};
use crate::lang::{Ask, Blueprint};
use crate::message::{Message, traps as say};
use crate::model::Launch;

pub static PROFILER: Profiler = Profiler { instrument, read, traps: &TRAPS };

const SYMBOLIZERS: [&str; 2] = ["addr2line", "llvm-addr2line"];

/// Only so much of a tool's output is kept, and an address may have dozens of inlined frames.
const ADDRESSES_AT_ONCE: usize = 32;

static TRAPS: [Trap; 10] = [
    Trap::new(r"\b(?:for\s*\([^;]*;|while\s*\()[^;]*\bstrlen\s*\(", say::c_strlen),
    Trap::new(r"\bstrcat\s*\(", say::c_strcat).in_loop(),
    Trap::new(r"\bendl\b", say::cpp_endl)
        .when(|site, _| site.is_repeated() && !site.file_has(r"#\s*define\s+endl\b", "")),
    Trap::new(r"\bcin\s*>>|\bgetline\s*\(\s*(?:std::)?cin\b", say::cpp_synced_input)
        .when(|site, _| !site.file_has(r"(?m)^[^/\n]*sync_with_stdio\s*\(\s*(?:false|0)", "")),
    Trap::new(r"(\w+)\.(?:erase|insert)\(\s*\w+\.begin\(\)\s*[,)]", say::cpp_vector_front)
        .when(|site, name| site.file_has(r"\b(?:vector\s*<[^;()]*>|string\b)[\s&]*NAME", name)),
    Trap::new(r"(\w+)\s*=\s*\w+\s*\+", say::cpp_string_concat).when(|site, name| {
        let code: String = site.code.split_whitespace().collect();
        code.contains(&format!("{name}={name}+")) && site.file_has(r"\bstring\b[^;()]*NAME", name)
    }),
    Trap::new(r"(?:^|[^.>\w])(?:find|count)\s*\(\s*\w+\.begin\(\)", say::cpp_linear_search),
    Trap::new(r"(\w+)\s*\(", say::cpp_by_value).when(copies_an_argument),
    Trap::new(r"\bq?sort\s*\(", say::sort_in_loop).in_loop(),
    Trap::new(r"\.substr\(", say::slice_in_loop).in_loop(),
];

/// The copy is made at the call, so that is the line that is hot.
fn copies_an_argument(site: &Site<'_>, function: &str) -> bool {
    let container = r"\b(?:(?:vector|deque|\w*map|\w*set)\s*<[^()&]*>|string\s)\s*\w+\s*[,)]";
    site.is_repeated() && site.file_has(&format!(r"[\w>&*]\s+NAME\s*\([^()]*{container}"), function)
}

fn instrument(blueprint: &mut Blueprint) {
    let objects = runtime::sampler(blueprint, "{tool}");
    // Linked first, the sampler starts before the solver's static initializers.
    let step = &mut blueprint.recipe.steps[0];
    let source = step.iter().position(|word| word == "{source}").unwrap_or(step.len());
    step.splice(source..source, objects);
    // A tail call would take the calling line off the stack.
    add_flags(blueprint, &["-g1", "-fno-optimize-sibling-calls"]);
}

/// Each line is a stack of hexadecimal addresses in the program that `launch` starts.
fn read(text: &str, launch: &Launch, ask: Ask<'_>) -> Result<Vec<Sample>, Message> {
    let addresses = |line: &str| -> Vec<u64> {
        line.split(' ').filter_map(|word| u64::from_str_radix(word, 16).ok()).collect()
    };
    let stacks: Vec<_> = whole_lines(text).map(addresses).collect();
    let distinct: BTreeSet<_> = stacks.iter().flatten().collect();
    let distinct: Vec<_> = distinct.iter().map(|address| format!("{address:#x}")).collect();

    let program = launch.argv.first().map_or("", String::as_str);
    let mut places = HashMap::new();
    for some in distinct.chunks(ADDRESSES_AT_ONCE) {
        let addresses = Vec::from_iter(some.iter().map(String::as_str));
        let about = |command: &[&str]| ask(&[command, &addresses].concat());
        let usual =
            SYMBOLIZERS.into_iter().find_map(|tool| about(&[tool, "-a", "-i", "-e", program]));
        let answer = usual.or_else(|| {
            about(&["atos", "-i", "-fullPath", "-o", program]).map(|it| from_atos(&it, &addresses))
        });
        places.extend(read_places(&answer.ok_or_else(say::no_symbolizer)?));
    }
    let sample = |stack: &Vec<u64>| {
        let frames = stack.iter().filter_map(|address| places.get(address)).flatten();
        Sample { weight: 1.0, frames: frames.cloned().collect() }
    };
    Ok(stacks.iter().map(sample).collect())
}

/// Puts the answer of macOS's tool into the form of `addr2line`. It has a paragraph for each address,
/// whose lines end in `(FILE:LINE)`.
fn from_atos(answer: &str, addresses: &[&str]) -> String {
    let mut text = String::new();
    for (address, paragraph) in addresses.iter().zip(answer.split("\n\n")) {
        text += &format!("{address}\n");
        for place in captured(pattern!(r"(?m)\(in [^\n]*?\) \(([^\n]+:\d+)\)$"), paragraph) {
            text += &format!("{place}\n");
        }
    }
    text
}

/// `addr2line` prints each address, then its line, and then those into which that was inlined.
fn read_places(answer: &str) -> Vec<(u64, Vec<Frame>)> {
    let mut places: Vec<(u64, Vec<Frame>)> = Vec::new();
    for line in answer.lines() {
        let address = line.strip_prefix("0x").and_then(|it| u64::from_str_radix(it, 16).ok());
        if let Some(address) = address {
            places.push((address, Vec::new()));
        } else if let Some((_, frames)) = places.last_mut() {
            frames.extend(line.split(" (discriminator ").next().and_then(Frame::parse));
        }
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lang::traps::assert_hints;

    #[test]
    fn the_answer_of_atos_reads_alike() {
        let answer = "f(int) (in s.bin) (/lib/algo.h:9)\nmain (in s.bin) (/c/a.cpp:7)\n\n0xb\n\n";
        assert_eq!(from_atos(answer, &["0xa", "0xb"]), "0xa\n/lib/algo.h:9\n/c/a.cpp:7\n0xb\n");
    }

    #[test]
    fn an_address_stands_for_all_the_frames_that_were_inlined_there() {
        let answer = "0x000a\n/lib/algo.h:9\n/c/a.cpp:7 (discriminator 2)\n0x000b\n??:?\n\
                      0x000c\n/c/a.cpp:20\n";
        let ask = |command: &[&str]| (command[0] == "llvm-addr2line").then(|| answer.to_owned());
        let samples = read("0a 0b 0c \n0c", &Launch::default(), &ask).unwrap();
        let frames = [("/lib/algo.h", 9), ("/c/a.cpp", 7), ("/c/a.cpp", 20)]
            .map(|(file, line)| Frame { file: file.into(), line });
        assert_eq!(samples, [Sample { weight: 1.0, frames: frames.into() }]);
    }

    #[test]
    fn a_missing_symbolizer_is_named() {
        assert_eq!(read("0a \n", &Launch::default(), &|_| None), Err(say::no_symbolizer()));
    }

    #[test]
    fn traps_are_told_from_their_harmless_likes() {
        assert_hints(
            &PROFILER,
            &[
                ("for (int i = 0; i < strlen(s); i++) {", Some("c_strlen")),
                ("for (int i = strlen(s); i > 0; i--) {", None),
                ("while (a)\n  strcat(s, t);", Some("c_strcat")),
                ("while (a)\n  cout << a << endl;", Some("cpp_endl")),
                ("#define endl '\\n'\nwhile (a)\n  cout << a << endl;", None),
                ("// ios::sync_with_stdio(false);\ncin >> a;", Some("cpp_synced_input")),
                ("ios::sync_with_stdio(0);\ncin >> a;", None),
                ("vector<int> a;\na.erase(a.begin());", Some("cpp_vector_front")),
                ("set<int> a;\na.erase(a.begin());", None),
                ("string s;\ns = s + 'a';", Some("cpp_string_concat")),
                ("int s;\ns = s + 1;", None),
                ("b = std::find(a.begin(), a.end(), 1);", Some("cpp_linear_search")),
                ("b = a.find(1);", None),
                (
                    "int f(int i, vector<vector<int>> a) {}\nwhile (b)\n  f(1, c);",
                    Some("cpp_by_value"),
                ),
                ("int f(vector<int> &a, string& s) {}\nwhile (b)\n  f(c, d);", None),
                ("while (a)\n  sort(b, b + n);", Some("sort_in_loop")),
                ("while (a)\n  s = s.substr(1);", Some("slice_in_loop")),
            ],
        );
    }
}
