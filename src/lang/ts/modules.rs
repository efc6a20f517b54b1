//! Rewrites `import` and `export` as CommonJS, as TypeScript's compiler does. Every line stays in its place.

use tree_sitter::Node;

use crate::lang::js::grammar::{GRAMMAR, is_function};
use crate::lang::js::modules::{Edit, apply, require};
use crate::lang::outline::{Outline, children, field_text, mentions};

/// `text` has no types left. Nothing imports the solver's own file, so it exports nothing.
pub fn as_commonjs(text: &str, is_solver: bool) -> String {
    let outline = Outline::parse(&GRAMMAR, text);
    let (mut edits, mut exports) = (Vec::new(), String::new());
    for statement in outline.top_level().into_iter().filter(|it| !it.has_error()) {
        match statement.kind() {
            "import_statement" => {
                let source = source(statement, text);
                // A package is its own default export, and so is a local file that has none.
                let default = if source[1..].starts_with('.') {
                    format!(".default ?? require({source})")
                } else {
                    String::new()
                };
                edits.push((statement.byte_range(), require(statement, text, &source, &default)));
            }
            "export_statement" => edits.push(unexport(statement, text, is_solver, &mut exports)),
            _ => {}
        }
    }
    let edited = apply(text, &edits);
    if is_solver || exports.is_empty() { edited } else { format!("{edited}\n;{exports}") }
}

/// The name of the module, in quotes. That of a local file loses `.js`, since it may be TypeScript.
fn source(statement: Node<'_>, text: &str) -> String {
    let written = field_text(statement, "source", text);
    let name = written.trim_matches(['"', '\'']);
    format!("\"{}\"", name.strip_suffix(".js").filter(|_| name.starts_with('.')).unwrap_or(name))
}

/// Takes `export` off a statement, and adds what it exports to `exports`.
fn unexport(statement: Node<'_>, text: &str, is_solver: bool, exports: &mut String) -> Edit {
    let field = |name| statement.child_by_field_name(name);
    let before = |node: Node<'_>| statement.start_byte()..node.start_byte();
    if let Some(declaration) = field("declaration") {
        let is_default = mentions(&text[before(declaration)], "default");
        for name in declared_names(declaration, text) {
            *exports += &export("exports", if is_default { "default" } else { name }, name);
        }
        return (before(declaration), text[before(declaration)].replace(|it| it != '\n', " "));
    }
    if let Some(value) = field("value") {
        let start =
            if is_solver && is_function(value) { "var solution = " } else { "exports.default = " };
        return (before(value), start.into());
    }
    let module = field("source").map(|_| format!("require({})", source(statement, text)));
    match (statement.named_child(0), module) {
        (Some(clause), module) if clause.kind() == "export_clause" => {
            let owner = module.map_or(String::new(), |module| module + ".");
            for specifier in children(clause) {
                let [name, alias] = ["name", "alias"].map(|it| field_text(specifier, it, text));
                *exports += &export(
                    "exports",
                    if alias.is_empty() { &name } else { &alias },
                    &format!("{owner}{name}"),
                );
            }
        }
        (Some(whole), Some(module)) if whole.kind() == "namespace_export" => {
            let name = whole.named_child(0).map_or("default", |name| &text[name.byte_range()]);
            *exports += &format!("exports.{name} = {module};");
        }
        (_, Some(module)) => *exports += &format!("Object.assign(exports, {module});"),
        _ => {}
    }
    (statement.byte_range(), ";".into())
}

/// The names that a declaration binds, in JavaScript's tree or in TypeScript's.
pub fn declared_names<'a>(declaration: Node<'_>, text: &'a str) -> Vec<&'a str> {
    let mut names = Vec::new();
    let mut pending = vec![declaration];
    while let Some(node) = pending.pop() {
        let inner = ["name", "left", "value", "object"]
            .into_iter()
            .find_map(|it| node.child_by_field_name(it));
        match (node.kind(), inner) {
            ("identifier" | "type_identifier" | "shorthand_property_identifier_pattern", _) => {
                names.push(&text[node.byte_range()])
            }
            (_, Some(inner)) => pending.push(inner),
            (_, None) => pending.extend(children(node)),
        }
    }
    names
}

/// A statement that makes `object.name` stand for `variable`, also when that changes later.
pub fn export(object: &str, name: &str, variable: &str) -> String {
    format!(
        "Object.defineProperty({object}, \"{name}\", {{ configurable: true, enumerable: true, \
         get: () => {variable}, set: ($value) => {{ {variable} = $value; }} }});"
    )
}

/// CommonJS has no `await` outside a function, so a program that has one is put into a function.
pub fn allow_await(text: &mut String) {
    if !text.contains("await") {
        return;
    }
    let outline = Outline::parse(&GRAMMAR, text);
    let mut pending = outline.top_level();
    while let Some(node) = pending.pop() {
        if node.kind() == "await" {
            *text = format!(
                "(async () => {{{}\n}})();\n",
                text.replacen("#!", "//", usize::from(text.starts_with("#!")))
            );
            return;
        }
        if !is_function(node)
            && !matches!(
                node.kind(),
                "function_declaration" | "generator_function_declaration" | "method_definition"
            )
        {
            pending.extend(node.children(&mut node.walk()));
        }
    }
}
