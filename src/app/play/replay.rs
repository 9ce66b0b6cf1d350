//! The replay of the run that has just ended.

use super::camera::Shot;
use crate::app::Services;
use crate::app::clock::Ticker;
use crate::app::run::Run;
use crate::app::screens::parts;
use crate::audio::Feedback;
use crate::games::{Overlay, Session};
use crate::gfx::sprites::common as icons;
use crate::gfx::{Camera, CameraFrame, Canvas, Covers};
use crate::sim::{TICKS_PER_SECOND, Tape};
use crate::system::Document;
use crate::text::figures;
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Button, FrameAccess, KeyButton, Label, LayoutHelpers, Paint, Size, fitted, menu};
use egui::{Align, Color32, Direction, Rect, Ui, vec2};

const LAST_MOMENTS_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// The picture goes on for this long after the last tick, so that its blast is seen.
const AFTERMATH_TICKS: u32 = 45;
const SPEEDS: [Speed; 5] = [
    Speed {
        factor: 1.0,
        label: "×1",
    },
    Speed {
        factor: 2.0,
        label: "×2",
    },
    Speed {
        factor: 8.0,
        label: "×8",
    },
    Speed {
        factor: 0.25,
        label: "×1/4",
    },
    Speed {
        factor: 0.5,
        label: "×1/2",
    },
];
const BUTTON_COUNT: usize = 6;
const CAPTION_HEIGHT: f32 = 28.0;
const MAX_CONTROLS_WIDTH: f32 = 420.0;

struct Speed {
    factor: f64,
    label: &'static str,
}

pub struct Replay {
    session: Box<dyn Session>,
    tape: Tape,
    last_tick: u32,
    ticks_past_end: u32,
    is_paused: bool,
    /// An index into `SPEEDS`.
    speed: usize,
    ticker: Ticker,
    camera: Camera,
}

impl Replay {
    pub fn of_last_moments(run: &mut Run, services: &Services, safe: Rect) -> Option<Self> {
        Self::from_tick(
            run.status().tick.saturating_sub(LAST_MOMENTS_TICKS),
            run,
            services,
            safe,
        )
    }

    fn from_tick(tick: u32, run: &mut Run, services: &Services, safe: Rect) -> Option<Self> {
        let mut tape = run.session.recorder().tape(tick)?;
        let mut session = run.setup.resume(&tape.start)?;
        session.set_cosmetics(services.cosmetics());
        if let Some(panel) = session.panel() {
            panel.arrange(safe);
        }
        for _ in session.state().status().tick..tick {
            session.tick_from_tape(&mut tape, &mut Feedback::default());
        }
        Some(Self {
            session,
            tape,
            last_tick: run.status().tick,
            ticks_past_end: 0,
            is_paused: false,
            speed: 0,
            ticker: Ticker::default(),
            camera: Camera::default(),
        })
    }

    #[cfg(any(test, reports_state))]
    pub fn session(&self) -> &dyn Session {
        &*self.session
    }

    const fn is_over(&self) -> bool {
        self.ticks_past_end >= AFTERMATH_TICKS
    }

    pub const fn is_moving(&self) -> bool {
        !self.is_paused && !self.is_over()
    }

    pub const fn toggle_pause(&mut self) {
        self.is_paused = !self.is_paused;
    }

    fn advance(&mut self, seconds: f64, feedback: &mut Feedback) {
        for _ in 0..self.ticker.ticks_in(seconds * SPEEDS[self.speed].factor) {
            if self.session.state().status().tick >= self.last_tick {
                self.ticks_past_end += 1;
            }
            self.session.tick_from_tape(&mut self.tape, feedback);
        }
        feedback.vibration_ms = 0;
    }

