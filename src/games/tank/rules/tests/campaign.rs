use super::expeditions::{FIRST_UNTUNED_SEED, on_two_threads};
use super::scene::*;
use crate::games::tank::battle_choices::battle_from;
use crate::games::tank::bot::Bot;
use crate::sim::Options;
use crate::test_support::from_environment;

fn mission(level: u32, seed: u64) -> Scene {
    Scene::of(battle_from(
        &Options::default()
            .with("mode", "campaign")
            .with("level", level)
            .with("seed", seed),
    ))
}

fn likeness(first: &[u8], second: &[u8]) -> f64 {
    let built = first
        .iter()
        .zip(second)
        .filter(|&(&one, &other)| one != b'.' || other != b'.');
    built.clone().filter(|(one, other)| one == other).count() as f64 / built.count() as f64
}

#[test]
fn classics_thirty_six_stages_are_valid_named_unlike_and_nine_to_a_region() {
    let stages: Vec<Stage> = (1..=36).map(levels::stage).collect();
    for (index, stage) in stages.iter().enumerate() {
        let name = crate::games::tank::words::stage_name(
            index as u32 + 1,
            crate::text::Language::default(),
        );
        assert_eq!(
            (stage.name.as_ref(), stage.tiles, stage.validate()),
            (Some(&name), stage::Tiles::ALL[index / 9], Ok(()))
        );
        assert!(
            stages[..index]
                .iter()
                .all(|other| likeness(&other.letters(), &stage.letters()) < 0.4),
            "{name}"
        );
    }
    assert_eq!(levels::stage(37).name, None);
}

#[test]
fn generated_stages_are_valid_mirrored_and_each_new() {
    let mut seen = std::collections::HashSet::new();
    for level in 37..37 + from_environment("GENERATED_STAGES", 300) {
        let stage: Stage = levels::stage(level).to_string().parse().unwrap();
        let rows = stage.field.rows();
        assert!(
            rows.iter().all(|row| row.chars().eq(row.chars().rev())),
            "{level}"
        );
        assert!(
            (180..800).contains(&rows.concat().replace('.', "").len()),
            "{level}"
        );
        assert!(seen.insert(stage.letters()), "{level}");
    }
}

fn campaign_stages() -> Vec<Stage> {
    (1..=36)
        .map(|level| campaign::stage(level).unwrap())
        .collect()
}

#[test]
fn the_campaigns_stages_are_named_unlike_and_nine_to_a_region_that_ends_in_its_boss() {
    let stages = campaign_stages();
    for (level, stage) in (1..).zip(&stages) {
        let name = crate::games::tank::words::campaign_stage_name(level, Default::default());
        assert_eq!(
            (stage.name.as_ref(), stage.tiles),
            (Some(&name), levels::region(level))
        );
        let boss = (level % 9 == 0).then_some(stage.tiles.row().large_boss);
        assert_eq!(stage.mission.boss, boss, "{name}");
        assert!(
            stage.mission.par_seconds.is_some() && stage.mission.difficulty.is_some(),
            "{name}"
        );
        assert!(!stage.mission.enemies.is_empty(), "{name}");
        for earlier in &stages[..level as usize - 1] {
            assert!(
                likeness(&earlier.letters(), &stage.letters()) < 0.5,
                "{name}"
            );
        }
    }
}

#[test]
fn the_campaign_varies_its_goals_and_its_ground_and_lends_parts() {
    let stages = campaign_stages();
    let goals: Vec<Goal> = stages.iter().map(|stage| stage.mission.goal).collect();
    let others = goals.iter().filter(|&&goal| goal != Goal::Destroy).count();
    assert!((16..=20).contains(&others), "{others}");
    assert!(
        goals.chunk_by(Goal::eq).all(|run| run.len() < 3),
        "{goals:?}"
    );
    for letter in b"TIOH" {
        let count = stages
            .iter()
            .filter(|stage| stage.letters().contains(letter))
            .count();
        assert!(count >= 5, "{}", char::from(*letter));
    }
    let lent: PartSet = stages
        .iter()
        .filter_map(|stage| stage.mission.part)
        .collect();
    assert!(lent.iter().count() >= 8);
}

