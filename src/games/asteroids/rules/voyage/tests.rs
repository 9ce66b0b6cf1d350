use super::*;
use crate::games::asteroids::rules::tuning::UNIT_PER_SECOND;
use crate::games::asteroids::rules::{self, Angle};
use crate::games::asteroids::voyage::bot::Bot;
use crate::sim::{restore, snapshot};
use crate::test_support::from_environment;

const FIRE: Input = Input {
    flight: rules::Input {
        steering: rules::Steering::Steady,
        thrust: false,
        fire: true,
    },
    special: false,
};
const SPECIAL: Input = Input {
    special: true,
    flight: rules::Input {
        fire: false,
        ..FIRE.flight
    },
};
const IDLE: Input = Input {
    special: false,
    ..SPECIAL
};

/// A voyage whose ship points up from the centre, with entities at rest at these offsets from it.
fn scene(parts: &[Part], entities: &[(Kind, i32, i32)]) -> Voyage {
    let mut voyage = Voyage {
        entities: Vec::new(),
        parts: parts.to_vec(),
        ..Voyage::new(1, Difficulty::Normal, 1)
    };
    for &(kind, x, y) in entities {
        let position = FIELD.centre() + Point { x, y } * UNIT;
        let entity = voyage.add(kind, position, Angle(0));
        entity.body.velocity = Point::ZERO;
    }
    voyage
}

fn fly(voyage: &mut Voyage, input: Input, ticks: u32) {
    for _ in 0..ticks {
        voyage.fly(input, &mut Vec::new());
    }
}

fn count(voyage: &Voyage, kind: Kind) -> usize {
    voyage
        .entities
        .iter()
        .filter(|entity| entity.kind == kind)
        .count()
}

#[test]
fn ice_shatters_ore_rock_leaves_ore_and_magma_takes_its_neighbours_and_a_ship_that_is_near() {
    let shoot_first = |entities: &[(Kind, i32, i32)]| {
        let (target, ..) = entities[0];
        let mut voyage = scene(&[], entities);
        while count(&voyage, target) > 0 {
            fly(&mut voyage, FIRE, 1);
        }
        voyage
    };
    assert_eq!(count(&shoot_first(&[(Kind::Ice, 0, -80)]), Kind::Shard), 5);
    assert_eq!(
        count(&shoot_first(&[(Kind::OreRock, 0, -80)]), Kind::Ore),
        4
    );
    let shoot_magma_at = |y| {
        shoot_first(&[
            (Kind::Magma, 0, y),
            (Kind::Small, 30, y),
            (Kind::Small, 70, y),
        ])
    };
    let far = shoot_magma_at(-80);
    let near = shoot_magma_at(-35);
    assert_eq!(count(&far, Kind::Small), 1);
    assert_eq!(near.lives, far.lives - 1);
}

#[test]
fn a_miss_keeps_the_multiplier_and_two_seconds_with_no_hit_end_it() {
    let mut voyage = scene(&[], &[(Kind::Iron, 0, -40)]);
    voyage.entities[0].health = 10;
    while count(&voyage, Kind::Iron) > 0 {
        fly(&mut voyage, FIRE, 1);
    }
    assert_eq!(
        (voyage.multiplier(), voyage.score),
        (2, 2 * Kind::Iron.row().points)
    );
    fly(&mut voyage, FIRE, 119);
    assert_eq!(voyage.multiplier(), 2);
    fly(&mut voyage, FIRE, 1);
    assert_eq!(voyage.multiplier(), 1);
}

#[test]
fn the_shield_saves_a_life_for_its_energy_which_only_ore_brings_back() {
    let mut bare = scene(&[], &[(Kind::Small, 0, 0)]);
    let mut shielded = bare.clone();
    fly(&mut bare, IDLE, 1);
    fly(&mut shielded, SPECIAL, 600);
    assert_eq!(
        (shielded.lives, shielded.energy, shielded.ship.invulnerable),
        (bare.lives + 1, 0, 0)
    );
    for _ in 0..6 {
        shielded.add(Kind::Ore, FIELD.centre(), Angle(0));
    }
    fly(&mut shielded, SPECIAL, 2);
    assert!(shielded.ship.invulnerable > 0);
}

#[test]
fn a_well_bends_a_shot() {
    let mut voyage = scene(&[], &[(Kind::Well, 50, -90)]);
    fly(&mut voyage, FIRE, 45);
    assert!(voyage.shots[0].body.velocity.x > 50 * UNIT_PER_SECOND);
}

