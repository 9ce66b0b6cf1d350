use super::expedition::ExpeditionPresenter;
use super::presenter::BattlePresenter;
use super::rules::expedition::{Expedition, Terms};
use super::rules::tuning::{DEFAULT_ENEMIES, ENEMY_COUNTS};
use super::rules::versus::{self, Driver, Versus};
use super::rules::{Battle, Hull, Plan, Rank, Stage, campaign};
use super::seating::Seating;
use super::versus::{VersusPresenter, read_seats, write_seats};
use super::{colour_picker, link, view, words};
use crate::games::session::session;
use crate::games::{Choices, Poster, Session};
use crate::save::{Course, Settings};
use crate::sim::{self, Cause, Mode, OptionReader, Options, Setup};
use crate::text::{Language, tank as text};
use crate::ui::{Label, PageAccess, Paint, Parts, Size, Slider, fitted, theme};
use egui::{Color32, Rect, Ui, Vec2};
use serde_json::Value;

pub struct TankChoices {
    pub enemies: u32,
    pub stage: Option<Stage>,
    pub colour: Color32,
    pub hull: Hull,
    pub rank: Rank,
    /// In Versus. With none, a person has the first seat and bots have the others.
    pub seats: Option<Vec<Driver>>,
}

fn hex(colour: Color32) -> String {
    format!("{:02x}{:02x}{:02x}", colour.r(), colour.g(), colour.b())
}

impl TankChoices {
    pub fn read(options: &mut OptionReader<'_>) -> Self {
        let colour = options.parse("colour", |hex| Ok(u32::from_str_radix(hex, 16).ok())).flatten();
        Self {
            enemies: options.number("enemies", ENEMY_COUNTS).unwrap_or(DEFAULT_ENEMIES),
            stage: options
                .parse("stage", |text| text.parse::<Stage>().map_err(|fault| Cause::BadFile(fault.to_string()))),
            hull: options.one_of("hull", &Hull::ALL, Hull::name).unwrap_or_default(),
            rank: options
                .number("rank", 0..=Rank::ALL.len() as u32 - 1)
                .map_or(Rank::Recruit, |rank| Rank::ALL[rank as usize]),
            seats: options.parse("seats", read_seats),
            colour: colour.map_or(colour_picker::SWATCHES[0].1, theme::rgb),
        }
    }

    /// A daily has the hull of its day, and the first rank.
    fn terms(&self, setup: &Setup, seed: u64) -> Terms {
        let of_the_day = setup.day.map(|day| (Hull::ALL[day.0 as usize % Hull::ALL.len()], Rank::Recruit));
        let (hull, rank) = of_the_day.unwrap_or((self.hull, self.rank));
        Terms { seed, hull, rank, first_fight: setup.level }
    }

    fn arena(&self, setup: &Setup) -> Stage {
        self.stage.clone().unwrap_or_else(|| versus::arena(setup.level))
    }

    fn drivers(&self, setup: &Setup) -> Vec<Driver> {
        let bots = std::iter::repeat_n(Driver::bot(setup.difficulty), setup.players as usize - 1);
        match &self.seats {
            _ if setup.online_seat.is_some() => vec![Driver::Person; 2],
            Some(seats) => seats.clone(),
            None => [Driver::Person].into_iter().chain(bots).collect(),
        }
    }

    fn battle_session(&self, setup: &Setup, battle: Battle) -> Box<dyn Session> {
        let here = setup.online_seat.map_or((0..battle.players.len()).collect(), |seat| vec![seat]);
        session(battle, BattlePresenter::new(Seating::together(self.colour, here)))
    }

    pub fn battle(&self, setup: &Setup, seed: u64) -> Battle {
        Battle::new(Plan::new(setup, seed, self.enemies, self.stage.clone()), setup.level, setup.players as usize)
    }
}

fn versus_session(setup: &Setup, versus: Versus) -> Box<dyn Session> {
    let presenter = VersusPresenter::new(&versus, setup.online_seat);
    session(versus, presenter)
}

impl Choices for TankChoices {
    fn write(&self, options: &mut Options) {
        options.set("enemies", self.enemies);
        options.set("colour", hex(self.colour));
        if (self.hull, self.rank) != Default::default() {
            options.set("hull", self.hull.name());
            options.set("rank", self.rank as u32);
        }
        if let Some(seats) = &self.seats {
            options.set("seats", write_seats(seats));
        }
        if let Some(stage) = &self.stage {
            options.set("stage", stage);
        }
    }

