//! Keeps a simulation's notable games as saves.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::messages::{StudyFault, StudyNote};
use crate::analysis::{Simulation, Summary};
use crate::cli::saves;
use crate::diagnostic::{Error, Result};
use crate::session::Save;

pub(super) fn save_of(simulation: &Simulation, number: u64, moves: &[String]) -> Result<Save> {
    let plan = simulation.plan();
    Save::of(
        simulation.game(),
        plan.deal_seed(number - 1),
        plan.layout.as_ref(),
        moves,
    )
}

pub(super) fn make_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).map_err(|error| {
        Error::new(StudyFault::CannotMakeFolder {
            folder: folder.display().to_string(),
            cause: error.into(),
        })
    })
}

pub(super) fn keep_all(simulation: &Simulation, summary: &Summary, folder: &Path) -> Result<()> {
    for game in &summary.notable {
        let save = save_of(simulation, game.number, &simulation.moves_of(game)?)?;
        let path = keep(
            &save,
            folder,
            &format!("seed{}-game{}", summary.seed, game.number),
        )?;
        StudyNote::Kept {
            file: path.display().to_string(),
            reasons: game.reasons.clone(),
        }
        .tell();
    }
    Ok(())
}

/// Takes the first of `NAME.json`, `NAME-2.json` and so on that is free, or that already holds this
/// very game.
fn keep(save: &Save, folder: &Path, name: &str) -> Result<PathBuf> {
    let content = |save: &Save| serde_json::to_value(save).ok();
    let mut path = folder.join(format!("{name}.json"));
    for next in 2_u64.. {
        // Making the file claims its name, even against a run that is saving at the same moment.
        match File::create_new(&path).map(drop) {
            Ok(()) => {
                saves::write(save, &path).inspect_err(|_| _ = fs::remove_file(&path))?;
                break;
            }
            Err(error) if error.kind() != ErrorKind::AlreadyExists => {
                return Err(Error::new(StudyFault::CannotWrite {
                    file: path.display().to_string(),
                    cause: error.into(),
                }));
            }
            Err(_) if saves::read(&path).is_ok_and(|kept| content(&kept) == content(save)) => break,
            Err(_) => path.set_file_name(format!("{name}-{next}.json")),
        }
    }
    Ok(path)
}
