#[cfg(commands)]
use super::bot::Bot;
use super::rules::tuning::RELOAD_TICKS;
use super::rules::{Battle, Behaviour, Event, Input, Kind, Mode, Order, campaign};
use super::view::{self, View};
use super::{medals, sounds, words};
use crate::audio::Feedback;
use crate::audio::music::{self, Tune};
use crate::games::{Detail, Entry, Learning, Medal, Session, TallyRow};
use crate::gfx::Canvas;
use crate::gfx::sprites::{common, tank as sprites};
use crate::input::{InputState, Scheme};
use crate::save::Stats;
use crate::sim::{self, Outcome, Rules, Status, TICKS_PER_SECOND};
use crate::text::Language;
use crate::text::{common as common_text, tank as text};
use crate::ui::hud::Gauge;
use crate::ui::touch_controls::Trigger;
use egui::{Color32, Vec2};

pub struct BattlePresenter {
    battle: Battle,
    view: View,
    colour: Color32,
    #[cfg(commands)]
    bots: Vec<Bot>,
    events: Vec<Event>,
}

impl BattlePresenter {
    pub fn new(battle: Battle, colour: Color32) -> Self {
        Self {
            battle,
            view: View::new(colour),
            colour,
            #[cfg(commands)]
            bots: Vec::new(),
            events: Vec::new(),
        }
    }

    fn step(&mut self, input: Input) {
        self.events.clear();
        self.battle.step(input, &mut self.events);
    }
}

impl Session for BattlePresenter {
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

    fn tick(&mut self, input: &mut InputState, feedback: &mut Feedback) {
        self.step(std::array::from_fn(|seat| input.held(seat).into()));
        self.view.advance(&self.battle, &self.events);
        for &event in &self.events {
            sounds::react(event, feedback);
            match event {
                Event::EnemyDestroyed { .. } => feedback.deeds.push("kills"),
                Event::ShellsCancelled { .. } => feedback.deeds.push("cancels"),
                _ => {}
            }
            if let Event::Blocked { seat } | Event::PlayerDestroyed { seat, .. } = event {
                input.end_flick(seat);
            }
        }
    }

    #[cfg(commands)]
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

    fn tune(&self) -> &'static Tune {
        if self.battle.level.is_multiple_of(campaign::STAGES_A_REGION) { &music::BOSS } else { &sounds::TUNE }
    }

    fn learning(&self, lesson: usize) -> Learning {
        let tank = &self.battle.players[0].tank;
        match lesson {
            0 => Learning::to_do(tank.motion != sim::Point::ZERO),
            1 => Learning::to_do(tank.shots > 0),
            2 => Learning::to_know(tank.shots > 0),
            _ => Learning::to_know(!self.battle.crates.is_empty() && self.battle.level_tick > 10 * TICKS_PER_SECOND),
        }
    }

    fn is_one_level(&self) -> bool {
        self.battle.plan.mode != Mode::Plain
    }

    fn note_stats(&self, stats: &mut Stats) {
        if self.battle.plan.mode == Mode::Campaign && self.battle.outcome == Outcome::Won {
            medals::award(stats, &self.battle);
        }
    }

    fn medals(&self, language: Language) -> Vec<Medal> {
        let par = campaign::par_seconds(self.battle.level);
        let names = [text::CLEARED, text::UNHARMED, text::UNDER_PAR].into_iter().zip(self.battle.medals()).zip(0..);
        let medals = names.map(|((name, is_won), frame)| Medal {
            icon: sprites::MEDAL.frame(frame),
            name: name.with(language, &[&par]),
            is_won,
        });
        medals.filter(|_| self.battle.plan.mode == Mode::Campaign).collect()
    }

    fn newcomer(&self) -> Option<Entry> {
        self.battle.newcomer().map(super::guide::entry)
    }

    fn field_size(&self) -> Vec2 {
        view::FIELD_SIZE
    }

    fn draw(&self, canvas: &mut Canvas<'_>, progress: f32) {
        self.view.draw(canvas, &self.battle, progress);
    }

    fn gauges(&self) -> Vec<Gauge> {
        let seconds_to_par =
            campaign::par_seconds(self.battle.level).saturating_sub(self.battle.level_tick / TICKS_PER_SECOND);
        vec![
            Gauge { icon: common::HEART, name: common_text::LIVES, value: self.status().lives },
            Gauge { icon: sprites::FOE, name: text::ENEMIES, value: self.battle.enemies_left() },
            match self.battle.plan.mode {
                Mode::Campaign => Gauge { icon: common::CLOCK, name: text::PAR, value: seconds_to_par },
                _ => Gauge { icon: common::FLAG, name: common_text::LEVEL, value: self.battle.level },
            },
        ]
    }

    fn trigger(&self, seat: usize) -> Trigger {
        let (reload, special_shots) =
            self.battle.players.get(seat).map_or((0, 0), |player| (player.tank.reload, player.tank.special));
        Trigger {
            readiness: 1.0 - reload as f32 / RELOAD_TICKS as f32,
            special_shots,
            colour: view::player_colour(self.colour, seat),
        }
    }

    fn level_name(&self, language: Language) -> String {
        match &self.battle.plan.own_stage {
            Some(stage) if self.battle.plan.mode == Mode::Daily => {
                words::REGIONS[stage.tiles as usize].say(language).to_owned()
            }
            Some(stage) => words::own_name(stage.name.as_deref(), language).to_owned(),
            None => words::stage_name(self.battle.level, language),
        }
    }

    fn tally(&self) -> Vec<TallyRow> {
        let score = self.battle.score;
        let kills = Behaviour::ALL.map(|behaviour| TallyRow {
            picture: view::portrait(behaviour, Kind::Standard),
            name: words::BEHAVIOURS[behaviour as usize],
            detail: Detail::Times(score.level_kills[behaviour as usize]),
            points: score.level_kills[behaviour as usize] * self.battle.points_for(behaviour)
                + score.level_bounties[behaviour as usize],
        });
        let seconds = self.battle.level_tick / TICKS_PER_SECOND;
        let time = (self.battle.outcome == Outcome::Won).then(|| {
            let time = Detail::Words(format!("{}:{:02}", seconds / 60, seconds % 60));
            TallyRow::of(common::CLOCK, common_text::TIME_BONUS, time, score.level_time_bonus)
        });
        kills.into_iter().chain(time).collect()
    }
}