    fn start(&self, setup: &Setup, seed: u64) -> Box<dyn Session> {
        if setup.mode.is_an_expedition() {
            return session(Expedition::new(self.terms(setup, seed)), ExpeditionPresenter::new(self.colour));
        }
        if setup.mode == Mode::Versus {
            return versus_session(setup, Versus::new(seed, setup.level, self.arena(setup), &self.drivers(setup)));
        }
        self.battle_session(setup, self.battle(setup, seed))
    }

    fn resume(&self, setup: &Setup, snapshot: &Value) -> Option<Box<dyn Session>> {
        if setup.mode.is_an_expedition() {
            return Some(session::<Expedition>(sim::restore(snapshot)?, ExpeditionPresenter::new(self.colour)));
        }
        if setup.mode == Mode::Versus {
            return Some(versus_session(setup, sim::restore(snapshot)?));
        }
        Some(self.battle_session(setup, sim::restore(snapshot)?))
    }

    fn describe(&self, setup: &Setup, language: Language) -> String {
        let count = text::ENEMY_COUNT.with(language, &[&self.enemies]);
        if setup.players > 1 { count + " · 2P" } else { count }
    }

    fn draw(&self, setup: &Setup, poster: Poster, paint: &Paint, rect: Rect) {
        match poster {
            Poster::Cover => view::posters::cover(paint, rect, self.colour),
            Poster::Preview if setup.mode.is_an_expedition() => {
                let hull = self.terms(setup, 0).hull;
                view::showcase::portrait(paint, rect, hull, hull.row().parts, self.colour)
            }
            Poster::Preview if setup.mode == Mode::Versus => {
                let square = fitted(Vec2::splat(1.0), rect);
                view::minimap::draw_arena(paint, square, &self.arena(setup), self.drivers(setup).len());
            }
            Poster::Preview if setup.mode != Mode::Plain => {
                let stage =
                    Plan::new(setup, setup.seed.unwrap_or(0), self.enemies, self.stage.clone()).stage(setup.level);
                view::minimap::draw(paint, fitted(Vec2::splat(1.0), rect), &stage, Color32::WHITE);
            }
            Poster::Preview => view::posters::preview(paint, rect, self.colour),
        }
    }

    fn show(&self, _: &Setup, ui: &mut Ui, remembered: &mut Options, settings: &mut Settings) {
        let (mut heading, mut count) = (ui.gap(0.0).row_from_the_right(24.0), self.enemies);
        heading.add(Label::new(&count.to_string(), Size::Title, theme::MINT));
        heading.fill(Label::heading(ui.say(text::NUMBER_OF_ENEMIES)));
        if ui.add(Slider { name: "enemies", value: &mut count, range: ENEMY_COUNTS, spectrum: None }).changed() {
            remembered.set("enemies", count);
        }
        ui.row(24.0).fill(Label::heading(ui.say(text::TANK_COLOUR)));
        if let Some(colour) = colour_picker::show(ui, self.colour) {
            remembered.set("colour", hex(colour));
            settings.paint = crate::save::Finish::Plain;
        }
    }

    fn draft(&self) -> Option<String> {
        self.stage.as_ref().map(Stage::to_string)
    }

    fn course(&self, setup: &Setup) -> Option<Course> {
        match (setup.mode, &self.stage) {
            (Mode::Campaign, None) => Some(Course {
                name: format!("tank/{}", setup.level),
                is_designed: setup.level <= campaign::DESIGNED_STAGES,
            }),
            (Mode::Challenge, stage) => {
                let terms =
                    (setup.seed, setup.level, setup.difficulty, self.enemies, stage.as_ref().map(Stage::letters));
                Some(Course { name: format!("tank/{}", sim::checksum_of(&terms)), is_designed: false })
            }
            _ => None,
        }
    }

    fn invitation(&self, setup: &Setup, language: Language) -> Option<(String, String)> {
        let stage = self.stage.as_ref()?;
        let name: String = words::own_name(stage.name.as_deref(), language).chars().take(link::LONGEST_NAME).collect();
        let phrase = if setup.score_to_beat > 0 { text::BEAT_MY_SCORE } else { text::TRY_MY_STAGE };
        Some((phrase.with(language, &[&name, &setup.score_to_beat]), link::write(setup, self.enemies, stage)))
    }
}

#[cfg(test)]
pub fn battle_from(options: &Options) -> Battle {
    let setup = super::GAME.setup(options).unwrap().common;
    TankChoices::read(&mut options.reader()).battle(&setup, setup.seed.unwrap_or(0))
}
