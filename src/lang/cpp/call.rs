//! Writes the call to a C++ function, in the terms of `driver.hpp`.

use crate::lang::outline::{Function, Outline, single_spaced};
use crate::lang::scan::pattern;

pub fn write(outline: &Outline, entry: &Function) -> String {
    let name = &entry.name;
    let required = entry.parameters.iter().filter(|parameter| !parameter.has_default);
    let types: Vec<_> = required.map(|parameter| &*parameter.type_name).collect();
    let (callee, address) = match entry.is_in_solution_class() {
        true => (format!("(new Solution())->{name}"), format!("&Solution::{name}")),
        false => (format!("::{name}"), format!("&::{name}")),
    };
    // The compiler knows the types best, but an address cannot choose among overloads.
    let overloads =
        outline.functions.iter().filter(|it| (&it.owner, &it.name) == (&entry.owner, name));
    let is_plain = types.len() == entry.parameters.len() && overloads.count() == 1;
    let pointer = if is_plain { address } else { format!("(void (*)({}))0", types.join(", ")) };
    let names = shown_types(&types);
    format!("BANRYE_ENTRY({callee}, {pointer}, {names}0)")
}

/// A string for each type, each with a comma after it.
pub fn shown_types(types: &[&str]) -> String {
    types.iter().map(|it| format!("{:?}, ", shown(it))).collect()
}

/// A type as a message should show it.
fn shown(type_name: &str) -> String {
    single_spaced(&pattern!(r"\bconst\b|\bstd::|&").replace_all(type_name, "")).replace(" *", "*")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn call(text: &str) -> Option<String> {
        let outline = Outline::parse(&crate::lang::cpp::GRAMMAR, text);
        outline.entry(None).unwrap().map(|entry| write(&outline, entry))
    }

    #[test]
    fn solution_is_called_even_beside_a_main_with_literals() {
        let text = "// int solution(char c) {}\n\
            int solution(int n, const std::vector<int> &v) { return n; }\n\
            int main() { cout << solution(1, {2}) << \"cin\"; }";
        assert_eq!(
            call(text).unwrap(),
            r#"BANRYE_ENTRY(::solution, &::solution, "int", "vector<int>", 0)"#
        );
    }

    #[test]
    fn programs_are_not_called() {
        assert_eq!(call("int solution(int n) {} int main() { cin >> n; solution(n); }"), None);
        assert_eq!(call("void solution() {} int main() { solution(); }"), None);
        assert_eq!(call("#define IN scanf\nint solution(int n) {} int main() {}"), None);
    }

    #[test]
    fn the_entry_is_the_public_method_that_no_other_calls() {
        let text = "class Solution { int unused(int a) {} public: Solution() : n(0) {}\n\
            int walk(int a) { return walk(a); }\n#if 0\nint old(int a) {}\n#endif\n\
            int depth(TreeNode *root) { return walk(1); } };";
        assert_eq!(
            call(text).unwrap(),
            r#"BANRYE_ENTRY((new Solution())->depth, &Solution::depth, "TreeNode*", 0)"#
        );
    }

    #[test]
    fn overloads_and_defaults_are_spelled_out() {
        let overloaded = "struct Solution { int f(int a, int b) {} int f(int a) { f(a, a); } };";
        assert!(call(overloaded).unwrap().contains("(void (*)(int))0, \"int\", 0"));
        assert!(call("int solution(int a, int b = 1) {}").unwrap().contains("(int))0"));
    }
}
