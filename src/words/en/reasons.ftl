## Why a move is legal

Reason-Allowed = it is the “{ WORD($rule) }” move{ HAS($because) ->
        [yes] : { JOIN($because, by: ", and ") }
       *[no] {""}
    } ({ $place })
Reason-AllowedByName = its rule allows it{ HAS($because) ->
        [yes] : { JOIN($because, by: ", and ") }
       *[no] {""}
    } ({ $place })
Reason-AllowedByOneOf = a rule allows it; which one depends on a number which you may not see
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
Reason-WrittenBySquares = the “{ WORD($rule) }” move is written by its squares alone, such as e2-e3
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

Reason-NotInSupply = { HAS($number) ->
        [yes] { $number } is not { HAS($numbers) ->
            [yes] { KIND($number) ->
                [other] among { TIDY($numbers) }
               *[named] { KIND($numbers) ->
                    [In] { CASE($numbers, case: "held") }
                    [Cards] among { $numbers }
                   *[other] one that you may choose
                }
            }
           *[no] a number that you may choose
        }
       *[no] there is no card to lay
    } ({ $place })
Reason-GapInCombination = you must choose { HAS($wanted) ->
        [yes] { TIDY($wanted) }
       *[no] a combination
    }, but { $square } is empty{ $reversed ->
        [yes] ; { -order-of-squares }
       *[no] {""}
    } ({ $place })
Reason-NoCombination = { $cards } do not make { HAS($wanted) ->
        [yes] { TIDY($wanted) }
       *[no] a combination that you may choose
    }{ $reversed ->
        [yes] ; { -order-of-squares }
       *[no] {""}
    } ({ $place })
-order-of-squares = write the lower rank first, or within a rank the lower file

Reason-NothingToHop = there is nothing that it may jump over: { $misfit } ({ $place })
Reason-Blocked = the way from { $from } to { $to } is blocked on { $squares } ({ $place })
Reason-HoleInTheWay = the way from { $from } to { $to } is cut by the hole on { $square } ({ $place })
Reason-NoWay = the card on { $from } cannot get { HAS($to) ->
        [yes] to { $to }
       *[no] off { $any_edge ->
            [yes] the board
           *[no] the far edge
        }
    }{ HAS($gaits) ->
        [yes] : { JOIN($gaits, by: "; or ") }
       *[no] {""}
    } ({ $place })

Reason-Refused = { KIND($attempt) ->
        [Play] {""}
       *[other] { $attempt }:{" "}
    }{ JOIN($because, by: ", and ") } ({ $place })
Reason-Secret = { KIND($attempt) ->
        [Play] {""}
       *[other] { $attempt }:{" "}
    }that depends on a number which you may not see ({ $place })

Reason-PassWithMoves = a player may pass only with no legal move, and { $seat } has { $moves } ({ $place })
Reason-NotNow = at this point of the turn you may play only { $moves } ({ $place })
Reason-OnlyFrom = this step must be made from { HAS($squares) ->
        [yes] { $squares }
       *[no] another square
    } ({ $place })
Reason-PassShutOut = you may not pass while you have { $moves } ({ $place })
Reason-Compulsory = { OR($rules) } is compulsory: { $moves } ({ $place })
Reason-NotLongest = you must choose a way with the most moves in it: { $moves } ({ $place })
Reason-StillArranging = the cards must be laid out first: { $moves } ({ $place })
Reason-AlreadyArranged = the cards have already been laid out ({ $place })
Reason-NoneToArrange = you have no { $number } left to lay out ({ $place })
Reason-Unfit = { $misfit }{ HAS($allowed) ->
        [yes] { KIND($misfit) ->
            [NotAmong] :
           *[other] , and
        } { $part } { TIDY(OR($allowed)) }
       *[no] { KIND($part) ->
            [Taken] , so there is nothing that you may capture there
            [Attacked] , so there is nothing that you may attack there
            [Swapped] , so there is nothing to change places with
           *[other] {""}
        }
    } ({ $place })

MoveName-Rule = { $initial ->
        [a] an
        [e] an
        [i] an
        [o] an
        [u] an
       *[other] a
    } { WORD($name) }

Misfit-Empty = { $square } is empty
Misfit-Taken = { CASE($card, case: "square") } already holds { CASE($card, case: "any") }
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
        [Open] the { CASE($card, case: "placed") }
       *[other] { CASE($card, case: "placed") }
    } will not do

Attempt-Take = { $card } cannot take { $other }
Attempt-Attack = { $card } cannot attack { $other }
Attempt-Swap = { $card } cannot change places with { $other }
Attempt-Go = { $card } cannot go to { $to }
Attempt-Leave = { $card } cannot leave the board
Attempt-Put = { CASE($card, case: "any") } cannot be put on { CASE($card, case: "square") }
Attempt-Play = { $text } is not allowed

## Why a condition holds or does not

Ground-Saying = { $text }
Ground-Compared = { $comparison }
Ground-Witness = for { $member }, { JOIN($because, by: ", and ") }
Ground-WouldForm = { $members }
Ground-Afterwards = afterwards { JOIN($because, by: ", and ") }
Ground-CanMove = { $seat } { $holds ->
        [yes] can
       *[no] cannot
    } move
Ground-HookReason = { $reason }
Ground-More = { $count } more
Ground-Stated = { TIDY($fact) }{ HAS($members) ->
        [yes] {" "}({ $members })
       *[no] {""}
    }
Ground-Untold = the rule's condition is { $holds ->
        [yes] {""}
       *[no] not{" "}
    }met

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
Evaluation-Cards = { $count }: { $numbers }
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

Part-Moved = you may move only
Part-Landing = it may go only to
Part-Taken = it may capture only
Part-Attacked = it may attack only
Part-Swapped = it may change places only with
Part-Laid = the card may be put only on
Part-Turned = you may turn over only
Part-Picked = you may choose only

Gait-Goes = it { KIND($part) ->
        [Taken] captures
        [Attacked] attacks
        [Swapped] changes places
       *[other] moves
    } { TIDY($travel) }
