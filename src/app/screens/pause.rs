use super::{Choice, parts};
use crate::app::Services;
use crate::gfx::sprites::common as icons;
use crate::text::common as text;
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Button, Overlay, cut_top, dialog, split_columns};

const RESUME_HEIGHT: f32 = 60.0;

pub fn show(overlay: &mut Overlay<'_>, services: &mut Services, run: &crate::app::run::Run) -> Option<Choice> {
    let height = RESUME_HEIGHT + 2.0 * TARGET + 3.0 * GAP;
    let mut rect = dialog::open(overlay, overlay.say(text::PAUSED), theme::PAPER, 0.0, height).actions;
    let resume = cut_top(&mut rect, RESUME_HEIGHT, 1.5 * GAP);
    let [restart, home] = split_columns(cut_top(&mut rect, TARGET, 1.5 * GAP), GAP);
    let (help, switches) = rect.split_left_right_at_fraction(0.25);
    let answers = [
        (help.with_max_x(help.right() - GAP / 2.0), Button::icon("help", icons::QUESTION), Choice::Help),
        (resume, Button::new("resume", text::RESUME).with_icon(icons::PLAY).skin(theme::PRIMARY), Choice::Resume),
        (restart, Button::new("restart", text::RESTART).with_icon(icons::AGAIN), Choice::Restart),
        (home, parts::way_out(run), Choice::Home),
    ];
    let choice = overlay.choose(&answers);
    parts::quick_switches(overlay, switches, services);
    choice
}
