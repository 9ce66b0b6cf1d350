use super::{Game, Session};
use crate::gfx::Canvas;
use crate::save::{Course, Settings, Track};
use crate::sim::{Mode, Options, Setup};
use crate::text::{Language, Text, common};
use crate::ui::Paint;
use egui::{Rect, Ui};
use serde_json::Value;
use std::rc::Rc;

/// The part of a setup that is one game's own.
pub trait Choices {
    /// Writes what `Game::read_choices` reads.
    fn write(&self, _: &mut Options) {}
    fn start(&self, setup: &Setup, seed: u64) -> Box<dyn Session>;
    fn resume(&self, setup: &Setup, snapshot: &Value) -> Option<Box<dyn Session>>;
    /// A few words, such as "5 enemies".
    fn describe(&self, _: &Setup, _: Language) -> String {
        String::new()
    }
    /// Runs on different boards, such as maps, keep separate best scores.
    fn board(&self, _: &Setup) -> &'static str {
        ""
    }
    /// If it has several, the options that lead to each.
    fn boards(&self) -> Vec<Options> {
        Vec::new()
    }
    fn draw(&self, setup: &Setup, poster: Poster, paint: &Paint, rect: Rect);

    /// Its part of the setup screen. What the player changes goes into `remembered` or `settings`.
    fn show(&self, setup: &Setup, ui: &mut Ui, remembered: &mut Options, settings: &mut Settings);
    /// The stage that it brings, as text for the workshop.
    fn draft(&self) -> Option<String> {
        None
    }
    /// Where a run leaves a ghost.
    fn course(&self, _: &Setup) -> Option<Course> {
        None
    }
    /// Words and a code that lead another player to this setup.
    fn invitation(&self, _: &Setup, _: Language) -> Option<(String, String)> {
        None
    }
}

#[derive(Clone)]
pub struct RunSetup {
    pub game: &'static Game,
    pub common: Setup,
    pub choices: Rc<dyn Choices>,
    /// That of the friend who sent it.
    pub ghost: Option<Rc<Track>>,
}

impl RunSetup {
    pub fn options(&self) -> Options {
        let mut options = Options::default();
        self.common.write(&mut options);
        self.choices.write(&mut options);
        self.ghost.iter().for_each(|ghost| options.set("ghost", String::from(Track::clone(ghost))));
        options
    }

    pub fn start(&self, seed_if_none: u64) -> Box<dyn Session> {
        self.choices.start(&self.common, self.common.seed.unwrap_or(seed_if_none))
    }

    pub fn resume(&self, snapshot: &Value) -> Option<Box<dyn Session>> {
        self.choices.resume(&self.common, snapshot)
    }

    pub fn describe(&self, language: Language) -> String {
        self.choices.describe(&self.common, language)
    }

    /// What its daily's scores and streak are stored under.
    pub fn daily_name(&self) -> String {
        self.common.mode.daily_of().map_or(self.game.id.to_owned(), |mode| format!("{}-{}", self.game.id, mode.name()))
    }

    pub fn daily_title(&self) -> Text {
        if self.common.mode.daily_of().is_some() { self.game.other_daily } else { self.game.title }
    }

    pub fn level_title(&self, level: u32, language: Language) -> String {
        let phrase = match self.common.mode {
            Mode::Expedition | Mode::DailyExpedition => common::FIGHT_NUMBER,
            Mode::Versus => common::VERSUS,
            Mode::Voyage => common::SECTOR_NUMBER,
            Mode::Burrows => common::BURROW_NUMBER,
            Mode::Campaign => self.game.stage_phrase.unwrap_or(self.game.level_phrase),
            Mode::DailyCampaign => self.game.other_daily,
            _ => self.game.level_phrase,
        };
        phrase.with(language, &[&level])
    }

    /// It has an end, which can be over ten minutes away.
    #[cfg(commands)]
    pub const fn is_long(&self) -> bool {
        let is_a_campaign = matches!(self.common.mode, Mode::Campaign | Mode::DailyCampaign);
        let is_a_journey = self.common.mode.is_an_expedition() || matches!(self.common.mode, Mode::Voyage);
        is_a_journey || (is_a_campaign && self.game.stage_phrase.is_some())
    }

    pub fn can_go_online(&self) -> bool {
        let Setup { mode, players, seed, .. } = self.common;
        players == self.game.seats && players > 1 && seed.is_some() && matches!(mode, Mode::Plain | Mode::Versus)
    }

    pub fn opening(&self) -> Option<fn(&mut Canvas<'_>, u32)> {
        self.game.opening.filter(|_| matches!(self.common.mode, Mode::Plain | Mode::Daily))
    }

    pub fn is_for_one(&self) -> bool {
        self.common.players == 1 && self.common.online_seat.is_none()
    }

    pub fn course(&self) -> Option<Course> {
        self.choices.course(&self.common).filter(|_| self.is_for_one())
    }

    /// A friend's challenge leads to none.
    pub const fn has_a_next_stage(&self) -> bool {
        self.common.mode.has_stages() && !self.common.is_sent && self.common.level < self.game.modes.last_stage
    }

    pub fn board(&self) -> &'static str {
        self.choices.board(&self.common)
    }

    pub fn is_the_same_challenge(&self, other: &Self) -> bool {
        let marks = |it: &Self| {
            let sent = it.common.is_sent.then(|| (super::challenge::terms(it), it.ghost.clone()));
            (it.game.id, it.common.mode, it.common.seed, it.common.score_to_beat, it.choices.draft(), sent)
        };
        marks(self) == marks(other)
    }

    pub fn with(&self, common: Setup) -> Self {
        Self { common, ..self.clone() }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Poster {
    /// The game at a glance.
    Cover,
    /// What this setup would give.
    Preview,
}
