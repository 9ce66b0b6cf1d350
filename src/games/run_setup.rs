use super::{Game, Mode, Scene, SceneMoment, Scoring, Session, Twist};
use crate::save::{Course, Profile, Settings, Track};
use crate::sim::{DEFAULT_MODE, Difficulty, Options, Origin, SEATS, Setup};
use crate::text::{Language, Text};
use crate::ui::Paint;
use egui::{Rect, Ui};
use serde_json::Value;
use std::rc::Rc;

/// The part of a setup that is one mode's own, such as a map or a number of enemies.
pub trait Choices {
    fn start(&self, setup: &Setup, seed: u64) -> Box<dyn Session>;
    /// Returns `None` if the snapshot is not a valid state of this mode.
    fn resume(&self, setup: &Setup, snapshot: &Value) -> Option<Box<dyn Session>>;
    fn draw(&self, setup: &Setup, poster: Poster, paint: &Paint, rect: Rect);
    /// Writes what `Mode::read_choices` reads.
    fn write(&self, _: &mut Options) {}
    /// A few words, such as "5 enemies".
    fn describe(&self, _: &Setup, _: Language) -> String {
        String::new()
    }
    /// Shows its part of the setup screen, and returns new choices if the player has changed them.
    fn show(&self, _: &Setup, _: &mut Ui, _: &mut Settings) -> Option<Rc<dyn Choices>> {
        None
    }
    /// These choices with all that the player has unlocked by now, if that can change them.
    fn with_unlocks(&self, _: &Profile) -> Option<Rc<dyn Choices>> {
        None
    }
    /// Runs on different boards, such as maps, keep separate best scores.
    fn board(&self, _: &Setup) -> &'static str {
        ""
    }
    /// The choices that lead to each board, if there are several.
    fn boards(&self) -> Vec<Rc<dyn Choices>> {
        Vec::new()
    }
    /// The custom stage among these choices, as text for the workshop.
    fn draft(&self) -> Option<String> {
        None
    }
    /// The course for which a run leaves a ghost, if it can leave one.
    fn course(&self, _: &Setup) -> Option<Course> {
        None
    }
    /// A message and a code that lead another player to its stage.
    fn stage_link(&self, _: &Setup, _: Language) -> Option<StageLink> {
        None
    }
}

pub struct StageLink {
    pub message: String,
    pub code: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Poster {
    /// The game at a glance.
    Cover,
    /// What this setup would give.
    Preview,
}

/// All that is needed to start a run.
#[derive(Clone)]
pub struct RunSetup {
    pub game: &'static Game,
    pub mode: &'static Mode,
    pub common: Setup,
    pub choices: Rc<dyn Choices>,
    /// The ghost of the friend who sent the challenge.
    pub ghost: Option<Rc<Track>>,
}

impl RunSetup {
    pub fn new(
        game: &'static Game,
        mode: &'static Mode,
        common: Setup,
        choices: impl Choices + 'static,
    ) -> Self {
        Self {
            game,
            mode,
            common,
            choices: Rc::new(choices),
            ghost: None,
        }
    }

    pub fn with(&self, common: Setup) -> Self {
        Self {
            common,
            ..self.clone()
        }
    }

    pub fn options(&self) -> Options {
        let mut options = Options::default().with("mode", self.mode.id);
        self.common.write(&mut options);
        self.choices.write(&mut options);
        if let Some(ghost) = &self.ghost {
            options.set("ghost", String::from(Track::clone(ghost)));
        }
        options
    }

    /// Stores the difficulty, the number of players and the mode's own choices, for the mode's next run.
    pub fn remember(&self, profile: &mut Profile) {
        let mut options = Options::default();
        options.set("difficulty", self.common.difficulty.name());
        if self.has_player_count_choice() {
            options.set("players", self.common.players);
        }
        self.choices.write(&mut options);
        profile.remember(self.game.id, self.mode.id, &options);
    }

    /// Adds what the player's wins have unlocked since this setup was made. A daily or a link is the same for everyone.
    pub fn add_unlocks(&mut self, profile: &Profile) {
        if self.common.origin == Origin::Own
            && let Some(choices) = self.choices.with_unlocks(profile)
        {
            self.choices = choices;
        }
    }

