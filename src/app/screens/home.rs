use super::daily::{self, Daily};
use super::settings::SettingsScreen;
use super::{SavedGames, game_cards, parts};
use crate::app::{Activity, Navigation, Screen, Services};
use crate::games::GAMES;
use crate::gfx::sprites::common as icons;
use crate::text::{common as text, figures};
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Button, FrameAccess, KeyButton, LayoutHelpers, Paint, Size, menu};
use egui::{Align, Color32, Direction, Rect, Ui, vec2};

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
            (
                row.column((room.x * 0.44).max(NARROWEST_LEAD)),
                row.rest(Direction::TopDown),
            )
        } else {
            (
                page.row(room.y - (room.y * 0.42).max(186.0) - GAP),
                page.rest(Direction::TopDown),
            )
        };
        navigation = game_cards::show_lead(&mut card, services, lead).or(navigation);
        for (mut cell, game) in shelf
            .filling_cells(others.len(), others.len(), f32::MAX)
            .into_iter()
            .zip(others)
        {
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
    let mut bar = page.row_from_right(TARGET);
    let settings = bar.gap(GAP / 2.0).add(parts::SETTINGS).clicked();
    let [sound, language] = [bar.column(TARGET), bar.column(TARGET)];
    parts::show_quick_switches(&mut [language, sound], services);
    let (logo, scale) = if has_room_for_a_large_logo {
        (
            page.row(4.0 * icons::LOGO.size().y + GAP / 2.0).max_rect(),
            4.0,
        )
    } else {
        (
            bar.max_rect()
                .with_max_x(bar.max_rect().left() + 2.0 * icons::LOGO.size().x),
            2.0,
        )
    };
    paint.icon(icons::LOGO, logo.center(), scale, Color32::WHITE);
    let spare = bar.available_width()
        - if has_room_for_a_large_logo {
            0.0
        } else {
            logo.width() + GAP
        };
    let awards = show_awards_button(
        &mut bar.column(if page.is_wide() {
            TARGET
        } else {
            spare.clamp(TARGET, 200.0)
        }),
        services,
    );
    let mut today = if page.is_wide() {
        bar.part(
            vec2((spare - TARGET - GAP / 2.0).min(320.0), TARGET),
            Direction::RightToLeft,
        )
    } else {
        page.row_from_right(TARGET)
    };
    let daily = show_today(&mut today, services);
    daily
        .or(awards.then(|| Navigation::to(Daily::at_the_awards())))
        .or(settings.then(|| Navigation::to(SettingsScreen::default())))
}

fn show_awards_button(cell: &mut Ui, services: &Services) -> bool {
    let (won, all) = services.count_awards(&GAMES);
    let count = figures::out_of(won as u32, all as u32, services.language());
    let face = |paint: &Paint, face: Rect, colour: Color32| {
        let (cup, words) = if face.width() < 3.0 * TARGET {
            (face.split_top_bottom_at_fraction(0.55), count.clone())
        } else {
            (
                face.split_left_right_at_x(face.left() + 36.0),
                format!("{} {count}", paint.translate(text::AWARDS)),
            )
        };
        paint.icon(
            icons::CUP,
            cup.0.center() + vec2(0.0, 1.0),
            1.8,
            theme::GOLD,
        );
        paint.label(
            cup.1,
            &words,
            if face.width() < 3.0 * TARGET {
                Size::Small
            } else {
                Size::Body
            },
            Align::Center,
            colour,
        );
    };
    cell.fill(KeyButton::new("trophies", theme::PLAIN, &face))
        .clicked()
}

/// The day's featured daily, and the calendar that leads to them all.
fn show_today(row: &mut Ui, services: &mut Services) -> Option<Navigation> {
    if services.saves.count() > 0
        && row
            .gap(GAP / 2.0)
            .add(Button::icon("saved", icons::SAVE))
            .clicked()
    {
        return Some(Navigation::to(SavedGames::default()));
    }
    let is_listed = row
        .gap(GAP / 2.0)
        .add(Button::icon("daily", icons::CALENDAR))
        .clicked();
    let (today, profile) = (services.today(), &services.saves.profile);
    let setup = daily::featured(services);
    let (score, streak) = (
        profile.dailies.score(&setup.daily_name(), today),
        profile.streak(today),
    );
    let face = |paint: &Paint, face: Rect, colour: Color32| {
        let (words, flame) = face
            .shrink2(vec2(GAP / 2.0, 3.0))
            .split_left_right_at_x(face.right() - 38.0);
        let (above, below) = words.split_top_bottom_at_fraction(0.45);
        paint.label(
            above,
            paint.translate(text::DAILY),
            Size::Small,
            Align::Center,
            colour,
        );
        paint.label(
            below,
            paint.translate(setup.daily_title()),
            Size::Body,
            Align::Center,
            colour,
        );
        let (above, below) = flame.split_top_bottom_at_fraction(0.55);
        paint.icon(icons::FLAME, above.center(), 1.5, Color32::WHITE);
        paint.label(
            below,
            &streak.to_string(),
            Size::Small,
            Align::Center,
            colour,
        );
    };
    let is_played = row
        .fill(KeyButton::new(
            "play-today",
            if score.is_some() {
                theme::PLAIN
            } else {
                theme::CHOSEN
            },
            &face,
        ))
        .clicked();
    is_listed
        .then(|| Navigation::to(Daily::default()))
        .or_else(|| is_played.then(|| Navigation::Push(services.play_link(&setup))))
}
