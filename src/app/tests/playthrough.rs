//! Long games of Tank Battle, played through the real screens with two fingers that do what the bot would.
//! With `PICTURE_FOLDER` set, they leave pictures of the way there. `FILM` names a fight to keep frame by frame.

use super::phone::*;
use crate::games::bot_keys;
use crate::sim::Direction;

const PAD_FINGER: u64 = 0;
const FIRE_FINGER: u64 = 1;
const TICKS_PER_PICTURE: u32 = 420;
const TICKS_PER_FILM_FRAME: u32 = 4;

impl Phone {
    /// Holds the pad and the fire button as `keys` say for each tick, until they run out or `is_done`.
    pub fn play_by_touch(
        &mut self,
        keys: &[(Option<Direction>, bool)],
        mut is_done: impl FnMut(&mut Self) -> bool,
    ) {
        let pad = Direction::ALL.map(|direction| self.control(direction.name()).center());
        let button = self.control("fire").center();
        let mut held = [None, None];
        for &(direction, fires) in keys {
            let wanted = [
                direction.map(|direction| pad[direction as usize]),
                fires.then_some(button),
            ];
            self.move_fingers(held, wanted);
            held = wanted;
            let tick = self.run().status().tick;
            let hertz = std::mem::replace(&mut self.hertz, 61.0);
            while self.run().status().tick == tick {
                assert_eq!(self.screen_name(), "play", "at tick {tick}");
                self.frames(1);
            }
            self.hertz = hertz;
            if is_done(self) {
                break;
            }
        }
        self.move_fingers(held, [None, None]);
    }

    fn move_fingers(&mut self, from: [Option<Pos2>; 2], to: [Option<Pos2>; 2]) {
        for finger in [PAD_FINGER, FIRE_FINGER] {
            match (from[finger as usize], to[finger as usize]) {
                (None, Some(at)) => self.touch(finger, Phase::Began, at),
                (Some(before), Some(at)) if before != at => self.touch(finger, Phase::Moved, at),
                (Some(at), None) => self.touch(finger, Phase::Ended, at),
                _ => {}
            }
        }
    }

    pub fn keep_picture(&self, name: &str) {
        if let Some(folder) = std::env::var_os("PICTURE_FOLDER") {
            let file = std::path::Path::new(&folder).join(format!("{name}.png"));
            self.photograph(1.0, true).save(file).unwrap();
        }
    }

    /// `battle` is the snapshot of the battle that is about to begin.
    fn fight_by_touch(&mut self, battle: &Value, tries: u64, name: &str) {
        let keys = bot_keys(battle, tries);
        self.wait(0.6);
        self.keep_picture(&format!("{name}-0-card"));
        self.until_screen("play");
        let is_filmed = std::env::var("FILM").is_ok_and(|fight| fight == name);
        let interval = if is_filmed {
            TICKS_PER_FILM_FRAME
        } else {
            TICKS_PER_PICTURE
        };
        self.play_by_touch(&keys, |phone| {
            let tick = phone.run().status().tick;
            if tick.is_multiple_of(interval) {
                phone.keep_picture(&format!("{name}-1-{tick:05}"));
            }
            false
        });
        self.wait(1.0);
        self.keep_picture(&format!("{name}-2-end"));
    }

    fn win_stage_by_touch(&mut self, level: u32) {
        let name = format!("stage-{level:02}");
        if self.screen_name() == "scene" {
            self.wait(1.0);
            self.keep_picture(&format!("{name}-0-before"));
            self.tap("skip");
        }
        let battle = self.run().session.state().snapshot();
        self.fight_by_touch(&battle, 50, &name);
        assert_eq!(self.game()["outcome"], "won", "{name}");
        self.run_until(|phone| phone.offers("skip") || phone.offers("next"));
        self.wait(2.0);
        self.keep_picture(&format!("{name}-3-after"));
    }
}

#[test]
#[ignore = "slow: plays twelve stages frame by frame"]
fn the_first_region_and_every_boss_are_won_by_touch() {
    let mut phone = Phone::new();
    phone.tap("play");
    for level in 1..=9 {
        phone.win_stage_by_touch(level);
        phone.tap("next");
    }
    assert!(phone.says("Colonel Sirocco"));
    for level in [18, 27, 36] {
        let options = [("mode", "campaign"), ("level", &*level.to_string())];
        Phone::opening(Headless::default(), &options).win_stage_by_touch(level);
    }
}

/// The card that is, or leads to, the wanted evolution.
fn card_towards(phone: &Phone, wanted: [&str; 3]) -> Option<usize> {
    let offer = phone.game()["offer"].take();
    let cards = offer.as_array().unwrap();
    wanted
        .iter()
        .find_map(|name| cards.iter().position(|card| card == name))
}

#[test]
#[ignore = "slow: plays three expeditions frame by frame"]
fn three_expeditions_are_played_by_touch_each_to_its_own_evolution() {
    for wanted in [
        ["volcano", "drill", "burst"],
        ["sunbeam", "rail", "fuse"],
        ["wave", "snorkel", "frost"],
    ] {
        let starts_well = |phone: &Phone| card_towards(phone, wanted).is_some();
        let mut phones = (0..).map(Phone::on_expedition).filter(starts_well).take(5);
        let has_evolved = phones.any(|mut phone| {
            while phone.screen_name() == "picker" {
                if card_towards(&phone, wanted).is_none() && phone.offers("reroll") {
                    phone.tap("reroll");
                    phone.until_offered("pick-1");
                }
                let name = format!("{}-{:02}", wanted[0], phone.run().status().level);
                phone.wait(1.0);
                phone.keep_picture(&format!("{name}-0-before"));
                phone.tap(&format!(
                    "pick-{}",
                    card_towards(&phone, wanted).unwrap_or(0) + 1
                ));
                let battle = phone.run().session.state().snapshot()["battle"].take();
                phone.fight_by_touch(&battle, 3, &name);
                println!(
                    "{name}: {} for {} s",
                    phone.game()["goal"],
                    phone.run().session.state().snapshot()["battle"]["tick"]
                        .as_u64()
                        .unwrap()
                        / 60
                );
                phone.run_until(|phone| phone.offers("pick-1") || phone.offers("home"));
            }
            phone.wait(2.0);
            phone.keep_picture(&format!("{}-result", wanted[0]));
            phone.game()["evolutions"]
                .as_array()
                .unwrap()
                .contains(&json!(wanted[0]))
        });
        assert!(has_evolved, "{wanted:?}");
    }
}
