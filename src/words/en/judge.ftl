## Values of JSON too, so programs rely on them

Fairness-Fair = fair
Fairness-Favoured = favoured
Fairness-Unclear = unclear

## Bots and stages

LevelName-Random = random
LevelName-Greedy = greedy
LevelName-Hasty = hasty
LevelName-Quick = quick
LevelName-Steady = steady
LevelName-Careful = careful
LevelName-Thorough = thorough
LevelName-Deep = deep

Stage-ForcedWins = forced wins
Stage-Fairness = { $level } bots
Stage-Skill = skill
Stage-Settling = replays
Stage-Rules = idle rules
Stage-Racing = changes in the race: { $candidates }
Stage-Confirming = on fresh deals

## The verdict, which is also JSON's `verdict`

Bots-Alike = with { $level } bots
Bots-Pooled = with bots from { $weakest } to { $strongest }

Ruling-NoGames = Unclear: no game was finished in the time. Allow more.
Ruling-NoRivals = { $is_alone ->
        [yes] A lone player has no rival
       *[no] All win or lose together
    }, so nobody is favoured. The strongest bots that were tried win { $score } of games.
Ruling-ProvenWin = Not fair: { $side } can force a win from the start.
Ruling-ProvenDraw = Fair: with perfect play, neither side can force a win.
Ruling-Endless = Unclear: { $share } of games never ended. Give the game an ending that always comes, such as a turn limit.
Ruling-Fair = Fair: { HAS($bots) ->
        [yes] { $bots },{" "}
       *[no] {""}
    }each side scores within 5 points of an even { $even }.
Ruling-Favoured = Not fair: { HAS($bots) ->
        [yes] { $bots },{" "}
       *[no] {""}
    }{ $side } is favoured, and scores { $score } ({ $within }) where { $even } is even.
Ruling-Disfavoured = Not fair: { HAS($bots) ->
        [yes] { $bots },{" "}
       *[no] {""}
    }{ $side } is at a disadvantage, and scores { $score } ({ $within }) where { $even } is even.
Ruling-Unclear = Unclear: after { $games }, { $side } may score anything in { $within }, where { $even } is even. To tell, allow about { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }.
Ruling-OnTheLine = Unclear: { $side } scores { $within }, right on the edge of fair. More time is unlikely to tell.
Ruling-TooWeak = Unclear: there was time only for { $bot } bots, which miss what takes skill. With them, { $side } scores { $within }. To tell, allow about { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }.

## The report

JudgeLabel-Fairness = Is it fair?
JudgeLabel-Difficulty = How hard is it to win?
JudgeLabel-ForcedWins = Can a win be forced from the start?
JudgeLabel-Skill = Is it skill or luck?
JudgeLabel-Course = How does a game go?
JudgeLabel-Settling = Is it settled long before the end?
JudgeLabel-Rules = Which rules never matter?
JudgeLabel-Bots = Bots
JudgeLabel-Together = { $weakest } to { $strongest }
JudgeLabel-Against = against
JudgeLabel-Score = score
JudgeLabel-ScoreOf = { $side } scores
JudgeLabel-Best = best side
JudgeLabel-Worst = worst side
JudgeLabel-Verdict = verdict
JudgeLabel-Gains = stronger?
JudgeLabel-Answer = { HAS($is_yes) ->
        [yes] { $is_yes ->
            [yes] yes
           *[no] no
        }
       *[no] unclear
    }
JudgeLabel-After = Replayed after
JudgeLabel-SameResult = same result

JudgeLine-Setting = { $interrupted ->
        [yes] Stopped after { $games }
       *[no] { $games }
    } in { $seconds } s, seed { $seed }
JudgeLine-Key = { $has_rivals ->
        [yes] A win scores 100% and a draw is shared.
       *[no] A win scores 100%.
    } The true score is in its range 19 times in 20.
JudgeLine-BotKey = Each of these bots thinks four times as long as the one before: hasty, quick, steady, careful, thorough, deep.
JudgeLine-ChartKey = A dot is a score and its line is the range. The green band is fair.
JudgeLine-SpotCheck = A spot check with { $bot } bots is in line with that: { $side } scores { $within } in { $games }.
JudgeLine-ForcedWin = Yes, by { $side }. One line of it: { $moves }
JudgeLine-ForcedWinsInDeals = By { $side }, in at least { $won } of { $deals }. One line, with seed { $seed }: { $moves }
JudgeLine-BeyondTheBots = The bots above do not play so well. The verdict goes by perfect play.
JudgeLine-Drawn = No. Every line was searched, and neither side can.
JudgeLine-DrawnDeals = By neither side, in { $drawn } of { $deals }.
JudgeLine-NoForcedWin = A short search found no such win.
JudgeLine-NoChoices = Skill plays no part: no player ever had a choice.
JudgeLine-Skill = { HAS($matters) ->
        [yes] { $matters ->
            [yes] Skill matters.
           *[no] Skill hardly matters: thinking does no better than moving at random.
        }
       *[no] The games do not tell whether skill matters.
    }
JudgeLine-AgainstRandom = { $has_rivals ->
        [yes] Against random play
       *[no] Held against random play on the same deals
    }, the { $bot } bot scores { $score } ({ $within }), where luck alone gives { $even }.
JudgeLine-Depth = Depth: { $depth } of { $steps } { $steps ->
        [one] step
       *[other] steps
    } up in thinking clearly paid. { HAS($goes_on) ->
        [yes] { $goes_on ->
            [yes] So did the last, so there is more to learn than these bots know.
           *[no] The last did not, so there may be little more to learn.
        }
       *[no] The last needs more games.
    }
JudgeLine-Length = It takes { $moves } moves on average, and mostly { $short } to { $long }.
JudgeLine-UsualLength = It mostly takes { $moves }.
JudgeLine-AllEnd = Every game came to an end.
JudgeLine-CutOff = It may never end: { $share } of games were cut off after { $most }.
JudgeLine-TurnLimit = { $share } of games ended only at the turn limit{ $is_many ->
        [yes] : the goal may be too hard to reach.
       *[no] .
    }
JudgeLine-NoDraws = None was drawn.
JudgeLine-Draws = Draws: { $share } of games{ $is_many ->
        [yes] , which is many. A tie-break would help.
       *[no] .
    }
JudgeLine-Choices = A player has { $mean } moves to choose from on average; { $forced } of moves are forced.
JudgeLine-SettledAtOnce = Yes, from the start: played again on the same deal, { $same } of games end the same way.
JudgeLine-Settled = { $is_early ->
        [yes] Yes.
       *[no] No.
    } After { $after } of its moves, nine games in ten end the same way if they are played on afresh.
JudgeLine-OpenToTheEnd = No. Even in the last tenth of a game, the result can still change.
JudgeLine-ReplayedBy = That is with { $bot } bots.
JudgeLine-TooFewGames = There were too few games to tell.
JudgeLine-NeverFired = Never used in { $games }: { $rules }.
JudgeLine-NoEffect = Taken out, these changed no choice and no result in { $games }: { JOIN($rules, by: "; ") }.
JudgeLine-Needless = A bot that avoids one of these loses under 5 points by it: { $rules }.
JudgeLine-Needed = A bot that avoids one of these does worse: { $rules }.
JudgeLine-Untold = There was too little time to weigh: { JOIN($rules, by: "; ") }.
JudgeLine-NoIdleRules = None was found.
