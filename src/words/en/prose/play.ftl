## What a player is told to do.

Deed-Go = move { $card } { $travel }{ KIND($travel) ->
        [Hop] , landing on
        [Chain] , landing on
       *[other] {" "}to
    } { $to }
Deed-Carry = pick up { $card } and put it down anywhere, on { $to }
Deed-Capture = move { $card } { $travel } onto { $other }, and capture that card: it leaves the game
Deed-Exchange = move { $card } { $travel } onto { $other }, and let the two cards change places
Deed-Leave = move { $card } { $travel } so that it goes off { $any ->
        [yes] any edge
       *[no] the far edge
    } of the board and leaves the game
Deed-Put = put { $cards } on { KIND($squares) ->
        [And] each of{" "}
       *[other] {""}
    }{ $squares }{ HAS($manner) ->
        [yes] , { $manner }
       *[no] {""}
    }
Deed-Lay = lay { $cards } on { $squares }, one to a square, in that order: the lowest rank first, and each rank from file a{ HAS($manner) ->
        [yes] , { $manner }
       *[no] {""}
    }
Deed-Deal = shuffle { $cards } and deal them onto { $squares }, one to a square{ HAS($manner) ->
        [yes] , { $manner }
       *[no] {""}
    }
Deed-Scatter = place { $cards } at random on { $squares }, one to a square{ HAS($manner) ->
        [yes] , { $manner }
       *[no] {""}
    }
Deed-Drop = put { $cards } on { $square }, chosen at random{ HAS($manner) ->
        [yes] , { $manner }
       *[no] {""}
    }
Deed-Flip = turn { $cards } face { $down ->
        [yes] down
       *[no] up
    }
Deed-Pick = choose { $thing }
Deed-PickNumber = choose one of { $numbers }
Deed-PickCombination = choose { $thing } (a shorter one inside a longer one will do)
Deed-Pass = pass
Deed-Idle = leave everything as it is
Deed-Provided = you may do this only if { $claim }
Deed-Then = then{ KIND($deed) ->
        [If] ,
        [ForEach] ,
       *[other] {""}
    } { $deed }
Deed-ThenThese = then
Deed-Remove = { $long ->
        [yes] remove from the game { $cards }
       *[no] remove { $cards } from the game
    }
Deed-Collect = { HAS($pile) ->
        [yes] take { $cards } off the board, into { $pile }
       *[no] collect { $cards }
    }
Deed-Convert = turn { $cards } into one of your own
Deed-Disown = treat { $cards } as nobody's from now on
Deed-Renumber = change the number on { $cards } to { $number }
Deed-Swap = swap whatever is on { $one } with whatever is on { $other }
Deed-Send = move { $card } to { $to }, if that square is empty
Deed-Mix = shuffle { $cards } and deal them back onto the same squares
Deed-Shuffle = shuffle { $pile }
Deed-Stock = put { $cards } { $shuffled ->
        [yes] into { $pile } and shuffle it
       *[no] { $is_hand ->
            [yes] into { $pile }
           *[no] on top of { $pile }, in order
        }
    }
Deed-Discard = take { $card } from { $pile } out of the game
Deed-Give = move { $card } from { $from } to { $to }
Deed-Draw = draw { $cards } from the top of { $from } into { $into }
Deed-Refill = draw from the top of { $from } until { $into } holds { $cards }
Deed-Roll = roll { HAS($name) ->
        [yes] the { $name } die, which has
       *[no] a die with
    } { $faces }
Deed-Score = score { $points } { $points ->
        [one] point
       *[other] points
    }
Deed-ScoreEach = score a point for { $thing }
Deed-ScoreAs = score as many points as { $number }{ KIND($number) ->
        [Counter] {" "}shows
       *[other] {""}
    }
Deed-Set = set { $counter } to { $number }
Deed-Add = { $subtract ->
        [yes] take { $number } away from
       *[no] add { $number } to
    } { $counter }
Deed-Again = take the next turn yourself
Deed-Finish = skip the remaining steps of this turn
Deed-If = if { $claim }{ HAS($deed) ->
        [yes] , { $deed }
       *[no] {""}
    }
Deed-Otherwise = otherwise{ HAS($deed) ->
        [yes] , { $deed }
       *[no] {""}
    }
Deed-ForEach = for { $members }{ HAS($deed) ->
        [yes] , { $deed }
       *[no] {" "}in turn
    }
Deed-EachPlayer = each of you in turn{ HAS($deed) ->
        [yes] : { $deed }
       *[no] {""}
    }
Deed-EachEnemy = each opponent in turn does this, reading “you” as themselves{ HAS($deed) ->
        [yes] : { $deed }
       *[no] {""}
    }
Deed-Colour = { $seat }{ HAS($deed) ->
        [yes] : { $deed }
       *[no] {" "}does this
    }
Deed-Before = at the start of your turn{ HAS($deed) ->
        [yes] , { $deed }
       *[no] {""}
    }
Deed-After = at the end of your turn{ HAS($deed) ->
        [yes] , { $deed }
       *[no] {""}
    }
Deed-Figure = lay out the cards like this
Deed-Row = { HAS($seat) ->
        [yes] { $seat }'s
       *[no] nobody's
    } cards{ $down ->
        [yes] , face down,
       *[no] {""}
    } from { $from } to { $to }: { $numbers }
