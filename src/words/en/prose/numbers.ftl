## A number.

Amount-Exactly = { $case ->
        [times] { $number ->
            [2] twice
           *[other] { $number } times
        }
       *[other] { $number }
    }
Amount-Never = infinity
Amount-OnCard = the number on { $card }
Amount-ValueOf = the value of { $card }
Amount-SuitOf = the suit of { $card }
Amount-InSuit = a card whose value is { $value } and whose suit is { $suit }
Amount-NotedSuit = { HAS($player) ->
        [yes] { CASE($player, case: "gen") }
       *[no] the
    } { $name } suit
Amount-ChosenSuit = the chosen suit
Amount-ThatSuit = { HAS($letter) ->
        [yes] { $letter }
       *[no] that suit
    }
Amount-AnyOf = any one of { $numbers }
Amount-Line = the { $files ->
        [yes] file
       *[no] rank
    } number of { $square }
Amount-Counted = { $number } (counting from { CASE($player, case: "gen") } side)
Amount-Own = the { $property }
Amount-Points = { CASE($player, case: "gen") } score
Amount-Counter = { HAS($player) ->
        [yes] { CASE($player, case: "gen") }
       *[no] the
    } { $name } counter
Amount-Rolled = the number rolled{ HAS($name) ->
        [yes] {" "}on the { $name } die
       *[no] {""}
    }
Amount-Marked = the number { $name }
Amount-Chosen = the chosen number
Amount-That = that number
Amount-Lettered = { $letter }
Amount-Previous = the earlier number
Amount-Next = the later number
Amount-Players = the number of players
Amount-PlayersLeft = the number of players still in the game
Amount-Seat = { CASE($player, case: "gen") } place in the order of play
Amount-Turn = the number of this turn
Amount-QuietTurns = the number of { $ruled ->
        [yes] quiet turns in a row
       *[no] turns in a row in which no card has left the board
    }
Amount-Repetitions = the number of times that this position has come up
Amount-Count = the number of { $things }
Amount-Size = the number of cards in { $pile }
Amount-Length = the count of { $numbers }
Amount-Total = the total of { $numbers }
Amount-Extreme = the { $highest ->
        [yes] highest
       *[no] lowest
    } of { $numbers }
Amount-Top = the number on the top card of { $pile }
Amount-Plus = { $left } plus { $right }
Amount-Minus = { $left } minus { $right }
Amount-Negative = minus { $number }
Amount-Times = { KIND($left) ->
        [Exactly] { CASE($left, case: "times") }
       *[other] { $left } times
    } { $right }
Amount-Divided = { $left } divided by { $right } (rounded down)
Amount-Remainder = the remainder after dividing { $left } by { $right }
Amount-LastDigit = the last digit of { $number }
Amount-DigitSum = the sum of the digits of { $number }
Amount-Reversed = { $number } read backwards
Amount-Squared = { $number } times itself
Amount-Root = the square root of { $number } (rounded down)
Amount-Power = { $base } to the power of { $exponent }
Amount-Logarithm = the largest N for which { $base } to the power of N is at most { $number }
Amount-Common = the { $divisor ->
        [yes] greatest common divisor
       *[no] least common multiple
    } of { $left } and { $right }
Amount-Old = its old number
Amount-Unsigned = { $number } without any minus sign
Amount-Gap = the gap between { $left } and { $right }
Amount-Distance = the distance in king's steps between { $from } and { $to }
Amount-Sum = what you get by adding up, for { $members }, { $number }
Amount-OverPlayers = what you get by adding up, for { KIND($players) ->
        [EachOpponent] every opponent
       *[other] { $players }
    }, { $number }
Amount-Joint = the total of { CASE($players, case: "gen") } { HAS($name) ->
        [yes] { $name } counters
       *[no] scores
    }
Amount-Term = the { KIND($term) ->
        [Applied] { CASE($term, case: "of") }
       *[other] value { $term }
    }
Amount-Game = the whole position
Amount-Move = this move
Amount-Truth = whether { $claim }
Amount-Being = { TIDY($number) } (that is, { $value })

## A number by its name.

Title-Kind = { INITIAL($name) ->
        [a] an
        [e] an
        [i] an
        [o] an
       *[other] a
    } { WORD(FORM($name)) }
Title-Word = { WORD(FORM($name)) }
Title-Suited = the { HAS($name) ->
        [yes] { WORD(FORM($name)) }
       *[no] { $value }
    } of { WORD(FORM($suit)) }
Title-Suit = { WORD(FORM($name)) }
Title-NoSuit = no suit at all
Title-Sign = { $sign }

## A number of the thing that is being tested.

Property-Number = number
Property-Value = value
Property-Suit = suit
Property-Kind = name
Property-Line = { $files ->
        [yes] file
       *[no] rank
    } number
Property-Total = total
Property-Length = length

## A stretch of a list that is written out.

Run-Span = { $from } to { $to }
Run-Repeated = { $numbers } ({ $times ->
        [2] twice
       *[other] { $times } times
    })
Run-Over = { $numbers } (the whole list { $times ->
        [2] twice
       *[other] { $times } times
    } over)
Run-OfSuit = { $values } of { HAS($suit) ->
        [yes] { WORD(FORM($suit)) }
       *[no] each suit
    }

## Several numbers.

Listing-Written = the numbers { $runs }
Listing-Cards = the cards { $runs }
Listing-Suits = the suits{ HAS($names) ->
        [yes] {" "}{ AND($names) }
       *[no] {""}
    }
Listing-Empty = no numbers
Listing-Between = the numbers from { $from } to { $to }
Listing-Digits = the different digits of { $number }
Listing-OwnDigits = its digits
Listing-Read = the numbers read
Listing-On = the numbers on { $cards }
Listing-ReadFrom = the numbers read from { $combinations }
Listing-In = { $case ->
        [held] {""}
       *[other] the numbers{" "}
    }in { $pile }
Listing-Removed = the numbers on the cards that have left the board this turn
Listing-Distinct = { $numbers } (leaving out repeats)
Listing-Except = { $numbers }, other than { $others },
Listing-Within = those of { $numbers } that are among { $others }
Listing-Where = { $case ->
        [none] there is no { $letter } among { $numbers }
        [some] there is some { $letter } among { $numbers }
       *[other] { $numbers } (call each { $letter })
    } for which { $claim }
Listing-ByColour = the numbers for { CASE($player, case: "gen") } colour ({ JOIN($lists, by: "; ") })
Listing-Term = the numbers { $term }
Listing-Set = the set { $name }
Listing-Pile = { HAS($player) ->
        [yes] { CASE($player, case: "gen") }
       *[no] the
    } { $written ->
        [hand] hand
        [stock] stock
        [discards] discard pile
       *[other] { $name } pile
    }
Listing-Collected = { CASE($player, case: "gen") } pile of collected cards
Listing-That = { $case ->
        [none] none of { $numbers } { $relation }
        [some] at least one of { $numbers } { $relation }
       *[other] { $numbers } that { CASE($relation, case: "many") }
    }

## What a rule goes through, one at a time.

Member-Number = { $every ->
        [yes] each
       *[no] at least one
    } of { $numbers }
Member-Direction = { $every ->
        [yes] every
       *[no] a
    } direction ({ $ways })
Member-Lettered = { CASE($members, $case) } (call it { $letter })
