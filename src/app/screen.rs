use super::Services;
use crate::games::ScreenEvent;
use crate::net::Connection;
use egui::{Id, Ui};
use std::any::Any;

/// A screen owns its state, borrows the services, and returns where to go.
pub trait Screen: Any {
    /// The screen's name in the published state.
    #[cfg_attr(
        not(reports_state),
        allow(dead_code, reason = "only the page reports its state")
    )]
    fn name(&self) -> &'static str;
    fn show(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Navigation>;
    /// `None` leaves the event to the app, which closes the screen on Back.
    fn handle_event(&mut self, _: ScreenEvent<'_>, _: &mut Services) -> Option<Navigation> {
        None
    }
    /// Called when the player leaves the screen, by whichever way, but not when a link replaces it.
    fn close(&mut self, _: &mut Services) {}
    fn activity(&self) -> Activity {
        Activity::Still
    }
    /// The connection of the online match that this screen belongs to.
    fn connection(&self) -> Option<&Connection> {
        None
    }
    /// Called on each frame while another screen covers this one, so that its connection stays alive.
    fn update_while_covered(&mut self, _: &mut Services) {}
}

/// How long a screen needs frames for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Activity {
    Still,
    /// The screen is animated until the player has left it alone for a while.
    Animated,
    Busy,
}

pub enum Navigation {
    Stay,
    Push(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Pop,
    /// Closes the top screen, and passes this text to the one below.
    #[cfg(own_text_field)]
    Answer(String),
    Home,
    /// Opens a screen from which Back leads to Home.
    FromHome(Box<dyn Screen>),
    /// The same for a link or a file that has arrived, where the player has not chosen to leave the open screens.
    Interrupt(Box<dyn Screen>),
}

impl Navigation {
    pub fn to(screen: impl Screen) -> Self {
        Self::Push(Box::new(screen))
    }
}

struct Entry {
    screen: Box<dyn Screen>,
    /// The id under which egui keeps the screen's scroll position.
    id: Id,
    /// The widget that had the focus when another screen was opened over this one.
    focus: Option<Id>,
}

/// The open screens. Home lies at the bottom, and is never taken off.
pub struct Stack {
    home: Entry,
    above: Vec<Entry>,
    opened: u64,
}

impl Stack {
    pub fn new(home: Box<dyn Screen>) -> Self {
        Self {
            home: Entry {
                screen: home,
                id: Id::new(0),
                focus: None,
            },
            above: Vec::new(),
            opened: 0,
        }
    }

    pub const fn depth(&self) -> usize {
        self.above.len()
    }

    pub fn id(&self) -> Id {
        self.above.last().unwrap_or(&self.home).id
    }

    pub fn top(&self) -> &dyn Screen {
        &*self.above.last().unwrap_or(&self.home).screen
    }

    pub fn top_mut(&mut self) -> &mut dyn Screen {
        &mut *self.top_entry().screen
    }

    fn top_entry(&mut self) -> &mut Entry {
        self.above.last_mut().unwrap_or(&mut self.home)
    }

    pub fn top_as<T: Screen>(&self) -> Option<&T> {
        (self.top() as &dyn Any).downcast_ref()
    }

    pub fn top_as_mut<T: Screen>(&mut self) -> Option<&mut T> {
        (self.top_mut() as &mut dyn Any).downcast_mut()
    }

    #[cfg(any(test, reports_state))]
    pub fn highest<T: Screen>(&self) -> Option<&T> {
        self.above
            .iter()
            .rev()
            .find_map(|entry| (&*entry.screen as &dyn Any).downcast_ref())
    }

    pub fn highest_mut<T: Screen>(&mut self) -> Option<&mut T> {
        self.above
            .iter_mut()
            .rev()
            .find_map(|entry| (&mut *entry.screen as &mut dyn Any).downcast_mut())
    }

    pub fn connection(&self) -> Option<&Connection> {
        self.above
            .iter()
            .rev()
            .find_map(|entry| entry.screen.connection())
    }

    pub fn update_covered_screens(&mut self, services: &mut Services) {
        for entry in self.above.iter_mut().rev().skip(1) {
            entry.screen.update_while_covered(services);
        }
    }

    pub fn push(&mut self, screen: Box<dyn Screen>, focus: Option<Id>) {
        self.top_entry().focus = focus;
        self.opened += 1;
        self.above.push(Entry {
            screen,
            id: Id::new(self.opened),
            focus: None,
        });
    }

    pub fn replace_above(
        &mut self,
        depth: usize,
        screen: Box<dyn Screen>,
        services: &mut Services,
    ) {
        let focus = self.pop_to(depth, services);
        self.push(screen, focus);
    }

    pub fn interrupt_with(&mut self, screen: Box<dyn Screen>) {
        self.above.clear();
        self.push(screen, self.home.focus);
    }

    /// Returns the widget that should have the focus again.
    pub fn pop_to(&mut self, depth: usize, services: &mut Services) -> Option<Id> {
        for mut entry in self.above.drain(depth..) {
            entry.screen.close(services);
        }
        self.top_entry().focus
    }
}
