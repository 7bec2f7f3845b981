# What a move would do. A deed is said of the move: it "takes 5 on d4".

Deed-Forms = makes { COUNT($combinations) ->
        [one] a combination
       *[other] combinations
    } ({ JOIN($combinations, by: "; ") }{ $more ->
        [0] {""}
       *[other] ; and { $more } more
    })
Deed-Takes = takes { $cards }
Deed-Removes = removes { $cards }
Deed-RemovesOwn = removes from its own side { $cards }
Deed-Collects = collects { $cards }
Deed-Converts = wins over { $cards }
Deed-CarriesOff = carries { $cards } off the board
Deed-Scores = scores { $points }
Deed-Costs = costs { $points }
Deed-Eliminates = puts { AND($seats) } out of the game
Deed-WinsGame = wins this game of the match
Deed-DrawsGame = draws this game of the match
Deed-LosesGame = loses this game of the match
Deed-Wins = wins at once
Deed-Draws = ends the game in a draw
Deed-Loses = loses the game
Lot-Named = { AND($cards, case: "placed") }
Lot-Many = { $count }

Lying-Cards = { $cards }
Lying-Read = { $cards } read { JOIN($values, by: "-") }

Merit-Does = it { AND($deeds) }
Merit-Stops = it stops a threat: { $seat }'s { JOIN($steps, by: " then ") }, which { AND($deeds) }
Merit-OnlyMove = it is the only legal move
Merit-Calm = nothing is at stake just now, so this is only the bot's best estimate
Merit-Estimate = it is not sure to gain anything at once: this is the bot's best estimate
Merit-Chance = this bot picks its move at random

Foreseen-NoPatterns = this game has no combinations
Foreseen-Pattern = { $name ->
        [same] matching lines
        [rising] rising lines
       *[other] “{ WORD($name) }”
    }: { $count ->
        [0] none on the board
        [one] 1 combination
       *[other] { $count } combinations
    }
Foreseen-NotLookedFor = “{ WORD($name) }”: it cannot be looked for between moves, or that takes too long
Foreseen-MoreCombinations = and { $count } more
Foreseen-Steps = { JOIN($steps, by: ", ") }
Foreseen-Deeds = { AND($deeds) }
Foreseen-WhatMovesDo = what they would do:
Foreseen-MoreMoves = not every move is told of here; `moves SQUARE` looks at those of one square
Foreseen-IfTheyMoved = if it were { $seat }'s turn:
Foreseen-NoOpponents = you play alone, so nobody threatens you
Foreseen-NoRivals = you all play together, so nobody threatens you
Foreseen-NoThreats = no threats: if it were an opponent's turn, they could not take, score or win
Foreseen-NoSureThreats = no threat is certain, but unseen cards or chance may bring one
Foreseen-MoreThreats = there is too much to tell or to look at, so some threats may be missing
Foreseen-OnlySureThreats = unseen cards or chance may bring more
