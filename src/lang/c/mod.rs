//! C.

mod call;
mod signature;

use signature::Signature;

use super::native::grammar;
use super::native::runtime::{self, File, driver_files};
use super::outline::{EntryRule, Grammar, Outline, mentions};
use super::{Blueprint, Spec, native};
use crate::message::{Message, build as say};
use crate::model::Style;

static GRAMMAR: Grammar = Grammar {
    language: || tree_sitter_c::LANGUAGE.into(),
    unmasked: &[],
    literals: grammar::LITERALS,
    dead_code: grammar::dead_code,
    declaration: grammar::declaration,
    entry_rule: EntryRule {
        expected: || Message::verbatim("`solution`"),
        // LeetCode's C has no fixed name. One that takes a `void *` is for `qsort`.
        is_callable: |function, _| {
            !function.parameters.iter().any(|it| mentions(&it.type_name, "void"))
        },
        reads_input: grammar::reads_input,
        is_from_template: |_, function| signature::has_leetcode_parameters(function),
        ..EntryRule::USUAL
    },
};

const HEADER: [File; 1] = driver_files!("driver.h");
const PREBUILT: [File; 3] = driver_files!("driver.h", "values.c", "blocks.c");
const LEETCODE: [File; 1] = driver_files!("leetcode.h");

pub static SPEC: Spec = Spec {
    id: "c",
    name: "C",
    extensions: &["c"],
    skeletons: (include_str!("program.skeleton"), Some(include_str!("function.skeleton"))),
    tools: &["gcc", "cc", "clang"],
    sample: "#include <stdio.h>\nint main(void) { printf(\"%d\", NUMBER); return 0; }\n",
    install: || say::install("GCC", "apt install gcc", "xcode-select --install"),
    inspect: |program, ask| {
        let toolchain = native::inspect(program, ask, &["libc.a", "libm.a"])?;
        Some(native::standards::inspect_c(toolchain, ask))
    },
    refine,
    ..native::C_FAMILY
};

fn refine(blueprint: &mut Blueprint, style: Option<Style>) -> Result<(), Message> {
    if let Some(outline) = native::outline(blueprint, &GRAMMAR, style)
        && let Some(entry) = outline.entry(style)?
    {
        blueprint.enter_at(&entry.name, entry.name_offset);
        add_call(blueprint, &outline, &Signature::of(entry)?);
        let nodes = grammar::missing_nodes(&outline);
        if entry.name != "solution" || !nodes.is_empty() {
            native::include(blueprint, &LEETCODE);
            native::add_flags(blueprint, &nodes);
        }
    }
    native::link(blueprint);
    Ok(())
}

fn add_call(blueprint: &mut Blueprint, outline: &Outline, signature: &Signature) {
    blueprint.parameters = signature.argument_names();
    blueprint.wants_shape = signature.wants_shape();
    if blueprint.wants_shape {
        for name in ["malloc", "calloc", "realloc", "free"] {
            native::add_flags(blueprint, &[&format!("-D{name}=banrye_{name}")]);
        }
    }
    native::include(blueprint, &[HEADER, runtime::WIRE].concat());
    let call = call::write(signature, blueprint.returns_length);
    native::add_call(blueprint, outline, &call, &PREBUILT);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name(text: &str, style: Option<Style>) -> Result<Option<String>, Message> {
        Ok(Outline::parse(&GRAMMAR, text).entry(style)?.map(|entry| entry.name.clone()))
    }

    #[test]
    fn a_file_without_main_is_entered_where_nothing_calls() {
        let text = "int order(const void *a, const void *b) {} int half(int a) {}\n\
            int twoSum(int a) { return half(a); }";
        assert_eq!(name(text, None).unwrap().unwrap(), "twoSum");
    }

    #[test]
    fn a_helper_of_a_program_without_input_is_not_called() {
        let text = "int digits(int n) {} int main() { digits(1); }";
        assert_eq!(name(text, None), Ok(None));
        assert_eq!(name(text, Some(Style::Function)).unwrap().unwrap(), "digits");
        let leetcode = "int rob(int *nums, int numsSize) {} int main() { rob(0, 0); }";
        assert_eq!(name(leetcode, None).unwrap().unwrap(), "rob");
    }

    #[test]
    fn function_style_needs_a_function() {
        let error = name("int main() {}", Some(Style::Function)).unwrap_err().to_string();
        assert!(error.contains("has none to call; define `solution`"), "{error}");
    }
}
