use super::build_panel::BuildPanel;
use super::content::MapName;
use super::guide::{BOSSES, KILLS, TOP_KINDS};
use super::rules::tuning::{BOSS_WARNING_TICKS, TOP_LEVEL};
use super::rules::{Event, Order, Siege, TowerKind, WaveKind, WaveState};
use super::view::View;
use super::{sounds, words};
use crate::audio::{Feedback, music};
use crate::games::presenter::Answer;
use crate::games::{Continuation, Detail, Hint, Hud, Panel, PanelPlaces, Presenter, Request, Summary, TallyRow};
use crate::gfx::Canvas;
use crate::gfx::sprites::{common, defense as sprites};
use crate::input::{InputState, Key, Scheme};
use crate::save::{Settings, Stat};
use crate::sim::Mode;
use crate::text::{Language, defense as text};
use egui::{Rect, Ui};

const BANNER_TICKS: u32 = 90;

pub struct SiegePresenter {
    map: MapName,
    offers_revival: bool,
    view: View,
    combat_sounds: sounds::CombatSounds,
    panel: BuildPanel,
}

impl SiegePresenter {
    pub fn new(siege: &Siege, map: MapName, mode: Mode) -> Self {
        let (view, combat_sounds) = Default::default();
        Self { map, offers_revival: mode != Mode::Daily, view, combat_sounds, panel: BuildPanel::new(siege) }
    }

    fn banner(&self, siege: &Siege, language: Language) -> Option<(String, f32)> {
        let WaveState::Coming { age, .. } = siege.wave_state else { return None };
        let ticks = if siege.wave().kind() == WaveKind::Boss { BOSS_WARNING_TICKS } else { BANNER_TICKS };
        (age < ticks && self.speed() > 0).then(|| (words::wave(siege.wave(), language), age as f32 / ticks as f32))
    }
}

impl Presenter<Siege> for SiegePresenter {
    const CARRY_ON: Option<Order> = Some(Order::Revive);

    fn input(&mut self, _: &Siege, _: &InputState) {}

    fn react(&mut self, siege: &Siege, events: &[Event], _: &mut InputState, feedback: &mut Feedback) {
        self.view.advance(siege, events, self.speed());
        self.panel.advance(siege);
        self.combat_sounds.hear(events, feedback);
    }

    fn answer(&mut self, _: &Siege, order: Order, answer: Answer<Siege>, feedback: &mut Feedback) {
        sounds::answer(order, answer.is_ok(), feedback);
        self.panel.hear(order, answer);
        if answer.is_ok() {
            self.view.event_effects.mark(order);
        }
    }

    fn counts(_: &Siege, event: Event) -> &'static [Stat] {
        match event {
            Event::Killed { kind, .. } if kind.row().is_a_boss => &[KILLS, BOSSES],
            Event::Killed { .. } => &[KILLS],
            _ => &[],
        }
    }

    fn draw(&self, siege: &Siege, canvas: &mut Canvas<'_>, progress: f32) {
        let lag = if siege.lives > 0 { (1.0 - progress) * self.speed() as f32 } else { 0.0 };
        self.view.draw(canvas, siege, self.panel.selection(siege), lag);
    }

    fn hud(&self, siege: &Siege, _: &Settings, language: Language) -> Hud {
        let is_a_boss_fight =
            matches!(siege.wave_state, WaveState::Coming { .. }) && siege.wave().kind() == WaveKind::Boss;
        let (has_built, has_begun) = (!siege.towers.is_empty(), siege.wave_state != WaveState::Waiting);
        Hud {
            figure: None,
            field_size: self.panel.board().size(),
            scheme: Scheme::Pad,
            triggers: Vec::new(),
            gauges: Vec::new(),
            banner: self.banner(siege, language),
            hints: vec![
                Hint::task(
                    "build",
                    [text::LEARN_BUILD_TOUCH, text::LEARN_BUILD_KEYS, text::LEARN_BUILD_PAD],
                    has_built,
                ),
                Hint::task("wave", [text::LEARN_WAVE_TOUCH, text::LEARN_WAVE_KEYS, text::LEARN_WAVE_PAD], has_begun),
                Hint::fact("upgrade", [text::LEARN_UPGRADE; 3], siege.waves_cleared >= 1),
                Hint::fact(
                    "mix",
                    [text::LEARN_MIX, text::LEARN_MIX_KEYS, text::LEARN_MIX_PAD],
                    siege.waves_cleared >= 2,
                ),
            ],
            tune: if is_a_boss_fight { &music::BOSS } else { &sounds::TUNE },
        }
    }

    fn summary(&self, siege: &Siege, language: Language) -> Summary {
        let tally = vec![
            TallyRow::of(common::FLAG, text::WAVE_REACHED, Detail::Number(siege.wave), siege.wave_points()),
            TallyRow::of(sprites::NORMAL.frame(0), text::KILLS, Detail::Times(siege.kills), siege.kill_points),
        ];
        let is_at_the_top =
            |kind: &TowerKind| siege.towers.iter().any(|tower| tower.kind == *kind && tower.level >= TOP_LEVEL);
        Summary {
            bests: vec![(TOP_KINDS, TowerKind::ALL.into_iter().filter(is_at_the_top).count() as u32)],
            continuation: (self.offers_revival && siege.can_revive()).then_some(Continuation::Revive),
            is_revived: siege.is_revived,
            ..Summary::new(self.map.row().title.say(language).to_owned(), tally)
        }
    }

    fn panel(&mut self) -> Option<&mut dyn Panel<Siege>> {
        Some(self)
    }
}

impl Panel<Siege> for SiegePresenter {
    fn arrange(&mut self, safe: Rect) -> PanelPlaces {
        let places = self.panel.arrange(safe);
        self.view.event_effects.turn(self.panel.board());
        places
    }

    fn show(&mut self, siege: &Siege, ui: &mut Ui) -> Option<Request> {
        self.panel.show(ui, siege)
    }

    fn key(&mut self, siege: &Siege, key: Key) {
        self.panel.order = self.panel.key(key, siege);
    }

    fn take_order(&mut self) -> Option<Order> {
        self.panel.order.take()
    }

    fn speed(&self) -> u32 {
        self.panel.ticks_at_a_time()
    }
}
