use crate::games::tank::rules::stage::Sheet;
use crate::games::tank::words;
use crate::gfx::sprites::{common, tank as sprites};
use crate::text::{campaign, common as common_text, tank as text};
use crate::ui::dialog::Dialog;
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Button, FrameAccess, LayoutHelpers};
use egui::Ui;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Menu,
    Name,
    Tiles,
    Mission,
    Share,
    Save,
    Duplicate,
    Delete,
    ConfirmDelete,
    Test,
    Back,
}

fn choose(ui: &Ui, title: &str, items: &[(Button<'_>, Item)]) -> Option<Item> {
    let height = items.len().div_ceil(2) as f32 * (TARGET + GAP) - GAP;
    Dialog::new(title, 0.0, height).show(ui, |_, ui| {
        let mut chosen = None;
        let cells = items
            .chunks(2)
            .flat_map(|row| ui.cells(row.len(), row.len(), TARGET));
        for (mut cell, &(button, item)) in cells.zip(items) {
            if cell.fill(button).clicked() {
                chosen = Some(item);
            }
        }
        chosen
    })
}

pub fn show(ui: &Ui, sheet: &Sheet) -> Option<Item> {
    let items = [
        (
            Button::new("name", text::RENAME).with_icon(sprites::BRUSH),
            Item::Name,
        ),
        (
            Button::new("tiles", sheet.tiles.row().look.name).with_icon(sprites::FILL),
            Item::Tiles,
        ),
        (
            Button::new("mission", campaign::MISSION).with_icon(common::FLAG),
            Item::Mission,
        ),
        (
            Button::new("share", common_text::SHARE).with_icon(common::SHARE),
            Item::Share,
        ),
        (
            Button::new("save", text::SAVE_FILE).with_icon(common::ARROW.frame(0)),
            Item::Save,
        ),
        (
            Button::new("duplicate", text::DUPLICATE).with_icon(sprites::PLUS),
            Item::Duplicate,
        ),
        (
            Button::new("delete", common_text::DELETE).skin(theme::DANGER),
            Item::Delete,
        ),
        (
            Button::new("back", common_text::DONE).skin(theme::PRIMARY),
            Item::Back,
        ),
    ];
    choose(
        ui,
        words::own_name(sheet.name.as_deref(), ui.language()),
        &items,
    )
}

pub fn confirm_deletion(ui: &Ui) -> Option<Item> {
    let items = [
        (
            Button::new("confirm-delete", common_text::DELETE).skin(theme::DANGER),
            Item::ConfirmDelete,
        ),
        (
            Button::new("back", common_text::CANCEL).skin(theme::PRIMARY),
            Item::Back,
        ),
    ];
    choose(ui, ui.translate(text::REALLY_DELETE), &items)
}
