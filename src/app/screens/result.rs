use super::{Choice, parts};
use crate::app::Shell;
use crate::app::run::Run;
use crate::audio::cues;
use crate::games::{Detail, TallyRow};
use crate::gfx::sprites::shell as icons;
use crate::sim::Outcome;
use crate::ui::text::shell as text;
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Button, Overlay, Size, cut_top, dialog, hud, split_columns};
use egui::{Align, Rect, pos2, vec2};

pub const COUNTING_SECONDS: f64 = 1.3;
const GROWING_SECONDS: f64 = 0.15;
const ROW: f32 = 34.0;
const TOTAL: f32 = 72.0;
const MAIN_BUTTON: f32 = 60.0;

pub fn show(overlay: &mut Overlay<'_>, shell: &Shell, run: &Run, seconds: f64, answerable: bool) -> Option<Choice> {
    if seconds < GROWING_SECONDS && !answerable {
        dialog::grow(overlay, (seconds / GROWING_SECONDS) as f32);
        return None;
    }
    let status = run.session.status();
    let is_won = status.outcome == Outcome::Won;
    let (title, colour) = if is_won {
        (text::LEVEL_CLEAR.with(overlay.language, &[&status.level]), theme::MINT)
    } else {
        (overlay.say(text::GAME_OVER).to_owned(), theme::CORAL)
    };
    let rows = run.session.tally();
    let dialog =
        dialog::open(overlay, &title, colour, ROW * rows.len() as f32 + GAP + TOTAL, MAIN_BUTTON + GAP + TARGET);
    let mut body = dialog.body;
    let rows_counted = seconds / (COUNTING_SECONDS - 0.1) * rows.len() as f64;
    let mut uncounted = 0;
    for (index, row) in rows.iter().enumerate() {
        let so_far = |whole: u32| (f64::from(whole) * (rows_counted - index as f64).clamp(0.0, 1.0)) as u32;
        let counted = so_far(row.points);
        let detail = match &row.detail {
            Detail::Times(count) => format!("×{}", so_far(*count)),
            Detail::Number(number) => so_far(*number).to_string(),
            Detail::Words(words) => words.clone(),
        };
        uncounted += row.points - counted;
        if (1..row.points).contains(&counted) && ((seconds * 30.0) as u32).is_multiple_of(2) {
            overlay.page.feedback.play(&cues::NUDGE);
        }
        show_row(overlay, cut_top(&mut body, ROW, 0.0), row, &detail, counted);
    }
    show_total(overlay, body.with_min_y(body.top() + GAP), status.score.saturating_sub(uncounted), run.standing(shell));
    overlay.enabled = answerable;
    let choice = show_answers(overlay, dialog.actions, is_won, run.session.can_revive());
    overlay.enabled = true;
    choice
}

fn show_row(overlay: &mut Overlay<'_>, rect: Rect, row: &TallyRow, detail: &str, points: u32) {
    for &(sprite, tint) in &row.picture {
        overlay.icon(sprite, pos2(rect.left() + 16.0, rect.center().y), (30.0 / sprite.size().x).min(2.0), tint);
    }
    let (words, figure) = rect.with_min_x(rect.left() + 38.0).split_left_right_at_x(rect.right() - 56.0);
    let detail = overlay.label(words.with_max_x(words.right() - 4.0), detail, Size::Small, Align::RIGHT, theme::MUTED);
    overlay.label(words.with_max_x(detail.left() - 4.0), overlay.say(row.name), Size::Body, Align::LEFT, theme::PAPER);
    overlay.label(figure, &hud::grouped(points), Size::Body, Align::RIGHT, theme::GOLD);
}

fn show_total(overlay: &mut Overlay<'_>, rect: Rect, score: u32, (best, is_record): (u32, bool)) {
    overlay.panel(rect, theme::RADIUS, theme::WELL);
    let (above, below) = rect.shrink2(vec2(1.5 * GAP, 6.0)).split_top_bottom_at_fraction(0.6);
    let name = overlay.label(above, overlay.say(text::SCORE), Size::Body, Align::LEFT, theme::PAPER);
    overlay.label(above.with_min_x(name.right() + GAP), &hud::grouped(score), Size::Title, Align::RIGHT, theme::GOLD);
    let (words, colour) = if is_record { (text::NEW_BEST, theme::MINT) } else { (text::BEST, theme::MUTED) };
    overlay.icon(
        icons::CUP,
        pos2(below.left() + GAP, below.center().y),
        1.4,
        if is_record { theme::GOLD } else { colour },
    );
    overlay.label(below.with_min_x(below.left() + 3.0 * GAP), overlay.say(words), Size::Small, Align::LEFT, colour);
    overlay.label(below, &hud::grouped(if is_record { score } else { best }), Size::Small, Align::RIGHT, colour);
}

fn show_answers(overlay: &mut Overlay<'_>, mut rect: Rect, is_won: bool, can_revive: bool) -> Option<Choice> {
    let (main, choice) = if is_won {
        (Button::new("next", text::NEXT_LEVEL).with_icon(icons::PLAY), Choice::NextLevel)
    } else {
        (Button::new("restart", text::PLAY_AGAIN).with_icon(icons::AGAIN), Choice::Restart)
    };
    let first = cut_top(&mut rect, MAIN_BUTTON, GAP);
    let [scores, home] = split_columns(rect, GAP);
    if can_revive {
        let [revive, restart] = split_columns(first, GAP);
        return overlay.choose(&[
            (revive, Button::new("revive", text::REVIVE).finished(theme::PRIMARY), Choice::Revive),
            (restart, Button::new("restart", text::RESTART), Choice::Restart),
            (scores, parts::SCORES, Choice::Scores),
            (home, parts::HOME, Choice::Home),
        ]);
    }
    overlay.choose(&[
        (first, main.finished(theme::PRIMARY), choice),
        (scores, parts::SCORES, Choice::Scores),
        (home, parts::HOME, Choice::Home),
    ])
}
