use super::phone::*;
use crate::audio::music::{self, Music, Sequencer};
use crate::audio::tests::loudness;
use crate::audio::{CHANNELS, Cue, Intensity, Mixer, SAMPLE_RATE};
use crate::games::GAMES;

fn music_of(phone: &Phone) -> Option<Music> {
    phone.device.get().ambience.music
}

fn is_playing(phone: &Phone, piece: &str) -> bool {
    let text = std::fs::read_to_string(format!("assets/music/{piece}.txt")).unwrap();
    music_of(phone).is_some_and(|music| music.tune.0 == text)
}

fn busy_scenes() -> impl Iterator<Item = (&'static str, Phone)> {
    let names = GAMES.map(|game| game.id).into_iter().chain(["voyage"]);
    names.map(|name| (name, Phone::in_a_busy_scene(name, Headless::default())))
}

#[test]
fn the_busiest_scenes_seldom_need_the_limiter_at_full_volume() {
    for (game, mut phone) in busy_scenes() {
        let mut mixer = Mixer::default();
        let mut sequencer = Sequencer::default();
        let mut heard = vec![0.0; CHANNELS * 12 * SAMPLE_RATE as usize];
        mixer.set_volumes(music::Ambience {
            music: None,
            music_volume: 1.0,
            effects_volume: 1.0,
        });
        sequencer.set_music(Some(music_of(&phone).unwrap().tune.at(Intensity::Danger)));
        phone.device.get().recent_sounds.clear();
        for frame in heard.chunks_mut(CHANNELS * SAMPLE_RATE as usize / 60) {
            phone.frames(1);
            for cue in phone.device.get().recent_sounds.drain(..) {
                mixer.start(cue);
            }
            while mixer.needs_a_beat() {
                mixer.queue_beat(&sequencer.next_beat().unwrap());
            }
            mixer.mix(frame);
        }
        let peak = heard
            .iter()
            .fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
        let over_full_scale = heard.iter().filter(|sample| sample.abs() > 1.0).count();
        let figures = format!(
            "{game}: peak {peak}, {} dB, {over_full_scale} samples over",
            loudness(&heard)
        );
        println!("{figures}");
        assert!(over_full_scale < heard.len() / 1000, "{figures}");
        assert!((0.3..1.5).contains(&peak), "{figures}");
        assert!((-26.0..-10.0).contains(&loudness(&heard)), "{figures}");
    }
}

#[test]
fn in_every_game_sounds_from_the_field_are_panned_and_vary_in_pitch() {
    for (game, mut phone) in busy_scenes() {
        phone.device.get().recent_sounds.clear();

        phone.press(Key::Arrow(crate::sim::Direction::Left));
        phone.wait(4.0);
        let cues: Vec<Cue> = phone.device.get().recent_sounds.clone();
        assert!(cues.iter().any(|cue| cue.pan != 0.0), "{game}");
        assert!(
            cues.iter().any(|cue| cue.semitones.fract() != 0.0),
            "{game}"
        );
    }
}

#[test]
fn music_follows_the_screen_and_stops_when_paused_muted_or_hidden() {
    let mut phone = Phone::new();
    assert!(is_playing(&phone, "home"));
    phone.press(Key::Mute);
    assert_eq!(music_of(&phone), None);
    phone.press(Key::Mute);
    phone.send(Event::Hidden);
    assert_eq!(music_of(&phone), None);
    for game in ["tank", "defense"] {
        let mut phone = Phone::in_a_busy_scene(game, Headless::default());
        assert!(is_playing(&phone, &format!("{game}-boss")));
        phone.tap("pause");
        assert_eq!(music_of(&phone), None);
    }
}

#[test]
fn each_tank_region_has_its_piece_which_grows_as_enemies_close_in() {
    for (level, piece) in [
        ("1", "tank-1"),
        ("10", "tank-2"),
        ("19", "tank-3"),
        ("28", "tank-4"),
    ] {
        let mut phone = Phone::opening(
            Headless::default(),
            &[
                ("game", "tank"),
                ("mode", "plain"),
                ("level", level),
                ("seed", "1"),
            ],
        );
        phone.run_until(|phone| phone.screen_name() == "play");
        phone.frames(2);
        assert!(is_playing(&phone, piece), "{piece}");
        assert_eq!(music_of(&phone).unwrap().intensity, Intensity::Calm);
        phone.run_until(|phone| {
            music_of(phone).is_some_and(|music| music.intensity > Intensity::Calm)
        });
    }
}

#[test]
fn quick_kills_rise_in_pitch_in_tower_defense_and_both_modes_of_star_quarry() {
    for game in ["defense", "asteroids", "voyage"] {
        let mut phone = Phone::in_a_busy_scene(game, Headless::default());
        let mut highest: f32 = 0.0;
        for _ in 0..20 {
            phone.wait(1.0);
            for cue in phone.device.get().recent_sounds.drain(..) {
                highest = highest.max(cue.semitones);
            }
        }
        assert!(highest > 1.0, "{game}: {highest}");
    }
}
