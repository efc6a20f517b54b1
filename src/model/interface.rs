//! What a driver calls, described alike for every language.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::text::display::{safe, truncate};
use crate::text::value::Value;

/// A solver's function, or its class.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Interface {
    /// The class that is judged call by call. `None` for a function.
    pub class: Option<String>,
    /// The one function, or the class's constructor and then its methods.
    pub methods: Vec<Method>,
    /// `ListNode` and `TreeNode`, and each other class of nodes that the solver needs.
    pub nodes: Vec<NodeClass>,
}

impl Interface {
    pub fn node(&self, class: &str) -> Option<&NodeClass> {
        self.nodes.iter().find(|node| node.name == class)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Method {
    /// The name is spelled as in the source.
    pub name: String,
    pub parameters: Vec<ValueKind>,
    /// How many of the parameters have no default.
    pub required: usize,
    /// Whether it takes any number of further arguments.
    pub is_variadic: bool,
    pub result: ValueKind,
}

impl Method {
    pub fn takes(&self, count: usize) -> bool {
        count >= self.required && (self.is_variadic || count <= self.parameters.len())
    }
}

/// What a parameter or a result is. `depth` counts the lists around it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum ValueKind {
    /// The source does not say.
    Unknown,
    Void,
    Plain,
    Node {
        class: String,
        depth: usize,
    },
    /// LeetCode's `NestedInteger`.
    Nested {
        depth: usize,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct NodeClass {
    pub name: String,
    pub shape: NodeShape,
    /// Whether the solver uses it and leaves its definition to the judge.
    pub is_missing: bool,
    /// Whether a parameter or a result is declared to hold it.
    pub is_passed: bool,
}

/// A kind of linked structure. It decides a node's fields, and how a case writes the structure.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum NodeShape {
    List,
    CircularList,
    DoublyLinkedList,
    MultilevelList,
    RandomPointerList,
    Tree,
    NextPointerTree,
    ParentPointerTree,
    NaryTree,
    QuadTree,
    Graph,
}

/// The fields that hold values come before those that hold nodes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum FieldKind {
    /// An integer on LeetCode, and whatever the field takes in a solver's own class.
    Value,
    /// A boolean.
    Flag,
    /// A node of the same class, or none.
    Link,
    /// A list of such nodes.
    Links,
}

impl NodeShape {
    /// These are the values of the key `node`.
    pub const NAMES: [(&str, Self); 11] = [
        ("list", Self::List),
        ("circular", Self::CircularList),
        ("doubly-linked", Self::DoublyLinkedList),
        ("multilevel", Self::MultilevelList),
        ("random-pointer", Self::RandomPointerList),
        ("tree", Self::Tree),
        ("next-pointer", Self::NextPointerTree),
        ("parent-pointer", Self::ParentPointerTree),
        ("n-ary", Self::NaryTree),
        ("quad-tree", Self::QuadTree),
        ("graph", Self::Graph),
    ];

    /// The fields have LeetCode's names for Java, and the order of its constructors.
    pub fn fields(self) -> &'static [(&'static str, FieldKind)] {
        use FieldKind::{Flag, Link, Links, Value};
        const VAL: (&str, FieldKind) = ("val", Value);
        match self {
            Self::List | Self::CircularList => &[VAL, ("next", Link)],
            Self::DoublyLinkedList => &[VAL, ("prev", Link), ("next", Link)],
            Self::MultilevelList => &[VAL, ("prev", Link), ("next", Link), ("child", Link)],
            Self::RandomPointerList => &[VAL, ("next", Link), ("random", Link)],
            Self::Tree => &[VAL, ("left", Link), ("right", Link)],
            Self::NextPointerTree => &[VAL, ("left", Link), ("right", Link), ("next", Link)],
            Self::ParentPointerTree => &[VAL, ("left", Link), ("right", Link), ("parent", Link)],
            Self::NaryTree => &[VAL, ("children", Links)],
            Self::Graph => &[VAL, ("neighbors", Links)],
            Self::QuadTree => &[
                ("val", Flag),
                ("isLeaf", Flag),
                ("topLeft", Link),
                ("topRight", Link),
                ("bottomLeft", Link),
                ("bottomRight", Link),
            ],
        }
    }
}

/// What a problem says of the way from its cases to a function's arguments, and back.
#[derive(Debug, Clone, Default)]
pub struct CallRules {
    /// The names of the values in a case's input, where they are known.
    pub argument_names: Vec<String>,
    pub node: Option<NodeShape>,
    /// Whether a returned structure may share no node with the arguments.
    pub returns_copy: bool,
    pub is_leetcode: bool,
}

/// One of the calls that a case makes on a class.
#[derive(Debug, Clone, PartialEq)]
pub struct MethodCall {
    pub name: String,
    pub arguments: Vec<Value>,
}

/// A call is shown as in code, and cut to a length that suits a message.
impl fmt::Display for MethodCall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let arguments = Vec::from_iter(self.arguments.iter().map(Value::to_string)).join(", ");
        write!(f, "{}({})", safe(&truncate(&self.name, 40)), safe(&truncate(&arguments, 40)))
    }
}
