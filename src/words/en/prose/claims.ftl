## How one number stands to another. In Russian none depends on the gender of the first.

Relation-Equal = { $case ->
        [many] are
       *[other] is
    } { $not ->
        [yes] not{" "}
       *[no] {""}
    }{ $other }
Relation-Same = { $case ->
        [many] are
       *[other] is
    } { $not ->
        [yes] not{" "}
       *[no] {""}
    }equal to { $other }
Relation-Matches = { $case ->
        [many] are
       *[other] is
    } { $not ->
        [yes] not{" "}
       *[no] {""}
    }{ $other }
Relation-Less = { $case ->
        [many] are
       *[other] is
    } { $not ->
        [yes] at least
       *[no] less than
    } { $other }
Relation-Greater = { $case ->
        [many] are
       *[other] is
    } { $not ->
        [yes] at most
       *[no] greater than
    } { $other }
Relation-Even = { $case ->
        [many] are
       *[other] is
    } { $not ->
        [yes] odd
       *[no] even
    }
Relation-Prime = { $case ->
        [many] are
       *[other] is
    } { $not ->
        [yes] not{" "}
       *[no] {""}
    }prime
Relation-Square = { $case ->
        [many] are
       *[other] is
    } { $not ->
        [yes] not{" "}
       *[no] {""}
    }{ $case ->
        [many] square numbers
       *[other] a square number
    }
Relation-PowerOf = { $case ->
        [many] are
       *[other] is
    } { $not ->
        [yes] not{" "}
       *[no] {""}
    }{ $case ->
        [many] powers
       *[other] a power
    } of { $base }
Relation-Divisible = { $not ->
        [yes] cannot
       *[no] can
    } be divided exactly by { $by }
Relation-OneOf = { $case ->
        [many] are
       *[other] is
    } { $not ->
        [yes] not{" "}
       *[no] {""}
    }{ $case ->
        [many] among
       *[other] one of
    } the numbers { $runs }
Relation-Among = { $case ->
        [many] are
       *[other] is
    } { $not ->
        [yes] not{" "}
       *[no] {""}
    }among { $numbers }
Relation-Leaves = { $not ->
        [yes] { $case ->
            [many] do
           *[other] does
        } not leave
       *[no] { $case ->
            [many] leave
           *[other] leaves
        }
    } a remainder of { $remainders } when divided by { $by }

## Something that is true or false.

Clause-Always = { $not ->
        [yes] the impossible happens (so, never)
       *[no] anything at all is the case (so, always)
    }
Clause-Is = { $subject } { $relation }
Clause-Parity = { $not ->
        [yes] one of { $left } and { $right } is odd and the other even
       *[no] { $left } and { $right } are both odd or both even
    }
Clause-ShareDigit = { $left } and { $right } have { $not ->
        [yes] no
       *[no] a
    } digit in common
Clause-Beats = { $card } { $not ->
        [yes] does not beat
       *[no] beats
    } { $other }
Clause-Stalled = play has { $not ->
        [yes] not{" "}
       *[no] {""}
    }stalled
Clause-Quiet = { $not ->
        [yes] fewer than{" "}
       *[no] {""}
    }{ $turns } { $ruled ->
        [yes] quiet{" "}
       *[no] {""}
    }{ $turns ->
        [one] turn
       *[other] turns
    } in a row { $turns ->
        [one] has
       *[other] have
    } gone by{ $ruled ->
        [yes] {""}
       *[no] {" "}with no card leaving the board
    }
Clause-Repeated = the same position has { $not ->
        [yes] not yet{" "}
       *[no] {""}
    }come up { $times } { $times ->
        [one] time
       *[other] times
    }
Clause-NewPosition = the position at the end of this turn has { $not ->
        [yes] {""}
       *[no] never{" "}
    }come up before
Clause-Won = { $player } { KIND($player) ->
        [You] have
        [Opponents] have
        [OpponentsOf] have
        [Partners] have
        [PartnersOf] have
       *[other] has
    } { $not ->
        [yes] not{" "}
       *[no] {""}
    }won this game
Clause-SameWay = going { $left } { $not ->
        [yes] does not mean
       *[no] means
    } going { $right }
