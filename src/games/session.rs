use super::cosmetics_view::CosmeticsView;
use super::{
    Ghost, GhostSample, Hud, Offer, OfferCard, PanelPlaces, Presenter, Preview, Request, Summary,
    online,
};
use crate::audio::Feedback;
use crate::gfx::{CameraTarget, Canvas};
use crate::input::{InputState, Key};
use crate::net::{Move, PredictedState};
use crate::save::{Cosmetics, Pace, Settings, Stat};
use crate::sim::{GameState, Recorder, SEATS, Simulation, Tape, TickInput};
use crate::text::Language;
use crate::ui::Paint;
use egui::{Rect, Ui};
use std::rc::Rc;

#[cfg(commands)]
use super::driver::Scriptable as Playable;
#[cfg(not(commands))]
use crate::sim::Rules as Playable;

/// One run of any game: a simulation, and the presenter that shows it.
pub trait Session {
    fn state(&self) -> &dyn GameState;
    /// Plays a sixtieth of a second, and returns the lifetime counts that it adds one to.
    fn tick(&mut self, held: &mut InputState, feedback: &mut Feedback) -> Vec<Stat>;
    /// Plays an online tick that both devices have confirmed. With no moves, only the animations advance.
    fn tick_online(
        &mut self,
        moves: Option<[Move; SEATS]>,
        held: &mut InputState,
        feedback: &mut Feedback,
    ) -> Vec<Stat>;
    /// A copy of the state to predict from, if these rules can be played online.
    fn predicted_state(&self) -> Option<Rc<dyn PredictedState>>;
    /// Takes the continuation that the summary offers.
    fn continue_run(&mut self, feedback: &mut Feedback);
    /// Plays the tape's next tick or, past its end, advances only the animations.
    fn tick_from_tape(&mut self, tape: &mut Tape, feedback: &mut Feedback);
    fn recorder(&mut self) -> &mut dyn Recorder;
    fn set_cosmetics(&mut self, cosmetics: Cosmetics);
    fn ghost_sample(&self) -> Option<GhostSample>;
    fn draw(&self, overlay: Overlay<'_>, canvas: &mut Canvas<'_>, progress: f32);
    fn camera_target(&self, overlay: Overlay<'_>, progress: f32) -> Option<CameraTarget>;
    fn hud(&self, settings: &Settings, language: Language) -> Hud;
    fn summary(&self, language: Language) -> Summary;
    fn offer(&self, language: Language) -> Option<Offer>;
    fn pick(&mut self, card: usize, feedback: &mut Feedback);
    fn reroll(&mut self, feedback: &mut Feedback);
    fn held_cards(&self, language: Language) -> Vec<OfferCard>;
    fn draw_preview(&mut self, preview: Preview, paint: &Paint, rect: Rect);
    fn panel(&mut self) -> Option<&mut dyn SessionPanel>;
    #[cfg(commands)]
    fn driver(&mut self) -> &mut dyn super::Driver;
}

/// What is drawn beside the session's own state.
#[derive(Clone, Copy, Default)]
pub struct Overlay<'a> {
    /// In an online match, this is drawn in place of the confirmed state.
    pub predicted_state: Option<&'a dyn PredictedState>,
    pub ghost: Option<Ghost>,
}

/// A game's `Panel`, joined to its simulation.
pub trait SessionPanel {
    fn arrange(&mut self, safe: Rect) -> Option<PanelPlaces>;
    fn show(&mut self, ui: &mut Ui) -> Option<Request>;
    fn key(&mut self, key: Key);
    fn pace(&mut self) -> Option<&mut Pace>;
    /// Sends the simulation the order that waits, and tells whether there was one.
    fn apply_pending_order(&mut self, feedback: &mut Feedback) -> bool;
}

/// The one implementation of `Session`, for any rules and presenter.
pub struct GameSession<R: Playable, P> {
    pub(super) simulation: Simulation<R>,
    pub(super) presenter: P,
    cosmetics_view: CosmeticsView,
    #[cfg(commands)]
    pub(super) bot: Option<R::Bot>,
}

pub fn session<R: Playable>(rules: R, presenter: impl Presenter<R>) -> Box<dyn Session> {
    Box::new(GameSession {
        simulation: Simulation::new(rules),
        presenter,
        cosmetics_view: CosmeticsView::default(),
        #[cfg(commands)]
        bot: None,
    })
}

impl<R: Playable, P: Presenter<R>> GameSession<R, P> {
    fn displayed_rules<'a>(&'a self, overlay: Overlay<'a>) -> &'a R {
        if P::ONLINE.is_some()
            && let Some(predicted) = overlay.predicted_state.and_then(online::predicted)
        {
            return predicted;
        }
        self.simulation.rules()
    }

    fn present(
        &mut self,
        events: Vec<R::Event>,
        held: &mut InputState,
        feedback: &mut Feedback,
    ) -> Vec<Stat> {
        let rules = self.simulation.rules();
        self.presenter.react(rules, &events, held, feedback);
        self.cosmetics_view.advance(self.presenter.piece(rules));
        self.presenter.repaint(self.cosmetics_view.colour());
        events
            .into_iter()
            .flat_map(|event| P::counts(rules, event))
            .collect()
    }

