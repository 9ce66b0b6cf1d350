use super::watch::Watch;
use super::{Phase, Play, goal, podium, recap, tally};
use crate::app::notice::Notice;
use crate::app::screens::{OwnScreen, Scores, parts};
use crate::app::{Navigation, Services};
use crate::games::{Continuation, Detail, MenuEntry, Summary, TallyRow};
use crate::gfx::sprites::common as icons;
use crate::gfx::sprites::effects::CHUNK;
use crate::input::InputState;
use crate::net::Step;
use crate::sim::{Difficulty, Mode, Outcome, Random, Setup};
use crate::text::{Language, common as text};
use crate::ui::dialog::{self, Dialog};
use crate::ui::theme::{self, GAP, MAIN_BUTTON, TARGET};
use crate::ui::{Button, Label, PageAccess, Paint, Parts, Size};
use egui::{Color32, Ui, pos2};

pub const CONFETTI_SECONDS: f64 = 2.0;
const NEWS: f32 = 30.0;
const GROWING_SECONDS: f64 = 0.15;

#[derive(Clone, Copy)]
enum Answer {
    CarryOn(Phase),
    NextStage,
    Restart,
    Easier(Difficulty),
    KeepTheStage,
    Open(&'static MenuEntry),
}

impl Play {
    pub(super) fn show_result(&mut self, ui: &Ui, services: &mut Services, answerable: bool) -> Option<Navigation> {
        let (paint, seconds) = (Paint::on(ui), self.phase_seconds);
        if seconds < GROWING_SECONDS && !answerable {
            dialog::grow(&paint, (seconds / GROWING_SECONDS) as f32);
            return None;
        }
        let (mut summary, standing) = (self.run.session.summary(ui.language()), self.run.standing(services));
        let earlier = summary.tally.iter().fold(self.run.status().score, |score, row| score.saturating_sub(row.points));
        if earlier > 0 && summary.recap.is_none() {
            summary
                .tally
                .insert(0, TallyRow::of(icons::FLAG, text::EARLIER_LEVELS, Detail::Words(String::new()), earlier));
        }
        let (title, colour) = summary.podium.as_ref().map_or_else(
            || self.title(ui.language()),
            |podium| (podium.title.clone(), if podium.is_a_triumph { theme::MINT } else { theme::CORAL }),
        );
        if self.run.setup.common.is_sent {
            summary.medals.clear();
        }
        let goal = services.nearest_goal(self.run.setup.game).filter(|_| !self.run.is_a_trial);
        let news = self.news_of_the_friend(ui);
        let extras = [
            (!summary.medals.is_empty(), tally::MEDALS),
            (summary.culprits.is_some(), tally::CULPRITS),
            (!self.unlocks.is_empty(), recap::UNLOCKS),
            (self.offers_a_close_view, TARGET),
            (news.is_some(), NEWS),
        ];
        let actions = MAIN_BUTTON + GAP + TARGET + extras.iter().filter(|it| it.0).map(|it| it.1 + GAP).sum::<f32>();
        let body = summary.podium.as_ref().map_or(tally::height(&summary.tally), podium::height)
            + if summary.recap.is_some() { recap::HEIGHT } else { 0.0 };
        let has_medals_in_the_body = !summary.medals.is_empty() && actions > Dialog::tallest_part(ui);
        let moved = if has_medals_in_the_body { tally::MEDALS + GAP } else { 0.0 };
        let (body, actions) = (body + moved, actions - moved);
        let goal = goal.filter(|_| Dialog::has_room(ui, body, actions + goal::HEIGHT + GAP));
        let actions = actions + if goal.is_some() { goal::HEIGHT + GAP } else { 0.0 };
        let navigation = Dialog { colour, ..Dialog::new(&title, body, actions) }.show(ui, |body, actions| {
            tally::show_medals(if has_medals_in_the_body { body } else { actions }, &summary.medals, seconds);
            if let Some(recap) = &summary.recap {
                self.show_recap(body, recap, body.available_height() - tally::height(&[]) - GAP);
            }
            match &summary.podium {
                Some(podium) => podium::show(body, podium),
                None => tally::show(body, &summary.tally, self.run.status().score, standing, seconds),
            }
            if let Some(news) = &news {
                actions.row(NEWS).fill(Label::new(news, Size::Small, theme::GOLD).wrap());
            }
            if let Some((heading, culprits)) = &summary.culprits {
                tally::show_culprits(actions, *heading, culprits);
            }
            if !self.unlocks.is_empty() {
                recap::show_unlocks(actions, &self.unlocks);
            }
            if self.offers_a_close_view {
                show_close_view_switch(actions, services, answerable);
            }
            if let Some(goal) = &goal {
                goal::paint(&Paint::on(actions), actions.row(goal::HEIGHT).max_rect(), goal);
            }
            self.show_answers(actions, services, &summary, answerable)
        });
        if summary.podium.map_or(standing.is_a_triumph, |podium| podium.is_a_triumph) && !services.is_calm() {
            show_confetti(&paint, (seconds - tally::COUNTING_SECONDS) as f32);
        }
        navigation
    }

