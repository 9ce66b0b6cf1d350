//! The harness of the app's tests.

use crate::app::{App, Launch};
use crate::input::PadState;
pub use crate::input::{Event, Key, Phase, Touch};
use crate::save::Profile;
pub use crate::sim::Direction::{Down, Left, Right, Up};
pub use crate::system::headless::Headless;
pub use egui::{Pos2, Rect, Vec2, pos2, vec2};
pub use serde_json::{Value, json};

/// How long the simulated device takes to make a frame.
const FRAME_SECONDS: f64 = 0.002;
/// The app's own time after which a wait for a condition fails.
const TIMEOUT_SECONDS: f64 = 200.0;
/// Taps and swipes use this finger, so that tests can hold others down meanwhile.
const TAPPING_FINGER: u64 = 9;

pub const PORTRAIT: Vec2 = vec2(390.0, 844.0);
pub const LANDSCAPE: Vec2 = vec2(844.0, 390.0);

pub const PAD_SOUTH: u16 = 1;
pub const PAD_EAST: u16 = 1 << 1;
pub const PAD_WEST: u16 = 1 << 2;
pub const PAD_RIGHT_BUMPER: u16 = 1 << 5;
pub const PAD_LEFT_TRIGGER: u16 = 1 << 6;
pub const PAD_START: u16 = 1 << 9;
pub const PAD_UP: u16 = 1 << 12;
pub const PAD_DOWN: u16 = 1 << 13;
pub const PAD_LEFT: u16 = 1 << 14;
pub const PAD_RIGHT: u16 = 1 << 15;

pub const SCREENS: [&str; 35] = [
    "about",
    "burrows",
    "campaign",
    "card",
    "collection",
    "countdown",
    "daily",
    "editor",
    "expedition",
    "game",
    "help",
    "home",
    "invitation",
    "join",
    "keys",
    "languages",
    "maps",
    "online",
    "opening",
    "parts",
    "picker",
    "play",
    "replace",
    "reset",
    "result",
    "saved",
    "scene",
    "scores",
    "settings",
    "trophies",
    "typing",
    "versus",
    "voyage",
    "watch",
    "workshop",
];

/// A stage in which the player has open ground all round, and the enemy needs minutes to dig its way out.
pub fn open_field() -> String {
    stage(|x, y| match (x, y) {
        (0, 0) => 'E',
        (17, 24) => '@',
        (35, 0) => '*',
        (2..30, 0..2) => 'B',
        (0..30, 2) => '#',
        _ => '.',
    })
}

/// A stage in which one enemy comes down a corridor straight at the player.
pub fn corridor() -> String {
    stage(|x, y| match (x, y) {
        (17, 14) => 'E',
        (17, 32) => '@',
        (0, 0) => '*',
        (16 | 19, _) => '#',
        _ => '.',
    })
}

pub fn stage(letter_at: impl Fn(i32, i32) -> char) -> String {
    let mut text = String::new();
    for y in 0..36 {
        for x in 0..36 {
            text.push(letter_at(x, y));
        }
        text.push('\n');
    }
    text
}

/// The real app on a simulated device, driven by input events.
pub struct Phone {
    pub app: App,
    pub device: Headless,
    pub context: egui::Context,
    pub size: Vec2,
    pub now: f64,
    pub hertz: f64,
    pub painted: Vec<egui::epaint::ClippedShape>,
    pub font: egui::FontImage,
}

impl Phone {
    pub fn new() -> Self {
        Self::launch(Headless::default(), Launch::default())
    }

    pub fn launch(device: Headless, launch: Launch) -> Self {
        device.get().density = 1.0;
        let context = egui::Context::default();
        let app = App::new(Box::new(device.clone()), &context, launch);
        let mut phone = Self {
            app,
            device,
            context,
            size: PORTRAIT,
            now: 0.0,
            hertz: 60.0,
            painted: Vec::new(),
            font: egui::FontImage::new([0, 0]),
        };
        phone.frames(2);
        phone
    }

    pub fn run(&mut self) -> &mut crate::app::run::Run {
        &mut self.app.stack.top_as_mut::<crate::app::Play>().unwrap().run
    }

