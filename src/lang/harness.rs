//! A harness stands in for the part of a judge that a solver does not see. It is code in the
//! solver's language that is added after the solver, and whose function `harness` is called in its place.

use std::path::PathBuf;

use super::outline::{Grammar, Outline, mentions};
use super::scan::{captured, pattern};
use super::{Blueprint, Spec, sources};
use crate::message::{Message, build, calls};

/// A language's harnesses for what LeetCode commonly provides.
pub struct Harnesses {
    pub grammar: &'static Grammar,
    /// It defines `isBadVersion`, and takes `n` and `bad`.
    pub is_bad_version: &'static str,
    /// It defines `guess`, and takes `n` and `pick`.
    pub guess: &'static str,
    /// It takes a tree, has one `Codec` serialize it, and returns what another one deserializes.
    pub codec: &'static str,
}

/// The [`Harnesses`] in the files beside the calling module.
macro_rules! harnesses {
    ($grammar:expr) => {
        Harnesses {
            grammar: $grammar,
            is_bad_version: include_str!("is_bad_version.harness"),
            guess: include_str!("guess.harness"),
            codec: include_str!("codec.harness"),
        }
    };
}
pub(super) use harnesses;

/// Adds the one of the problem's `files` that is in the solver's language.
pub fn add_own(blueprint: &mut Blueprint, spec: &Spec, files: &[PathBuf]) -> Result<(), Message> {
    let is_in_language = |file: &&PathBuf| {
        let extension = file.extension().unwrap_or_default();
        spec.extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
    };
    if let Some(file) = files.iter().find(is_in_language) {
        append(blueprint, &sources::read(file)?.text);
    }
    Ok(())
}

/// Adds the built-in harness that the solver calls for, unless it has the problem's own.
pub fn add_built_in(blueprint: &mut Blueprint, harnesses: &Harnesses) {
    let text = &blueprint.sources[0].text;
    let may_need_one =
        ["BadVersion", "bad_version", "guess", "eserialize", "ecode"].map(|it| text.contains(it));
    if blueprint.harness_start.is_some()
        || blueprint.class.is_some()
        || !may_need_one.contains(&true)
    {
        return;
    }
    let outline = Outline::parse(harnesses.grammar, text);
    let is_named = |name: &str, wanted: &str| name.replace('_', "").eq_ignore_ascii_case(wanted);
    let defines = |wanted| outline.functions.iter().any(|it| is_named(&it.name, wanted));
    let uses = |names: &[&str]| names.iter().any(|name| mentions(&outline.code, name));
    let has_solution_class = outline.functions.iter().any(|it| it.is_in_solution_class());

    if uses(&["isBadVersion", "IsBadVersion"]) && !defines("isbadversion") {
        append(blueprint, harnesses.is_bad_version);
    } else if defines("guessnumber") && uses(&["guess"]) && !defines("guess") {
        append(blueprint, harnesses.guess);
    } else if defines("serialize") && defines("deserialize") && mentions(text, "TreeNode") {
        let has_other_entry = has_solution_class || defines("solution") || uses(&["children"]);
        if !has_other_entry && !is_helper_of_another(&outline) {
            append(blueprint, harnesses.codec);
        }
    } else if blueprint.is_leetcode && defines("encode") && defines("decode") {
        // Either half alone would be called, and its result held against the round trip's.
        let is_half = |name: &str| is_named(name, "encode") || is_named(name, "decode");
        let mut others =
            outline.functions.iter().filter(|it| !is_half(&it.name) && it.name != "main");
        let uses_half = pattern!(r"(?i)\b(?:en|de)code\b");
        if !others.any(|it| uses_half.is_match(&outline.code[it.range.clone()])) {
            blueprint.skip(calls::round_trip());
        }
    }
}

/// Whether a function that is no part of the codec uses both of its halves.
fn is_helper_of_another(outline: &Outline) -> bool {
    outline.functions.iter().filter(|function| function.name != "main").any(|function| {
        let code = &outline.code[function.range.clone()];
        mentions(code, "serialize") && mentions(code, "deserialize")
    })
}

/// A LeetCode solver with no `Solution` and no listed calls has a class that the judge drives in a
/// way of its own. That is not the solver's fault, as `why` would say it is.
pub fn skip_unknown_class(blueprint: &mut Blueprint, why: Message) -> Result<(), Message> {
    let text = &blueprint.sources[0].text;
    let has_no_entry =
        why.code() == build::nothing_to_call("").code() && !mentions(text, "Solution");
    let classes =
        captured(pattern!(r"(?m)^(?:public |pub )?(?:class|struct|type) ([A-Z]\w*)"), text);
    let class = classes.last().filter(|_| blueprint.is_leetcode && has_no_entry).ok_or(why)?;
    blueprint.skip(calls::unknown_class(class));
    Ok(())
}

fn append(blueprint: &mut Blueprint, harness: &str) {
    blueprint.source().text += "\n";
    blueprint.harness_start = Some(blueprint.source().text.len());
    blueprint.source().text += harness;
}
