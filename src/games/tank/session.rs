#[cfg(desktop)]
use super::bot::Bot;
use super::rules::tuning::RELOAD_TICKS;
use super::rules::{Battle, Behaviour, Event, Input, Order, stage};
use super::sounds;
use super::view::{self, View};
use crate::audio::Feedback;
use crate::controls::{Hands, Scheme};
use crate::games::{Detail, Session, TallyRow};
use crate::gfx::Canvas;
use crate::gfx::sprites::{shell, tank as sprites};
use crate::sim::{self, Outcome, Rules, Status, TICKS_PER_SECOND};
use crate::ui::hud::Gauge;
use crate::ui::text::{shell as shell_text, tank as text};
use crate::ui::touch_controls::Trigger;
use crate::ui::{Language, Text};
use egui::{Color32, Vec2};

const STAGE_NAMES: [Text; 6] =
    [text::OUTPOST, text::RIVER_CROSSING, text::PAPER_WALLS, text::THE_MIRE, text::ISLANDS, text::CITADEL];
const BEHAVIOUR_NAMES: [Text; 3] = [text::PATROL, text::DEFENSIVE, text::AGGRESSIVE];

pub struct Run {
    battle: Battle,
    view: View,
    colour: Color32,
    #[cfg(desktop)]
    bots: Vec<Bot>,
    events: Vec<Event>,
}

impl Run {
    pub fn new(battle: Battle, colour: Color32) -> Self {
        Self {
            battle,
            view: View::new(colour),
            colour,
            #[cfg(desktop)]
            bots: Vec::new(),
            events: Vec::new(),
        }
    }

    fn step(&mut self, input: Input) {
        self.events.clear();
        self.battle.step(input, &mut self.events);
    }
}

impl Session for Run {
    fn status(&self) -> Status {
        self.battle.status()
    }

    fn state_json(&self) -> String {
        sim::state_json(&self.battle)
    }

    fn snapshot(&self) -> String {
        sim::snapshot(&self.battle)
    }

    fn scheme(&self) -> Scheme {
        Scheme::PadAndFire
    }

    fn seats(&self) -> usize {
        self.battle.players.len()
    }

    fn tick(&mut self, hands: &mut Hands, feedback: &mut Feedback) {
        self.step(std::array::from_fn(|seat| hands.held(seat).into()));
        self.view.advance(&self.battle, &self.events);
        for &event in &self.events {
            sounds::react(event, feedback);
            if let Event::Blocked { seat } | Event::PlayerDestroyed { seat, .. } = event {
                hands.end_flick(seat);
            }
        }
    }

    #[cfg(desktop)]
    fn tick_by_bot(&mut self) {
        let seed = self.battle.plan.seed;
        self.bots.extend((self.bots.len()..self.battle.players.len()).map(|seat| Bot::new(seed, seat)));
        let input =
            std::array::from_fn(|seat| self.bots.get_mut(seat).map(|bot| bot.play(&self.battle)).unwrap_or_default());
        self.step(input);
    }

    fn next_level(&mut self) {
        if self.battle.apply(Order::NextLevel).is_ok() {
            self.view = View::new(self.colour);
        }
    }

    fn field_size(&self) -> Vec2 {
        view::FIELD_SIZE
    }

    fn draw(&self, canvas: &mut Canvas<'_>, progress: f32) {
        self.view.draw(canvas, &self.battle, progress);
    }

    fn gauges(&self) -> Vec<Gauge> {
        vec![
            Gauge { icon: shell::HEART, name: shell_text::LIVES, value: self.status().lives },
            Gauge { icon: sprites::FOE, name: text::ENEMIES, value: self.battle.enemies_left() },
            Gauge { icon: shell::FLAG, name: shell_text::LEVEL, value: self.battle.level },
        ]
    }

    fn trigger(&self) -> Trigger {
        let (reload, special_shots) =
            self.battle.players.first().map_or((0, 0), |player| (player.tank.reload, player.tank.special));
        Trigger { readiness: 1.0 - reload as f32 / RELOAD_TICKS as f32, special_shots }
    }

    fn level_name(&self, language: Language) -> String {
        match &self.battle.plan.own_stage {
            Some(stage) => stage.name.clone().unwrap_or_else(|| text::OWN_STAGE.say(language).to_owned()),
            None => STAGE_NAMES[stage::designed_index(self.battle.level)].say(language).to_owned(),
        }
    }

    fn tally(&self) -> Vec<TallyRow> {
        let score = self.battle.score;
        let kills = Behaviour::ALL.map(|behaviour| TallyRow {
            picture: view::portrait(behaviour),
            name: BEHAVIOUR_NAMES[behaviour as usize],
            detail: Detail::Times(score.level_kills[behaviour as usize]),
            points: score.level_kills[behaviour as usize] * self.battle.points_for(behaviour),
        });
        let seconds = self.battle.level_tick / TICKS_PER_SECOND;
        let time = (self.battle.outcome == Outcome::Won).then(|| TallyRow {
            picture: vec![(shell::CLOCK, Color32::WHITE)],
            name: shell_text::TIME_BONUS,
            detail: Detail::Words(format!("{}:{:02}", seconds / 60, seconds % 60)),
            points: score.level_time_bonus,
        });
        kills.into_iter().chain(time).collect()
    }
}
