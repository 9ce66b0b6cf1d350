use super::tally::COUNTING_SECONDS;
use crate::app::awards::Goal;
use crate::app::screens::parts;
use crate::text::{figures, rewards};
use crate::ui::theme::{self, GAP};
use crate::ui::{FrameAccess, LayoutHelpers, Paint, Size};
use egui::{Align, Ui, vec2};

const BAR_HEIGHT: f32 = 6.0;
const HEIGHT: f32 = 40.0;

/// Shows a goal with its bar, which grows by what the run has added.
pub fn show(ui: &mut Ui, goal: &Goal, seconds: f64) {
    let paint = &Paint::on(ui);
    let place = ui.row(HEIGHT).max_rect();
    let language = paint.language();
    paint.picture(&goal.picture, place.left_center() + vec2(13.0, 0.0), 24.0);
    let words = place.with_min_x(place.left() + 24.0 + GAP);
    let (above, below) = words
        .with_max_y(words.bottom() - BAR_HEIGHT - 1.0)
        .split_top_bottom_at_fraction(0.5);
    let count = paint.label(
        above,
        &format!(
            "+{}  {}",
            figures::grouped(goal.gained, language),
            figures::out_of(goal.reached, goal.needed, language)
        ),
        Size::Small,
        Align::RIGHT,
        theme::GOLD,
    );
    let title = rewards::next_goal(language, goal.name.translate(language));
    let room = above.with_max_x(count.left() - GAP);
    paint.label(room, &title, Size::Small, Align::LEFT, theme::MINT);
    let help = goal.help.format(language, goal.needed);
    paint.label(below, &help, Size::Small, Align::LEFT, theme::MUTED);

    let bar = words.with_min_y(words.bottom() - BAR_HEIGHT);
    let before = goal.reached - goal.gained;
    parts::paint_progress(paint, bar, before, goal.needed);
    let grown = goal.gained as f32 * (seconds / COUNTING_SECONDS).min(1.0) as f32;
    let step = bar.width() / goal.needed as f32;
    let start = bar.left() + step * before as f32;
    paint.fill(
        bar.with_min_x(start)
            .with_max_x(start + (step * grown).max(2.0)),
        theme::GOLD,
    );
}
