//! Profiles solvers whose growth and slow lines are known, and prints a Markdown table of what
//! `banrye profile` says of them. `cargo bench --bench growth` runs it alone.

use std::fs;
use std::process::Command;

use serde_json::Value;

/// Each file has a function for every class, and its `solution` calls the linear one.
const LANGUAGES: [(&str, &str); 4] = [
    ("solver.py", include_str!("programs/solver.py")),
    ("Solution.java", include_str!("programs/Solution.java")),
    ("solver.js", include_str!("programs/solver.js")),
    ("solver.cpp", include_str!("programs/solver.cpp")),
];

struct Class {
    function: &'static str,
    label: &'static str,
    longest_list: u32,
}

const CLASSES: [Class; 5] = [
    Class { function: "linear", label: "n", longest_list: 1_000_000 },
    Class { function: "linearithmic", label: "n log n", longest_list: 1_000_000 },
    Class { function: "quadratic", label: "n^2", longest_list: 200_000 },
    Class { function: "cubic", label: "n^3", longest_list: 5_000 },
    Class { function: "exponential", label: "exponential", longest_list: 40 },
];

fn profile(file: &str, source: &str, class: &Class) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let input = format!("[input]\na = 'list(int(0..10^9), len=1..{})'\n", class.longest_list);
    let source = source.replace("return linear(a)", &format!("return {}(a)", class.function));
    fs::write(folder.path().join("problem.toml"), input).unwrap();
    fs::write(folder.path().join(file), source).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_banrye"))
        .args(["profile", ".", "--format", "json"])
        .current_dir(&folder)
        .output()
        .unwrap();
    serde_json::from_slice(&output.stdout)
        .unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&output.stderr)))
}

fn main() {
    // `cargo test --all-targets` starts this without the flag, and a word selects ratios alone.
    if std::env::args().skip(1).collect::<Vec<_>>() != ["--bench"] {
        return;
    }
    let (mut right_classes, mut right_lines) = (0, 0);
    println!("| solver | class | found | exponent | first line |\n|---|---|---|---|---|");
    for (file, source) in LANGUAGES {
        for class in &CLASSES {
            let report = profile(file, source, class);
            let found = report["growth"]["label"].as_str().unwrap_or("none");
            let first_line = report["hot"][0]["source"].as_str().unwrap_or_default();
            let is_right_line = first_line.ends_with(&format!("hot: {}", class.function));
            right_classes += usize::from(found == class.label);
            right_lines += usize::from(is_right_line);
            let line = if is_right_line { "right" } else { "wrong" };
            let exponent = &report["growth"]["exponent"];
            println!("| {file} | {} | {found} | {exponent} | {line} |", class.label);
        }
    }
    let count = LANGUAGES.len() * CLASSES.len();
    println!("\nOf {count}, {right_classes} classes and {right_lines} lines are right.");
}
