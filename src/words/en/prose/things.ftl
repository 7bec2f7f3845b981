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
Who-Next = { $teams ->
        [yes] your next { $partner ->
            [yes] partner
           *[no] opponent
        }
       *[no] the next player
    }{ $case ->
        [gen] 's
       *[other] {""}
    }
Who-Partner = your partner{ $case ->
        [gen] 's
       *[other] {""}
    }
Who-Partners = your partners{ $case ->
        [gen] '
       *[other] {""}
    }
Who-PartnersOf = { CASE($player, case: "gen") } partners{ $case ->
        [gen] '
       *[other] {""}
    }
Who-Team = your team{ $case ->
        [gen] 's
       *[other] {""}
    }
Who-TeamOf = { CASE($player, case: "gen") } team{ $case ->
        [gen] 's
       *[other] {""}
    }
Who-Each = { KIND($among) ->
        [Partners] each partner
        [Team] each member of your team
        [TeamOf] each member of { $among }
       *[other] each of { $among }
    }{ $case ->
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

## The noun of a phrase about things. In Russian all but a kind are feminine, so that the same adjectives fit.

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
Head-Kind = { NATIVE($name) ->
        [yes] { $many ->
            [yes] { NOUN($name, part: "many") }
           *[no] { WORD(FORM($name)) }
        }
       *[no] “{ WORD(FORM($name)) }” { Head-Card }
    }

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
        } { $core }{ Phrase-Owned }
    }{ JOIN($tails, by: "") }
Phrase-Every = { KIND($owner) ->
        [You] each of your { $all }
        [That] each of their { $all }
       *[other] every { $core }{ Phrase-Owned }
    }{ JOIN($tails, by: "") }
Phrase-Only = { KIND($owner) ->
        [You] your
        [That] their
       *[other] the
    } { $core }{ Phrase-Owned }{ JOIN($tails, by: "") }
Phrase-Some = { KIND($owner) ->
        [You] { CASE($owner, case: "gen") }{" "}
        [That] { CASE($owner, case: "gen") }{" "}
       *[other] {""}
    }{ $core }{ Phrase-Owned }{ JOIN($tails, by: "") }
Phrase-All = all { KIND($owner) ->
        [You] { CASE($owner, case: "gen") }{" "}
        [That] { CASE($owner, case: "gen") }{" "}
       *[other] the{" "}
    }{ $core }{ Phrase-Owned }{ JOIN($tails, by: "") }
Phrase-Nothing = nothing
Phrase-Owned = { KIND($owner) ->
        [Next] {" "}belonging to { $owner }
        [OpponentsOf] {" "}belonging to { $owner }
        [Partner] {" "}belonging to { $owner }
        [Partners] {" "}belonging to { $owner }
        [PartnersOf] {" "}belonging to { $owner }
        [Team] {" "}belonging to { $owner }
        [TeamOf] {" "}belonging to { $owner }
       *[other] {""}
    }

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
Tail-OfSuit = {" "}of { WORD(FORM($suit)) }
Tail-Like = {" "}with the same value and suit as { $card }
Tail-Between = {" "}on the straight line between { $from } and { $to }
Tail-Held = {" "}in { $pile }
Tail-OutOf = {" "}from { $pile }
Tail-Ensuing = {" "}along { $track } after { $from } (take, in order, { KIND($count) ->
        [Exactly] the next { $count }
       *[other] as many squares as { $count }
    })
Tail-Best = {" "}(of several on the very same squares, only the one for which { $worth } is highest)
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
Region-Track = the { $name } track
Region-Path = the track that runs { $route },
Region-Skipping = { $way } (leaving out { $squares })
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
Single-Attacker = the attacking card
Single-AttackedSquare = the attacked square
Single-Other = the other card
Single-Origin = the starting square
Single-Landing = the landing square
Single-LaidOn = the new card's square
Single-ChosenSquare = the chosen square
Single-ChosenCombination = the chosen combination
Single-Hopped = the square jumped over
Single-Marked = the square { $name }
Single-MarkedCard = the card { $name }
Single-Extreme = the { $highest ->
        [yes] highest
       *[no] lowest
    } card among { $cards }
Single-Marker = { HAS($player) ->
        [yes] { CASE($player, case: "gen") }
       *[no] the
    } { $name } marker
Single-Under = the square with { $marker }
Single-IfEmpty = { $square }, which must be empty,
Single-Along = the square reached from { $from } by going { $travel }
Single-First = the first card
Single-Second = the second card
Single-That = that { $noun }
Single-Lettered = { $noun } { $letter }
Single-SquareOf = the square of { $card }
Single-CardOn = the card on { $square }
