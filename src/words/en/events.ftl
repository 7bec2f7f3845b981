## Things
##
## A card is asked for in a form as well as in a case: `placed` is "20 on e4", `square` is "e4",
## and `mover` is the subject of "goes".

Seen-Open = { $case ->
        [placed] { $number } on { $square }
        [square] { $square }
       *[nom] { $number }
    }
Seen-FaceDown = { $case ->
        [placed] a face-down card on { $square }
        [square] { $square }
       *[nom] a face-down card
    }
Seen-Plain = { $case ->
        [square] { $square }
        [any] a card
        [mover] { HAS($owner) ->
            [yes] { $owner }
           *[no] a card
        }
       *[nom] the card on { $square }
    }
Seen-Empty = { $case ->
        [placed] nothing on { $square }
        [square] { $square }
       *[nom] nothing
    }

Reading-Read = { $alike ->
        [yes] { JOIN($cards, case: "square") }
       *[no] { $cards }
    } read { JOIN($values, by: "-") }
Reading-Matched = { $alike ->
        [yes] { JOIN($cards, case: "square") }
       *[no] { $cards }
    } form “{ WORD($pattern) }”
Reading-Group = the group on { $squares }

PileName-Pile = { HAS($seat) ->
        [yes] { $seat }'s { $name }
       *[no] the { $name }
    }
PileName-Collected = { PileName-Pile }

Few-List = { $more ->
        [0] { AND($items) }
       *[other] { $items } and { $more } more
    }

## Events

EventPart-Cards = { $alike ->
        [yes] the { COUNT($cards) ->
            [one] card
           *[other] cards
        } on { AND($cards, case: "square") }
       *[no] { $face_down ->
            [0] { AND($numbers) }
           *[other] { HAS($numbers) ->
                [yes] { $numbers } and{" "}
               *[no] {""}
            }{ $face_down } face-down { $face_down ->
                [one] card
               *[other] cards
            }
        }
    }
EventPart-Causes = { HAS($combinations) ->
        [yes] { JOIN($combinations, by: "; ") }:{" "}
       *[no] {""}
    }
EventPart-Reasons = { HAS($reasons) ->
        [yes] {" "}({ JOIN($reasons, by: "; ") })
       *[no] {""}
    }

Event-Moved = { CASE($card, case: "mover") } goes from { $from } to { $to }
Event-Captured = { KIND($card) ->
        [Plain] { CASE($card, case: "mover") } goes from { $from } to { $to } and takes the card there
       *[other] { $card } takes { $taken }
    }{ HAS($because) ->
        [yes] : { JOIN($because, by: ", and ") }
       *[no] {""}
    }
Event-Swapped = { CASE($card, case: "placed") } and { CASE($other, case: "placed") } change places
Event-Left = { CASE($card, case: "mover") } leaves the board from { $from }
Event-Put = { EventPart-Causes }{ $seat } puts { $alike ->
        [yes] a card on { AND($cards, case: "square") }
       *[no] { AND($cards, case: "placed") }
    }{ EventPart-Reasons }
Event-Flipped = { EventPart-Causes }{ $seat } turns { $down ->
        [yes] down
       *[no] up
    } { AND($cards, case: "placed") }{ EventPart-Reasons }
Event-PickedSquare = { $seat } picks { $square }
Event-PickedCards = { $seat } picks { EventPart-Cards }
Event-Played = { $seat } plays “{ WORD($rule) }”{ KIND($number) ->
        [other] {""}
       *[named] : { $number }
    }
Event-Passed = { $forced ->
        [yes] { $seat } has no legal move and passes
       *[no] { $seat } passes
    }
Event-Attacked = { CASE($card, case: "placed") } attacks { CASE($other, case: "placed") }
Event-Sealed = { $seat } has chosen in secret
Event-Revealed = { $seat } chose “{ $choice }”{ $lapses ->
        [yes] , which clashes with another move and is not made
       *[no] {""}
    }
Event-Shown = { AND($cards, case: "placed") } { COUNT($cards) ->
        [one] is
       *[other] are
    } shown to { AND($to) }
Event-ShownFromPile = { HAS($numbers) ->
        [yes] { AND($numbers) }
       *[no] { Count-Cards }
    } from { $pile } { $count ->
        [one] is
       *[other] are
    } shown to { AND($to) }
Event-GameEnded = a game of the match is over: { $result }
Event-DealtAgain = the cards are dealt again
Event-Formed = { JOIN($combinations, by: "; ") }

