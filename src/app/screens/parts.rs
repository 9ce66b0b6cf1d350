use crate::app::notice::Notice;
use crate::app::{Play, Screen, Shell};
use crate::games::Game;
use crate::gfx::sprites::shell as icons;
use crate::sim::Difficulty;
use crate::ui::text::shell as text;
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Button, Overlay, Size, Text, cut_top, split_columns};
use egui::{Align, Rect, Vec2, vec2};

pub const DIFFICULTY_NAMES: [Text; 3] = [text::EASY, text::NORMAL, text::HARD];
pub const PLAY: Button = Button::new("play", text::PLAY).with_icon(icons::PLAY).finished(theme::PRIMARY);
pub const HOME: Button = Button::new("home", text::HOME).with_icon(icons::HOME);
pub const SCORES: Button = Button::new("scores", text::SCORES).with_icon(icons::CUP);

const LANGUAGE_WIDTH: f32 = 84.0;
const LARGEST_UPRIGHT: Vec2 = vec2(440.0, 820.0);
const LARGEST_WIDE: Vec2 = vec2(800.0, 440.0);

pub fn is_wide(rect: Rect) -> bool {
    rect.width() > 1.25 * rect.height()
}

/// The part of the screen that a menu fills.
pub fn page(overlay: &Overlay<'_>) -> Rect {
    let room = overlay.safe.shrink(if overlay.safe.size().min_elem() < 360.0 { GAP } else { 2.0 * GAP });
    Rect::from_center_size(room.center(), room.size().min(if is_wide(room) { LARGEST_WIDE } else { LARGEST_UPRIGHT }))
}

/// Takes a title and a back button off the top of the page, and tells whether the button was pressed.
pub fn header(overlay: &mut Overlay<'_>, page: &mut Rect, title: Text) -> bool {
    let bar = cut_top(page, TARGET, if page.height() > 600.0 { 2.0 * GAP } else { GAP });
    overlay.label(bar.shrink2(vec2(TARGET + GAP, 0.0)), overlay.say(title), Size::Title, Align::Center, theme::PAPER);
    overlay.button(bar.with_max_x(bar.left() + TARGET), Button::icon("back", icons::ARROW.frame(3)))
}

pub fn difficulty_picker(overlay: &mut Overlay<'_>, rect: Rect, chosen: Difficulty) -> Difficulty {
    let mut picked = chosen;
    for (difficulty, cell) in Difficulty::ALL.into_iter().zip(split_columns::<3>(rect, GAP)) {
        let finish = if difficulty == chosen { theme::CHOSEN } else { theme::PLAIN };
        if overlay.button(cell, Button::new(difficulty.name(), DIFFICULTY_NAMES[difficulty as usize]).finished(finish))
        {
            picked = difficulty;
        }
    }
    picked
}

/// The switches that are at hand on home and in a pause.
pub fn quick_switches(overlay: &mut Overlay<'_>, rect: Rect, shell: &mut Shell) {
    let (language, icons) =
        rect.split_left_right_at_x(rect.right() - (rect.width() * 0.25).max(TARGET + GAP) * icon_count(shell));
    if overlay.button(language, Button::new("language", text::OTHER_LANGUAGE)) {
        shell.switch_language();
    }
    let icons = icons.with_min_x(icons.left() + GAP);
    let [sound, screen] = if shell.system.can_fill_screen() { split_columns(icons, GAP) } else { [icons; 2] };
    if overlay.button(sound, Button::icon("sound", icons::SPEAKER.frame(shell.profile.settings.muted.into()))) {
        shell.toggle_sound();
    }
    if shell.system.can_fill_screen() && overlay.button(screen, Button::icon("fullscreen", icons::EXPAND)) {
        shell.system.toggle_full_screen();
    }
}

pub fn quick_switches_width(shell: &Shell) -> f32 {
    LANGUAGE_WIDTH + (TARGET + GAP) * icon_count(shell)
}

fn icon_count(shell: &Shell) -> f32 {
    if shell.system.can_fill_screen() { 2.0 } else { 1.0 }
}

/// A frame like a small screen's bezel. Returns the place for its picture.
pub fn picture_frame(overlay: &mut Overlay<'_>, rect: Rect) -> Rect {
    overlay.panel(rect, GAP, theme::Finish { top: theme::INK, bottom: theme::INK, ..theme::WELL });
    rect.shrink(5.0)
}

pub fn start(shell: &mut Shell, game: &'static dyn Game) -> Option<Screen> {
    Play::start(shell, game, shell.profile.choices_for(game.id()))
        .map_err(|error| {
            shell.profile.choices.remove(game.id());
            shell.notices.post(Notice::BadOption(error));
        })
        .ok()
}
