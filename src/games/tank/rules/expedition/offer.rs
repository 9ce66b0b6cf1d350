//! Deals the cards before a fight. Each pairs a reward with the squad that must then be fought.

use super::{Crew, ExpeditionSetup};
use crate::games::tank::content::Tiles;
use crate::games::tank::rules::tuning::{
    self, EVOLUTION_PERCENT, FIGHTS, FIGHTS_PER_REGION, LARGE_BOSS_PERCENT, LIVES, REPAIR_PERCENT,
};
use crate::games::tank::rules::{Behaviour, Goal, Kind, Part, PartSet, Rank, Recruit, Squad};
use crate::sim::Random;
use crate::sim::draft::{self, Repair};
use serde::{Deserialize, Serialize};

/// What a repair is worth, on the scale of a part's `worth`.
const REPAIR_WORTH: u32 = 2;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Card {
    /// The card's reward. `None` is a repair.
    pub part: Option<Part>,
    pub squad: Squad,
    pub seed: u32,
    /// How hard the fight is among those on offer, from 0 to 2.
    pub threat: u32,
}

pub const fn region(fight: u32) -> Tiles {
    Tiles::ALL[(fight.saturating_sub(1) / FIGHTS_PER_REGION) as usize % Tiles::ALL.len()]
}

pub fn draw_part(held: PartSet, random: &mut Random) -> Option<Part> {
    random
        .shuffled(&Vec::from(PartSet::BASIC))
        .into_iter()
        .find(|&part| !held.has(part))
}

pub fn deal(setup: ExpeditionSetup, fight: u32, crew: &Crew) -> Vec<Card> {
    let random = &mut draft::random_for_pick(setup.seed, fight);
    deal_without(PartSet::NONE, setup, fight, crew, random)
}

/// A reroll, which brings back none of the basic parts that were on offer. The boss stays the same.
pub fn deal_again(setup: ExpeditionSetup, fight: u32, crew: &Crew, offer: &[Card]) -> Vec<Card> {
    let random = &mut draft::random_for_pick(setup.seed, FIGHTS + fight);
    let seen = offer.iter().filter_map(|card| card.part).collect();
    deal_without(seen, setup, fight, crew, random)
}

/// Every evolution that is ready comes before a boss. Before another fight, one of them may.
fn evolutions_on_offer(held: PartSet, fight: u32, random: &mut Random) -> Vec<Part> {
    let is_lucky = random.chance(EVOLUTION_PERCENT);
    let mut ready = random.shuffled(&Vec::from(PartSet::EVOLUTIONS));
    ready.retain(|&evolution| held.ready_evolutions().has(evolution));
    if !fight.is_multiple_of(FIGHTS_PER_REGION) {
        ready.truncate(is_lucky.into());
    }
    ready
}

fn deal_without(
    left_out: PartSet,
    setup: ExpeditionSetup,
    fight: u32,
    crew: &Crew,
    random: &mut Random,
) -> Vec<Card> {
    let is_damaged = crew.lives < LIVES || 2 * crew.armour <= setup.full_armour();
    let repair = Repair {
        is_needed: is_damaged,
        percent: REPAIR_PERCENT,
    };
    let evolutions = evolutions_on_offer(crew.parts, fight, random);
    let deal_parts = |repair: Repair, random: &mut Random| {
        let unavailable = crew.parts.union(setup.locked).union(left_out);
        let mut parts = draft::deal(
            &Vec::from(PartSet::BASIC),
            |part| unavailable.has(part),
            repair,
            random,
        );
        for (place, &evolution) in parts.iter_mut().zip(&evolutions) {
            *place = Some(evolution);
        }
        parts
    };
    // Cards are ranked as if no repair were needed, so that damage changes no other card's fight.
    let no_repair = Repair {
        is_needed: false,
        ..repair
    };
    let mut same_random = *random;
    let rivals = deal_parts(no_repair, &mut same_random);
    let parts = deal_parts(repair, random);
    let worth = |part: Option<Part>| part.map_or(REPAIR_WORTH, |part| part.row().worth);
    let mut boss_random = draft::random_for_pick(!setup.seed, fight);
    let drawn_boss = boss_random.pick(&region(fight).row().expedition_bosses);
    let boss = if fight.is_multiple_of(FIGHTS_PER_REGION) {
        drawn_boss
    } else {
        None
    };
    let goals = random.shuffled(&Goal::ALL);
    let is_boss_large = boss.is_some() && boss_random.chance(LARGE_BOSS_PERCENT);
    let mut cards = Vec::new();
    for (&part, goal) in parts.iter().zip(goals) {
        let lesser = rivals.iter().filter(|&&other| worth(other) < worth(part));
        let threat = lesser.count().min(draft::CARDS - 1) as u32;
        let seed = random.draw();
        let goal = if boss.is_some() { Goal::Destroy } else { goal };
        let mut squad = random_squad(setup.rank, fight, threat, goal, boss, random);
        if is_boss_large {
            squad.recruits.retain(|recruit| !recruit.kind.row().is_boss);
            squad.at_once = squad.at_once.div_ceil(2);
            squad.large_boss = Some(region(fight).row().large_boss);
        }
        cards.push(Card {
            part,
            squad,
            seed,
            threat,
        });
    }
    cards
}