#[test]
fn a_comet_comes_through_where_the_ship_was_when_it_was_announced() {
    for (seed, moves_aside) in (0..20).flat_map(|seed| [(seed, false), (seed, true)]) {
        let mut voyage = Voyage {
            sector: 3,
            waves_sent: 9,
            random: Random::new(seed),
            ..scene(&[], &[])
        };
        voyage.spawn_due_entities(&mut Vec::new());
        let way = voyage.entities[0].body.velocity;
        let aside = Point {
            x: way.y,
            y: -way.x,
        }
        .with_length(if moves_aside { 20 * UNIT } else { 0 });
        voyage.ship.body.position = FIELD.centre() + aside;
        fly(&mut voyage, IDLE, 60);
        assert_eq!(voyage.lives, voyage.full_lives());
        fly(&mut voyage, IDLE, 100);
        assert_eq!(voyage.lives == voyage.full_lives(), moves_aside);
    }
}

#[test]
fn the_wardens_shield_stops_shots_on_one_side_only() {
    let damage_dealt = |warden_y: i32, heading: Angle| {
        let mut voyage = scene(&[], &[(Kind::Warden, 0, warden_y)]);
        voyage.ship.heading = heading;
        fly(&mut voyage, FIRE, 45);
        Kind::Warden.row().health - voyage.entities[0].health
    };
    assert!(damage_dealt(-60, Angle(0)) > 0);
    assert_eq!(damage_dealt(60, Angle(0).turned(Angle::HALF_TURN)), 0);
}

#[test]
fn every_parts_card_shows_something_that_a_bare_ship_would_not_do() {
    let watch = |mut demo: demo::Demo| {
        let mut events = Vec::new();
        for _ in 0..demo::TICKS {
            demo.step(&mut events);
        }
        (events, demo.voyage.shots.len(), demo.voyage.energy)
    };
    for part in Part::ALL {
        let mut bare = demo::Demo::of(part);
        bare.voyage.parts.clear();
        bare.voyage.has_plating = false;
        assert_ne!(watch(demo::Demo::of(part)), watch(bare), "{part:?}");
    }
}

fn play_to_end(
    mut voyage: Voyage,
    mut bot: Bot,
    mut between_ticks: impl FnMut(&mut Voyage),
) -> Voyage {
    while voyage.status().outcome == Outcome::Playing && voyage.tick < 216_000 {
        if !voyage.offer.is_empty() {
            voyage.apply(bot.pick(&voyage)).unwrap();
        }
        voyage.step(bot.play(&voyage), &mut Vec::new());
        between_ticks(&mut voyage);
    }
    voyage
}

#[test]
fn nothing_moves_while_three_unheld_cards_are_on_offer_and_a_voyage_restored_often_ends_the_same() {
    for sector in [1, 7, 12] {
        let start = Voyage::new(3, Difficulty::Easy, sector);
        let mut offers = 0;
        let restored = play_to_end(start.clone(), Bot::new(3, true), |voyage| {
            if voyage.tick.is_multiple_of(97) {
                *voyage = restore(&snapshot(voyage)).unwrap();
            }
            if !voyage.offer.is_empty() {
                let mut later = voyage.clone();
                later.step(FIRE, &mut Vec::new());
                later.tick = voyage.tick;
                assert_eq!(snapshot(&later), snapshot(voyage));
                assert_eq!(voyage.offer.len(), 3);
                assert!(voyage.offer.iter().flatten().all(|&part| !voyage.has(part)));
                offers += 1;
            }
        });
        assert_eq!(offers, restored.sector - sector);
        let uninterrupted = play_to_end(start, Bot::new(3, true), |_| {});
        assert_eq!(snapshot(&restored), snapshot(&uninterrupted));
    }
}

#[test]
fn two_voyages_with_one_seed_are_offered_the_same_parts_for_the_same_picks_however_they_are_flown()
{
    let play = |bot_seed: u64, lives: u32| {
        let mut offers = Vec::new();
        let start = Voyage::new(5, Difficulty::Normal, 1);
        let end = play_to_end(start, Bot::new(bot_seed, true), |voyage| {
            voyage.lives = lives;
            if !voyage.offer.is_empty() {
                offers.push(voyage.offer.clone());
                voyage.apply(Pick(offers.len() % 2)).unwrap();
            }
        });
        (offers, end.score)
    };
    let (offers, score) = play(1, 100);
    let (other_offers, other_score) = play(2, 100);
    assert_ne!(score, other_score);
    assert_eq!(offers.len(), SECTORS.len() - 1);
    assert_eq!(offers, other_offers);

    // A damaged ship is sometimes offered a repair, which only ever takes the last card's place.
    let (damaged_offers, _) = play(3, 2);
    assert_eq!(damaged_offers.len(), offers.len());
    assert_ne!(damaged_offers, offers);
    for (damaged, whole) in damaged_offers.iter().zip(&offers) {
        assert!(damaged == whole || *damaged == [whole[0], whole[1], None]);
    }
}

