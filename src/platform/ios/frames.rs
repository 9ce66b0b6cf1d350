//! miniquad's own loop either spins or misses requests for a frame, so it is left paused and a display link draws.

use super::{Id, view};
use crate::platform::native;
use crate::platform::window::Host;
use miniquad::native::apple::apple_util::str_to_nsstring;
use objc::runtime::{BOOL, Object, Sel};
use objc::{class, msg_send, sel, sel_impl};
use std::cell::Cell;

const FRAMES_BETWEEN_DRAINS: u32 = 120;

thread_local! {
    static LINK: Cell<Id> = const { Cell::new(std::ptr::null_mut()) };
    static MAY_DRAW: Cell<bool> = const { Cell::new(false) };
}

pub fn start(target: &Object) {
    // SAFETY: `target` answers `drawFrame:`, and the run loop keeps the link alive for good.
    unsafe {
        let link: Id = msg_send![class!(CADisplayLink), displayLinkWithTarget: target selector: sel!(drawFrame:)];
        let run_loop: Id = msg_send![class!(NSRunLoop), mainRunLoop];
        let () = msg_send![link, addToRunLoop: run_loop forMode: str_to_nsstring("kCFRunLoopDefaultMode")];
        LINK.set(link);
    }
}

/// iOS kills an app that uses OpenGL in the background.
pub fn allow(may_draw: bool) {
    MAY_DRAW.set(may_draw);
    request();
}

pub fn request() {
    set_paused(!MAY_DRAW.get());
}

fn set_paused(paused: bool) {
    // SAFETY: the link is a CADisplayLink, or nil, which ignores messages.
    let () = unsafe { msg_send![LINK.get(), setPaused: BOOL::from(paused)] };
}

pub extern "C" fn draw_frame(_: &Object, _: Sel, _: Id) {
    set_paused(true);
    if MAY_DRAW.get() {
        // SAFETY: the view is a GLKView, which draws through miniquad's delegate.
        let () = unsafe { msg_send![view(), display] };
    }
}

#[derive(Default)]
pub struct DisplayLink {
    frames: u32,
    gamepads: super::gamepads::Gamepads,
}

impl Host for DisplayLink {
    fn seconds(&self) -> f64 {
        native::seconds()
    }

    fn request_frame(&self) {
        request();
    }

    fn poll(&mut self) -> Option<crate::input::Event> {
        self.gamepads.poll()
    }

    /// egui queues a cursor request with every frame, and miniquad empties that queue only when a message wakes it.
    fn after_frame(&mut self) {
        if self.gamepads.are_plugged_in() {
            request();
        }
        self.frames = (self.frames + 1) % FRAMES_BETWEEN_DRAINS;
        if self.frames == 0 {
            // SAFETY: miniquad's delegate has this method, which does no more than send itself a pause.
            unsafe {
                let application: Id = msg_send![class!(UIApplication), sharedApplication];
                let delegate: Id = msg_send![application, delegate];
                let () = msg_send![delegate, applicationWillResignActive: application];
            }
        }
    }
}
