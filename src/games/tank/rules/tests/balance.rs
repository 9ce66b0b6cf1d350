//! How often the bot wins. The bands are wide, so that only a real change in difficulty fails a test.
//! With `--nocapture` the tests print the figures for `docs/balance.md`.

use super::campaign::winning_seconds;
use super::evolutions::seek_evolutions;
use super::expeditions::{fight, fight_out, on_two_threads, run_choosing, seeds, whole_run};
use super::scene::*;
use crate::games::tank::bot::Bot;
use crate::games::tank::expedition::unlocks;
use crate::games::tank::rules::expedition::{Expedition, ExpeditionSetup};
use crate::test_support::from_environment;

const MINUTE: u32 = 3600;

fn bot_wins_level_one(difficulty: Difficulty, seed: u64) -> bool {
    let mut scene = designed(seed, difficulty, 5, 1);
    let mut bot = Bot::new(seed, 0);
    while scene.battle.outcome == Outcome::Playing {
        assert!(scene.battle.tick < 10 * MINUTE, "seed {seed} stalled");
        scene.run(1, bot.play(&scene.battle));
    }
    scene.battle.outcome == Outcome::Won
}

#[test]
fn the_bot_nearly_always_wins_on_easy_usually_on_normal_and_sometimes_on_hard() {
    let games = from_environment("CLASSIC_SEEDS", 30);
    for (difficulty, band) in [
        (Difficulty::Easy, 85..=100),
        (Difficulty::Normal, 50..=95),
        (Difficulty::Hard, 10..=65),
    ] {
        let wins = (0..games)
            .filter(|&seed| bot_wins_level_one(difficulty, seed))
            .count();
        let percent = 100 * wins as u64 / games;
        println!("{difficulty:?}: {percent}% of {games} won");
        assert!(band.contains(&percent), "{difficulty:?}: {percent}%");
    }
}

#[test]
fn a_player_who_does_nothing_loses_within_three_minutes_on_normal() {
    for (seed, enemies) in (0..36).zip([5, 1, 2, 5, 20].into_iter().cycle()) {
        let mut scene = designed(seed, Difficulty::Normal, enemies, 1 + seed as u32 % 6);
        scene.run(3 * MINUTE, IDLE);
        assert_eq!(scene.battle.outcome, Outcome::Lost, "seed {seed}");
    }
}

#[test]
fn the_bot_does_not_dither_for_ever_beside_a_crate_behind_a_wall() {
    let mut scene = designed(892, Difficulty::Normal, 13, 28);
    let mut bot = Bot::new(892, 0);
    while scene.battle.outcome == Outcome::Playing {
        assert!(scene.battle.tick < 5 * MINUTE);
        scene.run(1, bot.play(&scene.battle));
    }
}

#[test]
fn the_bot_needs_a_quarter_second_to_see_a_target() {
    let mut scene = Scene::new(&[]);
    let mut bot = Bot::new(0, 0);
    scene.battle.enemies[0].tank.position = at(-9.0, -9.0);
    for _ in 0..30 {
        assert!(!bot.play(&scene.battle).fire);
    }
    scene = scene.with_dummy(18.0, 25.0);
    let delay = (0..60).position(|_| bot.play(&scene.battle).fire);
    assert!(delay >= Some(15), "{delay:?}");
}

/// Returns the share of games won, in percent, and the median seconds of a win.
fn measure_stage(level: u32) -> (usize, u32) {
    let results = on_two_threads(seeds("CAMPAIGN_SEEDS", 100), |seed| {
        winning_seconds(level, seed)
    });
    let mut times: Vec<u32> = results.iter().flatten().copied().collect();
    times.sort();
    let percent = 100 * times.len() / results.len();
    let median = times.get(times.len() / 2).copied().unwrap_or(0);
    println!("stage {level}: {percent}% won, median {median} s");
    (percent, median)
}

#[test]
#[ignore = "slow: plays every stage 100 times"]
fn campaign_regions_grow_harder_and_their_bosses_last_30_to_90_seconds() {
    let stages: Vec<(usize, u32)> = (1..=36).map(measure_stage).collect();
    let mut means = Vec::new();
    for region in stages.chunks(9) {
        assert!(
            region.iter().all(|&(percent, _)| percent >= 10),
            "{region:?}"
        );
        let (_, boss_seconds) = region[8];
        assert!((30..=90).contains(&boss_seconds), "{region:?}");
        means.push(region.iter().map(|(percent, _)| percent).sum::<usize>() / 9);
    }
    println!("regions: {means:?}");
    assert!(means.windows(2).all(|pair| pair[0] > pair[1]), "{means:?}");
}

fn setup(seed: u64, rank: Rank) -> ExpeditionSetup {
    ExpeditionSetup {
        seed,
        rank,
        first_fight: 1,
        ..ExpeditionSetup::default()
    }
}

fn expeditions(hull: Hull, rank: Rank) -> Vec<Expedition> {
    on_two_threads(seeds("EXPEDITIONS", 100), |seed| {
        whole_run(ExpeditionSetup {
            hull,
            ..setup(seed, rank)
        })
    })
}

fn seeking_expeditions(rank: Rank) -> Vec<Expedition> {
    on_two_threads(seeds("EXPEDITIONS", 100), |seed| {
        run_choosing(setup(seed, rank), seek_evolutions)
    })
}

