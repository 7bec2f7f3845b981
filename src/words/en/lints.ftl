## Something that no rule uses

Unused-Definition = no rule uses `{ $name }`
Unused-UseOrTakeOut = use it in a rule, or take it out
Unused-MeantChange = the rules that this script builds on keep their own `{ $rule }`; to replace that, write `change { $rule } ...`
Unused-Change = this change has no effect: no rule uses `{ $name }`
Unused-UseOrTakeChangeOut = use it in a rule, or take the change out
Unused-Hook = no rule calls the hook `{ $name }`
Unused-CallIt = call it in a rule, as in `score { $name }(it)`
Unused-Counter = no rule changes the counter `{ $name }`
Unused-AddToIt = write `add 1 to { $name }` in a rule, or make it a `let`
Unused-Pile = no rule puts cards in `{ $name }`
Unused-FillIt = fill it in a deal, as in `shuffle 1..20 into { $name }`
Unused-Score = the ending `{ $name }` asks about the score, but no rule gives points
Unused-GivePoints = add `do score 1` to a move, or `score ...` to an `after turn` rule
Unused-DoesNothing = `{ $name }` does nothing
Unused-FillOrTakeOut = say between its braces what happens, or take it out

## A rule that can never act

Dead-NeverOffered = the turn never offers the move `{ $name }`
Dead-AddToTurn = add it to the `turn` line; a variant does that with `change turn ...`
Dead-ItTooEarly = `{ $name }` asks about `it` before any card has moved in the turn
Dead-WriteCard = `it` and `formed` are nothing yet: in a move's `if`, write `card`, or `it would form ...`
Dead-ItBeforeTurn = this speaks of `it` before any card has moved in the turn
Dead-WriteLastCard = `it` is nothing yet: the card of the turn before is `last_card`, or make this an `after turn` rule
Dead-ItInDeal = `it` is nothing in a deal: name the squares
Dead-NeverLegal = the move `{ $name }` can never be made
Dead-NoDistance = no distance is at least { $nearest } and at most { $farthest }
Dead-PastTheEdge = every such step leaves the board
Dead-NoDirection = there is no direction to go in
Dead-NoSquares = there is never such a square
Dead-NoNumbers = there are no numbers here
Dead-NeverTrue = this is never true
Dead-MendOrTakeOut = mend this, or take the rule out
Dead-NeverReached = the turn never comes to `{ $name }`
Dead-AlwaysLegal = this is always legal
Dead-ElseNeedsNone = what follows `else` is offered only when nothing before it is legal
Dead-NeverEnds = the ending `{ $name }` can never apply
Dead-TriedFirst = whenever it is true, so is `{ $name }`, which is tried first
Dead-PutFirst = the first ending that is true decides: put `{ $name }` before `{ $other }`, or narrow `{ $other }`

## A rule that acts, but hardly as it was meant to

Doubt-Reveals = whether `{ $name }` is legal depends on a number that the player may not see
Doubt-SpeakOfOpen = the list of legal moves would give it away; speak only of `open` cards and of piles that the player sees
Doubt-Endless = this game may never end: cards can move to and fro for ever
Doubt-AddLimitAndStall = add `change turn_limit = 200` and an ending such as `end stall {"{"} draw when stalled {"}"}`
Doubt-SetLimit = give `turn_limit` a number that can be reached: `change turn_limit = 200`
Doubt-NoCardThere = this reads the number of a square that has no card, which is always -1
Doubt-FileAndRank = a square is not a number: use its `file of` and `rank of`; the moving card's number is `card`
Doubt-MirroredAndTurned = for the player who sits opposite, `own` squares are mirrored but left and right are turned round
Doubt-Mirrored = this stays on the same files for both players
Doubt-UseCompass = `east` and `west` are the same for both players, and so agree with `own`

Outdated-Descriptions = this may make the { COUNT($topics) ->
        [one] description
       *[other] descriptions
    } of { AND($topics, quote: "`") } untrue, so the rules page uses its own words instead
Outdated-DescribeIt = write `describe { $topic } "..."` with new words, or `describe { $topic } as before` if the old ones still hold
