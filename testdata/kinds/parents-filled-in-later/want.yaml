imports:
  cart-invoke: AllowAPIGateway
  pay-invoke: AllowAPIGateway
