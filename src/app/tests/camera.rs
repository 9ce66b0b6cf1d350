//! Tank Battle's field fills the screen under a camera, and nothing that matters is hidden.

use super::phone::*;
use crate::app::Play;
use crate::gfx::sprites::common::MARKER_ALERT;
use crate::input::{Layout, MOUSE};
use crate::save::{ControlHeight, ControlSize, Hand, Profile, Settings};
use crate::sim::Outcome;

const PHONES: [Vec2; 4] = [PORTRAIT, vec2(390.0, 664.0), vec2(360.0, 640.0), LANDSCAPE];
const WHOLE_FIELD: Rect = Rect::from_min_max(Pos2::ZERO, pos2(36.0, 36.0));

impl Phone {
    pub fn view(&self) -> Rect {
        Self::rect(&self.state()["view"])
    }

    /// Where this part of the battlefield, given in tiles, is on the screen.
    pub fn on_screen(&self, tiles: Rect) -> Rect {
        egui::emath::RectTransform::from_to(self.view(), self.field()).transform_rect(tiles)
    }

    fn layout(&self) -> Layout {
        self.app.stack.top_as::<Play>().unwrap().layout
    }

    fn resize(&mut self, size: Vec2) {
        self.size = size;
        self.frames(3);
    }

    fn shows_the_whole_field(&self) -> bool {
        self.view().expand(0.01).contains_rect(WHOLE_FIELD)
    }

    fn is_in_plain_view(&self, place: Rect) -> bool {
        let layout = self.layout();
        let place = place.shrink(0.1);
        let mut covers = layout.controls().chain(layout.hud_parts());
        self.field().contains_rect(place) && !covers.any(|cover| cover.intersects(place))
    }

    fn alerts(&self) -> Vec<Pos2> {
        let (quads, _) = self.app.output.below.vertices().as_chunks::<4>();
        quads
            .iter()
            .filter(|quad| quad[0].texel == MARKER_ALERT.texels().min)
            .map(|quad| quad[0].position.lerp(quad[2].position, 0.5))
            .collect()
    }
}

fn tiles_of(tank: &Value) -> Rect {
    let centre = ["x", "y"].map(|axis| tank[axis].as_f64().unwrap() as f32);
    Rect::from_center_size(centre.into(), Vec2::splat(2.0))
}

fn following_on(size: Vec2) -> Phone {
    let mut phone = Phone::playing(&open_field());
    phone.resize(size);
    phone.wait(0.8);
    phone
}

#[test]
fn a_phone_shows_24_to_26_tiles_from_edge_to_edge_and_one_tap_shows_all_of_them_uncovered() {
    for size in PHONES {
        let mut phone = following_on(size);
        for density in [3.0, 2.625, 2.0, 1.0] {
            phone.device.get().density = density;
            phone.resize(size * density);
            let field = phone.field();
            assert!(field.min == Pos2::ZERO && (field.size() - size).length() < 0.1);
            let tiles = phone.view().size().min_elem();
            assert!((23.99..=26.0).contains(&tiles), "{tiles} at {size:?}");
        }
        phone.tap("zoom");
        phone.wait(0.8);
        assert!(
            phone.is_in_plain_view(phone.on_screen(WHOLE_FIELD)),
            "{size:?}"
        );
    }
}

#[test]
fn a_level_opens_on_the_whole_field_and_the_choice_of_zoom_is_remembered() {
    let open = |device| Phone::opening(device, &[("stage", &open_field()), ("enemies", "1")]);
    let mut phone = open(Headless::default());
    assert_eq!(phone.screen(), "card");
    assert!(phone.shows_the_whole_field());
    phone.begin();
    phone.wait(0.8);
    assert!(!phone.shows_the_whole_field());
    phone.press(Key::Letter('z'));
    let mut again = open(phone.device.clone());
    again.begin();
    again.wait(0.8);
    assert!(again.shows_the_whole_field());
    assert!(Phone::new().state()["view"].is_null());
}

