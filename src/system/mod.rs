//! All that the app asks of a device, and a stand-in for one that has no window.

mod extra;
#[cfg(any(test, fuzzing, feature = "bench"))]
#[cfg_attr(
    not(test),
    allow(dead_code, reason = "only the tests read all of the device's fields")
)]
pub mod headless;
pub mod worker;

use crate::audio::Cue;
use crate::audio::music::Ambience;
use crate::net::Connector;
use crate::save::{Orientation, Storage};
pub use extra::{Download, Extra};
pub use worker::Worker;

pub const SITE: Option<&str> = option_env!("POCKET_ARCADE_SITE");
pub const RELAY: Option<&str> = option_env!("POCKET_ARCADE_RELAY");
const CONTACT: Option<&str> = option_env!("POCKET_ARCADE_CONTACT");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Document {
    Backup,
    Stage,
}

/// The result of an export, an import or a share, or text that has come from outside the app.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(dead_code, reason = "no system produces every variant")]
pub enum Transfer {
    Exported(Option<String>),
    Picked(String),
    /// The system has no file dialog.
    NoDialog,
    NothingIn(String),
    Typed(String),
    /// A message or a file that another app has shared with ours.
    Shared(String),
    /// A link to the site, which the system has given to the app rather than to a browser.
    Address(String),
    Copied,
    Unshared(String),
    Failed,
}

/// The services of a device. Each platform implements this once.
pub trait System {
    fn storage(&self) -> Box<dyn Storage>;
    fn export(&mut self, file_name: &str, text: &str);
    fn pick_import(&mut self, document: Document);
    fn share(&mut self, message: &str);
    fn take_transfer(&mut self) -> Option<Transfer>;
    fn locale(&self) -> String;

    fn entropy(&mut self) -> u64;
    fn density(&self) -> f32;
    fn play(&mut self, cue: Cue);
    fn silence(&mut self);
    fn set_ambience(&mut self, ambience: Ambience);

    /// Whether a finger is the usual way to play here. If not, play shows the keys until the screen is touched.
    fn expects_touch(&self) -> bool {
        true
    }

    fn prefers_reduced_motion(&self) -> bool {
        false
    }

    /// Whether the system erases what is stored when it goes unused.
    fn may_evict_saves(&self) -> bool {
        false
    }

    /// Whether this is a web app that was installed from a browser, and cannot see what was saved there.
    fn has_separate_saves_from_browser(&self) -> bool {
        false
    }

    /// The system and the kind of device, for the diagnostics report.
    fn device_name(&self) -> String {
        format!("{} on {}", std::env::consts::OS, std::env::consts::ARCH)
    }

    /// Whom to ask about the privacy policy, or an empty string if the build names nobody.
    fn contact(&self) -> String {
        CONTACT.unwrap_or_default().to_owned()
    }

    fn can_lock_orientation(&self) -> bool {
        false
    }

    fn lock_orientation(&mut self, _: Orientation) {}

    fn site(&self) -> Option<String> {
        SITE.map(str::to_owned)
    }

    /// The relay to use unless the player has named another.
    fn relay(&self) -> Option<String> {
        RELAY.map(str::to_owned)
    }

    fn connector(&self) -> Connector;

    /// Seconds since 1970, by a clock that keeps running while the device sleeps.
    fn utc_seconds(&self) -> f64;

    /// Takes a title, the text so far, and the words for Done and Cancel. Tells whether the system has a text field.
    fn ask_for_text(&mut self, _words: [&str; 4]) -> bool {
        false
    }

    #[cfg(own_text_field)]
    fn clipboard(&mut self) -> Option<String>;

    /// What the player's own clock says, as seconds since it said the first of January 1970.
    fn local_seconds(&self) -> f64;

    /// A failure is reported once, and the next call tries again.
    fn fetch(&mut self, extra: Extra) -> Download {
        Download::Done(extra.built_in())
    }

    fn worker(&self) -> Box<dyn Worker>;

    /// What notches and system bars cover at the left, top, right and bottom, in device pixels.
    fn insets(&self) -> [f32; 4] {
        [0.0; 4]
    }

    fn vibrate(&mut self, _milliseconds: u16) {}

    /// During play the screen stays on, and system gestures keep off the d-pad, given in device pixels.
    fn set_playing(&mut self, _pad: Option<egui::Rect>) {}

    fn supports_full_screen(&self) -> bool {
        false
    }

    fn toggle_full_screen(&mut self) {}

    /// How many screens lie above Home, for a system that keeps a history of its own.
    fn set_depth(&mut self, _: usize) {}

    /// Back was pressed on Home.
    fn leave(&mut self) {}
}
