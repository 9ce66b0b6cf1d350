//! Connects Voyage's rules to the controls, the view, the sounds, the HUD and the cards.

use super::preview::{self, DemoPlayer};
use super::view::{FIELD_SIZE, VoyageView};
use crate::audio::{Feedback, cues};
use crate::games::asteroids::controls::{flight, scheme, steering_hint};
use crate::games::asteroids::guide::{ROCKS, SAUCERS};
use crate::games::asteroids::rules::voyage::{Event, Input, Kind, Part, SECTORS, Sector, Voyage};
use crate::games::asteroids::{sounds, view};
use crate::games::presenter::Answer;
use crate::games::{
    Banner, Best, Chooser, Entry, Hint, HintWords, Hud, Milestone, Offer, OfferCard, Pips,
    Presenter, Preview, Recap, RouteStop, Summary,
};
use crate::gfx::sprites::{asteroids as sprites, common};
use crate::gfx::{Canvas, Sprite};
use crate::input::{InputState, Scheme};
use crate::save::{Settings, Stat};
use crate::sim::Pick;
use crate::sim::TICKS_PER_SECOND;
use crate::sim::draft::CARDS;
use crate::text::{Language, common as common_text, voyage as text};
use crate::ui::Paint;
use crate::ui::hud::Gauge;
use crate::ui::touch_controls::FireButton;
use egui::{Color32, Pos2, Rect, Vec2, vec2};

pub const FURTHEST: Stat = Stat::Own("sector");
pub const VOYAGES_WON: Stat = Stat::Own("voyages");
pub const ORE: Stat = Stat::Own("ore");
const ENDING_TICKS: f32 = 96.0;

#[derive(Default)]
pub struct VoyagePresenter {
    view: VoyageView,
    demos: [DemoPlayer; CARDS],
    ticks_since_sector_end: u32,
}

impl Presenter<Voyage> for VoyagePresenter {
    const PICK: Option<fn(usize) -> Pick> = Some(Pick);

    fn input(&mut self, _: &Voyage, held: &InputState) -> Input {
        let to_field_axes = |push: Vec2| {
            if held.aids.is_field_wide {
                vec2(-push.y, push.x)
            } else {
                push
            }
        };
        let mut flight = flight(held, held.stick().map(to_field_axes));
        if held.aids.auto_fires {
            flight.fire = true;
        }
        Input {
            flight,
            special: held.held(0).special(),
        }
    }

    fn react(
        &mut self,
        voyage: &Voyage,
        events: &[Event],
        held: &mut InputState,
        feedback: &mut Feedback,
    ) {
        self.view.advance(voyage, events);
        sounds::react_in_voyage(voyage, events, held.aids.is_field_wide, feedback);
        if !voyage.offer.is_empty() && self.ticks_since_sector_end == 0 {
            feedback.play(&sounds::CLEARED);
        }
        if !voyage.is_flying() {
            self.ticks_since_sector_end += 1;
        }
    }

    fn answer(&mut self, _: &Voyage, _: Pick, _: Answer<Voyage>, feedback: &mut Feedback) {
        *self = Self::default();
        feedback.play(&cues::PRESS);
    }

    fn counts(_: &Voyage, event: Event) -> Vec<Stat> {
        match event {
            Event::Destroyed {
                kind: Kind::Saucer, ..
            } => vec![SAUCERS],
            Event::Destroyed { kind, .. } if kind.is_rock() => vec![ROCKS],
            Event::Gathered { .. } => vec![ORE],
            _ => Vec::new(),
        }
    }

    fn draw(&self, voyage: &Voyage, canvas: &mut Canvas<'_>, progress: f32) {
        self.view.draw(canvas, voyage, progress);
    }

    fn hud(&self, voyage: &Voyage, settings: &Settings, language: Language) -> Hud {
        let cost = voyage.shield_cost();
        let banner = if voyage.offer.is_empty() {
            None
        } else {
            let message = text::SECTOR_CLEAR.translate(language).to_owned();
            let progress = self.ticks_since_sector_end as f32 / ENDING_TICKS;
            Some(Banner {
                words: message,
                progress: progress.min(1.0),
            })
        };
        let special = FireButton {
            readiness: (voyage.energy as f32 / cost as f32).min(1.0),
            special_shots: voyage.energy / cost,
            special_icon: Some(sprites::SHIELD_ICON),
            ..FireButton::READY
        };
        Hud {
            turns: true,
            scheme: scheme(settings),
            fire_buttons: vec![special],
            gauges: vec![
                Gauge::new(common::HEART, common_text::LIVES, voyage.lives),
                Gauge::new(sprites::ORE.frame(0), text::SHIELD, voyage.energy / cost),
                Gauge::new(sprites::TIMES, text::MULTIPLIER, voyage.multiplier()),
            ],
            banner,
            hints: hints(voyage, scheme(settings)),
            ..Hud::new(FIELD_SIZE, sounds::voyage_music(voyage))
        }
    }

    fn summary(&self, voyage: &Voyage, language: Language) -> Summary {
        let sector = Sector::at(voyage.sector);
        let mut summary = Summary {
            newcomer: sector.newcomer.and_then(entry),
            recap: Some(recap(voyage)),
            ending_seconds: f64::from(ENDING_TICKS) / f64::from(TICKS_PER_SECOND),
            ..Summary::new(sector.title.translate(language).to_owned(), Vec::new())
        };
        if voyage.first_sector == 1 {
            summary.bests = vec![
                Best::new(FURTHEST, voyage.sector),
                Best::new(VOYAGES_WON, voyage.is_won.into()),
            ];
            for level in 1..=SECTORS.len() as u32 {
                if Sector::at(level).boss().is_some() && is_beaten(voyage, level) {
                    summary.milestones.push(Milestone {
                        level,
                        medal: "boss",
                    });
                }
            }
        }
        summary
    }

