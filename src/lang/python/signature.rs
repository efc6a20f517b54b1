//! Completes the types of a function that has no annotations.

use crate::lang::outline::{Function, Outline, mentions};
use crate::lang::scan::pattern;

/// Takes them from LeetCode's docstring, and else goes by the names that LeetCode gives nodes.
pub fn complete(function: &mut Function, outline: &Outline, has_stated_node: bool) {
    let text = &outline.text[function.range.clone()];
    let documented = |wanted: &str| {
        let mut lines = pattern!(r":(type \w+|rtype):[ \t]*([^\s,]*)").captures_iter(text);
        lines.find(|line| &line[1] == wanted).map(|line| line[2].to_owned())
    };
    let is_method = !function.owner.is_empty();
    for parameter in function.parameters.iter_mut().filter(|it| it.type_name.is_empty()) {
        let guessed = || guess(&parameter.name, outline, has_stated_node).filter(|_| is_method);
        let known = documented(&format!("type {}", parameter.name));
        parameter.type_name = known.or_else(|| guessed().map(String::from)).unwrap_or_default();
    }
    if function.result.is_empty() {
        function.result = documented("rtype").unwrap_or_default();
    }
}

fn guess(parameter: &str, outline: &Outline, has_stated_node: bool) -> Option<&'static str> {
    let (class, link) = match parameter {
        "head" | "headA" | "headB" => ("ListNode", ".next"),
        "root" => ("TreeNode", ".left"),
        "node" => ("Node", ".neighbors"),
        _ => return None,
    };
    if mentions(&outline.text, class) {
        Some(class)
    } else if has_stated_node || pattern!(r"\bclass Node\b").is_match(&outline.text) {
        Some("Node")
    } else {
        outline.code.contains(link).then_some(class)
    }
}