    fn title(&self, language: Language) -> (String, Color32) {
        let status = self.run.status();
        match (status.outcome, self.run.setup.common.mode) {
            (Outcome::Won, Mode::Plain | Mode::Campaign) if self.run.setup.game.stage_phrase.is_none() => {
                (text::LEVEL_CLEAR.with(language, &[&status.level]), theme::MINT)
            }
            (Outcome::Won, Mode::Expedition | Mode::DailyExpedition) => {
                (text::EXPEDITION_WON.say(language).to_owned(), theme::MINT)
            }
            (Outcome::Won, Mode::Voyage) => (text::VOYAGE_WON.say(language).to_owned(), theme::MINT),
            (Outcome::Won, _) => (text::STAGE_CLEAR.say(language).to_owned(), theme::MINT),
            (_, Mode::Plain | Mode::Campaign | Mode::Expedition | Mode::DailyExpedition | Mode::Voyage) => (
                parts::joined(&[text::GAME_OVER.say(language), &self.run.setup.level_title(status.level, language)]),
                theme::CORAL,
            ),
            _ => (text::GAME_OVER.say(language).to_owned(), theme::CORAL),
        }
    }

    fn main_answers(&self, summary: &Summary, services: &Services) -> Vec<(Button<'static>, Answer)> {
        let next = Button::new("next", text::NEXT_LEVEL).with_icon(icons::PLAY).skin(theme::PRIMARY);
        let again = Button::new("restart", text::PLAY_AGAIN).with_icon(icons::AGAIN).skin(theme::PRIMARY);
        let Setup { mode, difficulty, is_sent, .. } = self.run.setup.common;
        let easier =
            (difficulty as usize).checked_sub(1).filter(|_| services.quick_losses.1 >= 2 && mode == Mode::Plain);
        let retry = Button::new("restart", text::RETRY);
        let beside = match easier {
            _ if self.line.is_some() || (is_sent && mode != Mode::Challenge) => None,
            Some(easier) => {
                Some((Button::new("easier", text::EASIER).skin(theme::CHOSEN), Answer::Easier(Difficulty::ALL[easier])))
            }
            None if mode == Mode::Plain && summary.continuation.is_none() => {
                let game = self.run.setup.game;
                let featured = game.menu.iter().find(|entry| entry.is_featured(game, &services.saves.profile.stats));
                featured.map(|entry| (entry.button.skin(theme::CHOSEN), Answer::Open(entry)))
            }
            None => (!self.run.is_a_trial && mode == Mode::Challenge && self.run.setup.choices.draft().is_some())
                .then_some((Button::new("keep", text::KEEP_A_COPY), Answer::KeepTheStage)),
        };
        match summary.continuation {
            Some(Continuation::NextLevel) => vec![(next, Answer::CarryOn(Phase::Card))],
            Some(Continuation::Revive) => vec![
                (Button::new("revive", text::REVIVE).skin(theme::PRIMARY), Answer::CarryOn(Phase::Countdown)),
                beside.unwrap_or((Button::new("restart", text::RESTART), Answer::Restart)),
            ],
            Some(Continuation::Endless) => {
                let first = if self.run.setup.has_a_next_stage() {
                    (Button { icon: None, ..next }, Answer::NextStage)
                } else {
                    (retry, Answer::Restart)
                };
                vec![first, (Button::new("carry-on", text::CARRY_ON), Answer::CarryOn(Phase::Countdown))]
            }
            None if self.run.setup.has_a_next_stage() && self.run.status().outcome == Outcome::Won => {
                vec![(Button { icon: None, ..next }, Answer::NextStage), (retry, Answer::Restart)]
            }
            None => beside.map_or(vec![(again, Answer::Restart)], |beside| {
                vec![(retry.skin(theme::PRIMARY), Answer::Restart), beside]
            }),
        }
    }

    fn show_answers(
        &mut self,
        ui: &mut Ui,
        services: &mut Services,
        summary: &Summary,
        answerable: bool,
    ) -> Option<Navigation> {
        let (answers, mut navigation) = (self.main_answers(summary, services), None);
        for (mut cell, (button, answer)) in ui.cells(answers.len(), answers.len(), MAIN_BUTTON).into_iter().zip(answers)
        {
            if cell.fill(button.enabled_if(answerable && !self.has_lost_the_friend())).clicked() {
                navigation = self.follow(answer, ui, services);
            }
        }
        self.show_asides(&mut ui.row_from_the_right(TARGET), services, answerable).or(navigation)
    }

