use super::Services;
use super::awards;
use super::saves::{self, Waiting};
use crate::audio::Feedback;
use crate::games::{Game, Session};
use crate::input::{Comfort, InputState};
use crate::save::{Record, SuspendedRun};
use crate::sim::{Day, Difficulty, Mode, Outcome, Setup, SetupError, Status, TICKS_PER_SECOND};
use crate::text::{self, Text};

const TICKS_BETWEEN_SAVES: u32 = 5 * TICKS_PER_SECOND;

pub struct Run {
    pub game: &'static dyn Game,
    pub setup: Setup,
    pub session: Box<dyn Session>,
    pub is_a_trial: bool,
    pub comfort: Comfort,
    pub speed_percent: u32,
    deeds: Vec<&'static str>,
    pub goal: Option<(Text, u32)>,
    id: String,
    saved: Status,
    /// Counted here, since a game's own clock may run fast or stand still while the player acts.
    ticks_played: u32,
    ticks_when_saved: u32,
    was_resumed: bool,
}

fn day_of(setup: &Setup) -> Option<Day> {
    setup.day().ok().flatten()
}

/// A daily counts for its day if it was begun on that day, even if it goes on past midnight.
fn is_late(setup: &Setup) -> bool {
    setup.get("late") == Some("true")
}

impl Run {
    pub fn start(services: &mut Services, game: &'static dyn Game, setup: Setup) -> Result<Self, SetupError> {
        let entropy = services.system.entropy();
        let session = game.start(&Setup::default().with("seed", entropy as u32).overlaid_with(&setup))?;
        let setup = match day_of(&setup) {
            Some(day) => setup.with("late", day != services.today()),
            None => setup,
        };
        Ok(Self::new(services, game, setup.with("speed", 100), session, format!("{entropy:016x}")))
    }

    fn new(services: &Services, game: &'static dyn Game, setup: Setup, session: Box<dyn Session>, id: String) -> Self {
        let profile = &services.saves.profile;
        let daily = day_of(&setup).map(|day| {
            let name = if is_late(&setup) { text::common::ANOTHER_DAY } else { text::common::TODAYS_BEST };
            (name, profile.dailies.score(game.id(), day).unwrap_or(0))
        });
        let goal = daily.or_else(|| game.goal(&setup, &profile.stats));
        let speed_percent = profile.dials.speed_percent();
        let slowest = setup.number("speed", 1..=100, 100).unwrap_or(100).min(speed_percent);
        Self {
            game,
            setup: setup.with("speed", slowest),
            comfort: services.comfort(),
            speed_percent,
            deeds: Vec::new(),
            saved: session.status(),
            session,
            id,
            goal,
            is_a_trial: false,
            ticks_played: 0,
            ticks_when_saved: 0,
            was_resumed: false,
        }
    }

    pub fn resume(services: &Services, game: &'static dyn Game, mode: Mode) -> Option<Self> {
        let suspended = services.saves.waiting(game, mode)?.suspended.clone();
        let session = saves::restore(&suspended)?;
        Some(Self { was_resumed: true, ..Self::new(services, game, suspended.setup, session, suspended.id) })
    }

    /// Until it has played on as far as its next save, a resumed game is what a panic is blamed on.
    pub fn is_on_trial(&self) -> bool {
        self.was_resumed && self.ticks_played <= TICKS_BETWEEN_SAVES
    }

    pub fn tick(&mut self, input: &mut InputState, feedback: &mut Feedback) {
        self.ticks_played = self.ticks_played.saturating_add(1);
        self.session.tick(input, feedback);
        self.deeds.append(&mut feedback.deeds);
    }

    pub fn mode(&self) -> Mode {
        Mode::of(&self.setup).unwrap_or_default()
    }

    pub fn slot(&self) -> String {
        SuspendedRun::slot_for(self.game.id(), self.mode())
    }

