//! `banrye import`, of statements and of a tree of READMEs.

use crate::support::{Project, fixture, needs};

const TABLE: &str = "입출력 예\nword\tn\tresult\n\"ab\"\t2\t\"abab\"\n\"c\"\t1\t\"c\"\n";

#[test]
fn a_paste_becomes_cases_once() {
    let project = Project::new();
    let import = |flags: &[&str]| {
        project.banrye(&[&["import", "p", "-"], flags].concat()).stdin(TABLE).run().exits(0)
    };
    import(&["--dry-run"]).prints("p/example-2.in").prints("Would add 2 cases");
    assert!(!project.path("p").exists());
    import(&[]).prints("Added 2 cases");
    assert_eq!(project.read("p/example-1.in"), "\"ab\"\n2\n");
    assert_eq!(project.read("p/example-1.out"), "\"abab\"\n");
    assert_eq!(
        project.read("p/problem.toml"),
        "style = \"function\"\nparameters = [\"word\", \"n\"]\n"
    );
    let files = project.tree();
    import(&[]).prints("No new cases");
    assert_eq!(project.tree(), files);
}

#[test]
fn what_is_imported_is_listed_in_korean() {
    let project = Project::new();
    project.file("table.txt", TABLE);
    let import = || project.run(&["import", "p", "table.txt", "--lang", "ko"]).exits(0);
    import().prints("추가      p/example-1.in").prints("p 폴더에 케이스 2개를 추가했습니다");
    import().prints("이미 있음 p/example-1.in").prints("새 케이스가 없습니다");
}

#[test]
fn a_paste_is_read_however_it_was_saved() {
    let project = Project::new();
    let text = format!("\u{feff}{}", TABLE.replace('\n', "\r\n"));
    project.file("wide.txt", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    project.run(&["import", "p", "wide.txt"]).exits(0);
    assert_eq!(project.read("p/example-2.in"), "\"c\"\n1\n");
}

#[test]
fn a_conflict_is_named_and_kept() {
    let project = Project::new();
    project.case("p/mine", "'ab'\n2\n", "\"other\"\n").file("table.txt", TABLE);
    project.run(&["import", "p", "table.txt"]).exits(2).complains("kept p/mine.in");
    assert_eq!(project.read("p/mine.out"), "\"other\"\n");
    assert_eq!(project.read("p/example-1.out"), "\"c\"\n");
}

#[test]
fn a_faulty_row_stops_everything() {
    let project = Project::new();
    project.file("table.txt", format!("{TABLE}\"d\"\t3\n"));
    project
        .run(&["import", "p", "table.txt"])
        .exits(2)
        .complains("table.txt: line 5: the column `result`");
    assert!(!project.path("p").exists());
}

#[test]
fn a_tree_is_imported_past_a_bad_readme_and_then_verified() {
    needs!("python3");
    let project = Project::new();
    let readme = |row: &str| {
        format!(
            "# [level 1] 두 배 - 7\n\n[문제 링크](https://example.com/7)\n\n<h5>입출력 예</h5>\n<table><tr><th>n</th><th>result</th></tr>\n<tr>{row}</tr></table>\n"
        )
    };
    let good = "hub/프로그래머스/1/7.\u{2005}두\u{2005}배";
    project
        .file("hub/README.md", "# Mine\n")
        .file("hub/프로그래머스/1/6/README.md", readme("<td>1</td>"))
        .file(&format!("{good}/README.md"), readme("<td>2</td><td>4</td>"))
        .file(&format!("{good}/두\u{2005}배.py"), fixture!("programs/import/double.py"))
        .file("hub/백준/1/README.md", "# [Bronze V] 합 - 1\n\n### 입력\n\n<p>수</p>\n")
        .file("hub/백준/1/합.py", "print(input())\n");
    project
        .run(&["import", "--tree", "hub"])
        .exits(2)
        .prints("6/README.md: line 7: the column `result`")
        .prints("no examples  hub/백준/1")
        .prints("Cases added: 1. Passed over, with no examples: 1. Failed: 1.");
    let settings = project.read(&format!("{good}/problem.toml"));
    assert!(
        settings.starts_with("title = \"두 배\"\nurl = \"https://example.com/7\"\n"),
        "{settings}"
    );
    project.judge(&["hub"]).exits(0).has_verdicts(&[("example-1", "AC")]);
}

#[test]
fn a_solver_beside_settings_in_other_letter_case_gives_its_examples_to_that_problem() {
    let project = Project::new();
    project.file("sum/Problem.toml", "").file("sum/a.py", "# Input: n = 1\n# Output: 2\n# End.\n");
    project.run(&["import", "--tree", "."]).exits(0);
    assert_eq!(project.read("sum/example-1.out"), "2\n");
}
