//! The sound and vibration of each event.

use super::rules::tuning::{SIZE, TILE};
use super::rules::{Event, PickupKind, Side};
use crate::audio::Wave::{Noise, Pulse, Square, Triangle};
use crate::audio::{Cue, Feedback, Note, Sound};
use crate::sim::Point;

pub static PART_FITTED: Sound = Sound(&[
    Note::slide(Noise, 0, 60, [6000, 2500], 18),
    Note::steady(Square, 70, 60, 392, 14),
    Note::steady(Square, 140, 60, 523, 14),
    Note::steady(Pulse, 210, 240, 784, 16),
]);
static ARMOUR_HIT: Sound = Sound(&[
    Note::slide(Square, 0, 260, [260, 110], 22),
    Note::slide(Noise, 0, 240, [4200, 600], 28),
]);
static CRACKLED: Sound = Sound(&[
    Note::slide(Noise, 0, 160, [16000, 5000], 14),
    Note::slide(Pulse, 0, 140, [2400, 700], 10),
]);
static WALLS_CLOSED: Sound = Sound(&[
    Note::slide(Noise, 0, 260, [900, 150], 26),
    Note::slide(Square, 0, 220, [98, 55], 18),
]);
static BEAMED: Sound = Sound(&[
    Note::slide(Pulse, 0, 380, [2200, 330], 20),
    Note::slide(Square, 0, 380, [1100, 220], 10),
]);
static SWEPT: Sound = Sound(&[Note::slide(Noise, 0, 220, [3000, 12000], 9)]);
static SHOT: Sound = Sound(&[
    Note::slide(Noise, 0, 160, [7000, 900], 26),
    Note::slide(Square, 0, 140, [420, 70], 20),
]);
static SPECIAL_SHOT: Sound = Sound(&[
    Note::slide(Noise, 0, 260, [5000, 500], 28),
    Note::slide(Pulse, 0, 260, [900, 60], 28),
]);
static ENEMY_SHOT: Sound = Sound(&[
    Note::slide(Noise, 0, 110, [4000, 800], 14),
    Note::slide(Pulse, 0, 130, [640, 160], 15),
]);
static RELOADED: Sound = Sound(&[
    Note::steady(Noise, 0, 18, 12000, 14),
    Note::steady(Pulse, 45, 45, 1568, 16),
]);
static AIMING: Sound = Sound(&[Note::slide(Triangle, 0, 140, [700, 1100], 13)]);
static BRICK_CHIPPED: Sound = Sound(&[Note::slide(Noise, 0, 70, [3200, 1500], 16)]);
static BRICK_FELL: Sound = Sound(&[
    Note::slide(Noise, 0, 220, [2200, 400], 22),
    Note::slide(Triangle, 0, 120, [150, 70], 24),
]);
static CLANG: Sound = Sound(&[
    Note::steady(Pulse, 0, 70, 1319, 10),
    Note::steady(Triangle, 0, 110, 1865, 10),
]);
static DEFLECTED: Sound = Sound(&[Note::slide(Triangle, 0, 180, [2100, 900], 24)]);
static BLAST: Sound = Sound(&[
    Note::slide(Noise, 0, 700, [2600, 120], 40),
    Note::slide(Triangle, 0, 500, [110, 30], 42),
]);
static ENEMY_DOWN: Sound = Sound(&[
    Note::slide(Noise, 0, 420, [3400, 250], 32),
    Note::slide(Triangle, 0, 260, [140, 40], 34),
    Note::steady(Pulse, 130, 70, 1047, 12),
    Note::steady(Pulse, 200, 140, 1568, 12),
]);
static PLAYER_DOWN: Sound = Sound(&[
    Note::slide(Noise, 0, 800, [2800, 100], 38),
    Note::slide(Square, 0, 650, [330, 40], 20),
]);
static ANNOUNCED: Sound = Sound(&[Note::slide(Triangle, 0, 160, [220, 440], 14)]);
static RETURNED: Sound = Sound(&[Note::slide(Pulse, 0, 260, [260, 1050], 16)]);
static CRATE_DROPPED: Sound = Sound(&[
    Note::steady(Triangle, 0, 90, 1175, 16),
    Note::steady(Triangle, 90, 180, 1760, 16),
]);
static CRATE_WON: Sound = Sound(&[
    Note::steady(Square, 0, 70, 659, 12),
    Note::steady(Square, 60, 70, 880, 12),
    Note::steady(Square, 120, 200, 1319, 12),
]);
static CRATE_LOST: Sound = Sound(&[
    Note::steady(Pulse, 0, 90, 466, 16),
    Note::steady(Pulse, 90, 200, 330, 16),
]);

static LOBBED: Sound = Sound(&[
    Note::slide(Noise, 0, 120, [1200, 400], 24),
    Note::slide(Triangle, 300, 1150, [1900, 700], 10),
]);
static CHARGED: Sound = Sound(&[
    Note::slide(Square, 0, 520, [70, 210], 20),
    Note::slide(Noise, 0, 520, [600, 2400], 16),
]);
static DENTED: Sound = Sound(&[
    Note::slide(Square, 0, 120, [520, 390], 16),
    Note::slide(Noise, 0, 140, [5000, 1400], 22),
]);
static MINE_LAID: Sound = Sound(&[
    Note::steady(Pulse, 0, 40, 1760, 12),
    Note::steady(Pulse, 70, 40, 1760, 12),
]);
static FROZE: Sound = Sound(&[
    Note::slide(Triangle, 0, 600, [2600, 1300], 18),
    Note::slide(Noise, 0, 500, [14000, 9000], 8),
]);
static PICKUP_WON: Sound = Sound(&[
    Note::steady(Pulse, 0, 70, 784, 16),
    Note::steady(Pulse, 60, 70, 988, 16),
    Note::steady(Pulse, 120, 70, 1175, 16),
    Note::steady(Pulse, 180, 260, 1568, 16),
]);

