use super::Services;
use super::notice::Notice;
use crate::games::{GAMES, Game, RunSetup};
use crate::gfx::Sprite;
use crate::gfx::sprites::common::PAINT_POT;
use crate::save::{Cosmetics, Prize, Stat};
use crate::sim::Origin;
use crate::text::{NumberedText, Text, rewards};

/// The key for stats that belong to no single game.
const ARCADE: &str = "arcade";

/// The value of `Stat::Found` for something that is unlocked but not yet announced.
pub const UNLOCK_FOUND: u32 = 1;
/// The value of `Stat::Found` once the player has been told.
pub const UNLOCK_ANNOUNCED: u32 = 2;

/// An award or a cosmetic that the player has not earned yet.
pub struct Goal {
    pub icon: Sprite,
    pub name: Text,
    pub help: NumberedText,
    pub reached: u32,
    pub needed: u32,
}

fn can_advance(setup: &RunSetup, stat: Stat) -> bool {
    let mode = setup.mode;
    let origin = setup.common.origin;
    let skips_levels = setup.common.level > 1 && mode.campaign.is_none();
    if origin == Origin::Link || (origin == Origin::Own && skips_levels) {
        return false;
    }
    match stat {
        _ if mode.stats.contains(&stat) => true,
        Stat::BestScore => mode.counts_best_score,
        Stat::Level => mode.counts_furthest_level,
        Stat::Streak => matches!(origin, Origin::Daily { is_late: false, .. }),
        Stat::Medals(id) | Stat::LevelsCleared(id) | Stat::LevelCleared { mode: id, .. } => {
            id == mode.id && origin == Origin::Own
        }
        _ => false,
    }
}

impl Services {
    pub fn medals(&self) -> u32 {
        GAMES
            .iter()
            .map(|game| self.saves.profile.progress.count_medals(game.id))
            .fold(0, u32::saturating_add)
    }

    pub fn cosmetics(&self) -> Cosmetics {
        Cosmetics {
            paint_job: self.settings().paint,
            trail: self.settings().trail,
        }
        .limited_to_medals(self.medals())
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

    /// Of the awards and the prizes for medals that such a run can advance, the one with the smallest share left to do.
    pub fn nearest_goal(&self, setup: &RunSetup) -> Option<Goal> {
        let profile = &self.saves.profile;
        let RunSetup { game, mode, .. } = *setup;
        let mut goals = Vec::new();
        for award in game.guide.awards {
            if can_advance(setup, award.stat) {
                goals.push(Goal {
                    icon: award.icon,
                    name: award.name,
                    help: award.help,
                    reached: award.progress(game.id, profile),
                    needed: award.goal,
                });
            }
        }
        let medals = Stat::Medals(mode.id);
        if can_advance(setup, medals) && profile.stat(game.id, medals) < mode.medal_count() {
            goals.extend(Cosmetics::prizes().map(|prize| Goal {
                icon: PAINT_POT,
                name: prize.title,
                help: NumberedText::WithNumber(rewards::win_medals),
                reached: self.medals(),
                needed: prize.medals_needed,
            }));
        }
        let open = goals.into_iter().filter(|goal| goal.reached < goal.needed);
        open.min_by_key(|goal| {
            u64::from(goal.needed - goal.reached) * 1000 / u64::from(goal.needed)
        })
    }

    pub fn announce_next_award(&mut self) {
        let medals = self.medals();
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
            prize.medals_needed <= medals && profile.stats.get(ARCADE, Stat::Found(prize.name)) == 0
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::Day;

    #[test]
    fn every_award_can_be_advanced_by_some_run() {
        let profile = Default::default();
        for game in GAMES {
            let mut setups = Vec::new();
            for mode in game.modes {
                setups.push(game.remembered_setup(mode, &profile));
            }
            for mode in game.daily_modes() {
                setups.push(game.daily_setup(mode, Day(20_000), &profile));
            }
            for award in game.guide.awards {
                let is_reachable = setups.iter().any(|setup| can_advance(setup, award.stat));
                assert!(is_reachable, "{:?} of {}", award.stat, game.id);
            }
        }
    }
}
