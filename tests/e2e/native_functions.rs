//! Functions in C, C++ and Rust, in the forms that real files have, and their errors.

use std::fs::{self, File};
use std::process::Command;

use crate::conformance::conforms;
use crate::support::{Project, Run, fixture, needs};

/// Runs one solver on cases of input and expected output, which are named 0, 1 and so on.
fn judge(file: &str, solver: &str, cases: &[(&str, &str)]) -> Run {
    let project = Project::new();
    project.file(&format!("cases/p/{file}"), solver);
    for (number, (input, output)) in cases.iter().enumerate() {
        project.case(&format!("cases/p/{number}"), input, output);
    }
    project.judge(&[])
}

#[track_caller]
fn assert_message_has(run: &Run, case: &str, words: &str) {
    assert!(run.message(case).contains(words), "no {words:?} for case {case}\n{run}");
}

#[test]
fn cpp_conforms() {
    needs!("g++");
    // The only g++ that there is for Wine is too old for `std::optional`.
    conforms("s.cpp", if cfg!(windows) { &["null"] } else { &[] }, "");
}

#[test]
fn c_conforms() {
    needs!("gcc");
    conforms("s.c", &["null"], "");
}

#[test]
fn rust_conforms() {
    conforms("s.rs", &[], "");
}

#[test]
#[cfg_attr(windows, ignore = "long has 32 bits")]
fn a_struct_of_any_name_is_a_node_in_cpp() {
    needs!("g++");
    let solver = "template <class T> struct Cell { T val; Cell* next; };\n\
        typedef Cell<long>* List;\nList solution(List a) { return a->next; }";
    judge("a.cpp", solver, &[("[1,4294967296]", "[4294967296]"), ("[1]", "[]")]).exits(0);
}

#[test]
fn a_base_class_that_only_the_judge_has_is_named() {
    needs!("g++");
    let solver = "// class Counter { int count(); };\nclass Solution : public Counter { public: int f(int a) { return count(); } };";
    let project = Project::new();
    project.problem("p", ("a.cpp", solver), &[("1", "1")]);
    let run = project.run(&[]).prints("`Counter`");
    assert!(!run.stdout.contains("expected class-name"), "{run}");
}

#[test]
fn a_lambda_may_take_itself_as_on_leetcode() {
    needs!("g++");
    let solver = fixture!("programs/native_functions/recursive_lambdas.cpp");
    judge("a.cpp", solver, &[("4", "28"), ("0", "1")]).exits(0);
}

#[test]
fn a_boxed_list_cannot_be_given_a_cycle() {
    let solver = "impl Solution { pub fn is_ring(head: Option<Box<ListNode>>) -> bool { false } }";
    let run = judge("a.rs", solver, &[("[1,2]\n-1", "false"), ("[1,2]\n0", "true")]);
    assert_message_has(&run.has_verdicts(&[("0", "AC"), ("1", "JE")]), "1", "`Box` cannot form");
}

#[test]
fn uthash_is_included_where_it_is_found_and_else_named() {
    needs!("gcc");
    let solver =
        "struct Entry { UT_hash_handle hh; };\nint count(int n) { return n + HASH_COUNT(0); }";
    let project = Project::new();
    project.problem("p", ("a.c", solver), &[("1", "8")]);
    if !std::path::Path::new("/usr/include/uthash.h").exists() {
        let run = project.run(&[]).prints("uthash");
        assert!(!run.stdout.contains("UT_hash_handle"), "{run}");
    }
    project.file("include/uthash.h", "typedef int UT_hash_handle;\n#define HASH_COUNT(table) 7\n");
    project.judge(&[]).has_verdicts(&[("1", "AC")]);
}

#[test]
fn cpp_passes_and_returns_standard_types_whatever_macros_the_file_has() {
    needs!("g++");
    let solver = fixture!("programs/native_functions/standard_types_with_macros.cpp");
    let cases = [
        (
            "[true,false]\n[4294967296,\"x\"]\n[0,4294967295]\nnull\n\"한\"",
            "[[false,true],[[4294967296,\"x\"]],[0,4294967295],null,\"한\"]",
        ),
        ("[]\n[1,\"x\"]\n[1,-1]\n0.5\n\"\"", "0"),
        ("[]\n[1]\n[1,1]\n0.5\n\"\"", "0"),
    ];
    let run = judge("a.cpp", solver, &cases).has_verdicts(&[("0", "AC"), ("1", "JE"), ("2", "JE")]);
    assert_message_has(&run, "1", "array<unsigned, 2>: -1 is not an unsigned 32-bit integer");
    assert_message_has(&run, "2", "[1] is not a list of length 2");
}

