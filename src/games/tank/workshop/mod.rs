//! The player's own stages: their library, and the editor.

mod canvas;
mod drawing;
mod editor;
mod library;
mod mission_page;
mod pasted;
mod sheet_menu;
mod stage_card;
#[cfg(test)]
mod tests;
mod toolbox;

use super::rules::grid::AREA;
use super::rules::stage::{Fault, Sheet};
use super::rules::tuning::SIZE;
use crate::games::{Command, ScreenContext};
use editor::Editor;
pub use library::Library;

const MAX_HEADING_LENGTH: usize = 200;

fn blank() -> Sheet {
    let mut letters = vec![drawing::GROUND; AREA];
    for x in [0, 16, 34] {
        letters[x] = drawing::ENTRY;
    }
    letters[32 * SIZE as usize + 16] = drawing::START;
    Sheet {
        letters,
        ..Sheet::default()
    }
}

/// Opens the editor on a new draft. A blank one is stored only once it is drawn on.
fn add_draft(sheet: Sheet, context: &mut ScreenContext<'_>) -> Command {
    match new_draft(sheet, context) {
        Ok(editor) => Command::Open(Box::new(editor)),
        Err(refusal) => Command::ShowMessage(refusal),
    }
}

fn new_draft(mut sheet: Sheet, context: &mut ScreenContext<'_>) -> Result<Editor, String> {
    if let Some(refusal) = context.profile.drafts.refusal(context.language) {
        return Err(refusal);
    }
    for heading in [&mut sheet.name, &mut sheet.author].into_iter().flatten() {
        *heading = heading.chars().take(MAX_HEADING_LENGTH).collect();
    }
    let id = (context.entropy)();
    if sheet != blank() {
        context.profile.drafts.write(id, sheet.to_string());
    }
    Ok(Editor::new(id, sheet, &context.profile.drafts))
}

fn open_file(text: &str, context: &mut ScreenContext<'_>) -> Command {
    match text.parse() {
        Ok(sheet) => add_draft(sheet, context),
        Err(fault) => Command::ShowMessage(super::words::describe_fault(fault, context.language)),
    }
}

/// A text with no row of tiles in it is something else, such as a message with a link.
pub fn open_if_stage(text: &str, context: &mut ScreenContext<'_>) -> Option<Command> {
    match text.parse::<Sheet>() {
        Err(Fault::TooFewRows { rows: 0 } | Fault::TooLarge) => None,
        _ => Some(open_file(text, context)),
    }
}

fn open_pasted(text: &str, context: &mut ScreenContext<'_>) -> Command {
    match pasted::stage_text(text) {
        Some(stage) => open_file(&stage, context),
        None => Command::FollowLink(text.to_owned()),
    }
}
