{recoverable: false, reason: TagsNotSynced}
