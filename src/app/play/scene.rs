//! A scene of a mode's story, before a level's card or before the last result.

use super::{Phase, Play, result};
use crate::app::Services;
use crate::games::{Scene, SceneMoment};
use crate::gfx::sprites::common::{PAUSE, PLAY};
use crate::sim::Outcome;
use crate::text::common as text;
use crate::ui::theme::{self, GAP, MAIN_BUTTON_HEIGHT, TARGET};
use crate::ui::{Button, FrameAccess, Label, LayoutHelpers, Paint, Size, fitted, menu, touch_area};
use egui::{Align, Align2, Color32, Direction, Pos2, Rect, Ui, Vec2, vec2};

const OPENING_SECONDS: f64 = 9.0;
const ENDING_SECONDS: f64 = 15.0;
/// The tap that led here, or a thumb that is still firing, must not skip the scene.
const MIN_SECONDS: f64 = 0.6;
const FACE_SIDE: f32 = 64.0;
const WORDS_HEIGHT: f32 = 160.0;

impl Play {
    pub(super) fn ending_scene(&self) -> Option<&'static Scene> {
        if self.run.status().outcome != Outcome::Won {
            return None;
        }
        self.run.setup.scene(SceneMoment::Ending)
    }

    pub(super) fn end_scene_if_due(&mut self, moment: SceneMoment, services: &mut Services) {
        let duration = match moment {
            SceneMoment::BeforeLevel(_) => OPENING_SECONDS,
            SceneMoment::Ending => ENDING_SECONDS,
        };
        if self.phase_seconds >= duration {
            self.end_scene(moment, services);
        }
    }

    fn end_scene(&mut self, moment: SceneMoment, services: &mut Services) {
        self.release_input();
        match moment {
            SceneMoment::BeforeLevel(_) => self.enter(Phase::Card),
            SceneMoment::Ending => self.open_result(services),
        }
    }

    pub(super) fn show_scene(&mut self, ui: &mut Ui, services: &mut Services, scene: &Scene) {
        let paint = Paint::on(ui);
        let mut page = menu::page(ui);
        let pause = Align2::RIGHT_TOP.align_size_within_rect(Vec2::splat(TARGET), page.max_rect());
        let (picture, mut column) = arrange(&mut page, scene);
        let frame = paint.picture_frame(picture.expand(5.0));
        paint.canvas(frame, scene.picture.size(), |canvas| {
            canvas.put(scene.picture, Pos2::ZERO)
        });

        let can_skip = self.phase_seconds >= MIN_SECONDS;
        let mut skip = Button::new("skip", text::SKIP)
            .with_icon(PLAY)
            .skin(theme::PRIMARY);
        if scene.moment == SceneMoment::Ending {
            skip.text = Some(text::CONTINUE);
        }
        let is_skipped = column
            .row(MAIN_BUTTON_HEIGHT)
            .fill(skip.enabled_if(can_skip))
            .clicked();
        show_words(&mut column, scene);
        let is_picture_tapped =
            touch_area(ui, "picture", frame).is_some_and(|touch| touch.is_lifted);
        if scene.moment == SceneMoment::Ending && !services.is_motion_reduced() {
            result::show_confetti(&paint, self.phase_seconds as f32);
        }
        if ui.put(pause, Button::icon("pause", PAUSE)).clicked() {
            self.pause_on_request();
        }
        if is_skipped || (is_picture_tapped && can_skip) {
            self.end_scene(scene.moment, services);
        }
    }
}

/// Returns the place of the picture, and the column for the words and the button, which fills from the bottom.
fn arrange(page: &mut Ui, scene: &Scene) -> (Rect, Ui) {
    let room = page.max_rect();
    let below_pause = room.top() + TARGET + GAP;
    let column_height = WORDS_HEIGHT + GAP + MAIN_BUTTON_HEIGHT;
    let picture;
    let column;
    if page.is_wide() {
        let (left, right) = room.split_left_right_at_fraction(0.54);
        picture = fitted(scene.picture.size(), left.shrink2(vec2(1.5 * GAP, GAP)));
        column = right.with_min_y(below_pause);
    } else {
        let room = room.with_min_y(below_pause);
        let height = room.width() * scene.picture.size().y / scene.picture.size().x
            + 2.0 * GAP
            + column_height;
        let whole =
            Rect::from_center_size(room.center(), vec2(room.width(), height.min(room.height())));
        let (above, below) = whole.split_top_bottom_at_y(whole.bottom() - column_height);
        picture = fitted(
            scene.picture.size(),
            above.shrink(5.0).with_max_y(above.bottom() - 2.0 * GAP),
        );
        column = below;
    }
    (picture, page.at(column).rest(Direction::BottomUp))
}

fn show_words(column: &mut Ui, scene: &Scene) {
    let paint = Paint::on(column);
    let mut panel = column.rest(Direction::TopDown);
    paint.panel(panel.max_rect(), theme::RADIUS, theme::PANEL);
    let mut inside = panel.inset(GAP, Direction::TopDown);
    let mut heading = inside.gap(GAP / 2.0).row(FACE_SIDE);
    let mut title = Label::new(paint.translate(scene.title), Size::Title, theme::GOLD).wrap();
    if let Some(face) = scene.face {
        let place = heading.gap(GAP).column(FACE_SIDE).max_rect();
        paint.panel(place, GAP, theme::PLAIN);
        paint.picture(&[(face, Color32::WHITE)], place.center(), FACE_SIDE);
        title = title.align(Align::LEFT);
    }
    heading.fill(title);
    inside.fill(Label::new(paint.translate(scene.words), Size::Body, theme::PAPER).wrap());
}