#[test]
fn standing_still_wins_no_stage_with_or_without_firing() {
    let seeds = from_environment("CAMPAIGN_SEEDS", 5) / 5;
    on_two_threads(1..37, |level| {
        for (seed, command) in (0..seeds).flat_map(|seed| [(seed, IDLE), (seed, FIRE)]) {
            let mut scene = mission(level as u32, FIRST_UNTUNED_SEED + seed);
            scene.run(5 * 3600, command);
            assert_ne!(
                scene.battle.outcome,
                Outcome::Won,
                "stage {level}, seed {seed}"
            );
        }
    });
}

#[test]
fn two_bots_can_win_every_stage_together_and_its_save_is_valid_all_the_way() {
    on_two_threads(1..37, |level| {
        let wins = |seed: u64| {
            let options = Options::default()
                .with("mode", "campaign")
                .with("players", 2);
            let mut battle = battle_from(&options.with("level", level).with("seed", seed));
            let mut bots = [0, 1].map(|seat| Bot::new(seed, seat));
            while battle.outcome == Outcome::Playing && battle.tick < 18_000 {
                battle.step(
                    [bots[0].play(&battle), bots[1].play(&battle)],
                    &mut Vec::new(),
                );
                assert!(
                    battle.is_valid(),
                    "stage {level}, seed {seed}, tick {}",
                    battle.tick
                );
            }
            battle.outcome == Outcome::Won
        };
        assert!((0..20).any(wins), "stage {level}");
    });
}

/// How long the bot takes to win a stage, or `None` if it loses.
pub fn winning_seconds(level: u32, seed: u64) -> Option<u32> {
    let mut scene = mission(level, seed);
    let mut bot = Bot::new(seed, 0);
    while scene.battle.outcome == Outcome::Playing {
        assert!(
            scene.battle.tick < 36_000,
            "stage {level} stalled on seed {seed}"
        );
        scene.run(1, bot.play(&scene.battle));
    }
    (scene.battle.outcome == Outcome::Won).then_some(scene.battle.tick / 60)
}

#[test]
fn the_bot_can_win_every_stage() {
    for level in 1..=36 {
        assert!(
            (0..50).any(|seed| winning_seconds(level, FIRST_UNTUNED_SEED + seed).is_some()),
            "stage {level}"
        );
    }
}

#[test]
fn a_mission_sets_its_own_enemies_whatever_the_player_chose() {
    let chosen = Options::default().with("mode", "campaign").with("level", 5);
    let state = |setup: &Options| crate::sim::state_json(&battle_from(setup));
    assert_eq!(
        state(&chosen),
        state(
            &chosen
                .clone()
                .with("enemies", 20)
                .with("difficulty", "hard")
        )
    );
}

#[test]
fn medals_are_for_clearing_losing_no_life_and_beating_par() {
    let medals = |seconds: u32, is_hit: bool| {
        let mut scene = Scene::new(&[]).with_dummy(18.0, 29.0);
        scene.battle.enemies.remove(0);
        if is_hit {
            scene = scene.with_hostile_shell(17.0, 31.0, Right);
        }
        scene.run(seconds * 60 - 2, IDLE);
        assert_eq!(scene.battle.medals(), [false; 3]);
        scene.run(1, FIRE);
        scene.battle.medals()
    };
    let par = Scene::new(&[]).battle.par_seconds();
    assert_eq!(
        [
            medals(par, false),
            medals(par, true),
            medals(par + 1, false)
        ],
        [[true; 3], [true, false, true], [true, true, false]]
    );
}

#[test]
fn the_daily_challenge_depends_on_its_date_alone() {
    let state = |setup: Options| crate::sim::state_json(&battle_from(&setup));
    let today = Options::default().with("daily", "2026-12-25");
    let other_device = today
        .clone()
        .with("seed", 9)
        .with("level", 3)
        .with("enemies", 1)
        .with("difficulty", "easy")
        .with("players", 2);
    assert_eq!(state(today.clone()), state(other_device));
    let field = |date: &str| battle_from(&today.clone().with("daily", date)).field;
    assert_ne!(field("2026-12-25"), field("2026-12-26"));
}
