//! Writes the call to a C function, in the terms of `driver.h`.

use super::nodes;
use super::signature::{Role, Signature, Type};
use crate::model::Interface;

/// The statements of which a call is made. They keep its arguments in the array `banrye_in`.
pub struct Call {
    pub reads: String,
    /// It declares `banrye_result`, unless the function returns nothing.
    pub run: String,
    /// It writes that result, by the shape `banrye_shape`.
    pub write: Option<String>,
}

impl Call {
    /// `receiver` is passed before all else, where there is one.
    pub fn new(signature: &Signature, receiver: Option<&str>, interface: &Interface) -> Self {
        let (mut reads, mut count) = (String::new(), 0_usize);
        let mut passed = Vec::from_iter(receiver.map(String::from));
        for parameter in &signature.parameters {
            let of_type = &parameter.of_type;
            count += usize::from(parameter.role == Role::Argument);
            let input = format!("banrye_in[{}]", count.saturating_sub(1));
            passed.push(match parameter.role {
                Role::Argument => {
                    let (name, layout) = (of_type.name(), layout(of_type, interface));
                    reads += &format!("{input} = banrye_read_input({name:?}, {layout});\n");
                    let is_pointer = of_type.depth > 0 || of_type.is_pointer_to_object;
                    format!(
                        "*({} *){input}.banrye_at",
                        if is_pointer { "void *" } else { &of_type.base }
                    )
                }
                Role::Length => format!("{input}.banrye_length"),
                Role::Width => format!("{input}.banrye_width"),
                Role::Widths => format!("{input}.banrye_widths"),
                Role::ResultLength => "&banrye_said.banrye_length".into(),
                Role::ResultWidths => "&banrye_said.banrye_widths".into(),
            });
        }
        let has_lengths = signature.parameters.iter().any(|it| it.role == Role::ResultLength);
        let (said, lengths) = match has_lengths {
            true => ("struct banrye_lengths banrye_said = {0, 0};\n", "&banrye_said"),
            false => ("", "0"),
        };
        let call = format!("{}({})", signature.name, passed.join(", "));
        let run = match signature.result {
            Some(_) => format!("{said}__typeof__({call}) banrye_result = {call};\n"),
            None => format!("{said}{call};\n"),
        };
        let write = signature.result.as_ref().map(|result| {
            format!(
                "banrye_write_output(&banrye_result, {}, banrye_shape, {lengths});\n",
                layout(result, interface)
            )
        });
        Self { reads, run, write }
    }
}

pub const WRITE_NULL: &str = "banrye_write_word(\"null\");\n";

/// The body of `banrye_call`. With `returns_length`, the first argument is written beside the result.
pub fn write(signature: &Signature, interface: &Interface, returns_length: bool) -> String {
    let Call { reads, run, write } = Call::new(signature, None, interface);
    let write_first = signature.arguments().next().map(|first| {
        let layout = layout(&first.of_type, interface);
        format!("banrye_write_output(banrye_in->banrye_at, {layout}, banrye_in->banrye_text, 0);\n")
    });
    let (result, write) = match (write, write_first) {
        (Some(write), Some(first)) if returns_length => {
            ("&banrye_result", format!("banrye_open_array();\n{write}{first}banrye_close_array();"))
        }
        (Some(write), _) => ("&banrye_result", write),
        (None, first) => ("0", first.unwrap_or_else(|| WRITE_NULL.into())),
    };
    let (count, extra) = (signature.arguments().count(), usize::from(signature.wants_shape()));
    format!(
        "if (!banrye_takes({count}, {extra})) return;\nstruct banrye_input banrye_in[{count} + 1];\n{reads}\
         const char *banrye_shape = banrye_peek();\n(void)banrye_in, (void)banrye_shape;\n\
         if (!banrye_start_call()) return;\n{run}banrye_end_call({result});\n{write}"
    )
}

/// The item, depth and width that describe a type to the driver.
fn layout(of_type: &Type, interface: &Interface) -> String {
    let width = of_type.width.as_deref().unwrap_or("0");
    format!("{}, {}, {width}", nodes::item(of_type, interface), of_type.depth)
}
