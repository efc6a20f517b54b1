//! Files as people save them give the verdict of a clean file.

use crate::support::{Project, fixture};

/// `text` in each way that it may be saved, by name.
fn saved(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let crlf = text.replace('\n', "\r\n");
    let marked = format!("\u{feff}{crlf}");
    vec![
        ("clean", text.into()),
        ("crlf", crlf.clone().into()),
        ("bom", marked.clone().into()),
        ("utf16le", marked.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("utf16be", marked.encode_utf16().flat_map(u16::to_be_bytes).collect()),
        ("cp949", encoding_rs::EUC_KR.encode(&crlf).0.into()),
        ("unended", text.trim_end().into()),
    ]
}

const TEXT: &str = "가나 1\n다라 2\n";

#[test]
fn the_solver_gets_clean_input_and_is_held_to_clean_output() {
    let project = Project::with_shell();
    // The dot keeps the shell from trimming newlines, so that every byte counts.
    project.file("cases/p/a.sh", format!("[ \"$(cat; echo .)\" = '{TEXT}.' ] && printf '{TEXT}'"));
    for (input_name, input) in saved(TEXT) {
        for (output_name, output) in saved(TEXT) {
            project.case(&format!("cases/p/{input_name}-{output_name}"), &input, output);
        }
    }
    assert_eq!(project.judge(&[]).exits(0).table("results", ["verdict"]), [["AC"]; 49]);
}

#[test]
fn settings_and_sources_may_be_saved_in_any_way() {
    let project_settings =
        saved("# 설정\n[language.sh]\nextensions = ['sh']\nrun = ['sh', '{source}']\n");
    let problem_settings = saved("title = '두 수의 합'\nchecker = 'tokens'\n");
    let sources = saved(fixture!("programs/encodings/prints_korean.sh"));
    for (index, (name, settings)) in project_settings.into_iter().enumerate() {
        let project = Project::new();
        project
            .file("banrye.toml", settings)
            .file("cases/p/problem.toml", &problem_settings[index].1)
            .file("cases/p/a.sh", &sources[index].1)
            .case("cases/p/1", "\n", "가나 다라\n");
        let run = project.judge(&[]).exits(0);
        assert_eq!(run.table("solvers", ["title"]), [["두 수의 합"]], "{name}");
    }
}

#[test]
#[cfg_attr(windows, ignore = "a solver's CRLF is read as LF")]
fn exact_passes_bytes_untouched() {
    let project = Project::with_shell();
    project.file("cases/p/problem.toml", "checker = 'exact'").file("cases/p/a.sh", "cat");
    for (name, bytes) in saved(TEXT) {
        project.case(&format!("cases/p/same-{name}"), &bytes, &bytes);
        project.case(&format!("cases/p/other-{name}"), &bytes, TEXT);
    }
    let results = project.judge(&[]).exits(1).table("results", ["case", "verdict"]);
    assert_eq!(results.len(), 14);
    for [case, verdict] in results {
        let is_same = case.starts_with("same") || case == "other-clean";
        assert_eq!(verdict == "AC", is_same, "{case} is {verdict}");
    }
}
