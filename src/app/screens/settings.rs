use super::parts;
use crate::app::{Screen, Shell};
use crate::gfx::sprites::shell as icons;
use crate::ui::text::shell as text;
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Button, Overlay, Size, cut_bottom, cut_top, menu, split_columns};
use egui::{Align, Rect};

const SWITCHES: f32 = 4.0 * (TARGET + GAP) + GAP;
const TRANSFER: f32 = 210.0;

pub fn show(overlay: &mut Overlay<'_>, shell: &mut Shell) -> Option<Screen> {
    let mut page = menu::page(overlay);
    let is_wide = menu::is_wide(page);
    let went_back = menu::header(overlay, &mut page, text::SETTINGS);
    let [switches, transfer] = if is_wide {
        split_columns(page.with_max_y(page.top() + SWITCHES), GAP)
    } else {
        [cut_top(&mut page, SWITCHES, 2.0 * GAP), page.with_max_y(page.top() + TRANSFER)]
    };
    show_switches(overlay, shell, switches);
    show_transfer(overlay, shell, transfer);
    went_back.then_some(Screen::Home)
}

fn show_switches(overlay: &mut Overlay<'_>, shell: &mut Shell, panel: Rect) {
    overlay.panel(panel, 1.5 * theme::RADIUS, theme::PANEL);
    let mut rows = panel.shrink(GAP).with_min_x(panel.left() + 2.0 * GAP);
    let mut row = |overlay: &mut Overlay<'_>, name| {
        let (words, control) = cut_top(&mut rows, TARGET, GAP).split_left_right_at_x(panel.right() - 112.0);
        overlay.label(words, overlay.say(name), Size::Body, Align::LEFT, theme::PAPER);
        control
    };
    let place = row(overlay, text::LANGUAGE);
    if overlay.button(place, Button::new("language", text::LANGUAGE_NAME)) {
        shell.switch_language();
    }
    let place = row(overlay, text::SOUND);
    if overlay.button(place, on_or_off("sound", !shell.saves.profile.settings.muted)) {
        shell.toggle_sound();
    }
    let place = row(overlay, text::VIBRATION);
    let vibrates = &mut shell.saves.profile.settings.vibrates;
    *vibrates ^= overlay.button(place, on_or_off("vibration", *vibrates));
    if shell.system.can_fill_screen() {
        let place = row(overlay, text::FULL_SCREEN);
        if overlay.button(place, parts::FULL_SCREEN) {
            shell.system.toggle_full_screen();
        }
    } else {
        let place = row(overlay, text::VERSION);
        overlay.label(place, env!("CARGO_PKG_VERSION"), Size::Body, Align::Center, theme::MUTED);
    }
}

const fn on_or_off(name: &'static str, is_on: bool) -> Button {
    if is_on { Button::new(name, text::ON).finished(theme::CHOSEN) } else { Button::new(name, text::OFF) }
}

fn show_transfer(overlay: &mut Overlay<'_>, shell: &mut Shell, panel: Rect) {
    overlay.panel(panel, 1.5 * theme::RADIUS, theme::PANEL);
    let mut inside = panel.shrink(1.5 * GAP);
    overlay.label(
        cut_top(&mut inside, 24.0, 0.0),
        overlay.say(text::MOVE_YOUR_DATA),
        Size::Body,
        Align::Center,
        theme::PAPER,
    );
    if overlay.button(
        cut_bottom(&mut inside, TARGET, GAP),
        Button::new("import", text::IMPORT).with_icon(icons::ARROW.frame(2)),
    ) {
        shell.system.pick_import(crate::platform::Document::Backup);
    }
    if overlay.button(
        cut_bottom(&mut inside, TARGET, 0.0),
        Button::new("export", text::EXPORT).with_icon(icons::ARROW.frame(0)),
    ) {
        shell.export();
    }
    overlay.paragraph(inside, overlay.say(text::TRANSFER_HINT), Size::Small, theme::MUTED);
}
