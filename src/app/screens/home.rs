use super::{game_cards, parts};
use crate::app::{Screen, Services};
use crate::games::GAMES;
use crate::gfx::sprites::common as icons;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::{Button, Overlay, cut_bottom, cut_top, menu};
use egui::{Color32, Rect, pos2, vec2};

const NARROWEST_LEAD: f32 = 252.0;

pub fn show(overlay: &mut Overlay<'_>, services: &mut Services) -> Option<Screen> {
    let (&lead, others) = GAMES.split_first()?;
    let mut page = menu::page(overlay);
    let is_wide = menu::is_wide(page);
    let asked_for = show_masthead(overlay, services, &mut page);
    let shelf = if is_wide {
        let shelf = page.with_min_x(page.left() + (page.width() * 0.44).max(NARROWEST_LEAD) + GAP);
        page.max.x = shelf.left() - GAP;
        shelf
    } else {
        let height = (page.height() * 0.36).max(186.0);
        cut_bottom(&mut page, height, GAP)
    };
    let mut next = game_cards::show_lead(overlay, services, page, lead);
    let stride = (shelf.width() + GAP) / others.len() as f32;
    for (index, &game) in others.iter().enumerate() {
        let card =
            Rect::from_min_size(shelf.min + vec2(stride * index as f32, 0.0), vec2(stride - GAP, shelf.height()));
        next = game_cards::show_small(overlay, services, card, game).or(next);
    }
    next.or(asked_for)
}

fn show_masthead(overlay: &mut Overlay<'_>, services: &mut Services, page: &mut Rect) -> Option<Screen> {
    let has_room_for_a_large_logo = page.height() > 740.0;
    let bar = cut_top(page, TARGET, GAP);
    let stride = TARGET + GAP / 2.0;
    let switches = bar.with_min_x(bar.right() - 3.0 * stride + GAP / 2.0).with_max_x(bar.right() - stride);
    parts::quick_switches(overlay, switches, services);
    let square = |left: f32| Rect::from_min_size(pos2(left, bar.top()), vec2(TARGET, TARGET));
    let daily = square(if has_room_for_a_large_logo { bar.left() } else { switches.left() - stride });
    if has_room_for_a_large_logo {
        overlay.icon(icons::LOGO, cut_top(page, 5.0 * icons::LOGO.size().y, 1.5 * GAP).center(), 5.0, Color32::WHITE);
    } else {
        overlay.icon(icons::LOGO, pos2(bar.left() + icons::LOGO.size().x, bar.center().y), 2.0, Color32::WHITE);
    }
    let has_played_today =
        GAMES.iter().any(|game| services.saves.profile.dailies.score(game.id, services.today()).is_some());
    let is_daily = overlay.button(daily, Button::icon("daily", icons::CALENDAR).chosen_if(!has_played_today));
    let is_settings = overlay.button(square(bar.right() - TARGET), Button::icon("settings", icons::GEAR));
    is_daily.then(|| Screen::Club(Default::default())).or(is_settings.then(|| Screen::Settings(Default::default())))
}
