//! What a repository's file holds beside the function, and no compiler here would take.

use std::collections::HashSet;

use super::outline::Outline;
use crate::lang::scan::pattern;

/// `text` without JUnit tests, and with only the last of several classes of one name.
/// Every offset stays as it was.
pub fn without(text: &str, outline: &Outline) -> String {
    let mut names = HashSet::new();
    let earlier = outline.classes.iter().rev().filter(|class| !names.insert(&class.name));
    let mut ranges: Vec<_> = earlier.map(|class| class.whole.clone()).collect();

    let imports = pattern!(r"\bimport\s+(?:static\s+)?org\.(?:junit|assertj|hamcrest)\b[^;]*;");
    if imports.is_match(&outline.code) {
        ranges.extend(imports.find_iter(&outline.code).map(|found| found.range()));
        let test = pattern!(r"@(?:\w*Test|Before\w*|After\w*)\b|\b[aA]ssert[A-Zi.]");
        let methods = outline.methods().map(|(_, method)| method.whole.clone());
        ranges.extend(methods.filter(|whole| test.is_match(&outline.code[whole.clone()])));
    }

    let mut bytes = text.as_bytes().to_vec();
    for range in ranges {
        bytes[range].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tests_and_earlier_tries_go_and_lines_stay() {
        let text = "import org.junit.Test;\nclass A { int old() {} }\nclass A { // 둘째\n\
                    @Test void 확인() { Assert.fail(); }\nint solution() {} }";
        let kept = without(text, &Outline::of(text));
        let lines: Vec<_> = kept.lines().map(str::trim).collect();
        assert_eq!(lines, ["", "", "class A {", "", "int solution() {} }"]);
    }
}