#[test]
fn tablets_desktops_reduced_motion_and_two_players_start_with_the_whole_field_and_can_zoom() {
    for case in ["tablet", "desktop", "reduced motion", "two players"] {
        let device = Headless::default();
        device.get().is_desktop = case == "desktop";
        device.get().prefers_reduced_motion = case == "reduced motion";
        let players = if case == "two players" { "2" } else { "1" };
        let mut phone = Phone::opening(device, &[("players", players), ("seed", "1")]);
        if case == "tablet" {
            phone.resize(vec2(768.0, 1024.0));
        }
        phone.begin();
        phone.wait(0.8);
        assert!(phone.shows_the_whole_field(), "{case}");
        phone.tap("zoom");
        phone.wait(0.8);
        assert!(!phone.shows_the_whole_field(), "{case}");
    }
}

#[test]
fn the_close_view_of_an_earlier_release_becomes_the_choice_to_follow() {
    for (stored, choice) in [(true, Some(true)), (false, None)] {
        let profile = Profile::from_json(&json!({ "settings": { "close-view": stored } })).unwrap();
        assert_eq!(profile.settings.camera_follows(), choice);
        assert!(profile.unread.is_null());
    }
}

#[test]
fn the_camera_leads_a_driving_tank_and_stays_still_for_a_turn_on_the_spot() {
    let boxed_in = stage(|x, y| match (x, y) {
        (0, 0) => 'E',
        (8, 18) => '@',
        (35, 0) => '*',
        (2..30, 0..2) => 'B',
        (0..30, 2 | 17 | 20) => '#',
        _ => '.',
    });
    let mut phone = Phone::playing(&boxed_in);
    phone.send(Event::KeyDown(Key::Arrow(Right)));
    phone.wait(1.4);
    phone.send(Event::KeyUp(Key::Arrow(Right)));
    phone.wait(2.0);
    let at_rest = phone.view().center();
    assert!(at_rest.x > tiles_of(&phone.game()["player"]).center().x + 2.0);
    // The first turn also slides the tank into a lane, by up to half a tile.
    phone.press(Key::Arrow(Up));
    phone.wait(1.0);
    let view = phone.view();
    assert!(view.center().distance(at_rest) < 0.7);
    for direction in [Down, Up] {
        phone.press(Key::Arrow(direction));
        phone.wait(0.5);
        assert_eq!(phone.player("facing"), direction.name());
        assert!(phone.view().center().distance(view.center()) < 0.1);
    }
}

#[test]
fn over_bot_runs_the_tank_is_never_covered_and_every_enemy_that_aims_is_in_view_or_marked() {
    const TICKS_PER_FRAME: u32 = 6;
    let large = Settings {
        control_size: ControlSize::Large,
        control_height: ControlHeight::High,
        hand: Hand::Left,
        ..Settings::default()
    };
    let mut marked = 0;
    for size in PHONES {
        for (settings, level) in [(Settings::default(), "4"), (large.clone(), "11")] {
            let options = [("level", level), ("enemies", "12"), ("seed", "1")];
            let mut phone = Phone::opening(Headless::default(), &options);
            phone.profile_mut().settings = settings;
            phone.resize(size);
            phone.begin();
            for _ in 0..200 {
                for _ in 0..TICKS_PER_FRAME {
                    phone.run().tick_by_bot();
                }
                phone.frames(1);
                if phone.run().status().outcome != Outcome::Playing {
                    break;
                }
                marked += check_nothing_is_hidden(&phone);
            }
        }
    }
    assert!(marked > 20, "only {marked} enemies aimed from out of view");
}

/// Returns the number of enemies that needed a marker.
fn check_nothing_is_hidden(phone: &Phone) -> usize {
    let game = phone.game();
    let tank = phone.on_screen(tiles_of(&game["player"]));
    if game["player"]["alive"] == true {
        assert!(phone.is_in_plain_view(tank), "{tank:?} on {:?}", phone.size);
    }
    let alerts = phone.alerts();
    let mut unseen = 0;
    for enemy in game["enemies"].as_array().unwrap() {
        if enemy["aiming"] != true {
            continue;
        }
        // Shaking and the motion between two ticks move an enemy a little from its reported place.
        let place = phone.on_screen(tiles_of(enemy));
        let corners = [
            place.left_top(),
            place.right_top(),
            place.left_bottom(),
            place.right_bottom(),
        ];
        if !corners
            .iter()
            .any(|&corner| phone.is_in_plain_view(Rect::from_pos(corner).expand(1.0)))
        {
            unseen += 1;
        }
    }
    let alerts_in_view = alerts
        .iter()
        .filter(|&&alert| phone.is_in_plain_view(Rect::from_pos(alert).expand(1.0)))
        .count();
    assert!(alerts_in_view >= unseen, "{alerts:?} on {:?}", phone.size);
    unseen
}

