use super::scene::*;
use crate::games::tank::rules::demo::{self, Demo};
use crate::games::tank::rules::expedition::{Expedition, ExpeditionSetup, Order, Refusal};

fn kills_in_demo(evolution: Part, parts: PartSet) -> u32 {
    let mut demo = Demo::new(evolution.row().demo, parts);
    for _ in 0..demo::TICKS {
        demo.step(&mut Vec::new());
    }
    demo.battle.score.level_kills.iter().sum()
}

fn ingredients(evolution: Part) -> PartSet {
    evolution.row().evolves_from.into_iter().flatten().collect()
}

#[test]
fn each_evolutions_demo_destroys_tanks_that_its_two_parts_leave_standing() {
    assert!(PartSet::EVOLUTIONS.iter().count() >= 8);
    let mut weak = Vec::new();
    for evolution in PartSet::EVOLUTIONS.iter() {
        let pair = ingredients(evolution);
        let evolved = kills_in_demo(evolution, pair.with(evolution));
        let alone = pair
            .iter()
            .map(|part| kills_in_demo(evolution, PartSet::NONE.with(part)));
        let plain = alone.fold(kills_in_demo(evolution, pair), u32::max);
        if evolved < plain + 2 {
            weak.push((evolution, evolved, plain));
        }
    }
    assert_eq!(weak, []);
}

#[test]
fn no_evolution_harms_its_own_tank_or_base() {
    let mut scene = Scene::new(&[]).with_dummy(18.0, 27.0);
    let base = Building {
        spot: Cell::new(21, 28),
        side: Side::Player,
        health: 8,
    };
    scene.battle.add_building(base);
    scene.player().tank.parts = Part::ALL.into_iter().collect();
    scene.shoot();
    scene.run(120, IDLE);
    assert!(scene.kills() > 0);
    assert_eq!(
        (scene.battle.lives_lost, scene.battle.buildings[0]),
        (0, base)
    );
}

/// An expedition whose first fight has just been won with these parts.
fn after_first_fight(seed: u64, first_fight: u32, parts: PartSet) -> Expedition {
    let mut expedition = Expedition::new(ExpeditionSetup {
        seed,
        first_fight,
        ..ExpeditionSetup::default()
    });
    expedition.apply(Order::Pick(0)).unwrap();
    expedition.crew.parts = parts;
    expedition.battle.outcome = Outcome::Won;
    expedition.step([IDLE; 2], &mut Vec::new());
    expedition
}

fn on_offer(expedition: &Expedition) -> PartSet {
    expedition
        .offer
        .iter()
        .filter_map(|card| card.part)
        .collect()
}

#[test]
fn an_evolution_is_offered_only_to_its_pair_and_always_before_a_boss_even_after_a_reroll() {
    for (seed, evolution) in (0..90).zip(Vec::from(PartSet::EVOLUTIONS).into_iter().cycle()) {
        let pair = ingredients(evolution);
        let mut before_boss = after_first_fight(seed, 2, pair);
        assert!(on_offer(&before_boss).has(evolution), "seed {seed}");
        before_boss.apply(Order::Reroll).unwrap();
        assert!(on_offer(&before_boss).has(evolution), "seed {seed}");
        for held in [pair.iter().take(1).collect(), pair.with(evolution)] {
            assert_eq!(
                on_offer(&after_first_fight(seed, 2, held)).evolutions(),
                PartSet::NONE
            );
        }
    }
}

#[test]
fn each_region_has_one_reroll_which_deals_other_parts_and_never_a_locked_one() {
    let locked: PartSet = PartSet::BASIC.iter().take(8).collect();
    for seed in 0..30 {
        let setup = ExpeditionSetup {
            seed,
            first_fight: 1,
            locked,
            ..ExpeditionSetup::default()
        };
        let mut expedition = Expedition::new(setup);
        for fight in 1..=7 {
            let first = on_offer(&expedition).basic();
            let answer = expedition.apply(Order::Reroll);
            let second = on_offer(&expedition).basic();
            if fight % 3 == 1 {
                assert_eq!((answer, second.minus(first)), (Ok(()), second));
            } else {
                assert_eq!((answer, second), (Err(Refusal::NoReroll), first));
            }
            assert_eq!(first.union(second).minus(locked), first.union(second));
            expedition.apply(Order::Pick(0)).unwrap();
            expedition.battle.outcome = Outcome::Won;
            expedition.step([IDLE; 2], &mut Vec::new());
        }
    }
}

/// Takes an evolution, or else a card that leads to one, or else rerolls, or else takes half of a pair.
pub fn seek_evolutions(expedition: &Expedition) -> Option<Order> {
    let held = expedition.crew.parts;
    let pick = |is_wanted: &dyn Fn(Part) -> bool| {
        let index = expedition
            .offer
            .iter()
            .position(|card| card.part.is_some_and(is_wanted));
        index.map(Order::Pick)
    };
    let is_half_of_a_pair = |part: Part| {
        let mut pairs = PartSet::EVOLUTIONS.minus(held).iter().map(ingredients);
        pairs.any(|pair| pair.has(part) && pair.minus(expedition.setup.locked) == pair)
    };
    let should_reroll =
        !expedition.offer.is_empty() && expedition.rerolls() > 0 && held != PartSet::NONE;
    pick(&Part::is_evolution)
        .or(pick(&|part| held.completed_by(part).is_some()))
        .or(should_reroll.then_some(Order::Reroll))
        .or(pick(&is_half_of_a_pair))
}
