from assistant.battle.record import LoggedTest as LoggedTest