    fn apply_and_present(&mut self, order: R::Order, feedback: &mut Feedback) {
        let answer = self
            .simulation
            .advance(TickInput::order(order), &mut Vec::new());
        self.presenter
            .answer(self.simulation.rules(), order, answer, feedback);
        self.presenter.repaint(self.cosmetics_view.colour());
    }
}

impl<R: Playable, P: Presenter<R>> Session for GameSession<R, P> {
    fn state(&self) -> &dyn GameState {
        &self.simulation
    }

    fn tick(&mut self, held: &mut InputState, feedback: &mut Feedback) -> Vec<Stat> {
        let mut events = Vec::new();
        let ticks = match self.presenter.panel() {
            Some(panel) => panel.pace().ticks_per_update(),
            None => 1,
        };
        for _ in 0..ticks {
            let input = self.presenter.input(self.simulation.rules(), held);
            _ = self
                .simulation
                .advance(TickInput::seats(input), &mut events);
        }
        self.present(events, held, feedback)
    }

    fn tick_online(
        &mut self,
        moves: Option<[Move; SEATS]>,
        held: &mut InputState,
        feedback: &mut Feedback,
    ) -> Vec<Stat> {
        let mut events = Vec::new();
        if let Some(online) = P::ONLINE
            && let Some(moves) = moves
        {
            _ = self
                .simulation
                .advance(online.tick_input(moves), &mut events);
        }
        self.present(events, held, feedback)
    }

    fn predicted_state(&self) -> Option<Rc<dyn PredictedState>> {
        Some(P::ONLINE?.predicted_state(self.simulation.rules()))
    }

    fn continue_run(&mut self, feedback: &mut Feedback) {
        if let Some(order) = P::CONTINUE_ORDER {
            self.apply_and_present(order, feedback);
        }
    }

    fn tick_from_tape(&mut self, tape: &mut Tape, feedback: &mut Feedback) {
        let mut events = Vec::new();
        while let Some(mut input) = tape.next::<R>() {
            for order in std::mem::take(&mut input.orders) {
                self.apply_and_present(order, feedback);
            }
            if input.takes_time() {
                _ = self.simulation.advance(input, &mut events);
                break;
            }
        }
        self.present(events, &mut InputState::default(), feedback);
    }

    fn recorder(&mut self) -> &mut dyn Recorder {
        &mut self.simulation
    }

    fn set_cosmetics(&mut self, cosmetics: Cosmetics) {
        self.cosmetics_view.cosmetics = cosmetics;
        self.presenter.repaint(self.cosmetics_view.colour());
    }

    fn ghost_sample(&self) -> Option<GhostSample> {
        self.presenter.ghost_sample(self.simulation.rules())
    }

    fn draw(&self, overlay: Overlay<'_>, canvas: &mut Canvas<'_>, progress: f32) {
        self.presenter
            .draw(self.displayed_rules(overlay), canvas, progress);
        self.cosmetics_view.draw(canvas);
        if let Some(ghost) = overlay.ghost {
            self.presenter.draw_ghost(canvas, ghost);
        }
    }

    fn camera_target(&self, overlay: Overlay<'_>, progress: f32) -> Option<CameraTarget> {
        self.presenter
            .camera_target(self.displayed_rules(overlay), progress)
    }

    fn hud(&self, settings: &Settings, language: Language) -> Hud {
        self.presenter
            .hud(self.simulation.rules(), settings, language)
    }

    fn summary(&self, language: Language) -> Summary {
        self.presenter.summary(self.simulation.rules(), language)
    }

    fn offer(&self, language: Language) -> Option<Offer> {
        self.presenter.offer(self.simulation.rules(), language)
    }

    fn pick(&mut self, card: usize, feedback: &mut Feedback) {
        if let Some(order) = P::PICK {
            self.apply_and_present(order(card), feedback);
        }
    }

    fn reroll(&mut self, feedback: &mut Feedback) {
        if let Some(order) = P::REROLL {
            self.apply_and_present(order, feedback);
        }
    }

    fn held_cards(&self, language: Language) -> Vec<OfferCard> {
        self.presenter.held_cards(self.simulation.rules(), language)
    }

    fn draw_preview(&mut self, preview: Preview, paint: &Paint, rect: Rect) {
        self.presenter
            .draw_preview(self.simulation.rules(), preview, paint, rect);
    }

    fn panel(&mut self) -> Option<&mut dyn SessionPanel> {
        self.presenter.panel()?;
        Some(self)
    }

    #[cfg(commands)]
    fn driver(&mut self) -> &mut dyn super::Driver {
        self
    }
}

impl<R: Playable, P: Presenter<R>> SessionPanel for GameSession<R, P> {
    fn arrange(&mut self, safe: Rect) -> Option<PanelPlaces> {
        Some(self.presenter.panel()?.arrange(safe))
    }

    fn show(&mut self, ui: &mut Ui) -> Option<Request> {
        self.presenter.panel()?.show(self.simulation.rules(), ui)
    }

    fn key(&mut self, key: Key) {
        if let Some(panel) = self.presenter.panel() {
            panel.key(self.simulation.rules(), key);
        }
    }

    fn pace(&mut self) -> Option<&mut Pace> {
        Some(self.presenter.panel()?.pace())
    }

    fn apply_pending_order(&mut self, feedback: &mut Feedback) -> bool {
        let Some(order) = self.presenter.panel().and_then(|panel| panel.take_order()) else {
            return false;
        };
        self.apply_and_present(order, feedback);
        true
    }
}