    /// From the right: the way out, Share, Watch, and in the room that is left the mode's own screen.
    fn show_asides(&mut self, row: &mut Ui, services: &mut Services, answerable: bool) -> Option<Navigation> {
        let (game, Setup { mode, is_sent, .. }) = (self.run.setup.game, self.run.setup.common);
        let entry = game.menu.iter().find(|entry| entry.mode == Some(mode));
        let aside = match entry {
            _ if self.line.is_some() => None,
            _ if is_sent => Some(Button { text: Some(text::ANSWER), ..parts::SHARE }),
            Some(entry) => Some(Button { text: entry.button.text.or(Some(text::CHANGE)), ..entry.button }),
            None => Some(if mode == Mode::Plain { parts::SCORES } else { parts::SHARE }),
        };
        let way_out = self
            .way_out(&mut row.gap(GAP / 2.0).column(if aside.is_some() { TARGET } else { 3.0 * TARGET }), answerable);
        let shares_aside = aside.is_some_and(|aside| aside.name == parts::SHARE.name);
        let mut is_shared = !shares_aside
            && self.run.setup.is_for_one()
            && row.add(Button { text: None, ..parts::SHARE }.enabled_if(answerable)).clicked();
        let watch = Button::icon("watch", icons::EYE).enabled_if(answerable);
        if self.run.session.recorder().first_tick().is_some() && row.add(watch).clicked() {
            self.watch = Watch::the_end_of(&mut self.run, services, row.surroundings().safe);
        }
        let is_pressed =
            aside.is_some_and(|aside| row.fill(Button { icon: None, ..aside }.enabled_if(answerable)).clicked());
        is_shared |= is_pressed && shares_aside;
        if is_shared {
            self.run.share(services);
        }
        let opened = (is_pressed && !shares_aside)
            .then(|| entry.map_or_else(|| Navigation::to(Scores(self.run.setup.clone())), |entry| self.open(entry)));
        way_out.or(opened)
    }

    fn open(&self, entry: &MenuEntry) -> Navigation {
        Navigation::FromHome(Box::new(OwnScreen::new(self.run.setup.game, (entry.open)())))
    }

    fn follow(&mut self, answer: Answer, ui: &Ui, services: &mut Services) -> Option<Navigation> {
        match answer {
            Answer::CarryOn(phase) => {
                ui.page(|page| self.run.session.carry_on(&mut page.feedback));
                self.tell_the_friend(Step::CarryOn);
                self.input = InputState::default();
                self.enter(phase);
                None
            }
            Answer::NextStage => {
                let setup = &self.run.setup;
                Some(Navigation::Replace(
                    services.new_game(setup.with(Setup { level: setup.common.level + 1, ..setup.common })),
                ))
            }
            Answer::Restart if self.line.is_some() => self.play_the_friend_again(services),
            Answer::Restart => Some(self.restart(services)),
            Answer::Easier(difficulty) => {
                services.quick_losses.1 = 0;
                Some(Navigation::Replace(
                    services.new_usual_game(self.run.setup.with(Setup { difficulty, ..self.run.setup.common })),
                ))
            }
            Answer::Open(entry) => Some(self.open(entry)),
            Answer::KeepTheStage => {
                services
                    .saves
                    .profile
                    .drafts
                    .add_unless_known(services.system.entropy() as u32, self.run.setup.choices.draft()?);
                services.notices.interrupt(Notice::Phrase(text::COPY_KEPT));
                None
            }
        }
    }
}

fn show_close_view_switch(ui: &mut Ui, services: &mut Services, answerable: bool) {
    let ([mut words, mut switch], settings) = (ui.halves(TARGET), &mut services.saves.profile.settings);
    words.fill(Label::new(ui.say(text::TRY_CLOSE_VIEW), Size::Small, theme::MUTED).wrap());
    let button = Button::new("close-view", text::CLOSE_VIEW).chosen_if(settings.close_view);
    settings.close_view ^= switch.fill(button.enabled_if(answerable)).clicked();
}

fn show_confetti(paint: &Paint, seconds: f32) {
    let (mut chance, size) = (Random::new(1), paint.surroundings.screen.size());
    for piece in (0..70).filter(|_| (0.0..CONFETTI_SECONDS as f32).contains(&seconds)) {
        let [across, lift] = [(); 2].map(|()| chance.below(1000) as f32 / 1000.0);
        let at = pos2(0.5 + (across - 0.5) * (0.3 + seconds), 0.55 - (0.7 + lift) * seconds + 1.1 * seconds * seconds);
        let colour = [theme::GOLD, theme::MINT, theme::CORAL, theme::PAPER][piece % 4];
        paint.icon(CHUNK.frame(piece as u32 + (seconds * 8.0) as u32), (at.to_vec2() * size).to_pos2(), 3.0, colour);
    }
}
