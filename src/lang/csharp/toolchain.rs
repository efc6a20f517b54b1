//! The two toolchains. The SDK's compiler is called directly, since MSBuild is slow and wants the network.

use std::fs;
use std::path::{Path, PathBuf};

use super::COMPILE;
use crate::lang::outline::{Outline, children};
use crate::lang::scan::{captured, pattern};
use crate::lang::{Ask, Recipe, Toolchain, words};
use crate::message::{Message, build as say};

const DOTNET_ENVIRONMENT: [(&str, &str); 6] = [
    // These two would make sockets in the temporary folder, and a huge file in memory.
    ("DOTNET_EnableDiagnostics", "0"),
    ("DOTNET_EnableWriteXorExecute", "0"),
    // Without these, garbage piles up to the size of the processor's cache, and counts as memory.
    ("DOTNET_GCgen0size", "0x400000"),
    ("DOTNET_GCConserveMemory", "5"),
    // Without this, large arrays are collected only once the limit has been passed.
    ("DOTNET_GCHeapHardLimit", "{memory_hex}"),
    ("DOTNET_TieredPGO", "0"),
];
const MONO_ENVIRONMENT: [(&str, &str); 3] = [
    ("MONO_DISABLE_SHARED_AREA", "1"),
    ("MONO_GC_PARAMS", "major=marksweep,soft-heap-limit={memory_mb}m"),
    // After a crash it would start a debugger, and write a report.
    ("MONO_DEBUG", "no-gdb-backtrace"),
];

/// Kinds of node that Mono's compiler does not know, each with an example.
const NEWER_SYNTAX: [(&str, &str); 14] = [
    ("local_function_statement", "void F() { void G() {} }"),
    ("global_statement", "Console.WriteLine(); // outside any class"),
    ("switch_expression", "x switch { }"),
    ("range_expression", "a[1..]"),
    ("collection_expression", "[1, 2]"),
    ("implicit_object_creation_expression", "new()"),
    ("record_declaration", "record"),
    ("file_scoped_namespace_declaration", "namespace N;"),
    ("negated_pattern", "is not"),
    ("or_pattern", "is 1 or 2"),
    ("and_pattern", "is > 1 and < 9"),
    ("relational_pattern", "is > 1"),
    ("recursive_pattern", "is { }"),
    ("raw_string_literal", "\"\"\""),
];

pub fn inspect(program: &str, ask: Ask<'_>) -> Option<Toolchain> {
    if Path::new(program).file_stem()? == "dotnet" {
        return inspect_dotnet(program, ask);
    }
    let beside = Path::new(program).with_file_name("mono");
    let mono = if beside.is_file() { beside } else { which::which("mono").ok()? };
    Some(Toolchain::new(program, &ask(&[program, "--version"])?).with("mono", mono.to_str()?))
}

/// `None` where only the runtime is installed.
fn inspect_dotnet(program: &str, ask: Ask<'_>) -> Option<Toolchain> {
    let sdks = ask(&[program, "--list-sdks"])?;
    let newest = pattern!(r"(?m)^((\d+\.\d+)\S+) \[(.+)\]").captures_iter(&sdks).last()?;
    let (_, [version, release, folder]) = newest.extract();
    let root = Path::new(folder).parent()?;
    let compiler = Path::new(folder).join(version).join("Roslyn/bincore/csc.dll");
    let of_release = |folder: &str| {
        let is_it = |path: &PathBuf| name(path).starts_with(&format!("{release}."));
        entries(&root.join(folder)).into_iter().rfind(is_it)
    };
    let pack = of_release("packs/Microsoft.NETCore.App.Ref")?.join(format!("ref/net{release}"));
    let toolchain = Toolchain::new(root.join("dotnet").to_str()?, &format!(".NET SDK {version}"));
    let toolchain = toolchain.with("csc", compiler.to_str()?).with("release", release);
    Some(toolchain.with("pack", pack.to_str()?))
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let listed = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths = Vec::from_iter(listed.map(|entry| entry.path()));
    paths.sort();
    paths
}

fn name(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}

