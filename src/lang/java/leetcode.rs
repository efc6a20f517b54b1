//! What LeetCode gives a solver: imports, and its classes.

use super::grammar;
use crate::lang::Blueprint;
use crate::lang::interface::{NESTED_INTEGER, lacks_nested_integer};
use crate::lang::outline::{Outline, mentions};
use crate::lang::scan::{captured, pattern};
use crate::model::{FieldKind, Interface, NodeClass};

const PACKAGES: [&str; 8] = [
    "java.util",
    "java.util.concurrent",
    "java.util.concurrent.atomic",
    "java.util.function",
    "java.util.regex",
    "java.util.stream",
    "java.math",
    "java.text",
];

/// The imports join a line that is already there, so that line numbers stay.
pub fn surround(blueprint: &mut Blueprint, outline: &Outline) {
    let package = pattern!(r"\bpackage\s+[^;{]+;").find(&outline.code);
    let imports = PACKAGES.map(|package| format!("import {package}.*; ")).concat();
    blueprint.source().text.insert_str(package.map_or(0, |found| found.end()), &imports);

    let definition = pattern!(r"\b(?:class|record|interface)\s+Pair\b");
    let is_another = imported_from(outline, "Pair").is_some_and(|it| it != "javafx.util");
    if mentions(&outline.code, "Pair") && !outline.any_file_has(definition) && !is_another {
        supply(blueprint, outline, "Pair", include_str!("leetcode/Pair.java"));
    }
}

/// Defines each class of nodes that the file uses and does not define.
pub fn supply_nodes(blueprint: &mut Blueprint, outline: &Outline, interface: &Interface) {
    for node in interface.nodes.iter().filter(|node| node.is_missing) {
        supply(blueprint, outline, &node.name, &node_class(node));
    }
    if lacks_nested_integer(outline) {
        supply(blueprint, outline, NESTED_INTEGER, include_str!("leetcode/NestedInteger.java"));
    }
}

/// The package from which the file imports the class `name`. Kotlin writes this alike.
pub fn imported_from<'a>(outline: &'a Outline, name: &str) -> Option<&'a str> {
    let imports = captured(pattern!(r"\bimport\s+([^;\s]+)"), &outline.code);
    imports.filter_map(|path| path.rsplit_once('.')).find(|it| it.1 == name).map(|it| it.0)
}

/// Puts a class into the package where the file looks for it.
fn supply(blueprint: &mut Blueprint, outline: &Outline, name: &str, text: &str) {
    let imported = imported_from(outline, name).map(String::from);
    let package = imported.or_else(|| grammar::package(outline));
    if package.as_ref().is_some_and(|package| package.starts_with("javax.")) {
        return;
    }
    let header = package.map_or(String::new(), |package| format!("package {package};\n"));
    blueprint.recipe.files.push((format!("given/{name}.java"), header + text));
    blueprint.recipe.steps[0].push(format!("{{dir}}/given/{name}.java"));
}

/// It has a constructor without parameters, one for its values, and one for all its fields.
fn node_class(NodeClass { name, shape, .. }: &NodeClass) -> String {
    let fields = shape.fields();
    let declared = |&(field, kind): &(&str, FieldKind)| match kind {
        FieldKind::Value => format!("int {field}"),
        FieldKind::Flag => format!("boolean {field}"),
        FieldKind::Link => format!("{name} {field}"),
        FieldKind::Links => format!("java.util.List<{name}> {field}"),
    };
    let mut text = format!("public class {name} {{\n");
    for field in fields {
        let start = if field.1 == FieldKind::Links { " = new java.util.ArrayList<>()" } else { "" };
        text += &format!("    public {}{start};\n", declared(field));
    }
    let values = fields.iter().filter(|it| matches!(it.1, FieldKind::Value | FieldKind::Flag));
    for taken in [&[], &fields[..values.count()], fields] {
        let parameters = Vec::from_iter(taken.iter().map(declared)).join(", ");
        let body = String::from_iter(taken.iter().map(|(it, _)| format!("this.{it} = {it}; ")));
        text += &format!("    public {name}({parameters}) {{ {body}}}\n");
    }
    text + "}\n"
}
