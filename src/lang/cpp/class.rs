//! Picks the methods of a C++ class that a judge may call, and writes the calls to them.

use super::call::shown_types;
use crate::lang::native::grammar::conditions_around;
use crate::lang::native::types::{Aliases, has_only_values};
use crate::lang::outline::{Function, Outline, Target, mentions};
use crate::lang::scan::{captured, pattern};

const VALUES: [&str; 10] = [
    "std",
    "vector",
    "deque",
    "list",
    "string",
    "string_view",
    "pair",
    "tuple",
    "optional",
    "NestedInteger",
];

/// Keeps a copy constructor and its like from being taken for the one that the judge calls.
pub fn forget_odd_constructors(outline: &mut Outline) {
    let (aliases, known) = (Aliases::of(outline), known_types(outline));
    let is_usual =
        |it: &Function| it.is_constructor() && has_only_values(&aliases.resolved(it), &known);
    let has_usual =
        |owner: &[String]| outline.functions.iter().any(|it| it.owner == owner && is_usual(it));
    let is_copy = |it: &Function| {
        it.parameters.iter().any(|parameter| mentions(&parameter.type_name, &it.name))
    };
    let is_odd = |it: &&Function| {
        it.is_constructor() && !is_usual(it) && (is_copy(it) || has_usual(&it.owner))
    };
    let odd: Vec<_> = outline.functions.iter().filter(is_odd).map(|it| it.name_offset).collect();
    outline.functions.retain(|function| !odd.contains(&function.name_offset));
}

/// The types of `target` are resolved already.
pub fn drop_helpers(target: &mut Target, outline: &Outline) {
    let known = known_types(outline);
    let is_template = |it: &Function| outline.code[..it.range.start].trim_end().ends_with('>');
    let fewest = target.functions.iter().map(|it| conditions_around(it, outline)).min();
    let is_compiled = |it: &Function| Some(conditions_around(it, outline)) == fewest;
    let is_judged = |it: &Function| {
        it.is_public && !is_template(it) && is_compiled(it) && has_only_values(it, &known)
    };
    let methods = target.functions.split_off(1).into_iter();
    target.functions.extend(methods.filter(is_judged));
}

/// A base class that only a comment describes, since the judge has it.
pub fn judges_base(outline: &Outline) -> Option<String> {
    let mut bases = captured(pattern!(r"\bclass\s+\w+\s*:\s*(?:public\s+)?(\w+)"), &outline.code);
    let is_described = |name: &&str| {
        let head = format!("class {name}");
        mentions(&outline.text, &head)
            && !mentions(&outline.code, &head)
            && !mentions(&outline.other_code, &head)
    };
    bases.find(is_described).map(String::from)
}

/// A class of nodes that lies in another class is none of LeetCode's, and nor is a `Node` of the file's own.
fn known_types(outline: &Outline) -> Vec<&'static str> {
    let defined: Vec<_> =
        captured(pattern!(r"\b(?:struct|class)\s+(\w+)\s*[{:]"), &outline.code).collect();
    let is_outermost =
        |name: &str| name != "Node" && outline.classes.iter().any(|class| class.path == [name]);
    let nodes = ["ListNode", "TreeNode", "Node"]
        .into_iter()
        .filter(|name| !defined.contains(name) || is_outermost(name));
    VALUES.into_iter().chain(nodes).collect()
}

/// In the terms of `classes.hpp`. A method has a reader for each count of arguments that it takes.
pub fn write(class: &str, functions: &[Function]) -> String {
    let (mut readers, mut tries) = (String::new(), [String::new(), String::new()]);
    for (place, function) in functions.iter().enumerate() {
        let (name, callee) = match place {
            0 => ("0".into(), format!("banrye::construct<class {class}>")),
            _ => (
                format!("{:?}", function.name),
                format!("banrye::object<class {class}>()->{}", function.name),
            ),
        };
        let types: Vec<_> = function.parameters.iter().map(|it| &*it.type_name).collect();
        let required = function.parameters.iter().filter(|it| !it.has_default).count();
        for count in required..=types.len() {
            let reader = format!("banrye_{place}_{count}");
            let (pointer, names) = (types[..count].join(", "), shown_types(&types[..count]));
            readers += &format!(
                "BANRYE_METHOD({reader}, {name}, {callee}, (void (*)({pointer}))0, {names}0)\n"
            );
            tries[place.min(1)] +=
                &format!("    if (banrye::Step *banrye_step = {reader}()) return banrye_step;\n");
        }
    }
    let [constructor, method] =
        tries.map(|tries| format!("[]() -> banrye::Step * {{\n{tries}    return 0;\n}}"));
    format!("{readers}void banrye_call() {{ banrye::banrye_run_class({constructor}, {method}); }}")
}