    pub fn board(&self) -> &'static str {
        self.game.board(&self.setup)
    }

    pub fn is_in_a_campaign(&self) -> bool {
        self.game.sequel(&self.setup).is_some()
    }

    pub fn difficulty(&self) -> Difficulty {
        self.setup.difficulty().unwrap_or_default()
    }

    pub fn save_if_due(&mut self, services: &mut Services, is_paused: bool) {
        let status = self.session.status();
        let has_turned_a_page = (status.outcome, status.level) != (self.saved.outcome, self.saved.level);
        if has_turned_a_page
            || self.ticks_played - self.ticks_when_saved >= if is_paused { 1 } else { TICKS_BETWEEN_SAVES }
        {
            self.save(services);
        }
    }

    /// The score goes first, so that no moment has the run gone and its score not yet stored.
    pub fn save(&mut self, services: &mut Services) {
        let seconds = self.ticks_played / TICKS_PER_SECOND - self.ticks_when_saved / TICKS_PER_SECOND;
        let is_the_first_save = self.ticks_when_saved == 0 && self.ticks_played > 0 && !self.was_resumed;
        (self.saved, self.ticks_when_saved) = (self.session.status(), self.ticks_played);
        if self.is_a_trial {
            return;
        }
        self.note_score(services);
        self.note_lifetime(services, seconds, is_the_first_save);
        self.session.note_stats(&mut services.saves.profile.stats);
        services.saves.save_changes();
        if self.is_over() {
            services.saves.end_run(self.slot(), self.id.clone());
        } else if let Ok(snapshot) = serde_json::from_str(&self.session.snapshot()) {
            let suspended = SuspendedRun {
                game: self.game.id().to_owned(),
                mode: self.mode(),
                resets: services.saves.profile.resets,
                id: self.id.clone(),
                setup: self.setup.clone(),
                snapshot,
            };
            services.saves.suspend(Waiting { suspended, status: self.saved });
        }
    }

    pub fn is_over(&self) -> bool {
        match self.session.status().outcome {
            Outcome::Playing => false,
            Outcome::Won => self.session.is_one_level(),
            Outcome::Lost => true,
        }
    }

    fn note_score(&self, services: &mut Services) {
        let (game, today, date) = (self.game.id(), services.today(), services.system.today());
        let profile = &mut services.saves.profile;
        match day_of(&self.setup) {
            Some(day)
                if (self.saved.score > 0 || self.is_over())
                    && !is_late(&self.setup)
                    && (day.0..=day.0 + 1).contains(&today.0) =>
            {
                profile.dailies.add(game, day, self.saved.score);
            }
            _ if self.goal.is_some() => {}
            _ => {
                profile.records.add(Record {
                    run: self.id.clone(),
                    game: game.to_owned(),
                    difficulty: self.difficulty(),
                    board: self.board().to_owned(),
                    revived: self.session.is_revived(),
                    score: self.saved.score,
                    level: self.saved.level,
                    date,
                    setup: self.setup.without_values_over(Record::LONGEST_TEXT),
                });
                self.session
                    .winning_ticks()
                    .into_iter()
                    .for_each(|ticks| profile.add_time(game, self.difficulty(), ticks));
            }
        }
    }

    fn note_lifetime(&mut self, services: &mut Services, seconds: u32, is_a_new_run: bool) {
        let (game, today, profile) = (self.game, services.today(), &mut services.saves.profile);
        let counts =
            self.deeds.drain(..).map(|deed| (deed, 1)).chain([("seconds", seconds), ("runs", is_a_new_run.into())]);
        counts.for_each(|(name, count)| profile.stats.add(&awards::feat(game, name), count));
        let level = if self.setup.level() == Ok(1) || self.is_in_a_campaign() { self.saved.level } else { 0 };
        for (name, figure) in
            [("best", self.saved.score), ("level", level), ("streak", profile.dailies.streak(game.id(), today))]
        {
            profile.stats.raise(&awards::feat(game, name), figure);
        }
    }

    pub fn share(&self, services: &mut Services) {
        let Status { seed, score, .. } = self.session.status();
        match day_of(&self.setup) {
            Some(day) => services.share_daily(self.game, day, self.goal.map_or(score, |(_, best)| best.max(score))),
            None => services
                .share_stage(self.game, &self.setup.clone().with("seed", seed).with(Setup::SCORE_TO_BEAT, score)),
        }
    }

    pub fn abandon(mut self, services: &mut Services) {
        self.save(services);
        services.saves.end_run(self.slot(), self.id);
    }

    pub fn standing(&self, services: &Services) -> (Text, u32, bool) {
        if let Some((name, goal)) = self.goal {
            let status = self.session.status();
            let counts = status.outcome == Outcome::Won || !self.is_in_a_campaign();
            return (name, goal, counts && !is_late(&self.setup) && status.score > goal);
        }
        let best = services.saves.profile.records.table(self.game.id(), self.board(), self.difficulty()).next();
        best.map_or((text::common::BEST, 0, false), |best| (text::common::BEST, best.score, best.run == self.id))
    }
}
