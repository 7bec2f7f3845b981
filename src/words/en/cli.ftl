## What is said around the prompt.

Prompt-Welcome =
    opennum: board games with numbered cards
    {"  "}games       lists the games
    {"  "}new GAME    starts one
    {"  "}bot 2 easy  then gives you an opponent
    {"  "}resume      brings back your last game
    {"  "}help        lists every command
Prompt-FirstMove = Type a move, `moves` for the legal ones, `rules` or `help`.
Prompt-HowToLeave = `quit` or Ctrl-D leaves
Prompt-NoTerminal = cannot use the terminal: { $cause }
Prompt-NotUtf8 = the terminal sent something that is not UTF-8
Prompt-NoHistory = cannot keep the history of commands in `{ $path }`
Prompt-NoInput = cannot read the input: { $cause }
Prompt-NoOutput = cannot write the output: { $cause }
Prompt-SeatAndBot = write the seat and the bot, as in 2=easy

## Trouble with the user's files.

Storage-Unsaved = this game is not being saved: { $why }
Storage-SaveElsewhere = play goes on; `save FILE` can keep it elsewhere
Storage-NoHome = there is no home folder
Storage-CannotWriteIn = cannot write in `{ $folder }`: { $cause }
Storage-CannotMakeFolder = cannot make the folder `{ $folder }`: { $cause }
Storage-CannotReadFolder = cannot read the folder `{ $folder }`: { $cause }
Storage-BadPath = `{ $path }`: { $cause }
Storage-Exists = `{ $path }` already exists, so it was left alone
Storage-NotASave = `{ $path }` exists and is not a saved game, so it was left alone
Storage-NoFolderToAllow = there is no folder `{ $folder }` to allow
Storage-BadScriptName = `{ $name }` cannot be the name of a script
Storage-Started =
    wrote { $script } and { $scenario }
    {"  "}play it:   opennum play { $script }
    {"  "}check it:  opennum check { $script }
    {"  "}test it:   opennum test { $scenario } --update

## The last line of `opennum check` on a script.

Checked-Sound = { $name }: ok
Checked-Warned = { $name }: ok, with { $warnings } { $warnings ->
        [one] warning
       *[other] warnings
    }
Checked-Faulty = { $name }: { $errors } { $errors ->
        [one] error
       *[other] errors
    }
Checked-FaultyAndWarned = { $name }: { $errors } { $errors ->
        [one] error
       *[other] errors
    } and { $warnings } { $warnings ->
        [one] warning
       *[other] warnings
    }

## What `opennum test` says.

Testing-Passed = ok{"     "}
Testing-Updated = updated
Testing-Failed = FAILED{" "}
Testing-Total = { $passed } passed, { $failed } failed
Testing-NoPath = there is no file or folder `{ $path }`
Testing-NoScenario = no scenario was found at `{ $path }`
Testing-WhatIsScenario = a scenario's name ends in `.play`; `opennum new FILE` writes a first one
Testing-Orphan = the snapshot `{ $snapshot }` has no scenario `{ $scenario }`, so it was not tested
Testing-RestoreOrDelete = if the scenario was renamed, give both the same name again; otherwise delete the snapshot
Testing-RootedSave = a scenario names a saved game by a path from its own folder
Testing-Seconds = seconds in the scenario `{ $scenario }`
Testing-Link = the snapshot `{ $snapshot }` is a symbolic link
Testing-Missing = the snapshot `{ $snapshot }` is missing
Testing-UpdateWrites = `opennum test --update` writes it; read it before you rely on it
Testing-Now = what it prints now
Testing-After = after `{ HAS($command) ->
        [yes] { $command }
       *[no] the start
    }`
Testing-UpdateAccepts = If the change is meant, `opennum test --update` accepts it.
Testing-Coverage = coverage:
Testing-Reached = { $script }: { $reached } of { $total } reached
Testing-Unreached = not reached: { $rule }
