//! Finds the files that a whole program opens, from the strings in its source, in any language.
//!
//! A name too many does no harm, unless the program asks whether the file exists. One that does so
//! takes the file for a sign that it runs on its author's machine, and therefore gets none.

use super::scan::pattern;
use crate::model::NamedFiles;

const MOST_NAMES: usize = 16;
/// Longer lines are data, and are not searched.
const LONGEST_LINE: usize = 500;

/// A string in the source, with its place.
struct Literal<'a> {
    text: String,
    line: &'a str,
    /// Whether it stands under an `if`, of the language or of the preprocessor.
    is_conditional: bool,
    /// Whether that `if`, or its own line, asks if a file exists.
    is_probed: bool,
}

pub fn in_sources<'a>(
    sources: impl Iterator<Item = &'a str>,
    has_hash_comments: bool,
) -> NamedFiles {
    const SIGNS: [&str; 8] = ["fs::", "open", "Open", "File", "stream", "Writer", "Path", "Kattio"];
    let opening = sources.filter(|text| SIGNS.iter().any(|sign| text.contains(sign)));
    let codes: Vec<_> = opening.map(|text| without_comments(text, has_hash_comments)).collect();
    let literals: Vec<_> = codes.iter().flat_map(|code| literals(code)).collect();
    let mut files = NamedFiles::default();
    for literal in literals.iter().filter(|it| !it.is_probed) {
        if !is_an_ending(&literal.text) {
            add(&mut files, literal.text.clone(), literal);
            continue;
        }
        // The name is put together, as in `setIO("sort")` and then `name + ".in"`.
        let ending = &literal.text[literal.text.rfind('.').unwrap_or(0)..];
        for stem in literals.iter().filter(|it| may_be_a_stem(it)).take(MOST_NAMES) {
            let is_conditional =
                stem.is_conditional || literal.is_conditional && !literal.line.contains("freopen");
            let site = Literal { text: String::new(), is_conditional, ..*stem };
            add(&mut files, format!("{}{ending}", stem.text), &site);
        }
    }
    let is_probed = |name: &String| literals.iter().any(|it| it.is_probed && it.text == *name);
    files.inputs.retain(|name| !is_probed(name));
    files.always_opened.take_if(|name| is_probed(name));
    files
}

fn add(files: &mut NamedFiles, name: String, site: &Literal<'_>) {
    let file = name.rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase();
    let is_data = pattern!(r"^[^{}%*]+\.(?:txt|in|inp|input|dat|out|output|ans)$").is_match(&file)
        || (pattern!(r"^(?:input|output)\d*$").is_match(&file)
            && pattern!(r"open|File").is_match(site.line));
    if !is_data || !NamedFiles::is_inside(&name) {
        return;
    }
    let is_output =
        pattern!(r"output|\.(?:out|ans)\b|(?:^|[^a-z])(?:out|ans|answer|result)[^a-z]*\.txt")
            .is_match(&file)
            && !file.ends_with(".in");
    let names = if is_output { &mut files.outputs } else { &mut files.inputs };
    if names.len() < MOST_NAMES && !names.contains(&name) {
        names.push(name.clone());
    }
    // A log is more likely written than read, and no judge minds it.
    if !site.is_conditional && !pattern!(r"^(?:debug|log|err|error)\.txt$").is_match(&file) {
        files.always_opened.get_or_insert(name);
    }
}

fn is_an_ending(text: &str) -> bool {
    pattern!(r"^(?:\$?\{\w*\}|%s)?\.(?:in|inp|out|INP|OUT)$").is_match(text)
}

