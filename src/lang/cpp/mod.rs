//! C++.

mod call;
mod class;
mod nodes;
mod precompiled;
mod recursion;

use super::harness::{Harnesses, harnesses};
use super::interface::lacks_nested_integer;
use super::native::runtime::{self, FOLDER, File, driver_files};
use super::native::types::Aliases;
use super::native::{self, grammar};
use super::outline::{EntryRule, Grammar, Outline, Target};
use super::{Blueprint, Spec};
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

const DRIVER: [File; 3] = driver_files!("driver.hpp", "values.hpp", "classes.hpp");
const LIBRARY: [File; 1] = driver_files!("library.hpp");
/// It is found only where the compiler has no such header.
const STAND_IN: [File; 1] = driver_files!("stand-in/bits/stdc++.h");
const LEETCODE: [File; 1] = driver_files!("leetcode.hpp");
const NESTED: [File; 1] = driver_files!("nested.hpp");
const RECURSION: [File; 1] = driver_files!("recursion.hpp");

static HARNESSES: Harnesses = harnesses!(&GRAMMAR);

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
    // GCC says this of a lambda that captures a table whose sizes are variables, for one.
    leetcode_tool: |words| words.contains("sorry, unimplemented").then_some("clang++"),
    harnesses: Some(&HARNESSES),
    refine,
    ..native::C_FAMILY
};

fn refine(blueprint: &mut Blueprint, style: Option<Style>) -> Result<(), Message> {
    match native::outline(blueprint, &GRAMMAR, style) {
        Some(mut outline) => {
            class::forget_odd_constructors(&mut outline);
            match outline.target(blueprint, style)? {
                Some(target) => add_call(blueprint, &outline, target),
                None => surround(blueprint, false),
            }
        }
        // The compiler should name the missing bracket, and not a missing header.
        None => {
            let is_leetcode =
                blueprint.class.is_some() || blueprint.source().text.contains("class Solution");
            surround(blueprint, is_leetcode && style != Some(Style::Stdio));
        }
    }
    native::link(blueprint);
    Ok(())
}

fn add_call(blueprint: &mut Blueprint, outline: &Outline, mut target: Target) {
    let (entry, aliases) = (target.entry().clone(), Aliases::of(outline));
    for function in &mut target.functions {
        *function = aliases.resolved(function);
        // Only the compiler knows what that is.
        if function.result == "auto" && target.class.is_none() {
            function.result.clear();
        }
    }
    if target.class.is_some() {
        class::drop_helpers(&mut target, outline);
    }
    let interface = blueprint.describe(outline, &target);
    if blueprint.harness_start.is_none() && blueprint.unsupported.is_none() {
        blueprint.unsupported = class::judges_base(outline);
    }
    let missing: String =
        native::nodes::missing(&interface, outline).into_iter().map(nodes::definition).collect();
    let lacks_nested = lacks_nested_integer(outline);
    let is_programmers = entry.name == "solution" && entry.owner.is_empty();
    let is_leetcode =
        blueprint.is_leetcode || !is_programmers || !missing.is_empty() || lacks_nested;
    surround(blueprint, is_leetcode);
    if !missing.is_empty() {
        native::include(blueprint, &[("nodes.hpp", &missing)]);
    }
    if lacks_nested {
        native::include(blueprint, &NESTED);
    }
    if blueprint.returns_length && entry.result != "void" {
        native::add_flags(blueprint, &["-DBANRYE_RETURNS_LENGTH"]);
    }
    native::include(blueprint, &[&DRIVER[..], &runtime::WIRE].concat());
    native::include(blueprint, &[("shapes.hpp", &nodes::shapes(&interface))]);
    native::hoist_harness(blueprint, &entry);
    let (text, code) = (&mut blueprint.sources[0].text, &outline.code);
    if is_leetcode
        && recursion::rewrite(text, &code[..blueprint.harness_start.unwrap_or(code.len())])
    {
        native::include(blueprint, &RECURSION);
    }
    let call = match &target.class {
        Some(class) => class::write(class, &target.functions),
        None => call::write(outline, &entry),
    };
    native::add_call(blueprint, outline, &call, &[]);
}

/// Puts the standard library before the solver where it asks for it, or is written for LeetCode.
fn surround(blueprint: &mut Blueprint, is_leetcode: bool) {
    precompiled::add_headers(blueprint, is_leetcode);
    if is_leetcode || blueprint.sources.iter().any(|file| file.text.contains("bits/stdc++.h")) {
        let (name, text) = STAND_IN[0];
        blueprint.recipe.files.push((format!("{FOLDER}/{name}"), text.into()));
        native::add_flags(blueprint, &["-idirafter", &format!("{{dir}}/{FOLDER}/stand-in")]);
    }
    if is_leetcode {
        native::include(blueprint, &LEETCODE);
    }
}
