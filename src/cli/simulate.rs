use super::script::{Line, Script};
use crate::audio::Feedback;
use crate::games::{Game, Session};
use crate::input::{InputState, Key};
use crate::sim::{Button, Outcome, Setup};
use std::io::{self, Write};

pub enum Player {
    Nobody,
    Bot,
    Script(Script),
}

pub struct Simulation {
    pub game: &'static dyn Game,
    pub setup: Setup,
    pub player: Player,
    pub last_tick: u32,
    pub every: Option<u32>,
}

impl Simulation {
    pub fn run(&self, mut session: Box<dyn Session>, out: &mut impl Write) -> io::Result<()> {
        let lines = if let Player::Script(script) = &self.player { &script.0[..] } else { &[] };
        let repeats = |line: &Line| if let Line::Hold { ticks, .. } = line { *ticks as usize } else { 1 };
        let mut script = lines.iter().flat_map(|line| std::iter::repeat_n(line, repeats(line))).peekable();
        let (mut input, mut held): (InputState, &[Button]) = (InputState::default(), &[]);
        loop {
            while let Some(Line::Order { number, words }) = script.next_if(|line| matches!(line, Line::Order { .. })) {
                session.obey(words).unwrap_or_else(|refusal| {
                    eprintln!("pocket-arcade: line {number}, \"{words}\", was refused: {refusal}")
                });
            }
            let status = session.status();
            let is_over = status.tick >= self.last_tick || status.outcome != Outcome::Playing;
            if is_over || self.every.is_some_and(|every| status.tick.is_multiple_of(every)) {
                writeln!(out, "{}", session.state_json())?;
            }
            if is_over {
                return Ok(());
            }
            if matches!(self.player, Player::Bot) {
                session.tick_by_bot();
            } else {
                let before = std::mem::replace(
                    &mut held,
                    if let Some(Line::Hold { held, .. }) = script.next() { held } else { &[] },
                );
                before.iter().filter(|button| !held.contains(button)).for_each(|&button| input.key_up(key_for(button)));
                held.iter().for_each(|&button| input.key_down(key_for(button), session.seats()));
                session.tick(&mut input, &mut Feedback::default());
                input.end_tick();
            }
        }
    }
}

const fn key_for(button: Button) -> Key {
    match button {
        Button::Steer(direction) => Key::Wasd(direction),
        Button::Fire => Key::Space,
    }
}
