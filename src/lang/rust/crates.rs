//! A lone file that uses crates which AtCoder provides. It gets a Cargo package of its own.

use super::cargo;
use crate::lang::scan::{captured, pattern};
use crate::lang::{Blueprint, native};

pub const BINARY: &str = "solver";

/// Each is a package, its version and its features, as in AtCoder's Rust 1.70 environment.
const CRATES: &str = "ac-library-rs@0.1.1 alga@0.9.3 amplify@3.14.2 argio@0.2.0 ascii@1.1.0 az@1.2.1 \
    bitset-fixed@0.1.0 bitvec@1.0.1 bstr@1.6.0 btreemultimap@0.1.1 counter@0.5.7 easy-ext@1.0.1 \
    either@1.8.1 fixedbitset@0.4.2 getrandom@0.2.10 glidesort@0.1.2 hashbag@0.1.11 im-rc@15.1.0 \
    indexing@0.4.1 indexmap@2.0.0 itertools@0.11.0 itertools-num@0.1.3 lazy_static@1.4.0 libm@0.2.7 \
    maplit@1.0.2 memoise@0.3.2 multimap@0.9.0 multiversion@0.7.2 nalgebra@0.32.3 ndarray@0.15.6 \
    num@0.4.1 num-bigint@0.4.3 num-complex@0.4.3 num-derive@0.4.0 num-integer@0.1.45 num-iter@0.1.43 \
    num-rational@0.4.1 num-traits@0.2.15 omniswap@0.1.0 once_cell@1.18.0 ordered-float@3.7.0 \
    pathfinding@4.3.0 permutohedron@0.2.4 petgraph@0.6.3 proconio@0.4.5+derive \
    rand@0.8.5+small_rng+min_const_gen rand_chacha@0.3.1 rand_core@0.6.4 rand_distr@0.4.3 rand_hc@0.3.2 \
    rand_pcg@0.3.1 recur-fn@2.2.0 regex@1.9.1 rustc-hash@1.1.0 \
    smallvec@1.11.0+const_generics+const_new+write+union static_assertions@1.1.0 superslice@1.0.0 \
    tap@1.0.1 text_io@0.1.12 varisat@0.2.2";

/// Has Cargo build the solver, if it uses any of these crates and its flags bring none of their own.
pub fn refine(blueprint: &mut Blueprint, code: &str) -> bool {
    let dependencies = dependencies(code);
    if dependencies.is_empty() || native::has_flag(blueprint, "--extern") {
        return false;
    }
    // Cargo looks for a workspace in the folders above, unless the package is one itself.
    let manifest = format!(
        "[workspace]\n[package]\nname = '{BINARY}'\nversion = '0.0.0'\nedition = '2021'\n\
         [[bin]]\nname = '{BINARY}'\npath = {}\n[dependencies]\n{dependencies}",
        toml::Value::from(blueprint.source().copy.as_str())
    );
    blueprint.recipe.files.push(("Cargo.toml".into(), manifest));
    cargo::build(blueprint, "Cargo.toml", BINARY);
    true
}

/// The lines of a manifest for the crates that `code` names. A module of its own is no crate.
fn dependencies(code: &str) -> String {
    let paths = pattern!(r"(?:^|[^:\w])(?:::)?(\w+)::");
    let mut named: Vec<_> = captured(paths, code).collect();
    named.extend(captured(pattern!(r"\b(?:use|extern\s+crate)\s+(\w+)\s*(?:;|as\b)"), code));
    let own: Vec<_> = captured(pattern!(r"\bmod\s+(\w+)"), code).collect();
    let line = |entry: &str| {
        let (package, rest) = entry.split_once('@')?;
        let name = package.trim_end_matches("-rs").replace('-', "_");
        let mut parts = rest.split('+');
        let (version, features) = (parts.next()?, Vec::from_iter(parts));
        let is_used = named.contains(&&*name) && !own.contains(&&*name) && !is_of_std(code, &name);
        is_used
            .then(|| format!("{package} = {{ version = '{version}', features = {features:?} }}\n"))
    };
    CRATES.split(' ').filter_map(line).collect()
}

/// Whether the name is that of a module of the standard library, as in `use std::{io, num::Wrapping}`.
fn is_of_std(code: &str, name: &str) -> bool {
    let count = |text: &str| text.matches(&format!("{name}::")).count();
    let within = pattern!(r"\buse\s+(?:std|core)::[^;]*").find_iter(code);
    matches!(name, "num" | "ascii")
        && within.map(|it| count(it.as_str())).sum::<usize>() == count(code)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_crates_that_the_file_does_not_have_itself_are_taken() {
        let names = |code| {
            Vec::from_iter(
                dependencies(code).lines().map(|it| it.split(' ').next().unwrap().to_owned()),
            )
        };
        assert_eq!(
            names("use ac_library::Dsu; fn f() { ::proconio::input!(); }"),
            ["ac-library-rs", "proconio"]
        );
        assert_eq!(names("#[macro_use] extern crate maplit; use num::Integer;"), ["maplit", "num"]);
        assert!(
            names("mod rand {} use rand::f; use std::{io, num::Wrapping}; std::ascii::x;")
                .is_empty()
        );
    }
}
