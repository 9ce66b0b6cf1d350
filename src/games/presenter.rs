use super::{Hint, Offer, OfferCard, Online, Preview, Summary};
use crate::audio::Feedback;
use crate::audio::music::Music;
use crate::gfx::{CameraTarget, Canvas};
use crate::input::{InputState, Key, Scheme};
use crate::save::{Pace, Settings, Stat};
use crate::sim::{Direction, Rules};
use crate::text::Language;
use crate::ui::Paint;
use crate::ui::hud::Gauge;
use crate::ui::touch_controls::FireButton;
use egui::{Color32, Pos2, Rect, Ui, Vec2};

pub type Answer<R> = Result<(), <R as Rules>::Refusal>;

/// A game's picture, sound and words. A presenter reads the rules, and has no way to change them.
pub trait Presenter<R: Rules>: 'static {
    /// The order that goes on from a result, where the summary offers that.
    const CONTINUE_ORDER: Option<R::Order> = None;
    /// The order that takes a card of the offer.
    const PICK: Option<fn(usize) -> R::Order> = None;
    /// The order that deals the offer again.
    const REROLL: Option<R::Order> = None;
    const ONLINE: Option<&'static Online<R>> = None;

    /// What each seat holds for the coming tick.
    fn input(&mut self, rules: &R, held: &InputState) -> R::Input;
    /// Called after each sixtieth of a second in play.
    fn react(
        &mut self,
        rules: &R,
        events: &[R::Event],
        held: &mut InputState,
        feedback: &mut Feedback,
    );
    /// Called after each order, with whether the rules accepted it.
    fn answer(&mut self, _: &R, _: R::Order, _: Answer<R>, _: &mut Feedback) {}
    /// The lifetime counts that an event adds one to.
    fn counts(rules: &R, event: R::Event) -> Vec<Stat>;
    /// `progress` is the share of the next tick that has gone by.
    fn draw(&self, rules: &R, canvas: &mut Canvas<'_>, progress: f32);
    /// A game that gives a target has its field fill the screen, and must draw over all of `Canvas::visible`.
    fn camera_target(&self, _: &R, _progress: f32) -> Option<CameraTarget> {
        None
    }
    fn hud(&self, rules: &R, settings: &Settings, language: Language) -> Hud;
    fn summary(&self, rules: &R, language: Language) -> Summary;
    fn offer(&self, _: &R, _: Language) -> Option<Offer> {
        None
    }
    /// The cards of the parts that the player holds.
    fn held_cards(&self, _: &R, _: Language) -> Vec<OfferCard> {
        Vec::new()
    }
    fn draw_preview(&mut self, _: &R, _: Preview, _: &Paint, _: Rect) {}
    fn panel(&mut self) -> Option<&mut dyn Panel<R>> {
        None
    }
    /// Where the player's own piece is drawn, for its trail.
    fn piece(&self, _: &R) -> Option<Pos2> {
        None
    }
    /// Sets the colour of the player's piece. `None` restores its usual one.
    fn repaint(&mut self, _: Option<Color32>) {}
    /// Returns `None` unless the run can leave a ghost.
    fn ghost_sample(&self, _: &R) -> Option<GhostSample> {
        None
    }
    /// Called after `draw`, on the same canvas.
    fn draw_ghost(&self, _: &mut Canvas<'_>, _: Ghost) {}
}

#[derive(Clone, Copy)]
pub struct GhostSample {
    /// In tiles, as the published state gives it.
    pub place: Pos2,
    /// How many things the player has done, such as gems taken.
    pub done: u32,
}

#[derive(Clone, Copy)]
pub struct Ghost {
    /// In tiles.
    pub place: Pos2,
    pub facing: Direction,
}

/// What the app shows around the field at this moment: controls, gauges, hints and music.
pub struct Hud {
    pub field_size: Vec2,
    /// The field is upright, fills what the controls leave, and is turned on a wide screen.
    pub turns: bool,
    pub scheme: Scheme,
    /// The state of the fire button, for each person at this device.
    pub fire_buttons: Vec<FireButton>,
    pub gauges: Vec<Gauge>,
    /// Shown in place of the score.
    pub figure: Option<Gauge>,
    pub banner: Option<Banner>,
    pub hints: Vec<Hint>,
    pub music: Music,
    /// Under 1 during hit-stop and slow motion, which delay ticks and change no rule.
    pub speed: f32,
}

/// Words across the field.
pub struct Banner {
    pub words: String,
    /// Runs from 0 when the banner appears to 1 when it goes.
    pub progress: f32,
}

impl Hud {
    /// One person with a pad, and nothing else to show.
    pub fn new(field_size: Vec2, music: Music) -> Self {
        Self {
            field_size,
            turns: false,
            scheme: Scheme::Pad,
            fire_buttons: vec![FireButton::READY],
            gauges: Vec::new(),
            figure: None,
            banner: None,
            hints: Vec::new(),
            music,
            speed: 1.0,
        }
    }

    /// The field's size as it is drawn in this room.
    pub fn size_for(&self, room: Rect) -> Vec2 {
        if self.turns && room.aspect_ratio() > 1.0 {
            self.field_size.yx()
        } else {
            self.field_size
        }
    }
}

/// Controls of a game's own, in place of the pad, the fire button and the gauges.
pub trait Panel<R: Rules> {
    fn arrange(&mut self, safe: Rect) -> PanelPlaces;
    fn show(&mut self, rules: &R, ui: &mut Ui) -> Option<Request>;
    fn key(&mut self, rules: &R, key: Key);
    /// The order that the player gave during `show` or `key`, if any.
    fn take_order(&mut self) -> Option<R::Order>;
    /// The game's speed, which is saved with a suspended run.
    fn pace(&mut self) -> &mut Pace;
}

#[derive(Clone, Copy)]
pub struct PanelPlaces {
    pub field: Rect,
    pub hint: Option<Rect>,
}

/// What a panel offers, but only the app can do.
#[derive(Clone, Copy)]
pub enum Request {
    Pause,
    ToggleSound,
}