#[test]
fn an_argument_of_the_wrong_type_is_named_with_its_type() {
    needs!("g++");
    let solver = fixture!("programs/native_functions/number_and_list.cpp");
    let run = judge("a.cpp", solver, &[("1\n[1,\"a\"]", "1"), ("1", "1")]);
    assert_message_has(
        &run,
        "0",
        "0.in: argument 2 does not fit vector<int>: \"a\" is not a 32-bit integer",
    );
    assert_message_has(&run, "1", "the function takes 2 arguments, but the case has 1");
}

#[test]
fn a_cycle_in_a_result_is_a_wrong_answer_and_a_shared_subtree_is_not() {
    needs!("g++");
    let tree = fixture!("programs/native_functions/ties_tree.cpp");
    let run = judge("a.cpp", tree, &[("[1,2]", "[1,2,2]"), ("[0,2]", "[]")]);
    assert_message_has(&run.has_verdicts(&[("0", "AC"), ("1", "WA")]), "1", "the tree has a cycle");

    let list = fixture!("programs/native_functions/ties_list.cpp");
    assert_message_has(
        &judge("a.cpp", list, &[("[1,2]", "[]")]),
        "0",
        "the linked list has a cycle",
    );
}

#[test]
fn a_c_array_is_as_long_as_expected_but_never_longer_than_its_allocation() {
    needs!("gcc");
    let solver = fixture!("programs/native_functions/allocates_zeros.c");
    let run = judge("a.c", solver, &[("9", "[0,0]"), ("1", "[0,0]")]);
    run.has_verdicts(&[("0", "AC"), ("1", "WA")]);

    let project = Project::new();
    project.file("cases/p/a.c", solver).file("cases/p/1.in", "3");
    project.run(&[]).prints("[0,0,0]");
}

#[test]
fn leetcode_c_passes_and_returns_lengths() {
    needs!("gcc");
    let echo = fixture!("programs/native_functions/echoes_rows.c");
    let rows = "[[\"a\",\"bc\"],[],[\"\"]]";
    judge("a.c", echo, &[(rows, rows), (rows, "[[\"a\"]]")])
        .has_verdicts(&[("0", "AC"), ("1", "WA")]);

    let mark = fixture!("programs/native_functions/marks_board.c");
    judge("a.c", mark, &[("[[\"a\",\"b\"]]", "[[\"a\",\"X\"]]"), ("[\"ab\"]", "[\"aX\"]")])
        .exits(0);

    let table = "void solution(short a[][2], int a_len) { a[a_len - 1][0] = -1; }";
    judge("a.c", table, &[("[[1,2],[3,4]]", "[[1,2],[-1,4]]")]).exits(0);
}

#[test]
fn rust_takes_slices_and_a_panic_names_the_line() {
    let solver = fixture!("programs/native_functions/puts_into_slice.rs");
    let cases = [("[[\"가\"]]\n[0,0]\n[\"나다\"]", "[[\"나\"]]"), ("[]\n[0,0]\n[\"a\"]", "[]")];
    let run = judge("a.rs", solver, &cases).has_verdicts(&[("0", "AC"), ("1", "RE")]);
    assert_message_has(&run, "1", "(a.rs:5)");
}

#[test]
fn compile_errors_show_only_the_users_lines() {
    needs!("gcc", "g++");
    for (file, solver) in [
        ("a.cpp", fixture!("programs/native_functions/missing_include.cpp")),
        ("a.cpp", fixture!("programs/native_functions/missing_brace.cpp")),
        ("a.c", fixture!("programs/native_functions/unknown_type.c")),
        ("a.rs", fixture!("programs/native_functions/unknown_type.rs")),
    ] {
        let run = judge(file, solver, &[("1", "1")]).prints("\"CE\"").prints(&format!("{file}:2"));
        assert!(!run.stdout.contains("banrye_") && !run.stdout.contains("_banrye"), "{run}");
    }
}

#[test]
fn a_rust_type_that_is_not_a_value_is_named() {
    let run =
        judge("a.rs", fixture!("programs/native_functions/takes_own_struct.rs"), &[("[]", "1")]);
    let run = run.prints("banrye cannot pass an argument of type `Span`");
    assert!(!run.stdout.contains("_banrye"), "{run}");
}

