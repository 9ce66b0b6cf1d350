use super::*;

fn with_first_wave_called(waves: &str) -> Siege {
    let mut siege = campaign_map(waves);
    siege.apply(Order::CallWave).unwrap();
    siege
}

#[test]
fn a_win_gives_three_stars_for_nine_tenths_of_the_lives_and_two_for_half() {
    for (leaks, stars) in [(2, 3), (3, 2), (10, 2), (11, 1), (19, 1), (20, 0)] {
        let mut siege = with_first_wave_called(&format!("50: {leaks} normal"));
        run(&mut siege, 3600);
        assert_eq!(siege.campaign.unwrap().stars, stars);
        assert_eq!(siege.status().outcome == Outcome::Won, stars > 0);
        assert_eq!(siege.leaks, [(EnemyKind::Normal, leaks)]);
    }
}

#[test]
fn a_won_map_stands_still_until_it_is_carried_on_and_then_grows_until_it_is_lost() {
    let mut siege = with_first_wave_called("100: 1 normal");
    run(&mut siege, 3600);
    let won = snapshot(&siege);
    run(&mut siege, 60);
    assert_eq!(
        (snapshot(&siege), siege.apply(Order::CallWave)),
        (won, Err(Refusal::GameOver))
    );
    siege.apply(Order::Revive).unwrap();
    assert!(
        siege.lineup(2).health(EnemyKind::Normal) >= 110_000
            && siege.lineup(100_000).health(EnemyKind::Mole) > 0
    );
    run(&mut siege, 36_000);
    assert_eq!(
        (siege.wave, siege.lives, siege.campaign.unwrap().stars),
        (20, 0, 3)
    );
    assert_eq!(siege.apply(Order::Revive), Err(Refusal::CannotRevive));
}

#[test]
fn a_wave_can_be_called_for_gold_once_the_last_has_all_come_in_but_not_after_the_final_one() {
    let mut siege = with_first_wave_called("50: 3 normal\n50: 1 fast");
    run(&mut siege, 40);
    assert_eq!(siege.apply(Order::CallWave), Err(Refusal::WaveUnderWay));
    run(&mut siege, 40);
    siege.apply(Order::CallWave).unwrap();
    assert_eq!((siege.wave, siege.gold), (2, 9000 + 5 * 3 + 3 * 2 + 46));
    run(&mut siege, 40);
    assert_eq!(
        (siege.enemies.len(), siege.apply(Order::CallWave)),
        (4, Err(Refusal::NoMoreWaves))
    );
}

#[test]
fn a_wave_sends_exactly_what_is_written_with_its_boss_first() {
    let mut siege = with_first_wave_called("50: 7 normal, 3 bat, 1 scarab, 2 golem");
    run(&mut siege, 150 + 13 * 36);
    let kinds: Vec<EnemyKind> = siege.enemies.iter().map(|enemy| enemy.kind).collect();
    let count = |kind: EnemyKind| kinds.iter().filter(|&&sent| sent == kind).count();
    assert_eq!(
        (
            kinds[0],
            [EnemyKind::Normal, EnemyKind::Bat, EnemyKind::Golem].map(count)
        ),
        (EnemyKind::Scarab, [7, 3, 2])
    );
}

#[test]
fn the_buried_road_is_first_taken_in_wave_eight() {
    let mut waves_on_road = Vec::new();
    play_campaign(first_visit(8, 0), None, |siege| {
        if siege.enemies.iter().any(|enemy| enemy.status.road == 1) {
            waves_on_road.push(siege.wave);
        }
    });
    assert_eq!(waves_on_road.first(), Some(&8));
}

#[test]
fn high_ground_reaches_half_as_far_again() {
    let siege = campaign_map("50: 1 normal");
    let range_in_row = |y| {
        f64::from(
            siege
                .planned_tower(TowerKind::Arrow, Cell::new(3, y))
                .range(),
        )
    };
    let high = range_in_row(0);
    let low = range_in_row(1);
    assert!((high / low - 1.5).abs() < 0.05);
}

#[test]
fn a_spell_hits_its_ring_then_recharges_and_is_not_spent_on_nobody() {
    let mut siege = campaign_map("1000: 1 normal");
    place_enemies(
        &mut siege,
        &[
            (EnemyKind::Bat, 6.0),
            (EnemyKind::Normal, 7.0),
            (EnemyKind::Normal, 9.0),
        ],
    );
    let cast = |spell: Spell, x: i32| Order::Cast(spell, Cell::new(x, 4));
    assert_eq!(
        siege.apply(cast(Spell::Meteor, 1)),
        Err(Refusal::NoEnemyThere)
    );
    siege.apply(cast(Spell::Meteor, 7)).unwrap();
    siege.apply(cast(Spell::Gale, 10)).unwrap();
    assert_eq!(
        (wounds(&siege), siege.enemies[2].travelled),
        (vec![0.0, 900.0, 0.0], 6 * TILE)
    );
    run_standing_still(&mut siege, 35 * 60 - 1);
    assert_eq!(
        siege.apply(cast(Spell::Meteor, 7)),
        Err(Refusal::Recharging { seconds: 1 })
    );
    run_standing_still(&mut siege, 1);
    assert_eq!(siege.apply(cast(Spell::Meteor, 7)), Ok(()));
}

