use std::fs;

use super::*;
use crate::message::discover;
use crate::model::{Expectation, Origin};

struct Tree(tempfile::TempDir);

/// Empty files, separated by white space, in a folder `r`.
fn tree(files: &str) -> Tree {
    let tree = Tree(tempfile::tempdir().unwrap());
    files.split_ascii_whitespace().for_each(|file| tree.write(file, ""));
    tree
}

impl Tree {
    fn at(&self, path: &str) -> PathBuf {
        self.0.path().join("r").join(path)
    }

    fn write(&self, file: &str, text: &str) {
        fs::create_dir_all(self.at(file).parent().unwrap()).unwrap();
        fs::write(self.at(file), text).unwrap();
    }

    fn try_find(&self, paths: &str) -> Result<Found, Message> {
        find(&paths.split(' ').map(|path| self.at(path)).collect::<Vec<_>>())
    }

    fn find(&self, paths: &str) -> Found {
        self.try_find(paths).unwrap()
    }

    /// `problem: cases | solvers`, where a case without an output has a `?`.
    fn show(&self, paths: &str) -> Vec<String> {
        let show = |p: &Problem| {
            let mark = |paired| if paired { "" } else { "?" };
            let cases = p.cases.iter().map(|c| format!(" {}{}", c.id, mark(c.expected.is_some())));
            let solvers = p.solvers.iter().map(|solver| format!(" {}", solver.id));
            format!("{}:{} |{}", p.id, cases.collect::<String>(), solvers.collect::<String>())
        };
        self.find(paths).problems.iter().map(show).collect()
    }
}

#[test]
fn every_layout_pairs_and_each_file_leads_back_to_its_case() {
    for (input, output, id) in [
        ("test/a.in", "test/a.out", "test/a"),
        ("data/secret/g/h/a.in", "data/secret/g/h/a.ans", "data/secret/g/h/a"),
        ("in/a_1.txt", "out/a_1.txt", "in/a_1"),
        ("in/1.in", "out/1.in", "in/1"),
        ("IN/1.in", "Out/1.out", "IN/1"),
        ("input/input00.txt", "output/output00.txt", "input/input00"),
        ("I.1", "O.1", "I.1"),
        ("tests/01", "tests/01.a", "tests/01"),
        ("input.txt", "output.txt", "input"),
        ("Input1.TXT", "output1.txt", "Input1"),
        ("sample_input.txt", "sample_output.txt", "sample_input"),
        ("1.IN", "1.OUT", "1"),
        ("Big.in", "big.out", "Big"),
        ("1.in.txt", "1.out.txt", "1"),
        ("\u{1100}\u{1161}\u{2005}1.in", "가\u{2005}1.out", "가\u{2005}1"),
    ] {
        let tree = tree(&format!("p/{input} p/{output} p/sign-in.txt p/1000 p/Makefile.in p/s.py"));
        for path in ["", &format!("p/{input}"), &format!("p/{output}")] {
            assert_eq!(tree.show(path), [format!("p: {id} | s.py")], "{path}");
            assert_eq!(tree.find(path).warnings, []);
        }
    }
}

#[test]
fn problems_nest_in_natural_order_and_tools_folders_are_skipped() {
    let tree = tree(
        "1.in b/10/tests/10.in b/10/tests/2.in b/2/Problem.toml b/2/deep/1.in test/problem.toml
         .git/1.in target/1.in node_modules/x/1.in env/pyvenv.cfg env/x/1.in ._1.in joystick/1.in",
    );
    let all = [
        "r: 1? |",
        "b/2: |",
        "b/2/deep: 1? |",
        "b/10: tests/2? tests/10? |",
        "joystick: 1? | builtin",
        "test: |",
    ];
    assert_eq!(tree.show(""), all);
}

#[test]
#[cfg(target_os = "linux")]
fn nothing_is_dropped_in_silence() {
    use std::os::unix::fs::symlink;

    let tree = tree(
        "p/1.in p/1.out p/1.ans p/2.out p/3.in p/3.in.txt p/3.out p/a.in p/A.in p/a.out q/1.ans",
    );
    symlink("..", tree.at("p/up")).unwrap();
    symlink("p", tree.at("twin")).unwrap();
    assert_eq!(tree.show("p"), ["p: 1 3 3 (2) A? a |"]);
    assert_eq!(tree.show("p/1.out"), ["p: 1 |"]);
    let found = tree.find("");
    assert_eq!(found.problems.len(), 2);
    for warning in [
        discover::output_without_input(tree.at("p/2.out")),
        discover::output_without_input(tree.at("q/1.ans")),
        discover::two_outputs(tree.at("p/1.ans"), tree.at("p/1.out")),
        discover::same_id(tree.at("p/3.in.txt"), "3 (2)"),
        discover::link_loop(tree.at("p/up")),
    ] {
        assert!(found.warnings.iter().any(|it| it.message == warning), "{warning}");
    }
}

