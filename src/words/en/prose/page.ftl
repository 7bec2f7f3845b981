## The sections of the page.

PageHeading-Goal = The goal
PageHeading-SettingUp = Setting up
PageHeading-Turn = A turn
PageHeading-Capturing = Capturing
PageHeading-End = The end
PageHeading-FinePrint = Fine print

## What the game is played with.

Furniture-Variants = these rules include: { JOIN($names, by: "; ") }
Furniture-Alone = the game is for one player, who plays red
Furniture-Players = the game is for { $count } players, who take turns in this order: { $seats }
Furniture-Range = it can be played by { $fewest } to { $most } players
Furniture-Seating = { AND($seats) }
Furniture-Sits = { $seat } sits at the { $side ->
        [0] bottom
        [1] left
        [2] top
       *[other] right
    }
Furniture-Board = the board has { $files } { $files ->
        [one] file (column), a
       *[other] files (columns), a to { $last } from the left
    }, and { $ranks } { $ranks ->
        [one] rank (row), { $first }
       *[other] ranks (rows), { $first } to { $top } from the bottom
    }
Furniture-Holes = there { $several ->
        [yes] are holes
       *[no] is a hole
    } in place of { AND($squares) }: no card can stand on a hole or slide through it, but a card can leap over it
Furniture-Wraps = the { $files ->
        [yes] left and right
       *[no] top and bottom
    } edges are joined: whatever goes off one comes back at the other
Furniture-Pile = { $each ->
        [yes] each player has a
       *[no] there is one shared
    } { $written ->
        [hand] hand of cards
        [stock] pile, the stock
        [discards] discard pile
       *[other] pile called { $name }
    }, empty at first
Furniture-Seen = { $by ->
        [owner] only its owner
        [team] only its owner's team
        [others] everyone but its owner
        [everyone] everyone
       *[nobody] nobody
    } may look at its cards
Furniture-Teams = you play in teams: { JOIN($teams, by: "; ") }{ HAS($loners) ->
        [yes] ; { AND($loners) } without a partner
       *[no] {""}
    }. Partners win and lose together. Your opponents are all who are not in your team, and only their cards are enemy cards
Furniture-Team = { AND($seats) }
Furniture-Together = you are all partners in one team: you all win or you all lose
Furniture-Suits = a card has a suit and a value. The suits are { AND($suits) }
Furniture-Suit = { WORD(FORM($name)) } ({ $sign })
Furniture-Kinds = these { $suited ->
        [yes] values
       *[no] cards
    } have names: { JOIN($kinds, by: "; ") }
Furniture-Kind = { WORD(FORM($name)) } (marked { $sign }, counts as { $number })
Furniture-Track = the { $name } track runs { HAS($route) ->
        [yes] { $route }
       *[no] differently for each player
    }
Furniture-Circuit = it goes round and round: after its last square comes its first again, so a long count can come to a square twice
Furniture-Marker = { $each ->
        [yes] each player has a
       *[no] there is one shared
    } marker called { $name }, which starts off the board. It only marks a square, and is in no card's way
Furniture-KeptSuit = { $each ->
        [yes] each player keeps a
       *[no] keep one shared
    } note of a suit, called { $name }. At first it is { HAS($start) ->
        [yes] { $start }
       *[no] blank
    }
Furniture-KeptWay = { $each ->
        [yes] each player keeps a
       *[no] keep one shared
    } note of a direction, called { $name }. At first it is { HAS($start) ->
        [yes] { $start }
       *[no] blank
    }
Furniture-Counter = { $each ->
        [yes] each player keeps a
       *[no] keep one shared
    } counter called { $name }, which starts at { $start }
Furniture-EmptyBoard = the board starts empty
Furniture-SameSide = everyone sits at the { $side ->
        [0] bottom
        [1] left
        [2] top
       *[other] right
    }
Furniture-NoBoard = no board is needed

## The explanation of a term.

Gloss-Number = the { CASE($term, case: "of") } is{ HAS($number) ->
        [yes] {" "}{ $number }
       *[no] {""}
    }
Gloss-Means = { $term } is { $meaning }
Gloss-Suit = the { $term } suit is{ HAS($meaning) ->
        [yes] {" "}{ $meaning }
       *[no] {""}
    }
Gloss-Routine = to do { $term }{ HAS($deed) ->
        [yes] , { $deed }
       *[no] {""}
    }
Gloss-Condition = the condition { $term } is met if { $claim }
Gloss-Beats = one card beats another if { $claim }
Gloss-Stalled = play has stalled if { $claim }
Gloss-Line = { $term } is { $several ->
        [yes] made of these, in this order: { JOIN($parts, by: "; then ") }; all
       *[no] { $parts }
    } side by side in a straight line { HAS($ways) ->
        [yes] running { $ways }
       *[no] along a rank, file or diagonal
    }
Gloss-Exactly = { $count } { $owned ->
        [yes] of{" "}
       *[no] {""}
    }{ $things }
Gloss-AsMany = as many { $things } as { $number }
Gloss-OrMore = { $count } or more { $owned ->
        [yes] of{" "}
       *[no] {""}
    }{ $things }
Gloss-Between = { $fewest } to { $most } { $owned ->
        [yes] of{" "}
       *[no] {""}
    }{ $things }
