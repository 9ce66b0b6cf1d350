use super::daily::Daily;
use super::settings::SettingsScreen;
use super::{game_cards, parts};
use crate::app::{Activity, Navigation, Screen, Services};
use crate::games::GAMES;
use crate::gfx::sprites::common as icons;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::{Button, Paint, Parts, menu};
use egui::{Color32, Direction, Ui, vec2};

const NARROWEST_LEAD: f32 = 252.0;

pub struct Home;

impl Screen for Home {
    fn name(&self) -> &'static str {
        "home"
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Navigation> {
        let ([lead, others @ ..], mut page) = (GAMES, menu::page(ui));
        let mut navigation = show_masthead(&mut page, services);
        let room = page.available_size();
        let (mut card, mut shelf) = if page.is_wide() {
            let mut row = page.rest(Direction::LeftToRight);
            (row.column((room.x * 0.44).max(NARROWEST_LEAD)), row.rest(Direction::TopDown))
        } else {
            (page.row(room.y - (room.y * 0.39).max(186.0) - GAP), page.rest(Direction::TopDown))
        };
        navigation = game_cards::show_lead(&mut card, services, lead).or(navigation);
        for (mut cell, game) in shelf.filling_cells(others.len(), others.len(), f32::MAX).into_iter().zip(others) {
            navigation = game_cards::show_small(&mut cell, services, game).or(navigation);
        }
        navigation
    }

    fn activity(&self) -> Activity {
        Activity::Animated
    }
}

fn show_masthead(page: &mut Ui, services: &mut Services) -> Option<Navigation> {
    let (paint, has_room_for_a_large_logo) = (Paint::on(page), page.available_height() > 740.0);
    let mut bar = page.row(TARGET);
    let switches = 3.0 * (TARGET + GAP / 2.0);
    if has_room_for_a_large_logo {
        paint.icon(
            icons::LOGO,
            page.row(5.0 * icons::LOGO.size().y + GAP / 2.0).max_rect().center(),
            5.0,
            Color32::WHITE,
        );
    } else {
        paint.icon(icons::LOGO, bar.max_rect().left_center() + vec2(icons::LOGO.size().x, 0.0), 2.0, Color32::WHITE);
        bar.add_space(bar.available_width() - switches - TARGET);
    }
    let has_played_today =
        GAMES.iter().any(|game| services.saves.profile.dailies.score(game.id, services.today()).is_some());
    let daily = bar.gap(GAP / 2.0).add(Button::icon("daily", icons::CALENDAR).chosen_if(!has_played_today)).clicked();
    bar.add_space(bar.available_width() - switches + GAP / 2.0);
    parts::quick_switches(&mut [bar.column(TARGET), bar.column(TARGET)], services);
    let settings = bar.add(parts::SETTINGS).clicked();
    daily.then(|| Navigation::to(Daily::default())).or(settings.then(|| Navigation::to(SettingsScreen::default())))
}
