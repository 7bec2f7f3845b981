## A step of a game, as every player may see it.

Played-Move = { $text }
Played-Sealed = { $case ->
        [told] a sealed move
       *[nom] ?
    }
Played-Resign = resigns
Played-Agree = offers a draw
Played-Place = place { $cards }
Played-Remove = remove { $squares }

## What is wanted of the seat to move. It follows the seat's name.

Status-ToMove = to move
Status-BotToMove = ({ $bot }) to move
Status-MustPass = has no legal move and must pass: type `pass`
Status-GoesOn = goes on: { OR($moves) }
Status-GoesOnWithMany = goes on, with { $count } moves to choose from: see `moves`
Status-Arranges = to lay out a card, as in `{ $example }`; `scatter` lays the rest at random
Status-Seals = to choose in secret: the moves are shown once all have chosen

## Headings, and the rows under the board.

Label-Game = { $title } ({ $recipe }{ HAS($players) ->
        [yes] , { $players }
       *[no] {""}
    }{ HAS($changes) ->
        [yes] , { $changes }
       *[no] {""}
    }{ $is_set_up ->
        [yes] , set position
       *[no] {""}
    }, seed { $seed })
Label-Changes = { $count } { $count ->
        [one] change
       *[other] changes
    }
Label-Score = score
Label-Owned = { $seat }'s { $name }
Label-SeatValue = { $seat } { $value }
Label-Nobodys = nobody { $count }
Label-Cards = { JOIN($signs, by: " ") }
Label-SomeCards = { $cards }, among them { JOIN($signs, by: " ") }
Label-Name = { $name }
Label-Unlaid = cards to lay out
Label-Signs = signs
Label-Teams = teams
Label-Partners = { AND($seats) }
Label-Rivals = { JOIN($teams, by: " against ") }
Label-Together = all win or lose together
Label-Empty = empty
Label-Collected = collected
Label-CardsOnBoard = cards on the board
Label-TurnsPlayed = turns played
Label-Rulebook = Games of the rulebook
Label-Examples = Examples
Label-Variant = { $description }{ HAS($includes) ->
        [yes] {" "}(includes { AND($includes) })
       *[no] {""}
    }{ $is_chosen ->
        [yes] {" "}(in play)
       *[no] {""}
    }
Label-NumberedSeat = { $number } { $seat }
Label-SeatWithColour = { $number } ({ $seat })
Label-Person = a person
Label-Bot = the bot { $bot }
Label-KeptGame = { $recipe }, seed { $seed }, { $moves }{ HAS($ahead) ->
        [yes] , and { $ahead } to redo
       *[no] {""}
    }
Label-Resume = resume { $place }
Label-Rule = { $rule } { $name }

## The rules whose use by scenarios is counted.

RuleKind-Move = move
RuleKind-Ending = ending
RuleKind-Pattern = pattern
RuleKind-Hook = hook
RuleKind-Variant = variant

## What a command says when it has worked.

Reply-Legality = { $text } is { $legal ->
        [yes] legal
       *[no] not legal
    }:{ COUNT($reasons) ->
        [1] {" "}
       *[other] {"\u000A  "}
    }{ JOIN($reasons, by: "\u000A  ") }
Reply-Moves = { $seat } has { $moves }{ HAS($square) ->
        [yes] {" "}for { $square }
       *[no] {""}
    }:
Reply-NoMoves = { $seat } has no move{ HAS($square) ->
        [yes] {" "}for { $square }
       *[no] {""}
    }
Reply-WouldPlay = { $bot } would play { $text }
Reply-Unplayed = no move has been made
Reply-TakeKeyboard = Pass the keyboard to { $seat }. Enter shows what only { $seat } may see.
Reply-AfterGames = `new GAME` starts one, and `variants GAME` lists its variants.
Reply-NoVariants = { $script } has no variants
Reply-PlayVariant = To play one: new { $script }+{ $variant }
Reply-PlayedBy = { $seat } is played by { $player }
Reply-Stopped = stopped
Reply-BotsStopped = stopped: `auto 1` lets a bot make the next move
Reply-DrawDeclined = { $seat } refuses the draw
Reply-BotsPause = stopped: bots make at most { $most } in a row
Reply-TookBack = took back { CASE($steps, case: "told") }
Reply-TookBackMany = took back { $moves }
Reply-Yes = yes
Reply-RulesChanged = the rules are changed
Reply-Reloaded = reloaded { $script }
Reply-ChangedAndReloaded = { $file } has changed and was reloaded
Reply-ChangedButBroken = { $file } has changed but cannot be used, so the game is as it was
Reply-Replayed = { $news }; { $count } { $count ->
        [one] move
       *[other] moves
    } replayed
