## Why a move is legal

Reason-Allowed = it is the move `{ $rule }`{ HAS($because) ->
        [yes] : { JOIN($because, by: ", and ") }
       *[no] {""}
    } ({ $place })
Reason-AllowedByName = its rule allows it{ HAS($because) ->
        [yes] : { JOIN($because, by: ", and ") }
       *[no] {""}
    } ({ $place })
Reason-AllowedByOneOf = it is the move { OR($rules, quote: "`") }, depending on a number which you may not see
Reason-PassAllowed = the turn allows a pass here ({ $place })
Reason-MustPass = { $seat } has no legal move, and so must pass{ HAS($place) ->
        [yes] {" "}({ $place })
       *[no] {""}
    }

## Why it is not

Reason-GameOver = the game is over
Reason-Hole = { $square } is a hole in the board
Reason-NoSuchMove = this game has no move called `{ $name }`{ HAS($closest) ->
        [yes] ; did you mean `{ $closest }`?
       *[no] {""}
    }
Reason-WrittenBySquares = `{ $rule }` is written by its squares alone, such as e2-e3
Reason-NoMoveLeavesBoard = no move of this game takes a card off the board
Reason-NoMoveTravels = no move of this game goes from square to square; its moves are { AND($rules, quote: "`") }
Reason-WrittenOtherwise = this move is written `{ $rule }{ $number ->
        [yes] {" "}NUMBER
       *[no] {""}
    }{ $squares ->
        [0] {""}
        [1] {" "}SQUARE
       *[other] {" "}SQUARE-SQUARE
    }` ({ $place })

Reason-MovesOnly = `{ $rule }` moves only `{ $code }`, but { $misfit } ({ $place })
Reason-GoesOnlyTo = `{ $rule }` goes only to `{ $code }`, but { $misfit } ({ $place })
Reason-TakesOnly = `{ $rule }` takes only `{ $code }`, but { $misfit } ({ $place })
Reason-SwapsOnlyWith = `{ $rule }` changes places only with `{ $code }`, but { $misfit } ({ $place })
Reason-PutsOnlyOn = `{ $rule }` puts { CASE($card, case: "any") } only on `{ $code }`, but { $misfit } ({ $place })
Reason-TurnsOnly = `{ $rule }` turns only `{ $code }`, but { $misfit } ({ $place })
Reason-PicksOnly = `{ $rule }` picks only `{ $code }`, but { $misfit } ({ $place })
Reason-NotInSupply = there is no { HAS($number) ->
        [yes] { $number }
       *[no] card
    } in `{ $code }` ({ $place })
Reason-GapInCombination = `{ $rule }` picks a `{ $code }`, but { $square } is empty{ $reversed ->
        [yes] ; { -order-of-squares }
       *[no] {""}
    } ({ $place })
Reason-NoCombination = `{ $rule }` picks a `{ $code }`, and { $cards } are not one{ $reversed ->
        [yes] ; { -order-of-squares }
       *[no] {""}
    } ({ $place })
-order-of-squares = write the lower rank first, or within a rank the lower file

Reason-NothingToHop = `{ $rule }` goes by `{ $code }`, but { $misfit } ({ $place })
Reason-Blocked = the way from { $from } to { $to } is blocked on { $squares } ({ $place })
Reason-HoleInTheWay = the way from { $from } to { $to } is cut by the hole on { $square } ({ $place })
Reason-NoWay = `{ $rule }` goes by `{ $code }`, which does not lead from { $from } { HAS($to) ->
        [yes] to { $to }
       *[no] off the board
    } ({ $place })

Reason-Refused = { $attempt }: { JOIN($because, by: ", and ") } ({ $place })
Reason-Secret = { $attempt }: that depends on a number which you may not see ({ $place })

Reason-PassWithMoves = a player may pass only with no legal move, and { $seat } has { $moves } ({ $place })
Reason-NotNow = at this point of the turn the move must be { OR($rules, quote: "`") }: { $moves } ({ $place })
Reason-OnlyFrom = this step must be made from { HAS($squares) ->
        [yes] { $squares }
       *[no] another square
    } ({ $place })
Reason-PassShutOut = a player may not pass while { OR($rules, quote: "`") } is possible: { $moves } ({ $place })
Reason-Compulsory = { OR($rules) } is compulsory: { $moves } ({ $place })

