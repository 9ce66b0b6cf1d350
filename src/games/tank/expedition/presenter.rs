use super::{cards, unlocks};
use crate::audio::{Feedback, cues, music};
use crate::games::presenter::Answer;
use crate::games::tank::presenter::BattlePresenter;
use crate::games::tank::rules::expedition::Expedition;
use crate::games::tank::rules::tuning::FIGHTS;
use crate::games::tank::rules::{Battle, Event, Goal, Input, Side};
use crate::games::tank::seating::Seating;
use crate::games::tank::view::showcase::{self, Showcase};
use crate::games::tank::{guide, sounds, words};
use crate::games::{Hint, Hud, Offer, Presenter, Preview, Recap, Summary};
use crate::gfx::Canvas;
use crate::gfx::sprites::{common, tank as sprites};
use crate::input::InputState;
use crate::save::{Settings, Stat};
use crate::sim::{Outcome, Pick, Rules};
use crate::text::{Language, common as common_text, expedition as text, tank as tank_text};
use crate::ui::Paint;
use crate::ui::hud::Gauge;
use egui::{Color32, Pos2, Rect};

const ENDING_TICKS: f32 = 96.0;

pub struct ExpeditionPresenter {
    fight: BattlePresenter,
    colour: Color32,
    showcases: [Showcase; 3],
    ticks_since_fight: u32,
}

impl ExpeditionPresenter {
    pub fn new(colour: Color32) -> Self {
        Self {
            fight: BattlePresenter::new(Seating::cooperative(colour, vec![0])),
            colour,
            showcases: Default::default(),
            ticks_since_fight: 0,
        }
    }
}

impl Presenter<Expedition> for ExpeditionPresenter {
    const PICK: Option<fn(usize) -> Pick> = Some(Pick);

    fn input(&mut self, expedition: &Expedition, held: &InputState) -> Input {
        self.fight.input(&expedition.battle, held)
    }

    fn react(
        &mut self,
        expedition: &Expedition,
        events: &[Event],
        held: &mut InputState,
        feedback: &mut Feedback,
    ) {
        self.fight.react(&expedition.battle, events, held, feedback);
        if !expedition.offer.is_empty() && self.ticks_since_fight == 0 {
            feedback.play(if expedition.battle.outcome == Outcome::Won {
                &cues::WON
            } else {
                &cues::LOST
            });
        }
        if !expedition.is_fighting() {
            self.ticks_since_fight += 1;
        }
    }

    fn answer(&mut self, _: &Expedition, _: Pick, _: Answer<Expedition>, feedback: &mut Feedback) {
        *self = Self::new(self.colour);
        feedback.play(&sounds::PART_FITTED);
    }

    fn counts(expedition: &Expedition, event: Event) -> &'static [Stat] {
        BattlePresenter::counts(&expedition.battle, event)
    }

    fn draw(&self, expedition: &Expedition, canvas: &mut Canvas<'_>, progress: f32) {
        self.fight.draw(&expedition.battle, canvas, progress);
    }

    fn hud(&self, expedition: &Expedition, settings: &Settings, language: Language) -> Hud {
        let battle = &expedition.battle;

        let mut hud = self.fight.hud(battle, settings, language);
        let goal = battle.goal();
        hud.hints.extend([
            Hint::fact(goal.name(), [goal.row().look.help; 3], true),
            Hint::fact(
                "armour",
                [text::ARMOUR_HELP; 3],
                battle.players[0].tank.health < battle.players[0].armour,
            ),
        ]);
        let ending = match words::cause_of_loss(battle) {
            Some(cause) => text::goal_lost(language, cause.translate(language)),
            None => text::GOAL_WON.translate(language).to_owned(),
        };
        let progress = self.ticks_since_fight as f32 / ENDING_TICKS;
        let banner = if expedition.offer.is_empty() {
            None
        } else {
            Some((ending, progress.min(1.0)))
        };
        Hud {
            gauges: vec![
                Gauge {
                    icon: common::HEART,
                    name: common_text::LIVES,
                    value: expedition.status().lives,
                },
                Gauge {
                    icon: sprites::ARMOUR,
                    name: text::ARMOUR,
                    value: battle.players[0].tank.health,
                },
                goal_gauge(battle),
            ],
            banner,
            tune: if battle.newcomer().is_some() {
                &music::BOSS
            } else {
                &sounds::MARCH
            },
            ..hud
        }
    }

    fn summary(&self, expedition: &Expedition, language: Language) -> Summary {
        let skipped = expedition.setup.first_fight as usize - 1;
        let outcome_of = |fight: usize| {
            let leg = expedition.route.get(fight.checked_sub(skipped)?)?;
            Some((cards::fight_icon(leg.goal, leg.boss), leg.is_won))
        };
        Summary {
            newcomer: expedition.battle.newcomer().map(guide::entry),
            loss_causes: words::cause_of_loss(&expedition.battle).map(|cause| (cause, Vec::new())),
            bests: unlocks::bests(expedition),
            unlocks: unlocks::of(expedition, self.colour),
            recap: Some(Recap {
                route: (0..FIGHTS as usize).map(outcome_of).collect(),
                held: cards::held(expedition),
            }),
            ending_seconds: f64::from(ENDING_TICKS) / 60.0,
            ..Summary::new(
                expedition
                    .battle
                    .goal()
                    .row()
                    .look
                    .name
                    .translate(language)
                    .to_owned(),
                Vec::new(),
            )
        }
    }

    fn piece(&self, expedition: &Expedition) -> Option<Pos2> {
        self.fight.piece(&expedition.battle)
    }

    fn repaint(&mut self, paint: Option<Color32>) {
        self.fight.repaint(paint);
    }

    fn offer(&self, expedition: &Expedition, language: Language) -> Option<Offer> {
        (!expedition.offer.is_empty()).then(|| cards::offer(expedition, language))
    }

    fn draw_preview(
        &mut self,
        expedition: &Expedition,
        preview: Preview,
        paint: &Paint,
        rect: Rect,
    ) {
        let hull = expedition.setup.hull;
        match preview {
            Preview::Portrait => {
                showcase::portrait(paint, rect, hull, expedition.crew.parts, self.colour)
            }
            Preview::Card(index) => {
                let Some(showcase) = self.showcases.get_mut(index) else {
                    return;
                };
                let Some(card) = expedition.offer.get(index) else {
                    return;
                };
                match card.part {
                    Some(part) => showcase.draw(paint, rect, part, hull, self.colour),
                    None => showcase::repair(
                        paint,
                        rect,
                        expedition.setup,
                        expedition.crew.parts,
                        self.colour,
                    ),
                }
            }
        }
    }
}

fn goal_gauge(battle: &Battle) -> Gauge {
    let (name, value) = match battle.goal() {
        Goal::Destroy | Goal::Defend => {
            return Gauge {
                icon: sprites::FOE,
                name: tank_text::ENEMIES,
                value: battle.enemies_left(),
            };
        }
        Goal::Escort => (
            text::LORRY,
            battle.lorry.as_ref().map_or(0, |lorry| lorry.health),
        ),
        Goal::Hold => (text::POINTS, battle.points.left.len() as u32),
        Goal::Raid => (text::DEPOTS, battle.standing(Side::Enemy).count() as u32),
    };
    Gauge {
        icon: battle.goal().row().look.icon,
        name,
        value,
    }
}
