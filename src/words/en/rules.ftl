## A note under a list of rules

RuleNote-Dagger = † A reading that this script chose where the game's rulebook is silent or unclear.
