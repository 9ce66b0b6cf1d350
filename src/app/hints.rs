use super::run::Run;
use super::{Services, bindings};
use crate::games::{Game, Learning, Session};
use crate::input::{Layout, Scheme};
use crate::save::Stats;
use crate::ui::theme::{self, GAP};
use crate::ui::{Overlay, Size};
use egui::{Rect, pos2, vec2};

const TELLING_SECONDS: f64 = 5.0;
const HEIGHT: f32 = 40.0;
const WIDTH: f32 = 380.0;
const SMALLEST_AREA: f32 = 8000.0;

#[derive(Default)]
pub struct Hints {
    unlearnt: Option<Vec<usize>>,
    showing: Option<(usize, f64)>,
}

fn feat(game: &dyn Game, lesson: usize) -> String {
    format!("learnt/{}/{lesson}", game.id())
}

fn place_beside(layout: &Layout) -> Option<Rect> {
    let (field, controls_top) = (layout.field, layout.pad.top().min(layout.fire.top()));
    let below = Rect::from_center_size(
        pos2(field.center().x, field.bottom() + (GAP + HEIGHT) / 2.0),
        vec2((field.width() - GAP).min(WIDTH), HEIGHT),
    );
    let figures = layout.score.union(layout.pause);
    let aside = figures
        .with_min_y(figures.bottom() + GAP / 2.0)
        .with_max_y((layout.fire.top() - GAP / 2.0).min(figures.bottom() + 3.0 * HEIGHT));
    let has_room_aside = !figures.x_range().intersects(field.x_range())
        && aside.area() > SMALLEST_AREA
        && aside.height() > HEIGHT
        && layout.scheme != Scheme::RudderAndFire;
    (controls_top >= below.bottom() + GAP / 2.0).then_some(below).or(has_room_aside.then_some(aside))
}

fn at_the_top_of(area: Rect) -> Rect {
    Rect::from_center_size(area.center_top() + vec2(0.0, HEIGHT / 2.0), vec2((area.width() - GAP).min(WIDTH), HEIGHT))
}

impl Hints {
    pub fn watch(&mut self, game: &dyn Game, session: &dyn Session, stats: &mut Stats, elapsed: f64) {
        let unlearnt = self.unlearnt.get_or_insert_with(|| {
            (0..game.guide().lessons.len()).filter(|&it| stats.get(&feat(game, it)) == 0).collect()
        });
        unlearnt.retain(|&lesson| {
            let is_told = self.showing.is_some_and(|(shown, seconds)| shown == lesson && seconds > TELLING_SECONDS);
            let is_learnt =
                session.learning(lesson) == Learning::Done || (is_told && session.learning(lesson) != Learning::ToDo);
            if is_learnt {
                stats.raise(&feat(game, lesson), 1);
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

    pub fn show(&self, overlay: &mut Overlay<'_>, services: &Services, run: &Run, layout: &Layout) {
        let Some((lesson, _)) = self.showing else { return };
        let focus = &overlay.page.focus;
        let input = usize::from(focus.visible) + usize::from(focus.visible && focus.is_on_a_pad);
        let fire_key = bindings::key_name(&services.saves.profile.dials, bindings::FIRE, overlay.language);
        let words = run.game.guide().lessons[lesson][input].with(overlay.language, &[&fire_key]);
        let place = match run.session.own_hint_area() {
            Some(area) => at_the_top_of(area),
            None => place_beside(layout).unwrap_or_else(|| at_the_top_of(layout.field.translate(vec2(0.0, GAP)))),
        };
        overlay.graded(place, theme::RADIUS, [theme::INK.gamma_multiply(0.85); 2]);
        overlay.paragraph(place.shrink2(vec2(GAP / 2.0, 1.0)), &words, Size::Body, theme::MINT);
    }
}
