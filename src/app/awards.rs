use super::Services;
use super::notice::Notice;
use crate::games::{Award, GAMES, Game};
use crate::save::Stats;

pub fn feat(game: &dyn Game, name: &str) -> String {
    Stats::name(game.id(), name)
}

pub fn progress(stats: &Stats, game: &dyn Game, award: &Award) -> u32 {
    stats.get(&feat(game, award.feat)).min(award.goal)
}

impl Services {
    pub fn announce_an_award(&mut self) {
        let stats = &mut self.saves.profile.stats;
        for (&game, award) in GAMES.iter().flat_map(|game| game.guide().awards.iter().map(move |award| (game, award))) {
            let told = format!("told/{}/{}", feat(game, award.feat), award.goal);
            if progress(stats, game, award) == award.goal && stats.get(&told) == 0 {
                stats.raise(&told, 1);
                return self.notices.post(Notice::Award(award.name));
            }
        }
    }
}
