use super::content::{CAMPAIGN, CampaignMap, MapName, REWARDS};
use super::presenter::SiegePresenter;
use super::rules::map::Map;
use super::rules::{Campaign, Siege, daily_map};
use super::{view, words};
use crate::games::session::session;
use crate::games::{Choices, Poster, Session};
use crate::save::Settings;
use crate::sim::{self, Mode, OptionReader, Options, Setup};
use crate::text::{Language, Text, defense as text, siege};
use crate::ui::{Button, Paint, menu};
use egui::{Rect, Ui};
use serde_json::Value;
use std::rc::Rc;

struct DefenseChoices {
    map: MapName,
    /// How many maps of the campaign the player has won. With none, everything is open.
    cleared: Option<u32>,
}

pub fn read(options: &mut OptionReader<'_>) -> Rc<dyn Choices> {
    Rc::new(DefenseChoices {
        map: options.one_of("map", &MapName::ALL, MapName::name).unwrap_or(MapName::ALL[0]),
        cleared: options.number("cleared", 0..=CAMPAIGN.len() as u32),
    })
}

impl DefenseChoices {
    fn endless_map(&self, setup: &Setup) -> MapName {
        setup.day.map_or(self.map, MapName::of_the_day)
    }

    fn map(&self, setup: &Setup) -> Map {
        match setup.mode {
            Mode::Campaign => CampaignMap::at(setup.level).map(),
            Mode::DailyCampaign => Map::read_or_meadow(&daily_map::text(setup.seed.unwrap_or(0))),
            _ => self.endless_map(setup).into(),
        }
    }

    fn title(&self, setup: &Setup) -> Text {
        match setup.mode {
            Mode::Campaign => CampaignMap::at(setup.level).title,
            Mode::DailyCampaign => siege::DAILY_MAP,
            _ => self.endless_map(setup).row().title,
        }
    }

    fn present(&self, setup: &Setup, siege: Siege) -> Box<dyn Session> {
        let presenter = SiegePresenter::new(&siege, self.title(setup), setup.mode);
        session(siege, presenter)
    }
}

impl Choices for DefenseChoices {
    fn write(&self, options: &mut Options) {
        options.set("map", self.map.name());
        self.cleared.into_iter().for_each(|cleared| options.set("cleared", cleared));
    }

    fn start(&self, setup: &Setup, seed: u64) -> Box<dyn Session> {
        let (map, difficulty) = (self.map(setup), setup.difficulty);
        let whole = Campaign::new(setup.level, REWARDS.len() as u32, difficulty);
        let campaign = match setup.mode {
            Mode::Campaign => {
                Campaign { rewards: self.cleared.map_or(whole.rewards, |it| it.max(setup.level - 1)), ..whole }
            }
            Mode::DailyCampaign => Campaign { twist: Some(daily_map::twist(seed)), ..whole },
            _ => return self.present(setup, Siege::new(seed, difficulty, map, setup.level)),
        };
        self.present(setup, Siege::in_the_campaign(seed, difficulty, map, campaign))
    }

    fn resume(&self, setup: &Setup, snapshot: &Value) -> Option<Box<dyn Session>> {
        Some(self.present(setup, sim::restore(snapshot)?))
    }

    fn describe(&self, setup: &Setup, language: Language) -> String {
        match setup.mode {
            Mode::DailyCampaign => words::twist(daily_map::twist(setup.seed.unwrap_or(0)), language),
            _ => self.title(setup).say(language).to_owned(),
        }
    }

    fn board(&self, setup: &Setup) -> &'static str {
        self.endless_map(setup).name()
    }

    fn boards(&self) -> Vec<Options> {
        MapName::ALL.map(|map| Options::default().with("map", map.name())).into()
    }

    fn draw(&self, setup: &Setup, poster: Poster, paint: &Paint, rect: Rect) {
        match poster {
            Poster::Cover => view::posters::cover(paint, rect),
            Poster::Preview => _ = view::posters::whole_map(paint, rect, &self.map(setup)),
        }
    }

    fn show(&self, _: &Setup, ui: &mut Ui, remembered: &mut Options, _: &mut Settings) {
        let choices = MapName::ALL.map(|map| Button::new(map.name(), map.row().title));
        if let Some(index) = menu::one_of(ui, text::MAP, &choices, self.map as usize) {
            remembered.set("map", MapName::ALL[index].name());
        }
    }
}
