use super::{Command, GameScreen, Guide, LinkError, Mode, RunSetup, ScreenContext};
use crate::gfx::Sprite;
use crate::input::Key;
use crate::save::{Profile, Stat, Track};
use crate::sim::{Day, Difficulty, OptionReader, Options, Setup, SetupError};
use crate::text::{Language, Text};
use crate::ui::Button;
use std::rc::Rc;

pub type LinkReader = fn(&str) -> Result<Options, LinkError>;
/// Returns `None` if the text is no file of this game's.
pub type FileOpener = fn(&str, &mut ScreenContext<'_>) -> Option<Command>;
/// Says what is wrong with a file's text, if anything is.
pub type FileChecker = fn(&str, Language) -> Option<String>;

/// All that the app knows of a game before a run is set up.
pub struct Game {
    pub id: &'static str,
    pub title: Text,
    pub guide: &'static Guide,
    /// The first is the default mode.
    pub modes: &'static [&'static Mode],
    /// The options that flags and addresses may give, beside `Setup::OPTIONS`.
    pub options: &'static [&'static str],
    /// Options that change only how the game looks. All its modes share them.
    pub cosmetic_options: &'static [&'static str],
    /// Screens that belong to no mode, such as an editor.
    pub tools: &'static [Tool],
    pub read_link: Option<LinkReader>,
    pub open_file: Option<FileOpener>,
    pub check_file: Option<FileChecker>,
    /// Keys that keep their meaning in this game, whatever the player has bound.
    pub reserves: fn(Key) -> bool,
}

impl Game {
    /// A game with no options, tools, links or keys of its own.
    pub const fn new(
        id: &'static str,
        title: Text,
        guide: &'static Guide,
        modes: &'static [&'static Mode],
    ) -> Self {
        Self {
            id,
            title,
            guide,
            modes,
            options: &[],
            cosmetic_options: &[],
            tools: &[],
            read_link: None,
            open_file: None,
            check_file: None,
            reserves: |_| false,
        }
    }

    pub const fn default_mode(&self) -> &'static Mode {
        self.modes[0]
    }

    pub fn daily_modes(&self) -> impl Iterator<Item = &'static Mode> {
        self.modes
            .iter()
            .copied()
            .filter(|mode| mode.daily.is_some())
    }

    /// The mode that the game's button on Home starts.
    pub fn home_mode(&self) -> &'static Mode {
        let marked = self.modes.iter().find(|mode| mode.starts_from_home);
        marked.copied().unwrap_or(self.default_mode())
    }

    pub fn modes_with_screens(&self) -> impl Iterator<Item = (&'static Mode, &'static MenuEntry)> {
        self.modes
            .iter()
            .filter_map(|&mode| Some((mode, mode.menu_entry.as_ref()?)))
    }

    /// A campaign's first level that is not cleared, or a new run of any other mode, on Easy until another is chosen.
    pub fn next_setup(&'static self, mode: &'static Mode, profile: &Profile) -> RunSetup {
        let mut setup = self.remembered_setup(mode, profile);
        if let Some(campaign) = mode.campaign {
            let first_uncleared = profile.progress.first_uncleared_level(self.id, mode.id);
            setup.common.level = first_uncleared.min(mode.last_level);
            if let Some(choices_after) = campaign.choices_after {
                setup.choices = choices_after(first_uncleared - 1);
            }
        } else if !profile.has_chosen_difficulty(self.id, mode.id) {
            setup.common.difficulty = Difficulty::Easy;
        }
        setup
    }

    pub fn setup(&'static self, options: &Options) -> Result<RunSetup, SetupError> {
        let mut reader = options.reader();
        let setup = self.read(&mut reader);
        reader.finish()?;
        Ok(setup)
    }

    /// For stored options. Any that this release does not understand are passed over.
    pub fn lenient_setup(&'static self, options: &Options) -> RunSetup {
        self.read(&mut options.reader())
    }

    pub fn daily_setup(
        &'static self,
        mode: &'static Mode,
        day: Day,
        profile: &Profile,
    ) -> RunSetup {
        self.remembered_setup(mode, profile)
            .with(Setup::daily(day, false))
    }

    /// What the player last chose for this mode.
    pub fn remembered_setup(&'static self, mode: &'static Mode, profile: &Profile) -> RunSetup {
        self.lenient_setup(&self.remembered_options(mode, profile))
    }

    pub fn remembered_options(&self, mode: &Mode, profile: &Profile) -> Options {
        let own = profile.choices_for(self.id, mode.id);
        own.overlaid_with(&self.remembered_cosmetics(profile))
            .with("mode", mode.id)
    }

    /// Cosmetic options are stored with the choices of the default mode.
    pub fn remembered_cosmetics(&self, profile: &Profile) -> Options {
        let choices = profile.choices_for(self.id, self.default_mode().id);
        choices.filtered(|option| self.cosmetic_options.contains(&option))
    }

    /// The mode that these options name. A daily of a mode that has none is the default mode's.
    pub fn read_mode(&self, options: &mut OptionReader<'_>) -> &'static Mode {
        let named = if options.has("daily") {
            let find = |id: &str| {
                self.daily_modes()
                    .find(|mode| mode.id.eq_ignore_ascii_case(id))
            };
            options.parse("mode", |id| Ok(find(id))).flatten()
        } else {
            options.one_of("mode", self.modes, |mode| mode.id)
        };
        named.unwrap_or(self.default_mode())
    }

    fn read(&'static self, options: &mut OptionReader<'_>) -> RunSetup {
        let mode = self.read_mode(options);
        let ghost = options
            .parse("ghost", |text| Ok(Track::try_from(text.to_owned()).ok()))
            .flatten();
        RunSetup {
            game: self,
            mode,
            common: Setup::read(options, mode.last_level, &mode.players),
            choices: (mode.read_choices)(options),
            ghost: ghost.map(Rc::new),
        }
    }
}

/// A screen of a game's that belongs to no mode.
pub struct Tool {
    /// The name of its card in the published state.
    pub id: &'static str,
    pub name: Text,
    pub description: Text,
    pub icon: Sprite,
    pub open: fn() -> Box<dyn GameScreen>,
}

/// A mode's own screen, and the button that leads there from a result.
pub struct MenuEntry {
    pub button: Button<'static>,
    /// The default mode's results suggest this mode for as long as this figure is 0.
    pub featured_until: Option<Stat>,
    pub open: fn() -> Box<dyn GameScreen>,
}

impl MenuEntry {
    pub fn is_featured(&self, game: &Game, profile: &Profile) -> bool {
        self.featured_until
            .is_some_and(|stat| profile.stat(game.id, stat) == 0)
    }
}
