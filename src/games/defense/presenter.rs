use super::build_panel::BuildPanel;
use super::rules::tuning::{BOSS_WARNING_TICKS, TOP_LEVEL};
use super::rules::{EnemyKind, Event, Order, Siege, TowerKind, WaveKind, WaveState};
use super::view::View;
use super::{sounds, words};
use crate::audio::Feedback;
use crate::audio::music::{self, Tune};
use crate::games::{Detail, Learning, Request, Session, TallyRow};
use crate::gfx::Canvas;
use crate::gfx::sprites::{common, defense as sprites};
use crate::input::{InputState, Key, Scheme};
use crate::save::Stats;
use crate::sim::{self, Rules, Status};
use crate::text::defense as text;
use crate::text::{Language, Text};
use crate::ui::Overlay;
use egui::{Rect, Vec2};

const BANNER_TICKS: u32 = 90;

pub struct SiegePresenter {
    siege: Siege,
    map_name: Text,
    view: View,
    combat_sounds: sounds::CombatSounds,
    build_panel: BuildPanel,
    #[cfg(commands)]
    bot: super::bot::Bot,
}

impl SiegePresenter {
    pub fn new(siege: Siege, map_name: Text) -> Self {
        Self {
            #[cfg(commands)]
            bot: super::bot::Bot::new(siege.seed, super::bot::MIX),
            build_panel: BuildPanel::new(&siege),
            siege,
            map_name,
            view: View::default(),
            combat_sounds: sounds::CombatSounds::default(),
        }
    }

    fn give(&mut self, order: Order, feedback: &mut Feedback) {
        let result = self.siege.apply(order);
        sounds::answer(order, result.is_ok(), feedback);
        self.build_panel.hear(order, result);
        if result.is_ok() {
            self.view.event_effects.mark(order);
        }
    }
}

impl Session for SiegePresenter {
    fn status(&self) -> Status {
        self.siege.status()
    }

    fn state_json(&self) -> String {
        sim::state_json(&self.siege)
    }

    fn snapshot(&self) -> String {
        sim::snapshot(&self.siege)
    }

    fn scheme(&self) -> Scheme {
        Scheme::Pad
    }

    fn tick(&mut self, _: &mut InputState, feedback: &mut Feedback) {
        let mut events: Vec<Event> = Vec::new();
        (0..self.build_panel.ticks_at_a_time()).for_each(|_| self.siege.step((), &mut events));
        self.view.advance(&self.siege, &events, self.build_panel.ticks_at_a_time());
        self.build_panel.advance(&self.siege);
        self.combat_sounds.hear(&events, feedback);
        for event in events {
            if let Event::Killed { kind, .. } = event {
                feedback.deeds.push("kills");
                feedback.deeds.extend((kind == EnemyKind::Boss).then_some("bosses"));
            }
        }
    }

    fn tune(&self) -> &'static Tune {
        let is_under_way = matches!(self.siege.wave_state, WaveState::Coming { .. });
        if is_under_way && self.siege.wave().kind() == WaveKind::Boss { &music::BOSS } else { &sounds::TUNE }
    }

    fn learning(&self, lesson: usize) -> Learning {
        match lesson {
            0 => Learning::to_do(!self.siege.towers.is_empty()),
            1 => Learning::to_do(self.siege.wave_state != WaveState::Waiting),
            _ => Learning::to_know(self.siege.waves_cleared as usize + 1 >= lesson),
        }
    }

    fn note_stats(&self, stats: &mut Stats) {
        let is_at_the_top =
            |kind: &TowerKind| self.siege.towers.iter().any(|tower| tower.kind == *kind && tower.level == TOP_LEVEL);
        stats.raise(
            &Stats::name(Siege::GAME, "top-kinds"),
            TowerKind::ALL.into_iter().filter(is_at_the_top).count() as u32,
        );
    }

    #[cfg(commands)]
    fn tick_by_bot(&mut self) {
        _ = self.bot.play(&self.siege).map(|order| self.siege.apply(order));
        self.siege.step((), &mut Vec::new());
    }

    #[cfg(commands)]
    fn obey(&mut self, line: &str) -> Result<(), String> {
        self.siege.apply(super::script::read_order(line)?).map_err(|refusal| words::refusal(refusal, Language::English))
    }

    fn arrange(&mut self, safe: Rect) {
        self.build_panel.arrange(safe);
        self.view.event_effects.turn(self.build_panel.board());
    }

    fn own_field(&self) -> Option<Rect> {
        Some(self.build_panel.field())
    }

    fn own_hint_area(&self) -> Option<Rect> {
        Some(self.build_panel.hint_area())
    }

    fn key(&mut self, key: Key, feedback: &mut Feedback) {
        if let Some(order) = self.build_panel.key(key, &self.siege) {
            self.give(order, feedback);
        }
    }

    fn reserves(&self, key: Key) -> bool {
        BuildPanel::reserves(key)
    }

    fn show_own_controls(&mut self, overlay: &mut Overlay<'_>) -> Option<Request> {
        let wishes = self.build_panel.show(overlay, &self.siege);
        wishes.order.into_iter().for_each(|order| self.give(order, &mut overlay.page.feedback));
        wishes.request
    }

    fn field_size(&self) -> Vec2 {
        self.build_panel.board().size()
    }

    fn draw(&self, canvas: &mut Canvas<'_>, progress: f32) {
        let lag = if self.siege.lives > 0 { (1.0 - progress) * self.build_panel.ticks_at_a_time() as f32 } else { 0.0 };
        self.view.draw(canvas, &self.siege, self.build_panel.selection(&self.siege), lag);
    }

    fn level_name(&self, language: Language) -> String {
        self.map_name.say(language).to_owned()
    }

    fn banner(&self, language: Language) -> Option<(String, f32)> {
        let WaveState::Coming { age, .. } = self.siege.wave_state else { return None };
        let ticks = if self.siege.wave().kind() == WaveKind::Boss { BOSS_WARNING_TICKS } else { BANNER_TICKS };
        (age < ticks && self.build_panel.ticks_at_a_time() > 0)
            .then(|| (words::wave(self.siege.wave(), language), age as f32 / ticks as f32))
    }

    fn can_revive(&self) -> bool {
        self.siege.can_revive()
    }

    fn revive(&mut self, feedback: &mut Feedback) {
        self.give(Order::Revive, feedback);
    }

    fn is_revived(&self) -> bool {
        self.siege.is_revived
    }

    fn tally(&self) -> Vec<TallyRow> {
        vec![
            TallyRow::of(common::FLAG, text::WAVE_REACHED, Detail::Number(self.siege.wave), self.siege.wave_points()),
            TallyRow::of(
                sprites::NORMAL.frame(0),
                text::KILLS,
                Detail::Times(self.siege.kills),
                self.siege.kill_points,
            ),
        ]
    }
}