Deed-Spread = { HAS($seat) ->
        [yes] { $seat }'s
       *[no] nobody's
    } cards{ $down ->
        [yes] , face down
       *[no] {""}
    }: { $cards }
Deed-Laid = { $number } on { $square }
Deed-PickCard = choose a card in { $pile }
Deed-Times = do this { $times ->
        [1] once
        [2] twice
       *[other] { $times } times
    }{ HAS($deed) ->
        [yes] : { $deed }
       *[no] {""}
    }
Deed-DoThis = do this
Deed-Open = you may choose this move only if { $claim }
Deed-IfSo = when you do{ HAS($deed) ->
        [yes] , { $deed }
       *[no] {""}
    }

## Cards that are laid or drawn.

Supplied-Numbered = a card numbered { $number }
Supplied-Valued = { KIND($number) ->
        [Chosen] a card with { $number }
        [That] a card with { $number }
       *[other] a card whose number is { $number }
    }
Supplied-Written = cards numbered { $runs }
Supplied-ForEach = a set of cards with { $numbers }
Supplied-OneOf = a new card with any one of { $numbers }
Supplied-Top = the top card of { $pile }
Supplied-Any = any card from { $pile }
Supplied-Whole = the cards of { $pile }
Supplied-Count = { $count } { $count ->
        [one] card
       *[other] cards
    }
Supplied-AsMany = as many cards as { $number }
Supplied-Manner = { $down ->
        [yes] face down{ $nobodys ->
            [yes] ,{" "}
           *[no] {""}
        }
       *[no] {""}
    }{ $nobodys ->
        [yes] belonging to nobody
       *[no] {""}
    }

## The steps of a turn.

TurnStep-Named = { NATIVE($name) ->
        [yes] { $case ->
            [label] { WORD($name) }
           *[other] the “{ WORD($name) }” move
        }
       *[no] move { $number }
    }
TurnStep-Pass = a pass
TurnStep-Offer = { $name }{ HAS($by) ->
        [yes] {" "}(only with { $by })
       *[no] {""}
    }{ HAS($called) ->
        [yes] {" "}(call the { $number ->
            [yes] number chosen
           *[no] square where it ends
        } { $called })
       *[no] {""}
    }
TurnStep-Make = make { OR($moves) }
TurnStep-Prefer = you must make { OR($first) } if you can; only if you cannot, { $second }
TurnStep-Either = do one of these, as you choose
TurnStep-FirstPossible = do the first of these that is possible
TurnStep-InOrder = do these in order, skipping any after the first that is not possible
TurnStep-Repeat = { HAS($deed) ->
        [yes] { $deed }
       *[no] do this
    } again and again{ HAS($times) ->
        [yes] , at most { $times } times,
       *[no] {""}
    } for as long as you can
TurnStep-Until = instead of any repeat, even the first, you may stop the repeating like this{ HAS($deed) ->
        [yes] : { $deed }
       *[no] {""}
    }
TurnStep-Turn = on your turn, { $deed }
TurnStep-AnyMove = on your turn, make any one of the moves described here{ $captures ->
        [yes] {" "}or under “Capturing”
       *[no] {""}
    }
TurnStep-Headed = { CASE($name, case: "label") }{ KIND($text) ->
        [DoThis] {""}
        [Bare] . { $text }
       *[other] : { $text }
    }
TurnStep-Sequence = { $first }; { JOIN($later, by: "; ") }
TurnStep-Later = then{ KIND($deed) ->
        [Repeat] {" "}
        [Prefer] {" "}
        [AtWill] {" "}
       *[other] , if you can,{" "}
    }{ $deed }
TurnStep-AtWill = { $deed } as many times as you like, or not at all, and { KIND($last) ->
        [JustPass] pass when you want to stop
       *[other] to finish { $last }
    }
TurnStep-JustPass = pass

## How a game ends.

Finish-Win = you win if { $claim }
Finish-Lose = you lose if { $claim }
Finish-Draw = the game is a draw if { $claim }
Finish-Out = you lose and drop out, while the others play on, if { $claim }
Finish-Ends = the game ends if { $claim }
Finish-Leaving = as you drop out{ HAS($deed) ->
        [yes] , { $deed }
       *[no] {""}
    }
Finish-Winner = the winner is the player { $measure }
Finish-Tie = if players are level, the winner among them is the one { $measure }
Finish-Aim = when the game ends, be the player { $measure }
Finish-Avoid = { $players ->
        [1] keep going as long as you can
        [2] make your opponent lose first
       *[other] outlast your opponents
    }: you lose if { $claim }
Finish-NoWinner = nobody can win this game: it can only be drawn
Finish-Points = with the { $highest ->
        [yes] most
       *[no] fewest
    } points
Finish-Most = with the { $highest ->
        [yes] most
       *[no] fewest
    } { $things }
Finish-Fullest = with the { $highest ->
        [yes] most
       *[no] fewest
    } cards in { $pile }
Finish-Measure = for whom { $number } is { $highest ->
        [yes] highest
       *[no] lowest
    }
Finish-Seated = who comes { $highest ->
        [yes] last
       *[no] first
    } in the order of play
Finish-Result = with the { $highest ->
        [yes] highest
       *[no] lowest
    } { $first ->
        [yes] result
       *[no] tie-break
    }
Finish-Reckoning = your { $first ->
        [yes] result
       *[no] tie-break
    } is{ HAS($number) ->
        [yes] {" "}{ $number }
       *[no] {""}
    }
