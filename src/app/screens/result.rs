use super::{Choice, parts};
use crate::app::Services;
use crate::app::run::Run;
use crate::audio::cues;
use crate::games::{Detail, Medal, TallyRow};
use crate::gfx::sprites::common as icons;
use crate::gfx::sprites::effects::CHUNK;
use crate::sim::Outcome;
use crate::text::common as text;
use crate::text::figures;
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Button, Overlay, Size, cut_top, dialog, split_columns};
use egui::{Align, Color32, Rect, pos2, vec2};

pub const COUNTING_SECONDS: f64 = 1.3;
pub const CONFETTI_SECONDS: f64 = 2.0;
const GROWING_SECONDS: f64 = 0.15;
const ROW: f32 = 34.0;
const TOTAL: f32 = 72.0;
const MAIN_BUTTON: f32 = 60.0;
const MEDALS: f32 = 76.0;

pub fn show(
    overlay: &mut Overlay<'_>,
    services: &Services,
    run: &Run,
    seconds: f64,
    answerable: bool,
) -> Option<Choice> {
    if seconds < GROWING_SECONDS && !answerable {
        dialog::grow(overlay, (seconds / GROWING_SECONDS) as f32);
        return None;
    }
    let status = run.status();
    let is_won = status.outcome == Outcome::Won;
    let (title, colour) = if is_won {
        let is_numbered = has_a_next_level(run);
        (
            (if is_numbered { text::LEVEL_CLEAR } else { text::STAGE_CLEAR }).with(overlay.language, &[&status.level]),
            theme::MINT,
        )
    } else {
        (overlay.say(text::GAME_OVER).to_owned(), theme::CORAL)
    };
    let crate::games::Summary { tally: rows, medals, .. } = run.session.summary(overlay.language);
    let actions = MAIN_BUTTON + GAP + TARGET + if medals.is_empty() { 0.0 } else { MEDALS + GAP };
    let mut dialog = dialog::open(overlay, &title, colour, ROW * rows.len() as f32 + GAP + TOTAL, actions);
    if !medals.is_empty() {
        show_medals(overlay, cut_top(&mut dialog.actions, MEDALS, GAP), &medals, seconds);
    }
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
            Detail::Ticks(ticks) => figures::stopwatch(*ticks, overlay.language),
        };
        uncounted += row.points - counted;
        if (1..row.points).contains(&counted) && ((seconds * 30.0) as u32).is_multiple_of(2) {
            overlay.page.feedback.play(&cues::NUDGE);
        }
        show_row(overlay, cut_top(&mut body, ROW, 0.0), row, &detail, counted);
    }
    show_total(
        overlay,
        body.with_min_y(body.top() + GAP),
        status.score.saturating_sub(uncounted),
        run.standing(services),
    );
    if run.standing(services).is_a_triumph && !services.is_calm() {
        show_confetti(overlay, (seconds - COUNTING_SECONDS) as f32);
    }
    overlay.enabled = answerable;
    let choice = show_answers(overlay, dialog.actions, is_won, run);
    overlay.enabled = true;
    choice
}

fn has_a_next_level(run: &Run) -> bool {
    matches!(run.setup.common.mode, crate::sim::Mode::Plain | crate::sim::Mode::Campaign)
}

fn show_confetti(overlay: &mut Overlay<'_>, seconds: f32) {
    let (mut chance, size) = (crate::sim::Random::new(1), overlay.screen.size());
    for piece in (0..70).filter(|_| (0.0..CONFETTI_SECONDS as f32).contains(&seconds)) {
        let [across, lift] = [(); 2].map(|()| chance.below(1000) as f32 / 1000.0);
        let at = pos2(0.5 + (across - 0.5) * (0.3 + seconds), 0.55 - (0.7 + lift) * seconds + 1.1 * seconds * seconds);
        let colour = [theme::GOLD, theme::MINT, theme::CORAL, theme::PAPER][piece % 4];
        overlay.icon(CHUNK.frame(piece as u32 + (seconds * 8.0) as u32), (at.to_vec2() * size).to_pos2(), 3.0, colour);
    }
}

