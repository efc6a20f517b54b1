//! Reads an [`Interface`] from the types that a solver's source gives, in any language.

mod definitions;
#[cfg(test)]
mod tests;

use serde_json::json;

use super::Blueprint;
use super::outline::{Function, Outline, Target, mentions};
use super::scan::{captured, pattern};
use crate::model::{Interface, Method, NodeClass, NodeShape, Style, ValueKind};
use definitions::Definitions;

const USUAL_NODES: [(&str, NodeShape); 2] =
    [("ListNode", NodeShape::List), ("TreeNode", NodeShape::Tree)];
/// JavaScript and TypeScript have the second, since the browser's types take the first.
const OPEN_NAMES: [&str; 2] = ["Node", "_Node"];
pub const NESTED_INTEGER: &str = "NestedInteger";

impl Blueprint {
    /// Makes this the blueprint of a function or a class, and gives what its driver has to know.
    /// Its `methods` are in the order of the target's `functions`.
    pub(super) fn describe(&mut self, outline: &Outline, target: &Target) -> Interface {
        let definitions = Definitions::new(outline, self.node);
        let mut reader =
            Reader { definitions, is_class: target.class.is_some(), nodes: Vec::new() };
        let methods = target.functions.iter().map(|function| reader.method(function)).collect();
        for name in USUAL_NODES.map(|(name, _)| name) {
            reader.node(name, false);
        }
        let interface = Interface { class: target.class.clone(), methods, nodes: reader.nodes };

        let entry = target.entry();
        self.style = Style::Function;
        self.enter_at(&entry.name, entry.name_offset);
        if target.class.is_none() {
            self.parameters = entry.parameter_names();
        }
        if self.harness_start.is_none() {
            self.unsupported = reader.definitions.judges_own(target, &interface);
        }
        self.interface = Some(interface.clone());
        interface
    }

    /// The interface as JSON, for a driver that is not generated. `docs/drivers.md` has the form.
    pub(super) fn interface_json(&self, interface: &Interface) -> String {
        let node = |node: &NodeClass| json!({"name": node.name, "fields": node.shape.fields(), "is_missing": node.is_missing});
        let described = json!({
            "class": interface.class,
            "methods": interface.methods,
            "nodes": Vec::from_iter(interface.nodes.iter().map(node)),
            "returns_length": self.returns_length,
        });
        described.to_string()
    }
}

/// Whether the solver uses `NestedInteger`, and leaves its definition to the judge.
pub fn lacks_nested_integer(outline: &Outline) -> bool {
    mentions(&outline.code, NESTED_INTEGER)
        && !Definitions::new(outline, None).is_in_code(NESTED_INTEGER)
}

struct Reader<'a> {
    definitions: Definitions<'a>,
    is_class: bool,
    nodes: Vec<NodeClass>,
}

impl Reader<'_> {
    fn method(&mut self, function: &Function) -> Method {
        let fixed = || function.parameters.iter().filter(|it| !it.is_rest);
        Method {
            name: function.name.clone(),
            parameters: fixed().map(|it| self.kind(&it.type_name)).collect(),
            required: fixed().take_while(|it| !it.has_default).count(),
            is_variadic: function.parameters.iter().any(|it| it.is_rest),
            result: self.kind(&function.result),
        }
    }

    fn kind(&mut self, written: &str) -> ValueKind {
        let written = self.definitions.without_aliases(written.trim());
        if written.is_empty() {
            return ValueKind::Unknown;
        }
        if pattern!(r"\A(?:(?:static|inline)\s+)*(?:void|None|Unit|\(\))\z").is_match(&written) {
            return ValueKind::Void;
        }
        let depth = depth(&written);
        for name in captured(pattern!(r"([A-Za-z_]\w*)"), &written) {
            if name == NESTED_INTEGER {
                return ValueKind::Nested { depth };
            }
            if self.node(name, true) {
                return ValueKind::Node { class: name.to_owned(), depth };
            }
        }
        ValueKind::Plain
    }

    /// Lists `name` if it is a class of nodes, and says whether it is.
    fn node(&mut self, name: &str, is_passed: bool) -> bool {
        if self.nodes.iter().any(|node| node.name == name) {
            return true;
        }
        let usual = USUAL_NODES.iter().find(|(usual, _)| *usual == name).map(|&(_, shape)| shape);
        let is_defined = self.definitions.is_in_code(name);
        let shape = match (usual, is_defined) {
            (Some(shape), _) => Some(self.definitions.as_stated(shape)),
            // A class's own nodes, as in a cache or a trie, only pass between its methods.
            (None, true) if self.is_class => None,
            (None, true) => self.definitions.shape(name),
            (None, false) if OPEN_NAMES.contains(&name) => self.definitions.shape(name),
            (None, false) => None,
        };
        let Some(shape) = shape else { return false };
        let is_missing = !is_defined && (is_passed || self.definitions.is_used(name));
        self.nodes.push(NodeClass { name: name.to_owned(), shape, is_missing, is_passed });
        true
    }
}

/// How many lists stand around the innermost type. In C, each pointer but the node's own is one.
fn depth(written: &str) -> usize {
    let list =
        pattern!(r"(?i)\[\s*\]|\A\[\w|(?:list|vector|vec|array|deque|sequence|queue)\s*[<\[]");
    list.find_iter(written).count() + written.matches('*').count().saturating_sub(1)
}
