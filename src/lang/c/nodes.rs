//! Writes LeetCode's structs of nodes, and what tells `driver.h` of their fields.

use super::signature::{Signature, Type};
use crate::lang::interface::NESTED_INTEGER;
use crate::lang::native::nodes::letters;
use crate::lang::outline::mentions;
use crate::model::{FieldKind, Interface, NodeClass};

pub fn definition(NodeClass { name, shape, .. }: &NodeClass) -> String {
    let member = |&(field, kind): &(&str, FieldKind)| match kind {
        FieldKind::Value => format!("    int {field};\n"),
        FieldKind::Flag => format!("    bool {field};\n"),
        FieldKind::Link => format!("    struct {name} *{field};\n"),
        FieldKind::Links => {
            format!("    int {};\n    struct {name} **{field};\n", length_of(field))
        }
    };
    format!("struct {name} {{\n{}}};\n", shape.fields().iter().map(member).collect::<String>())
}

/// `numChildren` stands beside `children`.
fn length_of(field: &str) -> String {
    format!("num{}{}", field[..1].to_uppercase(), &field[1..])
}

/// The `banrye_item` for what lies below all levels of a type.
pub fn item(of_type: &Type, interface: &Interface) -> String {
    let pointer =
        |kind, layout| format!("(struct banrye_item){{{kind}, sizeof(void *), &{layout}}}");
    match interface.nodes.iter().find(|node| mentions(&of_type.base, &node.name)) {
        _ if !of_type.is_pointer_to_object => format!("BANRYE_SCALAR({})", of_type.base),
        Some(node) => pointer("BANRYE_NODE", format!("banrye_layout_{}", node.name)),
        None if is_nested(of_type) => pointer("BANRYE_NESTED", "banrye_nested".into()),
        None => "BANRYE_SCALAR(void *)".into(),
    }
}

/// Defines `banrye_call` with this `body`, and with all that the items in it refer to.
pub fn around(body: &str, signatures: &[Signature], interface: &Interface) -> String {
    let types =
        || signatures.iter().flat_map(|it| it.arguments().map(|it| &it.of_type).chain(&it.result));
    let layout = |node: &NodeClass| {
        Some(layout(node, &types().find(|it| mentions(&it.base, &node.name))?.base))
    };
    let layouts: String = interface.nodes.iter().filter_map(layout).collect();
    let nested = if types().any(is_nested) { "BANRYE_NESTED_INTEGER\n" } else { "" };
    format!("{nested}void banrye_call(void) {{\n{layouts}{body}\n}}")
}

fn is_nested(of_type: &Type) -> bool {
    mentions(&of_type.base, NESTED_INTEGER)
}

/// `written` is the type as the solver spells it.
fn layout(NodeClass { name, shape, .. }: &NodeClass, written: &str) -> String {
    let place = |&(field, kind): &(&str, FieldKind)| match kind {
        FieldKind::Value | FieldKind::Flag => format!("BANRYE_VALUE({written}, {field}), "),
        FieldKind::Link => format!("BANRYE_LINK({written}, {field}), "),
        FieldKind::Links => format!("BANRYE_LINKS({written}, {field}, {}), ", length_of(field)),
    };
    let (letters, places) = (letters(*shape), shape.fields().iter().map(place).collect::<String>());
    format!(
        "const struct banrye_struct banrye_layout_{name} = {{{name:?}, {letters:?}, sizeof({written}), {{{places}}}}};\n"
    )
}
