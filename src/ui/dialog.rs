use super::theme::{self, GAP};
use super::{Overlay, Size, cut_top, split_columns};
use egui::{Align, Color32, Rect, vec2};

const PADDING: f32 = 16.0;
const TITLE: f32 = 40.0;
const NARROW: f32 = 340.0;
const WIDE: f32 = 600.0;

pub struct Dialog {
    pub body: Rect,
    pub actions: Rect,
}

pub fn grow(overlay: &mut Overlay<'_>, share: f32) {
    overlay.fill(overlay.screen, theme::VEIL.gamma_multiply(share));
    let room = overlay.safe.shrink(GAP);
    let size = if room.width() > room.height() { vec2(WIDE, 280.0) } else { vec2(NARROW, 380.0) };
    overlay.raised_panel(Rect::from_center_size(room.center(), size.min(room.size()) * share), theme::PANEL);
}

pub fn open(overlay: &mut Overlay<'_>, title: &str, colour: Color32, body: f32, actions: f32) -> Dialog {
    overlay.fill(overlay.screen, theme::VEIL);
    let room = overlay.safe.shrink(GAP);
    let frame = 2.0 * PADDING + TITLE + GAP;
    let body_gap = if body > 0.0 { PADDING } else { 0.0 };
    let is_stacked = body == 0.0 || frame + body + body_gap + actions <= room.height();
    let size = if is_stacked {
        vec2(NARROW, frame + body + body_gap + actions)
    } else {
        vec2(WIDE, frame + body.max(actions))
    };
    let panel = Rect::from_center_size(room.center(), size.min(room.size()));
    overlay.raised_panel(panel, theme::PANEL);
    let mut inside = panel.shrink(PADDING);
    overlay.label(cut_top(&mut inside, TITLE, GAP), title, Size::Title, Align::Center, colour);
    if is_stacked {
        return Dialog { body: cut_top(&mut inside, body, body_gap), actions: inside };
    }
    let [body, column] = split_columns(inside, PADDING);
    Dialog { body, actions: Rect::from_center_size(column.center(), vec2(column.width(), actions)) }
}
