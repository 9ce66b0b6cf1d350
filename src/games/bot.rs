use std::collections::VecDeque;

pub const REACTION_TICKS: usize = 15;

pub struct ReactionDelay<Observation>(VecDeque<Observation>);

impl<Observation> ReactionDelay<Observation> {
    pub const fn new() -> Self {
        Self(VecDeque::new())
    }

    pub fn perceive(&mut self, now: Observation) -> Option<Observation> {
        self.0.push_back(now);
        if self.0.len() > REACTION_TICKS { self.0.pop_front() } else { None }
    }
}
