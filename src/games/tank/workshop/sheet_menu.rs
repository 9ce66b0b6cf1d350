use crate::games::tank::rules::stage::Sheet;
use crate::games::tank::words;
use crate::gfx::sprites::{common, tank as sprites};
use crate::text::{common as common_text, tank as text};
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Button, Overlay, Size, cut_top, dialog, split_columns};

#[derive(Clone, Copy)]
pub enum Item {
    Menu,
    Name,
    Tiles,
    Share,
    Save,
    Delete,
    Test,
    Close,
}

pub fn show(overlay: &mut Overlay<'_>, sheet: &Sheet) -> Option<Item> {
    let title = overlay.elided(words::own_name(sheet.name.as_deref(), overlay.language), 268.0, Size::Small);
    let mut rows = dialog::open(overlay, &title, theme::PAPER, 0.0, 3.0 * TARGET + 2.0 * GAP).actions;
    let [[name, tiles], [share, save], [delete, close]] =
        [(); 3].map(|()| split_columns(cut_top(&mut rows, TARGET, GAP), GAP));
    overlay.choose(&[
        (name, Button::new("name", text::RENAME).with_icon(sprites::BRUSH), Item::Name),
        (tiles, Button::new("tiles", sheet.tiles.row().look.name).with_icon(sprites::FILL), Item::Tiles),
        (share, Button::new("share", common_text::SHARE).with_icon(common::SHARE), Item::Share),
        (save, Button::new("save", text::SAVE_FILE).with_icon(common::ARROW.frame(0)), Item::Save),
        (delete, Button::new("delete", text::DELETE).skin(theme::DANGER), Item::Delete),
        (close, Button::new("back", common_text::DONE).skin(theme::PRIMARY), Item::Close),
    ])
}

pub fn confirm_deletion(overlay: &mut Overlay<'_>) -> Option<Item> {
    let [delete, keep] =
        split_columns(dialog::open(overlay, overlay.say(text::REALLY_DELETE), theme::PAPER, 0.0, TARGET).actions, GAP);
    overlay.choose(&[
        (delete, Button::new("confirm-delete", text::DELETE).skin(theme::DANGER), Item::Delete),
        (keep, Button::new("back", common_text::CANCEL).skin(theme::PRIMARY), Item::Close),
    ])
}
