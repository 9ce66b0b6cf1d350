use super::card::LevelCard;
use super::{Campaign, FormerLevels, LevelPreview, MapPage, map};
use crate::games::{Command, Game, GameScreen, Mode, RunSetup, ScreenContext};
use crate::save::{LevelRecord, Progress};
use crate::ui::theme::{GAP, TARGET};
use crate::ui::{Button, FrameAccess, LayoutHelpers, Paint, menu};
use egui::{Direction, Ui};

const MAX_CARDS_PER_ROW: usize = 5;

struct Level {
    number: u32,
    preview: Box<dyn LevelPreview>,
}

/// A campaign's levels, a page at a time.
pub struct CampaignScreen {
    game: &'static Game,
    mode: &'static Mode,
    campaign: &'static Campaign,
    /// Set if these are the levels of an earlier release.
    former: Option<&'static FormerLevels>,
    page: usize,
    /// The levels of the page that is showing.
    levels: Vec<Level>,
    /// When this changes, the screen turns to its page.
    first_uncleared: u32,
}

impl CampaignScreen {
    pub const fn new(
        game: &'static Game,
        mode: &'static Mode,
        campaign: &'static Campaign,
    ) -> Self {
        Self {
            game,
            mode,
            campaign,
            former: None,
            page: 0,
            levels: Vec::new(),
            first_uncleared: 0,
        }
    }

    fn page_of(&self, level: u32) -> usize {
        ((level.min(self.mode.last_level) - 1) / self.campaign.levels_per_page) as usize
    }

    fn turn_to(&mut self, page: usize) {
        let first = page as u32 * self.campaign.levels_per_page + 1;
        let last = (first + self.campaign.levels_per_page - 1).min(self.mode.last_level);
        self.page = page;
        self.levels.clear();
        for number in first..=last {
            self.levels.push(Level {
                number,
                preview: (self.campaign.load_preview)(number),
            });
        }
    }

    /// The record of each level on the page, on the chosen difficulty.
    fn records(&self, progress: &Progress, setup: &RunSetup) -> Vec<Option<LevelRecord>> {
        let record_of = |level: &Level| {
            let record = progress.record(self.game.id, self.mode.id, level.number)?;
            Some(record.on(setup.record_difficulty()))
        };
        self.levels.iter().map(record_of).collect()
    }

    /// Returns the level that is pressed.
    fn show_cards(&self, ui: &mut Ui, records: &[Option<LevelRecord>]) -> Option<u32> {
        let count = self.campaign.levels_per_page as usize;
        let columns = if ui.is_wide() {
            count.div_ceil(count.div_ceil(MAX_CARDS_PER_ROW))
        } else {
            count.isqrt()
        };
        let room = ui.available_rect_before_wrap();
        let stops = map::stops(room, count, columns);
        let mut cells = Vec::new();
        match self.campaign.map {
            Some(draw_map) => {
                let page = MapPage {
                    number: self.page,
                    room,
                    stops: &stops,
                    cleared: records.iter().flatten().count(),
                    is_reached: self.page <= self.page_of(self.first_uncleared),
                };
                draw_map(&Paint::on(ui), &page);
            }
            None => cells = ui.filling_cells(count, columns, f32::MAX),
        }
        let mut pressed = None;
        for (index, level) in self.levels.iter().enumerate() {
            let card = LevelCard {
                number: index + 1,
                preview: &*level.preview,
                medals: self.campaign.medals,
                record: records[index].as_ref(),
                is_open: level.number <= self.first_uncleared,
                is_next: level.number == self.first_uncleared,
            };
            let is_pressed = match cells.get_mut(index) {
                Some(cell) => card.show(cell),
                None => {
                    card.show_as_stop(ui, stops[index], room.width() / columns as f32 - GAP / 2.0)
                }
            };
            if is_pressed {
                pressed = Some(level.number);
            }
        }
        pressed
    }

    fn show_pager(&mut self, ui: &mut Ui, records: &[Option<LevelRecord>]) {
        let records = records.iter().flatten();
        let won: usize = records.map(|record| record.medals.len()).sum();
        let available = self.levels.len() * self.campaign.medals.len();
        let note = (self.campaign.medal_count)(ui.language(), won as u32, available as u32);
        let title = (self.campaign.page_title)(self.page, ui.language());
        let last_page = self.page_of(self.first_uncleared.max(self.campaign.listed_levels));
        let page = menu::pager(ui, self.page, last_page, &title, &note);
        if page != self.page {
            self.turn_to(page);
        }
    }

    fn setup_for(&self, level: u32, mut setup: RunSetup) -> RunSetup {
        setup.common.level = level;
        if let Some(choices_after) = self.campaign.choices_after {
            setup.choices = choices_after(self.first_uncleared - 1);
        }
        if let Some(former) = self.former {
            let [option, value] = former.option;
            setup = self
                .game
                .lenient_setup(&setup.options().with(option, value));
        }
        setup
    }
}

impl GameScreen for CampaignScreen {
    fn name(&self) -> &'static str {
        self.campaign.screen_name
    }

    fn show(&mut self, ui: &mut Ui, context: &mut ScreenContext<'_>) -> Option<Command> {
        let profile = &mut *context.profile;
        let first_uncleared = profile
            .progress
            .first_uncleared_level(self.game.id, self.mode.id);
        if first_uncleared != self.first_uncleared {
            self.first_uncleared = first_uncleared;
            self.turn_to(self.page_of(first_uncleared));
        }

        let mut page = menu::page(ui);
        let title = self.former.map_or(self.mode.name, |former| former.name);
        let [mut pager, mut corner] = menu::header_with_pager(&mut page, title);
        let former = self
            .campaign
            .former_levels
            .as_ref()
            .filter(|former| (former.are_offered)(profile));
        let footer_height = if self.campaign.has_difficulty || former.is_some() {
            TARGET + GAP
        } else {
            0.0
        };
        let mut cards = page
            .row(page.available_height() - footer_height)
            .rest(Direction::TopDown);
        let mut setup = self.game.remembered_setup(self.mode, profile);
        let records = self.records(&profile.progress, &setup);
        let pressed = self.show_cards(&mut cards, &records);
        self.show_pager(&mut pager, &records);

        let before = setup.common;
        if setup.has_player_count_choice() {
            menu::show_players_switch(&mut corner, &mut setup.common.players);
        }
        if self.campaign.has_difficulty
            && let Some(difficulty) = menu::difficulty_tabs(&mut page, setup.common.difficulty)
        {
            setup.common.difficulty = difficulty;
        }
        if setup.common != before {
            setup.remember(profile);
        }
        if let Some(former) = former
            && page
                .row(TARGET)
                .fill(Button::new("former-levels", former.name))
                .clicked()
        {
            return Some(Command::Open(Box::new(Self {
                former: Some(former),
                ..Self::new(self.game, self.mode, former.campaign)
            })));
        }
        let level = pressed?;
        Some(Command::Play(self.setup_for(level, setup)))
    }
}
