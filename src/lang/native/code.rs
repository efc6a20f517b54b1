//! A C or C++ solver's code, as far as it can be read without a preprocessor.

use super::outline::{self, Block, Function, Signs};
use crate::lang::Blueprint;
use crate::lang::scan::{self, pattern};

pub struct Code {
    /// The solver's own file, masked, and without directives.
    pub own: String,
    /// All its files, masked.
    all: String,
}

impl Code {
    pub fn of(blueprint: &Blueprint) -> Self {
        Self::new(blueprint.sources.iter().map(|file| file.text.as_str()))
    }

    /// The solver's own file comes first.
    pub fn new<'a>(files: impl IntoIterator<Item = &'a str>) -> Self {
        let files: Vec<_> = files.into_iter().map(|text| live_lines(&mask(text))).collect();
        let directive = pattern!(r"(?m)^[ \t]*#(?:\\\r?\n|[^\n])*");
        Self { own: directive.replace_all(&files[0], "").into_owned(), all: files.join("\n") }
    }

    pub fn signs(&self) -> Signs {
        let input = pattern!(
            r"\b(?:w?cin|scanf(?:_s)?|getchar(?:_unlocked)?|gets|stdin|STDIN_FILENO)\b|\bread\s*\(\s*0\s*,"
        );
        Signs {
            has_main: pattern!(r"\bmain\s*\(").is_match(&self.all),
            reads_input: input.is_match(&self.all),
        }
    }

    /// The functions outside of classes, but for `main`.
    pub fn functions(&self) -> Vec<Function<'_>> {
        let functions = outline::blocks(&self.own).into_iter().filter_map(function);
        functions.filter(|function| function.name != "main").collect()
    }

    /// The flags that make the LeetCode header define the node types that the solver only uses.
    pub fn missing_nodes(&self) -> Vec<&'static str> {
        let definition = pattern!(r"\b(?:struct|class)\s+(\w+)\s*\{|\}\s*(\w+)\s*;");
        let is_defined = |name| {
            let mut found = definition.captures_iter(&self.all);
            found.any(|it| it.get(1).or(it.get(2)).is_some_and(|it| it.as_str() == name))
        };
        let nodes = [("ListNode", "-DBANRYE_LIST_NODE"), ("TreeNode", "-DBANRYE_TREE_NODE")];
        let missing = nodes
            .into_iter()
            .filter(|&(it, _)| outline::mentions(&self.own, it) && !is_defined(it));
        missing.map(|(_, flag)| flag).collect()
    }
}

/// The function that `block` is the body of.
pub fn function(block: Block<'_>) -> Option<Function<'_>> {
    let function = Function::of(block, pattern!(r"(\w+)\s*\("))?;
    (!function.prefix.contains('=') && !outline::mentions(function.prefix, "operator"))
        .then_some(function)
}

pub fn mask(text: &str) -> String {
    scan::mask(&scan::blank(pattern!(r#"(?s)\bR"\w*\(.*?\)\w*""#), text))
}

/// Leaves out what `#if 0` and `#ifndef ONLINE_JUDGE` hide.
fn live_lines(code: &str) -> String {
    let directive = pattern!(r"^\s*#\s*(if|el|endif)");
    let never = pattern!(r"^\s*#\s*(?:if\s+0|ifndef\s+ONLINE_JUDGE)\b");
    let mut hidden_depth = 0_usize;
    let is_live = |line: &&str| {
        let found = line.contains('#').then(|| directive.captures(line)).flatten();
        hidden_depth = match (found.as_ref().map(|found| &found[1]), hidden_depth) {
            (Some("if"), 0) => never.is_match(line).into(),
            (Some("if"), depth) => depth + 1,
            (Some("el"), 1) => 0,
            (Some("endif"), depth) => depth.saturating_sub(1),
            (_, depth) => depth,
        };
        hidden_depth == 0
    };
    code.split_inclusive('\n').filter(is_live).collect()
}
