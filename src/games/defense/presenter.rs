use super::build_panel::BuildPanel;
use super::guide::{self, BOSSES, KILLS};
use super::rules::tuning::BOSS_WARNING_TICKS;
use super::rules::{EnemyKind, Event, Order, Siege, WaveKind, WaveState};
use super::view::View;
use super::{campaign, sounds, summary, words};
use crate::audio::Feedback;
use crate::games::presenter::Answer;
use crate::games::{Banner, Hud, Panel, PanelPlaces, Presenter, Request, Summary};
use crate::gfx::Canvas;
use crate::input::{InputState, Key};
use crate::save::{Pace, Settings, Stat};
use crate::text::{Language, Text};
use egui::{Rect, Ui};

const BANNER_TICKS: u32 = 90;

/// Only Endless offers a revival, and only the campaign gives stars.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SiegeKind {
    Endless,
    Campaign,
    Daily,
}

pub struct SiegePresenter {
    title: Text,
    kind: SiegeKind,
    newcomer: Option<EnemyKind>,
    view: View,
    combat_sounds: sounds::CombatSounds,
    panel: BuildPanel,
}

impl SiegePresenter {
    pub fn new(siege: &Siege, title: Text, kind: SiegeKind) -> Self {
        let newcomer = match siege.campaign {
            Some(map) if kind == SiegeKind::Campaign && siege.tick == 0 => {
                campaign::new_enemy(map.level)
            }
            _ => None,
        };
        Self {
            title,
            kind,
            newcomer,
            view: View::default(),
            combat_sounds: sounds::CombatSounds::default(),
            panel: BuildPanel::new(siege),
        }
    }

    const fn speed(&self) -> u32 {
        self.panel.pace.ticks_per_update()
    }

    fn banner(&self, siege: &Siege, language: Language) -> Option<Banner> {
        let WaveState::Coming { age, .. } = siege.wave_state else {
            return None;
        };
        let ticks = if siege.wave().kind() == WaveKind::Boss {
            BOSS_WARNING_TICKS
        } else {
            BANNER_TICKS
        };
        if age >= ticks || self.speed() == 0 {
            return None;
        }
        let progress = age as f32 / ticks as f32;
        Some(Banner {
            words: words::wave(siege.wave(), language),
            progress,
        })
    }
}

impl Presenter<Siege> for SiegePresenter {
    const CONTINUE_ORDER: Option<Order> = Some(Order::Revive);

    fn input(&mut self, _: &Siege, _: &InputState) {}

    fn react(
        &mut self,
        siege: &Siege,
        events: &[Event],
        _: &mut InputState,
        feedback: &mut Feedback,
    ) {
        self.view.advance(siege, events, self.speed());
        self.panel.advance(siege);
        self.combat_sounds
            .handle_events(events, self.panel.board(), feedback);
    }

    fn answer(&mut self, _: &Siege, order: Order, answer: Answer<Siege>, feedback: &mut Feedback) {
        sounds::play_order(order, answer.is_ok(), feedback);
        self.panel.handle_result(order, answer);
        if answer.is_ok() {
            self.view.event_effects.show_order(order);
        }
    }

    fn counts(_: &Siege, event: Event) -> Vec<Stat> {
        match event {
            Event::Killed { kind, .. } if kind.row().is_boss => vec![KILLS, BOSSES],
            Event::Killed { .. } => vec![KILLS],
            _ => Vec::new(),
        }
    }

    fn draw(&self, siege: &Siege, canvas: &mut Canvas<'_>, progress: f32) {
        let lag = if siege.is_over() {
            0.0
        } else {
            (1.0 - progress) * self.speed() as f32
        };
        self.view.draw(canvas, siege, self.panel.focus(siege), lag);
    }

    fn hud(&self, siege: &Siege, _: &Settings, language: Language) -> Hud {
        Hud {
            fire_buttons: Vec::new(),
            banner: self.banner(siege, language),
            hints: guide::hints(siege),
            ..Hud::new(self.panel.board().size(), sounds::music(siege))
        }
    }

    fn summary(&self, siege: &Siege, language: Language) -> Summary {
        let twist = siege.campaign.and_then(|campaign| campaign.twist);
        let title = match twist {
            Some(twist) => words::twist(twist, language),
            None => self.title.translate(language).to_owned(),
        };
        let newcomer = self.newcomer.map(guide::enemy_entry);
        Summary {
            newcomer,
            ..summary::of(siege, self.kind, title, language)
        }
    }

    fn panel(&mut self) -> Option<&mut dyn Panel<Siege>> {
        Some(self)
    }
}

impl Panel<Siege> for SiegePresenter {
    fn arrange(&mut self, safe: Rect) -> PanelPlaces {
        let places = self.panel.arrange(safe);
        self.view.event_effects.set_board(self.panel.board());
        places
    }

    fn show(&mut self, siege: &Siege, ui: &mut Ui) -> Option<Request> {
        self.panel.show(ui, siege)
    }

    fn key(&mut self, siege: &Siege, key: Key) {
        self.panel.order = self.panel.handle_key(key, siege);
    }

    fn take_order(&mut self) -> Option<Order> {
        self.panel.order.take()
    }

    fn pace(&mut self) -> &mut Pace {
        &mut self.panel.pace
    }
}
