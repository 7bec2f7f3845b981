//! Counts each thread's allocations.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use super::shipped;
use crate::engine::Tally;
use crate::model::Chance;

thread_local! {
    static ALLOCATIONS: Cell<u64> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: every request goes unchanged to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static COUNTING: Counting = Counting;

#[test]
fn a_playout_does_not_allocate_once_its_buffers_have_grown() {
    // A hook's arguments are Rhai values, which live on the heap.
    for game in shipped().into_iter().filter(|game| game.hook_names().is_empty()) {
        let (mut runner, mut tally, mut state) = (game.runner(), Tally::new(&game), game.start(1).unwrap());
        let mut allocations = || {
            runner.deal(&mut state, 1).unwrap();
            let before = ALLOCATIONS.get();
            runner.playout(&mut state, &mut Chance::new(1), 500, &mut tally).unwrap();
            ALLOCATIONS.get() - before
        };
        allocations();
        assert_eq!(allocations(), 0, "{}", game.recipe());
    }
}
