reason: TagsNotSynced