fn random_squad(
    rank: Rank,
    fight: u32,
    threat: u32,
    goal: Goal,
    boss: Option<Kind>,
    random: &mut Random,
) -> Squad {
    let mut count = tuning::enemies_in_all(fight);
    if boss.is_some() {
        count /= 2;
    }
    count += threat;
    let mut recruits = Vec::new();
    let mut specialists = random.shuffled(&Behaviour::ALL);
    specialists.truncate(if fight > FIGHTS / 2 { 2 } else { 1 });
    for _ in 0..count {
        recruits.push(random_recruit(fight, &specialists, random));
    }

    let mut elites = tuning::elites(fight + 2 * threat);
    if rank >= Rank::Corporal {
        elites += count / 4;
    }
    let elite_parts: Vec<Part> = Part::ALL
        .into_iter()
        .filter(|part| part.row().suits_elites)
        .collect();
    let unarmoured = recruits
        .iter_mut()
        .filter(|recruit| recruit.kind != Kind::Armoured);
    for recruit in unarmoured.take(elites as usize) {
        recruit.part = random.pick(&elite_parts);
    }

    let mut recruits = random.shuffled(&recruits);
    if let Some(kind) = boss {
        recruits.insert(0, Recruit::new(Behaviour::Aggressive, kind));
    }
    let fights_ahead = if rank >= Rank::Captain { 2 } else { 0 };
    let first_speed_level = if rank >= Rank::Sergeant { 10 } else { 1 };
    Squad {
        goal,
        recruits,
        at_once: tuning::enemies_at_once(fight + threat + fights_ahead)
            .min(tuning::MAX_SQUAD_ON_FIELD as u32),
        speed_level: first_speed_level + fight / 2,
        large_boss: None,
    }
}

/// `specialists` are the behaviours whose specialists this squad has.
fn random_recruit(fight: u32, specialists: &[Behaviour], random: &mut Random) -> Recruit {
    const MIX: [Behaviour; 5] = [
        Behaviour::Aggressive,
        Behaviour::Aggressive,
        Behaviour::Aggressive,
        Behaviour::Defensive,
        Behaviour::Patrol,
    ];
    if random.chance(tuning::specialist_percent(fight))
        && let Some(behaviour) = random.pick(specialists)
    {
        return Recruit::new(behaviour, behaviour.row().specialist);
    }
    Recruit::new(
        random.pick(&MIX).unwrap_or(Behaviour::Aggressive),
        Kind::Standard,
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::tank::rules::expedition::Expedition;
    use serde_json::json;

    #[test]
    fn a_repair_changes_neither_the_other_cards_nor_their_fights() {
        let mut repairs = 0;
        for seed in 0..40 {
            let setup = ExpeditionSetup {
                seed,
                hull: Default::default(),
                rank: Rank::Recruit,
                first_fight: 2,
                locked: PartSet::NONE,
            };
            let crew = Expedition::new(setup).crew;
            let unhurt = deal(setup, 2, &crew);
            let hurt = deal(setup, 2, &Crew { lives: 1, ..crew });
            assert_eq!(json!(hurt[..2]), json!(unhurt[..2]), "seed {seed}");
            repairs += u32::from(hurt[2].part.is_none());
        }
        assert!(repairs > 0);
    }
}
