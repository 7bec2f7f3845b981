## Figures

Numeral-Grouped = { JOIN($groups, by: ",") }
Numeral-Percent = { $value }%
Numeral-Percents = { $low }–{ $high }%
Numeral-UnderOnePercent = under 1%
Numeral-OverNinetyNinePercent = over 99%

Quantity-Games = { $written } { $count ->
        [one] game
       *[other] games
    }
Quantity-Moves = { $written } { $count ->
        [one] move
       *[other] moves
    }
Quantity-Deals = { $written } { $count ->
        [one] deal
       *[other] deals
    }
Quantity-Positions = { $written } { $count ->
        [one] position
       *[other] positions
    }
Quantity-Fewer = { $not ->
        [yes] at least
       *[no] fewer than
    } { $count }
Quantity-More = { $not ->
        [yes] at most
       *[no] more than
    } { $count }
Quantity-Exactly = exactly { $count }

## Values of JSON too, so programs rely on them: `measure`, `reasons` and `answer`

CampName-Team = { JOIN($seats, by: "+") }
CampName-Everyone = everyone

Metric-Wins = { $seat } wins
Metric-Draws = draws
Metric-TurnLimit = turn limit
Metric-CutOff = cut off
Metric-Moves = moves

Highlight-Shortest = shortest
Highlight-Longest = longest
Highlight-FirstWin = first { KIND($seat) ->
        [Everyone] joint
       *[other] { $seat }
    } win
Highlight-FirstDraw = first draw
Highlight-FirstLoss = first loss
Highlight-FirstCutOff = first cut off
Highlight-FirstEnding = first end { $name }

Answer-Solved = solved
Answer-Impossible = impossible
Answer-Unknown = unknown

## Verdicts, which are also JSON's `verdict`

Inference-NoGames = no game was finished
Inference-LoneWins = { $bot } wins { $interval } of games
Inference-AllWin = the players win { $interval } of games together
Inference-NoAdvantage = no advantage shown in { $games }
Inference-Favoured = { $seat } is favoured, { $wins }
Inference-Disfavoured = { $seat } is at a disadvantage, { $wins }
Inference-Ahead = { $bot } as { $seat } is ahead, { $wins }
Inference-Behind = { $bot } as { $seat } is behind, { $wins }
Inference-TrySwapping = add --swap to tell the bot from the seat
Inference-NoStrongerBot = no bot shown stronger in { $games }
Inference-Stronger = { $bot } is stronger, { $wins }
Inference-Weaker = { $bot } is weaker, { $wins }
Inference-OneGameRepeated = all { $games } were one game repeated
Inference-FewDiffer = only { $different } of the { $games } differ
Inference-TurnLimit = { $share } of games hit the turn limit
Inference-Drawn = { $share } of games were drawn
Inference-CutOff = { $share } of games were cut off after { $most }
Inference-NothingComparable = no two rule sets with the same players and teams were played
Inference-NoDifference = no difference is more than noise in { $games } each
Inference-OneDiffers = { $game } differs by more than noise
Inference-SeveralDiffer = { $differing } of { $tested } rule sets differ by more than noise
Inference-All = { JOIN($inferences, by: "; ") }{ $is_random ->
        [yes] ; this is random play, which misses what takes skill: try --bots normal next
       *[no] {""}
    }

FairnessLine-Fairer = { $game } is fairer than { $than } ({ $gap } points from even, against { $other_gap })
FairnessLine-All = Fairness: { HAS($found) ->
        [yes] { JOIN($found, by: "; ") }
       *[no] no rule set is shown to be the fairer
    }

WinRate-Within = { $interval }{ $of_decided ->
        [yes] {" "}of decided games
       *[no] {""}
    }{ HAS($even) ->
        [yes] {" "}where { $even } is even
       *[no] {""}
    }

Entrant-Named = { $name }
Entrant-Numbered = { $name } (bot { $place })

## Reports

