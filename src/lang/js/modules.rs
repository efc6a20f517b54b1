//! Rewrites a file's `import` and `export` statements, so that the driver can run it as CommonJS.

use std::ops::Range;

use tree_sitter::Node;

use super::grammar::is_function;
use crate::lang::outline::{Outline, children, field_text};

pub fn is_module(outline: &Outline) -> bool {
    outline
        .top_level()
        .iter()
        .any(|node| matches!(node.kind(), "import_statement" | "export_statement"))
}

/// The same program with every line in its place. `None` where nothing has to change.
pub fn as_commonjs(outline: &Outline) -> Option<String> {
    let text = &outline.text;
    let edits: Vec<_> =
        outline.top_level().into_iter().filter_map(|node| edit(node, text)).collect();
    (!edits.is_empty()).then(|| apply(text, &edits))
}

/// A part of a text, and what takes its place.
pub type Edit = (Range<usize>, String);

/// The edits are in order. Each is followed by the line ends that it would lose.
pub fn apply(text: &str, edits: &[Edit]) -> String {
    let (mut edited, mut done) = (String::new(), 0);
    for (range, replacement) in edits {
        let line_ends = text[range.clone()].matches('\n').count();
        let lost = line_ends.saturating_sub(replacement.matches('\n').count());
        edited.extend([&text[done..range.start], replacement, &"\n".repeat(lost)]);
        done = range.end;
    }
    edited + &text[done..]
}

/// The part of a statement that has to go, and what takes its place.
fn edit(statement: Node<'_>, text: &str) -> Option<Edit> {
    let field = |name| statement.child_by_field_name(name);
    let before =
        |node: Node<'_>, new: &str| Some((statement.start_byte()..node.start_byte(), new.into()));
    let has_name = |function: Node<'_>| function.child_by_field_name("name").is_some();
    match (statement.kind(), field("declaration"), field("value")) {
        ("import_statement", ..) => Some((
            statement.byte_range(),
            require(statement, text, &field_text(statement, "source", text), ""),
        )),
        ("export_statement", Some(declaration), _) => before(declaration, ""),
        ("export_statement", _, Some(value)) if is_function(value) => {
            before(value, "var solution = ")
        }
        ("export_statement", _, Some(value)) => before(value, "void "),
        ("export_statement", ..) => Some((statement.byte_range(), ";".into())),
        ("expression_statement", ..) => {
            let assignment = statement.named_child(0)?;
            let function = assignment.child_by_field_name("right").filter(|it| is_function(*it))?;
            match &*field_text(assignment, "left", text) {
                "module.exports" if has_name(function) => before(function, ""),
                "exports.solution" | "module.exports.solution" => {
                    before(function, "var solution = ")
                }
                _ => None,
            }
        }
        _ => None,
    }
}

/// `source` is the module's name in quotes, and `default` leads from the module to its default export.
pub fn require(import: Node<'_>, text: &str, source: &str, default: &str) -> String {
    let module = format!("require({source})");
    let clause = children(import).into_iter().find(|node| node.kind() == "import_clause");
    let declare = |part: Node<'_>| {
        let target = match part.kind() {
            "named_imports" => {
                let binding = |specifier: Node<'_>| match specifier.child_by_field_name("alias") {
                    Some(alias) => {
                        format!(
                            "{}: {}",
                            field_text(specifier, "name", text),
                            &text[alias.byte_range()]
                        )
                    }
                    None => field_text(specifier, "name", text),
                };
                format!(
                    "{{ {} }}",
                    children(part).into_iter().map(binding).collect::<Vec<_>>().join(", ")
                )
            }
            _ => text[part.named_child(0).unwrap_or(part).byte_range()].to_owned(),
        };
        let member = if part.kind() == "identifier" { default } else { "" };
        format!("const {target} = {module}{member};")
    };
    match clause {
        Some(clause) => children(clause).into_iter().map(declare).collect(),
        None => format!("{module};"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lang::js::grammar::GRAMMAR;

    #[test]
    fn statements_are_rewritten_and_strings_are_not() {
        let text = "import fs, { a as b,\n c } from 'fs'\nimport * as d from 'd';\n\
                    export const e = `\nexport const f`\nexport { e }";
        let expected = "const fs = require('fs');const { a: b, c } = require('fs');\n\n\
                        const d = require('d');\nconst e = `\nexport const f`\n;";
        assert_eq!(as_commonjs(&Outline::parse(&GRAMMAR, text)).unwrap(), expected);
    }
}
