//! Scenes of any size, with which `tests/benches/growth.rs` measures how cost grows.

#[path = "app/tests/large_profile.rs"]
#[allow(clippy::duplicate_mod, reason = "the tests have it too")]
mod large_profile;

use crate::app::App;
use crate::games::{self, GAMES};
use crate::gfx::sprites::effects::CHUNK;
use crate::gfx::{Batch, Canvas, Particle, Particles};
use crate::input::InputState;
use crate::save::{Backup, Profile, Stat, Store, StoredRun};
use crate::sim::{Options, Outcome};
use crate::system::Transfer;
use crate::system::headless::Headless;
use egui::{Pos2, Rect, Vec2};
use serde_json::json;

/// Each call does one step of the work that is measured.
pub type Scene = Box<dyn FnMut()>;
pub type SceneMaker = fn(count: u32, seed: u64) -> Option<Scene>;

/// A scene that can hold any number of one kind of thing.
pub struct Crowd {
    pub things: &'static str,
    pub base_count: u32,
    pub make: SceneMaker,
}

pub const CROWDS: [Crowd; 4] = [
    Crowd {
        things: "tanks",
        base_count: 2,
        make: tanks,
    },
    Crowd {
        things: "creeps",
        base_count: 100,
        make: games::crowded_siege,
    },
    Crowd {
        things: "rocks",
        base_count: 100,
        make: games::crowded_space,
    },
    Crowd {
        things: "particles",
        base_count: 100,
        make: particles,
    },
];

const WARM_UP_TICKS: u32 = 240;

/// Opens the saves of a player who has played daily for so many years, and saves one change.
pub fn opening_and_saving(years: u32) -> Scene {
    let device = Headless::default();
    let open = move || Store::open(Box::new(device.clone()), Box::new(drop));
    open().push(large_profile::profile_after(years));
    Box::new(move || {
        let mut store = open();
        let mut profile = store.pull(&Profile::default());
        profile.stats.add("tank", Stat::Runs, 1);
        store.push(profile);
    })
}

/// Imports a backup of this many saved games into a new profile.
pub fn importing(count: u32) -> Option<Scene> {
    let setup = GAMES[0].setup(&Options::default()).ok()?;
    let mut runs = Vec::new();
    for number in 0..count {
        runs.push(StoredRun(json!({
            "game": setup.game.id,
            "run": number.to_string(),
            "setup": setup.options(),
            "snapshot": setup.start(number.into()).state().snapshot(),
        })));
    }
    let backup = Backup {
        profile: Profile::default(),
        runs,
        ended: Default::default(),
    };
    let text = backup.export().text;
    Some(Box::new(move || {
        let device = Box::new(Headless::default());
        let mut app = App::new(device, &Default::default(), Default::default());
        app.receive(Transfer::Picked(text.clone()));
    }))
}

/// Plays a whole game against 20 enemies with nobody at the keys, and returns its ticks.
pub fn whole_battle(seed: u64) -> Option<u32> {
    let mut session = GAMES[0]
        .setup(&Options::default().with("enemies", 20).with("seed", seed))
        .ok()?
        .start(0);
    let keys = InputState::default();
    while session.state().status().outcome == Outcome::Playing {
        session.driver().tick_by_keys(&keys);
    }
    Some(session.state().status().tick)
}

fn tanks(enemies: u32, seed: u64) -> Option<Scene> {
    let options = Options::default()
        .with("enemies", enemies)
        .with("difficulty", "easy")
        .with("seed", seed);
    let mut session = GAMES[0].setup(&options).ok()?.start(0);
    let mut step = move || {
        session.tick(&mut Default::default(), &mut Default::default());
    };
    for _ in 0..WARM_UP_TICKS {
        step();
    }
    Some(Box::new(step))
}

fn particles(count: u32, _seed: u64) -> Option<Scene> {
    let mut particles = Particles::default();
    let mut batch = Batch::default();
    let size = Vec2::splat(288.0);
    for index in 0..count {
        let position = Pos2::new((index % 280) as f32, 99.0);
        particles.add(Particle::new(CHUNK, position, 1e4));
    }
    Some(Box::new(move || {
        batch.clear();
        particles.advance();
        particles.draw(&mut Canvas::covering(
            &mut batch,
            Rect::from_min_size(Pos2::ZERO, size),
            size,
        ));
    }))
}
