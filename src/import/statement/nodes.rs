//! Reads what a statement says of the nodes that a function is given.

use crate::import::Imported;
use crate::model::NodeShape;

/// The words that name each shape. A shape stands before those whose words its statement has too.
const SHAPES: [(&[&str], NodeShape); 9] = [
    (&["quad-tree", "quad tree"], NodeShape::QuadTree),
    (&["n-ary tree"], NodeShape::NaryTree),
    (&["circular linked list", "circular doubly"], NodeShape::CircularList),
    (&["random pointer"], NodeShape::RandomPointerList),
    (&["child pointer"], NodeShape::MultilevelList),
    (&["next right node"], NodeShape::NextPointerTree),
    (&["reference to its parent", "parent pointer"], NodeShape::ParentPointerTree),
    (&["doubly linked list"], NodeShape::DoublyLinkedList),
    (&["list<node> neighbors", "list[node]) of its neighbors"], NodeShape::Graph),
];

pub fn add(sentences: &[String], imported: &mut Imported) {
    let text = sentences.join(" ").to_lowercase();
    let has_nodes = ["node", "tree", "linked list"].iter().any(|word| text.contains(word));
    if imported.list_methods.is_some() || !has_nodes {
        return;
    }
    let named = SHAPES.into_iter().find(|(words, _)| words.iter().any(|it| text.contains(it)));
    imported.node = named.map(|(_, shape)| shape);
    imported.returns_copy = text.contains("deep copy");
}
