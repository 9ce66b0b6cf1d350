//! Builds the battle that a picked card leads to.

use super::{Card, Crew, ExpeditionSetup, region};
use crate::games::tank::rules::stage::{self, Battlefield};
use crate::games::tank::rules::{Battle, BattleMode, Plan, Rank, campaign, tuning};

pub fn begin(setup: ExpeditionSetup, fight: u32, card: &Card, crew: &Crew) -> Battle {
    let seed = card.seed.into();
    let squad = &card.squad;
    let fights_ahead = if setup.rank >= Rank::Colonel { 2 } else { 0 };
    let arena = squad
        .large_boss
        .and_then(|_| campaign::arena(region(fight)));
    let Battlefield { stage, places } = match arena {
        Some(stage) => Battlefield {
            stage,
            places: Vec::new(),
        },
        None => stage::generate_for(squad.goal, squad.has_boss(), seed, region(fight)),
    };
    let plan = Plan {
        seed,
        difficulty: tuning::expedition_difficulty(fight + fights_ahead),
        enemies: squad.first_count(),
        own_stage: Some(stage),
        mode: BattleMode::Expedition,
        squad: Some(squad.clone()),
    };
    let mut battle = Battle::new(plan, fight, 1);
    let player = &mut battle.players[0];
    player.lives = crew.lives;
    player.hull = setup.hull;
    player.armour = setup.full_armour();
    player.wrecks_welded = crew.wrecks_welded;
    player.tank.health = crew.armour;
    player.tank.parts = crew.parts;
    battle.score.total = crew.score;
    battle.place_objectives(places);
    battle
}
