//! The packages whose names LeetCode gives a solver without an import.

use crate::lang::Blueprint;
use crate::lang::outline::trials::Script;

/// The fact that says that a solver needs one of them.
pub const NEEDED: &str = "needs_libraries";

/// Each package, and its names. Lodash is itself `_`.
const PACKAGES: [(&str, &[&str]); 8] = [
    ("lodash", &["_"]),
    (
        "@datastructures-js/priority-queue",
        &["PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"],
    ),
    ("@datastructures-js/queue", &["Queue"]),
    ("@datastructures-js/deque", &["Deque"]),
    ("@datastructures-js/heap", &["Heap", "MinHeap", "MaxHeap"]),
    ("@datastructures-js/stack", &["Stack"]),
    ("@datastructures-js/set", &["EnhancedSet"]),
    (
        "@datastructures-js/linked-list",
        &["LinkedList", "LinkedListNode", "DoublyLinkedList", "DoublyLinkedListNode"],
    ),
];

/// The names that the solver uses and does not define, each with its package.
pub fn supply(blueprint: &mut Blueprint, script: &Script<'_>) -> Vec<(&'static str, &'static str)> {
    let names = || script.statements.iter().map(|statement| &statement.names);
    let is_lacking = |name: &str| {
        names().any(|it| it.used().any(|used| used == name))
            && !names().any(|it| it.bound.contains(name))
    };
    let all = PACKAGES
        .iter()
        .flat_map(|&(package, names)| names.iter().map(move |&name| (name, package)));
    let lacking: Vec<_> = all.filter(|(name, _)| is_lacking(name)).collect();
    if !lacking.is_empty() {
        blueprint.define(NEEDED, "");
    }
    lacking
}