ReportLabel-Result = Result
ReportLabel-Games = games
ReportLabel-Share = share
ReportLabel-Interval = 95% interval
ReportLabel-Ending = Ending
ReportLabel-Move = Move
ReportLabel-Times = times
ReportLabel-Pass = pass
ReportLabel-BotWins = { $bot } wins
ReportLabel-Losses = losses
ReportLabel-AllLose = all lose
ReportLabel-Length = Length
ReportLabel-ChoicesATurn = Choices a turn
ReportLabel-AverageScore = Average score
ReportLabel-HitTurnLimit = Hit the turn limit
ReportLabel-NeverFired = Never fired
ReportLabel-NotableGame = Notable game
ReportLabel-Number = number
ReportLabel-Moves = moves
ReportLabel-RuleSet = Rule set
ReportLabel-Choices = choices
ReportLabel-Seed = Seed
ReportLabel-Answer = answer
ReportLabel-Positions = positions
ReportLabel-Seconds = seconds
ReportLabel-CardOf = { $seat } card
ReportLabel-Takes = takes
ReportLabel-Results = Results
ReportLabel-LengthOfAGame = Length of a game
ReportLabel-WhereMovesLand = Where moves land
ReportLabel-EndingsAndMoves = Endings and moves
ReportLabel-NotableGames = Notable games
ReportLabel-SideBySide = Side by side
ReportLabel-RuleSetsCompared = Rule sets compared

LineUp-Alone = { $bot }
LineUp-AllAlike = { $bot } in every seat
LineUp-Swapping = { JOIN($bots, by: " against ") }, swapping seats
LineUp-Seated = { AND($seats) }
LineUp-One = { $bot } as { $seat }

ReportLine-Setting = { $interrupted ->
        [yes] Stopped after { $games }
       *[no] { $games }
    }, { $line_up }, seed { $seed }
ReportLine-Repeats = Games were repeated (different games: { $different }). The figures count them all.
ReportLine-Length = { $mean } moves on average{ HAS($low) ->
        [yes] {" "}({ $low }–{ $high })
       *[no] {""}
    }{ HAS($turns) ->
        [yes] {" "}in { $turns } turns
       *[no] {""}
    }; shortest { $shortest }, median { $median }, longest { $longest }
ReportLine-Choices = { $mean }{ HAS($sample) ->
        [yes] , in a sample of { $sample }
       *[no] {""}
    }
ReportLine-OfSeat = { $seat } { $figure }
ReportLine-OfSeats = { $seats }
ReportLine-OfGames = { $share } of games ({ $interval })
ReportLine-Unused = { HAS($rules) ->
        [yes] { $rules }
       *[no] none
    }
ReportLine-HowToOpen = To open one in the REPL, simulate with the same options and --seed { $seed } --open NUMBER
ReportLine-HowToSave = Timed bots never play the same game twice: add --save FOLDER to keep such games for the REPL
ReportLine-Verdict = Verdict: { $conclusion }
ReportLine-ComparisonSetting = { $games } of each, { $line_up }, seed { $seed }
ReportLine-StoppedIn = Stopped after { $games } of { $game }.
ReportLine-RepeatsIn = Games of { $game } were repeated (different games: { $different }). The figures count all { $games }.
ReportLine-ComparisonKey = Wins are 95% intervals. A * marks a difference that is more than noise.
ReportLine-Change = { $measure } { $from } → { $to }
ReportLine-Against = against { $baseline }: { HAS($changes) ->
        [yes] { $changes }
       *[no] nothing beyond noise
    }
ReportLine-StrengthTitle = { $game }: how many enemy cards each card can take
ReportLine-StrengthTotal = Total: { $seats }

ChartLabel-Lengths = The number of games of each length
ChartLabel-LengthAxis = games by number of moves
ChartLabel-Column = { HAS($to) ->
        [yes] { $from }–{ $to } moves
       *[no] { $from } { $from ->
            [one] move
           *[other] moves
        }
    }: { $games }
