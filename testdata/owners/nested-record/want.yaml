imports: {topic: shop-b2c4d, subscription: 'arn:aws:sns:eu-west-1:111122223333:shop-b2c4d:1'}
