//! Picks the methods of a Rust type that a judge may call, and writes the calls to them.

use super::call::{arguments, guarded};
use crate::lang::outline::{Function, Outline, Target, mentions};
use crate::lang::scan::{captured, pattern};

/// LeetCode's methods are not `pub`, so a helper is known by a type that no case can hold.
pub fn drop_helpers(target: &mut Target, outline: &Outline) {
    let methods = target.functions.split_off(1).into_iter();
    let given =
        Vec::from_iter(target.entry().parameters.iter().map(|it| it.type_name.clone())).join(",");
    let is_judged = |method: &Function| {
        let is_generic =
            !outline.code[method.name_offset + method.name.len()..].trim_start().starts_with('(');
        let is_async = mentions(&outline.code[method.range.start..method.name_offset], "async");
        let before =
            outline.code[..method.range.start].rsplit(['{', '}']).next().unwrap_or_default();
        let borrows_self = method
            .parameters
            .first()
            .is_some_and(|it| it.name == "self" && it.type_name.starts_with('&'));
        let mut types = arguments(method).map(|it| &it.type_name).chain([&method.result]);
        borrows_self
            && !is_generic
            && !is_async
            && !mentions(before, "cfg")
            && types.all(|it| is_value(it, outline, &given))
    };
    target.functions.extend(methods.filter(is_judged));
}

/// A class of nodes that the file defines counts only if the constructor takes it, as `given` says.
fn is_value(written: &str, outline: &Outline, given: &str) -> bool {
    let alias = |found: &regex_lite::Captures<'_>| {
        let mut aliases = pattern!(r"\btype\s+(\w+)\s*=([^;]*)").captures_iter(&outline.code);
        aliases.find(|it| it[1] == found[0]).map_or(found[0].to_owned(), |it| it[2].to_owned())
    };
    let written = pattern!(r"\w+").replace_all(written, alias).replace("mut ", "").replace(' ', "");
    let node = |found: &regex_lite::Captures<'_>| {
        let name = found.iter().skip(1).flatten().next().map_or("", |it| it.as_str());
        let is_own =
            captured(pattern!(r"\b(?:struct|enum)\s+(\w+)"), &outline.code).any(|it| it == name);
        if is_own && !mentions(given, name) { "own" } else { "i32" }
    };
    let nodes = pattern!(r"Rc<RefCell<(TreeNode|Node)>>|Box<(ListNode)>|(NestedInteger)");
    let plain = pattern!(
        r"\A(?:\(\)|&?(?:(?:Vec|VecDeque|Option)<)*(?:[iu](?:8|16|32|64|128|size)|f32|f64|bool|char|String)>*|&str|&\[\w\d+\])?\z"
    );
    plain.is_match(&nodes.replace_all(&written, node))
}

/// The first of `functions` is the constructor, which stands for `default` where the type has no `new`.
pub fn main(class: &str, functions: &[Function], outline: &Outline) -> String {
    let call = |function: &Function, callee: &str| {
        let (mut reads, mut passed) = (String::new(), String::new());
        for (index, argument) in arguments(function).enumerate() {
            reads += &format!("let banrye_{index} = banrye::argument({:?}); ", argument.type_name);
            passed += &format!("banrye_{index}, ");
        }
        (reads, guarded(format!("{callee}{passed})"), function, outline))
    };
    let start = if functions[0].range.is_empty() { "default" } else { &functions[0].name };
    let (reads, construct) = call(&functions[0], &format!("{class}::{start}("));
    let method = |method: &Function| {
        let (name, count) = (&method.name, arguments(method).count());
        let (reads, call) = call(method, &format!("{class}::{name}(banrye_object, "));
        format!(
            "    if banrye::is_call({name:?}, {count}) {{ {reads}\
             return Some(Box::new(move |banrye_object| banrye::Answer::write(&{call}))); }}\n"
        )
    };
    let methods: String = functions[1..].iter().map(method).collect();
    format!(
        "#[allow(warnings)]\nfn main() {{ banrye::each_call(|| banrye::run_class::<{class}, _>(\
         || {{ {reads}move || {construct} }}, || {{\n{methods}    None\n}})) }}\n"
    )
}