#[test]
fn in_every_game_and_at_every_size_a_hint_is_clear_of_the_figures_the_controls_and_the_field() {
    let small = [
        vec2(320.0, 568.0),
        vec2(568.0, 320.0),
        vec2(700.0, 800.0),
        vec2(1280.0, 720.0),
    ];
    for (game, mode) in [
        ("tank", "plain"),
        ("asteroids", "plain"),
        ("asteroids", "voyage"),
        ("mamba", "burrows"),
    ] {
        let mut phone =
            Phone::opening_game(Headless::default(), game, &[("mode", mode), ("seed", "1")]);
        phone.begin();
        for height in ControlHeight::ALL {
            phone.profile_mut().settings.control_height = height;
            for size in PHONES.into_iter().chain(small) {
                phone.resize(size);
                let layout = phone.layout();
                let field = layout
                    .camera
                    .map_or(layout.field, |camera| camera.whole_field);
                let hint = layout.hint.unwrap();
                for part in layout.hud_parts().chain(layout.controls()).chain([field]) {
                    assert!(
                        !hint.intersects(part),
                        "{mode} of {game} at {size:?}: {part:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_hint_makes_way_for_an_enemy() {
    let enemy_at_the_top = stage(|x, y| match (x, y) {
        (17, 0) => 'E',
        (17, 32) => '@',
        (0, 34) => '*',
        (16 | 19, 0..24) => '#',
        (17 | 18, 24..30) => 'B',
        _ => '.',
    });
    let mut phone = Phone::playing(&enemy_at_the_top);
    phone.profile_mut().settings.pad_floats = true;
    phone.resize(vec2(390.0, 664.0));
    let hint = phone.layout().hint.unwrap();
    assert!(phone.says("Drive"));
    phone.run_until(|phone| {
        let enemy = &phone.game()["enemies"][0];
        enemy.is_object() && phone.on_screen(tiles_of(enemy)).intersects(hint)
    });
    assert!(phone.tick() < 600);
    assert!(!phone.says("Drive"));
    phone.profile_mut().settings.pad_floats = false;
    phone.wait(1.1);
    let texts = &phone.app.output.texts;
    let words = texts
        .iter()
        .find(|text| text.words.starts_with("Drive"))
        .unwrap();
    assert!(words.rows[0].top() > phone.on_screen(WHOLE_FIELD).bottom());
}

#[test]
fn a_hint_that_is_not_obeyed_times_out_and_the_goals_comes_first() {
    let mut phone = Phone::playing(&open_field());
    phone.hertz = 20.0;
    assert!(phone.says("Drive"));
    phone.wait(8.5);
    assert!(!phone.says("Drive"));

    let mut phone = Phone::opening(
        Headless::default(),
        &[("mode", "expedition"), ("seed", "1")],
    );
    phone.begin();
    assert!(phone.says("The lorry drives"));
    assert!(!phone.says("Drive"));
}

#[test]
fn a_desktop_names_the_keys_until_the_mouse_is_used_to_play() {
    let device = Headless::default();
    device.get().is_desktop = true;
    let mut phone = Phone::opening(device, &[("stage", &open_field()), ("enemies", "1")]);
    phone.resize(vec2(1280.0, 720.0));
    phone.begin();
    for (at, names_keys) in [
        (phone.control("zoom").center(), true),
        (phone.field().center(), false),
    ] {
        phone.touch(MOUSE, Phase::Began, at);
        phone.touch(MOUSE, Phase::Ended, at);
        phone.frames(2);
        assert_eq!(phone.says("Drive with the arrow keys"), names_keys);
        assert_eq!(phone.says("Arrows / WASD"), names_keys);
    }
}

#[test]
fn the_hud_shows_a_bases_health_and_each_players_own_lives() {
    let with_a_base = open_field().replacen(
        "....................................\n",
        "..H.................................\n",
        1,
    );
    assert!(Phone::playing(&with_a_base).says("Base"));
    let mut phone = Phone::opening(Headless::default(), &[("players", "2"), ("seed", "1")]);
    phone.begin();
    let each = (phone.game()["lives"].as_u64().unwrap() / 2).to_string();
    assert_eq!(phone.words()[..4], ["1", &each, "2", &each]);
}
