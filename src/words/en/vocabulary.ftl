# One line of help for each row of src/syntax/vocabulary/table.rs.

## Opens an item of a script

Word-OpenerAbout = `about "..."` says what the game is about
Word-OpenerAfter = `after turn NAME {"{"} ... {"}"}` runs when a turn's moves are made, before the endings
Word-OpenerBefore = `before turn NAME {"{"} ... {"}"}` runs at the start of every turn
Word-OpenerBoard = `board 8 x 8` gives the number of files and of ranks
Word-OpenerChange = `change reach = queen` replaces a rule that already exists
Word-OpenerCounter = `counter fuel = 3` keeps a number that effects can change
Word-OpenerDeal = `deal NAME {"{"} ... {"}"}` lays out the cards at the start of a game
Word-OpenerDeck = `deck odds = 1, 3, 5` names a list of numbers for cards
Word-OpenerDescribe = `describe move step "..."` gives a rule new words; `as before` in their place keeps the old ones
Word-OpenerDrop = `drop move step` takes a rule out of the game
Word-OpenerEffect = `effect tidy(n) {"{"} ... {"}"}` gives some effects a name, to be called by
Word-OpenerEnd = `end NAME {"{"} win when ... {"}"}` says when a game is over, and who has won
Word-OpenerGame = `game "Title"` names the game
Word-OpenerKind = `kind pawn = 1 shown "P"` gives the cards with a number a name and a sign
Word-OpenerLanguage = `language 1` says which version of the language the script is in
Word-OpenerLet = `let heavy = cards where number > 9` gives an expression a name
Word-OpenerMarker = `marker ko` remembers a square, which `set` changes
Word-OpenerMove = `move NAME {"{"} ACTION if ... do ... {"}"}` says what a player may do
Word-OpenerPattern = `pattern NAME {"{"} line of 3 my cards {"}"}` describes a combination
Word-OpenerPile = `pile stock` keeps cards off the board
Word-OpenerPlayers = `players 2..4` says how many can play
Word-OpenerRhai = `rhai {"{"} ... {"}"}` holds hooks: functions for scoring that the language cannot say
Word-OpenerSuits = `suits spades "♠", hearts "♥"` names the suits; alone, `suits` is all of them
Word-OpenerTeams = `teams (red, green), (blue, yellow)` says who wins and loses together
Word-OpenerTrack = `track loop = a1..f1, f2..a2, wrapping` puts squares in an order, to go `along`
Word-OpenerTurn = `turn a then b` says which moves make up a turn
Word-OpenerVariant = `variant NAME {"{"} ... {"}"}` holds changes that a player can turn on

## Stands before a value

Word-PrefixWordAlly = `ally cards`, `ally hand`: those of the player's partners
Word-PrefixWordAny = `any X` is true if there is at least one
Word-PrefixWordChain = `chain TRAVEL` goes by one or more legs
Word-PrefixWordEnemy = `enemy cards`, `enemy score`: those of the other players
Word-PrefixWordFar = `far rank`, `far half`: counted from the opposite side
Word-PrefixWordFiles = `files 1..3` is the squares of those files
Word-PrefixWordHidden = `hidden cards` are those that lie face down
Word-PrefixWordMy = `my cards`, `my hand`: those of the player whom the rule is read for
Word-PrefixWordNext = `next 4 along loop from it` is the four squares that follow, in order
Word-PrefixWordNo = `no X` is true if there is none
Word-PrefixWordNot = `not CONDITION` is true if the condition is false
Word-PrefixWordNumbered = `numbered 7` is the cards with that number
Word-PrefixWordOpen = `open cards` are those that lie face up
Word-PrefixWordOwn = `own rank 1`, `own half`: counted from the player's side
Word-PrefixWordRanks = `ranks 5..8` is the squares of those ranks
Word-PrefixWordShowing = `showing 0` is the face-up cards with that digit
Word-PrefixWordSlide = `slide DIRECTIONS` goes any distance over empty squares
Word-PrefixWordStep = `step DIRECTIONS` goes one step, over anything
Word-PrefixWordTeam = `team cards`, `team score`: those of the player and their partners together

## Stands between two values