ChartLabel-HeatMap = A heat map of the board
ChartLabel-HeatMapKey = Each figure is the percentage of moves that ended on that square.
ChartLabel-Lost = lost

SolverLine-Headline = { $found }{ $sees_all ->
        [yes] , with every card and roll known
       *[no] {""}
    } (seed { $seed })
SolverLine-Solved = solved in { $moves }
SolverLine-ForcedWin = solved: { $seat } has a forced win; this line of it takes { $moves }
SolverLine-NoLineWins = impossible: no line wins, in all { $positions }
SolverLine-ForcedLoss = impossible: it is { $winner } who has a forced win; this line of it takes { $moves }
SolverLine-NoForcedWin = impossible: { $seat } has no forced win
SolverLine-Unknown = unknown after { $positions }; --seconds allows a longer search
SolverLine-Survey = Solved { $solved } of { $deals } ({ $interval }); impossible { $impossible }, unknown { $unknown }

## Faults

AnalysisFault-StoppedGame = that stopped game { $number } of { $game }
AnalysisFault-StoppedDeal = that stopped a game of { $game }, dealt with --seed { $seed }
AnalysisFault-OpenToSee = to look at it, run `simulate` with the same options and `--seed { $seed } --open { $number }`
AnalysisFault-CannotRetrace = game { $number } cannot be retraced
AnalysisFault-NoCaptures = no move of { $game } captures a card
AnalysisFault-WhatStrengthCounts = strength counts what moves written with `capturing`, or hops that `remove hopped`, can take
AnalysisFault-NoFaceUpCards = no player of { $game } starts with a face-up card on the board
AnalysisFault-GiveBoard = give a position with --board
AnalysisFault-BadSweep = write a name and its values, as in turn_limit=50,100,200
AnalysisFault-RuleSetsInComparison = rule sets in a comparison

## The commands

StudyFault-BotsAndSeats = --bots names { $bots } bots, but the game has { $players }: name one for each, or one for all
StudyFault-NothingToCompare = there is nothing to compare with: name a second GAME, or add --all-variants or --sweep
StudyFault-TwoToOutput = only one of --json, --csv and --html can go to standard output: give --csv or --html a FILE
StudyFault-TwoToOneFile = --csv and --html both name the file `{ $file }`: give each a file of its own
StudyFault-BadSeconds = write a number of seconds above 0, such as 30 or 0.5
StudyFault-OtherKindOfFile = `{ $file }` exists and is not a .{ $extension } file, so it was left as it is
StudyFault-NameAnother = name another file: --{ $extension } report.{ $extension }
StudyFault-NoFolder = cannot write `{ $file }`: there is no folder `{ $folder }`
StudyFault-CannotWrite = cannot write `{ $file }`: { $cause }
StudyFault-CannotWriteOutput = cannot write the output: { $cause }
StudyFault-CannotMakeFolder = cannot make the folder `{ $folder }`: { $cause }
StudyFault-CannotStartThreads = cannot start the threads: { $cause }
StudyFault-FewerThreads = ask for fewer with --threads

StudyNote-Seed = seed { $seed }
StudyNote-Wrote = wrote { $file }
StudyNote-Kept = wrote { $file }: { $reasons }
StudyNote-LeftOut = left out { $game }: { $cause }
StudyNote-NewTimedGame = A timed bot never plays the same game twice: this is a new game on the same deal.
StudyNote-SlowLine = This script plays slowly. About { $percent }% of the time goes to { $place }: `{ $code }`
StudyNote-NoMovesToSave = there are no moves to save
StudyNote-Progress = { $done }/{ $total }, { $time_left } left; Ctrl-C stops
StudyNote-Stage = { $games }; { $stage }{ HAS($score) ->
        [yes] : { $score }
       *[no] {""}
    }
StudyNote-SecondsLeft = { $seconds } s left; Ctrl-C stops
