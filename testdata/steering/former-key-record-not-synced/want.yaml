reason: TagsNotSynced
has: ['role.iam/app: shop-r1']
