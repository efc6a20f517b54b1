//! LeetCode's classes in C: `minStackCreate`, functions such as `minStackPush` that take its
//! result first, and `minStackFree`.

use super::call::{Call, WRITE_NULL};
use super::signature::Signature;
use crate::lang::native::grammar::conditions_around;
use crate::lang::native::types::{Aliases, has_only_values};
use crate::lang::outline::{Function, Outline, Target, mentions};
use crate::lang::scan::{captured, pattern};
use crate::model::Interface;

/// The start of the names of an iterator's functions, where the file has nothing else to call.
pub fn iterator(outline: &Outline) -> Option<String> {
    let prefix = outline.functions.iter().find_map(|it| it.name.strip_suffix("HasNext"))?;
    let create = format!("{prefix}Create");
    let is_user = |it: &Function| {
        it.name != create && it.name != "main" && mentions(&outline.code[it.range.clone()], &create)
    };
    (!outline.functions.iter().any(is_user)).then(|| prefix.to_owned())
}

/// `None` where the file has no function that creates the class. A method loses its first parameter.
pub fn target(outline: &Outline, class: &str) -> Option<Target> {
    let constructor = outline.functions.iter().find(|it| is_member(it, class, "create"))?;
    let aliases = Aliases::of(outline);
    let receiver = bare(&aliases.resolve(&constructor.result));
    let defined: Vec<_> = captured(pattern!(r"\bstruct\s+(\w+)\s*\{"), &outline.code).collect();
    let is_leetcodes = |name: &&str| {
        !defined.contains(name)
            || constructor.parameters.iter().any(|it| mentions(&it.type_name, name))
    };
    let objects = ["ListNode", "TreeNode", "NestedInteger"].into_iter().filter(is_leetcodes);
    let known = Vec::from_iter(objects.chain(["struct"]));
    let method = |function: &Function| {
        let mut method = aliases.resolved(function);
        let takes_object =
            method.parameters.first().is_some_and(|it| bare(&it.type_name) == receiver);
        method.parameters = method.parameters.split_off(usize::from(takes_object));
        let is_named = letters(&method.name).starts_with(&letters(class))
            && !is_member(function, class, "free");
        let is_readable = has_only_values(&method, &known) && Signature::of(&method).is_ok();
        let is_compiled =
            conditions_around(function, outline) <= conditions_around(constructor, outline);
        (takes_object && is_named && is_readable && is_compiled).then_some(method)
    };
    // The object is only handed back to its methods, so its type is of no concern.
    let constructor = Function { result: "void".into(), ..constructor.clone() };
    let functions = [constructor].into_iter().chain(outline.functions.iter().filter_map(method));
    Some(Target { class: Some(class.to_owned()), functions: functions.collect() })
}

fn bare(written: &str) -> String {
    pattern!(r"\b(?:const|static|inline|struct)\b|\s").replace_all(written, "").into_owned()
}

fn letters(name: &str) -> String {
    name.replace('_', "").to_lowercase()
}

fn is_member(function: &Function, class: &str, name: &str) -> bool {
    letters(&function.name) == letters(class) + name
}

/// The body of `banrye_call`. The first of `signatures` is the constructor's.
pub fn write(outline: &Outline, signatures: &[Signature], interface: &Interface) -> String {
    let (mut reads, mut runs) = (String::new(), String::new());
    for (place, signature) in signatures.iter().enumerate() {
        let call = Call::new(signature, (place > 0).then_some("banrye_object"), interface);
        let count = signature.arguments().count();
        let (is_next, run) = match place {
            0 => (
                format!("banrye_at == 0 && banrye_takes({count}, 0)"),
                format!("banrye_object = {}", call.run),
            ),
            _ => (format!("banrye_is_call({:?}, {count})", signature.name), call.run),
        };
        reads += &format!(
            "if ({is_next}) {{\nbanrye_in = banrye_begin_step(banrye_steps + banrye_at, {place}, {count});\n{}}} else ",
            call.reads
        );
        runs += &format!(
            "case {place}: {{\n{run}{}break;\n}}\n",
            call.write.as_deref().unwrap_or(WRITE_NULL)
        );
    }
    let class = interface.class.as_deref().unwrap_or_default();
    let free = outline
        .functions
        .iter()
        .find(|it| is_member(it, class, "free") && it.parameters.len() == 1);
    let free = free.map_or(String::new(), |it| format!("{}(banrye_object);\n", it.name));
    let extra = usize::from(signatures.iter().any(Signature::wants_shape));
    format!(
        "banrye_size banrye_calls = banrye_read_array() - {extra}, banrye_at;
struct banrye_step *banrye_steps = banrye_new_steps(banrye_calls);
struct banrye_input *banrye_in;
void *banrye_object = 0;
for (banrye_at = 0; banrye_at < banrye_calls; banrye_at++) {{
{reads}{{ banrye_misfit(\"other\"); }}
}}
const char *banrye_shapes = banrye_peek();
if (!banrye_start_call()) return;
banrye_open_array();
for (banrye_at = 0; banrye_at < banrye_calls; banrye_at++) {{
const char *banrye_shape = banrye_next_shape(&banrye_shapes);
banrye_in = banrye_steps[banrye_at].banrye_inputs;
(void)banrye_in, (void)banrye_shape;
switch (banrye_steps[banrye_at].banrye_method) {{\n{runs}}}
}}
banrye_close_array();
{free}banrye_end_call(banrye_object);"
    )
}
