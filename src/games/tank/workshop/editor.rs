use super::canvas::EditorCanvas;
use super::drawing::{Drawing, Mirror, Pen, Tool};
use super::mission_page;
use super::sheet_menu::{self, Item};
use super::toolbox::{self, COLUMNS, KEY_GAP, ROWS};
use crate::games::RunSetup;
use crate::games::tank::battle_choices::BattleChoices;
use crate::games::tank::link::MAX_NAME_LENGTH;
use crate::games::tank::rules::BattleMode;
use crate::games::tank::rules::Stage;
use crate::games::tank::rules::stage::{Fault, Sheet, Tiles, plain_value};
use crate::games::tank::view::blueprint;
use crate::games::tank::{GAME, modes, words};
use crate::games::{Command, GameScreen, ScreenContext, ScreenEvent};
use crate::input::Key;
use crate::save::Drafts;
use crate::save::Profile;
use crate::text::tank as text;
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{FrameAccess, Label, LayoutHelpers, Paint, Size};
use egui::{Direction, Rect, Ui, Vec2, vec2};

const STATUS_HEIGHT: f32 = 36.0;
const MIN_TOOLBOX_SIZE: Vec2 = vec2(
    COLUMNS as f32 * (TARGET + KEY_GAP) - KEY_GAP,
    ROWS as f32 * (TARGET + GAP / 2.0) - GAP / 2.0,
);
const MAX_TOOLBOX_SIZE: Vec2 = vec2(420.0, 280.0);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Dialog {
    Menu,
    Mission,
    Deletion,
}

pub struct Editor {
    id: u32,
    sheet: Sheet,
    /// The sheet as it was last loaded or saved.
    saved_sheet: Sheet,
    /// The draft's text at that time, by which a change from another window is noticed.
    saved_text: Option<String>,
    stage: Stage,
    fault: Option<Fault>,
    drawing: Drawing,
    canvas: EditorCanvas,
    pen: Pen,
    dialog: Option<Dialog>,
    awaits_name: bool,
}

impl Editor {
    pub fn new(id: u32, sheet: Sheet, drafts: &Drafts) -> Self {
        let stage = Stage::from_sheet(sheet.clone());
        Self {
            id,
            saved_sheet: sheet.clone(),
            saved_text: drafts.text(id).map(str::to_owned),
            drawing: Drawing::new(sheet.letters.clone()),
            sheet,
            fault: stage.validate().err(),
            stage,
            canvas: EditorCanvas::default(),
            pen: Pen {
                tool: Tool::Brush,
                ink: b'B',
                mirror: Mirror::Off,
                is_wide: true,
            },
            dialog: None,
            awaits_name: false,
        }
    }

    /// Every change to the sheet comes through here, so that the stage and its fault always match it.
    fn change_sheet(&mut self, change: impl FnOnce(&mut Sheet)) {
        change(&mut self.sheet);
        self.stage = Stage::from_sheet(self.sheet.clone());
        self.fault = self.stage.validate().err();
    }

    fn validate_and_save(&mut self, context: &mut ScreenContext<'_>) {
        if self.sheet.letters != self.drawing.letters {
            let letters = self.drawing.letters.clone();
            self.change_sheet(|sheet| sheet.letters = letters);
        }
        if !self.drawing.is_mid_stroke() && self.saved_sheet != self.sheet {
            self.save(context);
        }
    }

    fn save(&mut self, context: &mut ScreenContext<'_>) {
        let drafts = &mut context.profile.drafts;
        let has_changed_elsewhere = drafts
            .text(self.id)
            .is_some_and(|text| Some(text) != self.saved_text.as_deref());
        if has_changed_elsewhere {
            self.id = (context.entropy)();
        }
        drafts.write(self.id, self.sheet.to_string());
        self.saved_sheet = self.sheet.clone();
        self.saved_text = Some(self.sheet.to_string());
    }

    fn is_in_library(&self, context: &ScreenContext<'_>) -> bool {
        context.profile.drafts.text(self.id).is_some()
    }