/// Plays on two threads, and on seeds that the game was not tuned on. `FIRST_VOYAGE` names another first seed.
fn on_seeds<T: Send>(count: u64, play: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let first: u64 = from_environment("FIRST_VOYAGE", 9_000_000);
    let middle = first + count / 2;
    std::thread::scope(|scope| {
        let second_half = scope.spawn(|| (middle..first + count).map(&play).collect::<Vec<T>>());
        let mut results: Vec<T> = (first..middle).map(&play).collect();
        results.extend(second_half.join().unwrap());
        results
    })
}

struct Balance {
    win_percent: u64,
    mean_sector: f32,
}

fn report_balance(difficulty: Difficulty, may_thrust: bool, count: u64) -> Balance {
    let ends = on_seeds(count, |seed| {
        let voyage = Voyage::new(seed, difficulty, 1);
        play_to_end(voyage, Bot::new(seed, may_thrust), |_| {})
    });
    let mut wins = 0;
    let mut winning_ticks = 0;
    let mut losses_by_sector = [0; 12];
    for end in &ends {
        if end.is_won {
            wins += 1;
            winning_ticks += end.tick;
        } else {
            losses_by_sector[end.sector as usize - 1] += 1;
        }
    }
    let win_percent = wins * 100 / count;
    let mean_sector = ends.iter().map(|end| end.sector).sum::<u32>() as f32 / count as f32;
    let minutes = winning_ticks as f32 / wins.max(1) as f32 / 3600.0;
    println!(
        "{difficulty:?}, flying {may_thrust}: wins {win_percent}% in {minutes:.1} min, sector {mean_sector:.1}, lost in {losses_by_sector:?}"
    );
    Balance {
        win_percent,
        mean_sector,
    }
}

#[test]
#[ignore = "slow: plays 400 voyages"]
fn the_bot_wins_some_normal_voyages_and_one_that_never_flies_does_far_worse() {
    let easy = report_balance(Difficulty::Easy, true, 50);
    let normal = report_balance(Difficulty::Normal, true, 200);
    let hard = report_balance(Difficulty::Hard, true, 50);
    let stationary = report_balance(Difficulty::Normal, false, 100);
    assert!(easy.win_percent >= 80);
    assert!((15..=50).contains(&normal.win_percent));
    assert!(hard.win_percent <= 35);
    assert!(stationary.win_percent <= 2);
    assert!(stationary.mean_sector < normal.mean_sector * 0.6);
}

struct SinglePartRun {
    /// The lives lost in the first six sectors, with as many to spend as it takes.
    early_losses: u32,
    /// Whether the usual number of lives would have won the voyage.
    is_won: bool,
}

fn play_with_only(part: Option<Part>, seed: u64) -> SinglePartRun {
    const PLENTY: u32 = 1000;
    let voyage = Voyage {
        parts: part.into_iter().collect(),
        lives: PLENTY,
        has_plating: part == Some(Part::Plating),
        ..Voyage::new(seed, Difficulty::Normal, 1)
    };
    let mut early_losses = 0;
    let end = play_to_end(voyage, Bot::new(seed, true), |voyage| {
        if !voyage.offer.is_empty() {
            voyage.offer.clear();
            voyage.sector += 1;
            voyage.begin_sector();
        }
        let losses = PLENTY - voyage.lives;
        if voyage.sector <= 6 {
            early_losses = losses;
        } else if losses >= voyage.full_lives() {
            voyage.lives = 0;
        }
    });
    SinglePartRun {
        early_losses,
        is_won: end.is_won,
    }
}

#[test]
#[ignore = "slow: plays dozens of voyages with each part"]
fn parts_save_lives_and_none_wins_by_itself() {
    let count: u64 = from_environment("VOYAGES_PER_PART", 20);
    let mean_losses = |part: Option<Part>| {
        let runs = on_seeds(count, |seed| play_with_only(part, seed));
        let losses = runs.iter().map(|run| run.early_losses).sum::<u32>() as f32 / count as f32;
        let wins = runs.iter().filter(|run| run.is_won).count() as u64;
        let name = part.map_or("none", Part::name);
        println!("{name}: {losses:.1} lives lost, {wins} wins of {count}");
        assert!(wins <= count / 5, "{name} wins by itself");
        losses
    };
    let bare = mean_losses(None);
    let mut total = 0.0;
    for part in Part::ALL {
        let losses = mean_losses(Some(part));
        assert!(losses < bare * 1.2, "{part:?} does harm");
        total += losses;
    }
    let with_average_part = total / Part::ALL.len() as f32;
    assert!(with_average_part < bare * 0.85);
}
