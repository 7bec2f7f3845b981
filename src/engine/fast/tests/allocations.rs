//! Counts each thread's allocations.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use super::shipped;
use crate::engine::Tally;
use crate::model::Chance;
use crate::rules::ir::EffectKind;
use crate::rules::walk::Node;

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

fn deals_again(node: Node<'_>) -> bool {
    matches!(node.effect(), Some(EffectKind::DealAgain(_)))
}

#[test]
fn a_playout_does_not_allocate_once_its_buffers_have_grown() {
    // A hook's arguments live on the heap.
    for game in shipped()
        .into_iter()
        .filter(|game| game.hook_names().is_empty())
    {
        let mut runner = game.runner();
        let mut tally = Tally::new(game.rules());
        let mut state = game.start(1).unwrap();
        let mut play = || {
            runner.deal(&mut state, 1).unwrap();
            let before = ALLOCATIONS.get();
            let moves = runner
                .playout(&mut state, &mut Chance::new(1), 500, &mut tally)
                .unwrap();
            (ALLOCATIONS.get() - before, u64::from(moves))
        };
        play();
        let (allocations, moves) = play();
        // So does what a deal in mid-game shuffles.
        let allowed = moves / 8 * u64::from(game.rules().in_play(deals_again));
        assert!(
            allocations <= allowed,
            "{} allocates {allocations} times in {moves} moves",
            game.recipe()
        );
    }
}
