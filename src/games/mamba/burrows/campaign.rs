//! Describes Burrows to the shared campaign screen, and starts and resumes a burrow.

use super::content::{BURROWS, BURROWS_PER_PAGE, Design, load};
use super::{BurrowPresenter, medals, view};
use crate::games::mamba::rules::burrow::Burrow;
use crate::games::session::session;
use crate::games::{Campaign, Choices, LevelPreview, Poster, Session};
use crate::save::Course;
use crate::sim::{self, Setup};
use crate::text::{Language, Text, burrows as text};
use crate::ui::Paint;
use egui::Rect;
use serde_json::Value;

const PAGES: [Text; 4] = [text::PAGE_1, text::PAGE_2, text::PAGE_3, text::PAGE_4];

pub static CAMPAIGN: Campaign = Campaign {
    screen_name: "burrows",
    listed_levels: BURROWS.len() as u32,
    levels_per_page: BURROWS_PER_PAGE,
    page_title: |page, language| PAGES[page].translate(language).to_owned(),
    medals: &[medals::BRONZE, medals::SILVER, medals::GOLD],
    medal_count: |language, won, count| text::medals_won(language, text::MedalsWon { won, count }),
    has_difficulty: false,
    load_preview: |level| Box::new(load(level)),
    map: None,
    former_levels: None,
    choices_after: None,
};

impl LevelPreview for Burrow {
    fn title(&self, language: Language) -> String {
        Design::at(self.level).title.translate(language).to_owned()
    }

    fn paint(&self, paint: &Paint, room: Rect, is_open: bool) {
        view::draw_preview(paint, room, self, is_open);
    }
}

/// A burrow is the same for everyone, so there is nothing to choose.
pub struct BurrowChoices;

fn burrow_session(burrow: Burrow) -> Box<dyn Session> {
    let presenter = BurrowPresenter::of(&burrow);
    session(burrow, presenter)
}

impl Choices for BurrowChoices {
    fn start(&self, setup: &Setup, _: u64) -> Box<dyn Session> {
        burrow_session(load(setup.level))
    }

    fn resume(&self, _: &Setup, snapshot: &Value) -> Option<Box<dyn Session>> {
        sim::restore(snapshot).map(burrow_session)
    }

    fn draw(&self, setup: &Setup, _: Poster, paint: &Paint, rect: Rect) {
        view::draw_preview(paint, rect, &load(setup.level), true);
    }

    fn course(&self, setup: &Setup) -> Option<Course> {
        Some(Course {
            name: format!("mamba/{}", setup.level),
            is_designed: true,
        })
    }
}
