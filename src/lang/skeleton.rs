//! The file that a new problem starts with.

use super::KNOWN;
use crate::model::Style;

/// The name and the text of a solver to fill in. `language` is an id, a name or an extension.
pub fn skeleton(language: &str, style: Style) -> Result<(String, &'static str), String> {
    let names_it = |word: &&str| word.eq_ignore_ascii_case(language);
    let Some(spec) =
        KNOWN.iter().find(|spec| [spec.id, spec.name].iter().chain(spec.extensions).any(names_it))
    else {
        return Err(format!(
            "there is no template for {language:?}; use one of: {}",
            super::known_ids().collect::<Vec<_>>().join(", ")
        ));
    };
    let text = match style {
        Style::Stdio => spec.skeletons.0,
        Style::Function => spec.skeletons.1.ok_or_else(|| {
            format!("{} takes whole programs only; leave out --function", spec.name)
        })?,
    };
    Ok((format!("solution.{}", spec.extensions[0]), text))
}
