//! Serves the paths by which whole programs open their standard streams on a judge.
//!
//! Windows has no such paths, and the relative one works only where a judge runs solvers in the root
//! folder. Both become [named files](crate::model::NamedFiles), which work in any language.

use super::Blueprint;
use super::scan::pattern;
use crate::sys;

const INPUT: &str = "dev/stdin";
const OUTPUT: &str = "dev/stdout";

pub fn serve(blueprint: &mut Blueprint) {
    for file in blueprint.sources.iter_mut().filter(|file| file.text.contains("dev/std")) {
        if !sys::CAN_OPEN_STANDARD_INPUT {
            file.text = made_relative(&file.text);
        }
        let named = &mut blueprint.named_files;
        for found in pattern!(r#"["'`](?:\./)?dev/+std(in|out)["'`]"#).captures_iter(&file.text) {
            let (names, name) = if &found[1] == "in" {
                (&mut named.inputs, INPUT)
            } else {
                (&mut named.outputs, OUTPUT)
            };
            if !names.iter().any(|known| known == name) {
                names.push(name.into());
            }
        }
    }
}

/// Each path keeps its length, so that the columns in a compiler's messages hold.
fn made_relative(text: &str) -> String {
    pattern!(r#"(["'`])/dev/(std(?:in|out)["'`])"#).replace_all(text, "${1}dev//$2").into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_path_is_made_relative() {
        let text = r#"read('/dev/stdin'); write("/dev/stdout"); say("see /dev/stdin")"#;
        let relative = r#"read('dev//stdin'); write("dev//stdout"); say("see /dev/stdin")"#;
        assert_eq!(made_relative(text), relative);
    }
}
