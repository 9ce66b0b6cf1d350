use super::Services;
use super::notice::Notice;
use crate::games::GAMES;
use crate::save::Stat;

impl Services {
    pub fn announce_an_award(&mut self) {
        let stats = &mut self.saves.profile.stats;
        for game in GAMES {
            for award in game.guide.awards {
                let told = Stat::AwardTold(&award.stat, award.goal);
                if award.is_won(game.id, stats) && stats.get(game.id, told) == 0 {
                    stats.raise(game.id, told, 1);
                    return self.notices.post(Notice::Award(award.name));
                }
            }
        }
    }
}
