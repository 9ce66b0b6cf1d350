use super::{cards, unlocks};
use crate::audio::{Feedback, cues};
use crate::games::presenter::Answer;
use crate::games::tank::presenter::{BattlePresenter, goal_gauges};
use crate::games::tank::rules::expedition::{Expedition, Harm, Order};
use crate::games::tank::rules::tuning::FIGHTS;
use crate::games::tank::rules::{BattleMode, Event, Input};
use crate::games::tank::seating::Seating;
use crate::games::tank::view::showcase::{self, Showcase};
use crate::games::tank::{guide, part_words, sounds, words};
use crate::games::{
    Banner, Hud, LossCause, Offer, OfferCard, Presenter, Preview, Recap, RouteStop, Summary,
};
use crate::gfx::sprites::{common, tank as sprites};
use crate::gfx::{CameraTarget, Canvas};
use crate::input::InputState;
use crate::save::{Settings, Stat};
use crate::sim::{Outcome, Rules};
use crate::text::{Language, Text, common as common_text, evolutions, expedition as text};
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

fn cause_of_loss(expedition: &Expedition) -> Option<Text> {
    if expedition.outcome() != Outcome::Lost {
        return None;
    }
    let harm = expedition.highlights.last_harm.map(|harm| match harm {
        Harm::Shell => evolutions::SHOT_DOWN,
        Harm::Blast => evolutions::BLOWN_UP,
        Harm::Charge => evolutions::RUN_OVER,
    });
    words::cause_of_loss(&expedition.battle).or(harm)
}

impl Presenter<Expedition> for ExpeditionPresenter {
    const PICK: Option<fn(usize) -> Order> = Some(Order::Pick);
    const REROLL: Option<Order> = Some(Order::Reroll);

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

    fn answer(
        &mut self,
        _: &Expedition,
        order: Order,
        _: Answer<Expedition>,
        feedback: &mut Feedback,
    ) {
        if order == Order::Reroll {
            self.showcases = Default::default();
        } else {
            *self = Self::new(self.colour);
            feedback.play(&sounds::PART_FITTED);
        }
    }

    fn counts(expedition: &Expedition, event: Event) -> Vec<Stat> {
        match event {
            Event::FightEnded => unlocks::counts_after_fight(expedition),
            _ => BattlePresenter::counts(&expedition.battle, event),
        }
    }

    fn draw(&self, expedition: &Expedition, canvas: &mut Canvas<'_>, progress: f32) {
        self.fight.draw(&expedition.battle, canvas, progress);
    }

    fn camera_target(&self, expedition: &Expedition, progress: f32) -> Option<CameraTarget> {
        self.fight.camera_target(&expedition.battle, progress)
    }

    fn hud(&self, expedition: &Expedition, settings: &Settings, language: Language) -> Hud {
        let battle = &expedition.battle;

        let hud = self.fight.hud(battle, settings, language);
        let player = &battle.players[0];
        let mut gauges = vec![
            Gauge::new(common::HEART, common_text::LIVES, expedition.status().lives),
            Gauge::new(sprites::ARMOUR, text::ARMOUR, player.tank.health),
        ];
        gauges.extend(goal_gauges(battle));
        let ending = match words::cause_of_loss(battle) {
            Some(cause) => text::goal_lost(language, cause.translate(language)),
            None => text::GOAL_WON.translate(language).to_owned(),
        };
        let progress = self.ticks_since_fight as f32 / ENDING_TICKS;
        let banner = if expedition.offer.is_empty() {
            None
        } else {
            Some(Banner {
                words: ending,
                progress: progress.min(1.0),
            })
        };
        Hud {
            gauges,
            banner,
            ..hud
        }
    }

    fn summary(&self, expedition: &Expedition, language: Language) -> Summary {
        let skipped = expedition.setup.first_fight as usize - 1;
        let outcome_of = |fight: usize| {
            let result = expedition.route.get(fight.checked_sub(skipped)?)?;
            Some(RouteStop {
                icon: cards::fight_icon(result.goal, result.had_boss()),
                is_won: result.is_won,
            })
        };
        let best_shot = expedition.highlights.best_shot;
        Summary {
            newcomer: guide::newcomer(&expedition.battle),
            loss_cause: cause_of_loss(expedition).map(LossCause::without_culprits),
            bests: unlocks::bests(expedition),
            unlocks: unlocks::next_rank(expedition).into_iter().collect(),
            recap: Some(Recap {
                route: (0..FIGHTS as usize).map(outcome_of).collect(),
                held: cards::held(expedition),
                highlight: (best_shot > 0).then(|| evolutions::best_shot(language, best_shot)),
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

    fn held_cards(&self, expedition: &Expedition, language: Language) -> Vec<OfferCard> {
        let parts = expedition.crew.parts;
        let evolutions_first = parts.evolutions().iter().chain(parts.basic().iter());
        evolutions_first
            .map(|part| part_words::card(part, BattleMode::Expedition, language))
            .collect()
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