pub fn react(event: Event, kills_by_this_shot: u32, feedback: &mut Feedback) {
    feedback.vibrate(vibration_ms(event));
    let Some(sound) = sound_for(event) else {
        return;
    };
    let mut cue = match place_of(event) {
        Some(place) => Cue::on_field(sound, place.x as f32 / (SIZE * TILE) as f32),
        None => Cue::exact(sound),
    };
    if let Event::EnemyDestroyed { .. } = event {
        cue = cue.in_chain(kills_by_this_shot);
    }
    feedback.play_cue(cue);
}

/// News for the player, such as a loaded gun, comes from no place and always sounds the same.
fn place_of(event: Event) -> Option<Point> {
    match event {
        Event::Fired { at, .. }
        | Event::ShellStopped { at }
        | Event::ShellsCancelled { at }
        | Event::Blast { at }
        | Event::Deflected { at }
        | Event::EnemyAiming { at }
        | Event::Lobbed { at }
        | Event::Crashed { at }
        | Event::EnemyDamaged { at }
        | Event::HatchOpened { at }
        | Event::HatchHit { at }
        | Event::EnemyDestroyed { at, .. }
        | Event::Burst { at }
        | Event::BossDestroyed { at }
        | Event::BossRoared { at }
        | Event::Quaked { at, .. }
        | Event::Frosted { at, .. }
        | Event::Beamed { from: at, .. }
        | Event::Scattered { at }
        | Event::Sparked { at }
        | Event::StructureHit { at, .. }
        | Event::Lightning { to: at, .. }
        | Event::ScrapThrown { to: at, .. } => Some(at),
        Event::BrickHit { tile, .. } | Event::CrateAppeared { tile } => Some(
            Point {
                x: tile.x,
                y: tile.y,
            } * TILE,
        ),
        _ => None,
    }
}

fn vibration_ms(event: Event) -> u16 {
    match event {
        Event::Fired {
            side: Side::Player, ..
        }
        | Event::CrateTaken {
            side: Side::Player, ..
        } => 15,
        Event::EnemyDestroyed { .. } | Event::Blast { .. } => 40,
        Event::PickupTaken { .. } | Event::EnemyDamaged { .. } => 20,
        Event::Crashed { .. } | Event::ArmourHit { .. } | Event::HatchHit { .. } => 70,
        Event::PlayerDestroyed { .. } | Event::BossDestroyed { .. } => 160,
        _ => 0,
    }
}

fn sound_for(event: Event) -> Option<&'static Sound> {
    Some(match event {
        Event::Fired { special: true, .. } => &SPECIAL_SHOT,
        Event::Fired {
            side: Side::Player, ..
        } => &SHOT,
        Event::Fired {
            side: Side::Enemy, ..
        } => &ENEMY_SHOT,
        Event::Reloaded => &RELOADED,
        Event::EnemyAiming { .. } => &AIMING,
        Event::BrickHit {
            destroyed: false, ..
        } => &BRICK_CHIPPED,
        Event::BrickHit {
            destroyed: true, ..
        } => &BRICK_FELL,
        Event::ShellStopped { .. } => &CLANG,
        Event::ShellsCancelled { .. } | Event::Deflected { .. } => &DEFLECTED,
        Event::Blast { .. } | Event::BossDestroyed { .. } => &BLAST,
        Event::ArmourHit { .. } => &ARMOUR_HIT,
        Event::Mended { .. } | Event::PointTaken { .. } => &PICKUP_WON,
        Event::Burst { .. } | Event::Scattered { .. } => &BRICK_FELL,
        Event::Frosted { .. } => &FROZE,
        Event::Lightning { .. } => &CRACKLED,
        Event::Swept { .. } | Event::WaveRose => &SWEPT,
        Event::Quaked { .. } => &WALLS_CLOSED,
        Event::Beamed { .. } => &BEAMED,
        Event::Sparked { .. } => &CRACKLED,
        Event::ScrapThrown { .. } => &CLANG,
        Event::StructureHit {
            destroyed: true, ..
        } => &BLAST,
        Event::StructureHit {
            side: Side::Player, ..
        } => &CRATE_LOST,
        Event::StructureHit { .. } => &DENTED,
        Event::WallsClosed => &WALLS_CLOSED,
        Event::Lobbed { .. } => &LOBBED,
        Event::Charged | Event::BossRoared { .. } => &CHARGED,
        Event::HatchOpened { .. } => &CRATE_DROPPED,
        Event::HatchHit { .. } => &ENEMY_DOWN,
        Event::Crashed { .. } | Event::EnemyDamaged { .. } => &DENTED,
        Event::MineLaid => &MINE_LAID,
        Event::PickupTaken {
            kind: PickupKind::Freeze,
            ..
        } => &FROZE,
        Event::PickupTaken { .. } => &PICKUP_WON,
        Event::EnemyDestroyed { .. } => &ENEMY_DOWN,
        Event::PlayerDestroyed { .. } => &PLAYER_DOWN,
        Event::EnemyAnnounced => &ANNOUNCED,
        Event::PlayerReturned { .. } => &RETURNED,
        Event::CrateAppeared { .. } => &CRATE_DROPPED,
        Event::CrateTaken {
            side: Side::Player, ..
        } => &CRATE_WON,
        Event::CrateTaken {
            side: Side::Enemy, ..
        } => &CRATE_LOST,
        Event::Blocked { .. }
        | Event::EnemyArrived { .. }
        | Event::FatalHit(_)
        | Event::FightEnded => return None,
    })
}
