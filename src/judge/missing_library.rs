//! Gives the command that installs a library, where a compiler or a runtime says that it is missing.

use crate::message::{Message, judge as say};
use crate::text::shell::shell_program;

/// The start of a header's name, and the command that brings it.
const HEADERS: [(&str, &str); 4] = [
    ("atcoder/", "git clone https://github.com/atcoder/ac-library"),
    ("testlib.h", "git clone https://github.com/MikeMirzayanov/testlib"),
    ("boost/", "apt install libboost-dev"),
    ("gmp", "apt install libgmp-dev"),
];

/// The Python modules that are installed under another name.
const PACKAGES: [(&str, &str); 3] = [
    ("atcoder", "ac-library-python"),
    ("sklearn", "scikit-learn"),
    ("more_itertools", "more-itertools"),
];

/// The versions of Go's library of containers that LeetCode has, and where each lies in `GOPATH`.
const GODS: [(&str, &str); 2] = [("v1.18.1", "gods"), ("v2.0.0-alpha", "gods/v2")];

/// Names that some compilers declare with `<iostream>`, and the headers that GCC wants for them.
const STANDARD_NAMES: [(&str, &str); 4] = [
    ("algorithm", "sort reverse max_element min_element rotate unique next_permutation count find"),
    ("climits", "INT_MAX INT_MIN LLONG_MAX LLONG_MIN LONG_MAX LONG_MIN"),
    ("cmath", "sqrt pow log2 ceil floor"),
    ("vector", "vector"),
];

/// `program` is the runtime that said `words`, if one did.
pub fn hint(words: &str, program: Option<&str>) -> Option<Message> {
    let name_after = |sign: &str| {
        let rest = words.split_once(sign)?.1;
        let end = rest.find(|c: char| !c.is_ascii_alphanumeric() && !"_-./@".contains(c))?;
        Some(&rest[..end])
            .filter(|name| name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '@'))
    };
    if let Some(module) = name_after("No module named '") {
        let module = module.split('.').next()?;
        let package =
            PACKAGES.iter().find(|(own, _)| *own == module).map_or(module, |(_, package)| package);
        let python = shell_program(program.unwrap_or("python3"));
        return Some(say::hint_install(module, format!("{python} -m pip install {package}")));
    }
    if let Some(module) =
        name_after("Cannot find module '").or_else(|| name_after("Cannot find package '"))
    {
        let parts = if module.starts_with('@') { 2 } else { 1 };
        let package = Vec::from_iter(module.split('/').take(parts)).join("/");
        return Some(say::hint_install(&package, format!("npm install {package}")));
    }
    if let Some(name) = name_after("use `cargo add ") {
        return Some(say::hint_install(name, format!("cargo add {name}")));
    }
    if let Some(package) = name_after("cannot find package \"github.com/emirpasic/gods/") {
        let (tag, folder) = if package.starts_with("v2/") { GODS[1] } else { GODS[0] };
        let place = format!("\"$(go env GOPATH)/src/github.com/emirpasic/{folder}\"");
        let command = format!("git clone -b {tag} https://github.com/emirpasic/gods {place}");
        return Some(say::hint_install(folder, command));
    }
    for (header, names) in STANDARD_NAMES {
        if let Some(name) =
            names.split(' ').find(|it| words.contains(&format!("‘{it}’ was not declared")))
        {
            return Some(say::hint_include(name, header));
        }
    }
    // GCC gives the header's name as it is, and Clang in quotes.
    let header = name_after("fatal error: ").or_else(|| name_after("fatal error: '"))?;
    let (_, command) = HEADERS.iter().find(|(start, _)| header.starts_with(start))?;
    Some(say::hint_install(header, command))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_gets_its_own_command_and_a_local_file_none() {
        let command = |words| hint(words, Some("/v/bin/python")).map(|it| it.to_string());
        for (words, end) in [
            ("No module named 'atcoder.dsu'", "/v/bin/python -m pip install ac-library-python"),
            ("Error: Cannot find module '@a/b/c'", "npm install @a/b"),
            (
                "help: if you wanted to use a crate named `x`, use `cargo add x` to add it",
                "cargo add x",
            ),
            (
                "cannot find package \"github.com/emirpasic/gods/v2/utils\" in",
                "emirpasic/gods/v2\"",
            ),
            ("error: ‘INT_MAX’ was not declared in this scope", "`#include <climits>`."),
            ("a.cpp:1:10: fatal error: 'boost/x.hpp' file not found", "apt install libboost-dev"),
        ] {
            assert!(command(words).unwrap().ends_with(end), "{words}");
        }
        for words in
            ["Cannot find module './a'", "fatal error: mine.h: No such", "No module named '-r x'"]
        {
            assert_eq!(command(words), None);
        }
    }
}