MoveName-Rule = { $initial ->
        [a] an
        [e] an
        [i] an
        [o] an
        [u] an
       *[other] a
    } { $name }

Misfit-Empty = { $square } is empty
Misfit-Taken = { CASE($card, case: "square") } holds { CASE($card, case: "any") }
Misfit-Owned = the card on { $square } is { HAS($owner) ->
        [yes] { $owner }'s
       *[no] nobody's
    }
Misfit-Facing = the card on { $square } is face { $face_down ->
        [yes] down
       *[no] up
    }
Misfit-NotAmong = { KIND($card) ->
        [Empty] { CASE($card, case: "square") }
       *[other] { CASE($card, case: "placed") }
    } is not among them

Attempt-Take = { $card } cannot take { $other }
Attempt-Swap = { $card } cannot change places with { $other }
Attempt-Go = { $card } cannot go to { $to }
Attempt-Leave = { $card } cannot leave the board
Attempt-Put = { CASE($card, case: "any") } cannot be put on { CASE($card, case: "square") }
Attempt-Play = `{ $text }` is not allowed

## Why a condition holds or does not

Ground-Quoted = `{ $code }` { $holds ->
        [yes] holds
       *[no] does not hold
    }
Ground-Named = `{ $name }({ $values })` { $holds ->
        [yes] holds
       *[no] does not hold
    }
Ground-Saying = { $text }
Ground-Compared = { $comparison }
Ground-ComparedIn = in `{ $code }`, { $comparison }
Ground-Amounts = `{ $code }` is { $value }{ $holds ->
        [yes] {""}
       *[no] , not { $wanted }
    }
Ground-Among = { $number } is { $holds ->
        [yes] among
       *[no] not among
    } { $numbers }
Ground-AmongNone = `{ $code }` has nothing for { $number } to be among
Ground-Any = `{ $code }` has { $members }
Ground-None = there is no `{ $code }`
Ground-Witness = for { $member }, { JOIN($because, by: ", and ") }
Ground-WouldForm = { $members }
Ground-WouldNotForm = it would form no `{ $code }`
Ground-Afterwards = afterwards { JOIN($because, by: ", and ") }
Ground-Possible = `{ $rule }` is { $holds ->
        [yes] possible
       *[no] not possible
    }
Ground-CanMove = { $seat } { $holds ->
        [yes] can
       *[no] cannot
    } move
Ground-HookSays = the hook `{ $code }` says { $holds ->
        [yes] yes
       *[no] no
    }
Ground-HookReason = { $reason }
Ground-More = { $count } more

Comparing-Equal = { $left } is { $right }
Comparing-Unequal = { $left } is not { $right }
Comparing-Larger = { $left } is larger than { $right }
Comparing-NotLarger = { $left } is not larger than { $right }
Comparing-Smaller = { $left } is smaller than { $right }
Comparing-NotSmaller = { $left } is not smaller than { $right }
Comparing-AtLeast = { $left } is at least { $right }
Comparing-AtMost = { $left } is at most { $right }

Members-Cards = { $count }
Members-Listed = { $list }
Members-Combinations = { JOIN($combinations, by: "; ") }

## The value of an expression

Evaluation-Number = { $value }{ HAS($reason) ->
        [yes] : { $reason }
       *[no] {""}
    }
Evaluation-Truth = { $value ->
        [yes] true
       *[no] false
    }{ HAS($because) ->
        [yes] : { JOIN($because, by: ", and ") }
       *[no] {""}
    }
Evaluation-Card = { CASE($card, case: "placed") }
Evaluation-Nothing = nothing
Evaluation-Numbers = { COUNT($numbers) ->
        [0] 0 numbers
        [one] 1 number: { $numbers }
       *[other] { COUNT($numbers) } numbers: { $numbers }
    }
Evaluation-Squares = { COUNT($squares) ->
        [0] 0 squares
        [one] 1 square: { $squares }
       *[other] { COUNT($squares) } squares: { JOIN($squares, by: " ") }
    }
Evaluation-Combinations = { COUNT($combinations) ->
        [0] 0 combinations
        [one] 1 combination: { $combinations }
       *[other] { COUNT($combinations) } combinations: { JOIN($combinations, by: "; ") }
    }
Evaluation-Blind = { $evaluation } (cards that you may not see count as having no number, -1)
