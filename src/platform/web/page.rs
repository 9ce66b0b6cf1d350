//! The functions that the page's scripts provide.

use sapp_jsutils::JsObject;

// SAFETY: a script in web/page defines each of these with these arguments, and only the unsafe ones read our memory.
#[link(wasm_import_module = "env")]
unsafe extern "C" {
    pub safe fn arcade_query() -> JsObject;
    pub safe fn arcade_was_play_tapped() -> bool;
    pub safe fn arcade_locale() -> JsObject;
    pub safe fn arcade_local_seconds() -> f64;
    pub safe fn arcade_random() -> u32;
    pub safe fn arcade_seconds() -> f64;
    pub safe fn arcade_event_age() -> f64;
    pub safe fn arcade_user_agent() -> JsObject;
    pub safe fn arcade_density() -> f32;
    pub safe fn arcade_inset(side: u32) -> f32;
    pub safe fn arcade_vibrate(milliseconds: u32);
    pub safe fn arcade_set_playing(playing: bool);
    pub safe fn arcade_set_depth(depth: usize);
    pub safe fn arcade_can_fill_screen() -> bool;
    pub safe fn arcade_toggle_full_screen();
    pub safe fn arcade_graphics() -> u32;
    pub safe fn arcade_extra(name: JsObject) -> JsObject;
    pub safe fn arcade_is_outdated() -> bool;
    pub safe fn arcade_export(name: JsObject, text: JsObject);
    pub safe fn arcade_pick_import(max_bytes: usize);
    pub safe fn arcade_link() -> JsObject;
    pub safe fn arcade_site() -> JsObject;
    pub safe fn arcade_share(message: JsObject);
    pub safe fn arcade_ask_for_text(
        title: JsObject,
        initial_text: JsObject,
        done: JsObject,
        cancel: JsObject,
    );
    pub safe fn arcade_next_gamepad_event() -> f64;
    pub safe fn arcade_take_transfer() -> JsObject;
    pub safe fn arcade_storage_failed() -> bool;
    pub safe fn arcade_play_sound(id: usize, playback_rate: f32, pan: f32) -> bool;
    pub unsafe fn arcade_load_sound(id: usize, samples: *const f32, count: usize, rate: u32);
    pub safe fn arcade_silence();
    pub safe fn arcade_set_ambience(is_new_piece: bool, music_volume: f32, effects_volume: f32);
    pub unsafe fn arcade_queue_beat(samples: *const f32, count: usize, length: usize, rate: u32);
    pub safe fn arcade_may_erase_saves() -> bool;
    pub safe fn arcade_is_on_home_screen() -> bool;
    pub safe fn arcade_expects_touch() -> bool;
    pub safe fn arcade_prefers_calm() -> bool;
    pub safe fn arcade_can_lock_orientation() -> bool;
    pub safe fn arcade_lock_orientation(orientation: u32);
    pub safe fn arcade_schedule_jobs();
    pub safe fn arcade_utc_seconds() -> f64;
    pub safe fn arcade_relay() -> JsObject;
    pub safe fn arcade_open_socket(address: JsObject) -> u32;
    pub unsafe fn arcade_send(socket: u32, bytes: *const u8, count: usize);
    pub safe fn arcade_receive(socket: u32) -> JsObject;
    pub safe fn arcade_is_socket_closed(socket: u32) -> bool;
    pub safe fn arcade_close_socket(socket: u32);
    pub safe fn arcade_crashed(message: JsObject);
}

pub fn into_handle(object: JsObject) -> i32 {
    // SAFETY: `JsObject` is a transparent wrapper of the number by which the page knows it.
    unsafe { std::mem::transmute::<JsObject, i32>(object) }
}

fn is_missing(object: &JsObject) -> bool {
    object.is_nil() || object.is_undefined()
}

pub fn text(object: &JsObject) -> Option<String> {
    if is_missing(object) {
        return None;
    }
    let mut text = String::new();
    object.to_string(&mut text);
    Some(text)
}

pub fn bytes(object: &JsObject) -> Option<Vec<u8>> {
    if is_missing(object) {
        return None;
    }
    let mut bytes = Vec::new();
    object.to_byte_buffer(&mut bytes);
    Some(bytes)
}