# With no combination before it, "red loses 1" would read as a point lost.
Event-Removed = { EventPart-Causes }{ HAS($owner) ->
        [yes] { $owner } loses
       *[no] { $seat } removes
    } { $in_combination ->
        [yes] { EventPart-Cards }
       *[no] { COUNT($cards) ->
            [1] { CASE($cards, case: "placed") }
           *[other] { EventPart-Cards }
        }
    }{ EventPart-Reasons }
Event-Collected = { EventPart-Causes }{ $seat } { KIND($pile) ->
        [Collected] collects { EventPart-Cards }
       *[other] moves { EventPart-Cards } to { $pile }
    }{ EventPart-Reasons }
Event-Converted = { EventPart-Causes }{ HAS($owner) ->
        [yes] { $owner }
       *[no] nobody
    } now owns { EventPart-Cards }{ EventPart-Reasons }
Event-Renumbered = { EventPart-Causes }{ CASE($card, case: "placed") } becomes { $number }{ EventPart-Reasons }
Event-Mixed = { EventPart-Causes }{ $seat } shuffles { COUNT($cards) } { COUNT($cards) ->
        [one] card
       *[other] cards
    }{ EventPart-Reasons }

Event-Transferred = { HAS($numbers) ->
        [yes] { AND($numbers) }
       *[no] { Count-Cards }
    } { $count ->
        [one] goes
       *[other] go
    } from { $from } to { $to }
Event-Added = { HAS($numbers) ->
        [yes] { AND($numbers) }
       *[no] { Count-Cards }
    } { $count ->
        [one] is
       *[other] are
    } added to { $pile }
Event-Discarded = { HAS($number) ->
        [yes] { $number }
       *[no] a card
    } is removed from { $pile }
Event-Shuffled = { $pile } is shuffled

Event-Rolled = { $seat } rolls { $value }
Event-Scored = { EventPart-Causes }{ $seat } scores { $amount }{ EventPart-Reasons }
Event-Lost = { EventPart-Causes }{ $seat } loses { $amount } { $amount ->
        [one] point
       *[other] points
    }{ EventPart-Reasons }
Event-ScoreSet = { EventPart-Causes }{ $seat }'s score is now { $total }{ EventPart-Reasons }
Event-CounterSet = { EventPart-Causes }{ HAS($seat) ->
        [yes] { $seat }'s { $counter }
       *[no] { $counter }
    }: now { $value }{ EventPart-Reasons }

Event-PlaysNext = { $again ->
        [yes] { $seat } plays again
       *[no] { $seat } plays next
    }
Event-Eliminated = { $seat } is out.{ HAS($description) ->
        [yes] {" "}{ $description }
       *[no] {""}
    } (end { $ending }, { $place })
Event-More = and { $count } more

## The end of a game

Conclusion-Ended = { $standing }{ HAS($measures) ->
        [yes] {" "}({ JOIN($measures, by: "; then ") })
       *[no] {""}
    }{ HAS($because) ->
        [yes] : { JOIN($because, by: ", and ") }
       *[no] {""}
    }.{ HAS($description) ->
        [yes] {" "}{ $description }
       *[no] {""}
    } (end { $ending }, { $place })
Conclusion-Resigned = { $standing } by resignation
Conclusion-Agreed = { $standing } by agreement

Standing-Win = { $seat } wins
Standing-TeamWin = { $all ->
        [yes] everyone wins
       *[no] { AND($seats) } win
    }
Standing-Loss = { COUNT($seats) ->
        [1] { $seats } loses
       *[other] everyone loses
    }
Standing-Draw = { $all ->
        [yes] a draw
       *[no] { AND($seats) } draw
    }

Measure-Figures = { $figures }
Measure-Figure = { $seat } { $value }

## Faults in play

EffectFault-SquareTaken = { $square } already holds a card
EffectFault-DealOverEmpty = deal over `empty on ...` to leave out the squares that are taken
EffectFault-DealDoesNotFit = { $cards } cannot be dealt over { $squares }
EffectFault-OneSquareEach = there must be one square for each card; `scatter` deals fewer cards over more squares
EffectFault-CardsInPiles = cards in piles

WorkFault-Units = units of work for one move
WorkFault-LookForLoops = look for a `repeat while` that never stops, or a `where`, `some`, `sum` or `for each` inside several others

CallFault-NotANumber = the hook `{ $hook }` answered { $answer ->
        [yes] true
       *[no] false
    }, but a number is needed here
CallFault-NotACondition = the hook `{ $hook }` answered { $answer }, but true or false is needed here
CallFault-TheHook = the hook
CallFault-CalledHere = called here

Withheld-Fault = this rule fails on a number that not every player may see
Withheld-WhereToSeeIt = `opennum simulate` shows the whole message when one of its games meets this fault
