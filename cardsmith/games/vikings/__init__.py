"""Vikings Gone Wild: Guild Wars, whose set-ups are checked and whose home-made cards print."""
