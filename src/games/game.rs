use super::{Entry, Guide, Learning, Picture, Room};
use crate::audio::Feedback;
use crate::audio::music::Tune;
use crate::controls::{Hands, Key, Scheme};
use crate::gfx::{Canvas, Sprite};
use crate::save::Feats;
use crate::sim::{Setup, SetupError, Status};
use crate::ui::hud::Gauge;
use crate::ui::touch_controls::Trigger;
use crate::ui::{Button, Language, Overlay, Text};
use egui::{Color32, Rect, Vec2};

/// All that the shell knows of a game before it is played.
pub trait Game: Sync {
    fn id(&self) -> &'static str;
    fn title(&self) -> Text;

    /// Its own options, beside seed, level and difficulty.
    fn options(&self) -> &'static [&'static str] {
        &[]
    }
    fn start(&self, setup: &Setup) -> Result<Box<dyn Session>, SetupError>;
    fn resume(&self, setup: &Setup, snapshot: &str) -> Option<Box<dyn Session>>;
    fn describe(&self, setup: &Setup, language: Language) -> String;

    /// Setups with different boards keep separate best scores.
    fn board(&self, _: &Setup) -> &'static str {
        ""
    }
    fn level_phrase(&self) -> Text {
        crate::ui::text::shell::LEVEL_NUMBER
    }
    /// Whether a line of a script is an order, in a game that takes orders.
    #[cfg(commands)]
    fn check_order(&self, _line: &str) -> Option<Result<(), String>> {
        None
    }

    fn draw_cover(&self, overlay: &mut Overlay<'_>, rect: Rect, setup: &Setup);
    fn draw_preview(&self, overlay: &mut Overlay<'_>, rect: Rect, setup: &Setup) {
        self.draw_cover(overlay, rect, setup);
    }
    fn guide(&self) -> &'static Guide;

    fn can_seat_two(&self) -> bool {
        false
    }

    /// The ways from its card on home to screens of its own.
    fn doors(&self) -> &'static [Door] {
        &[]
    }
    /// The one that a result offers in place of the best scores.
    fn door_behind(&self, _: &Setup) -> Option<&'static Door> {
        None
    }
    /// What a run is measured against, if it stands outside the best scores.
    fn goal(&self, _: &Setup, _: &Feats) -> Option<(Text, u32)> {
        None
    }
    /// The run that follows a won run of one level.
    fn sequel(&self, _: &Setup) -> Option<Setup> {
        None
    }
    /// Some words and a code that lead another player to this setup, with its `beat` as the score to beat.
    fn invitation(&self, _: &Setup, _: Language) -> Option<(String, String)> {
        None
    }
    fn read_link(&self, _message: &str) -> Result<Setup, LinkFault> {
        Err(LinkFault::NotALink)
    }

    fn choices_height(&self) -> f32;
    fn show_choices(&self, overlay: &mut Overlay<'_>, rect: Rect, setup: &mut Setup);
}

/// One run of a game: its rules, and the picture and sound of them.
pub trait Session {
    fn status(&self) -> Status;
    fn state_json(&self) -> String;
    fn snapshot(&self) -> String;
    fn scheme(&self) -> Scheme;
    fn seats(&self) -> usize {
        1
    }
    /// Plays one tick. Once there is an outcome, only the effects go on.
    fn tick(&mut self, hands: &mut Hands, feedback: &mut Feedback);
    /// Plays one tick with the game's bot at the controls.
    #[cfg(commands)]
    fn tick_by_bot(&mut self);
    #[cfg(commands)]
    fn obey(&mut self, _order: &str) -> Result<(), String> {
        Ok(())
    }
    fn tune(&self) -> &'static Tune;
    fn learning(&self, lesson: usize) -> Learning;

    fn next_level(&mut self) {}
    /// Whether a win ends the run.
    fn is_one_level(&self) -> bool {
        false
    }
    fn note_feats(&self, _: &mut Feats) {}
    fn medals(&self, _: Language) -> Vec<Medal> {
        Vec::new()
    }
    /// What the level's card presents as new.
    fn newcomer(&self) -> Option<Entry> {
        None
    }
    fn can_revive(&self) -> bool {
        false
    }
    fn revive(&mut self, _: &mut Feedback) {}
    fn is_revived(&self) -> bool {
        false
    }

    /// A game that is not steered lays out its own field and controls, and takes each key as it is pressed.
    fn arrange(&mut self, _safe: Rect) {}
    fn own_field(&self) -> Option<Rect> {
        None
    }
    /// A hint goes at the top of it.
    fn own_hint_area(&self) -> Option<Rect> {
        None
    }
    fn show_own_controls(&mut self, _: &mut Overlay<'_>) -> Option<Request> {
        None
    }
    fn key(&mut self, _: Key, _: &mut Feedback) {}
    /// Such a key keeps its meaning in this game, whatever the player has bound to it.
    fn reserves(&self, _: Key) -> bool {
        false
    }

    fn field_size(&self) -> Vec2;
    /// `progress` is how far the clock has run from the last tick towards the next.
    fn draw(&self, canvas: &mut Canvas<'_>, progress: f32);
    fn gauges(&self) -> Vec<Gauge> {
        Vec::new()
    }
    fn trigger(&self, _seat: usize) -> Trigger {
        Trigger { readiness: 1.0, special_shots: 0, colour: Color32::WHITE }
    }
    /// A picture, drawn by the tick, that waits for Start in place of the first level's card.
    fn opening(&self) -> Option<fn(&mut Canvas<'_>, u32)> {
        None
    }
    /// Words across the field while play goes on, and how far through its showing they are.
    fn banner(&self, _: Language) -> Option<(String, f32)> {
        None
    }
    fn ending_seconds(&self) -> f64 {
        1.1
    }
    /// In a game that keeps a best time, how long the level just won took.
    fn winning_ticks(&self) -> Option<u32> {
        None
    }
    fn level_name(&self, language: Language) -> String;
    fn tally(&self) -> Vec<TallyRow>;
}

/// What a game's own controls may ask of the shell.
#[derive(Clone, Copy)]
pub enum Request {
    Pause,
    ToggleSound,
    SwitchLanguage,
}

pub struct Door {
    pub button: Button,
    pub open: fn() -> Box<dyn Room>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkFault {
    NotALink,
    TooLarge,
    Cut,
    Altered,
    Newer,
}

pub struct Medal {
    pub icon: Sprite,
    pub name: String,
    pub is_won: bool,
}

pub enum Detail {
    Times(u32),
    Number(u32),
    Words(String),
    Ticks(u32),
}

pub struct TallyRow {
    pub picture: Picture,
    pub name: Text,
    pub detail: Detail,
    pub points: u32,
}

impl TallyRow {
    pub fn of(icon: Sprite, name: Text, detail: Detail, points: u32) -> Self {
        Self { picture: vec![(icon, Color32::WHITE)], name, detail, points }
    }
}
