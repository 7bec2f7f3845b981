## A player. The English genitive is the possessive.

Who-You = { $case ->
        [gen] your
       *[other] you
    }
Who-That = { $case ->
        [gen] their
       *[other] that player
    }
Who-Opponent = your opponent{ $case ->
        [gen] 's
       *[other] {""}
    }
Who-Opponents = your opponents{ $case ->
        [gen] '
       *[other] {""}
    }
Who-OpponentsOf = the opponents of { $player }{ $case ->
        [gen] '
       *[other] {""}
    }
Who-EachOpponent = each opponent{ $case ->
        [gen] 's
       *[other] {""}
    }
Who-Next = the next player{ $case ->
        [gen] 's
       *[other] {""}
    }
Who-Colour = { $seat }{ $case ->
        [gen] 's
       *[other] {""}
    }
Who-Every = every { $left ->
        [yes] remaining{" "}
       *[no] {""}
    }player{ $case ->
        [gen] 's
       *[other] {""}
    }
Who-Some = some { $left ->
        [yes] remaining{" "}
       *[no] {""}
    }player{ $case ->
        [gen] 's
       *[other] {""}
    }

## Ways of putting phrases together.

Joint-Bare = { $text }
Joint-Name = { NATIVE($name) ->
        [yes] “{ WORD($name) }”
       *[no] { HAS($number) ->
            [yes] no. { $number }
           *[no] “{ WORD($name) }”
        }
    }
Joint-Paused = { CASE($inner, $case) },
Joint-Bracketed = ({ CASE($inner, $case) })
Joint-And = { AND($parts, $case) }
Joint-Or = { OR($parts, $case) }
Joint-Depending = { CASE($then, $case) } if { $condition }; otherwise { CASE($otherwise, $case) }
Joint-Applied = { $case ->
        [of] { HAS($arguments) ->
            [yes] { $name } of { AND($arguments) }
           *[no] value { $name }
        }
       *[other] { $name }{ HAS($arguments) ->
            [yes] {" "}for { AND($arguments) }
           *[no] {""}
        }
    }{ HAS($player) ->
        [yes] {" "}(as worked out for { $player })
       *[no] {""}
    }
Joint-Labelled = { $label }{ KIND($text) ->
        [Bare] .
       *[other] :
    } { $text }
Joint-Whole = { TIDY($inner) }
Joint-Case = { HAS($condition) ->
        [yes] { $first ->
            [yes] if
           *[no] otherwise, if
        } { $condition }
       *[no] otherwise
    }: { $then }

## The noun of a phrase about things. In Russian all are feminine, so that the same adjectives fit.

Head-Card = card{ $many ->
        [yes] s
       *[no] {""}
    }
Head-Square = square{ $many ->
        [yes] s
       *[no] {""}
    }
Head-Combination = combination{ $many ->
        [yes] s
       *[no] {""}
    }
Head-Match = pattern{ $many ->
        [yes] s
       *[no] {""}
    }
Head-Line = line{ $many ->
        [yes] s
       *[no] {""}
    }
Head-Shape = shape{ $many ->
        [yes] s
       *[no] {""}
    }
Head-Group = group{ $many ->
        [yes] s
       *[no] {""}
    }
Head-Same = matching line{ $many ->
        [yes] s
       *[no] {""}
    }
Head-Rising = rising line{ $many ->
        [yes] s
       *[no] {""}
    }
Head-Called = { $name } { $noun }

## An adjective.

Trait-Open = face-up
Trait-Hidden = face-down
Trait-Empty = empty
Trait-Dark = dark
Trait-Light = light

## Some things, with how many of them are meant. `own` marks the object of an order to their owner.

Phrase-Core = { HAS($traits) ->
        [yes] { JOIN($traits, by: " ") }{" "}
       *[no] {""}
    }{ KIND($owner) ->
        [Opponent] enemy{" "}
        [Opponents] enemy{" "}
        [Colour] { $owner }{" "}
       *[other] {""}
    }{ $noun }
Phrase-One = { KIND($owner) ->
        [You] { $case ->
            [any] a { $core } of yours
           *[other] one of your { $all }
        }
        [That] one of their { $all }
       *[other] { INITIAL($core) ->
            [a] an
            [e] an
            [i] an
            [o] an
           *[other] a
        } { $core }{ KIND($owner) ->
            [Next] {" "}belonging to { $owner }
            [OpponentsOf] {" "}belonging to { $owner }
           *[other] {""}
        }
    }{ JOIN($tails, by: "") }
Phrase-Every = { KIND($owner) ->
        [You] each of your { $all }
        [That] each of their { $all }
       *[other] every { $core }{ KIND($owner) ->
            [Next] {" "}belonging to { $owner }
            [OpponentsOf] {" "}belonging to { $owner }
           *[other] {""}
        }
    }{ JOIN($tails, by: "") }
Phrase-Only = the { $core }{ KIND($owner) ->
        [You] {" "}of yours
        [That] {" "}belonging to { $owner }
        [Next] {" "}belonging to { $owner }
        [OpponentsOf] {" "}belonging to { $owner }
       *[other] {""}
    }{ JOIN($tails, by: "") }
