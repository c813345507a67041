refused: ['111122223333', '444455556666', lookupRole]
reason: Refused
