use super::{ExpeditionPresenter, unlocks};
use crate::games::session::session;
use crate::games::tank::rules::expedition::{Expedition, ExpeditionSetup};
use crate::games::tank::rules::{Hull, Part, PartSet, Rank};
use crate::games::tank::{options, view};
use crate::games::{Choices, Poster, Session};
use crate::save::Profile;
use crate::sim::{self, OptionReader, Options, Setup};
use crate::ui::Paint;
use egui::{Color32, Rect};
use serde_json::Value;
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ExpeditionChoices {
    pub hull: Hull,
    pub rank: Rank,
    pub colour: Color32,
    pub locked: PartSet,
}

impl ExpeditionChoices {
    pub fn read(reader: &mut OptionReader<'_>) -> Self {
        let rank = reader
            .number("rank", 0..=Rank::ALL.len() as u32 - 1)
            .unwrap_or(0);
        Self {
            hull: reader
                .one_of("hull", &Hull::ALL, Hull::name)
                .unwrap_or_default(),
            rank: Rank::ALL[rank as usize],
            colour: options::read_colour(reader),
            locked: reader
                .parse("locked", |names| {
                    Ok(names.split(',').filter_map(Part::named).collect())
                })
                .unwrap_or_default(),
        }
    }

    /// A daily run ignores the player's choices: it has the hull of its day, the first rank and every part.
    fn in_effect(self, setup: &Setup) -> Self {
        match setup.day() {
            Some(day) => Self {
                hull: day.pick(Hull::ALL),
                locked: PartSet::NONE,
                rank: Rank::Recruit,
                ..self
            },
            None => self,
        }
    }
}

impl Choices for ExpeditionChoices {
    fn start(&self, setup: &Setup, seed: u64) -> Box<dyn Session> {
        let Self {
            hull,
            rank,
            colour,
            locked,
        } = self.in_effect(setup);
        let expedition = Expedition::new(ExpeditionSetup {
            seed,
            hull,
            rank,
            first_fight: setup.level,
            locked,
        });
        session(expedition, ExpeditionPresenter::new(colour))
    }

    fn resume(&self, _: &Setup, snapshot: &Value) -> Option<Box<dyn Session>> {
        let expedition: Expedition = sim::restore(snapshot)?;
        Some(session(expedition, ExpeditionPresenter::new(self.colour)))
    }

    fn draw(&self, setup: &Setup, _: Poster, paint: &Paint, rect: Rect) {
        let hull = self.in_effect(setup).hull;
        view::showcase::portrait(paint, rect, hull, hull.row().parts, self.colour);
    }

    fn write(&self, written: &mut Options) {
        written.set("hull", self.hull.name());
        written.set("rank", self.rank as u32);
        options::write_colour(self.colour, written);
        if self.locked != PartSet::NONE {
            let names: Vec<&str> = self.locked.iter().map(Part::name).collect();
            written.set("locked", names.join(","));
        }
    }

    fn with_unlocks(&self, profile: &Profile) -> Option<Rc<dyn Choices>> {
        let opened = PartSet::BASIC.minus(unlocks::locked_parts(&profile.stats));
        Some(Rc::new(Self {
            locked: self.locked.minus(opened),
            ..*self
        }))
    }
}
