use super::phone::*;
use crate::sim::{Direction, Outcome};

pub fn in_burrow(device: Headless, level: &str) -> Phone {
    let mut phone = Phone::opening_game(device, "mamba", &[("mode", "burrows"), ("level", level)]);
    phone.begin();
    phone
}

impl Phone {
    /// Swipes the field as the bot would press, so that the run leaves its ghost.
    pub fn run_by_bot(&mut self) {
        let mut bot_run = self.run().setup.start(0);
        bot_run.recorder().record();
        while bot_run.state().status().outcome == Outcome::Playing {
            bot_run.driver().tick_by_bot();
        }
        let recording = bot_run.recorder().recording(Default::default()).unwrap();
        let recording: Value = serde_json::from_str(&recording).unwrap();
        self.begin();
        self.send(Event::KeyDown(Key::Arrow(self.blocked_direction())));
        self.send(Event::KeyUp(Key::Arrow(self.blocked_direction())));
        for entry in recording["inputs"].as_array().unwrap() {
            let frames = entry[0].as_u64().unwrap() as u32;
            let input = &entry[1]["seats"][0];
            let middle = self.field().center();
            if *input != "Nothing" {
                let direction = serde_json::from_value(input["Run"].clone())
                    .map_or(Vec2::ZERO, crate::gfx::unit_vector);
                self.touch(3, Phase::Began, middle);
                self.touch(3, Phase::Ended, middle + direction * 30.0);
            }
            self.frames(frames);
        }
        self.until_offered("home");
    }

    fn blocked_direction(&self) -> Direction {
        let game = &self.game();
        let start: crate::sim::Cell = serde_json::from_value(game["player"].clone()).unwrap();
        let letter = |cell: crate::sim::Cell| {
            game["field"][cell.y as usize]
                .as_str()?
                .chars()
                .nth(cell.x as usize)
        };
        Direction::ALL
            .into_iter()
            .find(|&direction| matches!(letter(start.moved(direction, 1)), None | Some('#')))
            .unwrap()
    }
}

#[test]
fn the_clock_waits_for_the_first_swipe_which_runs_to_the_wall_and_a_tap_or_a_resting_finger_stops()
{
    let mut phone = in_burrow(Headless::default(), "1");
    phone.wait(3.0);
    assert_eq!(phone.tick(), 0);
    assert_eq!(phone.game()["player"], json!([4, 20]));
    let middle = phone.field().center();
    phone.swipe(middle, vec2(0.0, -40.0), 2);
    phone.wait(0.5);
    phone.tap_at(middle);
    let stopped = phone.game()["player"].clone();
    phone.wait(0.5);
    assert!(phone.game()["player"] == stopped);
    assert!(stopped[1].as_i64() > Some(10));
    phone.tap("down");
    phone.wait(1.0);
    assert_eq!(phone.game()["player"], json!([4, 20]));
    phone.tap("up");
    phone.touch(0, Phase::Began, middle);
    phone.wait(2.0);
    assert_eq!(phone.game()["player"], json!([4, 18]));
}

#[test]
fn a_win_gives_medals_opens_the_next_burrow_and_leaves_a_ghost_that_one_tap_races() {
    let mut phone = Phone::new();
    phone.open_mode("mamba", "burrows");
    assert!(phone.offers("card-1"));
    assert!(!phone.offers("card-2"));
    phone.tap("card-1");
    assert!(phone.state()["ghost"].is_null());
    phone.run_by_bot();
    assert_eq!(phone.game()["outcome"], "won");
    let ticks = phone.tick();
    let end = phone.game()["player"].clone();
    phone.tap("restart");
    assert_eq!(phone.screen_name(), "play");
    assert_eq!(phone.state()["ghost"], json!({"x": 4.0, "y": 20.0}));
    let mut phone = phone.restarted();
    phone.open_mode("mamba", "burrows");
    assert!(phone.offers("card-2"));
    assert!(!phone.offers("card-3"));
    assert!(phone.says("3 of 18 medals"));
    phone.tap("card-1");
    phone.run_by_bot();
    let ghost = phone.state()["ghost"].clone();
    assert_eq!(phone.tick(), ticks);
    assert_eq!(
        [ghost["x"].as_f64(), ghost["y"].as_f64()],
        [end[0].as_f64(), end[1].as_f64()]
    );
}

#[test]
fn a_slower_player_is_told_how_far_behind_and_ghosts_can_be_turned_off() {
    let mut phone = in_burrow(Headless::default(), "1");
    phone.run_by_bot();
    phone.taps(&["restart", "left"]);
    phone.wait(4.0);
    assert!(
        phone.words().iter().any(|words| words.starts_with('+')),
        "{:?}",
        phone.words()
    );
    phone.profile_mut().settings.ghosts = false;
    phone.frames(2);
    assert!(phone.state()["ghost"].is_null());
    assert!(!phone.says("+"));
}

#[test]
fn ghosts_for_every_stage_at_their_longest_take_under_a_tenth_of_a_save_and_merge_to_the_quickest()
{
    use crate::save::{Course, MAX_BYTES, Profile, Track};
    use crate::sim::{Day, Random};
    let mut random = Random::new(1);
    let mut profile = Profile::default();
    let course = |number: u32| Course {
        name: format!("tank/{number:016}"),
        is_designed: number < 60,
    };
    let mut track = Track::default();
    for tick in 0..20_000 {
        track.note(
            tick,
            pos2(random.below(36) as f32, random.below(36) as f32),
            tick / 1000,
        );
    }
    for number in 0..300 {
        profile
            .ghosts
            .add(course(number), 20_000, track.clone(), Day(number));
    }
    assert!(profile.to_json().to_string().len() < MAX_BYTES / 10);
    assert!(
        (0..300)
            .all(|number| profile.ghosts.on(&course(number)).is_some()
                != (60..280).contains(&number))
    );
    let mut quicker = Profile::default();
    quicker
        .ghosts
        .add(course(1), 19_999, Track::default(), Day(0));
    for merged in [
        profile.rebased(&Profile::default(), &quicker),
        quicker.rebased(&Profile::default(), &profile),
    ] {
        assert_eq!(
            [1, 2].map(|number| merged.ghosts.on(&course(number))),
            [Some(Track::default()), Some(track.clone())]
        );
    }
}

#[test]
fn the_time_limit_takes_the_place_of_the_last_medal_once_that_is_lost() {
    let mut phone = in_burrow(Headless::default(), "1");
    phone.press(Key::Arrow(phone.blocked_direction()));
    phone.hertz = 10.0;
    let shows = |phone: &Phone, figure: &str| phone.words().iter().any(|words| words == figure);
    phone.wait(15.5);
    assert!(phone.says("Medal time"), "{:?}", phone.words());
    assert!(shows(&phone, "6"), "{:?}", phone.words());
    phone.wait(9.0);
    assert_eq!(phone.game()["outcome"], "playing");
    assert!(!phone.says("Medal time"), "{:?}", phone.words());
    assert!(shows(&phone, "96"), "{:?}", phone.words());
}

#[test]
fn home_moves_on_to_the_next_burrow_once_one_is_won() {
    let mut phone = Phone::new();
    assert!(phone.says("Burrow 1"));
    phone.tap("play-mamba");
    phone.run_by_bot();
    phone.tap("home");
    assert!(phone.says("Burrow 2"));
    assert!(!phone.says("Continue"));
}
