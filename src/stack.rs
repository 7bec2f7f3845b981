//! Room on the stack, whichever thread the library is called on. A main thread on Windows has only
//! 1 MB.

/// Enough to read or check the deepest script that the limits allow, even without optimisation.
const NEEDED: usize = 12 << 20;

/// Only the pages that are used cost memory.
pub(crate) fn with_room<T>(work: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(NEEDED, NEEDED + (4 << 20), work)
}

/// Playing takes less than checking, so an ordinary thread of 2 MB does not pay for a new stack at
/// every move.
pub(crate) fn with_room_to_play<T>(work: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(3 << 19, NEEDED, work)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_deepest_script_loads_and_plays_on_a_stack_of_one_megabyte() {
        let condition = "some n in (1, 1) except 2: ".repeat(190);
        let waiting = |n, last: &str| format!("move wait{n} {{ if {condition}{last} }}\n");
        let moves = [
            waiting(0, "can wait1"),
            waiting(1, "can wait2"),
            waiting(2, "can wait3"),
            waiting(3, "to_move"),
        ];
        let load = move || {
            crate::Game::from_script(&format!("game \"Deep\" extends game12\n{}", moves.concat()))
        };
        let play = move || {
            let mut position = load().unwrap().start(0).unwrap();
            assert!(position.moves().unwrap().contains(&"e2-e3".to_owned()));
            position.play("e2-e3").unwrap();
            position.to_move().index()
        };
        assert_eq!(
            std::thread::Builder::new()
                .stack_size(1 << 20)
                .spawn(play)
                .unwrap()
                .join()
                .unwrap(),
            1
        );
    }
}
