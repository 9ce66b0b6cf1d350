use super::expedition::unlocks;
use super::guide::{self, CANCELS, KILLS};
use super::rules::tuning::TILE;
use super::rules::{Battle, BattleMode, Command, Event, Goal, Input, Order, Side, Squad};
use super::seating::Seating;
use super::tally::tally;
use super::view::{self, View};
use super::{music, part_words, sounds, words};
use crate::audio::Feedback;
use crate::games::presenter::Answer;
use crate::games::{
    Continuation, Ghost, GhostSample, Hint, HintWords, Hud, LossCause, OfferCard, Online,
    Presenter, Summary,
};
use crate::gfx::sprites::{common, tank as sprites};
use crate::gfx::{CameraTarget, Canvas};
use crate::input::{InputState, Scheme};
use crate::save::{Settings, Stat};
use crate::sim::{Outcome, Point, TICKS_PER_SECOND};
use crate::text::{
    Language, campaign as campaign_text, common as common_text, expedition as expedition_text,
    tank as text,
};
use crate::ui::hud::{Gauge, Owner};
use egui::{Color32, Pos2, pos2};

const BOSS_ENDING_SECONDS: f64 = 2.6;

pub struct BattlePresenter {
    view: View,
}

impl BattlePresenter {
    pub fn new(seating: Seating) -> Self {
        Self {
            view: View::new(seating),
        }
    }
}

impl Presenter<Battle> for BattlePresenter {
    const CONTINUE_ORDER: Option<Order> = Some(Order::NextLevel);
    const ONLINE: Option<&'static Online<Battle>> = Some(&Online {
        copy: Battle::clone,
        input: |keys| keys.map(Command::from),
        is_lined_up: Battle::is_lined_up,
    });

    fn input(&mut self, battle: &Battle, held: &InputState) -> Input {
        std::array::from_fn(|seat| {
            self.view
                .seating
                .command(battle, seat, held)
                .unwrap_or_default()
        })
    }

    fn react(
        &mut self,
        battle: &Battle,
        events: &[Event],
        held: &mut InputState,
        feedback: &mut Feedback,
    ) {
        self.view.advance(battle, events);
        self.view.seating.end_flicks(events, held);
        for &event in events {
            sounds::react(event, self.view.kills_by_this_shot(), feedback);
        }
    }

    fn answer(&mut self, _: &Battle, _: Order, _: Answer<Battle>, _: &mut Feedback) {
        self.view = View::new(self.view.seating.clone());
    }

    fn counts(_: &Battle, event: Event) -> Vec<Stat> {
        match event {
            Event::EnemyDestroyed { .. } => vec![KILLS],
            Event::ShellsCancelled { .. } => vec![CANCELS],
            _ => Vec::new(),
        }
    }

    fn draw(&self, battle: &Battle, canvas: &mut Canvas<'_>, progress: f32) {
        self.view.draw(canvas, battle, progress);
    }

    fn camera_target(&self, battle: &Battle, progress: f32) -> Option<CameraTarget> {
        Some(self.view.camera_target(battle, progress))
    }

    fn hud(&self, battle: &Battle, _: &Settings, _: Language) -> Hud {
        let seating = &self.view.seating;
        let first_seat = seating.local_seats.first().copied().unwrap_or(0);
        Hud {
            scheme: Scheme::PadAndFire,
            speed: self.view.speed(),
            fire_buttons: seating.fire_buttons(battle),
            gauges: gauges(battle, seating),
            hints: hints(battle, first_seat),
            ..Hud::new(view::FIELD_SIZE, music::for_battle(battle))
        }
    }

    fn summary(&self, battle: &Battle, language: Language) -> Summary {
        let has_won = |mode: BattleMode| battle.outcome == Outcome::Won && battle.plan.mode == mode;
        let mut summary = Summary::new(level_name(battle, language), tally(battle));
        if battle.boss.is_some() {
            summary.ending_seconds = BOSS_ENDING_SECONDS;
        } else if let Some(Squad { goal, .. }) = battle.plan.squad {
            summary.objective = Some(goal.row().look.name);
        }
        if has_won(BattleMode::Campaign) {
            summary
                .unlocks
                .extend(battle.stage.mission.part.and_then(unlocks::for_lent_part));
        }
        Summary {
            newcomer: guide::newcomer(battle),
            medals: if has_won(BattleMode::Campaign) {
                super::campaign::medals(battle, language)
            } else {
                Vec::new()
            },
            loss_cause: words::cause_of_loss(battle).map(LossCause::without_culprits),
            continuation: has_won(BattleMode::Plain).then_some(Continuation::NextLevel),
            ..summary
        }
    }

    fn held_cards(&self, battle: &Battle, language: Language) -> Vec<OfferCard> {
        let seat = self.view.seating.local_seats.first().copied().unwrap_or(0);
        let parts = battle.players[seat].tank.parts.iter();
        parts
            .map(|part| part_words::card(part, battle.plan.mode, language))
            .collect()
    }

    fn piece(&self, battle: &Battle) -> Option<Pos2> {
        let tank = battle
            .players
            .get(*self.view.seating.local_seats.first()?)?
            .tank;
        tank.is_alive().then(|| view::pixels(tank.position))
    }

    fn repaint(&mut self, paint: Option<Color32>) {
        self.view.paint = paint;
    }

    fn ghost_sample(&self, battle: &Battle) -> Option<GhostSample> {
        let Point { x, y } = battle.players.first()?.tank.position;
        Some(GhostSample {
            place: pos2(x as f32, y as f32) / TILE as f32,
            done: battle.score.level_kills.iter().sum(),
        })
    }

    fn draw_ghost(&self, canvas: &mut Canvas<'_>, ghost: Ghost) {
        self.view.draw_ghost(canvas, ghost);
    }
}