Word-InfixWordAlong = `3 along loop` goes three squares on along a track
Word-InfixWordAnd = `A and B` is true if both are
Word-InfixWordAtLeast = `slide all at least 2` goes no less than so far
Word-InfixWordBlockedBy = `slide all blocked by enemy cards` passes over everything but these
Word-InfixWordExactly = `slide all exactly 3` goes just so far
Word-InfixWordExcept = `A except B` is what is in the first but not in the second
Word-InfixWordFrom = `king from it` is where a travel leads; `from` also names the pile that a card leaves
Word-InfixWordHolding = `PATTERN holding enemy cards` is the combinations with such a card
Word-InfixWordIn = `3 in digits(card)` asks whether it is among them; of squares, `in` is `on`
Word-InfixWordMod = `7 mod 2` is the remainder of a division
Word-InfixWordOf = `rank of it`, `top of stock`: something about a square or a pile
Word-InfixWordOn = `my cards on far rank` is what is in both
Word-InfixWordOr = `A or B` is either: of conditions, squares, travels or moves
Word-InfixWordOver = `slide all over my cards` may pass these; `shuffle 1..8 over rank 1` deals onto these
Word-InfixWordThrough = `PATTERN through it` is the combinations with that square
Word-InfixWordUpTo = `slide all up to 3` goes no more than so far
Word-InfixWordWhere = `cards where number > 5` keeps those that pass a test

## Stands between two values, and is not made of letters

Word-SignEqual = `a == b` is true if the numbers are equal
Word-SignUnequal = `a != b` is true if the numbers differ
Word-SignLess = `a < b` is true if the first is less
Word-SignAtMost = `a <= b` is true if the first is less or the same
Word-SignGreater = `a > b` is true if the first is greater
Word-SignAtLeast = `a >= b` is true if the first is greater or the same
Word-SignRange = `1..6` is the numbers from one to the other; `c3..f6` is a rectangle
Word-SignPlus = `a + b` adds
Word-SignMinus = `a - b` subtracts
Word-SignStar = `a * b` multiplies
Word-SignCross = `a × b` multiplies
Word-SignSlash = `7 / 2` divides, and drops the remainder

## Names a seat

Word-ColourRed = the first player, whose cards are marked R
Word-ColourBlue = the second player, whose cards are marked B
Word-ColourGreen = the third player, whose cards are marked G
Word-ColourYellow = the fourth player, whose cards are marked Y
Word-ColourOrange = the fifth player, whose cards are marked O
Word-ColourPurple = the sixth player, whose cards are marked P
Word-ColourCyan = the seventh player, whose cards are marked C
Word-ColourMagenta = the eighth player, whose cards are marked M
Word-ColourTeal = the ninth player, whose cards are marked T
Word-ColourLime = the tenth player, whose cards are marked L
Word-ColourWhite = the eleventh player, whose cards are marked W
Word-ColourBlack = the twelfth player, whose cards are marked K

## Opens a sentence that changes the table

Word-EffectWordAdd = `add 1 to fuel` raises a counter; `add 1..9 to my hand` puts cards on a pile
Word-EffectWordAgain = `again` gives the player the next turn too
Word-EffectWordArrange = `each player arranges 0..15 over own ranks 1..2` lets the players lay out their cards before play
Word-EffectWordCollect = `collect CARDS` takes them into the player's pile
Word-EffectWordConvert = `convert CARDS` makes them the player's
Word-EffectWordDisown = `disown CARDS` makes them nobody's
Word-EffectWordDraw = `draw 2 from stock into my hand` takes cards from the top; `draw when ...` ends a game in a draw
Word-EffectWordFill = `fill SQUARES with 1` puts a card on each
Word-EffectWordFinish = `finish the turn` skips the turn's remaining steps
Word-EffectWordFlip = `flip CARDS face up` turns them over
Word-EffectWordGive = `give 5 from my hand to discards` moves a card between piles
Word-EffectWordPut = `put 5 on SQUARES` lays a new card, or one from a pile
Word-EffectWordRefill = `refill my hand to 3 from stock` draws what is missing
Word-EffectWordRemove = `remove CARDS` takes them out of the game
Word-EffectWordRenumber = `renumber CARDS to NUMBER` changes their numbers
Word-EffectWordRoll = `roll 1..6` rolls a die, and calls the result `rolled`
Word-EffectWordScatter = `scatter NUMBERS over SQUARES` lays cards on random empty squares
Word-EffectWordScore = `score 3` adds to the player's score
Word-EffectWordSend = `send CARD to SQUARE` moves one card, if the square is empty
Word-EffectWordSet = `set fuel to 3` gives a counter a value
Word-EffectWordShow = `show it to enemy` lets some players see a card that lies face down or in a pile
Word-EffectWordShuffle = `shuffle NUMBERS over SQUARES` deals at random; `shuffle stock` mixes a pile
Word-EffectWordSubtract = `subtract 1 from fuel` lowers a counter
Word-EffectWordSwap = `swap A, B` exchanges what two squares hold

## Holds a sentence together, and cannot be a name

Word-JointCan = `can capture` is true if that move's rule allows something
Word-JointCannot = `cannot move` is true if the player could only pass
Word-JointDo = `do` begins what happens after a move
Word-JointElse = `if ... else ...` gives the other case; in a turn, `a else b` offers `b` only if there is no `a`
Word-JointHop = `hop DIRECTIONS over CARDS` jumps one neighbour
Word-JointIf = `if CONDITION` limits a move or an effect, or chooses between two values
Word-JointThe = `the` is part of `the highest`, `the lowest`, `finish the turn` and `off the far edge`
Word-JointThen = `if A then B else C` chooses a value; in a turn, `a then b` lets the player go on
Word-JointTo = `go king to empty` says where a card lands; `set fuel to 3` gives the new value
Word-JointWhen = `win when CONDITION` says when an ending applies

