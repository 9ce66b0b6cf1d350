use super::{View, pixels};
use crate::games::tank::battle_choices::BattleChoices;
use crate::games::tank::rules::BattleMode;
use crate::games::tank::rules::attract::Attract;
use crate::games::tank::seating::Seating;
use crate::games::{LiveScene, RunSetup};
use crate::gfx::Canvas;
use crate::sim::TICKS_PER_SECOND;
use crate::ui::{FrameAccess, Paint};
use egui::Rect;

const POINTS_PER_ART_PIXEL: f32 = 2.0;
/// The scene opens this far into its battle, when the first enemies have arrived.
const OPENING_TICKS: u32 = 80;
const MAX_TICKS_PER_FRAME: u32 = 4;

/// The battlefield behind Tank Battle's screen.
#[derive(Default)]
pub struct LiveField {
    running: Option<Running>,
}

struct Running {
    attract: Attract,
    view: View,
    enemies: u32,
    /// The menus' clock in the last frame.
    clock: u32,
}

impl Running {
    fn new(seating: Seating, enemies: u32, clock: u32) -> Self {
        let mut running = Self {
            attract: Attract::new(),
            view: View::new(seating),
            enemies,
            clock,
        };
        running.advance(OPENING_TICKS);
        running
    }

    fn advance(&mut self, ticks: u32) {
        for _ in 0..ticks {
            let mut events = Vec::new();
            self.attract.step(self.enemies, &mut events);
            self.view.advance(&self.attract.battle, &events);
        }
    }

    fn draw(&self, paint: &Paint, uncovered: Rect) {
        let environment = paint.environment;
        let density = environment.pixels_per_point;
        let scale = (POINTS_PER_ART_PIXEL * density).round().max(1.0) / density;
        let battle = &self.attract.battle;
        let player = pixels(battle.players[0].tank.position);
        let place = (uncovered.center() - environment.screen.min) / scale;
        let progress = (environment.seconds * f64::from(TICKS_PER_SECOND)).fract() as f32;
        paint.with_output(|output| {
            let screen = environment.screen;
            let mut canvas = Canvas::covering(&mut output.below, screen, screen.size() / scale);
            canvas.shift((place - player.to_vec2()).round());
            self.view.draw_field(&mut canvas, battle, progress);
        });
    }
}

impl LiveScene for LiveField {
    fn show(&mut self, paint: &Paint, uncovered: Rect, setup: &RunSetup) {
        let choices = BattleChoices::read(BattleMode::Plain, &mut setup.options().reader());
        let seating = Seating::cooperative(choices.colour, vec![0]);
        let clock = paint.ticks();
        // With reduced motion the clock stays at 0, so another number of enemies needs a new still picture.
        self.running
            .take_if(|running| clock == 0 && running.enemies != choices.enemies);
        let running = self
            .running
            .get_or_insert_with(|| Running::new(seating.clone(), choices.enemies, clock));
        running.view.seating = seating;
        running.enemies = choices.enemies;
        running.attract.battle.plan.difficulty = setup.common.difficulty;
        running.advance(clock.saturating_sub(running.clock).min(MAX_TICKS_PER_FRAME));
        running.clock = clock;
        running.draw(paint, uncovered);
    }
}
