reason: ChildNotRecoverable