## Means something only at its place in a sentence, so it can also be a name

Word-KeywordAlong = `along straights` limits the directions of a pattern's line
Word-KeywordAs = `flip as first`, `roll 1..6 as die`: gives a choice or a roll a name
Word-KeywordAt = `turn everyone at once: bid`: all choose before any move is shown
Word-KeywordAttacking = `go king attacking enemy cards` picks a card within reach, and leaves the rest to `do`
Word-KeywordBy = `jump by it` allows a step only with these cards; also in `seen by` and `groups of ... by`
Word-KeywordCalled = `kind pawn = 1 called "pawn" ru "пешка"` says how sentences name it
Word-KeywordCapturing = `go king capturing enemy cards` lands on such a card and takes it
Word-KeywordDown = `face down` hides a card's number
Word-KeywordEach = `each player ...` and `for each x in X` repeat an effect; in a pattern, `each` tests neighbours
Word-KeywordEdge = `off the far edge`, `off any edge`: where a card may leave the board
Word-KeywordEliminate = `eliminate when CONDITION` puts a player out while the rest play on
Word-KeywordEvery = `every x in X: CONDITION` is true if it holds of all
Word-KeywordExtends = `game "Mine" extends game12` starts from another game
Word-KeywordFace = `face up`, `face down`: which way a card lies
Word-KeywordFor = `for` is part of `for each x in X`, `for each player` and `for nobody`
Word-KeywordForm = `it would form PATTERN` is true if the move would make such a combination
Word-KeywordGo = `CARDS go TRAVEL to SQUARES` moves a card
Word-KeywordGroups = `groups of my cards by king` is their connected groups
Word-KeywordInto = `into PILE` says which pile the cards go to
Word-KeywordIs = `the position is new`: the move leads to a position that has not stood before
Word-KeywordLine = `line of 3 my cards` is neighbours in a rank, file or diagonal
Word-KeywordLongest = `turn the longest (jump then repeat jump by it)` allows only the ways with the most steps
Word-KeywordLose = `lose when CONDITION` ends the game, and the others win
Word-KeywordMe = `show picked to me` lets the player look at a card
Word-KeywordMore = `line of 3 or more cards` allows a longer line
Word-KeywordNew = `the position is new`: the move leads to a position that has not stood before
Word-KeywordNobody = `for nobody` deals cards with no owner; `seen by nobody` hides a pile
Word-KeywordOff = `go king off the far edge` takes a card off the board
Word-KeywordOnce = `turn everyone at once: bid`: all choose before any move is shown
Word-KeywordOne = `put one of my hand`, `pick one of 1..3`: the player chooses which
Word-KeywordOthers = `seen by others`: everyone sees it but its owner
Word-KeywordOtherwise = `saying "..." otherwise "..."` gives the words for a condition that fails
Word-KeywordOwner = `seen by owner` shows a pile to its player alone
Word-KeywordPass = `pass` is a move that does nothing
Word-KeywordPick = `pick SQUARES` lets the player choose, and calls the choice `picked`
Word-KeywordPlayer = `each player ...` reads an effect for all; `for each player` gives each a counter or a pile
Word-KeywordPosition = `the position is new`: the move leads to a position that has not stood before
Word-KeywordRead = `read digits(card)` says which values a pattern reads from a card
Word-KeywordRepeat = `repeat jump` offers a step for as long as it is legal
Word-KeywordSaying = `CONDITION saying "..."` explains a condition in your own words
Word-KeywordSeated = `players 2 seated south, north` says where each sits
Word-KeywordSeen = `seen by owner`, `seen by everyone`: who may look at a pile
Word-KeywordShape = `shape (0, 0), (1, 0) of my cards` is cards at these places
Word-KeywordShown = `shown "P"` gives a kind its sign; `not shown` keeps a counter or a marker off the screen
Word-KeywordSome = `some x in X: CONDITION` is true if it holds of at least one
Word-KeywordSum = `sum x in X: NUMBER` adds a number up over all of them
Word-KeywordSwapping = `go king swapping with my cards` changes places with such a card
Word-KeywordTimes = `repeat 3 times jump` offers a step up to so many times
Word-KeywordTogether = `teams together`: all the players win or lose as one
Word-KeywordUntil = `repeat jump until pass` lets the player stop
Word-KeywordUp = `face up` shows a card's number
Word-KeywordUsually = `players 2..4, usually 2` says how many play unless told otherwise
Word-KeywordWay = `(1, 2) every way` adds its turns and mirror images
Word-KeywordWhile = `repeat while CONDITION {"{"} ... {"}"}` runs effects for as long as the condition holds
Word-KeywordWin = `win when CONDITION` ends the game, and those of whom it is true win
Word-KeywordWith = `with queen` turns a variant on; also in `fill ... with` and `swapping with`
Word-KeywordWithout = `board 8 x 8 without d4` makes holes
Word-KeywordWould = `it would form PATTERN` looks ahead to where the card lands
Word-KeywordWrapping = `board 8 x 8 wrapping files` joins opposite edges

