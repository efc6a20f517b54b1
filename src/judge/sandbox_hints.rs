//! Explains a failure that comes of reaching outside the solver's folder.
//!
//! The kernel tells only the solver of a refusal, so the evidence is its standard error or its source.

use std::path::Path;

use crate::message::{Message, judge as say};
use crate::model::{Artifact, Excerpt, MB, NamedFiles};
use crate::sys;
use crate::text::decode;

/// All the signs here are in lower case.
const REFUSED: [&str; 5] =
    ["permission denied", "permissiondenied", "accessdenied", "eacces", "operation not permitted"];
const NAME_LOOKUP: [&str; 4] =
    ["failure in name resolution", "eai_again", "unknownhostexception", "could not resolve host"];
const NETWORK: [&str; 7] = ["socket", "connect", "dial ", "tcp", "udp", "listen ", "urlopen"];
const NOT_PERMITTED: [&str; 2] = ["eperm", "operation not permitted"];

pub fn hint(artifact: &Artifact, stderr: Option<&Excerpt>) -> Option<Message> {
    let is_contained = artifact.sandbox.is_some();
    if let Some(rule) = stderr.filter(|_| is_contained).and_then(broken_rule) {
        return Some(say::hint_denied(rule, say::sandbox_risk()));
    }
    if stderr.is_some_and(misses_a_file) {
        return Some(say::hint_opens_a_file());
    }
    // A command may name a file of any size, and a large one is no source.
    let (copy, _) = artifact.aliases.first()?;
    let source = decode::read(copy.as_ref(), MB).ok()?;
    let NamedFiles { inputs, outputs, .. } = &artifact.named_files;
    match opened_file(&source)? {
        file if inputs.iter().chain(outputs).any(|given| given == file) => None,
        file if Path::new(file).is_relative() => {
            Some(say::hint_opens_relative(file, say::sandbox_risk()))
        }
        file => is_contained.then(|| say::hint_opens_absolute(file, say::sandbox_risk())),
    }
}

fn misses_a_file(stderr: &Excerpt) -> bool {
    let words = format!("{}\n{}", stderr.head, stderr.tail).to_lowercase();
    words.contains("no such file or directory") || words.contains("nosuchfileexception")
}

fn broken_rule(stderr: &Excerpt) -> Option<Message> {
    let words = format!("{}\n{}", stderr.head, stderr.tail).to_lowercase();
    let has = |signs: &[&str]| signs.iter().any(|sign| words.contains(sign));
    // A path in the refusal itself outweighs any word in the trace around it.
    let names_a_file = words.lines().any(|line| {
        REFUSED.iter().any(|sign| line.contains(sign))
            && line.contains('/')
            && !line.contains("tcp")
    });
    if has(&NAME_LOOKUP) || (has(&REFUSED) && !names_a_file && has(&NETWORK)) {
        Some(say::rule_network())
    } else if has(&["kill"]) && has(&NOT_PERMITTED) {
        Some(say::rule_signals())
    } else if names_a_file {
        Some(say::rule_files())
    } else {
        has(&REFUSED).then(say::rule_any)
    }
}

/// The first file that C's `freopen` or `fopen` is called on, since they fail without a word.
/// Calls under an `#if` are for the author's own machine.
fn opened_file(source: &str) -> Option<&str> {
    let mut depth = 0_usize;
    source.lines().map(str::trim_start).find_map(|line| {
        depth += usize::from(line.starts_with("#if"));
        depth = depth.saturating_sub(usize::from(line.starts_with("#endif")));
        let code = line.split("//").next().filter(|_| depth == 0)?;
        let (_, rest) = code.split_once("freopen(").or_else(|| code.split_once("fopen("))?;
        let (file, _) = rest.trim_start().strip_prefix('"')?.split_once('"')?;
        (!sys::is_virtual(file.as_ref())).then_some(file)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_live_calls_on_real_files_count() {
        let dead = "// fopen(\"a\", \"r\");\n#ifdef LOCAL\nfreopen(\"b\", \"r\", stdin);\n#endif\n\
                    fopen(\"/dev/stdin\", \"r\");\n";
        assert_eq!(opened_file(dead), None);
        assert_eq!(opened_file(&format!("{dead} freopen( \"c\", \"r\", stdin);")), Some("c"));
    }
}
