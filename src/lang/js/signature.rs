//! Completes the types of a function, from its JSDoc and else from what its code does.

use crate::lang::outline::{Function, Outline, Parameter, mentions};
use crate::lang::scan::{captured, pattern};

/// The types that TypeScript has given stay.
pub fn complete(function: &mut Function, outline: &Outline, has_stated_node: bool) {
    let code = &outline.code[function.range.clone()];
    let comments = function.comments.rsplit("/**").find(|it| it.contains('@')).unwrap_or_default();
    let documented: Vec<_> = captured(pattern!(r"@param\s*\{([^}]*)\}"), comments).collect();
    let is_typed = function.parameters.iter().any(|it| !it.type_name.is_empty());
    for (place, parameter) in function.parameters.iter_mut().enumerate().filter(|_| !is_typed) {
        if documented.is_empty() {
            parameter.type_name = guess(&parameter.name, code, outline, has_stated_node).into();
        } else if let Some(written) = documented.get(place) {
            parameter.type_name = plain(written);
        } else {
            // A function may have more parameters than its judge passes, for its own recursion.
            parameter.has_default = true;
        }
    }
    let result = captured(pattern!(r"@returns?\s*\{([^}]*)\}"), comments).next();
    if let Some(written) = result.filter(|_| !is_typed || function.result.is_empty()) {
        function.result = plain(written);
    }
    if mentions(code, "arguments") {
        function.parameters.push(rest());
    }
}

/// A method may leave out the parameters that it has no use for, and may have more of its own.
pub fn take_any_count(method: &mut Function) {
    method.parameters.iter_mut().for_each(|parameter| parameter.has_default = true);
    method.parameters.push(rest());
}

fn rest() -> Parameter {
    Parameter { is_rest: true, ..Parameter::default() }
}

/// In JSDoc, `*` is any type, and not a pointer.
fn plain(written: &str) -> String {
    written.replace(['*', '?'], "").replace(".<", "<").trim().to_owned()
}

/// Without JSDoc, a parameter is a node where the code reads a node's field from it.
fn guess(parameter: &str, code: &str, outline: &Outline, has_stated_node: bool) -> &'static str {
    let code = &as_plain_reads(code);
    let reads =
        |field: &str| !parameter.is_empty() && mentions(code, &format!("{parameter}.{field}"));
    let has = |field: &str| code.contains(&format!(".{field}"));
    let parameter = parameter.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let described = ["_Node", "Node"].into_iter().find(|name| {
        let heads = ["function", "class"].map(|word| format!("{word} {name}"));
        heads.iter().any(|head| mentions(&outline.text, head) && !mentions(&outline.code, head))
    });
    let other = described.or(has_stated_node.then_some("Node"));
    if let Some(other) = other.filter(|_| matches!(parameter, "root" | "head" | "node")) {
        other
    } else if (parameter == "root" || reads("val")) && has("left") || reads("left") {
        "TreeNode"
    } else if (parameter == "head" && has("next")) || reads("next") {
        "ListNode"
    } else {
        ""
    }
}

/// The code, with `a.left` for each `a?.left` and each `{ left } = a`.
fn as_plain_reads(code: &str) -> String {
    let mut plain = code.replace("?.", ".");
    for taken in pattern!(r"\{([^{}]*)\}\s*=\s*(\w+)").captures_iter(code) {
        for field in captured(pattern!(r"(?:\A|,)\s*(\w+)"), &taken[1]) {
            plain += &format!(" {}.{field}", &taken[2]);
        }
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::*;

    fn signature(text: &str) -> String {
        let outline = Outline::parse(&crate::lang::js::grammar::GRAMMAR, text);
        let mut function = outline.functions[0].clone();
        complete(&mut function, &outline, false);
        let shown = |it: &Parameter| it.type_name.clone() + if it.has_default { "=" } else { "" };
        let parameters = Vec::from_iter(function.parameters.iter().map(shown));
        format!("{} -> {}", parameters.join(","), function.result)
    }

    #[test]
    fn reads_types_from_jsdoc_and_else_from_use() {
        let doc = "/** @param {Array.<?ListNode>} a\n @return {void} Nothing. */";
        assert_eq!(
            signature(&format!("{doc} function f(a, depth) {{ return 1 }}")),
            "Array<ListNode>,= -> void"
        );
        assert_eq!(
            signature("function f(root, [a, b], c = 0) { return n.left }"),
            "TreeNode,,= -> "
        );
        assert_eq!(
            signature("function f(a, b, head2, n) { const { left: l } = a; return b?.next }"),
            "TreeNode,ListNode,ListNode, -> "
        );
        assert_eq!(
            signature("// function _Node(val, children) {}\nvar f = (root) => {}"),
            "_Node -> void"
        );
    }
}
