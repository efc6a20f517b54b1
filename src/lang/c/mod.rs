//! C.

mod call;
mod class;
mod nodes;
mod signature;
mod uthash;

use signature::Signature;

use super::harness::{Harnesses, harnesses};
use super::interface::lacks_nested_integer;
use super::native::grammar;
use super::native::runtime::{self, File, driver_files};
use super::native::types::Aliases;
use super::outline::{EntryRule, Grammar, Outline, Target, mentions};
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
const PREBUILT: [File; 5] =
    driver_files!("driver.h", "values.c", "blocks.c", "structs.c", "steps.c");
const LEETCODE: [File; 1] = driver_files!("leetcode.h");
const NESTED: [File; 1] = driver_files!("nested.h");

static HARNESSES: Harnesses = harnesses!(&GRAMMAR);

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
    library_flags: |path, sources| {
        [native::libraries::flags(path, sources), uthash::flags(path, sources)].concat()
    },
    harnesses: Some(&HARNESSES),
    refine,
    ..native::C_FAMILY
};

fn refine(blueprint: &mut Blueprint, style: Option<Style>) -> Result<(), Message> {
    if let Some(outline) = native::outline(blueprint, &GRAMMAR, style)
        && let Some(target) = target(blueprint, &outline, style)?
    {
        add_call(blueprint, &outline, target)?;
    }
    native::link(blueprint);
    Ok(())
}

fn target(
    blueprint: &Blueprint,
    outline: &Outline,
    style: Option<Style>,
) -> Result<Option<Target>, Message> {
    let is_program = style.is_none() && outline.is_program();
    let class = blueprint.class.clone().or_else(|| class::iterator(outline));
    let class = class.filter(|_| !is_program && blueprint.harness_start.is_none());
    match class.and_then(|class| class::target(outline, &class)) {
        None => outline.target(blueprint, style),
        found => Ok(found),
    }
}

fn add_call(
    blueprint: &mut Blueprint,
    outline: &Outline,
    mut target: Target,
) -> Result<(), Message> {
    let (aliases, mut signatures) = (Aliases::of(outline), Vec::new());
    for function in &mut target.functions {
        // The compiler sees through the other aliases, and messages show them as they are written.
        let types = function.parameters.iter_mut().map(|it| &mut it.type_name);
        for written in types.chain([&mut function.result]) {
            let resolved = aliases.resolve(written);
            if signature::is_object(&resolved) {
                *written = resolved;
            }
        }
        let signature = Signature::of(function)?;
        *function = signature.as_called(function);
        signatures.push(signature);
    }
    let interface = blueprint.describe(outline, &target);
    if uthash::is_lacking(blueprint, outline) {
        blueprint.unsupported = Some("uthash".into());
    }
    blueprint.wants_shape = signatures.iter().any(Signature::wants_shape);
    if blueprint.wants_shape {
        for name in ["malloc", "calloc", "realloc", "free"] {
            native::add_flags(blueprint, &[&format!("-D{name}=banrye_{name}")]);
        }
    }
    native::include(blueprint, &[HEADER, runtime::WIRE].concat());
    let missing: String =
        native::nodes::missing(&interface, outline).into_iter().map(nodes::definition).collect();
    let lacks_nested = lacks_nested_integer(outline);
    if blueprint.is_leetcode
        || target.entry().name != "solution"
        || !missing.is_empty()
        || lacks_nested
    {
        native::include(blueprint, &LEETCODE);
        native::include(blueprint, &[("nodes.h", &missing)]);
    }
    if lacks_nested {
        native::include(blueprint, &NESTED);
    }
    native::hoist_harness(blueprint, target.entry());
    let body = match target.class {
        Some(_) => class::write(outline, &signatures, &interface),
        None => call::write(&signatures[0], &interface, blueprint.returns_length),
    };
    native::add_call(blueprint, outline, &nodes::around(&body, &signatures, &interface), &PREBUILT);
    Ok(())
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
