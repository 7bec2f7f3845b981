## What is wrong with the files of a game

Reading-Bytes = bytes in all the files of a game
Reading-HookBlocks = `rhai` blocks and files
Reading-Chain = scripts in a chain of `extends`
Reading-Variants = variants
Reading-Circle = these scripts extend one another in a circle: { JOIN($files, by: " → ") }
Reading-NotAtThePrompt = a `game` line, a variant or a hook file belongs in a script, not at the prompt
Reading-Windows1251 = `{ $file }` is not in UTF-8, so it was read as Russian text in Windows-1251
Reading-FirstGuess = if this letter is wrong, so are the others
Reading-SaveAsUtf8 = save the file with the encoding UTF-8

## What is wrong with variants

Stacking-Twice = there are two variants called `{ $name }`
Stacking-FirstOne = the first one
Stacking-IncludesItself = the variant `{ $name }` includes itself
Stacking-BreakCircle = take one `with` out of the circle
Stacking-Unknown = there is no variant called `{ $name }`
Stacking-Known = this game has { HAS($names) ->
        [yes] { AND($names, quote: "`") }
       *[no] no variants
    }
Stacking-Empty = the variant `{ $name }` changes nothing
Stacking-FillIt = say between its braces how it differs, such as `change turn_limit = 50`
Stacking-Clash = the variants `{ $first }` and `{ $second }` clash: each has its own `{ $rule }`
Stacking-ClashWithScript = the variant `{ $variant }` clashes with this script: each has its own `{ $rule }`
Stacking-In = in `{ $variant }`
Stacking-ChooseOne = choose one of them
Stacking-Overridden = what the variant `{ $variant }` says of `{ $rule }` has no effect: it is changed again afterwards
Stacking-SayItHere = to have it the variant's way, write `change { $rule } ...` in this script

## What is wrong with a definition, a change or a drop

Binding-InLibrary = the standard library already defines `{ $rule }`
Binding-AlreadyDefined = `{ $rule }` is already defined
Binding-DefinedHere = defined here
Binding-ChangeOrRename = to replace it, write `change { $rule } ...`; otherwise choose another name
Binding-Rename = choose another name
Binding-AlreadySo = this change has no effect: `{ $rule }` is already so
Binding-TheSame = the same
Binding-ChangedAgain = this change has no effect: `{ $rule }` is changed again below
Binding-OnlyThisCounts = only this one counts
Binding-NothingToChange = there is no `{ $rule }` to change
Binding-NothingToDrop = there is no `{ $rule }` to drop
Binding-NothingToDescribe = there is no `{ $rule }` to describe
Binding-DefineInstead = to add something new, define it without `change`
Binding-LooksAlike = `{ $known }` looks the same, but is spelt with the { $is_cyrillic ->
        [yes] Cyrillic
       *[no] Latin
    } letter `{ $letter }`; type both in one alphabet

## How a fault in an earlier rule is laid to a later line

Blamed-DependsOnIt = this rule is affected
Blamed-AlsoThis = this may be the cause too
Blamed-NoLongerFits = this no longer fits
Blamed-ChangeItToo = rewrite that rule too, with `change { $rule } ...`

## What is wrong with the board or the players

Seating-Players = players
Seating-Lines = files or ranks
Seating-PlayersDoNotFit = these numbers of players do not fit together
Seating-WritePlayers = write `players 2`, or a range from 1 up: `players 2..4, usually 3`
Seating-SeatsDoNotFit = there are seats for { $seats }, but up to { $most } can play
Seating-NameSides = after `seated`, name one side for each player
Seating-NotFor = this game is for { $is_range ->
        [yes] { $fewest } to { $most }
       *[no] { $most }
    }, not for { $wanted }
Seating-NoSquares = a board needs at least one file and one rank
Seating-Numbering = files and ranks are numbered from 0 or from 1
Seating-NoBoard = this game has no board
Seating-AddBoard = add `board 8 x 8`
Seating-BadHoles = holes must be fixed squares, and must leave some of the board
Seating-HolesSuchAs = such as `without d4, e5` or `without a1..b2`
Seating-InTwoTeams = { $seat } is named twice
Seating-AbsentPartner = { $seat } does not play in this game
Seating-WriteTeams = name each player at most once, and give a `players` line with room for all of them
