## A note under a list of rules

RuleNote-Dagger = † Так решено в этом скрипте: книга правил об этом молчит или говорит неясно.
