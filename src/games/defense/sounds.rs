use super::rules::{Event, Order, WaveKind};
use crate::audio::Wave::{Noise, Pulse, Square, Triangle};
use crate::audio::music::{DORIAN, Tune};
use crate::audio::{Feedback, Note, Sound};

pub static TUNE: Tune = Tune {
    step_ms: 250,
    keynote_hertz: 392.0,
    scale: DORIAN,
    lead: Pulse,
    melody: "1--23-5- 4--32-G- 1--23-56 7-6-5--. a--76-4- 5--43-1- 2-342-G- 1-----.. \
             5-5a7-5- 6-464-2- 3-353-1- 2-G-E--. 5-5a7-b- a-6a6-4- 5-342-G- 1---1-..",
    chords: "1717417134353471",
    bass: "1-5-a-5-",
    drums: "k.hks.h.",
};

const TICKS_A_VOICE: u32 = 7;

static CRITICAL: Sound = Sound(&[Note::steady(Square, 0, 40, 1568, 7), Note::steady(Square, 40, 90, 2349, 7)]);

static KILL: Sound = Sound(&[Note::slide(Square, 0, 60, [420, 160], 8), Note::steady(Pulse, 55, 80, 1976, 8)]);
static BOSS_KILL: Sound =
    Sound(&[Note::slide(Noise, 0, 950, [2600, 90], 36), Note::slide(Square, 0, 800, [260, 36], 18)]);
static ABILITIES: [Sound; 3] = [
    Sound(&[Note::slide(Triangle, 0, 420, [330, 1320], 26)]),
    Sound(&[
        Note::steady(Pulse, 0, 120, 233, 20),
        Note::steady(Pulse, 110, 120, 277, 20),
        Note::steady(Pulse, 220, 260, 330, 20),
    ]),
    Sound(&[Note::slide(Noise, 0, 450, [500, 9000], 22)]),
];
static LEAK: Sound = Sound(&[Note::slide(Square, 0, 280, [311, 104], 18)]);
static WAVE: Sound = Sound(&[Note::steady(Pulse, 0, 170, 294, 20), Note::steady(Pulse, 170, 380, 440, 20)]);
static WARNING: Sound = Sound(&[
    Note::slide(Square, 0, 700, [220, 466], 15),
    Note::slide(Square, 800, 700, [220, 466], 15),
    Note::slide(Square, 1600, 700, [220, 466], 15),
]);
static CLEARED: Sound = Sound(&[
    Note::steady(Square, 0, 100, 784, 11),
    Note::steady(Square, 100, 100, 988, 11),
    Note::steady(Square, 200, 260, 1175, 11),
]);
static BUILT: Sound = Sound(&[
    Note::steady(Noise, 0, 50, 1500, 20),
    Note::steady(Noise, 90, 50, 1900, 20),
    Note::steady(Triangle, 170, 120, 523, 22),
]);
static UPGRADED: Sound = Sound(&[Note::slide(Pulse, 0, 160, [523, 1047], 16), Note::steady(Pulse, 150, 200, 1319, 16)]);
static SOLD: Sound = Sound(&[Note::steady(Square, 0, 60, 1319, 10), Note::steady(Square, 60, 160, 988, 10)]);
static REFUSED: Sound = Sound(&[Note::steady(Square, 0, 80, 147, 14), Note::steady(Square, 100, 130, 131, 14)]);
static REVIVED: Sound = Sound(&[Note::slide(Triangle, 0, 700, [196, 1568], 28)]);

/// The sounds of the fight take turns, since a wall of towers would otherwise be one long roar.
#[derive(Default)]
pub struct CombatSounds {
    quiet_for: u32,
    turn: usize,
}

impl CombatSounds {
    pub fn hear(&mut self, events: &[Event], feedback: &mut Feedback) {
        events.iter().for_each(|&event| announce(event, feedback));
        self.quiet_for = self.quiet_for.saturating_sub(1);
        let clamour = events.iter().filter_map(|&event| noise_of(event));
        if self.quiet_for == 0
            && let Some(sound) = clamour.cycle().nth(self.turn % 7)
        {
            (self.quiet_for, self.turn) = (TICKS_A_VOICE, self.turn.wrapping_add(1));
            feedback.play(sound);
        }
    }
}

fn noise_of(event: Event) -> Option<&'static Sound> {
    Some(match event {
        Event::Fired { kind, .. } => &kind.row().look.firing,
        Event::Landed { critical_damage: Some(_), .. } => &CRITICAL,
        Event::Landed { kind, .. } | Event::Jumped { kind, .. } => &kind.row().look.landing,
        Event::Killed { .. } => &KILL,
        _ => return None,
    })
}

fn announce(event: Event, feedback: &mut Feedback) {
    let (sound, vibration) = match event {
        Event::Killed { kind, .. } if kind.row().is_a_boss => (&BOSS_KILL, 140),
        Event::BossActed { ability, .. } => (&ABILITIES[ability as usize], 0),
        Event::Leaked => (&LEAK, 60),
        Event::WaveBegan(WaveKind::Boss) => (&WARNING, 80),
        Event::WaveBegan(_) => (&WAVE, 0),
        Event::WaveCleared => (&CLEARED, 0),
        _ => return,
    };
    feedback.play(sound);
    feedback.vibrate(vibration);
}

pub fn answer(order: Order, was_obeyed: bool, feedback: &mut Feedback) {
    feedback.play(match order {
        _ if !was_obeyed => &REFUSED,
        Order::Build(..) => &BUILT,
        Order::Upgrade(_) => &UPGRADED,
        Order::Sell(_) => &SOLD,
        Order::Revive => &REVIVED,
        Order::Target(..) | Order::CallWave => return,
    });
    feedback.vibrate(15);
}