fn gauges(battle: &Battle, seating: &Seating) -> Vec<Gauge> {
    let mut gauges = Vec::new();
    for (seat, player) in battle.players.iter().enumerate() {
        let mut lives = Gauge::new(common::HEART, common_text::LIVES, player.lives);
        if battle.players.len() > 1 {
            lives.owner = Some(Owner {
                number: seat as u32 + 1,
                colour: seating.colours[seat],
            });
        }
        gauges.push(lives);
    }
    gauges.extend(goal_gauges(battle));
    if battle.plan.mode == BattleMode::Campaign {
        let seconds_left = battle
            .par_seconds()
            .saturating_sub(battle.level_tick / TICKS_PER_SECOND);
        gauges.push(Gauge::new(
            common::CLOCK,
            common_text::MEDAL_TIME,
            seconds_left,
        ));
    } else {
        gauges.push(Gauge::new(common::FLAG, common_text::LEVEL, battle.level));
    }
    gauges
}

/// The health of whatever the player must keep, and how much is left to do.
pub fn goal_gauges(battle: &Battle) -> Vec<Gauge> {
    let mut gauges = Vec::new();
    let bases = battle
        .buildings
        .iter()
        .filter(|building| building.side == Side::Player);
    if let Some(health) = bases.map(|base| base.health).min() {
        gauges.push(Gauge::new(sprites::GOAL_DEFEND, text::BASE, health));
    }
    if let Some(boss) = &battle.boss {
        gauges.push(Gauge::new(
            sprites::GOAL_BOSS,
            campaign_text::BOSS,
            boss.health,
        ));
        return gauges;
    }
    let icon = battle.goal().row().look.icon;
    gauges.push(match battle.goal() {
        Goal::Destroy | Goal::Defend => {
            Gauge::new(sprites::FOE, text::ENEMIES, battle.enemies_left())
        }
        Goal::Escort => Gauge::new(
            icon,
            expedition_text::LORRY,
            battle.lorry.as_ref().map_or(0, |lorry| lorry.health),
        ),
        Goal::Hold => Gauge::new(
            icon,
            expedition_text::POINTS,
            battle.points.left.len() as u32,
        ),
        Goal::Raid => Gauge::new(
            icon,
            expedition_text::DEPOTS,
            battle.standing(Side::Enemy).count() as u32,
        ),
    });
    gauges
}

fn goal_hint(goal: Goal, matters_now: bool) -> Hint {
    Hint::fact(goal.name(), [goal.row().look.help; 3], matters_now)
}

fn hints(battle: &Battle, seat: usize) -> Vec<Hint> {
    let tank = &battle.players[seat].tank;
    let drive = [
        text::LEARN_DRIVE_TOUCH,
        text::LEARN_DRIVE_KEYS,
        text::LEARN_DRIVE_PAD,
    ];
    let fire = HintWords::WithFireKey {
        touch: common_text::LEARN_FIRE_TOUCH,
        keys: common_text::learn_fire_keys,
        pad: common_text::LEARN_FIRE_PAD,
    };
    let has_driven = battle
        .players
        .iter()
        .any(|player| player.tank.motion != Point::ZERO);
    let is_aimed_at = battle
        .enemies
        .iter()
        .any(|enemy| enemy.aiming_ticks().is_some());
    let is_hatch_open = battle.boss.is_some_and(|boss| boss.open_hatch().is_some());
    let has_goal = battle.plan.squad.is_some() && battle.boss.is_none();
    let has_lost_armour = tank.is_alive() && tank.health < battle.players[seat].armour;
    vec![
        goal_hint(battle.goal(), has_goal),
        goal_hint(Goal::Defend, battle.standing(Side::Player).next().is_some()),
        Hint::fact("hatch", [campaign_text::LEARN_HATCH; 3], is_hatch_open),
        Hint::task("drive", drive, has_driven),
        Hint::task("fire", fire, tank.shots > 0),
        Hint::fact("reload", [text::LEARN_RELOAD; 3], tank.shots > 0),
        Hint::fact(
            "red-lines",
            [campaign_text::LEARN_RED_LINES; 3],
            is_aimed_at && battle.plan.squad.is_some(),
        ),
        Hint::fact("armour", [expedition_text::ARMOUR_HELP; 3], has_lost_armour),
        Hint::fact(
            "crates",
            [text::LEARN_CRATE; 3],
            !battle.crates.is_empty() && battle.level_tick > 10 * TICKS_PER_SECOND,
        ),
    ]
}

fn level_name(battle: &Battle, language: Language) -> String {
    match &battle.plan.own_stage {
        Some(stage) if battle.plan.mode == BattleMode::Daily => {
            stage.tiles.row().look.name.translate(language).to_owned()
        }
        Some(_) if battle.plan.mode == BattleMode::Campaign => {
            words::campaign_stage_name(battle.level, language)
        }
        Some(stage) => words::own_name(stage.name.as_deref(), language).to_owned(),
        None => words::stage_name(battle.level, language),
    }
}
