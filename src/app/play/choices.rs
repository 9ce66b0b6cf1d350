use super::{Phase, Play};
use crate::app::screens::Choice;
use crate::app::{Screen, Services, starting};
use crate::audio::Feedback;
use crate::input::InputState;

impl Play {
    pub(super) fn follow(
        &mut self,
        choice: Choice,
        services: &mut Services,
        feedback: &mut Feedback,
    ) -> Option<Screen> {
        match choice {
            Choice::Start => self.enter(Phase::Countdown),
            Choice::Revive => {
                self.run.session.carry_on(feedback);
                self.enter(Phase::Countdown);
            }
            Choice::Resume => self.is_paused = false,
            Choice::NextLevel if self.run.setup.common.mode == crate::sim::Mode::Campaign => {
                return Some(starting::new_game(
                    services,
                    self.run.setup.game,
                    self.run.setup.options().with("level", self.run.setup.common.level + 1),
                ));
            }
            Choice::Help => self.help_page = Some(0),
            Choice::Share => self.run.share(services),
            Choice::Door => {
                return Some(Screen::Room(self.run.setup.game, (self.run.setup.game.menu.first()?.open)()));
            }
            Choice::Restart if self.run.is_a_trial => {
                return Some(starting::trial(services, self.run.setup.game, self.run.setup.options(), self.way_out()));
            }
            Choice::NextLevel => {
                self.run.session.carry_on(feedback);
                self.input = InputState::default();
                self.enter(Phase::Card);
            }
            Choice::Restart if self.run.status().outcome == crate::sim::Outcome::Lost => {
                self.run.abandon(services);
                return Some(starting::new_game(services, self.run.setup.game, self.run.setup.options()));
            }
            Choice::Restart => {
                return Some(starting::new_game(services, self.run.setup.game, self.run.setup.options()));
            }
            Choice::Scores => {
                return Some(Screen::Scores(
                    self.run.setup.game,
                    self.run.setup.board(),
                    self.run.setup.common.difficulty,
                ));
            }
            Choice::Home => return Some(self.way_out()),
        }
        None
    }
}
