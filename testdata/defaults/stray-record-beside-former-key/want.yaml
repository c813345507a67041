refused: [pay2, 'former-key: "pay"']
