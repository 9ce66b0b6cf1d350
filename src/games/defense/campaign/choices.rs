use crate::games::defense::content::{CAMPAIGN, CampaignMap, REWARDS};
use crate::games::defense::presenter::{SiegeKind, SiegePresenter};
use crate::games::defense::rules::map::Map;
use crate::games::defense::rules::{Campaign, Siege, daily_map};
use crate::games::defense::view::posters;
use crate::games::defense::{GAME, modes, words};
use crate::games::session::session;
use crate::games::{Choices, Poster, Session};
use crate::save::Profile;
use crate::sim::{self, OptionReader, Options, Setup};
use crate::text::{Language, siege as text};
use crate::ui::Paint;
use egui::Rect;
use serde_json::Value;
use std::rc::Rc;

pub struct CampaignChoices {
    /// How many maps the player has won. If this is not given, every spell and speciality is unlocked.
    pub cleared: Option<u32>,
}

impl CampaignChoices {
    pub fn read(options: &mut OptionReader<'_>) -> Self {
        Self {
            cleared: options.number("cleared", 0..=CAMPAIGN.len() as u32),
        }
    }
}

fn map_for(setup: &Setup) -> Map {
    match setup.day() {
        Some(_) => Map::read_or_meadow(&daily_map::text(setup.seed.unwrap_or(0))),
        None => CampaignMap::at(setup.level).map(),
    }
}

fn campaign_session(setup: &Setup, siege: Siege) -> Box<dyn Session> {
    let presenter = match setup.day() {
        Some(_) => SiegePresenter::new(&siege, text::DAILY_MAP, SiegeKind::Daily),
        None => SiegePresenter::new(
            &siege,
            CampaignMap::at(setup.level).title,
            SiegeKind::Campaign,
        ),
    };
    session(siege, presenter)
}

impl Choices for CampaignChoices {
    fn start(&self, setup: &Setup, seed: u64) -> Box<dyn Session> {
        let mut campaign = Campaign::new(setup.level, REWARDS.len() as u32, setup.difficulty);
        if setup.day().is_some() {
            campaign.twist = Some(daily_map::twist(seed));
        } else if let Some(cleared) = self.cleared {
            campaign.rewards = cleared.max(setup.level - 1);
        }
        campaign_session(
            setup,
            Siege::in_campaign(seed, setup.difficulty, map_for(setup), campaign),
        )
    }

    fn resume(&self, setup: &Setup, snapshot: &Value) -> Option<Box<dyn Session>> {
        Some(campaign_session(setup, sim::restore(snapshot)?))
    }

    fn draw(&self, setup: &Setup, _: Poster, paint: &Paint, rect: Rect) {
        posters::whole_map(paint, rect, &map_for(setup));
    }

    fn write(&self, options: &mut Options) {
        if let Some(cleared) = self.cleared {
            options.set("cleared", cleared);
        }
    }

    fn with_unlocks(&self, profile: &Profile) -> Option<Rc<dyn Choices>> {
        let levels = profile
            .progress
            .first_uncleared_level(GAME.id, modes::CAMPAIGN.id)
            - 1;
        let cleared = self.cleared?.max(levels).min(CAMPAIGN.len() as u32);
        Some(Rc::new(Self {
            cleared: Some(cleared),
        }))
    }

    fn describe(&self, setup: &Setup, language: Language) -> String {
        match setup.day() {
            Some(_) => words::twist(daily_map::twist(setup.seed.unwrap_or(0)), language),
            None => CampaignMap::at(setup.level)
                .title
                .translate(language)
                .to_owned(),
        }
    }
}
