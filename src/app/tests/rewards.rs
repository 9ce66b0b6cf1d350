use super::phone::*;
use crate::save::{PaintJob, Stat, Trail};

fn give_xp(phone: &mut Phone, game: &str, points: u32) {
    phone.profile_mut().stats.add(game, Stat::Xp, points);
}

#[test]
fn one_streak_for_all_dailies_outlasts_one_missed_day() {
    let device = Headless::default();
    let mut streaks = Vec::new();
    let days = [
        (0, "tank"),
        (1, "mamba"),
        (3, "defense"),
        (4, "asteroids"),
        (8, "tank"),
    ];
    for (day, game) in days {
        device.get().days_elapsed = day;
        let mut phone = Phone::launch(device.clone(), Default::default());
        phone.play_daily(game);
        phone.finish_by_bot();
        streaks.push(phone.profile().streak(phone.app.services.today()));
    }
    assert_eq!(streaks, vec![1, 2, 3, 4, 1]);
}

#[test]
fn experience_from_all_games_open_a_paint_and_a_trail_which_are_announced_worn_and_lost_with_a_reset()
 {
    let mut phone = Phone::new();
    phone.taps(&["trophies", "paints"]);
    assert!(!phone.offers("paint-gold"));
    assert!(!phone.offers("trail-sparks"));
    give_xp(&mut phone, "tank", 500);
    give_xp(&mut phone, "mamba", 300);
    phone.taps(&["awards", "paints"]);
    assert!(phone.says("Unlocked: Gold paint"));
    assert!(!phone.offers("paint-ember"));
    phone.taps(&["paint-gold", "trail-sparks"]);
    for (game, key) in [("tank", "up"), ("asteroids", "up"), ("mamba", "left")] {
        let picture_on = |device: Headless| {
            let mut phone = Phone::opening_game(device, game, &[("seed", "1")]);
            phone.begin();
            phone.touch(0, Phase::Began, phone.control(key).center());
            phone.wait(0.7);
            let bottom = phone.field().bottom().min(phone.control("up").top());
            image::imageops::crop_imm(
                &phone.photograph(1.0, true),
                0,
                bottom as u32 - 440,
                390,
                440,
            )
            .to_image()
        };
        let plain = picture_on(Headless::default());
        let painted = picture_on(phone.device.clone());
        let changed = plain
            .pixels()
            .zip(painted.pixels())
            .filter(|(one, other)| one != other)
            .count();
        assert!(changed > 60, "{game}");
    }
    phone.app.services.saves.reset_progress();
    let cosmetics = phone.app.services.cosmetics();
    assert_eq!(cosmetics.paint_job, PaintJob::Plain);
    assert_eq!(cosmetics.trail, Trail::None);
}

#[test]
fn a_result_names_the_goal_with_least_left_and_an_award_shows_its_count() {
    let mut phone = Phone::playing(&corridor());
    phone
        .profile_mut()
        .stats
        .raise("tank", Stat::Own("kills"), 89);
    phone.win();
    assert!(phone.says("90/100"), "{:?}", phone.words());
    assert!(phone.says("Next: "), "{:?}", phone.words());
    phone.taps(&["home", "trophies"]);
    assert!(phone.says("90/100"));
    assert!(phone.says("0 of 9 awards"));
}

#[test]
fn a_daily_that_is_only_opened_wins_nothing_from_another_games_streak() {
    let mut phone = Phone::new();
    phone.play_daily("tank");
    phone.finish_by_bot();
    let phone = Phone::opening_game(phone.device, "mamba", &[("daily", "2026-12-25")]);
    assert_eq!(phone.profile().stats.get("tank", Stat::Streak), 1);
    assert_eq!(phone.profile().stats.get("mamba", Stat::Streak), 0);
}

