## What there can be too many of

Excess-Rules = `{ $keyword }` rules
Excess-Counters = counters and dice
Excess-Choices = named choices
Excess-Parts = parts in the rules, once every definition is written out
Excess-Nesting = levels of nesting, once every definition is written out
Excess-Numbers = numbers in a list
Excess-StepLength = squares in one step
Excess-PatternParts = parts in a pattern
Excess-Offers = moves named in a turn, once repeats are written out
Excess-Steps = steps in a turn
Excess-Suits = suits
Excess-SignLength = characters in a sign

## What is wrong with a name

Naming-Unknown = nothing is called `{ $name }`
Naming-UnknownCall = there is no definition or hook called `{ $name }`
Naming-UnknownMove = there is no move called `{ $name }`
Naming-Dropped = `{ $rule }` is dropped, but a rule still uses it
Naming-Gone = this takes away `{ $name }`, but a rule still uses it
Naming-KeepOrChangeUser = keep it, or `change` or `drop` the rule that uses it too
Naming-UsedHere = used here
Naming-NameUsedHere = `{ $name }` is used here
Naming-InThisUse = in this use of `{ $name }`
Naming-TheHook = the hook
Naming-SmallLetter = a square is written with a small letter: `{ $square }`
Naming-IsAMove = `{ $name }` is a move; `can { $name }` asks whether it is legal
Naming-Halves = the halves of the board are `own half` and `far half`
Naming-NoDie = no rule rolls a die; add one: `before turn dice {"{"} roll 1..6 {"}"}`
Naming-SumIsTotal = numbers are added up by `total`: `total(my cards)`, or `combination where total == 10`
Naming-SaidSo = write it in this way: `{ $example }`
Naming-Define = define it with `let { $name } = ...`
Naming-DefineCall = define it with `let { $name }(...) = ...`, or as `fn { $name }` in a `rhai {"{"} {"}"}` block
Naming-UnusedBinder = nothing is called `{ $name }`, and the condition does not use it
Naming-UseOrLeaveOut = use it after `where`, or leave out `{ $name } in`
Naming-Circle = this definition goes round in a circle: { JOIN($names, by: " → ") }
Naming-NoRecursion = a definition cannot use itself; `change` replaces the old meaning altogether
Naming-WrongCount = `{ $name }` takes { $wanted ->
        [0] nothing in brackets
        [one] { $wanted } value in brackets, but is given { $given }
       *[other] { $wanted } values in brackets, but is given { $given }
    }
Naming-WriteAs = write it as `{ $form }`
Naming-KeepBrackets = a change must take the same values as before: `change { $form } = ...`
Naming-CounterTooEarly = a counter has no value before the game starts
Naming-NumberAndSquare = `{ $name }` names both a number and a square
Naming-NotADie = `{ $name }` is not a die
Naming-UnknownEffect = `{ $name }` is not an effect
Naming-DefineEffect = to give some effects this name, write `effect { $name } {"{"} ... {"}"}`
Naming-IsAnEffect = `{ $name }` is an effect: it stands by itself, among other effects

## Where a word has a meaning

Misplaced-NoMeaning = `{ $word }` has no meaning here
Misplaced-CardNotChosen = `card` is the card that moves, which is not chosen yet; after `where`, the tested card is `number`
Misplaced-Card = `card` is the card that a move takes up; try `it`
Misplaced-Origin = `origin` is where a card starts to `go`
Misplaced-Target = `target` is where a move ends, known in its `if` and `do`
Misplaced-Hopped = `hopped` is the card that a single `hop` has passed over, known in that move's `if` and `do`
Misplaced-Picked = `picked` is what a `pick` move has chosen, known in its `if` and `do`
Misplaced-OneCard = `{ $word }` is about one card, but this `where` tests a whole combination; use brackets, as in `line of 3 (my cards where { $word } > 2)`
Misplaced-AfterWhere = `{ $word }` means something only after `where`, as in `{ $example }`{ HAS($other) ->
        [yes] ; or write `{ $other }`
       *[no] { "" }
    }
