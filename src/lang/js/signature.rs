//! What the driver is told of a function.

use crate::lang::scan::{self, captured, pattern};

/// `driver/calls.js` describes the fields.
#[derive(Debug, PartialEq, serde::Serialize)]
pub struct Signature {
    pub name: String,
    least: usize,
    most: Option<usize>,
    types: Vec<String>,
    returns: String,
}

impl Signature {
    /// `parameters` and `code`, the whole definition, are masked.
    pub fn new(name: &str, parameters: &str, comments: &str, code: &str) -> Self {
        let parameters = split(parameters);
        let is_open = parameters.iter().any(|it| it.starts_with("..."))
            || pattern!(r"\barguments\b").is_match(code);
        let required =
            parameters.iter().take_while(|it| !it.contains('=') && !it.starts_with("..."));
        let comments = comments.rsplit("/**").find(|it| it.contains('@')).unwrap_or_default();
        let mut types: Vec<_> =
            captured(pattern!(r"@param\s*\{([^}]*)\}"), comments).map(plain).collect();
        if types.is_empty() {
            types = parameters.iter().map(|it| guess(it, code).to_owned()).collect();
        }
        let returns = match captured(pattern!(r"@returns?\s*\{([^}]*)\}"), comments).next() {
            Some(documented) => plain(documented),
            None if !pattern!(r"\breturn\b[ \t]*[^\s;}]").is_match(code) => "void".into(),
            None => String::new(),
        };
        Self {
            name: name.to_owned(),
            // A function may have more parameters than its judge passes, for its own recursion.
            least: required.count().min(types.len()),
            most: (!is_open).then_some(parameters.len()),
            types,
            returns,
        }
    }
}

fn split(parameters: &str) -> Vec<&str> {
    let mut found = Vec::new();
    let (mut start, mut at) = (0, 0);
    while let Some(byte) = parameters.as_bytes().get(at) {
        if *byte == b',' {
            found.push(parameters[start..at].trim());
            start = at + 1;
        }
        at = if b"([{".contains(byte) { scan::close_of(parameters, at) } else { at + 1 };
    }
    found.extend(Some(parameters[start..].trim()).filter(|last| !last.is_empty()));
    found
}

/// `ListNode | null` is `ListNode`.
fn plain(written: &str) -> String {
    let plain = pattern!(r"\|\s*null|null\s*\||[\s?()]").replace_all(written, "");
    pattern!(r"Array<(.*)>").replace(&plain, "$1[]").into_owned()
}

/// Without JSDoc, a parameter is a node where the code reads a node's field from it.
fn guess(parameter: &str, code: &str) -> &'static str {
    let reads = |field: &str| code.contains(&format!("{parameter}.{field}"));
    let has = |field: &str| code.contains(&format!(".{field}"));
    if (parameter == "root" || reads("val") && !reads("values")) && has("left") || reads("left") {
        "TreeNode"
    } else if (parameter == "head" && has("next")) || reads("next") {
        "ListNode"
    } else {
        ""
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_types_from_jsdoc_and_else_from_use() {
        let doc = "/** @param {Array<ListNode | null>} a\n @return {void} Nothing. */";
        let documented = Signature::new("f", "a, depth", doc, "{ return 1 }");
        assert_eq!((documented.least, documented.most), (1, Some(2)));
        assert_eq!((&*documented.types[0], &*documented.returns), ("ListNode[]", "void"));
        let bare = Signature::new("f", "root, [a, b], c = 0, ...d", "", "{ return n.left }");
        assert_eq!((bare.least, bare.most), (2, None));
        assert_eq!(bare.types, ["TreeNode", "", "", ""]);
    }
}
