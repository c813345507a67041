reason: NoScope
