//! Writes the call to a C function, in the terms of `driver.h`.

use super::signature::{Node, Role, Signature, Type};

pub fn write(signature: &Signature) -> String {
    let (mut lines, mut passed, mut types) = (Vec::new(), Vec::new(), Vec::new());
    for parameter in &signature.parameters {
        let of_type = &parameter.of_type;
        if parameter.role == Role::Argument {
            types.push(of_type);
        }
        let input = format!("banrye_{}", types.len());
        passed.push(match parameter.role {
            Role::Argument => {
                let (name, layout) = (of_type.name(), layout(of_type));
                lines.push(format!(
                    "struct banrye_input {input} = banrye_read_input({name:?}, {layout});"
                ));
                let is_pointer = of_type.depth > 0 || of_type.node().is_some();
                format!("*({} *){input}.banrye_at", if is_pointer { "void *" } else { &name })
            }
            Role::Length => format!("{input}.banrye_length"),
            Role::Width => format!("{input}.banrye_width"),
            Role::Widths => format!("{input}.banrye_widths"),
            Role::ResultLength => "&banrye_said.banrye_length".into(),
            Role::ResultWidths => "&banrye_said.banrye_widths".into(),
        });
    }
    lines.push("if (!banrye_fits()) return;".into());

    let has_lengths = signature.parameters.iter().any(|it| it.role == Role::ResultLength);
    if has_lengths {
        lines.push("struct banrye_lengths banrye_said = {0, 0};".into());
    }
    let lengths = if has_lengths { "&banrye_said" } else { "0" };
    let call = format!("{}({})", signature.name, passed.join(", "));
    lines.push(match (&signature.result, types.first()) {
        (Some(result), _) => format!(
            "__typeof__({call}) banrye_result = {call};\n\
             banrye_write_output(&banrye_result, {}, banrye_peek(), {lengths});",
            layout(result)
        ),
        (None, Some(first)) => format!(
            "{call};\nbanrye_write_output(banrye_1.banrye_at, {}, banrye_1.banrye_text, 0);",
            layout(first)
        ),
        (None, None) => format!("{call};\nbanrye_write_word(\"null\");"),
    });

    let (count, extra) = (types.len(), usize::from(signature.wants_shape()));
    types.extend(&signature.result);
    format!(
        "{}void banrye_call(void) {{\nif (!banrye_takes({count}, {extra})) return;\n{}\n}}",
        node_items(&types),
        lines.join("\n")
    )
}

/// The item, depth and width that describe a type to the driver.
fn layout(of_type: &Type) -> String {
    let item = match of_type.node() {
        Some(Node::List) => "banrye_list".into(),
        Some(Node::Tree) => "banrye_tree".into(),
        None => format!("BANRYE_SCALAR({})", of_type.base),
    };
    format!("{item}, {}, {}", of_type.depth, of_type.width.as_deref().unwrap_or("0"))
}

fn node_items(types: &[&Type]) -> String {
    let nodes = [
        (Node::List, "banrye_list, BANRYE_LIST", "next, next"),
        (Node::Tree, "banrye_tree, BANRYE_TREE", "left, right"),
    ];
    let items = nodes.into_iter().filter_map(|(node, item, links)| {
        let used = types.iter().find(|it| it.node() == Some(node))?;
        Some(format!("BANRYE_NODES({item}, {}, {links})\n", used.base))
    });
    items.collect()
}
