use super::{Entry, Guide, Learning, Picture, Room};
use crate::audio::Feedback;
use crate::audio::music::Tune;
use crate::gfx::{Canvas, Sprite};
use crate::input::{InputState, Key, Scheme};
use crate::save::Stats;
use crate::sim::{Setup, SetupError, Status};
use crate::text::{Language, Text};
use crate::ui::hud::Gauge;
use crate::ui::touch_controls::Trigger;
use crate::ui::{Button, Overlay};
use egui::{Color32, Rect, Vec2};

pub trait Game: Sync {
    fn id(&self) -> &'static str;
    fn title(&self) -> Text;

    fn options(&self) -> &'static [&'static str] {
        &[]
    }
    fn start(&self, setup: &Setup) -> Result<Box<dyn Session>, SetupError>;
    fn resume(&self, setup: &Setup, snapshot: &str) -> Option<Box<dyn Session>>;
    fn describe(&self, setup: &Setup, language: Language) -> String;

    fn board(&self, _: &Setup) -> &'static str {
        ""
    }
    fn level_phrase(&self) -> Text {
        crate::text::common::LEVEL_NUMBER
    }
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

    fn doors(&self) -> &'static [Door] {
        &[]
    }
    fn door_behind(&self, _: &Setup) -> Option<&'static Door> {
        None
    }
    fn goal(&self, _: &Setup, _: &Stats) -> Option<(Text, u32)> {
        None
    }
    fn sequel(&self, _: &Setup) -> Option<Setup> {
        None
    }
    fn invitation(&self, _: &Setup, _: Language) -> Option<(String, String)> {
        None
    }
    fn read_link(&self, _message: &str) -> Result<Setup, LinkFault> {
        Err(LinkFault::NotALink)
    }

    fn choices_height(&self) -> f32;
    fn show_choices(&self, overlay: &mut Overlay<'_>, rect: Rect, setup: &mut Setup);
}

pub trait Session {
    fn status(&self) -> Status;
    fn state_json(&self) -> String;
    fn snapshot(&self) -> String;
    fn scheme(&self) -> Scheme;
    fn seats(&self) -> usize {
        1
    }
    fn tick(&mut self, input: &mut InputState, feedback: &mut Feedback);
    #[cfg(commands)]
    fn tick_by_bot(&mut self);
    #[cfg(commands)]
    fn obey(&mut self, _order: &str) -> Result<(), String> {
        Ok(())
    }
    fn tune(&self) -> &'static Tune;
    fn learning(&self, lesson: usize) -> Learning;

    fn next_level(&mut self) {}
    fn is_one_level(&self) -> bool {
        false
    }
    fn note_stats(&self, _: &mut Stats) {}
    fn medals(&self, _: Language) -> Vec<Medal> {
        Vec::new()
    }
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

    fn arrange(&mut self, _safe: Rect) {}
    fn own_field(&self) -> Option<Rect> {
        None
    }
    fn own_hint_area(&self) -> Option<Rect> {
        None
    }
    fn show_own_controls(&mut self, _: &mut Overlay<'_>) -> Option<Request> {
        None
    }
    fn key(&mut self, _: Key, _: &mut Feedback) {}
    fn reserves(&self, _: Key) -> bool {
        false
    }

    fn field_size(&self) -> Vec2;
    fn draw(&self, canvas: &mut Canvas<'_>, progress: f32);
    fn gauges(&self) -> Vec<Gauge> {
        Vec::new()
    }
    fn trigger(&self, _seat: usize) -> Trigger {
        Trigger { readiness: 1.0, special_shots: 0, colour: Color32::WHITE }
    }
    fn opening(&self) -> Option<fn(&mut Canvas<'_>, u32)> {
        None
    }
    fn banner(&self, _: Language) -> Option<(String, f32)> {
        None
    }
    fn ending_seconds(&self) -> f64 {
        1.1
    }
    fn winning_ticks(&self) -> Option<u32> {
        None
    }
    fn level_name(&self, language: Language) -> String;
    fn tally(&self) -> Vec<TallyRow>;
}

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
