use super::{Shell, bindings};
use crate::controls::Layout;
use crate::games::{Game, Learning, Session};
use crate::save::Feats;
use crate::ui::theme::{self, GAP};
use crate::ui::{Overlay, Size};
use egui::{Rect, pos2, vec2};

const TELLING_SECONDS: f64 = 5.0;
const HEIGHT: f32 = 40.0;

/// Shows a game's hints one at a time, until each has been learnt.
#[derive(Default)]
pub struct Coach {
    unlearnt: Option<Vec<usize>>,
    showing: Option<(usize, f64)>,
}

fn feat(game: &dyn Game, lesson: usize) -> String {
    format!("learnt/{}/{lesson}", game.id())
}

impl Coach {
    pub fn watch(&mut self, game: &dyn Game, session: &dyn Session, feats: &mut Feats, elapsed: f64) {
        let unlearnt = self
            .unlearnt
            .get_or_insert_with(|| (0..game.lessons().len()).filter(|&it| feats.get(&feat(game, it)) == 0).collect());
        unlearnt.retain(|&lesson| {
            let is_told = self.showing.is_some_and(|(shown, seconds)| shown == lesson && seconds > TELLING_SECONDS);
            let is_learnt =
                session.learning(lesson) == Learning::Done || (is_told && session.learning(lesson) != Learning::ToDo);
            if is_learnt {
                feats.raise(&feat(game, lesson), 1);
            }
            !is_learnt
        });
        self.showing = match self.showing {
            Some((lesson, seconds)) if unlearnt.contains(&lesson) => Some((lesson, seconds + elapsed)),
            _ => unlearnt
                .iter()
                .find(|&&lesson| session.learning(lesson) != Learning::Later)
                .map(|&lesson| (lesson, 0.0)),
        };
    }

    pub fn show(&self, overlay: &mut Overlay<'_>, shell: &Shell, game: &dyn Game, layout: &Layout) {
        let Some((lesson, _)) = self.showing else { return };
        let (focus, field) = (&overlay.page.focus, layout.field);
        let input = usize::from(focus.visible) + usize::from(focus.visible && focus.is_on_a_pad);
        let fire_key = bindings::key_name(&shell.saves.profile.dials, bindings::FIRE, overlay.language);
        let words = game.lessons()[lesson][input].with(overlay.language, &[&fire_key]);
        let has_room_below = layout.pad.top().min(layout.fire.top()) - field.bottom() >= HEIGHT + GAP;
        let middle = if has_room_below { field.bottom() + GAP / 2.0 } else { field.top() + GAP } + HEIGHT / 2.0;
        let place =
            Rect::from_center_size(pos2(field.center().x, middle), vec2((field.width() - GAP).min(380.0), HEIGHT));
        overlay.graded(place, theme::RADIUS, [theme::INK.gamma_multiply(0.85); 2]);
        overlay.paragraph(place.shrink2(vec2(GAP, 1.0)), &words, Size::Body, theme::MINT);
    }
}
