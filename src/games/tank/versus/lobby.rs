use super::{VersusChoices, driver_name, read_seats, write_seats};
use crate::games::tank::content::{ARENAS, Opponent};
use crate::games::tank::modes::VERSUS;
use crate::games::tank::rules::versus::{self, Driver};
use crate::games::tank::rules::{Hull, Stage};
use crate::games::tank::seating::RIVAL_COLOURS;
use crate::games::tank::{GAME, view, words};
use crate::games::{Command, GameScreen, RunSetup, ScreenContext, ScreenEvent};
use crate::gfx::sprites::{common, tank as sprites};
use crate::save::Drafts;
use crate::sim::{MAX_SEATS, Options, SEATS, Setup};
use crate::text::{common as common_text, evolutions, tank as tank_text, versus as text};
use crate::ui::theme::{self, GAP, MAIN_BUTTON_HEIGHT, TARGET};
use crate::ui::{Button, FrameAccess, KeyButton, Label, LayoutHelpers, Paint, Size, fitted, menu};
use egui::{Align, Color32, Direction, Rect, Ui, Vec2, vec2};

const SEAT_HEIGHT: f32 = 92.0;
const NOTE_HEIGHT: f32 = 30.0;
const CONTROLS_HEIGHT: f32 = TARGET + SEAT_HEIGHT + NOTE_HEIGHT + MAIN_BUTTON_HEIGHT + 3.0 * GAP;

/// The screen on which a Versus match is set up.
#[derive(Default)]
pub struct Lobby {
    /// The arenas, and then the workshop's stages that can be played.
    stages: Vec<Stage>,
}

impl Lobby {
    fn gather_stages(&mut self, drafts: &Drafts) {
        if self.stages.is_empty() {
            let own = drafts
                .newest_first()
                .filter_map(|draft| draft.text.parse().ok());
            self.stages = (1..=ARENAS.len() as u32)
                .map(versus::arena)
                .chain(own)
                .collect();
        }
    }

    fn show_pager(&self, ui: &mut Ui, arena: usize) -> usize {
        let (title, note) = match ARENAS.get(arena) {
            Some(built_in) => (
                ui.translate(built_in.name),
                text::arena_number(
                    ui.language(),
                    text::ArenaNumber {
                        arena: arena as u32 + 1,
                        count: ARENAS.len() as u32,
                    },
                ),
            ),
            None => (
                words::own_name(self.stages[arena].name.as_deref(), ui.language()),
                ui.translate(tank_text::WORKSHOP).into(),
            ),
        };
        menu::pager(
            &mut ui.row(TARGET),
            arena,
            self.stages.len() - 1,
            title,
            &note,
        )
    }

    fn setup(&self, arena: usize, seats: Option<Vec<Driver>>) -> RunSetup {
        let common = Setup {
            players: SEATS as u32,
            level: level_of(arena),
            ..Setup::default()
        };
        let stage = (arena >= ARENAS.len()).then(|| self.stages[arena].clone());
        let choices = VersusChoices { seats, stage };
        RunSetup::new(&GAME, &VERSUS, common, choices)
    }
}

/// A stage from the workshop is played as the first level.
const fn level_of(arena: usize) -> u32 {
    if arena < ARENAS.len() {
        arena as u32 + 1
    } else {
        1
    }
}

fn show_seats(ui: &mut Ui, drivers: &mut Vec<Driver>, level: u32) {
    for (seat, mut cell) in ui
        .cells(MAX_SEATS, MAX_SEATS, SEAT_HEIGHT)
        .into_iter()
        .enumerate()
    {
        let driver = drivers.get(seat).copied();
        let name = format!("seat-{}", seat + 1);
        let face = |paint: &Paint, face: Rect, colour: Color32| {
            paint_seat(paint, face, seat, driver, level, colour)
        };
        let skin = if driver == Some(Driver::Person) {
            theme::CHOSEN
        } else {
            theme::PLAIN
        };
        if cell.fill(KeyButton::new(&name, skin, &face)).clicked() {
            cycle_driver(drivers, seat);
        }
    }
}

/// Gives a seat to the next kind of driver. After the last kind, the third and fourth seats become empty.
/// A third or fourth seat starts with a bot, since a person there needs a game pad.
fn cycle_driver(drivers: &mut Vec<Driver>, seat: usize) {
    match drivers.get(seat) {
        None => drivers.push(Driver::Easy),
        Some(Driver::Person) if seat >= SEATS => {
            drivers.remove(seat);
        }
        Some(&driver) => drivers[seat] = Driver::ALL[(driver as usize + 1) % Driver::ALL.len()],
    }
}

