//! Home's card for each game. Its button plays the next thing, and the rest of it opens the game's screen.

use super::game_menu::GameMenu;
use super::mode_progress::ModeProgress;
use super::parts;
use crate::app::{Navigation, Services};
use crate::games::{Game, Poster};
use crate::gfx::sprites::common as icons;
use crate::text::common as text;
use crate::ui::theme::{self, GAP, MAIN_BUTTON_HEIGHT, TARGET};
use crate::ui::{Button, Card, FrameAccess, Label, LayoutHelpers, Paint, Size};
use egui::{Align, Direction, Rect, Ui, vec2};

const TITLE_HEIGHT: f32 = 28.0;
const SMALL_TITLE_HEIGHT: f32 = 34.0;
const TWO_ROW_TITLE_HEIGHT: f32 = 42.0;
const MIN_HEIGHT_FOR_TWO_ROW_TITLE: f32 = 220.0;
const PROGRESS_HEIGHT: f32 = 18.0;
const SMALL_PROGRESS_HEIGHT: f32 = 37.0;
const MODES_LINK_WIDTH: f32 = 84.0;

pub fn show_headline(
    card: &mut Ui,
    services: &mut Services,
    game: &'static Game,
) -> Option<Navigation> {
    let paint = Paint::on(card);
    let is_opened = show_panel(card, game, MAIN_BUTTON_HEIGHT + GAP);
    let mut inside = card.inset(GAP, Direction::BottomUp);
    let button = play_button("play", services, game)
        .with_icon(icons::PLAY)
        .skin(theme::PRIMARY);
    let is_played = inside
        .gap(GAP / 2.0)
        .row(MAIN_BUTTON_HEIGHT)
        .fill(button)
        .clicked();

    let words = inside.row(TITLE_HEIGHT + PROGRESS_HEIGHT).max_rect();
    let words = words.shrink2(vec2(GAP / 2.0, 0.0));
    let (heading, below) = words.split_top_bottom_at_y(words.top() + TITLE_HEIGHT);
    let (title, link) = heading.split_left_right_at_x(heading.right() - MODES_LINK_WIDTH);
    let name = paint.translate(game.title);
    paint.label(title, name, Size::Title, Align::LEFT, theme::PAPER);
    paint_modes_link(&paint, link);
    progress(services, game).paint(&paint, below, Align::LEFT);
    parts::poster(&mut inside, &services.default_setup(game), Poster::Cover);
    navigate(services, game, is_played, is_opened)
}

pub fn show_small(
    card: &mut Ui,
    services: &mut Services,
    game: &'static Game,
) -> Option<Navigation> {
    let paint = Paint::on(card);
    let is_opened = show_panel(card, game, TARGET + GAP / 2.0);
    let mut inside = card.inset(GAP / 2.0, Direction::BottomUp);
    let name = format!("play-{}", game.id);
    let button = play_button(&name, services, game).skin(theme::CHOSEN);
    let is_played = inside.gap(0.0).row(TARGET).fill(button).clicked();

    inside.add_space(GAP / 4.0);
    let below = inside.row(SMALL_PROGRESS_HEIGHT).max_rect();
    progress(services, game).paint(&paint, below, Align::Center);
    let name = paint.translate(game.title);
    if card.max_rect().height() >= MIN_HEIGHT_FOR_TWO_ROW_TITLE {
        let title = Label::new(name, Size::Body, theme::PAPER).wrap();
        inside.row(TWO_ROW_TITLE_HEIGHT).fill(title);
    } else {
        inside
            .row(SMALL_TITLE_HEIGHT)
            .fill(Label::new(name, Size::Small, theme::PAPER));
    }
    parts::poster(&mut inside, &services.default_setup(game), Poster::Cover);
    navigate(services, game, is_played, is_opened)
}

/// Returns whether the part above the card's button is pressed.
fn show_panel(card: &mut Ui, game: &Game, foot: f32) -> bool {
    let panel = Card {
        name: game.id,
        is_enabled: true,
        is_next: false,
        foot,
    };
    card.fill(panel).clicked()
}

fn play_button<'a>(name: &'a str, services: &Services, game: &Game) -> Button<'a> {
    if services.saves.latest_unfinished(game).is_some() {
        Button::new(name, text::CONTINUE)
    } else {
        Button::new(name, text::PLAY)
    }
}

fn paint_modes_link(paint: &Paint, rect: Rect) {
    let (words, arrow) = rect.split_left_right_at_x(rect.right() - 2.0 * GAP);
    let modes = paint.translate(text::MODES);
    paint.label(words, modes, Size::Body, Align::RIGHT, theme::MINT);
    let centre = arrow.center() + vec2(GAP / 4.0, 0.0);
    paint.icon(icons::ARROW.frame(1), centre, 1.0, theme::MINT);
}

/// Describes what the card's button will play.
fn progress(services: &Services, game: &'static Game) -> ModeProgress {
    let profile = &services.saves.profile;
    if let Some(saved) = services.saves.latest_unfinished(game) {
        return ModeProgress::of_saved(saved, services.today(), services.language());
    }
    let setup = game.next_setup(game.home_mode(), profile);
    ModeProgress::of(&setup, profile, services.language())
}

fn navigate(
    services: &mut Services,
    game: &'static Game,
    is_played: bool,
    is_opened: bool,
) -> Option<Navigation> {
    if is_played {
        Some(Navigation::Push(services.play_or_continue(game)))
    } else if is_opened {
        Some(Navigation::to(GameMenu::new(game)))
    } else {
        None
    }
}
