//! Writes a run's score, statistics, progress and ghost to the profile.

use super::Run;
use crate::app::Services;
use crate::app::awards::UNLOCK_FOUND;
use crate::app::experience::{STAMPS_PER_CARD, XP_FOR_FULL_CARD, stamps};
use crate::app::scoring::{Entry, Scoreboard};
use crate::games::{Scoring, Summary};
use crate::save::{LevelRecord, Profile, Stat, Stats};
use crate::sim::{Day, Origin, Outcome, TICKS_PER_SECOND};

impl Run {
    /// Stores the run's score, statistics and progress in the profile.
    pub(super) fn record(&mut self, services: &mut Services) {
        let seconds =
            self.ticks_played / TICKS_PER_SECOND - self.ticks_when_saved / TICKS_PER_SECOND;
        let is_new_run = self.ticks_when_saved == 0 && self.ticks_played > 0 && !self.was_resumed;
        let was_playing = self.saved.outcome == Outcome::Playing;
        self.saved = self.status();
        self.ticks_when_saved = self.ticks_played;
        self.has_unsaved_orders = false;
        if self.is_trial || self.resets != services.saves.profile.resets {
            return;
        }

        let summary = self.session.summary(services.language());
        let today = services.today();
        let game = self.setup.game.id;
        let profile = &mut services.saves.profile;
        self.record_score(&summary, profile, today);
        if was_playing && self.saved.outcome != Outcome::Playing {
            self.experience.finish(summary.is_won(self.saved.outcome));
        }
        profile
            .stats
            .add(game, Stat::Xp, self.experience.take_unpaid());
        profile.stats.add(game, Stat::Seconds, seconds);
        profile.stats.add(game, Stat::Runs, is_new_run.into());
        if self.setup.common.origin != Origin::Link {
            self.record_stats(&summary, &mut profile.stats);
            self.record_progress(&summary, profile);
        }
        self.unsaved_counts.clear();
        self.keep_ghost(profile, today);
        services.saves.save_changes();
    }

    fn record_score(&self, summary: &Summary, profile: &mut Profile, today: Day) {
        let entry = Entry {
            setup: &self.setup,
            id: &self.id,
            status: self.saved,
            summary,
            today,
        };
        let scoreboard = Scoreboard::of(&self.setup, today);
        let had_stamp = self
            .setup
            .common
            .day()
            .is_some_and(|day| profile.has_played_daily(day));
        scoreboard.record(&entry, profile);
        if matches!(scoreboard, Scoreboard::Daily(_)) && scoreboard.takes(self.saved) {
            let game = self.setup.game.id;
            let streak = profile.streak(today);
            profile.stats.raise(game, Stat::Streak, streak);
            if !had_stamp && stamps(streak) == STAMPS_PER_CARD {
                profile.stats.add(game, Stat::Xp, XP_FOR_FULL_CARD);
            }
        }
    }

    fn keep_ghost(&self, profile: &mut Profile, today: Day) {
        if self.saved.outcome == Outcome::Won
            && (self.setup.common.origin != Origin::Link
                || self.setup.mode.scoring == Scoring::Target)
            && let Some(course) = self.setup.course()
            && let Some(track) = self.race.own.clone()
        {
            profile
                .ghosts
                .add(course, self.saved.tick, track.simplified(), today);
        }
    }

    fn record_stats(&mut self, summary: &Summary, stats: &mut Stats) {
        let game = self.setup.game.id;
        for stat in self.unsaved_counts.drain(..) {
            stats.add(game, stat, 1);
        }
        for best in &summary.bests {
            stats.raise(game, best.stat, best.value);
        }
        for unlock in &summary.unlocks {
            stats.raise(game, Stat::Found(unlock.name), UNLOCK_FOUND);
        }
        for feat in (self.setup.game.guide.feats)() {
            if stats.get(game, feat.stat) >= feat.goal {
                stats.raise(game, Stat::Found(feat.reward.name), UNLOCK_FOUND);
            }
        }
        let mode = self.setup.mode;
        if mode.counts_best_score {
            stats.raise(game, Stat::BestScore, self.saved.score);
        }
        // A run that skips levels proves nothing, unless a campaign had unlocked them.
        if mode.counts_furthest_level && (self.setup.common.level == 1 || mode.campaign.is_some()) {
            stats.raise(game, Stat::Level, self.saved.level);
        }
    }

    fn record_progress(&self, summary: &Summary, profile: &mut Profile) {
        let game = self.setup.game.id;
        let mode = self.setup.mode.id;
        for milestone in &summary.milestones {
            let record = LevelRecord {
                medals: [milestone.medal.to_owned()].into(),
                ..LevelRecord::default()
            };
            profile.progress.add(game, mode, milestone.level, &record);
        }
        if summary.depth > 0 {
            let record = LevelRecord {
                depth: summary.depth,
                ..LevelRecord::default()
            }
            .won_on(self.setup.record_difficulty());
            profile
                .progress
                .add(game, mode, self.setup.common.level, &record);
        }
    }
}
