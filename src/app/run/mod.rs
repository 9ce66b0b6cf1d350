mod recording;

use super::Services;
use super::awards::{self, Goal, UNLOCK_ANNOUNCED, UNLOCK_FOUND};
use super::challenges::Attempt;
use super::experience::Experience;
use super::race::Race;
use super::saves::SavedGame;
use super::scoring::{Scoreboard, Standing};
use crate::audio::Feedback;
use crate::games::{Continuation, RunSetup, Session, Unlock};
use crate::input::InputState;
use crate::net::Move;
use crate::save::{RunKey, Stat, SuspendedRun, Track};
use crate::sim::{Keys, Origin, Outcome, SEATS, Setup, Status, TICKS_PER_SECOND};
use serde_json::Value;

const TICKS_BETWEEN_SAVES: u32 = 5 * TICKS_PER_SECOND;

/// A session, with all that ties it to the saves.
pub struct Run {
    pub setup: RunSetup,
    pub session: Box<dyn Session>,
    /// A trial is a test run from the editor. Nothing of it is saved.
    pub is_trial: bool,
    /// The run was opened on a day when its daily does not count.
    pub is_expired_daily: bool,
    pub race: Race,
    pub key: RunKey,
    id: String,
    best_before: u32,
    /// The profile's count of resets when the run began. After a reset in another window, the run is not saved.
    resets: u32,
    unsaved_counts: Vec<Stat>,
    experience: Experience,
    /// The goals as they stood when the run was started or resumed.
    goals_before: Vec<Goal>,
    saved: Status,
    saved_at: u64,
    /// Ticks are counted here, since a game's own clock may run fast or stand still while the player acts.
    ticks_played: u32,
    ticks_when_saved: u32,
    has_unsaved_orders: bool,
    was_resumed: bool,
    /// The state that a new run began in. For as long as it lasts, there is nothing to save or to lose.
    first_snapshot: Option<Value>,
    has_ended: bool,
}

impl Run {
    pub fn start(services: &mut Services, setup: &RunSetup) -> Self {
        let entropy = services.system.entropy();
        let mut setup = setup.with(Setup {
            slowest_speed_percent: 100,
            ..setup.common
        });
        if let Origin::Daily { day, is_late } = &mut setup.common.origin {
            *is_late = *day != services.today();
        }
        let session = setup.start((entropy as u32).into());
        let track = setup.course().map(|_| Track::default());
        let mut run = Self::new(services, session, setup, format!("{entropy:016x}"), track);
        run.first_snapshot = Some(run.session.state().snapshot());
        run.race.note(0, || run.session.ghost_sample());
        run
    }

    pub fn resume(services: &Services, saved: &SavedGame) -> Option<Self> {
        let mut setup = saved.setup.clone();
        if let Origin::Daily { day, is_late } = &mut setup.common.origin
            && *day == services.today()
        {
            *is_late = false;
        }
        let mut session = setup.resume(&saved.run.snapshot)?;
        if let Some(pace) = session.panel().and_then(|panel| panel.pace()) {
            *pace = saved.run.pace;
        }
        let SuspendedRun { id, track, .. } = saved.run.clone();
        Some(Self {
            was_resumed: true,
            saved_at: saved.run.saved_at,
            best_before: saved.run.best_before,
            ..Self::new(services, session, setup, id, track)
        })
    }

    fn new(
        services: &Services,
        mut session: Box<dyn Session>,
        setup: RunSetup,
        id: String,
        track: Option<Track>,
    ) -> Self {
        session.recorder().remember();
        session.set_cosmetics(services.cosmetics());
        Self {
            race: Race::new(&setup, track, &services.saves.profile),
            best_before: Scoreboard::of(&setup, services.today()).best(
                &setup,
                &id,
                &services.saves.profile,
            ),
            saved: session.state().status(),
            saved_at: 0,
            is_expired_daily: Scoreboard::of(&setup, services.today()) == Scoreboard::Expired,
            has_unsaved_orders: false,
            experience: Experience::default(),
            goals_before: awards::goals(setup.game, &services.saves.profile),
            key: RunKey::new(setup.game.id, &id),
            setup,
            session,
            id,
            is_trial: false,
            resets: services.saves.profile.resets,
            unsaved_counts: Vec::new(),
            ticks_played: 0,
            ticks_when_saved: 0,
            was_resumed: false,
            first_snapshot: None,
            has_ended: false,
        }
    }

    pub fn status(&self) -> Status {
        self.session.state().status()
    }

    /// Returns the saved version of this run, if another window or an import has taken it further.
    pub fn newer_saved_version(&self, services: &Services) -> Option<Self> {
        let saved = services.saves.find(&self.key)?;
        if (saved.status.tick, saved.run.saved_at) <= (self.status().tick, self.saved_at) {
            return None;
        }
        Self::resume(services, saved)
    }

    pub fn has_ended_in_another_window(&self, services: &Services) -> bool {
        let was_reset = self.resets != services.saves.profile.resets && self.is_worth_saving();
        !self.has_ended && (was_reset || services.saves.has_ended(&self.key))
    }

    /// Whether the list of saved games has this run, or would have it after its next save.
    pub fn is_worth_saving(&self) -> bool {
        let is_untouched =
            self.status().tick == 0 && self.first_snapshot == Some(self.session.state().snapshot());
        !is_untouched && !self.is_trial && self.setup.common.online_seat.is_none()
    }

    /// A panic is blamed on a resumed run's save until the run has played as far as its next save.
    pub const fn is_suspect(&self) -> bool {
        self.was_resumed && self.ticks_played <= TICKS_BETWEEN_SAVES
    }

