imports:
  a: AllowEvents