## A value that the language itself knows

Word-NounAllPassed = true if every player has passed, one after another
Word-NounAnywhere = a travel to any other square
Word-NounBoard = all the squares
Word-NounCard = the card that a move takes up
Word-NounCards = the squares with a card on them
Word-NounDark = the dark squares
Word-NounDigits = after `where`, the digits of what is tested
Word-NounEast = the direction of the last file, for every player
Word-NounEmpty = the squares without a card
Word-NounFalse = a condition that never holds
Word-NounFile = `file 3` is the squares of a file; after `where` or before `of`, a square's file
Word-NounHopped = the card that a single `hop` has passed over
Word-NounIt = the card that this turn last moved, put or flipped
Word-NounJustMoved = true of the player who played the last turn
Word-NounLastCard = what `it` was when the turn before ended
Word-NounLength = after `where`, the number of cards in a combination
Word-NounLight = the light squares
Word-NounNever = a number that no count will reach
Word-NounNext = after `each` in a pattern, the value of the later neighbour
Word-NounNorth = the direction of the last rank, for every player
Word-NounNothing = no squares at all
Word-NounNumber = after `where` or before `of`, the number on a card
Word-NounOrigin = the square where a card starts to `go`
Word-NounPicked = what a `pick` move has chosen
Word-NounPlayers = how many players began the game
Word-NounPlayersLeft = how many players are still in
Word-NounPrevious = after `each` in a pattern, the value of the earlier neighbour
Word-NounQuietTurns = how many turns in a row no card has left the board
Word-NounRank = `rank 1` is the squares of a rank; after `where` or before `of`, a square's rank
Word-NounRemoved = the numbers of the cards that have left the board in this turn
Word-NounRepetitions = how often this position has stood at the start of a turn
Word-NounRoundOver = true when a round has just ended
Word-NounScore = the player's score
Word-NounSeat = the player's place in the order of play, from 1
Word-NounSouth = the direction of the first rank, for every player
Word-NounSuit = `suit of card`; after `where`, the suit of the card that is tested
Word-NounSuits = all the suits, as in `pick one of suits`; `each suit` is the same
Word-NounTarget = the square where a move ends, or the card that stands there
Word-NounThese = after `where`, the squares of a combination
Word-NounToMove = true of the player who is next to play
Word-NounTotal = after `where`, the sum of a combination's values
Word-NounTrue = a condition that always holds
Word-NounTurnNumber = the number of this turn, from 1
Word-NounValue = `value of card` is its number within its suit; after `where`, that of the card that is tested
Word-NounWest = the direction of the first file, for every player
Word-NounWon = in `after game`: the player has won the game that has just ended

## A name that the language itself knows, with values in brackets after it

Word-FunctionAfterwards = `afterwards(CONDITION)` is true if it would hold once the card has moved
Word-FunctionBestReadings = `best_readings(formed, total)` keeps, of combinations on the same squares, the one that is worth most
Word-FunctionCount = `count(X)` is how many there are
Word-FunctionDigitSum = `digit_sum(47)` is 11
Word-FunctionDigits = `digits(n)` is the different digits of a number
Word-FunctionDirection = `direction(1, 2)` is one to the right and two ahead
Word-FunctionDistinct = `distinct(X)` is a list without its repeats
Word-FunctionEveryone = `everyone(CONDITION)` is true if it holds for all who are still in
Word-FunctionFinally = `finally(CONDITION)`, in a move's `if`: it would hold once the move and its `do` are done
Word-FunctionGcd = `gcd(12, 18)` is their greatest common divisor, 6
Word-FunctionHighest = `highest(X)` is the largest number; `the highest score wins` ranks the players
Word-FunctionLogarithm = `logarithm(2, 9)` is 3: the highest power of 2 that is at most 9
Word-FunctionLowest = `lowest(X)` is the smallest number; `the lowest score wins` ranks the players
Word-FunctionPower = `power(2, 5)` is 32
Word-FunctionReversed = `reversed(120)` is 21: the digits in the opposite order
Word-FunctionRoot = `root(17)` is 4: the square root, rounded down
Word-FunctionSomeone = `someone(CONDITION)` is true if it holds for a player who is still in
Word-FunctionTotal = `total(X)` is the sum of some numbers or cards
