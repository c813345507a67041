imports: {key: '', secret: ''}
warns: [cancel-key-deletion, restore-secret]
has: ['crossplane-replaces: 1234abcd-12ab-34cd-56ef-1234567890ab']