    /// Returns the field's place, and what the camera shows in a game that has one.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        services: &mut Services,
        run: &mut Run,
        follows: bool,
    ) -> (Rect, Option<Shot>) {
        if self.is_moving() {
            ui.with_output(|output| self.advance(services.elapsed, &mut output.feedback));
        }
        let safe = ui.environment().safe;
        let room = safe.shrink(GAP);
        let across = if ui.is_wide() { 2 } else { BUTTON_COUNT };
        let width = if ui.is_wide() {
            3.0 * TARGET
        } else {
            room.width().min(MAX_CONTROLS_WIDTH)
        };
        let rows = (BUTTON_COUNT / across) as f32;
        let size = vec2(width, rows * (TARGET + GAP / 2.0) + CAPTION_HEIGHT + GAP);
        let (controls, stage) = if ui.is_wide() {
            let controls = egui::Align2::RIGHT_CENTER.align_size_within_rect(size, room);
            (controls, safe.with_max_x(controls.left() - GAP))
        } else {
            let controls = egui::Align2::CENTER_BOTTOM.align_size_within_rect(size, room);
            (controls, safe.with_max_y(controls.top() - GAP))
        };
        let backing = controls.expand(GAP / 2.0);
        let covers = Covers {
            safe,
            parts: vec![backing],
            uncovered: stage,
        };
        let picture = self.draw(ui, services, &covers, follows);
        Paint::on(ui).graded(backing, theme::RADIUS, [theme::INK.gamma_multiply(0.88); 2]);
        let mut controls = ui.at(controls);
        self.show_caption(
            &mut controls
                .gap(GAP / 2.0)
                .row(CAPTION_HEIGHT)
                .rest(Direction::TopDown),
            run,
        );
        self.show_buttons(
            controls.gap(if ui.is_wide() { GAP / 2.0 } else { 2.0 }),
            across,
            services,
            run,
        );
        picture
    }

    fn draw(
        &mut self,
        ui: &Ui,
        services: &Services,
        covers: &Covers,
        follows: bool,
    ) -> (Rect, Option<Shot>) {
        let stage = covers.uncovered;
        if let Some(panel) = self.session.panel() {
            panel.arrange(ui.environment().safe);
        }
        let size = self
            .session
            .hud(services.settings(), ui.language())
            .size_for(stage);
        let field = fitted(size, stage);
        let progress = if self.is_moving() {
            self.ticker.progress()
        } else {
            1.0
        };
        let paint = Paint::on(ui);
        let draw =
            |canvas: &mut Canvas<'_>| self.session.draw(Overlay::default(), canvas, progress);
        let Some(target) = self.session.camera_target(Overlay::default(), progress) else {
            paint.field(field, size, draw);
            return (field, None);
        };
        let frame = CameraFrame {
            screen: paint.environment.screen,
            whole_field: field,
            uncovered: stage,
        };
        let seconds = services.elapsed * SPEEDS[self.speed].factor;
        self.camera.advance(&target, follows, seconds as f32);
        let shot = Shot::take(
            &self.camera,
            &target,
            frame,
            paint.environment.pixels_per_point,
        );
        paint.full_screen_field(size, shot.projection, covers, draw);
        (frame.screen, Some(shot))
    }

    fn show_caption(&self, ui: &mut Ui, run: &mut Run) {
        let status = self.session.state().status();
        let first = run.session.recorder().first_tick().unwrap_or(0);
        let seconds = status.tick / TICKS_PER_SECOND;
        let words = parts::joined(&[
            &format!("{}:{:02}", seconds / 60, seconds % 60),
            &figures::grouped(status.score, ui.language()),
        ]);
        ui.gap(2.0)
            .row(CAPTION_HEIGHT - 8.0)
            .fill(Label::new(&words, Size::Body, theme::GOLD));
        let bar = ui.row(3.0).max_rect();
        parts::paint_progress(
            &Paint::on(ui),
            bar,
            status.tick.saturating_sub(first),
            self.last_tick - first,
        );
    }

    fn show_buttons(&mut self, ui: &mut Ui, across: usize, services: &mut Services, run: &mut Run) {
        let mut cells = ui.cells(BUTTON_COUNT, across, TARGET);
        menu::go_back_if(ui, cells[0].fill(menu::BACK).clicked());
        if cells[1]
            .fill(Button::icon("save-recording", icons::SAVE))
            .clicked()
            && let Some(recording) = run.session.recorder().recording(run.setup.options())
        {
            let name = format!("recording-{}-{}.json", run.setup.game.id, services.today());
            services.save_file(Document::Stage, &name, &recording);
        }
        let from_start = cells[2]
            .fill(Button::icon("from-start", icons::REWIND))
            .clicked();
        let last_moments = cells[3]
            .fill(Button::icon("last-moments", icons::AGAIN))
            .clicked();
        let icon = if self.is_moving() {
            icons::PAUSE
        } else {
            icons::PLAY
        };
        let toggle = Button::icon("hold", icon).skin(theme::PRIMARY);
        let is_toggled = cells[4].fill(toggle).clicked();
        let face = |paint: &Paint, face: Rect, colour: Color32| {
            paint.label(
                face,
                SPEEDS[self.speed].label,
                Size::Body,
                Align::Center,
                colour,
            );
        };
        if cells[5]
            .fill(KeyButton::new("speed", theme::PLAIN, &face))
            .clicked()
        {
            self.speed = (self.speed + 1) % SPEEDS.len();
        }
        let rewound = if from_start {
            Self::from_tick(0, run, services, ui.environment().safe)
        } else if last_moments || (is_toggled && self.is_over()) {
            Self::of_last_moments(run, services, ui.environment().safe)
        } else {
            None
        };
        if let Some(rewound) = rewound {
            *self = Self {
                speed: self.speed,
                ..rewound
            };
        } else if is_toggled {
            self.toggle_pause();
        }
    }
}
