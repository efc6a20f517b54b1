//! What LeetCode gives a solver: imports, and its classes.

use super::grammar;
use crate::lang::Blueprint;
use crate::lang::interface::{NESTED_INTEGER, lacks_nested_integer};
use crate::lang::java::leetcode::imported_from;
use crate::lang::outline::{Outline, mentions};
use crate::lang::scan::pattern;
use crate::model::{FieldKind, Interface, NodeClass, NodeShape};

/// They are imported by name, since the whole package would hide Kotlin's own `ArrayDeque`.
const JAVA_UTIL: &str = "Arrays BitSet Collections Deque LinkedList NavigableMap NavigableSet Objects \
                         PriorityQueue Queue Random Scanner SortedMap SortedSet Stack StringJoiner \
                         StringTokenizer TreeMap TreeSet Vector";

/// The imports join a line that is already there, so that line numbers stay.
pub fn imply_imports(blueprint: &mut Blueprint, outline: &Outline) {
    let code = &outline.code;
    let is_lacking = |name: &&str| {
        mentions(code, name)
            && imported_from(outline, name).is_none()
            && !outline.classes.iter().any(|class| class.name == *name)
    };
    let has_own_deque = !pattern!(r" 1\.[0-3]\.").is_match(&blueprint.toolchain.version);
    let wants_javas = pattern!(r"\.(?:push|pop|(?:poll|peek|offer)\w*)\(").is_match(code)
        && !pattern!(r"\.remove\w+OrNull\(").is_match(code);
    let deque = (wants_javas || !has_own_deque).then_some("ArrayDeque");
    let names = JAVA_UTIL.split(' ').chain(deque).filter(is_lacking);
    let mut imports = String::from_iter(names.map(|name| format!("import java.util.{name}; ")));
    for name in ["BigInteger", "BigDecimal"].into_iter().filter(is_lacking) {
        imports += &format!("import java.math.{name}; ");
    }
    // Two packages that both have `max` would make it ambiguous.
    if !pattern!(r"\bimport\s+[\w.]+\.(?:[Mm]ath|Integer)\.\*").is_match(code) {
        imports += "import kotlin.math.*; ";
    }
    let is_header = |node: &tree_sitter::Node<'_>| {
        ["shebang", "file_annotation", "package_header"].contains(&node.kind())
    };
    let first = outline.top_level().into_iter().find(|node| !is_header(node));
    blueprint.source().text.insert_str(first.map_or(0, |node| node.start_byte()), &imports);
}

/// Defines each class of nodes that the file uses and does not define.
pub fn supply_nodes(blueprint: &mut Blueprint, outline: &Outline, interface: &Interface) {
    for node in interface.nodes.iter().filter(|node| node.is_missing) {
        supply(blueprint, outline, &node.name, &node_class(node));
    }
    if lacks_nested_integer(outline) {
        supply(blueprint, outline, NESTED_INTEGER, include_str!("NestedInteger.kt"));
    }
}

/// Puts a class into the package where the file looks for it.
fn supply(blueprint: &mut Blueprint, outline: &Outline, name: &str, text: &str) {
    let package = imported_from(outline, name).or_else(|| grammar::package(outline));
    let header = package.map_or(String::new(), |package| format!("package {package}\n"));
    blueprint.recipe.files.push((format!("given/{name}.kt"), header + text));
    blueprint.recipe.steps[0].push(format!("{{dir}}/given/{name}.kt"));
}

fn node_class(NodeClass { name, shape, .. }: &NodeClass) -> String {
    let property = |(field, kind): &(&str, FieldKind)| {
        let rest = match kind {
            FieldKind::Value => "Int = 0".into(),
            FieldKind::Flag => "Boolean = false".into(),
            FieldKind::Link => format!("{name}? = null"),
            FieldKind::Links if *shape == NodeShape::Graph => {
                format!("ArrayList<{name}?> = ArrayList()")
            }
            FieldKind::Links => format!("List<{name}?> = listOf()"),
        };
        format!("var `{field}`: {rest}")
    };
    format!("class {name}({})\n", Vec::from_iter(shape.fields().iter().map(property)).join(", "))
}
