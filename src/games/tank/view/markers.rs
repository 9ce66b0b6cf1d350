//! Markers at the edge of the view, for the threats and the goal that are out of sight.

use super::{goals, pixels};
use crate::games::tank::rules::shells::HIT_RANGE;
use crate::games::tank::rules::{Battle, BattleMode, Goal, Shell, Side, Tank};
use crate::games::tank::seating::Seating;
use crate::gfx::sprites::{common, tank as sprites};
use crate::gfx::{Canvas, Sprite, unit_vector};
use crate::sim::{Outcome, Point};
use crate::ui::theme::{self, rgb};
use egui::{Color32, Pos2};

const ENEMY_COLOUR: Color32 = rgb(0xff4a5c);
const SHELL_COLOUR: Color32 = rgb(0xff9433);
const RADIUS: f32 = 7.0;
const BADGE_DISTANCE: f32 = 9.5;
const TICKS_PER_NUDGE: u32 = 12;

#[derive(Clone, Copy)]
struct Marker {
    arrow: Sprite,
    colour: Color32,
    /// Drawn behind the arrow's tail.
    badge: Option<Sprite>,
    is_urgent: bool,
}

const ENEMY: Marker = Marker {
    arrow: common::MARKER,
    colour: ENEMY_COLOUR,
    badge: None,
    is_urgent: false,
};
const AIMING_ENEMY: Marker = Marker {
    badge: Some(common::MARKER_ALERT),
    is_urgent: true,
    ..ENEMY
};
const SHELL: Marker = Marker {
    arrow: common::MARKER_CHEVRONS,
    colour: SHELL_COLOUR,
    badge: None,
    is_urgent: true,
};

impl Marker {
    fn draw_if_out_of_sight(self, canvas: &mut Canvas<'_>, target: Pos2, ticks: u32) {
        let Some(mut place) = canvas.marker_place(target, RADIUS) else {
            return;
        };
        let offset = target - place;
        let outwards = Point {
            x: offset.x as i32,
            y: offset.y as i32,
        }
        .heading();
        if self.is_urgent && !canvas.is_motion_reduced() {
            place -= unit_vector(outwards) * (ticks / TICKS_PER_NUDGE % 2) as f32;
        }
        if let Some(badge) = self.badge {
            let behind = place - unit_vector(outwards) * BADGE_DISTANCE;
            canvas.centred(badge, behind, Color32::WHITE);
        }
        canvas.centred(self.arrow.frame(outwards as u32), place, self.colour);
    }
}

pub fn draw(canvas: &mut Canvas<'_>, battle: &Battle, seating: &Seating, lag: f32, ticks: u32) {
    if battle.outcome != Outcome::Playing {
        return;
    }
    let drawn_place = |tank: &Tank| pixels(tank.position) - pixels(tank.motion).to_vec2() * lag;
    let goal = Marker {
        colour: theme::GOLD,
        badge: Some(goal_icon(battle)),
        ..ENEMY
    };
    for place in goals::places(battle) {
        goal.draw_if_out_of_sight(canvas, place, ticks);
    }
    for (seat, player) in battle.players.iter().enumerate() {
        let tank = &player.tank;
        let is_seen = tank.is_alive() && !tank.is_hidden(&battle.field);
        if is_seen && seating.local_player_in(seat).is_none() {
            let marker = Marker {
                colour: seating.colours[seat],
                ..ENEMY
            };
            marker.draw_if_out_of_sight(canvas, drawn_place(tank), ticks);
        }
    }
    for enemy in &battle.enemies {
        if enemy.aiming_ticks().is_none() && !enemy.tank.is_hidden(&battle.field) {
            ENEMY.draw_if_out_of_sight(canvas, drawn_place(&enemy.tank), ticks);
        }
    }
    for enemy in &battle.enemies {
        if enemy.aiming_ticks().is_some() {
            AIMING_ENEMY.draw_if_out_of_sight(canvas, drawn_place(&enemy.tank), ticks);
        }
    }
    for shell in &battle.shells {
        if seating
            .local_seats
            .iter()
            .any(|&seat| is_coming_at(shell, battle, seat))
        {
            SHELL.draw_if_out_of_sight(canvas, pixels(shell.position), ticks);
        }
    }
}

fn goal_icon(battle: &Battle) -> Sprite {
    match battle.goal() {
        _ if battle.boss.is_some() => sprites::GOAL_BOSS,
        Goal::Destroy => sprites::GOAL_DEFEND,
        goal => goal.row().look.icon,
    }
}

fn is_coming_at(shell: &Shell, battle: &Battle, seat: usize) -> bool {
    let Some(player) = battle.players.get(seat) else {
        return false;
    };
    let is_rivals = battle.plan.mode == BattleMode::Versus && shell.seat != Some(seat);
    let offset = player.tank.position - shell.position;
    (shell.owner == Side::Enemy || is_rivals)
        && offset.along(shell.direction) > 0
        && offset.across(shell.direction).abs() < 3 * HIT_RANGE
}
