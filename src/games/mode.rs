use super::{Campaign, Choices, LiveScene, MenuEntry, Scene};
use crate::gfx::Canvas;
use crate::save::Stat;
use crate::sim::{Day, OptionReader};
use crate::text::{Language, NumberedText, Text, common};
use std::ops::RangeInclusive;
use std::rc::Rc;

/// Reads a mode's own options into the typed value that starts, resumes and previews its runs.
pub type ChoicesReader = fn(&mut OptionReader<'_>) -> Rc<dyn Choices>;

/// One way to play a game. Each game lists its modes in its own `modes.rs`.
pub struct Mode {
    /// The mode's name in commands, links and saves.
    pub id: &'static str,
    pub name: Text,
    /// One line that describes the mode.
    pub description: Text,
    pub read_choices: ChoicesReader,
    /// The highest level that a run can start at.
    pub last_level: u32,
    /// Takes the level's number, as in "Wave 3".
    pub level_title: NumberedText,
    /// The heading of a won result. It takes the level's number.
    pub won_title: NumberedText,
    pub players: RangeInclusive<u32>,
    pub plays_online: bool,
    pub scoring: Scoring,
    /// Whether its scores count towards the game's lifetime best score.
    pub counts_best_score: bool,
    /// Whether its levels count towards the game's furthest level.
    pub counts_furthest_level: bool,
    pub daily: Option<Daily>,
    /// For a mode whose levels are played one at a time, where each win opens the next.
    pub campaign: Option<&'static Campaign>,
    /// Its story, which only a player's own runs show.
    pub scenes: &'static [Scene],
    /// Its own screen. The game's screen has a card for each mode that has one.
    pub menu_entry: Option<MenuEntry>,
    /// The game's button on Home starts this mode.
    pub starts_from_home: bool,
    /// The statistic that holds the furthest level reached, in a mode that is scored by its best run.
    pub furthest_level: Option<Stat>,
    /// For a default mode that plays by itself behind its game's screen.
    pub live_scene: Option<fn() -> Box<dyn LiveScene>>,
    /// An animation, drawn at a given tick, that waits for Start in place of the first level's card.
    pub opening: Option<fn(&mut Canvas<'_>, u32)>,
    /// A run has no countdown, and its clock starts with the player's first move.
    pub starts_on_first_move: bool,
    /// A faster win always scores more, so a challenge is stated in seconds.
    pub is_race: bool,
    /// A whole run can take over ten minutes, so `simulate` allows it more ticks.
    #[cfg_attr(not(commands), allow(dead_code, reason = "only the command line asks"))]
    pub is_long: bool,
}

impl Mode {
    /// An offline mode for one player, whose levels go on until the last life is lost.
    pub const fn new(
        id: &'static str,
        name: Text,
        description: Text,
        read_choices: ChoicesReader,
    ) -> Self {
        Self {
            id,
            name,
            description,
            read_choices,
            last_level: 200,
            level_title: NumberedText::WithNumber(common::level_number),
            won_title: NumberedText::WithNumber(common::level_clear),
            players: 1..=1,
            plays_online: false,
            scoring: Scoring::TopTen,
            counts_best_score: true,
            counts_furthest_level: false,
            daily: None,
            campaign: None,
            scenes: &[],
            menu_entry: None,
            starts_from_home: false,
            furthest_level: None,
            live_scene: None,
            opening: None,
            starts_on_first_move: false,
            is_race: false,
            is_long: false,
        }
    }
}

/// Where the score of a player's own run is recorded.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scoring {
    /// In a table of the ten best, for each difficulty and board.
    TopTen,
    /// As one best score for each level, once that level is won.
    PerLevel,
    /// As one best score, for runs from the first level.
    BestRun,
    /// Nowhere. The score is only compared with the score to beat.
    Target,
    /// The mode has no score.
    Unscored,
}

/// A mode's daily challenge.
pub struct Daily {
    pub title: Text,
    /// The whole run is one stage, which the date makes.
    pub is_one_stage: bool,
    /// A daily with no twists never has its turn as the day's challenge, and opens only from a link.
    pub twist: Option<fn(Day, Language) -> Twist>,
}

/// A twist as a game's table gives it.
pub struct TwistCard {
    pub name: Text,
    pub help: Text,
    pub targets: [u32; 3],
}

impl TwistCard {
    pub fn translate(&self, language: Language) -> Twist {
        Twist {
            name: self.name.translate(language).to_owned(),
            help: self.help,
            targets: self.targets,
        }
    }
}

/// What is different about one day's challenge.
pub struct Twist {
    pub name: String,
    pub help: Text,
    /// Three scores to reach, from the lowest.
    pub targets: [u32; 3],
}
