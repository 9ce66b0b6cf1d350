use super::daily::Daily;
use super::settings::SettingsScreen;
use super::trophies::Trophies;
use super::{SavedGames, game_cards, parts};
use crate::app::{Activity, Navigation, Screen, Services};
use crate::games::GAMES;
use crate::gfx::Sprite;
use crate::gfx::sprites::common as icons;
use crate::text::{Text, common as text};
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{LayoutHelpers, Paint, menu};
use egui::{Color32, Direction, Ui, vec2};

const MIN_HEIGHT_FOR_LARGE_LOGO: f32 = 720.0;
const SHORTCUT_HEIGHT: f32 = 54.0;
const MAX_SHORTCUTS_WIDTH: f32 = 400.0;
const MIN_SHELF_HEIGHT: f32 = 190.0;
/// The share of an upright page's cards that the three small ones take.
const SHELF_SHARE: f32 = 0.36;
/// The share of a wide page that the first game's card takes.
const HEADLINE_SHARE: f32 = 0.46;

pub struct Home;

struct Areas {
    shortcuts: Ui,
    headline: Ui,
    shelf: Ui,
}

/// A button that leads to a screen which belongs to no one game.
struct Shortcut {
    name: &'static str,
    title: Text,
    icon: Sprite,
    open: fn() -> Navigation,
}

const DAILY: Shortcut = Shortcut {
    name: "daily",
    title: text::DAILY,
    icon: icons::CALENDAR,
    open: || Navigation::to(Daily),
};
const TROPHIES: Shortcut = Shortcut {
    name: "trophies",
    title: text::AWARDS,
    icon: icons::CUP,
    open: || Navigation::to(Trophies::default()),
};
const SAVED: Shortcut = Shortcut {
    name: "saved",
    title: text::SAVED_GAMES,
    icon: icons::SAVE,
    open: || Navigation::to(SavedGames::default()),
};

impl Screen for Home {
    fn name(&self) -> &'static str {
        "home"
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Navigation> {
        let mut page = menu::page(ui);
        let mut bar = show_logo(&mut page);
        let mut navigation = None;
        if bar.add(parts::SETTINGS).clicked() {
            navigation = Some(Navigation::to(SettingsScreen::default()));
        }
        menu::open_language_list_if(ui, bar.add(menu::LANGUAGE).clicked());

        let mut areas = if ui.is_wide() {
            wide_areas(&mut page, &mut bar)
        } else {
            upright_areas(&mut page)
        };
        let [first, others @ ..] = GAMES;
        navigation = game_cards::show_headline(&mut areas.headline, services, first).or(navigation);
        let cells = areas
            .shelf
            .filling_cells(others.len(), others.len(), f32::MAX);
        for (mut cell, game) in cells.into_iter().zip(others) {
            navigation = game_cards::show_small(&mut cell, services, game).or(navigation);
        }
        show_shortcuts(&mut areas.shortcuts, services).or(navigation)
    }

    fn activity(&self) -> Activity {
        Activity::Animated
    }
}

/// Returns the room beside the logo, which fills from the right.
fn show_logo(page: &mut Ui) -> Ui {
    let is_large = page.available_height() >= MIN_HEIGHT_FOR_LARGE_LOGO;
    let scale = if is_large { 3.0 } else { 2.0 };
    let size = icons::LOGO.size() * scale;
    let mut row = page.row(size.y.max(TARGET));
    let logo = row.column(size.x).max_rect();
    Paint::on(page).icon(icons::LOGO, logo.center(), scale, Color32::WHITE);
    let rest = row.available_rect_before_wrap();
    let spare_height = rest.height() - TARGET;
    row.at(rest.shrink2(vec2(0.0, spare_height / 2.0)))
        .row_from_right(TARGET)
}

fn upright_areas(page: &mut Ui) -> Areas {
    let cards_height = page.available_height() - SHORTCUT_HEIGHT - 2.0 * GAP;
    let shelf_height = (cards_height * SHELF_SHARE).max(MIN_SHELF_HEIGHT).round();
    Areas {
        headline: page.row(cards_height - shelf_height),
        shelf: page.row(shelf_height).rest(Direction::TopDown),
        shortcuts: page.rest(Direction::TopDown),
    }
}

fn wide_areas(page: &mut Ui, bar: &mut Ui) -> Areas {
    let mut row = page.rest(Direction::LeftToRight);
    Areas {
        shortcuts: bar.column(bar.available_width().min(MAX_SHORTCUTS_WIDTH)),
        headline: row.column((row.available_width() * HEADLINE_SHARE).round()),
        shelf: row.rest(Direction::TopDown),
    }
}

fn show_shortcuts(ui: &mut Ui, services: &Services) -> Option<Navigation> {
    let mut shortcuts = vec![DAILY, TROPHIES];
    if services.saves.count() > 0 {
        shortcuts.push(SAVED);
    }
    let cells = ui.filling_cells(shortcuts.len(), shortcuts.len(), f32::MAX);
    let mut navigation = None;
    for (mut cell, shortcut) in cells.into_iter().zip(shortcuts) {
        let Shortcut {
            name, title, icon, ..
        } = shortcut;
        if parts::captioned_icon(&mut cell, name, icon, theme::GOLD, title) {
            navigation = Some((shortcut.open)());
        }
    }
    navigation
}
