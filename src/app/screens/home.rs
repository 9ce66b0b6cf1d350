use super::parts::{self, DIFFICULTY_NAMES};
use crate::app::{Screen, Shell};
use crate::games::{GAMES, Game};
use crate::gfx::sprites::shell as icons;
use crate::ui::text::shell as text;
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Button, Overlay, Size, cut_bottom, cut_top, hud};
use egui::{Align, Color32, Rect, pos2, vec2};

const LANGUAGE_WIDTH: f32 = 84.0;
const PLAY_HEIGHT: f32 = 62.0;
const DETAILS_HEIGHT: f32 = 32.0 + 20.0 + 28.0 + PLAY_HEIGHT + TARGET + 3.0 * GAP;

pub fn show(overlay: &mut Overlay<'_>, shell: &mut Shell) -> Option<Screen> {
    let mut page = parts::page(overlay);
    let wants_settings = show_masthead(overlay, shell, &mut page);
    show_card(overlay, shell, page, *GAMES.first()?).or(wants_settings.then_some(Screen::Settings))
}

fn show_masthead(overlay: &mut Overlay<'_>, shell: &mut Shell, page: &mut Rect) -> bool {
    let has_room_for_a_large_logo = page.height() > 620.0;
    let bar = cut_top(page, TARGET, GAP);
    let (rest, settings) = bar.split_left_right_at_x(bar.right() - TARGET);
    let has_room_for_three = shell.system.can_fill_screen() && (has_room_for_a_large_logo || bar.width() > 370.0);
    let switches = LANGUAGE_WIDTH + (TARGET + GAP) * if has_room_for_three { 2.0 } else { 1.0 };
    parts::quick_switches(overlay, rest.with_min_x(rest.right() - switches).translate(vec2(-GAP, 0.0)), shell);
    if has_room_for_a_large_logo {
        let stage = cut_top(page, (page.height() * 0.17).min(128.0), 2.0 * GAP);
        overlay.icon(
            icons::LOGO,
            stage.center(),
            (stage.size() / icons::LOGO.size()).min_elem().floor(),
            Color32::WHITE,
        );
    } else {
        overlay.icon(icons::LOGO, pos2(bar.left() + icons::LOGO.size().x, bar.center().y), 2.0, Color32::WHITE);
    }
    overlay.button(settings, Button::icon("settings", icons::GEAR))
}

fn show_card(overlay: &mut Overlay<'_>, shell: &mut Shell, card: Rect, game: &'static dyn Game) -> Option<Screen> {
    overlay.raised_panel(card, theme::PANEL);
    let mut inside = card.shrink(1.5 * GAP);
    let details = if parts::is_wide(card) {
        let column = inside.with_min_x(inside.right() - (inside.width() * 0.42).max(264.0));
        inside.max.x = column.left() - 1.5 * GAP;
        Rect::from_center_size(column.center(), vec2(column.width(), column.height().min(DETAILS_HEIGHT + 3.0 * GAP)))
    } else {
        cut_bottom(&mut inside, DETAILS_HEIGHT, GAP)
    };
    let picture = parts::picture_frame(overlay, inside);
    game.draw_cover(overlay, picture, &shell.saves.profile.choices_for(game.id()));
    show_details(overlay, shell, details, game)
}

fn show_details(
    overlay: &mut Overlay<'_>,
    shell: &mut Shell,
    mut rect: Rect,
    game: &'static dyn Game,
) -> Option<Screen> {
    let choices = shell.saves.profile.choices_for(game.id());
    let difficulty = choices.difficulty().unwrap_or_default();
    let [setup, scores] = crate::ui::split_columns(cut_bottom(&mut rect, TARGET, GAP), GAP);
    let play = cut_bottom(&mut rect, PLAY_HEIGHT, GAP / 2.0);
    overlay.label(cut_top(&mut rect, 32.0, 0.0), overlay.say(game.title()), Size::Title, Align::LEFT, theme::PAPER);
    overlay.label(cut_top(&mut rect, 20.0, 0.0), overlay.say(game.tagline()), Size::Small, Align::LEFT, theme::MUTED);
    if let Some(best) = shell.saves.profile.records.best(game.id()) {
        let figure = overlay.label(rect, &hud::grouped(best), Size::Body, Align::RIGHT, theme::GOLD);
        overlay.icon(icons::CUP, pos2(figure.left() - 16.0, rect.center().y), 2.0, theme::GOLD);
        rect.max.x = figure.left() - 32.0;
    }
    let waiting = shell.saves.waiting(game).map(|waiting| waiting.status);
    let summary = match waiting {
        Some(status) => parts::progress(status, overlay.language),
        None => format!(
            "{} · {}",
            overlay.say(DIFFICULTY_NAMES[difficulty as usize]),
            game.describe(&choices, overlay.language)
        ),
    };
    overlay.label(rect, &summary, Size::Small, Align::LEFT, theme::MINT);
    let (resume, beside) = play.split_left_right_at_fraction(0.6);
    if waiting.is_some() && overlay.button(resume, parts::CONTINUE) {
        return Some(crate::app::starting::continue_game(shell, game));
    }
    let new_game =
        (beside.with_min_x(beside.left() + GAP), Button::new("play", text::NEW_GAME).finished(theme::PRIMARY));
    let buttons = [
        if waiting.is_some() { new_game } else { (play, parts::PLAY) },
        (setup, Button::new("setup", text::SETUP).with_icon(icons::SLIDERS)),
        (scores, parts::SCORES),
    ];
    match buttons.map(|(rect, button)| overlay.button(rect, button)) {
        [true, ..] => parts::start(shell, game),
        [_, true, _] => Some(Screen::Setup(game)),
        [.., true] => Some(Screen::Scores(game, difficulty)),
        _ => None,
    }
}
