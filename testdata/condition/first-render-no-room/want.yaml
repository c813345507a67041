reason: NoRoom