Clause-SameCard = { $left } and { $right } { $not ->
        [yes] differ in value or in suit
       *[no] are alike in value and in suit
    }
Clause-AllPassed = { $not ->
        [yes] not all the players have
       *[no] all the players have
    } passed, one after another
Clause-RoundOver = { $not ->
        [yes] the round is not over
       *[no] a round has just ended
    }
Clause-ToMove = it is { $not ->
        [yes] not{" "}
       *[no] {""}
    }{ CASE($player, case: "gen") } turn next
Clause-JustMoved = the last turn was { $not ->
        [yes] not{" "}
       *[no] {""}
    }played by { $player }
Clause-Plays = { $player } { KIND($player) ->
        [You] are
       *[other] is
    } { $not ->
        [yes] not{" "}
       *[no] {""}
    }playing { $seat }
Clause-Exists = there { $not ->
        [yes] are no
       *[no] is
    } { $things }
Clause-Has = { $player } { KIND($player) ->
        [You] have
        [Opponents] have
        [OpponentsOf] have
        [Partners] have
        [PartnersOf] have
       *[other] has
    } { $not ->
        [yes] no{" "}
       *[no] {""}
    }{ $things }
Clause-NobodyHas = { $not ->
        [yes] some player has
       *[no] no player has any
    } { $things }
Clause-Stocked = { $pile } is { $not ->
        [yes] {""}
       *[no] not{" "}
    }empty
Clause-AnyNumbers = { KIND($numbers) ->
        [Where] { $not ->
            [yes] { CASE($numbers, case: "none") }
           *[no] { CASE($numbers, case: "some") }
        }
        [That] { $not ->
            [yes] { CASE($numbers, case: "none") }
           *[no] { CASE($numbers, case: "some") }
        }
       *[other] there is { $not ->
            [yes] not even
           *[no] at least
        } one of { $numbers }
    }
Clause-Lies = { $one }{ KIND($tail) ->
        [Reached] { $not ->
            [yes] { CASE($tail, case: "is-not") }
           *[no] { CASE($tail, case: "is") }
        }
       *[other] {" "}is{ $not ->
            [yes] {" "}not
           *[no] {""}
        }{ $tail }
    }
Clause-IsA = { $one } is { $not ->
        [yes] not{" "}
       *[no] {""}
    }{ $thing }
Clause-Holds = { $square } { $not ->
        [yes] does not hold
       *[no] holds
    } { $card }
Clause-Can = { $player } { $not ->
        [yes] cannot
       *[no] can
    } make { $name }
Clause-CanMove = { $player } { $not ->
        [yes] cannot
       *[no] can
    } move
Clause-NobodyCanMove = { $not ->
        [yes] some
       *[no] no
    } player can move
Clause-WouldForm = after the move the card would { $not ->
        [yes] not{" "}
       *[no] {""}
    }be part of { $combination }
Clause-Afterwards = once the card has moved, { $claim }
Clause-Finally = { $claim } once the whole move is made
Clause-Players = for { $every ->
        [yes] every
       *[no] at least one
    } player{ $left ->
        [yes] {" "}still in the game
       *[no] {""}
    }, { $claim }
Clause-Every = for { $members }, { $claim }
Clause-Some = there is { CASE($members, case: "any") } such that { $claim }
Clause-Term = the condition { $term } is { $not ->
        [yes] not{" "}
       *[no] {""}
    }met
Clause-All = { JOIN($claims, by: ", and ") }
Clause-Any = { JOIN($claims, by: ", or ") }
Clause-Group = { $every ->
        [yes] all
       *[no] at least one
    } of these { $every ->
        [yes] are
       *[no] is
    } true
Clause-Comes = { $subject } is { $value }{ HAS($instead_of) ->
        [yes] , not { $instead_of }
       *[no] {""}
    }
Clause-Counts = { HAS($player) ->
        [yes] { $player } { KIND($player) ->
            [You] have
            [Opponents] have
            [OpponentsOf] have
            [Partners] have
            [PartnersOf] have
           *[other] has
        }
       *[no] there { $count ->
            [one] is
           *[other] are
        }
    } { $quantity } { $things }
