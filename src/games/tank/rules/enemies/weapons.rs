//! What each kind of enemy fires: shells, volleys, bombs, or itself in a charge.

use crate::games::tank::rules::grid;
use crate::games::tank::rules::movement::{self, Drive, Obstacles};
use crate::games::tank::rules::tuning::{
    BOMB_TICKS, CHARGE_SPEED, CHARGE_TICKS, DAZE_TICKS, LOB_RANGE, LOB_REST_TICKS, OPEN_TICKS,
    RELOAD_TICKS, TILE,
};
use crate::games::tank::rules::{Battle, Enemy, Event, HitKind, Shell, Side, Tank, Weapon};
use crate::sim::{Direction, Point};

/// Where the extra bombs of a hail land, in tiles from the target. Shots take turns between the two patterns.
const HAIL_PATTERNS: [[(i32, i32); 4]; 2] = [
    [(4, 4), (-4, 4), (4, -4), (-4, -4)],
    [(7, 0), (-7, 0), (0, 7), (0, -7)],
];

impl Enemy {
    /// Whether this enemy's shield is up. A volley lowers it for `OPEN_TICKS`.
    pub const fn is_guarded(&self) -> bool {
        matches!(self.tank.kind.row().weapon, Weapon::Volley)
            && self.tank.reload + OPEN_TICKS <= RELOAD_TICKS
    }

    pub const fn is_dazed(&self) -> bool {
        matches!(
            (self.tank.kind.row().weapon, self.special_attack_ticks),
            (Weapon::Charge, 1..=DAZE_TICKS)
        )
    }
}

impl Battle {
    pub(super) fn fire_enemy_weapon(&mut self, index: usize, events: &mut Vec<Event>) {
        let Some(shell) = self.enemies[index].tank.fire(Side::Enemy) else {
            return;
        };
        let tank = self.enemies[index].tank;
        let shell = self.at_point_blank(shell, tank.position);
        match tank.kind.row().weapon {
            Weapon::Charge if self.can_ram_player(&tank) => {
                self.enemies[index].special_attack_ticks = CHARGE_TICKS + DAZE_TICKS;
                events.push(Event::Charged);
            }
            Weapon::FourWays => {
                for direction in Direction::ALL {
                    let position = tank.turned(direction).muzzle();
                    self.launch(
                        Shell {
                            position,
                            direction,
                            ..shell
                        },
                        events,
                    );
                }
            }
            Weapon::Volley => {
                self.launch(shell, events);
                self.launch_abreast(&tank, shell, grid::TANK_WIDTH, events);
            }
            Weapon::Gun | Weapon::Bomb | Weapon::Hail | Weapon::Charge => {
                self.fire_guns(&tank, shell, events)
            }
        }
    }

    fn can_ram_player(&self, tank: &Tank) -> bool {
        let lane = (1..=CHARGE_TICKS as i32 * CHARGE_SPEED / TILE)
            .map(|steps| tank.spot().moved(tank.facing, steps));
        let players = self.tanks_of(Side::Player);
        lane.take_while(|&spot| self.field.hits_to_clear(spot).is_some())
            .any(|spot| {
                players
                    .iter()
                    .any(|player| grid::tanks_overlap(player.centre, grid::spot_centre(spot)))
            })
    }

    pub(super) fn charge_or_recover(&mut self, index: usize, events: &mut Vec<Event>) {
        let ram = &mut self.enemies[index];
        ram.ai.ticks_waiting_to_plan = 0;
        if ram.is_dazed() {
            ram.tank.motion = Point::ZERO
        } else {
            self.charge(index, events)
        }
    }

    fn charge(&mut self, index: usize, events: &mut Vec<Event>) {
        let mut tank = Tank {
            speed: CHARGE_SPEED,
            ..self.enemies[index].tank
        };
        self.crush_bricks_ahead(&tank, events);
        let tanks = self.obstacle_positions();
        let onwards = Drive::onwards(tank.facing);
        let obstacles = Obstacles::for_tank(&tank, &self.field, &tanks);
        let is_stopped = movement::drive(&mut tank, onwards, &obstacles);
        let enemy = &mut self.enemies[index];
        enemy.tank = Tank {
            speed: enemy.tank.speed,
            ..tank
        };
        if is_stopped {
            enemy.special_attack_ticks = DAZE_TICKS;
            events.push(Event::Crashed { at: tank.muzzle() });
            let nose = tank.position.moved(tank.facing, 1);
            for player in self.tanks_of(Side::Player) {
                if grid::tanks_overlap(player.centre, nose) {
                    self.hit(Side::Player, player.index, HitKind::Indirect, events);
                }
            }
        }
    }

    pub(super) fn lob(&mut self, index: usize, events: &mut Vec<Event>) {
        let Enemy {
            tank,
            special_attack_ticks,
            ..
        } = self.enemies[index];
        if special_attack_ticks > 0 || tank.reload > 0 {
            return;
        }
        let exposed = self.players.iter().filter(|player| {
            player.tank.is_alive()
                && player.shield < BOMB_TICKS
                && !player.tank.is_hidden(&self.field)
        });
        let target = exposed
            .map(|player| player.tank.position)
            .find(|&at| (at - tank.position).is_within(LOB_RANGE));
        let Some(target) = target else {
            return;
        };
        self.enemies[index].tank.fire(Side::Enemy);
        self.enemies[index].special_attack_ticks = LOB_REST_TICKS;
        events.push(Event::Lobbed { at: tank.position });
        let mut places = Vec::new();
        if tank.kind.row().weapon == Weapon::Hail {
            for (x, y) in HAIL_PATTERNS[tank.shots as usize % HAIL_PATTERNS.len()] {
                places.push(target + Point { x, y } * TILE);
            }
        }
        places.push(target);
        for to in places {
            self.lob_bomb(Side::Enemy, tank.position, to);
        }
    }
}
