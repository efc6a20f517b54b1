//! The keys of `problem.toml` that an import sets.

use toml_edit::Value;

use super::Imported;
use crate::model::{MB, NodeShape, OtherAnswer};

pub fn keys(imported: &Imported) -> Vec<(&'static str, Value)> {
    let time = |millis: u128| match millis % 1000 {
        0 => format!("{}s", millis / 1000),
        _ => format!("{millis}ms"),
    };
    let size = |bytes: u64| match bytes % MB {
        0 => format!("{}MB", bytes / MB),
        _ => format!("{}KB", bytes.div_ceil(1024)),
    };
    // A limit that `problem.toml` cannot hold would break the problem.
    let millis =
        imported.time_limit.map(|time| time.as_millis()).filter(|it| (1..=86_400_000).contains(it));
    let bytes = imported.memory_limit.filter(|it| (1..=MB * MB).contains(it));
    let names = Some(&imported.parameters).filter(|names| !names.is_empty());
    let node = NodeShape::NAMES.iter().find(|(_, shape)| Some(*shape) == imported.node);
    let others = &imported.also_accepted;
    let keys = [
        ("title", imported.title.as_deref().map(Value::from)),
        ("url", imported.url.as_deref().map(Value::from)),
        ("judge", imported.platform.map(|it| it.name().into())),
        ("allowances", imported.no_allowances.then(|| false.into())),
        ("time_limit", millis.map(|it| time(it).into())),
        ("memory_limit", bytes.map(|it| size(it).into())),
        ("input_file", imported.input_file.as_deref().map(Value::from)),
        ("output_file", imported.output_file.as_deref().map(Value::from)),
        ("checker", imported.checker.map(Value::from)),
        ("tolerance", imported.tolerance.filter(|it| (0.0..1.0).contains(it)).map(Value::from)),
        ("style", imported.style.map(|it| it.name().into())),
        ("parameters", names.map(Value::from_iter)),
        ("returns_length", imported.returns_length.then(|| true.into())),
        ("returns_copy", imported.returns_copy.then(|| true.into())),
        ("node", node.map(|&(name, _)| name.into())),
        ("several_answers", imported.several_answers.then(|| true.into())),
        ("also_accepted", (!others.is_empty()).then(|| others.iter().map(other_answer).collect())),
        ("quotes_optional", imported.quotes_optional.then(|| true.into())),
    ];
    keys.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
}

fn other_answer(OtherAnswer { arguments, output }: &OtherAnswer) -> Value {
    let input = Vec::from_iter(arguments.iter().map(ToString::to_string)).join("\n");
    Value::from_iter([("input", input), ("output", output.to_string())])
}
