use super::rules::{Event, PickupKind, Side};
use crate::audio::Wave::{Noise, Pulse, Square, Triangle};
use crate::audio::music::{DORIAN, MINOR, Tune};
use crate::audio::{Feedback, Note, Sound};

pub static TUNE: Tune = Tune {
    step_ms: 215,
    keynote_hertz: 293.7,
    scale: MINOR,
    lead: Pulse,
    melody: "1-115-54 3-21G-1. 3-337-76 5-432-5. 1-115-5a 7-656-4. 3-452-G- 1---1... \
             a-7a-7a5 6-46-46a 7-57-57b a-7-5--. a-7a-7ac b-7b-7b5 6-543-2- 1-1.1-..",
    chords: "1135167116751761",
    bass: "1.151.15",
    drums: "khshkksh",
};

pub static MARCH: Tune = Tune {
    step_ms: 200,
    keynote_hertz: 261.6,
    scale: DORIAN,
    lead: Pulse,
    melody: "1.135-5. 6-545-3. 4.467-7. a-765--. 1.135-5. 7-656-4. 3-435-2- 1--.G.1. \
             5-a-a7a. b-a76-4. 7-7-767. a-653--. 4-567-a. b-cba-7. 6-457-2- 1---1...",
    chords: "1441173114714471",
    bass: "1.5.1.55",
    drums: "k.hsk.ss",
};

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

pub fn react(event: Event, feedback: &mut Feedback) {
    feedback.vibrate(vibration_ms(event));
    if let Some(sound) = sound_for(event) {
        feedback.play(sound);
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
        Event::EnemyAiming => &AIMING,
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
