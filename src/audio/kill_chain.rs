const MAX_TICKS_BETWEEN_KILLS: u32 = 45;

/// Counts kills that follow each other quickly, so that their sound can rise in pitch.
#[derive(Default)]
pub struct KillChain {
    kills: u32,
    ticks_since_kill: u32,
}

impl KillChain {
    pub const fn kills(&self) -> u32 {
        self.kills
    }

    pub const fn tick(&mut self) {
        self.ticks_since_kill = self.ticks_since_kill.saturating_add(1);
        if self.ticks_since_kill > MAX_TICKS_BETWEEN_KILLS {
            self.kills = 0;
        }
    }

    pub const fn add_kill(&mut self) {
        self.kills += 1;
        self.ticks_since_kill = 0;
    }
}
