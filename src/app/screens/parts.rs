use crate::app::{Screen, Shell, starting};
use crate::games::Game;
use crate::gfx::sprites::shell as icons;
use crate::sim::{Difficulty, Status};
use crate::ui::text::shell as text;
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Button, Language, Overlay, Size, Text, cut_top, hud};
use egui::{Align, Rect, Vec2, vec2};

pub const DIFFICULTY_NAMES: [Text; 3] = [text::EASY, text::NORMAL, text::HARD];
pub const PLAY: Button = Button::new("play", text::PLAY).with_icon(icons::PLAY).finished(theme::PRIMARY);
pub const CONTINUE: Button = Button::new("continue", text::CONTINUE).with_icon(icons::PLAY).finished(theme::CHOSEN);
pub const LANGUAGE: Button = Button::new("language", text::OTHER_LANGUAGE);
pub const FULL_SCREEN: Button = Button::icon("fullscreen", icons::EXPAND);
pub const HOME: Button = Button::new("home", text::HOME).with_icon(icons::HOME);
pub const SCORES: Button = Button::new("scores", text::SCORES).with_icon(icons::CUP);

pub const SCORES_ICON: Button = Button { text: None, ..SCORES };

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
    let choices =
        Difficulty::ALL.map(|difficulty| Button::new(difficulty.name(), DIFFICULTY_NAMES[difficulty as usize]));
    overlay.tabs(rect, &choices, chosen as usize).map_or(chosen, |index| Difficulty::ALL[index])
}

/// Language and sound and, where it can be had and there is room, full screen.
pub fn quick_switches(overlay: &mut Overlay<'_>, mut rect: Rect, shell: &mut Shell) {
    let has_full_screen = shell.system.can_fill_screen() && rect.width() > 4.0 * TARGET;
    let icon_width = (rect.width() / 4.0 - GAP).max(TARGET);
    let mut next_place = || {
        let place = rect.with_min_x(rect.right() - icon_width);
        rect.max.x = place.left() - GAP;
        place
    };
    if has_full_screen && overlay.button(next_place(), FULL_SCREEN) {
        shell.system.toggle_full_screen();
    }
    if overlay
        .button(next_place(), Button::icon("sound", icons::SPEAKER.frame(shell.saves.profile.settings.muted.into())))
    {
        shell.toggle_sound();
    }
    if overlay.button(rect, LANGUAGE) {
        shell.switch_language();
    }
}

pub fn progress(game: &dyn Game, status: Status, language: Language) -> String {
    text::PROGRESS.with(language, &[&game.level_phrase().with(language, &[&status.level]), &hud::grouped(status.score)])
}

/// A frame like a small screen's bezel. Returns the place for its picture.
pub fn picture_frame(overlay: &mut Overlay<'_>, rect: Rect) -> Rect {
    overlay.panel(rect, GAP, theme::Finish { top: theme::INK, bottom: theme::INK, ..theme::WELL });
    rect.shrink(5.0)
}

pub fn start(shell: &mut Shell, game: &'static dyn Game) -> Option<Screen> {
    Some(starting::new_game(shell, game, shell.saves.profile.choices_for(game.id())))
}
