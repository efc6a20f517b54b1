//! Makes a program of a function or a class, as the judges do.

use super::{imports, version};
use crate::lang::Blueprint;
use crate::lang::interface::lacks_nested_integer;
use crate::lang::outline::{self, Function, Outline, Target};
use crate::lang::scan::pattern;
use crate::model::{FieldKind, Interface, NodeClass};

macro_rules! sources {
    ($($name:literal),+) => {
        [$((concat!("banrye/", $name, ".go"), include_str!(concat!("banrye/", $name, ".go")))),+]
    };
}

/// It is a package of its own, so its names are not the solver's, and it starts first.
const DRIVER: [(&str, &str); 7] =
    sources!("decoder", "driver", "encoder", "meter", "nested", "nodes", "reader");

const MAIN_FILE: &str = "banrye_main.go";

/// The file that Go must be given beside a function's own.
pub fn generated_file(blueprint: &Blueprint) -> Option<String> {
    blueprint.interface.as_ref().map(|_| format!("{{dir}}/{MAIN_FILE}"))
}

pub fn attach_driver(blueprint: &mut Blueprint, outline: &Outline, mut target: Target) {
    let entry = target.functions.remove(0);
    target.functions.retain(|method| method.is_public);
    target.functions.insert(0, entry);
    let interface = blueprint.describe(outline, &target);

    let mut main = String::from("package main\n\nimport \"./banrye\"\n\n");
    main.extend(interface.nodes.iter().filter(|node| node.is_missing).map(node_type));
    if lacks_nested_integer(outline) {
        main += "type NestedInteger = banrye.NestedInteger\n";
    }
    main += &version::missing_built_ins(&blueprint.toolchain, outline);
    main += &main_function(blueprint, outline, &target, &interface);
    blueprint.recipe.files.push((MAIN_FILE.into(), main));
    blueprint.recipe.files.extend(DRIVER.map(|(name, text)| (name.into(), text.into())));
    let generated = generated_file(blueprint);
    blueprint.recipe.steps[0].extend(generated);
    complete(&mut blueprint.source().text, outline);
}

/// Puts the file into the package `main`, with its imports. Its lines and columns stay.
fn complete(text: &mut String, outline: &Outline) {
    let is_main = |it: &&Function| it.name == "main" && it.owner.is_empty();
    // A function without a name is never run, and still counts as a use of what it imports.
    for main in outline.functions.iter().filter(is_main) {
        outline::blank(text, main.name_offset..main.name_offset + "main".len(), "_", "");
    }
    if let Some(clause) = pattern!(r"\bpackage\s+[^\s;]+;?").find(&outline.code) {
        outline::blank(text, clause.range(), "", "");
    }
    let imports::Imports { declarations, uses } = imports::implied(outline);
    *text = format!("package main; {declarations}/*line :1:1*/{text}{uses}\n");
}

fn node_type(NodeClass { name, shape, .. }: &NodeClass) -> String {
    let field = |(field, kind): &(&str, FieldKind)| {
        let of_type = match kind {
            FieldKind::Value => "int".into(),
            FieldKind::Flag => "bool".into(),
            FieldKind::Link => format!("*{name}"),
            FieldKind::Links => format!("[]*{name}"),
        };
        format!("\t{}{} {of_type}\n", field[..1].to_uppercase(), &field[1..])
    };
    format!("type {name} struct {{\n{}}}\n", String::from_iter(shape.fields().iter().map(field)))
}

fn main_function(
    blueprint: &Blueprint,
    outline: &Outline,
    target: &Target,
    interface: &Interface,
) -> String {
    let mut entry = target.entry().name.clone();
    let mut methods = String::from("nil");
    if let Some(class) = &target.class {
        if entry == *class {
            entry = format!("func() *{class} {{ return new({class}) }}");
        }
        let method = |it: &Function| format!("\"{0}\": (*{class}).{0}, ", it.name);
        let listed = String::from_iter(target.functions[1..].iter().map(method));
        methods = format!("map[string]interface{{}}{{{listed}}}");
    }
    let nodes = String::from_iter(interface.nodes.iter().map(|node| {
        let fields = node.shape.fields().iter().map(|(name, _)| format!("\"{name}\", "));
        format!("\"{}\": {{{}}}, ", node.name, String::from_iter(fields))
    }));
    let has_state = outline.top_level().iter().any(|node| node.kind() == "var_declaration")
        || blueprint.sources.len() > 1
        || imports::may_keep_state(outline);
    let returns_length = blueprint.returns_length;
    let mut parameters = target.functions.iter().flat_map(|it| &it.parameters);
    let takes_runes = parameters.any(|it| outline::mentions(&it.type_name, "rune"));
    let returns_runes = target.functions.iter().any(|it| outline::mentions(&it.result, "rune"))
        || (takes_runes && (returns_length || target.entry().result == "void"));
    format!(
        "\nfunc main() {{\n\tbanrye.Run(banrye.Solver{{\n\t\tEntry: {entry},\n\t\tMethods: {methods},\n\
         \t\tNodes: map[string][]string{{{nodes}}},\n\t\tReturnsLength: {returns_length},\n\
         \t\tTakesRunes: {takes_runes},\n\t\tReturnsRunes: {returns_runes},\n\
         \t\tHasState: {has_state},\n\t}})\n}}\n"
    )
}
