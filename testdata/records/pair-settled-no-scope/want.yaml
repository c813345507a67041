{recoverable: false, reason: NoScope}
