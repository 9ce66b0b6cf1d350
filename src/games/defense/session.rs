use super::desk::Desk;
use super::rules::tuning::{BOSS_WARNING_TICKS, TOP_LEVEL};
use super::rules::{Breed, Event, Flavour, Kind, Order, Siege, Tide};
use super::view::View;
use super::{sounds, words};
use crate::audio::Feedback;
use crate::audio::music::{self, Tune};
use crate::controls::{Hands, Key, Scheme};
use crate::games::{Detail, Learning, Request, Session, TallyRow};
use crate::gfx::Canvas;
use crate::gfx::sprites::{defense as sprites, shell};
use crate::save::Feats;
use crate::sim::{self, Rules, Status};
use crate::ui::text::defense as text;
use crate::ui::{Language, Overlay, Text};
use egui::{Rect, Vec2};

const BANNER_TICKS: u32 = 90;

pub struct Run {
    siege: Siege,
    map_name: Text,
    view: View,
    din: sounds::Din,
    desk: Desk,
    #[cfg(commands)]
    bot: super::bot::Bot,
}

impl Run {
    pub fn new(siege: Siege, map_name: Text) -> Self {
        Self {
            #[cfg(commands)]
            bot: super::bot::Bot::new(siege.seed, super::bot::MIX),
            desk: Desk::new(&siege),
            siege,
            map_name,
            view: View::default(),
            din: sounds::Din::default(),
        }
    }

    fn give(&mut self, order: Order, feedback: &mut Feedback) {
        let result = self.siege.apply(order);
        sounds::answer(order, result.is_ok(), feedback);
        self.desk.hear(order, result);
        if result.is_ok() {
            self.view.spectacle.mark(order);
        }
    }
}

impl Session for Run {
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

    fn tick(&mut self, _: &mut Hands, feedback: &mut Feedback) {
        let mut events: Vec<Event> = Vec::new();
        (0..self.desk.ticks_at_a_time()).for_each(|_| self.siege.step((), &mut events));
        self.view.advance(&self.siege, &events, self.desk.ticks_at_a_time());
        self.desk.advance(&self.siege);
        self.din.hear(&events, feedback);
        for event in events {
            if let Event::Killed { breed, .. } = event {
                feedback.deeds.push("kills");
                feedback.deeds.extend((breed == Breed::Boss).then_some("bosses"));
            }
        }
    }

    fn tune(&self) -> &'static Tune {
        let is_under_way = matches!(self.siege.tide, Tide::Coming { .. });
        if is_under_way && self.siege.wave().flavour() == Flavour::Boss { &music::BOSS } else { &sounds::TUNE }
    }

    fn learning(&self, lesson: usize) -> Learning {
        match lesson {
            0 => Learning::to_do(!self.siege.towers.is_empty()),
            1 => Learning::to_do(self.siege.tide != Tide::Waiting),
            _ => Learning::to_know(self.siege.waves_cleared as usize + 1 >= lesson),
        }
    }

    fn note_feats(&self, feats: &mut Feats) {
        let is_at_the_top =
            |kind: &Kind| self.siege.towers.iter().any(|tower| tower.kind == *kind && tower.level == TOP_LEVEL);
        feats.raise(&Feats::name(Siege::GAME, "top-kinds"), Kind::ALL.into_iter().filter(is_at_the_top).count() as u32);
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
        self.desk.arrange(safe);
        self.view.spectacle.turn(self.desk.board());
    }

    fn own_field(&self) -> Option<Rect> {
        Some(self.desk.field())
    }

    fn own_hint_area(&self) -> Option<Rect> {
        Some(self.desk.hint_area())
    }

    fn key(&mut self, key: Key, feedback: &mut Feedback) {
        if let Some(order) = self.desk.key(key, &self.siege) {
            self.give(order, feedback);
        }
    }

    fn reserves(&self, key: Key) -> bool {
        Desk::reserves(key)
    }

    fn show_own_controls(&mut self, overlay: &mut Overlay<'_>) -> Option<Request> {
        let wishes = self.desk.show(overlay, &self.siege);
        wishes.order.into_iter().for_each(|order| self.give(order, &mut overlay.page.feedback));
        wishes.request
    }

    fn field_size(&self) -> Vec2 {
        self.desk.board().size()
    }

    fn draw(&self, canvas: &mut Canvas<'_>, progress: f32) {
        let lag = if self.siege.lives > 0 { (1.0 - progress) * self.desk.ticks_at_a_time() as f32 } else { 0.0 };
        self.view.draw(canvas, &self.siege, self.desk.selection(&self.siege), lag);
    }

    fn level_name(&self, language: Language) -> String {
        self.map_name.say(language).to_owned()
    }

    fn banner(&self, language: Language) -> Option<(String, f32)> {
        let Tide::Coming { age, .. } = self.siege.tide else { return None };
        let ticks = if self.siege.wave().flavour() == Flavour::Boss { BOSS_WARNING_TICKS } else { BANNER_TICKS };
        (age < ticks && self.desk.ticks_at_a_time() > 0)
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
            TallyRow::of(shell::FLAG, text::WAVE_REACHED, Detail::Number(self.siege.wave), self.siege.wave_points()),
            TallyRow::of(
                sprites::NORMAL.frame(0),
                text::KILLS,
                Detail::Times(self.siege.kills),
                self.siege.kill_points,
            ),
        ]
    }
}