    pub fn tick(&mut self, held: &mut InputState, speed_percent: u32, feedback: &mut Feedback) {
        self.ticks_played = self.ticks_played.saturating_add(1);
        let slowest = &mut self.setup.common.slowest_speed_percent;
        *slowest = speed_percent.min(*slowest);
        let is_pressing = (0..SEATS).any(|seat| held.held(seat) != Keys::default());
        let score = self.status().score;
        self.unsaved_counts
            .extend(self.session.tick(held, feedback));
        if self.status().outcome == Outcome::Playing {
            self.experience
                .tick(is_pressing || self.status().score > score);
        }
        self.race
            .note(self.status().tick, || self.session.ghost_sample());
    }

    #[cfg(test)]
    pub fn tick_by_bot(&mut self) {
        self.unsaved_counts
            .extend(self.session.driver().tick_by_bot());
    }

    pub fn tick_online(
        &mut self,
        moves: Option<[Move; SEATS]>,
        held: &mut InputState,
        feedback: &mut Feedback,
    ) {
        self.ticks_played = self.ticks_played.saturating_add(moves.is_some().into());
        if moves.is_some() {
            self.experience.tick(held.held(0) != Keys::default());
        }
        self.unsaved_counts
            .extend(self.session.tick_online(moves, held, feedback));
    }

    pub fn apply_pending_order(&mut self, feedback: &mut Feedback) {
        if let Some(panel) = self.session.panel()
            && panel.apply_pending_order(feedback)
        {
            self.has_unsaved_orders = true;
        }
    }

    pub fn save_if_due(&mut self, services: &mut Services, is_paused: bool) {
        let status = self.status();
        let unsaved_ticks = self.ticks_played - self.ticks_when_saved;
        let has_progressed =
            status.outcome != self.saved.outcome || status.level != self.saved.level;
        let is_paused_with_changes = is_paused && (unsaved_ticks > 0 || self.has_unsaved_orders);
        if has_progressed || is_paused_with_changes || unsaved_ticks >= TICKS_BETWEEN_SAVES {
            self.suspend(services);
        }
    }

    /// The score is stored first, so that a crash cannot lose both the run and its score.
    pub fn suspend(&mut self, services: &mut Services) {
        self.record(services);
        if self.is_worth_saving() && self.resets == services.saves.profile.resets {
            self.store_snapshot(services);
        }
    }

    /// Records the run, and takes it out of the saved games for good.
    pub fn end(&mut self, services: &mut Services) {
        self.record(services);
        if self.is_worth_saving() && !self.has_ended && self.resets == services.saves.profile.resets
        {
            services.saves.end_run(self.key.clone());
        }
        self.has_ended = true;
    }

    pub const fn has_ended(&self) -> bool {
        self.has_ended
    }

    pub fn continuation(&self) -> Option<Continuation> {
        self.session.summary(Default::default()).continuation
    }

    fn store_snapshot(&mut self, services: &mut Services) {
        let pace = self.session.panel().and_then(|panel| panel.pace().copied());
        self.saved_at = services.saves.next_save_time(services.system.utc_seconds());
        let run = SuspendedRun {
            game: self.setup.game.id.to_owned(),
            id: self.id.clone(),
            resets: self.resets,
            tick: self.saved.tick,
            saved_at: self.saved_at,
            date: Some(services.today()),
            best_before: self.best_before,
            setup: self.setup.options(),
            pace: pace.unwrap_or_default(),
            track: self.race.own.clone(),
            snapshot: self.session.state().snapshot(),
        };
        services.saves.suspend(SavedGame {
            key: self.key.clone(),
            run,
            setup: self.setup.clone(),
            status: self.saved,
            is_over: self.saved.outcome != Outcome::Playing && self.continuation().is_none(),
        });
    }

    pub fn has_offer(&self) -> bool {
        self.session.offer(Default::default()).is_some()
    }

    pub fn is_in_play(&self) -> bool {
        self.status().outcome == Outcome::Playing && !self.has_offer()
    }

    /// Returns the unlocks that no result has announced yet, and marks them as announced.
    pub fn take_fresh_unlocks(&self, services: &mut Services) -> Vec<Unlock> {
        let game = self.setup.game.id;
        let stats = &mut services.saves.profile.stats;
        let mut unlocks = self.session.summary(Default::default()).unlocks;
        unlocks.extend(
            (self.setup.game.guide.feats)()
                .into_iter()
                .map(|feat| feat.reward),
        );
        let mut fresh = Vec::new();
        for unlock in unlocks {
            if stats.get(game, Stat::Found(unlock.name)) == UNLOCK_FOUND {
                stats.raise(game, Stat::Found(unlock.name), UNLOCK_ANNOUNCED);
                fresh.push(unlock);
            }
        }
        fresh
    }

    /// The goal whose bar the run's result shows.
    pub fn moved_goal(&self, services: &Services) -> Option<Goal> {
        let now = awards::goals(self.setup.game, &services.saves.profile);
        awards::nearest_moved_goal(&self.goals_before, now)
    }

    pub fn standing(&self, services: &Services) -> Standing {
        let scoreboard = Scoreboard::of(&self.setup, services.today());
        let best_now = scoreboard.best(&self.setup, &self.id, &services.saves.profile);
        scoreboard.standing(self.status(), self.best_before, best_now, services.today())
    }

    pub fn share(&self, services: &mut Services) {
        match self.setup.common.day() {
            Some(day) => {
                let best = self.standing(services).figure.unwrap_or(0);
                services.share_daily(&self.setup, day, best, Some(Attempt::of(self)))
            }
            None => services.share_challenge(self),
        }
    }
}
