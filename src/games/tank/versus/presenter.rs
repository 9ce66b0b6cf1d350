use crate::audio::{Feedback, Intensity, cues};
use crate::games::presenter::Answer;
use crate::games::tank::bot::{Skill, VersusBots};
use crate::games::tank::content::{ARENAS, Opponent};
use crate::games::tank::music;
use crate::games::tank::presenter::BattlePresenter;
use crate::games::tank::rules::tuning::{
    ROUND_ENDING_TICKS, ROUND_OPENING_TICKS, WALL_WARNING_TICKS, WALLS_CLOSE_AT,
};
use crate::games::tank::rules::versus::{self, Driver, Phase, Versus, walls};
use crate::games::tank::rules::{BattleMode, Command, Event, Hull, Part, PartSet};
use crate::games::tank::seating::{RIVAL_COLOURS, Seating};
use crate::games::tank::view::{self, showcase::Showcase};
use crate::games::tank::{part_words, sounds, words};
use crate::games::{
    Banner, Chooser, Hint, Hud, Offer, OfferCard, Online, Pips, Placing, Podium, Presenter,
    Preview, Summary,
};
use crate::gfx::sprites::{common, tank as sprites};
use crate::gfx::{CameraTarget, Canvas, Sprite};
use crate::input::InputState;
use crate::save::{Settings, Stat};
use crate::sim::{MAX_SEATS, Pick, TICKS_PER_SECOND};
use crate::text::{Language, Text, expedition as expedition_text, versus as text};
use crate::ui::Paint;
use crate::ui::hud::{Gauge, Owner};
use egui::{Color32, Rect};

pub struct VersusPresenter {
    fight: BattlePresenter,
    seating: Seating,
    is_online: bool,
    bots: VersusBots,
    round: u32,
    showcases: [Showcase; 3],
    /// The name of the built-in arena, or `None` for a stage from the workshop.
    arena_name: Option<Text>,
}

impl VersusPresenter {
    pub fn new(versus: &Versus, online_seat: Option<usize>) -> Self {
        let people =
            (0..versus.rivals.len()).filter(|&seat| versus.rivals[seat].driver == Driver::Person);
        let local_seats = people
            .filter(|&seat| online_seat.is_none_or(|own| own == seat))
            .collect();

        let seating = Seating {
            local_seats,
            colours: RIVAL_COLOURS,
        };
        let level = versus.battle.level;
        let arena = if versus.battle.stage == versus::arena(level) {
            ARENAS.get(level as usize - 1)
        } else {
            None
        };
        Self {
            fight: BattlePresenter::new(seating.clone()),
            seating,
            is_online: online_seat.is_some(),
            bots: VersusBots::default(),
            round: versus.round,
            showcases: Default::default(),
            arena_name: arena.map(|arena| arena.name),
        }
    }

    fn reset_view_on_new_round(&mut self, versus: &Versus) {
        if self.round != versus.round {
            self.round = versus.round;
            self.fight = BattlePresenter::new(self.seating.clone());
        }
    }

    fn name_of(&self, versus: &Versus, seat: usize, language: Language) -> String {
        let number = seat as u32 + 1;
        match versus.rivals[seat].driver {
            _ if self.seating.local_seats == [seat] => text::YOU.translate(language).to_owned(),
            Driver::Person if self.is_online => text::FRIEND.translate(language).to_owned(),
            Driver::Person => text::player_number(language, number),
            _ => opponent(versus, seat)
                .row()
                .name
                .translate(language)
                .to_owned(),
        }
    }

    fn are_all_here_out(&self, versus: &Versus) -> bool {
        let seats = &self.seating.local_seats;
        let is_out = |&seat: &usize| !versus.battle.players[seat].tank.is_alive();
        !seats.is_empty() && seats.iter().all(is_out)
    }

