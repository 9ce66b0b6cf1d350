use super::Shell;
use super::notice::Notice;
use crate::games::{Award, GAMES, Game};
use crate::save::Feats;

pub fn feat(game: &dyn Game, name: &str) -> String {
    Feats::name(game.id(), name)
}

pub fn progress(feats: &Feats, game: &dyn Game, award: &Award) -> u32 {
    feats.get(&feat(game, award.feat)).min(award.goal)
}

impl Shell {
    pub fn announce_an_award(&mut self) {
        let feats = &mut self.saves.profile.feats;
        for (&game, award) in GAMES.iter().flat_map(|game| game.guide().awards.iter().map(move |award| (game, award))) {
            let told = format!("told/{}/{}", feat(game, award.feat), award.goal);
            if progress(feats, game, award) == award.goal && feats.get(&told) == 0 {
                feats.raise(&told, 1);
                return self.notices.post(Notice::Award(award.name));
            }
        }
    }
}
