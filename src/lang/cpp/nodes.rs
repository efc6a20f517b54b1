//! Writes LeetCode's classes of nodes, and what tells `values.hpp` of their fields.

use std::cmp::Reverse;

use crate::lang::native::nodes::letters;
use crate::model::{FieldKind, Interface, NodeClass};

/// `values.hpp` looks for a shape from this rank down.
const TOP_RANK: usize = 16;

/// Its one constructor does the work of all that LeetCode has.
pub fn definition(NodeClass { name, shape, .. }: &NodeClass) -> String {
    let (mut members, mut parameters, mut starts) = (String::new(), Vec::new(), Vec::new());
    for (field, kind) in shape.fields() {
        let of_type = match kind {
            FieldKind::Value => "int".into(),
            FieldKind::Flag => "bool".into(),
            FieldKind::Link => format!("{name} *"),
            FieldKind::Links => format!("std::vector<{name} *>"),
        };
        members += &format!("    {of_type} {field};\n");
        parameters.push(format!("{of_type} _{field} = {{}}"));
        starts.push(format!("{field}(_{field})"));
    }
    format!(
        "struct {name} {{\n{members}    {name}({}) : {} {{}}\n}};\n",
        parameters.join(", "),
        starts.join(", ")
    )
}

/// A type is known by its fields, so it may be a template or lie in a class. Where it has those of
/// several shapes, a passed one wins, and then the one with more fields.
pub fn shapes(interface: &Interface) -> String {
    let mut nodes = Vec::from_iter(&interface.nodes);
    nodes.sort_by_key(|node| (!node.is_passed, Reverse(node.shape.fields().len())));
    let all: String = nodes.into_iter().zip((0..=TOP_RANK).rev()).map(shape).collect();
    format!("#pragma GCC system_header\nnamespace banrye {{\n{all}}}\n")
}

fn shape((NodeClass { name, shape, .. }, rank): (&NodeClass, usize)) -> String {
    let (mut visits, mut needs) = (String::new(), String::new());
    for (place, (field, kind)) in shape.fields().iter().enumerate() {
        let (access, need) = match kind {
            FieldKind::Value | FieldKind::Flag => {
                ("value", format!("node->{field} = node->{field}"))
            }
            FieldKind::Link => ("link", format!("node = node->{field} = node")),
            FieldKind::Links => {
                ("links", format!("node->{field}.push_back(node = node->{field}[0])"))
            }
        };
        visits += &format!("        if (field == {place}) access.{access}(node->{field});\n");
        needs += &format!("void({need}), ");
    }
    let letters = letters(*shape);
    format!(
        "struct Shape{rank} {{
    static const char *name() {{ return {name:?}; }}
    static const char *fields() {{ return {letters:?}; }}
    template <class T> static void visit(T *node, int field, Access<T> &access) {{\n{visits}    }}
}};
template <class T> auto banrye_shape(T *node, Rank<{rank}>) -> decltype({needs}Shape{rank}());\n"
    )
}
