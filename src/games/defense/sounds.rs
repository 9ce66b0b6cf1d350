use super::rules::{Ability, Event, Order, Siege, Spell, WaveKind, WaveState};
use super::view::Board;
use crate::audio::Wave::{Noise, Pulse, Square, Triangle};
use crate::audio::music::{Music, Tune};
use crate::audio::{Cue, Feedback, Intensity, KillChain, Note, Sound};
use crate::sim::Point;

const DANGEROUS_CROWD: usize = 10;

static TUNE: Tune = Tune(include_str!("../../../assets/music/defense.txt"));
static BOSS_TUNE: Tune = Tune(include_str!("../../../assets/music/defense-boss.txt"));

const TICKS_BETWEEN_COMBAT_SOUNDS: u32 = 7;

static CRITICAL: Sound = Sound(&[
    Note::steady(Square, 0, 40, 1568, 7),
    Note::steady(Square, 40, 90, 2349, 7),
]);

static KILL: Sound = Sound(&[
    Note::slide(Square, 0, 60, [420, 160], 8),
    Note::steady(Pulse, 55, 80, 1976, 8),
]);
static BOSS_KILL: Sound = Sound(&[
    Note::slide(Noise, 0, 950, [2600, 90], 36),
    Note::slide(Square, 0, 800, [260, 36], 18),
]);
static SHIELD: Sound = Sound(&[Note::slide(Triangle, 0, 420, [330, 1320], 26)]);
static SUMMON: Sound = Sound(&[
    Note::steady(Pulse, 0, 120, 233, 20),
    Note::steady(Pulse, 110, 120, 277, 20),
    Note::steady(Pulse, 220, 260, 330, 20),
]);
static DASH: Sound = Sound(&[Note::slide(Noise, 0, 450, [500, 9000], 22)]);
static HEAL: Sound = Sound(&[
    Note::steady(Triangle, 0, 70, 1047, 9),
    Note::steady(Triangle, 70, 110, 1319, 9),
]);
static STUN: Sound = Sound(&[
    Note::slide(Square, 0, 160, [1200, 90], 9),
    Note::steady(Noise, 0, 120, 9000, 6),
]);
static BURROW: Sound = Sound(&[Note::slide(Noise, 0, 500, [700, 120], 22)]);
static ADAPT: Sound = Sound(&[
    Note::slide(Pulse, 0, 150, [440, 660], 14),
    Note::slide(Pulse, 150, 220, [660, 330], 14),
]);
static BLIZZARD: Sound = Sound(&[
    Note::slide(Noise, 0, 600, [13000, 2500], 14),
    Note::slide(Triangle, 0, 500, [1400, 350], 14),
]);
static LEAK: Sound = Sound(&[Note::slide(Square, 0, 280, [311, 104], 18)]);
static WAVE: Sound = Sound(&[
    Note::steady(Pulse, 0, 170, 294, 20),
    Note::steady(Pulse, 170, 380, 440, 20),
]);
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
static UPGRADED: Sound = Sound(&[
    Note::slide(Pulse, 0, 160, [523, 1047], 16),
    Note::steady(Pulse, 150, 200, 1319, 16),
]);
static SOLD: Sound = Sound(&[
    Note::steady(Square, 0, 60, 1319, 10),
    Note::steady(Square, 60, 160, 988, 10),
]);
static REFUSED: Sound = Sound(&[
    Note::steady(Square, 0, 80, 147, 14),
    Note::steady(Square, 100, 130, 131, 14),
]);
static BURST: Sound = Sound(&[Note::slide(Noise, 0, 150, [500, 2200], 12)]);
static RECHARGED: Sound = Sound(&[
    Note::steady(Triangle, 0, 80, 1175, 12),
    Note::steady(Triangle, 80, 160, 1760, 12),
]);
static METEOR: Sound = Sound(&[
    Note::slide(Noise, 0, 620, [3200, 120], 26),
    Note::slide(Triangle, 0, 420, [240, 45], 22),
]);
static GALE: Sound = Sound(&[
    Note::slide(Noise, 0, 260, [900, 5000], 14),
    Note::slide(Noise, 260, 380, [5000, 600], 14),
]);
static SPECIALISED: Sound = Sound(&[
    Note::steady(Pulse, 0, 90, 659, 15),
    Note::steady(Pulse, 90, 90, 988, 15),
    Note::slide(Pulse, 180, 300, [1319, 1976], 15),
]);
static REVIVED: Sound = Sound(&[Note::slide(Triangle, 0, 700, [196, 1568], 28)]);

/// The sounds of the fight take turns, since a wall of towers would otherwise be one long roar.
#[derive(Default)]
pub struct CombatSounds {
    quiet_for: u32,
    turn: usize,
    chain: KillChain,
}

