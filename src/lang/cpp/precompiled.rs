//! Precompiles the headers with which solvers start, since parsing them takes most of a build.
//!
//! A solver only ever gets headers that it includes itself, before any code of its own. So a
//! missing include stays a compile error.

use std::collections::BTreeSet;

use crate::lang::native;
use crate::lang::native::runtime::{self, File, driver_files};
use crate::lang::scan::pattern;
use crate::lang::{Blueprint, Recipe, Shortcut, words};

const STRINGS: [File; 1] = driver_files!("strings.hpp");

const WHOLE_LIBRARY: &str = "bits/stdc++.h";

/// Most solvers have some of these, and they bring most of what the other headers need.
const COMMON: [&str; 4] = ["algorithm", "iostream", "string", "vector"];

/// The C++ library's own headers, whose order does not matter. Those of C are quick to parse.
const STANDARD: &str = "algorithm array bitset chrono complex deque forward_list fstream \
    functional initializer_list iomanip ios iostream istream iterator limits list map memory \
    numeric optional ostream queue random regex set sstream stack stdexcept string string_view \
    tuple type_traits unordered_map unordered_set utility valarray vector";

/// Precompiling takes as long as this many builds save: with the common headers in place of none,
/// and with all of a solver's headers in place of the common ones.
const COMMON_REPAID_AFTER: u64 = 2;
const ALL_REPAID_AFTER: u64 = 12;

/// Puts the whole standard library before a solver that starts with it or is written for LeetCode,
/// and offers the other headers that it starts with as shortcuts.
pub fn add_headers(blueprint: &mut Blueprint, is_leetcode: bool) {
    let leading = leading_headers(blueprint);
    let has_library = is_leetcode || leading.contains(WHOLE_LIBRARY);
    // A compiler takes a precompiled header only as the first `-include`, so the shortcuts go first.
    add_shortcuts(blueprint, &leading, has_library);
    if has_library {
        include_library(blueprint);
    }
}

/// A compiler that cannot use the precompiled header quietly reads the plain one beside it.
fn include_library(blueprint: &mut Blueprint) {
    if !is_worthwhile(blueprint) {
        return native::include(blueprint, &super::LIBRARY);
    }
    let recipe = recipe(blueprint, super::LIBRARY[0].1);
    blueprint.recipe.parts.push(("library".into(), recipe));
    native::add_flags(blueprint, &["-include", "{library}/library.hpp"]);
}

/// `has_library` says whether the whole library is put before the solver.
fn add_shortcuts(blueprint: &mut Blueprint, leading: &BTreeSet<String>, has_library: bool) {
    // The other files of a folder would get the headers too, and the user's flags come first.
    if !is_worthwhile(blueprint)
        || blueprint.sources.iter().any(|file| file.is_member)
        || native::has_flag(blueprint, "-include")
        || native::has_flag(blueprint, "-imacros")
    {
        return;
    }
    let sets = header_sets(leading, has_library);
    if sets.is_empty() {
        return;
    }
    let shortcuts = sets.iter().map(|(headers, repaid_after)| {
        let text: String = headers.iter().map(|name| format!("#include <{name}>\n")).collect();
        let words = words(&["-include", "{dir}/library.hpp"]);
        Shortcut { recipe: recipe(blueprint, &text), words, repaid_after: *repaid_after }
    });
    blueprint.recipe.shortcuts = shortcuts.collect();
    native::add_flags(blueprint, &[Shortcut::PLACE]);
}

/// Which of `leading` to precompile together, the best set first. Each set comes with the number of
/// builds that repay it.
fn header_sets(leading: &BTreeSet<String>, has_library: bool) -> Vec<(Vec<String>, u64)> {
    let pick = |is_wanted: &dyn Fn(&str) -> bool| -> Vec<String> {
        // Every `<iostream>` brings `<string>`, so two kinds of solver can share one header.
        let is_implied = |name: &str| name == "string" && leading.contains("iostream");
        leading.iter().filter(|name| is_wanted(name) && !is_implied(name)).cloned().collect()
    };
    let ac_library = pick(&|name| name.starts_with("atcoder/"));
    let (common, standard) = match has_library {
        true => (Vec::new(), vec![WHOLE_LIBRARY.to_owned()]),
        false => (pick(&|name| COMMON.contains(&name)), pick(&is_standard)),
    };
    let all = [standard, ac_library].concat();
    let adds_nothing = all == common || all == [WHOLE_LIBRARY];
    let mut sets = Vec::new();
    sets.extend((!adds_nothing).then_some((all, ALL_REPAID_AFTER)));
    sets.extend((!common.is_empty()).then_some((common, COMMON_REPAID_AFTER)));
    sets
}

/// Builds with sanitizers are too rare to repay the seconds that precompiling takes.
fn is_worthwhile(blueprint: &Blueprint) -> bool {
    !native::has_flag(blueprint, "-fsanitize")
}

