## The browser page: what a screen reader says

Spoken-Square = { $square }, { HAS($card) ->
        [yes] { $card }
       *[no] empty
    }{ $is_known_to_all ->
        [yes] , known to all
       *[no] {""}
    }{ HAS($markers) ->
        [yes] , marker: { $markers }
       *[no] {""}
    }
Spoken-Marker = { WORD($name) }{ HAS($owner) ->
        [yes] {" "}({ $owner })
       *[no] {""}
    }
Spoken-Card = { HAS($owner) ->
        [yes] { $owner }{" "}
       *[no] {""}
    }{ HAS($number) ->
        [yes] { $number }{ $is_face_down ->
            [yes] , face down
           *[no] {""}
        }
       *[no] face-down card
    }
Spoken-Name = { WORD($name) }
Spoken-Off = off the board
Spoken-Advice = try { $text }

## Its refusals

PageFault-BadRequest = the page asked for something that the engine does not know: { $cause }
PageFault-DamagedLink = this link is damaged or cut short; ask for it again, or for the game as a file
PageFault-LongLink = this game is too large for a link, which holds up to { $most } characters; pass it on as a file
PageFault-NewerLink = this link was made by a later opennum; open it in a newer page
PageFault-Covered = the screen is covered until the next player takes it
PageFault-Taken = you already have a file called `{ $file }`; choose another name
PageFault-BadSeed = `{ $text }` is no seed: a seed is a whole number, from 0
PageFault-Unprintable = the kit's font lacks these characters: { $characters }
