//! Whole programs in each language.

use crate::support::{Project, fixture, needs};

/// `source` doubles a number, and crashes on 0 at `crash_line`, where the language tells lines.
fn gives_each_verdict(extension: &str, source: &str, crash_line: Option<u32>) {
    let (good, broken) = (format!("double.{extension}"), format!("unfinished.{extension}"));
    let project = Project::new();
    project
        .case("cases/p/1", "21\n", "42\n")
        .case("cases/p/2", "2\n", "5\n")
        .case("cases/p/3", "0\n", "0\n")
        .file(&format!("cases/p/{good}"), source)
        .file(&format!("cases/p/{broken}"), format!("{source}\n)\n"));
    let before = project.tree();

    let run = project.judge(&[]).exits(1).has_results(&[
        ["p", &good, "1", "AC"],
        ["p", &good, "2", "WA"],
        ["p", &good, "3", "RE"],
        ["p", &broken, "null", "CE"],
    ]);
    assert!(run.message("2").contains("expected 5, got 4"), "{run}");
    if let Some(line) = crash_line {
        assert!(run.message("3").contains(&format!("{good}:{line}")), "{run}");
    }
    // Where the compiler says only one line, that is the message.
    let failed = &run.json()["results"][3];
    let compiler = format!("{} {}", failed["message"], failed["failure"]["stderr"]);
    assert!(compiler.contains(&format!("cases/p/{broken}")), "{run}");
    assert!(!run.stdout.contains(env!("CARGO_TARGET_TMPDIR")), "the cache shows\n{run}");
    assert_eq!(project.tree(), before);
}

#[test]
fn c() {
    needs!("gcc");
    let source = fixture!("programs/languages/double.c");
    gives_each_verdict("c", source, None);
}

#[test]
fn cpp() {
    needs!("g++");
    let source = fixture!("programs/languages/double.cpp");
    gives_each_verdict("cpp", source, None);
}

#[test]
fn python() {
    needs!("python3");
    gives_each_verdict("py", fixture!("programs/languages/double.py"), Some(2));
}

#[test]
fn java() {
    needs!("javac");
    let source = fixture!("programs/languages/Double.java");
    gives_each_verdict("java", source, Some(4));
}

#[test]
fn javascript() {
    needs!("node");
    let source = fixture!("programs/languages/double.js");
    gives_each_verdict("js", source, Some(2));
}

#[test]
fn typescript() {
    needs!("node");
    gives_each_verdict("ts", fixture!("programs/languages/double.ts"), Some(4));
}

#[test]
fn rust() {
    let source = fixture!("programs/languages/double.rs");
    gives_each_verdict("rs", source, Some(3));
}

#[test]
fn go() {
    needs!("go");
    let source = fixture!("programs/languages/double.go");
    gives_each_verdict("go", source, Some(6));
}

#[test]
fn kotlin() {
    needs!("kotlinc");
    let source = fixture!("programs/languages/double.kt");
    gives_each_verdict("kt", source, Some(3));
}

#[test]
fn csharp() {
    needs!("mcs");
    gives_each_verdict("cs", fixture!("programs/languages/double.cs"), Some(8));
}

#[test]
fn ruby() {
    needs!("ruby");
    gives_each_verdict("rb", fixture!("programs/languages/double.rb"), Some(2));
}

#[test]
fn java_takes_any_file_name_package_and_class() {
    needs!("javac");
    let main = r#"{ public static void main(String[] args) { System.out.println("안녕"); } }"#;
    let project = Project::new();
    project
        .case("cases/p/1", "\n", "안녕\n")
        .file("cases/p/1000 a+b.java", format!("class Helper {{}}\nclass Answer {main}"))
        .file("cases/p/packaged.java", format!("package boj.easy;\npublic class Main {main}"))
        .file("cases/p/인사.java", format!("public class 백준_인사 {main}"));
    project.judge(&[]).exits(0).has_verdicts(&[("1", "AC"); 3]);
}

#[test]
fn a_cargo_binary_has_its_library_and_path_dependencies() {
    let manifest =
        |name| format!("[package]\nname = '{name}'\nversion = '0.1.0'\nedition = '2021'\n");
    let project = Project::new();
    project
        .case("cases/answer/1", "\n", "42\n")
        .file("banrye.toml", "solvers = ['app/src/bin/{problem}.rs']\n")
        .file("app/Cargo.toml", manifest("app") + "[dependencies]\nsix = { path = '../six' }\n")
        .file("app/src/lib.rs", "pub const SEVEN: i32 = 7;")
        .file("app/src/bin/answer.rs", r#"fn main() { println!("{}", six::SIX * app::SEVEN) }"#)
        .file("six/Cargo.toml", manifest("six"))
        .file("six/src/lib.rs", "pub const SIX: i32 = 6;");
    let before = project.tree();
    project.judge(&[]).exits(0).has_verdicts(&[("1", "AC")]);
    assert_eq!(project.tree(), before);

    project.file("six/src/lib.rs", "pub const SIX: i32 = 5;");
    project.judge(&[]).exits(1).has_verdicts(&[("1", "WA")]);
}

#[test]
fn pypy_is_one_setting() {
    needs!("pypy3");
    let project = Project::new();
    project
        .file("banrye.toml", "[language.python]\ntool = 'pypy3'\n")
        .case("cases/p/1", "\n", "pypy\n")
        .file("cases/p/name.py", fixture!("programs/languages/prints_implementation.py"));
    project.judge(&[]).exits(0).has_verdicts(&[("1", "AC")]);
}

#[test]
fn a_new_language_is_a_few_lines() {
    let project = Project::new();
    project
        .file(
            "banrye.toml",
            "[language.sed]\nextensions = ['sed']\nrun = ['sed', '-f', '{source}']\n",
        )
        .case("cases/p/1", "cat\n", "cot\n")
        .case("cases/p/2", "aa\n", "oo\n")
        .file("cases/p/vowel.sed", "s/a/o/\n");
    project.judge(&[]).exits(1).has_verdicts(&[("1", "AC"), ("2", "WA")]);
}