Phrase-Some = { KIND($owner) ->
        [You] { CASE($owner, case: "gen") }{" "}
        [That] { CASE($owner, case: "gen") }{" "}
        [Next] { CASE($owner, case: "gen") }{" "}
       *[other] {""}
    }{ $core }{ KIND($owner) ->
        [OpponentsOf] {" "}belonging to { $owner }
       *[other] {""}
    }{ JOIN($tails, by: "") }
Phrase-All = all { KIND($owner) ->
        [You] { CASE($owner, case: "gen") }{" "}
        [That] { CASE($owner, case: "gen") }{" "}
        [Next] { CASE($owner, case: "gen") }{" "}
       *[other] the{" "}
    }{ $core }{ KIND($owner) ->
        [OpponentsOf] {" "}belonging to { $owner }
       *[other] {""}
    }{ JOIN($tails, by: "") }
Phrase-Nothing = nothing

## What follows the noun. A comma that comes up against another mark is left out.

Tail-On = {" "}on { $place }
Tail-OnShade = {" "}on { $many ->
        [yes] { $dark ->
            [yes] dark
           *[no] light
        } squares
       *[no] a { $dark ->
            [yes] dark
           *[no] light
        } square
    }
Tail-Numbered = {" "}numbered { $numbers }
Tail-Showing = {" "}with the digit { $digits }
Tail-ShowingAmong = {" "}with a digit that is among { $numbers }
Tail-Lettered = {" "}(call it { $letter })
Tail-Among = {" "}among { $things }
Tail-Namely = {" "}({ $many ->
        [yes] counting only
       *[no] it must be
    } { $things })
Tail-In = {" "}in { $combination }
Tail-Except = , { $case ->
        [also] and{" "}
       *[other] {""}
    }other than { $things },
Tail-NotOn = {" "}outside { $place }
Tail-Whose = {" "}whose { $claim }
Tail-Where = {" "}for which { $claim }
Tail-Reached = { $case ->
        [is] {" "}can
        [is-not] {" "}cannot
        [not] {" "}that cannot
       *[other] {" "}that can
    } be reached from { $from } by going { $travel },
Tail-Beside = {" "}next to { $from }
Tail-Step = {" "}one step { $ways } from { $from }
Tail-Holding = {" "}that include{ $many ->
        [yes] {""}
       *[no] s
    } { $things }
Tail-Joined = {" "}of { $things } { $link }
Tail-For = { HAS($arguments) ->
        [yes] {" "}for { AND($arguments) }
       *[no] {""}
    }{ HAS($player) ->
        [yes] {" "}(as worked out for { $player })
       *[no] {""}
    }
Tail-Also = { KIND($tail) ->
        [Except] { CASE($tail, case: "also") }
        [Not] { CASE($tail, case: "also") }
        [Whose] {" "}and{ $tail }
        [Where] , and{ $tail }
        [Reached] , and{ $tail }
        [Holding] {" "}and{ $tail }
       *[other] , and also{ $tail }
    }
Tail-Not = { $case ->
        [also] {" "}and
       *[other] {""}
    }{ KIND($tail) ->
        [Reached] { CASE($tail, case: "not") }
       *[other] {" "}that { $many ->
            [yes] are
           *[no] is
        } not{ $tail }
    }
Tail-NotOwned = {" "}that { $many ->
        [yes] are
       *[no] is
    } not { KIND($owner) ->
        [You] yours
        [That] theirs
       *[other] { CASE($owner, case: "gen") }
    }

## A part of the board.

Region-Board = the board
Region-Half = { $far ->
        [yes] the far half of the board{ KIND($player) ->
            [You] {""}
           *[other] {" "}as { $player } sees it
        }
       *[no] { CASE($player, case: "gen") } half of the board
    }
Region-FarRank = the rank farthest from { $player }
Region-Lines = { $files ->
        [yes] file
       *[no] rank
    }{ $many ->
        [yes] s
       *[no] {""}
    } { $numbers }
Region-LinesAt = the { $files ->
        [yes] file
       *[no] rank
    }{ $many ->
        [yes] s whose numbers are
       *[no] {" "}whose number is
    } { $numbers }
Region-Counted = { $lines } (counting from { $far ->
        [yes] the edge opposite { $player }
       *[no] { CASE($player, case: "gen") } side
    })
Region-Rectangle = the block from { $from } to { $to }
Region-Seen = { $place } ({ $all ->
        [yes] all{" "}
       *[no] {""}
    }as seen from { $far ->
        [yes] the edge opposite { $player }
       *[no] { CASE($player, case: "gen") } side
    })
Region-Row = the { $upright ->
        [yes] column
       *[no] row
    } from { $from } to { $to }

## One card, square or combination.

Single-Square = { $name }
Single-It = the card just played
Single-Last = the card played last in the turn before
Single-Moving = the moving card
Single-New = the card being laid
Single-Chosen = the chosen card
Single-Attacked = the attacked card
Single-Other = the other card
Single-Origin = the starting square
Single-Landing = the landing square
Single-ChosenSquare = the chosen square
Single-ChosenCombination = the chosen combination
Single-Hopped = the square jumped over
Single-Marked = the square { $name }
Single-First = the first card
Single-Second = the second card
Single-That = that { $noun }
Single-Lettered = { $noun } { $letter }
Single-SquareOf = the square of { $card }
Single-CardOn = the card on { $square }
