//! Decides which files stand in for a solver's streams, and warns where its judge would differ.

use std::fs;

use crate::message::{Message, judge as say};
use crate::model::{Artifact, NamedFiles, Settings, Style};

/// Adds the names that the settings give to those that `artifact` was seen to use. Returns what to
/// warn of: a solver that would miss its input on the judge passes here all the same.
pub fn settle(artifact: &mut Artifact, settings: &Settings) -> Option<Message> {
    let NamedFiles { inputs, outputs, always_opened } = &mut artifact.named_files;
    if artifact.style == Style::Function || settings.interactor.is_some() {
        artifact.named_files = NamedFiles::default();
        return None;
    }
    let mut missed = None;
    for (own, stated) in [(inputs, &settings.input_file), (outputs, &settings.output_file)] {
        let Some(stated) = stated else { continue };
        if !own.contains(stated) && !artifact.aliases.iter().any(|(copy, _)| mentions(copy, stated))
        {
            missed.get_or_insert(stated);
        }
        own.insert(0, stated.clone());
    }
    // A command's source is not known.
    let (_, solver) = artifact.aliases.first()?;
    let uses_files = settings.input_file.is_some() || settings.output_file.is_some();
    match (missed, always_opened) {
        (Some(stated), _) => Some(say::judge_uses_a_file(solver, stated)),
        (None, Some(name)) if !uses_files => Some(say::opens_a_named_file(solver, &*name)),
        _ => None,
    }
}

fn mentions(source: &str, name: &str) -> bool {
    fs::read_to_string(source).is_ok_and(|text| text.contains(name))
}