fn show_note(controls: &mut Ui, drivers: &[Driver], level: u32) {
    let people = drivers
        .iter()
        .filter(|&&driver| driver == Driver::Person)
        .count();
    let last_bot = drivers.iter().rposition(|&driver| driver != Driver::Person);
    let mut note = controls.translate(text::PITCH).to_owned();
    let mut colour = theme::MUTED;
    if people > SEATS {
        note = controls.translate(text::NEEDS_PADS).to_owned();
        colour = theme::GOLD;
    } else if let Some(seat) = last_bot {
        let opponent = Opponent::in_seat(seat, level).row();
        let favourite = evolutions::Favourite {
            name: controls.translate(opponent.name),
            words: controls.translate(opponent.favourite.row().look.name),
        };
        note = evolutions::favourite(controls.language(), favourite);
    }
    let height = (controls.available_height() - MAIN_BUTTON_HEIGHT - GAP).min(NOTE_HEIGHT);
    controls
        .row(height)
        .fill(Label::new(&note, Size::Small, colour).wrap());
}

fn paint_seat(
    paint: &Paint,
    face: Rect,
    seat: usize,
    driver: Option<Driver>,
    level: u32,
    colour: Color32,
) {
    let Some(driver) = driver else {
        paint.icon(sprites::PLUS, face.center(), 2.0, theme::MUTED);
        return;
    };
    let (above, below) = face.shrink(3.0).split_top_bottom_at_y(face.bottom() - 24.0);
    let tank = view::hull_portrait(Hull::Ranger, RIVAL_COLOURS[seat]);
    let corner = above.left_top() + Vec2::splat(11.0);
    if driver == Driver::Person {
        paint.picture(&tank, above.center() + vec2(0.0, 6.0), 40.0);
        paint.icon(common::PLAYERS, corner, 1.5, colour);
    } else {
        let opponent = Opponent::in_seat(seat, level).row();
        paint.picture(
            &[(opponent.face, Color32::WHITE)],
            above.center(),
            above.size().min_elem() - GAP,
        );
        paint.picture(&tank, above.right_bottom() - Vec2::splat(12.0), 20.0);
    }
    paint.label(
        below,
        paint.translate(driver_name(driver)),
        Size::Body,
        Align::Center,
        colour,
    );
}

impl GameScreen for Lobby {
    fn name(&self) -> &'static str {
        "versus"
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        ScreenContext { profile, .. }: &mut ScreenContext<'_>,
    ) -> Option<Command> {
        self.gather_stages(&profile.drafts);
        let remembered = profile.choices_for(GAME.id, VERSUS.id);
        let mut drivers = remembered
            .reader()
            .parse("lineup", read_seats)
            .unwrap_or(vec![Driver::Person, Driver::Easy]);
        let arena = remembered
            .reader()
            .number("arena", 0..=self.stages.len() as u32 - 1)
            .unwrap_or(0) as usize;
        let mut page = menu::page(ui);
        let is_joining = menu::header(&mut page, common_text::VERSUS)
            .fill(Button::icon("paste", sprites::LINK))
            .clicked();
        let [poster, mut controls] = if ui.is_wide() {
            let mut row = page.row(page.available_height());
            [
                row.column(row.available_width() * 0.42),
                row.rest(Direction::TopDown),
            ]
        } else {
            [
                page.row(page.available_height() - CONTROLS_HEIGHT - GAP),
                page.rest(Direction::TopDown),
            ]
        };

        let paint = Paint::on(ui);
        let frame = fitted(Vec2::splat(1.0), poster.max_rect());
        view::minimap::draw_arena(
            &paint,
            paint.picture_frame(frame),
            &self.stages[arena],
            drivers.len(),
        );
        controls.add_space((controls.available_height() - CONTROLS_HEIGHT).max(0.0) / 2.0);
        let next_arena = self.show_pager(&mut controls, arena);
        let level = level_of(arena);
        show_seats(&mut controls, &mut drivers, level);
        show_note(&mut controls, &drivers, level);
        let [mut left, mut right] = controls.halves(MAIN_BUTTON_HEIGHT);
        let is_inviting = left.fill(menu::INVITE).clicked();
        let start_button = right.fill(menu::START);
        let chosen = Options::default()
            .with("lineup", write_seats(&drivers))
            .with("arena", next_arena);
        profile.remember(GAME.id, VERSUS.id, &chosen);
        if is_joining {
            Some(Command::AskForText(tank_text::PASTE_A_LINK, String::new()))
        } else if is_inviting {
            Some(Command::Invite(self.setup(arena, None)))
        } else if start_button.clicked() {
            Some(Command::Play(self.setup(arena, Some(drivers))))
        } else {
            None
        }
    }

    fn handle_event(
        &mut self,
        event: ScreenEvent<'_>,
        _: &mut ScreenContext<'_>,
    ) -> Option<Command> {
        if let ScreenEvent::Text(text) = event {
            Some(Command::FollowLink(text.to_owned()))
        } else {
            None
        }
    }
}