Reply-Interrupted = { $news }; move { $number }, { $played }, is no longer legal
Reply-StandsBefore = The game stands before that move. The later moves come back if the rules allow them again.
Reply-SavedRules = { $file } is not here as it was saved, so the saved rules are in play until you `reload`
Reply-CanRedo = `redo all` plays again the { $moves } taken back
Reply-Saved = saved { $moves } in { $path }
Reply-Drew = drew the position in { $path }
Reply-Recorded = wrote { $path }; `{ $command }` makes its snapshot
Reply-Exported = wrote { $path }; `new { $argument }` plays it

## Why a command failed.

Refusal-NoGame = no game has been started
Refusal-GameOver = the game is over
Refusal-BotsHand = { $seat } is a bot, and that would show its hand
Refusal-TimedBot = `{ $bot }` thinks by the clock, so its moves would differ from run to run
Refusal-SecretMove = { $seat }'s move is not legal
Refusal-AlreadyOut = { $seat } is already out of the game
Refusal-EmptySquare = { $square } is empty
Refusal-NothingToUndo = there is no move to take back
Refusal-NothingToRedo = there is no move to play again
Refusal-NothingToArrange = no cards are waiting to be laid out
Refusal-StillArranging = the players are still laying out their cards
Refusal-NoMovesAsked = the number of moves must be at least 1
Refusal-NoSquareNamed = no square is named
Refusal-PositionDoesNotFit = the position that was set up does not fit the new board
Refusal-PositionChanged = `{ $entry }` was not played, since the position has changed
Refusal-InList = move { $number } of the list: { $why }
Refusal-TakesNothing = `{ $command }` takes nothing after it
Refusal-Usage = write `{ $usage }`
Refusal-Unknown = `{ $entry }` is neither a command nor a move
Refusal-NoCommand = there is no command `{ $topic }`
Refusal-NoOption = `new` has no option `{ $name }`
Refusal-NoRule = this game has no rule `{ $name }`
Refusal-NotWhole = { $what } must be a whole number, not `{ $word }`
Refusal-UnclosedBrace = a `{"{"}` is never closed
Refusal-NothingKept = there is no earlier game to resume
Refusal-NoSuchKept = there is no game { $place } to resume
Refusal-WouldPeek = this change could show a number that is secret in the game being played
Refusal-WrongEnding = the name `{ $path }` must end in `.{ $ending }`
Refusal-RecordWouldTell = a record would give away what was played unseen
Refusal-NothingToExport = no rule has been changed, so there is nothing to export
Refusal-OutOfReach = a script at `{ $path }` could not read `{ $script }`
Refusal-BeingPlayed = `{ $path }` is the script being played
Refusal-CannotName = `{ $path }` was not written, since it could not refer to a script called `{ $script }`
Refusal-WouldNotRun = `{ $path }` was not written, since it would not run: { $why }
Refusal-NeedsOtherFiles = `{ $script }` needs other files, which a script in another folder could not read
Refusal-TestsNothing = { $scenario } starts no game, so it tests nothing
Refusal-ScenarioWrites = a scenario cannot write files
Refusal-ScenarioResumes = a scenario cannot resume a game
Refusal-BadRequest = bad request: { $cause }
Refusal-GameOrScript = `check` takes either a `game` or a `script`
Refusal-NoLanguage = there is no language `{ $code }`: choose { OR($known) }

## What a number in a command stands for.

Numbered-Seed = the seed
Numbered-Players = the number of players
Numbered-Moves = the number of moves
Numbered-Score = a score
Numbered-KeptPlace = the game's place in `resume list`

## How to get past a refusal.

Advice-StartGame = `games` lists the games, and `new GAME` starts one
Advice-UndoOrNew = `undo` takes a move back; `new` starts again
Advice-NewFirst = type `new` first
Advice-SendNew = send `new` first
Advice-LetBotMove = type `auto 1` to let it move
Advice-UntimedBots = a scenario can use random, greedy or mcts:N
Advice-BotExample = for example, `bot 2 easy`
Advice-NewOptions = it takes --seed N, --players N and --board TEXT
Advice-NewStarts = `new { $game }` starts that game
Advice-ListMoves = `moves` lists the legal moves
Advice-MovesOfSquare = `moves { $square }` lists the moves from or to it
Advice-NewOrHelp = `new GAME` starts a game, and `help` lists the commands
Advice-HelpOrMoves = `help` lists the commands, and `moves` the legal moves
Advice-AddChange = to change a definition, write `change { $entry }`; to add one, `let { $entry }`
Advice-ResumeList = `resume list` shows them
Advice-ChangeInScript = write it in the script, or end this game with `resign`, type it, and deal again with `new`
Advice-RecordLater = record the game once it is over
Advice-DefineFirst = type a definition first, such as `change turn_limit = 100`
Advice-SameFolder = put the new script in the same folder
Advice-AnotherName = choose another name
Advice-RenameScript = rename the script so that its name ends in `.game` and has no quotes in it
Advice-BeginWithNew = begin with a line such as `new mine.game`
Advice-ScatterOrPosition = `scatter all` finishes that, and `position` sets up a board without it
Advice-CardsWithSquares = write `R5 e4, B9 e5`
Advice-InstallNewer = install a newer version