#[test]
fn each_map_unlocks_one_reward_and_endless_has_none() {
    let unlocked = |siege: &Siege| {
        let mut count = Spell::ALL
            .iter()
            .filter(|&&spell| siege.check_readiness(spell).is_ok())
            .count();
        for kind in TowerKind::ALL {
            let tower = Tower {
                level: 3,
                ..Tower::new(kind, SITE)
            };
            count += (0..2)
                .filter(|&choice| siege.speciality_for(&tower, choice).is_ok())
                .count();
        }
        count
    };
    for level in 1..=16 {
        assert_eq!(
            unlocked(&first_visit(level, 0)),
            (level as usize - 1).min(12)
        );
    }
    assert_eq!(unlocked(&endless(MapName::Meadow, 1)), 0);
}

#[test]
fn each_twist_changes_what_it_names() {
    let under = |twist: Twist| {
        let mut siege = campaign_map("50: 1 normal");
        siege.campaign.as_mut().unwrap().twist = Some(twist);
        (
            siege.quote(Order::Build(TowerKind::Ice, SITE)),
            siege.check_readiness(Spell::Gale),
            siege.wave().speed(EnemyKind::Normal),
        )
    };
    assert_eq!(
        under(Twist::Banned(TowerKind::Ice)),
        (Err(Refusal::Banned), Ok(()), 1250)
    );
    assert_eq!(
        under(Twist::NoSpells),
        (Ok(75), Err(Refusal::SpellsBanned), 1250)
    );
    assert_eq!(under(Twist::Swift), (Ok(75), Ok(()), 1562));
}

#[test]
fn the_last_map_ends_the_same_across_saves_and_restores() {
    let restored = play_campaign(first_visit(16, 1), None, |siege| {
        if siege.tick % 97 == 0 {
            *siege = restore(&snapshot(siege)).unwrap();
        }
    });
    assert_eq!(
        snapshot(&restored),
        snapshot(&play_campaign(first_visit(16, 1), None, |_| {}))
    );
}

#[test]
fn random_orders_on_any_map_leave_a_state_that_can_be_resumed() {
    for level in 1..=16 {
        let mut siege = first_visit(level, 0);
        let mut random = Random::new(level.into());

        siege.gold = 6000;
        siege.lives = 500;
        siege.campaign.as_mut().unwrap().rewards = 12;
        for turn in 0..3000 {
            let cell = Cell::new(random.between(-1, 13), random.between(-1, 9));

            let kind = random.pick(&TowerKind::ALL).unwrap();
            let spell = random.pick(&Spell::ALL).unwrap();
            let mut orders = vec![
                Order::Build(kind, cell),
                Order::Upgrade(cell),
                Order::Specialise(cell, turn % 3),
                Order::Cast(spell, cell),
                Order::CallWave,
                Order::Revive,
            ];
            if random.chance(5) {
                orders.push(Order::Sell(cell));
            }
            for order in orders {
                let _may_be_refused = siege.apply(order);
            }
            assert!(siege.is_valid(), "{level} {turn}");
            run(&mut siege, 5);
        }
    }
}

/// The first wave's one enemy is on the road, and a far tougher wave has been called.
fn after_an_early_call(first_enemy: &str) -> Siege {
    let mut siege = with_first_wave_called(&format!("120: 1 {first_enemy}\n260: 1 normal"));
    while !siege.can_call_wave() {
        run(&mut siege, 1);
    }
    siege.apply(Order::CallWave).unwrap();
    siege
}

#[test]
fn offspring_and_summons_have_the_health_of_their_parents_wave_after_an_early_call() {
    for (parent, child) in [
        ("slime", EnemyKind::Blob),
        ("phoenix", EnemyKind::Ember),
        ("boss", EnemyKind::Minion),
    ] {
        let mut siege = after_an_early_call(parent);
        if child != EnemyKind::Minion {
            siege.enemies[0].health = 0;
        }
        run_standing_still(&mut siege, 2 * tuning::ABILITY_TICKS);
        let born = siege.enemies.iter().find(|enemy| enemy.kind == child);
        let health = 120 * child.row().health_tenths * 100;
        assert_eq!(born.unwrap().full_health, health, "{parent}");
    }
}

#[test]
fn an_enemy_keeps_its_own_waves_armour_and_bounty_after_an_early_call() {
    let damage_and_bounty = |calls_early: bool| {
        let mut siege = campaign_map(&"900: 1 fast\n".repeat(6));
        siege.wave = 4;
        siege.apply(Order::CallWave).unwrap();
        run(&mut siege, 1);
        if calls_early {
            siege.apply(Order::CallWave).unwrap();
        }
        build_tower(&mut siege, TowerKind::Lightning, Cell::new(0, 3), 1, None);
        run(&mut siege, 1);
        let damage = wounds(&siege)[0];
        assert!(damage > 0.0);
        let gold = siege.gold;
        siege.enemies[0].health = 0;
        siege.remove_dead_and_leaked(&mut Vec::new());
        (damage, siege.gold - gold)
    };
    assert_eq!(damage_and_bounty(true), damage_and_bounty(false));
}
