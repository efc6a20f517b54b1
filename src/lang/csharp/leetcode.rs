//! What the judges give a solver: usings, and LeetCode's classes.

use super::toolchain;
use crate::lang::Blueprint;
use crate::lang::interface::{NESTED_INTEGER, lacks_nested_integer};
use crate::lang::outline::Outline;
use crate::lang::scan::pattern;
use crate::model::{FieldKind, Interface, NodeClass};

/// A new .NET project has these, so whole programs count on them too.
const USUAL: [&str; 6] = [
    "System",
    "System.Collections.Generic",
    "System.IO",
    "System.Linq",
    "System.Threading",
    "System.Threading.Tasks",
];
const FOR_FUNCTIONS: [&str; 4] =
    ["System.Collections", "System.Numerics", "System.Text", "System.Text.RegularExpressions"];

/// A using that the file repeats is only a warning.
pub fn imply_usings(blueprint: &mut Blueprint, outline: &Outline, is_function: bool) {
    let names = USUAL.iter().chain(FOR_FUNCTIONS.iter().filter(|_| is_function));
    let usings = names.map(|name| format!("using {name}; "));
    if toolchain::is_dotnet(&blueprint.toolchain) {
        return supply(blueprint, "Usings", usings.map(|it| format!("global {it}")).collect());
    }
    // Mono has no global usings. They join the first line of code, so that line numbers stay.
    if let Some(first) = pattern!(r"(?m)^[ \t]*[^\s#]").find(&outline.code) {
        let start = first.as_str().char_indices().last().map_or(0, |(at, _)| first.start() + at);
        blueprint.source().text.insert_str(start, &String::from_iter(usings));
    }
}

/// Defines each class of nodes that the file uses and does not define.
pub fn supply_nodes(blueprint: &mut Blueprint, outline: &Outline, interface: &Interface) {
    for node in interface.nodes.iter().filter(|node| node.is_missing) {
        supply(blueprint, &node.name, node_class(node));
    }
    if lacks_nested_integer(outline) {
        supply(blueprint, NESTED_INTEGER, include_str!("NestedInteger.cs").into());
    }
}

fn supply(blueprint: &mut Blueprint, name: &str, text: String) {
    blueprint.recipe.files.push((format!("given/{name}.cs"), text));
    blueprint.recipe.steps[0].push(format!("{{dir}}/given/{name}.cs"));
}

/// Each parameter of its constructor has a default.
fn node_class(NodeClass { name, shape, .. }: &NodeClass) -> String {
    let (mut members, mut parameters, mut body) = (String::new(), Vec::new(), String::new());
    let list = |kind| format!("System.Collections.Generic.{kind}<{name}>");
    for (field, kind) in shape.fields() {
        let (of_type, default, otherwise) = match kind {
            FieldKind::Value => ("int".into(), "0", String::new()),
            FieldKind::Flag => ("bool".into(), "false", String::new()),
            FieldKind::Link => (name.clone(), "null", String::new()),
            FieldKind::Links => (list("IList"), "null", format!(" ?? new {}()", list("List"))),
        };
        members += &format!("    public {of_type} {field};\n");
        parameters.push(format!("{of_type} {field} = {default}"));
        body += &format!("this.{field} = {field}{otherwise}; ");
    }
    let parameters = parameters.join(", ");
    format!("public class {name}\n{{\n{members}    public {name}({parameters}) {{ {body}}}\n}}\n")
}
