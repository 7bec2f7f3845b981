## Some directions.

Way-All = in any direction
Way-Straights = along a rank or file
Way-Diagonals = diagonally
Way-Forward = forward (straight or diagonally)
Way-Slant = diagonally { $ahead ->
        [yes] forward
       *[no] backward
    }
Way-Sideways = sideways
Way-Straight = directly { $ahead ->
        [yes] forward
       *[no] backward
    }
Way-Side = to the { $right ->
        [yes] right
       *[no] left
    }
Way-Corner = diagonally { $ahead ->
        [yes] forward
       *[no] backward
    } to the { $right ->
        [yes] right
       *[no] left
    }
Way-North = up the board
Way-South = down the board
Way-West = towards file a
Way-East = away from file a
Way-Knight = like a chess knight (two squares along a rank or file, then one to the side)
Way-Leaps = by a leap of { $long } squares along a rank or file{ $short ->
        [0] {""}
       *[other] {" "}and then { $short } to either side
    }
Way-Leap = by a leap of { $along ->
        [0] {""}
       *[other] { $along } { $ahead ->
            [yes] forward
           *[no] backward
        }{ $across ->
            [0] {""}
           *[other] {" "}and{" "}
        }
    }{ $across ->
        [0] {""}
       *[other] { $across } to the { $right ->
            [yes] right
           *[no] left
        }
    }
Way-Computed = by a leap to the right and forward of { AND($numbers) }
Way-Turned = { $ways }, turned or mirrored in any way,
Way-Except = { $ways } (but not { $others })
Way-Lettered = in the direction { $letter }
Way-Nowhere = nowhere
Way-AsValue = going { $way }
Way-Term = in the direction { $term }
Way-Chosen = in the chosen direction
Way-That = in that direction

## How far a card goes. With `leaps`, it is counted in leaps.

Stretch-One = one square
Stretch-Any = any number of { $leaps ->
        [yes] leaps
       *[no] squares
    }
Stretch-Exactly = exactly { $count } { $leaps ->
        [yes] leap
       *[no] square
    }{ $count ->
        [one] {""}
       *[other] s
    }
Stretch-UpTo = up to { $count } { $leaps ->
        [yes] leap
       *[no] square
    }{ $count ->
        [one] {""}
       *[other] s
    }
Stretch-AtLeast = { $count } or more { $leaps ->
        [yes] leaps
       *[no] squares
    }
Stretch-Equal = exactly as many { $leaps ->
        [yes] leaps
       *[no] squares
    } as { $number },
Stretch-Bounded = { HAS($least) ->
        [yes] at least as many { $leaps ->
            [yes] leaps
           *[no] squares
        } as { $least }{ HAS($most) ->
            [yes] {" "}and at most as many as { $most }
           *[no] {""}
        }
       *[no] up to as many { $leaps ->
            [yes] leaps
           *[no] squares
        } as { $most }
    },

## The squares of a track, in order.

Route-Run = from { $from } to { $to }
Route-Through = through { $square }
Route-Along = along { $track }
Route-ByRanks = through { $squares } (the lowest rank first, and each rank from file a)
Route-Then = { JOIN($parts, by: ", then ") }
Route-ByColour = by colour ({ JOIN($routes, by: "; ") })

## A way to travel.

Going-Step = { $stretch } { $ways }
Going-Line = { $stretch } in a straight line { $ways }, { $crossing },
Going-OverAnything = jumping over anything in the way
Going-OverEmpty = over empty squares{ HAS($others) ->
        [yes] {" "}or { OR($others) }
       *[no] {" "}only
    }
Going-Blocked = over anything but { $by }{ HAS($others) ->
        [yes] {" "}(though it may cross { OR($others) })
       *[no] {""}
    }
Going-Hop = by jumping { $ways } over { $over } beside it to the square just behind,
Going-Chain = one or more times in a row, each time { TIDY($leg) } (it rests only on empty squares, and may not end where it began)
Going-Anywhere = any distance, to anywhere on the board,
Going-Along = { $back ->
        [yes] back{" "}
       *[no] {""}
    }along { $track } by { $stretch }
Going-Either = either { JOIN($ways, by: ", or ") }
Going-Term = in the way called { $term }
Going-Touching = joined { $corners ->
        [yes] by their sides or corners
       *[no] by their sides
    }
Going-Linked = (each is joined to those that it can reach by going { $travel })