    /// Places the canvas, and returns the column for the message and the tools.
    fn arrange(&mut self, ui: &mut Ui) -> Ui {
        let room = ui.environment().safe.shrink2(vec2(0.0, GAP / 2.0));
        if room.width() > room.height() {
            let side = room
                .height()
                .min(room.width() - MIN_TOOLBOX_SIZE.x - 3.0 * GAP);
            let width = (room.width() - side - 3.0 * GAP).min(MAX_TOOLBOX_SIZE.x);
            let mut row = ui
                .at(Rect::from_center_size(
                    room.center(),
                    vec2(side + GAP + width, room.height()),
                ))
                .rest(Direction::LeftToRight);
            self.canvas.place =
                Rect::from_center_size(row.column(side).max_rect().center(), Vec2::splat(side));
            return row.rest(Direction::BottomUp);
        }
        let side = room
            .width()
            .min(room.height() - MIN_TOOLBOX_SIZE.y - STATUS_HEIGHT - GAP);
        let height = (side + STATUS_HEIGHT + 3.0 * GAP + MAX_TOOLBOX_SIZE.y).min(room.height());
        let mut column = ui.at(Rect::from_center_size(
            room.center(),
            vec2((room.width() - 2.0 * GAP).min(MAX_TOOLBOX_SIZE.x), height),
        ));
        self.canvas.place = Rect::from_center_size(
            column.gap(GAP / 2.0).row(side).max_rect().center(),
            Vec2::splat(side),
        );
        column.rest(Direction::BottomUp)
    }

    fn show_tools(&mut self, column: &mut Ui, context: &ScreenContext<'_>) -> Option<Item> {
        column
            .gap(GAP / 2.0)
            .report_control("canvas".to_owned(), self.canvas.place);
        let height =
            (column.available_height() - STATUS_HEIGHT - GAP / 2.0).min(MAX_TOOLBOX_SIZE.y);
        let mut tools = column.row(height).rest(Direction::TopDown);
        let mut status = column.row(column.available_height().min(1.5 * STATUS_HEIGHT));
        let (message, colour) = match self.fault {
            Some(fault) => (
                words::describe_fault(fault, column.language()),
                theme::CORAL,
            ),
            None if !self.is_in_library(context) => (
                column.translate(text::READY_UNTOUCHED).to_owned(),
                theme::PAPER,
            ),
            None if context.is_unsaved => (
                column.translate(text::READY_UNSAVED).to_owned(),
                theme::GOLD,
            ),
            None => (column.translate(text::READY).to_owned(), theme::MINT),
        };
        Paint::on(column).panel(status.max_rect(), theme::RADIUS, theme::WELL);
        status
            .at(status.max_rect().shrink2(vec2(GAP, 1.0)))
            .fill(Label::new(&message, Size::Small, colour).wrap());
        let item = toolbox::show(
            &mut tools,
            &self.sheet,
            &mut self.pen,
            &mut self.drawing,
            &mut self.canvas,
        )?;
        self.canvas.cancel_touches(&mut self.drawing);
        Some(item)
    }

    /// A new goal also picks up the tool for its marks.
    fn show_mission(&mut self, ui: &mut Ui, context: &mut ScreenContext<'_>) {
        let mut mission = self.sheet.mission.clone();
        mission_page::show(ui, &mut mission);
        if mission.goal != self.sheet.mission.goal {
            self.pen.ink = toolbox::ink_for(mission.goal);
            self.pen.tool = Tool::Brush;
        }
        if mission != self.sheet.mission {
            self.change_sheet(|sheet| sheet.mission = mission);
            self.validate_and_save(context);
        }
    }

    /// The stage, with the enemies, difficulty and players that the player last chose for Classic.
    fn as_challenge(&self, profile: &Profile) -> RunSetup {
        let choices = BattleChoices {
            mode: BattleMode::Challenge,
            stage: Some(self.stage.clone()),
            ..BattleChoices::remembered_for_classic(profile)
        };
        RunSetup::new(
            &GAME,
            &modes::CHALLENGE,
            GAME.remembered_setup(&modes::CLASSIC, profile).common,
            choices,
        )
    }

    fn handle_item(&mut self, item: Item, context: &mut ScreenContext<'_>) -> Option<Command> {
        self.validate_and_save(context);
        self.awaits_name = item == Item::Name;
        match item {
            Item::Test | Item::Share => return Some(self.test_or_share(item, context)),
            Item::Save => {
                return Some(Command::SaveFile {
                    name: file_name(&self.sheet),
                    text: self.sheet.to_string(),
                });
            }
            Item::Name => {
                let name = self.sheet.name.clone().unwrap_or_default();
                return Some(Command::AskForText(text::STAGE_NAME, name));
            }
            Item::Tiles => {
                let next = (self.sheet.tiles as usize + 1) % Tiles::ALL.len();
                self.change_sheet(|sheet| sheet.tiles = Tiles::ALL[next]);
            }
            Item::Duplicate => return Some(self.duplicate(context)),
            Item::Menu => self.dialog = Some(Dialog::Menu),
            Item::Mission => self.dialog = Some(Dialog::Mission),
            Item::Delete => self.dialog = Some(Dialog::Deletion),
            Item::ConfirmDelete => {
                context.profile.drafts.remove(self.id);
                return Some(Command::Close);
            }
            Item::Back if self.dialog.is_none() => return Some(Command::Close),
            Item::Back => return self.handle_event(ScreenEvent::Back, context),
        }
        None
    }