pub fn is_dotnet(toolchain: &Toolchain) -> bool {
    toolchain.has("csc")
}

/// Puts the compiler before the recipe's step, and adds the files that `assembly` needs.
pub fn prepare(recipe: &mut Recipe, toolchain: &Toolchain, assembly: &str) {
    let compiler: &[&str] = match toolchain.facts.get("release") {
        Some(release) => {
            let settings = serde_json::json!({"runtimeOptions": {
                "framework": {"name": "Microsoft.NETCore.App", "version": format!("{release}.0")},
                "rollForward": "Major",
                "rollForwardToPreRelease": true,
                "configProperties": {
                    "System.GC.Concurrent": false,
                    "System.Globalization.Invariant": true,
                    "System.Globalization.PredefinedCulturesOnly": false,
                },
            }});
            recipe.files.push((format!("{assembly}.runtimeconfig.json"), settings.to_string()));
            let pack = entries(Path::new(&toolchain.facts["pack"]));
            let libraries = pack.iter().filter(|path| name(path).ends_with(".dll"));
            let references = libraries.map(|path| format!("-r:\"{}\"\n", path.display()));
            recipe.files.push(("references.rsp".into(), references.collect()));
            let quick = [
                ("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1"),
                ("DOTNET_TieredPGO", "0"),
                ("DOTNET_gcServer", "0"),
            ];
            recipe.env.extend(quick.map(|(name, value)| (name.into(), value.into())));
            &["{tool}", "{csc}", "-noconfig", "-fullpaths", "-debug:embedded", "@references.rsp"]
        }
        None => {
            &["{tool}", "-debug", "-codepage:utf8", "-langversion:latest", "-r:System.Numerics"]
        }
    };
    recipe.steps[0].splice(..0, words(&[compiler, &COMPILE].concat()));
}

/// The words that start an assembly.
pub fn runtime(toolchain: &Toolchain) -> Vec<String> {
    // Without these options Mono names no lines, or the last one of a method for each `throw`.
    let mono = ["{mono}", "--debug", "--optimize=-branch"];
    words(if toolchain.has("mono") { &mono } else { &["{tool}"] })
}

pub fn environment(toolchain: &Toolchain) -> impl Iterator<Item = (String, String)> + use<> {
    let pairs: &[_] = if is_dotnet(toolchain) { &DOTNET_ENVIRONMENT } else { &MONO_ENVIRONMENT };
    pairs.iter().map(|&(name, value)| (name.into(), value.into()))
}

/// An example of what the file has and Mono's compiler cannot read.
pub fn lacked_syntax(toolchain: &Toolchain, outline: &Outline) -> Option<&'static str> {
    if !toolchain.version.starts_with("Mono") || outline.has_syntax_error() {
        return None;
    }
    let mut pending = outline.top_level();
    while let Some(node) = pending.pop() {
        let text = &outline.code[node.byte_range()];
        let has_child = |kind| children(node).iter().any(|child| child.kind() == kind);
        match (node.kind(), NEWER_SYNTAX.iter().find(|(kind, _)| *kind == node.kind())) {
            (_, Some((_, example))) => return Some(example),
            ("prefix_unary_expression", _) if text.starts_with('^') => return Some("a[^1]"),
            ("postfix_unary_expression", _) if text.ends_with('!') => return Some("a!"),
            ("class_declaration", _) if has_child("parameter_list") => {
                return Some("class A(int b)");
            }
            _ => pending.extend(children(node)),
        }
    }
    ["??=", ">>>="].into_iter().find(|sign| outline.code.contains(sign))
}

/// Says so where a build failed in these words because Mono's library lacks a part of .NET's.
pub fn too_old(words: &str, toolchain: &Toolchain) -> Option<Message> {
    let lacked = pattern!(
        r"error CS(?:0103|0117|0246|1061): [^\n]*`(PriorityQueue|BitOperations|Int128|Span|ReadOnlySpan|MaxBy|MinBy|Order|OrderDescending|DistinctBy|Chunk|Log2|PopCount)'"
    );
    captured(lacked, words).next().filter(|_| !is_dotnet(toolchain)).map(say::old_csharp)
}
