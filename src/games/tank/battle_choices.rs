use super::presenter::BattlePresenter;
use super::rules::tuning::{DEFAULT_ENEMIES, ENEMY_COUNTS};
use super::rules::{Battle, BattleMode, Plan, Stage, campaign, levels};
use super::seating::Seating;
use super::{GAME, colour_picker, daily, link, modes, options, view};
use crate::games::session::session;
use crate::games::{Choices, Poster, Session, StageLink};
use crate::save::{Course, PaintJob, Profile, Settings};
use crate::sim::{self, OptionReader, Options, Setup};
use crate::text::{Language, tank as text};
use crate::ui::theme::{GAP, TARGET};
use crate::ui::{FrameAccess, Label, LayoutHelpers, Paint, Size, Slider, fitted, theme};
use egui::{Color32, Direction, Rect, Ui, Vec2};
use serde_json::Value;
use std::rc::Rc;

pub const CLASSIC_FIELDS: [&str; 2] = ["fields", "classic"];
const HEADING_HEIGHT: f32 = 18.0;

/// The choices of Classic, the campaign and a shared stage, each of which plays a plain `Battle`.
#[derive(Clone)]
pub struct BattleChoices {
    pub mode: BattleMode,
    pub enemies: u32,
    pub stage: Option<Stage>,
    pub colour: Color32,
    /// The campaign is played on Classic's fields, as it was when an old ghost, link or saved game was made.
    pub has_classic_fields: bool,
}

impl BattleChoices {
    pub fn read(mode: BattleMode, reader: &mut OptionReader<'_>) -> Self {
        let [option, value] = CLASSIC_FIELDS;
        Self {
            mode,
            has_classic_fields: reader.one_of(option, &[value], |value| value).is_some(),
            enemies: reader
                .number("enemies", ENEMY_COUNTS)
                .unwrap_or(DEFAULT_ENEMIES),
            stage: options::read_stage(reader),
            colour: options::read_colour(reader),
        }
    }

    pub fn remembered_for_classic(profile: &Profile) -> Self {
        Self::read(
            BattleMode::Plain,
            &mut GAME.remembered_options(&modes::CLASSIC, profile).reader(),
        )
    }

    fn plan(&self, setup: &Setup, seed: u64) -> Plan {
        if let Some(day) = setup.day() {
            let stage = daily::stage(day, seed);
            return Plan::new(BattleMode::Daily, setup, seed, self.enemies, Some(stage));
        }
        let stage = match self.mode {
            BattleMode::Campaign if self.has_classic_fields => None,
            BattleMode::Campaign => campaign::stage(setup.level),
            _ => self.stage.clone(),
        };
        Plan::new(self.mode, setup, seed, self.enemies, stage)
    }

    fn battle(&self, setup: &Setup, seed: u64) -> Battle {
        Battle::new(self.plan(setup, seed), setup.level, setup.players as usize)
    }

    fn session(&self, setup: &Setup, battle: Battle) -> Box<dyn Session> {
        let local_seats = match setup.online_seat {
            Some(seat) => vec![seat],
            None => (0..battle.players.len()).collect(),
        };
        session(
            battle,
            BattlePresenter::new(Seating::cooperative(self.colour, local_seats)),
        )
    }
}

pub fn campaign_course(level: u32, has_classic_fields: bool) -> Course {
    let is_designed = level <= levels::DESIGNED_STAGES;
    let name = if is_designed && !has_classic_fields {
        format!("tank/campaign/{level}")
    } else {
        format!("tank/{level}")
    };
    Course { name, is_designed }
}

fn show_heading(ui: &mut Ui, words: &str) {
    ui.gap(0.0)
        .row(HEADING_HEIGHT)
        .fill(Label::new(words, Size::Body, theme::PAPER));
}

impl Choices for BattleChoices {
    fn start(&self, setup: &Setup, seed: u64) -> Box<dyn Session> {
        self.session(setup, self.battle(setup, seed))
    }

