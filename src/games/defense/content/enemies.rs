use crate::gfx::Sprite;
use crate::gfx::sprites::defense as sprites;
use crate::text::{Text, defense as text};
use crate::ui::theme::{self, rgb};
use egui::Color32;

/// Health, speed and gold are shares of what the wave gives a normal enemy.
pub struct EnemyDesign {
    pub health_tenths: i64,
    pub more_tenths_each_five_waves: i64,
    pub speed_percent: i32,
    pub armour: i64,
    pub armoured_from_wave: u32,
    pub bounty: Bounty,
    pub lives_taken: u32,
    pub is_a_boss: bool,
    pub look: EnemyLook,
}

#[derive(Clone, Copy)]
pub enum Bounty {
    Times(u32),
    Fixed(u32),
}

pub struct EnemyLook {
    pub sprite: Sprite,
    pub name: Text,
    pub help: Text,
    pub debris: Color32,
    /// The rarer an enemy, the higher it lies, so that the crowd does not hide it.
    pub layer: u32,
    pub has_speed_lines: bool,
}

const fn look(sprite: Sprite, [name, help]: [Text; 2], debris: Color32, layer: u32) -> EnemyLook {
    EnemyLook { sprite, name, help, debris, layer, has_speed_lines: false }
}

const NORMAL: EnemyDesign = EnemyDesign {
    health_tenths: 10,
    more_tenths_each_five_waves: 0,
    speed_percent: 100,
    armour: 0,
    armoured_from_wave: 0,
    bounty: Bounty::Times(1),
    lives_taken: 1,
    is_a_boss: false,
    look: look(sprites::NORMAL, [text::WALKER, text::WALKER_HELP], rgb(0xff5a6e), 0),
};

crate::sim::table! {
    pub enum EnemyKind: EnemyDesign {
        Normal "normal" => NORMAL,
        Fast "fast" => EnemyDesign {
            health_tenths: 5, speed_percent: 160, armour: 1, armoured_from_wave: 6,
            look: EnemyLook { has_speed_lines: true, ..look(sprites::FAST, [text::RUNNER, text::RUNNER_HELP], theme::GOLD, 1) },
            ..NORMAL
        },
        Tank "tank" => EnemyDesign {
            health_tenths: 25, speed_percent: 60, armour: 2,
            look: look(sprites::TANK, [text::BRUTE, text::BRUTE_HELP], theme::MUTED, 0),
            ..NORMAL
        },
        Boss "boss" => EnemyDesign {
            health_tenths: 48, more_tenths_each_five_waves: 14, speed_percent: 42, armour: 3,
            bounty: Bounty::Times(12), lives_taken: 5, is_a_boss: true,
            look: look(sprites::BOSS, [text::BOSS, text::BOSS_HELP], rgb(0xab8cff), 1),
            ..NORMAL
        },
        Minion "minion" => EnemyDesign {
            health_tenths: 3, speed_percent: 120, bounty: Bounty::Fixed(1),
            look: look(sprites::MINION, [text::MINION, text::MINION_HELP], rgb(0xab8cff), 2),
            ..NORMAL
        },
    }
}

impl EnemyKind {
    pub const fn bounty(self, usual: u32) -> u32 {
        match self.row().bounty {
            Bounty::Times(times) => usual * times,
            Bounty::Fixed(gold) => gold,
        }
    }
}
