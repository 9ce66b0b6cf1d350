use super::phone::*;
use image::RgbImage;
use std::path::PathBuf;

const SCENES: [&str; 19] = [
    "daily",
    "scene",
    "burrows",
    "voyage",
    "trophies",
    "maps",
    "versus",
    "expedition",
    "picker",
    "home",
    "tank",
    "defense",
    "asteroids",
    "mamba",
    "campaign",
    "editor",
    "game",
    "result",
    "settings",
];

const HINTS: [&str; 15] = [
    "drive", "fire", "reload", "crates", "build", "wave", "upgrade", "mix", "inspect", "early",
    "stick", "edges", "saucer", "step", "cracks",
];

const CHANNEL_TOLERANCE: u8 = 6;
const MAX_CHANGED_PIXELS: usize = 39;

impl Phone {
    /// Starts a crowded level. `game` is the id of a game, or "voyage".
    pub fn in_a_busy_scene(game: &str, device: Headless) -> Self {
        if game == "voyage" {
            let mut phone = super::voyage::at_sector(device, "11");
            phone.touch(0, Phase::Began, phone.control("right").center());
            return phone;
        }
        let level = if game == "defense" { "20" } else { "9" };
        let options = [
            ("seed", "2"),
            ("level", level),
            ("enemies", "12"),
            ("difficulty", "easy"),
        ];
        let mut phone = Self::opening_game(device, game, &options);
        for hint in HINTS {
            phone
                .profile_mut()
                .stats
                .raise(game, crate::save::Stat::HintLearnt(hint), 1);
        }
        phone.begin();
        if game == "defense" {
            phone.build_24_towers();
            phone.taps(&["close", "speed", "speed", "wave"]);
        } else if game != "mamba" {
            phone.touch(0, Phase::Began, phone.control("fire").center());
            phone.touch(1, Phase::Began, phone.control("right").center());
        }
        phone
    }

    fn build_24_towers(&mut self) {
        let kinds = ["arrow", "cannon", "ice", "lightning", "poison"];
        for index in 0..24 {
            let site = super::defense::tile(self, &self.game()["sites"][2 * index]);
            self.tap_at(site);
            self.taps(&[kinds[index % kinds.len()], "build"]);
            self.tap_at(site);
            if self.offers("upgrade") {
                self.taps(&["upgrade", "upgrade"]);
            }
        }
    }
}

fn picture_of(scene: &str, language: &str, size: Vec2) -> RgbImage {
    let device = Headless::default();
    device.get().locale = language.to_owned();
    let is_a_game = crate::games::find(scene).is_some();
    let mut phone = if is_a_game {
        Phone::in_a_busy_scene(scene, device)
    } else {
        Phone::launch(device, Default::default())
    };
    match scene {
        "editor" => {
            phone.taps(&["tank", "workshop", "new", "mirror"]);
            phone.draw((4.0, 10.0), (12.0, 18.0));
        }
        "result" => {
            phone.taps(&["tank", "mode-campaign", "card-1"]);
            phone.finish_by_bot();
        }
        "picker" => phone.taps(&["tank", "mode-expedition", "play"]),
        "burrows" => phone.open_mode("mamba", "burrows"),
        "voyage" => phone.open_mode("asteroids", "voyage"),
        "expedition" | "versus" | "campaign" => phone.open_mode("tank", scene),
        "daily" | "trophies" | "settings" => phone.tap(scene),
        "game" => phone.tap("tank"),
        "scene" => phone.tap("play"),
        "maps" => phone.open_mode("defense", "campaign"),
        _ => {}
    }

    phone.size = size;
    let seconds = if matches!(scene, "asteroids" | "mamba") {
        1.5
    } else {
        5.3
    };
    phone.wait(seconds);
    phone.photograph(1.0, true)
}

/// Compares a scene with its picture in tests/golden, which `cargo xtask pictures` renews.
fn assert_matches_golden(scene: &str, language: &str, size: Vec2) {
    let picture = picture_of(scene, language, size);
    let file = PathBuf::from(env!("CARGO_MANIFEST_DIR"))
        .join(format!("tests/golden/{scene}-{language}.png"));
    if std::env::var_os("RENEW_PICTURES").is_some() {
        picture.save(&file).unwrap();
    }
    let golden = image::open(&file).unwrap().into_rgb8();
    assert_eq!(
        picture.dimensions(),
        golden.dimensions(),
        "{}",
        file.display()
    );
    let changed = picture
        .pixels()
        .zip(golden.pixels())
        .filter(|(actual, expected)| {
            (0..3).any(|channel| actual[channel].abs_diff(expected[channel]) > CHANNEL_TOLERANCE)
        })
        .count();
    assert!(
        changed <= MAX_CHANGED_PIXELS,
        "{changed} pixels differ from {}",
        file.display()
    );
}

#[test]
fn the_main_screens_look_as_their_golden_pictures_do() {
    for scene in SCENES {
        assert_matches_golden(scene, "en", PORTRAIT);
        assert_matches_golden(scene, "ko", LANDSCAPE);
    }
}
