//! Linux, macOS and Windows.

mod gamepads;
mod host;
mod icon;

use super::native::{self, Exchange, Folder, Speaker};
use super::painter::Painter;
use super::window::{self, Window};
use crate::app::Launch;
use crate::save::Storage;
use crate::system::{Document, System, Transfer};
use miniquad::conf::{Conf, LinuxBackend};
use std::env;
use std::path::PathBuf;

const NO_DISPLAY: &str =
    "cannot open a window: there is no display (DISPLAY and WAYLAND_DISPLAY are not set)";

// SAFETY: kernel32 declares it so, and it has no conditions.
#[cfg(windows)]
#[link(name = "kernel32")]
unsafe extern "system" {
    /// The commands need a console program. This closes the console that Explorer opened for it, and leaves a shell's.
    safe fn FreeConsole() -> i32;
}

pub fn open_window(launch: Launch) -> Result<(), String> {
    let host = host::DesktopHost::new(data_folder().map(|folder| folder.join("window.json")));
    let [window_width, window_height] = host.last_size();
    let mut conf = Conf {
        window_width,
        window_height,
        icon: Some(icon::icon()),
        ..window::configuration()
    };
    conf.platform.linux_wm_class = "pocket-arcade";
    let display = variable("DISPLAY");
    if cfg!(target_os = "linux") && display.is_none() {
        if variable("WAYLAND_DISPLAY").is_none() {
            return Err(NO_DISPLAY.to_owned());
        }
        conf.platform.linux_backend = LinuxBackend::WaylandOnly;
    }
    let usual_hook = std::panic::take_hook();
    report_panics_as_window_failures(display);
    miniquad::start(conf, move || {
        let painter = Painter::new();
        std::panic::set_hook(usual_hook);
        Folder::new(data_folder()).note_panics();
        let downloads = env::home_dir().map(|home| home.join("Downloads"));
        let system = Desktop {
            speaker: Speaker::new(),
            exchange: Exchange::new(downloads),
        };
        let window = Window::open(painter, Box::new(system), launch, Box::new(host));
        miniquad::window::set_ime_enabled(false);
        #[cfg(windows)]
        FreeConsole();
        Box::new(window)
    });
    Ok(())
}

/// miniquad panics when it cannot reach the display or OpenGL.
fn report_panics_as_window_failures(display: Option<PathBuf>) {
    let place = match display {
        Some(name) => format!("display {}", name.display()),
        None => "this display".to_owned(),
    };
    std::panic::set_hook(Box::new(move |panic| {
        let cause = panic.payload_as_str().unwrap_or("no cause was given");
        eprintln!("pocket-arcade: cannot open an OpenGL window on {place}: {cause}");
        std::process::exit(2);
    }));
}

fn variable(name: &str) -> Option<PathBuf> {
    env::var_os(name)
        .filter(|value| !value.is_empty())
        .map(PathBuf::from)
}

fn data_folder() -> Option<PathBuf> {
    if let Some(folder) = variable("POCKET_ARCADE_DATA") {
        return Some(folder);
    }
    let user_data = match env::consts::OS {
        "windows" => variable("APPDATA")?,
        "macos" => variable("HOME")?.join("Library/Application Support"),
        _ => match variable("XDG_DATA_HOME") {
            Some(folder) => folder,
            None => variable("HOME")?.join(".local/share"),
        },
    };
    Some(user_data.join("pocket-arcade"))
}

struct Desktop {
    speaker: Speaker,
    exchange: Exchange,
}

impl System for Desktop {
    native::shared_system_methods!();

    fn expects_touch(&self) -> bool {
        false
    }

    fn storage(&self) -> Box<dyn Storage> {
        Box::new(Folder::new(data_folder()))
    }

    fn export(&mut self, file_name: &str, text: &str) {
        self.exchange.export(file_name, text);
    }

    fn share(&mut self, message: &str) {
        miniquad::window::clipboard_set(message);
        self.exchange.outcome = Some(Transfer::Copied);
    }

    fn clipboard(&mut self) -> Option<String> {
        miniquad::window::clipboard_get()
    }

    fn pick_import(&mut self, document: Document) {
        self.exchange.pick_with_dialog(document);
    }

    fn take_transfer(&mut self) -> Option<Transfer> {
        self.exchange.outcome.take()
    }

    fn locale(&self) -> String {
        sys_locale::get_locale().unwrap_or_default()
    }

    fn density(&self) -> f32 {
        miniquad::window::dpi_scale()
    }

    fn supports_full_screen(&self) -> bool {
        true
    }

    fn toggle_full_screen(&mut self) {
        host::toggle_full_screen();
    }
}