    fn test_or_share(&mut self, item: Item, context: &mut ScreenContext<'_>) -> Command {
        if let Some(fault) = self.fault {
            if let Some(tile) = fault.place() {
                self.canvas.look_at(tile);
            }
            return Command::ShowMessage(words::describe_fault(fault, context.language));
        }
        let mut challenge = self.as_challenge(context.profile);
        if item == Item::Test {
            return Command::Try(challenge);
        }
        challenge.common.seed = Some((context.entropy)().into());
        if self.stage.starts.len() == 1 {
            challenge.common.players = 1;
        }
        Command::Share(challenge)
    }

    fn duplicate(&mut self, context: &mut ScreenContext<'_>) -> Command {
        if !self.is_in_library(context) {
            self.save(context);
        }
        match super::new_draft(self.sheet.clone(), context) {
            Ok(copy) => {
                *self = copy;
                Command::ShowMessage(text::IN_THE_COPY.translate(context.language).to_owned())
            }
            Err(refusal) => Command::ShowMessage(refusal),
        }
    }
}

impl GameScreen for Editor {
    fn name(&self) -> &'static str {
        "editor"
    }

    fn show(&mut self, ui: &mut Ui, context: &mut ScreenContext<'_>) -> Option<Command> {
        if self.dialog == Some(Dialog::Mission) {
            self.show_mission(ui, context);
            return None;
        }
        let mut column = self.arrange(ui);
        self.validate_and_save(context);
        let colour = BattleChoices::remembered_for_classic(context.profile).colour;
        let guides = [
            self.pen.mirror != Mirror::Off,
            self.pen.mirror == Mirror::FourWays,
        ];
        self.canvas.paint(&Paint::on(ui), |canvas| {
            blueprint::draw(
                canvas,
                &self.stage,
                colour,
                guides,
                self.fault.and_then(Fault::place),
            )
        });
        let item = match self.dialog {
            None => self.show_tools(&mut column, context),
            Some(Dialog::Menu) => sheet_menu::show(ui, &self.sheet),
            Some(Dialog::Mission) => None,
            Some(Dialog::Deletion) => sheet_menu::confirm_deletion(ui),
        };
        self.handle_item(item?, context)
    }

    fn handle_event(
        &mut self,
        event: ScreenEvent<'_>,
        context: &mut ScreenContext<'_>,
    ) -> Option<Command> {
        match event {
            ScreenEvent::Back if self.dialog.is_some() => self.dialog = None,
            ScreenEvent::Touch(touch) if self.dialog.is_none() => {
                self.canvas.touch(touch, &mut self.drawing, self.pen)
            }
            ScreenEvent::Key(Key::Undo) if self.dialog.is_none() => self.drawing.undo(),
            ScreenEvent::Key(Key::Redo) if self.dialog.is_none() => self.drawing.redo(),
            ScreenEvent::Text(text) if self.awaits_name => {
                self.awaits_name = false;
                let name = plain_value(&text.chars().take(MAX_NAME_LENGTH).collect::<String>());
                let name = if name.is_empty() { None } else { Some(name) };
                self.change_sheet(|sheet| sheet.name = name);
            }
            ScreenEvent::File(text) => return Some(super::open_file(text, context)),
            _ => return None,
        }
        self.validate_and_save(context);
        Some(Command::Stay)
    }
}

fn file_name(sheet: &Sheet) -> String {
    let title = sheet.name.as_deref().unwrap_or_default();
    let mut name = String::from("stage");
    for word in title.split(|letter: char| !letter.is_alphanumeric()) {
        if !word.is_empty() {
            name.push('-');
            name.push_str(word);
        }
    }
    let name: String = name.chars().take(2 * MAX_NAME_LENGTH).collect();
    name + ".txt"
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_files_name_keeps_the_stages_letters() {
        let sheet = super::Sheet {
            name: Some("Café Übung/..".to_owned()),
            ..Default::default()
        };
        assert_eq!(super::file_name(&sheet), "stage-Café-Übung.txt");
    }
}
