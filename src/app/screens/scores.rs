use super::parts;
use crate::app::{Navigation, Screen, Services};
use crate::games::RunSetup;
use crate::gfx::sprites::common::CUP;
use crate::save::Record;
use crate::sim::{Day, Difficulty};
use crate::text::{Language, common as text, figures};
use crate::ui::theme::{self, GAP, rgb};
use crate::ui::{FrameAccess, Label, LayoutHelpers, Paint, Size, menu};
use egui::{Align, Color32, Direction, Rect, Ui, vec2};

const MEDAL_COLOURS: [Color32; 3] = [theme::GOLD, rgb(0xd4dcf0), rgb(0xe8955c)];
const MAX_NOTES: usize = 2;
const PLACES: usize = 10;
const MIN_ROW_HEIGHT: f32 = 44.0;

/// The best scores on this setup's board.
pub struct Scores {
    pub setup: RunSetup,
}

impl Scores {
    /// Opens on the setup's difficulty or, if that has no scores, on the easiest that has.
    pub fn new(setup: &RunSetup, services: &Services) -> Self {
        let mut scores = Self {
            setup: setup.clone(),
        };
        for difficulty in [setup.common.difficulty].into_iter().chain(Difficulty::ALL) {
            scores.setup.common.difficulty = difficulty;
            if !scores.table(services).is_empty() {
                return scores;
            }
        }
        scores.setup.common.difficulty = setup.common.difficulty;
        scores
    }

    pub fn table<'a>(&self, services: &'a Services) -> Vec<&'a Record> {
        services
            .saves
            .profile
            .records
            .table(
                self.setup.game.id,
                self.setup.board(),
                self.setup.common.difficulty,
            )
            .collect()
    }

    fn show_boards(&mut self, page: &mut Ui) {
        let with = |choices| RunSetup {
            choices,
            ..self.setup.clone()
        };
        let boards: Vec<RunSetup> = self.setup.choices.boards().into_iter().map(with).collect();
        if let Some(shown) = boards
            .iter()
            .position(|setup| setup.board() == self.setup.board())
        {
            let title = self.setup.describe(page.language());
            let note = format!("{}/{}", shown + 1, boards.len());
            self.setup = boards[menu::pager(page, shown, boards.len() - 1, &title, &note)].clone();
        }
    }

    fn show_row(&self, row: &mut Ui, place: usize, record: Option<&Record>) {
        let paint = Paint::on(row);
        let medal = MEDAL_COLOURS.get(place).copied();
        let skin = if record.is_some() {
            theme::PANEL
        } else {
            theme::WELL
        };
        paint.panel(row.max_rect(), GAP, skin);
        let mut inside = row
            .at(row.max_rect().shrink2(vec2(GAP, 2.0)))
            .rest(Direction::LeftToRight);
        let mut rank = inside.column(28.0);
        if record.is_some()
            && let Some(medal) = medal
        {
            paint.icon(CUP, rank.max_rect().center(), 2.0, medal);
        } else {
            rank.fill(Label::new(
                &(place + 1).to_string(),
                Size::Body,
                theme::MUTED,
            ));
        }
        let Some(record) = record else { return };
        let size = if row.max_rect().height() > 48.0 {
            Size::Title
        } else {
            Size::Body
        };
        inside.column(inside.available_width() * 0.36).fill(
            Label::new(
                &figures::grouped(record.score, paint.language()),
                size,
                medal.unwrap_or(theme::PAPER),
            )
            .align(Align::LEFT),
        );
        let setup = self.setup.game.lenient_setup(&record.setup);
        let language = paint.language();
        let summary = parts::joined(&[
            &setup.level_title(record.level, language),
            &setup.describe(language),
        ]);
        let notes = describe_circumstances(record, &setup, language);
        let mut details = inside.rest(Direction::TopDown);
        details
            .gap(0.0)
            .add_space((inside.max_rect().height() - 40.0) / 2.0);
        for (words, colour) in [(&summary, theme::PAPER), (&notes, theme::MUTED)] {
            details
                .row(20.0)
                .fill(Label::new(words, Size::Small, colour).align(Align::RIGHT));
        }
    }
}

impl Screen for Scores {
    fn name(&self) -> &'static str {
        "scores"
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Navigation> {
        let mut page = menu::page(ui);
        let game = self.setup.game;
        if self.setup.choices.boards().is_empty() {
            menu::header(&mut page, game.title);
        } else {
            let [mut pager, _] = menu::header_with_pager(&mut page, game.title);
            self.show_boards(&mut pager);
        }
        let difficulty = &mut self.setup.common.difficulty;
        if let Some(pressed) = menu::difficulty_tabs(&mut page, *difficulty) {
            *difficulty = pressed;
        }
        if let Some(ticks) = services.saves.profile.best_time(game.id, *difficulty) {
            let words = text::best_time(ui.language(), &figures::stopwatch(ticks, ui.language()));
            page.row(16.0)
                .fill(Label::new(&words, Size::Body, theme::MINT));
        }
        let records = self.table(services);
        if records.is_empty() {
            paint_empty_table(&Paint::on(ui), page.available_rect_before_wrap());
            return None;
        }
        let across = if ui.is_wide() { 2 } else { 1 };
        let down = PLACES / across;
        let height = ((page.available_height() + GAP / 2.0) / down as f32 - GAP / 2.0)
            .floor()
            .max(MIN_ROW_HEIGHT);
        page.list("scores", &mut |ui| {
            let cells = ui.gap(GAP / 2.0).cells(PLACES, across, height);
            for (index, mut cell) in cells.into_iter().enumerate() {
                let place = index % across * down + index / across;
                self.show_row(&mut cell, place, records.get(place).copied());
            }
        });
        None
    }
}

fn paint_empty_table(paint: &Paint, rect: Rect) {
    paint.panel(rect, 1.5 * theme::RADIUS, theme::WELL);
    paint.icon(CUP, rect.center() - vec2(0.0, 36.0), 6.0, theme::PLAIN.top);
    let words = Rect::from_center_size(
        rect.center() + vec2(0.0, 40.0),
        vec2(rect.width() - 4.0 * GAP, 60.0),
    );
    paint.paragraph(
        words,
        paint.translate(text::NO_SCORES),
        Size::Body,
        theme::MUTED,
    );
}

/// Says whether the run was slowed down or revived and, if there is room, when it was played.
fn describe_circumstances(record: &Record, setup: &RunSetup, language: Language) -> String {
    let mut notes = Vec::new();
    let speed = setup.common.slowest_speed_percent;
    if speed < 100 {
        notes.push(text::at_speed(language, speed));
    }
    if record.revived {
        notes.push(text::REVIVED.translate(language).to_owned());
    }
    match Day::from_date(&record.date) {
        Some(day) => notes.push(figures::date(day, language)),
        None => notes.push(record.date.clone()),
    }
    let shown: Vec<&str> = notes.iter().take(MAX_NOTES).map(String::as_str).collect();
    parts::joined(&shown)
}
