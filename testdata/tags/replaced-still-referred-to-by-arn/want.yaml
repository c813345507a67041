warns: [still holds "key-1"]