#[test]
#[ignore = "slow: plays 300 expeditions"]
fn expedition_is_as_winnable_with_the_starting_parts_and_seeking_evolutions_pays() {
    let locked = unlocks::locked_parts(&Default::default());
    let starting = on_two_threads(seeds("EXPEDITIONS", 100), |seed| {
        whole_run(ExpeditionSetup {
            locked,
            ..setup(seed, Rank::Recruit)
        })
    });
    let seeking = seeking_expeditions(Rank::Recruit);
    let [starting, random, seeker] = [
        &starting,
        &expeditions(Hull::Ranger, Rank::Recruit),
        &seeking,
    ]
    .map(|runs| percent_won(runs));
    println!("starting parts {starting}%, all parts {random}%, seeker {seeker}%");
    let wins: Vec<&Expedition> = seeking
        .iter()
        .filter(|run| run.outcome() == Outcome::Won)
        .collect();
    let mut highest_share = 0;
    for evolution in PartSet::EVOLUTIONS.iter() {
        let share = 100
            * wins
                .iter()
                .filter(|run| run.crew.parts.has(evolution))
                .count()
            / wins.len();
        println!("{} is in {share}% of the seeker's wins", evolution.name());
        highest_share = highest_share.max(share);
    }
    assert!((10.0..=40.0).contains(&starting) && seeker > random + 10.0 && highest_share <= 60);
}

fn percent_won(runs: &[Expedition]) -> f64 {
    let wins = runs
        .iter()
        .filter(|run| run.outcome() == Outcome::Won)
        .count();
    100.0 * wins as f64 / runs.len() as f64
}

#[test]
#[ignore = "slow: plays 100 expeditions"]
fn expedition_is_won_about_one_time_in_three_and_each_goal_is_both_won_and_lost() {
    let runs = expeditions(Hull::Ranger, Rank::Recruit);
    let percent = percent_won(&runs);
    assert!((10.0..=45.0).contains(&percent), "{percent}%");
    let won_runs = runs.iter().filter(|run| run.outcome() == Outcome::Won);
    let ticks: Vec<f64> = won_runs.map(|run| f64::from(run.tick)).collect();
    let minutes = ticks.iter().sum::<f64>() / ticks.len() as f64 / f64::from(MINUTE);
    println!("{percent}% won, in {minutes:.1} minutes");
    for goal in Goal::ALL {
        let fights = runs
            .iter()
            .flat_map(|run| &run.route)
            .filter(|fight| fight.goal == goal && fight.boss.is_none());
        let won = fights.clone().filter(|fight| fight.is_won).count();
        let lost = fights.count() - won;
        println!("{goal:?}: {won} won, {lost} lost");
        assert!(won > 0 && lost > 0, "{goal:?}");
    }
}

#[test]
#[ignore = "slow: plays 1,400 expeditions"]
fn expedition_is_much_harder_at_the_top_ranks_and_no_hull_is_far_stronger() {
    let ranks = Rank::ALL.map(|rank| percent_won(&expeditions(Hull::Ranger, rank)));
    let hulls =
        [Hull::Wasp, Hull::Rhino].map(|hull| percent_won(&expeditions(hull, Rank::Recruit)));
    println!("ranks: {ranks:?}; Wasp and Rhino: {hulls:?}");
    let seeker = Rank::ALL.map(|rank| percent_won(&seeking_expeditions(rank)));
    println!("seeker: {seeker:?}");
    assert!(seeker.iter().sum::<f64>() > ranks.iter().sum::<f64>());
    let recruit = ranks[Rank::Recruit as usize];
    for rank in [Rank::Captain, Rank::Colonel, Rank::General] {
        assert!(ranks[rank as usize] < recruit / 2.0, "{ranks:?}");
    }
    for percent in hulls {
        assert!(
            (percent - recruit).abs() < 25.0,
            "{hulls:?} against {recruit}"
        );
    }
}

fn mean_hits_taken(parts: PartSet) -> f64 {
    let hits = on_two_threads(seeds("PART_FIGHTS", 96), |seed| {
        let mut battle = fight(seed, 4 + (seed / 3 % 4) as u32, parts);
        battle.players[0].lives = 8;
        fight_out(&mut battle)
    });
    hits.iter().sum::<usize>() as f64 / hits.len() as f64
}

/// How many fights the 12 pips of three lives last, with no new parts and no repairs.
fn fights_survived(parts: PartSet, seed: u64) -> u32 {
    let mut pips_lost = 0;
    for number in 1..=tuning::FIGHTS {
        pips_lost += fight_out(&mut fight(seed, number, parts));
        if pips_lost >= 12 {
            return number - 1;
        }
    }
    tuning::FIGHTS
}

#[test]
#[ignore = "slow: plays over 100 fights with each part"]
fn expedition_parts_spare_the_bot_hits_and_none_wins_by_itself() {
    let bare = mean_hits_taken(PartSet::NONE);
    println!("no part: {bare:.2}");
    let mut total = 0.0;
    for part in PartSet::BASIC.iter() {
        let parts = PartSet::NONE.with(part);
        let hits = mean_hits_taken(parts);
        let runs = on_two_threads(seeds("PART_RUNS", 10), |seed| fights_survived(parts, seed));
        let furthest = runs.into_iter().max().unwrap();
        println!("{}: {hits:.2}; at best {furthest} fights", part.name());
        assert!(hits < 1.2 * bare && furthest < tuning::FIGHTS, "{part:?}");
        total += hits;
    }
    let mean = total / PartSet::BASIC.iter().count() as f64;
    assert!(mean < 0.9 * bare, "{mean} against {bare}");
}