## What is wrong with a square, a seat or a move as it was typed.

Slip-OffBoard = there is no square { $word }: the board runs from { $first } to { $last }
Slip-Hole = there is no square { $square }: it is a hole in the board
Slip-WhichSquare = `{ $word }` could be { OR($squares) }: write the file's letter
Slip-CardWithoutSquare = each card needs a square
Slip-TwoCards = { $square } is given two cards
Slip-NoSeat = there is no seat `{ $word }`: this game has { AND($seats) }
Slip-SquareNotMove = `{ $text }` is a square, not a move
Slip-WhichMove = `{ $text }` could be { OR($moves) }
Slip-WhichOfMany = `{ $text }` could be any of { $moves }: see `moves`
Slip-NotLikeMove = `{ $text }` is not written like a move of this game
Slip-NoneGoesThere = no { $card } of yours may go to { $square }
Slip-NoSuchCard = `{ $word }` names no card or suit: this game has { $key }

## What a session can have too many of.

SessionLimit-LineBytes = bytes in a line
SessionLimit-Moves = moves in a game
SessionLimit-BotMoves = moves by bots in a row
SessionLimit-Changes = definitions typed in one game
SessionLimit-SaveBytes = bytes in a save
SessionLimit-TranscriptBytes = bytes in a transcript

## What is wrong with a saved game.

SaveFault-Empty = `{ $name }` is empty
SaveFault-CutOff = `{ $name }` is cut off: it ends before the saved game does
SaveFault-DamagedAt = `{ $name }` is damaged at line { $line }
SaveFault-Damaged = `{ $name }` is damaged{ HAS($cause) ->
        [yes] : { $cause }
       *[no] {""}
    }
SaveFault-NotASave = `{ $name }` is not a saved game
SaveFault-Newer = `{ $name }` was saved by a newer opennum, in format { $version }; this one reads up to { $known }
SaveFault-Altered = `{ $name }` has been altered since it was saved: its checksum does not match
SaveFault-WrongDeal = the save is damaged: its seed does not give its deal
SaveFault-Unwritable = cannot write the save: { $cause }
SaveFault-IllegalMove = move { $number } of the save, { $played }, is no longer legal: { $why }
SaveFault-MovesKept = the game stands before that move; the rest, { $moves }, is kept, and comes back if the rules allow it again

## A claim of `expect` that is false, or is no claim.

Claim-Incomplete = the claim is not complete
Claim-Example = for example, `expect { $claim }`
Claim-IsLegal = expected { $text } to be illegal, but it is legal
Claim-IsIllegal = expected { $text } to be legal, but { $why }
Claim-OtherMoves = expected exactly these moves, but { JOIN($differences, by: ", and ") }
Claim-AlsoLegal = { AND($moves) } { COUNT($moves) ->
        [1] is
       *[other] are
    } also legal
Claim-NotAmong = { AND($moves) } { COUNT($moves) ->
        [1] is
       *[other] are
    } not among them
Claim-ToMove = it is { $seat }'s turn
Claim-Over = the game is over: { $conclusion }
Claim-OtherTurn = expected { $seat } to move, but { $standing }
Claim-OtherScores = expected the scores { $claim }, but they are { $scores }
Claim-OtherResult = expected the result `{ $claim }`, but { $standing }
Claim-NotAResult = `{ $claim }` is not a result
Claim-Results = write `red wins`, `red loses`, `red and green win`, `everyone wins`, `everyone loses`, `draw`, `none`, or `win`, `draw` or `loss` for each seat
Claim-NoEnding = this game has no ending `{ $name }`
Claim-Endings = it has { AND($names) }
Claim-OtherEnding = expected the ending { $name }, but { $standing }
Claim-FaceDown = the number of a face-down card can be tested only in a scenario
Claim-LeaveNumberOut = leave the number out, as in `R?`
Claim-OtherCard = expected { $square } to be { $claimed }, but it is { HAS($found) ->
        [yes] { $found }
       *[no] empty
    }
Claim-NoCondition = `{ $claim }` is neither true nor false: it is { $value }
Claim-Kinds = `help expect` lists the kinds of claim
Claim-False = expected `{ $claim }` to be true, but it is false
Claim-FalseComparison = expected `{ $claim }` to be true, but `{ $left }` is { $value }

## Words inside the files that are written for the user.

Draft-Untitled = My game
Draft-Scenario =
    # A scenario: commands as you would type them while playing, and claims that must hold.
    # `opennum test --update` writes down what it prints, and `opennum test` tells you when that changes.
Draft-Extension =
    # This plays like the game that it extends until you write below how it differs.
    # `change` replaces a rule, `drop` removes one, and a plain definition adds one.
    # To change one of these, take away its `#` and edit it:
Draft-Snapshot = Lines that begin with # are only for reading. The others are compared.