/// Precompiles `text` as `library.hpp`, with the solver's flags.
fn recipe(blueprint: &Blueprint, text: &str) -> Recipe {
    let compile = ["{tool}", "{flags}", "-pthread", "-idirafter", "stand-in", "-c"];
    let input = ["-x", "c++-header", "library.hpp", "-o", "library.hpp.gch"];
    let step = [&compile[..], native::static_flags(blueprint), &input].concat();
    let mut files = runtime::owned(&[super::STAND_IN, STRINGS].concat());
    files.push(("library.hpp".into(), format!("{text}#include \"{}\"\n", STRINGS[0].0)));
    Recipe { files, steps: vec![words(&step)], ..Recipe::default() }
}

fn leading_headers(blueprint: &Blueprint) -> BTreeSet<String> {
    // A quoted name is looked for beside the solver and in the folders of `-iquote` first.
    let may_be_own = native::has_flag(blueprint, "-iquote")
        || blueprint.sources.iter().any(|file| file.copy.ends_with("stdc++.h"));
    headers_at_start(&blueprint.sources[0].text, !may_be_own)
}

/// The headers that `text` includes before anything that could change what they mean.
fn headers_at_start(text: &str, takes_quoted_library: bool) -> BTreeSet<String> {
    let harmless = pattern!(
        r"\A(?:\s+|//(?:.*[^\\\s])?[ \t]*\n|/\*(?:[^*]|\*+[^*/])*\*+/|using\s+namespace\s+std\s*;|#[ \t]*define[ \t]+_CRT_SECURE_NO_WARNINGS\b[ \t\d]*\n|#[ \t]*pragma[ \t]+warning\b[\w \t():]*\n)"
    );
    let include = pattern!(r#"\A#[ \t]*include[ \t]*(?:<([\w./+]+)>|"(bits/stdc\+\+\.h)")"#);
    let (mut rest, mut headers) = (text, BTreeSet::new());
    loop {
        if let Some(found) = harmless.find(rest) {
            rest = &rest[found.end()..];
            continue;
        }
        let Some(found) = include.captures(rest) else { return headers };
        let name = found.get(1).or(found.get(2).filter(|_| takes_quoted_library));
        let Some(name) = name.map(|it| it.as_str()).filter(|name| is_system_header(name)) else {
            return headers;
        };
        headers.insert(name.to_owned());
        rest = &rest[found[0].len()..];
    }
}

fn is_standard(name: &str) -> bool {
    STANDARD.split(' ').any(|it| it == name)
}

/// Any other header may be the user's, and may define a macro that changes those after it.
fn is_system_header(name: &str) -> bool {
    let of_c = pattern!(
        r"\A(?:c(?:assert|ctype|errno|fenv|float|inttypes|limits|locale|math|stdarg|stdbool|stddef|stdint|stdio|stdlib|string|time)|(?:assert|ctype|errno|fenv|float|inttypes|limits|locale|math|memory|stdarg|stdbool|stddef|stdint|stdio|stdlib|string|time|unistd)\.h)\z"
    );
    name == WHOLE_LIBRARY
        || name.starts_with("atcoder/")
        || name.starts_with("ext/")
        || is_standard(name)
        || of_c.is_match(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_headers_before_the_solvers_own_code_count() {
        for (text, expected) in [
            ("// a\n#include <cstdio>\n#include<bits/stdc++.h>\n", "bits/stdc++.h cstdio"),
            ("/* a */ #include \"bits/stdc++.h\"\n", "bits/stdc++.h"),
            ("#include <map>\nusing namespace std;\n#include <atcoder/dsu>", "atcoder/dsu map"),
            ("#define _CRT_SECURE_NO_WARNINGS\n#include <set> // a\n#include <map>", "map set"),
            ("#define _GLIBCXX_DEBUG\n#include <bits/stdc++.h>\n", ""),
            ("#pragma GCC optimize(\"O3\")\n#include <vector>\n", ""),
            ("// #include <bits/stdc++.h>\n#include <vector>\n", "vector"),
            ("// This line goes on. \\\n#include <vector>\n", ""),
            ("#include <set>\n#include <mine.h>\n#include <map>\n", "set"),
            ("#include <set>\n#if 0\n#include <map>\n#endif\n", "set"),
        ] {
            assert_eq!(Vec::from_iter(headers_at_start(text, true)).join(" "), expected, "{text}");
        }
        assert!(headers_at_start("#include \"bits/stdc++.h\"\n", false).is_empty());
    }

    #[test]
    fn a_set_has_no_header_that_the_solver_lacks() {
        for (leading, has_library, expected) in [
            ("iostream string vector", false, vec!["iostream vector"]),
            ("string vector", false, vec!["string vector"]),
            ("cstdio queue vector", false, vec!["queue vector", "vector"]),
            ("cstdio", false, vec![]),
            ("bits/stdc++.h", true, vec![]),
            ("atcoder/all bits/stdc++.h map", true, vec!["bits/stdc++.h atcoder/all"]),
        ] {
            let sets = header_sets(&leading.split(' ').map(String::from).collect(), has_library);
            assert_eq!(Vec::from_iter(sets.iter().map(|(set, _)| set.join(" "))), expected);
        }
    }
}