fn show_row(overlay: &mut Overlay<'_>, rect: Rect, row: &TallyRow, detail: &str, points: u32) {
    overlay.picture(&row.picture, pos2(rect.left() + 16.0, rect.center().y), 26.0);
    let (words, figure) = rect.with_min_x(rect.left() + 38.0).split_left_right_at_x(rect.right() - 56.0);
    let detail = overlay.label(words.with_max_x(words.right() - 4.0), detail, Size::Small, Align::RIGHT, theme::MUTED);
    overlay.label(words.with_max_x(detail.left() - 4.0), overlay.say(row.name), Size::Body, Align::LEFT, theme::PAPER);
    if detail.width() > 0.0 {
        overlay.label(figure, &figures::grouped(points), Size::Body, Align::RIGHT, theme::GOLD);
    }
}

fn show_medals(overlay: &mut Overlay<'_>, rect: Rect, medals: &[Medal], seconds: f64) {
    for (index, (place, medal)) in crate::ui::columns(rect, medals.len(), 0.0).zip(medals).enumerate() {
        let (above, below) = place.split_top_bottom_at_y(place.bottom() - 30.0);
        let since = (seconds / COUNTING_SECONDS * 4.0) as f32 - 0.6 - index as f32;
        let (is_shown, swell) = (medal.is_won && since >= 0.0, (1.0 - 3.0 * since).clamp(0.0, 1.0));
        overlay.icon(
            medal.icon,
            above.center(),
            if is_shown { 3.0 + 2.0 * swell } else { 3.0 },
            if is_shown { Color32::WHITE } else { theme::UNWON },
        );
        overlay.paragraph(below, &medal.name, Size::Small, if is_shown { theme::PAPER } else { theme::MUTED });
    }
}

fn show_total(overlay: &mut Overlay<'_>, rect: Rect, score: u32, standing: crate::app::scoring::Standing) {
    let (goal, is_record) = (standing.label, standing.is_a_triumph);
    overlay.panel(rect, theme::RADIUS, theme::WELL);
    let (above, below) = rect.shrink2(vec2(1.5 * GAP, 6.0)).split_top_bottom_at_fraction(0.6);
    let name = overlay.label(above, overlay.say(text::SCORE), Size::Body, Align::LEFT, theme::PAPER);
    overlay.label(
        above.with_min_x(name.right() + GAP),
        &figures::grouped(score),
        Size::Title,
        Align::RIGHT,
        theme::GOLD,
    );
    let (words, colour) = if is_record { (goal, theme::MINT) } else { (goal, theme::MUTED) };
    if is_record {
        overlay.icon(icons::CUP, pos2(below.left() + GAP, below.center().y - 1.0), 2.0, theme::GOLD);
    }
    let indent = if is_record { 3.0 * GAP } else { 0.0 };
    overlay.label(below.with_min_x(below.left() + indent), overlay.say(words), Size::Small, Align::LEFT, colour);
    if let Some(best) = standing.figure {
        overlay.label(below, &figures::grouped(best), Size::Small, Align::RIGHT, colour);
    }
}

fn show_answers(overlay: &mut Overlay<'_>, mut rect: Rect, is_won: bool, run: &Run) -> Option<Choice> {
    let (main, choice) = if is_won && has_a_next_level(run) {
        (Button::new("next", text::NEXT_LEVEL).with_icon(icons::PLAY), Choice::NextLevel)
    } else {
        (Button::new("restart", text::PLAY_AGAIN).with_icon(icons::AGAIN), Choice::Restart)
    };
    let first = cut_top(&mut rect, MAIN_BUTTON, GAP);
    let [scores, home] = split_columns(rect, GAP);
    let (aside, other_choice) = match run.setup.game.menu.iter().find(|it| it.mode == Some(run.setup.common.mode)) {
        Some(door) => (door.button, Choice::Door),
        None if run.setup.common.mode != crate::sim::Mode::Plain => (parts::SHARE, Choice::Share),
        None => (parts::SCORES, Choice::Scores),
    };
    if run.session.summary(overlay.language).continuation == Some(crate::games::Continuation::Revive) {
        let [revive, restart] = split_columns(first, GAP);
        return overlay.choose(&[
            (revive, Button::new("revive", text::REVIVE).skin(theme::PRIMARY), Choice::Revive),
            (restart, Button::new("restart", text::RESTART), Choice::Restart),
            (scores, parts::SCORES, Choice::Scores),
            (home, parts::HOME, Choice::Home),
        ]);
    }
    overlay.choose(&[
        (first, main.skin(theme::PRIMARY), choice),
        (scores, aside, other_choice),
        (home, parts::way_out(run), Choice::Home),
    ])
}