    fn offer(&self, voyage: &Voyage, language: Language) -> Option<Offer> {
        if voyage.offer.is_empty() {
            return None;
        }
        let card = |part: &Option<Part>| match part {
            Some(part) => part_card(*part, language),
            None => OfferCard::new(
                common::HEART,
                text::REPAIR,
                text::REPAIR_LINE.translate(language).to_owned(),
            ),
        };
        let next = voyage.sector + 1;
        Some(Offer {
            title: text::next_sector(
                language,
                text::NextSector {
                    sector: next,
                    name: Sector::at(next).title.translate(language),
                },
            ),
            chooser: Chooser::Here(0),
            reserves: vec![Pips {
                icon: common::HEART,
                lit: voyage.lives,
                total: voyage.lives.clamp(voyage.full_lives(), 8),
            }],
            held: part_icons(voyage),
            cards: voyage.offer.iter().map(card).collect(),
            rerolls: None,
        })
    }

    fn held_cards(&self, voyage: &Voyage, language: Language) -> Vec<OfferCard> {
        voyage
            .parts
            .iter()
            .map(|&part| part_card(part, language))
            .collect()
    }

    fn draw_preview(&mut self, voyage: &Voyage, preview: Preview, paint: &Paint, rect: Rect) {
        let colour = self.view.base.paint;
        if let Preview::Card(index) = preview
            && let Some(demo) = self.demos.get_mut(index)
            && let Some(card) = voyage.offer.get(index)
        {
            match card {
                Some(part) => demo.draw(paint, rect, *part),
                None => preview::portrait(paint, rect, colour, true),
            }
        } else {
            preview::portrait(paint, rect, colour, false);
        }
    }

    fn piece(&self, voyage: &Voyage) -> Option<Pos2> {
        Some(view::pixels(voyage.ship.body.position))
    }

    fn repaint(&mut self, paint: Option<Color32>) {
        self.view.base.paint = paint;
    }
}

fn part_card(part: Part, language: Language) -> OfferCard {
    let design = part.row();
    OfferCard::new(
        design.icon,
        design.name,
        design.line.translate(language).to_owned(),
    )
}

fn is_beaten(voyage: &Voyage, sector: u32) -> bool {
    let is_sector_clear = !voyage.is_flying() && voyage.lives > 0;
    sector < voyage.sector || (sector == voyage.sector && is_sector_clear)
}

fn recap(voyage: &Voyage) -> Recap {
    let visited = voyage.first_sector..=voyage.sector;
    let stop = |sector: u32| {
        if visited.contains(&sector) {
            Some(RouteStop {
                icon: icon_of(sector),
                is_won: is_beaten(voyage, sector),
            })
        } else {
            None
        }
    };
    Recap {
        route: (1..=SECTORS.len() as u32).map(stop).collect(),
        held: part_icons(voyage),
        highlight: None,
    }
}

fn icon_of(sector: u32) -> Sprite {
    if Sector::at(sector).boss().is_some() {
        sprites::BOSS_ICON
    } else {
        sprites::SMALL_ROCK.frame(0)
    }
}

fn part_icons(voyage: &Voyage) -> Vec<Sprite> {
    voyage.parts.iter().map(|part| part.row().icon).collect()
}

fn hints(voyage: &Voyage, scheme: Scheme) -> Vec<Hint> {
    let fire = HintWords::WithFireKey {
        touch: text::LEARN_FIRE_TOUCH,
        keys: common_text::learn_fire_keys,
        pad: common_text::LEARN_FIRE_PAD,
    };
    let shield = [
        text::LEARN_SHIELD_TOUCH,
        text::LEARN_SHIELD_KEYS,
        text::LEARN_SHIELD_PAD,
    ];
    let is_here = |kind: Kind| voyage.entities.iter().any(|entity| entity.kind == kind);
    vec![
        steering_hint(scheme, &voyage.ship, text::BUTTONS_HINT),
        Hint::task("voyage-fire", fire, !voyage.shots.is_empty()),
        Hint::fact("shield", shield, voyage.tick > 8 * TICKS_PER_SECOND),
        Hint::fact("ore", [text::ORE_HELP; 3], is_here(Kind::Ore)),
        Hint::fact("chain", [text::LEARN_CHAIN; 3], voyage.multiplier() > 2),
        Hint::fact("iron", [text::IRON_HELP; 3], is_here(Kind::Iron)),
    ]
}

fn entry(kind: Kind) -> Option<Entry> {
    let look = &kind.row().look;
    look.words
        .map(|[name, help]| Entry::of(&(look.sprite, name, help)))
}

pub fn entries() -> impl Iterator<Item = Entry> {
    let parts =
        Part::ALL.map(|part| Entry::of(&(part.row().icon, part.row().name, part.row().line)));
    let shield = Entry::of(&(sprites::SHIELD_ICON, text::SHIELD, text::SHIELD_HELP));
    let kinds = Kind::ALL.into_iter().filter_map(entry);
    [shield].into_iter().chain(kinds).chain(parts)
}
