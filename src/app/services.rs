use super::diagnostics::Diagnostics;
use super::invitations::StoredInvitation;
use super::languages::Languages;
use super::notice::{Notice, Notices};
use super::quick_losses::QuickLosses;
use super::saves::Saves;
use crate::audio::Feedback;
use crate::audio::music::{Ambience, Music};
use crate::input::ControlPreferences;
use crate::save::{Hand, MAX_VOLUME, Motion, Orientation, Settings, StorageProblem};
use crate::sim::Day;
use crate::sim::Random;
use crate::system::{Document, System};

/// A sound that repeats faster than this is heard as a buzz.
const MIN_REPEAT_SECONDS: f64 = 0.09;

struct RecentSound {
    id: usize,
    started_at: f64,
}

/// What every screen may use: the system, the saves, the notices and the language.
pub struct Services {
    pub system: Box<dyn System>,
    pub saves: Saves,
    pub notices: Notices,
    pub languages: Languages,
    /// The invitation whose connection is open in this window.
    pub invitation: Option<StoredInvitation>,
    /// None while the switch in About is off.
    pub diagnostics: Option<Diagnostics>,
    /// Seconds since the last frame.
    pub elapsed: f64,
    /// The time of the latest event or frame.
    pub now: f64,
    pub quick_losses: QuickLosses,
    /// The kind of file that was last asked for or written.
    pub document: Document,
    pub system_prefers_reduced_motion: bool,
    pub expects_touch: bool,
    ambience: Ambience,
    pitch_random: Random,
    orientation: Orientation,
    reported_problems: Vec<StorageProblem>,
    recent_sounds: Vec<RecentSound>,
}

impl Services {
    pub fn new(system: Box<dyn System>) -> Self {
        Self {
            languages: Languages::new(&system.locale()),
            system_prefers_reduced_motion: system.prefers_reduced_motion(),
            expects_touch: system.expects_touch(),
            ambience: Ambience::default(),
            pitch_random: Random::new(0),
            orientation: Orientation::Free,
            saves: Saves::open(system.storage(), system.worker()),
            system,
            notices: Notices::default(),
            invitation: None,
            diagnostics: None,
            elapsed: 0.0,
            now: 0.0,
            quick_losses: QuickLosses::default(),
            document: Document::Backup,
            reported_problems: Vec::new(),
            recent_sounds: Vec::new(),
        }
    }

    pub const fn settings(&self) -> &Settings {
        &self.saves.profile.settings
    }

    pub fn toggle_sound(&mut self) {
        let settings = &mut self.saves.profile.settings;
        settings.muted = !settings.muted;
        self.saves.save_changes();
        self.system.silence();
    }

    pub fn is_motion_reduced(&self) -> bool {
        match self.settings().motion {
            Motion::FollowSystem => self.system_prefers_reduced_motion,
            chosen => chosen == Motion::Reduced,
        }
    }

    pub fn control_preferences(&self) -> ControlPreferences {
        let Settings {
            hand,
            control_size,
            control_height,
            pad_floats,
            ..
        } = *self.settings();
        ControlPreferences {
            is_left_handed: hand == Hand::Left,
            size: control_size.row().steps_from_default,
            height: control_height.row().steps_from_default,
            floats: pad_floats,
        }
    }

    pub fn update_audio_and_orientation(&mut self, wanted: Option<Music>, is_visible: bool) {
        let Settings {
            muted,
            music,
            effects,
            orientation,
            ..
        } = *self.settings();
        let volume = |step: u32| {
            if is_visible && !muted {
                step.min(MAX_VOLUME) as f32 / MAX_VOLUME as f32
            } else {
                0.0
            }
        };
        let music_volume = volume(music);
        let ambience = Ambience {
            music: wanted.filter(|_| music_volume > 0.0),
            music_volume,
            effects_volume: volume(effects),
        };
        if self.ambience != ambience {
            self.ambience = ambience;
            self.system.set_ambience(ambience);
        }
        if self.orientation != orientation {
            self.orientation = orientation;
            self.system.lock_orientation(orientation);
        }
    }

    pub fn today(&self) -> Day {
        Day::at(self.system.local_seconds())
    }

    pub fn play_feedback(&mut self, feedback: Feedback, now: f64) {
        let settings = &self.saves.profile.settings;
        if settings.vibrates && feedback.vibration_ms > 0 {
            self.system.vibrate(feedback.vibration_ms);
        }
        self.recent_sounds
            .retain(|recent| now - recent.started_at < MIN_REPEAT_SECONDS);
        if settings.muted {
            return;
        }
        for cue in feedback.sounds {
            let id = cue.sound.id();
            if self.recent_sounds.iter().all(|recent| recent.id != id) {
                self.recent_sounds.push(RecentSound {
                    id,
                    started_at: now,
                });
                let amount = self.pitch_random.below(201) as f32 / 100.0 - 1.0;
                self.system.play(cue.varied_by(amount));
            }
        }
    }

    pub fn export(&mut self) {
        let export = self.saves.export();
        if export.runs_left_out > 0 {
            self.notices
                .post(Notice::LeftOutOfExport(export.runs_left_out));
        }
        self.save_file(
            Document::Backup,
            &format!("pocket-arcade-{}.json", self.today()),
            &export.text,
        );
    }

    pub fn save_file(&mut self, document: Document, name: &str, text: &str) {
        self.document = document;
        self.system.export(name, text);
    }

    pub fn pick(&mut self, document: Document) {
        self.document = document;
        self.system.pick_import(document);
    }

    pub fn report_storage_problems(&mut self) {
        for problem in self.saves.take_storage_problems() {
            if !self.reported_problems.contains(&problem) {
                self.reported_problems.push(problem);
                self.notices.post(Notice::Storage(problem));
            }
        }
    }
}
