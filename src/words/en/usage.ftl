## What `--help` says of a command or an option.

Help-Program = Invent, play and test board games with numbered cards
Help-Language = The language of what is shown and written
Help-Play = Play a game, or read its commands from a pipe
Help-List = List the built-in games and their variants
Help-New = Write a starter script and a scenario for it
Help-Rules = Tell a game's rules in plain words
Help-Check = Report the errors and warnings of scripts
Help-Test = Run scenarios and compare them with their snapshots
Help-Replay = Show a saved game move by move
Help-Engine = Answer JSON requests on standard input, one to a line
Help-Completions = Print a script that makes a shell complete these commands
Help-Judge = Say whether a game is fair and worth playing
Help-Tune = Look for the smallest change that makes a game fair
Help-Simulate = Play bots of your choice against each other, and count the results
Help-Compare = Simulate several rule sets, and say which differences are more than noise
Help-Solve = Search for a solitaire's solution, or for a forced win
Help-Strength = Show how many enemy cards each card can take
Help-Perft = Count the sequences of moves of a given length
Help-Print = Make a PDF of a game's cards, board and rules, to print and cut out
Help-Picture = Draw a position as an SVG file
Help-Game = A built-in name or a script's path, then any variants: mine.game+fast
Help-Bot = Give a seat, counted from 1, to a bot: easy, normal, hard, random, greedy, mcts:N or best:N
Help-Seed = Deal, roll and choose by this seed, so that the run can be repeated
Help-Players = The number of players, where the game offers a choice
Help-Board = Start from this position instead of a deal: ranks from the top, as in "B1 . / . R2"
Help-Allow = Let scripts read the scripts and hook files in this folder too
Help-Generated = Leave out the author's descriptions, and tell every rule from its code
Help-ListGame = List only this game's variants
Help-NewFile = The script to write; `.game` is added if it is missing
Help-From = Build on this game instead of starting a new one
Help-CheckGames = Built-in names or paths of scripts, each with any +variants
Help-Paths = Scenarios, or folders to search for them
Help-Update = Rewrite the snapshots of scenarios whose expectations hold
Help-Coverage = List the moves, endings, patterns, hooks and variants that no scenario reached
Help-SavedGame = The saved game
Help-Boards = Show the board after every move
Help-Shell = The shell
Help-SaveNotable = Keep the notable games in this folder, as saves that the REPL can load
Help-Open = Play only the game with this number, and open it in the REPL
Help-Games = How many games to play
Help-Bots = A bot for each seat, or one for all: random, greedy, mcts:N, best:N, easy, normal, hard
Help-Swap = Play each deal once for each seat, with the bots moving round the table
Help-MaxMoves = Cut a game off after so many moves
Help-Json = Print one JSON object
Help-Csv = Write a row for each game, to FILE or else to standard output
Help-Html = Write a page with charts, to FILE or else to standard output
Help-Threads = How many threads to use [default: one for each core]
Help-CompareGames = Built-in games or scripts, with any variants. The others are held against the first
Help-AllVariants = Hold each variant of each GAME against that game
Help-Sweep = Try each value of a definition, and hold the others against the first
Help-Seconds = Give up on a deal after so long
Help-TimeToSpend = Spend about so many seconds at most
Help-Repaired = Write the best repair as a script that extends the game
Help-Only = Change only these: rules or variants by name, or numbers, decks, variants, head-start, last-reply, first-turn, pie, mirror, match
Help-Keep = Leave these as they are; the names are as for --only
Help-Deals = Try so many deals, with seeds counting up from --seed, and report the share solved
Help-SaveSolution = Keep the moves that were found as a save that the REPL can load
Help-Depth = The number of moves in a sequence
Help-Divide = First list the count after each legal move
Help-Set = Print a whole set of the rulebook instead of one game
Help-Out = The file to write
Help-Paper = The size of the paper
Help-Square = The side of a square of the board, in millimetres; cards are sized to fit
Help-PrintStrength = Print in the corners of each face how many enemy cards the card can take
Help-Saved = Draw where a saved game has got to instead
Help-Moves = Play these first, with commas between them: "e2-e3, e7-e6"

## What stands for a value in `--help`.

Placeholder-Game = GAME
Placeholder-File = FILE
Placeholder-Folder = FOLDER
Placeholder-Path = PATH
Placeholder-Text = TEXT
Placeholder-Seat = SEAT
Placeholder-Bot = BOT
Placeholder-Shell = SHELL
Placeholder-Number = NUMBER
Placeholder-Name = NAME
Placeholder-Depth = DEPTH
Placeholder-Set = SET
Placeholder-Paper = PAPER
Placeholder-Millimetres = MM
Placeholder-Moves = MOVES
Placeholder-Code = CODE
Placeholder-Command = COMMAND
Placeholder-Options = OPTIONS

## The rest of `--help`.

HelpPage-Usage = Usage:
HelpPage-Commands = Commands
HelpPage-Arguments = Arguments
HelpPage-Options = Options
HelpPage-Help = Print help
HelpPage-HelpCommand = Print this message or the help of the given command
HelpPage-Version = Print version
HelpPage-Default = {"["}default: { JOIN($values, by: " ") }]
HelpPage-Choices = {"["}possible values: { $values }]

## What is wrong with a command line.

Misuse-NoCommand = there is no command `{ $name }`
Misuse-Unexpected = unexpected argument `{ $argument }`
Misuse-Missing = { AND($arguments) } must be given
Misuse-NoValue = `{ $argument }` needs a value
Misuse-Invalid = invalid value `{ $value }` for `{ $argument }`{ HAS($why) ->
        [yes] : { $why }
       *[no] {""}
    }
Misuse-Conflict = `{ $argument }` cannot be used with { OR($others, quote: "`") }
Misuse-Repeated = `{ $argument }` cannot be given twice
Misuse-Unreadable = the command line cannot be understood
Misuse-NotWhole = it must be a whole number, 0 or more, of a sensible size
Misuse-OutOfRange = it must be a whole number from { $least } to { $most }
Misuse-Choose = choose { OR($values) }
Misuse-SeeHelp = `--help` lists what can be typed
