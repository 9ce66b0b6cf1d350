use super::{GameScreen, Guide, LinkFault, Session};
use crate::gfx::Canvas;
use crate::input::Key;
use crate::save::{Course, Settings, Stat, Stats, Track};
use crate::sim::{Mode, Modes, OptionReader, Options, Setup, SetupError};
use crate::text::{Language, Text, common};
use crate::ui::{Button, Paint};
use egui::{Rect, Ui};
use serde_json::Value;
use std::rc::Rc;

pub type LinkReader = fn(&str) -> Result<Options, LinkFault>;

/// All that the app knows of a game before a run is set up.
pub struct Game {
    pub id: &'static str,
    pub title: Text,
    pub guide: &'static Guide,
    pub read_choices: fn(&mut OptionReader<'_>) -> Rc<dyn Choices>,
    /// Its own, beside `Setup::OPTIONS`.
    pub options: &'static [&'static str],
    pub modes: Modes,
    pub seats: u32,
    /// Its view can follow the player, and so be closer.
    pub has_a_close_view: bool,
    pub level_phrase: Text,
    /// Where its campaign's stages are something other than its levels.
    pub stage_phrase: Option<Text>,
    /// The title of its second daily.
    pub other_daily: Text,
    pub menu: &'static [MenuEntry],
    /// A picture that waits for Start, in place of the first level's card.
    pub opening: Option<fn(&mut Canvas<'_>, u32)>,
    pub read_link: Option<LinkReader>,
    /// Keys that keep their meaning in it, whatever the player has bound.
    pub reserves: fn(Key) -> bool,
}

impl Game {
    /// One seat and one mode, with no screens, links or keys of its own.
    pub const fn new(
        id: &'static str,
        title: Text,
        guide: &'static Guide,
        read_choices: fn(&mut OptionReader<'_>) -> Rc<dyn Choices>,
    ) -> Self {
        Self {
            id,
            title,
            guide,
            read_choices,
            options: &[],
            modes: Modes::PLAIN,
            seats: 1,
            has_a_close_view: false,
            level_phrase: common::LEVEL_NUMBER,
            stage_phrase: None,
            other_daily: title,
            menu: &[],
            opening: None,
            read_link: None,
            reserves: |_| false,
        }
    }

    pub fn setup(&'static self, options: &Options) -> Result<RunSetup, SetupError> {
        let mut reader = options.reader();
        let setup = self.read(&mut reader);
        reader.finish().map(|()| setup)
    }

    /// For stored options, of which any that this release does not understand are passed over.
    pub fn lenient_setup(&'static self, options: &Options) -> RunSetup {
        self.read(&mut options.reader())
    }

    fn read(&'static self, reader: &mut OptionReader<'_>) -> RunSetup {
        let ghost = reader.parse("ghost", |text| Ok(Track::try_from(text.to_owned()).ok())).flatten().map(Rc::new);
        RunSetup { game: self, common: Setup::read(reader, &self.modes), choices: (self.read_choices)(reader), ghost }
    }
}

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

/// A button on the game's card, which opens a screen of the game's own.
pub struct MenuEntry {
    pub button: Button<'static>,
    /// The mode whose runs start there, and whose results lead back to it.
    pub mode: Option<Mode>,
    /// It is pointed out to a player in whose profile this is still 0.
    pub featured_until: Option<Stat>,
    pub open: fn() -> Box<dyn GameScreen>,
}

impl MenuEntry {
    pub fn is_featured(&self, game: &Game, stats: &Stats) -> bool {
        self.featured_until.is_some_and(|stat| stats.get(game.id, stat) == 0)
    }
}
