//! What a restored battle must satisfy. No bound is a balance figure, so a save outlasts any tuning.

use super::BattleMode;
use super::grid::{self, AREA};
use super::tuning::{SIZE, TILE};
use super::{Battle, Boss, Lorry, Player, Shell, Squad, Tank};
use crate::sim::{Cell, MAX_SEATS, Outcome, Point, SEATS};

pub const LONGEST_TIMER: u32 = 3600;
const MAX_COUNT: usize = 99;
const MAX_LEVEL: u32 = 100_000;
const MAX_BOUNTY: u32 = u32::MAX / 8;
const MAX_SPEED: i32 = TILE / 2;

pub fn is_on_grid(cell: &Cell) -> bool {
    grid::index(*cell).is_some()
}

pub fn is_valid_route(corners: &[Cell]) -> bool {
    corners.len() <= AREA && corners.iter().all(is_on_grid)
}

fn is_on_field(point: Point) -> bool {
    let span = 0..=SIZE * TILE;
    span.contains(&point.x) && span.contains(&point.y)
}

fn is_valid_motion(motion: Point) -> bool {
    let span = -MAX_SPEED..=MAX_SPEED;
    span.contains(&motion.x) && span.contains(&motion.y)
}

impl Squad {
    pub(super) fn is_consistent(&self) -> bool {
        let counts = 1..=MAX_COUNT;
        counts.contains(&self.recruits.len()) && counts.contains(&(self.at_once as usize))
    }
}

impl Battle {
    pub(super) fn is_consistent(&self) -> bool {
        self.counts_add_up()
            && self.pieces_are_valid()
            && self.objectives_are_valid()
            && self
                .tank_places()
                .all(|place| self.field.bears(place, true))
            && self.outcome == self.verdict()
    }

    fn counts_add_up(&self) -> bool {
        let kills: u64 = self.score.level_kills.iter().copied().map(u64::from).sum();
        let is_versus = self.plan.mode == BattleMode::Versus;
        let enemies = if is_versus { 0..=0 } else { 1..=MAX_COUNT };
        let seats = if is_versus { 2..=MAX_SEATS } else { 1..=SEATS };
        enemies.contains(&(self.plan.enemies as usize))
            && (1..=MAX_LEVEL).contains(&self.level)
            && seats.contains(&self.players.len())
            && self.level_tick <= self.tick
            && self.announced <= self.plan.enemies
            && (self.enemies.len() + self.arrivals.len()) as u64 + kills
                == u64::from(self.announced)
            && self.shells.len() <= MAX_COUNT
            && self.crates.len() <= MAX_COUNT
            && self.bombs.len() <= MAX_COUNT
            && self.mines.len() <= MAX_COUNT
            && self.score.level_time_bonus <= self.score.total
            && self
                .score
                .level_bounties
                .iter()
                .all(|&bounty| bounty <= MAX_BOUNTY)
            && (self.outcome == Outcome::Won || self.score.level_time_bonus == 0)
    }

    fn objectives_are_valid(&self) -> bool {
        self.plan.squad.as_ref().is_none_or(Squad::is_consistent)
            && self
                .buildings
                .iter()
                .all(|building| is_on_grid(&building.spot) && building.health as usize <= MAX_COUNT)
            && self.lorry.as_ref().is_none_or(is_valid_lorry)
            && self.boss.as_ref().is_none_or(is_valid_boss)
            && self.decoy.is_none_or(|decoy| is_on_field(decoy.position))
            && self.wave.is_none_or(|wave| is_on_field(wave.position))
            && is_valid_route(&self.points.left)
            && self.points.held_for <= LONGEST_TIMER
    }

    fn pieces_are_valid(&self) -> bool {
        self.players.iter().all(is_valid_player)
            && self.enemies.iter().all(|enemy| {
                is_valid_tank(&enemy.tank) && enemy.tank.is_alive() && enemy.has_valid_ai()
            })
            && self
                .arrivals
                .iter()
                .all(|arrival| is_on_grid(&arrival.spot) && arrival.ticks_left <= LONGEST_TIMER)
            && self.shells.iter().all(is_valid_shell)
            && self.crates.iter().all(is_on_grid)
            && self.pickup.is_none_or(|pickup| is_on_grid(&pickup.tile))
            && self.mines.iter().copied().all(is_on_field)
            && self.bombs.iter().all(|bomb| {
                is_on_field(bomb.from) && is_on_field(bomb.to) && bomb.age <= LONGEST_TIMER
            })
            && self.freeze_ticks <= LONGEST_TIMER
    }
}

fn is_valid_boss(boss: &Boss) -> bool {
    is_on_field(boss.position)
        && boss.destination.is_none_or(is_on_field)
        && is_valid_motion(boss.motion)
        && (1..=MAX_COUNT).contains(&(boss.max_health as usize))
        && boss.health <= boss.max_health
        && boss.step <= MAX_COUNT
        && boss.step_ticks.max(boss.rest_ticks).max(boss.reload) <= LONGEST_TIMER
}

fn is_valid_lorry(lorry: &Lorry) -> bool {
    is_on_field(lorry.position)
        && is_valid_motion(lorry.motion)
        && is_valid_route(&lorry.route)
        && lorry.health as usize <= MAX_COUNT
}

fn is_valid_player(player: &Player) -> bool {
    is_valid_tank(&player.tank)
        && player.lives.max(player.armour) as usize <= MAX_COUNT
        && (player.lives > 0 || !player.tank.is_alive())
        && player.shield.max(player.returns_in) <= LONGEST_TIMER
}

fn is_valid_tank(tank: &Tank) -> bool {
    is_on_field(tank.position)
        && (1..=MAX_SPEED).contains(&tank.speed)
        && is_valid_motion(tank.motion)
        && tank.reload.max(tank.pivot) <= LONGEST_TIMER
        && tank.health.max(tank.special).max(tank.extra_health) as usize <= MAX_COUNT
}

fn is_valid_shell(shell: &Shell) -> bool {
    is_on_field(shell.position) && shell.age <= LONGEST_TIMER
}
