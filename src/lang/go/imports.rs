//! The imports that LeetCode adds to a solver.

use super::grammar;
use crate::lang::outline::{Outline, mentions};
use crate::lang::scan::{captured, pattern};

/// Each package, with a declaration that uses it. A name that seems to be a package may be a local
/// variable, and Go refuses an import that is not used.
const STANDARD: [(&str, &str); 26] = [
    ("bufio", "var _ bufio.Reader"),
    ("bytes", "var _ bytes.Buffer"),
    ("cmp", "var _ = cmp.Less[int]"),
    ("container/heap", "var _ heap.Interface"),
    ("container/list", "var _ list.List"),
    ("container/ring", "var _ ring.Ring"),
    ("errors", "var _ = errors.New"),
    ("fmt", "var _ fmt.Stringer"),
    ("index/suffixarray", "var _ suffixarray.Index"),
    ("maps", "var _ = maps.Clone[map[int]int]"),
    ("math", "var _ = math.Pi"),
    ("math/big", "var _ big.Int"),
    ("math/bits", "var _ = bits.UintSize"),
    ("math/cmplx", "var _ = cmplx.Abs"),
    ("math/rand", "var _ rand.Rand"),
    ("os", "var _ os.File"),
    ("reflect", "var _ reflect.Kind"),
    ("regexp", "var _ regexp.Regexp"),
    ("slices", "var _ = slices.Clone[[]int]"),
    ("sort", "var _ sort.Interface"),
    ("strconv", "var _ = strconv.IntSize"),
    ("strings", "var _ strings.Builder"),
    ("time", "var _ time.Time"),
    ("unicode", "var _ = unicode.MaxRune"),
    ("unicode/utf16", "var _ = utf16.Encode"),
    ("unicode/utf8", "var _ = utf8.UTFMax"),
];

const GODS: &str = "github.com/emirpasic/gods";
const GODS_PACKAGES: [&str; 20] = [
    "lists/arraylist",
    "lists/doublylinkedlist",
    "lists/singlylinkedlist",
    "maps/hashmap",
    "maps/linkedhashmap",
    "maps/treemap",
    "queues/arrayqueue",
    "queues/circularbuffer",
    "queues/linkedlistqueue",
    "queues/priorityqueue",
    "sets/hashset",
    "sets/linkedhashset",
    "sets/treeset",
    "stacks/arraystack",
    "stacks/linkedliststack",
    "trees/avltree",
    "trees/binaryheap",
    "trees/btree",
    "trees/redblacktree",
    "utils",
];

#[derive(Default)]
pub struct Imports {
    /// They all stand on one line.
    pub declarations: String,
    /// These use each import, and go to the end of the file.
    pub uses: String,
}

/// Whether the file uses a package whose variables a call could change for the next.
pub fn may_keep_state(outline: &Outline) -> bool {
    let written = written(outline);
    let is_standard = |path: &str| STANDARD.iter().any(|(known, _)| *known == path);
    ["rand", "os"].iter().any(|name| mentions(&outline.code, name) || mentions(&written, name))
        || !captured(pattern!(r#""([^"]*)""#), &written).all(is_standard)
}

fn written(outline: &Outline) -> String {
    let nodes = outline.top_level().into_iter().filter(|it| it.kind() == "import_declaration");
    nodes.map(|node| &outline.text[node.byte_range()]).collect()
}

/// The packages that the file uses and does not import.
pub fn implied(outline: &Outline) -> Imports {
    let written = written(outline);
    let selections = pattern!(r"([\w.]+)\.([A-Z]\w*\[?)").captures_iter(&outline.code);
    let selections = Vec::from_iter(selections.map(|found| found.extract::<2>().1));
    // What the file takes from a package that nothing else in it gives the name to.
    let members = |path: &str| {
        let name = path.rsplit('/').next().unwrap_or(path);
        let of_it = selections.iter().filter(|[left, _]| left.trim_start_matches('.') == name);
        let members = Vec::from_iter(of_it.map(|[_, member]| *member));
        let is_taken = || mentions(&written, name) || grammar::declares(outline, name);
        if members.is_empty() || is_taken() { Vec::new() } else { members }
    };

    let mut imports = Imports::default();
    for (path, usage) in STANDARD.into_iter().filter(|(path, _)| !members(path).is_empty()) {
        imports.declarations += &format!("import \"{path}\"; ");
        imports.uses += &format!("\n{usage}");
    }
    // Only the second version of the library takes type arguments.
    let mut taken = GODS_PACKAGES.into_iter().flat_map(members);
    let version = if taken.any(|member| member.ends_with('[')) { "/v2" } else { "" };
    let is_telling = |member: &&str| member.starts_with("New") || member.ends_with("Comparator");
    for path in GODS_PACKAGES.into_iter().filter(|path| members(path).iter().any(is_telling)) {
        imports.declarations += &format!("import \"{GODS}{version}/{path}\"; ");
    }
    imports
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_name_that_may_be_a_package_is_imported() {
        let declarations = |text| implied(&Outline::parse(&grammar::GRAMMAR, text)).declarations;
        let text = "import \"sort\"\nvar (\n a, heap T\n)\n\
                    func f() { sort.Ints(a); heap.Push(); a.list.Len(); bits.Len(1) /* fmt.Print */ }";
        assert_eq!(declarations(text), "import \"math/bits\"; ");
        assert!(declarations("var a = treemap.New[int, int]()").contains("gods/v2/maps/treemap"));
        assert_eq!(declarations("func f(hashset T) { hashset.Add(1) }"), "");
    }
}