    fn resume(&self, setup: &Setup, snapshot: &Value) -> Option<Box<dyn Session>> {
        Some(self.session(setup, sim::restore(snapshot)?))
    }

    fn draw(&self, setup: &Setup, poster: Poster, paint: &Paint, rect: Rect) {
        if poster == Poster::Cover {
            view::posters::cover(paint, rect, self.colour);
        } else if self.mode == BattleMode::Plain && setup.day().is_none() {
            view::posters::preview(paint, rect, self.colour);
        } else {
            let stage = self.plan(setup, setup.seed.unwrap_or(0)).stage(setup.level);
            view::minimap::draw(
                paint,
                fitted(Vec2::splat(1.0), rect),
                &stage,
                Color32::WHITE,
            );
        }
    }

    fn write(&self, written: &mut Options) {
        written.set("enemies", self.enemies);
        options::write_colour(self.colour, written);
        if self.has_classic_fields {
            let [option, value] = CLASSIC_FIELDS;
            written.set(option, value);
        }
        if let Some(stage) = &self.stage {
            written.set("stage", stage);
        }
    }

    fn describe(&self, setup: &Setup, language: Language) -> String {
        let count = text::enemy_count(language, self.enemies);
        if setup.players > 1 {
            count + " · 2P"
        } else {
            count
        }
    }

    fn show(&self, _: &Setup, ui: &mut Ui, settings: &mut Settings) -> Option<Rc<dyn Choices>> {
        let mut row = ui
            .gap(0.0)
            .row(HEADING_HEIGHT + TARGET)
            .rest(Direction::TopDown);
        let [mut left, mut right] = row.gap(GAP).halves(HEADING_HEIGHT + TARGET);
        let count = text::enemy_count(ui.language(), self.enemies);
        show_heading(&mut left, &count);
        show_heading(&mut right, ui.translate(text::TANK_COLOUR));
        let mut enemies = self.enemies;
        let slider = left.add(Slider {
            name: "enemies",
            value: &mut enemies,
            range: ENEMY_COUNTS,
            spectrum: None,
        });
        let hue = colour_picker::show_hues(&mut right, self.colour);
        let swatch = colour_picker::show_swatches(ui, self.colour);
        let picked = hue.or(swatch);
        if picked.is_some() {
            settings.paint = PaintJob::Plain;
        }
        if !slider.changed() && picked.is_none() {
            return None;
        }
        Some(Rc::new(Self {
            enemies,
            colour: picked.unwrap_or(self.colour),
            ..self.clone()
        }))
    }

    fn draft(&self) -> Option<String> {
        self.stage.as_ref().map(Stage::to_string)
    }

    fn course(&self, setup: &Setup) -> Option<Course> {
        match (self.mode, &self.stage) {
            (BattleMode::Campaign, None) => {
                Some(campaign_course(setup.level, self.has_classic_fields))
            }
            (BattleMode::Challenge, stage) => {
                let letters = stage.as_ref().map(|stage| {
                    let mut letters = stage.letters();
                    letters.extend(stage.mission.to_string().bytes());
                    letters
                });
                let checksum = sim::checksum_of(&(
                    setup.seed,
                    setup.level,
                    setup.difficulty,
                    self.enemies,
                    letters,
                ));
                Some(Course {
                    name: format!("tank/{checksum}"),
                    is_designed: false,
                })
            }
            _ => None,
        }
    }

    fn stage_link(&self, setup: &Setup, language: Language) -> Option<StageLink> {
        Some(link::with_message(
            setup,
            self.enemies,
            self.stage.as_ref()?,
            language,
        ))
    }
}

#[cfg(test)]
pub fn battle_from(options: &Options) -> Battle {
    let setup = GAME.setup(options).unwrap();
    let mode = BattleMode::named(setup.mode.id).unwrap();
    BattleChoices::read(mode, &mut options.reader())
        .battle(&setup.common, setup.common.seed.unwrap_or(0))
}
