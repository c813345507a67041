has:
- 'bootstrapSelfManagedAddons: true'
