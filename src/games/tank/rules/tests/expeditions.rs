use super::scene::*;
use crate::games::driver::Scriptable;
use crate::games::tank::bot::Bot;
use crate::games::tank::rules::expedition::Order::{self, Pick};
use crate::games::tank::rules::expedition::{Card, Expedition, ExpeditionSetup};
use crate::sim::Simulation;
use crate::test_support::from_environment;

/// Figures are tuned on the seeds below this, with `FIRST_SEED=0`.
pub const FIRST_UNTUNED_SEED: u64 = 3_000_000;
const STALL_TICKS: u32 = 6 * 3600;

/// The seeds of a sweep, whose size the environment variable `name` may set.
pub fn seeds(name: &str, usual: u64) -> std::ops::Range<u64> {
    let first = from_environment("FIRST_SEED", FIRST_UNTUNED_SEED);
    first..first + from_environment(name, usual)
}

/// One fight of the first rank, with just these parts.
pub fn fight(seed: u64, number: u32, parts: PartSet) -> Battle {
    let mut expedition = Expedition::new(ExpeditionSetup {
        seed,
        first_fight: number,
        ..ExpeditionSetup::default()
    });
    expedition.apply(Pick(seed as usize % 3)).unwrap();
    expedition.battle.players[0].tank.parts = parts;
    expedition.battle
}

fn random_parts(seed: u64, percent: u32) -> PartSet {
    let mut random = Random::new(seed);
    let mut parts = PartSet::NONE;
    for part in Part::ALL {
        if random.chance(percent) {
            parts = parts.with(part);
        }
    }
    parts
}

/// Returns the pips that the bot loses, less those that it mends.
pub fn fight_out(battle: &mut Battle) -> usize {
    let mut bot = Bot::new(battle.plan.seed, 0);
    let mut events = Vec::new();
    while battle.outcome == Outcome::Playing {
        battle.step([bot.play(battle), IDLE], &mut events);
        assert!(
            battle.tick < STALL_TICKS,
            "{:?} of fight {} stalls: {}",
            battle.goal(),
            battle.level,
            crate::sim::state_json(battle)
        );
    }
    let lost = count_events(&events, |event| {
        matches!(
            event,
            Event::ArmourHit { .. } | Event::PlayerDestroyed { .. }
        )
    });
    let mended = count_events(&events, |event| matches!(event, Event::Mended { .. }));
    lost.saturating_sub(mended)
}

/// The bot picks its cards at random.
pub fn whole_run(setup: ExpeditionSetup) -> Expedition {
    run_choosing(setup, |_| None)
}

/// Where `choose` gives no order, the bot picks at random.
pub fn run_choosing(
    setup: ExpeditionSetup,
    choose: fn(&Expedition) -> Option<Order>,
) -> Expedition {
    let mut simulation = Simulation::new(Expedition::new(setup));
    let mut bot = simulation.rules().bot();
    while simulation.rules().outcome() == Outcome::Playing {
        let mut input = simulation.rules().bot_input(&mut bot);
        if let Some(order) = choose(simulation.rules()) {
            input.orders = vec![order];
        }
        simulation.advance(input, &mut Vec::new()).unwrap();
        assert!(
            simulation.rules().battle.tick < STALL_TICKS,
            "seed {} stalls",
            setup.seed
        );
    }
    simulation.rules().clone()
}

pub fn on_two_threads<T: Send>(
    seeds: std::ops::Range<u64>,
    work: impl Fn(u64) -> T + Sync,
) -> Vec<T> {
    let run_half =
        |half: usize| -> Vec<T> { seeds.clone().skip(half).step_by(2).map(&work).collect() };
    std::thread::scope(|scope| {
        let other_half = scope.spawn(|| run_half(1));
        let mut results = run_half(0);
        results.extend(other_half.join().unwrap());
        results
    })
}

#[test]
fn picking_at_random_the_bot_can_win_an_expedition_and_can_lose_one() {
    let mut outcomes = Vec::new();
    for seed in FIRST_UNTUNED_SEED..FIRST_UNTUNED_SEED + 50 {
        let run = whole_run(ExpeditionSetup {
            seed,
            first_fight: 1,
            ..ExpeditionSetup::default()
        });
        assert!(run.is_valid(), "seed {seed}");
        outcomes.push(run.outcome());
        if outcomes.contains(&Outcome::Won) && outcomes.contains(&Outcome::Lost) {
            return;
        }
    }
    panic!("{outcomes:?}");
}

#[test]
fn generated_fights_are_valid_differ_and_never_stall() {
    let fields = on_two_threads(seeds("FIGHTS", 72), |seed| {
        let number = 1 + (seed / 3 % 12) as u32;
        let mut battle = fight(seed, number, random_parts(seed, 4 * number));
        let stage = battle.stage.to_string();
        assert!(
            battle.is_valid() && stage.parse() == Ok(battle.stage.clone()),
            "seed {seed}"
        );
        fight_out(&mut battle);
        assert!(battle.is_valid(), "seed {seed}");
        battle.boss.is_none().then_some(stage)
    });
    let fields: Vec<String> = fields.into_iter().flatten().collect();
    let different: std::collections::BTreeSet<&String> = fields.iter().collect();
    assert!(100 * different.len() > 98 * fields.len());
    for letter in "TIOH~B#".chars() {
        let with_letter = fields.iter().filter(|field| field.contains(letter)).count();
        assert!(12 * with_letter > fields.len(), "{letter} is rare");
    }
}

