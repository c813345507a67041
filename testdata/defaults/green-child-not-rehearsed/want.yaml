reason: NotRehearsed
recoverable: false
