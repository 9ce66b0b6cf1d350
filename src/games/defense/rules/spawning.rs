//! Starts each wave, sends in its enemies, and ends it.

use super::tuning::{BOSS_WARNING_TICKS, BREAK_TICKS};
use super::{EndlessWave, Event, Siege, WaveKind, WaveState};

impl Siege {
    pub(super) fn start_wave(&mut self) {
        self.wave = EndlessWave::new(self.wave).next().number;
        let next_in = if self.wave().kind() == WaveKind::Boss {
            BOSS_WARNING_TICKS
        } else {
            0
        };
        self.wave_state = WaveState::Coming {
            entered: 0,
            next_in,
            age: 0,
        };
    }

    pub(super) fn advance_wave(&mut self, events: &mut Vec<Event>) {
        match self.wave_state {
            WaveState::Waiting => {}
            WaveState::Break { ticks_left: 0 | 1 } => self.start_wave(),
            WaveState::Break { ticks_left } => {
                self.wave_state = WaveState::Break {
                    ticks_left: ticks_left - 1,
                };
            }
            WaveState::Coming {
                mut entered,
                mut next_in,
                age,
            } => {
                let wave = self.wave();
                if entered >= wave.size() && self.enemies.is_empty() {
                    self.finish_wave(events);
                    return;
                }
                if age == 0 {
                    events.push(Event::WaveBegan(wave.kind()));
                }
                if next_in == 0 && entered < wave.size() {
                    self.spawn(entered);
                    entered += 1;
                    next_in = wave.gap_ticks();
                }
                self.wave_state = WaveState::Coming {
                    entered,
                    next_in: next_in.saturating_sub(1),
                    age: age.saturating_add(1),
                };
            }
        }
    }

    /// The open roads take turns, with a skip now and then so that no kind of enemy keeps to one road.
    fn spawn(&mut self, place: u32) {
        let roads: Vec<usize> = self.map.open_roads(self.wave).collect();
        let turn = (place + place / 4 + self.wave) as usize;
        let road = if roads.is_empty() {
            0
        } else {
            roads[turn % roads.len()]
        };
        let wave = self.wave();
        self.add_enemy(wave.kind_at(place), wave, road, 0);
    }

    fn finish_wave(&mut self, events: &mut Vec<Event>) {
        self.pay_wave_bonus();
        self.wave_state = WaveState::Break {
            ticks_left: BREAK_TICKS,
        };
        if self.is_at_last_wave() {
            self.award_stars();
        }
        events.push(Event::WaveCleared);
    }

    pub(super) fn pay_wave_bonus(&mut self) {
        self.gold = self.gold.saturating_add(self.wave().clearing_bonus());
        self.waves_cleared = self.waves_cleared.saturating_add(1);
    }
}