impl CombatSounds {
    pub fn handle_events(&mut self, events: &[Event], board: Board, feedback: &mut Feedback) {
        self.chain.tick();
        for &event in events {
            if let Event::Killed { .. } = event {
                self.chain.add_kill();
            }
            play_alert(event, board, feedback);
        }
        self.quiet_for = self.quiet_for.saturating_sub(1);
        let candidates = events.iter().filter_map(|&event| combat_sound(event));
        if self.quiet_for == 0
            && let Some((sound, place)) = candidates.cycle().nth(self.turn % 7)
        {
            self.quiet_for = TICKS_BETWEEN_COMBAT_SOUNDS;
            self.turn = self.turn.wrapping_add(1);
            let mut cue = cue_at(sound, place, board);
            if sound.id() == KILL.id() {
                cue = cue.in_chain(self.chain.kills());
            }
            feedback.play_cue(cue);
        }
    }
}

fn cue_at(sound: &'static Sound, place: Point, board: Board) -> Cue {
    Cue::on_field(sound, board.pixels(place).x / board.size().x)
}

pub fn music(siege: &Siege) -> Music {
    let is_under_attack = matches!(siege.wave_state, WaveState::Coming { .. });
    let intensity = if !is_under_attack {
        Intensity::Calm
    } else if siege.enemies.len() < DANGEROUS_CROWD {
        Intensity::Action
    } else {
        Intensity::Danger
    };
    if is_under_attack && siege.wave().kind() == WaveKind::Boss {
        BOSS_TUNE.at(intensity)
    } else {
        TUNE.at(intensity)
    }
}

fn ability_sound(ability: Ability) -> &'static Sound {
    match ability {
        Ability::Shield => &SHIELD,
        Ability::Summon => &SUMMON,
        Ability::Dash => &DASH,
        Ability::Heal => &HEAL,
        Ability::Stun => &STUN,
        Ability::Burrow => &BURROW,
        Ability::Adapt => &ADAPT,
        Ability::Blizzard => &BLIZZARD,
    }
}

/// The sound and the place of a frequent event, which is played only when it gets a turn.
fn combat_sound(event: Event) -> Option<(&'static Sound, Point)> {
    Some(match event {
        Event::Fired { weapon, from, .. } => (&weapon.row().look.firing, from),
        Event::Landed {
            critical_damage: Some(_),
            at,
            ..
        } => (&CRITICAL, at),
        Event::Landed { weapon, at, .. } | Event::Jumped { weapon, to: at, .. } => {
            (&weapon.row().look.landing, at)
        }
        Event::Killed { at, .. } => (&KILL, at),
        Event::Burst { at } => (&BURST, at),
        Event::UsedAbility {
            ability: ability @ (Ability::Heal | Ability::Stun),
            at,
        } => (ability_sound(ability), at),
        _ => return None,
    })
}

/// Plays the sound of a rare event, which never waits for a turn.
fn play_alert(event: Event, board: Board, feedback: &mut Feedback) {
    let (sound, vibration) = match event {
        Event::Killed { kind, .. } if kind.row().is_boss => (&BOSS_KILL, 140),
        Event::UsedAbility {
            ability: Ability::Heal | Ability::Stun,
            ..
        } => return,
        Event::Recharged => (&RECHARGED, 0),
        Event::UsedAbility { ability, .. } => (ability_sound(ability), 0),
        Event::Leaked { .. } => (&LEAK, 60),
        Event::WaveBegan(WaveKind::Boss) => (&WARNING, 80),
        Event::WaveBegan(_) => (&WAVE, 0),
        Event::WaveCleared => (&CLEARED, 0),
        _ => return,
    };
    feedback.play_cue(match event {
        Event::Killed { at, .. } | Event::UsedAbility { at, .. } | Event::Leaked { at } => {
            cue_at(sound, at, board)
        }
        _ => Cue::exact(sound),
    });
    feedback.vibrate(vibration);
}

pub fn play_order(order: Order, was_accepted: bool, feedback: &mut Feedback) {
    feedback.play(match order {
        _ if !was_accepted => &REFUSED,
        Order::Build(..) => &BUILT,
        Order::Upgrade(_) => &UPGRADED,
        Order::Specialise(..) => &SPECIALISED,
        Order::Cast(Spell::Meteor, _) => &METEOR,
        Order::Cast(Spell::Gale, _) => &GALE,
        Order::Sell(_) => &SOLD,
        Order::Revive => &REVIVED,
        Order::Target(..) | Order::CallWave => return,
    });
    feedback.vibrate(15);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::defense::content::MapName;
    use crate::games::defense::rules::map::Map;

    #[test]
    fn a_leak_is_heard_on_its_own_side_and_a_new_wave_in_the_middle() {
        let board = Board::of(&Map::from(MapName::Meadow));
        let events = [
            Event::Leaked { at: Point::ZERO },
            Event::WaveBegan(WaveKind::Boss),
        ];
        let mut feedback = Feedback::default();
        CombatSounds::default().handle_events(&events, board, &mut feedback);
        assert!(feedback.sounds[0].pan < -0.5);
        assert_eq!(feedback.sounds[1].pan, 0.0);
    }
}