#[test]
fn a_late_stage_won_alone_by_its_address_counts_as_one_towards_awards() {
    for (game, mode, level, name) in [
        ("mamba", "burrows", "6", crate::text::burrows::AWARD_SIX),
        ("defense", "campaign", "4", crate::text::siege::AWARD_REGION),
    ] {
        let options = [
            ("mode", mode),
            ("level", level),
            ("seed", "1"),
            ("difficulty", "easy"),
        ];
        let mut phone = Phone::opening_game(Headless::default(), game, &options);
        phone.finish_by_bot();
        assert_eq!(phone.game()["outcome"], "won", "{game}");
        let guide = phone.run().setup.game.guide;
        let award = guide.awards.iter().find(|award| {
            award.name.translate(Default::default()) == name.translate(Default::default())
        });
        assert_eq!(award.unwrap().progress(game, phone.profile()), 1, "{game}");
    }
}

#[test]
fn a_paint_stays_on_through_the_next_levels_card_and_comes_off_when_a_colour_is_picked() {
    let mut phone = Phone::playing(&corridor());
    give_xp(&mut phone, "tank", 9900);
    phone.profile_mut().settings.paint = PaintJob::Gold;
    let is_gold = |colour| (0..600).any(|ticks| PaintJob::Gold.tint_at(ticks) == Some(colour));
    let cosmetics = phone.app.services.cosmetics();
    phone.run().session.set_cosmetics(cosmetics);
    phone.win();
    phone.tap("next");
    assert_eq!(phone.screen(), "card");
    assert!(
        phone.app.sprites()[0]
            .vertices()
            .iter()
            .any(|vertex| is_gold(vertex.colour))
    );
    phone.taps(&["pause", "home", "tank", "colour-sky"]);
    assert_eq!(phone.app.services.settings().paint, PaintJob::Plain);
}

#[test]
fn a_result_names_a_goal_only_if_its_mode_can_advance_it() {
    let wins = (Stat::Own("wins"), 19, "Snake Charmer");
    let ore = (Stat::Own("ore"), 299, "Prospector");
    let parts = (Stat::Own("expedition-parts"), 9, "Tinkerer");
    let streak = (Stat::Streak, 2, "Regular");
    let score = (Stat::BestScore, 19_999, "Ace");
    let gems = (Stat::Own("gems"), 90, "Hoarder");
    for (game, options, (stat, reached, award), is_named) in [
        ("mamba", "mode=burrows", wins, false),
        ("mamba", "mode=burrows", gems, true),
        ("mamba", "seed=1", streak, false),
        ("asteroids", "seed=1&difficulty=hard", ore, false),
        (
            "asteroids",
            "mode=voyage&seed=1&difficulty=hard",
            score,
            false,
        ),
        ("tank", "mode=campaign&seed=1", parts, false),
    ] {
        let launch = crate::app::Launch::from_query(&format!("game={game}&{options}"));
        let mut earlier = Phone::new();
        earlier.profile_mut().stats.raise(game, stat, reached);
        earlier.frames(1);
        let mut phone = Phone::launch(earlier.device, launch);
        if options.contains("burrows") {
            phone.run_by_bot();
        } else {
            phone.finish_by_bot();
        }
        let goal = format!("Next: {award}");
        assert_eq!(phone.says(&goal), is_named, "{goal} in {game} {options}");
    }
}

#[test]
fn each_of_a_new_players_first_twenty_results_moves_a_bar_in_any_mode_won_or_lost() {
    let device = Headless::default();
    let modes = crate::games::GAMES
        .iter()
        .flat_map(|game| game.modes.iter().map(|mode| (game.id, mode.id)));
    for (game, mode) in modes.cycle().take(20) {
        let mut phone = Phone::opening_game(
            device.clone(),
            game,
            &[("mode", mode), ("difficulty", "hard")],
        );
        if phone.offers("replace") {
            phone.tap("replace");
        }
        phone.finish_by_bot();
        let has_gain = phone
            .words()
            .iter()
            .any(|words| words.starts_with('+') && words != "+0");
        assert!(
            phone.says("Next: ") && has_gain,
            "{game} {mode}: {:?}",
            phone.words()
        );
        phone.tap("home");
    }
}

#[test]
fn a_minute_at_the_controls_earns_a_minutes_experience_once() {
    let mut phone = Phone::playing(&open_field());
    phone.touch(0, Phase::Began, phone.control("left").center());
    phone.wait(60.5);
    phone.tap("pause");
    phone.wait(5.0);
    assert_eq!(phone.restarted().profile().stats.total_xp(), 60);
}
