## What is typed to give a command. Every language's names work at every prompt, and none may change.

CommandName-Play = play
CommandName-Moves = moves
CommandName-Why = why
CommandName-Threats = threats
CommandName-Combinations = combinations
CommandName-Board = board
CommandName-Undo = undo
CommandName-Redo = redo
CommandName-History = history
CommandName-Score = score
CommandName-Scatter = scatter
CommandName-Resign = resign
CommandName-Agree = agree
CommandName-New = new
CommandName-Games = games
CommandName-Variants = variants
CommandName-Rules = rules
CommandName-Save = save
CommandName-Load = load
CommandName-Resume = resume
CommandName-Bot = bot
CommandName-Hint = hint
CommandName-Auto = auto
CommandName-Eval = eval
CommandName-Position = position
CommandName-Place = place
CommandName-Remove = remove
CommandName-Reload = reload
CommandName-Export = export
CommandName-Expect = expect
CommandName-Record = record
CommandName-Picture = picture
CommandName-Help = help
CommandName-Quit = quit

## The other words that can be typed in any language.

Keyword-Pass = pass
Keyword-All = all
Keyword-List = list
Keyword-Off = off
Keyword-Generated = generated
Keyword-Arrange = arrange

## What follows a command's name. Those whose names begin with `Any` may be left out.

Arguments-Moves = MOVE, ...
Arguments-AnySquare = {"["}SQUARE]
Arguments-Move = MOVE
Arguments-AnyAll = {"["}all]
Arguments-AnyCount = {"["}N|all]
Arguments-AnySeat = {"["}SEAT]
Arguments-AnyGame = {"["}GAME]
Arguments-AnyName = {"["}NAME]
Arguments-File = FILE
Arguments-AnyKept = {"["}N|list]
Arguments-AnySeatAndBot = {"["}SEAT BOT]
Arguments-AnyBot = {"["}BOT]
Arguments-AnyBotAndCount = {"["}BOT] [N]
Arguments-Expression = EXPRESSION
Arguments-AnyBoard = {"["}BOARD]
Arguments-CardAndSquare = CARD SQUARE
Arguments-Square = SQUARE
Arguments-Claim = CLAIM
Arguments-AnyCommand = {"["}COMMAND]

## How a command is written.

Usage-Of = { $name }{ HAS($arguments) ->
        [yes] {" "}{ $arguments }
       *[no] {""}
    }

## What a command does, in a line.

Summary-Play = Make moves. One move can be typed alone: e2-e3
Summary-Moves = List the legal moves, or those of one square
Summary-Why = Say why a move is legal or not
Summary-Threats = Show what the opponents could take or win with
Summary-Combinations = List the combinations on the board
Summary-Board = Show the position
Summary-Undo = Take back a move, with the bots' replies to it
Summary-Redo = Play again what was taken back
Summary-History = List the moves so far
Summary-Score = Show scores and cards
Summary-Scatter = Lay out the rest of your cards at random, or everyone's
Summary-Resign = Give up
Summary-Agree = Agree a draw; a bot may refuse
Summary-New = Start a game, or deal this one again
Summary-Games = List the built-in games
Summary-Variants = List a game's variants
Summary-Rules = Show the rules in play, or one rule as it is written; `generated` leaves out the author's words
Summary-Save = Save the game with its rules and history
Summary-Load = Open a saved game
Summary-Resume = Bring back the last game played, or an earlier one
Summary-Bot = Give a seat to a bot: bot 2 easy
Summary-Hint = Suggest a move
Summary-Auto = Let bots make N moves, or finish the game
Summary-Eval = Work something out: eval my cards on own half
Summary-Position = Start from a position, or print this one
Summary-Place = Lay a card on the board: place R5 e4
Summary-Remove = Take a card off the board
Summary-Reload = Read the script again and replay the game under it
Summary-Export = Write the changes typed so far as a script
Summary-Expect = Check a claim about the position
Summary-Record = Write the game so far as a scenario
Summary-Picture = Draw the position as an SVG file
Summary-Help = List the commands, or explain one or a word of scripts
Summary-Quit = Leave

## What `help NAME` adds.

Details-Play =
    e2-e3 may also be typed as E2 E3, e2e3, e2xe3 or, by the printed numbers, 52-53.
    A move with a name, such as `flip e4`, may be cut down to `e4` if no other fits.
    A named card goes by its sign or its name: Q♠, qs or queen of spades.
Details-Board =
    R12 is red's 12, B? is a face-down card of blue's, and 7 belongs to nobody.
    R12? is a face-down card that you see, and + an empty square with a marker.
    An empty square is `:` if dark and `.` if light.
    {"["} ] marks where the last move ended, and ( ) the other squares that it involved.
Details-New =
    GAME is a built-in name or a script's path, then any variants: mine.game+fast.
    After it may come --seed N, --players N and --board TEXT.
Details-Bot =
    SEAT is a number or a colour. `bot 2 off` gives the seat back to a person.
    BOT is easy, normal, hard, random, greedy, mcts:PLAYOUTS or best:MILLISECONDS.
Details-Auto = Ctrl-C stops them and keeps the game.
Details-Eval =
    A definition or a change may be typed too, and takes effect at once:
    {"  "}change reach = queen
Details-Position =
    BOARD is a list of cards, `R5 e4, B0? e8`, or `empty`, or every square by ranks
    from the top: `B1 . . / . 7? . / . . R1`. Between {"{"} and {"}"} it may take several lines.
Details-Expect =
    {"  "}expect legal e2-e3, e2-d3
    {"  "}expect illegal e2-e4
    {"  "}expect moves e2: e2-d3, e2-e3    exactly these; or `none`; without e2, all moves
    {"  "}expect e4 R5, e5 empty, e8 B0?
    {"  "}expect turn blue
    {"  "}expect scores 3 0
    {"  "}expect result red wins           or `draw`, `none`, or each seat's: `win loss`
    {"  "}expect result red and green win  or `everyone wins`, `everyone loses`
    {"  "}expect ending stall
    {"  "}expect count(my cards) == 15     any condition of the rule language

## The headings and the last line of `help`.

HelpPart-Playing = Playing
HelpPart-Games = Games
HelpPart-Opponents = Opponents
HelpPart-Inventing = Inventing
HelpPart-Other = Other
HelpPart-InScripts = In a script
HelpPart-Footer = A definition, such as `change reach = queen`, takes effect at once. Tab completes.
