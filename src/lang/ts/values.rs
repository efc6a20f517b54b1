//! Writes out the parts of TypeScript that are more than types: enums, namespaces, parameter
//! properties and `import a = b`. Each stays on its lines.

use tree_sitter::Node;

use super::erase::{is_only_a_type, token};
use super::modules::{declared_names, export};
use crate::lang::js::modules::Edit;
use crate::lang::outline::{children, field_text, mentions};

/// The edits to make of `node` before those of its children.
pub fn before(node: Node<'_>, text: &str) -> Vec<Edit> {
    let body = node.child_by_field_name("body");
    let head = |body: Node<'_>| node.start_byte()..body.start_byte() + 1;
    match (node.kind(), body) {
        _ if node.has_error() => Vec::new(),
        ("enum_declaration", Some(body)) => {
            let commas = body
                .children(&mut body.walk())
                .filter(|it| it.kind() == ",")
                .map(|it| (it.byte_range(), " ".into()))
                .collect::<Vec<_>>();
            let members = children(body).into_iter().flat_map(|it| member(it, node, text));
            let start = (head(body), opening(node, text) + " let $value = -1;");
            members.chain(commas).chain([start]).collect()
        }
        ("internal_module" | "module", Some(body)) => vec![(head(body), opening(node, text))],
        ("method_definition", Some(body)) => Vec::from_iter(parameter_properties(node, body, text)),
        ("import_alias", _) => {
            vec![(node.start_byte()..node.start_byte() + "import".len(), "const ".into())]
        }
        ("import_statement", _)
            if node.named_child(0).is_some_and(|it| it.kind() == "import_require_clause") =>
        {
            vec![(node.start_byte()..node.start_byte() + "import".len(), "const ".into())]
        }
        ("export_statement", _) => match (token(node, "="), token(node, "export")) {
            (Some(_), Some(word)) => vec![(word.byte_range(), "module.exports".into())],
            (None, Some(word)) if namespace_around(node).is_some() => {
                vec![(word.byte_range(), "      ".into())]
            }
            _ => Vec::new(),
        },
        _ => Vec::new(),
    }
}

/// The edit that ends an enum or a namespace.
pub fn after(node: Node<'_>, text: &str) -> Option<Edit> {
    let is_object = matches!(node.kind(), "enum_declaration" | "internal_module" | "module");
    let body = node.child_by_field_name("body").filter(|_| is_object && !node.has_error())?;
    let path = field_text(node, "name", text);
    let names: Vec<_> = path.split('.').map(str::trim).collect();
    let own = names.last()?;
    let exported =
        children(body).into_iter().filter_map(|it| it.child_by_field_name("declaration"));
    let exported =
        exported.filter(|it| !is_only_a_type(*it)).flat_map(|it| declared_names(it, text));
    let mut ending: String = exported.map(|name| export(own, name, name)).collect();
    for (depth, name) in names.iter().enumerate().rev() {
        let outer =
            depth.checked_sub(1).map_or(String::new(), |above| format!("{}.", names[above]));
        ending += &format!("}})({outer}{name} || ({outer}{name} = {{}}));");
    }
    Some((body.end_byte() - 1..body.end_byte(), format!(";{ending}")))
}

/// Starts a function that fills the object. A class of the same name is that object already.
fn opening(node: Node<'_>, text: &str) -> String {
    let path = field_text(node, "name", text);
    let first = path.split('.').next().unwrap_or_default().trim();
    let is_class = node.kind() != "enum_declaration"
        && mentions(&text[..node.start_byte()], &format!("class {first}"));
    let functions: String = path.split('.').map(|name| format!("(function ({name}) {{")).collect();
    match is_class {
        true => format!("{{}};{functions}"),
        false => format!("var {first}; {functions}"),
    }
}

fn namespace_around(statement: Node<'_>) -> Option<Node<'_>> {
    statement.parent()?.parent().filter(|it| matches!(it.kind(), "internal_module" | "module"))
}

/// A member without a value has the one after its predecessor's.
fn member(node: Node<'_>, owner: Node<'_>, text: &str) -> Vec<Edit> {
    let object = field_text(owner, "name", text);
    let name = node.child_by_field_name("name").unwrap_or(node);
    let written = &text[name.byte_range()];
    let key = if name.kind() == "string" { written.to_owned() } else { format!("\"{written}\"") };
    let mut store = format!(
        "; {object}[{key}] = $value; if (typeof $value !== \"string\") {object}[$value] = {key};"
    );
    let later = std::iter::successors(node.next_named_sibling(), Node::next_named_sibling);
    let mut values =
        later.filter_map(|it| it.child_by_field_name("value")).filter(|it| it.kind() != "string");
    if name.kind() != "string"
        && written != object
        && values.any(|it| mentions(&text[it.byte_range()], written))
    {
        store += &format!(" const {written} = $value;");
    }
    match node.child_by_field_name("value") {
        Some(_) => {
            vec![(name.byte_range(), "$value".into()), (node.end_byte()..node.end_byte(), store)]
        }
        None => vec![(node.byte_range(), format!("$value++{store}"))],
    }
}

/// A constructor's parameter with a modifier is a field too, which is set first, or after `super`.
fn parameter_properties(method: Node<'_>, body: Node<'_>, text: &str) -> Option<Edit> {
    let is_property = |parameter: &Node<'_>| {
        token(*parameter, "readonly").is_some()
            || children(*parameter).iter().any(|it| it.kind().ends_with("_modifier"))
    };
    let properties =
        children(method.child_by_field_name("parameters")?).into_iter().filter(is_property);
    let names = properties.map(|parameter| field_text(parameter, "pattern", text));
    let assignments: String = names.map(|name| format!(";this.{name} = {name};")).collect();
    let is_super = |statement: &Node<'_>| {
        let callee = statement.named_child(0).and_then(|call| call.child_by_field_name("function"));
        callee.is_some_and(|it| it.kind() == "super")
    };
    let at =
        children(body).into_iter().find(is_super).map_or(body.start_byte() + 1, |it| it.end_byte());
    (!assignments.is_empty()).then_some((at..at, assignments))
}
