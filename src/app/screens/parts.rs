use crate::app::{Screen, Services, starting};
use crate::games::Game;
use crate::gfx::sprites::common as icons;
use crate::sim::{Difficulty, Status};
use crate::text::common as text;
use crate::text::{Language, Text, figures};
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Button, Overlay, Size, cut_right, menu};
use egui::{Align, Rect, vec2};

pub const DIFFICULTY_NAMES: [Text; 3] = [text::EASY, text::NORMAL, text::HARD];
pub const PLAY: Button = Button::new("play", text::PLAY).with_icon(icons::PLAY).skin(theme::PRIMARY);
pub const CONTINUE: Button = Button::new("continue", text::CONTINUE).with_icon(icons::PLAY).skin(theme::CHOSEN);
pub const FULL_SCREEN: Button = Button::icon("fullscreen", icons::EXPAND);
pub const HOME: Button = Button::new("home", text::HOME).with_icon(icons::HOME);
pub const SCORES: Button = Button::new("scores", text::SCORES).with_icon(icons::CUP);

pub const SCORES_ICON: Button = Button { text: None, ..SCORES };

pub const SHARE: Button = Button::new("share", text::SHARE).with_icon(icons::SHARE);

pub const fn way_out(run: &crate::app::run::Run) -> Button {
    if run.is_a_trial { Button::new("back", text::EDIT).with_icon(icons::ARROW.frame(3)) } else { HOME }
}

pub fn difficulty_picker(overlay: &mut Overlay<'_>, rect: Rect, chosen: Difficulty) -> Difficulty {
    let choices =
        Difficulty::ALL.map(|difficulty| Button::new(difficulty.name(), DIFFICULTY_NAMES[difficulty as usize]));
    overlay.tabs(rect, &choices, chosen as usize).map_or(chosen, |index| Difficulty::ALL[index])
}

pub fn quick_switches(overlay: &mut Overlay<'_>, mut rect: Rect, services: &mut Services) {
    let has_full_screen = services.system.can_fill_screen() && rect.width() > 3.0 * TARGET + 1.5 * GAP;
    let count = 2.0 + f32::from(u8::from(has_full_screen));
    let icon_width = (rect.width() + GAP / 2.0) / count - GAP / 2.0;
    let mut next_place = || cut_right(&mut rect, icon_width, GAP / 2.0);
    if has_full_screen && overlay.button(next_place(), FULL_SCREEN) {
        services.system.toggle_full_screen();
    }
    if overlay.button(next_place(), menu::sound_switch(overlay)) {
        services.toggle_sound();
    }
    if overlay.button(rect, menu::LANGUAGE) {
        services.switch_language();
    }
}

pub const ENTRY_HEIGHT: f32 = 60.0;

pub fn show_entry(overlay: &mut Overlay<'_>, rect: Rect, picture: &crate::games::Picture, name: &str, help: &str) {
    overlay.panel(rect, theme::RADIUS, theme::PANEL);
    let (side, is_roomy) = (rect.height().clamp(ENTRY_HEIGHT, 84.0) - 20.0, rect.height() > 80.0);
    overlay.picture(picture, rect.left_center() + vec2(7.0 + side / 2.0, 0.0), side);
    let words = rect.shrink(GAP / 2.0).with_min_x(rect.left() + side + 12.0);
    let (above, below) = words.split_top_bottom_at_y(words.top() + if is_roomy { 32.0 } else { 20.0 });
    overlay.label(above, name, Size::Body, Align::Center, theme::MINT);
    overlay.paragraph(below, help, if is_roomy { Size::Body } else { Size::Small }, theme::PAPER);
}

pub fn progress(game: &Game, status: Status, language: Language) -> String {
    text::PROGRESS
        .with(language, &[&game.level_phrase.with(language, &[&status.level]), &figures::grouped(status.score)])
}

pub fn picture_frame(overlay: &mut Overlay<'_>, rect: Rect) -> Rect {
    overlay.panel(rect, GAP, theme::Skin { top: theme::INK, bottom: theme::INK, ..theme::WELL });
    rect.shrink(5.0)
}

pub fn start(services: &mut Services, game: &'static Game) -> Option<Screen> {
    Some(starting::new_game(services, game, services.choices_for(game)))
}