/// Whether it is a word that is given to a name or passed to a function, and is not printed.
fn may_be_a_stem(literal: &Literal<'_>) -> bool {
    pattern!(r"^\w{2,}$").is_match(&literal.text)
        && pattern!(r#"(?:\w\s*\(|[^=!]=|#\s*define\s+\w+)\s*["']\w+["']\s*\)?\s*;?\s*$"#)
            .is_match(literal.line)
        && !pattern!(r"(?i)print|puts|cout|write|append|equals|pragma|open").is_match(literal.line)
}

/// The strings of `code`. Indentation tells which `if` a line stands under.
fn literals(code: &str) -> Vec<Literal<'_>> {
    let is_condition = |line: &str| {
        pattern!(r"\b(?:if|else|elif)\b|\?.*:").is_match(line) && !line.contains("__name__")
    };
    let asks_for_a_file = |line: &str| {
        pattern!(
            r"(?i)exists|is_?file|\baccess\s*\(|if\s*\(\s*!?\s*(?:fopen|(?:std::)?ifstream)\s*\("
        )
        .is_match(line)
    };
    let (mut found, mut directives) = (Vec::new(), 0_usize);
    let mut above: Vec<(usize, &str)> = Vec::new();
    for line in code.lines().filter(|line| line.len() < LONGEST_LINE) {
        let words = line.trim_start();
        directives += usize::from(words.starts_with("#if"));
        directives = directives.saturating_sub(usize::from(words.starts_with("#endif")));
        if matches!(words.trim_end(), "" | "{") {
            continue;
        }
        let indent = line.len() - words.len();
        above.retain(|(own, _)| *own < indent);
        above.push((indent, words));
        if !words.contains(['"', '\'', '`']) {
            continue;
        }
        let is_conditional = directives > 0 || above.iter().any(|(_, line)| is_condition(line));
        let is_probed = above.iter().any(|(_, line)| asks_for_a_file(line));
        for quoted in
            pattern!(r#"\b[rR]["'][^"']*["']|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`[^`]*`"#)
                .find_iter(words)
        {
            let quoted = quoted.as_str();
            let text = match quoted.strip_prefix(['r', 'R']) {
                Some(raw) => raw[1..raw.len() - 1].to_owned(),
                None => quoted[1..quoted.len() - 1].replace(r"\\", r"\"),
            };
            found.push(Literal { text, line: words, is_conditional, is_probed });
        }
    }
    found
}

/// Python's long strings go too, since they mostly serve as comments.
fn without_comments(text: &str, has_hash_comments: bool) -> String {
    let parts = match has_hash_comments {
        true => {
            pattern!(r#"(?s:""".*?"""|'''.*?''')|#.*|("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"#)
        }
        false => pattern!(r#"(?s:/\*.*?\*/)|//.*|("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"#),
    };
    parts.replace_all(text, "$1").into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The inputs, the outputs, and the name that is always opened.
    fn found(text: &str) -> String {
        let files = in_sources([text].into_iter(), !text.contains(';'));
        let always = files.always_opened.unwrap_or_default();
        format!("{}|{}|{always}", files.inputs.join(" "), files.outputs.join(" "))
    }

    #[test]
    fn names_are_found_as_people_write_them() {
        for (text, expected) in [
            ("sys.stdin = open('res/input.txt', 'r')", "res/input.txt||res/input.txt"),
            // On Windows that is a real place, outside the solver's folder.
            #[cfg(unix)]
            (r#"open(r"C:\a\in.txt")"#, r"C:\a\in.txt||C:\a\in.txt"),
            (
                r#"new FileReader("a\\route.in"); new FileWriter("route.out");"#,
                r"a\route.in|route.out|a\route.in",
            ),
            (
                "void io(string s) { freopen((s + \".in\").c_str()); }\nio(\"cow\");\nputs(\"NO\");",
                "cow.in||cow.in",
            ),
            ("if __name__ == '__main__':\n    open('input.txt')", "input.txt||input.txt"),
        ] {
            assert_eq!(found(text), expected, "{text}");
        }
    }

    #[test]
    fn a_file_for_the_authors_machine_is_given_without_a_warning_or_not_at_all() {
        for (text, expected) in [
            ("#ifdef LOCAL\nfreopen(\"in.txt\");\n#endif", "in.txt||"),
            ("readFileSync(isLinux ? '/dev/stdin' : './input.txt');", "./input.txt||"),
            (
                "if os.path.exists('input.txt'):\n    open('input.txt')\n    open('output.txt')",
                "||",
            ),
            ("if (fopen(\"a.in\", \"r\"))\n{\n  freopen(\"a.in\");\n}", "||"),
            ("# open('input.txt')\n'''\nopen('a.in')\n'''", "||"),
            (
                "/* fopen(\"a.in\"); */ open(\"../a.in\"); open(\"/a.in\"); open(\"debug.txt\");",
                "debug.txt||",
            ),
        ] {
            assert_eq!(found(text), expected, "{text}");
        }
    }
}
