//! The scenes and helpers that the tests of the rules share.

mod balance;
mod campaign;
mod endless;
mod enemies;
mod maps;
mod specialities;
mod towers;

use super::map::Ground;
use super::tuning::TILE;
use super::*;
use crate::games::defense::bot::{Bot, CampaignBot, EndlessBot, Shares, USUAL_SHARES};
use crate::games::defense::content::{CampaignMap, MapName};
use crate::sim::{Cell, TICKS_PER_SECOND, restore, snapshot};

const TICKS_PER_MINUTE: u32 = 60 * TICKS_PER_SECOND;
const SITE: Cell = Cell::new(5, 1);

fn endless(map: MapName, first_wave: u32) -> Siege {
    Siege::new(0, Difficulty::Normal, map.into(), first_wave)
}

/// Endless on a straight road, with a tower at `SITE` and enemies that have walked these distances in tiles.
fn straight_road(wave: u32, tower: Option<TowerKind>, enemies: &[(EnemyKind, f64)]) -> Siege {
    let mut siege = Siege {
        map: Map::try_from(format!("S{}{}", "#".repeat(19), ".".repeat(260))).unwrap(),
        wave,
        ..endless(MapName::Meadow, 1)
    };
    siege
        .towers
        .extend(tower.map(|kind| Tower::new(kind, SITE)));
    place_enemies(&mut siege, enemies);
    siege
}

/// A map of the campaign with a straight road along row 4 and sites everywhere else, of which those in row 0 are high.
/// Every spell and speciality is unlocked.
fn campaign_map(waves: &str) -> Siege {
    let mut text = String::from("gold 9000\nground\n");
    for letter in ["^", ".", ".", ".", "#", ".", ".", ".", "."] {
        text += &letter.repeat(13);
        text.push('\n');
    }
    text += &format!("roads\n0,4 12,4\nwaves\n{waves}");
    let campaign = Campaign::new(1, 12, Difficulty::Normal);
    Siege::in_campaign(0, Difficulty::Normal, Map::read(&text).unwrap(), campaign)
}

/// A map of the campaign with only what the earlier maps unlock.
fn first_visit(level: u32, seed: u64) -> Siege {
    let campaign = Campaign::new(level, level - 1, Difficulty::Normal);
    Siege::in_campaign(
        seed,
        Difficulty::Normal,
        CampaignMap::at(level).map(),
        campaign,
    )
}

fn build_tower(
    siege: &mut Siege,
    kind: TowerKind,
    site: Cell,
    level: u32,
    speciality: Option<usize>,
) {
    siege.apply(Order::Build(kind, site)).unwrap();
    for _ in 1..level {
        siege.apply(Order::Upgrade(site)).unwrap();
    }
    if let Some(choice) = speciality {
        siege.apply(Order::Specialise(site, choice)).unwrap();
    }
}

/// The kind of tower that has this speciality, and the speciality's index among that kind's two.
fn kind_and_choice(speciality: Speciality) -> (TowerKind, usize) {
    for kind in TowerKind::ALL {
        if let Some(choice) = kind
            .specialities()
            .iter()
            .position(|&own| own == speciality)
        {
            return (kind, choice);
        }
    }
    panic!("no tower has {speciality:?}");
}

/// Adds enemies that have walked these distances in tiles.
fn place_enemies(siege: &mut Siege, enemies: &[(EnemyKind, f64)]) {
    for &(kind, tiles) in enemies {
        siege.add_enemy(kind, siege.wave(), 0, (tiles * f64::from(TILE)) as i32);
    }
}

/// Plays these ticks, putting each enemy back where it was after every one.
fn run_standing_still(siege: &mut Siege, ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..ticks {
        let places: Vec<i32> = siege.enemies.iter().map(|enemy| enemy.travelled).collect();
        siege.step((), &mut events);
        for (enemy, place) in siege.enemies.iter_mut().zip(places) {
            enemy.travelled = place;
        }
    }
    events
}

/// Lets the towers fire once, removes them, and waits these ticks for the shots to land.
fn after_one_shot(mut siege: Siege, ticks: u32) -> Siege {
    run_standing_still(&mut siege, 1);
    siege.towers.clear();
    run_standing_still(&mut siege, ticks);
    siege
}

/// The hit points that each enemy has lost.
fn wounds(siege: &Siege) -> Vec<f64> {
    siege
        .enemies
        .iter()
        .map(|enemy| (enemy.full_health - enemy.health) as f64 / 1000.0)
        .collect()
}

fn run(siege: &mut Siege, ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..ticks {
        siege.step((), &mut events);
    }
    events
}

fn tiles_walked_by_first_enemy(siege: &mut Siege, ticks: u32) -> f64 {
    let before = siege.enemies[0].travelled;
    run(siege, ticks);
    f64::from(siege.enemies[0].travelled - before) / f64::from(TILE)
}

fn play_to_end(mut siege: Siege, mut bot: Bot, mut between_ticks: impl FnMut(&mut Siege)) -> Siege {
    while !siege.is_over() {
        if let Some(order) = bot.play(&siege) {
            siege.apply(order).unwrap();
        }
        run(&mut siege, 1);
        between_ticks(&mut siege);
    }
    siege
}

fn play_endless(
    map: MapName,
    seed: u64,
    shares: Shares,
    between_ticks: impl FnMut(&mut Siege),
) -> Siege {
    let siege = Siege {
        random: Random::new(seed),
        ..endless(map, 1)
    };
    let bot = Bot::Endless(EndlessBot::new(seed, shares));
    play_to_end(siege, bot, between_ticks)
}

fn play_campaign(
    siege: Siege,
    shares: Option<Shares>,
    mut between_ticks: impl FnMut(&mut Siege),
) -> Siege {
    let bot = Bot::Campaign(CampaignBot::new(siege.seed, shares));
    play_to_end(siege, bot, |siege| {
        between_ticks(siege);
        assert!(siege.tick < 20 * TICKS_PER_MINUTE, "the map takes too long");
    })
}
