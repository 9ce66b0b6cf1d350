mod canvas;
mod drawing;
mod editor;
mod library;
mod sheet_menu;
#[cfg(test)]
mod tests;
mod toolbox;

use super::link::LONGEST_NAME;
use super::rules::Battle;
use super::rules::grid::AREA;
use super::rules::stage::{Sheet, Tiles, plain_value};
use super::rules::tuning::SIZE;
use super::{TankChoices, words};
use crate::games::{Answer, Ask, Room, Visitor};
use crate::gfx::Batch;
use crate::input::Touch;
use crate::sim::Rules;
use crate::text::tank as text;
use crate::ui::Overlay;
use editor::Editor;
use library::{Library, Pick};
use sheet_menu::Item;
use toolbox::Press;

/// Drafts share a save with all else, and a save has a limit.
const MOST_DRAFTS: usize = 60;
const LONGEST_HEADING: usize = 200;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Awaited {
    #[default]
    Nothing,
    Link,
    Name,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Dialog {
    #[default]
    None,
    Menu,
    Deletion,
}

#[derive(Default)]
pub struct Workshop {
    library: Library,
    editor: Option<Editor>,
    dialog: Dialog,
    awaited: Awaited,
    saved: Option<Sheet>,
}

fn blank() -> Sheet {
    let mut letters = vec![drawing::GROUND; AREA];
    [0, 16, 34].into_iter().for_each(|x| letters[x] = drawing::ENTRY);
    letters[32 * SIZE as usize + 16] = drawing::START;
    Sheet { letters, ..Sheet::default() }
}

impl Workshop {
    fn edit(&mut self, id: u32, sheet: Sheet, is_to_be_saved: bool) {
        self.saved = (!is_to_be_saved).then(|| sheet.clone());
        (self.editor, self.dialog, self.library.stages) = (Some(Editor::new(id, sheet)), Dialog::None, None);
    }

    fn add(&mut self, mut sheet: Sheet, visitor: &mut Visitor<'_>) -> Option<Ask> {
        if visitor.profile.drafts.newest_first().count() >= MOST_DRAFTS {
            return Some(Ask::Say(text::TOO_MANY_DRAFTS.with(visitor.language, &[&MOST_DRAFTS])));
        }
        for heading in [&mut sheet.name, &mut sheet.author].into_iter().flatten() {
            *heading = heading.chars().take(LONGEST_HEADING).collect();
        }
        let is_to_be_saved = sheet != blank();
        self.edit((visitor.entropy)(), sheet, is_to_be_saved);
        None
    }

    fn ask_for(&mut self, awaited: Awaited, ask: Ask) -> Option<Ask> {
        self.awaited = awaited;
        Some(ask)
    }

    fn show_editor(&mut self, overlay: &mut Overlay<'_>, below: &mut Batch, visitor: &mut Visitor<'_>) -> Option<Ask> {
        let (editor, choices) = (self.editor.as_mut()?, visitor.profile.choices_for(Battle::GAME));
        let places = editor.arrange(overlay.safe);
        editor.draw(below, TankChoices::read(&mut choices.reader()).colour);
        if editor.is_at_rest() && self.saved.as_ref() != Some(&editor.sheet) {
            visitor.profile.drafts.write(editor.id, self.saved.insert(editor.sheet.clone()).to_string());
        }
        let item = match self.dialog {
            Dialog::Menu => sheet_menu::show(overlay, &editor.sheet)?,
            Dialog::Deletion => sheet_menu::confirm_deletion(overlay)?,
            Dialog::None => match editor.show_controls(overlay, places)? {
                Press::Back => Item::Close,
                Press::Menu => Item::Menu,
                Press::Test => Item::Test,
            },
        };
        self.awaited = Awaited::Nothing;
        let challenge = choices.with("mode", "challenge").with("stage", &editor.sheet);
        match (item, editor.fault) {
            (Item::Test | Item::Share, Some(fault)) => return Some(Ask::Say(words::flaw(fault, overlay.language))),
            (Item::Test, None) => return Some(Ask::Try(challenge)),
            (Item::Share, None) => return Some(Ask::Share(challenge.with("seed", (visitor.entropy)()))),
            (Item::Save, _) => {
                return Some(Ask::SaveFile { name: file_name(&editor.sheet), text: editor.sheet.to_string() });
            }
            (Item::Name, _) => {
                let name = editor.sheet.name.clone().unwrap_or_default();
                return self.ask_for(Awaited::Name, Ask::Type(text::STAGE_NAME, name));
            }
            (Item::Tiles, _) => editor.sheet.tiles = Tiles::ALL[(editor.sheet.tiles as usize + 1) % Tiles::ALL.len()],
            (Item::Menu, _) => self.dialog = Dialog::Menu,
            (Item::Delete, _) if self.dialog == Dialog::Menu => self.dialog = Dialog::Deletion,
            (Item::Delete, _) => {
                visitor.profile.drafts.remove(editor.id);
                self.editor = None;
            }
            (Item::Close, _) => _ = self.try_to_go_back(),
        }
        None
    }
}

fn file_name(sheet: &Sheet) -> String {
    let is_safe = |letter: char| letter.is_ascii_alphanumeric() || ('가'..='힣').contains(&letter);
    let words: Vec<&str> = sheet
        .name
        .as_deref()
        .unwrap_or_default()
        .split(|letter| !is_safe(letter))
        .filter(|word| !word.is_empty())
        .collect();
    format!("{}.txt", [&["stage"], &words[..]].concat().join("-").chars().take(2 * LONGEST_NAME).collect::<String>())
}

impl Room for Workshop {
    fn name(&self) -> &'static str {
        if self.editor.is_some() { "editor" } else { "workshop" }
    }

    fn show(&mut self, overlay: &mut Overlay<'_>, below: &mut Batch, visitor: &mut Visitor<'_>) -> Option<Ask> {
        if self.editor.is_some() {
            return self.show_editor(overlay, below, visitor);
        }
        match self.library.show(overlay, &visitor.profile.drafts)? {
            Pick::Back => Some(Ask::Leave),
            Pick::New => self.add(blank(), visitor),
            Pick::File => Some(Ask::OpenFile),
            Pick::Link => self.ask_for(Awaited::Link, Ask::Type(text::PASTE_A_LINK, String::new())),
            Pick::Draft(id, sheet) => {
                self.edit(id, sheet, false);
                None
            }
        }
    }

    fn touch(&mut self, touch: Touch) {
        self.editor.iter_mut().filter(|_| self.dialog == Dialog::None).for_each(|editor| editor.touch(touch));
    }

    fn try_to_go_back(&mut self) -> bool {
        let has_closed_a_dialog = std::mem::take(&mut self.dialog) != Dialog::None && self.editor.is_some();
        has_closed_a_dialog || self.editor.take().is_some()
    }

    fn takes_files(&self) -> bool {
        true
    }

    fn receive(&mut self, answer: Answer<'_>, visitor: &mut Visitor<'_>) -> Option<Ask> {
        match (answer, std::mem::take(&mut self.awaited)) {
            (Answer::File(text), _) => match text.parse() {
                Ok(sheet) => self.add(sheet, visitor),
                Err(fault) => Some(Ask::Say(words::flaw(fault, visitor.language))),
            },
            (Answer::Typed(text), Awaited::Name) => {
                let name = plain_value(&text.chars().take(LONGEST_NAME).collect::<String>());
                self.editor.as_mut()?.sheet.name = Some(name).filter(|name| !name.is_empty());
                None
            }
            (Answer::Typed(text), Awaited::Link) => Some(Ask::Follow(text.to_owned())),
            (Answer::Typed(_), Awaited::Nothing) => None,
        }
    }
}
