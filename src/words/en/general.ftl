## Forms that every entry relies on

Form-DecimalMark = .
Form-And = { $others } and { $last }
Form-Or = { $others } or { $last }
Form-Seat =
    { $seat ->
       *[1] red
        [2] blue
        [3] green
        [4] yellow
        [5] orange
        [6] purple
        [7] cyan
        [8] magenta
        [9] teal
        [10] lime
        [11] white
        [12] black
    }

## Any fault

General-TooMany = too many { $what }: the limit is { $most }
General-MoreToMend = there is more to mend, but the limit is { $most } messages at a time
General-DidYouMean = did you mean `{ $name }`?
General-Brief = { $title }{ HAS($place) ->
        [yes] {" "}({ $place })
       *[no] {""}
    }{ HAS($hint) ->
        [yes] ; { $hint }
       *[no] {""}
    }
General-Error = error
General-Warning = warning
General-Hint = hint

## Amounts

Count-Cards = { $count } { $count ->
        [one] card
       *[other] cards
    }
Count-Squares = { $count } { $count ->
        [one] square
       *[other] squares
    }
Count-Moves = { $count } { $count ->
        [one] move
       *[other] moves
    }
Count-Players = { $count } { $count ->
        [one] player
       *[other] players
    }
Count-Points = { $count } { $count ->
        [one] point
       *[other] points
    }