    fn banner(&self, versus: &Versus, language: Language) -> Option<Banner> {
        let ticks_since_warning = versus
            .battle
            .level_tick
            .checked_sub(WALLS_CLOSE_AT - WALL_WARNING_TICKS);
        let (words, elapsed, duration) = match (versus.phase, versus.survivor()) {
            (Phase::Opening(left), _) => (
                text::round_number(language, versus.round),
                ROUND_OPENING_TICKS.saturating_sub(left),
                ROUND_OPENING_TICKS,
            ),
            (Phase::Ending(left), winner) if versus.champion().is_none() => {
                let words = match winner {
                    Some(seat) => text::round_to(language, &self.name_of(versus, seat, language)),
                    None => text::DRAW.translate(language).to_owned(),
                };
                (
                    words,
                    ROUND_ENDING_TICKS.saturating_sub(left),
                    ROUND_ENDING_TICKS,
                )
            }
            (Phase::Fighting, _) if self.are_all_here_out(versus) => {
                return Some(Banner {
                    words: text::OUT_OF_ROUND.translate(language).to_owned(),
                    progress: 0.5,
                });
            }
            (Phase::Fighting, _) => (
                text::WALLS_CLOSING.translate(language).to_owned(),
                ticks_since_warning?,
                ROUND_ENDING_TICKS,
            ),
            _ => return None,
        };
        if elapsed >= duration {
            return None;
        }
        Some(Banner {
            words,
            progress: elapsed as f32 / duration as f32,
        })
    }

    fn podium(&self, versus: &Versus, champion: usize, language: Language) -> Podium {
        let mut seats: Vec<usize> = (0..versus.rivals.len()).collect();
        seats.sort_by_key(|&seat| std::cmp::Reverse(versus.rivals[seat].wins));
        let placing = |seat: usize| Placing {
            picture: match versus.rivals[seat].driver {
                Driver::Person => view::hull_portrait(Hull::Ranger, RIVAL_COLOURS[seat]),
                _ => vec![(opponent(versus, seat).row().face, Color32::WHITE)],
            },
            name: self.name_of(versus, seat, language),
            wins: rounds_won(versus, seat),
            held: icons(versus.rivals[seat].parts),
        };
        let title = if self.seating.local_seats == [champion] {
            text::YOU_WIN.translate(language).to_owned()
        } else {
            text::wins(language, &self.name_of(versus, champion, language))
        };
        Podium {
            title,
            is_celebrated: self.seating.local_player_in(champion).is_some(),
            placings: seats.into_iter().map(placing).collect(),
        }
    }
}

const fn opponent(versus: &Versus, seat: usize) -> Opponent {
    Opponent::in_seat(seat, versus.battle.level)
}

const fn pennant(seat: usize) -> Sprite {
    sprites::PENNANT.frame(seat as u32)
}

fn rounds_won(versus: &Versus, seat: usize) -> Pips {
    Pips {
        icon: pennant(seat),
        lit: versus.rivals[seat].wins,
        total: versus.rounds_to_win,
    }
}

fn icons(parts: PartSet) -> Vec<Sprite> {
    parts.iter().map(|part| part.row().look.icon).collect()
}