Gloss-Block = { $term } is a full block of { $things }, { $across } wide and { $along } deep{ $turned ->
        [yes] , lying either way
       *[no] {""}
    }
Gloss-Shape = { $term } is made of { $things } at these places, measured from any one square: { JOIN($cells, by: "; ") }{ $turned ->
        [yes] ; it may be turned or mirrored
       *[no] {""}
    }
Gloss-Start = that square itself
Gloss-Offset = { $across ->
        [0] {""}
       *[other] { $across } to the { $right ->
            [yes] right
           *[no] left
        }{ $along ->
            [0] {""}
           *[other] {" "}and{" "}
        }
    }{ $along ->
        [0] {""}
       *[other] { $along } { $ahead ->
            [yes] forward
           *[no] backward
        }
    }
Gloss-Cell = { $across } to the right and { $along } forward
Gloss-ReadDigit = read one digit from each card, whichever you like
Gloss-Read = from each card, read one of { $numbers }
Gloss-ReadOne = from each card, read { $number }
Gloss-AllEqual = the numbers read must all be the same
Gloss-Rises = from one end to the other, each number read must be { $by } more than the one before
Gloss-Neighbours = going from one end to the other, it must be true of every two neighbours that { $claim }
Gloss-Whole = it counts only if { $claim }
Gloss-Hook = { $name } is worked out by a small program in the script, whose author says: { $comment }
Gloss-SilentHook = { $name } is worked out by a small program in the script. Its author has not said what it does, so this page cannot tell you
Gloss-TooLong = the rule { $name } is too long to be told here: read it in the script
Gloss-Direction = the direction { $term } is{ HAS($way) ->
        [yes] {" "}{ $way }
       *[no] {""}
    }
Gloss-Travel = to go in the way called { $term } is to go { HAS($way) ->
        [yes] { $way }
       *[no] { $any ->
            [yes] in any one of these ways
           *[no] like this
        }
    }

## Fine print. Most of it is told only if a rule needs it.

Aside-ForcedPass = if you have no move, you must pass. You may not pass otherwise, unless a rule above lets you
Aside-Endings = after every turn, check for each player whether the game has ended{ $several ->
        [yes] . Take the endings in the order given: the first that applies decides
       *[no] {""}
    }
Aside-Ties = { $teams ->
        [yes] teams that share
       *[no] players who share
    } the best result draw, and the rest lose. If all lose at once, it is a draw
Aside-LastLeft = { $sides ->
        [teams] when the players who are left are all of one team, that whole team wins
        [together] when nobody is left, you all lose
       *[players] when only one player is left, that player wins
    }. The cards of a player who has dropped out stay on the board, unless a rule takes them off
Aside-AtOnce = moves that are chosen at once are shown together, and then made in the order of play, beginning with the player whose turn it is.{ $clashes ->
        [yes] {" "}If two of them use the same square, neither is made.
       *[no] {""}
    } Whoever has no such move sits it out, and the others still choose. Any other step of the turn is made only by the player whose turn it is
Aside-Along = squares along a track are counted whether or not there are cards on them
Aside-OffTrack = to go past the last square of a track is to go off the far edge
Aside-NewCards = a card that a rule puts somewhere by its number, without saying where from, is a new one from the box
Aside-Quiet = a turn is quiet if no card leaves the board, unless a rule above says that it is not
Aside-ByValue = wherever a card is counted as a number, that is its value. A card that is given another value stays in its suit
Aside-Redeal = to deal again, clear the board, the piles and any markers, and lay out the cards as at the start; scores and counters stay. This ends the turn, and the first move passes to the player after the one who had it in the last deal
Aside-NextGame = a new game starts afresh, except for the points and counters that are changed when a game is over. The first move passes to the player after the one who had it in the last game. If no new game is started, check the endings once more: the first that applies decides the whole match
Aside-Forward = forward means away from your own edge of the board; left and right are as you see them
Aside-Mirrored = to find a square as seen from your side, count the ranks from your own edge{ $turned ->
        [yes] {" "}and the files from your left
       *[no] ; the files keep their letters
    }
Aside-MiddleRank = a middle rank belongs to neither half of the board
Aside-Shades = the squares are dark and light as on a chessboard, and the bottom left one is dark
Aside-FileNumbers = files are numbered from the left: file a is number { $first }
Aside-JustPlayed = the card just played is the one that was last moved, laid or turned over in this turn
Aside-Round = a round ends when every player has had a turn; extra turns belong to the same round
Aside-Position = a position is the same if the cards, the scores, the player to move and all else that can affect play are the same
Aside-FullLength = a line is always taken at its full length
Aside-Points = everyone starts with no points
Aside-Dagger = † A reading that this script chose where the game's rulebook is silent or unclear
Aside-Readings = each different way of reading some cards counts separately. A face-down card cannot be read
Aside-Groups = a group takes in everything that is joined to it, directly or through others
Aside-NextTo = a square is next to the eight around it, diagonals included
Aside-Collected = cards that you collect leave the board and go into your own pile of collected cards
Aside-Laid = a card that you lay is yours, and lies face up, unless the rule says otherwise
Aside-TurnNumber = turns are numbered from 1, and each player's turn has its own number