    pub fn screen_name(&self) -> &'static str {
        self.app.stack.top().name()
    }

    pub fn focused(&self) -> Option<String> {
        let focus = self.context.memory(|memory| memory.focused())?;
        self.app
            .output
            .controls
            .iter()
            .find(|control| control.widget == Some(focus))
            .map(|control| control.name.clone())
    }

    /// Drags a finger over `frames` frames, and lifts it.
    pub fn swipe(&mut self, from: Pos2, by: Vec2, frames: u32) {
        self.touch(TAPPING_FINGER, Phase::Began, from);
        for frame in 1..=frames {
            self.frames(1);
            self.touch(
                TAPPING_FINGER,
                Phase::Moved,
                from + by * frame as f32 / frames as f32,
            );
        }
        self.frames(1);
        self.touch(TAPPING_FINGER, Phase::Ended, from + by);
        self.frames(2);
    }

    /// A new process on the same device, with whatever has been saved.
    pub fn restarted(&self) -> Self {
        Self::launch(self.device.clone(), Launch::default())
    }

    pub fn opening(device: Headless, options: &[(&str, &str)]) -> Self {
        Self::opening_game(device, "tank", options)
    }

    /// Dismisses whatever comes before play, and waits for play to start.
    pub fn begin(&mut self) {
        self.skip_any_scene();
        if let Some(first) = ["start", "pick-1"]
            .into_iter()
            .find(|name| self.offers(name))
        {
            self.tap(first);
        }
        self.until_screen("play");
    }

    pub fn skip_any_scene(&mut self) {
        if self.screen_name() == "scene" && !self.offers("resume") {
            self.until_offered("skip");
            self.tap("skip");
        }
    }

    pub fn opening_game(device: Headless, game: &str, options: &[(&str, &str)]) -> Self {
        let mut launch = Launch {
            game: Some(game.to_owned()),
            ..Launch::default()
        };
        for (option, value) in options.iter() {
            launch.options.set(option, value);
        }
        Self::launch(device, launch)
    }

    pub fn opening_link(device: Headless, link: &str) -> Self {
        let launch = Launch {
            link: Some(link.to_owned()),
            ..Launch::default()
        };
        Self::launch(device, launch)
    }

    pub fn playing(stage: &str) -> Self {
        let mut phone = Self::opening(
            Headless::default(),
            &[("stage", stage), ("enemies", "1"), ("seed", "1")],
        );
        phone.until_screen("play");
        phone
    }

    pub fn at_a_win() -> Self {
        let mut phone = Self::playing(&corridor());
        phone.win();
        phone
    }

    pub fn win(&mut self) {
        self.until(|state| state["game"]["enemies"][0].is_object());
        self.press(Key::Space);
        self.until_offered("next");
    }

    pub fn frames(&mut self, count: u32) {
        for _ in 0..count {
            self.now += 1.0 / self.hertz;
            let events = self.app.prepare(self.size);
            let input = egui::RawInput {
                events,
                time: Some(self.context.input(|input| input.time) + 1.0 / self.hertz),
                screen_rect: Some(self.app.viewport().screen()),
                ..Default::default()
            };
            let output = self.context.run(input, |_| self.app.frame(self.now));
            self.painted = output.shapes;
            self.app.measure_frame(self.now, self.now + FRAME_SECONDS);
            self.update_font_texture(output.textures_delta);
        }
    }

    pub fn wait(&mut self, seconds: f64) {
        self.frames((seconds * self.hertz).round() as u32);
    }

    pub fn until(&mut self, holds: impl Fn(&Value) -> bool) {
        self.run_until(|phone| holds(&phone.state()));
    }

    pub fn until_screen(&mut self, screen: &str) {
        self.run_until(|phone| phone.screen_name() == screen);
    }

    pub fn until_offered(&mut self, control: &str) {
        self.run_until(|phone| phone.offers(control));
    }

    pub fn until_lost(&mut self) {
        let deadline = self.now + TIMEOUT_SECONDS;
        while self.run().status().outcome != crate::sim::Outcome::Lost {
            assert!(self.now < deadline, "never lost: {}", self.state());
            self.frames(1);
        }
    }

    /// Like `until`, but quicker, since the state is not published on every frame.
    pub fn run_until(&mut self, holds: impl Fn(&Self) -> bool) {
        let deadline = self.now + TIMEOUT_SECONDS;
        while !holds(self) {
            assert!(self.now < deadline, "never came true: {}", self.state());
            self.frames(1);
        }
    }

    pub fn profile(&self) -> &Profile {
        &self.app.services.saves.profile
    }

    pub fn profile_mut(&mut self) -> &mut Profile {
        &mut self.app.services.saves.profile
    }

    pub fn game(&self) -> Value {
        self.state()["game"].take()
    }

    pub fn field(&self) -> Rect {
        Self::rect(&self.state()["field"])
    }

    /// The state that the app publishes, as described in docs/interfaces.md.
    pub fn state(&self) -> Value {
        serde_json::from_str(&self.app.state_json()).unwrap()
    }

    pub fn screen(&self) -> String {
        self.screen_name().to_owned()
    }

    pub fn tick(&self) -> u64 {
        self.state()["game"]["tick"].as_u64().unwrap()
    }

    pub fn score(&self) -> u32 {
        self.state()["game"]["score"].as_u64().unwrap() as u32
    }

    pub fn stored_scores(&self) -> Vec<u32> {
        let mut phone = self.restarted();
        phone.taps(&["tank", "scores"]);
        serde_json::from_value(phone.state()["scores"].clone()).unwrap()
    }

    pub fn offers(&self, control: &str) -> bool {
        self.app
            .output
            .controls
            .iter()
            .any(|offered| offered.name == control)
    }

    pub fn taps(&mut self, names: &[&str]) {
        for name in names.iter() {
            self.tap(name);
        }
    }

    /// From home, presses a mode's control on its game's screen.
    pub fn open_mode(&mut self, game: &str, mode: &str) {
        self.taps(&[game, &format!("mode-{mode}")]);
    }

    /// Opens today's daily of any game, as a link to it would. `name` is `GAME` or `GAME-MODE`.
    pub fn play_daily(&mut self, name: &str) {
        let (game, mode) = name.split_once('-').unwrap_or((name, "plain"));
        let services = &mut self.app.services;
        let query = format!("game={game}&mode={mode}&daily={}", services.today());
        let play = Launch::from_query(&query).open(services).unwrap();
        self.app.navigate(Some(crate::app::Navigation::Push(play)));
        self.frames(4);
    }

    pub fn medals(&self) -> u32 {
        let progress = &self.profile().progress;
        crate::games::GAMES
            .iter()
            .map(|game| progress.count_medals(game.id))
            .sum()
    }

    /// Whether a button on home continues a run.
    pub fn can_continue(&self) -> bool {
        let mut games = self.app.services.saves.games().iter();
        games.any(|saved| !saved.is_over)
    }

    /// Presses home's button for the game that was played last, which must have an unfinished run.
    pub fn continue_latest(&mut self) {
        let mut games = self.app.services.saves.games().iter();
        let saved = games.find(|saved| !saved.is_over).expect("no saved game");
        match saved.setup.game.id {
            "tank" => self.tap("play"),
            game => self.tap(&format!("play-{game}")),
        }
    }

    pub fn export(&self) -> String {
        let mut phone = self.restarted();
        phone.taps(&["settings", "export"]);
        phone.device.get().backup_file.clone()
    }

    pub fn import(&mut self, file: &str) {
        self.device.get().backup_file = file.to_owned();
        self.taps(&["settings", "import"]);
    }

    pub fn player(&self, field: &str) -> Value {
        self.state()["game"]["player"][field].clone()
    }

    /// How far the player's tank goes in a sixth of a second, in tiles.
    pub fn travel(&mut self) -> (f64, f64) {
        let place = |phone: &Self| ["x", "y"].map(|axis| phone.player(axis).as_f64().unwrap());
        let before = place(self);
        self.frames(10);
        let moved = |axis: usize| ((place(self)[axis] - before[axis]) * 100.0).round() / 100.0;
        (moved(0), moved(1))
    }

    pub fn rect(value: &Value) -> Rect {
        let number = |field: &str| value[field].as_f64().expect("no such rectangle") as f32;
        Rect::from_min_size(
            pos2(number("x"), number("y")),
            vec2(number("width"), number("height")),
        )
    }

    pub fn control(&self, name: &str) -> Rect {
        let state = self.state();
        let control = &state["controls"][name];
        assert!(control.is_object(), "no {name} in {state}");
        Self::rect(control)
    }

    pub fn send(&mut self, event: Event) {
        self.app.handle(event, self.now);
    }

    pub fn touch(&mut self, finger: u64, phase: Phase, at: Pos2) {
        let density = self.device.get().density;
        self.send(Event::Touch(Touch {
            finger,
            phase,
            at: at * density,
        }));
    }

    /// A tap that the app never takes for the second half of a double tap.
    pub fn tap_at(&mut self, at: Pos2) {
        self.app.double_taps = Default::default();
        self.tap_hastily_at(at);
    }

    pub fn tap_hastily_at(&mut self, at: Pos2) {
        self.touch(TAPPING_FINGER, Phase::Began, at);
        self.touch(TAPPING_FINGER, Phase::Ended, at);
        self.frames(4);
    }

    /// Taps a control deliberately, by name, after dismissing any notice that covers it.
    pub fn tap(&mut self, name: &str) {
        let at = self.control(name).center();
        self.app.services.notices.dismiss_at(at);
        if let Some(play) = self.app.stack.top_as_mut::<crate::app::Play>() {
            play.stray_presses = Default::default();
        }
        self.tap_at(at);
    }

    pub fn press(&mut self, key: Key) {
        self.send(Event::KeyDown(key));
        self.send(Event::KeyUp(key));
        self.frames(3);
    }

    pub fn press_keys(&mut self, keys: &[Key]) {
        for &key in keys {
            self.press(key);
        }
    }

    pub fn hold_pad(&mut self, seat: usize, buttons: u16, stick: Vec2) {
        self.send(Event::Pad(seat, Some(PadState { buttons, stick })));
        self.frames(3);
    }

    pub fn press_pad(&mut self, buttons: u16) {
        self.hold_pad(0, buttons, Vec2::ZERO);
        self.hold_pad(0, 0, Vec2::ZERO);
    }

    /// Every text on the screen.
    pub fn words(&self) -> Vec<String> {
        self.app
            .output
            .texts
            .iter()
            .map(|text| text.words.clone())
            .collect()
    }

    pub fn says(&self, words: &str) -> bool {
        self.words().iter().any(|shown| shown.contains(words))
    }
}
