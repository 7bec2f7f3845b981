## What a player is told to do.

Deed-Go = move { $card } { $travel }{ KIND($travel) ->
        [Hop] , landing on
        [Chain] , landing on
       *[other] {" "}to
    } { $to }
Deed-Carry = pick up { $card } and put it down anywhere, on { $to }
Deed-Capture = move { $card } { $travel } onto { $other }, and capture that card: it leaves the game
Deed-Exchange = move { $card } { $travel } onto { $other }, and let the two cards change places
Deed-Attack = choose { $card } and attack { $other } with it; an attack goes { $travel }. Neither card moves yet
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
Deed-Lay = lay { $cards } on { $squares }, one to a square, in that order{ $is_rank ->
        [yes] , going away from file a
       *[no] : the lowest rank first, and each rank from file a
    }{ HAS($manner) ->
        [yes] , { $manner }
       *[no] {""}
    }
Deed-Fill = put a card from the top of { $pile } on { $squares }{ HAS($manner) ->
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
Deed-Arrange = lay out { $cards } on { $squares } as you like, one to a square{ HAS($manner) ->
        [yes] , { $manner }
       *[no] {""}
    }{ $alternates ->
        [yes] . The players take turns at this, a card at a time
       *[no] {""}
    }
Deed-Show = show { $cards } to { KIND($to) ->
        [You] yourself
       *[other] { HAS($to) ->
            [yes] { $to }
           *[no] its owner
        }
    }{ KIND($to) ->
        [Every] {""}
       *[other] {" "}alone
    }
Deed-Flip = turn { $cards } face { $down ->
        [yes] down
       *[no] up
    }{ HAS($seen) ->
        [yes] {" "}({ $seen })
       *[no] {""}
    }
Deed-Pick = choose { $thing }
Deed-PickNumber = choose one of { $numbers }
Deed-PickDirection = choose a direction: { $ways }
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
Deed-Replace = change { $cards } into { $card }
Deed-KeptNumber = all through this move, the number on { $card } means the one that it has now
Deed-Swap = swap whatever is on { $one } with whatever is on { $other }
Deed-Send = move { $card } to { $to }, if that square is empty
Deed-Mix = shuffle { $cards } and deal them back onto the same squares
Deed-Shuffle = shuffle { $pile }
Deed-Stock = put { $cards } { $shuffled ->
        [yes] into { $pile } and shuffle it
       *[no] { $is_hand ->
            [yes] into { $pile }
           *[no] on top of { $pile }{ $several ->
                [yes] , in order
               *[no] {""}
            }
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
Deed-DrawSuit = take one of { $suits } at random: it is now { $suit }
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
Deed-SetSuit = { HAS($suit) ->
        [yes] note { $suit } as { $kept }
       *[no] leave { $kept } blank
    }
Deed-SetWay = note that going { $kept } now means going { $way }
Deed-Mark = { HAS($square) ->
        [yes] put { $marker } on { $square }
       *[no] take { $marker } off the board
    }
Deed-BreakQuiet = start counting quiet turns afresh: this one is not quiet
Deed-Call = do { $term }
Deed-DealAgain = { $is_next_game ->
        [yes] start a new game
       *[no] deal again
    }
Deed-OpenNextGame = make the first move of the next game yourself
Deed-While = again and again, for as long as { $claim }{ HAS($deed) ->
        [yes] , { $deed }
       *[no] {""}
    }
Deed-AfterGame = when a game is over{ HAS($deed) ->
        [yes] , { $deed }
       *[no] {""}
    }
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
Deed-EachOther = each { $partners ->
        [yes] partner of yours
       *[no] opponent
    } in turn does this, reading “you” as themselves{ HAS($deed) ->
        [yes] : { $deed }
       *[no] {""}
    }
Deed-Colour = { $seat }{ HAS($deed) ->
        [yes] : { $deed }
       *[no] {" "}does this
    }
Deed-Before = at the start of { $shared ->
        [yes] every
       *[no] your
    } turn{ HAS($deed) ->
        [yes] , { $deed }
       *[no] {""}
    }
Deed-After = at the end of { $shared ->
        [yes] every
       *[no] your
    } turn{ HAS($deed) ->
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
        [Marked] a card with { $number }
       *[other] a card whose number is { $number }
    }
Supplied-Written = cards numbered { $runs }
Supplied-ForEach = a set of cards with { $numbers }
Supplied-OneOf = a new card with any one of { $numbers }
Supplied-AnyNamed = a new card, any one of { $cards },
Supplied-OfSuit = a card whose suit is { $suit }
Supplied-Like = a card just like { $card }
Supplied-Top = the top card of { $pile }
Supplied-Any = any card from { $pile }
Supplied-From = { $card } from { $pile }
Supplied-Whole = the cards of { $pile }
Supplied-Count = { $count } { $count ->
        [one] card
       *[other] cards
    }
Supplied-AsMany = as many cards as { $number }
Supplied-Manner = { $down ->
        [yes] face down{ HAS($seen) ->
            [yes] {" "}({ $seen })
           *[no] {""}
        }{ $nobodys ->
            [yes] ,{" "}
           *[no] {""}
        }
       *[no] {""}
    }{ $nobodys ->
        [yes] belonging to nobody
       *[no] {""}
    }
Supplied-Seen = { $by ->
        [owner] only { $laid ->
            [yes] you
           *[no] its owner
        }
        [team] only { $laid ->
            [yes] your
           *[no] its owner's
        } team
        [others] everyone but { $laid ->
            [yes] you
           *[no] its owner
        }
       *[everyone] everyone
    } may look

## The steps of a turn.

TurnStep-Named = { NATIVE($name) ->
        [yes] { $case ->
            [label] { WORD($name) }
            [listed] “{ WORD($name) }”
           *[other] the “{ WORD($name) }” move
        }
       *[no] move { $number }
    }
TurnStep-Pass = a pass
TurnStep-Offer = { CASE($name, $case) }{ HAS($by) ->
        [yes] {" "}(only with { $by })
       *[no] {""}
    }{ HAS($called) ->
        [yes] {" "}(call the { $choice ->
            [square] square where it ends
           *[other] { $choice } chosen
        } { $called })
       *[no] {""}
    }
TurnStep-Make = make { COUNT($moves) ->
        [1] { OR($moves) }
        [2] { OR($moves) }
        [3] { OR($moves) }
       *[other] one of these moves: { OR($moves, case: "listed") }
    }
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
TurnStep-Turn = { KIND($deed) ->
        [AtOnce] in every turn
       *[other] on your turn
    }, { $deed }
TurnStep-AtOnce = all of you choose at once, in secret: { $deed }
TurnStep-Longest = do this, choosing a way in which you make the most moves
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

Finish-Win = { $sides ->
        [teams] your team wins
        [together] you all win
       *[players] you win
    } if { $claim }
Finish-Lose = { $sides ->
        [teams] your team loses
        [together] you all lose
       *[players] you lose
    } if { $claim }
Finish-Draw = the game is a draw if { $claim }
Finish-Out = you lose and drop out, while the others play on, if { $claim }
Finish-Ends = the game ends if { $claim }
Finish-Leaving = as you drop out{ HAS($deed) ->
        [yes] , { $deed }
       *[no] {""}
    }
Finish-Winner = { $sides ->
        [players] the winner is
       *[other] the winners are the team of
    } the player { $measure }
Finish-Tie = if players are level, the winner among them is the one { $measure }
Finish-Aim = when the game ends, be the player { $measure }
Finish-Avoid = { $rivals ->
        [0] keep going as long as you can
        [1] make { $sides ->
            [teams] the other team
           *[other] your opponent
        } lose first
       *[other] outlast your opponents
    }: you lose if { $claim }
Finish-NoWinner = nobody can win this game: it can only be drawn
Finish-OtherWays = that is not the only way to win: see “{ PageHeading-End }”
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
