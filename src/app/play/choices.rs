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
                self.run.session.revive(feedback);
                self.enter(Phase::Countdown);
            }
            Choice::Resume => self.is_paused = false,
            Choice::NextLevel if self.run.is_over() => {
                return Some(starting::new_game(services, self.run.game, self.run.game.sequel(&self.run.setup)?));
            }
            Choice::Help => self.help_page = Some(0),
            Choice::Share => self.run.share(services),
            Choice::Door => {
                return Some(Screen::Room(self.run.game, (self.run.game.door_behind(&self.run.setup)?.open)()));
            }
            Choice::Restart if self.run.is_a_trial => {
                return Some(starting::trial(services, self.run.game, self.run.setup.clone(), self.way_out()));
            }
            Choice::NextLevel => {
                self.run.session.next_level();
                self.input = InputState::default();
                self.enter(Phase::Card);
            }
            Choice::Restart => return Some(starting::new_game(services, self.run.game, self.run.setup.clone())),
            Choice::Scores => return Some(Screen::Scores(self.run.game, self.run.board(), self.run.difficulty())),
            Choice::Home => return Some(self.way_out()),
        }
        None
    }
}
