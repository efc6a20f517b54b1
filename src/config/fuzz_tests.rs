//! Fuzzes `[input]`, from the text of a `problem.toml` to the inputs that it describes.

use std::path::Path;

use fastrand::Rng;
use toml::de::DeTable;

use super::error::Fault;
use super::keys::read_problem;
use crate::model::{InputLines, Settings};
use crate::space::tests::{COUNTED, LARGE, lines};
use crate::space::{Scale, Space};
use crate::text::fuzz::{Fuzzer, tokens};
use crate::text::value::Value;

const TOKENS: &str = "0¦1¦2¦-1¦0.5¦1e9¦1e-9¦10^18¦9223372036854775807¦-9223372036854775808¦n¦a¦i¦é¦-힣¦\
    (¦)¦[¦]¦{¦}¦,¦:¦;¦=¦'¦''¦' '¦..¦...¦.¦+¦-¦*¦/¦%¦^¦!¦ < ¦ == ¦ != ¦≤¦ and ¦ or ¦not ¦\\n¦\n¦ ¦\
    int¦size¦float¦bool¦choice¦str¦list¦tuple¦oneof¦pick¦format¦join¦brackets¦perm¦grid¦tree¦graph¦\
    binary_tree¦calls¦int(0..2)¦pick(a)¦len(a)¦sum(a)¦min(a)¦max(n, 1)¦abs(n)¦tuple()¦{}¦{:02}¦\
    , distinct¦, sorted¦, descending¦, adjacent_differ¦, prime¦, step=2¦, step=0¦, sum=n¦, index=i¦\
    , first=1¦, last=0¦, counts={1: 1}¦, border=0¦, diagonal=0¦, symmetric¦, connected¦, acyclic¦\
    , loops¦, multi¦, from=0¦, sep=''¦, digits=12¦, where=n > 1¦, layout='n'¦bool,¦\nwhere = \"n > 1\"\n";

fn toml(InputLines { arguments, layout, conditions }: InputLines) -> Vec<u8> {
    let line = |key: &str, text: String| format!("{key} = {}\n", Value::Str(text));
    let mut text = String::from("[input]\n");
    text.extend(arguments.into_iter().map(|(name, kind)| line(&name, kind)));
    text.extend(conditions.into_iter().take(1).map(|condition| line("where", condition)));
    text.extend(layout.map(|layout| line("layout", layout)));
    text.into()
}

#[test]
fn a_description_is_refused_at_its_place_or_accepts_its_own_inputs() {
    let descriptions = COUNTED.iter().map(|(text, _)| text).chain(LARGE);
    let fuzzer = Fuzzer {
        name: "input",
        seeds: descriptions.map(|text| toml(lines(text, None))).collect(),
        tokens: tokens(TOKENS),
        quick_rounds: 300,
    };
    fuzzer.run_on_text(|text| {
        let mut settings = Settings::default();
        let read = DeTable::parse(text)
            .map_err(|error| Fault::syntax(&error, text))
            .and_then(|table| read_problem(table.get_ref(), &mut settings));
        if let Err(fault) = read {
            let message = fault.in_file(Path::new("problem.toml"), text).to_string();
            return assert!(message.contains("problem.toml:"), "{message}");
        }
        let Some(lines) = settings.input else { return };
        let space = Space::parse(&lines).unwrap();
        let drawn = space.random(&mut Rng::with_seed(0), Scale::UpTo(6));
        for tree in drawn.into_iter().chain([space.example().unwrap()]) {
            let arguments = space.json_lines(&tree);
            let read = space.tree_of_values(Value::parse_all(&arguments).unwrap());
            assert_eq!(read.map(|tree| space.json_lines(&tree)), Ok(arguments));
            // A layout may be ambiguous, so its text need not read back. What does must be legal.
            if let Ok(read) = space.tree_of_text(&space.text(&tree)) {
                assert_eq!(space.fit(&read), Ok(read));
            }
        }
    });
}
