use super::{game_cards, parts};
use crate::app::{Screen, Shell};
use crate::games::GAMES;
use crate::gfx::sprites::shell as icons;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::{Button, Overlay, cut_bottom, cut_top};
use egui::{Color32, Rect, pos2, vec2};

const LANGUAGE_WIDTH: f32 = 84.0;
const NARROWEST_LEAD: f32 = 252.0;

pub fn show(overlay: &mut Overlay<'_>, shell: &mut Shell) -> Option<Screen> {
    let (&lead, others) = GAMES.split_first()?;
    let mut page = parts::page(overlay);
    let is_wide = parts::is_wide(page);
    let wants_settings = show_masthead(overlay, shell, &mut page);
    let shelf = if is_wide {
        let shelf = page.with_min_x(page.left() + (page.width() * 0.44).max(NARROWEST_LEAD) + GAP);
        page.max.x = shelf.left() - GAP;
        shelf
    } else {
        let height = (page.height() * 0.36).max(186.0);
        cut_bottom(&mut page, height, GAP)
    };
    let mut next = game_cards::show_lead(overlay, shell, page, lead);
    let stride = (shelf.width() + GAP) / others.len() as f32;
    for (index, &game) in others.iter().enumerate() {
        let card =
            Rect::from_min_size(shelf.min + vec2(stride * index as f32, 0.0), vec2(stride - GAP, shelf.height()));
        next = game_cards::show_small(overlay, shell, card, game).or(next);
    }
    next.or(wants_settings.then_some(Screen::Settings))
}

fn show_masthead(overlay: &mut Overlay<'_>, shell: &mut Shell, page: &mut Rect) -> bool {
    let has_room_for_a_large_logo = page.height() > 740.0;
    let bar = cut_top(page, TARGET, GAP);
    let (rest, settings) = bar.split_left_right_at_x(bar.right() - TARGET);
    let has_room_for_three = shell.system.can_fill_screen() && (has_room_for_a_large_logo || bar.width() > 370.0);
    let switches = LANGUAGE_WIDTH + (TARGET + GAP) * if has_room_for_three { 2.0 } else { 1.0 };
    parts::quick_switches(overlay, rest.with_min_x(rest.right() - switches).translate(vec2(-GAP, 0.0)), shell);
    if has_room_for_a_large_logo {
        overlay.icon(icons::LOGO, cut_top(page, 5.0 * icons::LOGO.size().y, 1.5 * GAP).center(), 5.0, Color32::WHITE);
    } else {
        overlay.icon(icons::LOGO, pos2(bar.left() + icons::LOGO.size().x, bar.center().y), 2.0, Color32::WHITE);
    }
    overlay.button(settings, Button::icon("settings", icons::GEAR))
}
