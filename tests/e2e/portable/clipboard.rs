//! `--clipboard`.

use crate::support::{Project, Run};

/// Windows has one clipboard for all, so the text that the user had on it is put back.
#[cfg(windows)]
fn run_with_copied(text: &str, project: &Project, args: &[&str]) -> Run {
    let before = clipboard_win::get_clipboard_string().unwrap_or_default();
    clipboard_win::set_clipboard_string(text).unwrap();
    let run = project.run(args);
    clipboard_win::set_clipboard_string(&before).unwrap();
    run
}

/// The first reader fails, as it does without a Wayland desktop, and the second has the text.
#[cfg(unix)]
fn run_with_copied(text: &str, project: &Project, args: &[&str]) -> Run {
    let readers = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/portable/clipboard");
    project.banrye(args).env("PATH", readers).env("COPIED", text).run()
}

/// It is one test, so that no two use the clipboard at once.
#[test]
fn copied_text_becomes_cases() {
    let project = Project::new();
    let table = "입출력 예\r\nword\tresult\r\n\"반례\"\t2\r\n";
    run_with_copied(table, &project, &["import", "p", "--clipboard"]).exits(0);
    assert_eq!(project.read("p/example-1.in"), "\"반례\"\n");

    let add = ["add", "p", "--name", "mine", "--clipboard", "--output", "3"];
    run_with_copied("\"코딩왕\"\r\n", &project, &add).exits(0);
    assert_eq!(project.read("p/mine.in"), "\"코딩왕\"\n");

    run_with_copied(" ", &project, &add).exits(2).complains("the clipboard holds no text");
}

#[test]
#[cfg(unix)]
fn a_missing_reader_is_named() {
    let project = Project::new();
    let import = project.banrye(&["import", "p", "--clipboard"]).env("PATH", project.path(""));
    import.run().exits(2).complains("install wl-clipboard or xclip");
}
