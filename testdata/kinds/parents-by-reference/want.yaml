imports:
  a: AllowEvents
  b: AllowEvents
