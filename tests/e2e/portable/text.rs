//! Hangul, line ends and paths, between banrye, compilers and solvers.

use crate::support::{Project, fixture, needs};

#[test]
fn hangul_and_line_ends_survive_under_a_korean_user_name() {
    needs!("python3", "node", "javac", "g++");
    let project = Project::new();
    project
        .case("문제 모음/인사/1", "반례\n", "안녕, 반례\n")
        .file("문제 모음/인사/problem.toml", "checker = 'exact'")
        .file("문제 모음/인사/풀이.py", fixture!("portable/greet.py"))
        .file("문제 모음/인사/풀이.js", fixture!("portable/greet.js"))
        .file("문제 모음/인사/풀이.java", fixture!("portable/greet.java"))
        .file("문제 모음/인사/풀이.cpp", fixture!("portable/greet.cpp"))
        .file("../홍 길동/temp/.keep", "");
    let home = project.path("").with_file_name("홍 길동");
    let mut banrye = project.banrye(&["문제 모음"]).env("BANRYE_CACHE_DIR", home.join("cache"));
    for variable in ["TMPDIR", "TMP", "TEMP"] {
        banrye = banrye.env(variable, home.join("temp"));
    }
    banrye.json().run().has_verdicts(&[("1", "AC"); 4]);
}

#[test]
fn errors_name_the_users_file() {
    needs!("python3", "node", "javac", "g++");
    let project = Project::new();
    project
        .case("cases/p/1", "", "1\n")
        .file("cases/p/a.cpp", "int main() {\n  return missing;\n}\n")
        .file(
            "cases/p/b.java",
            "class Main {\n  int a = missing;\n  public static void main(String[] b) {}\n}\n",
        )
        .file("cases/p/c.js", "\nmissing(require('fs').readFileSync(0));\n")
        .file("cases/p/d.py", "\nmissing(input)\n");
    let run = project.judge(&[]).exits(1);
    let messages = run.column("message");
    let places = ["cases/p/a.cpp:", "cases/p/b.java:2", "(c.js:2)", "(d.py:2)"];
    assert!(messages.len() == 4 && places.iter().all(|it| messages.concat().contains(it)), "{run}");
    assert!(!run.stdout.contains("_solver."), "{run}");
}

#[test]
fn a_long_path_is_like_any_other() {
    needs!("python3");
    let folder = format!("cases/{0}/{0}/{0}", "long".repeat(25));
    let project = Project::new();
    project
        .case(&format!("{folder}/1"), "1\n", "1\n")
        .file(&format!("{folder}/a.py"), "print(input())");
    project.run(&["add", &folder, "--input", "2", "--output", "2"]).exits(0);
    project.judge(&[]).has_verdicts(&[("1", "AC"), ("2", "AC")]);
}

#[test]
fn a_header_on_the_include_path_counts_as_an_input() {
    needs!("gcc");
    let solver =
        "#include <answer.h>\n#include <stdio.h>\nint main(void) { printf(\"%d\", ANSWER); }\n";
    let project = Project::new();
    project
        .problem("p", ("a.c", solver), &[("", "1")])
        .file("banrye.toml", "[language.c]\nflags = ['-I', '내 헤더']");
    for (answer, verdict) in [(1, "AC"), (22, "WA")] {
        project.file("내 헤더/answer.h", format!("#define ANSWER {answer}\n"));
        project.judge(&["--cached"]).has_verdicts(&[("1", verdict)]);
    }
}

#[test]
fn the_relative_path_of_standard_input_works() {
    needs!("node");
    let solver = "console.log(require('fs').readFileSync('dev/stdin', 'utf8'))";
    Project::new()
        .problem("p", ("a.js", solver), &[("1", "1"), ("2", "2")])
        .judges_alike(&["AC"; 2]);
}

#[test]
#[cfg(windows)]
fn the_name_of_a_device_is_refused() {
    let project = Project::new();
    let add = project.run(&["add", "p", "--name", "aux", "--input", "1", "--output", "1"]);
    add.exits(2).complains("Windows keeps the name `aux.");
}

#[test]
fn gccs_header_and_its_helpers_work_with_any_library() {
    needs!("g++");
    let project = Project::new();
    project.run(&["init", "cases/p", "--template", "cpp"]).exits(0);
    let helpers = "#include <bits/stdc++.h>\nusing namespace std;\n\
                   int main() { if (abs(__gcd(-4, 6)) + std::__lg(8) != 5) cout << 0; }\n";
    project.case("cases/p/1", "", "").file("cases/p/helpers.cpp", helpers);
    project.judge(&[]).has_verdicts(&[("1", "AC"); 2]);
}