Misplaced-AfterEach = `{ $word }` belongs after `each` in a pattern
Misplaced-ForHooks = `{ $word }` can only be handed to a hook
Misplaced-NeedsBrackets = `{ $word }` needs brackets straight after it: `{ $word }(...)`
Misplaced-LooksAhead = `{ $words }` looks ahead to a move, so it belongs in that move's `if`
Misplaced-OnceMoved = once the card has moved, write `any formed`, or `any ... through it`
Misplaced-InDoOrAfter = it belongs in a move's `do`, or in an `after turn` rule
Misplaced-CanInDeal = nobody can move before the cards are dealt
Misplaced-FigureOutsideDeal = a row of cards can only stand in a `deal`
Misplaced-NoPlayerNamed = this deal does not say which player it speaks of
Misplaced-NameAPlayer = begin the sentence with `each player`, `red` or `blue`
Misplaced-NeedsTeams = add a line such as `teams (red, green), (blue, yellow)` or `teams together`
Misplaced-NeedsSuits = add a line such as `suits spades "♠", hearts "♥"`
Misplaced-InAfterGame = `won` tells who has won, in an `after game` rule
Misplaced-NextAlong = write it as in `next 4 along loop from it`
Misplaced-InDealItself = players arrange their cards in a deal, and outside any loop or named effect
Misplaced-RedealWhere = `deal again` stands in a move's `do`, in `after turn` or in `after game`
Misplaced-NewPositionWhere = ask this in a move's `if`, in `after turn` or in an ending

## What a value is, or should be

Sort-Number = a number
Sort-Numbers = numbers
Sort-List = a list of numbers
Sort-Card = a card
Sort-Squares = squares
Sort-Combinations = combinations
Sort-Pattern = a pattern
Sort-Directions = directions
Sort-Travel = a way to travel
Sort-Condition = a condition
Sort-Pile = a pile
Sort-Counter = a counter
Sort-Hook = a hook, which gives a number or a condition
Sort-Nothing = nothing
Sort-Pair = a pair such as `(1, 2)`
Sort-Members = squares, a list of numbers or combinations
Sort-NewCards = numbers for new cards
Sort-NumbersOrPile = numbers or a pile
Sort-SquaresOrPattern = squares or a pattern

## A value of the wrong sort, and what to write instead

Typing-Mismatch = expected { $wanted }, but found { $found }
Typing-NumberOf = `number of { $code }` is the number of the card there
Typing-CountOrTotal = `count({ $code })` is how many there are, and `total({ $code })` adds them up
Typing-OneOrZero = write `if { $code } then 1 else 0`
Typing-AnyOrNo = write `any { $code }` or `no { $code }`
Typing-Compare = compare it with something: `{ $code } > 0`
Typing-Numbered = `numbered { $code }` is the cards with such a number
Typing-From = say where it starts: `{ $code } from it`
Typing-StepOrSlide = write `step { $code }` or `slide { $code }`
Typing-Patterns = such as `combination`, or one that `pattern` defines
Typing-Travels = such as `king`, `queen`, `step forward` or `anywhere`
Typing-Directions = such as `ahead`, `diagonals`, `all` or `(1, 2)`
Typing-DeclarePile = declare one with `pile stock`, or `pile hand for each player`
Typing-DeclareCounter = a `let` never changes; declare a number that does with `counter NAME = 0`
Typing-CardsOnBoard = to move cards that are on the board, use a move with `go`, or `send`, `swap` or `collect`
Typing-PickSquare = to pick a square, leave out `one of`
Typing-PickNumber = to pick a number, write `pick one of`
Typing-NumberNotConstant = this number must be known before the game starts
Typing-DirectionsNotConstant = these directions must be known before the game starts
Typing-EachSideOfOr = each side of `or` needs its own comparison; for several numbers, write `card in (1, 2)`
Typing-AndOfSquares = `and` joins conditions, but these are squares
Typing-OnOrOr = write `on` for the squares that are in both, or `or` for those that are in either
Typing-ChainedComparison = a comparison is between two numbers only
Typing-JoinComparisons = join two comparisons with `and`, as in `card > 3 and card < 9`; or write `card in 4..8`
Typing-NoValueAlone = a direction or a way to travel has no value alone
Typing-AskWhereItLeads = ask where it leads, as in `king from e2` or `ahead of my cards`
Typing-Track = a track is fixed squares in order, such as `a1..f1, f2..a2`
Typing-InAPile = cards in a pile are moved by `draw 1 from stock into discards`, `add my hand to discards` or `remove picked from my hand`
Typing-OneAtATime = a move takes `one of` a pile; for several, let the turn say `repeat 3 times` that move
Typing-SetMarker = a marker holds one square: `set ko to origin`, or `set ko to nothing`
Typing-OneDirection = one direction is needed here, such as `north` or `picked`