    /// The difficulty that its level's record is kept under, if its campaign has a choice of them.
    pub fn record_difficulty(&self) -> Option<Difficulty> {
        let campaign = self.mode.campaign?;
        campaign.has_difficulty.then_some(self.common.difficulty)
    }

    pub fn start(&self, seed_if_none: u64) -> Box<dyn Session> {
        self.choices
            .start(&self.common, self.common.seed.unwrap_or(seed_if_none))
    }

    pub fn resume(&self, snapshot: &Value) -> Option<Box<dyn Session>> {
        self.choices.resume(&self.common, snapshot)
    }

    pub fn describe(&self, language: Language) -> String {
        self.choices.describe(&self.common, language)
    }

    pub fn board(&self) -> &'static str {
        self.choices.board(&self.common)
    }

    pub fn course(&self) -> Option<Course> {
        if self.is_single_player() {
            self.choices.course(&self.common)
        } else {
            None
        }
    }

    /// What its daily's scores and streak are stored under.
    pub fn daily_name(&self) -> String {
        if self.is_default_mode() {
            self.game.id.to_owned()
        } else {
            format!("{}-{}", self.game.id, self.mode.id)
        }
    }

    pub fn twist(&self, language: Language) -> Option<Twist> {
        let twist_of = self.mode.daily.as_ref()?.twist?;
        Some(twist_of(self.common.day()?, language))
    }

    pub fn daily_title(&self) -> Text {
        self.mode
            .daily
            .as_ref()
            .map_or(self.game.title, |daily| daily.title)
    }

    pub fn level_title(&self, level: u32, language: Language) -> String {
        if self.is_daily_stage() {
            return self.daily_title().translate(language).to_owned();
        }
        self.mode.level_title.format(language, level)
    }

    /// The mode and a level of it.
    pub fn label(&self, level: u32, language: Language) -> String {
        let mode = self.mode.name.translate(language);
        format!("{mode} · {}", self.level_title(level, language))
    }

    pub fn is_default_mode(&self) -> bool {
        self.mode.id == DEFAULT_MODE
    }

    pub fn is_daily_stage(&self) -> bool {
        self.common.day().is_some()
            && self
                .mode
                .daily
                .as_ref()
                .is_some_and(|daily| daily.is_one_stage)
    }

    pub fn counts_for_top_ten(&self) -> bool {
        self.common.origin == Origin::Own && self.mode.scoring == Scoring::TopTen
    }

    pub fn has_player_count_choice(&self) -> bool {
        self.mode.players.start() < self.mode.players.end()
    }

    pub fn is_single_player(&self) -> bool {
        self.common.players == 1 && self.common.online_seat.is_none()
    }

    pub fn can_go_online(&self) -> bool {
        self.mode.plays_online && self.common.players == SEATS as u32 && self.common.seed.is_some()
    }

    pub fn has_next_level(&self) -> bool {
        self.mode.campaign.is_some()
            && self.common.origin == Origin::Own
            && self.common.level < self.mode.last_level
    }

    pub fn scene(&self, moment: SceneMoment) -> Option<&'static Scene> {
        let is_other_level = self
            .mode
            .campaign
            .is_some_and(|campaign| self.common.level != campaign.listed_levels);
        if self.common.origin != Origin::Own || (moment == SceneMoment::Ending && is_other_level) {
            return None;
        }
        self.mode.scenes.iter().find(|scene| scene.moment == moment)
    }

    /// Whether both start one mode at one level, as the player's own runs or as one day's daily.
    pub fn has_same_start(&self, other: &Self) -> bool {
        self.game.id == other.game.id
            && self.mode.id == other.mode.id
            && self.common.level == other.common.level
            && self.common.origin.name() == other.common.origin.name()
            && self.common.day() == other.common.day()
    }

    /// Whether both are the same daily, or came from the same link.
    pub fn is_same_challenge(&self, other: &Self) -> bool {
        let is_alike = self.has_same_start(other)
            && self.common.seed == other.common.seed
            && self.common.score_to_beat == other.common.score_to_beat
            && self.choices.draft() == other.choices.draft();
        if self.common.origin == Origin::Link {
            is_alike
                && super::challenge::shared_options(self) == super::challenge::shared_options(other)
                && self.ghost == other.ghost
        } else {
            is_alike
        }
    }
}