#[test]
fn a_binary_of_a_cargo_package_may_be_a_function() {
    let project = Project::new();
    project.file("Cargo.toml", "[package]\nname = 'twice'\nedition = '2024'");
    project.file("src/main.rs", fixture!("programs/native_functions/double_with_main.rs"));
    project.case("cases/p/1", "2", "4");
    project.judge(&["cases/p", "--solver", "src/main.rs"]).has_verdicts(&[("1", "AC")]);
}

#[test]
fn a_program_may_define_read_and_write() {
    needs!("gcc");
    let solver = fixture!("programs/native_functions/defines_read_and_write.c");
    judge("a.c", solver, &[("1", "2"), ("2", "3"), ("3", "4")]).exits(0);
}

#[test]
#[cfg_attr(windows, ignore = "MinGW has no sanitizers")]
fn sanitizers_still_give_a_working_build() {
    needs!("g++");
    let project = Project::new();
    project.file("banrye.toml", "[language.cpp]\nflags = ['-std=c++11', '-fsanitize=address']");
    project.file("cases/p/a.cpp", "int solution(int n) { return (new int[2]())[n]; }");
    project.case("cases/p/1", "2", "0");
    project.judge(&[]).has_verdicts(&[("1", "RE")]).prints("heap-buffer-overflow");
}

#[test]
fn a_main_beside_the_function_does_not_cost_the_precompiled_header() {
    needs!("g++");
    let project = Project::new();
    project.file("banrye.toml", "[language.cpp]\nflags = ['-std=c++11', '-Werror=invalid-pch']");
    let solver = fixture!("programs/native_functions/function_with_main.cpp");
    project.file("cases/p/a.cpp", solver).case("cases/p/1", "2", "2");
    project.judge(&[]).has_verdicts(&[("1", "AC")]);
}

/// Builds a solver, and sends it many calls at once. Returns its exit code and its results.
fn batch(file: &str, solver: &str, calls: &str) -> (Option<i32>, String) {
    let project = Project::new();
    project.file(&format!("cases/p/{file}"), solver).case("cases/p/1", "1", "1");
    let cache = project.path("../cache");
    project.banrye(&[]).env("BANRYE_CACHE_DIR", &cache).run().exits(0);
    let mut files = walkdir::WalkDir::new(cache).into_iter().flatten();
    let binary = files.find(|file| file.file_name() == "solver.bin").unwrap().into_path();
    project.file("calls", calls);
    let mut shell = Command::new("sh");
    shell
        .args(["-c", "BANRYE_RESULTS=7 exec \"$0\" 7<>results"])
        .arg(binary)
        .current_dir(project.path(""));
    let output = shell.stdin(File::open(project.path("calls")).unwrap()).output().unwrap();
    (output.status.code(), fs::read_to_string(project.path("results")).unwrap())
}

#[test]
#[cfg_attr(windows, ignore = "each call gets a process")]
fn each_call_of_a_batch_finds_fresh_state() {
    needs!("g++");
    let cpp = fixture!("programs/native_functions/dirties_state.cpp");
    let (code, results) = batch("a.cpp", cpp, "[1]\n[2]\n[]\n[3]\n[4]\n[5]\n[9]\n[6]\n");
    let misfit = "!misfit count\t1\t0";
    assert_eq!((code, results), (Some(7), format!("1\n2\n{misfit}\n3\n4\n5\n")));

    let rust = fixture!("programs/native_functions/thread_local_sum.rs");
    assert_eq!(batch("a.rs", rust, "[1]\n[2]\n[3]\n[0]\n[4]\n"), (Some(101), "1\n2\n3\n".into()));
}

#[test]
#[cfg_attr(windows, ignore = "each call gets a process")]
fn a_long_batch_loses_no_result_and_keeps_no_page_that_was_first_written_late() {
    needs!("gcc");
    let solver = fixture!("programs/native_functions/dirties_a_later_page.c");
    // The results outgrow the part of their file that the driver maps.
    let numbers = || (0..60_000).map(|n| n * 100_000_000_000_000_i64 + n);
    let calls: String = numbers().map(|n| format!("[{n}]\n")).collect();
    let (code, results) = batch("a.c", solver, &calls);
    let results: Vec<i64> = results.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!((code, results.len()), (Some(0), 60_000));
    assert_eq!(numbers().zip(results).find(|(given, returned)| given != returned), None);
}
