//! Helpers for reading XML.

use roxmltree::Node;

/// The parser recurses, so deeper nesting could overflow the stack.
pub const MOST_DEPTH: usize = 100;

/// The offset of the first element that is nested too deeply.
pub fn too_deep(text: &str) -> Option<usize> {
    let mut depth = 0_usize;
    text.match_indices('<').map(|(at, _)| at).find(|&at| {
        let tag = text[at + 1..].split('<').next().unwrap_or_default();
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.starts_with(['!', '?']) && !tag.trim_end().ends_with("/>") {
            depth += 1;
        }
        depth > MOST_DEPTH
    })
}

/// The elements that `route`, such as `tests/test`, leads to.
pub fn elements<'a>(from: Node<'a, 'a>, route: &str) -> Vec<Node<'a, 'a>> {
    route.split('/').fold(vec![from], |nodes, name| {
        nodes.iter().flat_map(Node::children).filter(|node| node.has_tag_name(name)).collect()
    })
}
