use super::Services;
use super::notice::Notice;
use crate::games::{GAMES, Game, Picture};
use crate::gfx::sprites::common::PAINT_POT;
use crate::save::{Cosmetics, Prize, Profile, Stat};
use crate::text::{NumberedText, Text, rewards};
use egui::Color32;

/// The key for stats that belong to no single game.
const ARCADE: &str = "arcade";

/// The value of `Stat::Found` for something that is unlocked but not yet announced.
pub const UNLOCK_FOUND: u32 = 1;
/// The value of `Stat::Found` once the player has been told.
pub const UNLOCK_ANNOUNCED: u32 = 2;

/// An award, a feat or a cosmetic, and the player's way towards it.
pub struct Goal {
    pub picture: Picture,
    pub name: Text,
    pub help: NumberedText,
    pub reached: u32,
    pub needed: u32,
    /// How much of `reached` a run has added.
    pub gained: u32,
}

/// Every goal that a run of this game could advance, always in the same order. One that is done has reached its end.
pub fn goals(game: &Game, profile: &Profile) -> Vec<Goal> {
    let mut goals = Vec::new();
    let mut add = |picture: Picture, name: Text, help: NumberedText, reached: u32, needed: u32| {
        goals.push(Goal {
            picture,
            name,
            help,
            reached,
            needed,
            gained: 0,
        });
    };
    for award in game.guide.awards {
        let picture = vec![(award.icon, Color32::WHITE)];
        add(
            picture,
            award.name,
            award.help,
            award.progress(game.id, profile),
            award.goal,
        );
    }
    for feat in (game.guide.feats)() {
        let is_open = profile.stats.get(game.id, Stat::Found(feat.reward.name)) > 0;
        let reached = if is_open {
            feat.goal
        } else {
            profile.stat(game.id, feat.stat)
        };
        add(
            feat.reward.picture,
            feat.reward.title,
            feat.help,
            reached,
            feat.goal,
        );
    }
    let xp = profile.stats.total_xp();
    for prize in Cosmetics::prizes() {
        let picture = vec![(PAINT_POT, Color32::WHITE)];
        add(
            picture,
            prize.title,
            NumberedText::WithNumber(rewards::earn_xp),
            xp,
            prize.xp_needed,
        );
    }
    goals
}

/// Of the open goals that have moved since `before`, the one with the smallest share left to do.
pub fn nearest_moved_goal(before: &[Goal], now: Vec<Goal>) -> Option<Goal> {
    let mut moved = Vec::new();
    for (earlier, mut goal) in before.iter().zip(now) {
        goal.gained = goal.reached.saturating_sub(earlier.reached);
        if goal.gained > 0 && goal.reached < goal.needed {
            moved.push(goal);
        }
    }
    moved
        .into_iter()
        .min_by_key(|goal| u64::from(goal.needed - goal.reached) * 1000 / u64::from(goal.needed))
}

impl Services {
    pub fn cosmetics(&self) -> Cosmetics {
        Cosmetics {
            paint_job: self.settings().paint,
            trail: self.settings().trail,
        }
        .limited_to_xp(self.saves.profile.stats.total_xp())
    }

    /// Returns the number of awards that are won, and the number that exist.
    pub fn count_awards(&self, games: &[&Game]) -> (usize, usize) {
        let profile = &self.saves.profile;
        let awards = games.iter().flat_map(|game| {
            game.guide
                .awards
                .iter()
                .map(|award| award.is_won(game.id, profile))
        });
        (
            awards.clone().filter(|&is_won| is_won).count(),
            awards.count(),
        )
    }

    pub fn announce_next_award(&mut self) {
        let xp = self.saves.profile.stats.total_xp();
        let language = self.language();
        let profile = &mut self.saves.profile;
        for game in GAMES {
            for award in game.guide.awards {
                let told = Stat::AwardAnnounced(&award.stat, award.goal);
                if award.is_won(game.id, profile) && profile.stats.get(game.id, told) == 0 {
                    profile.stats.raise(game.id, told, 1);
                    let words =
                        crate::text::common::award_won(language, award.name.translate(language));
                    self.notices.post(Notice::Award(words));
                    return;
                }
            }
        }
        let is_fresh = |prize: &Prize| {
            prize.xp_needed <= xp && profile.stats.get(ARCADE, Stat::Found(prize.name)) == 0
        };
        if let Some(prize) = Cosmetics::prizes().find(is_fresh) {
            profile
                .stats
                .raise(ARCADE, Stat::Found(prize.name), UNLOCK_ANNOUNCED);
            self.notices.post(Notice::Award(rewards::opened(
                language,
                prize.title.translate(language),
            )));
        }
    }
}
