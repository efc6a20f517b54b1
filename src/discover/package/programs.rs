//! The validators of an ICPC package.

use std::collections::HashMap;
use std::path::PathBuf;

use super::reader::IcpcReader;
use crate::config::Yaml;
use crate::discover::folder::Listing;
use crate::discover::names;
use crate::message::{Message, package};
use crate::model::InputValidator;

/// Each file and each folder is a program, but for notes and headers.
pub fn programs(listing: Listing) -> Vec<PathBuf> {
    let files = listing.files.into_iter().filter(|file| {
        let is_other = |extension| names::has_extension(&file.path, extension);
        !file.is("README") && !["md", "txt", "yaml", "h", "hpp"].into_iter().any(is_other)
    });
    let folders = listing.folders.into_iter().map(|folder| folder.path);
    let mut all: Vec<_> = files.map(|file| file.path).chain(folders).collect();
    all.sort();
    all
}

/// Makes the package's own validator its checker or its interactor.
pub fn output_validator(
    icpc: &mut IcpcReader,
    yaml: &Yaml,
    is_custom: bool,
    is_interactive: bool,
) -> Result<(), Message> {
    let inside = icpc.list("output_validator")?;
    let has_files = inside.files.iter().any(|file| !file.name().starts_with("README"));
    let mut found = match icpc.folder("output_validator") {
        Some(folder) if has_files => vec![folder.path],
        // Drafts of the format put it one folder down.
        Some(_) => programs(inside),
        None => programs(icpc.list("output_validators")?),
    };
    let is_needed = is_custom || is_interactive;
    if icpc.is_legacy && !is_needed {
        for path in found.drain(..) {
            icpc.lister.warn(&path, package::unused_validator(&path));
        }
    }
    let Some(path) = found.pop() else {
        let Some(key) = yaml.get("validation").or(yaml.get("type")).filter(|_| is_needed) else {
            return Ok(());
        };
        let folder = if icpc.is_legacy { "output_validators" } else { "output_validator" };
        return Err(key.error(package::no_output_validator(folder)));
    };
    if !found.is_empty() {
        icpc.contents.refuse(package::several_validators());
    }
    if icpc.constants.are_used_by(&path) {
        icpc.contents.refuse(package::constants_in_output_validator());
    }
    let settings = &mut icpc.contents.settings;
    let job = if is_interactive { &mut settings.interactor } else { &mut settings.checker.program };
    *job = Some(names::relative(icpc.dir, &path));
    Ok(())
}

pub fn input_validators(icpc: &mut IcpcReader) -> Result<(), Message> {
    for folder in ["input_validators", "input_format_validators"] {
        for path in programs(icpc.list(folder)?) {
            let is_script = ["ctd", "viva"].iter().any(|it| names::has_extension(&path, it));
            let why = if is_script {
                package::validator_is_no_program(&path)
            } else if icpc.constants.are_used_by(&path) {
                package::constants_in_validator(&path)
            } else {
                let program = names::relative(icpc.dir, &path);
                let validator = InputValidator { program, valid: 42, arguments: HashMap::new() };
                icpc.contents.package.validators.push(validator);
                continue;
            };
            icpc.lister.warn(&path, why.clone());
            icpc.contents.package.unusable_validators.push(why);
        }
    }
    Ok(())
}
