//! Turns TypeScript into JavaScript. Types are overwritten with spaces, so lines and columns stay.
//!
//! A part with a syntax error is left as it is, so that Node.js reports its line.

use std::ops::Range;

use tree_sitter::Node;

use super::values;
use crate::lang::js::modules::{Edit, apply};
use crate::lang::outline::{Outline, blank};

pub fn types(outline: &Outline) -> String {
    let mut eraser = Eraser { text: &outline.text, edits: Vec::new() };
    // The second visit to a node comes after those to its children.
    let mut pending =
        Vec::from_iter(outline.top_level().into_iter().rev().map(|node| (node, false)));
    while let Some((node, is_done)) = pending.pop() {
        if is_done {
            eraser.edits.extend(values::after(node, &outline.text));
        } else if eraser.enter(node) {
            eraser.edits.extend(values::before(node, &outline.text));
            pending.push((node, true));
            let first = pending.len();
            pending.extend(node.named_children(&mut node.walk()).map(|child| (child, false)));
            pending[first..].reverse();
        }
    }
    let mut edits = eraser.edits;
    edits.sort_by_key(|(range, _)| {
        (range.start, range.end > range.start, std::cmp::Reverse(range.end))
    });
    // An edit inside another has nothing left to change.
    let mut done = 0;
    edits.retain(|(range, _)| {
        let is_free = range.start >= done;
        done = done.max(if is_free { range.end } else { 0 });
        is_free
    });
    apply(&outline.text, &edits)
}

struct Eraser<'a> {
    text: &'a str,
    edits: Vec<Edit>,
}

impl Eraser<'_> {
    /// Erases the types that `node` itself has, and says whether its children are still code.
    fn enter(&mut self, node: Node<'_>) -> bool {
        let range = node.byte_range();
        match node.kind() {
            _ if is_only_a_type(node) => self.erase_whole(node, ";"),
            "type_annotation" | "type_predicate_annotation" | "asserts_annotation" => {
                self.erase_annotation(node)
            }
            "type_arguments"
            | "type_parameters"
            | "implements_clause"
            | "accessibility_modifier"
            | "override_modifier" => self.erase_whole(node, ""),
            "import_specifier" | "export_specifier" if token(node, "type").is_some() => {
                self.erase_item(node)
            }
            "required_parameter"
                if node.child_by_field_name("pattern").is_some_and(|it| it.kind() == "this") =>
            {
                self.erase_item(node)
            }
            kind => {
                match (kind, node.named_child(0)) {
                    ("as_expression" | "satisfies_expression", Some(value))
                        if !node.has_error() =>
                    {
                        let filler = if ends_statement(node) { ";" } else { "" };
                        self.erase(value.end_byte()..range.end, filler, "");
                    }
                    // An object at the start of an arrow function's body would be read as a block.
                    ("type_assertion", Some(cast))
                        if node.named_child(1).is_some_and(|it| it.kind() == "object") =>
                    {
                        self.edits.extend([
                            (cast.start_byte()..cast.start_byte(), "(".into()),
                            (range.end..range.end, ")".into()),
                        ]);
                    }
                    _ => {}
                }
                for mark in marks(kind).iter().filter_map(|mark| token(node, mark)) {
                    self.erase(mark.byte_range(), "", "");
                }
                return true;
            }
        }
        false
    }

    fn erase(&mut self, range: Range<usize>, start: &str, end: &str) {
        let mut spaces = self.text[range.clone()].to_owned();
        blank(&mut spaces, 0..range.len(), start, end);
        self.edits.push((range, spaces));
    }

    fn erase_whole(&mut self, node: Node<'_>, filler: &str) {
        if !node.has_error() {
            self.erase(node.byte_range(), filler, "");
        }
    }

    /// Erases an item of a list, with the comma after it.
    fn erase_item(&mut self, node: Node<'_>) {
        let comma = node.next_sibling().filter(|next| next.kind() == ",");
        self.erase(node.start_byte()..comma.unwrap_or(node).end_byte(), "", "");
    }

    fn erase_annotation(&mut self, node: Node<'_>) {
        let Some(parent) = node.parent() else { return };
        let parameters =
            parent.child_by_field_name("parameters").filter(|_| parent.kind() == "arrow_function");
        let is_bare = matches!(parent.kind(), "public_field_definition")
            && parent.end_byte() == node.end_byte();
        match parameters {
            // No line may end between the parameters and the arrow.
            Some(list)
                if list.end_position().row != node.end_position().row && !node.has_error() =>
            {
                self.erase(list.end_byte() - 1..node.end_byte(), "", ")");
            }
            _ => self.erase_whole(node, if is_bare { ";" } else { "" }),
        }
    }
}

/// Whether a statement or a member leaves nothing behind in JavaScript.
pub fn is_only_a_type(node: Node<'_>) -> bool {
    match node.kind() {
        "interface_declaration"
        | "type_alias_declaration"
        | "ambient_declaration"
        | "function_signature"
        | "method_signature"
        | "abstract_method_signature"
        | "index_signature" => true,
        "public_field_definition" => token(node, "declare").or(token(node, "abstract")).is_some(),
        "import_statement" => token(node, "type").is_some(),
        "export_statement" => {
            token(node, "type").is_some()
                || node.child_by_field_name("declaration").is_some_and(is_only_a_type)
        }
        _ => false,
    }
}

/// The words and signs in a kind of node that only TypeScript has.
fn marks(kind: &str) -> &'static [&'static str] {
    match kind {
        "non_null_expression" | "variable_declarator" => &["!"],
        "required_parameter"
        | "optional_parameter"
        | "method_definition"
        | "public_field_definition" => &["?", "!", "readonly"],
        "abstract_class_declaration" => &["abstract"],
        _ => &[],
    }
}

pub fn token<'tree>(node: Node<'tree>, word: &str) -> Option<Node<'tree>> {
    node.children(&mut node.walk()).find(|child| !child.is_named() && child.kind() == word)
}

/// Whether a statement ends here without a semicolon. The next line might go on with the value.
fn ends_statement(node: Node<'_>) -> bool {
    let around = std::iter::successors(node.parent(), Node::parent);
    let mut ending_here = around.take_while(|outer| outer.end_byte() == node.end_byte());
    ending_here
        .any(|outer| outer.kind().ends_with("_statement") || outer.kind().ends_with("_declaration"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn erased(text: &str) -> String {
        types(&Outline::parse(&crate::lang::ts::GRAMMAR, text))
    }

    #[test]
    fn types_give_way_to_spaces() {
        for (typed, plain) in [
            ("function f<T>(a?: T, ...b: T[]): T {}", "function f   (a    , ...b     )    {}"),
            ("let a = <any>b! as number + 1;", "let a =      b            + 1;"),
            ("let a = b as T\nc()", "let a = b;    \nc()"),
            ("const f = (a): {\nb: 1} => a", "const f = (a    \n    ) => a"),
            ("export type A = 1;\nf<A>(a < b, c)", ";                 \nf   (a < b, c)"),
        ] {
            assert_eq!(erased(typed), plain);
        }
    }

    #[test]
    fn a_broken_type_stays_for_node_to_report() {
        assert!(erased("interface A { a: ; b: }").contains("interface"));
    }
}
