//! Counts each thread's allocations.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use super::shipped;
use crate::engine::{Game, Tally};
use crate::model::Chance;
use crate::rules::ir::{Combos, Form};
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

#[test]
fn a_playout_does_not_allocate_once_its_buffers_have_grown() {
    // A hook's arguments live on the heap, and so does a long group.
    let has_groups = |game: &Game| {
        game.rules()
            .in_play(|node| matches!(node, Node::Combos(Combos::Groups(..))))
    };
    for game in shipped()
        .into_iter()
        .filter(|game| game.hook_names().is_empty() && !has_groups(game))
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
        // The plain evaluator, which matches shapes, goes to the heap for a move with more than
        // four matches.
        let is_shape = |node| matches!(node, Node::Combos(Combos::Pattern(it)) if matches!(it.form, Form::Shape { .. }));
        let allowed = if game.rules().in_play(is_shape) {
            moves / 8
        } else {
            0
        };
        assert!(
            allocations <= allowed,
            "{} allocates {allocations} times in {moves} moves",
            game.recipe()
        );
    }
}
