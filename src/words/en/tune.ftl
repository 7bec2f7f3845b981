## The verdict, which is also JSON's `verdict`

TuningResult-NothingToRepair = { $ruling } { $is_fair ->
        [yes] There is nothing to repair.
       *[no] No repair was looked for, since the game was not shown to be unfair.
    }
TuningResult-Repaired = Repair 1 is the smallest change that was shown to make the game fair.
TuningResult-Promising = Repair 1 looks fair, but there was no time to be sure. Judge the repaired game, or allow more time.
TuningResult-NoneFound = { $tried ->
        [0] No repair was found: no change could be tried.
       *[other] No repair was found among the changes that were tried ({ $tried }).
    }{ $interrupted ->
        [yes] {""}
       *[no] {" "}More time may help, or a variant of your own in the script: it will be tried too.
    }

## The report

TuneLine-Repair = Repair { $number }{ $confirmed ->
        [yes] {""}
       *[no] , not confirmed
    }
TuneLine-Variant = Play the variant `{ $name }`.
TuneLine-Was = Was:
TuneLine-Now = Now:
TuneLine-RuleSet = Rules
TuneLine-AsItIs = as they are
TuneLine-Row = repair { $number }
TuneLine-Skill = skill
TuneLine-Measured = Played { HAS($bot) ->
        [yes] by { $bot } bots
       *[no] by bots
    }{ $tried ->
        [0] .
       *[other] , on deals that the search did not use. Changes tried: { $tried }.
    }
TuneLine-Leans = The game leans towards { $side }, who scores { $within }.
TuneLine-SkillKey = Skill is such a bot's score against random play.
TuneLine-SpotCheck = A spot check of repair { $number } with { $bot } bots: { $side } scores { $within } in { $games }.

## The command

AnalysisFault-NothingToTune = `{ $name }` is not a rule or a variant of the game, nor one of { OR($devices) }

ScriptNote-Heading = Written by `opennum tune`.
ScriptNote-Copied = wrote { $file }, a copy of the game, since a script cannot extend one outside its own folder
ScriptNote-NotWritten = { $file } was not written
ScriptNote-NotAScript = `{ $file }` does not end in .game
ScriptNote-Taken = `{ $file }` exists, and was left as it is
ScriptNote-NameAnother = name another file after --out
