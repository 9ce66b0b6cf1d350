//! What gives a kill its weight: hit-stop, slow motion, and a call-out for several kills with one shot.

use super::{FIELD_SIZE, pixels};
use crate::games::tank::rules::{Battle, Event, ShotKills};
use crate::gfx::Canvas;
use crate::gfx::sprites::common::DIGITS;
use crate::gfx::sprites::tank as sprites;
use crate::sim::Outcome;
use crate::ui::theme;
use egui::{Pos2, Rect, vec2};

const HIT_STOP: Slowdown = Slowdown {
    ticks: 2,
    speed: 0.25,
};
const SLOW_MOTION: Slowdown = Slowdown {
    ticks: 16,
    speed: 0.3,
};
const CALL_OUT_TICKS: u32 = 70;
const CALL_OUT_HEIGHT: f32 = 38.0;
const MAX_CALLED_KILLS: u32 = 9;

#[derive(Clone, Copy, Default)]
struct Slowdown {
    ticks: u32,
    /// A share of the usual speed.
    speed: f32,
}

#[derive(Default)]
pub struct Impact {
    slowdown: Slowdown,
    pub latest_shot: ShotKills,
    call_out: Option<CallOut>,
}

struct CallOut {
    kills: u32,
    place: Pos2,
    age: u32,
}

impl Impact {
    pub fn advance(&mut self, battle: &Battle, events: &[Event]) {
        self.slowdown.ticks = self.slowdown.ticks.saturating_sub(1);
        self.latest_shot.tick();
        if let Some(call_out) = &mut self.call_out {
            call_out.age += 1;
        }
        self.call_out
            .take_if(|call_out| call_out.age >= CALL_OUT_TICKS);

        for &event in events {
            self.latest_shot.note(event);
            match event {
                Event::EnemyDestroyed { at, .. } => {
                    self.slow_down(battle);
                    self.call_out_several_kills(pixels(at));
                }
                Event::PlayerDestroyed { .. }
                | Event::HatchHit { .. }
                | Event::StructureHit {
                    destroyed: true, ..
                } => self.slow_down(battle),
                _ => {}
            }
        }
    }

    /// The share of its usual speed at which the game should run now.
    pub const fn speed(&self) -> f32 {
        if self.slowdown.ticks > 0 {
            self.slowdown.speed
        } else {
            1.0
        }
    }

    fn slow_down(&mut self, battle: &Battle) {
        self.slowdown = if battle.outcome == Outcome::Playing {
            HIT_STOP
        } else {
            SLOW_MOTION
        };
    }

    fn call_out_several_kills(&mut self, at: Pos2) {
        let kills = self.latest_shot.count();
        if kills > 1 {
            let field = Rect::from_min_size(Pos2::ZERO, FIELD_SIZE);
            self.call_out = Some(CallOut {
                kills: kills.min(MAX_CALLED_KILLS),
                place: field.shrink(24.0).clamp(at - vec2(0.0, CALL_OUT_HEIGHT)),
                age: 0,
            });
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        let Some(CallOut { kills, place, age }) = self.call_out else {
            return;
        };
        let pop = if canvas.is_motion_reduced() {
            0.0
        } else {
            (1.0 - age as f32 / 8.0).max(0.0)
        };
        let scale = 2.5 + 1.5 * pop;
        let opacity = ((CALL_OUT_TICKS - age) as f32 / 15.0).min(1.0);
        let colour = theme::PAPER.gamma_multiply(opacity);
        let half_gap = vec2(3.0 * scale, 0.0);
        canvas.scaled(sprites::TIMES, place - half_gap, scale / 2.0, colour);
        canvas.scaled(DIGITS.frame(kills), place + half_gap, scale, colour);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::tank::rules::demo::Demo;
    use crate::games::tank::rules::{Behaviour, Part, PartSet, Side};
    use crate::sim::{Direction, Point};

    #[test]
    fn only_several_kills_by_one_shot_are_called_out() {
        let kill = Event::EnemyDestroyed {
            at: Point::ZERO,
            behaviour: Behaviour::Patrol,
            points: 0,
        };
        let shot = Event::Fired {
            at: Point::ZERO,
            direction: Direction::Up,
            side: Side::Player,
            special: false,
        };
        let battle = Demo::new(Part::Pierce.row().demo, PartSet::NONE).battle;
        let called_out = |events: &[Event]| {
            let mut impact = Impact::default();
            for &event in events {
                impact.advance(&battle, &[event]);
            }
            impact.call_out.map(|call_out| call_out.kills)
        };
        assert_eq!(called_out(&[shot, kill, shot, kill]), None);
        assert_eq!(called_out(&[shot, kill, kill, kill]), Some(3));
        let boss = Event::BossDestroyed { at: Point::ZERO };
        assert_eq!(called_out(&[shot, boss, kill, kill]), None);
        assert_eq!(called_out(&[kill, kill]), None);
    }
}
