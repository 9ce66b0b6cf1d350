use super::{Rules, TICKS_PER_SECOND, TickInput};
use serde_json::Value;
use std::any::Any;
use std::collections::VecDeque;

const TICKS_BETWEEN_BOOKMARKS: u32 = 10 * TICKS_PER_SECOND;
/// The first bookmark and the latest two are kept.
const MAX_BOOKMARKS: usize = 3;
/// An hour in which every tick differs from the last. A longer log forgets all but its end.
const MAX_ENTRIES: usize = 216_000;

/// How many times in a row an input was given, and the input. Recordings store this pair as it is.
pub(super) type Entry<R> = (u32, TickInput<R>);

/// A run's first state and all its inputs, with a few later states from which its end is quick to reach.
pub(super) struct Log<R: Rules> {
    bookmarks: Vec<Bookmark>,
    pub entries: Vec<Entry<R>>,
    retention: Retention,
}

#[derive(PartialEq, Eq)]
pub(super) enum Retention {
    #[cfg_attr(
        not(commands),
        allow(dead_code, reason = "only the command line records")
    )]
    Everything,
    /// The log keeps bookmarks, and drops its oldest entries once it has `MAX_ENTRIES`.
    Recent,
}

struct Bookmark {
    tick: u32,
    state: String,
    next_entry: usize,
}

impl Bookmark {
    fn of(rules: &impl Rules, next_entry: usize) -> Self {
        Self {
            tick: rules.status().tick,
            state: serde_json::to_string(rules).unwrap_or_default(),
            next_entry,
        }
    }

    fn snapshot(&self) -> Value {
        serde_json::from_str(&self.state).unwrap_or_default()
    }
}

impl<R: Rules> Log<R> {
    pub fn new(rules: &R, retention: Retention) -> Self {
        Self {
            bookmarks: vec![Bookmark::of(rules, 0)],
            entries: Vec::new(),
            retention,
        }
    }

    pub fn start(&self) -> Value {
        self.bookmarks[0].snapshot()
    }

    /// Takes an input that has been applied, and the state that it led to.
    pub fn push(&mut self, input: TickInput<R>, rules: &R) {
        if input.is_empty() {
            return;
        }
        let Bookmark {
            tick, next_entry, ..
        } = self.bookmarks[self.bookmarks.len() - 1];
        match self.entries[next_entry..].last_mut() {
            Some((repeats, last)) if *last == input => *repeats += 1,
            _ => self.entries.push((1, input)),
        }
        if self.retention == Retention::Recent
            && rules.status().tick.saturating_sub(tick) >= TICKS_BETWEEN_BOOKMARKS
        {
            self.bookmark(rules);
        }
    }

    fn bookmark(&mut self, rules: &R) {
        self.bookmarks.push(Bookmark::of(rules, self.entries.len()));
        if self.bookmarks.len() > MAX_BOOKMARKS {
            self.bookmarks.remove(1);
        }
        if self.entries.len() > MAX_ENTRIES {
            self.bookmarks.remove(0);
            let forgotten = self.bookmarks[0].next_entry;
            self.entries.drain(..forgotten);
            for bookmark in &mut self.bookmarks {
                bookmark.next_entry -= forgotten;
            }
        }
    }

    pub fn tape(&self, tick: u32) -> Tape {
        let bookmark = self
            .bookmarks
            .iter()
            .rfind(|bookmark| bookmark.tick <= tick)
            .unwrap_or(&self.bookmarks[0]);
        let entries: VecDeque<Entry<R>> = self.entries[bookmark.next_entry..]
            .iter()
            .cloned()
            .collect();
        Tape {
            start: bookmark.snapshot(),
            entries: Box::new(entries),
        }
    }

    pub const fn first_tick(&self) -> u32 {
        self.bookmarks.as_slice()[0].tick
    }
}

/// A state of any game, and the inputs that followed it.
pub struct Tape {
    pub start: Value,
    entries: Box<dyn Any>,
}

impl Tape {
    pub fn next<R: Rules>(&mut self) -> Option<TickInput<R>> {
        let entries = self.entries.downcast_mut::<VecDeque<Entry<R>>>()?;
        let (repeats, input) = entries.pop_front()?;
        if repeats > 1 {
            entries.push_front((repeats - 1, input.clone()));
        }
        Some(input)
    }
}
