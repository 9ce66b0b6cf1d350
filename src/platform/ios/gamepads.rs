use super::Id;
use crate::input::{Event, PadState};
use crate::sim::MOST_SEATS;
use miniquad::native::apple::apple_util::str_to_nsstring;
use objc::runtime::{Object, Sel};
use objc::{class, msg_send, sel, sel_impl};
use std::ffi::c_void;
use std::ptr::null;

/// Key paths from a GCExtendedGamepad. One that a pad lacks is nil, and reads as 0.
const IN_THE_WEBS_ORDER: [&str; 16] = [
    "buttonA",
    "buttonB",
    "buttonX",
    "buttonY",
    "leftShoulder",
    "rightShoulder",
    "leftTrigger",
    "rightTrigger",
    "buttonOptions",
    "buttonMenu",
    "leftThumbstickButton",
    "rightThumbstickButton",
    "dpad.up",
    "dpad.down",
    "dpad.left",
    "dpad.right",
];

pub fn announce_to(observer: &Object, selector: Sel) {
    // SAFETY: the observer answers the selector, and lives as long as the app.
    unsafe {
        let centre: Id = msg_send![class!(NSNotificationCenter), defaultCenter];
        let name = str_to_nsstring("GCControllerDidConnectNotification");
        let () = msg_send![centre, addObserver: observer selector: selector name: name object: null::<c_void>()];
    }
}

#[derive(Default)]
pub struct Gamepads([Option<PadState>; MOST_SEATS]);

impl Gamepads {
    pub fn are_plugged_in(&self) -> bool {
        self.0.iter().any(Option::is_some)
    }

    pub fn poll(&mut self) -> Option<Event> {
        (0..MOST_SEATS).find_map(|seat| {
            let state = read(seat);
            (std::mem::replace(&mut self.0[seat], state) != state).then_some(Event::Pad(seat, state))
        })
    }
}

fn read(seat: usize) -> Option<PadState> {
    // SAFETY: these are documented properties of GCController, and the index is checked.
    let pad: Id = unsafe {
        let controllers: Id = msg_send![class!(GCController), controllers];
        let count: usize = msg_send![controllers, count];
        let controller: Id = (seat < count).then(|| msg_send![controllers, objectAtIndex: seat])?;
        msg_send![controller, extendedGamepad]
    };
    let value = |path: &str| -> f32 {
        // SAFETY: each path leads to a button or an axis, whose value is a float, or to nil.
        unsafe {
            let element: Id = msg_send![pad, valueForKeyPath: str_to_nsstring(path)];
            msg_send![element, value]
        }
    };
    (!pad.is_null()).then(|| {
        let stick = egui::vec2(value("leftThumbstick.xAxis"), -value("leftThumbstick.yAxis"));
        PadState::new(IN_THE_WEBS_ORDER.map(|path| value(path) > 0.5), stick)
    })
}
