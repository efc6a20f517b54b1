//! What an older Go lacks of that which the judges have.

use super::grammar;
use crate::lang::Toolchain;
use crate::lang::outline::{Outline, mentions};
use crate::lang::scan::{captured, pattern};
use crate::message::{Message, build as say};

/// The minor version with generics, and the one with `min`, `max` and `clear`.
const GENERICS: u32 = 18;
const BUILT_INS: u32 = 21;

/// Words of the compiler, and the minor version from which it no longer says them of legal code.
const LATER_FEATURES: [(&str, u32); 13] = [
    ("cannot find package \"slices\"", 21),
    ("cannot find package \"maps\"", 21),
    ("cannot find package \"cmp\"", 21),
    ("undefined: min\n", 21),
    ("undefined: max\n", 21),
    ("undefined: clear\n", 21),
    ("cannot find package \"math/rand/v2\"", 22),
    ("undefined: slices.Concat", 22),
    ("undefined: cmp.Or", 22),
    ("cannot find package \"iter\"", 23),
    ("undefined: slices.Sorted", 23),
    ("undefined: slices.Collect", 23),
    ("undefined: slices.Repeat", 23),
];

fn minor(toolchain: &Toolchain) -> Option<u32> {
    captured(pattern!(r"\bgo1\.(\d+)"), &toolchain.version).next()?.parse().ok()
}

/// Stand-ins for `min` and `max`, where this Go can express them and does not have them.
pub fn missing_built_ins(toolchain: &Toolchain, outline: &Outline) -> String {
    if !minor(toolchain).is_some_and(|minor| (GENERICS..BUILT_INS).contains(&minor)) {
        return String::new();
    }
    let is_lacking = |&(name, _): &(&str, char)| {
        mentions(&outline.code, name)
            && !grammar::declares(outline, name)
            && !mentions(&outline.other_code, name)
    };
    let definition = |(name, sign)| {
        include_str!("extreme.template").replace("NAME", name).replace('?', &String::from(sign))
    };
    [("min", '<'), ("max", '>')].into_iter().filter(is_lacking).map(definition).collect()
}

/// Says so where a build failed in these words because this Go is too old.
pub fn too_old(words: &str, toolchain: &Toolchain) -> Option<Message> {
    let over_integer = pattern!(r"cannot range over .*(?:type u?int\d*\)|untyped int constant)");
    let over_function = pattern!(r"cannot range over .*type func\(yield ");
    let in_constant = pattern!(r"\b(?:min|max)\(.*(?:is not|must be) constant");
    let patterns = [(in_constant, BUILT_INS), (over_integer, 22), (over_function, 23)];
    let matched = patterns.into_iter().filter(|(it, _)| it.is_match(words)).map(|(_, minor)| minor);
    let said =
        LATER_FEATURES.into_iter().filter(|(it, _)| words.contains(it)).map(|(_, minor)| minor);
    let (needed, own) = (matched.chain(said).max()?, minor(toolchain)?);
    (own < needed).then(|| say::old_go(format!("1.{needed}"), format!("1.{own}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_go_that_lacks_the_feature_is_blamed() {
        let blames = |words, version| too_old(words, &Toolchain::new("go", version)).is_some();
        let over_integer = "./s.go:2:17: cannot range over n (variable of type int)\n";
        assert!(blames(over_integer, "go version go1.21.3 linux/amd64"));
        assert!(!blames(over_integer, "go version go1.22.0 linux/amd64"));
        assert!(!blames("./s.go:2:17: undefined: minimum\n", "go version go1.19 linux/amd64"));
    }
}
