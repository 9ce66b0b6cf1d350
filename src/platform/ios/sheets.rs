use super::{Id, bounds_of, frames, root_controller, view};
use crate::platform::uikit::Bounds;
use crate::platform::window;
use crate::system::Transfer;
use miniquad::native::apple::apple_util::str_to_nsstring;
use objc::runtime::YES;
use objc::{class, msg_send, sel, sel_impl};
use std::cell::Cell;
use std::ffi::{CStr, c_char, c_void};
use std::ptr::{null, null_mut};

const ALERT_STYLE: isize = 1;
const IS_GLOBAL: i32 = 1 << 28;

/// An Objective-C block that captures nothing.
#[repr(C)]
struct Block {
    class: *const c_void,
    flags: i32,
    reserved: i32,
    invoke: extern "C" fn(*const Block, Id),
    descriptor: &'static [usize; 2],
}

// SAFETY: it is never changed.
unsafe impl Sync for Block {}

unsafe extern "C" {
    static _NSConcreteGlobalBlock: c_void;
}

static ON_DONE: Block = Block {
    class: &raw const _NSConcreteGlobalBlock,
    flags: IS_GLOBAL,
    reserved: 0,
    invoke: on_done,
    descriptor: &[0, size_of::<Block>()],
};

thread_local! {
    static FIELD: Cell<Id> = const { Cell::new(null_mut()) };
}

extern "C" fn on_done(_: *const Block, _: Id) {
    // SAFETY: the field is a UITextField that we hold, and messages to nil give nil.
    let words = unsafe {
        let string: Id = msg_send![FIELD.get(), text];
        let letters: *const c_char = msg_send![string, UTF8String];
        if letters.is_null() { String::new() } else { CStr::from_ptr(letters).to_string_lossy().into_owned() }
    };
    window::with_app(|app| app.receive(Transfer::Typed(words)));
    frames::request();
}

pub fn ask_for_text(words: [&str; 4]) {
    let [title, so_far, done, cancel] = words.map(str_to_nsstring);
    // SAFETY: these are UIAlertController's documented messages, its handlers may be nil, and we release what we retain.
    unsafe {
        let alert: Id = msg_send![class!(UIAlertController), alertControllerWithTitle: title message: null::<c_void>() preferredStyle: ALERT_STYLE];
        let () = msg_send![alert, addTextFieldWithConfigurationHandler: null::<c_void>()];
        let fields: Id = msg_send![alert, textFields];
        let field: Id = msg_send![fields, firstObject];
        let () = msg_send![field, setText: so_far];
        let () = msg_send![FIELD.replace(msg_send![field, retain]), release];
        for (title, style, handler) in [(cancel, 1isize, null()), (done, 0, (&raw const ON_DONE).cast::<c_void>())] {
            let action: Id = msg_send![class!(UIAlertAction), actionWithTitle: title style: style handler: handler];
            let () = msg_send![alert, addAction: action];
        }
        present(alert);
    }
}

pub fn share(message: &str) {
    // SAFETY: these are UIActivityViewController's documented messages. Only an iPad has the popover, and nil ignores ours.
    unsafe {
        let items: Id = msg_send![class!(NSArray), arrayWithObject: str_to_nsstring(message)];
        let sheet: Id = msg_send![class!(UIActivityViewController), alloc];
        let sheet: Id = msg_send![sheet, initWithActivityItems: items applicationActivities: null::<c_void>()];
        let popover: Id = msg_send![sheet, popoverPresentationController];
        let middle = Bounds { origin: bounds_of(view()).size.map(|side| side / 2.0), size: [1.0; 2] };
        let () = msg_send![popover, setSourceView: view()];
        let () = msg_send![popover, setSourceRect: middle];
        let () = msg_send![popover, setPermittedArrowDirections: 0usize];
        present(msg_send![sheet, autorelease]);
    }
}

fn present(controller: Id) {
    // SAFETY: callers give a view controller, and this is UIViewController's documented message.
    let () = unsafe {
        msg_send![root_controller(), presentViewController: controller animated: YES completion: null::<c_void>()]
    };
}
