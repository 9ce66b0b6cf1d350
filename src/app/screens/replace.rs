use super::parts;
use crate::app::{Screen, Services, starting};
use crate::games::Game;
use crate::sim::Options;
use crate::text::common as text;
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Button, Overlay, Size, cut_bottom, cut_top, dialog, split_columns};
use egui::Align;

const BODY: f32 = 200.0;
const MAIN_BUTTON: f32 = 60.0;

pub fn show(
    overlay: &mut Overlay<'_>,
    services: &mut Services,
    game: &'static Game,
    setup: &Options,
) -> Option<Screen> {
    let mode = game.lenient_setup(setup).common.mode;
    let Some(waiting) = services.saves.waiting(game, mode) else {
        return Some(starting::new_game(services, game, setup.clone()));
    };
    let dialog =
        dialog::open(overlay, overlay.say(text::GAME_IN_PROGRESS), theme::PAPER, BODY, MAIN_BUTTON + GAP + TARGET);
    let (mut body, mut actions) = (dialog.body, dialog.actions);
    overlay.paragraph(
        cut_bottom(&mut body, 48.0, 0.0),
        overlay.say(text::REPLACING_ENDS_IT),
        Size::Small,
        theme::MUTED,
    );
    let progress = parts::progress(game, waiting.status, overlay.language);
    overlay.label(cut_bottom(&mut body, 24.0, GAP), &progress, Size::Body, Align::Center, theme::GOLD);
    let picture = parts::picture_frame(overlay, body);
    {
        let it = game.lenient_setup(&waiting.run.setup);
        it.choices.draw(&it.common, crate::games::Poster::Cover, overlay, picture);
    }
    let first = cut_top(&mut actions, MAIN_BUTTON, GAP);
    let [replace, cancel] = split_columns(actions, GAP);
    let buttons = [
        (first, parts::CONTINUE.skin(theme::PRIMARY)),
        (replace, Button::new("replace", text::NEW_GAME).skin(theme::DANGER)),
        (cancel, parts::HOME),
    ];
    match buttons.map(|(rect, button)| overlay.button(rect, button)) {
        [true, ..] => Some(starting::continue_game(services, game, mode)),
        [_, true, _] => Some(starting::replace_suspended(services, game, setup.clone())),
        [.., true] => Some(Screen::Home),
        _ => None,
    }
}
