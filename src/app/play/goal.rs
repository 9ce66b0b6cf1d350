use crate::app::awards::Goal;
use crate::app::screens::parts;
use crate::text::{figures, rewards};
use crate::ui::theme::{self, GAP};
use crate::ui::{FrameAccess, LayoutHelpers, Paint, Size};
use egui::{Align, Color32, Ui, vec2};

const HEIGHT: f32 = 36.0;

/// Shows the next award or cosmetic to earn, with a bar of the progress towards it.
pub fn show(ui: &mut Ui, goal: &Goal) {
    let paint = &Paint::on(ui);
    let place = ui.row(HEIGHT).max_rect();
    let language = paint.language();
    paint.picture(
        &[(goal.icon, Color32::WHITE)],
        place.left_center() + vec2(13.0, 0.0),
        24.0,
    );
    let words = place.with_min_x(place.left() + 24.0 + GAP);
    let (above, below) = words
        .with_max_y(words.bottom() - 4.0)
        .split_top_bottom_at_fraction(0.5);
    let count = paint.label(
        above,
        &figures::out_of(goal.reached, goal.needed, paint.language()),
        Size::Small,
        Align::RIGHT,
        theme::GOLD,
    );
    let title = rewards::next_goal(language, goal.name.translate(language));
    let room = above.with_max_x(count.left() - GAP);
    paint.label(room, &title, Size::Small, Align::LEFT, theme::MINT);
    let help = goal.help.format(language, goal.needed);
    paint.label(below, &help, Size::Small, Align::LEFT, theme::MUTED);
    parts::paint_progress(
        paint,
        words.with_min_y(words.bottom() - 3.0),
        goal.reached,
        goal.needed,
    );
}
