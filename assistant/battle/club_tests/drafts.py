from assistant.battle.club_tests import governed as governed