fn assert_everything_is_in_its_place(battle: &Battle, seed: u64) {
    let player = battle.players[0].tank;
    let is_tough = |enemy: &Enemy| !enemy.tank.kind.row().is_boss && enemy.tank.full_health() > 3;
    assert!(
        battle.enemies.len() <= 10 && !battle.enemies.iter().any(is_tough),
        "seed {seed}"
    );
    assert!(
        battle.is_valid() && battle.players[0].lives <= 3,
        "seed {seed}"
    );
    assert!(
        battle
            .field
            .bears(player.position, player.parts.has(Part::Snorkel)),
        "seed {seed}"
    );
    for enemy in &battle.enemies {
        let is_on_player =
            player.is_alive() && grid::tanks_overlap(enemy.tank.position, player.position);
        assert!(
            battle.field.fits(enemy.tank.position) && !is_on_player,
            "seed {seed}"
        );
    }
    for shell in &battle.shells {
        let off_lane = shell.position.across(shell.direction) % TILE;
        assert_eq!(off_lane, 0, "seed {seed}: a shell left its lane");
    }
}

#[test]
fn with_any_parts_every_tank_waits_120_ticks_keeps_to_its_ground_and_every_chain_ends() {
    let mut most_shells = 0;
    for seed in 0..48 {
        let mut scene = Scene::of(fight(
            seed,
            1 + seed as u32 % 12,
            random_parts(seed, [30, 60, 100][seed as usize / 12 % 3]),
        ));
        let mut keys = Random::new(seed);
        let mut cooldowns = CooldownCheck::default();
        let mut command = IDLE;
        while scene.battle.tick < 1500 && scene.battle.outcome == Outcome::Playing {
            if keys.chance(5) {
                let direction = keys.pick(&Direction::ALL);
                let drives = keys.chance(80);
                command = Command {
                    direction: if drives { direction } else { None },
                    fire: keys.chance(70),
                };
            }
            scene.run(1, command);
            cooldowns.observe(&scene.battle);
            assert_everything_is_in_its_place(&scene.battle, seed);
            most_shells = most_shells.max(scene.battle.shells.len());
        }
        scene.stop_arrivals();
        scene.battle.freeze_ticks = 3000;
        scene.player().shot_waiting = false;
        scene.run(1200, IDLE);
        assert!(
            scene.battle.shells.is_empty() || scene.battle.outcome != Outcome::Playing,
            "seed {seed}: a chain goes on"
        );
    }
    assert!(most_shells > 12, "{most_shells}");
}

#[test]
fn an_offer_has_three_different_cards_the_best_part_leads_to_the_worst_fight_and_every_third_is_a_boss()
 {
    let mut bosses = Vec::new();
    for (seed, number) in (0..240).zip((1..=12).cycle()) {
        let Expedition { offer, crew, .. } = Expedition::new(ExpeditionSetup {
            seed,
            first_fight: number,
            ..ExpeditionSetup::default()
        });
        let parts: PartSet = offer.iter().filter_map(|card| card.part).collect();
        assert_eq!(
            (parts.union(crew.parts).iter().count(), offer.len()),
            (2 + number as usize, 3)
        );
        let worth = |card: &Card| card.part.unwrap().row().worth;
        for card in &offer {
            assert_eq!(card.squad.has_boss(), number % 3 == 0);
            for lesser in offer.iter().filter(|other| worth(other) < worth(card)) {
                assert!(card.squad.recruits.len() > lesser.squad.recruits.len());
            }
        }
        if let Some(boss) = offer[0].squad.boss_tank()
            && !bosses.contains(&(number, boss))
        {
            bosses.push((number, boss));
        }
    }
    assert_eq!(bosses.len(), 8);
}

#[test]
fn a_failed_goal_costs_a_life_a_repair_returns_it_and_only_a_card_on_offer_can_be_picked() {
    let after_a_failure = |seed: u64| {
        let mut expedition = Expedition::new(ExpeditionSetup {
            seed,
            first_fight: 1,
            ..ExpeditionSetup::default()
        });
        assert!(expedition.apply(Pick(3)).is_err());
        let defence = expedition
            .offer
            .iter()
            .position(|card| card.squad.goal == Goal::Defend)?;
        expedition.apply(Pick(defence)).unwrap();
        assert!(expedition.apply(Pick(0)).is_err());
        expedition.battle.buildings[0].health = 0;
        expedition.step([IDLE; 2], &mut Vec::new());
        assert_eq!(
            (
                expedition.status().lives,
                expedition.status().level,
                expedition.outcome()
            ),
            (2, 2, Outcome::Playing)
        );
        let repair = expedition
            .offer
            .iter()
            .position(|card| card.part.is_none())?;
        Some((repair, expedition))
    };
    let (repair, mut expedition) = (0..).find_map(after_a_failure).unwrap();
    expedition.apply(Pick(repair)).unwrap();
    assert_eq!(
        (
            expedition.status().lives,
            expedition.crew.parts.iter().count()
        ),
        (3, 1)
    );
}