impl Presenter<Versus> for VersusPresenter {
    const PICK: Option<fn(usize) -> Pick> = Some(Pick);
    const ONLINE: Option<&'static Online<Versus>> = Some(&Online {
        copy: Versus::clone,
        input: |keys| {
            std::array::from_fn(|seat| keys.get(seat).copied().unwrap_or_default().into())
        },
        is_lined_up: |versus, seat| versus.battle.is_lined_up(seat),
    });

    fn input(&mut self, versus: &Versus, held: &InputState) -> [Command; MAX_SEATS] {
        let bots = self.bots.play(versus, |driver| driver.row().map(Skill::of));
        std::array::from_fn(|seat| {
            self.seating
                .command(&versus.battle, seat, held)
                .unwrap_or(bots[seat])
        })
    }

    fn react(
        &mut self,
        versus: &Versus,
        events: &[Event],
        held: &mut InputState,
        feedback: &mut Feedback,
    ) {
        self.reset_view_on_new_round(versus);
        self.fight.react(&versus.battle, events, held, feedback);
        if versus.phase == Phase::Ending(ROUND_ENDING_TICKS) && versus.champion().is_none() {
            let is_won_locally = versus
                .survivor()
                .and_then(|seat| self.seating.local_player_in(seat))
                .is_some();
            feedback.play(if is_won_locally {
                &cues::WON
            } else {
                &cues::LOST
            });
        }
    }

    fn answer(&mut self, versus: &Versus, _: Pick, _: Answer<Versus>, feedback: &mut Feedback) {
        self.reset_view_on_new_round(versus);
        feedback.play(&sounds::PART_FITTED);
    }

    fn counts(_: &Versus, _: Event) -> Vec<Stat> {
        Vec::new()
    }

    fn draw(&self, versus: &Versus, canvas: &mut Canvas<'_>, progress: f32) {
        self.fight.draw(&versus.battle, canvas, progress);
    }

    fn camera_target(&self, versus: &Versus, progress: f32) -> Option<CameraTarget> {
        let mut target = self.fight.camera_target(&versus.battle, progress)?;
        if matches!(versus.phase, Phase::Opening(left) if left > ROUND_OPENING_TICKS / 2) {
            target.players = None;
        }
        Some(target)
    }

    fn hud(&self, versus: &Versus, settings: &Settings, language: Language) -> Hud {
        let battle = &versus.battle;
        let is_hurt = |seat: &usize| versus.battle.players[*seat].tank.health == 1;
        let mut hud = self.fight.hud(battle, settings, language);
        hud.hints.push(Hint::fact(
            "versus",
            [text::LEARN_ROUNDS; 3],
            self.seating.local_seats.iter().any(is_hurt),
        ));
        if self.are_all_here_out(versus) {
            hud.hints.clear();
        }
        let mut gauges = Vec::new();
        for &seat in &self.seating.local_seats {
            let mut armour = Gauge::new(
                sprites::ARMOUR,
                expedition_text::ARMOUR,
                battle.players[seat].tank.health,
            );
            if self.seating.local_seats.len() > 1 {
                armour.owner = Some(Owner {
                    number: seat as u32 + 1,
                    colour: RIVAL_COLOURS[seat],
                });
            }
            gauges.push(armour);
        }
        for (seat, rival) in versus.rivals.iter().enumerate() {
            gauges.push(Gauge::new(pennant(seat), text::ROUNDS, rival.wins));
        }
        Hud {
            gauges,
            figure: Some(Gauge::new(
                common::CLOCK,
                text::WALLS_IN,
                WALLS_CLOSE_AT
                    .saturating_sub(battle.level_tick)
                    .div_ceil(TICKS_PER_SECOND),
            )),
            banner: self.banner(versus, language),
            music: if walls::rings_marked(battle.level_tick) > 0 {
                music::BOSS_TUNE.at(Intensity::Danger)
            } else {
                music::region_tune(battle).at(Intensity::Action)
            },
            ..hud
        }
    }

    fn summary(&self, versus: &Versus, language: Language) -> Summary {
        let level_name = match self.arena_name {
            _ if versus.round > 1 => text::round_number(language, versus.round),
            Some(name) => name.translate(language).to_owned(),
            None => words::own_name(versus.battle.stage.name.as_deref(), language).to_owned(),
        };
        let podium = versus
            .champion()
            .map(|champion| self.podium(versus, champion, language));
        Summary {
            ending_seconds: if podium.is_some() { 1.6 } else { 0.0 },
            podium,
            ..Summary::new(level_name, Vec::new())
        }
    }

    fn offer(&self, versus: &Versus, language: Language) -> Option<Offer> {
        let seat = versus.chooser()?;
        let card = |part: Part| part_words::card(part, BattleMode::Versus, language);
        Some(Offer {
            title: text::loser_picks(language, &self.name_of(versus, seat, language)),
            chooser: self
                .seating
                .local_player_in(seat)
                .map_or(Chooser::OnlinePlayer, Chooser::Here),
            reserves: vec![rounds_won(versus, seat)],
            held: icons(versus.rivals[seat].parts),
            cards: versus.offer().into_iter().map(card).collect(),
            rerolls: None,
        })
    }

    fn held_cards(&self, versus: &Versus, language: Language) -> Vec<OfferCard> {
        let Some(seat) = versus
            .chooser()
            .or(self.seating.local_seats.first().copied())
        else {
            return Vec::new();
        };
        let parts = versus.rivals[seat].parts.iter();
        parts
            .map(|part| part_words::card(part, BattleMode::Versus, language))
            .collect()
    }

    fn draw_preview(&mut self, versus: &Versus, preview: Preview, paint: &Paint, rect: Rect) {
        if let Preview::Card(index) = preview
            && let Some(seat) = versus.chooser()
            && let Some(showcase) = self.showcases.get_mut(index)
            && let Some(&part) = versus.offer().get(index)
        {
            showcase.draw(paint, rect, part, Hull::Ranger, RIVAL_COLOURS[seat]);
        }
    }
}
