refused: ['former-key: "spare"']
