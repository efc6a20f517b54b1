//! C++.

mod call;

use super::native::runtime::{self, FOLDER, File, driver_files};
use super::native::{self, grammar};
use super::outline::{EntryRule, Grammar};
use super::scan::pattern;
use super::{Blueprint, Recipe, Spec, words};
use crate::message::{Message, build as say};
use crate::model::Style;

pub static GRAMMAR: Grammar = Grammar {
    language: || tree_sitter_cpp::LANGUAGE.into(),
    unmasked: &[],
    literals: grammar::LITERALS,
    dead_code: grammar::dead_code,
    declaration: grammar::declaration,
    entry_rule: EntryRule { reads_input: grammar::reads_input, ..EntryRule::USUAL },
};

const DRIVER: [File; 2] = driver_files!("driver.hpp", "values.hpp");
const LIBRARY: [File; 1] = driver_files!("library.hpp");
/// It is found only where the compiler has no such header.
const STAND_IN: [File; 1] = driver_files!("stand-in/bits/stdc++.h");
const LEETCODE: [File; 1] = driver_files!("leetcode.hpp");

pub static SPEC: Spec = Spec {
    id: "cpp",
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    skeletons: (include_str!("program.skeleton"), Some(include_str!("function.skeleton"))),
    tools: &["g++", "c++", "clang++"],
    sample: "#include <iostream>\nint main() { std::cout << NUMBER; }\n",
    install: || say::install("GCC", "apt install g++", "xcode-select --install"),
    inspect: |program, ask| {
        let toolchain = native::inspect(program, ask, &["libc.a", "libm.a", "libstdc++.a"])?;
        Some(native::standards::inspect_cpp(toolchain, ask))
    },
    refine,
    ..native::C_FAMILY
};

fn refine(blueprint: &mut Blueprint, style: Option<Style>) -> Result<(), Message> {
    let outline = native::outline(blueprint, &GRAMMAR, style);
    let entry = outline.as_ref().map_or(Ok(None), |outline| outline.entry(style))?;
    let nodes = outline.as_ref().map(grammar::missing_nodes).unwrap_or_default();
    let is_leetcode = match (&outline, entry) {
        (_, Some(entry)) => entry.is_in_solution_class() || !nodes.is_empty(),
        // The compiler should name the missing bracket, and not a missing header.
        (None, _) => {
            style != Some(Style::Stdio) && blueprint.source().text.contains("class Solution")
        }
        _ => false,
    };
    if is_leetcode || starts_with_library(&blueprint.source().text) {
        include_library(blueprint);
    }
    if is_leetcode || blueprint.sources.iter().any(|file| file.text.contains("bits/stdc++.h")) {
        let (name, text) = STAND_IN[0];
        blueprint.recipe.files.push((format!("{FOLDER}/{name}"), text.into()));
        native::add_flags(blueprint, &["-idirafter", &format!("{{dir}}/{FOLDER}/stand-in")]);
    }
    if is_leetcode {
        native::include(blueprint, &LEETCODE);
        native::add_flags(blueprint, &nodes);
    }
    if let Some((outline, entry)) = outline.as_ref().zip(entry) {
        blueprint.enter_at(&entry.name, entry.name_offset);
        blueprint.parameters = entry.parameter_names();
        if blueprint.returns_length && entry.result != "void" {
            native::add_flags(blueprint, &["-DBANRYE_RETURNS_LENGTH"]);
        }
        native::include(blueprint, &[&DRIVER[..], &runtime::WIRE].concat());
        native::add_call(blueprint, outline, &call::write(outline, entry), &[]);
    }
    native::link(blueprint);
    Ok(())
}

/// Whether only comments and other system headers come before `bits/stdc++.h`, so that nothing
/// can change what it means.
fn starts_with_library(text: &str) -> bool {
    pattern!(
        r"\A(?:\s|//.*\n|/\*(?:[^*]|\*+[^*/])*\*+/|#\s*include\s*<[\w./]+>)*#\s*include\s*<bits/stdc\+\+\.h>"
    )
    .is_match(text)
}

/// A compiler that cannot use the precompiled header quietly reads the plain one beside it.
fn include_library(blueprint: &mut Blueprint) {
    // Such builds are too rare to repay the seconds that precompiling takes.
    if native::has_flag(blueprint, "-fsanitize") {
        return native::include(blueprint, &LIBRARY);
    }
    let step = [
        "{tool}",
        "{flags}",
        "-pthread",
        "-idirafter",
        "stand-in",
        "-c",
        "-x",
        "c++-header",
        "library.hpp",
    ];
    let steps = vec![words(&[&step[..], &["-o", "library.hpp.gch"]].concat())];
    let recipe =
        Recipe { files: runtime::owned(&[LIBRARY, STAND_IN].concat()), steps, ..Recipe::default() };
    blueprint.recipe.parts.push(("library".into(), recipe));
    native::add_flags(blueprint, &["-include", "{library}/library.hpp"]);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_library_is_precompiled_only_where_nothing_comes_before_it() {
        assert!(starts_with_library("// a\n#include <cstdio>\n#include<bits/stdc++.h>\n"));
        assert!(!starts_with_library("#define _GLIBCXX_DEBUG\n#include <bits/stdc++.h>\n"));
        assert!(!starts_with_library("// #include <bits/stdc++.h>\n#include <vector>\n"));
    }
}