#[cfg(target_os = "linux")]
#[test]
#[cfg(target_os = "linux")]
fn names_that_are_not_utf8_keep_apart() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let tree = tree("p/s.py");
    for name in [&b"\xb0\xa1.in"[..], b"\xb0\xa1.out", b"\xfe.in", b"\xff.in", b"\xff.out"] {
        fs::write(tree.at("p").join(OsStr::from_bytes(name)), "").unwrap();
    }
    assert_eq!(tree.show(""), [r"p: \xfe? \xff 가 | s.py"]);
}

#[test]
fn solvers_match_by_place() {
    let tree = tree(
        "p/1.in p/a.PY p/check.cpp p/gen_big.py p/notes.md p/solutions/b.c p/Cargo.toml p/build.rs
         p/submissions/wrong_answer/c.py p/src/main.rs p/src/lib.rs p/src/bin/d.rs p/tests/e.py",
    );
    tree.write("p/problem.toml", "[[solver]]\nname = 'awk'\ncommand = ['awk']");
    let all =
        "p: 1? | a.PY solutions/b.c src/bin/d.rs src/main.rs submissions/wrong_answer/c.py awk";
    assert_eq!(tree.show(""), [all]);
    let problem = &tree.find("").problems[0];
    assert_eq!(problem.solvers[2].origin, Origin::CargoBin);
    assert_eq!(problem.solvers[4].expectation, Expectation::WrongAnswer);
    let ignored: Vec<_> = problem.ignored.iter().map(|(path, _)| path.clone()).collect();
    assert_eq!(ignored, ["p/check.cpp", "p/gen_big.py", "p/tests/e.py"].map(|path| tree.at(path)));
    assert_eq!(tree.show("p/src/bin/d.rs p/check.cpp"), ["p: 1? | src/bin/d.rs check.cpp"]);
}

#[test]
fn patterns_find_solvers_from_any_root() {
    let tree = tree(
        "cases/boj/100/1.in cases/boj/1000/1.in cases/합/1.in cases/합/own.py src/boj/1000.py
         src/100_fast.py src/합.py all/x/y/100/100.c all/100/1000.c",
    );
    let patterns =
        "['src/{problem}*.py', 'all/**/{problem}/{problem}.{c,cpp}', 'cases/{problem}/*.py']";
    tree.write("banrye.toml", &format!("solvers = {patterns}"));
    let all = [
        "boj/100: 1? | ../../../all/x/y/100/100.c ../../../src/100_fast.py",
        "boj/1000: 1? | ../../../src/boj/1000.py",
        "합: 1? | ../../src/합.py own.py",
    ];
    assert_eq!(tree.show("cases"), all);
    assert_eq!(tree.show("cases/boj/1000"), ["1000: 1? | ../../../src/boj/1000.py"]);
    assert_eq!(tree.show("src/boj/1000.py"), [all[1]]);
}

#[test]
fn paths_narrow_and_merge() {
    let tree =
        tree("p/1.in p/data/secret/g/2.in p/data/sample/3.in p/a.py p/rejected/b.py q/p/1.in");
    assert_eq!(tree.show("p/data/secret/g p/1.in p/a.py"), ["p: 1? data/secret/g/2? | a.py"]);
    assert_eq!(tree.show("p/data/sample p/rejected"), ["p: data/sample/3? | rejected/b.py"]);
    assert_eq!(tree.show("p/1.in p p/a.py"), tree.show("p"));
    assert!(tree.find("p/1.in").problems[0].partial && !tree.find("p/a.py").problems[0].partial);
    let solver = &tree.find("p/rejected/b.py").problems[0].solvers[0];
    assert_eq!((&solver.origin, solver.expectation), (&Origin::Named, Expectation::Rejected));
    let found = tree.find("p q");
    assert!(found.problems[1].id.ends_with("r/q/p") && found.problems[0].id.ends_with("r/p"));
}