## A value of the right sort that cannot be meant

BadValue-EmptyRange = this range is empty
BadValue-SmallerFirst = write the smaller number first: `{ $to }..{ $from }`
BadValue-DivisionByZero = this divides by zero
BadValue-Overflow = a number grows too large here: the limit is { $most }
BadValue-CardNumber = no card can have the number { $number }: the limit is 0 to { $most }
BadValue-Hole = { $square } is a hole in the board
BadValue-OffBoard = { $square } is not on the board
BadValue-Extent = its squares are { $extent }
BadValue-NoLine = there is no { $is_file ->
        [yes] file
       *[no] rank
    } { $number }
BadValue-Lines = these { $is_file ->
        [yes] files
       *[no] ranks
    } are numbered from { $first } to { $last }
BadValue-SeatTwice = this deck lists { $seat }'s cards twice
BadValue-NoCardsFor = this deck has no cards for { $seat }
BadValue-AddSeatLine = add a line such as `{ $colour }: 0..15`
BadValue-NotPlaying = { $seat } does not play in this game
BadValue-Shared = `{ $name }` is shared, so it is no one player's
BadValue-LeaveOwnerOut = leave the first word out, or declare it `for each player`
BadValue-SharedPileOwner = a shared pile has no owner to see it
BadValue-AddForEachPlayer = add `for each player`
BadValue-NotDigits = `showing` takes digits, from 0 to 9
BadValue-WholeNumber = for a whole number, write `numbered { $code }`
BadValue-NotFixed = `{ $word }` is for parts of the board that are known before the game starts
BadValue-FixedSuchAs = such as `{ $word } half`, `{ $word } ranks 1..2` or `{ $word } e1`; a player's cards are `my cards`
BadValue-Nowhere = this direction leads nowhere
BadValue-PairSays = a pair says how far to the right and how far ahead, as in `(1, 2)`
BadValue-NoDistance = only a `step` or a `slide` takes a distance or blockers
BadValue-StraightAfter = put these words straight after the step or slide
BadValue-StepLeaps = a `step` already leaps over everything
BadValue-WriteHop = to jump a neighbour, write `hop DIRECTIONS over CARDS`
BadValue-PartLength = a line has from 0 to { $most } squares of a kind
BadValue-LineLength = no line on this board has such a length
BadValue-LongestLine = a line here has from 1 to { $most } squares
BadValue-ShapeTwice = this square is in the shape twice
BadValue-LongWhere = this is read as part of the `where`, but says nothing of the tested square
BadValue-BracketWhere = add brackets to show where the `where` ends
BadValue-OwnedRanks = `{ $code }` means cards, and counts from the bottom of the board for every player
BadValue-OwnRanks = write `{ $side } { $ranks }` to count from a player's side, or `{ $owner } cards on { $ranks }` if this is meant
BadValue-BadSign = "{ $sign }" cannot be a sign
BadValue-SignSuchAs = a sign is a few letters or symbols, such as "P" or "♠", with no digit first, no spaces, and none of . , ? / - # ( ) {"{"} {"}"}
BadValue-SignTwice = two kinds or two suits have the sign "{ $sign }"
BadValue-GiveSign = give one of them another, as in `shown "N"`
BadValue-KindTwice = the cards with { $number } are already called `{ $other }`
BadValue-SuitValue = a card of a suit has a value from 0 to { $most }, not { $number }
BadValue-NotASuit = { $number } is not one of the suits
BadValue-CrookedTrack = this stretch of the track is not a straight line
BadValue-OneStretchEach = write each rank, file or diagonal by itself: `a1..f1, f2..f6`
BadValue-TrackTwice = this track comes to { $square } twice
BadValue-CloseByWrapping = name each square once; `, wrapping` at the end joins the last to the first
BadValue-NoRouteFor = this track has no squares for { $seat }
BadValue-QuietToZero = `quiet_turns` can only be set to 0

