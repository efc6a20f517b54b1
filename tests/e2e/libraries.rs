//! The libraries that a repository holds, or that a judge provides.

use crate::support::{Project, fixture, needs};

fn sum(solver: (&str, &str)) -> Project {
    let project = Project::new();
    project.problem("sum", solver, &[("1 2\n", "3\n")]);
    project
}

#[test]
fn ac_library_is_found_in_the_repository_and_an_edit_to_it_counts() {
    needs!("g++");
    let project = sum((
        "a.cpp",
        "#include <atcoder/all>\n#include <cstdio>\nint main() { printf(\"%d\", THREE); }",
    ));
    project
        .judge(&[])
        .has_verdicts(&[("null", "CE")])
        .prints("git clone https://github.com/atcoder/ac-library");
    for (value, verdict) in [(3, "AC"), (4, "WA")] {
        project.file("vendor/acl-1.5/atcoder/all", format!("#define THREE {value}\n"));
        project.judge(&[]).has_verdicts(&[("1", verdict)]);
    }
}

#[test]
#[cfg_attr(windows, ignore = "it runs a script for bash")]
fn a_compiler_without_bits_stdc_gets_one() {
    needs!("g++");
    let project = sum((
        "a.cpp",
        "#define N 3\n#include <bits/stdc++.h>\nint main() { std::cout << std::gcd(N, 6); }",
    ));
    // The compiler's own folders of C++ headers, as links, less that one.
    let folders = "g++ -E -v -x c++ /dev/null 2>&1 | grep '^ /.*c++' | grep -v cc1plus";
    let copy = format!(
        "mkdir .std; for it in $({folders}); do cp -rsn $it/* .std; done; rm .std/bits/stdc++.h"
    );
    project.shell(&copy).exits(0);
    project.file("banrye.toml", "[language.cpp]\nflags = ['-nostdinc++', '-isystem', '.std']");
    project.judge(&[]).has_verdicts(&[("1", "AC")]);
}

#[test]
fn a_lone_rust_file_is_built_with_atcoders_crates() {
    sum(("a.rs", fixture!("programs/libraries/sum.rs"))).judge(&[]).has_verdicts(&[("1", "AC")]);
}

#[test]
#[cfg_attr(windows, ignore = "it runs a script for bash")]
fn a_projects_virtual_environment_is_used() {
    needs!("python3");
    let project = sum(("a.py", "import three\nprint(three.VALUE)\n"));
    project.shell("python3 -m venv --without-pip .venv").exits(0);
    project.judge(&["."]).exits(1).prints(".venv/bin/python -m pip install three");
    project.shell("echo 'VALUE = 3' > $(echo .venv/lib/*/site-packages)/three.py").exits(0);
    project.judge(&["."]).has_verdicts(&[("1", "AC")]);
}

#[test]
fn a_projects_node_modules_are_used() {
    needs!("node");
    let project = sum(("a.js", "console.log(require('three'));"));
    project.file("cases/sum/b.mjs", "import three from 'three';\nconsole.log(three);");
    project.judge(&["."]).exits(1).prints("npm install three");
    project.file("node_modules/three/index.js", "module.exports = 3;");
    project.judge(&["."]).has_verdicts(&[("1", "AC"), ("1", "AC")]);
}