#[test]
fn a_folder_with_its_own_solvers_is_no_test_folder_of_an_empty_one() {
    let tree = tree("test/1.in test/a.py data/p/1.in data/p/b.py");
    assert_eq!(tree.show("test"), ["test: 1? | a.py"]);
    assert_eq!(tree.show("data"), ["p: 1? | b.py"]);
    assert_eq!(tree.show("data/p/1.in"), ["p: 1? | b.py"]);
}

#[test]
fn bad_paths_are_explained() {
    let tree = tree("p/1.in p/2.in p/3.out p/a.xyz lone/a.py");
    for (path, cause) in [
        ("nowhere", "does not exist"),
        ("p/3.out", "without an input"),
        ("p/a.xyz", "neither a case nor a solver"),
        ("lone/a.py", "has no cases yet"),
    ] {
        let message = tree.try_find(path).unwrap_err().to_string();
        assert!(message.contains(path) && message.contains(cause), "{message}");
    }
    let mut walk = walk::Walk::default();
    walk.max_cases = 1;
    assert_eq!(walk.all(&tree.at("")).err().unwrap().code(), "discover.too_many_cases");
}

#[test]
fn a_solver_is_named_by_file_or_id() {
    let tree =
        tree("joystick/1.in joystick/wrong_answer/a.py other/wrong_answer/b.py other/1.in c.xyz");
    let found = tree.find("");
    let named = |problem: usize, typed: &str| {
        let solver = named_solver(&found.problems[problem], typed);
        solver.map(|solver| solver.map(|s| (s.id.to_string(), s.expectation)))
    };
    let file = |path| tree.at(path).to_str().unwrap().to_owned();
    let typed = file("joystick/wrong_answer/a.py");
    assert_eq!(named(0, &typed).unwrap(), Some((typed.clone(), Expectation::WrongAnswer)));
    assert_eq!(named(1, &typed).unwrap(), Some((typed, Expectation::Accepted)));
    assert_eq!(named(0, "builtin").unwrap().unwrap().0, "builtin");
    assert_eq!(named(0, "wrong_answer/a.py").unwrap().unwrap().1, Expectation::WrongAnswer);
    assert_eq!(
        (named(1, "builtin").unwrap(), named(1, "wrong_answer/a.py").unwrap()),
        (None, None)
    );
    assert_eq!(named(0, &file("c.xyz")), Err(discover::unknown_language(tree.at("c.xyz"))));
    assert_eq!(named(0, &file("d.py")), Err(discover::missing(tree.at("d.py"))));
}

#[test]
fn a_tolerance_of_one_or_more_is_warned_of_once_in_the_file_that_sets_it() {
    for (file, text, words) in [
        (
            "p/problem.toml",
            "tolerance = 1e6",
            "1e6, which lets wrong numbers pass; did you mean 1e-6?",
        ),
        ("p/problem.toml", "tolerance = 1", "did you mean 1e-6?"),
        ("p/problem.toml", "tolerance = 4", "did you mean 1e-4?"),
        ("banrye.toml", "tolerance = 1e9", "did you mean 1e-9?"),
        ("k/problem.yaml", "validator_flags: float_tolerance 1e6", "1e-6"),
        ("k/data/testdata.yaml", "output_validator_args: [float_relative_tolerance, 2]", "1e-2"),
        ("k/problem.toml", "checker_args = ['float_absolute_tolerance', '1E5']", "1e-5"),
    ] {
        let tree = tree("p/1.in q/1.in k/problem.yaml k/data/secret/1.in k/data/secret/2.in");
        tree.write(file, text);
        let warnings = tree.find("").warnings;
        assert_eq!(warnings.iter().map(|it| it.path.clone()).collect::<Vec<_>>(), [tree.at(file)]);
        assert!(warnings[0].message.to_string().contains(words), "{warnings:?}");
    }
    let tree = tree("p/1.in");
    tree.write("p/problem.toml", "tolerance = 0.99");
    assert_eq!(tree.find("").warnings, []);
}

#[test]
fn a_cargo_bin_may_be_a_folder() {
    let tree = tree("p/1.in p/Cargo.toml p/src/bin/x/main.rs p/src/bin/x/util.rs p/src/bin/y.rs");
    assert_eq!(tree.show(""), ["p: 1? | src/bin/x/main.rs src/bin/y.rs"]);
    assert_eq!(tree.show("p/src/bin/x/main.rs"), ["p: 1? | src/bin/x/main.rs"]);
}
