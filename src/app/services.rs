use super::bindings;
use super::notice::{Notice, Notices};
use super::saves::Saves;
use crate::audio::Feedback;
use crate::audio::music::{Ambience, Tune};
use crate::input::Comfort;
use crate::save::{Dial, Trouble};
use crate::sim::Day;
use crate::system::{Orientation, System};
use crate::text::Language;
use crate::ui::{KeyNames, Overlay};

/// A sound that repeats faster than this is heard as a buzz.
const SHORTEST_REPEAT_SECONDS: f64 = 0.09;

const LARGE_TEXT: f32 = 4.0 / 3.0;

pub struct Services {
    pub system: Box<dyn System>,
    pub saves: Saves,
    pub notices: Notices,
    pub asked_language: Option<Language>,
    #[cfg(own_text_field)]
    pub typing: Option<super::typing::Typing>,
    system_language: Language,
    pub system_prefers_calm: bool,
    ambience: Ambience,
    orientation: Orientation,
    troubles_told: Vec<Trouble>,
    fresh_sounds: Vec<(usize, f64)>,
}

impl Services {
    pub fn new(system: Box<dyn System>) -> Self {
        Self {
            system_language: Language::from_locale(&system.locale()).unwrap_or_default(),
            system_prefers_calm: system.prefers_calm(),
            ambience: Ambience::default(),
            orientation: Orientation::Free,
            saves: Saves::open(system.storage(), system.worker()),
            system,
            notices: Notices::default(),
            asked_language: None,
            #[cfg(own_text_field)]
            typing: None,
            troubles_told: Vec::new(),
            fresh_sounds: Vec::new(),
        }
    }

    pub fn language(&self) -> Language {
        self.asked_language.or(self.saves.profile.settings.language).unwrap_or(self.system_language)
    }

    pub fn switch_language(&mut self) {
        self.saves.profile.settings.language = Some(self.language().next());
        self.asked_language = None;
    }

    pub fn toggle_sound(&mut self) {
        self.saves.profile.settings.muted ^= true;
        self.saves.save_changes();
        self.system.silence();
    }

    pub fn is_calm(&self) -> bool {
        [self.system_prefers_calm, true, false][self.saves.profile.dials.get(Dial::Motion) as usize]
    }

    pub fn comfort(&self) -> Comfort {
        let dials = &self.saves.profile.dials;
        let [size, height] = [Dial::ControlSize, Dial::ControlHeight].map(|dial| dials.get(dial) as f32 - 1.0);
        Comfort { is_left_handed: dials.is_on(Dial::LeftHanded), size, height, floats: dials.is_on(Dial::FloatingPad) }
    }

    pub fn dress(&self, overlay: &mut Overlay<'_>) {
        let (profile, language) = (&self.saves.profile, overlay.language);
        overlay.is_muted = profile.settings.muted;
        overlay.text_scale = if profile.dials.is_on(Dial::LargeText) { LARGE_TEXT } else { 1.0 };
        if overlay.page.focus.visible {
            let names = |actions: &[usize]| {
                actions.iter().map(|&action| bindings::key_name(&profile.dials, action, language)).collect()
            };
            overlay.key_names = KeyNames {
                steer: names(&bindings::STEERING),
                fire: names(&[bindings::FIRE]),
                mute: names(&[bindings::MUTE]),
            };
        }
    }

    pub fn set_the_scene(&mut self, tune: Option<&'static Tune>, is_visible: bool) {
        let profile = &self.saves.profile;
        let is_heard = is_visible && !profile.settings.muted;
        let volume = |dial: Dial| if is_heard { profile.dials.get(dial) as f32 / dial.last() as f32 } else { 0.0 };
        let (music_volume, effects_volume) = (volume(Dial::Music), volume(Dial::Effects));
        let ambience = Ambience { tune: tune.filter(|_| music_volume > 0.0), music_volume, effects_volume };
        if std::mem::replace(&mut self.ambience, ambience) != ambience {
            self.system.set_ambience(ambience);
        }
        let orientation = [Orientation::Free, Orientation::Portrait, Orientation::Landscape]
            [profile.dials.get(Dial::Orientation) as usize];
        if std::mem::replace(&mut self.orientation, orientation) != orientation {
            self.system.lock_orientation(orientation);
        }
    }

    pub fn choices_for(&self, game: &'static crate::games::Game) -> crate::sim::Options {
        game.lenient_setup(&self.saves.profile.choices_for(game.id)).options()
    }

    pub fn today(&self) -> Day {
        Day::at(self.system.local_seconds())
    }

    pub const fn is_typing(&self) -> bool {
        #[cfg(own_text_field)]
        return self.typing.is_some();
        #[cfg(not(own_text_field))]
        false
    }

    pub fn give(&mut self, feedback: Feedback, now: f64) {
        let settings = self.saves.profile.settings;
        if settings.vibrates && feedback.vibration_ms > 0 {
            self.system.vibrate(feedback.vibration_ms);
        }
        self.fresh_sounds.retain(|&(_, began)| now - began < SHORTEST_REPEAT_SECONDS);
        for sound in feedback.sounds.into_iter().filter(|_| !settings.muted) {
            if self.fresh_sounds.iter().all(|&(id, _)| id != sound.id()) {
                self.fresh_sounds.push((sound.id(), now));
                self.system.play(sound);
            }
        }
    }

    pub fn export(&mut self) {
        let name = format!("pocket-arcade-{}.json", self.today());
        self.system.export(&name, &self.saves.export());
    }

    pub fn tell_of_troubles(&mut self) {
        for trouble in self.saves.take_troubles() {
            if !self.troubles_told.contains(&trouble) {
                self.troubles_told.push(trouble);
                self.notices.post(Notice::Storage(trouble));
            }
        }
    }
}
