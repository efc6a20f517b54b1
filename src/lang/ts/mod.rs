//! TypeScript, on Node.js. Its types are taken out and not checked, and what is left runs as JavaScript.

mod erase;
mod modules;
mod values;

use std::path::{Path, PathBuf};

use super::harness::Harnesses;
use super::js::{self, NODE};
use super::outline::{Grammar, Outline};
use super::{Blueprint, Spec};
use crate::message::Message;
use crate::model::Style;

static GRAMMAR: Grammar = Grammar {
    language: || tree_sitter_typescript::LANGUAGE_TYPESCRIPT.into(),
    ..js::grammar::JAVASCRIPT
};

const LOADER: &str = "--require={driver}/typescript.js";

pub static SPEC: Spec = Spec {
    id: "ts",
    name: "TypeScript",
    extensions: &["ts"],
    skeletons: (include_str!("program.skeleton"), Some(include_str!("function.skeleton"))),
    sample: "const shown: number = NUMBER;\nconsole.log(shown);\n",
    build: &["{tool}", "{driver}/typescript.js"],
    run: &[NODE[0], NODE[1], NODE[2], NODE[3], LOADER, NODE[4], "{source}"],
    local_files,
    harnesses: Some(&HARNESSES),
    refine,
    ..js::ON_NODE
};

static HARNESSES: Harnesses = Harnesses { grammar: &GRAMMAR, ..js::HARNESSES };

fn refine(blueprint: &mut Blueprint, style: Option<Style>) -> Result<(), Message> {
    let typed = Outline::parse(&GRAMMAR, &blueprint.source().text);
    blueprint.source().text = modules::as_commonjs(&erase::types(&typed), true);
    for file in blueprint.sources.iter_mut().skip(1).filter(|file| file.copy.ends_with(".ts")) {
        let erased = erase::types(&Outline::parse(&GRAMMAR, &file.text));
        file.text = modules::as_commonjs(&erased, false);
    }
    let copies = blueprint.sources.iter().map(|file| format!("{{dir}}/{}", file.copy));
    blueprint.recipe.steps[0].extend(copies.filter(|copy| copy.ends_with(".ts")));

    let node = SPEC.run.strip_suffix(&["{source}"]).unwrap_or(SPEC.run);
    js::refine(blueprint, style, node, Some(&typed))?;
    if blueprint.style == Style::Stdio {
        modules::allow_await(&mut blueprint.source().text);
    }
    Ok(())
}

/// An import may name a TypeScript file by the JavaScript that would be made of it.
fn local_files(path: &Path, text: &str) -> Vec<PathBuf> {
    let stems = js::local_names(text).map(|name| name.strip_suffix(".js").unwrap_or(name));
    let endings = ["", ".ts", ".js", ".json", "/index.ts", "/index.js"];
    stems
        .flat_map(|stem| endings.map(|ending| path.with_file_name(format!("{stem}{ending}"))))
        .collect()
}
