refused: [app/shop/0a1, 'former-key: "old"']
