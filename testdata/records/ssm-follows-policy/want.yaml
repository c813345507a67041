has: ["deletionPolicy: Orphan\n          forProvider:\n            description"]