## What is wrong with a move, a turn, a deal or an effect

BadRule-NoMove = this game has no move
BadRule-NoEnding = this game has no ending
BadRule-AddOne = add one, such as `{ $example }`
BadRule-ListAfterDeal = only a deal can lay a list of cards: later, there may not be a square for each
BadRule-Scatter = `scatter` lays as many as there is room for; or deal them from a pile
BadRule-TopIsDrawn = the top card of a pile is moved with `draw`
BadRule-WriteDraw = write `draw 1 from stock into my hand`
BadRule-ShuffleWhere = this does not say where the cards go
BadRule-OverOrInto = add `over` and some squares, or `into` and a pile
BadRule-SecondGap = a figure can have only one `...`
BadRule-FigureHeight = this figure has { $drawn } { $drawn ->
        [one] rank
       *[other] ranks
    }, but the board has { $ranks }
BadRule-Gap = a line of `...` stands for all the empty ranks
BadRule-FigureWidth = this rank has { $drawn }, but the board has { $files } { $files ->
        [one] file
       *[other] files
    }
BadRule-DotForEmpty = write `.` for an empty square
BadRule-OnAHole = `{ $card }` lies on a hole in the board
BadRule-DotForHole = write `.` for a hole
BadRule-AnywhereOff = `anywhere` means anywhere on the board, so it crosses no edge
BadRule-PickAndRemove = to take a card away, write `pick my cards  do remove picked`
BadRule-NothingToChoose = there is nothing to choose from here
BadRule-PutsSeveral = a move puts down one card, but this names several
BadRule-WritePut = write `put 5 on ...`, `put one of my hand on ...` or `put top of stock on ...`
BadRule-PutOnCards = `put` lands only on empty squares, but this names cards
BadRule-PickAndChange = to change a card, `pick` it and then `renumber` or `convert` it
BadRule-GoToCards = `to` lands only on empty squares, but this names cards
BadRule-WriteCapturing = to take them, write `capturing` in place of `to`; a card that may do either needs two moves
BadRule-CaptureEmpty = an empty square has no card to capture or to swap with
BadRule-WriteToEmpty = write `to empty` in a move of its own
BadRule-ByWithoutCard = `{ $name }` is not made by a card, so `by` does not apply
BadRule-NothingToName = `{ $name }` chooses no single square or number to name
BadRule-NoRepeat = a step must be repeated at least once
BadRule-CanCircle = whether this move is legal depends on itself, or on too long a chain of others
BadRule-CanDepth = the limit is { $most } moves that ask about one another
BadRule-WriteElse = to allow a move only when another is not legal, write `turn a else b`
BadRule-OneStepAtOnce = what everyone does at once must be a single step, with no `then`, `repeat`, `as` or `the longest`
BadRule-BracketAtOnce = write `(everyone at once: a or b) then c`, and keep each player's choice by `do set ... to picked`
BadRule-LooksPastChance = this move's `if` looks past its `do`, whose outcome is left to chance
BadRule-ChanceAfterTurn = roll, shuffle or deal in an `after turn` rule instead
