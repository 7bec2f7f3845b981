//! Carries text between a worker and the engine. `src/engine/worker.ts` is the other side.

#![cfg(target_arch = "wasm32")]

use std::cell::RefCell;
use std::time::Duration;

use opennum::{Browser, Page};

#[link(wasm_import_module = "worker")]
unsafe extern "C" {
    safe fn milliseconds() -> f64;
    safe fn progress(text: *const u8, length: usize);
    safe fn reply(text: *const u8, length: usize);
}

thread_local! {
    static REQUEST: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static PAGE: RefCell<Page> = RefCell::new(Page::new(Browser {
        now: || Duration::from_secs_f64(milliseconds() / 1000.0),
        tell: |text| progress(text.as_ptr(), text.len()),
    }));
}

/// Where the worker is to write the next request.
#[unsafe(no_mangle)]
extern "C" fn room_for(length: usize) -> *mut u8 {
    REQUEST.with_borrow_mut(|request| {
        *request = vec![0; length];
        request.as_mut_ptr()
    })
}

#[unsafe(no_mangle)]
extern "C" fn answer() {
    let request = REQUEST.take();
    let text = PAGE.with_borrow_mut(|page| page.answer(&String::from_utf8_lossy(&request)));
    reply(text.as_ptr(), text.len());
}
